//! Translates winit's window events into Fusion's input.

use fusion_animate::{Point, Vec2};
use fusion_ui::host::{Input, WheelPhase};
use fusion_ui::platform::Platform;
use fusion_ui::{DragPhase, KeyModifiers, PointerButton, PointerKind};
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, Ime, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::keys::WinitKeyEvent;

/// How far a notch of the wheel scrolls, in logical pixels.
const PIXELS_PER_WHEEL_NOTCH: f64 = 60.0;

/// The state that is needed to translate one window's winit events into Fusion's input events.
#[derive(Default, Debug)]
pub(super) struct EventTranslator {
    modifiers: KeyModifiers,
    /// The finger that acts as the pointer.
    finger: Option<u64>,
    /// The second finger on the screen, which can make a pinch gesture with the first. Further
    /// fingers are ignored.
    second_finger: Option<u64>,
    is_control_click: bool,
    was_scroll_fractional: bool,
}

impl EventTranslator {
    pub(super) fn translate_event(
        &mut self,
        event: WindowEvent,
        scale: f64,
        mut emit: impl FnMut(Input),
    ) {
        let logical = |at: PhysicalPosition<f64>| Point::new(at.x / scale, at.y / scale);
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                emit(Input::PointerMoved { position: logical(position), kind: PointerKind::Mouse })
            }
            WindowEvent::CursorLeft { .. } => emit(Input::PointerLeft),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => self.left_button(state),
                    MouseButton::Right => PointerButton::Secondary,
                    MouseButton::Middle => PointerButton::Middle,
                    MouseButton::Back if state.is_pressed() => return emit(Input::BackButton),
                    MouseButton::Forward if state.is_pressed() => {
                        return emit(Input::ForwardButton);
                    }
                    _ => return,
                };
                emit(if state.is_pressed() {
                    Input::PointerDown(button)
                } else {
                    Input::PointerUp(button)
                });
            }
            WindowEvent::MouseWheel { delta, phase, .. } => {
                let phase = match phase {
                    TouchPhase::Started => WheelPhase::Start,
                    TouchPhase::Moved => WheelPhase::Move,
                    TouchPhase::Ended | TouchPhase::Cancelled => WheelPhase::End,
                };
                emit(match delta {
                    MouseScrollDelta::LineDelta(x, y) => Input::Wheel {
                        delta: Vec2::new(x.into(), y.into()) * -PIXELS_PER_WHEEL_NOTCH,
                        notched: self.is_notched([x, y]),
                        phase,
                    },
                    MouseScrollDelta::PixelDelta(by) => Input::Wheel {
                        delta: Vec2::new(by.x, by.y) / -scale,
                        notched: false,
                        phase,
                    },
                })
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                self.translate_touch(id, phase, logical(location), emit)
            }
            WindowEvent::PinchGesture { delta, phase, .. } => {
                let phase = match phase {
                    TouchPhase::Started => DragPhase::Start,
                    TouchPhase::Moved => DragPhase::Move,
                    TouchPhase::Ended => DragPhase::End,
                    TouchPhase::Cancelled => DragPhase::Cancel,
                };
                emit(Input::TouchpadPinch { phase, scale_factor: 1.0 + delta })
            }
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers.shift = held.state().shift_key();
                self.modifiers.ctrl = held.state().control_key();
                self.modifiers.alt = held.state().alt_key();
                self.modifiers.meta = held.state().super_key();
                emit(Input::ModifiersChanged(self.modifiers));
            }
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let unmodified = event.key_without_modifiers();
                let text = event.text.as_deref();
                let key = WinitKeyEvent {
                    logical: &event.logical_key,
                    unmodified: &unmodified,
                    position: event.physical_key,
                    text,
                };
                emit(key.translate(self.modifiers, event.state, event.repeat))
            }
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => {
                emit(Input::Compose { text, cursor: cursor.map(|(start, end)| start..end) })
            }
            WindowEvent::Ime(Ime::Commit(text)) => emit(Input::Commit(text)),
            WindowEvent::Ime(Ime::Disabled) => {
                emit(Input::Compose { text: String::new(), cursor: None })
            }
            WindowEvent::CloseRequested => emit(Input::CloseRequested),
            WindowEvent::HoveredFile(_) => emit(Input::FilesHovered(true)),
            WindowEvent::HoveredFileCancelled => emit(Input::FilesHovered(false)),
            WindowEvent::DroppedFile(path) => emit(Input::FilesDropped(vec![path])),
            WindowEvent::Focused(true) => emit(Input::WindowFocused),
            WindowEvent::Focused(false) => emit(Input::WindowBlurred),
            _ => {}
        }
    }

    fn translate_touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        position: Point,
        mut emit: impl FnMut(Input),
    ) {
        if phase == TouchPhase::Started && *self.finger.get_or_insert(id) != id {
            self.second_finger.get_or_insert(id);
        }
        if self.finger == Some(id) {
            emit(Input::PointerMoved { position, kind: PointerKind::Touch });
            self.first_finger(phase, emit);
        } else if self.second_finger == Some(id) {
            emit(match phase {
                TouchPhase::Started => Input::SecondFingerDown(position),
                TouchPhase::Moved => Input::SecondFingerMoved(position),
                TouchPhase::Ended | TouchPhase::Cancelled => {
                    self.second_finger = None;
                    Input::SecondFingerUp
                }
            });
        }
    }

    fn first_finger(&mut self, phase: TouchPhase, mut emit: impl FnMut(Input)) {
        match phase {
            TouchPhase::Started => return emit(Input::PointerDown(PointerButton::Primary)),
            TouchPhase::Moved => return,
            TouchPhase::Ended => emit(Input::PointerUp(PointerButton::Primary)),
            TouchPhase::Cancelled => emit(Input::PointerCanceled),
        }
        self.finger = None;
        self.second_finger = None;
        emit(Input::PointerLeft);
    }

    /// Returns what the left button stands for. On macOS, Control makes it the secondary button until
    /// its release.
    fn left_button(&mut self, state: ElementState) -> PointerButton {
        if state.is_pressed() {
            self.is_control_click = Platform::current() == Platform::MacOs && self.modifiers.ctrl;
        }
        if self.is_control_click { PointerButton::Secondary } else { PointerButton::Primary }
    }

    /// Whether a scroll by lines is a notch of a wheel. Touchpads on Windows and X11 scroll by
    /// fractions of a line, now and then by a whole one, and macOS accelerates real notches.
    fn is_notched(&mut self, lines: [f32; 2]) -> bool {
        let is_fractional = lines.iter().any(|lines| (lines - lines.round()).abs() > 1e-3);
        let was_fractional = std::mem::replace(&mut self.was_scroll_fractional, is_fractional);
        Platform::current() == Platform::MacOs || !(is_fractional || was_fractional)
    }
}

#[cfg(test)]
mod tests {
    use fusion_ui::testing::with_platform;
    use winit::event::DeviceId;
    use winit::keyboard::ModifiersState;

    use super::*;

    #[test]
    fn the_first_finger_is_the_pointer_until_it_lifts() {
        let (mut translator, mut inputs) = (EventTranslator::default(), Vec::new());
        let mut touch = |id, phase, x| {
            let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(x, 0.0));
            let event = WindowEvent::Touch(Touch { device_id, phase, location, force: None, id });
            translator.translate_event(event, 2.0, |input| inputs.push(input));
        };

        touch(1, TouchPhase::Started, 10.0);
        touch(2, TouchPhase::Started, 90.0);
        touch(1, TouchPhase::Ended, 20.0);
        touch(2, TouchPhase::Moved, 80.0);

        let at = |x| Input::PointerMoved { position: Point::new(x, 0.0), kind: PointerKind::Touch };
        let (down, up) =
            (Input::PointerDown(PointerButton::Primary), Input::PointerUp(PointerButton::Primary));
        let second = Input::SecondFingerDown(Point::new(45.0, 0.0));
        assert_eq!(inputs, [at(5.0), down, second, at(10.0), up, Input::PointerLeft]);
    }

    #[test]
    fn the_back_button_and_a_touchpads_pinch_are_no_presses() {
        let device_id = DeviceId::dummy();
        let back = |state| WindowEvent::MouseInput { device_id, state, button: MouseButton::Back };
        let pinch = WindowEvent::PinchGesture { device_id, delta: 0.25, phase: TouchPhase::Moved };
        let mut inputs = Vec::new();

        for event in [back(ElementState::Pressed), back(ElementState::Released), pinch] {
            EventTranslator::default().translate_event(event, 1.0, |input| inputs.push(input));
        }

        let pinched = Input::TouchpadPinch { phase: DragPhase::Move, scale_factor: 1.25 };
        assert_eq!(inputs, [Input::BackButton, pinched]);
    }

    fn translate_on(
        platform: Platform,
        events: impl IntoIterator<Item = WindowEvent>,
    ) -> Vec<Input> {
        let mut translator = EventTranslator::default();
        let mut inputs = Vec::new();
        for event in events {
            with_platform(platform, || {
                translator.translate_event(event, 1.0, |input| inputs.push(input))
            });
        }
        inputs.retain(|input| !matches!(input, Input::ModifiersChanged(_)));
        inputs
    }

    #[test]
    fn a_control_click_is_secondary_on_macos_even_if_control_is_let_go_first() {
        let left = |state| WindowEvent::MouseInput {
            device_id: DeviceId::dummy(),
            state,
            button: MouseButton::Left,
        };
        let hold = |keys: ModifiersState| WindowEvent::ModifiersChanged(keys.into());
        for (platform, button) in [
            (Platform::MacOs, PointerButton::Secondary),
            (Platform::Windows, PointerButton::Primary),
            (Platform::Linux, PointerButton::Primary),
        ] {
            let events = [
                hold(ModifiersState::CONTROL),
                left(ElementState::Pressed),
                hold(ModifiersState::empty()),
                left(ElementState::Released),
                left(ElementState::Pressed),
            ];
            let expected = [
                Input::PointerDown(button),
                Input::PointerUp(button),
                Input::PointerDown(PointerButton::Primary),
            ];
            assert_eq!(translate_on(platform, events), expected, "{platform:?}");
        }
    }

    #[test]
    fn fractions_of_a_line_are_no_notches_except_on_macos() {
        let notches_on = |platform| {
            let events = [1.0, 0.05, 1.0, -0.3, 2.0, 2.0].map(|lines| WindowEvent::MouseWheel {
                device_id: DeviceId::dummy(),
                delta: MouseScrollDelta::LineDelta(0.0, lines),
                phase: TouchPhase::Moved,
            });
            let inputs = translate_on(platform, events).into_iter();
            inputs
                .map(|input| matches!(input, Input::Wheel { notched: true, .. }))
                .collect::<Vec<_>>()
        };

        assert_eq!(notches_on(Platform::Windows), [true, false, false, false, false, true]);
        assert_eq!(notches_on(Platform::Linux), notches_on(Platform::Windows));
        assert_eq!(notches_on(Platform::MacOs), [true; 6]);
    }
}
