//! Keeps views where they are on screen when layout changes around them.
//!
//! A presented box changes in two ways. While an animation *advances*, the children simply follow.
//! When layout makes the box *jump*, each child that glides or leaves takes the jump up in a delta
//! of its own, and so does not move.

use std::mem::{replace, take};

use fusion_animate::{Point, Vec2};

use super::alignment::inherited_deltas;
use super::layout_animation::{LayoutAnimation, glide_mover};
use crate::tree::{
    BoxDelta, MoverSource, Node, NodeFlags, NodeKind, Tree, TreeId, ViewHandle, ViewId,
};

/// Shifts below this many pixels are the rounding errors of transforms.
const MIN_SHIFT: f64 = 1e-3;

/// Applies a view's box delta, and takes the views inside it along.
pub(super) fn advance_box(tree: &mut Tree, id: ViewId) {
    if !tree.apply_box_delta(id) {
        return;
    }
    let mut resized = vec![id];
    while let Some(id) = resized.pop() {
        for (child, inherited) in inherited_deltas(tree, id) {
            if tree[child].presented_box().inherited != inherited {
                tree[child].presented_box_mut().inherited = inherited;
                if tree.apply_box_delta(child) {
                    resized.push(child);
                }
            }
        }
    }
}

/// Applies a view's box delta after a jump, and places the views inside it. Those that layout has
/// left alone glide by `mover`, unless they have a mover of their own.
pub(super) fn refit_box(view: ViewHandle, mover: Option<&MoverSource>) {
    if view.with_tree_and_id(Tree::apply_box_delta) == Some(true) {
        refit_children(view, mover);
    }
}

fn refit_children(view: ViewHandle, mover: Option<&MoverSource>) {
    let mut resized = vec![view];
    while let Some(parent) = resized.pop() {
        let deltas = parent.with_tree_and_id(|tree, id| inherited_deltas(tree, id));
        for (child, inherited) in deltas.unwrap_or_default() {
            let child = view.tree_id.view_handle(child);
            if inherit_with_jump(child, inherited, mover) == Some(true) {
                resized.push(child);
            }
        }
    }
}

/// Gives a view a new inherited delta, and returns whether its presented size has changed.
fn inherit_with_jump(
    view: ViewHandle,
    inherited: BoxDelta,
    parent_mover: Option<&MoverSource>,
) -> Option<bool> {
    let (old, flags) = view.read_node(|node| (node.presented_box().inherited, node.flags))?;
    if old == inherited {
        return Some(false);
    }
    let jump = old - inherited;
    view.with_tree_and_id(|tree, id| tree[id].presented_box_mut().inherited = inherited);
    if view.read_node(Node::has_left_layout)? {
        view.with_tree_and_id(|tree, id| retain(tree, id, jump));
    } else if flags.contains(NodeFlags::MOUNTED | NodeFlags::WAS_SHOWN) {
        // An inherited delta undoes what layout did to a view, and layout did nothing to this one.
        let fallback = parent_mover.filter(|_| !flags.contains(NodeFlags::BOX_CHANGED));
        if let Some(mover) = glide_mover(view).or(fallback.cloned()) {
            LayoutAnimation::get_or_attach(view).add_to_delta(jump, mover);
        }
    }
    view.with_tree_and_id(Tree::apply_box_delta)
}

fn retain(tree: &mut Tree, id: ViewId, jump: BoxDelta) {
    let presented = tree[id].presented_box_mut();
    presented.retained = presented.retained + jump;
}

/// Places the children of every resizing container again, if layout has run, since children may
/// have come or gone.
pub(super) fn refit_after_layout(tree_id: TreeId) {
    let resizing = tree_id.with_tree(|tree| {
        let layout = tree.scrolls.layout_count;
        if replace(&mut tree.motion.placed_after_layout, layout) == layout {
            return Vec::new();
        }
        tree.motion.resizing.retain(|&id| tree.nodes.contains_key(id));
        tree.motion.resizing.iter().copied().collect()
    });
    for view in resizing.into_iter().map(|id| tree_id.view_handle(id)) {
        refit_children(view, glide_mover(view).as_ref());
    }
}

/// Makes up for a jump of `-shift` that a view's place has made, other than by the layout of its
/// parent. A leaving view stays where it was, a view that glides starts from there, and any other
/// view jumps.
pub(crate) fn absorb_shift(view: ViewHandle, shift: Vec2) {
    if shift.hypot() < MIN_SHIFT || !shift.is_finite() {
        return;
    }
    let flags = view.read_node(|node| node.flags).unwrap_or_default();
    if !flags.contains(NodeFlags::MOUNTED) {
        return;
    }
    if flags.contains(NodeFlags::EXITING) {
        view.with_tree_and_id(|tree, id| {
            retain(tree, id, BoxDelta::from_offset(shift));
            tree.apply_box_delta(id);
        });
    } else if flags.contains(NodeFlags::WRAPS_ROW) {
        for child in children_of(view) {
            absorb_shift(child, shift);
        }
    } else if let Some(mover) = glide_mover(view) {
        LayoutAnimation::get_or_attach(view).absorb(BoxDelta::from_offset(shift), mover);
    }
}

/// Makes the rows in a container absorb a shift, also those inside boxes that only arrange them.
pub(crate) fn absorb_shift_in_rows(container: ViewHandle, shift: Vec2) {
    let mut pending = vec![(container, shift)];
    while let Some((parent, shift)) = pending.pop() {
        if shift.hypot() < MIN_SHIFT {
            continue;
        }
        for child in children_of(parent) {
            let was_shown = child.read_node(|node| node.has_flags(NodeFlags::WAS_SHOWN));
            if was_shown != Some(true) {
                continue;
            }
            if absorbs_shifts(child) {
                absorb_shift(child, shift);
            } else if let Some(own) = child.with_tree_and_id(jump_of_arranging_box).flatten() {
                pending.push((child, shift + own));
            }
        }
    }
}

/// Whether a view, or the content of a row of a virtual list, glides or is leaving.
pub(crate) fn absorbs_shifts(view: ViewHandle) -> bool {
    let flags = view.read_node(|node| node.flags).unwrap_or_default();
    flags.contains(NodeFlags::EXITING)
        || glide_mover(view).is_some()
        || (flags.contains(NodeFlags::WRAPS_ROW) && children_of(view).any(absorbs_shifts))
}

/// Returns the vector from where layout has put a box back to where it was in the last frame, if
/// the box does nothing but arrange other views.
fn jump_of_arranging_box(tree: &mut Tree, id: ViewId) -> Option<Vec2> {
    let node = &tree[id];
    let parent = &tree[node.parent?];
    let only_arranges =
        !node.children.is_empty() && node.decoration.is_none() && !node.has_flags(NodeFlags::CLIPS);
    let old_origin = node.placement.origin - parent.placement.origin;
    only_arranges.then(|| old_origin - node.layout_rect().origin().to_vec2())
}

fn children_of(view: ViewHandle) -> impl Iterator<Item = ViewHandle> {
    let children = view.with_tree_and_id(|tree, id| {
        let mut children = tree.child_boxes(id);
        children.retain(|child| tree[*child].kind != NodeKind::Layer);
        children
    });
    children.into_iter().flatten().map(move |child| view.tree_id.view_handle(child))
}

/// Returns the top left corner of a view's presented box in its parent, before any other pose.
fn presented_corner(tree: &Tree, id: ViewId) -> Point {
    tree[id].layout_rect().origin() + tree[id].presented_box().total_delta().offset
}

/// Keeps a view that begins to leave or to return where it is in the window, even if that change
/// moves the view's parent.
pub(super) fn hold_through_layout(tree: &mut Tree, id: ViewId) {
    if tree[id].kind != NodeKind::Layer
        && let Some(to_window) = tree.parent_to_window_transform(id)
    {
        let corner = to_window * presented_corner(tree, id);
        tree.motion.held.push((id, corner));
    }
}

pub(super) fn restore_held_views(tree_id: TreeId) {
    for (id, corner) in tree_id.with_tree(|tree| take(&mut tree.motion.held)) {
        let view = tree_id.view_handle(id);
        let shift = view.with_tree_and_id(|tree, id| {
            let is_returned_row = tree[id].flags & (NodeFlags::WRAPS_ROW | NodeFlags::EXITING)
                == NodeFlags::WRAPS_ROW;
            let to_parent = tree.parent_to_window_transform(id)?.inverse();
            (!is_returned_row).then(|| to_parent * corner - presented_corner(tree, id))
        });
        if let Some(shift) = shift.flatten() {
            absorb_shift(view, shift);
        }
    }
}

/// Hands a view that is no longer leaving back to layout. A view that glides starts from where it
/// was retained.
pub(super) fn release_to_layout(view: ViewHandle) {
    let retained = view.with_tree_and_id(|tree, id| {
        hold_through_layout(tree, id);
        tree[id].flags.insert(NodeFlags::BOX_CHANGED);
        let is_retained = tree[id].presented_box().retained != BoxDelta::ZERO;
        is_retained.then(|| take(&mut tree[id].presented_box_mut().retained))
    });
    let Some(retained) = retained.flatten() else { return };
    match glide_mover(view) {
        Some(mover) => LayoutAnimation::get_or_attach(view).absorb(retained, mover),
        None => refit_box(view, None),
    }
}

/// Puts a view that is no longer leaving, and is not seen, back in its laid-out box.
pub(super) fn forget_retained_box(view: ViewHandle) {
    view.with_tree_and_id(|tree, id| tree[id].presented_box_mut().retained = BoxDelta::ZERO);
    refit_box(view, None);
}
