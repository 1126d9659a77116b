//! Flattens a tree into the rows that show.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;
use std::panic::Location;

use fusion_core::{IndexMap, Report, ReportKind, report};

use super::branches::{BranchStatus, ChildSource, OpenBranches};
use crate::controls::Selection;
use crate::controls::rows::ItemReader;
use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub(super) enum RowKind {
    Leaf,
    Closed,
    Open(BranchStatus),
}

#[derive(Clone, PartialEq)]
pub(super) struct OutlineRow<T> {
    /// The list that holds the row's item, at `index`.
    pub siblings: Prop<Vec<T>>,
    pub index: usize,
    pub sibling_count: usize,
    pub level: usize,
    /// The place in the outline of the row's branch.
    pub parent: Option<usize>,
    pub kind: RowKind,
}

/// The rows that show, in order.
pub(super) struct Outline<T, K> {
    pub rows: IndexMap<K, OutlineRow<T>>,
    /// The places of the rows that the latest change in their number added, or removed.
    pub changed: Range<usize>,
}

impl<T, K: Hash + Eq> Outline<T, K> {
    pub(super) fn key_at(&self, index: usize) -> &K {
        self.rows.get_index(index).expect("a key is asked for only below the count").0
    }

    /// Iterates over the keys of the branches around a row, innermost first.
    pub(super) fn ancestors(&self, key: &K) -> impl Iterator<Item = &K> {
        let parent = self.rows.get(key).and_then(|row| row.parent);
        std::iter::successors(parent, |&at| self.rows[at].parent).map(|at| self.key_at(at))
    }

    pub(super) fn has_children(&self, index: usize) -> bool {
        self.rows.get_index(index + 1).is_some_and(|(_, next)| next.parent == Some(index))
    }
}

/// A list of siblings that is being added to the outline.
struct Level<T> {
    siblings: Prop<Vec<T>>,
    next: usize,
    parent: Option<usize>,
}

pub(super) struct OutlineBuilder<T, K> {
    roots: Prop<Vec<T>>,
    key_of: ItemReader<T, K>,
    source: Option<ChildSource<T>>,
    expanded: Binding<HashSet<K>>,
    branches: OpenBranches<T, K>,
    created_at: &'static Location<'static>,
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> OutlineBuilder<T, K> {
    pub(super) fn new(
        roots: Prop<Vec<T>>,
        key_of: ItemReader<T, K>,
        source: Option<ChildSource<T>>,
        expanded: Binding<HashSet<K>>,
        created_at: &'static Location<'static>,
    ) -> Self {
        Self { roots, key_of, source, expanded, branches: OpenBranches::new(), created_at }
    }

    /// Returns an outline that follows the tree. A cursor inside a branch that closes goes to it.
    pub(super) fn follow(mut self, selection: Selection<K>) -> Value<Outline<T, K>> {
        let outline = Value::new(Outline { rows: IndexMap::new(), changed: 0..0 });
        Observer::new(move || {
            let rows = self.flatten();
            let hidden_cursor =
                untrack(|| selection.cursor()).filter(|key| !rows.contains_key(key));
            let mut closed_branch = None;
            outline.update(|outline| {
                let is_closed =
                    |key: &&K| rows.get(*key).is_some_and(|row| row.kind == RowKind::Closed);
                closed_branch =
                    hidden_cursor.and_then(|key| outline.ancestors(&key).find(is_closed).cloned());
                if rows.len() != outline.rows.len() {
                    let start = rows
                        .keys()
                        .zip(outline.rows.keys())
                        .take_while(|(new, old)| new == old)
                        .count();
                    outline.changed = start..start + rows.len().abs_diff(outline.rows.len());
                }
                outline.rows = rows;
            });
            if let Some(branch) = closed_branch {
                selection.set_cursor(branch);
            }
            self.branches.close_unused();
        });
        outline
    }

    /// Lists the rows depth first, with no recursion, since a tree may be of any depth. A repeated key
    /// is left out, which also ends a cycle.
    fn flatten(&mut self) -> IndexMap<K, OutlineRow<T>> {
        let mut rows = IndexMap::<K, OutlineRow<T>>::new();
        let mut levels = vec![Level { siblings: self.roots, next: 0, parent: None }];
        let mut has_duplicate = false;
        while let Some(Level { siblings, next, parent }) = levels.pop() {
            let level = parent.map_or(0, |parent| 1 + rows[parent].level);
            siblings.with(|items| {
                for (index, item) in items.iter().enumerate().skip(next) {
                    let key = (self.key_of)(item);
                    if rows.contains_key(&key) {
                        has_duplicate = true;
                        continue;
                    }
                    let (kind, children) = self.inspect(&key, item);
                    let sibling_count = items.len();
                    rows.insert(
                        key,
                        OutlineRow { siblings, index, sibling_count, level, parent, kind },
                    );
                    if let Some(children) = children {
                        levels.push(Level { siblings, next: index + 1, parent });
                        levels.push(Level {
                            siblings: children,
                            next: 0,
                            parent: Some(rows.len() - 1),
                        });
                        break;
                    }
                }
            });
        }
        if has_duplicate {
            let message = "an item of the tree has the key of an earlier one, so it is left out";
            report(Report::new(ReportKind::DuplicateKey, message, self.created_at));
        }
        rows
    }

    /// Returns what kind of row an item has, and its children if it is an open branch.
    fn inspect(&mut self, key: &K, item: &T) -> (RowKind, Option<Prop<Vec<T>>>) {
        match self.source.as_ref().filter(|source| (source.is_branch)(item)) {
            None => (RowKind::Leaf, None),
            Some(_) if !self.expanded.with(|expanded| expanded.contains(key)) => {
                (RowKind::Closed, None)
            }
            Some(source) => {
                let children = self.branches.children_of(key.clone(), item, source);
                (RowKind::Open(children.status.get()), Some(children.items))
            }
        }
    }
}
