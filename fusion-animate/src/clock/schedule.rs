//! What a clock drives, and the order of one update.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::mem::{swap, take};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::{Rc, Weak};

use fusion_core::{Trigger, batch, untrack};

use super::elapsed::Elapsed;
use super::error::{ClockError, Failure};

/// Something that a clock moves through time.
pub(crate) trait Driven {
    /// Moves on by the frame's time, and says whether to stay on the clock.
    fn tick(&self, frame: &mut Frame) -> bool;

    /// Clock seconds until it needs a tick, or `None` if it needs none.
    fn wait(&self) -> Option<f64>;

    fn clock_disposed(&self);

    /// Called for playbacks around the observers that an update wakes.
    fn observers(&self, _phase: Phase) {}

    /// Adds what it has under way.
    #[cfg(feature = "inspector")]
    fn enumerate(self: Rc<Self>, _all: &mut Vec<crate::census::Mobile>) {}
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    AboutToRun,
    HaveRun,
}

pub(crate) type Callback = Box<dyn FnOnce()>;

/// One update of a clock.
#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) seconds: f64,
    pub(crate) failures: Vec<Failure>,
    /// Run once everything has moved.
    pub(crate) callbacks: Vec<Callback>,
}

/// A panic in one callback waits for the others.
pub(crate) fn run_all(callbacks: impl IntoIterator<Item = Callback>) {
    let outcomes = callbacks.into_iter().map(|callback| catch_unwind(AssertUnwindSafe(callback)));
    if let Some(panic) = outcomes.filter_map(Result::err).reduce(|first, _| first) {
        resume_unwind(panic);
    }
}

/// Things on a clock, oldest first. Being listed keeps nothing alive.
#[derive(Default)]
pub(crate) struct Lane(RefCell<Vec<Weak<dyn Driven>>>);

impl Lane {
    pub(crate) fn add(&self, entry: Weak<dyn Driven>) {
        let mut entries = self.0.borrow_mut();
        if entries.len() == entries.capacity() {
            // A clock that is never advanced must not hoard what is gone.
            entries.retain(|entry| entry.strong_count() > 0);
            let room = entries.len();
            entries.reserve(room);
        }
        entries.push(entry);
    }

    pub(crate) fn remove(&self, entry: &Weak<dyn Driven>) {
        self.0.borrow_mut().retain(|other| !other.ptr_eq(entry));
    }

    /// What is added meanwhile is not visited.
    fn retain(&self, mut keep: impl FnMut(&dyn Driven) -> bool) {
        struct PutBack<'a>(&'a Lane, Vec<Weak<dyn Driven>>);
        impl Drop for PutBack<'_> {
            fn drop(&mut self) {
                let mut added = self.0.0.borrow_mut();
                self.1.append(&mut added);
                swap(&mut self.1, &mut added);
            }
        }
        let mut visiting = PutBack(self, self.0.take());
        visiting.1.retain(|entry| entry.upgrade().is_some_and(|entry| keep(&*entry)));
    }

    fn wait(&self) -> Option<f64> {
        let mut soonest: Option<f64> = None;
        for wait in self.0.borrow().iter().filter_map(|entry| entry.upgrade()?.wait()) {
            soonest = Some(soonest.map_or(wait, |soonest| soonest.min(wait)));
            if wait == 0.0 {
                break;
            }
        }
        soonest
    }
}

/// The inside of a [`Clock`](crate::Clock).
pub(crate) struct Schedule {
    /// They move first, so that a member that leaves one still moves in that frame, as an animator.
    groups: Lane,
    owned_groups: RefCell<Vec<Rc<dyn Any>>>,
    pub(crate) animators: Lane,
    pub(crate) playbacks: Lane,
    pub(super) speed: Cell<f64>,
    pub(super) paused: Cell<bool>,
    pub(super) settings_changed: Trigger,
    time: Cell<Elapsed>,
    time_changed: Trigger,
    /// Whether something has subscribed to the time since it last changed.
    time_watched: Cell<bool>,
    updating: Cell<bool>,
    disposed: Cell<bool>,
}

impl Schedule {
    pub(super) fn new() -> Rc<Self> {
        Rc::new(Self {
            groups: Lane::default(),
            owned_groups: RefCell::default(),
            animators: Lane::default(),
            playbacks: Lane::default(),
            speed: Cell::new(1.0),
            paused: Cell::new(false),
            settings_changed: Trigger::new(),
            time: Cell::default(),
            time_changed: Trigger::new(),
            time_watched: Cell::new(false),
            updating: Cell::new(false),
            disposed: Cell::new(false),
        })
    }

    /// Its one group of this type: something that moves many animators at once.
    pub(crate) fn group<G: Driven + Default + 'static>(&self) -> Rc<G> {
        let mut owned = self.owned_groups.borrow_mut();
        owned.iter().find_map(|group| group.clone().downcast().ok()).unwrap_or_else(|| {
            let group = Rc::<G>::default();
            owned.push(group.clone());
            self.groups.add(Rc::downgrade(&group) as Weak<G>);
            group
        })
    }

    fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.groups, &self.animators, &self.playbacks].into_iter()
    }

    #[cfg(feature = "inspector")]
    pub(crate) fn enumerate(&self, all: &mut Vec<crate::census::Mobile>) {
        for lane in self.lanes() {
            lane.0.borrow().iter().filter_map(Weak::upgrade).for_each(|entry| entry.enumerate(all));
        }
    }

    pub(super) fn time(&self) -> f64 {
        if self.time_changed.track() {
            self.time_watched.set(true);
        }
        self.time.get().seconds()
    }

    pub(crate) fn is_disposed(&self) -> bool {
        self.disposed.get()
    }

    pub(crate) fn is_updating(&self) -> bool {
        self.updating.get()
    }

    pub(super) fn wait(&self) -> Option<f64> {
        if self.time_watched.get() {
            return Some(0.0);
        }
        self.lanes().filter_map(Lane::wait).reduce(f64::min)
    }

    pub(super) fn advance(&self, host_seconds: f64) -> Result<(), ClockError> {
        self.update(|frame| {
            if self.paused.get() {
                return;
            }
            frame.seconds = (host_seconds * self.speed.get()).min(f64::MAX);
            if frame.seconds > 0.0 {
                let mut time = self.time.get();
                time.add(frame.seconds);
                self.time.set(time);
                self.time_watched.set(false);
                self.time_changed.notify();
            }
            self.lanes().for_each(|lane| lane.retain(|entry| entry.tick(frame)));
        })
    }

    /// Runs `work` and then its callbacks as one batch, and gathers the failures.
    pub(crate) fn update(&self, work: impl FnOnce(&mut Frame)) -> Result<(), ClockError> {
        struct Updating<'a>(&'a Cell<bool>);
        impl Drop for Updating<'_> {
            fn drop(&mut self) {
                self.0.set(false);
            }
        }
        if self.updating.replace(true) {
            return Err(ClockError::Reentrant);
        }
        let _updating = Updating(&self.updating);
        let tell_playbacks = |phase| {
            self.playbacks.retain(|playback| {
                playback.observers(phase);
                true
            });
        };
        let mut frame = Frame::default();
        untrack(|| {
            batch(|| {
                let worked = catch_unwind(AssertUnwindSafe(|| work(&mut frame)));
                run_all(take(&mut frame.callbacks));
                worked.unwrap_or_else(|panic| resume_unwind(panic));
                tell_playbacks(Phase::AboutToRun);
            });
            tell_playbacks(Phase::HaveRun);
        });
        if self.is_disposed() {
            // Whatever was being visited at the time has not been told.
            self.dispose();
        }
        if frame.failures.is_empty() { Ok(()) } else { Err(ClockError::Failed(frame.failures)) }
    }

    pub(super) fn dispose(&self) {
        self.disposed.set(true);
        let entries = self.lanes().flat_map(|lane| lane.0.take());
        let tell = |entry: Rc<dyn Driven>| Box::new(move || entry.clock_disposed()) as Callback;
        batch(|| run_all(entries.filter_map(|entry| entry.upgrade()).map(tell)));
    }
}
