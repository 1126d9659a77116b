//! Finds and moves the rows of the lists in a reorder group.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use fusion_animate::{Point, Rect};
use fusion_core::{Binding, batch};
use rustc_hash::FxHashMap;

use crate::style::TextDirection;

/// An index into one of the lists of a reorder group. It is generic over the list so that the
/// derives ask nothing of the items.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct IndexInList<L> {
    pub list: L,
    pub index: usize,
}

type ListBinding<T> = Binding<Vec<T>>;

/// The list that a reorderable row is in, and the row's index in that list.
pub(super) type RowPosition<T> = IndexInList<ListBinding<T>>;

/// The state that the lists of one reorder group share.
pub(super) struct ReorderState<T, K> {
    pub key: Box<dyn Fn(&T) -> K>,
    pub lists: RefCell<Vec<ListBinding<T>>>,
    /// The laid-out box of each row in its list.
    pub rects: RefCell<FxHashMap<(ListBinding<T>, K), Rect>>,
    /// The position of the dragged row when the drag began.
    pub origin: Cell<Option<RowPosition<T>>>,
    /// The lists that the dragged row has left, each with the pointer's place in the window then.
    pub departures: RefCell<Vec<(ListBinding<T>, Point)>>,
    /// The key of a row that moved to another list, whose new view must take the focus.
    pub refocus_key: RefCell<Option<K>>,
    pub on_commit: RefCell<Vec<Box<dyn FnMut()>>>,
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq> ReorderState<T, K> {
    pub(super) fn new(key: Box<dyn Fn(&T) -> K>) -> Self {
        Self {
            key,
            lists: RefCell::default(),
            rects: RefCell::default(),
            origin: Cell::new(None),
            departures: RefCell::default(),
            refocus_key: RefCell::default(),
            on_commit: RefCell::default(),
        }
    }

    /// Records that the dragged row leaves one list for another, unless it has left that other with
    /// the pointer in the same place. A row can change the lists' sizes, and so which one lies under
    /// the pointer, and would then go back and forth for ever.
    pub(super) fn try_leave_list(
        &self,
        from: ListBinding<T>,
        to: ListBinding<T>,
        pointer: Point,
    ) -> bool {
        let mut departures = self.departures.borrow_mut();
        departures.retain(|&(_, at)| at == pointer);
        let is_allowed = from != to && !departures.contains(&(to, pointer));
        departures.extend(is_allowed.then_some((from, pointer)));
        is_allowed
    }

    pub(super) fn row_position_of(&self, key: &K) -> Option<RowPosition<T>> {
        let lists = self.lists.borrow().clone();
        lists.into_iter().find_map(|list| {
            let index =
                list.with(|items| items.iter().position(|item| (self.key)(item) == *key))?;
            Some(RowPosition { list, index })
        })
    }

    /// Returns the list that is `by` places after `list` in the reorder group, or before it if `by`
    /// is negative.
    pub(super) fn neighbouring_list(
        &self,
        list: ListBinding<T>,
        by: isize,
    ) -> Option<ListBinding<T>> {
        let lists = self.lists.borrow();
        lists.get(lists.iter().position(|&other| other == list)?.checked_add_signed(by)?).copied()
    }

    /// Moves a row to a position, in its own list or another. The index is clamped.
    pub(super) fn move_row(&self, key: &K, to: RowPosition<T>) {
        let Some(from) = self.row_position_of(key).filter(|_| !to.list.is_disposed()) else {
            return;
        };
        let item = from.list.with(|items| items[from.index].clone());
        let length = to.list.with(Vec::len);
        if from.list != to.list {
            self.refocus_key.replace(Some(key.clone()));
            batch(|| {
                from.list.update(|items| drop(items.remove(from.index)));
                to.list.update(|items| items.insert(to.index.min(items.len()), item));
            });
        } else if from.index != to.index.min(length - 1) {
            to.list.update(|items| {
                items.remove(from.index);
                items.insert(to.index.min(length - 1), item);
            });
        }
    }

    /// Calls the `on_commit` handlers if the dragged row is no longer at its starting position,
    /// `origin`.
    pub(super) fn notify_if_reordered(&self, key: &K, origin: RowPosition<T>) {
        // The list's setter may have disposed of the whole group, which then has no lists.
        if !self.lists.borrow().is_empty() && self.row_position_of(key) != Some(origin) {
            for handler in self.on_commit.borrow_mut().iter_mut() {
                handler();
            }
        }
    }

    /// Returns the list position at which the dragged row would be laid out nearest to `corner`.
    /// Unlike the row under the pointer, this does not flip back once rows of different sizes have
    /// swapped.
    pub(super) fn nearest_row_position(
        &self,
        key: &K,
        from: RowPosition<T>,
        corner: Point,
        direction: TextDirection,
    ) -> RowPosition<T> {
        let rects = self.row_rects(from.list);
        let size = self.rects.borrow().get(&(from.list, key.clone())).map(Rect::size);
        let candidate = |(index, rect): (usize, Option<Rect>)| {
            let rect = rect?;
            let at_far_corner = Point::new(rect.x1, rect.y1) - size?.to_vec2();
            let (x_if_earlier, x_if_later) = direction.order(rect.x0, at_far_corner.x);
            let would_be = match index > from.index {
                true => Point::new(x_if_later, at_far_corner.y),
                false => Point::new(x_if_earlier, rect.y0),
            };
            Some((would_be.distance(corner), index != from.index, index))
        };
        // Of two positions that are equally near, the row keeps its own.
        let candidates = rects.into_iter().enumerate().filter_map(candidate);
        let best = candidates.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        RowPosition { index: best.map_or(from.index, |best| best.2), ..from }
    }

    /// Returns the index at which to insert a row that is dragged into `list` at the height `y`.
    pub(super) fn insertion_point(&self, list: ListBinding<T>, y: f64) -> RowPosition<T> {
        let above = self.row_rects(list).into_iter().flatten().filter(|rect| rect.center().y < y);
        RowPosition { list, index: above.count() }
    }

    fn row_rects(&self, list: ListBinding<T>) -> Vec<Option<Rect>> {
        let rect = |item| (list, (self.key)(item));
        let keys: Vec<_> = list.peek().iter().map(rect).collect();
        keys.iter().map(|key| self.rects.borrow().get(key).copied()).collect()
    }
}
