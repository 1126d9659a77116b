//! The glyphs of one paragraph, or of a part of a long one, in logical order and in ems.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use smallvec::SmallVec;

use super::run::GlyphRunFont;
use super::shaping::{FontFace, count_worked_glyphs};

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Debug)]
    pub(super) struct GlyphFlags: u8 {
        /// The glyph is a space that can hang at a wrap.
        const BLANK = 1;
        const STARTS_GRAPHEME = 2;
        /// A line may break before the glyph.
        const STARTS_WORD = 4;
    }
}

/// A glyph whose lengths are in ems of the text's own font size. The glyphs of one cluster run from
/// left to right, whatever its direction.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct ShapedGlyph {
    pub id: u16,
    /// An index into the piece's `fonts`.
    pub font: u16,
    /// The byte offset in the piece at which the glyph's cluster starts.
    pub start: u16,
    /// The bidi embedding level, which is odd for right-to-left text.
    pub level: u8,
    pub flags: GlyphFlags,
    pub advance: f32,
    pub offset: (f32, f32),
}

/// A font, and how many times the text's own size it is drawn at.
pub(super) type ScaledFont = (GlyphRunFont, f32);

/// Some glyphs with no break opportunity among them, and the spaces that follow.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Word {
    /// The index of the glyph at which the word's spaces start, and of the one after them.
    pub spaces_start: u32,
    pub end: u32,
    pub width: f32,
    pub spaces_width: f32,
}

/// A stretch of a piece that is shaped in another face or size than the rest of its text.
#[derive(Clone, PartialEq, Debug)]
pub(super) struct SpanFace {
    pub bytes: Range<usize>,
    pub face: FontFace,
    pub scale: f32,
}

/// What decides a piece's glyphs, apart from its letters and its text's own face.
#[derive(Clone, PartialEq, Debug, Default)]
pub(super) struct PieceContext {
    pub faces: Vec<SpanFace>,
    /// Whether the paragraph runs from right to left, if the piece is only a part of it.
    pub is_paragraph_right_to_left: Option<bool>,
}

#[derive(Debug)]
pub(super) struct Piece {
    pub id: u64,
    pub glyphs: Box<[ShapedGlyph]>,
    pub words: Box<[Word]>,
    pub fonts: SmallVec<[ScaledFont; 1]>,
    pub right_to_left: bool,
    pub width: f64,
    pub widest_word: f64,
    pub context: PieceContext,
}

pub(super) fn width_of(glyphs: &[ShapedGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
}

impl Piece {
    pub(super) fn new(
        glyphs: Vec<ShapedGlyph>,
        fonts: SmallVec<[ScaledFont; 1]>,
        right_to_left: bool,
        context: PieceContext,
    ) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        count_worked_glyphs(glyphs.len());
        let starts_word = GlyphFlags::STARTS_WORD | GlyphFlags::STARTS_GRAPHEME;
        let mut end = 0;
        let measure = |glyphs: &[ShapedGlyph]| {
            let is_blank = |glyph: &&ShapedGlyph| glyph.flags.contains(GlyphFlags::BLANK);
            let (letters, spaces) =
                glyphs.split_at(glyphs.len() - glyphs.iter().rev().take_while(is_blank).count());
            end += glyphs.len() as u32;
            Word {
                spaces_start: end - spaces.len() as u32,
                end,
                width: width_of(letters),
                spaces_width: width_of(spaces),
            }
        };
        let words: Box<[_]> =
            glyphs.chunk_by(|_, next| !next.flags.contains(starts_word)).map(measure).collect();
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            width: words
                .iter()
                .map(|word| f64::from(word.width) + f64::from(word.spaces_width))
                .sum(),
            widest_word: words.iter().map(|word| f64::from(word.width)).fold(0.0, f64::max),
            glyphs: glyphs.into(),
            words,
            fonts,
            right_to_left,
            context,
        }
    }

    /// Whether any glyph is larger than the text's own size, and so makes its line taller.
    pub(super) fn has_larger_glyphs(&self) -> bool {
        self.fonts.iter().any(|&(_, scale)| scale > 1.0)
    }
}
