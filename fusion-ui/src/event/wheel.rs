//! The events of a wheel and of a touchpad that scrolls.

use std::cell::Cell;

use fusion_animate::{Point, Vec2};

use super::KeyModifiers;

/// The phase of the touchpad scroll gesture that a [`WheelEvent`] belongs to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum WheelPhase {
    /// The fingers began to scroll on the touchpad.
    Start,
    /// The fingers moved on the touchpad. A wheel, and a system that reports no phases, sends only
    /// this phase.
    Move,
    /// The fingers lifted from the touchpad.
    End,
}

/// A scroll event from a mouse wheel or a touchpad.
///
/// The event goes to the view under the pointer and then outwards, until it is consumed. A scroll
/// view consumes only the axes that it scrolls along, and outer views get the rest of the delta.
#[derive(Debug)]
#[non_exhaustive]
pub struct WheelEvent {
    /// The distance to scroll, in logical pixels. Positive goes down or right through the content.
    pub delta: Vec2,
    /// Whether the event is a notch of a mouse wheel, which needs smoothing, and not from a
    /// touchpad.
    pub notched: bool,
    /// The phase of the touchpad gesture that the event belongs to.
    pub phase: WheelPhase,
    /// The pointer's position, from the top left corner of the view whose handler is called.
    pub position: Point,
    /// The pointer's position in the window.
    pub window_position: Point,
    /// The modifier keys that are held.
    pub modifiers: KeyModifiers,
    pub(crate) consumed: Cell<bool>,
}

impl WheelEvent {
    /// Stops the wheel event from reaching ancestor views.
    pub fn consume(&self) {
        self.consumed.set(true);
    }

    /// Whether an earlier handler of the same view has consumed the event.
    pub fn is_consumed(&self) -> bool {
        self.consumed.get()
    }
}

/// What makes a wheel event, which decides how a scroll view follows it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum WheelSource {
    /// A notch of a wheel, which is smoothed.
    Notch,
    /// A touchpad whose steps stop at the end of the content.
    Touchpad,
    /// Fingers on a touchpad of macOS, which stretch the content past its end.
    Fingers,
    /// The steps that macOS goes on sending after the fingers have lifted.
    Momentum,
}

/// The event that a touchpad has let go of a scroll view along one axis.
pub(crate) struct WheelRelease {
    /// The scroll axis, as in [`WheelScroll`].
    pub axis: usize,
    /// The speed at which the content goes on, in the direction of a positive step.
    pub velocity: f64,
    pub is_turned: bool,
}

/// The horizontal or vertical part of a wheel event, which is sent to a scroll view.
pub(crate) struct WheelScroll {
    /// The scroll axis: 0 for horizontal, and 1 for vertical.
    pub axis: usize,
    pub step: f64,
    /// Whether Shift turned a vertical step sideways. A positive one then goes towards the
    /// content's end, and not to the right.
    pub is_turned: bool,
    pub source: WheelSource,
    /// The speed of the recent steps, in the direction of a positive step.
    pub velocity: f64,
    /// Whether the sequence of wheel events began in this scroll view, which then keeps them even
    /// at the end of its content.
    pub is_latched: bool,
    pub accepted: Cell<bool>,
}
