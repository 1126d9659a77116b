//! Drags and drops.

use fusion_animate::{Point, Size, Vec2};

/// How far a drag has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum DragPhase {
    /// The press has moved far enough not to be a click.
    Start,
    /// It moved on.
    Move,
    /// It was released.
    End,
    /// Escape was pressed, or the window or the view stopped taking input.
    Cancel,
}

/// A press of the primary button that moves. Distances are in the window's logical pixels.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct DragEvent {
    /// How far it has come.
    pub phase: DragPhase,
    /// From where the press began to where the pointer is.
    pub offset: Vec2,
    /// How far the pointer moved since the last event.
    pub delta: Vec2,
    /// In pixels a second, fitted to the last 100 ms; zero if the pointer has rested for 40 ms.
    pub velocity: Vec2,
}

/// Something was dropped on a view.
#[derive(Debug)]
#[non_exhaustive]
pub struct DropEvent<'a, P> {
    /// What the dragged view carried.
    pub payload: &'a P,
    /// Where the pointer was, from the view's top left corner.
    pub position: Point,
    /// The view's size.
    pub size: Size,
}
