//! When the next frame is due, and how much time it is given.

use std::time::{Duration, Instant};

/// How much later than asked a frame may come and still be given its time, in seconds. After a
/// stall, motion goes on from where it was.
const MAX_LATENESS: f64 = 0.1;

/// A longer wait is cut into several.
const MAX_WAIT: f64 = 3_600.0;

pub(super) struct Pace {
    last_tick: Instant,
    /// The wait that the clocks asked for at the last tick, in seconds.
    asked: Option<f64>,
    /// The least time between two ticks.
    interval: Duration,
}

impl Pace {
    pub(super) fn new(now: Instant) -> Self {
        let mut pace = Self { last_tick: now, asked: None, interval: Duration::ZERO };
        pace.set_refresh_rate(None);
        pace
    }

    /// Stays a little ahead of the display, so that its own sync sets the beat where it has one.
    pub(super) fn set_refresh_rate(&mut self, millihertz: Option<u32>) {
        let hertz = millihertz.filter(|&rate| rate > 0).map_or(60.0, |rate| f64::from(rate) / 1e3);
        self.interval = Duration::from_secs_f64(0.9 / hertz);
    }

    /// The seconds to advance the clocks by.
    pub(super) fn tick(&mut self, now: Instant) -> f64 {
        let elapsed = now.duration_since(std::mem::replace(&mut self.last_tick, now)).as_secs_f64();
        elapsed.min(self.asked.unwrap_or(0.0) + MAX_LATENESS)
    }

    /// Forgets the time since the last tick, which passed while the window was hidden.
    pub(super) fn skip(&mut self, now: Instant) {
        self.last_tick = now;
    }

    /// When to tick next, given the seconds after the last tick at which the clocks want a frame.
    pub(super) fn next_tick(&mut self, clocks: Option<f64>, has_work: bool) -> Option<Instant> {
        self.asked = clocks;
        let wait = if has_work { 0.0 } else { clocks?.min(MAX_WAIT) };
        Some(self.last_tick + Duration::from_secs_f64(wait).max(self.interval))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_stall_is_not_caught_up_but_a_delay_that_was_asked_for_is() {
        let start = Instant::now();
        let mut pace = Pace::new(start);

        pace.next_tick(Some(0.0), false);
        assert_eq!(pace.tick(start + 5 * SECOND), 0.1);
        assert_eq!(pace.next_tick(Some(2.0), false), Some(start + 7 * SECOND));
        assert_eq!(pace.tick(start + 7 * SECOND), 2.0);
    }

    #[test]
    fn hidden_time_is_not_given_even_to_a_delay() {
        let start = Instant::now();
        let mut pace = Pace::new(start);

        pace.next_tick(Some(9.0), false);
        pace.skip(start + 8 * SECOND);

        assert_eq!(pace.tick(start + 8 * SECOND), 0.0);
    }

    #[test]
    fn at_rest_no_tick_is_due() {
        assert_eq!(Pace::new(Instant::now()).next_tick(None, false), None);
    }
}
