//! Connects views to a winit window: events go in, and the cursor and the input method come out.

mod events;
mod ime;
mod keys;
mod physical_keys;

use std::time::Instant;

use fusion_ui::Cursor;
use fusion_ui::host::{ImeRequest, Input};
use winit::event::WindowEvent;
use winit::window::{CursorIcon, Window};

use super::ui::EmbeddedUi;
use crate::window_system::WindowSystem;
use events::EventTranslator;
use ime::ImeState;

/// Passes a winit window's events to an [`EmbeddedUi`], and gives the window the cursor and the
/// input method that the views ask for. Each UI needs an adapter of its own.
///
/// ```
/// use fusion_wgpu::embedding::winit::{event::WindowEvent, window::Window};
/// use fusion_wgpu::embedding::{EmbeddedUi, WinitAdapter};
///
/// fn on_event(adapter: &mut WinitAdapter, ui: &mut EmbeddedUi, window: &Window, event: &WindowEvent) {
///     if !adapter.handle_event(ui, event) {
///         // The event is the host's.
///     }
///     adapter.update_window(ui, window);
/// }
/// ```
#[derive(Default, Debug)]
pub struct WinitAdapter {
    translator: EventTranslator,
    host_cursor: winit::window::Cursor,
    /// The cursor that was last set on the window.
    cursor: winit::window::Cursor,
    /// What the window's input method was last told.
    ime: Option<ImeState>,
}

impl WinitAdapter {
    /// Creates an adapter for a window that shows the default cursor and has no input method on.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the views an event, and returns whether they used it, as
    /// [`EmbeddedUi::handle_input`] does. A change of size or scale is left to the host, which
    /// calls [`EmbeddedUi::resize`] with the size of its target.
    pub fn handle_event(&mut self, ui: &mut EmbeddedUi, event: &WindowEvent) -> bool {
        let now = Instant::now();
        let mut is_used = false;
        self.translate(event, ui.scale, |input| is_used |= ui.handle_input(input, now));
        is_used
    }

    /// Sets the window's cursor and input method, if what the views ask for has changed. Call this
    /// after each frame. The cursor's visibility and grab are never touched.
    pub fn update_window(&mut self, ui: &EmbeddedUi, window: &Window) {
        self.apply_cursor(window, ui.cursor());
        self.apply_ime(window, ui.ui.ime_request(), ui.scale);
    }

    /// Sets the cursor that [`update_window`](Self::update_window) shows while the pointer is the
    /// host's.
    pub fn set_host_cursor(&mut self, cursor: impl Into<winit::window::Cursor>) {
        self.host_cursor = cursor.into();
    }

    /// Calls `emit` with each input that an event stands for.
    pub(crate) fn translate(&mut self, event: &WindowEvent, scale: f64, emit: impl FnMut(Input)) {
        self.translator.translate_event(event.clone(), scale, emit);
    }

    pub(crate) fn apply_cursor(&mut self, window: &Window, cursor: Option<Cursor>) {
        let wanted = cursor.map_or_else(|| self.host_cursor.clone(), |it| cursor_icon(it).into());
        if self.cursor != wanted {
            window.set_cursor(wanted.clone());
            self.cursor = wanted;
        }
    }

    pub(crate) fn apply_ime(&mut self, window: &Window, request: Option<ImeRequest>, scale: f64) {
        let new =
            request.and_then(|request| ImeState::new(request, scale, WindowSystem::of(window)));
        let old = std::mem::replace(&mut self.ime, new);
        ImeState::apply_change(window, old, new);
    }
}

fn cursor_icon(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Text => CursorIcon::Text,
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Grab => CursorIcon::Grab,
        Cursor::Grabbing => CursorIcon::Grabbing,
        Cursor::Move => CursorIcon::Move,
        Cursor::Crosshair => CursorIcon::Crosshair,
        Cursor::NotAllowed => CursorIcon::NotAllowed,
        Cursor::Wait => CursorIcon::Wait,
        Cursor::Help => CursorIcon::Help,
        Cursor::ResizeFalling => CursorIcon::NwseResize,
        Cursor::ResizeRising => CursorIcon::NeswResize,
        Cursor::ResizeColumn => CursorIcon::ColResize,
        Cursor::ResizeRow => CursorIcon::RowResize,
        _ => CursorIcon::Default,
    }
}
