//! Tells a selection area which rows of a virtual list its views are, and what the other rows say.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::list::VirtualListSource;
use super::planner::VirtualListPlanner;
use crate::tree::ViewId;

/// How many of the rows after a bookmarked one are remembered, to take its place if it is removed.
const REMEMBERED_FOLLOWERS: usize = 32;

/// Where a bookmarked row is now.
#[derive(Clone, Copy)]
pub(in crate::primitives) enum RowPlace {
    At(usize),
    /// The row has been removed, and lay before the row that has this index.
    Before(usize),
    /// The row has been removed with so many others that its place is unknown.
    Lost,
}

/// Finds a row, whether or not it is built.
pub(in crate::primitives) type RowFinder = Box<dyn Fn() -> RowPlace>;

/// Attached to the container of a virtual list's built rows.
pub(in crate::primitives) struct RowSequence {
    /// The scroll view, which has any [`RowText`].
    pub list: ViewId,
    pub count: Box<dyn Fn() -> usize>,
    /// Bookmarks the row that has an index now.
    pub bookmark: Box<dyn Fn(usize) -> RowFinder>,
}

/// Attached to a built row, to give its index unless it has been removed.
pub(in crate::primitives) struct RowIndex(pub Box<dyn Fn() -> Option<usize>>);

/// Attached to a virtual list, to give the text of any of its rows.
pub(in crate::primitives) struct RowText(pub Box<dyn Fn(usize) -> String>);

impl RowSequence {
    pub(super) fn new<L: VirtualListSource>(
        list: ViewId,
        planner: Rc<VirtualListPlanner<L>>,
    ) -> Self {
        let for_count = planner.clone();
        let bookmark = move |index| -> RowFinder {
            let planner = planner.clone();
            let bookmark = RefCell::new(Bookmark::new(&planner.list, RowPlace::At(index)));
            Box::new(move || bookmark.borrow_mut().follow(&planner.list))
        };
        Self {
            list,
            count: Box::new(move || for_count.list.with_keys(|count, _| count)),
            bookmark: Box::new(bookmark),
        }
    }
}

impl RowIndex {
    pub(super) fn new<L: VirtualListSource>(
        planner: Rc<VirtualListPlanner<L>>,
        key: L::Key,
    ) -> Self {
        Self(Box::new(move || {
            planner.list.index_of_key(&key, planner.built.peek().chain(planner.pinned.peek()))
        }))
    }
}

struct Bookmark<K> {
    place: RowPlace,
    /// The keys of the row at `place` and of some after it, and the key of the list's first row.
    keys: Vec<K>,
    first_key: Option<K>,
}

impl<K: Clone + std::hash::Hash + Eq> Bookmark<K> {
    fn new(list: &impl VirtualListSource<Key = K>, place: RowPlace) -> Self {
        list.with_keys(|count, key_at| {
            let start = if let RowPlace::At(index) | RowPlace::Before(index) = place {
                index
            } else {
                count
            };
            let keys = (start..count).take(1 + REMEMBERED_FOLLOWERS).map(key_at).collect();
            Self { place, keys, first_key: (count > 0).then(|| key_at(0)) }
        })
    }

    fn follow(&mut self, list: &impl VirtualListSource<Key = K>) -> RowPlace {
        let (RowPlace::At(last) | RowPlace::Before(last), Some(key)) =
            (self.place, self.keys.first())
        else {
            return RowPlace::Lost;
        };
        let place = match (list.index_of_key(key, [last]), self.place) {
            (Some(index), _) if index == last => return self.place,
            (Some(index), RowPlace::At(_)) => RowPlace::At(index),
            (Some(index), _) => RowPlace::Before(index),
            (None, _) => list.with_keys(|count, key_at| {
                let followers: HashSet<_> = self.keys.iter().collect();
                // A log that has dropped its oldest rows has lost its first one too.
                let was_trimmed = || (0..count).all(|index| Some(key_at(index)) != self.first_key);
                let follower = (0..count).find(|&index| followers.contains(&key_at(index)));
                follower
                    .or_else(|| was_trimmed().then_some(0))
                    .map_or(RowPlace::Lost, RowPlace::Before)
            }),
        };
        *self = Self::new(list, place);
        place
    }
}
