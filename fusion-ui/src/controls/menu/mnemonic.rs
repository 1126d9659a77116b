//! The letters that choose a menu's lines.

use unicode_segmentation::UnicodeSegmentation;

use crate::prelude::*;

/// Returns a letter as [`Key::Character`] has it.
pub(super) fn key_letter(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

/// Shows a label, and underlines its mnemonic while `is_underlined`. A mnemonic that is not in the
/// label follows it in brackets, as menus in Chinese and Japanese have it.
pub(super) fn label_with_mnemonic(
    label: Prop<String>,
    mnemonic: impl Fn() -> Option<char> + 'static,
    is_underlined: impl Fn() -> bool + 'static,
) -> AnyView {
    rich_text(move || {
        let mut label = label.get();
        let Some(letter) = mnemonic() else { return vec![span(label)] };
        let find = |label: &str| {
            let is_letter = |(_, it): &(usize, &str)| {
                it.chars().next().map(key_letter) == Some(key_letter(letter))
            };
            label.grapheme_indices(true).find(is_letter).map(|(at, it)| at..at + it.len())
        };
        if find(&label).is_none() {
            label += &format!(" ({letter})");
        }
        match find(&label).filter(|_| is_underlined()) {
            Some(at) => vec![
                span(&label[..at.start]),
                span(&label[at.clone()]).underline(),
                span(&label[at.end..]),
            ],
            None => vec![span(label)],
        }
    })
}
