//! Finds the boundaries of graphemes, words and paragraphs in a string.

use std::ops::Range;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::is_line_break;

/// Returns the end of the grapheme after `offset`, or the start of the grapheme before it.
pub(crate) fn adjacent_grapheme_boundary(text: &str, offset: usize, forwards: bool) -> usize {
    let mut cursor = GraphemeCursor::new(offset, text.len(), true);
    let found =
        if forwards { cursor.next_boundary(text, 0) } else { cursor.prev_boundary(text, 0) };
    found.ok().flatten().unwrap_or(offset)
}

/// Returns the start of the grapheme that contains `offset`. Any offset is allowed.
pub(crate) fn floor_to_grapheme(text: &str, offset: usize) -> usize {
    let offset = text.floor_char_boundary(offset);
    match GraphemeCursor::new(offset, text.len(), true).is_boundary(text, 0) {
        Ok(false) => adjacent_grapheme_boundary(text, offset, false),
        _ => offset,
    }
}

/// Whether word motion stops at this character. Letters, digits and pictures such as emoji count.
/// Spaces, punctuation, and mathematical and currency signs do not, in any script.
fn is_word_character(character: char) -> bool {
    use GeneralCategory::{EnclosingMark, OtherSymbol, PrivateUse, Unassigned};
    character.is_alphanumeric()
        || matches!(
            character.general_category(),
            OtherSymbol | EnclosingMark | PrivateUse | Unassigned
        )
}

fn is_word((_, piece): &(usize, &str)) -> bool {
    piece.chars().any(is_word_character)
}

/// Returns the start of the next word, where word motion stops on Windows. It also stops at both
/// ends of a line break.
pub(crate) fn next_word_start(text: &str, offset: usize) -> usize {
    let mut pieces = text[offset..].split_word_bound_indices();
    let is_break = |(_, piece): &(usize, &str)| piece.starts_with(is_line_break);
    let stop = match pieces.next() {
        Some(first) if is_break(&first) => {
            pieces.find(|(_, piece)| !piece.starts_with([' ', '\t']))
        }
        _ => pieces.find(|piece| is_word(piece) || is_break(piece)),
    };
    let Some((start, _)) = stop else { return text.len() };
    floor_to_grapheme(text, offset + start).max(adjacent_grapheme_boundary(text, offset, true))
}

/// Returns the end of the paragraph after `offset`, or the start of the paragraph before it.
pub(crate) fn adjacent_paragraph_boundary(text: &str, offset: usize, forwards: bool) -> usize {
    let end_from = |offset| {
        let paragraph = paragraph_range_at(text, offset);
        if forwards { paragraph.end } else { paragraph.start }
    };
    match end_from(offset) {
        end if end == offset => end_from(adjacent_grapheme_boundary(text, offset, forwards)),
        end => end,
    }
}

/// Returns the end of the next word or the start of the previous one, skipping spaces and
/// punctuation.
pub(crate) fn adjacent_word_boundary(text: &str, offset: usize, forwards: bool) -> usize {
    if forwards {
        let next = text[offset..].split_word_bound_indices().find(is_word);
        let Some((start, word)) = next else { return text.len() };
        let last = floor_to_grapheme(text, offset + start + word.len() - 1);
        adjacent_grapheme_boundary(text, last.max(offset), true)
    } else {
        let previous = text[..offset].split_word_bound_indices().rfind(is_word);
        previous.map_or(0, |(start, _)| floor_to_grapheme(text, start))
    }
}

/// Returns the word, or the gap between two words, that contains `offset`.
pub(crate) fn word_range_at(text: &str, offset: usize) -> Range<usize> {
    let Range { start, end } = paragraph_range_at(text, offset);
    let pieces = text[start..end].split_word_bound_indices();
    let found = pieces.take_while(|(at, _)| start + at <= offset).last();
    found.map_or(start..end, |(at, piece)| start + at..start + at + piece.len())
}

pub(crate) fn paragraph_range_at(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.split_at(offset);
    let length = |part: Option<&str>| part.map_or(0, str::len);
    offset - length(before.rsplit(is_line_break).next())
        ..offset + length(after.split(is_line_break).next())
}

/// Returns the lengths in bytes of two strings' common prefix and common suffix, limited to `head`
/// and `tail` bytes and so that the two do not overlap.
pub(crate) fn common_prefix_and_suffix(
    old: &str,
    new: &str,
    head: usize,
    tail: usize,
) -> (usize, usize) {
    /// Finds by binary search the greatest length, up to `most`, for which the predicate `same` is
    /// true.
    fn longest_matching_length(most: usize, same: impl Fn(usize) -> bool) -> usize {
        if same(most) {
            return most;
        }
        let (mut low, mut high) = (0, most);
        while low + 1 < high {
            let middle = low.midpoint(high);
            if same(middle) {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }
    let (a, b) = (old.as_bytes(), new.as_bytes());
    let shorter = old.len().min(new.len());
    let head =
        old.floor_char_boundary(longest_matching_length(head.min(shorter), |n| a[..n] == b[..n]));
    let tail =
        longest_matching_length(tail.min(shorter - head), |n| a[a.len() - n..] == b[b.len() - n..]);
    (head, old.len() - old.ceil_char_boundary(old.len() - tail))
}
