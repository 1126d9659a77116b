//! Keys, modifier keys, and their events.

use std::cell::Cell;

use super::PhysicalKey;
use crate::conventions::Platform;
use crate::style::TextDirection;

/// A logical key, identified by its meaning in the user's keyboard layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is named after its key")]
pub enum Key {
    /// A key that types this character, in lower case. The space bar is `Space`.
    Character(char),
    /// A function key, such as F5. F1 is `Function(1)`.
    Function(u8),
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    Backspace,
    ContextMenu,
    Delete,
    End,
    Enter,
    Escape,
    Home,
    Insert,
    PageDown,
    PageUp,
    Space,
    Tab,
}

impl Key {
    /// Finds a key by its name on the web, such as `ArrowLeft`, `F5` or `a`, or by the name on its
    /// cap, such as `Esc`. Case is ignored.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let mut characters = name.chars();
        Some(match (name.as_str(), characters.next()?, characters.as_str()) {
            ("arrowdown" | "down", ..) => Self::ArrowDown,
            ("arrowleft" | "left", ..) => Self::ArrowLeft,
            ("arrowright" | "right", ..) => Self::ArrowRight,
            ("arrowup" | "up", ..) => Self::ArrowUp,
            ("backspace", ..) => Self::Backspace,
            ("contextmenu" | "menu", ..) => Self::ContextMenu,
            ("delete" | "del", ..) => Self::Delete,
            ("end", ..) => Self::End,
            ("enter" | "return", ..) => Self::Enter,
            ("escape" | "esc", ..) => Self::Escape,
            ("home", ..) => Self::Home,
            ("insert" | "ins", ..) => Self::Insert,
            ("pagedown" | "page down" | "pgdn", ..) => Self::PageDown,
            ("pageup" | "page up" | "pgup", ..) => Self::PageUp,
            ("space" | " ", ..) => Self::Space,
            ("tab", ..) => Self::Tab,
            (_, character, "") => Self::Character(character),
            (_, 'f', number) => Self::Function(number.parse().ok()?),
            _ => return None,
        })
    }

    /// Swaps the left and the right arrow if `direction` is right to left, so that in a control
    /// [`ArrowRight`](Self::ArrowRight) can always mean "towards the end".
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// assert_eq!(Key::ArrowLeft.mirrored_for(TextDirection::RightToLeft), Key::ArrowRight);
    /// ```
    #[must_use]
    pub fn mirrored_for(self, direction: TextDirection) -> Self {
        match self {
            Self::ArrowLeft if direction.is_right_to_left() => Self::ArrowRight,
            Self::ArrowRight if direction.is_right_to_left() => Self::ArrowLeft,
            other => other,
        }
    }

    /// Parses a key with its modifiers, such as `Ctrl+Shift+Z`, `ctrl + +` or `⇧⌘Z`.
    #[doc(hidden)]
    pub fn parse_shortcut(chord: &str) -> Option<(KeyModifiers, Self)> {
        let mut modifiers = KeyModifiers::default();
        let mut rest = chord.trim_start_matches(['⌃', '⌥', '⇧', '⌘']);
        for symbol in chord[..chord.len() - rest.len()].chars() {
            match symbol {
                '⌃' => modifiers.ctrl = true,
                '⌥' => modifiers.alt = true,
                '⇧' => modifiers.shift = true,
                _ => modifiers.meta = true,
            }
        }
        while let Some((name, after)) =
            rest.split_once('+').filter(|(name, _)| !name.trim().is_empty())
        {
            let flag = match name.trim().to_lowercase().as_str() {
                "shift" => &mut modifiers.shift,
                "ctrl" | "control" => &mut modifiers.ctrl,
                "alt" | "option" => &mut modifiers.alt,
                "mod" | "cmdorctrl" if Platform::current() == Platform::MacOs => {
                    &mut modifiers.meta
                }
                "mod" | "cmdorctrl" => &mut modifiers.ctrl,
                "meta" | "cmd" | "command" | "super" | "win" => &mut modifiers.meta,
                _ => return None,
            };
            *flag = true;
            rest = after;
        }
        Some((modifiers, Self::named(if rest == " " { rest } else { rest.trim() })?))
    }
}

/// The modifier keys that are held.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub struct KeyModifiers {
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub ctrl: bool,
    /// Whether Alt, or Option on macOS, is held.
    pub alt: bool,
    /// Whether Command, or the Windows key, is held.
    pub meta: bool,
}

impl KeyModifiers {
    /// Whether the platform's shortcut key is held: Command on macOS, Control elsewhere.
    pub fn command(self) -> bool {
        if Platform::current() == Platform::MacOs { self.meta } else { self.ctrl }
    }

    /// Whether no modifier other than Shift is held.
    pub fn is_plain(self) -> bool {
        !(self.ctrl || self.alt || self.meta)
    }
}

/// A key went down or repeated. The event bubbles from the focused view until it is consumed.
#[derive(Debug)]
#[non_exhaustive]
pub struct KeyEvent {
    /// The key, by its meaning in the user's layout.
    pub key: Key,
    /// The key's position on the keyboard, if the system reports one that Fusion names.
    pub physical: Option<PhysicalKey>,
    /// The modifier keys that are held.
    pub modifiers: KeyModifiers,
    /// Whether the event comes from holding the key down.
    pub repeat: bool,
    pub(crate) consumed: Cell<bool>,
}

impl KeyEvent {
    /// Stops the key event from reaching ancestor views, and prevents its default action, such as
    /// moving the focus.
    #[doc(alias("stopPropagation", "preventDefault"))]
    pub fn consume(&self) {
        self.consumed.set(true);
    }

    /// Whether an earlier handler on the same view, such as a control's own, consumed the key.
    #[doc(alias = "defaultPrevented")]
    pub fn is_consumed(&self) -> bool {
        self.consumed.get()
    }
}

/// Any key went down or came up: see [`on_raw_key`](crate::EventModifiers::on_raw_key).
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct RawKeyEvent {
    /// True for a key press, and false for a key release.
    pub is_down: bool,
    /// The logical key, as it was when the key went down. A modifier key or a dead key has none.
    pub key: Option<Key>,
    /// The key's position on the keyboard, if the system reports one that Fusion names.
    pub physical: Option<PhysicalKey>,
    /// The modifier keys that are held.
    pub modifiers: KeyModifiers,
    /// Whether the UI used the key's press: a handler or a shortcut consumed it, or it typed into
    /// a field. A game skips such keys.
    pub was_consumed: bool,
}
