//! Pointer, wheel and key events, shortcuts, cursors and interaction state.
//!
//! Add handlers with the methods of [`EventModifiers`](crate::EventModifiers). See
//! [Input](crate::manual::input) in the manual.
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! let pressed_at = Value::new(Point::ZERO);
//! text(move || pressed_at.get().to_string()).cursor(Cursor::Crosshair).on_pointer(move |event| {
//!     if event.is_primary_down() {
//!         pressed_at.set(event.position);
//!     }
//! })
//! # });
//! ```

pub use crate::event::{
    Cursor, Key, KeyEvent, KeyModifiers, PhysicalKey, PinchEvent, PointerButton, PointerEvent,
    PointerKind, PointerPhase, PointerSample, RawKeyEvent, Status, WheelEvent, WheelPhase,
    shortcut_label,
};
pub use crate::input::saved_focus::SavedFocus;
pub use crate::input::shortcuts::{app_shortcut, window_shortcut};
