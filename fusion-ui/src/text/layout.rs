//! A string that is shaped once, and broken into lines as often as its width changes.

use std::ops::Range;
use std::rc::Rc;

use fusion_animate::{Color, Rect, Size, Vec2};

use super::geometry::{LineBoxes, alignment_offset};
use super::line_runs::{LineRun, LineRuns, runs_of_lines, runs_of_simple_line};
use super::run::GlyphRun;
use super::shaped::{BreakOptions, ShapedText};
use super::shaping::FontFace;
use super::span::{Span, SpanStyle, TextContent};
use crate::style::TextStyle;

/// How far a span's background reaches past its letters, and how tall it is, in ems.
const BACKGROUND_OUTSET: f64 = 0.08;
const BACKGROUND_HEIGHT: f64 = 1.3;

/// Shaped text that a [`Widget`](crate::Widget) measures and paints.
///
/// The text is shaped on first use. After that, [an edit](Self::set_text) shapes only what it touched,
/// and a new size, width or colour needs no shaping.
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
#[doc(alias("Paragraph", "Galley", "TextPainter"))]
#[derive(Debug, Default)]
pub struct TextLayout {
    pub(crate) content: TextContent,
    shaped: Option<ShapedText>,
    runs: LineRuns,
    /// The line breaks and the indices of the lines for which `runs` are up to date.
    runs_are_for: Option<(BreakOptions, Range<u32>)>,
}

/// One thing to draw of a text, positioned in the text's box.
pub(crate) enum TextPart<'a> {
    Glyphs {
        run: &'a Rc<GlyphRun>,
        baseline: Vec2,
        color: Color,
    },
    /// A span's background, an underline or a strikethrough.
    Fill {
        rect: Rect,
        radius: f64,
        color: Color,
    },
}

impl TextLayout {
    /// Creates a layout of `text`. Only the first 1 MiB is shown.
    pub fn new(text: impl Into<String>) -> Self {
        Self { content: TextContent { text: text.into(), spans: Vec::new() }, ..Self::default() }
    }

    /// Creates a layout of spans that each have their own style.
    pub fn rich(spans: impl IntoIterator<Item = Span>) -> Self {
        Self { content: TextContent::from_spans(spans), ..Self::default() }
    }

    /// Replaces the text, and keeps the glyphs and the lines of whatever stays the same.
    pub fn set_text(&mut self, text: impl Into<String>) {
        self.set_content(TextContent { text: text.into(), spans: Vec::new() });
    }

    /// Replaces the text with spans, as [`set_text`](Self::set_text) does.
    pub fn set_spans(&mut self, spans: impl IntoIterator<Item = Span>) {
        self.set_content(TextContent::from_spans(spans));
    }

    /// Returns the text as a plain string.
    pub fn text(&self) -> &str {
        &self.content.text
    }

    /// Returns the text's size in logical pixels, with lines wrapped at `max_width`.
    ///
    /// A `max_width` of zero gives the narrowest size: the width of the longest word, or of an
    /// ellipsis if the style limits the number of lines.
    pub fn measure(&mut self, style: &TextStyle, max_width: f64) -> Size {
        let (width, lines) = self.width_and_line_count(style, max_width);
        match self.shaped.as_ref().is_some_and(ShapedText::has_larger_glyphs) {
            true => Size::new(width, self.line_boxes(style, max_width).1.top(lines)),
            false => Size::new(width, lines as f64 * style.leading()),
        }
    }

    /// Returns the distance from the top of a line to its baseline, in logical pixels. The style's
    /// typeface decides it, also for the characters that other fonts supply.
    pub fn baseline(style: &TextStyle) -> f64 {
        style.leading() / 2.0 + style.size * style.font.baseline_below_middle()
    }

    pub(crate) fn set_content(&mut self, content: TextContent) {
        if content != self.content {
            self.shaped.take_if(|shaped| {
                !shaped.follow_edit(self.content.shown_text(), content.shown_text())
            });
            self.runs_are_for = None;
            self.content = content;
        }
    }

    pub(crate) fn width_and_line_count(
        &mut self,
        style: &TextStyle,
        max_width: f64,
    ) -> (f64, usize) {
        let shaped = self.shaped_text(style);
        shaped.measure(shaped.line_break_options(style, max_width))
    }

    /// Returns only the text's width, which usually needs no line breaking.
    pub(crate) fn width(&mut self, style: &TextStyle, max_width: f64) -> f64 {
        let shaped = self.shaped_text(style);
        let breaks = shaped.line_break_options(style, max_width);
        breaks.width.unwrap_or_else(|| shaped.measure(breaks).0)
    }

    /// Calls `draw` with each part of the lines that reach into `shown`, a range of y coordinates, in a
    /// box of `width`.
    pub(crate) fn for_each_part(
        &mut self,
        style: &TextStyle,
        width: f64,
        shown: Range<f64>,
        mut draw: impl FnMut(TextPart<'_>),
    ) {
        let breaks = self.shaped_text(style).line_break_options(style, width);
        let Self { content, shaped: Some(shaped), runs, runs_are_for } = self else { return };
        if let Some(line) = shaped.simple_line_if_it_fits(breaks) {
            if runs_are_for.replace((breaks, 0..1)) != Some((breaks, 0..1)) {
                *runs = runs_of_simple_line(line, style.size as f32);
            }
            let line_width = runs.last().map_or(0.0, |last| last.run.extent.1.into());
            let baseline = Vec2::new(
                alignment_offset(style, false, width - line_width),
                Self::baseline(style),
            );
            return runs.iter().for_each(|it| draw_run(&it.run, baseline, style, false, &mut draw));
        }

        let has_larger_glyphs = shaped.has_larger_glyphs();
        let boxes =
            LineBoxes::new(shaped.broken_into_lines(breaks), has_larger_glyphs, style, width);
        let lines = boxes.line_at(shown.start)..boxes.line_at(shown.end) + 1;
        let wanted = (breaks, lines.start as u32..lines.end as u32);
        if runs_are_for.replace(wanted.clone()) != Some(wanted) && !lines.is_empty() {
            *runs = runs_of_lines(boxes.paragraphs, lines, content, style.size, runs);
        }
        let span_of = |it: &LineRun| {
            content
                .span_at(boxes.paragraphs.lines[it.line as usize].bytes.start + it.offset as usize)
        };
        let own_style = |it: &LineRun| content.spans.get(span_of(it)).map(|(_, own)| own);
        for line in runs.chunk_by(|a, b| a.line == b.line) {
            let index = line[0].line as usize;
            let baseline = Vec2::new(boxes.rect(index).x0, boxes.baseline(index));
            for span in line.chunk_by(|a, b| span_of(a) == span_of(b)) {
                if let Some(color) = own_style(&span[0]).and_then(|own| own.background) {
                    let rect =
                        background_of(&span[0].run, &span[span.len() - 1].run, style) + baseline;
                    draw(TextPart::Fill { rect, radius: rect.height() / 6.0, color });
                }
            }
            for it in line {
                match own_style(it) {
                    Some(SpanStyle { text, is_struck, .. }) => {
                        draw_run(&it.run, baseline, &text.applied_to(style), *is_struck, &mut draw)
                    }
                    None => draw_run(&it.run, baseline, style, false, &mut draw),
                }
            }
        }
    }

    pub(super) fn line_boxes(
        &mut self,
        style: &TextStyle,
        width: f64,
    ) -> (&TextContent, LineBoxes<'_>) {
        let breaks = self.shaped_text(style).line_break_options(style, width);
        let shaped = self.shaped.as_mut().expect("the text has just been shaped");
        let has_larger_glyphs = shaped.has_larger_glyphs();
        (
            &self.content,
            LineBoxes::new(shaped.broken_into_lines(breaks), has_larger_glyphs, style, width),
        )
    }

    fn shaped_text(&mut self, style: &TextStyle) -> &mut ShapedText {
        let face = FontFace::from_style(style);
        let has_new_face = self.shaped.take_if(|shaped| shaped.face != face).is_some();
        let shaped = self.shaped.get_or_insert_with(|| ShapedText::new(&self.content, face));
        if shaped.update(&self.content, style) || has_new_face {
            self.runs_are_for = None;
        }
        shaped
    }
}

/// Returns the box behind the runs from `first` to `last`, measured from their baseline.
fn background_of(first: &GlyphRun, last: &GlyphRun, style: &TextStyle) -> Rect {
    let size = first.size();
    let middle = -size * style.font.baseline_below_middle();
    Rect::new(first.extent.0.into(), middle, last.extent.1.into(), middle)
        .inflate(BACKGROUND_OUTSET * size, BACKGROUND_HEIGHT / 2.0 * size)
}

fn draw_run(
    run: &Rc<GlyphRun>,
    baseline: Vec2,
    style: &TextStyle,
    is_struck: bool,
    draw: &mut impl FnMut(TextPart<'_>),
) {
    let TextStyle { color, size, underline, .. } = *style;
    draw(TextPart::Glyphs { run, baseline, color });
    for top in
        [underline.then_some(size / 8.0), is_struck.then_some(-size / 3.0)].into_iter().flatten()
    {
        let (left, right) = run.extent;
        let thickness = (size / 14.0).round().max(1.0);
        let rect =
            Rect::new(left.into(), top.round(), right.into(), top.round() + thickness) + baseline;
        draw(TextPart::Fill { rect, radius: 0.0, color });
    }
}
