//! The part of the compose pass that blends a flying shared view with the looks before it.

use std::mem::take;
use std::rc::Rc;

use fusion_animate::Affine;

use crate::scene::{AnchorPlace, Backdrop, LocalEffects, LocalSpace, MountedLook};
use crate::tree::{Tree, ViewId};

/// Updates a view's cross-fade in the scene. While there is one, it draws the view's `backdrop`.
pub(super) fn compose_cross_fade(tree: &mut Tree, id: ViewId, backdrop: Option<Backdrop>) {
    let effects = tree[id].effects_mut();
    let own_key = effects.shared_key;
    let fade = effects.cross_fade.clone();
    let mut mounted = take(&mut effects.mounted_cross_fade);

    let wanted = fade.iter().flat_map(|fade| &fade.looks).map(|(look, _)| look);
    if !wanted.clone().map(Rc::as_ptr).eq(mounted.looks.iter().map(|it| Rc::as_ptr(&it.look))) {
        mounted.remove_from(&mut tree.scene);
        mounted.looks.extend(wanted.cloned().map(MountedLook::new));
        tree.invalidate_paint_order(id);
    }
    let Some(fade) = fade else { return };

    let views = own_key.map(|key| (key, id)).into_iter().chain(fade.carried.iter().copied());
    let places: Vec<_> =
        views.filter_map(|(key, view)| Some((key, place_within(tree, view, id)?))).collect();
    let place_of = |key| places.iter().find(|(other, _)| *other == key).map(|&(_, place)| place);
    let placement = tree[id].placement;
    let parent = placement.box_coordinate_space();
    let remaining = fade.remaining.get();
    for (look, (_, share)) in mounted.looks.iter_mut().zip(&fade.looks) {
        look.update(&mut tree.scene, parent, placement.origin, share * remaining, place_of);
    }

    let spaces = &mut tree.scene.spaces;
    spaces.assign(&mut mounted.own_space, Some(LocalSpace { parent, ..LocalSpace::default() }));
    if let Some(space) = mounted.own_space {
        let weight = Some(1.0 - remaining);
        spaces.set_effects(space, LocalEffects { weight, backdrop, ..LocalEffects::default() });
    }
    tree[id].effects_mut().mounted_cross_fade = mounted;
}

/// Returns where a view is presented in the coordinates of `outer`, if it still lies inside that.
fn place_within(tree: &Tree, id: ViewId, outer: ViewId) -> Option<AnchorPlace> {
    let node = tree.nodes.get(id).filter(|_| tree.is_in_subtree_of(id, outer))?;
    let between = tree.ancestors(id).take_while(|&id| id != outer);
    let transform = between.fold(Affine::IDENTITY, |inner, id| tree.affine_to_parent(id) * inner);
    let size = node.drawn_size();
    Some(AnchorPlace { transform, size, radii: node.corner_radii().fitted_to(size) })
}
