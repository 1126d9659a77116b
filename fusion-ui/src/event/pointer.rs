//! The events of a mouse and of a finger.

use std::cell::Cell;

use fusion_animate::{Affine, Point, Size, Vec2};
use smallvec::SmallVec;

use super::{DragAxis, KeyModifiers};
use crate::projection::Projection;

/// The kind of a [`PointerEvent`]: a hover, or a step of a press.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum PointerPhase {
    /// The pointer moved over the view with no button down.
    Hover,
    /// A press began.
    Down,
    /// The pointer moved during a press, inside the view or outside it.
    Move,
    /// The press was released, inside the view or outside it.
    Up,
    /// The press ended with no release: another view won it, Escape was pressed, or the window or
    /// the view stopped taking input.
    Cancel,
}

/// A mouse button. A touch counts as the primary one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum PointerButton {
    /// The main button, usually the left one.
    Primary,
    /// The button for context menus, usually the right one.
    Secondary,
    /// The middle button, usually the wheel.
    Middle,
}

/// The kind of device that moves the pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum PointerKind {
    /// A mouse or a touchpad.
    Mouse,
    /// A finger on the screen.
    Touch,
}

/// A mouse or a finger moved over a view, or acted during a press that began on the view.
///
/// A press goes to the view under the pointer and then outwards. All of those views follow the
/// press to its end, unless one [captures](Self::capture) it or wins it with a
/// [gesture](crate::GestureModifiers::on_gesture). Distances are in logical pixels.
#[derive(Debug)]
#[non_exhaustive]
#[doc(alias = "MouseEvent", alias = "TouchEvent")]
pub struct PointerEvent {
    /// The kind of pointer event: a hover, or a phase of a press.
    pub phase: PointerPhase,
    /// The pointer's position from the view's top left corner, with all transforms undone.
    pub position: Point,
    /// The pointer's position in the window.
    pub window_position: Point,
    /// The view's size.
    pub size: Size,
    /// The button of the press; `None` for a hover.
    pub button: Option<PointerButton>,
    /// Whether the pointer is a mouse or a finger.
    pub kind: PointerKind,
    /// The modifier keys that are held.
    pub modifiers: KeyModifiers,
    /// The time of the event, in seconds from an arbitrary start.
    pub time: f64,
    /// The click count: 2 in a double click. It counts quick presses of one button at one place.
    pub clicks: u32,
    /// The pointer's velocity in the window, in pixels a second.
    pub velocity: Vec2,
    /// The pointer's movement in the window since the press began; zero for a hover.
    pub offset: Vec2,
    /// The pointer's movement since the press began, [`offset`](Self::offset), in the view's own
    /// coordinates, with scale and rotation undone.
    pub local_offset: Vec2,
    /// The seconds since the press began; zero for a hover.
    pub duration: f64,
    pub(crate) to_window: Projection,
    pub(crate) is_past_slop: bool,
    pub(crate) earlier_samples: SmallVec<[(f64, Point); 2]>,
    pub(crate) captured: Cell<bool>,
}

/// One position that the system reported for the pointer: see [`PointerEvent::samples`].
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct PointerSample {
    /// The position from the view's top left corner, with all transforms undone.
    pub position: Point,
    /// The position in the window.
    pub window_position: Point,
    /// The time of the sample, in the seconds of [`PointerEvent::time`].
    pub time: f64,
}

impl PointerEvent {
    /// Captures the pointer for this view until the release, and cancels the press for all other
    /// views, clicks included.
    #[doc(alias = "setPointerCapture")]
    pub fn capture(&self) {
        self.captured.set(true);
    }

    /// Whether an earlier handler on this view has [captured](Self::capture) the pointer at this event.
    pub fn is_captured(&self) -> bool {
        self.captured.get()
    }

    /// Whether this is the start of a press of the primary button.
    pub fn is_primary_down(&self) -> bool {
        self.phase == PointerPhase::Down && self.button == Some(PointerButton::Primary)
    }

    /// Returns the view's axis along which the pointer has moved furthest, once the press has
    /// become a drag.
    ///
    /// This is `None` until a mouse has moved 4 pixels from the start of the press, or a finger 8.
    #[doc(alias = "slop")]
    pub fn drag_axis(&self) -> Option<DragAxis> {
        let Vec2 { x, y } = self.local_offset;
        let axis = if x.abs() > y.abs() { DragAxis::Horizontal } else { DragAxis::Vertical };
        self.is_past_slop.then_some(axis)
    }

    /// Returns the pointer's [`velocity`](Self::velocity) in the view's own coordinates.
    pub fn local_velocity(&self) -> Vec2 {
        self.vector_to_local(self.velocity)
    }

    /// Returns every pointer position that was coalesced into this event, oldest first and ending
    /// with the event's own.
    ///
    /// The moves of one frame are merged into one event. A drawing app reads the samples to get the
    /// whole stroke.
    #[doc(alias = "getCoalescedEvents")]
    pub fn samples(&self) -> impl Iterator<Item = PointerSample> {
        let all = self.earlier_samples.iter().copied().chain([(self.time, self.window_position)]);
        all.map(|(time, window_position)| PointerSample {
            position: self.point_to_local(window_position),
            window_position,
            time,
        })
    }

    /// Converts a point of the window to the view's coordinates. A view of scale zero gives zero.
    pub(crate) fn point_to_local(&self, point: Point) -> Point {
        Some(self.to_window.inverse() * point).filter(|local| local.is_finite()).unwrap_or_default()
    }

    /// Converts a movement in the window to the view's coordinates.
    pub(crate) fn vector_to_local(&self, vector: Vec2) -> Vec2 {
        let local = self.linear_to_window().inverse() * vector.to_point();
        if local.is_finite() { local.to_vec2() } else { Vec2::ZERO }
    }

    /// Converts a movement in the view's coordinates to the window's.
    pub(crate) fn vector_to_window(&self, vector: Vec2) -> Vec2 {
        (self.linear_to_window() * vector.to_point()).to_vec2()
    }

    /// Returns how the view's transform scales and turns a movement at the pointer.
    fn linear_to_window(&self) -> Affine {
        self.to_window.tangent_at(self.position).with_translation(Vec2::ZERO)
    }
}
