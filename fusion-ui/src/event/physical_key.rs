//! Keys by their position on the keyboard.

/// A key by its position on the keyboard, whatever the layout.
///
/// Each position is named after the key that a US keyboard has there, as `KeyboardEvent.code` is on
/// the web. `KeyW` is the key that types Z in the French layout. Use it for a game's movement keys,
/// and use [`Key`](super::Key) for shortcuts.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[doc(alias("KeyCode", "scancode"))]
#[expect(missing_docs, reason = "each variant is named after its key")]
#[rustfmt::skip]
pub enum PhysicalKey {
    /// A function key, such as F5. F1 is `Function(1)`.
    Function(u8),
    /// The left Command or Windows key.
    MetaLeft,
    /// The right Command or Windows key.
    MetaRight,
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3,
    Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Backquote, Backslash, BracketLeft, BracketRight,
    Comma, Equal, IntlBackslash, IntlRo, IntlYen, Minus, Period, Quote, Semicolon, Slash, ArrowDown,
    ArrowLeft, ArrowRight, ArrowUp, Backspace, ContextMenu, Delete, End, Enter, Escape, Home,
    Insert, PageDown, PageUp, Space, Tab, AltLeft, AltRight, CapsLock, ControlLeft, ControlRight,
    ShiftLeft, ShiftRight, NumLock, Pause, PrintScreen, ScrollLock, Numpad0, Numpad1, Numpad2,
    Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadComma,
    NumpadDecimal, NumpadDivide, NumpadEnter, NumpadEqual, NumpadMultiply, NumpadSubtract,
}

impl PhysicalKey {
    /// The letters, digits and signs of a US keyboard, with their positions.
    #[rustfmt::skip]
    pub(crate) const US_LAYOUT: [(Self, char); 47] = {
        use PhysicalKey::*;
        [
            (Backquote, '`'), (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'),
            (Digit5, '5'), (Digit6, '6'), (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'),
            (Minus, '-'), (Equal, '='), (KeyQ, 'q'), (KeyW, 'w'), (KeyE, 'e'), (KeyR, 'r'),
            (KeyT, 't'), (KeyY, 'y'), (KeyU, 'u'), (KeyI, 'i'), (KeyO, 'o'), (KeyP, 'p'),
            (BracketLeft, '['), (BracketRight, ']'), (Backslash, '\\'), (KeyA, 'a'), (KeyS, 's'),
            (KeyD, 'd'), (KeyF, 'f'), (KeyG, 'g'), (KeyH, 'h'), (KeyJ, 'j'), (KeyK, 'k'), (KeyL, 'l'),
            (Semicolon, ';'), (Quote, '\''), (KeyZ, 'z'), (KeyX, 'x'), (KeyC, 'c'), (KeyV, 'v'),
            (KeyB, 'b'), (KeyN, 'n'), (KeyM, 'm'), (Comma, ','), (Period, '.'), (Slash, '/'),
        ]
    };

    /// Returns the character that a US keyboard types at this position.
    pub(crate) fn us_character(self) -> Option<char> {
        Self::US_LAYOUT.iter().find(|(position, _)| *position == self).map(|&(_, typed)| typed)
    }

    /// Returns the character of a US keyboard that stands in for `typed` in shortcuts, if `typed`
    /// comes from a layout with no Latin letters.
    #[doc(hidden)]
    pub fn latin_substitute(self, typed: char) -> Option<char> {
        let is_past_latin_extended_b = typed > '\u{24f}';
        // Hebrew has signs on these two letter keys. Dvorak has other signs there, and keeps them.
        let is_hebrew_sign = matches!((self, typed), (Self::KeyQ, '/') | (Self::KeyW, '\''));
        self.us_character().filter(|_| is_past_latin_extended_b || is_hebrew_sign)
    }
}
