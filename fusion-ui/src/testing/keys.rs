//! The harness's keyboard, which has the US layout.

use super::Harness;
use crate::event::{Key, KeyModifiers, PhysicalKey};
use crate::host::Input;

impl Harness {
    /// Presses and releases a key or a chord, such as `Tab`, `ArrowLeft` or `Ctrl+Shift+Z`. `Alt`
    /// alone taps that key.
    ///
    /// # Panics
    /// If the chord names no key.
    #[track_caller]
    pub fn key(&mut self, chord: &str) {
        if chord == "Alt" {
            self.physical_key_down(PhysicalKey::AltLeft, None);
            return self.physical_key_up(PhysicalKey::AltLeft);
        }
        self.key_down(chord);
        self.key_up(chord);
    }

    /// Presses a key or a chord, and holds the key. Calling this again plays the key's repeat.
    ///
    /// The chord's modifiers apply to this one event.
    ///
    /// # Panics
    /// If the chord names no key.
    #[track_caller]
    pub fn key_down(&mut self, chord: &str) {
        let (modifiers, key) = parse_shortcut(chord);
        let repeat = self.held_keys.contains(&key);
        if !repeat {
            self.held_keys.push(key);
        }
        self.with_modifiers_held(modifiers, |ui| {
            let text = match key {
                _ if !ui.modifiers.is_plain() => None,
                Key::Character(letter) if ui.modifiers.shift => {
                    Some(letter.to_uppercase().collect())
                }
                Key::Character(character) => Some(character.to_string()),
                Key::Space => Some(" ".into()),
                _ => None,
            };
            ui.send_input(Input::KeyDown {
                key: Some(key),
                unmodified: None,
                physical: us_layout_key_code(key),
                text,
                repeat,
            });
        });
    }

    /// Releases a key that [`key_down`](Self::key_down) holds.
    ///
    /// # Panics
    /// If the chord names no key.
    #[track_caller]
    pub fn key_up(&mut self, chord: &str) {
        let (modifiers, key) = parse_shortcut(chord);
        self.held_keys.retain(|&held| held != key);
        let release = Input::KeyUp { key: Some(key), physical: us_layout_key_code(key) };
        self.with_modifiers_held(modifiers, |ui| ui.send_input(release));
    }

    /// Presses the key at a position of the keyboard, with the meaning that a layout gives it.
    ///
    /// A modifier key, such as Shift, has no meaning. No text is typed.
    pub fn physical_key_down(&mut self, physical: PhysicalKey, meaning: Option<Key>) {
        let physical = Some(physical);
        self.send_input(Input::KeyDown {
            key: meaning,
            unmodified: None,
            physical,
            text: None,
            repeat: false,
        });
    }

    /// Releases the key at a position of the keyboard.
    pub fn physical_key_up(&mut self, physical: PhysicalKey) {
        self.send_input(Input::KeyUp { key: None, physical: Some(physical) });
    }

    /// Holds modifier keys, such as `Shift` or `Mod+Alt`, while `act` clicks, drags or scrolls.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # use fusion_ui::testing::Harness;
    /// let shift = Value::new(false);
    /// let mut ui = Harness::new(100.0, 100.0, move || {
    ///     text("Row").on_pointer(move |event| shift.set(event.modifiers.shift))
    /// });
    ///
    /// ui.with_modifiers("Shift", |ui| ui.click("Row"));
    /// assert!(shift.get());
    /// ```
    ///
    /// # Panics
    /// If a part of `modifiers` names no modifier key.
    #[track_caller]
    pub fn with_modifiers(&mut self, modifiers: &str, act: impl FnOnce(&mut Self)) {
        let Some((parsed, _)) = Key::parse_shortcut(&format!("{modifiers}+Space")) else {
            panic!("{modifiers:?} does not name modifier keys: try \"Shift\" or \"Mod+Alt\"");
        };
        self.with_modifiers_held(parsed, act);
    }

    /// Types text, a character at a time, into the view that has the focus.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars().map(String::from) {
            let (key, text) = match character.as_str() {
                "\n" => (Some(Key::Enter), None),
                _ => (Key::named(&character), Some(character)),
            };
            let physical = key.and_then(us_layout_key_code);
            self.send_input(Input::KeyDown {
                key,
                unmodified: None,
                physical,
                text,
                repeat: false,
            });
            self.send_input(Input::KeyUp { key, physical });
        }
    }

    /// Adds `extra` to the held modifiers while `act` runs.
    fn with_modifiers_held(&mut self, extra: KeyModifiers, act: impl FnOnce(&mut Self)) {
        let outer = self.modifiers;
        self.set_modifiers(KeyModifiers {
            shift: outer.shift || extra.shift,
            ctrl: outer.ctrl || extra.ctrl,
            alt: outer.alt || extra.alt,
            meta: outer.meta || extra.meta,
        });
        let window = self.ui.state;
        act(self);
        self.set_modifiers(outer);
        // `act` may have moved the harness to another window, which must not keep the modifiers.
        let time = self.time;
        if let Some(ui) = self.others.iter_mut().find(|ui| ui.state == window) {
            ui.input(Input::ModifiersChanged(outer), time);
        }
    }

    fn set_modifiers(&mut self, modifiers: KeyModifiers) {
        self.modifiers = modifiers;
        self.update_without_advancing_time();
        self.ui.input(Input::ModifiersChanged(modifiers), self.time);
    }
}

#[track_caller]
fn parse_shortcut(chord: &str) -> (KeyModifiers, Key) {
    let Some(parsed) = Key::parse_shortcut(chord) else {
        panic!("{chord:?} is not a key or a chord: try \"Tab\", \"ArrowLeft\" or \"Ctrl+A\"");
    };
    parsed
}

/// The position of a key on a US keyboard.
fn us_layout_key_code(key: Key) -> Option<PhysicalKey> {
    use PhysicalKey as At;
    Some(match key {
        Key::Character(character) => At::US_LAYOUT.iter().find(|(_, typed)| *typed == character)?.0,
        Key::Function(number) => At::Function(number),
        Key::ArrowDown => At::ArrowDown,
        Key::ArrowLeft => At::ArrowLeft,
        Key::ArrowRight => At::ArrowRight,
        Key::ArrowUp => At::ArrowUp,
        Key::Backspace => At::Backspace,
        Key::ContextMenu => At::ContextMenu,
        Key::Delete => At::Delete,
        Key::End => At::End,
        Key::Enter => At::Enter,
        Key::Escape => At::Escape,
        Key::Home => At::Home,
        Key::Insert => At::Insert,
        Key::PageDown => At::PageDown,
        Key::PageUp => At::PageUp,
        Key::Space => At::Space,
        Key::Tab => At::Tab,
    })
}
