//! Views that run in another program's event loop.

use std::panic::Location;
use std::time::Instant;

use fusion_animate::{ClockError, Size};
use fusion_core::{IntoProp, Report, ReportKind, Scope, report};
use fusion_ui::host::{
    Desktop, ImeRequest, Input, Ui, WindowCommand, WindowSettings, advance_clocks,
    next_clock_frame, run_frame,
};
use fusion_ui::{Children, Cursor, Theme, Window};

use super::time::HostTime;
use crate::clipboard::SystemClipboard;

/// A tree of views whose window, event loop and device belong to another program, the host.
///
/// The host passes each event to [`handle_input`](Self::handle_input). For each frame it calls
/// [`advance`](Self::advance), and then has a [`UiRenderer`](super::UiRenderer) draw the views.
/// Dropping an `EmbeddedUi` disposes of the views and their state.
///
/// ```
/// use std::time::Instant;
///
/// use fusion_wgpu::embedding::{EmbeddedUi, Input};
/// use fusion_wgpu::prelude::*;
///
/// let mut ui = EmbeddedUi::new(Theme::dark(), || row(button("Pause")).align_items(Align::Start));
/// ui.resize([1280, 720], 1.0);
/// ui.advance(Instant::now());
///
/// let move_to = |x, y| Input::PointerMoved { position: Point::new(x, y), kind: PointerKind::Mouse };
/// assert!(ui.handle_input(move_to(20.0, 10.0), Instant::now()));
/// assert!(!ui.handle_input(move_to(600.0, 400.0), Instant::now()));
/// ```
#[doc(alias("HUD", "integration", "UserInterface"))]
pub struct EmbeddedUi {
    pub(super) ui: Ui,
    desktop: Desktop,
    time: HostTime,
    /// The size in logical pixels that the views were last given.
    size: Size,
    pub(super) scale: f64,
}

impl EmbeddedUi {
    /// Builds the views that `root` returns. They fill 800 by 600 pixels until the first
    /// [`resize`](Self::resize).
    #[track_caller]
    pub fn new<C: Children, M>(theme: impl IntoProp<Theme, M>, root: impl FnOnce() -> C) -> Self {
        let scope = Scope::new();
        let settings = WindowSettings::new(scope.run(|| "".into_prop()));
        let size = settings.size;
        let desktop =
            Desktop::new(scope, scope.run(|| theme.into_prop()), SystemClipboard::default());
        let ui = desktop.open(settings, root);
        Self { ui, desktop, time: HostTime::shared(), size, scale: 1.0 }
    }

    /// Sets the size of the target in device pixels, and the number of those in a logical pixel.
    ///
    /// A call that changes nothing costs nothing. An empty size, such as a minimised window has,
    /// keeps the layout. A scale outside 0.01 to 100 is reported and ignored.
    #[track_caller]
    pub fn resize(&mut self, [width, height]: [u32; 2], mut scale: f64) {
        if !(0.01..=100.0).contains(&scale) {
            let message = format!("a scale must lie from 0.01 to 100, not be {scale}");
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
            scale = self.scale;
        }
        let size = Size::new(width.into(), height.into()) / scale;
        if !size.is_zero_area() && (size, scale) != (self.size, self.scale) {
            self.size = size;
            self.scale = scale;
            self.ui.resize(size, scale);
        }
    }

    /// Gives the views an event that happened at `time`, and returns whether they used it. The host
    /// should act only on the events that they did not use.
    ///
    /// The pointer and the wheel are used while [`wants_pointer`](Self::wants_pointer) is true. A
    /// key or text is used if a view took it. A release is used if its press was, so the host sees
    /// the end of everything that it saw begin. Input with a number that is not finite is reported
    /// and ignored.
    #[track_caller]
    pub fn handle_input(&mut self, input: Input, time: Instant) -> bool {
        if !input.is_finite() {
            let message = format!("the numbers of an input must be finite, unlike {input:?}");
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
            return false;
        }
        // The host may have slept, and motion that this input starts must not be given that time.
        if next_clock_frame() != Some(0.0) {
            self.report_clock_error(advance_clocks(self.time.step_to(time)));
        }
        // A panel hides the host's scene from the wheel, even if nothing in the panel scrolls.
        let is_blocked_by_views =
            matches!(input, Input::Wheel { .. } | Input::TouchpadPinch { .. });
        let seconds = self.time.seconds_at(time);
        self.ui.set_time(seconds);
        let is_used = self.ui.input(input, seconds);
        self.ui.update();
        is_used || (is_blocked_by_views && self.wants_pointer())
    }

    /// Runs a frame: advances the thread's clocks to `now`, applies the writes of other threads, and
    /// lays out and paints what changed.
    ///
    /// The embedded UIs of a thread share its clocks, which reach each instant only once. As in an
    /// [`App`](crate::App), a late frame moves the clocks at most 0.1 s further than they asked for.
    pub fn advance(&mut self, now: Instant) {
        self.ui.begin_frame();
        let step = self.time.step_to(now);
        let outcome = run_frame(&mut [&mut self.ui], step, self.time.seconds_at(now));
        self.report_clock_error(outcome);
        while let Some(opened) = self.desktop.next_opened() {
            let message = "an embedded UI cannot open a window";
            report(Report::new(ReportKind::InvalidValue, message, opened.settings.created_at));
            opened.state.close();
        }
        if self.ui.take_window_commands().iter().any(|&it| it != WindowCommand::RequestClose) {
            let message = "an embedded UI cannot move, resize or minimise its host's window";
            report(Report::new(ReportKind::InvalidValue, message, self.ui.settings.created_at));
        }
        // A host that never asks for the next frame must still give a long delay its whole time.
        self.next_frame();
    }

    /// Returns when the next frame is due, or `None` if the views wait for input. The instant is
    /// already past while anything moves, or while a change has not been drawn.
    ///
    /// A host that sleeps also needs [`wake_on_send`](fusion_core::wake_on_send), for the writes of
    /// other threads.
    #[doc(alias("repaint_after", "needs_redraw"))]
    pub fn next_frame(&self) -> Option<Instant> {
        self.time.schedule(self.ui.needs_frame() || self.ui.has_changes(), self.ui.next_blink())
    }

    /// Whether the pointer is over a view that blocks it, or is in a press that began over one. A
    /// box that only arranges other views blocks nothing.
    #[doc(alias = "wants_pointer_input")]
    pub fn wants_pointer(&self) -> bool {
        self.ui.wants_pointer()
    }

    /// Whether the user is typing in a field, or a modal dialog is open. A host that polls the
    /// keyboard should ignore it meanwhile.
    #[doc(alias = "wants_keyboard_input")]
    pub fn wants_keyboard(&self) -> bool {
        self.ui.wants_keyboard()
    }

    /// Returns the mouse cursor that the views ask for, or `None` while the pointer is the host's.
    pub fn cursor(&self) -> Option<Cursor> {
        self.wants_pointer().then(|| self.ui.cursor())
    }

    /// Returns the focused field's request for an input method, if it needs one. A password is kept
    /// from input methods, which show and remember what they are given.
    pub fn ime_request(&self) -> Option<ImeRequest> {
        self.ui.ime_request().filter(|request| !request.is_password())
    }

    /// Returns the handle that the views get from [`Window::current`]. The host decides whether to
    /// follow the handle's title and full screen.
    pub fn window(&self) -> Window {
        self.ui.state
    }

    /// Whether the views have closed their window, or have let an [`Input::CloseRequested`] pass.
    pub fn is_closed(&self) -> bool {
        self.ui.is_closed()
    }

    fn report_clock_error(&self, outcome: Result<(), ClockError>) {
        if let Err(error) = outcome {
            let created_at = self.ui.settings.created_at;
            report(Report::new(ReportKind::InvalidValue, error.to_string(), created_at));
        }
    }
}

impl std::fmt::Debug for EmbeddedUi {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("EmbeddedUi").finish_non_exhaustive()
    }
}
