//! Waiting, on the clocks that everything moves by.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::panic::Location;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use fusion_core::{Report, ReportKind, Scope, Value, on_pause, report};

use crate::clock::{Clock, Driven, Frame};

/// Steps that add up to a wait may fall short of it by rounding.
const SLACK: f64 = 1e-9;

/// The most times that a timer rings in one frame. Further periods are skipped.
const MAX_RINGS: f64 = 1_000.0;

/// Calls back when its time is up on the current [`Clock`], which needs no frame meanwhile.
///
/// It is a `Copy` handle. The current scope owns it, and it waits while that is paused. Its
/// callback runs untracked, in that scope. [`timeout`] and [`interval`] make one that is running.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Timer(Value<Rc<Alarm>>);

#[derive(Clone, Copy)]
struct Setting {
    left: f64,
    period: Option<f64>,
}

struct Alarm {
    this: Weak<Self>,
    clock: Clock,
    scope: Scope,
    ring: RefCell<Box<dyn FnMut()>>,
    setting: Cell<Option<Setting>>,
    /// Rings that are due in this frame. A new setting takes them back.
    due: Cell<u32>,
    is_on_clock: Cell<bool>,
}

/// Calls `ring` once, after `seconds`.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let is_late = Value::new(false);
/// timeout(3.0, move || is_late.set(true));
/// Clock::presentation().advance(3.0).unwrap();
/// assert!(is_late.get());
/// ```
#[track_caller]
pub fn timeout(seconds: f64, ring: impl FnOnce() + 'static) -> Timer {
    let mut ring = Some(ring);
    let timer = Timer::new(move || ring.take().into_iter().for_each(|ring| ring()));
    timer.start(seconds);
    timer
}

/// Calls `ring` every `seconds`, with no drift.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let seconds = Value::new(0);
/// interval(1.0, move || seconds.update(|seconds| *seconds += 1));
/// Clock::presentation().advance(3.5).unwrap();
/// assert_eq!(seconds.get(), 3);
/// ```
#[track_caller]
pub fn interval(seconds: f64, ring: impl FnMut() + 'static) -> Timer {
    let timer = Timer::new(ring);
    timer.start_every(seconds);
    timer
}

/// Waits for `seconds` of the current clock, in a future that was given to
/// [`spawn`](fusion_core::spawn). A time that is negative or not finite is reported, and is no wait.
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
#[track_caller]
pub fn sleep(seconds: f64) -> impl Future<Output = ()> {
    struct Disposing(Scope);
    impl Drop for Disposing {
        fn drop(&mut self) {
            self.0.dispose();
        }
    }
    let is_valid = is_wait(seconds, 0.0);
    async move {
        let (scope, waiting) = (Disposing(Scope::new()), Rc::new(Cell::new(None::<Waker>)));
        let timer = scope.0.run(|| {
            let waiting = waiting.clone();
            timeout(if is_valid { seconds } else { 0.0 }, move || {
                waiting.take().into_iter().for_each(Waker::wake)
            })
        });
        poll_fn(|context| {
            waiting.set(Some(context.waker().clone()));
            if timer.is_running() { Poll::Pending } else { Poll::Ready(()) }
        })
        .await;
    }
}

#[track_caller]
fn is_wait(seconds: f64, least: f64) -> bool {
    let is_valid = seconds.is_finite() && seconds >= least;
    if !is_valid {
        let message = format!("this wait must be finite and at least {least} s, not {seconds}");
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
    }
    is_valid
}

impl Timer {
    /// A timer that has not been started.
    #[track_caller]
    pub fn new(ring: impl FnMut() + 'static) -> Self {
        let timer = Self(Value::new(Rc::new_cyclic(|this| Alarm {
            this: this.clone(),
            clock: Clock::current(),
            scope: Scope::current(),
            ring: RefCell::new(Box::new(ring)),
            setting: Cell::new(None),
            due: Cell::new(0),
            is_on_clock: Cell::new(false),
        })));
        on_pause(move |_| timer.alarm().iter().for_each(|alarm| alarm.join_clock()));
        timer
    }

    /// Has it ring once, `seconds` from now, and not as it was told before. A time that is
    /// negative or not finite is reported, and changes nothing.
    #[track_caller]
    pub fn start(self, seconds: f64) {
        if is_wait(seconds, 0.0) {
            self.set(Some(Setting { left: seconds, period: None }));
        }
    }

    /// Like [`start`](Self::start), again and again. A period is at least a millisecond. It rings
    /// for each one that a frame covers, up to a thousand.
    #[track_caller]
    pub fn start_every(self, seconds: f64) {
        if is_wait(seconds, 1e-3) {
            self.set(Some(Setting { left: seconds, period: Some(seconds) }));
        }
    }

    /// Keeps it from ringing until it is started again.
    pub fn stop(self) {
        self.set(None);
    }

    fn is_running(self) -> bool {
        self.alarm().is_some_and(|alarm| alarm.setting.get().is_some())
    }

    fn set(self, setting: Option<Setting>) {
        if let Some(alarm) = self.alarm() {
            alarm.setting.set(setting);
            alarm.due.set(0);
            alarm.join_clock();
        }
    }

    fn alarm(self) -> Option<Rc<Alarm>> {
        (!self.0.is_disposed()).then(|| self.0.peek())
    }
}

impl Alarm {
    fn join_clock(&self) {
        if let (Some(_), Some(schedule)) = (self.wait(), self.clock.schedule())
            && !self.is_on_clock.replace(true)
        {
            schedule.animators.add(self.this.clone());
        }
    }

    fn ring_if_due(this: &Weak<Self>) -> Option<()> {
        let alarm = this.upgrade().filter(|alarm| !alarm.scope.is_disposed())?;
        alarm.due.set(alarm.due.get().checked_sub(1)?);
        alarm.scope.run(|| (alarm.ring.borrow_mut())());
        Some(())
    }
}

impl Driven for Alarm {
    fn tick(&self, frame: &mut Frame) -> bool {
        if let (Some(_), Some(Setting { left, period })) = (self.wait(), self.setting.get()) {
            let late = frame.seconds - left + SLACK;
            if late < 0.0 {
                self.setting.set(Some(Setting { left: left - frame.seconds, period }));
            } else {
                let more = period.map_or(0.0, |period| (late / period).floor());
                self.due.set((more + 1.0).min(MAX_RINGS) as u32);
                let next = period.map(|period| period - late % period + SLACK);
                self.setting.set(next.map(|left| Setting { left, period }));
                let this = self.this.clone();
                frame.callbacks.push(Box::new(move || while Self::ring_if_due(&this).is_some() {}));
            }
        }
        self.is_on_clock.set(self.wait().is_some());
        self.is_on_clock.get()
    }

    fn wait(&self) -> Option<f64> {
        self.setting.get().filter(|_| !self.scope.is_paused()).map(|setting| setting.left)
    }

    fn clock_disposed(&self) {
        self.setting.set(None);
    }
}
