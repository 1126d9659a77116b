//! Keys.

use std::cell::Cell;

/// A key, by what it means in the user's layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a key's name says it all")]
pub enum Key {
    /// A key that types this character, in lower case. The space bar is `Space`.
    Character(char),
    /// F1 is `Function(1)`.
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
    /// The key with this name on the web, such as `ArrowLeft`, `F5` or `a`, or on its cap, such as
    /// `Esc`, in any case.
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
            ("contextmenu", ..) => Self::ContextMenu,
            ("delete" | "del", ..) => Self::Delete,
            ("end", ..) => Self::End,
            ("enter" | "return", ..) => Self::Enter,
            ("escape" | "esc", ..) => Self::Escape,
            ("home", ..) => Self::Home,
            ("insert" | "ins", ..) => Self::Insert,
            ("pagedown" | "pgdn", ..) => Self::PageDown,
            ("pageup" | "pgup", ..) => Self::PageUp,
            ("space" | " ", ..) => Self::Space,
            ("tab", ..) => Self::Tab,
            (_, character, "") => Self::Character(character),
            (_, 'f', number) => Self::Function(number.parse().ok()?),
            _ => return None,
        })
    }

    /// Reads a key with its modifiers, such as `Ctrl+Shift+Z` or `ctrl + +`.
    pub(crate) fn chord(chord: &str) -> Option<(KeyModifiers, Self)> {
        let (mut modifiers, mut rest) = (KeyModifiers::default(), chord);
        while let Some((name, after)) =
            rest.split_once('+').filter(|(name, _)| !name.trim().is_empty())
        {
            *match name.trim().to_lowercase().as_str() {
                "shift" => &mut modifiers.shift,
                "ctrl" | "control" => &mut modifiers.ctrl,
                "alt" | "option" => &mut modifiers.alt,
                "mod" | "cmdorctrl" if cfg!(target_os = "macos") => &mut modifiers.meta,
                "mod" | "cmdorctrl" => &mut modifiers.ctrl,
                "meta" | "cmd" | "command" | "super" => &mut modifiers.meta,
                _ => return None,
            } = true;
            rest = after;
        }
        Some((modifiers, Self::named(if rest == " " { rest } else { rest.trim() })?))
    }
}

/// The modifier keys that are held.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub struct KeyModifiers {
    /// Shift.
    pub shift: bool,
    /// Control.
    pub ctrl: bool,
    /// Alt, or Option.
    pub alt: bool,
    /// Command, or the Windows key.
    pub meta: bool,
}

impl KeyModifiers {
    /// Whether the platform's shortcut key is held: Command on macOS, Control elsewhere.
    pub fn command(self) -> bool {
        if cfg!(target_os = "macos") { self.meta } else { self.ctrl }
    }

    /// Whether nothing is held but, perhaps, Shift.
    pub fn is_plain(self) -> bool {
        !(self.ctrl || self.alt || self.meta)
    }
}

/// A key went down, or repeated. It goes to the focused view and then outwards, until consumed.
#[derive(Debug)]
#[non_exhaustive]
pub struct KeyEvent {
    /// The key.
    pub key: Key,
    /// What was held with it.
    pub modifiers: KeyModifiers,
    /// Whether it comes from holding the key down.
    pub repeat: bool,
    pub(crate) consumed: Cell<bool>,
}

impl KeyEvent {
    /// Keeps it from outer views and from its usual effect, such as moving the focus.
    pub fn consume(&self) {
        self.consumed.set(true);
    }
}
