//! A track between restarts: joining its clock, moving on, and coming to rest.

use fusion_core::{Report, ReportKind, on_pause, report};

use super::Track;
use crate::animator::ends::MoveEnd;
use crate::animator::flock::{Flight, Flock, Home};
use crate::animator::origin::Origin;
use crate::animator::run::Run;
use crate::clock::{Clock, Driven, Frame};
use crate::curve::Curve;
use crate::path::Path;
use crate::space::{Animatable, Leg};

impl<T: Animatable> Track<T> {
    pub(super) fn clock(&self) -> Clock {
        let clock = self.clock.get().unwrap_or_else(|| self.scope.run(Clock::current));
        self.clock.set(Some(clock));
        clock
    }

    pub(super) fn join_clock(&self) {
        if !self.hears_pause.replace(true) {
            let track = self.me.clone();
            let listener = move |paused| {
                if let Some(track) = track.upgrade() {
                    track.paused.set(paused);
                    track.land();
                }
            };
            self.scope.run(|| on_pause(listener));
            self.paused.set(self.scope.is_paused());
        }
        match self.clock().schedule() {
            None => self.clock_disposed(),
            Some(_) if self.on_clock.replace(true) => {}
            Some(schedule) => schedule.animators.add(self.me.clone()),
        }
    }

    /// Leaves the rest of a plain spring to its flock, and says whether it did.
    fn take_off(&self) -> bool {
        let mut run = self.run.borrow_mut();
        let Some(run) = run.as_mut().filter(|_| !self.motion_changed.is_watched()) else {
            return false;
        };
        if let Some(flight) = Flight::new(&run.path, run.elapsed, self.shown, self.me.clone())
            && let Some(schedule) = self.clock().schedule()
        {
            let flock = schedule.group::<Flock<T>>();
            run.flight = Some((flock.clone(), flock.add(flight)));
            self.on_clock.set(false);
        }
        run.flight.is_some()
    }

    pub(super) fn set_moving(&self, moving: bool) {
        if self.moving.replace(moving) != moving {
            self.moving_changed.notify();
        }
    }

    /// Comes to rest on the value that it shows.
    fn halt(&self) {
        let (value, goal) = (self.value(), self.goal.borrow().clone());
        let still = Origin::resting(&value).towards(&goal, &self.space);
        let (leg, space) = (Leg::new(&value, &goal), self.space.clone());
        let path = Path::new(leg, space, &still, Curve::hold(&still), 0.0);
        self.run.replace(Some(Box::new(Run::new(path, None))));
        self.set_moving(false);
        self.motion_changed.notify();
        self.listeners.tell(MoveEnd::Interrupted);
    }

    #[cold]
    pub(super) fn fail(&self) {
        self.halt();
        let message = "the mover gave a value that is NaN or infinite, so the motion stopped";
        report(Report::new(ReportKind::InvalidValue, message, self.made_at));
    }

    /// Once time has moved past its rest, it forgets all that it can and leaves the clock.
    fn stays_on_clock(&self, frame: &Frame) -> bool {
        if frame.seconds == 0.0 || self.moving.get() {
            return true;
        }
        let mut run = self.run.borrow_mut();
        run.take_if(|run| run.ends_on_goal());
        if run.as_mut().is_some_and(|run| run.origin.take().is_some()) || run.is_none() {
            self.motion_changed.notify();
        }
        self.on_clock.set(false);
        false
    }
}

impl<T: Animatable> Driven for Track<T> {
    fn tick(&self, frame: &mut Frame) -> bool {
        if !self.moving.get() || self.paused.get() {
            return self.stays_on_clock(frame);
        }
        let (value, is_over) = match self.run.borrow_mut().as_deref_mut() {
            Some(run) if frame.seconds > 0.0 || run.is_over() => {
                run.origin.take_if(|_| frame.seconds > 0.0);
                run.elapsed.add(frame.seconds);
                (run.path.value_at(run.time()), run.is_over())
            }
            _ => return true,
        };
        let Some(value) = value else {
            self.fail();
            return self.stays_on_clock(frame);
        };
        self.shown.publish(value);
        self.motion_changed.notify();
        if is_over {
            self.set_moving(false);
            self.listeners.tell(MoveEnd::Arrived);
            return self.stays_on_clock(frame);
        }
        !self.take_off()
    }

    fn wait(&self) -> Option<f64> {
        let run = self.run.borrow();
        let run = run.as_ref().filter(|_| self.moving.get() && !self.paused.get())?;
        Some(run.path.wait(run.time()))
    }

    #[cfg(feature = "inspector")]
    fn enumerate(self: std::rc::Rc<Self>, all: &mut Vec<crate::census::Mobile>) {
        all.extend(self.moving.get().then(|| crate::census::Mobile(self.me.clone())));
    }

    fn clock_disposed(&self) {
        self.on_clock.set(false);
        if self.moving.get() {
            self.halt();
        } else if let Some(run) = self.run.borrow_mut().as_mut() {
            run.origin = None;
        }
    }
}

#[cfg(feature = "inspector")]
impl<T: Animatable> crate::census::Moves for Track<T> {
    fn moves(&self) -> Vec<crate::census::Move> {
        self.land();
        let (run, mover) = (self.run.borrow(), self.mover.borrow().clone());
        let under_way = run.as_ref().filter(|_| self.moving.get());
        Vec::from_iter(
            under_way
                .map(|run| crate::census::Move::new(&run.path, run.time(), mover, self.made_at)),
        )
    }
}

impl<T: Animatable> Home for Track<T> {
    fn land(&self) {
        if self.run.borrow_mut().as_mut().is_some_and(|run| run.land()) {
            self.join_clock();
        }
    }
}
