//! What an animator shows the inspector, and how the inspector restarts its moves.

use std::panic::Location;
use std::rc::Weak;

use super::AnimatorState;
use crate::animator::conditions::InitialConditions;
use crate::animator::spring_batch::SpringOwner;
use crate::introspection::{Inspectable, MoveSnapshot, RecordedMove, TunableMover};
use crate::motion::Motion;
use crate::space::Animatable;

impl<T: Animatable> Inspectable for AnimatorState<T> {
    fn move_snapshots(&self) -> Vec<MoveSnapshot> {
        self.leave_batch();
        let current = self.current_move.borrow();
        let Some(current) = current.as_ref().filter(|_| self.moving.get()) else {
            return Vec::new();
        };
        let trajectory = &current.trajectory;
        let mover = self.mover.borrow().clone();
        let mut motions = trajectory.component_motions_at(0.0);
        for motion in motions.iter_mut() {
            let velocity = if mover.sets_own_velocity() { 0.0 } else { motion.velocity };
            *motion = Motion { displacement: motion.displacement, velocity, ..Motion::REST };
        }
        let start =
            InitialConditions::new(trajectory.start.clone(), trajectory.start_and_goal(), motions);
        let recorded = AnimatorMove { animator: self.weak_self.clone(), start };
        vec![MoveSnapshot::new(trajectory, current.elapsed_time(), mover, self.made_at, recorded)]
    }

    fn follow_replacement(&self, site: &Location<'_>) {
        if self.moving.get() && TunableMover::of(&self.mover.borrow()).site == site {
            self.restart_animation(self.initial_conditions_for_restart(), None);
        }
    }
}

struct AnimatorMove<T: 'static> {
    animator: Weak<AnimatorState<T>>,
    start: InitialConditions<T>,
}

impl<T: Animatable> RecordedMove for AnimatorMove<T> {
    fn is_possible(&self) -> bool {
        self.animator.upgrade().is_some_and(|it| *it.goal.borrow() == self.start.goal)
    }

    fn play(&self) {
        if let Some(animator) = self.animator.upgrade() {
            animator.leave_batch();
            animator.restart_animation(self.start.clone(), None);
        }
    }
}
