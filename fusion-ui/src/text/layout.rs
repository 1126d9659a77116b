//! A string that is shaped once, and broken into lines as often as its width changes.

use std::rc::Rc;

use cosmic_text::{Align, Hinting, LayoutLine, ShapeLine, Wrap};
use fusion_animate::{Size, Vec2};

use super::fonts::ASCENT_LESS_DESCENT;
use super::run::GlyphRun;
use super::shaping::{Face, MAX_TEXT_BYTES, shape};
use crate::style::{TextAlign, TextStyle};

/// Layout hands a measured width back through `f32` sums, which must not cost a line break.
const SLACK: f64 = 0.01;

/// Text that a [`Widget`](crate::Widget) measures and paints.
///
/// It is shaped when first needed, and again only when the string, the weight or the figures
/// change.
#[derive(Debug, Default)]
pub struct TextLayout {
    text: String,
    shaped: Option<Shaped>,
}

#[derive(Debug)]
struct Shaped {
    face: Face,
    paragraphs: Vec<ShapeLine>,
    /// In ems: the longest paragraph and the longest word.
    widest_line: f64,
    widest_word: f64,
    broken: Option<Broken>,
}

#[derive(Debug)]
struct Broken {
    size: f64,
    /// `None` if every paragraph fits.
    width: Option<f64>,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Line {
    width: f64,
    right_to_left: bool,
    runs: Vec<Rc<GlyphRun>>,
}

impl TextLayout {
    /// Lays out `text`; only its first mebibyte is shown.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), shaped: None }
    }

    /// The string.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The room that it takes when lines break at `max_width`. At zero that is its narrowest:
    /// the width of its longest word.
    pub fn measure(&mut self, style: &TextStyle, max_width: f64) -> Size {
        let shaped = self.shaped(style);
        let (width, lines) = match shaped.break_width(style.size, max_width) {
            None => (shaped.widest_line * style.size, shaped.paragraphs.len()),
            Some(width) => (width, shaped.break_lines(style.size, Some(width)).count()),
        };
        Size::new(width, lines as f64 * style.leading())
    }

    /// How far below the top of a line its baseline lies.
    pub fn baseline(style: &TextStyle) -> f64 {
        (style.leading() + style.size * ASCENT_LESS_DESCENT) / 2.0
    }

    /// Each run, and the start of its baseline in a box of `width`.
    pub(crate) fn runs(
        &mut self,
        style: &TextStyle,
        width: f64,
    ) -> impl Iterator<Item = (Vec2, &Rc<GlyphRun>)> {
        let (align, leading, baseline) = (style.align, style.leading(), Self::baseline(style));
        let lines = self.shaped(style).lines(style.size, width);
        lines.iter().enumerate().flat_map(move |(index, line)| {
            let spare = width - line.width;
            let x = match (align, line.right_to_left) {
                (TextAlign::Center, _) => spare / 2.0,
                (TextAlign::Start, false) | (TextAlign::End, true) => 0.0,
                (TextAlign::Start, true) | (TextAlign::End, false) => spare,
            };
            line.runs.iter().map(move |run| (Vec2::new(x, index as f64 * leading + baseline), run))
        })
    }

    fn shaped(&mut self, style: &TextStyle) -> &mut Shaped {
        let face = Face::of(style);
        self.shaped.take_if(|shaped| shaped.face != face);
        let text = &self.text[..self.text.floor_char_boundary(MAX_TEXT_BYTES)];
        self.shaped.get_or_insert_with(|| Shaped::new(text, face))
    }
}

impl Shaped {
    fn new(text: &str, face: Face) -> Self {
        let paragraphs = shape(text, face);
        let (mut widest_line, mut widest_word) = (0.0_f64, 0.0_f64);
        for paragraph in &paragraphs {
            let words = paragraph.spans.iter().flat_map(|span| &span.words);
            let widths = words.map(|word| f64::from(word.width(1.0)));
            widest_line = widest_line.max(widths.clone().sum());
            widest_word = widths.fold(widest_word, f64::max);
        }
        Self { face, paragraphs, widest_line, widest_word, broken: None }
    }

    fn break_width(&self, size: f64, max_width: f64) -> Option<f64> {
        let width = if max_width > 0.0 { max_width } else { self.widest_word * size };
        (width + SLACK < self.widest_line * size).then_some(width)
    }

    fn break_lines(
        &self,
        size: f64,
        width: Option<f64>,
    ) -> impl Iterator<Item = (LayoutLine, bool)> {
        let width = width.map(|width| (width + SLACK) as f32);
        self.paragraphs.iter().flat_map(move |paragraph| {
            let (wrap, left) = (Wrap::WordOrGlyph, Some(Align::Left));
            let lines = paragraph.layout(size as f32, width, wrap, left, None, Hinting::Disabled);
            lines.into_iter().map(|line| (line, paragraph.rtl))
        })
    }

    fn lines(&mut self, size: f64, max_width: f64) -> &[Line] {
        let width = self.break_width(size, max_width);
        let kept = self.broken.take().filter(|old| (old.size, old.width) == (size, width));
        let broken = kept.unwrap_or_else(|| {
            let lines = self.break_lines(size, width).map(|(mut line, right_to_left)| {
                let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
                line.glyphs.iter_mut().for_each(|glyph| glyph.x -= left);
                Line {
                    width: line.w.into(),
                    right_to_left,
                    runs: GlyphRun::split(&line.glyphs).collect(),
                }
            });
            Broken { size, width, lines: lines.collect() }
        });
        &self.broken.insert(broken).lines
    }
}
