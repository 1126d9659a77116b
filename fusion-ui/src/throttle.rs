//! An inspector's hold on the app's clocks. It changes none of the app's own settings of them.
#![cfg_attr(not(feature = "inspector"), allow(dead_code))]

use std::cell::Cell;

use fusion_animate::Clock;
use fusion_core::{Value, on_cleanup};

/// How far one step takes the app's clocks, in seconds.
const STEP: f64 = 1.0 / 60.0;

thread_local! {
    static HELD: Cell<Option<Throttle>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub(crate) struct Throttle {
    /// The inspector's clock, which keeps the host's time.
    pub own_clock: Clock,
    pub paused: Value<bool>,
    pub speed: Value<f64>,
    steps: Value<u32>,
}

impl Throttle {
    /// Takes hold, for as long as the current scope lives.
    pub(crate) fn take() -> Self {
        let (paused, speed, steps) = (Value::new(false), Value::new(1.0), Value::new(0));
        let throttle = Self { own_clock: Clock::new(), paused, speed, steps };
        HELD.set(Some(throttle));
        on_cleanup(|| HELD.set(None));
        throttle
    }

    pub(crate) fn current() -> Option<Self> {
        HELD.get()
    }

    pub(crate) fn step(self) {
        self.paused.set(true);
        self.steps.update(|steps| *steps += 1);
    }

    /// The app's share of the host's seconds.
    pub(crate) fn pass(self, seconds: f64) -> f64 {
        let steps = self.steps.peek();
        self.steps.set(0);
        STEP * f64::from(steps) + seconds * self.rate()
    }

    /// The host's seconds until the next frame, given the app's.
    pub(crate) fn next_frame(self, app: Option<f64>) -> Option<f64> {
        let slowed = app.map(|seconds| seconds / self.rate()).filter(|seconds| seconds.is_finite());
        let stepping = (self.steps.peek() > 0).then_some(0.0);
        [slowed, stepping, self.own_clock.next_frame()].into_iter().flatten().reduce(f64::min)
    }

    fn rate(self) -> f64 {
        if self.paused.peek() { 0.0 } else { self.speed.peek() }
    }
}
