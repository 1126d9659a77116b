//! Opening and closing a tree's branches, its keys, and the drops that would break it.

use std::collections::HashSet;
use std::hash::Hash;

use super::outline::{Outline, RowKind};
use crate::controls::Selection;
use crate::controls::rows::{Arrangement, DropPlace, RowDrop, VerticalList};
use crate::prelude::*;

pub(super) struct TreeNavigation<T, K> {
    pub outline: Value<Outline<T, K>>,
    pub expanded: Binding<HashSet<K>>,
    pub list: VerticalList,
    pub view: ViewRef,
}

impl<T, K> Clone for TreeNavigation<T, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, K> Copy for TreeNavigation<T, K> {}

impl<T: 'static, K: Clone + Hash + Eq + 'static> TreeNavigation<T, K> {
    fn kind_of(self, key: &K) -> Option<RowKind> {
        self.outline.with(|outline| Some(outline.rows.get(key)?.kind.clone()))
    }

    pub(super) fn set_open(self, key: K, is_open: bool) {
        match (self.kind_of(&key), is_open) {
            (Some(RowKind::Closed), true) => {
                self.expanded.update(|expanded| _ = expanded.insert(key))
            }
            (Some(RowKind::Open(_)), false) => {
                self.expanded.update(|expanded| _ = expanded.remove(&key))
            }
            _ => {}
        }
    }

    pub(super) fn toggle(self, key: K) {
        let is_closed = self.kind_of(&key) == Some(RowKind::Closed);
        self.set_open(key, is_closed);
    }

    fn open_all_children_of(self, parent: Option<usize>) {
        let closed: Vec<K> = self.outline.with(|outline| {
            let rows = outline.rows.iter();
            let closed =
                rows.filter(|(_, row)| row.parent == parent && row.kind == RowKind::Closed);
            closed.map(|(key, _)| key.clone()).collect()
        });
        self.expanded.update(|expanded| expanded.extend(closed));
    }
}

impl<T: 'static, K: Clone + Hash + Eq + 'static> Arrangement<K> for TreeNavigation<T, K> {
    fn reveal(&self, index: usize, is_centred: bool) {
        Arrangement::<K>::reveal(&self.list, index, is_centred);
    }

    fn handle_key(&self, event: &KeyEvent, selection: Selection<K>, row_height: f64) {
        let (Some(key), Some(at)) = (selection.cursor(), selection.cursor_index()) else {
            return self.list.handle_key(event, selection, row_height);
        };
        let parent = self.outline.with(|outline| outline.rows[at].parent);
        let first_child = self.outline.with(|outline| outline.has_children(at)).then_some(at + 1);
        let move_to = |row: Option<usize>| {
            if let Some(row) = row {
                selection.move_to(row, event.modifiers);
            }
        };
        match (event.key.mirrored_for(self.view.text_direction()), self.kind_of(&key)) {
            (Key::ArrowRight, Some(RowKind::Closed)) => self.set_open(key, true),
            (Key::ArrowRight, _) => move_to(first_child),
            (Key::ArrowLeft, Some(RowKind::Open(_))) => self.set_open(key, false),
            (Key::ArrowLeft, _) => move_to(parent),
            (Key::Character('*'), _) if event.modifiers.is_plain() => {
                self.open_all_children_of(parent)
            }
            _ => return self.list.handle_key(event, selection, row_height),
        }
        event.consume();
    }

    fn allows_drop(&self, drop: &RowDrop<K>) -> bool {
        let Some(target) = drop.place().row() else { return true };
        self.outline.with(|outline| {
            // A line under an open branch would seem to lie among the branch's children.
            let is_before_children = matches!(drop.place(), DropPlace::After(_))
                && outline.rows.get_index_of(target).is_some_and(|at| outline.has_children(at));
            !is_before_children
                && !outline.ancestors(target).any(|outer| drop.keys().contains(outer))
        })
    }

    fn outermost(&self, keys: Vec<K>) -> Vec<K> {
        let all: HashSet<&K> = keys.iter().collect();
        self.outline.with(|outline| {
            let is_outermost = |key: &&K| !outline.ancestors(key).any(|outer| all.contains(outer));
            keys.iter().filter(is_outermost).cloned().collect()
        })
    }
}
