//! A string that is shaped once, and broken into lines as often as its width changes.

use std::rc::Rc;

use cosmic_text::LayoutGlyph;
use fusion_animate::{Color, Rect, Size, Vec2};

use super::fonts::ASCENT_LESS_DESCENT;
use super::lines::{Breaks, Line, Shaped, indent};
use super::row::Row;
use super::run::{GlyphRun, extent};
use super::shaping::{Face, MAX_TEXT_BYTES};
use super::span::{Content, Span};
use crate::style::TextStyle;

/// Text that a [`Widget`](crate::Widget) measures and paints.
///
/// It is shaped when first needed, and again only when the string or the choice of glyphs changes:
/// not for a new size, width or colour.
#[derive(Debug, Default)]
pub struct TextLayout {
    pub(crate) content: Content,
    shaped: Option<Shaped>,
    drawn: Option<(Breaks, Vec<DrawnLine>)>,
}

#[derive(Debug)]
struct DrawnLine {
    width: f64,
    right_to_left: bool,
    parts: Vec<Part>,
}

#[derive(Debug)]
struct Part {
    run: Rc<GlyphRun>,
    span: usize,
    extent: (f64, f64),
}

/// A run of one colour, placed in its text's box.
pub(crate) struct Piece<'a> {
    pub run: &'a Rc<GlyphRun>,
    pub baseline: Vec2,
    pub color: Color,
    pub underline: Option<Rect>,
}

impl TextLayout {
    /// Lays out `text`; only its first mebibyte is shown.
    pub fn new(text: impl Into<String>) -> Self {
        Self { content: Content { text: text.into(), spans: Vec::new() }, ..Self::default() }
    }

    /// Lays out pieces that each have a style of their own.
    pub fn rich(spans: impl IntoIterator<Item = Span>) -> Self {
        Self { content: Content::rich(spans), ..Self::default() }
    }

    /// The string.
    pub fn text(&self) -> &str {
        &self.content.text
    }

    /// The room that it takes when lines break at `max_width`. At zero that is its narrowest:
    /// the width of its longest word, or of an ellipsis if the style limits its lines.
    pub fn measure(&mut self, style: &TextStyle, max_width: f64) -> Size {
        let (width, lines) = self.width_and_lines(style, max_width);
        Size::new(width, lines as f64 * style.leading())
    }

    /// How far below the top of a line its baseline lies.
    pub fn baseline(style: &TextStyle) -> f64 {
        (style.leading() + style.size * ASCENT_LESS_DESCENT) / 2.0
    }

    pub(crate) fn set(&mut self, content: Content) {
        if !content.shapes_like(&self.content) {
            (self.shaped, self.drawn) = (None, None);
        }
        self.content = content;
    }

    pub(crate) fn width_and_lines(&mut self, style: &TextStyle, max_width: f64) -> (f64, usize) {
        let shaped = self.shaped(style);
        shaped.measure(shaped.breaks(style, max_width))
    }

    /// What to draw in a box of `width`.
    pub(crate) fn pieces(
        &mut self,
        style: &TextStyle,
        width: f64,
    ) -> impl Iterator<Item = Piece<'_>> {
        let breaks = self.shaped(style).breaks(style, width);
        if self.drawn.as_ref().is_none_or(|(drawn, _)| *drawn != breaks) {
            let lines = self.shaped(style).lines(breaks);
            let lines = lines.into_iter().map(|line| DrawnLine::new(line, &self.content));
            self.drawn = Some((breaks, lines.collect()));
        }
        let (content, style) = (&self.content, *style);
        let lines = self.drawn.iter().flat_map(|(_, lines)| lines);
        lines.enumerate().flat_map(move |(index, line)| {
            let x = indent(style.align, line.right_to_left, width - line.width);
            let baseline = Vec2::new(x, index as f64 * style.leading() + Self::baseline(&style));
            line.parts.iter().map(move |Part { run, span, extent: (left, right) }| {
                let TextStyle { color, underline, size, .. } = content.style_of(*span, &style);
                let (top, thickness) = ((size / 8.0).round(), (size / 14.0).round().max(1.0));
                let line = Rect::new(*left, top, *right, top + thickness) + baseline;
                Piece { run, baseline, color, underline: underline.then_some(line) }
            })
        })
    }

    /// Where each grapheme of a single paragraph lies in a box of `width`.
    pub(crate) fn rows(&mut self, style: &TextStyle, width: f64) -> Vec<Row> {
        let shaped = self.shaped(style);
        let lines = shaped.lines(shaped.breaks(style, width));
        Row::of(self.text(), &lines, style.align, width)
    }

    fn shaped(&mut self, style: &TextStyle) -> &mut Shaped {
        if self.shaped.take_if(|shaped| shaped.face != Face::of(style)).is_some() {
            self.drawn = None;
        }
        let text = &self.content.text;
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        self.shaped.get_or_insert_with(|| Shaped::new(text, &self.content, style))
    }
}

impl DrawnLine {
    fn new(Line { glyphs, width, right_to_left }: Line, content: &Content) -> Self {
        let span = |glyph: &LayoutGlyph| content.span_at(glyph.start);
        let runs = glyphs.chunk_by(|a, b| GlyphRun::joins(a, b) && span(a) == span(b));
        let parts = runs.map(|glyphs| Part {
            run: GlyphRun::new(glyphs),
            span: span(&glyphs[0]),
            extent: extent(glyphs),
        });
        Self { width, right_to_left, parts: parts.collect() }
    }
}
