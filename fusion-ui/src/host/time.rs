//! The clocks that a host advances.

use std::cell::Cell;
use std::time::{Duration, Instant};

use fusion_animate::{Clock, ClockError};

use crate::throttle::TimeControls;

thread_local! {
    /// How long the latest advance of the animation clocks took, measured only while an inspector
    /// is open.
    pub(super) static ADVANCE_TIME: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Advances the simulation clock and then the presentation clock, once for all windows.
///
/// # Errors
/// As [`Clock::advance`]. The second clock advances even if the first fails.
pub fn advance_clocks(seconds: f64) -> Result<(), ClockError> {
    let _span = tracing::debug_span!("clocks").entered();
    let advance =
        |seconds| Clock::simulation().advance(seconds).and(Clock::presentation().advance(seconds));
    let Some(throttle) = TimeControls::for_current_thread() else { return advance(seconds) };
    throttle.own_clock.advance(seconds)?;
    let start = Instant::now();
    let outcome = advance(throttle.scale_elapsed_time(seconds));
    ADVANCE_TIME.set(start.elapsed());
    outcome
}

/// Returns the seconds until an animation or a timer needs another frame.
pub fn next_clock_frame() -> Option<f64> {
    let clocks = [Clock::simulation(), Clock::presentation()];
    let app = clocks.into_iter().filter_map(Clock::next_frame).reduce(f64::min);
    TimeControls::for_current_thread().map_or(app, |throttle| throttle.scale_frame_delay(app))
}

/// Advances the timers of the presentation clock alone, for time in which no window showed.
///
/// # Errors
/// As [`Clock::advance`].
pub fn advance_timers(seconds: f64) -> Result<(), ClockError> {
    Clock::presentation().advance_timers(seconds * time_scale())
}

/// Returns the seconds until [`advance_timers`] fires a timer.
pub fn next_timer() -> Option<f64> {
    Some(Clock::presentation().next_timer()? / time_scale()).filter(|seconds| seconds.is_finite())
}

/// Returns the rate at which an open inspector lets the app's time pass, or else 1.
fn time_scale() -> f64 {
    TimeControls::for_current_thread().map_or(1.0, TimeControls::time_scale)
}
