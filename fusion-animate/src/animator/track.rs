//! The one engine: it stitches curves together on a clock.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::{Rc, Weak};

use fusion_core::{Report, ReportKind, Scope, batch, on_pause, report, untrack};
use smallvec::smallvec;

use super::ends::{Listeners, MoveEnd};
use super::origin::Origin;
use super::run::Run;
use crate::clock::{Clock, Driven, Frame};
use crate::curve::Curve;
use crate::motion::{Motion, Numbers};
use crate::mover::Mover;
use crate::path::Path;
use crate::signal::Signal;
use crate::space::{Animatable, ChosenSpace, Leg, is_finite};

pub(super) type Site = &'static Location<'static>;

/// The fields that each frame reads come first, to share a cache line.
#[repr(C)]
pub(super) struct Track<T> {
    pub(super) value: RefCell<T>,
    /// `None` at rest on the goal.
    pub(super) run: RefCell<Option<Box<Run<T>>>>,
    pub(super) moving: Cell<bool>,
    paused: Cell<bool>,
    on_clock: Cell<bool>,
    hears_pause: Cell<bool>,
    pub(super) value_changed: Signal,
    /// The derivatives, the goal or the curve.
    pub(super) motion_changed: Signal,
    pub(super) scope: Scope,
    pub(super) moving_changed: Signal,
    pub(super) goal: RefCell<T>,
    pub(super) mover: RefCell<Mover>,
    pub(super) space: ChosenSpace<T>,
    pub(super) epsilon: Cell<f64>,
    /// Looked up at the first move, which many never make.
    clock: Cell<Option<Clock>>,
    pub(super) listeners: Listeners,
    made_at: Site,
}

pub(super) fn report_not_finite(what: &str, site: Site) {
    let message = format!("{what} is NaN or infinite, so it was ignored");
    report(Report::new(ReportKind::InvalidValue, message, site));
}

impl<T: Animatable> Track<T> {
    pub(super) fn new(value: T, mover: Mover, space: ChosenSpace<T>, made_at: Site) -> Rc<Self> {
        if !is_finite(&space, &value) {
            report_not_finite("the first value of this motion", made_at);
        }
        if let Err(error) = mover.validate() {
            error.report();
        }
        let value = value.finite_substitute().unwrap_or(value);
        Rc::new(Self {
            goal: RefCell::new(value.clone()),
            value: RefCell::new(value),
            run: RefCell::new(None),
            moving: Cell::new(false),
            paused: Cell::new(false),
            on_clock: Cell::new(false),
            hears_pause: Cell::new(false),
            value_changed: Signal::default(),
            motion_changed: Signal::default(),
            moving_changed: Signal::default(),
            scope: Scope::current(),
            mover: RefCell::new(mover),
            space,
            epsilon: Cell::new(T::EPSILON),
            clock: Cell::new(None),
            listeners: Listeners::default(),
            made_at,
        })
    }

    /// Takes a finite goal, a mover, or both.
    pub(super) fn retarget(self: &Rc<Self>, goal: Option<T>, mover: Option<Mover>) {
        let goal = goal.filter(|goal| *goal != *self.goal.borrow());
        let mover = mover.filter(|mover| *mover != *self.mover.borrow());
        if goal.is_none() && mover.is_none() {
            return;
        }
        if let Some(mover) = mover {
            let checked = mover.validate();
            self.mover.replace(mover);
            checked.unwrap_or_else(|error| error.report());
        }
        let origin = self.origin();
        match goal {
            Some(goal) => self.restart(origin, Some(goal)),
            None if origin.rests_on(&self.goal.borrow()) => {}
            None => self.restart(origin, None),
        }
    }

    pub(super) fn set_position(self: &Rc<Self>, position: T, site: Site) {
        if !is_finite(&self.space, &position) {
            return report_not_finite("this position", site);
        }
        let mut origin = self.origin();
        origin.set_position(position, &self.space);
        self.restart(origin, None);
    }

    /// Adds `velocity` to the share `kept` of the present one.
    pub(super) fn push(self: &Rc<Self>, kept: f64, velocity: &T::Velocity, site: Site) {
        let mut origin = self.origin();
        let mut rates: Numbers = smallvec![0.0; T::component_count(Leg::at(&origin.value))];
        origin.value.split_velocity(velocity, &mut rates);
        origin.push(kept, &rates, &self.space);
        if !origin.motion.iter().all(|motion| motion.is_finite()) {
            let message = "this velocity is not one finite number a component, so it was ignored";
            return report(Report::new(ReportKind::InvalidValue, message, site));
        }
        self.restart(origin, None);
    }

    pub(super) fn rate(&self, pick: fn(&Motion) -> f64) -> T::Velocity {
        let run = self.run.borrow();
        match run.as_ref().and_then(|run| run.origin.as_ref()) {
            Some(origin) if origin.velocity_was_set => origin.rate(&self.space, pick),
            _ => self.conditions().rate(&self.space, pick),
        }
    }

    pub(super) fn set_clock(self: &Rc<Self>, clock: Clock) {
        let left = self.clock.replace(Some(clock)).and_then(Clock::schedule);
        if self.on_clock.take() {
            left.inspect(|schedule| schedule.animators.remove(&self.as_driven()));
            self.join_clock();
        }
    }

    fn conditions(&self) -> Origin<T> {
        match &*self.run.borrow() {
            Some(run) => run.conditions(self.value.borrow().clone()),
            None => Origin::resting(&self.value.borrow()),
        }
    }

    fn origin(&self) -> Origin<T> {
        let kept = self.run.borrow().as_ref().and_then(|run| run.origin.as_deref().cloned());
        kept.unwrap_or_else(|| untrack(|| self.conditions()))
    }

    fn restart(self: &Rc<Self>, origin: Origin<T>, new_goal: Option<T>) {
        batch(|| untrack(|| self.restart_in_batch(origin, new_goal)));
    }

    fn restart_in_batch(self: &Rc<Self>, origin: Origin<T>, new_goal: Option<T>) {
        let goal = new_goal.clone().unwrap_or_else(|| self.goal.borrow().clone());
        let initial = origin.towards(&goal, &self.space);
        let (leg, curve) = (Leg::new(&origin.value, &goal), self.curve_from(&initial));
        let path = Path::new(leg, self.space.clone(), &initial, curve, self.epsilon.get());
        let first = path.value_at(0.0);
        // What was set shows for now, even if the mover would leave it at once.
        let holds_set_position = origin.position_was_set && first.as_ref() != Some(&origin.value);
        let shown = if holds_set_position { Some(origin.value.clone()) } else { first };
        let run = Run::new(path, origin);
        let (rests, on_goal) = (run.is_over() && !holds_set_position, run.ends_on_goal());

        let (was_moving, has_new_goal) = (self.moving.get(), new_goal.is_some());
        if was_moving && has_new_goal {
            self.listeners.tell(MoveEnd::Interrupted);
        }
        self.goal.replace(goal);
        self.run.replace(Some(Box::new(run)));
        self.motion_changed.notify();
        let Some(shown) = shown else { return self.fail() };
        let jumped = self.publish(shown);
        self.set_moving(!rests);
        if rests && on_goal && (was_moving || has_new_goal || jumped) {
            self.listeners.tell(MoveEnd::Arrived);
        } else if rests && (was_moving || has_new_goal) {
            self.listeners.tell(MoveEnd::Interrupted);
        }
        self.join_clock();
    }

    fn curve_from(&self, initial: &[Motion]) -> Curve {
        let mover = self.mover.borrow().clone();
        // An invalid mover was reported when it was given.
        let usable = mover.validate().is_ok()
            && initial.iter().all(|motion| motion.is_finite())
            && !self.clock().is_disposed();
        if usable { mover.curve(initial) } else { Curve::instant(initial) }
    }

    fn clock(&self) -> Clock {
        let clock = self.clock.get().unwrap_or_else(|| self.scope.run(Clock::current));
        self.clock.set(Some(clock));
        clock
    }

    fn as_driven(self: &Rc<Self>) -> Weak<dyn Driven> {
        Rc::downgrade(self) as Weak<Self>
    }

    fn join_clock(self: &Rc<Self>) {
        if !self.hears_pause.replace(true) {
            let track = Rc::downgrade(self);
            let listener = move |paused| drop(track.upgrade().inspect(|t| t.paused.set(paused)));
            self.scope.run(|| on_pause(listener));
            self.paused.set(self.scope.is_paused());
        }
        match self.clock().schedule() {
            None => self.clock_disposed(),
            Some(_) if self.on_clock.replace(true) => {}
            Some(schedule) => schedule.animators.add(self.as_driven()),
        }
    }

    #[inline]
    fn publish(&self, value: T) -> bool {
        let changed = *self.value.borrow() != value;
        if changed {
            self.value.replace(value);
            self.value_changed.notify();
        }
        changed
    }

    fn set_moving(&self, moving: bool) {
        if self.moving.replace(moving) != moving {
            self.moving_changed.notify();
        }
    }

    /// Comes to rest on the value that it shows.
    fn halt(&self) {
        let (value, goal) = (self.value.borrow().clone(), self.goal.borrow().clone());
        let origin = Origin::resting(&value);
        let still = origin.towards(&goal, &self.space);
        let (leg, space) = (Leg::new(&value, &goal), self.space.clone());
        let mut run = Run::new(Path::new(leg, space, &still, Curve::hold(&still), 0.0), origin);
        run.origin = None;
        self.run.replace(Some(Box::new(run)));
        self.set_moving(false);
        self.motion_changed.notify();
        self.listeners.tell(MoveEnd::Interrupted);
    }

    #[cold]
    fn fail(&self) {
        self.halt();
        let message = "the mover gave a value that is NaN or infinite, so the motion stopped";
        report(Report::new(ReportKind::InvalidValue, message, self.made_at));
    }

    /// Once time has moved past its rest, it forgets all that it can and leaves the clock.
    #[cold]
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
            Some(run) if frame.seconds > 0.0 => {
                run.origin = None;
                (run.step(frame), run.is_over())
            }
            Some(run) if run.is_over() => (run.step(frame), true),
            _ => return true,
        };
        let Some(value) = value else {
            self.fail();
            return self.stays_on_clock(frame);
        };
        self.publish(value);
        self.motion_changed.notify();
        if is_over {
            self.set_moving(false);
            self.listeners.tell(MoveEnd::Arrived);
            return self.stays_on_clock(frame);
        }
        true
    }

    fn wait(&self) -> Option<f64> {
        let run = self.run.borrow();
        let run = run.as_ref().filter(|_| self.moving.get() && !self.paused.get())?;
        Some(run.path.wait(run.time()))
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

impl<T> Drop for Track<T> {
    fn drop(&mut self) {
        if self.moving.get() {
            self.listeners.tell(MoveEnd::Interrupted);
        }
    }
}
