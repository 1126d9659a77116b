//! The entry point of an app.

use std::ops::RangeInclusive;
use std::panic::Location;

use fusion_animate::{Point, Size};
use fusion_core::{
    Binding, Convert, IntoProp, Observer, Prop, Report, ReportKind, Scope, Value, report,
};
use fusion_ui::host::{Desktop, WindowSettings};
use fusion_ui::{Children, ImageSource, Theme};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use super::preferences;
use super::presenter::instance_descriptor;
use super::runner::EventLoopRunner;
use super::wake::WakeEvent;
use crate::clipboard::SystemClipboard;
use crate::device::OwnedDevice;
use crate::error::Error;
use crate::window_system::WindowSystem;

const ZOOM_RANGE: RangeInclusive<f64> = 0.1..=10.0;

/// A desktop app with its main window. [`window`](fusion_ui::window) opens more windows.
///
/// ```no_run
/// use fusion_wgpu::prelude::*;
///
/// fn main() -> Result<(), fusion_wgpu::Error> {
///     App::new("Hello").size(320, 200).run(|| column(text("Hello")).center())
/// }
/// ```
#[doc(alias("Application", "main"))]
#[derive(Debug)]
#[must_use = "an app does nothing until it is run"]
pub struct App {
    window: WindowSettings,
    theme: Prop<Theme>,
    zoom: Prop<f64>,
}

impl App {
    /// Creates an app whose window has this title. By default the window is 800 by 600, and its
    /// theme is light or dark as the system's is.
    #[track_caller]
    pub fn new<M>(title: impl IntoProp<String, M>) -> Self {
        let window = WindowSettings::new(title.into_prop());
        Self { window, theme: Theme::system.into_prop(), zoom: 1.0.into_prop() }
    }

    fusion_ui::__window_options!();

    fn with_settings(mut self, change: impl FnOnce(&mut WindowSettings)) -> Self {
        change(&mut self.window);
        self
    }

    /// Sets the theme of all windows.
    #[track_caller]
    pub fn theme<M>(self, theme: impl IntoProp<Theme, M>) -> Self {
        Self { theme: theme.into_prop(), ..self }
    }

    /// Magnifies the content of all windows by a factor from 0.1 to 10, on top of the display's
    /// scale. The default is 1. A value outside that range is reported and ignored.
    #[track_caller]
    pub fn zoom<M>(self, zoom: impl IntoProp<f64, M>) -> Self {
        Self { zoom: zoom.into_prop(), ..self }
    }

    /// Opens the window, fills it with the views that `root` builds, and returns when the window
    /// closes. Call this on the main thread, and only once.
    ///
    /// # Errors
    /// Fails if there is no display, no GPU or software driver, or the window cannot be opened.
    #[track_caller]
    pub fn run<C: Children>(self, root: impl FnOnce() -> C) -> Result<(), Error> {
        let _driver_loader =
            OwnedDevice::load_drivers(instance_descriptor(self.window.is_transparent));
        let mut builder = EventLoop::with_user_event();
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
        let event_loop = builder.build().map_err(|cause| match cause {
            EventLoopError::Os(cause) => Error::NoDisplay(cause.into()),
            other => Error::Window(other.into()),
        })?;
        let proxy = event_loop.create_proxy();
        fusion_core::wake_on_send(move || _ = proxy.send_event(WakeEvent::Work));
        let _preferences = preferences::watch_system_preferences();

        let (scope, site) = (Scope::new(), Location::caller());
        let zoom = scope.run(|| validated_zoom(self.zoom, site));
        let desktop = Desktop::new(scope, self.theme, SystemClipboard::default());
        let system = WindowSystem::of(&event_loop);
        let desktop =
            if system == WindowSystem::MacOs { desktop.with_system_menu() } else { desktop };
        let first = desktop.open(self.window, root);
        let mut runner =
            EventLoopRunner::new(desktop, first, zoom, event_loop.create_proxy(), system);
        let outcome = event_loop.run_app(&mut runner);
        fusion_core::__private::disconnect_bounded_senders();
        outcome.map_err(|cause| Error::Window(cause.into()))?;
        runner.into_result()
    }
}

/// Returns a zoom factor that follows `wanted` while `wanted` is in the supported range. Other
/// values are reported at `site` and skipped.
fn validated_zoom(wanted: Prop<f64>, site: &'static Location<'static>) -> Value<f64> {
    let zoom = Value::new(1.0);
    Observer::new(move || match wanted.get() {
        valid if ZOOM_RANGE.contains(&valid) => zoom.set(valid),
        bad => {
            let message = format!("a zoom must lie in {ZOOM_RANGE:?}, not be {bad}");
            report(Report::new(ReportKind::InvalidValue, message, site));
        }
    });
    zoom
}
