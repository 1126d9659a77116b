//! Keeps a selection's cursor on a row while the rows and the selection change.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::Selection;
use crate::prelude::*;

/// How many keys are remembered on each side of the cursor. Remembering all of them would make
/// every change cost the whole list.
const REMEMBERED_NEIGHBOURS: usize = 32;

/// The keys of the rows that show, in order.
#[derive(Clone)]
pub(super) struct RowKeys<K> {
    pub count: Prop<usize>,
    pub key_at: Rc<dyn Fn(usize) -> K>,
}

impl<K: Eq> RowKeys<K> {
    pub(super) fn keys(&self) -> impl Iterator<Item = K> {
        (0..self.count.get()).map(&*self.key_at)
    }

    /// Searches for a key outwards from the index `near`.
    pub(super) fn index_of(&self, key: &K, near: usize) -> Option<usize> {
        let count = self.count.get();
        let near = near.min(count);
        (0..near.max(count - near))
            .flat_map(|distance| [near + distance, near.wrapping_sub(distance + 1)])
            .find(|&index| index < count && (self.key_at)(index) == *key)
    }
}

/// Where the cursor last was, and the rows that were around it.
pub(super) struct Surroundings<K> {
    pub index: usize,
    /// The cursor's key and those after it, nearest first.
    following: Vec<K>,
    /// The keys before the cursor, nearest first.
    preceding: Vec<K>,
}

impl<K> Default for Surroundings<K> {
    fn default() -> Self {
        Self { index: 0, following: Vec::new(), preceding: Vec::new() }
    }
}

impl<K: Hash + Eq> Surroundings<K> {
    fn of_row(index: usize, rows: &RowKeys<K>) -> Self {
        let following = (index..rows.count.get()).take(1 + REMEMBERED_NEIGHBOURS);
        let preceding = (0..index).rev().take(REMEMBERED_NEIGHBOURS);
        Self {
            index,
            following: following.map(&*rows.key_at).collect(),
            preceding: preceding.map(&*rows.key_at).collect(),
        }
    }

    /// Returns the row that takes the cursor from a removed one: the nearest that followed it, or
    /// else the one that now follows the nearest that preceded it.
    fn find_neighbour(&self, rows: &RowKeys<K>) -> Option<usize> {
        let ranks: HashMap<&K, usize> =
            self.following.iter().chain(&self.preceding).zip(0..).collect();
        let survivors =
            rows.keys().enumerate().filter_map(|(at, key)| Some((*ranks.get(&key)?, at)));
        let (rank, index) = survivors.min()?;
        let is_preceding = rank >= self.following.len();
        Some((index + usize::from(is_preceding)).min(rows.count.get() - 1))
    }
}

impl<K: Clone + Hash + Eq + 'static> Selection<K> {
    /// Makes the cursor seek the selection if something other than this model has written it. An
    /// observer calls this.
    pub(super) fn notice_programs_selection(self) {
        let memory = self.memory.peek();
        let is_new = self.selected.with(|selected| {
            let known = &mut memory.borrow_mut().selected;
            let is_new = known != selected;
            if is_new {
                known.clone_from(selected);
            }
            is_new
        });
        if is_new {
            self.seeks_selected.set(true);
        }
    }

    /// Finds the cursor's row in the current rows, or another row for it. An observer calls this.
    pub(super) fn keep_cursor_on_a_row(self) {
        let Some(rows) = self.rows.get() else { return };
        let old = self.cursor.get();
        let memory = self.memory.peek();
        let present = old.as_ref().and_then(|key| self.index_of(key));
        let selected =
            self.seeks_selected.get().then(|| self.find_selected_row(&rows, present)).flatten();
        let neighbour =
            || old.as_ref().and_then(|_| memory.borrow().surroundings.find_neighbour(&rows));
        let index = selected.or(present).or_else(neighbour);
        let key = index.map(&*rows.key_at);

        let surroundings = index.map(|index| Surroundings::of_row(index, &rows));
        memory.borrow_mut().surroundings = surroundings.unwrap_or_default();
        if selected.is_some() || self.anchor.peek() == old {
            self.anchor.set(key.clone());
        }
        // Rows that all go and come back, as in a reload, get the cursor back on their selection.
        if selected.is_some() || (old.is_some() && key.is_none()) {
            self.seeks_selected.set(selected.is_none());
        }
        self.cursor.set(key);
    }

    /// Returns the cursor's row if that is selected, or else the first selected row.
    fn find_selected_row(self, rows: &RowKeys<K>, cursor: Option<usize>) -> Option<usize> {
        self.selected.with(|selected| {
            let count = if selected.is_empty() { 0 } else { rows.count.get() };
            cursor.into_iter().chain(0..count).find(|&at| selected.contains(&(rows.key_at)(at)))
        })
    }
}
