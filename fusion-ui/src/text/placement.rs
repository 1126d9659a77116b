//! Places the glyphs of one line from left to right.

use std::ops::Range;

use super::lines::Line;
use super::piece::{Piece, ShapedGlyph};
use super::pieces::Slot;
use super::run::{Glyph, GlyphRunFont};
use super::shaping::count_worked_glyphs;

/// A glyph at its place in a line, which starts at x = 0.
pub(super) struct PlacedGlyph {
    pub glyph: Glyph,
    pub font: GlyphRunFont,
    pub size: f32,
    /// The left and right edges.
    pub extent: (f32, f32),
    /// The bytes of the glyph's cluster in the whole text. An ellipsis has none.
    pub bytes: Range<usize>,
    pub right_to_left: bool,
}

struct Cluster<'a> {
    piece: &'a Piece,
    glyphs: &'a [ShapedGlyph],
    bytes: Range<usize>,
    level: u8,
}

pub(super) fn place_glyphs(
    line: &Line,
    slots: &[Slot],
    ellipsis: Option<&Piece>,
    size: f32,
) -> Vec<PlacedGlyph> {
    let glyph_count: usize = line.parts(slots).map(|(_, glyphs)| glyphs.len()).sum();
    let mut clusters = Vec::with_capacity(glyph_count + 1);
    for (slot, range) in line.parts(slots) {
        let piece = slot.piece();
        let offset = |glyph: &ShapedGlyph| slot.bytes.start + usize::from(glyph.start);
        let mut next = range.start;
        for glyphs in piece.glyphs[range].chunk_by(|a, b| a.start == b.start) {
            next += glyphs.len();
            let bytes = offset(&glyphs[0])..piece.glyphs.get(next).map_or(slot.bytes.end, offset);
            clusters.push(Cluster { piece, glyphs, bytes, level: glyphs[0].level });
        }
    }
    if let Some(piece) = ellipsis.filter(|_| line.has_ellipsis) {
        let at = clusters.last().map_or(line.bytes.start, |last| last.bytes.start);
        let level = slots[line.glyphs.start.slot as usize].piece().right_to_left.into();
        clusters.push(Cluster { piece, glyphs: &piece.glyphs, bytes: at..at, level });
    }
    // This is rule L2 of the Unicode bidirectional algorithm.
    for level in (1..=clusters.iter().map(|it| it.level).max().unwrap_or(0)).rev() {
        clusters.split_mut(|it| it.level < level).for_each(<[_]>::reverse);
    }

    let mut placed = Vec::with_capacity(clusters.len());
    let mut pen = 0.0;
    for Cluster { piece, glyphs, bytes, level } in clusters {
        for glyph in glyphs {
            let (font, scale) = piece.fonts[usize::from(glyph.font)];
            let left = pen;
            pen += size * glyph.advance;
            placed.push(PlacedGlyph {
                glyph: Glyph::new(glyph.id, left, glyph.offset, size),
                font,
                size: scale * size,
                extent: (left, pen),
                bytes: bytes.clone(),
                right_to_left: level % 2 == 1,
            });
        }
    }
    count_worked_glyphs(placed.len());
    placed
}
