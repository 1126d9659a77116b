//! Decides which rows of a virtual list are built, and keeps the scroll range up with them.

use std::cell::{Cell, RefCell};
use std::mem::take;
use std::ops::Range;

use fusion_animate::Size;
use fusion_core::{Computed, Trigger, Value, untrack};
use rustc_hash::FxHashMap;

use super::axis::{POSITION_TOLERANCE, RangeChange};
use super::content::{ScrollContent, ScrollViewParts, schedule_update};
use super::list::{AnchorRowKeys, VirtualListSource};
use super::orientation::ScrollableAxes;
use super::pinned::{row_containing_view, rows_in_use};
use super::request::{RowAlign, ScrollToRowRequest};
use super::row_motion::RowMotion;
use super::rows::{RowLengthLookup, VirtualRowLayout};
use crate::tree::{ViewHandle, ViewId};

/// A row of a virtual list that is built and laid out.
struct MeasuredRow {
    view: ViewHandle,
    length: f64,
}

struct RowsToBuild<K> {
    rows: VirtualRowLayout,
    anchor_keys: Option<AnchorRowKeys<K>>,
    measured: FxHashMap<K, MeasuredRow>,
    /// Whether a row changed its length since the virtual list last chose which rows to build.
    has_resized_row: bool,
}

pub(super) struct VirtualListPlanner<L: VirtualListSource> {
    pub list: L,
    parts: ScrollViewParts,
    /// The container whose children are the virtual list's rows.
    body: ViewHandle,
    /// The indices of the sticky rows, in ascending order.
    sticky_rows: Option<Computed<Vec<usize>>>,
    plan: RefCell<RowsToBuild<L::Key>>,
    pub motion: RefCell<RowMotion<L::Key>>,
    /// The consecutive rows of the virtual list that are built because they are in or near the
    /// viewport.
    pub built: Value<Range<usize>>,
    /// The rows far from the viewport that stay built, such as a focused row, in ascending order.
    /// They lie next to the consecutive rows, outside the viewport.
    pub pinned: Value<Vec<usize>>,
    /// The scroll position at which the container of the built rows starts.
    pub body_start: Value<f64>,
    replan: Trigger,
    /// The view on which the present press began.
    pressed: Cell<Option<ViewId>>,
    /// Whether rows were laid out for the first time since layout was last stable.
    has_new_rows: Cell<bool>,
    last_update: Cell<LastStableSizes>,
}

/// The sizes that a virtual list had when layout was last stable.
#[derive(Clone, Copy, Default)]
struct LastStableSizes {
    viewport: Size,
    body_width: f64,
    /// The greatest width that the container of the virtual list's rows has had. It outlasts the
    /// widest row, so that the list does not slide sideways when that row is scrolled away.
    widest: f64,
}

impl<L: VirtualListSource> VirtualListPlanner<L> {
    pub(super) fn new(
        list: L,
        parts: ScrollViewParts,
        body: ViewHandle,
        sticky_rows: Option<Computed<Vec<usize>>>,
    ) -> Self {
        let rows = VirtualRowLayout::starting_at_row(untrack(|| parts.main_axis().content_start()));
        let plan = RowsToBuild {
            rows,
            anchor_keys: None,
            measured: FxHashMap::default(),
            has_resized_row: false,
        };
        Self {
            list,
            motion: RefCell::new(RowMotion::new(body, parts.axes.main_orientation())),
            parts,
            body,
            sticky_rows,
            plan: RefCell::new(plan),
            built: Value::new(0..0),
            pinned: Value::default(),
            body_start: Value::default(),
            replan: Trigger::new(),
            pressed: Cell::default(),
            has_new_rows: Cell::default(),
            last_update: Cell::default(),
        }
    }

    pub(super) fn on_row_laid_out(&self, key: &L::Key, view: ViewHandle, length: f64) {
        let plan = &mut *self.plan.borrow_mut();
        let old = plan.measured.insert(key.clone(), MeasuredRow { view, length });
        let old_length = old.map(|row| row.length);
        if old_length != Some(length) {
            plan.rows.record_length(old_length, length);
            plan.has_resized_row |= old_length.is_some();
            self.has_new_rows.set(self.has_new_rows.get() || old_length.is_none());
            self.replan.notify();
        }
        schedule_update(self.parts.root);
    }

    pub(super) fn on_row_disposed(&self, key: &L::Key) {
        self.plan.borrow_mut().measured.remove(key);
    }

    pub(super) fn set_pressed_row(&self, view: Option<ViewId>) {
        self.pressed.set(view);
    }

    /// Picks the rows of a virtual list to build. An observer calls this, and so follows the list
    /// and the position.
    pub(super) fn choose_rows_to_build(&self) {
        self.replan.track();
        let axis = self.parts.main_axis();
        let plan = &mut *self.plan.borrow_mut();
        let change = self.relocate_anchor_row(plan);
        let mut pinned = self.find_rows_in_use(plan);
        let RowsToBuild { rows, anchor_keys, measured, .. } = plan;
        self.list.with_keys(|count, key_at| {
            let measured_row = |row: usize| (row < count).then(|| measured.get(&key_at(row)))?;
            let lengths = |row: usize| Some(measured_row(row)?.length);
            let motion = &mut *self.motion.borrow_mut();
            motion.detect_change(count, key_at);
            let viewport = axis.viewport.get();
            let request = self.parts.scroller.row_request.get();
            if let Some(request) = request.filter(|_| count > 0 && viewport > 0.0) {
                untrack(|| self.build_towards_requested_row(rows, request, change, &lengths));
            }
            // A requested row may be one of the spare ones, which new data would drop.
            let has_new_data = motion.is_showing_change() && request.is_none();
            rows.cover_viewport(axis.position(), viewport, has_new_data, &lengths);
            motion.keep_gliding_rows(&mut rows.built, count, |row| Some(measured_row(row)?.view));
            motion.record_plan(&rows.built, count, key_at);
            let extent = rows.list_extent(&lengths);
            let jump = axis.set_range(extent.start, extent.end - viewport, change);
            let follows_end = jump != 0.0 && axis.sticks_to_end.get();
            if motion.is_showing_change() || change == RangeChange::Content || follows_end {
                motion.add_scroll_jump(jump);
                schedule_update(self.parts.root);
            }
            *anchor_keys = Some(AnchorRowKeys::around_row(rows.anchor, count, key_at));

            if let Some(sticky_rows) = self.sticky_rows {
                let headers = sticky_rows.with(|all| sticky_header_rows(all, &rows.built).to_vec());
                let views = headers.iter().filter_map(|&row| Some(measured_row(row)?.view));
                self.parts.headers.set_header_rows(views.collect());
                pinned.extend(headers.first());
            }
            pinned.retain(|row| *row < count && !rows.built.contains(row));
            pinned.sort_unstable();
            pinned.dedup();
            let pinned_before = pinned.iter().filter(|&&row| row < rows.built.start);
            let pinned_length: f64 = pinned_before.filter_map(|&row| lengths(row)).sum();
            self.body_start.set(extent.built_start - pinned_length);
            self.built.set(rows.built.clone());
            self.pinned.set(pinned);
        });
    }

    /// Finds the row that anchors the scroll position in the current list, and returns whether the
    /// content has changed.
    fn relocate_anchor_row(&self, plan: &mut RowsToBuild<L::Key>) -> RangeChange {
        let axis = self.parts.main_axis();
        let (old_count, old_anchor) = (plan.rows.count, plan.rows.anchor);
        let mut anchor = None;
        if let Some(keys) = &plan.anchor_keys {
            anchor = keys.find_anchor_row(&self.list, old_anchor);
            // Rows came in after the first row, which is then a spinner or a title.
            if old_anchor == 0
                && axis.keeps_place.peek()
                && let Some(next) = keys.find_row_after_anchor(&self.list, 1)
                && next > anchor.map_or(0, |first| first + 1)
                && let Some(first) = keys.anchor_key().and_then(|key| plan.measured.get(key))
            {
                plan.rows.move_anchor_to_row(1, first.length);
                anchor = Some(next);
            }
        }
        let count = self.list.with_keys(|count, _| count);
        plan.rows.set_count_and_anchor(count, anchor.unwrap_or(old_anchor));

        let viewport = untrack(|| self.parts.scroller.viewport());
        let has_new_viewport = self.last_update.get().viewport != viewport;
        if has_new_viewport && plan.has_resized_row {
            // The rows' lengths depend on the viewport, so the lengths seen earlier are out of
            // date.
            plan.rows.reset_estimates(plan.measured.values().map(|row| row.length));
        }
        // New rows may take several layouts to find their length.
        let is_measuring =
            has_new_viewport || self.has_new_rows.get() || untrack(|| axis.is_moving());
        let row_changed = take(&mut plan.has_resized_row) && !is_measuring;
        if row_changed || (count, plan.rows.anchor) != (old_count, old_anchor) {
            RangeChange::Content
        } else {
            RangeChange::Estimate
        }
    }

    /// Returns the indices of a virtual list's rows that are focused, pressed or dragged, and of
    /// the focused row's two neighbours, to which Tab goes.
    fn find_rows_in_use(&self, plan: &RowsToBuild<L::Key>) -> Vec<usize> {
        let found = self.body.with_tree_and_id(|tree, body| {
            (
                rows_in_use(tree, body, self.pressed.get()),
                tree.focus.view.and_then(|id| row_containing_view(tree, body, id)),
            )
        });
        let Some((views, focused)) = found.filter(|(views, _)| !views.is_empty()) else {
            return Vec::new();
        };
        let mut indices = Vec::new();
        for (key, row) in plan.measured.iter().filter(|(_, row)| views.contains(&row.view.id)) {
            let Some(index) = self.built_row_index(key, plan) else { continue };
            let reach = usize::from(Some(row.view.id) == focused);
            indices.extend(index.saturating_sub(reach)..=index + reach);
        }
        indices
    }

    /// Lets the rows that glide or leave make up for what the last layout did to them. A pinned row
    /// is not laid out at its true place, and so takes no part.
    fn hold_rows_in_place(&self) {
        let pinned: Vec<L::Key> = self.list.with_keys(|count, key_at| {
            self.pinned.peek().into_iter().filter(|&row| row < count).map(key_at).collect()
        });
        let measured = &self.plan.borrow().measured;
        let rows = measured.iter().filter(|(key, _)| !pinned.contains(key));
        let rows = rows.map(|(key, row)| (key, row.view));
        self.motion.borrow_mut().follow_layout(rows, self.body_start.peek());
    }

    /// Returns the list index of a built row of a virtual list.
    fn built_row_index(&self, key: &L::Key, plan: &RowsToBuild<L::Key>) -> Option<usize> {
        self.list.index_of_key(key, self.pinned.peek().into_iter().chain(plan.rows.built.clone()))
    }

    /// Handles a request to scroll something inside a virtual list's row into view. A pinned row is
    /// not laid out at its true place, so the list goes to it by its index.
    pub(super) fn on_row_revealed(&self, key: &L::Key) {
        // The focus may have moved to this row, which then needs its neighbours.
        self.replan.notify();
        let Some(index) = self.built_row_index(key, &self.plan.borrow()) else { return };
        let is_sticky = self
            .sticky_rows
            .is_some_and(|rows| rows.with(|rows| rows.binary_search(&index).is_ok()));
        if !is_sticky && self.pinned.with(|pinned| pinned.contains(&index)) {
            self.parts.scroller.reveal_row(index);
        }
    }

    /// Makes a virtual list build the row that it was asked to scroll to, and keep that row until
    /// the request is resolved.
    fn build_towards_requested_row(
        &self,
        rows: &mut VirtualRowLayout,
        mut request: ScrollToRowRequest,
        change: RangeChange,
        lengths: RowLengthLookup<'_>,
    ) {
        let axis = self.parts.main_axis();
        let row = request.row.min(rows.count - 1);
        if !rows.built.contains(&row) {
            let nearer_edge = if row > rows.anchor { RowAlign::End } else { RowAlign::Start };
            let align = *request.align.get_or_insert(nearer_edge);
            self.parts
                .scroller
                .row_request
                .set(Some(ScrollToRowRequest { is_instant: true, ..request }));
            rows.jump_to_row(row);
            let extent = rows.list_extent(lengths);
            axis.set_range(extent.start, extent.end - axis.viewport.get(), change);
            // The row has no length yet, so it starts just inside the viewport.
            let lead = match align {
                RowAlign::Start => 0.0,
                RowAlign::Center => axis.viewport.get() / 2.0,
                RowAlign::End => axis.viewport.get() - 1.0,
            };
            axis.jump_to(rows.anchor_start - lead);
        } else if request.is_instant
            && let Some(span) = rows.row_span(row, lengths)
        {
            let position = request.target_position(axis, span, 0.0);
            if (position - axis.position()).abs() > POSITION_TOLERANCE {
                axis.jump_to(position);
            }
        }
    }
}

/// Returns the sticky header of the section in which the `built` rows start, followed by the sticky
/// headers among those rows.
fn sticky_header_rows<'a>(sticky_rows: &'a [usize], built: &Range<usize>) -> &'a [usize] {
    let first = sticky_rows.partition_point(|&row| row <= built.start).saturating_sub(1);
    let end = sticky_rows.partition_point(|&row| row < built.end);
    &sticky_rows[first.min(end)..end]
}

impl<L: VirtualListSource> ScrollContent for VirtualListPlanner<L> {
    fn content_view(&self) -> ViewHandle {
        self.body
    }

    fn content_view_start(&self) -> f64 {
        self.body_start.get()
    }

    /// Updates the scrollable range of a virtual list's cross axis.
    /// [`choose_rows_to_build`](Self::choose_rows_to_build) keeps the main axis's range.
    fn update_range(&self) -> bool {
        let old = self.last_update.get();
        let viewport = self.parts.scroller.viewport();
        let body_width = self.body.read_node(|node| node.layout_rect().width()).unwrap_or(0.0);
        let has_new_rows = self.has_new_rows.take();
        let rows_were_resized =
            viewport.width != old.viewport.width || (body_width != old.body_width && !has_new_rows);
        let widest = if rows_were_resized { body_width } else { body_width.max(old.widest) };
        self.last_update.set(LastStableSizes { viewport, body_width, widest });
        if self.parts.axes == ScrollableAxes::Both {
            let cross = self.parts.axes.main_orientation().perpendicular();
            let overflow = self.parts.scrollable_distance(cross, widest);
            self.parts.scroller.scroll_axis(cross).set_range(0.0, overflow, RangeChange::Content);
        }
        self.hold_rows_in_place();
        self.plan.borrow().rows.count > 0 || self.parts.scroller.has_range.get()
    }

    fn resolve_row_request(&self, request: ScrollToRowRequest) -> bool {
        let axis = self.parts.main_axis();
        let RowsToBuild { rows, measured, .. } = &*self.plan.borrow();
        let span = self.list.with_keys(|count, key_at| {
            let lengths =
                |row: usize| Some(measured.get(&(row < count).then(|| key_at(row))?)?.length);
            rows.row_span(request.row.min(count.checked_sub(1)?), &lengths)
        });
        let Some(span) = span.filter(|_| axis.viewport.get() > 0.0) else { return false };
        let inset =
            self.parts.headers.header_inset_at(self.parts.axes.main_orientation(), span.start);
        let position = request.target_position(axis, span, inset);
        if request.is_instant {
            axis.jump_to(position);
        } else if position != axis.target_position() {
            axis.animate_to(position);
        }
        true
    }
}
