//! The clocks that a host advances.

use fusion_animate::{Clock, ClockError};

/// Advances the simulation clock and then the presentation clock, once for all windows.
///
/// # Errors
/// As [`Clock::advance`]. The second clock advances even if the first fails.
pub fn advance_clocks(seconds: f64) -> Result<(), ClockError> {
    let _span = tracing::debug_span!("clocks").entered();
    let simulated = Clock::simulation().advance(seconds);
    simulated.and(Clock::presentation().advance(seconds))
}

/// The seconds until either clock needs a frame.
pub fn next_clock_frame() -> Option<f64> {
    [Clock::simulation(), Clock::presentation()]
        .into_iter()
        .filter_map(Clock::next_frame)
        .reduce(f64::min)
}
