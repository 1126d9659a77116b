//! Routes the wheel and the touchpad to views, and latches each sequence of events to one scroll
//! view.

use std::cell::Cell;

use fusion_animate::{Point, Vec2};

use super::pointer_path;
use super::wheel_sequence::WheelSequence;
use crate::conventions::Platform;
use crate::event::{KeyModifiers, WheelEvent, WheelPhase, WheelScroll, WheelSource};
use crate::tree::{TreeId, ViewId};

/// One scroll event from a wheel or a touchpad, before it is dispatched to a view.
pub(crate) struct WheelInput {
    pub delta: Vec2,
    pub notched: bool,
    pub phase: WheelPhase,
    pub modifiers: KeyModifiers,
    /// The pointer's position, or `None` while the pointer is outside the window.
    pub position: Option<Point>,
    pub time: f64,
}

impl WheelInput {
    /// Whether Shift turns a wheel that has only a vertical axis sideways.
    pub(super) fn is_turned(&self) -> bool {
        self.modifiers.shift && self.delta.x == 0.0
    }
}

/// Tracks a window's wheel events, and routes them to scroll views.
#[derive(Default)]
pub(crate) struct WheelRouter {
    sequence: Option<WheelSequence>,
}

impl WheelRouter {
    /// Dispatches a wheel event to the views under the pointer, and returns whether one consumed
    /// any of it.
    pub(crate) fn route_wheel_input(&mut self, tree_id: TreeId, input: WheelInput) -> bool {
        let is_continued =
            |(sequence, at): (&WheelSequence, _)| sequence.is_continued_by(&input, at);
        if !self.sequence.as_ref().zip(input.position).is_some_and(is_continued) {
            self.end_sequence(tree_id);
        }
        let Some(position) = input.position else { return false };
        let sequence = self.sequence.get_or_insert_with(|| WheelSequence::new(&input, position));
        sequence.add_step(&input);

        let rest = [input.delta.x, input.delta.y];
        let step = WheelDispatch { tree_id, input: &input, position, sequence, rest };
        let is_consumed = step.bubble_wheel_event();
        if input.phase == WheelPhase::End {
            sequence.has_ended = true;
            // Wayland leaves momentum to the app. The other systems send it as further steps.
            sequence.release(tree_id, Platform::current() == Platform::Linux);
        }
        is_consumed
    }

    /// Ends the current sequence, so that no content stays stretched if its last event never comes.
    pub(crate) fn end_sequence(&mut self, tree_id: TreeId) {
        if let Some(sequence) = self.sequence.take().filter(|sequence| !sequence.has_ended) {
            sequence.release(tree_id, false);
        }
    }
}

/// One wheel event as it bubbles from the innermost view to its ancestors.
struct WheelDispatch<'a> {
    tree_id: TreeId,
    input: &'a WheelInput,
    position: Point,
    sequence: &'a mut WheelSequence,
    /// The components of the wheel's delta that no scroll view has accepted yet.
    rest: [f64; 2],
}

impl WheelDispatch<'_> {
    fn bubble_wheel_event(mut self) -> bool {
        let whole = self.rest;
        let path = self.tree_id.with_tree(|tree| {
            for latched in &mut self.sequence.latched {
                latched.take_if(|id| !tree.takes_input(*id));
            }
            pointer_path(tree, tree.hit_test(self.position))
        });
        // A latched scroll view keeps the sequence after it has moved from under the pointer.
        for id in self.sequence.latched.into_iter().flatten().filter(|id| !path.contains(id)) {
            self.dispatch_to_scroll_view(id, false);
        }
        for &id in &path {
            if self.rest != whole && self.rest == [0.0; 2] {
                break;
            }
            let is_consumed = self.call_handlers(id);
            self.dispatch_to_scroll_view(id, false);
            if is_consumed {
                return true;
            }
        }
        // Fingers that no scroll view has room for stretch the innermost one that can scroll at all.
        if self.sequence.source == WheelSource::Fingers {
            for id in path {
                self.dispatch_to_scroll_view(id, true);
            }
        }
        self.rest != whole
    }

    /// Calls a view's `on_wheel` handlers, and says whether one consumed the event.
    fn call_handlers(&self, id: ViewId) -> bool {
        let view = self.tree_id.view_handle(id);
        let to_window = view.with_tree_and_id(|tree, id| {
            tree[id].has_handler_for::<WheelEvent>().then(|| tree.transform_to_window(id))
        });
        let Some(to_window) = to_window.flatten() else { return false };
        let local = to_window.inverse() * self.position;
        let event = WheelEvent {
            delta: Vec2::new(self.rest[0], self.rest[1]),
            notched: self.input.notched,
            phase: self.input.phase,
            position: if local.is_finite() { local } else { Point::ZERO },
            window_position: self.position,
            modifiers: self.input.modifiers,
            consumed: Cell::new(false),
        };
        view.emit_input_event(&event);
        event.is_consumed()
    }

    /// Sends a scroll view each axis of the wheel event that is not latched to another scroll view.
    /// Only a scroll view accepts one, and with `is_last_resort` it does so even at its end.
    fn dispatch_to_scroll_view(&mut self, id: ViewId, is_last_resort: bool) {
        let is_turned = self.input.is_turned();
        for (component, step) in self.rest.iter_mut().enumerate() {
            let axis = if is_turned { 1 - component } else { component };
            let source = if self.input.notched { WheelSource::Notch } else { self.sequence.source };
            let velocity = self.sequence.velocity_along(axis);
            let latched = &mut self.sequence.latched[axis];
            if *step == 0.0 || latched.is_some_and(|other| other != id) {
                continue;
            }
            let event = WheelScroll {
                axis,
                step: *step,
                is_turned,
                source,
                velocity,
                is_latched: latched.is_some() || is_last_resort,
                accepted: Cell::new(false),
            };
            self.tree_id.view_handle(id).emit_input_event(&event);
            *latched = event.accepted.get().then_some(id);
            if event.accepted.get() {
                *step = 0.0;
            }
        }
    }
}
