//! Tells a window's input method about the focused field, as each system needs it.

use fusion_animate::Rect;
use fusion_ui::host::{ImeRequest, ImeSession};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{ImePurpose, Window};

use crate::window_system::WindowSystem;

/// The state of an input method that is on.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct ImeState {
    session: ImeSession,
    purpose: ImePurpose,
    /// The area, in device pixels, that the list of candidates must not cover.
    area: Rect,
}

impl ImeState {
    /// Returns the state for a field's request, or `None` if the input method must be off.
    pub(super) fn new(request: ImeRequest, scale: f64, system: WindowSystem) -> Option<Self> {
        let purpose = match system {
            _ if !request.is_password() => ImePurpose::Normal,
            // macOS combines dead keys only through the input method, and Wayland's can be warned.
            WindowSystem::MacOs | WindowSystem::Wayland => ImePurpose::Password,
            WindowSystem::X11 | WindowSystem::Windows => return None,
        };
        let mut area = request.caret.scale_from_origin(scale);
        // X11 uses only the area's top left, and opens the list of candidates below that point.
        if system == WindowSystem::X11 {
            area.y0 = area.y1 - 1.0;
        }
        Some(Self { session: request.session, purpose, area })
    }

    pub(super) fn apply_change(window: &Window, old: Option<Self>, new: Option<Self>) {
        let field = |ime: Self| (ime.session, ime.purpose);
        if old.map(field) != new.map(field) {
            // Turning the input method off is the only way to make it drop a composition.
            if old.is_some() {
                window.set_ime_allowed(false);
            }
            if let Some(new) = new {
                window.set_ime_purpose(new.purpose);
                window.set_ime_allowed(true);
            }
        }
        if let Some(Self { area, .. }) = new.filter(|_| old != new) {
            let size = PhysicalSize::new(area.width(), area.height());
            window.set_ime_cursor_area(PhysicalPosition::new(area.x0, area.y0), size);
        }
    }
}

#[cfg(test)]
mod tests {
    use WindowSystem::*;
    use fusion_ui::prelude::*;
    use fusion_ui::testing::Harness;

    use super::*;

    fn request_of(field: fn(TextInput) -> TextInput) -> ImeRequest {
        let build = || column(field(text_input("Field", Value::new(String::new()))).autofocus());
        Harness::strict(200.0, 100.0, build).host().ime_request().unwrap()
    }

    #[test]
    fn a_password_reaches_the_input_method_only_where_that_is_needed_or_safe() {
        let request = request_of(|field| field.password(true));
        let purposes =
            [X11, Windows, Wayland, MacOs].map(|it| Some(ImeState::new(request, 1.0, it)?.purpose));
        assert_eq!(purposes, [None, None, Some(ImePurpose::Password), Some(ImePurpose::Password)]);
    }

    #[test]
    fn every_system_but_x11_gets_the_whole_caret() {
        let request = request_of(|field| field);
        let caret = request.caret.scale_from_origin(2.0);
        let areas =
            [Windows, Wayland, MacOs, X11].map(|it| ImeState::new(request, 2.0, it).unwrap().area);
        assert_eq!(areas, [caret, caret, caret, Rect { y0: caret.y1 - 1.0, ..caret }]);
    }
}
