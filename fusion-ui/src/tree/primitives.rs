//! Where a node's widget draws, and where the node's primitives lie in the scene.

use fusion_animate::{Rect, Size, Vec2};

use super::{Node, NodeFlags};
use crate::scene::{SpaceId, Spaces};

impl Node {
    /// Returns the box that the node's widget draws in, in the view's own coordinates.
    pub(crate) fn widget_box(&self) -> Rect {
        let follows = self.widget.as_ref().is_some_and(|widget| widget.follows_animated_size());
        let outer = if follows { self.drawn_size() } else { self.layout_rect().size() };
        let insets = *self.layout.insets;
        let left = insets.x0 + if follows { 0.0 } else { self.text_shift() };
        Rect::from_origin_size((left, insets.y0), (outer - insets.size()).max(Size::ZERO))
    }

    /// Returns the coordinate space and the origin of the node's drawing primitive at `index`.
    pub(crate) fn place_of_primitive(&self, index: usize) -> (SpaceId, Vec2) {
        let origin = self.placement.origin;
        let is_ring =
            self.has_flags(NodeFlags::HAS_FOCUS_RING) && index + 1 == self.primitives.len();
        if is_ring || index < self.box_primitives.into() {
            return (self.placement.box_coordinate_space(), origin);
        }
        let painted = self.painted_spaces.as_ref().and_then(|it| it.place_of_shape(index, origin));
        painted.unwrap_or((self.placement.content_coordinate_space(), origin))
    }

    /// Brings the spaces that the node's widget has painted up to date in the scene.
    #[inline]
    pub(crate) fn update_painted_spaces(&mut self, spaces: &mut Spaces) {
        if let Some(painted) = &mut self.painted_spaces {
            painted.update(
                spaces,
                self.placement.content_coordinate_space(),
                self.placement.origin,
            );
        }
    }

    pub(crate) fn remove_painted_spaces(&mut self, spaces: &mut Spaces) {
        if let Some(mut painted) = self.painted_spaces.take() {
            painted.truncate(spaces, 0);
        }
    }
}
