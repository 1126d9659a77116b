//! A string that is shaped once, and broken into lines as often as its width changes.

use std::rc::Rc;

use cosmic_text::LayoutGlyph;
use fusion_animate::{Color, Rect, Size, Vec2};
use smallvec::SmallVec;

use super::fonts::{ASCENT_LESS_DESCENT, HAS_SYSTEM_FONTS};
use super::label::Label;
use super::lines::{Breaks, Line, Shaped, indent};
use super::row::Row;
use super::run::{Glyph, GlyphRun, stretch};
use super::shaping::{Face, MAX_TEXT_BYTES};
use super::span::{Content, Span};
use crate::style::TextStyle;

/// Text that a [`Widget`](crate::Widget) measures and paints.
///
/// It is shaped when first needed, and again only when the string or the choice of glyphs changes:
/// not for a new size, width or colour.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// struct Caption(TextLayout);
///
/// impl Widget for Caption {
///     fn measure(&mut self, room: &Room) -> Size {
///         self.0.measure(&room.text_style, room.max.width)
///     }
///
///     fn paint(&mut self, painter: &mut Painter<'_>) {
///         painter.text(&mut self.0, &painter.text_style(), painter.size().to_rect());
///     }
/// }
///
/// widget(Caption(TextLayout::new("Figure 1")))
/// # });
/// ```
#[derive(Debug, Default)]
pub struct TextLayout {
    pub(crate) content: Content,
    shaped: Option<Shaped>,
    drawn: Option<(Breaks, Parts)>,
}

type Parts = SmallVec<[Part; 1]>;

#[derive(Debug)]
struct Part {
    run: Rc<GlyphRun>,
    span: u32,
    line: u32,
    line_width: f64,
    right_to_left: bool,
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

    /// The width alone, which needs no lines to be broken.
    pub(crate) fn width(&mut self, style: &TextStyle, max_width: f64) -> f64 {
        let shaped = self.shaped(style);
        let breaks = shaped.breaks(style, max_width);
        breaks.width.unwrap_or_else(|| shaped.measure(breaks).0)
    }

    /// What to draw in a box of `width`.
    pub(crate) fn pieces(
        &mut self,
        style: &TextStyle,
        width: f64,
    ) -> impl Iterator<Item = Piece<'_>> {
        let breaks = self.shaped(style).breaks(style, width);
        if self.drawn.as_ref().is_none_or(|(drawn, _)| *drawn != breaks) {
            let parts = match self.shaped(style).unbroken_label(breaks) {
                Some(label) => Part::of_label(label, style.size as f32),
                None => Part::of_lines(self.shaped(style).lines(breaks), &self.content),
            };
            self.drawn = Some((breaks, parts));
        }
        let (content, style) = (&self.content, *style);
        let parts = self.drawn.as_ref().map_or(&[][..], |(_, parts)| parts);
        parts.iter().map(move |part| {
            let x = indent(style.align, part.right_to_left, width - part.line_width);
            let baseline =
                Vec2::new(x, f64::from(part.line) * style.leading() + Self::baseline(&style));
            let TextStyle { color, underline, size, .. } =
                content.style_of(part.span as usize, &style);
            let underline = underline.then(|| {
                let (top, thickness) = ((size / 8.0).round(), (size / 14.0).round().max(1.0));
                let (left, right) = part.run.extent;
                Rect::new(left.into(), top, right.into(), top + thickness) + baseline
            });
            Piece { run: &part.run, baseline, color, underline }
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

impl Part {
    fn of_lines(lines: Vec<Line>, content: &Content) -> Parts {
        let span = |glyph: &LayoutGlyph| content.span_at(glyph.start) as u32;
        let mut parts = Parts::new();
        for (Line { mut glyphs, width: line_width, right_to_left }, line) in
            lines.into_iter().zip(0..)
        {
            // A letter whose font may yet be found is left blank, so that no box flashes up.
            glyphs.retain(|glyph| glyph.glyph_id != 0 || HAS_SYSTEM_FONTS.get());
            let runs = glyphs.chunk_by(|a, b| GlyphRun::joins(a, b) && span(a) == span(b));
            parts.extend(runs.map(|glyphs| Self {
                run: GlyphRun::of(glyphs),
                span: span(&glyphs[0]),
                line,
                line_width,
                right_to_left,
            }));
        }
        parts
    }

    fn of_label(label: &Label, size: f32) -> Parts {
        let mut placed = SmallVec::<[(Glyph, (f32, f32)); 64]>::new();
        label.place(size, |glyph, room| placed.push((glyph, room)));
        let end = |glyphs: &[(Glyph, (f32, f32))]| glyphs.last().map_or(0.0, |(_, room)| room.1);
        let runs = placed.chunk_by(|(_, a), (_, b)| stretch(a.0) == stretch(b.0));
        let part = |glyphs: &[(Glyph, (f32, f32))]| {
            let (extent, glyphs) =
                ((glyphs[0].1.0, end(glyphs)), glyphs.iter().map(|&(glyph, _)| glyph));
            let run = GlyphRun::new(label.font(), size, extent, glyphs.collect());
            Self { run, span: 0, line: 0, line_width: end(&placed).into(), right_to_left: false }
        };
        runs.map(part).collect()
    }
}
