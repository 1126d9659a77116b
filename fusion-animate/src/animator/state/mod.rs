//! The state behind `Animator` and `Transition`, and how a change starts a new curve.

#[cfg(feature = "inspector")]
mod inspection;
mod ticking;

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::{Rc, Weak};

use fusion_core::{Report, ReportKind, Scope, batch, report, untrack};
use smallvec::smallvec;

use super::conditions::InitialConditions;
use super::current_move::CurrentMove;
use super::move_end::{MoveEnd, MoveEndListeners};
use super::spring_batch::SpringOwner;
use super::value_arena::ValueHandle;
use crate::clock::{Clock, Ticker};
use crate::curve::Curve;
use crate::motion::{ComponentValues, Motion};
use crate::mover::Mover;
use crate::space::{Animatable, InterpolationSpaceChoice, Leg, is_finite};
use crate::trajectory::Trajectory;
use crate::triggers::LazyTrigger;

pub(super) type CallSite = &'static Location<'static>;

pub(super) struct AnimatorState<T: 'static> {
    weak_self: Weak<Self>,
    pub(super) value_handle: ValueHandle<T>,
    /// The animation in progress, or `None` when the value is at rest on the goal.
    pub(super) current_move: RefCell<Option<Box<CurrentMove<T>>>>,
    pub(super) moving: Cell<bool>,
    paused: Cell<bool>,
    on_clock: Cell<bool>,
    has_pause_listener: Cell<bool>,
    /// The trigger that is notified when the animation's velocity, acceleration or curve changes.
    pub(super) motion_changed: LazyTrigger,
    pub(super) scope: Scope,
    pub(super) moving_changed: LazyTrigger,
    pub(super) goal: RefCell<T>,
    pub(super) goal_changed: LazyTrigger,
    pub(super) mover: RefCell<Mover>,
    pub(super) space: InterpolationSpaceChoice<T>,
    pub(super) epsilon: Cell<f64>,
    /// The clock, which is looked up at the first move because many animations never move.
    clock: Cell<Option<Clock>>,
    pub(super) listeners: MoveEndListeners,
    made_at: CallSite,
}

pub(super) fn report_not_finite(what: &str, site: CallSite) {
    let message = format!("{what} is NaN or infinite, so it was ignored");
    report(Report::new(ReportKind::InvalidValue, message, site));
}

impl<T: Animatable> AnimatorState<T> {
    pub(super) fn new(
        value: T,
        mover: Mover,
        space: InterpolationSpaceChoice<T>,
        made_at: CallSite,
    ) -> Rc<Self> {
        if !is_finite(&space, &value) {
            report_not_finite("the first value of this motion", made_at);
        }
        if let Err(error) = mover.validate() {
            error.report();
        }
        let value = value.finite_substitute().unwrap_or(value);
        Rc::new_cyclic(|weak_self| Self {
            weak_self: weak_self.clone(),
            goal: RefCell::new(value.clone()),
            value_handle: ValueHandle::new(value),
            current_move: RefCell::new(None),
            moving: Cell::new(false),
            paused: Cell::new(false),
            on_clock: Cell::new(false),
            has_pause_listener: Cell::new(false),
            motion_changed: LazyTrigger::default(),
            moving_changed: LazyTrigger::default(),
            goal_changed: LazyTrigger::default(),
            scope: Scope::current(),
            mover: RefCell::new(mover),
            space,
            epsilon: Cell::new(T::EPSILON),
            clock: Cell::new(None),
            listeners: MoveEndListeners::default(),
            made_at,
        })
    }

    /// Restarts the animation with a new goal, a new animation spec, or both. The goal must be
    /// finite.
    pub(super) fn retarget(&self, goal: Option<T>, mover: Option<Mover>) {
        let goal = goal.filter(|goal| *goal != *self.goal.borrow());
        let mover = mover.filter(|mover| *mover != *self.mover.borrow());
        if goal.is_none() && mover.is_none() {
            return;
        }
        if let Some(mover) = mover {
            let checked = mover.validate();
            self.mover.replace(mover);
            if let Err(error) = checked {
                error.report();
            }
        }
        let conditions = self.initial_conditions_for_restart();
        match goal {
            Some(goal) => self.restart_animation(conditions, Some(goal)),
            None if conditions.is_at_rest_on(&self.goal.borrow()) => {}
            None => self.restart_animation(conditions, None),
        }
    }

    pub(super) fn set_position(&self, position: T, site: CallSite) {
        if !is_finite(&self.space, &position) {
            return report_not_finite("this position", site);
        }
        let mut conditions = self.initial_conditions_for_restart();
        conditions.set_position(position, &self.space);
        self.restart_animation(conditions, None);
    }

    /// Multiplies the current velocity by `kept`, and then adds `velocity`.
    pub(super) fn scale_and_add_velocity(&self, kept: f64, velocity: &T::Velocity, site: CallSite) {
        if let Some(conditions) = self.conditions_with_velocity(kept, velocity, site) {
            self.restart_animation(conditions, None);
        }
    }

    /// Returns the conditions for a restart with the velocity multiplied by `kept` and increased by
    /// `velocity`, or reports that the result is not finite.
    fn conditions_with_velocity(
        &self,
        kept: f64,
        velocity: &T::Velocity,
        site: CallSite,
    ) -> Option<InitialConditions<T>> {
        let mut conditions = self.initial_conditions_for_restart();
        let mut rates: ComponentValues =
            smallvec![0.0; T::component_count(Leg::at(&conditions.value))];
        conditions.value.split_velocity(velocity, &mut rates);
        conditions.scale_and_add_velocity(kept, &rates, &self.space);
        if !conditions.motion.iter().all(|motion| motion.is_finite()) {
            let message = "this velocity is not one finite number a component, so it was ignored";
            report(Report::new(ReportKind::InvalidValue, message, site));
            return None;
        }
        Some(conditions)
    }

    /// Ends any move, and leaves the value at rest at `position`, which becomes the goal.
    pub(super) fn rest_at(&self, position: T, site: CallSite) {
        if !is_finite(&self.space, &position) {
            return report_not_finite("this step of a drag", site);
        }
        self.leave_batch();
        batch(|| {
            if self.moving.get() {
                self.listeners.notify_listeners(MoveEnd::Interrupted);
            }
            self.current_move.replace(None);
            self.goal.replace(position.clone());
            self.goal_changed.notify();
            self.motion_changed.notify();
            self.value_handle.store_and_notify(position);
            self.set_moving(false);
        });
    }

    /// Restarts the animation with a new goal, which must be finite, and a new velocity.
    pub(super) fn release(&self, goal: T, velocity: &T::Velocity, site: CallSite) {
        let conditions = self.conditions_with_velocity(0.0, velocity, site);
        let conditions = conditions.unwrap_or_else(|| self.initial_conditions_for_restart());
        self.restart_animation(conditions, Some(goal));
    }

    pub(super) fn current_value(&self) -> T {
        self.value_handle
            .read(false)
            .expect("an animator's value stays in the arena until it is dropped")
    }

    pub(super) fn derivative_as_velocity(&self, pick: fn(&Motion) -> f64) -> T::Velocity {
        let current = self.current_move.borrow();
        match current.as_ref().and_then(|current| current.conditions.as_ref()) {
            Some(conditions) if conditions.velocity_was_set => {
                conditions.derivative_as_velocity(&self.space, pick)
            }
            _ => self.current_position_and_velocity().derivative_as_velocity(&self.space, pick),
        }
    }

    pub(super) fn set_clock(&self, clock: Clock) {
        self.leave_batch();
        let old_scheduler = self.clock.replace(Some(clock)).and_then(Clock::scheduler);
        if self.on_clock.take() {
            if let Some(scheduler) = old_scheduler {
                scheduler.animators.remove_ticker(&(self.weak_self.clone() as Weak<dyn Ticker>));
            }
            self.register_with_clock();
        }
    }

    fn current_position_and_velocity(&self) -> InitialConditions<T> {
        match &*self.current_move.borrow() {
            Some(current) => current.current_position_and_velocity(self.current_value()),
            None => InitialConditions::at_rest(&self.current_value()),
        }
    }

    /// Returns the position and velocity from which the animation would restart at the current
    /// clock time.
    fn initial_conditions_for_restart(&self) -> InitialConditions<T> {
        self.leave_batch();
        let kept = self
            .current_move
            .borrow()
            .as_ref()
            .and_then(|current| current.conditions.as_deref().cloned());
        kept.unwrap_or_else(|| untrack(|| self.current_position_and_velocity()))
    }

    fn restart_animation(&self, conditions: InitialConditions<T>, new_goal: Option<T>) {
        batch(|| untrack(|| self.restart_in_spring_batch(conditions, new_goal)));
    }

    fn restart_in_spring_batch(&self, mut conditions: InitialConditions<T>, new_goal: Option<T>) {
        let goal = new_goal.clone().unwrap_or_else(|| self.goal.borrow().clone());
        let initial = conditions.motions_towards_goal(&goal, &self.space);
        let leg = Leg::new(&conditions.value, &goal);
        let curve = self.build_curve_from(&initial);
        let trajectory =
            Trajectory::new(leg, self.space.clone(), &initial, curve, self.epsilon.get());
        let first = trajectory.value_at(0.0);
        let jumps = first.as_ref() != Some(&conditions.value);
        // A move that would take time, but is within the threshold for rest, ends at once.
        let snaps = jumps && trajectory.is_finished(0.0) && trajectory.curve.rest_time(0.0) > 0.0;
        // A position that was set stays visible until the next tick, even if the mover would jump
        // away at once. So does one that has snapped, or else a goal that depends on the value
        // could keep the value changing while no time passes.
        let holds_position =
            (jumps && conditions.position_was_set) || (snaps && conditions.has_snapped);
        let first_value = if holds_position { Some(conditions.value.clone()) } else { first };
        if snaps
            && !holds_position
            && let Some(end) = &first_value
        {
            conditions = InitialConditions { has_snapped: true, ..InitialConditions::at_rest(end) };
        }
        let current = CurrentMove::new(trajectory, Some(conditions));
        let rests = current.is_finished() && !holds_position;
        let on_goal = current.ends_on_goal();

        let was_moving = self.moving.get();
        let has_new_goal = new_goal.is_some();
        if was_moving && has_new_goal {
            self.listeners.notify_listeners(MoveEnd::Interrupted);
        }
        if has_new_goal {
            self.goal.replace(goal);
            self.goal_changed.notify();
        }
        self.current_move.replace(Some(Box::new(current)));
        self.motion_changed.notify();
        let Some(first_value) = first_value else { return self.interrupt_and_report() };
        let jumped = self.value_handle.store_and_notify(first_value);
        self.set_moving(!rests);
        if rests && on_goal && (was_moving || has_new_goal || jumped) {
            self.listeners.notify_listeners(MoveEnd::Arrived);
        } else if rests && (was_moving || has_new_goal) {
            self.listeners.notify_listeners(MoveEnd::Interrupted);
        }
        self.register_with_clock();
    }

    fn build_curve_from(&self, initial: &[Motion]) -> Curve {
        let mover = self.mover.borrow().clone();
        // An invalid mover was already reported when it was set.
        let usable = mover.validate().is_ok()
            && initial.iter().all(|motion| motion.is_finite())
            && !self.clock().is_disposed();
        if usable { mover.curve(initial) } else { Curve::instant_curve(initial) }
    }
}

impl<T> Drop for AnimatorState<T> {
    fn drop(&mut self) {
        self.value_handle.remove();
        if self.moving.get() {
            self.listeners.notify_listeners(MoveEnd::Interrupted);
        }
    }
}
