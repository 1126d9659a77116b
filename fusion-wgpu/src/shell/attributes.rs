//! Converts a window's settings to winit's attributes.

use fusion_animate::Size;
use fusion_core::{Binding, Report, ReportKind, report};
use fusion_ui::host::{WindowSettings, load_icon};
use winit::dpi::LogicalSize;
use winit::window::{Icon, Window, WindowAttributes};

use super::geometry::Screens;
use super::requests::option_value;
use crate::error::Error;

/// The largest width or height to request for a window, which every platform supports.
const MAX_WINDOW_DIMENSION: f64 = 16_384.0;

/// Scales a window size by the app's zoom, within the sizes that platforms support.
pub(super) fn zoomed_window_size(size: Size, zoom: f64) -> LogicalSize<f64> {
    let [width, height] =
        [size.width, size.height].map(|side| (side * zoom).clamp(1.0, MAX_WINDOW_DIMENSION));
    LogicalSize::new(width, height)
}

/// Returns the attributes for a new window, or an error if its size is invalid. The window starts
/// hidden, since assistive technology must know of it before it shows.
pub(super) fn window_attributes(
    settings: &WindowSettings,
    zoom: f64,
    screens: &Screens,
) -> Result<WindowAttributes, Error> {
    let min_size = settings.min_size;
    let mut size = settings.initial_size();
    if !(size.is_finite() && size.min_side() >= 1.0) {
        return Err(Error::Window(format!("its size must be at least 1×1, not {size}").into()));
    }
    if !min_size.is_finite() {
        return Err(Error::Window(format!("its least size must be finite, not {min_size}").into()));
    }
    let attributes = Window::default_attributes().with_visible(false);
    // Wayland finds an app's icon and rules by its id, and X11's default is this same name.
    #[cfg(target_os = "linux")]
    let attributes = {
        let name = program_name();
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, &name, &name)
    };
    let position =
        settings.position.and_then(Binding::peek).filter(|position| position.is_finite());
    // A stored size may come from a larger screen.
    if size != settings.size {
        size = screens.fitted_size(size * zoom, position) / zoom;
    }
    size = size.max(min_size);
    let mut attributes = attributes
        .with_inner_size(zoomed_window_size(size, zoom))
        .with_maximized(settings.maximized.is_some_and(Binding::peek))
        .with_decorations(option_value(settings.decorations).unwrap_or(true))
        .with_transparent(settings.is_transparent)
        .with_window_icon(load_window_icon(settings));
    attributes.position =
        position.map(|position| screens.reachable_position(position, size * zoom));
    Ok(attributes)
}

/// Returns the name of the program's file, without its extension.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub(super) fn program_name() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    program.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Loads the window's icon, if it has one. A failure is reported.
fn load_window_icon(settings: &WindowSettings) -> Option<Icon> {
    let icon = load_icon(settings.icon.as_ref()?).and_then(|([width, height], rgba)| {
        Icon::from_rgba(rgba, width, height).map_err(|cause| cause.to_string())
    });
    let report_failure = |cause| {
        let message = format!("the window has no icon: {cause}");
        report(Report::new(ReportKind::InvalidValue, message, settings.created_at));
    };
    icon.map_err(report_failure).ok()
}
