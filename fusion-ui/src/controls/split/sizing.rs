//! Converts between a split's bound number and the lengths of its panes.

use std::ops::RangeInclusive;

use crate::prelude::*;

/// The smallest fraction of a split that one pane can be given, when the bound number is a share.
const MIN_PANE_FRACTION: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Pane {
    First,
    Second,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SplitSizing {
    /// The first pane's share, or the length of `pane_in_pixels`.
    pub bound: Binding<f64>,
    pub pane_in_pixels: Value<Option<Pane>>,
    pub collapsible: Value<Option<(Pane, Binding<bool>)>>,
    pub is_vertical: Value<bool>,
    /// Whether a pane is sliding away or back.
    pub is_sliding: Value<bool>,
    pub whole: ViewRef,
    pub divider: ViewRef,
    panes: [ViewRef; 2],
}

impl SplitSizing {
    pub(super) fn new(bound: Binding<f64>) -> Self {
        Self {
            bound,
            pane_in_pixels: Value::new(None),
            collapsible: Value::new(None),
            is_vertical: Value::new(false),
            is_sliding: Value::new(false),
            whole: ViewRef::new(),
            divider: ViewRef::new(),
            panes: [ViewRef::new(), ViewRef::new()],
        }
    }

    pub(super) fn view_of(self, pane: Pane) -> ViewRef {
        self.panes[pane as usize]
    }

    pub(super) fn along(self, size: Size) -> f64 {
        if self.is_vertical.get() { size.height } else { size.width }
    }

    pub(super) fn collapsed_pane(self) -> Option<Pane> {
        self.collapsible.get().filter(|(_, is_collapsed)| is_collapsed.get()).map(|(pane, _)| pane)
    }

    /// Returns the length that the two panes share.
    pub(super) fn room(self) -> f64 {
        (self.along(self.whole.size()) - self.along(self.divider.size())).max(1.0)
    }

    /// Returns a pane's length if the first pane has this one, or the reverse.
    pub(super) fn length_of(self, pane: Pane, first: f64) -> f64 {
        if pane == Pane::First { first } else { self.room() - first }
    }

    fn share_of(self, pane: Pane) -> f64 {
        let share = self.bound.get().clamp(MIN_PANE_FRACTION, 1.0 - MIN_PANE_FRACTION);
        if pane == Pane::First { share } else { 1.0 - share }
    }

    pub(super) fn grow_factor(self, pane: Pane) -> f64 {
        if self.pane_in_pixels.get().is_some() { 1.0 } else { 100.0 * self.share_of(pane) }
    }

    /// Returns the length that the bound number asks for a pane, whatever its least size.
    pub(super) fn wanted_length(self, pane: Pane) -> f64 {
        match self.pane_in_pixels.get() {
            None => self.share_of(pane) * self.room(),
            Some(in_pixels) if in_pixels == pane => self.bound.get().max(0.0),
            Some(_) => (self.room() - self.bound.get()).max(0.0),
        }
    }

    pub(super) fn least_length(self, pane: Pane) -> f64 {
        let fraction = if self.pane_in_pixels.get().is_some() { 0.0 } else { MIN_PANE_FRACTION };
        self.along(self.view_of(pane).min_size()).max(fraction * self.room())
    }

    /// Returns the lengths that the first pane can have.
    fn range(self) -> RangeInclusive<f64> {
        let least = self.least_length(Pane::First);
        least..=(self.room() - self.least_length(Pane::Second)).max(least)
    }

    fn clamp(self, first: f64) -> f64 {
        first.clamp(*self.range().start(), *self.range().end())
    }

    /// Returns the length that a pane has while neither is collapsed.
    pub(super) fn open_length(self, pane: Pane) -> f64 {
        let first = self.clamp(self.wanted_length(Pane::First));
        self.length_of(pane, first).max(self.least_length(pane))
    }

    /// Returns the first pane's length as it shows once any sliding has ended.
    pub(super) fn position(self) -> f64 {
        match self.collapsed_pane() {
            Some(pane) => self.length_of(pane, 0.0),
            None => self.open_length(Pane::First),
        }
    }

    /// Returns the bound number that gives the first pane this length, as far as it can have it.
    pub(super) fn number_for(self, first: f64) -> f64 {
        match self.pane_in_pixels.get() {
            None => (self.clamp(first) / self.room() * 1e4).round() / 1e4,
            Some(pane) => self.length_of(pane, self.clamp(first)).round(),
        }
    }

    /// Returns the first pane's length for a bound number.
    pub(super) fn position_for(self, number: f64) -> f64 {
        self.pane_in_pixels.get().map_or(number * self.room(), |pane| self.length_of(pane, number))
    }
}
