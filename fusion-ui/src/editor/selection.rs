//! Moving the caret, and selecting.

use std::ops::Range;

use fusion_animate::Point;

use super::{Editor, Unit, boundaries};
use crate::text::Caret;

impl Editor {
    pub(super) fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret.offset)..self.anchor.max(self.caret.offset)
    }

    /// What may be copied: nothing of a password.
    pub(crate) fn selected_text(&self) -> Option<&str> {
        Some(&self.text[self.selection()]).filter(|text| !(text.is_empty() || self.is_secret))
    }

    pub(crate) fn select_all(&mut self) {
        self.end_composition();
        self.select(0, Caret::after(self.text.len()));
    }

    /// Selects between two places in the sheet.
    pub(crate) fn select_shown(&mut self, anchor: usize, caret: usize) {
        self.end_composition();
        self.select(self.to_text(anchor), Caret::before(self.to_text(caret)));
    }

    pub(crate) fn move_caret(&mut self, by: Unit, forwards: bool, selects: bool) {
        let is_vertical = matches!(by, Unit::Row | Unit::Page);
        let here = self.shown_caret();
        let column =
            is_vertical.then(|| self.column.unwrap_or_else(|| self.sheet.caret_line(here).x0));
        self.column = column;
        let Range { start, end } = self.selection();
        let to = match by {
            Unit::Sideways if !selects && start < end => match self.is_onwards(forwards) {
                true => Caret::after(end),
                false => Caret::before(start),
            },
            _ => self.reach(by, forwards),
        };
        self.select(if selects { self.anchor } else { to.offset }, to);
        self.column = column;
    }

    /// Starts a selection at a point of the box, and returns what a drag keeps selected.
    pub(crate) fn press(&mut self, point: Point, clicks: u32, extends: bool) -> Range<usize> {
        self.end_composition();
        let held = if extends { self.anchor..self.anchor } else { self.unit_at(point, clicks).0 };
        self.drag(point, clicks, held.clone());
        held
    }

    /// Selects from `held` to a point: by graphemes, words or paragraphs, after 1, 2 or 3 clicks.
    pub(crate) fn drag(&mut self, point: Point, clicks: u32, held: Range<usize>) {
        self.end_composition();
        let (unit, upstream) = self.unit_at(point, clicks);
        // The text may have changed since the press.
        let [start, end] = [held.start, held.end].map(|at| boundaries::floor(&self.text, at));
        match unit.start < start {
            true => self.select(end, Caret { offset: unit.start, upstream }),
            false => self.select(start, Caret { offset: unit.end.max(end), upstream }),
        }
    }

    /// Selects as the user would, which ends a run of typing.
    fn select(&mut self, anchor: usize, caret: Caret) {
        self.history.close();
        self.place(anchor, caret);
    }

    pub(super) fn place(&mut self, anchor: usize, caret: Caret) {
        (self.anchor, self.caret, self.column) = (anchor, caret, None);
        self.activity += 1;
    }

    fn unit_at(&mut self, point: Point, clicks: u32) -> (Range<usize>, bool) {
        let point = point - self.origin();
        if clicks < 2 {
            let caret = self.sheet.caret_at(point);
            let offset = self.to_text(caret.offset);
            return (offset..offset, caret.upstream);
        }
        let shown = self.sheet.grapheme_at(point);
        let range = match clicks {
            _ if self.is_secret => 0..self.text.len(),
            2 => boundaries::word_around(&self.text, self.to_text(shown)),
            _ => boundaries::paragraph_around(&self.text, self.to_text(shown)),
        };
        let [start, end] = [range.start, range.end].map(|at| boundaries::floor(&self.text, at));
        (start..end, false)
    }

    /// Whether that side of the screen is the way that the caret's paragraph runs.
    fn is_onwards(&mut self, right: bool) -> bool {
        let number = self.sheet.row_of(self.shown_caret());
        right != self.sheet.row(number).row.right_to_left
    }

    /// Where a move would take the caret.
    pub(super) fn reach(&mut self, by: Unit, forwards: bool) -> Caret {
        let (here, offset) = (self.shown_caret(), self.caret.offset);
        let arriving = |offset| Caret { offset, upstream: forwards };
        let shown = match by {
            Unit::Grapheme => return arriving(boundaries::grapheme(&self.text, offset, forwards)),
            // The words of a password are part of the secret.
            Unit::Word if !self.is_secret => {
                return arriving(boundaries::word(&self.text, offset, forwards));
            }
            Unit::Word | Unit::Text => return arriving(if forwards { self.text.len() } else { 0 }),
            Unit::WordSideways | Unit::RowSide => {
                let onwards = self.is_onwards(forwards);
                return self
                    .reach(if by == Unit::RowSide { Unit::RowEnd } else { Unit::Word }, onwards);
            }
            Unit::Sideways => {
                // A flattened line break is several cells, and one grapheme.
                let mut to = self.sheet.step(here, forwards);
                while !self.is_secret && self.to_text(to.offset) != to.offset {
                    let next = self.sheet.step(to, forwards);
                    if std::mem::replace(&mut to, next) == next {
                        break;
                    }
                }
                to
            }
            Unit::RowEnd => {
                let number = self.sheet.row_of(here);
                let row = self.sheet.row(number);
                if forwards { row.end() } else { row.start() }
            }
            Unit::Row | Unit::Page => {
                let (number, last) = (self.sheet.row_of(here), self.sheet.last_row());
                if number == if forwards { last } else { 0 } {
                    return self.reach(Unit::Text, forwards);
                }
                let height = if by == Unit::Page { self.page } else { 0.0 };
                let rows = ((height / self.sheet.style.leading()) as usize).clamp(1, last);
                let number =
                    if forwards { (number + rows).min(last) } else { number.saturating_sub(rows) };
                let row = self.sheet.row(number);
                row.global(row.row.caret_at(self.column.unwrap_or(0.0)))
            }
        };
        Caret { offset: self.to_text(shown.offset), ..shown }
    }
}
