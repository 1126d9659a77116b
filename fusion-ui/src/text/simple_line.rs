//! A fast path for Latin text, which is assembled from cached, shaped words.
//!
//! cosmic-text also shapes each word separately, so this path gives exactly the same glyphs. It
//! skips the analysis of directions and scripts, which such a text does not need.

use std::cell::RefCell;
use std::mem::swap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::piece::{GlyphFlags, Piece, PieceContext, ShapedGlyph};
use super::pieces::Slot;
use super::run::{Glyph, GlyphRunFont};
use super::shaping::FontFace;
use super::word::{AsciiShaper, CLOSING_PUNCTUATION, ShapedWord};

/// The length in bytes of the longest text that is kept as a list of words. A longer one is likely
/// to wrap, and so needs glyphs of its own.
const MAX_SIMPLE_LINE_BYTES: usize = 160;

/// How many words are added to the cache of shaped words before the unused ones are evicted.
const WORDS_PER_CACHE_GENERATION: usize = 4_096;

/// The code point at which the Latin letters end, and combining marks and other scripts begin.
const END_OF_LATIN_CODE_POINTS: char = '\u{250}';

/// The dashes, quotation marks, bullets and dots of Latin prose.
const TYPOGRAPHIC_PUNCTUATION: RangeInclusive<char> = '\u{2010}'..='\u{2027}';

/// One generation of the cache of shaped words, keyed by each word's text. `None` stands for a word
/// that needs several fonts.
type WordCacheGeneration = FxHashMap<Box<str>, Option<Rc<ShapedWord>>>;

/// The cache of shaped words for one font face. A word that is used moves from `old` to `young`.
struct WordCache {
    face: FontFace,
    ascii_shaper: Option<AsciiShaper>,
    young: WordCacheGeneration,
    old: WordCacheGeneration,
}

thread_local! {
    static CACHES: RefCell<Vec<WordCache>> = const { RefCell::new(Vec::new()) };
}

impl WordCache {
    fn new(face: FontFace) -> Self {
        Self {
            face,
            ascii_shaper: AsciiShaper::new(face),
            young: WordCacheGeneration::default(),
            old: WordCacheGeneration::default(),
        }
    }

    /// Returns `None` for a word that needs several fonts, or is too long to be cached.
    fn get_or_shape_word(&mut self, text: &str) -> Option<Rc<ShapedWord>> {
        u8::try_from(text.len()).ok()?;
        // A reading or a total is new each time that it changes, and would only crowd out words.
        if let Some(number) = self.ascii_shaper.as_mut().and_then(|it| it.shape_number(text)) {
            return Some(Rc::new(number));
        }
        if let Some(word) = self.young.get(text) {
            return word.clone();
        }
        let (key, word) = self.old.remove_entry(text).unwrap_or_else(|| {
            let ascii_word = self
                .ascii_shaper
                .as_mut()
                .and_then(|ascii_shaper| ascii_shaper.shape_ascii_word(text));
            (
                text.into(),
                ascii_word.or_else(|| ShapedWord::shape_word(text, self.face)).map(Rc::new),
            )
        });
        if self.young.len() == WORDS_PER_CACHE_GENERATION {
            self.old.clear();
            swap(&mut self.old, &mut self.young);
        }
        self.young.insert(key, word.clone());
        word
    }
}

/// Splits a text after spaces, but only where a line break is certainly allowed.
fn split_into_words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_break = |&[before, space, after]: &[u8; 3]| {
            space == b' '
                && after.is_ascii_alphanumeric()
                && (before.is_ascii_alphanumeric() || CLOSING_PUNCTUATION.contains(&before))
        };
        let end =
            text.as_bytes().array_windows().position(is_break).map_or(text.len(), |at| at + 2);
        let word;
        (word, text) = text.split_at(end);
        Some(word).filter(|word| !word.is_empty())
    })
}

fn is_latin(text: &str) -> bool {
    let is_plain = |c: char| c < END_OF_LATIN_CODE_POINTS && !c.is_control();
    text.chars().all(|c| is_plain(c) || TYPOGRAPHIC_PUNCTUATION.contains(&c))
}

/// Shapes a paragraph or a part of one from cached words, if it is Latin text in one font.
pub(super) fn piece_of_cached_words(
    text: &str,
    face: FontFace,
    context: &PieceContext,
) -> Option<Piece> {
    let is_plain = context.faces.is_empty() && context.is_paragraph_right_to_left != Some(true);
    Some(is_plain.then(|| CachedWordLine::of_any_length(text, face))??.to_piece(context.clone()))
}

/// A short left-to-right line in one font, made of cached words.
#[derive(Debug)]
pub(super) struct CachedWordLine(SmallVec<[Rc<ShapedWord>; 2]>);

impl CachedWordLine {
    /// Shapes `text` as one line of cached words. Returns `None` unless it is one short line of
    /// Latin text in one font, with no letter spacing.
    pub(super) fn new(text: &str, face: FontFace) -> Option<Self> {
        (text.len() <= MAX_SIMPLE_LINE_BYTES).then(|| Self::of_any_length(text, face))?
    }

    fn of_any_length(text: &str, face: FontFace) -> Option<Self> {
        if !is_latin(text) || face.letter_spacing != 0.0 {
            return None;
        }
        let mut words = SmallVec::new();
        CACHES.with_borrow_mut(|caches| {
            let index = caches.iter().position(|cache| cache.face == face).unwrap_or_else(|| {
                caches.push(WordCache::new(face));
                caches.len() - 1
            });
            for word in split_into_words(text) {
                words.push(caches[index].get_or_shape_word(word)?);
            }
            Some(())
        })?;
        let line = Self(words);
        let font = line.0.first()?.font;
        line.0.iter().all(|word| word.font == font).then_some(line)
    }

    /// Whether a text is one short line of Latin letters.
    pub(super) fn may_hold(text: &str) -> bool {
        text.len() <= MAX_SIMPLE_LINE_BYTES && is_latin(text)
    }

    pub(super) fn font(&self) -> GlyphRunFont {
        self.0[0].font
    }

    /// Returns the widths, in ems, of the whole line and of its widest unbreakable segment.
    pub(super) fn total_and_min_width(&self) -> (f64, f64) {
        self.0.iter().fold((0.0, 0.0), |(line, segment), word| {
            (line + word.width, word.widest_segment.max(segment))
        })
    }

    pub(super) fn glyph_count(&self) -> usize {
        self.0.iter().map(|word| word.glyphs.len()).sum()
    }

    /// Positions the glyphs on one line at font size `size`, and calls `each` with every glyph and
    /// its left and right edges.
    pub(super) fn position_glyphs(&self, size: f32, mut each: impl FnMut(Glyph, (f32, f32))) {
        let mut right = 0.0;
        for word in &self.0 {
            for glyph in &word.glyphs {
                let left = right;
                right += size * glyph.advance;
                each(Glyph::new(glyph.id, left, glyph.offset, size), (left, right));
            }
        }
    }

    /// Converts the words to a paragraph, which can be wrapped.
    pub(super) fn to_slot(&self) -> Slot {
        let len = self.0.iter().map(|word| usize::from(word.len())).sum();
        Slot::whole_paragraph(len, self.to_piece(PieceContext::default()))
    }

    fn to_piece(&self, context: PieceContext) -> Piece {
        let mut glyphs: Vec<ShapedGlyph> = Vec::with_capacity(self.glyph_count());
        let mut word_start = 0;
        for word in &self.0 {
            for glyph in &word.glyphs {
                let start = word_start + u16::from(glyph.bytes.0);
                let mut flags = GlyphFlags::empty();
                flags.set(GlyphFlags::BLANK, glyph.is_blank);
                flags.set(GlyphFlags::STARTS_WORD, glyph.starts_segment && !glyph.is_blank);
                flags.set(
                    GlyphFlags::STARTS_GRAPHEME,
                    glyphs.last().is_none_or(|last| last.start != start),
                );
                let (advance, offset) = (glyph.advance, glyph.offset);
                glyphs.push(ShapedGlyph {
                    id: glyph.id,
                    font: 0,
                    start,
                    level: 0,
                    flags,
                    advance,
                    offset,
                });
            }
            word_start += u16::from(word.len());
        }
        Piece::new(glyphs, [(self.font(), 1.0)].into(), false, context)
    }
}

#[cfg(test)]
mod tests {
    use super::super::shaping::shape_piece;
    use super::*;
    use crate::style::{Font, TextStyle};

    #[test]
    fn a_simple_line_has_the_glyphs_and_breaks_of_its_text_shaped_whole() {
        let pieces: Vec<_> =
            "AV|To|ffi|x|7|12:30|é|¿|ß|->|!=| | | | |.|,|:|!|?|(|)|%|-|/|\"|$|\u{a0}|\u{ad}|’|“|”|—|–|…|•|kB/s|-3.5|+1,024|@|_|*|="
                .split('|')
                .collect();
        let mut random = fastrand::Rng::with_seed(9);
        let mut simple_lines = 0;
        for _ in 0..3_000 {
            let text: String =
                (0..random.usize(1..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let font = if random.bool() { Font::SANS } else { Font::MONOSPACE };
            let (italic, tabular_figures) = (random.bool(), random.bool());
            let face = FontFace::from_style(&TextStyle {
                font,
                italic,
                tabular_figures,
                ..TextStyle::default()
            });
            let Some(simple_line) = CachedWordLine::new(&text, face) else { continue };
            simple_lines += 1;
            let whole = shape_piece(&text, None, face, PieceContext::default());
            let joined = simple_line.to_slot();
            assert_eq!(
                (&joined.piece().glyphs, &joined.piece().fonts),
                (&whole.glyphs, &whole.fonts),
                "{text:?}"
            );
            assert_eq!(joined.bytes, 0..text.len());
        }
        assert!(simple_lines > 2_000, "{simple_lines}");
    }

    #[test]
    fn simple_lines_share_their_words_and_the_cache_stays_bounded() {
        let face = FontFace::from_style(&TextStyle::default());
        let row = |index| CachedWordLine::new(&format!("Row A{index}: the fox"), face).unwrap().0;
        let first = row(0);

        for index in 1..3 * WORDS_PER_CACHE_GENERATION {
            row(index);
        }
        let last = row(0);

        let shared: Vec<_> = first.iter().zip(&last).map(|(a, b)| Rc::ptr_eq(a, b)).collect();
        assert_eq!(shared, [true, false, true, true]);
        assert!(
            CACHES.with_borrow(|caches| caches[0].young.len() + caches[0].old.len())
                <= 2 * WORDS_PER_CACHE_GENERATION
        );
    }
}
