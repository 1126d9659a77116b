//! Reads the items of a collection's rows where the app keeps them.

use std::cell::RefCell;
use std::rc::Rc;

use crate::prelude::*;

/// A place in one of the app's lists.
pub(in crate::controls) type ItemPlace<T> = (Prop<Vec<T>>, usize);

/// The rows that show, in order. Only the items of built rows are ever cloned.
pub(in crate::controls) struct RowData<T, K> {
    pub count: Prop<usize>,
    /// Gives the key of the row at an index below `count`.
    pub key_at: Rc<dyn Fn(usize) -> K>,
    /// Finds the item of the row at an index, if there is such a row.
    pub place_of: Rc<dyn Fn(usize) -> Option<ItemPlace<T>>>,
    pub key_of: Rc<dyn Fn(&T) -> K>,
}

impl<T: Clone + PartialEq + 'static, K: Clone + Eq + 'static> RowData<T, K> {
    /// Describes the items of one list. `item_index` maps a row's index to its item's.
    pub(in crate::controls) fn of_list(
        items: Prop<Vec<T>>,
        key_of: Rc<dyn Fn(&T) -> K>,
        item_index: impl Fn(usize) -> Option<usize> + Copy + 'static,
    ) -> Self {
        let key = key_of.clone();
        let key_at = move |row| {
            let index = item_index(row).expect("a key is asked for only below the count");
            items.with(|items| key(&items[index]))
        };
        Self {
            count: (move || items.with(Vec::len)).into_prop(),
            key_at: Rc::new(key_at),
            place_of: Rc::new(move |row| Some((items, item_index(row)?))),
            key_of,
        }
    }

    pub(super) fn with_item<R>(&self, row: usize, read: impl FnOnce(&T) -> R) -> Option<R> {
        let (items, index) = (self.place_of)(row).filter(|(items, _)| !items.is_disposed())?;
        items.with(|items| items.get(index).map(read))
    }

    /// Returns state that follows the item of a built row. A row's index is behind the data until
    /// observers have run, and meanwhile the state keeps the last item that had the row's key.
    pub(super) fn follow_item(self: &Rc<Self>, key: K, row: Prop<usize>) -> Option<Prop<T>> {
        let data = self.clone();
        let read = move || {
            data.with_item(row.get(), |item| ((data.key_of)(item) == key).then(|| item.clone()))?
        };
        Some(last_present(read)?.into())
    }
}

/// Returns state that follows `read`, and keeps its last value while `read` finds none. A row needs
/// this because it outlives its item, until observers have run or its exit has ended.
pub(in crate::controls) fn last_present<T: Clone + PartialEq + 'static>(
    read: impl Fn() -> Option<T> + 'static,
) -> Option<Computed<T>> {
    let last = RefCell::new(untrack(&read)?);
    Some(Computed::new(move || {
        if let Some(value) = read() {
            last.replace(value);
        }
        last.borrow().clone()
    }))
}
