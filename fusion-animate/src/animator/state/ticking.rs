//! What an animator does between restarts: joining its clock, advancing, and coming to rest.

use fusion_core::__private::is_motion_paused;
use fusion_core::{Report, ReportKind, on_pause, report};

use super::AnimatorState;
use crate::animator::conditions::InitialConditions;
use crate::animator::current_move::CurrentMove;
use crate::animator::move_end::MoveEnd;
use crate::animator::spring_batch::{BatchEntry, SpringBatch, SpringOwner};
use crate::clock::{Clock, ClockUpdate, Ticker};
use crate::curve::Curve;
use crate::space::{Animatable, Leg};
use crate::trajectory::Trajectory;

impl<T: Animatable> AnimatorState<T> {
    pub(super) fn clock(&self) -> Clock {
        let clock = self.clock.get().unwrap_or_else(|| self.scope.run(Clock::current));
        self.clock.set(Some(clock));
        clock
    }

    pub(super) fn register_with_clock(&self) {
        if !self.has_pause_listener.replace(true) {
            let state = self.weak_self.clone();
            let listener = move |_| {
                if let Some(state) = state.upgrade() {
                    state.paused.set(is_motion_paused(state.scope));
                    state.leave_batch();
                }
            };
            self.scope.run(|| on_pause(listener));
            self.paused.set(is_motion_paused(self.scope));
        }
        match self.clock().scheduler() {
            None => self.on_clock_disposed(),
            Some(_) if self.on_clock.replace(true) => {}
            Some(scheduler) => scheduler.animators.add_ticker(self.weak_self.clone()),
        }
    }

    /// Hands a plain spring animation to the clock's batch of springs, and returns whether the
    /// animation is now batched.
    fn join_spring_batch(&self) -> bool {
        let mut current = self.current_move.borrow_mut();
        let Some(current) = current.as_mut().filter(|_| !self.motion_changed.has_had_subscriber())
        else {
            return false;
        };
        if let Some(batch_entry) = BatchEntry::new(
            &current.trajectory,
            current.elapsed,
            self.value_handle,
            self.weak_self.clone(),
        ) && let Some(scheduler) = self.clock().scheduler()
        {
            let spring_batch = scheduler.get_or_create_batch::<SpringBatch<T>>();
            current.batch_entry =
                Some((spring_batch.clone(), spring_batch.add_spring(batch_entry)));
            self.on_clock.set(false);
        }
        current.batch_entry.is_some()
    }

    pub(super) fn set_moving(&self, moving: bool) {
        if self.moving.replace(moving) != moving {
            self.moving_changed.notify();
        }
    }

    /// Interrupts the animation, and leaves the value at rest where it is.
    fn interrupt_move(&self) {
        let value = self.current_value();
        let goal = self.goal.borrow().clone();
        let still = InitialConditions::at_rest(&value).motions_towards_goal(&goal, &self.space);
        let leg = Leg::new(&value, &goal);
        let space = self.space.clone();
        let trajectory = Trajectory::new(leg, space, &still, Curve::hold_position(&still), 0.0);
        self.current_move.replace(Some(Box::new(CurrentMove::new(trajectory, None))));
        self.set_moving(false);
        self.motion_changed.notify();
        self.listeners.notify_listeners(MoveEnd::Interrupted);
    }

    #[cold]
    pub(super) fn interrupt_and_report(&self) {
        self.interrupt_move();
        let message = "the mover gave a value that is NaN or infinite, so the motion stopped";
        report(Report::new(ReportKind::InvalidValue, message, self.made_at));
    }

    /// Returns whether the animator still needs ticks. Once time has advanced past the end of the
    /// move, this also frees the data that only a restart at that time would need.
    fn needs_more_ticks(&self, update: &ClockUpdate) -> bool {
        if update.seconds == 0.0 || self.moving.get() {
            return true;
        }
        let mut current = self.current_move.borrow_mut();
        current.take_if(|current| current.ends_on_goal());
        if current.as_mut().is_some_and(|current| current.conditions.take().is_some())
            || current.is_none()
        {
            self.motion_changed.notify();
        }
        self.on_clock.set(false);
        false
    }
}

impl<T: Animatable> Ticker for AnimatorState<T> {
    fn tick(&self, update: &mut ClockUpdate) -> bool {
        if !self.moving.get() || self.paused.get() {
            return self.needs_more_ticks(update);
        }
        let (value, is_over) = match self.current_move.borrow_mut().as_deref_mut() {
            Some(current) if update.seconds > 0.0 || current.is_finished() => {
                if update.seconds > 0.0 {
                    current.conditions = None;
                }
                current.elapsed.add_time_step(update.seconds);
                (current.trajectory.value_at(current.elapsed_time()), current.is_finished())
            }
            _ => return true,
        };
        let Some(value) = value else {
            self.interrupt_and_report();
            return self.needs_more_ticks(update);
        };
        self.value_handle.store_and_notify(value);
        self.motion_changed.notify();
        if is_over {
            self.set_moving(false);
            self.listeners.notify_listeners(MoveEnd::Arrived);
            return self.needs_more_ticks(update);
        }
        !self.join_spring_batch()
    }

    fn next_tick_in(&self) -> Option<f64> {
        let current = self.current_move.borrow();
        let current = current.as_ref().filter(|_| self.moving.get() && !self.paused.get())?;
        Some(current.trajectory.next_tick_in(current.elapsed_time()))
    }

    #[cfg(feature = "inspector")]
    fn collect_animations(
        self: std::rc::Rc<Self>,
        handles: &mut Vec<crate::introspection::AnimationHandle>,
    ) {
        if self.moving.get() {
            handles.push(crate::introspection::AnimationHandle(self.weak_self.clone()));
        }
    }

    fn on_clock_disposed(&self) {
        self.on_clock.set(false);
        if self.moving.get() {
            self.interrupt_move();
        } else if let Some(current) = self.current_move.borrow_mut().as_mut() {
            current.conditions = None;
        }
    }
}

impl<T: Animatable> SpringOwner for AnimatorState<T> {
    fn leave_batch(&self) {
        if self
            .current_move
            .borrow_mut()
            .as_mut()
            .is_some_and(|current| current.leave_spring_batch())
        {
            self.register_with_clock();
        }
    }
}
