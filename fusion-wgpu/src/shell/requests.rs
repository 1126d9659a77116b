//! Applies the title, the frame and the commands that the views ask for to a native window.

use fusion_core::{Prop, untrack};
use fusion_ui::host::{Ui, WindowCommand};
use fusion_ui::windowing::WindowEdge;
use winit::window::{ResizeDirection, Theme, Window, WindowLevel};

const MAX_TITLE_BYTES: usize = 1_000;

/// The values last set on a native window, so that only changes are sent to it.
#[derive(Default)]
pub(super) struct AppliedWindowState {
    title: Option<String>,
    theme: Option<Theme>,
    has_decorations: Option<bool>,
    is_on_top: Option<bool>,
}

/// Stores a value, and returns it if it differs from the last.
fn changed<T: Clone + PartialEq>(last: &mut Option<T>, value: T) -> Option<T> {
    (last.as_ref() != Some(&value)).then(|| last.insert(value).clone())
}

/// Returns the value of an option of a window, unless the app gave none or has disposed of it.
pub(super) fn option_value(option: Option<Prop<bool>>) -> Option<bool> {
    untrack(|| option?.try_get())
}

impl AppliedWindowState {
    /// Applies to the native window each property, such as its title, that has changed since the
    /// last call.
    pub(super) fn apply_changed_properties(&mut self, window: &Window, ui: &Ui) {
        if let Some(title) = changed(&mut self.title, ui.state.title()) {
            // winit panics at a NUL on X11, and Wayland ends a connection at too long a message.
            let shown = &title[..title.floor_char_boundary(MAX_TITLE_BYTES)];
            window.set_title(&shown.replace(char::is_control, " "));
        }
        let [lightness, ..] = ui.background().to_oklch();
        let theme = if lightness < 0.5 { Theme::Dark } else { Theme::Light };
        if let Some(theme) = changed(&mut self.theme, theme) {
            window.set_theme(Some(theme));
        }
        let has_decorations = option_value(ui.settings.decorations);
        if let Some(is_on) = has_decorations.and_then(|it| changed(&mut self.has_decorations, it)) {
            window.set_decorations(is_on);
        }
        let is_on_top = option_value(ui.settings.always_on_top);
        if let Some(is_on) = is_on_top.and_then(|it| changed(&mut self.is_on_top, it)) {
            window.set_window_level(if is_on {
                WindowLevel::AlwaysOnTop
            } else {
                WindowLevel::Normal
            });
        }
    }

    /// Has the window's level sent again. X11 ignores one that is set before the window shows.
    pub(super) fn window_shown(&mut self) {
        self.is_on_top = None;
    }
}

pub(super) fn carry_out(command: WindowCommand, window: &Window) {
    // A move or a resize fails only if the press is over already, or on macOS, as documented.
    match command {
        WindowCommand::Minimize => window.set_minimized(true),
        WindowCommand::Move => _ = window.drag_window(),
        WindowCommand::Resize(edge) => _ = window.drag_resize_window(resize_direction(edge)),
        _ => {}
    }
}

fn resize_direction(edge: WindowEdge) -> ResizeDirection {
    match edge {
        WindowEdge::Top => ResizeDirection::North,
        WindowEdge::Bottom => ResizeDirection::South,
        WindowEdge::Left => ResizeDirection::West,
        WindowEdge::Right => ResizeDirection::East,
        WindowEdge::TopLeft => ResizeDirection::NorthWest,
        WindowEdge::TopRight => ResizeDirection::NorthEast,
        WindowEdge::BottomLeft => ResizeDirection::SouthWest,
        WindowEdge::BottomRight => ResizeDirection::SouthEast,
    }
}
