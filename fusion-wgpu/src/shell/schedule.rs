//! Decides when the app's next frame runs, and how far it advances the clocks.
//!
//! A frame waits for the display first, then reads the input and the time, and then draws. Were it
//! to wait after reading them, they would be stale by every frame in the swapchain's queue.

use std::mem::{replace, take};
use std::time::Instant;

use super::redraw::Readiness;
use crate::pace::FramePacer;
use crate::window_system::WindowSystem;

/// What the app and its windows want of the event loop.
pub(super) struct Demand {
    pub windows: Vec<Readiness>,
    /// Whether input or a sent write is waiting.
    pub has_events: bool,
    /// Whether a window that shows needs a frame, apart from the clocks.
    pub has_work: bool,
    pub next_blink: Option<Instant>,
    /// The seconds after the last tick at which motion or a timer needs a frame.
    pub next_clock_frame: Option<f64>,
    /// The same for the timers alone.
    pub next_timer: Option<f64>,
}

/// What the event loop must do now.
#[derive(PartialEq, Debug)]
pub(super) enum Step {
    /// Acquire a texture for each window that needs one, and then collect the input that came meanwhile.
    AcquireTextures,
    /// Run a frame.
    Tick {
        /// The seconds by which all motion and all timers advance.
        seconds: f64,
        /// The seconds in which no window showed, by which only the timers advance.
        hidden_seconds: f64,
    },
}

pub(super) struct FrameScheduler {
    system: WindowSystem,
    pub pace: FramePacer,
    /// Whether every window was hidden when the scheduler was last asked.
    was_hidden: bool,
    hidden_seconds: f64,
}

impl FrameScheduler {
    pub(super) fn new(system: WindowSystem, now: Instant) -> Self {
        Self { system, pace: FramePacer::new(now), was_hidden: false, hidden_seconds: 0.0 }
    }

    /// Returns the step that is due, if one is.
    pub(super) fn due_step(&mut self, now: Instant, demand: &Demand) -> Option<Step> {
        self.next_tick(now, demand).filter(|&due| due <= now)?;
        if demand.windows.contains(&Readiness::NeedsTexture) {
            return Some(Step::AcquireTextures);
        }
        if self.was_hidden {
            self.hidden_seconds += self.pace.take_elapsed_time(now);
        }
        let seconds = if self.was_hidden { 0.0 } else { self.pace.start_tick(now) };
        Some(Step::Tick { seconds, hidden_seconds: take(&mut self.hidden_seconds) })
    }

    /// Returns when the event loop must next wake, for a step or to check a waiting window again.
    pub(super) fn wake_time(&mut self, now: Instant, demand: &Demand) -> Option<Instant> {
        let checks = demand.windows.iter().filter_map(|&window| match window {
            Readiness::Busy(until) => Some(until),
            Readiness::Hidden(retry) => retry,
            Readiness::NeedsTexture | Readiness::Ready => None,
        });
        checks.chain(self.next_tick(now, demand)).min()
    }

    fn next_tick(&mut self, now: Instant, demand: &Demand) -> Option<Instant> {
        let count = |is_so: fn(&&Readiness) -> bool| demand.windows.iter().filter(is_so).count();
        let busy = count(|window| matches!(window, Readiness::Busy(_)));
        let showing = count(|window| !matches!(window, Readiness::Hidden(_)));
        if replace(&mut self.was_hidden, showing == 0) && showing > 0 {
            self.hidden_seconds += self.pace.take_elapsed_time(now);
        }
        let has_events = demand.has_events || self.hidden_seconds > 0.0;
        if showing == 0 {
            return self.pace.next_tick(demand.next_timer, has_events);
        }
        // Windows paints one window a turn, and may pick the same one each time.
        if busy == showing || (busy > 0 && self.system == WindowSystem::Windows) {
            return None;
        }
        let tick = self.pace.next_tick(demand.next_clock_frame, has_events || demand.has_work);
        tick.into_iter().chain(demand.next_blink).min()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// An app with motion under way, and a timer that is due in a minute.
    fn demand(windows: &[Readiness]) -> Demand {
        Demand {
            windows: windows.into(),
            has_events: false,
            has_work: false,
            next_blink: None,
            next_clock_frame: Some(0.0),
            next_timer: Some(60.0),
        }
    }

    #[test]
    fn a_hidden_app_wakes_for_its_timers_alone_and_gives_them_all_the_time_that_passed() {
        let start = Instant::now();
        let mut scheduler = FrameScheduler::new(WindowSystem::MacOs, start);
        let hidden = demand(&[Readiness::Hidden(None)]);

        assert_eq!(scheduler.wake_time(start, &hidden), Some(start + 60 * SECOND));
        let late = scheduler.due_step(start + 70 * SECOND, &hidden);
        assert_eq!(late, Some(Step::Tick { seconds: 0.0, hidden_seconds: 70.0 }));
    }

    #[test]
    fn when_a_window_shows_again_the_timers_get_the_hidden_time_and_motion_does_not() {
        let start = Instant::now();
        let mut scheduler = FrameScheduler::new(WindowSystem::Wayland, start);
        scheduler.wake_time(start, &demand(&[Readiness::Hidden(None)]));
        let shown = demand(&[Readiness::Ready]);

        let due = scheduler.wake_time(start + 9 * SECOND, &shown).unwrap();
        let Some(Step::Tick { seconds, hidden_seconds }) = scheduler.due_step(due, &shown) else {
            panic!()
        };

        assert_eq!(hidden_seconds, 9.0);
        assert!(seconds < 0.02, "{seconds}");
    }

    #[test]
    fn a_window_that_is_busy_holds_the_others_up_only_on_windows() {
        let start = Instant::now();
        let both = demand(&[Readiness::Busy(start + 2 * SECOND), Readiness::Ready]);
        for (system, ticks) in [(WindowSystem::Windows, false), (WindowSystem::X11, true)] {
            let step = FrameScheduler::new(system, start).due_step(start + SECOND, &both);
            assert_eq!(step.is_some(), ticks, "{system:?}");
        }
    }
}
