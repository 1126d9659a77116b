//! Breaks a text into lines, from the widths of its words.

use std::ops::Range;

use super::piece::{GlyphFlags, ShapedGlyph, width_of};
use super::pieces::Slot;

/// The place of a glyph among the slots of a text.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct GlyphIndex {
    pub slot: u32,
    pub glyph: u32,
}

/// One line of a text. Its glyphs leave out the spaces that hang at its end, and its bytes do not.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub glyphs: Range<GlyphIndex>,
    pub bytes: Range<usize>,
    /// The width in ems, with any ellipsis.
    pub width: f64,
    pub ends_paragraph: bool,
    pub has_ellipsis: bool,
}

impl Line {
    /// Iterates over the line's glyphs in logical order, as a range of those of each slot.
    pub(super) fn parts<'a>(
        &self,
        slots: &'a [Slot],
    ) -> impl Iterator<Item = (&'a Slot, Range<usize>)> + use<'a> {
        let Range { start, end } = self.glyphs;
        (start.slot..=end.slot).map(move |index| {
            let slot = &slots[index as usize];
            let from = if index == start.slot { start.glyph as usize } else { 0 };
            (
                slot,
                from..if index == end.slot {
                    end.glyph as usize
                } else {
                    slot.piece().glyphs.len()
                },
            )
        })
    }

    /// Returns the byte offset at which the line's glyphs end.
    pub(super) fn visible_end(&self, slots: &[Slot]) -> usize {
        byte_offset(slots, self.glyphs.end)
    }

    /// Drops whole graphemes from the line's end until an ellipsis fits in `limit` ems.
    pub(super) fn truncate(&mut self, slots: &[Slot], limit: f64, ellipsis_width: f64) {
        let mut end = self.glyphs.start;
        let mut width = ellipsis_width;
        'line: for ((slot, glyphs), index) in self.parts(slots).zip(self.glyphs.start.slot..) {
            end = GlyphIndex { slot: index, glyph: glyphs.start as u32 };
            for grapheme in graphemes(&slot.piece().glyphs[glyphs]) {
                if width + f64::from(width_of(grapheme)) > limit {
                    break 'line;
                }
                width += f64::from(width_of(grapheme));
                end.glyph += grapheme.len() as u32;
            }
        }
        self.glyphs.end = end;
        self.width = width;
        self.has_ellipsis = true;
    }
}

fn graphemes(glyphs: &[ShapedGlyph]) -> impl Iterator<Item = &[ShapedGlyph]> {
    glyphs.chunk_by(|_, next| !next.flags.contains(GlyphFlags::STARTS_GRAPHEME))
}

fn byte_offset(slots: &[Slot], at: GlyphIndex) -> usize {
    let slot = &slots[at.slot as usize];
    match slot.piece().glyphs.get(at.glyph as usize) {
        _ if at.glyph == 0 => slot.bytes.start,
        Some(glyph) => slot.bytes.start + usize::from(glyph.start),
        None => slot.bytes.end,
    }
}

/// Returns the lines of a text that is wrapped at `limit` ems. It stops at the paragraph in which
/// there come to be more than `max_lines`.
pub(super) fn break_lines(slots: &[Slot], limit: f64, max_lines: usize) -> Vec<Line> {
    let start = GlyphIndex { slot: 0, glyph: 0 };
    let mut breaker =
        Breaker { slots, limit, lines: Vec::new(), start, pen: 0.0, ink: (start, 0.0) };
    for (slot, index) in slots.iter().zip(0..) {
        breaker.add_slot(slot, index);
        if breaker.lines.len() > max_lines {
            break;
        }
    }
    breaker.lines
}

struct Breaker<'a> {
    slots: &'a [Slot],
    limit: f64,
    lines: Vec<Line>,
    /// The first glyph of the line that is being filled, and that line's width so far.
    start: GlyphIndex,
    pen: f64,
    /// The end and the width of that line without the spaces that would hang.
    ink: (GlyphIndex, f64),
}

impl Breaker<'_> {
    fn add_slot(&mut self, slot: &Slot, index: u32) {
        let piece = slot.piece();
        let at = |glyph| GlyphIndex { slot: index, glyph };
        let end = at(piece.glyphs.len() as u32);
        if slot.ends_paragraph && self.pen + piece.width <= self.limit {
            self.ink = (end, self.pen + piece.width);
            return self.end_paragraph(slot, index);
        }
        let mut first = 0;
        for word in &piece.words {
            let width = f64::from(word.width);
            if first < word.spaces_start {
                self.make_room(at(first), width);
                if width <= self.limit {
                    self.add_ink(at(word.spaces_start), width);
                } else {
                    self.add_by_graphemes(
                        at(first),
                        &piece.glyphs[first as usize..word.spaces_start as usize],
                    );
                }
            }
            self.pen += f64::from(word.spaces_width);
            first = word.end;
        }
        if slot.ends_paragraph {
            self.add_spaces_that_fit(index, &piece.glyphs);
            self.end_paragraph(slot, index);
        }
    }

    /// Starts a new line at `next`, unless this one is empty or has room for `width`.
    fn make_room(&mut self, next: GlyphIndex, width: f64) {
        if next != self.start && self.pen + width > self.limit {
            self.end_line(next, byte_offset(self.slots, next), false);
        }
    }

    fn add_ink(&mut self, end: GlyphIndex, width: f64) {
        self.pen += width;
        self.ink = (end, self.pen);
    }

    /// Adds a word that is wider than a line, breaking it wherever it must.
    fn add_by_graphemes(&mut self, mut next: GlyphIndex, glyphs: &[ShapedGlyph]) {
        for grapheme in graphemes(glyphs) {
            let width = f64::from(width_of(grapheme));
            self.make_room(next, width);
            next.glyph += grapheme.len() as u32;
            self.add_ink(next, width);
        }
    }

    /// Makes those of a paragraph's last spaces that fit a part of its last line.
    fn add_spaces_that_fit(&mut self, slot: u32, glyphs: &[ShapedGlyph]) {
        let (end, width) = &mut self.ink;
        while let Some(space) = glyphs.get(end.glyph as usize).filter(|_| end.slot == slot)
            && *width + f64::from(space.advance) <= self.limit
        {
            *width += f64::from(space.advance);
            end.glyph += 1;
        }
    }

    fn end_paragraph(&mut self, last: &Slot, index: u32) {
        self.end_line(GlyphIndex { slot: index + 1, glyph: 0 }, last.bytes.end, true);
    }

    fn end_line(&mut self, next: GlyphIndex, end_byte: usize, ends_paragraph: bool) {
        let (end, width) = self.ink;
        let bytes = byte_offset(self.slots, self.start)..end_byte;
        self.lines.push(Line {
            glyphs: self.start..end,
            bytes,
            width,
            ends_paragraph,
            has_ellipsis: false,
        });
        self.start = next;
        self.pen = 0.0;
        self.ink = (next, 0.0);
    }
}
