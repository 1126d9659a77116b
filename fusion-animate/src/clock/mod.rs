//! Clocks: the only source of time for motion.

mod elapsed;
mod error;
mod scheduler;

use std::rc::Rc;

use fusion_core::{Scope, State, Value, context, on_cleanup};

pub(crate) use self::elapsed::ElapsedTime;
pub use self::error::{ClockError, Failure};
pub(crate) use self::scheduler::{
    ClockUpdate, DeferredCallback, ObserverPhase, Scheduler, Ticker, run_callbacks,
};

/// A source of time for animations and timers, which a host such as a window or a test advances.
/// Animations never read the wall clock. A new clock is running, at time 0 and speed 1.
///
/// Reading a clock as [`State`] gives its [`time`](Self::time).
///
/// ```
/// # use fusion_animate::{Animator, Clock, Mover};
/// let clock = Clock::new();
/// let x = fusion_core::provide(clock, || Animator::new(0.0, Mover::default()));
///
/// x.move_to(10.0, Mover::linear(1.0));
/// clock.advance(0.5)?;
/// assert_eq!(x.get(), 5.0);
/// # Ok::<(), fusion_animate::ClockError>(())
/// ```
#[doc(alias("ticker", "scheduler", "frame clock"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock(Value<Rc<Scheduler>>);

thread_local! {
    static PRESENTATION: Clock = Scope::root().run(Clock::new);
    static SIMULATION: Clock = Scope::root().run(Clock::new);
}

impl Clock {
    /// Makes a clock that you advance yourself. The current scope owns the clock.
    #[track_caller]
    pub fn new() -> Self {
        let clock = Self(Value::new(Scheduler::new()));
        let scheduler = clock.0.peek();
        on_cleanup(move || scheduler.dispose());
        clock
    }

    /// This thread's clock for UI animation, which keeps running while the simulation clock is
    /// paused.
    pub fn presentation() -> Self {
        PRESENTATION.with(|clock| *clock)
    }

    /// This thread's clock for simulations, which can be paused without pausing the UI.
    pub fn simulation() -> Self {
        SIMULATION.with(|clock| *clock)
    }

    /// Returns the clock that the current scope's context provides, or else the
    /// [`presentation`](Self::presentation) clock.
    pub fn current() -> Self {
        context().unwrap_or_else(Self::presentation)
    }

    /// Advances every animation and timer on this clock by `seconds` times the clock's speed, in
    /// one batch.
    ///
    /// # Errors
    /// Nothing changes if `seconds` is negative or not finite, or if the clock is disposed or is
    /// already advancing. [`ClockError::Failed`] comes after all other work has run.
    #[doc(alias("tick", "step"))]
    pub fn advance(self, seconds: f64) -> Result<(), ClockError> {
        self.scheduler_for_step(seconds)?.advance(seconds)
    }

    /// Advances the clock's timers alone, as a host does while nothing shows. Motion and the clock's
    /// [`time`](Self::time) stay where they are.
    ///
    /// # Errors
    /// As [`advance`](Self::advance).
    #[doc(hidden)]
    pub fn advance_timers(self, seconds: f64) -> Result<(), ClockError> {
        self.scheduler_for_step(seconds)?.advance_timers(seconds)
    }

    fn scheduler_for_step(self, seconds: f64) -> Result<Rc<Scheduler>, ClockError> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(ClockError::InvalidStep(seconds));
        }
        self.scheduler().ok_or(ClockError::Disposed)
    }

    /// The clock's elapsed time in seconds. Reading this subscribes the caller, and the clock
    /// requests frames while its time has a subscriber.
    ///
    /// # Panics
    /// If the clock was disposed.
    #[track_caller]
    pub fn time(self) -> f64 {
        self.0.peek().elapsed_time()
    }

    /// Whether the clock has no running animation or timer, and no subscriber to its time.
    pub fn is_idle(self) -> bool {
        self.scheduler().is_none_or(|scheduler| scheduler.next_tick_in().is_none())
    }

    /// Returns the real seconds until the clock needs a frame: zero while anything moves, the
    /// remaining time during a delay, and `None` when the clock is idle, paused or at speed zero.
    pub fn next_frame(self) -> Option<f64> {
        self.real_seconds_until(Scheduler::next_tick_in)
    }

    /// Like [`next_frame`](Self::next_frame), for the clock's timers alone.
    #[doc(hidden)]
    pub fn next_timer(self) -> Option<f64> {
        self.real_seconds_until(Scheduler::next_timer_in)
    }

    fn real_seconds_until(self, event: fn(&Scheduler) -> Option<f64>) -> Option<f64> {
        let scheduler = self.scheduler().filter(|scheduler| !scheduler.paused.get())?;
        Some(event(&scheduler)? / scheduler.speed.get()).filter(|seconds| seconds.is_finite())
    }

    /// The number of clock seconds that pass in one second of the host's time. Reading this
    /// subscribes the caller.
    ///
    /// # Panics
    /// If the clock was disposed.
    #[doc(alias("time_scale", "playbackRate"))]
    #[track_caller]
    pub fn speed(self) -> f64 {
        self.subscribe_to_settings().speed.get()
    }

    /// Sets the clock's [`speed`](Self::speed).
    ///
    /// # Errors
    /// If `speed` is negative or not finite, or the clock is disposed.
    pub fn set_speed(self, speed: f64) -> Result<(), ClockError> {
        if !(speed.is_finite() && speed >= 0.0) {
            return Err(ClockError::InvalidSpeed(speed));
        }
        let scheduler = self.scheduler().ok_or(ClockError::Disposed)?;
        if scheduler.speed.replace(speed) != speed {
            scheduler.settings_changed.notify();
        }
        Ok(())
    }

    /// Whether the clock is paused. Reading this subscribes the caller.
    ///
    /// # Panics
    /// If the clock was disposed.
    #[track_caller]
    pub fn is_paused(self) -> bool {
        self.subscribe_to_settings().paused.get()
    }

    /// Makes [`advance`](Self::advance) do nothing until the clock is resumed.
    pub fn pause(self) {
        self.set_paused(true);
    }

    /// Resumes a paused clock. The time that passed during the pause is skipped.
    pub fn resume(self) {
        self.set_paused(false);
    }

    /// Pauses or resumes the clock.
    pub fn set_paused(self, paused: bool) {
        if let Some(scheduler) = self.scheduler()
            && scheduler.paused.replace(paused) != paused
        {
            scheduler.settings_changed.notify();
        }
    }

    /// Whether the clock's scope has been disposed, which stops every animation and timer on the
    /// clock.
    pub fn is_disposed(self) -> bool {
        self.scheduler().is_none()
    }

    pub(crate) fn scheduler(self) -> Option<Rc<Scheduler>> {
        (!self.0.is_disposed()).then(|| self.0.peek()).filter(|scheduler| !scheduler.is_disposed())
    }

    #[track_caller]
    fn subscribe_to_settings(self) -> Rc<Scheduler> {
        let scheduler = self.0.peek();
        scheduler.settings_changed.track();
        scheduler
    }
}

impl Default for Clock {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

impl State for Clock {
    type Output = f64;

    fn with<R>(&self, f: impl FnOnce(&f64) -> R) -> R {
        f(&self.time())
    }
}

#[cfg(feature = "inspector")]
impl Clock {
    /// Lists the animations that are running on this clock.
    #[doc(hidden)]
    pub fn animations(self) -> Vec<crate::introspection::AnimationHandle> {
        let mut handles = Vec::new();
        if let Some(scheduler) = self.scheduler() {
            scheduler.collect_animations(&mut handles);
        }
        handles
    }
}
