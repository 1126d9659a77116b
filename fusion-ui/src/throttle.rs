//! Lets the inspector pause, slow and step the app's clocks, without changing their own settings.
#![cfg_attr(not(feature = "inspector"), allow(dead_code))]

use std::cell::Cell;

use fusion_animate::Clock;
use fusion_core::{Value, on_cleanup};

/// The seconds by which the inspector's step button advances the app's paused clocks.
const SINGLE_STEP_SECONDS: f64 = 1.0 / 60.0;

thread_local! {
    static ACTIVE: Cell<Option<TimeControls>> = const { Cell::new(None) };
}

/// The inspector's controls for pausing, slowing and stepping the app's time.
#[derive(Clone, Copy)]
pub(crate) struct TimeControls {
    /// The inspector's own clock, which runs in real time even while the app's time is paused or
    /// slowed.
    pub own_clock: Clock,
    pub paused: Value<bool>,
    pub speed: Value<f64>,
    /// The number of single steps of the app's paused time that were requested since the last
    /// frame.
    steps: Value<u32>,
}

impl TimeControls {
    /// Creates the inspector's time controls for this thread, which apply for as long as the
    /// current scope lives.
    pub(crate) fn install_for_thread() -> Self {
        let paused = Value::new(false);
        let speed = Value::new(1.0);
        let steps = Value::new(0);
        let throttle = Self { own_clock: Clock::new(), paused, speed, steps };
        ACTIVE.set(Some(throttle));
        on_cleanup(|| ACTIVE.set(None));
        throttle
    }

    pub(crate) fn for_current_thread() -> Option<Self> {
        ACTIVE.get()
    }

    /// Pauses the app's animation time, and requests that it advance by a single step.
    pub(crate) fn request_single_step(self) {
        self.paused.set(true);
        self.steps.update(|steps| *steps += 1);
    }

    /// Converts real elapsed seconds to the app's paused or slowed time, and uses up the requested
    /// single steps.
    pub(crate) fn scale_elapsed_time(self, seconds: f64) -> f64 {
        let steps = self.steps.peek();
        self.steps.set(0);
        SINGLE_STEP_SECONDS * f64::from(steps) + seconds * self.time_scale()
    }

    /// Converts the wait for the next frame from the app's paused or slowed time to real seconds.
    pub(crate) fn scale_frame_delay(self, app: Option<f64>) -> Option<f64> {
        let slowed =
            app.map(|seconds| seconds / self.time_scale()).filter(|seconds| seconds.is_finite());
        let stepping = (self.steps.peek() > 0).then_some(0.0);
        [slowed, stepping, self.own_clock.next_frame()].into_iter().flatten().reduce(f64::min)
    }

    pub(crate) fn time_scale(self) -> f64 {
        if self.paused.peek() { 0.0 } else { self.speed.peek() }
    }
}
