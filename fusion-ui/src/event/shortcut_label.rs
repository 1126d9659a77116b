//! Writes a shortcut as menus show it.

use super::{Key, KeyModifiers};
use crate::conventions::Platform;

/// Returns a chord as the platform's menus write it, or `None` if the chord names no key.
///
/// ```
/// use fusion_ui::events::shortcut_label;
///
/// let expected = if cfg!(target_os = "macos") { "⇧⌘Z" } else { "Ctrl+Shift+Z" };
/// assert_eq!(shortcut_label("shift + mod + z").as_deref(), Some(expected));
/// ```
pub fn shortcut_label(chord: &str) -> Option<String> {
    let (KeyModifiers { ctrl, alt, shift, meta }, key) = Key::parse_shortcut(chord)?;
    let names = match Platform::current() {
        Platform::MacOs => ["⌃", "⌥", "⇧", "⌘"],
        Platform::Windows => ["Ctrl+", "Alt+", "Shift+", "Win+"],
        Platform::Linux => ["Ctrl+", "Alt+", "Shift+", "Super+"],
    };
    let held = names.into_iter().zip([ctrl, alt, shift, meta]).filter(|&(_, is_held)| is_held);
    Some(held.map(|(name, _)| name).collect::<String>() + &key_label(key))
}

fn key_label(key: Key) -> String {
    let name = match key {
        Key::Character(character) => return character.to_uppercase().collect(),
        Key::Function(number) => return format!("F{number}"),
        Key::ArrowDown => "Down",
        Key::ArrowLeft => "Left",
        Key::ArrowRight => "Right",
        Key::ArrowUp => "Up",
        Key::Backspace => "Backspace",
        Key::ContextMenu => "Menu",
        Key::Delete => "Delete",
        Key::End => "End",
        Key::Enter => "Enter",
        Key::Escape => "Esc",
        Key::Home => "Home",
        Key::Insert => "Insert",
        Key::PageDown => "Page Down",
        Key::PageUp => "Page Up",
        Key::Space => "Space",
        Key::Tab => "Tab",
    };
    name.into()
}
