//! Keyed mapping of a collection, which never rebuilds an entry whose key remains.

use std::hash::Hash;
use std::panic::Location;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::graph::{SourceLocation, batch, untrack};
use crate::observer::Observer;
use crate::prop::Prop;
use crate::report::{Report, ReportKind, report};
use crate::scope::Scope;
use crate::state::State;
use crate::value::Value;

/// An ordered collection that [`map_keyed`] and keyed lists of views accept.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an ordered collection",
    label = "expected state that holds a `Vec`, an array or an `IndexMap`",
    note = "collect the items into a `Vec` inside a closure: `move || -> Vec<_> {{ .. }}`"
)]
pub trait Collection {
    /// The type of the collection's items.
    type Item;

    /// Iterates over the items in order.
    fn items(&self) -> impl Iterator<Item = &Self::Item>;
}

impl<T> Collection for Vec<T> {
    type Item = T;

    fn items(&self) -> impl Iterator<Item = &T> {
        self.iter()
    }
}

impl<T, const N: usize> Collection for [T; N] {
    type Item = T;

    fn items(&self) -> impl Iterator<Item = &T> {
        self.iter()
    }
}

impl<K, V, S> Collection for IndexMap<K, V, S> {
    type Item = V;

    fn items(&self) -> impl Iterator<Item = &V> {
        self.values()
    }
}

/// One entry of a keyed list: its scope, the reactive cell that holds its item, and the output that
/// was built for it.
#[derive(Debug)]
pub struct KeyedEntry<T, U> {
    scope: Scope,
    cell: Value<T>,
    output: U,
}

impl<T: 'static, U> KeyedEntry<T, U> {
    /// Builds one entry of a keyed list in a new child scope, with reads untracked.
    #[track_caller]
    pub fn new(item: T, build: impl FnOnce(Prop<T>) -> U) -> Self {
        let scope = Scope::new();
        let cell = scope.run(|| Value::new(item));
        Self { scope, cell, output: scope.run(|| untrack(|| build(cell.into()))) }
    }

    /// Returns the scope that owns the list entry's item and the output that was built for it.
    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// Returns the output that was built for this entry of a keyed list.
    pub fn output(&self) -> &U {
        &self.output
    }
}

/// The reconciler behind [`map_keyed`], for callers that choose when to dispose of removed entries.
#[derive(Debug)]
pub struct KeyedEntries<K, T, U> {
    entries: IndexMap<K, KeyedEntry<T, U>, FxBuildHasher>,
    created_at: SourceLocation,
}

impl<K: Hash + Eq, T: Clone + PartialEq + 'static, U> KeyedEntries<K, T, U> {
    /// Creates a keyed list reconciler with no entries. Duplicate keys are reported at the caller's
    /// location.
    #[track_caller]
    pub fn new() -> Self {
        Self { entries: IndexMap::default(), created_at: Location::caller() }
    }

    /// Matches the existing entries to `items` by key, in linear time. Returns the removed entries
    /// without disposing of them.
    ///
    /// `enter` supplies the entry for a new key. Of two items with one key, the first is kept.
    pub fn reconcile(
        &mut self,
        items: impl IntoIterator<Item = (K, T)>,
        mut enter: impl FnMut(&K, &T) -> KeyedEntry<T, U>,
    ) -> Vec<(K, KeyedEntry<T, U>)> {
        batch(|| {
            // Most changes leave the first entries where they are, and those need no hashing.
            let mut items = items.into_iter().peekable();
            let mut kept = 0;
            for (known, entry) in &self.entries {
                let Some((_, item)) = items.next_if(|(key, _)| key == known) else { break };
                entry.cell.set(item);
                kept += 1;
            }
            let mut order = IndexMap::with_capacity_and_hasher(items.size_hint().0, FxBuildHasher);
            let mut duplicate = None;
            for (index, (key, item)) in (kept..).zip(items) {
                let is_kept =
                    kept > 0 && self.entries.get_index_of(&key).is_some_and(|at| at < kept);
                if is_kept || order.contains_key(&key) {
                    duplicate.get_or_insert(index);
                } else {
                    order.insert(key, item);
                }
            }
            if let Some(index) = duplicate {
                let message =
                    format!("item {index} has the key of an earlier one, so it is left out");
                report(Report::new(ReportKind::DuplicateKey, message, self.created_at));
            }
            let removed =
                self.entries.extract_if(kept.., |key, _| !order.contains_key(key)).collect();
            // The entries stay in `self` during this loop, so that none is lost if `enter` panics.
            let mut indices = Vec::with_capacity(order.len());
            for (key, item) in order {
                let slot = self.entries.entry(key);
                indices.push(slot.index());
                let entry = slot.or_insert_with_key(|key| enter(key, &item));
                entry.cell.set(item);
            }
            if !indices.is_sorted() {
                let mut unsorted: Vec<_> = self.entries.drain(kept..).map(Some).collect();
                let sorted = indices.into_iter().filter_map(|index| unsorted[index - kept].take());
                self.entries.extend(sorted);
            }
            removed
        })
    }

    /// Iterates over the entries, in the order of the last reconciled items.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &KeyedEntry<T, U>)> {
        self.entries.iter()
    }
}

impl<K: Hash + Eq, T: Clone + PartialEq + 'static, U> Default for KeyedEntries<K, T, U> {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

/// Maps a list by key: calls `build` once for each key, and keeps the results in the list's order.
///
/// `build` receives a [`Prop`] that follows the item with that key. After the item is removed, the
/// prop keeps its last value until the entry is disposed. Like an observer, the mapping updates
/// when the outermost batch ends.
///
/// Of two items with one key, the second is left out and reported as
/// [`DuplicateKey`](ReportKind::DuplicateKey).
///
/// ```
/// # use fusion_core::{Computed, Value, map_keyed};
/// let stock = Value::new(vec![("figs", 2), ("limes", 5)]);
/// let lines = map_keyed(stock, |item| item.0, |item| {
///     Computed::new(move || format!("{} {}", item.get().1, item.get().0))
/// });
/// let limes = lines.get()[1];
///
/// stock.set(vec![("limes", 4)]);
/// assert_eq!(lines.get(), [limes]);
/// assert_eq!(limes.get(), "4 limes");
/// ```
#[track_caller]
#[doc(alias("mapArray", "keyed"))]
pub fn map_keyed<K, T, U>(
    list: impl State<Output: Collection<Item = T>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> U + 'static,
) -> Prop<Vec<U>>
where
    K: Hash + Eq + 'static,
    T: Clone + PartialEq + 'static,
    U: Clone + 'static,
{
    let items = move || list.with(|list| list.items().map(|i| (key(i), i.clone())).collect());
    map_items(items, move |_, cell| build(cell))
}

/// Maps an `IndexMap` by its own keys, as [`map_keyed`] maps a list. `build` also receives the key.
///
/// ```
/// # use fusion_core::*;
/// let stock = Value::new(IndexMap::from([("pears", 3)]));
/// let counts = map_entries(stock, |_name, count| count);
/// stock.update(|stock| stock["pears"] += 1);
/// assert_eq!(counts.get()[0].get(), 4);
/// ```
#[track_caller]
pub fn map_entries<K, T, S, U>(
    map: impl State<Output = IndexMap<K, T, S>>,
    build: impl FnMut(&K, Prop<T>) -> U + 'static,
) -> Prop<Vec<U>>
where
    K: Hash + Eq + Clone + 'static,
    T: Clone + PartialEq + 'static,
    U: Clone + 'static,
{
    map_items(
        move || map.with(|map| map.iter().map(|(k, v)| (k.clone(), v.clone())).collect()),
        build,
    )
}

#[track_caller]
fn map_items<K, T, U>(
    items: impl Fn() -> Vec<(K, T)> + 'static,
    mut build: impl FnMut(&K, Prop<T>) -> U + 'static,
) -> Prop<Vec<U>>
where
    K: Hash + Eq + 'static,
    T: Clone + PartialEq + 'static,
    U: Clone + 'static,
{
    let owner = Scope::new();
    let outputs = Value::new(Vec::new());
    let mut entries = KeyedEntries::new();
    let mut order = Vec::new();
    Observer::new(move || {
        let removed = entries.reconcile(items(), |key, item: &T| {
            owner.run(|| KeyedEntry::new(item.clone(), |cell| build(key, cell)))
        });
        let scopes: Vec<Scope> = entries.iter().map(|(_, entry)| entry.scope).collect();
        if scopes != order {
            order = scopes;
            outputs.update(|all| *all = entries.iter().map(|(_, e)| e.output.clone()).collect());
        }
        for (_, entry) in removed.iter().rev() {
            entry.scope.dispose();
        }
    });
    outputs.into()
}
