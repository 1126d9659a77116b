//! Handles a slider's pointer, key and accessibility input, and calls its listeners.

use std::cell::RefCell;
use std::rc::Rc;

use super::display::SliderHandle;
use super::model::SliderModel;
use super::track::TrackGeometry;
use crate::controls::stops::SteppedRange;
use crate::dragging::Claim;
use crate::prelude::*;

/// The origin of a change to a control's value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ChangeSource {
    /// The user changed the value through this control.
    User,
    /// Something other than this control wrote the value.
    Program,
}

/// What a key or a screen reader asks of a slider's thumb.
#[derive(Clone, Copy)]
pub(super) enum SliderEdit {
    Steps(i32),
    Minimum,
    Maximum,
    Number(f64),
}

impl SliderEdit {
    pub(super) fn for_key(event: &KeyEvent, direction: TextDirection) -> Option<Self> {
        match event.key.mirrored_for(direction) {
            _ if !event.modifiers.is_plain() => None,
            Key::ArrowRight | Key::ArrowUp => Some(Self::Steps(1)),
            Key::ArrowLeft | Key::ArrowDown => Some(Self::Steps(-1)),
            Key::PageUp => Some(Self::Steps(10)),
            Key::PageDown => Some(Self::Steps(-10)),
            Key::Home => Some(Self::Minimum),
            Key::End => Some(Self::Maximum),
            _ => None,
        }
    }

    pub(super) fn for_action(action: &Action) -> Option<Self> {
        match *action {
            Action::Increment => Some(Self::Steps(1)),
            Action::Decrement => Some(Self::Steps(-1)),
            Action::SetNumber(number) if number.is_finite() => Some(Self::Number(number)),
            _ => None,
        }
    }

    pub(super) fn apply(self, stops: SteppedRange, value: f64) -> f64 {
        match self {
            Self::Steps(count) => stops.add_steps(value, count),
            Self::Minimum => stops.min,
            Self::Maximum => stops.max,
            Self::Number(number) => stops.snap_to_step(number),
        }
    }
}

/// A slider's `on_change` and `on_commit` handlers.
pub(super) struct SliderListeners<T> {
    pub change: Vec<Box<dyn FnMut(T, ChangeSource)>>,
    pub commit: Vec<Box<dyn FnMut(T)>>,
}

/// A pointer press that is dragging a slider's thumb.
#[derive(Clone, Copy, PartialEq)]
struct ThumbDrag<T> {
    /// The distance from the thumb's centre to where the press began, along the track.
    grab_offset: f64,
    /// The slider's value before this drag first changed it.
    start_value: Option<T>,
    /// The slider's value during a drag, while `commit_on_release` delays writing it.
    draft: Option<T>,
}

/// Turns the user's input into writes of a slider's value.
#[derive(Clone, Copy)]
pub(super) struct SliderInput<T> {
    model: SliderModel<T>,
    handle: SliderHandle<T>,
    commits_on_release: bool,
    drag: Value<Option<ThumbDrag<T>>>,
    /// The last value that the `on_change` handlers received.
    last_notified: Value<T>,
    listeners: Value<Rc<RefCell<SliderListeners<T>>>>,
}

impl<T: Number> SliderInput<T> {
    pub(super) fn new(
        model: SliderModel<T>,
        handle: SliderHandle<T>,
        commits_on_release: bool,
        listeners: SliderListeners<T>,
    ) -> Self {
        let drag = Value::new(None);
        let last_notified = Value::new(model.value.peek());
        let listeners = Value::new(Rc::new(listeners.into()));
        let input = Self { model, handle, commits_on_release, drag, last_notified, listeners };
        Observer::on_change(model.value, move |_| input.notify_change(ChangeSource::Program));
        Observer::on_change(move || model.is_read_only(), move |_| input.end_drag(false));
        input
    }

    /// Returns the value that the slider would write if the drag ended now.
    pub(super) fn uncommitted_value(self) -> Option<T> {
        self.drag.get()?.draft
    }

    pub(super) fn handle_key(self, event: &KeyEvent, direction: TextDirection) {
        if let Some(edit) =
            SliderEdit::for_key(event, direction).filter(|_| !self.model.is_read_only())
        {
            event.consume();
            self.set_and_commit(|stops, value| edit.apply(stops, value));
        }
    }

    pub(super) fn handle_accessibility_action(self, action: &Action) {
        if let Some(edit) = SliderEdit::for_action(action) {
            self.set_and_commit(|stops, value| edit.apply(stops, value));
        }
    }

    pub(super) fn claim_press(self, event: &PointerEvent, track: TrackGeometry) -> Claim {
        if self.model.is_read_only() { Claim::Reject } else { track.claim_press(event) }
    }

    /// Handles the pointer events of a press that the slider's gesture recogniser has won.
    pub(super) fn handle_pointer(self, event: &PointerEvent, track: TrackGeometry) {
        let stops = self.model.stops.get();
        let travel = track.travel().max(1.0);
        let thumb_radius = track.thumb_length() / 2.0;
        let at = track.distance_from_minimum(event.position) - thumb_radius;
        let follow = |drag: ThumbDrag<T>| {
            self.drag_thumb_to(
                drag,
                T::from_f64(stops.value_at_fraction((at - drag.grab_offset) / travel)),
            );
        };
        match (event.phase, self.drag.get()) {
            (PointerPhase::Down, _) => {
                self.handle.stop_animation_for_input();
                if self.is_disposed() {
                    return;
                }
                let grab_offset = Some(
                    at - stops.fraction_of_range(self.model.finite_value.get().to_f64()) * travel,
                )
                .filter(|grab_offset| grab_offset.abs() <= thumb_radius);
                let drag = ThumbDrag {
                    grab_offset: grab_offset.unwrap_or(0.0),
                    start_value: None,
                    draft: self.commits_on_release.then(|| self.model.finite_value.get()),
                };
                self.drag.set(Some(drag));
                if grab_offset.is_none() {
                    follow(drag);
                }
            }
            (PointerPhase::Move, Some(drag)) => follow(drag),
            (PointerPhase::Up, Some(_)) => self.end_drag(true),
            (PointerPhase::Cancel, Some(_)) => self.end_drag(false),
            _ => {}
        }
    }

    fn drag_thumb_to(self, drag: ThumbDrag<T>, value: T) {
        if self.commits_on_release {
            self.drag.set(Some(ThumbDrag { draft: Some(value), ..drag }));
        } else {
            let start_value = drag.start_value.unwrap_or_else(|| self.model.value.peek());
            self.drag.set(Some(ThumbDrag { start_value: Some(start_value), ..drag }));
            self.write_value(value);
        }
    }

    fn end_drag(self, was_released: bool) {
        let Some(drag) = self.drag.peek() else { return };
        self.drag.set(None);
        match (drag.draft, drag.start_value) {
            // Snapped again, since the range may have changed under the draft.
            (Some(draft), _) if was_released && draft != self.model.finite_value.peek() => {
                self.set_and_commit(|stops, _| stops.snap_to_step(draft.to_f64()))
            }
            (_, Some(start_value)) => self.notify_commit(start_value),
            _ => {}
        }
    }

    /// Writes and commits the slider value that `choose` computes from the range and the current
    /// value.
    fn set_and_commit(self, choose: impl FnOnce(SteppedRange, f64) -> f64) {
        if !self.model.is_read_only() && self.drag.peek().is_none() {
            let SliderModel { value, finite_value, stops, .. } = self.model;
            let start_value = value.peek();
            self.write_value(T::from_f64(choose(stops.peek(), finite_value.peek().to_f64())));
            self.notify_commit(start_value);
        }
    }

    fn write_value(self, value: T) {
        if self.model.value.peek() != value {
            self.model.value.set(value);
            self.notify_change(ChangeSource::User);
        }
        if !self.is_disposed() {
            self.handle.stop_animation_for_input();
        }
    }

    /// Whether the slider has been disposed. The binding's setter, and any listener, may dispose of
    /// the slider in the middle of an edit.
    fn is_disposed(self) -> bool {
        self.drag.is_disposed() || self.model.value.is_disposed()
    }

    fn notify_change(self, source: ChangeSource) {
        if self.is_disposed() {
            return;
        }
        let value = self.model.value.peek();
        if self.last_notified.peek() != value {
            self.last_notified.set(value);
            let listeners = self.listeners.peek();
            for handler in
                listeners.borrow_mut().change.iter_mut().take_while(|_| !self.is_disposed())
            {
                handler(value, source);
            }
        }
    }

    fn notify_commit(self, start_value: T) {
        if self.is_disposed() {
            return;
        }
        let value = self.model.value.peek();
        if value != start_value {
            let listeners = self.listeners.peek();
            for handler in
                listeners.borrow_mut().commit.iter_mut().take_while(|_| !self.is_disposed())
            {
                handler(value);
            }
        }
    }
}
