//! Frame pacing: when the next frame is due, and how far it advances the clocks.

use std::time::{Duration, Instant};

/// The most time, in seconds, by which a late frame advances the animation clocks beyond the wait
/// that they asked for. So after a stall, animations continue from where they were.
const MAX_LATE_FRAME_SECONDS: f64 = 0.1;

/// The longest time that the event loop sleeps at once, in seconds. A longer one is split into
/// several.
const MAX_WAIT_SECONDS: f64 = 3_600.0;

/// The part of a refresh interval after which the next tick may come. It is a little under the whole,
/// so that vsync sets the rate where it exists.
const EARLIEST_TICK: f64 = 0.9;

/// The part of the clocks' lead or lag that each step of steady motion makes up.
const DRIFT_CORRECTION: f64 = 0.05;

/// Schedules ticks of the app's clocks, at most about once per refresh of the display.
pub(crate) struct FramePacer {
    /// The instant that the clocks have been advanced to.
    last_tick: Instant,
    /// The wait, in seconds, that the animation clocks asked for at the last tick.
    requested_wait: Option<f64>,
    /// The display's refresh interval in seconds, or zero if the host paces its own frames.
    refresh_interval: f64,
    /// Whether something was already in motion before the last tick.
    was_moving: bool,
}

impl FramePacer {
    pub(crate) fn new(now: Instant) -> Self {
        let mut pace = Self::unthrottled(now);
        pace.set_refresh_rate(None);
        pace
    }

    /// Creates a pacer that sets no rate, for a host that paces its own frames.
    pub(crate) fn unthrottled(now: Instant) -> Self {
        Self { last_tick: now, requested_wait: None, refresh_interval: 0.0, was_moving: false }
    }

    pub(crate) fn set_refresh_rate(&mut self, millihertz: Option<u32>) {
        let hertz = millihertz.filter(|&rate| rate > 0).map_or(60.0, |rate| f64::from(rate) / 1e3);
        self.refresh_interval = 1.0 / hertz;
    }

    /// Starts an animation tick, and returns the seconds to advance the clocks by.
    ///
    /// A display shows frames whole refreshes apart, however unevenly the app wakes. So steady motion
    /// advances by whole refreshes, and catches up with the wall clock only slowly.
    pub(crate) fn start_tick(&mut self, now: Instant) -> f64 {
        let elapsed = now.duration_since(self.last_tick).as_secs_f64();
        let longest = self.requested_wait.unwrap_or(0.0) + MAX_LATE_FRAME_SECONDS;
        let refreshes = (elapsed / self.refresh_interval).round();
        let is_moving = self.requested_wait == Some(0.0);
        let is_steady =
            std::mem::replace(&mut self.was_moving, is_moving) && is_moving && elapsed < longest;
        if !(is_steady && refreshes.is_normal()) {
            return self.take_elapsed_time(now).min(longest);
        }
        let whole = refreshes * self.refresh_interval;
        let step = whole + DRIFT_CORRECTION * (elapsed - whole);
        self.last_tick += Duration::from_secs_f64(step);
        step
    }

    /// Returns the seconds since the last tick, which no later tick is then given.
    pub(crate) fn take_elapsed_time(&mut self, now: Instant) -> f64 {
        let elapsed = now.duration_since(self.last_tick);
        self.last_tick += elapsed;
        elapsed.as_secs_f64()
    }

    /// Returns the time of the next tick, or `None` if the app is idle. `clocks` is the number of
    /// seconds after the last tick at which the clocks need a frame.
    pub(crate) fn next_tick(&mut self, clocks: Option<f64>, has_work: bool) -> Option<Instant> {
        self.requested_wait = clocks;
        // Motion's second frame waits only for the display, which puts the rest in step with it.
        if clocks == Some(0.0) && !self.was_moving {
            return Some(self.last_tick);
        }
        let wait = if has_work { 0.0 } else { clocks?.min(MAX_WAIT_SECONDS) };
        Some(
            self.last_tick
                + Duration::from_secs_f64(wait.max(EARLIEST_TICK * self.refresh_interval)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_stall_is_not_caught_up_but_a_delay_that_was_asked_for_is() {
        let start = Instant::now();
        let mut pace = FramePacer::new(start);

        pace.next_tick(Some(0.0), false);
        assert_eq!(pace.start_tick(start + 5 * SECOND), 0.1);
        assert_eq!(pace.next_tick(Some(2.0), false), Some(start + 7 * SECOND));
        assert_eq!(pace.start_tick(start + 7 * SECOND), 2.0);
    }

    #[test]
    fn hidden_time_is_not_given_even_to_a_delay() {
        let start = Instant::now();
        let mut pace = FramePacer::new(start);

        pace.next_tick(Some(9.0), false);
        pace.take_elapsed_time(start + 8 * SECOND);

        assert_eq!(pace.start_tick(start + 8 * SECOND), 0.0);
    }

    #[test]
    fn at_rest_no_tick_is_due() {
        assert_eq!(FramePacer::new(Instant::now()).next_tick(None, false), None);
    }
}
