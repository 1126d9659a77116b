//! What handlers are told.

mod key;
mod pointer;

use fusion_animate::Rect;

pub use key::{Key, KeyEvent, Modifiers};
pub use pointer::{PointerButton, PointerEvent, PointerKind, PointerPhase, WheelEvent};

/// How the user is dealing with a view.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct Status {
    /// The pointer is over it, or over something inside it.
    pub hovered: bool,
    /// It is being pressed, by the pointer or by a key.
    pub pressed: bool,
    /// It has the keyboard's focus.
    pub focused: bool,
    /// It has the focus and the keyboard is in use, so it should show a ring.
    pub focus_visible: bool,
    /// It, or a view around it, is disabled.
    pub disabled: bool,
    /// It is not in the window, it is leaving, or it or a view around it is hidden.
    pub hidden: bool,
}

/// A view was laid out at a new place or size.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct LayoutEvent {
    /// Its box, relative to its parent's.
    pub rect: Rect,
    /// Its box until now, unless it has just appeared.
    pub previous: Option<Rect>,
}

/// The view was activated, by any means.
pub(crate) struct Click;

/// The view gained or lost the focus.
pub(crate) struct FocusChange(pub bool);

/// Text was typed while the view had the focus.
pub(crate) struct Typed(pub String);

/// Told to the root once the views have heard what a layout changed.
pub(crate) struct LaidOut;

/// The view's bounds in the window changed.
pub(crate) struct Presented(pub Rect);
