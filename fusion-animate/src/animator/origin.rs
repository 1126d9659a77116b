use smallvec::smallvec;

use crate::motion::{Motion, Motions, Numbers};
use crate::space::{Animatable, ChosenSpace, Leg, carried};

/// The conditions that every restart at one clock time starts from: those before the first of them,
/// and what the setters have given since.
#[derive(Clone)]
pub(super) struct Origin<T> {
    pub(super) value: T,
    /// The leg that `motion` is measured on.
    pub(super) start: T,
    pub(super) goal: T,
    pub(super) motion: Motions,
    pub(super) position_was_set: bool,
    pub(super) velocity_was_set: bool,
}

impl<T: Animatable> Origin<T> {
    pub(super) fn new(value: T, leg: Leg<'_, T>, motion: Motions) -> Self {
        let (start, goal) = (leg.start.clone(), leg.goal.clone());
        Self { value, start, goal, motion, position_was_set: false, velocity_was_set: false }
    }

    pub(super) fn resting(value: &T) -> Self {
        let leg = Leg::at(value);
        Self::new(value.clone(), leg, smallvec![Motion::REST; T::component_count(leg)])
    }

    pub(super) fn rests_on(&self, goal: &T) -> bool {
        self.goal == *goal
            && !(self.position_was_set || self.velocity_was_set)
            && self.motion.iter().all(|motion| *motion == Motion::REST)
    }

    /// The initial conditions of a move to `goal`.
    pub(super) fn towards(&self, goal: &T, space: &ChosenSpace<T>) -> Motions {
        let (from, to) = (Leg::new(&self.start, &self.goal), Leg::new(&self.value, goal));
        carried(space, from, &self.motion, to)
    }

    /// One of its derivatives, in the terms in which users see it.
    pub(super) fn rate(&self, space: &ChosenSpace<T>, pick: fn(&Motion) -> f64) -> T::Velocity {
        let rates: Numbers = self.towards(&self.value, space).iter().map(pick).collect();
        self.value.join_velocity(&rates)
    }

    pub(super) fn set_position(&mut self, position: T, space: &ChosenSpace<T>) {
        self.value = position;
        self.centre(space);
        self.motion.iter_mut().for_each(|motion| motion.displacement = 0.0);
        self.position_was_set = true;
    }

    /// Adds `rates` to the share `kept` of its velocity.
    pub(super) fn push(&mut self, kept: f64, rates: &[f64], space: &ChosenSpace<T>) {
        self.centre(space);
        for (motion, rate) in self.motion.iter_mut().zip(rates) {
            motion.velocity = kept * motion.velocity + rate;
        }
        self.velocity_was_set = true;
    }

    /// Measures the motion from the value itself.
    fn centre(&mut self, space: &ChosenSpace<T>) {
        self.motion = self.towards(&self.value, space);
        (self.start, self.goal) = (self.value.clone(), self.value.clone());
    }
}
