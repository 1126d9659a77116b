//! The children of a tree's open branches.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::rc::Rc;

use crate::controls::rows::ItemReader;
use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub(super) enum BranchStatus {
    Loading,
    Ready,
    Failed(String),
}

/// The children of one open branch, as state.
pub(super) struct BranchChildren<T> {
    pub items: Prop<Vec<T>>,
    pub status: Prop<BranchStatus>,
}

impl<T: Clone + PartialEq + 'static> BranchChildren<T> {
    pub(super) fn of_resource<E: Display + 'static>(resource: Resource<Vec<T>, E>) -> Self {
        let status = move || match resource.failure_message() {
            _ if resource.is_loading() => BranchStatus::Loading,
            Some(message) => BranchStatus::Failed(message),
            None => BranchStatus::Ready,
        };
        Self {
            items: (move || resource.ready().unwrap_or_default()).cached(),
            status: status.cached(),
        }
    }
}

/// The app's closures that tell a branch from a leaf, and give a branch's children.
pub(super) struct ChildSource<T> {
    pub is_branch: ItemReader<T, bool>,
    open: Box<dyn Fn(Prop<T>) -> BranchChildren<T>>,
}

impl<T> ChildSource<T> {
    pub(super) fn new(
        is_branch: impl Fn(&T) -> bool + 'static,
        open: impl Fn(Prop<T>) -> BranchChildren<T> + 'static,
    ) -> Self {
        Self { is_branch: Rc::new(is_branch), open: Box::new(open) }
    }
}

struct OpenBranch<T> {
    scope: Scope,
    item: Value<T>,
    children: BranchChildren<T>,
    is_in_use: bool,
}

/// The branches that are open and show. Each keeps its children until it closes.
pub(super) struct OpenBranches<T, K> {
    owner: Scope,
    branches: HashMap<K, OpenBranch<T>>,
}

impl<T: Clone + PartialEq + 'static, K: Hash + Eq> OpenBranches<T, K> {
    pub(super) fn new() -> Self {
        Self { owner: Scope::new(), branches: HashMap::new() }
    }

    /// Returns the children of a branch, and asks `source` for them if the branch has just opened.
    pub(super) fn children_of(
        &mut self,
        key: K,
        item: &T,
        source: &ChildSource<T>,
    ) -> &BranchChildren<T> {
        let branch = self.branches.entry(key).or_insert_with(|| {
            let scope = self.owner.run(Scope::new);
            let item = scope.run(|| Value::new(item.clone()));
            let children = scope.run(|| untrack(|| (source.open)(item.into())));
            OpenBranch { scope, item, children, is_in_use: true }
        });
        if untrack(|| branch.item.with(|old| old != item)) {
            branch.item.set(item.clone());
        }
        branch.is_in_use = true;
        &branch.children
    }

    /// Disposes of the branches whose children were not asked for since the last call.
    pub(super) fn close_unused(&mut self) {
        for (_, branch) in
            self.branches.extract_if(|_, branch| !std::mem::take(&mut branch.is_in_use))
        {
            branch.scope.dispose();
        }
    }
}
