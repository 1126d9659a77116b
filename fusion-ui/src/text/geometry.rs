//! Where the lines of a text lie in its box, where a point falls, and where a range of it lies.

use std::ops::Range;

use fusion_animate::{Point, Rect};

use super::TextLayout;
use super::boundaries::floor_to_grapheme;
use super::row::{Caret, VisualRow};
use super::shaped::Paragraphs;
use crate::style::TextStyle;

/// Returns the x coordinate of an aligned line in a box that is `spare` pixels wider than the line.
/// A line in a box of infinite width starts at the left.
pub(super) fn alignment_offset(style: &TextStyle, right_to_left: bool, spare: f64) -> f64 {
    let share = match style.no_wrap && spare < 0.0 {
        // A line that overflows keeps its beginning in the box, as in CSS.
        true => f64::from(right_to_left),
        false => style.alignment_share(right_to_left),
    };
    if spare.is_finite() { share * spare } else { 0.0 }
}

/// The lines of a text in a box of one width.
pub(super) struct LineBoxes<'a> {
    pub paragraphs: &'a Paragraphs,
    style: TextStyle,
    width: f64,
    /// The top of each line and the bottom of the last, or nothing if all are of one height.
    tops: Vec<f64>,
}

impl<'a> LineBoxes<'a> {
    pub(super) fn new(
        paragraphs: &'a Paragraphs,
        has_larger_glyphs: bool,
        style: &TextStyle,
        width: f64,
    ) -> Self {
        let mut boxes = Self { paragraphs, style: *style, width, tops: Vec::new() };
        if has_larger_glyphs {
            boxes.tops.push(0.0);
            for index in 0..paragraphs.lines.len() {
                boxes.tops.push(boxes.tops[index] + boxes.style_of(index).leading());
            }
        }
        boxes
    }

    /// Returns the style that gives a line its height: that of its largest glyph.
    fn style_of(&self, line: usize) -> TextStyle {
        // Rounding keeps the error of a stored scale out of the line's height.
        let size = self.style.size * self.paragraphs.scale_of(&self.paragraphs.lines[line]);
        self.style.size(if self.tops.is_empty() { size } else { (size * 1e3).round() / 1e3 })
    }

    pub(super) fn top(&self, line: usize) -> f64 {
        self.tops.get(line).copied().unwrap_or(line as f64 * self.style.leading())
    }

    pub(super) fn baseline(&self, line: usize) -> f64 {
        self.top(line) + TextLayout::baseline(&self.style_of(line))
    }

    pub(super) fn rect(&self, index: usize) -> Rect {
        let line = &self.paragraphs.lines[index];
        let width = line.width * self.style.size;
        let left = alignment_offset(
            &self.style,
            self.paragraphs.is_right_to_left(line),
            self.width - width,
        );
        Rect::new(left, self.top(index), left + width, self.top(index + 1))
    }

    /// Returns the index of the line that is nearest to `y`.
    pub(super) fn line_at(&self, y: f64) -> usize {
        let index = match self.tops.is_empty() {
            true => (y / self.style.leading()) as usize,
            false => self.tops[1..].partition_point(|&bottom| bottom <= y),
        };
        index.min(self.paragraphs.lines.len() - 1)
    }

    fn line_of_caret(&self, caret: Caret) -> usize {
        let Paragraphs { lines, slots, .. } = self.paragraphs;
        let index = lines.partition_point(|line| line.bytes.start <= caret.offset) - 1;
        let ends_above =
            caret.upstream && index > 0 && lines[index - 1].visible_end(slots) == caret.offset;
        index - usize::from(ends_above)
    }

    fn row(&self, text: &str, index: usize) -> VisualRow {
        VisualRow::new(
            text,
            self.paragraphs,
            &self.paragraphs.lines[index],
            self.style.size,
            self.rect(index).x0,
        )
    }
}

/// Each of these methods takes the style and the width with which the text is painted. Points are
/// measured from the top left of its box, and offsets count bytes.
impl TextLayout {
    /// Returns the offset between two graphemes that is nearest to a point.
    #[doc(alias("hit_test", "getPositionForOffset", "index_at"))]
    pub fn offset_at(&mut self, style: &TextStyle, width: f64, point: Point) -> usize {
        let (content, lines) = self.line_boxes(style, width);
        lines.row(&content.text, lines.line_at(point.y)).caret_at(point.x).offset
    }

    /// Returns the place of a caret at an offset, as a rectangle of no width and of its line's height.
    /// An offset that is past the end, or inside a grapheme, moves back.
    pub fn caret_rect(&mut self, style: &TextStyle, width: f64, offset: usize) -> Rect {
        let (content, lines) = self.line_boxes(style, width);
        let caret = Caret::before_offset(floor_to_grapheme(content.shown_text(), offset));
        let index = lines.line_of_caret(caret);
        let x = lines.row(&content.text, index).caret_x(caret);
        Rect { x0: x, x1: x, ..lines.rect(index) }
    }

    /// Returns the rectangles that a range covers: one in each line, or several where directions mix.
    /// A line break in the range takes a little room.
    #[doc(alias("getBoxesForSelection", "selection_rects"))]
    pub fn range_rects(&mut self, style: &TextStyle, width: f64, bytes: Range<usize>) -> Vec<Rect> {
        let (content, lines) = self.line_boxes(style, width);
        let [first, last] =
            [bytes.start, bytes.end].map(|at| lines.line_of_caret(Caret::before_offset(at)));
        let mut rects = Vec::new();
        for index in (first..=last).filter(|_| !bytes.is_empty()) {
            let line = &lines.paragraphs.lines[index];
            let whole = lines.rect(index);
            if bytes.start <= line.bytes.start && line.bytes.end <= bytes.end {
                rects.extend(Some(whole).filter(|it| it.width() > 0.0));
            } else {
                let row = lines.row(&content.text, index);
                rects.extend(row.x_ranges_of_selection(bytes.clone()).map(|(x0, x1)| Rect {
                    x0,
                    x1,
                    ..whole
                }));
            }
            if line.ends_paragraph && index < last {
                let is_right_to_left = lines.paragraphs.is_right_to_left(line);
                let (x0, x1) = VisualRow::line_break_extent(
                    (whole.x0, whole.x1),
                    is_right_to_left,
                    style.size,
                );
                rects.push(Rect { x0, x1, ..whole });
            }
        }
        rects
    }

    /// Returns the start of the grapheme that is nearest to a point.
    pub(crate) fn grapheme_at(&mut self, style: &TextStyle, width: f64, point: Point) -> usize {
        let (content, lines) = self.line_boxes(style, width);
        lines.row(&content.text, lines.line_at(point.y)).grapheme_at(point.x)
    }

    pub(crate) fn line_of_caret(&mut self, style: &TextStyle, width: f64, caret: Caret) -> usize {
        self.line_boxes(style, width).1.line_of_caret(caret)
    }

    /// Returns the line at `index`, or the last one, with each grapheme's position.
    pub(crate) fn visual_row(&mut self, style: &TextStyle, width: f64, index: usize) -> VisualRow {
        let (content, lines) = self.line_boxes(style, width);
        lines.row(&content.text, index.min(lines.paragraphs.lines.len() - 1))
    }
}
