//! Where one window is between asking for a frame and having shown it.

use std::time::{Duration, Instant};

use crate::window_system::WindowSystem;

/// How long to wait before trying again after the window's surface gave no texture to draw to.
const RETRY_DELAY: Duration = Duration::from_millis(100);

/// How long a redraw request may go unanswered before the window counts as hidden. That silence is
/// the only way in which Wayland says that a window is hidden.
const REDRAW_TIMEOUT: Duration = Duration::from_millis(250);

/// How long after a frame the swapchain may still have no texture free.
const MAX_PRESENT_TIME: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Idle,
    DrawRequested(Instant),
    /// A frame was presented on Wayland, which sends the next redraw when it wants another.
    AwaitingCompositor(Instant),
    RetryAt(Instant),
}

/// Whether a window can take another frame.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Readiness {
    /// The window does not show, so its animations need not advance. If its surface gave no texture,
    /// that is tried again at this time.
    Hidden(Option<Instant>),
    /// The window must finish a frame before animations advance again. The loop asks again at this
    /// time.
    Busy(Instant),
    /// The window's next texture may not be free yet, and must be waited for before input is read.
    NeedsTexture,
    Ready,
}

/// One window's progress through its frames.
pub(super) struct RedrawCycle {
    system: WindowSystem,
    stage: Stage,
    /// When the last frame was presented, until the next texture has been acquired.
    presented_at: Option<Instant>,
    /// Whether the window has finished a frame since it was last known to be hidden.
    is_showing: bool,
}

impl RedrawCycle {
    pub(super) fn new(system: WindowSystem) -> Self {
        Self { system, stage: Stage::Idle, presented_at: None, is_showing: true }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    pub(super) fn is_retry_due(&self, now: Instant) -> bool {
        matches!(self.stage, Stage::RetryAt(then) if now >= then)
    }

    pub(super) fn draw_requested(&mut self, now: Instant) {
        self.stage = Stage::DrawRequested(now);
    }

    /// Takes a redraw event, and returns whether to draw even if the scene has not changed.
    pub(super) fn take_redraw(&mut self) -> bool {
        !matches!(std::mem::replace(&mut self.stage, Stage::Idle), Stage::AwaitingCompositor(_))
    }

    /// Records a presented frame, and returns whether to request a redraw to learn of the next.
    #[must_use]
    pub(super) fn presented(&mut self, now: Instant) -> bool {
        let asks_compositor = self.system == WindowSystem::Wayland;
        if asks_compositor {
            self.stage = Stage::AwaitingCompositor(now);
        } else {
            self.presented_at = Some(now);
        }
        asks_compositor
    }

    pub(super) fn texture_acquired(&mut self) {
        self.presented_at = None;
    }

    pub(super) fn surface_failed(&mut self, now: Instant) {
        self.stage = Stage::RetryAt(now + RETRY_DELAY);
    }

    /// `is_hidden` says whether the system has reported the window as covered, minimised or empty.
    pub(super) fn readiness(&mut self, now: Instant, is_hidden: bool) -> Readiness {
        let readiness = match self.stage {
            _ if is_hidden => Readiness::Hidden(None),
            Stage::Idle if self.presented_at.is_some_and(|then| now < then + MAX_PRESENT_TIME) => {
                Readiness::NeedsTexture
            }
            Stage::Idle => Readiness::Ready,
            Stage::DrawRequested(then) | Stage::AwaitingCompositor(then) => {
                match self.is_showing && now < then + REDRAW_TIMEOUT {
                    true => Readiness::Busy(then + REDRAW_TIMEOUT),
                    false => Readiness::Hidden(None),
                }
            }
            Stage::RetryAt(then) => Readiness::Hidden(Some(then)),
        };
        self.is_showing = !matches!(readiness, Readiness::Hidden(_));
        readiness
    }
}
