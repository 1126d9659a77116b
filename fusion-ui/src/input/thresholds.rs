//! The distances and times that tell one gesture from another.

use fusion_core::{Scope, Value};

use crate::event::PointerKind;

/// How far a press must move to be a drag, in logical pixels. A finger is less steady than a mouse.
pub(crate) fn drag_slop(kind: PointerKind) -> f64 {
    match kind {
        PointerKind::Mouse => 4.0,
        PointerKind::Touch => 8.0,
    }
}

/// How long a finger must rest on a draggable view to pick the view up, in seconds.
pub(crate) const LONG_PRESS_TIME: f64 = 0.3;

thread_local! {
    static DOUBLE_CLICK_TIME: Value<f64> = Scope::root().run(|| Value::new(0.5));
}

/// Returns the longest time between the presses of a double click, in seconds. The shell writes the
/// system's setting to it.
pub fn double_click_time() -> Value<f64> {
    DOUBLE_CLICK_TIME.with(|time| *time)
}

/// The greatest distance between the presses of a double click, in logical pixels.
pub(super) const DOUBLE_CLICK_DISTANCE: f64 = 4.0;
