//! Timers, which wait on the same clocks that drive animation.

mod group;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::panic::Location;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use fusion_core::{Report, ReportKind, Scope, report};

use self::group::TimerKey;
use crate::clock::{Clock, ClockUpdate, Ticker};

/// The rounding error, in seconds, by which the sum of clock steps may fall short of a timer's
/// delay and still fire it.
const ROUNDING_TOLERANCE: f64 = 1e-9;

/// The most times that a timer fires in one frame. Further periods are skipped.
const MAX_CALLS_PER_FRAME: f64 = 1_000.0;

/// A restartable timer that runs a callback after a delay on the current [`Clock`]. The clock
/// requests no frames while the timer waits.
///
/// A timer is a `Copy` handle. The current scope owns the timer, and pausing that scope pauses the
/// timer. The callback runs untracked, in that scope. [`timeout`] and [`interval`] make a timer
/// that is already running.
///
/// On the presentation clock a timer keeps wall time while the app's windows are hidden, although
/// motion waits.
///
/// A stopped timer can be started again, so it keeps its callback until its scope is disposed. To
/// debounce, restart one timer, and do not make a new one for each event.
///
/// ```
/// # use fusion_animate::{Clock, Timer};
/// # use fusion_core::Value;
/// let saved = Value::new(false);
/// let autosave = Timer::new(move || saved.set(true));
///
/// autosave.start(2.0); // Each further edit would start it again.
/// Clock::presentation().advance(2.0)?;
/// assert!(saved.get());
/// # Ok::<(), fusion_animate::ClockError>(())
/// ```
#[doc(alias("debounce", "QTimer"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Timer(TimerKey);

/// The time until a running timer fires next, and the period at which it repeats, in seconds.
#[derive(Clone, Copy)]
struct Countdown {
    remaining: f64,
    period: Option<f64>,
}

enum TimerCallback {
    /// The callback of a `timeout`. The timer is freed when the callback is called.
    Once(Cell<Option<Box<dyn FnOnce()>>>),
    Repeatable(RefCell<Box<dyn FnMut()>>),
}

struct TimerState {
    weak_self: Weak<Self>,
    clock: Clock,
    key: TimerKey,
    callback: TimerCallback,
    countdown: Cell<Option<Countdown>>,
    /// The number of times that the timer's callback must still be called in this frame. Starting
    /// or stopping the timer cancels them.
    calls_due: Cell<u32>,
    is_on_clock: Cell<bool>,
}

/// Calls `callback` once, after `seconds` on the current [`Clock`]. A time that is negative or not
/// finite is reported, and the timer is not started.
///
/// The timer is freed when it fires, so the handle need not be kept, and starting the timer after
/// that does nothing. State that the callback makes belongs to the scope that called `timeout`.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let is_late = Value::new(false);
/// timeout(3.0, move || is_late.set(true));
/// Clock::presentation().advance(3.0).unwrap();
/// assert!(is_late.get());
/// ```
#[doc(alias("setTimeout", "set_timeout"))]
#[track_caller]
pub fn timeout(seconds: f64, callback: impl FnOnce() + 'static) -> Timer {
    let timer = Timer::with_callback(TimerCallback::Once(Cell::new(Some(Box::new(callback)))));
    timer.start(seconds);
    timer
}

/// Calls `callback` every `seconds` on the current [`Clock`], with no drift. A period that is below
/// a millisecond or not finite is reported, and the timer is not started.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let seconds = Value::new(0);
/// interval(1.0, move || seconds.update(|seconds| *seconds += 1));
/// Clock::presentation().advance(3.5).unwrap();
/// assert_eq!(seconds.get(), 3);
/// ```
#[doc(alias("setInterval", "set_interval", "periodic"))]
#[track_caller]
pub fn interval(seconds: f64, callback: impl FnMut() + 'static) -> Timer {
    let timer = Timer::new(callback);
    timer.start_every(seconds);
    timer
}

/// Waits for `seconds` of the current clock, in a future that was given to
/// [`spawn`](fusion_core::spawn). A time that is negative or not finite is reported, and counts as
/// zero.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let is_shown = Value::new(true);
/// spawn(async move {
///     sleep(2.0).await;
///     is_shown.set(false);
/// });
/// ```
#[doc(alias = "delay")]
#[track_caller]
pub fn sleep(seconds: f64) -> impl Future<Output = ()> {
    struct DisposeOnDrop(Scope);
    impl Drop for DisposeOnDrop {
        fn drop(&mut self) {
            self.0.dispose();
        }
    }
    let is_valid = check_delay(seconds, 0.0);
    async move {
        let scope = DisposeOnDrop(Scope::new());
        let waker_slot = Rc::new(Cell::new(None::<Waker>));
        let timer = scope.0.run(|| {
            let waker_slot = waker_slot.clone();
            timeout(if is_valid { seconds } else { 0.0 }, move || {
                if let Some(waker) = waker_slot.take() {
                    waker.wake();
                }
            })
        });
        poll_fn(|context| {
            waker_slot.set(Some(context.waker().clone()));
            if timer.is_running() { Poll::Pending } else { Poll::Ready(()) }
        })
        .await;
    }
}

/// Checks that `seconds` is finite and not below `least`, and reports it otherwise.
#[track_caller]
fn check_delay(seconds: f64, least: f64) -> bool {
    let is_valid = seconds.is_finite() && seconds >= least;
    if !is_valid {
        let message = format!("this wait must be finite and at least {least} s, not {seconds}");
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
    }
    is_valid
}

impl Timer {
    /// Makes a timer that has not been started.
    pub fn new(callback: impl FnMut() + 'static) -> Self {
        Self::with_callback(TimerCallback::Repeatable(RefCell::new(Box::new(callback))))
    }

    /// Schedules the callback to run once, `seconds` from now, in place of any earlier schedule. A
    /// time that is negative or not finite is reported, and changes nothing.
    #[track_caller]
    pub fn start(self, seconds: f64) {
        if check_delay(seconds, 0.0) {
            self.set_countdown(Some(Countdown { remaining: seconds, period: None }));
        }
    }

    /// Like [`start`](Self::start), but repeats every `seconds`, which must be at least a
    /// millisecond. The callback runs once for each period that a frame covers, up to a thousand
    /// times.
    #[track_caller]
    pub fn start_every(self, seconds: f64) {
        if check_delay(seconds, 1e-3) {
            self.set_countdown(Some(Countdown { remaining: seconds, period: Some(seconds) }));
        }
    }

    /// Keeps the callback from running until the timer is started again.
    #[doc(alias("cancel", "clearTimeout", "clearInterval"))]
    pub fn stop(self) {
        self.set_countdown(None);
    }

    fn with_callback(callback: TimerCallback) -> Self {
        let key = TimerKey::new();
        key.insert_timer(Rc::new_cyclic(|weak_self| TimerState {
            weak_self: weak_self.clone(),
            clock: Clock::current(),
            key,
            callback,
            countdown: Cell::new(None),
            calls_due: Cell::new(0),
            is_on_clock: Cell::new(false),
        }));
        Self(key)
    }

    fn is_running(self) -> bool {
        self.0.timer_state().is_some_and(|state| state.countdown.get().is_some())
    }

    fn set_countdown(self, countdown: Option<Countdown>) {
        if let Some(state) = self.0.timer_state() {
            state.countdown.set(countdown);
            state.calls_due.set(0);
            state.register_with_clock();
        }
    }
}

impl TimerState {
    fn register_with_clock(&self) {
        if let (Some(_), Some(scheduler)) = (self.next_tick_in(), self.clock.scheduler())
            && !self.is_on_clock.replace(true)
        {
            scheduler.animators.add_ticker(self.weak_self.clone());
        }
    }

    fn fire_if_due(weak_self: &Weak<Self>) -> Option<()> {
        let state = weak_self.upgrade().filter(|state| !state.key.owner.is_disposed())?;
        state.calls_due.set(state.calls_due.get().checked_sub(1)?);
        match &state.callback {
            TimerCallback::Once(callback) => {
                // The timer is freed first, so that a callback that panics leaves nothing behind.
                state.key.remove_timer();
                state.key.owner.run(callback.take()?);
            }
            TimerCallback::Repeatable(callback) => state.key.owner.run(|| callback.borrow_mut()()),
        }
        Some(())
    }
}

impl Ticker for TimerState {
    fn tick(&self, update: &mut ClockUpdate) -> bool {
        if let (Some(_), Some(Countdown { remaining, period })) =
            (self.next_tick_in(), self.countdown.get())
        {
            let overdue = update.seconds - remaining + ROUNDING_TOLERANCE;
            if overdue < 0.0 {
                self.countdown
                    .set(Some(Countdown { remaining: remaining - update.seconds, period }));
            } else {
                let extra_periods = period.map_or(0.0, |period| (overdue / period).floor());
                self.calls_due.set((extra_periods + 1.0).min(MAX_CALLS_PER_FRAME) as u32);
                let next = period.map(|period| period - overdue % period + ROUNDING_TOLERANCE);
                self.countdown.set(next.map(|remaining| Countdown { remaining, period }));
                let weak_self = self.weak_self.clone();
                update
                    .callbacks
                    .push(Box::new(move || while Self::fire_if_due(&weak_self).is_some() {}));
            }
        }
        self.is_on_clock.set(self.next_tick_in().is_some());
        self.is_on_clock.get()
    }

    fn next_tick_in(&self) -> Option<f64> {
        self.countdown
            .get()
            .filter(|_| !self.key.owner.is_paused())
            .map(|countdown| countdown.remaining)
    }

    fn on_clock_disposed(&self) {
        self.countdown.set(None);
    }

    fn is_timer(&self) -> bool {
        true
    }
}
