//! Shapes single words for the word cache.

use std::ops::Range;
use std::sync::Arc;

use cosmic_text::harfrust::{Direction, Feature, Script, ShapePlan, Tag, UnicodeBuffer};
use cosmic_text::{Font, ShapeGlyph};
use rustc_hash::FxHashMap;

use super::fonts::{family_name, with_fonts};
use super::run::GlyphRunFont;
use super::shaping::{FontFace, shape_single_paragraph};

/// The punctuation marks that stay with the preceding word, and allow a line break at a following
/// space.
pub(super) const CLOSING_PUNCTUATION: &[u8] = b".,:;!?)%";

/// A shaped word and the spaces after it. Lengths are in ems.
#[derive(Debug)]
pub(super) struct ShapedWord {
    pub font: GlyphRunFont,
    pub width: f64,
    /// The width of the word's widest part that has no line break opportunity. A line can also
    /// break inside a word, at a hyphen.
    pub widest_segment: f64,
    pub glyphs: Box<[WordGlyph]>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct WordGlyph {
    pub id: u16,
    /// The byte offsets in the word at which the glyph's cluster starts and ends.
    pub bytes: (u8, u8),
    pub advance: f32,
    pub offset: (f32, f32),
    pub starts_segment: bool,
    pub is_blank: bool,
}

impl ShapedWord {
    /// Creates a shaped word from its glyphs, and measures its widths. Returns `None` if the font
    /// lacks one of them.
    fn new(font: GlyphRunFont, glyphs: Vec<WordGlyph>) -> Option<Self> {
        let width = |segment: &[WordGlyph]| {
            f64::from(segment.iter().map(|glyph| glyph.advance).sum::<f32>())
        };
        let widths = glyphs.chunk_by(|_, next| !next.starts_segment).map(width);
        let (width, widest_segment) =
            widths.fold((0.0, 0.0), |(all, most), segment| (all + segment, segment.max(most)));
        glyphs.iter().all(|glyph| glyph.id != 0).then(|| Self {
            font,
            width,
            widest_segment,
            glyphs: glyphs.into(),
        })
    }

    /// Returns the length of the word's text in bytes.
    pub(super) fn len(&self) -> u8 {
        self.glyphs.last().map_or(0, |glyph| glyph.bytes.1)
    }

    /// Shapes a word with cosmic-text, which finds its segments and fonts. Returns `None` if the
    /// word needs several fonts.
    pub(super) fn shape_word(text: &str, face: FontFace) -> Option<Self> {
        let segments = shape_single_paragraph(text, face).spans.pop()?.words;
        let font = GlyphRunFont::from_shaped_glyph(segments.first()?.glyphs.first()?);
        let to_word_glyph = |(index, glyph): (usize, &ShapeGlyph), is_blank| {
            (GlyphRunFont::from_shaped_glyph(glyph) == font).then_some(WordGlyph {
                id: glyph.glyph_id,
                bytes: (glyph.start.try_into().ok()?, glyph.end.try_into().ok()?),
                advance: glyph.x_advance,
                offset: (glyph.x_offset, glyph.y_offset),
                starts_segment: index == 0,
                is_blank,
            })
        };
        let glyphs = (segments.iter()).flat_map(|segment| {
            segment.glyphs.iter().enumerate().map(|glyph| to_word_glyph(glyph, segment.blank))
        });
        Self::new(font, glyphs.collect::<Option<_>>()?)
    }
}

/// Whether a text is groups of digits between points or commas, perhaps with a sign before them and
/// a percent sign or a punctuation mark after them. A line never breaks inside such a number.
fn is_number(text: &[u8]) -> bool {
    let ([b'-' | b'+' | b'$', unsigned @ ..] | unsigned) = text;
    let ([digits @ .., b'%' | b':' | b'.' | b','] | digits) = unsigned;
    let mut groups = digits.split(|byte| matches!(byte, b'.' | b','));
    groups.all(|group| !group.is_empty() && group.iter().all(u8::is_ascii_digit))
}

/// Shapes plain ASCII words by calling cosmic-text's shaper directly, which takes half the time.
pub(super) struct AsciiShaper {
    font: GlyphRunFont,
    data: Arc<Font>,
    space: WordGlyph,
    features: Vec<Feature>,
    plans: Vec<(Script, ShapePlan)>,
    buffer: Option<UnicodeBuffer>,
    /// The glyphs of each pair of characters that numbers have had. Only the embedded fonts are
    /// known to shape a number pair by pair, so any other has `None`.
    number_pairs: Option<FxHashMap<[u8; 2], [WordGlyph; 2]>>,
}

impl AsciiShaper {
    /// Creates a shaper for `face`. Returns `None` if the face's own font lacks even a space.
    pub(super) fn new(face: FontFace) -> Option<Self> {
        let ShapedWord { font, glyphs, .. } = ShapedWord::shape_word(" ", face)?;
        let data = with_fonts(|fonts| {
            fonts.db().face(font.id).filter(|found| family_name(found) == face.font.family)?;
            fonts.get_font(font.id, font.weight)
        })?;
        let features = face.font_features().features.into_iter();
        let features = features.map(|on| Feature::new(Tag::new(on.tag.as_bytes()), on.value, ..));
        Some(Self {
            font,
            data,
            space: glyphs[0],
            features: features.collect(),
            plans: Vec::new(),
            buffer: None,
            number_pairs: face.font.is_embedded().then(FxHashMap::default),
        })
    }

    /// Shapes a word of printable ASCII. Returns `None` for any other, and for one that cosmic-text
    /// might cut elsewhere.
    pub(super) fn shape_ascii_word(&mut self, text: &str) -> Option<ShapedWord> {
        let bytes = text.as_bytes();
        if bytes.len() > u8::MAX.into() || !bytes.iter().all(|byte| matches!(byte, b' '..=b'~')) {
            return None;
        }
        let mut glyphs = Vec::with_capacity(text.len());
        let mut start = 0;
        // Most words are only letters, and need no search for a place to break.
        let is_one_segment = text.trim_end().bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut breaks = (!is_one_segment).then(|| unicode_linebreak::linebreaks(text));
        while start < text.len() {
            let end = breaks.as_mut().and_then(Iterator::next).map_or(text.len(), |(end, _)| end);
            // cosmic-text keeps two signs together if the font joins them.
            if bytes.get(end - 1..=end).is_some_and(|it| it.iter().all(u8::is_ascii_punctuation)) {
                return None;
            }
            let letters = text[start..end].trim_end();
            self.shape_segment(letters, start as u8, &mut glyphs);
            glyphs.extend(self.spaces(start + letters.len()..end));
            start = end;
        }
        ShapedWord::new(self.font, glyphs)
    }

    fn spaces(&self, bytes: Range<usize>) -> impl Iterator<Item = WordGlyph> {
        bytes.map(|at| WordGlyph { bytes: (at as u8, at as u8 + 1), ..self.space })
    }

    /// Puts a number and the spaces after it together from cached pairs of glyphs. Returns `None` for
    /// any other word.
    pub(super) fn shape_number(&mut self, text: &str) -> Option<ShapedWord> {
        let number = text.trim_end_matches(' ');
        if number.len() < 2 || text.len() > u8::MAX.into() || !is_number(number.as_bytes()) {
            return None;
        }
        let mut pairs = self.number_pairs.take()?;
        let mut glyphs = Vec::with_capacity(text.len());
        for (at, &pair) in number.as_bytes().array_windows().enumerate() {
            let shaped = pairs.entry(pair).or_insert_with(|| {
                let mut shaped = Vec::new();
                self.shape_segment(&number[at..at + 2], 0, &mut shaped);
                [shaped[0], shaped[1]]
            });
            let mut push = |at: usize, glyph| {
                let bytes = (at as u8, at as u8 + 1);
                glyphs.push(WordGlyph { bytes, starts_segment: at == 0, ..glyph });
            };
            push(at, shaped[0]);
            if at + 2 == number.len() {
                push(at + 1, shaped[1]);
            }
        }
        self.number_pairs = Some(pairs);
        glyphs.extend(self.spaces(number.len()..text.len()));
        ShapedWord::new(self.font, glyphs)
    }

    /// Appends the glyphs of letters that have no break opportunity, and begin at the byte `start`.
    fn shape_segment(&mut self, letters: &str, start: u8, glyphs: &mut Vec<WordGlyph>) {
        let shaper = self.data.shaper();
        let mut buffer = self.buffer.take().unwrap_or_default();
        buffer.set_direction(Direction::LeftToRight);
        buffer.push_str(letters);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.iter().position(|(known, _)| *known == script).unwrap_or_else(|| {
            let plan =
                ShapePlan::new(shaper, Direction::LeftToRight, Some(script), None, &self.features);
            self.plans.push((script, plan));
            self.plans.len() - 1
        });
        let shaped = shaper.shape_with_plan(&self.plans[plan].1, buffer, &self.features);

        let ems = |units: i32| units as f32 / f32::from(self.data.metrics().units_per_em);
        let infos = shaped.glyph_infos();
        for (index, (info, at)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let next = infos[index..].iter().find(|next| next.cluster != info.cluster);
            let end = next.map_or(letters.len() as u8, |next| next.cluster as u8);
            glyphs.push(WordGlyph {
                id: info.glyph_id as u16,
                bytes: (start + info.cluster as u8, start + end),
                advance: ems(at.x_advance),
                offset: (ems(at.x_offset), ems(at.y_offset)),
                starts_segment: index == 0,
                is_blank: false,
            });
        }
        self.buffer = Some(shaped.clear());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::style::{Font, FontWeight, TextStyle};

    #[test]
    fn a_number_made_of_pairs_has_the_glyphs_of_the_number_shaped_whole() {
        let characters = b"0123456789.,%:-+$";
        let mut random = fastrand::Rng::with_seed(3);
        let pick = |index: usize| char::from(characters[index % characters.len()]);
        let every_triple = (0..characters.len().pow(3))
            .map(|at| String::from_iter([at, at / 17, at / 289].map(pick)));
        let any =
            (0..3_000).map(|_| (0..random.usize(1..12)).map(|_| pick(random.usize(..))).collect());
        let numbers: Vec<String> =
            every_triple.chain(any).filter(|it| it.len() > 1 && is_number(it.as_bytes())).collect();
        assert!(numbers.len() > 1_500);

        let weights =
            [FontWeight::Regular, FontWeight::Medium, FontWeight::Semibold, FontWeight::Bold];
        let fonts =
            weights.map(|it| (Font::SANS, it)).into_iter().chain([(Font::MONOSPACE, weights[0])]);
        for ((font, weight), tabular_figures) in fonts.flat_map(|it| [(it, false), (it, true)]) {
            let style = TextStyle { font, weight, tabular_figures, ..TextStyle::default() };
            let mut shaper = AsciiShaper::new(FontFace::from_style(&style)).unwrap();
            for number in &numbers {
                let word = format!("{number} ");
                let from_pairs = shaper.shape_number(&word).unwrap();
                let whole = shaper.shape_ascii_word(&word).unwrap();
                assert_eq!(from_pairs.glyphs, whole.glyphs, "{number:?} in {style:?}");
            }
        }
    }
}
