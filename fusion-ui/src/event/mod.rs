//! The events that handlers receive.

mod cursor;
mod drag;
mod key;
mod overscroll;
mod physical_key;
mod pinch;
mod pointer;
mod shortcut_label;
mod wheel;

use std::cell::Cell;

use fusion_animate::{Insets, Rect};

pub use cursor::Cursor;
pub(crate) use drag::DraggedOver;
pub use drag::{Claim, DragAxis, DragEvent, DragPhase, DropEvent};
pub use key::{Key, KeyEvent, KeyModifiers, RawKeyEvent};
pub(crate) use overscroll::PreScroll;
pub use overscroll::{OverscrollEvent, OverscrollPhase};
pub use physical_key::PhysicalKey;
pub use pinch::PinchEvent;
pub use pointer::{PointerButton, PointerEvent, PointerKind, PointerPhase, PointerSample};
pub use shortcut_label::shortcut_label;
pub use wheel::{WheelEvent, WheelPhase};
pub(crate) use wheel::{WheelRelease, WheelScroll, WheelSource};

/// A view's interaction state: hovered, pressed, focused and so on.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
#[doc(alias("InteractionState", "WidgetState"))]
pub struct Status {
    /// The pointer is over the view or one of its descendants.
    pub hovered: bool,
    /// The pointer or a key is pressing the view.
    pub pressed: bool,
    /// The view has the keyboard focus.
    pub focused: bool,
    /// The view has the focus and the keyboard is in use, so a focus ring should show.
    pub focus_visible: bool,
    /// Tab moved the focus to the view, and the pointer has pressed nothing since.
    pub focused_by_tab: bool,
    /// The view is being dragged.
    pub dragged: bool,
    /// A payload that the view accepts is being dragged over the view.
    pub drop_target: bool,
    /// The view or one of its ancestors is disabled.
    pub disabled: bool,
    /// The view is not in the window or is leaving, or the view or an ancestor is hidden.
    pub hidden: bool,
}

/// A view was laid out at a new place or size.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct LayoutEvent {
    /// The view's box, relative to its parent's.
    pub rect: Rect,
    /// The view's box before this layout, or `None` if the view has just appeared.
    pub previous: Option<Rect>,
    /// The view's border and padding.
    pub insets: Insets,
}

/// The view was activated, by the pointer, a key or assistive technology.
pub(crate) struct Click;

/// The mouse's back button was pressed over the view.
pub(crate) struct BackButton;

/// The mouse's forward button was pressed over the view.
pub(crate) struct ForwardButton;

/// The view gained or lost the focus.
pub(crate) struct FocusChange(pub bool);

/// Tab brought the focus to the view.
pub(crate) struct FocusedByTab;

/// A link with this target was opened, in the view or inside it.
pub(crate) struct LinkOpened(pub String);

/// The frame's layout is final, and the selection area that has the selected text is to highlight it.
pub(crate) struct HighlightSelection;

/// Text was typed while the view had the focus.
pub(crate) struct TextTyped(pub String);

/// Asks a view to scroll until a rectangle in its coordinates is visible. A view that scrolls
/// updates the rectangle for its ancestors.
pub(crate) struct ScrollIntoView(pub Cell<Rect>);

/// The event that tells a scroll view to update its range and position, once layout is stable.
pub(crate) struct UpdateScroll;

/// The view's bounds in the window changed.
pub(crate) struct BoundsChanged(pub Rect);

/// The event that a view entered or left the visible area.
pub(crate) struct ViewportVisibilityChanged(pub bool);
