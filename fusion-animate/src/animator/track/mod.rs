//! The one engine: it stitches curves together on a clock.

mod on_clock;

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::{Rc, Weak};

use fusion_core::{Report, ReportKind, Scope, batch, report, untrack};
use smallvec::smallvec;

use super::ends::{Listeners, MoveEnd};
use super::flock::Home;
use super::origin::Origin;
use super::run::Run;
use super::shelf::Shown;
use crate::clock::{Clock, Driven};
use crate::curve::Curve;
use crate::motion::{Motion, Numbers};
use crate::mover::Mover;
use crate::path::Path;
use crate::signal::Signal;
use crate::space::{Animatable, ChosenSpace, Leg, is_finite};

pub(super) type Site = &'static Location<'static>;

pub(super) struct Track<T: 'static> {
    me: Weak<Self>,
    pub(super) shown: Shown<T>,
    /// `None` at rest on the goal.
    pub(super) run: RefCell<Option<Box<Run<T>>>>,
    pub(super) moving: Cell<bool>,
    paused: Cell<bool>,
    on_clock: Cell<bool>,
    hears_pause: Cell<bool>,
    /// The derivatives or the curve.
    pub(super) motion_changed: Signal,
    pub(super) scope: Scope,
    pub(super) moving_changed: Signal,
    pub(super) goal: RefCell<T>,
    pub(super) goal_changed: Signal,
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
        Rc::new_cyclic(|me| Self {
            me: me.clone(),
            goal: RefCell::new(value.clone()),
            shown: Shown::new(value),
            run: RefCell::new(None),
            moving: Cell::new(false),
            paused: Cell::new(false),
            on_clock: Cell::new(false),
            hears_pause: Cell::new(false),
            motion_changed: Signal::default(),
            moving_changed: Signal::default(),
            goal_changed: Signal::default(),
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
    pub(super) fn retarget(&self, goal: Option<T>, mover: Option<Mover>) {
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

    pub(super) fn set_position(&self, position: T, site: Site) {
        if !is_finite(&self.space, &position) {
            return report_not_finite("this position", site);
        }
        let mut origin = self.origin();
        origin.set_position(position, &self.space);
        self.restart(origin, None);
    }

    /// Adds `velocity` to the share `kept` of the present one.
    pub(super) fn push(&self, kept: f64, velocity: &T::Velocity, site: Site) {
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

    pub(super) fn value(&self) -> T {
        self.shown.read(false).expect("a track's value is shelved until it is dropped")
    }

    pub(super) fn rate(&self, pick: fn(&Motion) -> f64) -> T::Velocity {
        let run = self.run.borrow();
        match run.as_ref().and_then(|run| run.origin.as_ref()) {
            Some(origin) if origin.velocity_was_set => origin.rate(&self.space, pick),
            _ => self.conditions().rate(&self.space, pick),
        }
    }

    pub(super) fn set_clock(&self, clock: Clock) {
        self.land();
        let left = self.clock.replace(Some(clock)).and_then(Clock::schedule);
        if self.on_clock.take() {
            left.inspect(|schedule| {
                schedule.animators.remove(&(self.me.clone() as Weak<dyn Driven>))
            });
            self.join_clock();
        }
    }

    fn conditions(&self) -> Origin<T> {
        match &*self.run.borrow() {
            Some(run) => run.conditions(self.value()),
            None => Origin::resting(&self.value()),
        }
    }

    fn origin(&self) -> Origin<T> {
        self.land();
        let kept = self.run.borrow().as_ref().and_then(|run| run.origin.as_deref().cloned());
        kept.unwrap_or_else(|| untrack(|| self.conditions()))
    }

    fn restart(&self, origin: Origin<T>, new_goal: Option<T>) {
        batch(|| untrack(|| self.restart_in_batch(origin, new_goal)));
    }

    fn restart_in_batch(&self, origin: Origin<T>, new_goal: Option<T>) {
        let goal = new_goal.clone().unwrap_or_else(|| self.goal.borrow().clone());
        let initial = origin.towards(&goal, &self.space);
        let (leg, curve) = (Leg::new(&origin.value, &goal), self.curve_from(&initial));
        let path = Path::new(leg, self.space.clone(), &initial, curve, self.epsilon.get());
        let first = path.value_at(0.0);
        // What was set shows for now, even if the mover would leave it at once.
        let holds_set_position = origin.position_was_set && first.as_ref() != Some(&origin.value);
        let shown = if holds_set_position { Some(origin.value.clone()) } else { first };
        let run = Run::new(path, Some(origin));
        let (rests, on_goal) = (run.is_over() && !holds_set_position, run.ends_on_goal());

        let (was_moving, has_new_goal) = (self.moving.get(), new_goal.is_some());
        if was_moving && has_new_goal {
            self.listeners.tell(MoveEnd::Interrupted);
        }
        if has_new_goal {
            self.goal.replace(goal);
            self.goal_changed.notify();
        }
        self.run.replace(Some(Box::new(run)));
        self.motion_changed.notify();
        let Some(shown) = shown else { return self.fail() };
        let jumped = self.shown.publish(shown);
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
}

impl<T> Drop for Track<T> {
    fn drop(&mut self) {
        self.shown.remove();
        if self.moving.get() {
            self.listeners.tell(MoveEnd::Interrupted);
        }
    }
}
