//! The events of drags and drops, and the claims by which gestures compete for a press.

use fusion_animate::{Point, Size, Vec2};

/// A gesture recogniser's answer to one event of a press: see
/// [`on_gesture`](crate::GestureModifiers::on_gesture).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[doc(alias = "GestureDisposition")]
pub enum Claim {
    /// The gesture recogniser cannot decide yet, and is asked again at the next pointer event.
    Wait,
    /// The gesture recogniser claims the press for its gesture. Of several views that accept, the
    /// innermost wins.
    Accept,
    /// The gesture recogniser claims the press, unless another view accepts or captures it at this
    /// event.
    Fallback,
    /// The gesture recogniser rejects the press, and is not asked about it again.
    Reject,
}

/// One of a view's two axes, as the direction of a drag.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum DragAxis {
    /// The view's x axis.
    Horizontal,
    /// The view's y axis.
    Vertical,
}

/// The phase of a drag that a [`DragEvent`] reports: start, move, end or cancel.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum DragPhase {
    /// The drag started: the pointer has moved far enough that the press is not a click.
    Start,
    /// The pointer moved during the drag.
    Move,
    /// The drag ended, because the press was released.
    End,
    /// The drag was canceled, because Escape was pressed, or the window or the view stopped taking
    /// input.
    Cancel,
}

/// The start, a movement or the end of a drag with the primary button. Distances are in logical
/// pixels.
///
/// The `local_` fields are in the view's own coordinates, with the scale and rotation of the view
/// and its ancestors undone. Use them to move an item on a zoomed canvas. The others are in the
/// window's coordinates.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct DragEvent {
    /// The phase of the drag.
    pub phase: DragPhase,
    /// The pointer's movement since the press began.
    pub offset: Vec2,
    /// The pointer's movement since the last event.
    pub delta: Vec2,
    /// The pointer's velocity in pixels a second, fitted to the last 100 ms. It is zero if the
    /// pointer has rested for 40 ms, or if the samples span less than 8 ms.
    pub velocity: Vec2,
    /// The drag's total movement in the view's own coordinates: the sum of every `local_delta`.
    pub local_offset: Vec2,
    /// The drag's movement since the last event, [`delta`](Self::delta), in the view's own
    /// coordinates.
    pub local_delta: Vec2,
    /// The pointer's [`velocity`](Self::velocity) in the view's own coordinates.
    pub local_velocity: Vec2,
}

impl DragEvent {
    /// Whether this is the drag's last event, because the drag has ended or was canceled.
    pub fn has_ended(&self) -> bool {
        matches!(self.phase, DragPhase::End | DragPhase::Cancel)
    }
}

/// A dragged payload was dropped on a view.
#[derive(Debug)]
#[non_exhaustive]
pub struct DropEvent<'a, P> {
    /// The value that the dragged view was given with `draggable`.
    pub payload: &'a P,
    /// The pointer's position from the drop target's top left corner.
    pub position: Point,
    /// The drop target's size.
    pub size: Size,
}

/// The event that gives a view the window position of a drag and drop that is over the view or
/// began in it. The position is `None` once the drag has left the view or ended.
pub(crate) struct DraggedOver(pub Option<Point>);
