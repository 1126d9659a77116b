//! Decides which view the keyboard goes to.

use std::cell::Cell;

use fusion_animate::Point;

use super::pointer_path;
use crate::event::{FocusChange, FocusedByTab, ScrollIntoView};
use crate::semantics::Role;
use crate::tree::{
    FocusToRestore, Node, NodeFlags, NodeKind, ScrollIntoViewRequest, TabStartingPoint, Tree,
    TreeId, ViewId,
};
use crate::view::ViewRef;

/// Attached to a compound view, to name the part that takes the focus in its place.
pub(crate) struct FocusDelegate(pub ViewRef);

/// Attached to a view with `remember_focus`, to hold the view inside it that had the focus last.
#[derive(Default)]
pub(crate) struct RememberedFocus(Cell<Option<ViewId>>);

/// Returns the topmost modal overlay, which traps the keyboard focus.
pub(crate) fn focus_trap_overlay(tree: &Tree) -> Option<ViewId> {
    tree.top_layer.iter().copied().rfind(|&id| tree.is_modal(id))
}

/// Whether a view can have the focus now.
pub(crate) fn can_take_focus(tree: &Tree, id: ViewId) -> bool {
    tree.nodes.get(id).is_some_and(|node| node.has_flags(NodeFlags::FOCUSABLE))
        && tree[id].attachments_of_type::<FocusDelegate>().next().is_none()
        && tree.takes_input(id)
        && focus_trap_overlay(tree).is_none_or(|trap| is_in_or_above_overlay(tree, id, trap))
}

/// Whether a view is inside an overlay, or is drawn above that overlay. A dropdown's list is no
/// child of the dialog that it opens from, but lies over the dialog.
fn is_in_or_above_overlay(tree: &Tree, id: ViewId, trap: ViewId) -> bool {
    let over = tree.top_layer.iter().skip_while(|&&layer| layer != trap);
    let layers = over.filter(|&&layer| tree[layer].kind == NodeKind::Layer);
    tree.ancestors(id).any(|outer| layers.clone().any(|&layer| layer == outer))
}

fn is_scroll_view(tree: &Tree, id: ViewId) -> bool {
    tree[id].has_role(Role::ScrollView)
}

fn is_tab_stop(tree: &Tree, id: ViewId) -> bool {
    // A scroll needs a stop only if it holds no other stop from which the keys can scroll it.
    !tree[id].has_flags(NodeFlags::SKIPS_TAB)
        && can_take_focus(tree, id)
        && !(is_scroll_view(tree, id) && first_tab_stop_in(tree, id).is_some())
}

fn first_tab_stop_in(tree: &Tree, id: ViewId) -> Option<ViewId> {
    tree.walk_subtree(id, Node::is_present).skip(1).find(|&inner| is_tab_stop(tree, inner))
}

/// Returns the view that receives the focus when the view `id` requests it, if any view can take it
/// now.
fn resolve_focus_target(tree: &Tree, id: ViewId) -> Option<ViewId> {
    let node = tree.nodes.get(id)?;
    if let Some(delegate) = node.attachments_of_type::<FocusDelegate>().next_back() {
        let part = delegate.0.view_handle()?.id;
        // Only a descendant counts, so a chain of delegates ends.
        let is_inside = tree.ancestors(part).skip(1).any(|outer| outer == id);
        return if is_inside { resolve_focus_target(tree, part) } else { None };
    }
    let remembered = node.attachments_of_type::<RememberedFocus>().find_map(|last| last.0.get());
    if let Some(last) = remembered.filter(|&last| can_take_focus(tree, last)) {
        return Some(last);
    }
    let own = can_take_focus(tree, id).then_some(id);
    // An overlay, a tab's panel, and a container that takes no keys itself hand the focus to their
    // first control.
    match node.kind {
        NodeKind::Layer => first_visible_tab_stop(tree, id).or(own),
        _ if node.has_role(Role::TabPanel) => first_tab_stop_in(tree, id).or(own),
        _ if !node.has_flags(NodeFlags::FOCUSABLE) => first_tab_stop_in(tree, id),
        _ => own,
    }
}

/// Returns an overlay's first tab stop or, if that is scrolled out of sight, its scroll view, so
/// that a long dialog opens at its top.
fn first_visible_tab_stop(tree: &Tree, layer: ViewId) -> Option<ViewId> {
    let stop = first_tab_stop_in(tree, layer)?;
    let hiding_scrolls =
        (tree.ancestors(stop).take_while(|&outer| outer != layer)).filter(|&outer| {
            is_scroll_view(tree, outer)
                && !tree.bounds_in_window(outer).overlaps(tree.bounds_in_window(stop))
        });
    Some(hiding_scrolls.last().unwrap_or(stop)).filter(|&id| can_take_focus(tree, id))
}

/// Moves the keyboard focus to a view or clears it, and notifies the views that lost and gained the
/// focus.
pub(crate) fn set_focus(tree_id: TreeId, view: Option<ViewId>) {
    let old = tree_id.with_tree(|tree| {
        let focus = &mut tree.focus;
        if view != focus.view {
            focus.by_tab = false;
            focus.starting_point = view.map(TabStartingPoint::At).or(focus.starting_point);
        }
        std::mem::replace(&mut focus.view, view)
    });
    if old == view {
        return;
    }
    if let Some(id) = view {
        tree_id.with_tree(|tree| record_focus_in_ancestors(tree, id));
    }
    let (old_lender, lender) = tree_id.with_tree(|tree| {
        let borrows = |id: ViewId| tree.overlays.get(&id).is_some_and(|layer| layer.borrows_focus);
        let is_borrowed = view.is_some_and(|id| tree.ancestors(id).any(borrows));
        let lender = tree.focus.lender.or(old).filter(|_| is_borrowed);
        (std::mem::replace(&mut tree.focus.lender, lender), lender)
    });
    let abandoned_lender = old_lender.filter(|_| lender.is_none() && view != old_lender);
    for (id, gained) in [(old, false), (abandoned_lender, false), (view, true)] {
        let is_lent_or_returned = id == if gained { old_lender } else { lender };
        let Some(id) = id else { continue };
        // A view that is on its way out hears no blur, because its data may be gone.
        let is_staying = tree_id.view_handle(id).with_tree_and_id(|tree, id| {
            tree.queue_status_event(id);
            let removed =
                |node: &Node| node.has_flags(NodeFlags::EXITING) || node.scope.is_paused();
            !tree.ancestors(id).any(|id| removed(&tree[id]))
        });
        if is_staying == Some(true) && !is_lent_or_returned {
            tree_id.view_handle(id).emit_event(&FocusChange(gained));
        }
    }
}

/// Tells the views that remember their focus that `focused` has it. The search ends at an overlay,
/// so a page remembers the button that opened a menu, and not the menu.
fn record_focus_in_ancestors(tree: &Tree, focused: ViewId) {
    for id in tree.ancestors(focused).take_while(|&id| tree[id].kind != NodeKind::Layer) {
        for last in tree[id].attachments_of_type::<RememberedFocus>() {
            last.0.set(Some(focused));
        }
    }
}

/// Focuses the innermost focusable view that contains the pressed view `hit`, or else clears the
/// focus.
pub(super) fn focus_on_press(tree_id: TreeId, hit: Option<ViewId>) {
    set_focus_ring_visible(tree_id, false);
    let target = tree_id.with_tree(|tree| {
        tree.focus.by_tab = false;
        let keeps_focus = |id: ViewId| tree[id].has_flags(NodeFlags::PRESS_KEEPS_FOCUS);
        pointer_path(tree, hit).into_iter().find_map(|id| match tree.focus.view {
            Some(focused) if keeps_focus(id) => Some(focused),
            _ => Some(id).filter(|&id| !keeps_focus(id) && can_take_focus(tree, id)),
        })
    });
    set_focus(tree_id, target);
}

/// Makes the next press of Tab continue from the position of a click. A drag or a scroll does not
/// move the starting point.
pub(super) fn set_tab_start_from_click(tree_id: TreeId, position: Point) {
    tree_id.with_tree(|tree| {
        if tree.focus.view.is_none() {
            tree.focus.starting_point = tree.hit_test(position).map(TabStartingPoint::At);
        }
    });
}

/// Clears the focus if it is inside the overlay `layer`, which makes a field there commit what was
/// typed.
pub(super) fn clear_focus_within(tree_id: TreeId, layer: ViewId) {
    if tree_id.with_tree(|tree| tree.focus.view.is_some_and(|id| tree.is_in_subtree_of(id, layer)))
    {
        set_focus(tree_id, None);
    }
}

/// Records whether the keyboard or the pointer is in use, which decides whether the focus ring
/// shows.
pub(super) fn set_focus_ring_visible(tree_id: TreeId, visible: bool) {
    tree_id.with_tree(|tree| {
        if std::mem::replace(&mut tree.focus.visible, visible) != visible
            && let Some(id) = tree.focus.view
        {
            tree.queue_status_event(id);
        }
    });
}

/// Moves the focus to the next tab stop in reading order, or to the previous one. It wraps around.
pub(super) fn move_focus_by_tab(tree_id: TreeId, backwards: bool) {
    let Some(id) = tree_id.with_tree(|tree| next_tab_stop(tree, backwards)) else { return };
    set_focus(tree_id, Some(id));
    tree_id.with_tree(|tree| {
        tree.focus.by_tab = true;
        tree.queue_status_event(id);
    });
    tree_id.view_handle(id).emit_event(&FocusedByTab);
    scroll_into_view(tree_id, id.into());
}

fn next_tab_stop(tree: &Tree, backwards: bool) -> Option<ViewId> {
    // Hidden views are listed too, because the starting point may lie in one.
    let order: Vec<_> = tree.walk_subtree(tree.root, |_| true).collect();
    let start = tree.focus.view.map(TabStartingPoint::At).or(tree.focus.starting_point);
    let split = start.and_then(|start| {
        let index = order.iter().position(|&id| id == start.starting_view())?;
        Some(match start {
            TabStartingPoint::At(_) if backwards => index,
            TabStartingPoint::At(_) | TabStartingPoint::FirstIn(_) => index + 1,
            TabStartingPoint::After(sibling) => {
                index + tree.walk_subtree(sibling, |_| true).count()
            }
        })
    });
    let (before, after) = order.split_at(split.unwrap_or(0));
    let mut cycle = after.iter().chain(before).copied();
    let is_stop = |id: &ViewId| is_tab_stop(tree, *id);
    if backwards { cycle.rfind(is_stop) } else { cycle.find(is_stop) }
}

/// Updates the focus after the tree has changed, and carries out pending requests to scroll views
/// into view.
///
/// Overlays that closed give the focus back, overlays that opened ask for it, the latest request
/// that can be granted is, and a view that can no longer have the focus loses it.
pub(crate) fn update_focus(tree_id: TreeId) {
    let (next, reveals) = tree_id.with_tree(|tree| {
        let current = restore_focus_from_closed_overlays(tree);
        let current = tree.focus.restored.take().unwrap_or(current);
        focus_opened_overlays(tree, current);
        let granted = grant_latest_focus_request(tree);
        let kept = current
            .into_iter()
            .chain(focus_trap_overlay(tree))
            .find(|&id| can_take_focus(tree, id));
        tree.reveals.extend(granted.map(ScrollIntoViewRequest::from));
        let fallback = tree.focus.fallback.take().and_then(|id| resolve_focus_target(tree, id));
        (granted.or(kept).or(fallback), std::mem::take(&mut tree.reveals))
    });
    set_focus(tree_id, next);
    if let Some(modifiers) = tree_id.with_tree(|tree| tree.focus.deferred_tab.take()) {
        move_focus_by_tab(tree_id, modifiers.shift);
    }
    for request in reveals {
        scroll_into_view(tree_id, request);
    }
}

/// Returns the view that should have the focus, now that some overlays may have closed.
fn restore_focus_from_closed_overlays(tree: &mut Tree) -> Option<ViewId> {
    let mut current = tree.focus.view;
    for index in (0..tree.focus.returns.len()).rev() {
        let closed = tree.focus.returns[index];
        if tree.nodes.get(closed.layer).is_some_and(Node::is_present) {
            continue;
        }
        tree.focus.returns.remove(index);
        let went_with_it = |tree: &Tree, id: ViewId| {
            !tree.nodes.contains_key(id) || tree.is_in_subtree_of(id, closed.layer)
        };
        match tree.focus.returns.get(index).copied() {
            // An overlay that was opened from the closed one now returns to where that came from.
            Some(later) if later.view.is_some_and(|id| went_with_it(tree, id)) => {
                tree.focus.returns[index] = FocusToRestore { layer: later.layer, ..closed };
            }
            _ if current.is_none_or(|id| !can_take_focus(tree, id)) => {
                current = closed.view;
                tree.focus.starting_point = closed.starting_point;
            }
            _ => {}
        }
    }
    current
}

fn focus_opened_overlays(tree: &mut Tree, current: Option<ViewId>) {
    let has_return = |id: ViewId| tree.focus.returns.iter().any(|entry| entry.layer == id);
    let wants_focus = |id: ViewId| tree.overlays.get(&id).is_some_and(|layer| layer.takes_focus);
    let opened: Vec<_> = (tree.top_layer.iter().copied())
        .filter(|&id| wants_focus(id) && tree[id].is_present() && !has_return(id))
        .collect();
    // A key can open a popup from a focused control that has been scrolled out of sight.
    let owners = opened.iter().filter_map(|id| tree.overlays[id].owner);
    let unseen = owners.filter(|&owner| Some(owner) == current && !tree.is_in_viewport(owner));
    tree.reveals.extend(unseen.map(ScrollIntoViewRequest::from).collect::<Vec<_>>());
    let starting_point = tree.focus.starting_point;
    let returns =
        opened.iter().map(|&layer| FocusToRestore { layer, view: current, starting_point });
    tree.focus.returns.extend(returns);
    // They go first in line, so that a view inside one that asks for the focus has the last word.
    tree.focus.requests.splice(..0, opened);
}

fn grant_latest_focus_request(tree: &mut Tree) -> Option<ViewId> {
    let mut requests = std::mem::take(&mut tree.focus.requests);
    let mut granted = None;
    requests.retain(|&id| {
        let target = resolve_focus_target(tree, id);
        granted = target.or(granted);
        target.is_none() && tree.nodes.contains_key(id)
    });
    tree.focus.requests = requests;
    granted
}

/// Scrolls each ancestor scroll view so that a view's laid-out box is visible.
fn scroll_into_view(tree_id: TreeId, request: ScrollIntoViewRequest) {
    let start = tree_id.view_handle(request.view).with_tree_and_id(|tree, id| {
        let rect = tree[id].layout_rect();
        let rect = request.part.map_or(rect, |part| part + rect.origin().to_vec2());
        let in_same_layer = tree.ancestors(id).take_while(|&id| tree[id].kind != NodeKind::Layer);
        (rect, in_same_layer.filter_map(|id| tree[id].parent).collect::<Vec<_>>())
    });
    let Some((rect, outer)) = start else { return };
    let event = ScrollIntoView(Cell::new(rect));
    for view in outer.into_iter().map(|id| tree_id.view_handle(id)) {
        view.emit_event(&event);
        event.0.update(|rect| {
            let to_parent = view.with_tree_and_id(|tree, id| tree.transform_to_parent(id));
            to_parent.unwrap_or_default().transform_rect_bbox(rect)
        });
    }
}
