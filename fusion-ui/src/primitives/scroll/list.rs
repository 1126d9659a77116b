//! The data behind a virtual list, and how the list finds its anchor row when the data changes.

use std::hash::Hash;
use std::ops::Range;

use fusion_core::{Prop, State};

/// The data source of a virtual list, which can be read at any index. Reading the list subscribes
/// the caller.
pub(super) trait VirtualListSource: 'static {
    type Key: Clone + Hash + Eq + 'static;
    type Item: Clone + PartialEq + 'static;

    /// Calls `f` with the list's length, and a function that returns the key at an index.
    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> Self::Key) -> R) -> R;

    /// The keys and items of the rows in `range` that exist.
    fn rows_in_range(&self, range: Range<usize>) -> Vec<(Self::Key, Self::Item)>;

    /// Returns the index of the list row that has a key. The `likely` indices are tried before the
    /// whole list is searched.
    fn index_of_key(
        &self,
        key: &Self::Key,
        likely: impl IntoIterator<Item = usize>,
    ) -> Option<usize> {
        self.with_keys(|count, key_at| {
            likely.into_iter().chain(0..count).find(|&index| index < count && key_at(index) == *key)
        })
    }
}

/// A list whose rows are keyed by their indices.
pub(super) struct IndexKeyedList(pub Prop<usize>);

impl VirtualListSource for IndexKeyedList {
    type Key = usize;
    type Item = ();

    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> usize) -> R) -> R {
        f(self.0.get(), &|index| index)
    }

    fn rows_in_range(&self, range: Range<usize>) -> Vec<(usize, ())> {
        (range.start..range.end.min(self.0.get())).map(|index| (index, ())).collect()
    }

    fn index_of_key(&self, key: &usize, _: impl IntoIterator<Item = usize>) -> Option<usize> {
        Some(*key)
    }
}

/// A list of items, with the function that gives each its key.
pub(super) struct KeyedItemList<S, F> {
    pub items: S,
    pub key: F,
}

impl<T, K, S, F> VirtualListSource for KeyedItemList<S, F>
where
    T: Clone + PartialEq + 'static,
    K: Clone + Hash + Eq + 'static,
    S: State<Output = Vec<T>>,
    F: Fn(&T) -> K + 'static,
{
    type Key = K;
    type Item = T;

    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> K) -> R) -> R {
        self.items.with(|items| f(items.len(), &|index| (self.key)(&items[index])))
    }

    fn rows_in_range(&self, range: Range<usize>) -> Vec<(K, T)> {
        self.items.with(|items| {
            range
                .map_while(|index| items.get(index))
                .map(|item| ((self.key)(item), item.clone()))
                .collect()
        })
    }
}

/// A number of rows, with the function that gives the key at an index. A row's item is its index.
pub(super) struct KeyedIndexList<F> {
    pub count: Prop<usize>,
    pub key_at: F,
}

impl<K: Clone + Hash + Eq + 'static, F: Fn(usize) -> K + 'static> VirtualListSource
    for KeyedIndexList<F>
{
    type Key = K;
    type Item = usize;

    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> K) -> R) -> R {
        f(self.count.get(), &self.key_at)
    }

    fn rows_in_range(&self, range: Range<usize>) -> Vec<(K, usize)> {
        let existing = range.start..range.end.min(self.count.get());
        existing.map(|index| ((self.key_at)(index), index)).collect()
    }
}

/// The keys of the row that anchors a virtual list's scroll position, and of that row's two
/// neighbours.
pub(super) struct AnchorRowKeys<K> {
    previous: Option<K>,
    anchor: Option<K>,
    next: Option<K>,
}

impl<K: Eq> AnchorRowKeys<K> {
    pub(super) fn around_row(row: usize, count: usize, key_at: &dyn Fn(usize) -> K) -> Self {
        let rows = [row.checked_sub(1), Some(row), row.checked_add(1)];
        let [previous, anchor, next] = rows.map(|row| row.filter(|&row| row < count).map(key_at));
        Self { previous, anchor, next }
    }

    pub(super) fn anchor_key(&self) -> Option<&K> {
        self.anchor.as_ref()
    }

    /// Returns the current index of the row that followed the scroll anchor when the anchor was at
    /// index `was`.
    pub(super) fn find_row_after_anchor(
        &self,
        list: &impl VirtualListSource<Key = K>,
        was: usize,
    ) -> Option<usize> {
        list.index_of_key(self.next.as_ref()?, [was])
    }

    /// Returns the current index of the scroll anchor row, formerly at index `was`, unless that row
    /// was removed or moved away from its neighbours.
    pub(super) fn find_anchor_row(
        &self,
        list: &impl VirtualListSource<Key = K>,
        was: usize,
    ) -> Option<usize> {
        let row = list.index_of_key(self.anchor_key()?, [was])?;
        if row == was {
            return Some(row);
        }
        let before =
            self.previous.as_ref().and_then(|key| list.index_of_key(key, row.checked_sub(1)));
        let after = self.find_row_after_anchor(list, row + 1);
        let has_a_neighbour = before.is_some_and(|it| it + 1 == row) || after == Some(row + 1);
        let is_in_order = before.is_none_or(|it| it < row) && after.is_none_or(|it| row < it);
        (has_a_neighbour || is_in_order).then_some(row)
    }
}
