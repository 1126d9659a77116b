//! The kinds of input that a host sends, and where each kind is routed.

use std::ops::Range;
use std::path::PathBuf;

use fusion_animate::{Point, Vec2};

use super::accessibility_actions;
use super::trace::run_timed_stage;
use super::ui::Ui;
use crate::editor::{CommitPendingInput, ImePreeditChanged, Preedit};
use crate::event::{
    BackButton, DragPhase, ForwardButton, Key, KeyModifiers, PhysicalKey, PointerButton,
    PointerKind, TextTyped, WheelPhase,
};
use crate::input::{KeyPress, Keyboard, PinchRouter, WheelInput};
use crate::tree::recorder::FrameStage;

/// One input event from the platform, such as a pointer move or a key press. Positions are in the
/// window's logical pixels.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub enum Input {
    /// The mouse or the first finger moved. A finger moves to its place before it goes down.
    PointerMoved {
        /// The pointer's new position.
        position: Point,
        /// Whether the pointer is a mouse or a finger.
        kind: PointerKind,
    },
    /// The mouse left the window, or the first finger is gone after its release.
    PointerLeft,
    /// A button went down where the pointer is. A finger presses the primary button.
    PointerDown(PointerButton),
    /// A button went up where the pointer is.
    PointerUp(PointerButton),
    /// The system took the press away, so it causes no click.
    PointerCanceled,
    /// The mouse's back button was pressed.
    BackButton,
    /// The mouse's forward button was pressed.
    ForwardButton,
    /// A second finger went down, which may start a pinch.
    SecondFingerDown(Point),
    /// The second finger moved.
    SecondFingerMoved(Point),
    /// The second finger lifted.
    SecondFingerUp,
    /// Two fingers pinched on a touchpad.
    TouchpadPinch {
        /// The phase of the gesture.
        phase: DragPhase,
        /// The magnification since the gesture's last event.
        scale_factor: f64,
    },
    /// The wheel turned, or fingers scrolled on a touchpad.
    Wheel {
        /// The distance to scroll. Positive goes down or right through the content.
        delta: Vec2,
        /// Whether the event is a notch of a wheel, which is usually 60 pixels.
        notched: bool,
        /// The phase of a touchpad's gesture.
        phase: WheelPhase,
    },
    /// The modifier keys that are held changed.
    ModifiersChanged(KeyModifiers),
    /// A key went down or repeated.
    KeyDown {
        /// The key's meaning in the user's layout, if Fusion has a name for it.
        key: Option<Key>,
        /// The key's meaning with no modifier held, if that is known. Shortcuts fall back on it.
        unmodified: Option<Key>,
        /// The key's position, if that is known.
        physical: Option<PhysicalKey>,
        /// The text that the key types. A shortcut and a control character type none.
        text: Option<String>,
        /// Whether the key was already down.
        repeat: bool,
    },
    /// A key went up.
    KeyUp {
        /// The key's meaning in the user's layout, if Fusion has a name for it.
        key: Option<Key>,
        /// The key's position, if that is known.
        physical: Option<PhysicalKey>,
    },
    /// An input method changed the text that it is composing.
    Compose {
        /// The composed text, which is empty when the composition ends.
        text: String,
        /// The input method's cursor within the text, in bytes.
        cursor: Option<Range<usize>>,
    },
    /// An input method inserted text.
    Commit(String),
    /// The window gained the keyboard focus.
    WindowFocused,
    /// The window lost the keyboard focus, which ends every press.
    WindowBlurred,
    /// The user asked to close the window.
    CloseRequested,
    /// Files from another app began or ceased to be dragged over the window.
    FilesHovered(bool),
    /// Files from another app were dropped on the window.
    FilesDropped(Vec<PathBuf>),
    #[doc(hidden)]
    Accessibility(accesskit::ActionRequest),
}

impl Input {
    /// Whether the input's position or distance is finite. Other input is ignored.
    #[doc(hidden)]
    pub fn is_finite(&self) -> bool {
        match self {
            Self::PointerMoved { position, .. }
            | Self::SecondFingerDown(position)
            | Self::SecondFingerMoved(position) => position.is_finite(),
            Self::Wheel { delta, .. } => delta.is_finite(),
            _ => true,
        }
    }
}

impl Ui {
    /// Dispatches an input event that happened at `time`, in seconds, to the views.
    ///
    /// Returns whether the UI used the input, so that a host can give the rest to its own scene.
    /// The pointer is used if it is over a view that blocks it, or if its press began over one. A
    /// key, text, a pinch or the wheel is used if a view took it. A release follows its press.
    pub fn input(&mut self, input: Input, time: f64) -> bool {
        self.update();
        if self.scope.is_disposed() || !input.is_finite() {
            return false;
        }
        self.pointer.time = time;
        run_timed_stage(self.tree_id, FrameStage::Input, || self.route_input(input))
    }

    fn route_input(&mut self, input: Input) -> bool {
        let tree_id = self.tree_id;
        let modifiers = self.pointer.modifiers;
        if matches!(input, Input::PointerDown(_) | Input::PointerUp(_) | Input::Wheel { .. }) {
            self.keyboard.is_alt_alone = false;
        }
        match input {
            // A mouse that is nudged must not move a finger that is down, nor the reverse.
            Input::PointerMoved { kind, .. } if self.pointer.is_pressed_by_other(kind) => false,
            Input::PointerMoved { position, kind } => {
                self.pointer.kind = kind;
                let is_pinching = kind == PointerKind::Touch && self.pinch.move_finger(0, position);
                self.pointer.move_to(position) || is_pinching
            }
            Input::PointerLeft => {
                self.pointer.handle_pointer_leave();
                false
            }
            Input::PointerDown(button) => self.pointer.handle_button_down(button),
            Input::PointerUp(button) => {
                self.release_pinch_finger();
                self.pointer.handle_button_up(button)
            }
            Input::PointerCanceled => self.cancel_gestures(),
            Input::BackButton => self.pointer.emit_to_innermost_view(&BackButton),
            Input::ForwardButton => self.pointer.emit_to_innermost_view(&ForwardButton),
            Input::SecondFingerDown(position) => self.start_touch_pinch(position),
            Input::SecondFingerMoved(position) => self.pinch.move_finger(1, position),
            Input::SecondFingerUp => self.release_pinch_finger(),
            Input::TouchpadPinch { phase, scale_factor } => {
                self.touchpad_pinch(phase, scale_factor)
            }
            Input::Wheel { delta, notched, phase } => {
                let position = self.pointer.position();
                let time = self.pointer.time;
                let step = WheelInput { delta, notched, phase, modifiers, position, time };
                self.wheel.route_wheel_input(tree_id, step)
            }
            Input::ModifiersChanged(modifiers) => {
                self.pointer.modifiers = modifiers;
                self.state.modifiers.set(modifiers);
                false
            }
            Input::KeyDown { key: Some(Key::Escape), .. } if self.cancel_gestures() => true,
            Input::KeyDown { key, unmodified, physical, text, repeat } => {
                let press = KeyPress { key, unmodified, physical, text, modifiers, repeat };
                self.keyboard.handle_key_down(tree_id, press)
            }
            Input::KeyUp { key, physical } => {
                self.keyboard.handle_key_up(tree_id, key, physical, modifiers)
            }
            Input::Compose { text, cursor } => Keyboard::send_to_focused_view(
                tree_id,
                &ImePreeditChanged(Some(Preedit { text, cursor })),
            ),
            Input::Commit(text) => Keyboard::send_to_focused_view(tree_id, &TextTyped(text)),
            Input::WindowFocused => {
                self.blink.is_window_blurred = false;
                self.state.focused.set(true);
                false
            }
            Input::WindowBlurred => {
                self.blink.is_window_blurred = true;
                self.cancel_gestures();
                self.keyboard.release_all_keys();
                self.wheel.end_sequence(tree_id);
                self.state.focused.set(false);
                false
            }
            Input::CloseRequested => {
                self.commit_pending_input();
                if !self.scope.is_disposed() {
                    self.state.close_unless_refused();
                }
                false
            }
            Input::FilesHovered(hovered) => {
                self.state.files_hovering.set(hovered);
                false
            }
            Input::FilesDropped(paths) => {
                self.state.files_hovering.set(false);
                self.state.file_drops.call_listeners(&paths);
                false
            }
            Input::Accessibility(request) => {
                accessibility_actions::perform_action(tree_id, &self.accessibility, request);
                true
            }
        }
    }

    /// Makes the focused field write its draft, which the app's next handler may want to save.
    pub(super) fn commit_pending_input(&self) {
        Keyboard::send_to_focused_view(self.tree_id, &CommitPendingInput);
    }

    /// Cancels any pinch and any pointer press, and returns whether a view had claimed either.
    fn cancel_gestures(&mut self) -> bool {
        let was_pinching = self.pinch.end_or_cancel_pinch(DragPhase::Cancel);
        self.pointer.cancel_press() || was_pinching
    }

    /// Turns the first finger's press into a pinch, if a view under both fingers handles pinches.
    fn start_touch_pinch(&mut self, second: Point) -> bool {
        let Some(first) = self.pointer.position() else { return false };
        let Some(view) = PinchRouter::find_pinch_target(self.tree_id, [first, second]) else {
            return false;
        };
        let is_pinch = self.pointer.cancel_press_for_pinch();
        if is_pinch {
            self.pinch.start_pinch(view, first.midpoint(second), Some([first, second]));
        }
        is_pinch
    }

    /// Ends a pinch with two fingers, when either finger lifts.
    fn release_pinch_finger(&mut self) -> bool {
        self.pinch.is_touch_pinch() && self.pinch.end_or_cancel_pinch(DragPhase::End)
    }

    fn touchpad_pinch(&mut self, phase: DragPhase, scale_factor: f64) -> bool {
        if phase == DragPhase::Start
            && let Some(centre) = self.pointer.position()
            && let Some(view) = PinchRouter::find_pinch_target(self.tree_id, [centre; 2])
        {
            self.pinch.start_pinch(view, centre, None);
        }
        self.pinch.apply_touchpad_zoom(scale_factor);
        match phase {
            DragPhase::End | DragPhase::Cancel => self.pinch.end_or_cancel_pinch(phase),
            DragPhase::Start | DragPhase::Move => self.pinch.is_active(),
        }
    }
}
