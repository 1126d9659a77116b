//! The order in which siblings are drawn, which hit tests follow in reverse, and each view's place
//! in the scene's paint order.

use std::mem::take;
use std::ops::{Add, Sub};

use smallvec::SmallVec;

use super::{NodeFlags, NodeKind, Tree, ViewId};

/// A view's depth among its siblings. Greater depths are drawn later, and equal ones in the order
/// of the tree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) struct SiblingDepth {
    z_index: i32,
    is_sticky: bool,
}

/// A place in the scene's lists of primitives and of groups, or a distance between two places.
#[derive(Clone, Copy, PartialEq, Default)]
pub(crate) struct OrderIndex {
    pub primitive: u32,
    pub group: u32,
}

impl Add for OrderIndex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { primitive: self.primitive + other.primitive, group: self.group + other.group }
    }
}

impl Sub for OrderIndex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { primitive: self.primitive - other.primitive, group: self.group - other.group }
    }
}

/// The part of the scene's paint order that a view and its descendants take.
#[derive(Clone, Copy, Default)]
pub(crate) struct OrderRange {
    /// The box from whose range `start` counts, which is the view itself if it is in the top layer.
    /// The null id means that the view has no range.
    pub base: ViewId,
    pub start: OrderIndex,
    pub len: OrderIndex,
    /// Whether the range still lists what the view and its descendants draw.
    pub is_current: bool,
}

/// The boxes in a node, as far as they must be put in the paint order again.
pub(crate) struct BoxesToDraw {
    /// The last of the leading boxes that keep their place.
    pub last_kept: Option<ViewId>,
    /// The other boxes, from back to front.
    pub rest: SmallVec<[ViewId; 8]>,
    /// Whether any box has a depth, so that the order may differ from that of the tree.
    pub has_depths: bool,
}

impl Tree {
    /// Returns a node's children in the order of the tree, with each fragment replaced by the boxes
    /// in it. Hidden and leaving views are included.
    pub(crate) fn child_boxes(&self, id: ViewId) -> SmallVec<[ViewId; 8]> {
        let mut boxes = SmallVec::with_capacity(self[id].children.len());
        self.rfind_child_box(id, &|_| true, &mut |child, _| {
            boxes.push(child);
            false
        });
        boxes.reverse();
        boxes
    }

    /// Lists the boxes in a node that follow the first `unchanged` primitives of its range, without
    /// those that are in the top layer.
    pub(crate) fn boxes_to_draw(&self, id: ViewId, unchanged: u32) -> BoxesToDraw {
        let mut rest = SmallVec::new();
        let mut has_depths = false;
        let last_kept = self.rfind_child_box(id, &|_| true, &mut |child, node| {
            let is_kept =
                node.order_range.base == id && node.order_range.start.primitive < unchanged;
            if !is_kept && !node.is_in_top_layer() {
                has_depths |= self.sibling_depth(child) != SiblingDepth::default();
                rest.push(child);
            }
            is_kept
        });
        if has_depths && last_kept.is_some() {
            return self.boxes_to_draw(id, 0);
        }
        rest.reverse();
        if has_depths {
            rest.sort_by_key(|&child| self.sibling_depth(child));
        }
        BoxesToDraw { last_kept, rest, has_depths }
    }

    /// Records that a view's primitives, groups or children have come, gone or changed places.
    pub(crate) fn invalidate_paint_order(&mut self, id: ViewId) {
        self.invalidate_paint_order_from(id, id, 0);
    }

    /// Records a change in a view that leaves the first `unchanged` primitives of the box `base`.
    pub(super) fn invalidate_paint_order_from(
        &mut self,
        id: ViewId,
        mut base: ViewId,
        mut unchanged: u32,
    ) {
        self.paint_order_changed = true;
        let mut next = Some(id);
        while let Some((id, node)) = next.and_then(|id| Some((id, self.nodes.get_mut(id)?))) {
            if node.kind != NodeKind::Fragment {
                let prefix = &mut node.unchanged.primitives;
                *prefix = if base == id { unchanged.min(*prefix) } else { 0 };
                if !take(&mut node.order_range.is_current) || node.is_in_top_layer() {
                    return;
                }
                (base, unchanged) = (node.order_range.base, node.order_range.start.primitive);
            }
            next = node.parent;
        }
    }

    /// Records that a view is no longer drawn where it was, among its siblings or in the top layer.
    pub(super) fn remove_from_paint_order(&mut self, id: ViewId) {
        let OrderRange { base, start, .. } = take(&mut self[id].order_range);
        self.invalidate_paint_order_from(self[id].parent.unwrap_or(id), base, start.primitive);
    }

    #[inline]
    pub(super) fn sibling_depth(&self, id: ViewId) -> SiblingDepth {
        let node = &self[id];
        let z_index = if node.has_flags(NodeFlags::WRAPS_ROW) {
            let content = node.layout.flow.iter().filter_map(|&child| self.nodes.get(child));
            content.map(|child| child.presentation.z_index).max().unwrap_or_default()
        } else {
            node.presentation.z_index
        };
        SiblingDepth { z_index, is_sticky: node.has_flags(NodeFlags::ABOVE_SIBLINGS) }
    }
}
