//! Where views are presented, exactly: nothing here is snapped to pixels.

use fusion_animate::kurbo::RoundedRect;
use fusion_animate::{Affine, Rect};

use super::{Node, NodeFlags, NodeKind, Tree, ViewId};
use crate::projection::Projection;
use crate::scene::InheritanceBreak;
use crate::style::{Radii, inset_rounded_rect};

/// The opacity below which a view takes no input.
pub(super) const MIN_INTERACTIVE_OPACITY: f64 = 0.01;

impl Node {
    pub(crate) fn corner_radii(&self) -> Radii {
        let own = self.decoration.as_ref().map_or(Radii::default(), |decoration| decoration.radii);
        match self.presented_box().radii_delta {
            Some(delta) => own.fitted_to(self.layout_rect().size()).zip_with(delta, |a, b| a + b),
            None => own,
        }
    }

    /// The shape that the view's content is clipped to: the inside of its border.
    #[inline]
    pub(crate) fn clip_shape(&self) -> Option<RoundedRect> {
        self.has_flags(NodeFlags::CLIPS).then(|| {
            if self.decoration.is_none() && self.presented_box().radii_delta.is_none() {
                return self.drawn_size().to_rounded_rect(0.0);
            }
            let widths = self.decoration.as_ref().map_or([0.0; 4], |it| it.border_widths());
            // A clip's corners are circular. The larger radius keeps content off an uneven border.
            let (rect, radii) = inset_rounded_rect(
                self.drawn_size().to_rect(),
                self.corner_radii(),
                widths,
                f64::min,
            );
            radii.to_rounded_rect(rect)
        })
    }
}

impl Tree {
    /// The transform from a view's own coordinates to its parent's.
    pub(crate) fn transform_to_parent(&self, id: ViewId) -> Projection {
        let node = &self[id];
        let placed = Affine::translate(node.layout_rect().origin().to_vec2());
        let pose = node.combined_pose();
        match self.tilt(id) {
            None => (placed * pose.transform_about_pivot(node.transform_origin())).into(),
            Some(tilt) => Projection::from(placed) * tilt.projection(pose, node.transform_origin()),
        }
    }

    /// The affine transform that is closest to a view's transform to its parent, for consumers that
    /// know no perspective.
    pub(crate) fn affine_to_parent(&self, id: ViewId) -> Affine {
        self.transform_to_parent(id).tangent_at(self[id].drawn_size().to_rect().center())
    }

    /// A view's own opacity, which is zero while the view shows a hidden back face.
    pub(super) fn own_opacity(&self, id: ViewId) -> f64 {
        if self.is_hidden_back_face(id) { 0.0 } else { self[id].combined_pose().opacity }
    }

    /// The transform from a view's own coordinates to the window's.
    pub(crate) fn transform_to_window(&self, id: ViewId) -> Projection {
        let mut transform = Projection::IDENTITY;
        for id in self.ancestors(id) {
            transform = self.transform_to_parent(id) * transform;
            if self[id].kind == NodeKind::Layer {
                break;
            }
        }
        transform
    }

    /// Returns the transform from the coordinates of a view's parent to those of the window.
    ///
    /// For an overlay, those have their origin where the overlay was placed.
    pub(crate) fn parent_to_window_transform(&self, id: ViewId) -> Option<Projection> {
        match self.overlays.get(&id) {
            Some(layer) => Some(Affine::translate(layer.position).into()),
            None => Some(self.transform_to_window(self[id].parent?)),
        }
    }

    /// Returns a view's bounding box in the window, with all transforms applied.
    pub(crate) fn bounds_in_window(&self, id: ViewId) -> Rect {
        self.transform_to_window(id).transform_rect_bbox(self[id].drawn_size().to_rect())
    }

    /// Returns a view's opacity, multiplied by that of its ancestors.
    pub(crate) fn effective_opacity(&self, id: ViewId) -> f64 {
        let mut opacity = 1.0;
        for id in self.ancestors(id) {
            opacity *= self.own_opacity(id);
            if self[id].presentation.inheritance_break == InheritanceBreak::ClipsAndOpacity {
                break;
            }
        }
        opacity
    }

    /// Whether the user can see and operate a view.
    pub(crate) fn takes_input(&self, id: ViewId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.is_present() && !node.inherited.disabled)
            && self.effective_opacity(id) >= MIN_INTERACTIVE_OPACITY
    }

    /// Whether any part of a view lies inside the window and inside every clip around the view.
    pub(crate) fn is_in_viewport(&self, id: ViewId) -> bool {
        if !self.nodes.get(id).is_some_and(|node| node.has_flags(NodeFlags::MOUNTED)) {
            return false;
        }
        let mut shown = self[id].drawn_size().to_rect();
        let mut is_clipped = true;
        for (depth, id) in self.ancestors(id).enumerate() {
            let node = &self[id];
            if depth > 0 && is_clipped && node.has_flags(NodeFlags::CLIPS) {
                let Some(inside) = visible_part(shown, node.drawn_size().to_rect()) else {
                    return false;
                };
                shown = inside;
            }
            shown = self.transform_to_parent(id).transform_rect_bbox(shown);
            is_clipped &= !node.is_in_top_layer();
            if node.kind == NodeKind::Layer {
                break;
            }
        }
        visible_part(shown, self.scene.size.to_rect()).is_some()
    }
}

/// The part of `rect` inside `clip`. Touching the edge counts only for a rectangle with no extent.
fn visible_part(rect: Rect, clip: Rect) -> Option<Rect> {
    let inside = rect.intersect(clip);
    let has_extent = |whole: f64, part: f64| whole == 0.0 || part > 0.0;
    let shows = rect.overlaps(clip)
        && has_extent(rect.width(), inside.width())
        && has_extent(rect.height(), inside.height());
    shows.then_some(inside)
}
