//! Paints an editor's visible rows, selection, composition and caret.

use std::ops::Range;

use fusion_animate::{Color, Rect};

use super::document_layout::DocumentTextRow;
use super::{CARET_WIDTH, Editor, EditorMode, Preedit};
use crate::style::TextStyle;
use crate::text::{Caret, TextLayout, VisualRow};
use crate::widget::Painter;

/// The colours, the placeholder and the vertical range that an editor is painted with.
pub(crate) struct PaintOptions {
    pub selection: Color,
    pub placeholder: TextLayout,
    pub placeholder_color: Color,
    /// The range of y coordinates within which the editor's text is painted.
    pub paint_range: Range<f64>,
}

impl Editor {
    pub(crate) fn paint(&mut self, painter: &mut Painter<'_>, options: &mut PaintOptions) {
        self.set_style_and_width(&painter.text_style(), painter.size().width);
        self.scroll_to_caret();
        let style = self.document.style;
        let origin = self.document_origin();
        let first = self.document.row_at_y(options.paint_range.start);
        let last = self.document.row_at_y(options.paint_range.end).max(first);

        let (anchor, caret) = self.selection_in_display_text();
        if self.is_focused && anchor != caret {
            for rect in self.range_rects(anchor.min(caret)..anchor.max(caret), first..last + 1) {
                painter.fill(rect, 0, options.selection);
            }
        }
        let document_width = self.document.alignment_width();
        for index in self.document.paragraph_of_row(first)..=self.document.paragraph_of_row(last) {
            let paragraph = &mut self.document.paragraphs[index];
            let top = paragraph.first_row as f64 * style.leading();
            let rect = Rect::new(0.0, top, document_width, top) + origin;
            painter.text_within(&mut paragraph.layout, &style, rect, options.paint_range.clone());
        }
        if self.text.is_empty() && !self.is_composing() {
            let max_lines = (self.mode == EditorMode::SingleLine).then_some(1);
            // The placeholder fades with the text, as in a disabled field.
            let color = options.placeholder_color.with_alpha(style.color.alpha());
            let style = TextStyle { color, max_lines, ..style };
            painter.text(&mut options.placeholder, &style, painter.size().to_rect());
        }
        if let Some(Preedit { text, cursor }) = self.preedit.clone() {
            let start = self.caret.offset;
            for (part, thickness) in [(0..text.len(), 1.0), (cursor.unwrap_or_default(), 2.0)] {
                for rect in self.range_rects(start + part.start..start + part.end, first..last + 1)
                {
                    painter.fill(Rect { y0: rect.y1 - thickness, ..rect }, 0, style.color);
                }
            }
        }
        if self.has_caret() {
            // A caret that is off is drawn transparent, so that a blink changes only a colour and
            // not the scene's order.
            let color = if self.caret_visible { style.color } else { Color::TRANSPARENT };
            let rect = self.caret_rect();
            let margin = (style.leading() - 1.3 * style.size) / 2.0;
            painter.fill(rect.inflate(0.0, -margin.max(0.0).round()), 0, color);
        }
    }

    /// Scrolls a single-line editor to show the caret or, without the focus, the start of the line.
    fn scroll_to_caret(&mut self) {
        if self.mode == EditorMode::SingleLine {
            let caret = if self.is_focused {
                self.caret_in_display_text()
            } else {
                Caret::before_offset(0)
            };
            let x = self.document.caret_rect(caret).x0;
            let overflow = self.document.alignment_width() - self.available_width();
            self.scroll_x = self
                .scroll_x
                .max(x + CARET_WIDTH - self.available_width())
                .min(x)
                .min(overflow)
                .max(0.0);
        }
    }

    /// Returns the rectangles that a range of the displayed text covers in these rows.
    fn range_rects(&mut self, bytes: Range<usize>, rows: Range<usize>) -> Vec<Rect> {
        let style = self.document.style;
        let origin = self.document_origin();
        let mut rects = Vec::new();
        for number in rows.filter(|_| !bytes.is_empty()) {
            let DocumentTextRow { row, paragraph_start } = self.document.positioned_row(number);
            let local = bytes.start.saturating_sub(paragraph_start)
                ..bytes.end.saturating_sub(paragraph_start);
            let ending = VisualRow::line_break_extent(
                row.horizontal_extent(),
                row.right_to_left,
                style.size,
            );
            let ending = local.contains(&row.end.offset).then_some(ending);
            let top = number as f64 * style.leading();
            let rect = |(left, right)| Rect::new(left, top, right, top + style.leading()) + origin;
            rects.extend(row.x_ranges_of_selection(local).chain(ending).map(rect));
        }
        rects
    }
}
