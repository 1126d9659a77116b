//! Tests the frame schedule against a model of a display, in simulated time.
//!
//! The display shows one queued frame at each refresh. Its swapchain has one texture more than the
//! frame latency, and acquiring one blocks until the display lets one go. The pointer is dragged
//! throughout, and its first move starts a motion that never ends.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::redraw::RedrawCycle;
use super::schedule::{Demand, FrameScheduler, Step};
use super::swapchain::FRAME_LATENCY;
use crate::window_system::WindowSystem;

#[derive(Clone, Copy)]
struct Frame {
    /// When the input in the frame was collected from the system.
    input_time: Instant,
    /// How far the clocks had advanced, in seconds.
    clock: f64,
}

struct Simulation {
    system: WindowSystem,
    refresh: Duration,
    latency: usize,
    now: Instant,
    next_refresh: Instant,
    queue: VecDeque<Frame>,
    holds_texture: bool,
    /// Each frame that the display has shown, with the time at which it first did.
    shown: Vec<(Instant, Frame)>,
    random: fastrand::Rng,
}

impl Simulation {
    /// `phase` is the part of a refresh that passes before the first one.
    fn new(system: WindowSystem, hertz: f64, phase: f64) -> Self {
        let refresh = Duration::from_secs_f64(1.0 / hertz);
        let now = Instant::now();
        Self {
            system,
            refresh,
            latency: FRAME_LATENCY as usize,
            now,
            next_refresh: now + refresh.mul_f64(phase),
            queue: VecDeque::new(),
            holds_texture: false,
            shown: Vec::new(),
            random: fastrand::Rng::with_seed(phase.to_bits()),
        }
    }

    /// Sleeps until a time, and wakes up to a millisecond late.
    fn sleep_until(&mut self, time: Instant) {
        self.now = self.now.max(time) + Duration::from_micros(self.random.u64(..1_000));
        while self.next_refresh <= self.now {
            self.shown.extend(self.queue.pop_front().map(|frame| (self.next_refresh, frame)));
            self.next_refresh += self.refresh;
        }
    }

    fn acquire(&mut self) {
        // Wayland's swapchains have textures to spare, and its frame callbacks do the waiting.
        let blocks = self.system != WindowSystem::Wayland;
        while blocks && !self.holds_texture && self.queue.len() >= self.latency {
            self.sleep_until(self.next_refresh);
        }
        self.holds_texture = true;
    }

    /// Runs winit's loop: collect input, deliver a redraw that is due, take a turn, and sleep.
    fn run(mut self, nominal_hertz: u32) -> Vec<(Instant, Frame)> {
        let mut scheduler = FrameScheduler::new(self.system, self.now);
        scheduler.pace.set_refresh_rate(Some(1_000 * nominal_hertz));
        let mut cycle = RedrawCycle::new(self.system);
        let mut frame = Frame { input_time: self.now, clock: 0.0 };
        let mut is_redraw_requested = false;
        let mut is_moving = false;
        while self.shown.len() < 2_000 {
            let input_time = self.now;
            let is_held_back = self.system == WindowSystem::Wayland && !self.queue.is_empty();
            if !is_held_back && std::mem::take(&mut is_redraw_requested) && cycle.take_redraw() {
                self.acquire();
                self.sleep_until(self.now + Duration::from_millis(2));
                self.queue.push_back(frame);
                self.holds_texture = false;
                is_redraw_requested = cycle.presented(self.now);
            }
            match scheduler.due_step(self.now, &demand(&mut cycle, self.now, is_moving)) {
                Some(Step::AcquireTextures) => {
                    self.acquire();
                    cycle.texture_acquired();
                }
                Some(Step::Tick { seconds, .. }) => {
                    frame = Frame { input_time, clock: frame.clock + seconds };
                    cycle.draw_requested(self.now);
                    is_redraw_requested = true;
                    is_moving = true;
                }
                None => {}
            }
            let wake =
                scheduler.wake_time(self.now, &demand(&mut cycle, self.now, is_moving)).unwrap();
            if self.system == WindowSystem::Wayland && !self.queue.is_empty() {
                self.sleep_until(wake.min(self.next_refresh));
            } else if !is_redraw_requested && wake > self.now {
                self.sleep_until(wake);
            }
        }
        self.shown
    }
}

fn demand(cycle: &mut RedrawCycle, now: Instant, is_moving: bool) -> Demand {
    Demand {
        windows: vec![cycle.readiness(now, false)],
        has_events: true,
        has_work: false,
        next_blink: None,
        next_clock_frame: is_moving.then_some(0.0),
        next_timer: None,
    }
}

/// The frames in which the schedule finds the display's phase.
const SETTLING_FRAMES: usize = 3;

/// Calls `check` with the refresh interval in seconds, the shown frames and a name for each case.
/// Some of the displays are slightly slower or faster than they claim.
fn for_every_display(check: impl Fn(f64, &[(Instant, Frame)], String)) {
    use WindowSystem::*;
    for system in [X11, Wayland, Windows, MacOs] {
        for (nominal, hertz) in [(60, 60.0), (60, 59.94), (60, 60.05), (120, 120.0), (120, 119.88)]
        {
            for phase in (1..=10).map(|tenths| f64::from(tenths) / 10.0) {
                let shown = Simulation::new(system, hertz, phase).run(nominal);
                let case = format!("{system:?} at {hertz} Hz, phase {phase}");
                check(
                    Duration::from_secs_f64(1.0 / hertz).as_secs_f64(),
                    &shown[SETTLING_FRAMES..],
                    case,
                );
            }
        }
    }
}

fn oldest_input(shown: &[(Instant, Frame)]) -> f64 {
    shown.iter().map(|(time, frame)| (*time - frame.input_time).as_secs_f64()).fold(0.0, f64::max)
}

#[test]
fn input_is_at_most_one_refresh_old_when_it_is_shown() {
    for_every_display(|refresh, shown, case| {
        let age = oldest_input(shown) / refresh;
        assert!(age <= 1.0, "{age} refreshes on {case}");
    });
}

#[test]
fn every_refresh_shows_a_new_frame() {
    for_every_display(|refresh, shown, case| {
        let gaps = shown.windows(2).map(|pair| (pair[1].0 - pair[0].0).as_secs_f64());
        let missed = gaps.filter(|&gap| gap > 1.5 * refresh).count();
        assert_eq!(missed, 0, "{case}");
    });
}

#[test]
fn time_steps_are_within_three_percent_of_the_time_between_frames() {
    for_every_display(|refresh, shown, case| {
        for pair in shown.windows(2) {
            let step = pair[1].1.clock - pair[0].1.clock;
            let gap = (pair[1].0 - pair[0].0).as_secs_f64();
            assert!((step - gap).abs() < 0.03 * refresh, "{step} s for {gap} s on {case}");
        }
    });
}

#[test]
fn the_model_shows_the_lag_of_a_longer_queue() {
    let simulation = Simulation { latency: 2, ..Simulation::new(WindowSystem::X11, 60.0, 0.5) };
    assert!(oldest_input(&simulation.run(60)) > 1.5 / 60.0);
}
