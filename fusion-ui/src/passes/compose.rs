//! The compose pass. It places views in the window, and writes their presentation into the scene's
//! table.

use fusion_animate::Vec2;

use super::effects::compose_effects;
use crate::scene::LocalSpace;
use crate::tree::{DirtyFlags, NodeFlags, NodeKind, Tree, ViewId};

pub(crate) fn run(tree: &mut Tree) {
    for id in tree.take_pass_queue(DirtyFlags::POSE) {
        // A view with a pose and no space yet is waiting to be placed.
        if tree.nodes.contains_key(id)
            && !tree.clear_dirty(id, DirtyFlags::POSE).is_empty()
            && let Some(space) = tree[id].placement.own
        {
            record_geometry_change(tree, id);
            mark_for_screen_readers(tree, id);
            tree.scene.spaces.set_pose(space, tree.nodes[id].combined_pose());
        }
    }
    // A view with a perspective marks its children, so the queue can fill again.
    loop {
        let marked = tree.take_dirty_nodes(DirtyFlags::COMPOSE);
        if marked.is_empty() {
            break;
        }
        place_subtrees(tree, marked);
    }
    tree.stats.composed += tree.scene.spaces.resolve();
    tree.publish_watched_bounds();
}

/// Places the marked views, and those of their descendants that move with them.
fn place_subtrees(tree: &mut Tree, marked: Vec<ViewId>) {
    let mut pending = Vec::new();
    for id in marked {
        if tree[id].dirty.contains(DirtyFlags::COMPOSE) {
            pending.push(id);
        }
        while let Some(id) = pending.pop() {
            // Screen readers place a view in its parent, so one that is only carried along is the same.
            if !tree.clear_dirty(id, DirtyFlags::COMPOSE).is_empty() {
                mark_for_screen_readers(tree, id);
            }
            if tree[id].has_flags(NodeFlags::MOUNTED) && update_window_placement(tree, id) {
                tree[id].children.iter().for_each(|&child| pending.push(child));
            }
        }
    }
}

#[inline]
fn record_geometry_change(tree: &mut Tree, id: ViewId) {
    tree.stats.composed += 1;
    tree.geometry_changed = true;
    tree.bounds_watchers.mark_bounds_changed(id);
}

#[inline]
fn mark_for_screen_readers(tree: &mut Tree, id: ViewId) {
    if tree.accessibility_enabled {
        tree.mark_dirty(id, DirtyFlags::ACCESSIBILITY);
    }
}

/// Computes a node's position, transform and clip in the window, and returns whether its children
/// must be recomputed too.
fn update_window_placement(tree: &mut Tree, id: ViewId) -> bool {
    record_geometry_change(tree, id);
    let (corner, outer) = match tree[id].parent.map(|parent| &tree[parent].placement) {
        Some(parent) => (parent.origin, parent.content_coordinate_space()),
        None => (Vec2::ZERO, tree.scene.spaces.root()),
    };
    let (node, spaces) = (&mut tree.nodes[id], &mut tree.scene.spaces);
    let has_new_depth = node.has_flags(NodeFlags::DEPTH_CHANGED);
    node.flags.remove(NodeFlags::DEPTH_CHANGED | NodeFlags::BOX_CHANGED);
    let old = node.placement;
    let origin = if node.kind == NodeKind::Layer {
        Vec2::ZERO
    } else {
        corner + node.layout_rect().origin().to_vec2()
    };

    let isolates = node.presentation.isolates;
    let has_effects = node.effects().is_some();
    let has_pose = !node.presentation.poses.is_empty();
    let own = (has_pose || node.is_in_top_layer() || isolates || has_effects).then(|| LocalSpace {
        parent: outer,
        pose: node.combined_pose(),
        pivot: node.transform_origin() + origin,
        has_exact_offset: false,
        clip: node.presented_box().flight_clip.map(|clip| clip + origin),
        inheritance_break: node.presentation.inheritance_break,
        isolates,
    });
    let clip = node.clip_shape().map(|clip| clip + origin);
    let placement = &mut node.placement;
    (placement.origin, placement.outer) = (origin, outer);
    spaces.assign(&mut placement.own, own);
    let clip = clip.map(|clip| LocalSpace {
        parent: placement.box_coordinate_space(),
        clip: Some(clip),
        ..LocalSpace::default()
    });
    spaces.assign(&mut placement.clip, clip);

    let has_moved = *placement != old;
    let has_new_group = isolates && placement.clip != old.clip;
    if has_moved {
        node.update_painted_spaces(spaces);
        for (index, &primitive) in node.primitives.iter().enumerate() {
            let (space, origin) = node.place_of_primitive(index);
            tree.scene.relocate(primitive, space, origin);
        }
    }
    if has_new_depth || has_new_group {
        tree.invalidate_paint_order(id);
    }
    if has_effects {
        compose_effects(tree, id);
    }
    has_moved
}
