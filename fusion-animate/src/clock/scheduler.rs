//! The scheduler behind a clock: its tickers, and the order of the steps in one update.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::mem::{swap, take};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::{Rc, Weak};

use fusion_core::{Trigger, batch, untrack};

use super::elapsed::ElapsedTime;
use super::error::{ClockError, Failure};

/// Something that a clock advances in each update: an animator, a spring batch, a timer or a
/// playback.
pub(crate) trait Ticker {
    /// Advances the animation or timer by the clock's time step, and returns whether it needs
    /// further ticks.
    fn tick(&self, update: &mut ClockUpdate) -> bool;

    /// Returns the clock seconds until this animation or timer needs a tick, or `None` if it needs
    /// none.
    fn next_tick_in(&self) -> Option<f64>;

    fn on_clock_disposed(&self);

    /// Whether this is a timer, which goes on while motion waits for a hidden window.
    fn is_timer(&self) -> bool {
        false
    }

    /// Called on each timeline playback before and after the observers that a clock update
    /// triggers.
    fn on_observer_phase(&self, _phase: ObserverPhase) {}

    /// Appends a handle for each running animation that this entry of the clock advances, for the
    /// inspector.
    #[cfg(feature = "inspector")]
    fn collect_animations(self: Rc<Self>, _all: &mut Vec<crate::introspection::AnimationHandle>) {}
}

/// Whether the observers that a clock update triggered are about to run or have run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ObserverPhase {
    Before,
    After,
}

pub(crate) type DeferredCallback = Box<dyn FnOnce()>;

/// The time step of one clock update, and the failures and callbacks that the update collects.
#[derive(Default)]
pub(crate) struct ClockUpdate {
    pub(crate) seconds: f64,
    pub(crate) failures: Vec<Failure>,
    /// The callbacks to run after every animation and timer on the clock has advanced.
    pub(crate) callbacks: Vec<DeferredCallback>,
}

/// Runs every callback even if some panic, and then resumes the first panic.
pub(crate) fn run_callbacks(callbacks: impl IntoIterator<Item = DeferredCallback>) {
    let outcomes = callbacks.into_iter().map(|callback| catch_unwind(AssertUnwindSafe(callback)));
    if let Some(panic) = outcomes.filter_map(Result::err).reduce(|first, _| first) {
        resume_unwind(panic);
    }
}

/// A list of weak references to the animations and timers that a clock advances, oldest first.
#[derive(Default)]
pub(crate) struct TickerList(RefCell<Vec<Weak<dyn Ticker>>>);

impl TickerList {
    pub(crate) fn add_ticker(&self, ticker: Weak<dyn Ticker>) {
        let mut tickers = self.0.borrow_mut();
        if tickers.len() == tickers.capacity() {
            // Dead references are pruned here, so that a clock that never advances does not
            // accumulate them.
            tickers.retain(|ticker| ticker.strong_count() > 0);
            let live_count = tickers.len();
            tickers.reserve(live_count);
        }
        tickers.push(ticker);
    }

    pub(crate) fn remove_ticker(&self, ticker: &Weak<dyn Ticker>) {
        self.0.borrow_mut().retain(|other| !other.ptr_eq(ticker));
    }

    /// Removes the animations and timers that were dropped, or that `keep` rejects. Tickers added
    /// during the call are kept without being visited.
    fn retain_tickers(&self, mut keep: impl FnMut(&dyn Ticker) -> bool) {
        /// A guard that puts the visited entries back in the list when dropped, even if `keep`
        /// panics.
        struct RestoreOnDrop<'a> {
            list: &'a TickerList,
            tickers: Vec<Weak<dyn Ticker>>,
        }
        impl Drop for RestoreOnDrop<'_> {
            fn drop(&mut self) {
                let mut added = self.list.0.borrow_mut();
                self.tickers.append(&mut added);
                swap(&mut self.tickers, &mut added);
            }
        }
        let mut visiting = RestoreOnDrop { list: self, tickers: self.0.take() };
        visiting.tickers.retain(|ticker| ticker.upgrade().is_some_and(|ticker| keep(&*ticker)));
    }

    fn next_tick_in(&self) -> Option<f64> {
        let mut soonest: Option<f64> = None;
        for wait in self.0.borrow().iter().filter_map(|ticker| ticker.upgrade()?.next_tick_in()) {
            soonest = Some(soonest.map_or(wait, |soonest| soonest.min(wait)));
            if wait == 0.0 {
                break;
            }
        }
        soonest
    }
}

/// The state behind a [`Clock`](crate::Clock) handle.
pub(crate) struct Scheduler {
    /// The batches of springs that the clock advances together, one for each animated type. They
    /// tick first, so that a spring that leaves its batch still advances in the same frame, as an
    /// animator.
    batches: TickerList,
    owned_batches: RefCell<Vec<Rc<dyn Any>>>,
    pub(crate) animators: TickerList,
    pub(crate) playbacks: TickerList,
    pub(super) speed: Cell<f64>,
    pub(super) paused: Cell<bool>,
    pub(super) settings_changed: Trigger,
    time: Cell<ElapsedTime>,
    time_changed: Trigger,
    /// Whether anything has subscribed to the clock's time since it last changed.
    time_has_subscriber: Cell<bool>,
    updating: Cell<bool>,
    disposed: Cell<bool>,
}

impl Scheduler {
    pub(super) fn new() -> Rc<Self> {
        Rc::new(Self {
            batches: TickerList::default(),
            owned_batches: RefCell::default(),
            animators: TickerList::default(),
            playbacks: TickerList::default(),
            speed: Cell::new(1.0),
            paused: Cell::new(false),
            settings_changed: Trigger::new(),
            time: Cell::default(),
            time_changed: Trigger::new(),
            time_has_subscriber: Cell::new(false),
            updating: Cell::new(false),
            disposed: Cell::new(false),
        })
    }

    /// Returns the scheduler's only batch of type `G`, and creates the batch on first use. A batch
    /// advances many animators at once.
    pub(crate) fn get_or_create_batch<G: Ticker + Default + 'static>(&self) -> Rc<G> {
        let mut owned = self.owned_batches.borrow_mut();
        owned.iter().find_map(|batch| batch.clone().downcast().ok()).unwrap_or_else(|| {
            let batch = Rc::<G>::default();
            owned.push(batch.clone());
            self.batches.add_ticker(Rc::downgrade(&batch) as Weak<G>);
            batch
        })
    }

    fn ticker_lists(&self) -> impl Iterator<Item = &TickerList> {
        [&self.batches, &self.animators, &self.playbacks].into_iter()
    }

    #[cfg(feature = "inspector")]
    pub(crate) fn collect_animations(
        &self,
        handles: &mut Vec<crate::introspection::AnimationHandle>,
    ) {
        for list in self.ticker_lists() {
            for ticker in list.0.borrow().iter().filter_map(Weak::upgrade) {
                ticker.collect_animations(handles);
            }
        }
    }

    pub(super) fn elapsed_time(&self) -> f64 {
        if self.time_changed.track() {
            self.time_has_subscriber.set(true);
        }
        self.time.get().seconds()
    }

    pub(crate) fn is_disposed(&self) -> bool {
        self.disposed.get()
    }

    pub(crate) fn is_updating(&self) -> bool {
        self.updating.get()
    }

    pub(super) fn next_tick_in(&self) -> Option<f64> {
        if self.time_has_subscriber.get() {
            return Some(0.0);
        }
        self.ticker_lists().filter_map(TickerList::next_tick_in).reduce(f64::min)
    }

    pub(super) fn advance(&self, host_seconds: f64) -> Result<(), ClockError> {
        self.run_clock_update(|update| {
            if self.paused.get() {
                return;
            }
            update.seconds = (host_seconds * self.speed.get()).min(f64::MAX);
            if update.seconds > 0.0 {
                let mut time = self.time.get();
                time.add_time_step(update.seconds);
                self.time.set(time);
                self.time_has_subscriber.set(false);
                self.time_changed.notify();
            }
            for list in self.ticker_lists() {
                list.retain_tickers(|ticker| ticker.tick(update));
            }
        })
    }

    pub(super) fn next_timer_in(&self) -> Option<f64> {
        let tickers = self.animators.0.borrow();
        let timers = tickers.iter().filter_map(Weak::upgrade).filter(|ticker| ticker.is_timer());
        timers.filter_map(|timer| timer.next_tick_in()).reduce(f64::min)
    }

    pub(super) fn advance_timers(&self, host_seconds: f64) -> Result<(), ClockError> {
        self.run_clock_update(|update| {
            if !self.paused.get() {
                update.seconds = (host_seconds * self.speed.get()).min(f64::MAX);
                self.animators.retain_tickers(|ticker| !ticker.is_timer() || ticker.tick(update));
            }
        })
    }

    /// Runs `work` and then the callbacks that it queues as one clock update, and collects the
    /// failures.
    pub(crate) fn run_clock_update(
        &self,
        work: impl FnOnce(&mut ClockUpdate),
    ) -> Result<(), ClockError> {
        struct ClearFlagOnDrop<'a>(&'a Cell<bool>);
        impl Drop for ClearFlagOnDrop<'_> {
            fn drop(&mut self) {
                self.0.set(false);
            }
        }
        if self.updating.replace(true) {
            return Err(ClockError::Reentrant);
        }
        let _updating = ClearFlagOnDrop(&self.updating);
        let notify_playbacks = |phase| {
            self.playbacks.retain_tickers(|playback| {
                playback.on_observer_phase(phase);
                true
            });
        };
        let mut update = ClockUpdate::default();
        untrack(|| {
            batch(|| {
                let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut update)));
                run_callbacks(take(&mut update.callbacks));
                if let Err(panic) = outcome {
                    resume_unwind(panic);
                }
                notify_playbacks(ObserverPhase::Before);
            });
            notify_playbacks(ObserverPhase::After);
        });
        if self.is_disposed() {
            // Tickers that were being visited when the clock was disposed have not been notified
            // yet.
            self.dispose();
        }
        if update.failures.is_empty() { Ok(()) } else { Err(ClockError::Failed(update.failures)) }
    }

    pub(super) fn dispose(&self) {
        self.disposed.set(true);
        let tickers = self.ticker_lists().flat_map(|list| list.0.take());
        let notify = |ticker: Rc<dyn Ticker>| {
            Box::new(move || ticker.on_clock_disposed()) as DeferredCallback
        };
        batch(|| run_callbacks(tickers.filter_map(|ticker| ticker.upgrade()).map(notify)));
    }
}
