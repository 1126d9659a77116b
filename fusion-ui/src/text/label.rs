//! Labels as rows of shaped words, which a cache shares among them.
//!
//! cosmic-text shapes each word by itself, so this gives its glyphs exactly. It leaves out the
//! work on directions and scripts that one short line of Latin letters cannot need.

use std::cell::RefCell;
use std::mem::swap;
use std::rc::Rc;

use cosmic_text::{ShapeGlyph, ShapeLine, ShapeWord};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::run::{Glyph, RunFont};
use super::shaping::{Face, shape_plainly};
use super::word::{CLOSERS, Shortcut, Word, WordGlyph};

/// A longer text is likely to wrap, and would crowd the cache.
const MAX_LABEL_BYTES: usize = 160;

/// The cache forgets the words that were not used while this many others came.
const GENERATION: usize = 2_048;

/// The end of the Latin letters, before combining marks and other scripts.
const END_OF_LATIN: char = '\u{250}';

/// `None` stands for a word that needs several fonts.
type Generation = FxHashMap<Box<str>, Option<Rc<Word>>>;

struct Cache {
    face: Face,
    shortcut: Option<Shortcut>,
    young: Generation,
    old: Generation,
}

thread_local! {
    static CACHES: RefCell<Vec<Cache>> = const { RefCell::new(Vec::new()) };
}

impl Cache {
    fn new(face: Face) -> Self {
        let (young, old) = Default::default();
        Self { face, shortcut: Shortcut::new(face), young, old }
    }

    fn word(&mut self, text: &str) -> Option<Rc<Word>> {
        if let Some(word) = self.young.get(text) {
            return word.clone();
        }
        let (key, word) = self.old.remove_entry(text).unwrap_or_else(|| {
            let quick = self.shortcut.as_mut().and_then(|shortcut| shortcut.shape(text));
            (text.into(), quick.or_else(|| Word::shape(text, self.face)).map(Rc::new))
        });
        if self.young.len() == GENERATION {
            self.old.clear();
            swap(&mut self.old, &mut self.young);
        }
        self.young.insert(key, word.clone());
        word
    }
}

/// Cuts after spaces, but only where a line can surely break.
fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_break = |&[before, space, after]: &[u8; 3]| {
            space == b' '
                && after.is_ascii_alphanumeric()
                && (before.is_ascii_alphanumeric() || CLOSERS.contains(&before))
        };
        let end =
            text.as_bytes().array_windows().position(is_break).map_or(text.len(), |at| at + 2);
        let word;
        (word, text) = text.split_at(end);
        Some(word).filter(|word| !word.is_empty())
    })
}

/// One line from left to right, in one font.
#[derive(Debug)]
pub(super) struct Label(SmallVec<[Rc<Word>; 2]>);

impl Label {
    /// `None` unless the text is such a line.
    pub(super) fn new(text: &str, face: Face) -> Option<Self> {
        if text.len() > MAX_LABEL_BYTES
            || text.contains(|c: char| c >= END_OF_LATIN || c.is_control())
        {
            return None;
        }
        let words: SmallVec<[_; 8]> = CACHES.with_borrow_mut(|caches| {
            let index = caches.iter().position(|cache| cache.face == face).unwrap_or_else(|| {
                caches.push(Cache::new(face));
                caches.len() - 1
            });
            split(text).map(|word| caches[index].word(word)).collect::<Option<_>>()
        })?;
        let font = words.first()?.font;
        words.iter().all(|word| word.font == font).then(|| Self(words.into_iter().collect()))
    }

    pub(super) fn font(&self) -> RunFont {
        self.0[0].font
    }

    /// In ems: the whole line, and the longest part that cannot be broken.
    pub(super) fn widths(&self) -> (f64, f64) {
        self.0
            .iter()
            .fold((0.0, 0.0), |(line, part), word| (line + word.width, word.widest_part.max(part)))
    }

    /// Its glyphs on one line at `size`, each with the left and right edges of its room.
    pub(super) fn place(&self, size: f32, mut each: impl FnMut(Glyph, (f32, f32))) {
        let mut right = 0.0;
        for word in &self.0 {
            for glyph in &word.glyphs {
                let left = right;
                right += size * glyph.advance;
                each(Glyph::new(glyph.id, (left, 0.0), glyph.offset, size), (left, right));
            }
        }
    }

    /// The same glyphs as cosmic-text holds them, for breaking into lines.
    pub(super) fn to_line(&self, face: Face) -> ShapeLine {
        // Only cosmic-text can make a line, so one is borrowed from a space.
        let mut line = shape_plainly(" ", face);
        line.spans.shrink_to_fit();
        let parts = &mut line.spans[0].words;
        let (like, font, mut start) = (parts.remove(0).glyphs.remove(0), self.font(), 0);
        for word in &self.0 {
            for part in word.glyphs.chunk_by(|_, next| !next.starts_part) {
                let shaped = |glyph: &WordGlyph| ShapeGlyph {
                    start: start + usize::from(glyph.bytes.0),
                    end: start + usize::from(glyph.bytes.1),
                    x_advance: glyph.advance,
                    x_offset: glyph.offset.0,
                    y_offset: glyph.offset.1,
                    glyph_id: glyph.id,
                    font_id: font.id,
                    font_weight: font.weight,
                    cache_key_flags: font.flags,
                    ..like
                };
                parts.push(ShapeWord {
                    blank: part[0].is_blank,
                    glyphs: part.iter().map(shaped).collect(),
                });
            }
            start += word.glyphs.last().map_or(0, |glyph| usize::from(glyph.bytes.1));
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use cosmic_text::{Align, Hinting, Wrap};

    use super::*;
    use crate::style::{Font, TextStyle};

    #[test]
    fn a_label_has_the_glyphs_and_breaks_of_its_text_shaped_whole() {
        let pieces: Vec<_> =
            "AV|To|ffi|x|7|12:30|é|¿|ß|->|!=| | | | |.|,|:|!|?|(|)|%|-|/|\"|$|\u{a0}|\u{ad}"
                .split('|')
                .collect();
        let mut random = fastrand::Rng::with_seed(9);
        let mut labels = 0;
        for _ in 0..3_000 {
            let text: String =
                (0..random.usize(1..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let font = if random.bool() { Font::SANS } else { Font::MONOSPACE };
            let (italic, tabular_figures) = (random.bool(), random.bool());
            let face =
                Face::of(&TextStyle { font, italic, tabular_figures, ..TextStyle::default() });
            let Some(label) = Label::new(&text, face) else { continue };
            labels += 1;
            let (whole, joined) = (shape_plainly(&text, face), label.to_line(face));
            assert_eq!(format!("{:?}", joined.spans), format!("{:?}", whole.spans), "{text:?}");

            let lines = whole.layout(
                13.0,
                None,
                Wrap::WordOrGlyph,
                Some(Align::Left),
                None,
                Hinting::Disabled,
            );
            let expected = lines[0]
                .glyphs
                .iter()
                .map(|glyph| (Glyph::of(glyph), (glyph.x, glyph.x + glyph.w)));
            let mut placed = Vec::new();
            label.place(13.0, |glyph, room| placed.push((glyph, room)));
            assert_eq!(placed, expected.collect::<Vec<_>>(), "{text:?}");
        }
        assert!(labels > 2_000, "{labels}");
    }

    #[test]
    fn labels_share_their_words_and_the_cache_stays_bounded() {
        let face = Face::of(&TextStyle::default());
        let row = |index| Label::new(&format!("Row {index}: the fox"), face).unwrap().0;
        let first = row(0);

        (1..3 * GENERATION).for_each(|index| _ = row(index));
        let last = row(0);

        let shared: Vec<_> = first.iter().zip(&last).map(|(a, b)| Rc::ptr_eq(a, b)).collect();
        assert_eq!(shared, [true, false, true, true]);
        assert!(
            CACHES.with_borrow(|caches| caches[0].young.len() + caches[0].old.len())
                <= 2 * GENERATION
        );
    }
}
