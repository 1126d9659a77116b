//! Finding views by what they are called, and printing them when that fails.

use std::fmt::Write;

use crate::event::Click;
use crate::primitives::IsSelectionArea;
use crate::semantics::{Role, Semantics};
use crate::tree::{Node, NodeFlags, NodeKind, Tree, ViewId};

/// Returns the visible views, with or without the inner parts of controls.
fn visible_views(tree: &Tree, from: ViewId, with_parts: bool) -> impl Iterator<Item = ViewId> {
    let enters = move |node: &Node| {
        node.has_flags(NodeFlags::MOUNTED)
            && (with_parts || !node.resolved_semantics().role.has_presentational_children())
    };
    tree.walk_subtree(from, enters).filter(|&id| tree[id].has_flags(NodeFlags::MOUNTED))
}

pub(super) fn find_view(tree: &Tree, wanted: &str) -> Option<ViewId> {
    let first = |with_parts, title: fn(&Node) -> Option<String>| {
        let matching = visible_views(tree, tree.root, with_parts)
            .filter(|&id| title(&tree[id]).as_deref() == Some(wanted));
        // A heading often has the words of a control.
        matching.min_by_key(|&id| {
            (tree[id].inherited.is_absent(), tree[id].resolved_semantics().role == Role::Heading)
        })
    };
    let text = |node: &Node| {
        let semantics = node.resolved_semantics();
        if semantics.role == Role::Text { semantics.value } else { node.own_text() }
    };
    first(true, |node| node.name.clone())
        .or_else(|| first(false, |node| node.resolved_semantics().label))
        .or_else(|| first(false, text))
}

pub(super) fn list_controls(tree: &Tree) -> Vec<String> {
    let is_control = |&id: &ViewId| {
        let is_in_reach = || {
            let hit = tree.hit_test(tree.bounds_in_window(id).center());
            hit.is_some_and(|hit| tree.ancestors(hit).any(|outer| outer == id))
        };
        let node = &tree[id];
        let Semantics { role, index, .. } = node.resolved_semantics();
        let is_row = index.is_some() && matches!(role, Role::Row | Role::ListItem | Role::TreeItem);
        let only_selects = node.attachments_of_type::<IsSelectionArea>().next().is_some();
        let acts = (node.has_flags(NodeFlags::FOCUSABLE) && !only_selects)
            || node.has_handler_for::<Click>();
        acts && !is_row && role != Role::ScrollView && tree.takes_input(id) && is_in_reach()
    };
    visible_views(tree, tree.root, false)
        .filter(is_control)
        .map(|id| view_title(tree, id))
        .collect()
}

pub(super) fn view_text(tree: &Tree, id: ViewId) -> String {
    tree[id].resolved_semantics().value.or_else(|| tree[id].own_text()).unwrap_or_else(|| {
        visible_views(tree, id, true)
            .filter_map(|id| tree[id].resolved_semantics().value)
            .collect::<Vec<_>>()
            .join("\n")
    })
}

pub(super) fn view_title(tree: &Tree, id: ViewId) -> String {
    tree[id]
        .name
        .clone()
        .or(tree[id].resolved_semantics().label)
        .unwrap_or_else(|| view_text(tree, id))
}

pub(super) fn format_view_tree(tree: &Tree) -> String {
    let mut outline = String::new();
    for id in
        visible_views(tree, tree.root, false).filter(|&id| tree[id].kind != NodeKind::Fragment)
    {
        let (node, meaning) = (&tree[id], tree[id].resolved_semantics());
        let indent = "  ".repeat(node.inherited.depth.into());
        let titles = [&node.name, &meaning.label, &meaning.value].into_iter().flatten();
        let titles: String = titles.map(|title| format!(" {title:?}")).collect();
        _ = writeln!(
            outline,
            "{indent}{:?}{titles} at {:.1}",
            meaning.role,
            tree.bounds_in_window(id)
        );
    }
    outline
}
