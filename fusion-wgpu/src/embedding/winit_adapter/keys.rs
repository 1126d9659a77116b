//! Translates winit's key events, by each platform's rules for typing and for shortcuts.

use fusion_ui::host::Input;
use fusion_ui::platform::Platform;
use fusion_ui::{Key, KeyModifiers};
use winit::event::ElementState;
use winit::keyboard::{Key as WinitKey, NamedKey, PhysicalKey};

use super::physical_keys::physical_key;

/// The parts of winit's `KeyEvent` that say which key it is. Unlike that type, a test can make this.
pub(super) struct WinitKeyEvent<'a> {
    pub logical: &'a WinitKey,
    pub unmodified: &'a WinitKey,
    pub position: PhysicalKey,
    pub text: Option<&'a str>,
}

impl WinitKeyEvent<'_> {
    pub(super) fn translate(
        &self,
        modifiers: KeyModifiers,
        state: ElementState,
        repeat: bool,
    ) -> Input {
        let physical = match self.position {
            PhysicalKey::Code(code) => physical_key(code),
            PhysicalKey::Unidentified(_) => None,
        };
        let unmodified = logical_key(self.unmodified);
        // Option turns letters into signs, and then no Alt shortcut would match.
        let is_option = Platform::current() == Platform::MacOs && modifiers.alt;
        let mut key = if is_option { unmodified } else { logical_key(self.logical) };
        // In a layout with no Latin letters, Ctrl+C is on the key that a US keyboard has it on.
        if (modifiers.ctrl || modifiers.meta)
            && !modifiers.alt
            && let (Some(Key::Character(typed)), Some(physical)) = (key, physical)
            && let Some(letter) = physical.latin_substitute(typed).filter(char::is_ascii_alphabetic)
        {
            key = Some(Key::Character(letter));
        }
        let text = self.text.filter(|text| is_typed(text, modifiers)).map(Into::into);
        match state {
            ElementState::Released => Input::KeyUp { key, physical },
            ElementState::Pressed => Input::KeyDown { key, unmodified, physical, text, repeat },
        }
    }
}

/// Whether a key press should insert its text. A shortcut does not, but Option types on macOS, and
/// Ctrl with Alt is AltGr on Windows.
fn is_typed(text: &str, KeyModifiers { ctrl, alt, meta, .. }: KeyModifiers) -> bool {
    let composes = alt
        && matches!(
            (Platform::current(), ctrl),
            (Platform::MacOs, false) | (Platform::Windows, true)
        );
    !meta && (composes || !(ctrl || alt)) && !text.chars().any(char::is_control)
}

fn logical_key(key: &WinitKey) -> Option<Key> {
    macro_rules! map_keys {
        (same_name: $($name:ident,)+; function: $($function:ident = $number:literal,)+) => {
            match key {
                WinitKey::Character(typed) => Key::named(typed),
                $(WinitKey::Named(NamedKey::$name) => Some(Key::$name),)+
                $(WinitKey::Named(NamedKey::$function) => Some(Key::Function($number)),)+
                _ => None,
            }
        };
    }
    map_keys! {
        same_name:
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, ContextMenu, Delete, End, Enter,
            Escape, Home, Insert, PageDown, PageUp, Space, Tab,;
        function:
            F1 = 1, F2 = 2, F3 = 3, F4 = 4, F5 = 5, F6 = 6, F7 = 7, F8 = 8, F9 = 9, F10 = 10,
            F11 = 11, F12 = 12, F13 = 13, F14 = 14, F15 = 15, F16 = 16, F17 = 17, F18 = 18,
            F19 = 19, F20 = 20, F21 = 21, F22 = 22, F23 = 23, F24 = 24, F25 = 25, F26 = 26,
            F27 = 27, F28 = 28, F29 = 29, F30 = 30, F31 = 31, F32 = 32, F33 = 33, F34 = 34, F35 = 35,
    }
}

#[cfg(test)]
mod tests {
    use fusion_ui::prelude::*;
    use fusion_ui::testing::{Harness, with_platform};
    use winit::keyboard::KeyCode;

    use super::*;

    /// Returns the press of a key that types `typed`, and `unmodified` with no modifier held.
    fn press(held: &str, code: KeyCode, typed: &str, unmodified: &str) -> [Input; 2] {
        let (modifiers, _) = Key::parse_shortcut(&format!("{held}+Space")).unwrap();
        let event = WinitKeyEvent {
            logical: &WinitKey::Character(typed.into()),
            unmodified: &WinitKey::Character(unmodified.into()),
            position: PhysicalKey::Code(code),
            text: Some(typed),
        };
        [
            Input::ModifiersChanged(modifiers),
            event.translate(modifiers, ElementState::Pressed, false),
        ]
    }

    /// Returns which of the shortcuts a press runs.
    fn run_by(shortcuts: &[&'static str], inputs: [Input; 2]) -> Option<&'static str> {
        let run = Value::new(None);
        let mut ui = Harness::strict(10.0, 10.0, || {
            for &chord in shortcuts {
                app_shortcut(chord, move || run.set(Some(chord)));
            }
        });
        for input in inputs {
            ui.host().input(input, 0.0);
        }
        run.get()
    }

    #[test]
    fn shortcuts_work_in_every_layout_on_every_platform() {
        let presses = [
            ("Russian", "Mod+,", "Mod", KeyCode::Comma, "б", "б"),
            ("Russian", "Mod+Z", "Mod", KeyCode::KeyZ, "я", "я"),
            ("Russian", "Mod+Shift+Z", "Mod+Shift", KeyCode::KeyZ, "Я", "я"),
            ("Russian", "Alt+F", "Alt", KeyCode::KeyF, "а", "а"),
            ("Hebrew", "Mod+Q", "Mod", KeyCode::KeyQ, "/", "/"),
            ("Hebrew", "Mod+W", "Mod", KeyCode::KeyW, "'", "'"),
            ("US", "Mod+Shift+1", "Mod+Shift", KeyCode::Digit1, "!", "1"),
            ("US", "Mod+Shift+[", "Mod+Shift", KeyCode::BracketLeft, "{", "["),
            ("French", "Mod+1", "Mod", KeyCode::Digit1, "&", "&"),
            ("German", "Mod+Z", "Mod", KeyCode::KeyY, "z", "z"),
        ];
        for platform in [Platform::Linux, Platform::MacOs, Platform::Windows] {
            for (layout, chord, held, code, typed, unmodified) in presses {
                let run = with_platform(platform, || {
                    run_by(&[chord], press(held, code, typed, unmodified))
                });
                assert_eq!(run, Some(chord), "{layout} on {platform:?}");
            }
        }
    }

    #[test]
    fn a_latin_layouts_key_is_not_taken_for_the_one_in_its_place() {
        assert_eq!(run_by(&["Ctrl+Q"], press("Ctrl", KeyCode::KeyQ, "'", "'")), None, "Dvorak");
        assert_eq!(run_by(&["Ctrl+Y"], press("Ctrl", KeyCode::KeyY, "z", "z")), None, "German");
        assert_eq!(run_by(&["Ctrl+1"], press("Ctrl+Shift", KeyCode::Digit1, "!", "1")), None, "US");
    }

    #[test]
    fn a_shortcut_for_what_the_key_means_comes_before_one_for_its_place() {
        assert_eq!(
            run_by(&["Alt+F", "Alt+А"], press("Alt", KeyCode::KeyF, "а", "а")),
            Some("Alt+А")
        );
    }

    #[test]
    fn only_each_platforms_own_modifiers_type() {
        for (platform, typing) in
            [(Platform::Linux, "Shift"), (Platform::MacOs, "Alt"), (Platform::Windows, "Ctrl+Alt")]
        {
            for held in ["Shift", "Alt", "Ctrl", "Ctrl+Alt", "Meta"] {
                let [_, down] = with_platform(platform, || press(held, KeyCode::KeyQ, "@", "q"));
                let types = matches!(down, Input::KeyDown { text: Some(_), .. });
                assert_eq!(types, held == typing || held == "Shift", "{held} on {platform:?}");
            }
        }
    }
}
