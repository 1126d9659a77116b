//! The entry point of an app.

use std::ops::RangeInclusive;
use std::panic::Location;

use fusion_animate::Size;
use fusion_core::{Convert, IntoProp, Observer, Prop, Report, ReportKind, Scope, Value, report};
use fusion_ui::host::{Desktop, WindowSettings};
use fusion_ui::{Children, ImageSource, Theme};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use super::assistive::Wake;
use super::clipboard::SystemClipboard;
use super::preferences;
use super::runner::Runner;
use crate::error::Error;
use crate::render::Gpu;

const ZOOMS: RangeInclusive<f64> = 0.1..=10.0;

/// An app, and its first window. [`window`](fusion_ui::window) opens more.
///
/// ```no_run
/// use fusion_wgpu::prelude::*;
///
/// fn main() -> Result<(), fusion_wgpu::Error> {
///     App::new("Hello").size(320, 200).run(|| column(text("Hello")).center())
/// }
/// ```
#[derive(Debug)]
#[must_use = "an app does nothing until it is run"]
pub struct App {
    window: WindowSettings,
    theme: Prop<Theme>,
    zoom: Prop<f64>,
}

impl App {
    /// An app whose window has this title, is 800 by 600, and is light or dark as the desktop is.
    #[track_caller]
    pub fn new<M>(title: impl IntoProp<String, M>) -> Self {
        let window = WindowSettings::new(title.into_prop());
        Self { window, theme: Theme::system.into_prop(), zoom: 1.0.into_prop() }
    }

    /// Sets the size that the window opens at, in logical pixels.
    pub fn size(mut self, width: impl Convert<f64>, height: impl Convert<f64>) -> Self {
        self.window.size = Size::new(width.convert(), height.convert());
        self
    }

    /// Sets the least size that the user can give the window.
    pub fn min_size(mut self, width: impl Convert<f64>, height: impl Convert<f64>) -> Self {
        self.window.min_size = Size::new(width.convert(), height.convert());
        self
    }

    /// Sets the window's icon, which X11 and Windows show. It takes what
    /// [`image`](fusion_ui::image) takes.
    pub fn icon(mut self, icon: impl Convert<ImageSource>) -> Self {
        self.window.icon = Some(icon.convert());
        self
    }

    /// Sets the theme of all windows.
    #[track_caller]
    pub fn theme<M>(self, theme: impl IntoProp<Theme, M>) -> Self {
        Self { theme: theme.into_prop(), ..self }
    }

    /// Magnifies all windows' content, on top of the display's own scale, by a factor from 0.1
    /// to 10.
    #[track_caller]
    pub fn zoom<M>(self, zoom: impl IntoProp<f64, M>) -> Self {
        Self { zoom: zoom.into_prop(), ..self }
    }

    /// Opens the window, fills it with what `root` builds, and returns when it is closed. It must
    /// be called on the main thread, and only once.
    ///
    /// # Errors
    /// If there is no display, or nothing to draw with.
    #[track_caller]
    pub fn run<C: Children>(self, root: impl FnOnce() -> C) -> Result<(), Error> {
        let _loading = Gpu::load_drivers();
        let event_loop = EventLoop::with_user_event().build().map_err(|cause| match cause {
            EventLoopError::Os(cause) => Error::NoDisplay(cause.into()),
            other => Error::Window(other.into()),
        })?;
        let proxy = event_loop.create_proxy();
        fusion_core::wake_on_send(move || _ = proxy.send_event(Wake::Work));
        let _following = preferences::follow();

        let (scope, site) = (Scope::new(), Location::caller());
        let zoom = scope.run(|| last_good_zoom(self.zoom, site));
        let desktop = Desktop::new(scope, self.theme, SystemClipboard::default());
        let first = desktop.open(self.window, root);
        let mut runner = Runner::new(desktop, first, zoom, event_loop.create_proxy());
        event_loop.run_app(&mut runner).map_err(|cause| Error::Window(cause.into()))?;
        runner.outcome()
    }
}

fn last_good_zoom(wanted: Prop<f64>, site: &'static Location<'static>) -> Value<f64> {
    let zoom = Value::new(1.0);
    Observer::new(move || match wanted.get() {
        good if ZOOMS.contains(&good) => zoom.set(good),
        bad => {
            let message = format!("a zoom must lie in {ZOOMS:?}, not be {bad}");
            report(Report::new(ReportKind::InvalidValue, message, site));
        }
    });
    zoom
}
