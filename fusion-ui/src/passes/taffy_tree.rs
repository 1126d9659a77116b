//! Shows Taffy one container and its items, through Taffy's tree traits.

use std::iter::{Chain, Map};
use std::ops::Range;
use std::slice;

use fusion_animate::{Rect, Vec2};
use slotmap::{Key, KeyData};
use taffy::{
    AvailableSpace, Layout, LayoutContainingBlock, LayoutFlexboxContainer, LayoutGridContainer,
    LayoutInput, LayoutOutput, LayoutPartialTree, NodeId, RequestedAxis, RunMode, Style,
    TraversePartialTree,
};

use super::box_layout::{is_pixel_length, is_row, lay_out, store_rect};
use super::chunked_column::ChunkItems;
use super::custom_layout::to_insets;
use crate::tree::{Tree, ViewId};

/// The id by which Taffy knows the container itself. No view or chunk has it.
const CONTAINER: NodeId = NodeId::new(u64::MAX);

fn view_id(id: NodeId) -> ViewId {
    KeyData::from_ffi(id.into()).into()
}

fn taffy_id(id: &ViewId) -> NodeId {
    id.data().as_ffi().into()
}

/// The items of a [`TaffyContainer`].
pub(super) enum Items<'a> {
    /// Some of the view's children, whose rectangles are stored relative to `origin`.
    Views { range: Range<usize>, origin: Vec2 },
    /// The chunks of a long column, whose ids are their indices.
    Chunks(&'a mut ChunkItems),
}

/// A flex or grid container: a view, or a chunk of a view's children.
pub(super) struct TaffyContainer<'a> {
    pub tree: &'a mut Tree,
    pub view: ViewId,
    /// The container's style, if it is not the view's.
    pub style: Option<&'a Style>,
    pub items: Items<'a>,
}

impl<'a> TaffyContainer<'a> {
    /// Returns a view with all its children.
    pub(super) fn of_views(tree: &'a mut Tree, view: ViewId) -> Self {
        let items = Items::Views { range: 0..tree[view].layout.flow.len(), origin: Vec2::ZERO };
        Self { tree, view, style: None, items }
    }

    pub(super) fn lay_out(mut self, input: LayoutInput) -> LayoutOutput {
        let mut output = match self.style_of(CONTAINER).display {
            taffy::Display::Flex => taffy::compute_flexbox_layout(&mut self, CONTAINER, input),
            _ => taffy::compute_grid_layout(&mut self, CONTAINER, input),
        };
        if input.run_mode == RunMode::PerformLayout {
            taffy::compute_oof_layout(&mut self, CONTAINER, &mut output);
        }
        output
    }

    /// Whether Taffy asks for the automatic minimum size of a flex item that has a size in pixels
    /// and cannot shrink. No answer changes the layout, and the question would tie it to the content.
    #[inline]
    fn asks_minimum_of_rigid_item(&self, item: NodeId, input: &LayoutInput) -> bool {
        let (space, is_along_row) = match input.axis {
            RequestedAxis::Horizontal => (input.available_space.width, true),
            RequestedAxis::Vertical => (input.available_space.height, false),
            RequestedAxis::Both => return false,
        };
        if space != AvailableSpace::MinContent {
            return false;
        }
        let (container, item) = (self.style_of(CONTAINER), self.style_of(item));
        container.display == taffy::Display::Flex
            && is_row(container) == is_along_row
            && item.position == taffy::Position::Relative
            && item.flex_shrink == 0.0
            && item.flex_basis.is_auto()
            && is_pixel_length(if is_along_row { item.size.width } else { item.size.height })
    }

    /// Returns the items, of which either the views or the chunks are empty.
    #[inline]
    fn views_and_chunks(&self) -> (&[ViewId], Range<usize>) {
        match &self.items {
            Items::Views { range, .. } => (&self.tree[self.view].layout.flow[range.clone()], 0..0),
            Items::Chunks(chunks) => (&[], 0..chunks.len()),
        }
    }

    #[inline]
    fn style_of(&self, id: NodeId) -> &Style {
        match &self.items {
            _ if id == CONTAINER => {
                self.style.unwrap_or_else(|| self.tree[self.view].layout.layout_style())
            }
            Items::Views { .. } => self.tree[view_id(id)].layout.layout_style(),
            Items::Chunks(chunks) => &chunks.style,
        }
    }
}

impl TraversePartialTree for TaffyContainer<'_> {
    type ChildIter<'a>
        = Chain<
        Map<slice::Iter<'a, ViewId>, fn(&ViewId) -> NodeId>,
        Map<Range<usize>, fn(usize) -> NodeId>,
    >
    where
        Self: 'a;

    #[inline]
    fn child_ids(&self, _: NodeId) -> Self::ChildIter<'_> {
        let (views, chunks) = self.views_and_chunks();
        let views = views.iter().map(taffy_id as fn(&ViewId) -> NodeId);
        views.chain(chunks.map(NodeId::from as fn(usize) -> NodeId))
    }

    #[inline]
    fn child_count(&self, _: NodeId) -> usize {
        let (views, chunks) = self.views_and_chunks();
        views.len() + chunks.len()
    }

    #[inline]
    fn get_child_id(&self, _: NodeId, index: usize) -> NodeId {
        self.views_and_chunks().0.get(index).map_or(index.into(), taffy_id)
    }
}

/// Implements Taffy's getters for a node's style. Taffy asks for a node's style under many names.
macro_rules! styles {
    ($($method:ident -> $style:ident),+) => {$(
        type $style<'a> = &'a Style where Self: 'a;

        #[inline]
        fn $method(&self, id: NodeId) -> &Style {
            self.style_of(id)
        }
    )+};
}

impl LayoutPartialTree for TaffyContainer<'_> {
    type CustomIdent = String;

    styles!(get_core_container_style -> CoreContainerStyle);

    fn set_unrounded_layout(&mut self, id: NodeId, layout: &Layout) {
        let Layout { location, size, padding, border, .. } = *layout;
        match &mut self.items {
            Items::Views { origin, .. } => {
                let size = (size.width.into(), size.height.into());
                let rect = Rect::from_origin_size((location.x, location.y), size) + *origin;
                store_rect(self.tree, view_id(id), rect, to_insets(padding + border));
            }
            Items::Chunks(chunks) => chunks.set_origin(id.into(), location),
        }
    }

    #[inline]
    fn compute_child_layout(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let is_needless = self.asks_minimum_of_rigid_item(id, &input);
        match &mut self.items {
            Items::Views { .. } if is_needless => LayoutOutput::HIDDEN,
            Items::Views { .. } => lay_out(self.tree, view_id(id), input),
            Items::Chunks(chunks) => chunks.answer(self.tree, id.into(), input),
        }
    }
}

// Every box is positioned, so no child is ever hoisted past its parent.
impl LayoutContainingBlock for TaffyContainer<'_> {
    styles!(get_oof_item_style -> OofItemStyle);

    fn clear_hoisted_children(&mut self, _: NodeId) {}

    fn add_hoisted_children(&mut self, _: NodeId, _: &[NodeId]) {}
}

impl LayoutFlexboxContainer for TaffyContainer<'_> {
    styles!(get_flexbox_container_style -> FlexboxContainerStyle, get_flexbox_child_style -> FlexboxItemStyle);
}

impl LayoutGridContainer for TaffyContainer<'_> {
    styles!(get_grid_container_style -> GridContainerStyle, get_grid_child_style -> GridItemStyle);
}
