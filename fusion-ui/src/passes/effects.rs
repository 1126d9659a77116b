//! The part of the compose pass that writes a view's blur, mask and 3D rotation into the scene.

use fusion_animate::Color;

use super::cross_fade::compose_cross_fade;
use crate::scene::{Backdrop, Fill, LocalEffects, LocalSpace, Primitive, Shape, SharedBox};
use crate::tree::{DirtyFlags, NodeKind, Tree, ViewId};

/// Updates the effects of a view that has been placed, and that has a space of its own.
pub(super) fn compose_effects(tree: &mut Tree, id: ViewId) {
    let node = &tree[id];
    let space = node.placement.box_coordinate_space();
    let origin = node.placement.origin;
    let rect = node.drawn_size().to_rect();
    let outline = node.corner_radii().to_rounded_rect(rect) + origin;
    let tilt = tree.tilt(id).map(|tilt| tilt.in_coordinates(origin, 1.0));
    let effects = tree.nodes[id].effects_mut();
    let scene = &mut tree.scene;

    let shape = LocalSpace { parent: space, clip: Some(outline), ..LocalSpace::default() };
    scene.spaces.assign(&mut effects.backdrop_space, effects.backdrop_blur.map(|_| shape));
    let backdrop = effects.backdrop_blur.zip(effects.backdrop_space);
    let backdrop = backdrop.map(|(blur, shape)| Backdrop { blur, shape });
    let is_cross_fading = effects.cross_fade.is_some();
    let local = LocalEffects {
        blur: effects.blur.unwrap_or(0.0),
        backdrop: backdrop.filter(|_| !is_cross_fading),
        tilt,
        hides_back_face: effects.hides_back_face,
        fades_as_one: effects.needs_layer(),
        shared: effects.shared_key.map(|key| SharedBox { view: id.number(), key, outline }),
        sums_inner_groups: is_cross_fading,
        weight: None,
    };
    let mut changes_order = scene.spaces.set_effects(space, local);

    if let Some(gradient) = effects.mask.clone() {
        let shape = Shape::Box {
            rect,
            radii: Default::default(),
            fill: Fill::Gradient(gradient),
            border_width: 0.0,
            border_color: Color::TRANSPARENT,
        };
        let primitive = Primitive { space, origin, shape };
        match effects.mask_primitive {
            Some(mask) => scene.replace(mask, primitive),
            None => {
                effects.mask_primitive = Some(scene.insert(primitive));
                changes_order = true;
            }
        }
    }
    if effects.perspective.is_some() {
        mark_tilted_children(tree, id);
    }
    if changes_order {
        tree.invalidate_paint_order(id);
    }
    compose_cross_fade(tree, id, backdrop);
}

/// Marks the children that are seen in a view's perspective, since their projections depend on it.
fn mark_tilted_children(tree: &mut Tree, id: ViewId) {
    let mut pending = tree[id].children.clone();
    while let Some(child) = pending.pop() {
        let node = &tree[child];
        if node.kind == NodeKind::Fragment {
            pending.extend_from_slice(&node.children);
        } else if node.effects().is_some_and(|effects| !effects.tilts.is_empty()) {
            tree.mark_dirty(child, DirtyFlags::COMPOSE);
        }
    }
}
