//! What the views ask of their window: a mouse cursor, and an input method.

use fusion_ui::Cursor;
use fusion_ui::host::{ImeRequest, Ui};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{CursorIcon, Window};

/// What the window was last told.
#[derive(Default)]
pub(super) struct Requests {
    cursor: Cursor,
    /// With its caret in device pixels.
    ime: Option<ImeRequest>,
}

impl Requests {
    pub(super) fn update(&mut self, window: &Window, ui: &Ui, scale: f64) {
        if std::mem::replace(&mut self.cursor, ui.cursor()) != self.cursor {
            window.set_cursor(icon(self.cursor));
        }
        let new = ui
            .ime_request()
            .map(|ime| ImeRequest { caret: ime.caret.scale_from_origin(scale), ..ime });
        let old = std::mem::replace(&mut self.ime, new);
        if old.map(|ime| ime.session) != new.map(|ime| ime.session) {
            // Turning it off is the only way to make it drop a composition.
            old.iter().for_each(|_| window.set_ime_allowed(false));
            new.iter().for_each(|_| window.set_ime_allowed(true));
        }
        if let Some(ImeRequest { caret, .. }) = new.filter(|_| old != new) {
            // X11 takes only the corner, and opens the candidates below that.
            let top = if cfg!(target_os = "linux") { caret.y1 - 1.0 } else { caret.y0 };
            let size = PhysicalSize::new(caret.width(), caret.y1 - top);
            window.set_ime_cursor_area(PhysicalPosition::new(caret.x0, top), size);
        }
    }
}

fn icon(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Text => CursorIcon::Text,
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Grab => CursorIcon::Grab,
        Cursor::ResizeColumn => CursorIcon::ColResize,
        Cursor::ResizeRow => CursorIcon::RowResize,
        _ => CursorIcon::Default,
    }
}
