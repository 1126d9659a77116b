//! Places views in the window, and writes their presentation into the scene's table.

use fusion_animate::Vec2;

use crate::scene::Local;
use crate::tree::{Flags, Kind, Marks, Notice, Tree, ViewId};

pub(crate) fn run(tree: &mut Tree) {
    for id in tree.take_queue(Marks::POSE) {
        // A view with a pose and no space yet is waiting to be placed.
        if tree.nodes.contains_key(id)
            && !tree.unmark(id, Marks::POSE).is_empty()
            && let Some(space) = tree[id].placement.own
        {
            note_shift(tree, id);
            tree.scene.spaces.set_pose(space, tree.nodes[id].pose());
        }
    }
    let mut pending = Vec::new();
    for id in tree.take_marked(Marks::COMPOSE) {
        if !tree.unmark(id, Marks::COMPOSE).is_empty() {
            pending.push(id);
        }
        while let Some(id) = pending.pop() {
            tree.unmark(id, Marks::COMPOSE);
            if tree[id].is(Flags::MOUNTED) && place(tree, id) {
                pending.extend(&tree[id].children);
            }
        }
    }
    tree.stats.composed += tree.scene.spaces.resolve();
    if tree.shifted {
        tell_watchers(tree);
    }
}

fn tell_watchers(tree: &mut Tree) {
    for index in 0..tree.watched.len() {
        let id = tree.watched.keys()[index];
        let bounds = tree.bounds(id);
        if tree[id].is(Flags::MOUNTED) && tree.watched[index].replace(bounds) != Some(bounds) {
            tree.notices.push(Notice::Presented(id, bounds));
        }
    }
}

#[inline]
fn note_shift(tree: &mut Tree, id: ViewId) {
    tree.stats.composed += 1;
    tree.shifted = true;
    if tree.described {
        tree.mark(id, Marks::DESCRIBE);
    }
}

/// Says whether what the node holds has to be placed again.
fn place(tree: &mut Tree, id: ViewId) -> bool {
    note_shift(tree, id);
    let (corner, outer) = match tree[id].parent.map(|parent| tree[parent].placement) {
        Some(parent) => (parent.origin, parent.content_space()),
        None => (Vec2::ZERO, tree.scene.spaces.root()),
    };
    let (node, spaces) = (&mut tree.nodes[id], &mut tree.scene.spaces);
    let old = node.placement;
    let origin =
        if node.kind == Kind::Layer { Vec2::ZERO } else { corner + node.rect().origin().to_vec2() };

    let isolates = node.presentation.isolates;
    let own =
        (!node.presentation.poses.is_empty() || node.is_lifted() || isolates).then(|| Local {
            parent: outer,
            pose: node.pose(),
            pivot: node.pivot() + origin,
            clip: None,
            escape: node.presentation.escape,
            isolates,
        });
    let clip = node.clip().map(|clip| clip + origin);
    let placement = &mut node.placement;
    (placement.origin, placement.outer) = (origin, outer);
    spaces.assign(&mut placement.own, own);
    let clip = clip.map(|clip| Local {
        parent: placement.box_space(),
        clip: Some(clip),
        ..Local::default()
    });
    spaces.assign(&mut placement.clip, clip);

    if *placement == old {
        return false;
    }
    for (index, &primitive) in node.primitives.iter().enumerate() {
        tree.scene.relocate(primitive, node.space_of(index), origin);
    }
    true
}
