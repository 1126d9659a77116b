//! The entry point of an app.

use fusion_animate::Size;
use fusion_core::{IntoProp, Prop, Scope};
use fusion_ui::host::Ui;
use fusion_ui::{Children, Theme};
use winit::event_loop::EventLoop;

use super::assistive::Wake;
use super::clipboard::SystemClipboard;
use super::runner::{Runner, Settings};
use crate::error::Error;

/// An app with one window.
///
/// ```no_run
/// use fusion_wgpu::prelude::*;
///
/// fn main() -> Result<(), fusion_wgpu::Error> {
///     App::new("Hello").size(320.0, 200.0).run(|| column(text("Hello")).center())
/// }
/// ```
#[derive(Debug)]
#[must_use = "an app does nothing until it is run"]
pub struct App {
    settings: Settings,
    theme: Prop<Theme>,
}

impl App {
    /// An app whose window has this title, is 800 by 600 and is in the light theme.
    #[track_caller]
    pub fn new<M>(title: impl IntoProp<String, M>) -> Self {
        let settings = Settings {
            title: title.into_prop(),
            size: Size::new(800.0, 600.0),
            zoom: 1.0.into_prop(),
        };
        Self { settings, theme: Theme::light().into_prop() }
    }

    /// Sets the size that the window opens at, in logical pixels.
    pub fn size(mut self, width: f64, height: f64) -> Self {
        self.settings.size = Size::new(width, height);
        self
    }

    /// Sets the theme.
    #[track_caller]
    pub fn theme<M>(self, theme: impl IntoProp<Theme, M>) -> Self {
        Self { theme: theme.into_prop(), ..self }
    }

    /// Magnifies everything, on top of the display's own scale, by a factor from 0.1 to 10.
    #[track_caller]
    pub fn zoom<M>(mut self, zoom: impl IntoProp<f64, M>) -> Self {
        self.settings.zoom = zoom.into_prop();
        self
    }

    /// Opens the window, fills it with what `root` builds, and returns when it is closed.
    ///
    /// # Errors
    /// If there is no display, or nothing to draw with.
    #[track_caller]
    pub fn run<C: Children>(self, root: impl FnOnce() -> C) -> Result<(), Error> {
        let event_loop = EventLoop::with_user_event().build().map_err(|cause| match cause {
            winit::error::EventLoopError::Os(cause) => Error::NoDisplay(cause.into()),
            other => Error::Window(other.into()),
        })?;
        let proxy = event_loop.create_proxy();
        fusion_core::wake_on_send(move || _ = proxy.send_event(Wake::Work));

        let scope = Scope::new();
        let ui = Ui::new(scope, Size::ZERO, self.theme, SystemClipboard::default(), root);
        let mut runner = Runner::new(
            ui,
            self.settings,
            scope,
            event_loop.create_proxy(),
            std::panic::Location::caller(),
        );
        event_loop.run_app(&mut runner).map_err(|cause| Error::Window(cause.into()))?;
        runner.outcome()
    }
}
