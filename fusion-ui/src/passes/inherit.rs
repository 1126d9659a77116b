//! The inherit pass. It passes text style, style rules and the enabled state down the tree, and
//! mounts and unmounts views.

use std::rc::Rc;

use fusion_core::{Report, ReportKind};

use super::overlays;
use crate::theme::StyleRules;
use crate::tree::{
    DeferredEvent, DirtyFlags, InheritedState, MAX_DEPTH, NodeFlags, NodeKind, OverlayOwnerState,
    Tree, ViewId,
};

pub(crate) fn run(tree: &mut Tree) {
    update_dirty_subtrees(tree);
    // An overlay also inherits from its owner, which may lie in another overlay that has an owner.
    for _ in 0..tree.overlays.len() {
        if !overlays::inherit_from_overlay_owners(tree) {
            break;
        }
        update_dirty_subtrees(tree);
    }
}

fn update_dirty_subtrees(tree: &mut Tree) {
    let mut pending = Vec::new();
    for id in tree.take_dirty_nodes(DirtyFlags::INHERIT) {
        if tree[id].dirty.contains(DirtyFlags::INHERIT) {
            pending.push(id);
        }
        while let Some(id) = pending.pop() {
            tree.stats.visited += 1;
            tree.clear_dirty(id, DirtyFlags::INHERIT);
            if store_inherited_state(tree, id) {
                pending.extend(tree[id].children.iter().rev());
            }
        }
    }
}

/// Returns the state that a node inherits from its ancestors, or `None` if the node is hidden.
fn compute_inherited_state(tree: &mut Tree, id: ViewId) -> Option<InheritedState> {
    let node = &tree[id];
    let from_owner = match node.kind {
        NodeKind::Layer => {
            tree.overlays.get(&id).map(|layer| layer.from_owner.clone()).unwrap_or_default()
        }
        _ => OverlayOwnerState::default(),
    };
    let mut outer = match node.parent.map(|parent| &tree[parent]) {
        _ if node.has_flags(NodeFlags::HIDDEN) || from_owner.hidden => return None,
        Some(parent) if parent.has_flags(NodeFlags::MOUNTED) => parent.inherited.clone(),
        None if id == tree.root => InheritedState::default(),
        _ => return None,
    };
    if outer.depth > MAX_DEPTH {
        let message = format!("this view lies inside {MAX_DEPTH} others, so it is not shown");
        tree.deferred_events.push(DeferredEvent::Report(Report::new(
            ReportKind::Limit,
            message,
            node.created_at,
        )));
        return None;
    }
    if let Some(direction) = from_owner.direction {
        outer.text = Rc::new(outer.text.direction(direction));
    }
    if !from_owner.style_rules.is_empty() {
        outer.style_rules = from_owner.style_rules;
    }
    if node.has_flags(NodeFlags::HAS_STYLE_RULES) {
        let own = node.attachments_of_type::<StyleRules>();
        outer.style_rules = own.fold(outer.style_rules, |rules, own| rules.then(&own));
    }
    Some(InheritedState {
        style_rules: outer.style_rules,
        text: match &node.text {
            Some(own) => Rc::new(own.applied_to(&outer.text)),
            None => outer.text,
        },
        disabled: outer.disabled || from_owner.disabled || node.has_flags(NodeFlags::DISABLED),
        leaving: outer.leaving || node.has_flags(NodeFlags::EXITING),
        inert: outer.inert || node.has_flags(NodeFlags::INERT),
        depth: outer.depth + 1,
    })
}

/// Stores the state that a node inherits from its ancestors, and returns whether the node's
/// children are affected.
fn store_inherited_state(tree: &mut Tree, id: ViewId) -> bool {
    let new = compute_inherited_state(tree, id);
    let node = &mut tree[id];
    let old = node.has_flags(NodeFlags::MOUNTED).then(|| node.inherited.clone());
    if old == new {
        return false;
    }
    node.flags.set(NodeFlags::MOUNTED, new.is_some());
    if let Some(new) = &new {
        let previous = std::mem::replace(&mut node.inherited, new.clone());
        follow_direction_and_rules(tree, id, &previous);
    }
    let node = &mut tree[id];
    match (&old, &new) {
        (Some(old), Some(new)) => {
            if node.widget.is_some() && old.text != new.text {
                let resized = !old.text.has_same_metrics(&new.text);
                tree.mark_dirty(
                    id,
                    if resized {
                        DirtyFlags::CONTENT_LAYOUT | DirtyFlags::PAINT
                    } else {
                        DirtyFlags::PAINT
                    },
                );
            }
            if tree[id].has_handler_for::<crate::style::TextStyle>() && old.text != new.text {
                tree.deferred_events.push(DeferredEvent::TextStyleChanged(id, *new.text));
            }
            if (old.disabled, old.leaving, old.inert) == (new.disabled, new.leaving, new.inert) {
                return true;
            }
            // An overlay that is opened again while it leaves counts as newly opened.
            if old.is_absent() && !new.is_absent() && tree[id].is_in_top_layer() {
                tree.bring_to_front(id);
            }
            tree.mark_dirty(id, DirtyFlags::ACCESSIBILITY);
        }
        (None, _) => {
            (node.layout.cache.input, node.layout.rect) = (None, None);
            node.flags.remove(NodeFlags::WAS_SHOWN);
            if node.is_in_top_layer() {
                tree.bring_to_front(id);
            }
            tree.mark_dirty(id, DirtyFlags::all() - DirtyFlags::INHERIT - DirtyFlags::POSE);
        }
        (Some(_), None) => {
            tree.remove_from_scene(id);
            tree.bounds_watchers.mark_bounds_changed(id);
        }
    }
    tree.geometry_changed = true;
    tree.queue_status_event(id);
    if old.map(|old| (old.leaving, old.inert)) != new.map(|new| (new.leaving, new.inert))
        && let Some(parent) = tree[id].parent
    {
        tree.child_changed(parent, id);
    }
    true
}

/// Marks what depends on a node's text direction or style rules, if they differ from `previous`.
fn follow_direction_and_rules(tree: &mut Tree, id: ViewId, previous: &InheritedState) {
    let is_flipped = previous.text.direction != tree[id].text_direction();
    if is_flipped {
        tree[id].resolve_inline_edges();
        tree.mark_dirty(id, DirtyFlags::CONTENT_LAYOUT | DirtyFlags::BOX_LAYOUT);
        tree.queue_status_event(id);
    }
    let node = &tree[id];
    if node.has_flags(NodeFlags::IS_STYLED)
        && (is_flipped || previous.style_rules != node.inherited.style_rules)
    {
        tree.restyled.push(id);
    }
}
