//! Cuts a text into the pieces that are shaped one by one, and keeps those that an edit leaves alone.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::boundaries::{common_prefix_and_suffix, floor_to_grapheme};
use super::piece::{Piece, PieceContext, SpanFace};
use super::shaping::{FontFace, is_right_to_left, paragraph_ranges, shape_piece};
use super::simple_line::piece_of_cached_words;

/// The length in bytes from which a place to cut a long paragraph is looked for.
const PIECE_BYTES: usize = 1_024;

/// The length in bytes at which a paragraph with no good place to cut is cut anyway.
const MAX_PIECE_BYTES: usize = 8 * PIECE_BYTES;

/// How many bytes beside a piece can decide where it ends and how it is shaped.
const CONTEXT_BYTES: usize = 8;

/// A piece's place in its text, and its glyphs once it has been shaped.
#[derive(Debug)]
pub(super) struct Slot {
    /// The piece's bytes, without any line break.
    pub bytes: Range<usize>,
    pub ends_paragraph: bool,
    shaped: Option<Piece>,
}

impl Slot {
    pub(super) fn whole_paragraph(length: usize, piece: Piece) -> Self {
        Self { bytes: 0..length, ends_paragraph: true, shaped: Some(piece) }
    }

    pub(super) fn piece(&self) -> &Piece {
        self.shaped.as_ref().expect("a text is shaped before it is laid out")
    }
}

/// Cuts a part of a text, which starts where a piece does, into slots.
pub(super) fn cut_into_slots(text: &str, part: Range<usize>) -> Vec<Slot> {
    let mut slots = Vec::new();
    for paragraph in paragraph_ranges(&text[part.clone()]) {
        let (mut start, end) = (part.start + paragraph.start, part.start + paragraph.end);
        loop {
            let cut = start + first_piece_length(&text[start..end]);
            slots.push(Slot { bytes: start..cut, ends_paragraph: cut == end, shaped: None });
            start = cut;
            if cut == end {
                break;
            }
        }
    }
    slots
}

/// Returns the length of a paragraph's first piece. A cut lies where a line may break and, if
/// possible, before a letter, whose direction does not depend on what precedes it.
fn first_piece_length(paragraph: &str) -> usize {
    if paragraph.len() <= 2 * PIECE_BYTES {
        return paragraph.len();
    }
    let from = paragraph.floor_char_boundary(PIECE_BYTES);
    let candidates = &paragraph[from..paragraph.floor_char_boundary(MAX_PIECE_BYTES)];
    let find = |can_cut: fn(char, char) -> bool| {
        let mut pairs = candidates.chars().zip(candidates.char_indices().skip(1));
        pairs.find(|&(before, (_, after))| can_cut(before, after)).map(|(_, (at, _))| from + at)
    };
    find(|before, after| match before {
        ' ' => after.is_alphabetic(),
        _ => [before, after].iter().all(|letter| ('\u{4e00}'..='\u{9fff}').contains(letter)),
    })
    .or_else(|| find(|before, after| before == ' ' && after.is_ascii_digit()))
    .unwrap_or_else(|| floor_to_grapheme(paragraph, MAX_PIECE_BYTES).max(from))
}

/// Makes the slots of `old` those of `new`. Pieces before and after the edit keep their glyphs, and
/// so does a paragraph between them that has only moved, as in a log that drops its first line.
pub(super) fn follow_edit(slots: &mut Vec<Slot>, old: &str, new: &str) {
    let (prefix, suffix) = common_prefix_and_suffix(old, new, usize::MAX, usize::MAX);
    let first = slots.partition_point(|slot| slot.bytes.end + CONTEXT_BYTES <= prefix);
    let end = slots.partition_point(|slot| slot.bytes.start < old.len() - suffix + CONTEXT_BYTES);
    let shifted = |offset: usize| offset + new.len() - old.len();
    for slot in &mut slots[end..] {
        slot.bytes = shifted(slot.bytes.start)..shifted(slot.bytes.end);
    }
    let following = slots.get(end).map(|slot| slot.bytes.start);
    let mut fresh = cut_into_slots(new, slots[first].bytes.start..following.unwrap_or(new.len()));
    if following.is_some() {
        // The part ends with a line break, or else inside a paragraph.
        if slots[end - 1].ends_paragraph {
            fresh.pop();
        } else if let Some(last) = fresh.last_mut() {
            last.ends_paragraph = false;
        }
    }
    let is_whole = |piece: &mut Piece| piece.context.is_paragraph_right_to_left.is_none();
    let mut paragraphs: FxHashMap<_, _> = (slots[first..end].iter_mut())
        .filter_map(|slot| Some((&old[slot.bytes.clone()], slot.shaped.take_if(is_whole)?)))
        .collect();
    for slot in &mut fresh {
        slot.shaped = paragraphs.remove(&new[slot.bytes.clone()]);
    }
    slots.splice(first..end, fresh);
}

/// Shapes each slot that has no glyphs, or whose context has changed. `faces` are sorted. Returns
/// whether any was shaped.
pub(super) fn shape_slots(
    slots: &mut [Slot],
    text: &str,
    face: FontFace,
    faces: &[SpanFace],
) -> bool {
    let mut has_shaped = false;
    for paragraph in slots.split_inclusive_mut(|slot| slot.ends_paragraph) {
        let whole = paragraph[0].bytes.start..paragraph[paragraph.len() - 1].bytes.end;
        let is_paragraph_right_to_left =
            (paragraph.len() > 1).then(|| is_right_to_left(&text[whole]));
        for slot in paragraph {
            let Range { start, end } = slot.bytes;
            let later = &faces[faces.partition_point(|span| span.bytes.end <= start)..];
            let inside =
                later.iter().take_while(|span| span.bytes.start < end).map(|span| SpanFace {
                    bytes: span.bytes.start.max(start) - start..span.bytes.end.min(end) - start,
                    ..*span
                });
            let context = PieceContext { faces: inside.collect(), is_paragraph_right_to_left };
            if slot.shaped.as_ref().is_none_or(|piece| piece.context != context) {
                let next = text[end..].chars().next().filter(|_| !slot.ends_paragraph);
                let own = &text[start..end];
                let cached = piece_of_cached_words(own, face, &context);
                slot.shaped = Some(cached.unwrap_or_else(|| shape_piece(own, next, face, context)));
                has_shaped = true;
            }
        }
    }
    has_shaped
}
