//! The minimum size that a view was given, or that it takes from its children.

use taffy::{CompactLength, FlexDirection, Size};

use super::{NodeFlags, Tree, ViewId};

impl Tree {
    /// Returns a view's minimum size in pixels. Minimums are gathered from the children of a view
    /// with `min_size_from_children`, and from those of its parent, so that such views nest.
    pub(crate) fn min_size(&self, id: ViewId) -> Size<f32> {
        let layout = &self[id].layout;
        let gathers = |id: &ViewId| self[*id].has_flags(NodeFlags::MIN_SIZE_FROM_CHILDREN);
        if gathers(&id) {
            return self.min_size_of_children(id);
        }
        let own = layout.layout_style().min_size.map(|length| {
            let length = length.into_raw();
            if length.tag() == CompactLength::LENGTH_TAG { length.value() } else { 0.0 }
        });
        if !self[id].has_flags(NodeFlags::HOLDS_MIN_SIZE_FROM_CHILDREN)
            || !layout.flow.iter().any(gathers)
        {
            return own;
        }
        own.zip_map(self.min_size_of_children(id), f32::max)
    }

    fn min_size_of_children(&self, id: ViewId) -> Size<f32> {
        let layout = &self[id].layout;
        let direction = layout.layout_style().flex_direction;
        let is_row = matches!(direction, FlexDirection::Row | FlexDirection::RowReverse);
        let is_in_flow = |child: &&ViewId| {
            self[**child].layout.layout_style().position != taffy::Position::Absolute
        };
        let sizes = layout.flow.iter().filter(is_in_flow).map(|&child| self.min_size(child));
        sizes.fold(Size::ZERO, |all, one| match is_row {
            true => Size { width: all.width + one.width, height: all.height.max(one.height) },
            false => Size { width: all.width.max(one.width), height: all.height + one.height },
        })
    }
}
