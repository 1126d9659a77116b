//! The editor's methods that move the caret and change the selection.

use std::ops::Range;

use fusion_animate::Point;

use super::{Editor, MovementUnit, TextSelection, boundaries};
use crate::conventions::Platform;
use crate::text::Caret;

impl Editor {
    pub(super) fn selection(&self) -> Range<usize> {
        self.text_selection().range()
    }

    pub(crate) fn text_selection(&self) -> TextSelection {
        TextSelection::new(self.anchor, self.caret.offset)
    }

    /// Sets the editor's selection at the program's request. Each end moves back to the start of
    /// its grapheme.
    ///
    /// A composition is committed first. The offsets refer to the text without that composition.
    pub(crate) fn set_text_selection(&mut self, selection: TextSelection) {
        let composed_at = self.caret.offset;
        let old_length = self.text.len();
        self.end_composition();
        let growth = self.text.len().saturating_sub(old_length);
        let [anchor, caret] = [selection.anchor, selection.caret].map(|offset| {
            let shift = if offset > composed_at { growth } else { 0 };
            boundaries::floor_to_grapheme(&self.text, offset.saturating_add(shift))
        });
        self.set_selection(anchor, Caret::before_offset(caret));
    }

    /// Returns the selected text for the clipboard, or `None` if it is empty or a password.
    pub(crate) fn selected_text(&self) -> Option<&str> {
        Some(&self.text[self.selection()]).filter(|text| !(text.is_empty() || self.is_password))
    }

    pub(crate) fn select_all(&mut self) {
        self.end_composition();
        self.set_selection(0, Caret::after_offset(self.text.len()));
    }

    /// Selects the text between two offsets in the displayed text, which may be masked or
    /// composing.
    pub(crate) fn select_display_range(&mut self, anchor: usize, caret: usize) {
        self.end_composition();
        self.set_selection(
            self.to_text_offset(anchor),
            Caret::before_offset(self.to_text_offset(caret)),
        );
    }

    pub(crate) fn move_caret(&mut self, by: MovementUnit, forwards: bool, selects: bool) {
        let is_vertical = matches!(by, MovementUnit::Row | MovementUnit::Page);
        let here = self.caret_in_display_text();
        let goal_x =
            is_vertical.then(|| self.goal_x.unwrap_or_else(|| self.document.caret_rect(here).x0));
        self.goal_x = goal_x;
        let Range { start, end } = self.selection();
        let to = match by {
            MovementUnit::VisualGrapheme if !selects && start < end => {
                match self.is_logically_forward(forwards) {
                    true => Caret::after_offset(end),
                    false => Caret::before_offset(start),
                }
            }
            _ => self.caret_after_move(by, forwards),
        };
        self.set_selection(if selects { self.anchor } else { to.offset }, to);
        self.goal_x = goal_x;
    }

    /// Starts a selection at a point in the editor's box, and returns the range that stays selected
    /// during a drag.
    pub(crate) fn start_pointer_selection(
        &mut self,
        point: Point,
        clicks: u32,
        extends: bool,
    ) -> Range<usize> {
        self.end_composition();
        let pressed_range = if extends {
            self.anchor..self.anchor
        } else {
            self.range_for_click_count(point, clicks).0
        };
        self.extend_pointer_selection(point, clicks, pressed_range.clone());
        pressed_range
    }

    /// Extends a mouse selection from `pressed_range` to a point: by graphemes after one click,
    /// words after two and paragraphs after three.
    pub(crate) fn extend_pointer_selection(
        &mut self,
        point: Point,
        clicks: u32,
        pressed_range: Range<usize>,
    ) {
        self.end_composition();
        let (unit, upstream) = self.range_for_click_count(point, clicks);
        // The text may have changed since the press.
        let [start, end] = [pressed_range.start, pressed_range.end]
            .map(|at| boundaries::floor_to_grapheme(&self.text, at));
        match unit.start < start {
            true => self.set_selection(end, Caret { offset: unit.start, upstream }),
            false => self.set_selection(start, Caret { offset: unit.end.max(end), upstream }),
        }
    }

    /// Sets the selection and ends the current undo step.
    fn set_selection(&mut self, anchor: usize, caret: Caret) {
        self.history.end_undo_step();
        self.set_anchor_and_caret(anchor, caret);
    }

    pub(super) fn set_anchor_and_caret(&mut self, anchor: usize, caret: Caret) {
        self.anchor = anchor;
        self.caret = caret;
        self.goal_x = None;
        self.input_count += 1;
    }

    /// Returns the text range that a single, double or triple click at a point selects, and whether
    /// the caret's affinity is upstream.
    fn range_for_click_count(&mut self, point: Point, clicks: u32) -> (Range<usize>, bool) {
        let point = point - self.document_origin();
        if clicks < 2 {
            let caret = self.document.caret_at(point);
            let offset = self.to_text_offset(caret.offset);
            return (offset..offset, caret.upstream);
        }
        let displayed = self.document.grapheme_at(point);
        let range = match clicks {
            _ if self.is_password => 0..self.text.len(),
            2 => boundaries::word_range_at(&self.text, self.to_text_offset(displayed)),
            _ => boundaries::paragraph_range_at(&self.text, self.to_text_offset(displayed)),
        };
        let [start, end] =
            [range.start, range.end].map(|at| boundaries::floor_to_grapheme(&self.text, at));
        (start..end, false)
    }

    /// Whether a move to the right, or else to the left, goes forwards in the text, given the
    /// direction of the caret's paragraph.
    fn is_logically_forward(&mut self, right: bool) -> bool {
        let number = self.document.row_of_caret(self.caret_in_display_text());
        right != self.document.positioned_row(number).row.right_to_left
    }

    /// Returns the position to which a move would take the caret.
    pub(super) fn caret_after_move(&mut self, by: MovementUnit, forwards: bool) -> Caret {
        let here = self.caret_in_display_text();
        let offset = self.caret.offset;
        let caret_at_offset = |offset| Caret { offset, upstream: forwards };
        let displayed = match by {
            MovementUnit::Grapheme => {
                return caret_at_offset(boundaries::adjacent_grapheme_boundary(
                    &self.text, offset, forwards,
                ));
            }
            // The words of a password are part of the secret.
            MovementUnit::Word if !self.is_password => {
                return match Platform::current() {
                    Platform::Windows if forwards => {
                        Caret::before_offset(boundaries::next_word_start(&self.text, offset))
                    }
                    _ => caret_at_offset(boundaries::adjacent_word_boundary(
                        &self.text, offset, forwards,
                    )),
                };
            }
            MovementUnit::Paragraph => {
                return caret_at_offset(boundaries::adjacent_paragraph_boundary(
                    &self.text, offset, forwards,
                ));
            }
            MovementUnit::Word | MovementUnit::Document => {
                return caret_at_offset(if forwards { self.text.len() } else { 0 });
            }
            MovementUnit::VisualWord | MovementUnit::VisualRowEnd => {
                let is_forward = self.is_logically_forward(forwards);
                return self.caret_after_move(
                    if by == MovementUnit::VisualRowEnd {
                        MovementUnit::RowEnd
                    } else {
                        MovementUnit::Word
                    },
                    is_forward,
                );
            }
            MovementUnit::VisualGrapheme => {
                // In a single line, a line break shows as several spaces but is one grapheme.
                let mut to = self.document.move_caret_visually(here, forwards);
                while !self.is_password && self.to_text_offset(to.offset) != to.offset {
                    let next = self.document.move_caret_visually(to, forwards);
                    if std::mem::replace(&mut to, next) == next {
                        break;
                    }
                }
                to
            }
            MovementUnit::RowEnd => {
                let number = self.document.row_of_caret(here);
                let row = self.document.positioned_row(number);
                if forwards { row.end_caret() } else { row.start_caret() }
            }
            MovementUnit::Row | MovementUnit::Page => {
                let number = self.document.row_of_caret(here);
                let last = self.document.last_row();
                if number == if forwards { last } else { 0 } {
                    return self.caret_after_move(MovementUnit::Document, forwards);
                }
                let height = if by == MovementUnit::Page { self.page_height } else { 0.0 };
                let rows = ((height / self.document.style.leading()) as usize).clamp(1, last);
                let number =
                    if forwards { (number + rows).min(last) } else { number.saturating_sub(rows) };
                let row = self.document.positioned_row(number);
                row.to_document_caret(row.row.caret_at(self.goal_x.unwrap_or(0.0)))
            }
        };
        Caret { offset: self.to_text_offset(displayed.offset), ..displayed }
    }
}
