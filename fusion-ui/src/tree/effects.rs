//! The blur, mask, 3D rotation and cross-fade that a node stores.

use std::rc::Rc;

use fusion_animate::{Gradient, Vec2};

use super::cross_fade::{CrossFade, MountedCrossFade};
use super::{Node, NodeKind, Tree, ViewId};
use crate::scene::{PrimitiveId, SpaceId};
use crate::style::Tilt;

/// A view's effects, and what the compose pass has put in the scene for them.
#[derive(Clone, Default)]
pub(crate) struct NodeEffects {
    pub blur: Option<f64>,
    pub backdrop_blur: Option<f64>,
    pub mask: Option<Rc<Gradient>>,
    /// The rotations about the x and y axes, one for each modifier. They add up.
    pub tilts: Vec<Vec2>,
    pub perspective: Option<f64>,
    pub hides_back_face: bool,
    /// The view's key, if it is a shared view.
    pub shared_key: Option<u64>,
    pub cross_fade: Option<Rc<CrossFade>>,
    pub mounted_cross_fade: MountedCrossFade,
    /// The space whose clip is the shape of the blurred backdrop.
    pub backdrop_space: Option<SpaceId>,
    pub mask_primitive: Option<PrimitiveId>,
}

impl NodeEffects {
    /// Whether an effect works on the finished picture of the view and its descendants.
    pub(crate) fn needs_layer(&self) -> bool {
        self.blur.is_some() || self.mask.is_some() || !self.tilts.is_empty()
    }
}

impl Node {
    #[inline]
    pub(crate) fn effects(&self) -> Option<&NodeEffects> {
        self.presentation.effects.as_deref()
    }

    pub(crate) fn cross_fade(&self) -> Option<&Rc<CrossFade>> {
        self.effects()?.cross_fade.as_ref()
    }

    pub(crate) fn effects_mut(&mut self) -> &mut NodeEffects {
        self.presentation.effects.get_or_insert_default()
    }
}

impl Tree {
    /// Returns a view's 3D rotation in its own coordinates, or `None` if it has no such modifier.
    #[inline]
    pub(crate) fn tilt(&self, id: ViewId) -> Option<Tilt> {
        let node = &self[id];
        let effects = node.effects().filter(|effects| !effects.tilts.is_empty())?;
        let angles = effects.tilts.iter().fold(Vec2::ZERO, |sum, &angles| sum + angles);
        let own = effects.perspective.map(|distance| (distance, None));
        let parents = || {
            let parent =
                &self[self.parent_layout_box(id).filter(|_| node.kind != NodeKind::Layer)?];
            let origin = parent.transform_origin() - node.layout_rect().origin().to_vec2();
            Some((parent.effects()?.perspective?, Some(origin)))
        };
        let (distance, vanishing_point) = own.or_else(parents).unwrap_or((f64::INFINITY, None));
        Some(Tilt { angles, distance, vanishing_point })
    }

    /// Whether a view is hidden because it hides its back face, and that is turned to the user.
    #[inline]
    pub(crate) fn is_hidden_back_face(&self, id: ViewId) -> bool {
        if !self[id].effects().is_some_and(|effects| effects.hides_back_face) {
            return false;
        }
        let mut is_turned_over = false;
        for id in self.ancestors(id) {
            let node = &self[id];
            if let Some(tilt) = self.tilt(id) {
                is_turned_over ^= tilt.turns_over(node.combined_pose(), node.transform_origin());
            }
            if node.kind == NodeKind::Layer {
                break;
            }
        }
        is_turned_over
    }

    /// Removes from the scene what a node's effects have put there.
    pub(super) fn remove_effects_from_scene(&mut self, id: ViewId) {
        if self[id].effects().is_some() {
            let effects = self.nodes[id].effects_mut();
            self.scene.spaces.assign(&mut effects.backdrop_space, None);
            effects.mounted_cross_fade.remove_from(&mut self.scene);
            if let Some(mask) = effects.mask_primitive.take() {
                self.scene.remove(mask);
            }
        }
    }
}
