//! Which rows of a long list to build, and where they lie.
//!
//! Rows are placed from an anchor: a row in view whose position is fixed. So neither a wrong guess
//! at the earlier rows, nor a change in them, moves the visible rows. A row's *length* is its size
//! along the list. Only built rows have a known length, and all others count as the mean of the
//! rows seen so far.

use std::mem::replace;
use std::ops::Range;

use super::orientation::AxisSpan;

/// The most rows that a virtual list builds on either side of its anchor row, however short the
/// rows are.
const MAX_BUILT_ROWS_PER_SIDE: usize = 2_000;

/// The length that a virtual list assumes for each row until one has been measured.
const INITIAL_ROW_LENGTH_ESTIMATE: f64 = 32.0;

#[derive(Default)]
pub(super) struct VirtualRowLayout {
    pub count: usize,
    pub built: Range<usize>,
    pub anchor: usize,
    /// The scroll position at which the virtual list's anchor row starts.
    pub anchor_start: f64,
    /// The estimated total length of the rows before the virtual list's anchor row.
    before_anchor: f64,
    /// The number of rows that have been measured, and the sum of their lengths.
    seen_count: f64,
    seen_length: f64,
    /// The scroll position for which the rows were last chosen.
    last_start: f64,
}

/// The scroll positions at which a virtual list, and its built rows, start and end.
pub(super) struct ListExtent {
    pub start: f64,
    pub built_start: f64,
    pub end: f64,
}

/// A function that returns the length of a virtual list's row, if that row is built and laid out.
pub(super) type RowLengthLookup<'a> = &'a dyn Fn(usize) -> Option<f64>;

impl VirtualRowLayout {
    pub(super) fn starting_at_row(position: f64) -> Self {
        Self { anchor_start: position, last_start: position, ..Self::default() }
    }

    /// Updates the mean row length with a row's `new` length, in place of its `old` one.
    pub(super) fn record_length(&mut self, old: Option<f64>, new: f64) {
        self.seen_count += f64::from(old.is_none());
        self.seen_length += new - old.unwrap_or(0.0);
    }

    /// Estimates the lengths of a virtual list's unbuilt rows afresh from these lengths, and
    /// forgets earlier measurements.
    pub(super) fn reset_estimates(&mut self, lengths: impl ExactSizeIterator<Item = f64>) {
        self.seen_count = lengths.len() as f64;
        self.seen_length = lengths.sum();
        self.before_anchor = self.anchor as f64 * self.mean_row_length();
    }

    fn mean_row_length(&self) -> f64 {
        if self.seen_count > 0.0 {
            (self.seen_length / self.seen_count).max(1.0)
        } else {
            INITIAL_ROW_LENGTH_ESTIMATE
        }
    }

    fn total_length(&self, rows: Range<usize>, lengths: RowLengthLookup<'_>) -> f64 {
        rows.map(|row| lengths(row).unwrap_or(self.mean_row_length())).sum()
    }

    /// Records that the virtual list now has `count` rows, and that its anchor row is at index
    /// `anchor`.
    pub(super) fn set_count_and_anchor(&mut self, count: usize, anchor: usize) {
        let anchor = anchor.min(count.saturating_sub(1));
        let shift =
            |row: usize| (row.saturating_add(anchor)).saturating_sub(self.anchor).min(count);
        self.built = shift(self.built.start)..shift(self.built.end);
        self.before_anchor += (anchor as f64 - self.anchor as f64) * self.mean_row_length();
        self.count = count;
        self.anchor = anchor;
    }

    /// Returns the scroll positions at which a built row starts and ends.
    pub(super) fn row_span(&self, row: usize, lengths: RowLengthLookup<'_>) -> Option<AxisSpan> {
        let length = lengths(row).filter(|_| self.built.contains(&row))?;
        let start = self.anchor_start + self.total_length(self.anchor..row, lengths)
            - self.total_length(row..self.anchor, lengths);
        Some(AxisSpan { start, end: start + length })
    }

    /// Makes `row` the virtual list's anchor row, at a position estimated from the rows in between.
    pub(super) fn jump_to_row(&mut self, row: usize) {
        let distance = (row as f64 - self.anchor as f64) * self.estimated_length(row < self.anchor);
        self.move_anchor_to_row(row, distance);
        self.built = row..row;
    }

    /// Returns the estimated length of an unbuilt row before or after the virtual list's anchor
    /// row.
    fn estimated_length(&self, is_before: bool) -> f64 {
        if is_before && self.before_anchor > 0.0 {
            self.before_anchor / self.anchor.max(1) as f64
        } else {
            self.mean_row_length()
        }
    }

    /// Makes the row at the viewport's `start` the virtual list's anchor row, and picks the rows to
    /// build.
    pub(super) fn cover_viewport(
        &mut self,
        start: f64,
        viewport: f64,
        has_new_data: bool,
        lengths: RowLengthLookup<'_>,
    ) {
        if self.count == 0 {
            self.built = 0..0;
            return;
        }
        let distance = start - self.anchor_start;
        if distance.abs()
            > 2.0 * viewport + lengths(self.anchor).unwrap_or(0.0).max(self.mean_row_length())
        {
            let row =
                self.anchor as f64 + (distance / self.estimated_length(distance < 0.0)).floor();
            self.jump_to_row((row as usize).min(self.count - 1));
        }
        // The anchor moves only over measured rows: those between are built first.
        while self.anchor_start > start
            && let Some(length) = self.anchor.checked_sub(1).and_then(lengths)
        {
            self.move_anchor_to_row(self.anchor - 1, -length);
        }
        // Rows of no length at the very start are not passed, since there may be any number of
        // them.
        while self.anchor + 1 < self.count
            && self.anchor_start < start
            && let Some(length) =
                lengths(self.anchor).filter(|length| self.anchor_start + length <= start)
        {
            self.move_anchor_to_row(self.anchor + 1, length);
        }

        let needed = self.rows_covering_range(start, start + viewport, lengths);
        let is_at_rest = replace(&mut self.last_start, start) == start;
        let has_jumped = needed.start.max(self.built.start) >= needed.end.min(self.built.end);
        // Spare rows serve the next steps of a scroll. They would be wasted if another jump came, or
        // another change of the data in a list at rest.
        if has_jumped || (has_new_data && is_at_rest) {
            self.built = needed;
            return;
        }
        let wanted =
            self.rows_covering_range(start - viewport / 4.0, start + 1.25 * viewport, lengths);
        if needed.start < self.built.start
            || needed.end > self.built.end
            || self.built.len() > 2 * wanted.len()
        {
            self.built = wanted;
        }
    }

    /// Makes `row` the virtual list's anchor row, given that it starts `distance` after the current
    /// one.
    pub(super) fn move_anchor_to_row(&mut self, row: usize, distance: f64) {
        self.anchor = row;
        self.anchor_start += distance;
        self.before_anchor += distance;
    }

    /// Returns the rows that cover the positions from `start` to `end`, and one more on each side
    /// for Tab to go to.
    fn rows_covering_range(
        &self,
        start: f64,
        end: f64,
        lengths: RowLengthLookup<'_>,
    ) -> Range<usize> {
        let within = |rows: &mut dyn Iterator<Item = usize>, mut left: f64| {
            let takes = |row: &usize| {
                let takes = left > 0.0;
                left -= lengths(*row).unwrap_or(self.mean_row_length());
                takes
            };
            rows.take(MAX_BUILT_ROWS_PER_SIDE).take_while(takes).count() + 1
        };
        let before = within(&mut (0..self.anchor).rev(), self.anchor_start - start);
        let after = within(&mut (self.anchor..self.count), end - self.anchor_start);
        self.anchor.saturating_sub(before)..self.anchor.saturating_add(after).min(self.count)
    }

    /// Where the whole list starts, where the built rows start, and where the whole list ends.
    pub(super) fn list_extent(&mut self, lengths: RowLengthLookup<'_>) -> ListExtent {
        let built_before = self.total_length(self.built.start..self.anchor, lengths);
        // The length that was summed while scrolling is kept while it is plausible, which keeps the
        // offset exact. That length must shrink to zero at the first row.
        let guess = self.built.start as f64 * self.mean_row_length();
        self.before_anchor =
            built_before + (self.before_anchor - built_before).clamp(guess / 2.0, guess * 2.0);
        let after = self.total_length(self.anchor..self.built.end, lengths)
            + (self.count - self.built.end) as f64 * self.mean_row_length();
        ListExtent {
            start: self.anchor_start - self.before_anchor,
            built_start: self.anchor_start - built_before,
            end: self.anchor_start + after,
        }
    }
}
