//! Tells the rows of a virtual list that the data brings, removes or moves from those that only
//! scroll in and out of the built range. Only the first kind enter, leave and glide.

use std::hash::Hash;
use std::mem::{replace, take};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::orientation::{AxisSpan, Orientation, mirror_rect, mirror_vector};
use crate::motion::presented_box::{absorb_shift, absorbs_shifts};
use crate::tree::{NodeFlags, ViewHandle};

/// A change of a list's data that the present frame is showing.
struct DataChange<K> {
    /// The estimated scroll position of each row that was near the viewport before the change.
    old_starts: FxHashMap<K, f64>,
    /// The keys that are near the viewport now.
    nearby: FxHashSet<K>,
}

/// What a virtual list remembers of its rows, to animate them when its data changes.
///
/// Comparing whole lists would cost their length. The list compares only the *nearby* keys: the
/// built ones, and as many again on each side. A row from further away counts as new.
pub(super) struct RowMotion<K> {
    body: ViewHandle,
    orientation: Orientation,
    count: usize,
    built: Range<usize>,
    nearby: Vec<K>,
    change: Option<DataChange<K>>,
    /// The scroll position at which each built or leaving row was last shown.
    starts: FxHashMap<ViewHandle, f64>,
    /// The scroll positions between which the consecutive built rows were last shown.
    built_span: AxisSpan,
    body_start: f64,
    /// How far changes of the content have made the scroll position jump since the last update.
    scroll_jump: f64,
}

fn nearby_rows(built: &Range<usize>, count: usize) -> Range<usize> {
    built.start.saturating_sub(built.len())..built.end.saturating_add(built.len()).min(count)
}

fn was_shown(view: ViewHandle) -> bool {
    view.read_node(|node| node.has_flags(NodeFlags::WAS_SHOWN)) == Some(true)
}

impl<K: Clone + Hash + Eq> RowMotion<K> {
    pub(super) fn new(body: ViewHandle, orientation: Orientation) -> Self {
        Self {
            body,
            orientation,
            count: 0,
            built: 0..0,
            nearby: Vec::new(),
            change: None,
            starts: FxHashMap::default(),
            built_span: AxisSpan::default(),
            body_start: 0.0,
            scroll_jump: 0.0,
        }
    }

    pub(super) fn is_showing_change(&self) -> bool {
        self.change.is_some()
    }

    /// Compares the list with the one that the built rows were last chosen from.
    pub(super) fn detect_change(&mut self, count: usize, key_at: &dyn Fn(usize) -> K) {
        let first = nearby_rows(&self.built, self.count).start;
        let is_same = count == self.count
            && self.built.clone().all(|row| key_at(row) == self.nearby[row - first]);
        if is_same || self.change.is_some() || !was_shown(self.body) {
            return;
        }
        let mean = self.built_span.span_length() / self.built.len().max(1) as f64;
        let start_of = |row| self.built_span.start + (row as f64 - self.built.start as f64) * mean;
        let old_starts = self.nearby.iter().cloned().zip((first..).map(start_of)).collect();
        self.change = Some(DataChange { old_starts, nearby: FxHashSet::default() });
    }

    /// Extends `built` over the rows that a change has pushed out of it, so that they can glide out
    /// of sight. `view_at` gives the view of a row that is laid out.
    pub(super) fn keep_gliding_rows(
        &self,
        built: &mut Range<usize>,
        count: usize,
        view_at: impl Fn(usize) -> Option<ViewHandle>,
    ) {
        if self.change.is_none() {
            return;
        }
        let glides =
            |row: &usize| view_at(*row).is_some_and(|it| was_shown(it) && absorbs_shifts(it));
        let nearby = nearby_rows(built, count);
        built.start = (nearby.start..built.start).find(glides).unwrap_or(built.start);
        built.end = (built.end..nearby.end).rfind(glides).map_or(built.end, |row| row + 1);
    }

    /// Records the rows that have been chosen.
    pub(super) fn record_plan(
        &mut self,
        built: &Range<usize>,
        count: usize,
        key_at: &dyn Fn(usize) -> K,
    ) {
        if self.built == *built
            && self.count == count
            && self.change.is_none()
            && was_shown(self.body)
        {
            return;
        }
        self.built = built.clone();
        self.count = count;
        self.nearby.clear();
        self.nearby.extend(nearby_rows(built, count).map(key_at));
        if let Some(change) = &mut self.change {
            change.nearby = self.nearby.iter().cloned().collect();
        }
    }

    pub(super) fn add_scroll_jump(&mut self, jump: f64) {
        self.scroll_jump += jump;
    }

    /// Whether a row that is being built plays its entrances, as the list's first rows do.
    pub(super) fn enters(&self, key: &K) -> bool {
        let is_new = |change: &DataChange<K>| !change.old_starts.contains_key(key);
        self.change.as_ref().is_some_and(is_new) || !was_shown(self.body)
    }

    /// Whether a row that is no longer built plays its exits.
    pub(super) fn leaves(&self, key: &K) -> bool {
        self.change.as_ref().is_some_and(|change| !change.nearby.contains(key))
    }

    /// Keeps each of the `rows` where it was on screen, if the row glides or is leaving. Layout must
    /// be stable, with the container of the rows at the scroll position `body_start`.
    pub(super) fn follow_layout<'a>(
        &mut self,
        rows: impl Iterator<Item = (&'a K, ViewHandle)>,
        body_start: f64,
    ) where
        K: 'a,
    {
        let Some((body_width, direction)) =
            self.body.read_node(|body| (body.layout_rect().width(), body.text_direction()))
        else {
            return;
        };
        let change = self.change.take();
        let starts = FxHashMap::with_capacity_and_hasher(self.starts.len(), FxBuildHasher);
        let old_starts = replace(&mut self.starts, starts);
        let old_body_start = replace(&mut self.body_start, body_start);
        let scroll_jump = take(&mut self.scroll_jump);
        let mut built_span = AxisSpan { start: f64::INFINITY, end: f64::NEG_INFINITY };
        for (key, view) in rows {
            let Some((rect, flags)) = view.read_node(|node| (node.layout_rect(), node.flags))
            else {
                continue;
            };
            let shown_at = old_starts.get(&view).filter(|_| flags.contains(NodeFlags::WAS_SHOWN));
            let shift = if flags.contains(NodeFlags::EXITING) {
                self.starts.extend(shown_at.map(|start| (view, start + scroll_jump)));
                Some(old_body_start - body_start)
            } else {
                let rect = mirror_rect(rect, body_width, direction);
                let span = self.orientation.span_of_rect(rect).translated_by(body_start);
                self.starts.insert(view, span.start);
                built_span.start = built_span.start.min(span.start);
                built_span.end = built_span.end.max(span.end);
                let estimate = || change.as_ref()?.old_starts.get(key);
                shown_at.or_else(estimate).map(|old| old - span.start)
            };
            if let Some(shift) = shift {
                let shift = self.orientation.vector_along_axis(shift + scroll_jump);
                absorb_shift(view, mirror_vector(shift, direction));
            }
        }
        self.built_span =
            if built_span.start.is_finite() { built_span } else { AxisSpan::default() };
    }
}
