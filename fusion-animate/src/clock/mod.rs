//! Clocks: the only source of time for motion.

mod elapsed;
mod error;
mod schedule;

use std::rc::Rc;

use fusion_core::{Scope, State, Value, context, on_cleanup};

pub(crate) use self::elapsed::Elapsed;
pub use self::error::{ClockError, Failure};
pub(crate) use self::schedule::{Callback, Driven, Frame, Phase, Schedule, run_all};

/// Time, as a host hands it out. Motion never reads the wall clock.
///
/// As [`State`], a clock is its [`time`](Self::time).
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock(Value<Rc<Schedule>>);

thread_local! {
    static PRESENTATION: Clock = Scope::root().run(Clock::new);
    static SIMULATION: Clock = Scope::root().run(Clock::new);
}

impl Clock {
    /// A clock for a host of your own to advance, owned by the current scope.
    #[track_caller]
    pub fn new() -> Self {
        let made = Self(Value::new(Schedule::new()));
        let schedule = made.0.peek();
        on_cleanup(move || schedule.dispose());
        made
    }

    /// This thread's clock for what is shown. It runs while the simulation is paused.
    pub fn presentation() -> Self {
        PRESENTATION.with(|clock| *clock)
    }

    /// This thread's clock for what is simulated, which can be paused on its own.
    pub fn simulation() -> Self {
        SIMULATION.with(|clock| *clock)
    }

    /// The clock that context provides, or else [`presentation`](Self::presentation).
    pub fn current() -> Self {
        context().unwrap_or_else(Self::presentation)
    }

    /// Moves everything on it by `seconds` times its speed, as one batch.
    ///
    /// # Errors
    /// Nothing changes if `seconds` is negative or not finite, or if the clock is disposed or is
    /// already advancing. [`ClockError::Failed`] comes after all other work has run.
    pub fn advance(self, seconds: f64) -> Result<(), ClockError> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(ClockError::InvalidStep(seconds));
        }
        self.schedule().ok_or(ClockError::Disposed)?.advance(seconds)
    }

    /// The seconds that it has run. While something follows this, the clock asks for frames.
    ///
    /// # Panics
    /// If it was disposed.
    #[track_caller]
    pub fn time(self) -> f64 {
        self.0.peek().time()
    }

    /// Whether nothing on it is under way, and nothing follows its time.
    pub fn is_idle(self) -> bool {
        self.schedule().is_none_or(|schedule| schedule.wait().is_none())
    }

    /// The host's seconds until it needs a frame: zero while anything moves, the rest of the delay
    /// in a delay, and `None` when it is idle, paused or at speed zero.
    pub fn next_frame(self) -> Option<f64> {
        let schedule = self.schedule().filter(|schedule| !schedule.paused.get())?;
        Some(schedule.wait()? / schedule.speed.get()).filter(|seconds| seconds.is_finite())
    }

    /// How many of its seconds pass in one of its host's. It is state.
    ///
    /// # Panics
    /// If it was disposed.
    #[track_caller]
    pub fn speed(self) -> f64 {
        self.settings().speed.get()
    }

    /// Sets its [`speed`](Self::speed).
    ///
    /// # Errors
    /// If `speed` is negative or not finite, or the clock is disposed.
    pub fn set_speed(self, speed: f64) -> Result<(), ClockError> {
        if !(speed.is_finite() && speed >= 0.0) {
            return Err(ClockError::InvalidSpeed(speed));
        }
        let schedule = self.schedule().ok_or(ClockError::Disposed)?;
        if schedule.speed.replace(speed) != speed {
            schedule.settings_changed.notify();
        }
        Ok(())
    }

    /// Whether it is paused. It is state.
    ///
    /// # Panics
    /// If it was disposed.
    #[track_caller]
    pub fn is_paused(self) -> bool {
        self.settings().paused.get()
    }

    /// Makes [`advance`](Self::advance) do nothing until it is resumed.
    pub fn pause(self) {
        self.set_paused(true);
    }

    /// Lets time pass again. Time that it missed is not caught up.
    pub fn resume(self) {
        self.set_paused(false);
    }

    /// Pauses or resumes it.
    pub fn set_paused(self, paused: bool) {
        if let Some(schedule) = self.schedule()
            && schedule.paused.replace(paused) != paused
        {
            schedule.settings_changed.notify();
        }
    }

    /// Whether its scope has been disposed, which stops all that was on it.
    pub fn is_disposed(self) -> bool {
        self.schedule().is_none()
    }

    pub(crate) fn schedule(self) -> Option<Rc<Schedule>> {
        (!self.0.is_disposed()).then(|| self.0.peek()).filter(|schedule| !schedule.is_disposed())
    }

    #[track_caller]
    fn settings(self) -> Rc<Schedule> {
        let schedule = self.0.peek();
        schedule.settings_changed.track();
        schedule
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
    /// All that is under way on it.
    #[doc(hidden)]
    pub fn census(self) -> Vec<crate::census::Mobile> {
        let mut all = Vec::new();
        self.schedule().iter().for_each(|schedule| schedule.enumerate(&mut all));
        all
    }
}
