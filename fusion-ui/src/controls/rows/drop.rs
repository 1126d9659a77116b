//! What a drag of rows carries, and what a drop of them asks for.

use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use crate::prelude::*;

/// The payload of a drag that begins on a row. Take it with
/// [`on_drop`](crate::GestureModifiers::on_drop) on any view.
#[derive(Clone, PartialEq, Debug)]
pub struct DraggedRows<K> {
    pub(super) keys: Rc<[K]>,
    /// The view that the drag began in.
    pub(super) source: ViewRef,
}

impl<K> DraggedRows<K> {
    /// Returns the keys of the dragged rows, in the order in which they showed as the drag began. A
    /// row may have been removed since.
    pub fn keys(&self) -> &[K] {
        &self.keys
    }
}

/// Where dragged rows land.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum DropPlace<K> {
    /// Just before the row with this key, as its sibling.
    Before(K),
    /// Just after the row with this key, as its sibling.
    After(K),
    /// Inside the row with this key.
    Into(K),
    /// After the last row, and at a tree's top level.
    End,
}

impl<K> DropPlace<K> {
    /// Returns the key of the row that the place is relative to, if it has one.
    pub fn row(&self) -> Option<&K> {
        match self {
            Self::Before(key) | Self::After(key) | Self::Into(key) => Some(key),
            Self::End => None,
        }
    }
}

/// A request to move some rows to a place. The handler does the moving.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::list_view;
///
/// let steps = Value::new(vec!["Mix", "Bake", "Knead"]);
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 200.0, move || {
///     list_view("Steps", steps, |step| *step, |step| step.to_string())
///         .draggable_rows()
///         .on_row_drop(move |drop| steps.update(|steps| drop.reorder(steps, |step| *step)))
/// });
///
/// ui.click("Knead");
/// ui.key("Alt+Up");
/// assert_eq!(steps.get(), ["Mix", "Knead", "Bake"]);
/// ```
#[derive(Clone, PartialEq, Debug)]
pub struct RowDrop<K> {
    pub(super) rows: DraggedRows<K>,
    pub(super) place: DropPlace<K>,
}

impl<K> RowDrop<K> {
    /// Returns the keys of the rows to move, as [`DraggedRows::keys`] does.
    pub fn keys(&self) -> &[K] {
        self.rows.keys()
    }

    /// Returns where the rows are to go. That is never relative to one of them, nor inside one.
    pub fn place(&self) -> &DropPlace<K> {
        &self.place
    }
}

impl<K: Hash + Eq> RowDrop<K> {
    /// Moves the dropped items of one list to their place, and keeps their order. This does nothing
    /// for a drop into a row, or beside a row that is not in the list.
    pub fn reorder<T>(&self, items: &mut Vec<T>, key: impl Fn(&T) -> K) {
        let index_of = |wanted: &K| items.iter().position(|item| key(item) == *wanted);
        let place = match &self.place {
            DropPlace::Before(row) => index_of(row),
            DropPlace::After(row) => index_of(row).map(|index| index + 1),
            DropPlace::Into(_) => None,
            DropPlace::End => Some(items.len()),
        };
        let Some(place) = place else { return };
        let keys: HashSet<&K> = self.keys().iter().collect();
        let is_moved = |item: &mut T| keys.contains(&key(item));
        let mut after = items.split_off(place);
        let mut moved: Vec<T> = items.extract_if(.., is_moved).collect();
        moved.extend(after.extract_if(.., is_moved));
        items.extend(moved.into_iter().chain(after));
    }
}
