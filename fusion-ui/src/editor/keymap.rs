//! Maps keys to editing commands on each platform.

use crate::conventions::Platform;
use crate::event::{Key, KeyModifiers};

/// The unit of text by which an editing command moves the caret or deletes.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum MovementUnit {
    /// One grapheme in screen order, where forwards is to the right.
    VisualGrapheme,
    /// Moves by one word in screen order, where forwards is to the right.
    VisualWord,
    /// Moves to the left or right end of the text row.
    VisualRowEnd,
    /// Moves by one grapheme in the logical order of the text.
    Grapheme,
    Word,
    RowEnd,
    /// Moves to an end of the paragraph, or of the next one from there.
    Paragraph,
    Row,
    Page,
    Document,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum EditCommand {
    Move {
        by: MovementUnit,
        forwards: bool,
        selects: bool,
    },
    Erase {
        by: MovementUnit,
        forwards: bool,
    },
    /// Erases to the end of the row, and keeps the text for `Yank`, as Ctrl+K does on macOS.
    Kill,
    Yank,
    /// Swaps the graphemes on either side of the caret.
    Transpose,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Undo,
    Redo,
    Enter,
    /// Submits the field, at Ctrl+Enter, or Command+Enter on macOS.
    Submit,
}

pub(crate) fn command_for_key(key: Key, modifiers: KeyModifiers) -> Option<EditCommand> {
    command_for_platform(Platform::current(), key, modifiers)
}

/// Whether a key may be one of the app's shortcuts or open a menu, and neither types nor edits.
pub(crate) fn is_app_shortcut(key: Key, modifiers: KeyModifiers) -> bool {
    is_app_shortcut_for_platform(Platform::current(), key, modifiers)
}

fn is_app_shortcut_for_platform(platform: Platform, key: Key, modifiers: KeyModifiers) -> bool {
    let KeyModifiers { ctrl, alt, meta, .. } = modifiers;
    // Option types on macOS, and so does AltGr, which Windows reports as Ctrl and Alt.
    let types = alt
        && !meta
        && matches!((platform, ctrl), (Platform::MacOs, false) | (Platform::Windows, true));
    match key {
        Key::Function(_) | Key::ContextMenu => true,
        // Space with a modifier switches the input method on most desktops.
        Key::Space => false,
        Key::Character(_) if types => false,
        _ if modifiers.is_plain() => false,
        _ => command_for_platform(platform, key, modifiers)
            .is_none_or(|it| it == EditCommand::Submit),
    }
}

/// The modifier keys, apart from Shift, that editing commands use.
#[derive(Clone, Copy, PartialEq)]
enum ModifierSet {
    Nothing,
    /// The Control key, on platforms other than macOS.
    Ctrl,
    MacCommand,
    MacOption,
    MacControl,
}

fn command_for_platform(
    platform: Platform,
    key: Key,
    modifiers: KeyModifiers,
) -> Option<EditCommand> {
    use ModifierSet::*;
    let is_mac = platform == Platform::MacOs;
    let KeyModifiers { shift, ctrl, alt, meta } = modifiers;
    let held = match (is_mac, ctrl, alt, meta) {
        (_, false, false, false) => Nothing,
        (false, true, false, false) => Ctrl,
        (true, false, false, true) => MacCommand,
        (true, false, true, false) => MacOption,
        (true, true, false, false) => MacControl,
        _ => return None,
    };
    let forwards = matches!(
        key,
        Key::ArrowRight
            | Key::ArrowDown
            | Key::End
            | Key::PageDown
            | Key::Delete
            | Key::Character('d' | 'e' | 'f' | 'n')
    );
    let go = |by| EditCommand::Move { by, forwards, selects: shift };
    let erase = |by| EditCommand::Erase { by, forwards };
    Some(match (key, held) {
        (Key::ArrowLeft | Key::ArrowRight, Nothing) => go(MovementUnit::VisualGrapheme),
        (Key::ArrowLeft | Key::ArrowRight, Ctrl | MacOption) => go(MovementUnit::VisualWord),
        (Key::ArrowLeft | Key::ArrowRight, MacCommand) => go(MovementUnit::VisualRowEnd),
        (Key::Character('b' | 'f'), MacControl) => go(MovementUnit::Grapheme),
        (Key::ArrowUp | Key::ArrowDown, Nothing) | (Key::Character('p' | 'n'), MacControl) => {
            go(MovementUnit::Row)
        }
        (Key::ArrowUp | Key::ArrowDown, MacOption) => go(MovementUnit::Paragraph),
        (Key::ArrowUp | Key::ArrowDown, MacCommand) | (Key::Home | Key::End, Ctrl) => {
            go(MovementUnit::Document)
        }
        (Key::Home | Key::End, Nothing) | (Key::Character('a' | 'e'), MacControl) => {
            go(MovementUnit::RowEnd)
        }
        (Key::PageUp | Key::PageDown, Nothing) => go(MovementUnit::Page),
        (Key::Delete, Nothing) if shift && !is_mac => EditCommand::Cut,
        (Key::Insert, Nothing) if shift => EditCommand::Paste,
        (Key::Insert, Ctrl) => EditCommand::Copy,
        (Key::Backspace | Key::Delete, Nothing) | (Key::Character('h' | 'd'), MacControl) => {
            erase(MovementUnit::Grapheme)
        }
        (Key::Backspace | Key::Delete, Ctrl | MacOption) => erase(MovementUnit::Word),
        (Key::Backspace | Key::Delete, MacCommand) => erase(MovementUnit::RowEnd),
        (Key::Character('k'), MacControl) => EditCommand::Kill,
        (Key::Character('y'), MacControl) => EditCommand::Yank,
        (Key::Character('t'), MacControl) => EditCommand::Transpose,
        (Key::Enter, Nothing) => EditCommand::Enter,
        (Key::Enter, Ctrl | MacCommand) => EditCommand::Submit,
        (Key::Character(letter), Ctrl | MacCommand) => match (letter, shift) {
            ('a', false) => EditCommand::SelectAll,
            ('c', false) => EditCommand::Copy,
            ('x', false) => EditCommand::Cut,
            ('v', _) => EditCommand::Paste,
            ('z', false) => EditCommand::Undo,
            ('z', true) => EditCommand::Redo,
            ('y', false) if !is_mac => EditCommand::Redo,
            _ => return None,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(is_mac: bool, chord: &str) -> Option<EditCommand> {
        let (modifiers, key) = Key::parse_shortcut(chord).unwrap();
        command_for_platform(if is_mac { Platform::MacOs } else { Platform::Linux }, key, modifiers)
    }

    #[test]
    fn each_platform_has_its_own_chords_for_the_same_commands() {
        for (mac, other) in [
            ("Cmd+C", "Ctrl+C"),
            ("Cmd+Shift+Z", "Ctrl+Shift+Z"),
            ("Option+Shift+ArrowLeft", "Ctrl+Shift+ArrowLeft"),
            ("Option+Backspace", "Ctrl+Backspace"),
            ("Cmd+ArrowDown", "Ctrl+End"),
            ("Cmd+Enter", "Ctrl+Enter"),
        ] {
            assert!(on(true, mac).is_some() && on(true, mac) == on(false, other), "{mac}");
            assert_eq!((on(false, mac), on(true, other)), (None, None), "{mac}");
        }
        assert_eq!(
            [true, false].map(|is_mac| on(is_mac, "Ctrl+Y")),
            [EditCommand::Yank, EditCommand::Redo].map(Some)
        );
        assert_eq!(on(true, "Ctrl+A"), on(false, "Home"));
    }

    #[test]
    fn a_chord_that_types_on_a_platform_is_no_app_shortcut_there() {
        for (chord, types_on) in [("Ctrl+Alt+7", Platform::Windows), ("Alt+7", Platform::MacOs)] {
            let (modifiers, key) = Key::parse_shortcut(chord).unwrap();
            for os in [Platform::Linux, Platform::MacOs, Platform::Windows] {
                assert_eq!(
                    is_app_shortcut_for_platform(os, key, modifiers),
                    os != types_on,
                    "{chord} on {os:?}"
                );
            }
        }
    }

    #[test]
    fn altgr_which_windows_reports_as_ctrl_and_alt_is_no_shortcut() {
        assert_eq!(on(false, "Ctrl+Alt+Z"), None);
    }
}
