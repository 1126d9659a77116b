//! Records where a box's children have changed, so that the passes skip the children before that.

use super::{DirtyFlags, NodeFlags, Tree, ViewId};

/// How many siblings are searched for a changed child, or for a known one before it. A search that
/// finds none makes the passes visit all the children.
const SEARCH_LIMIT: usize = 64;

/// The leading part of a box's content that is as the passes last left it.
#[derive(Clone, Copy, Default)]
pub(crate) struct UnchangedPrefix {
    /// A number of the boxes that it lays out.
    pub flow: u32,
    /// A number of the primitives in its range of the paint order.
    pub primitives: u32,
}

impl Tree {
    /// Records that a child has been mounted or unmounted, or has begun or ceased to leave.
    pub(crate) fn child_changed(&mut self, parent: ViewId, child: ViewId) {
        let children = &self[parent].children;
        let after = children.iter().rev().take(SEARCH_LIMIT).position(|&other| other == child);
        self.children_changed(parent, after.map_or(0, |after| children.len() - 1 - after));
    }

    /// Marks the box that lays out a node's children, of which those from `first` on have changed.
    pub(super) fn children_changed(&mut self, id: ViewId, first: usize) {
        let is_mounted = self[id].has_flags(NodeFlags::MOUNTED);
        let Some(container) = self.nearest_layout_box(id).filter(|_| is_mounted) else { return };
        let UnchangedPrefix { flow, primitives } = self.prefix_before(container, id, first);
        let flow = flow.min(self[container].unchanged.flow);
        self.mark_dirty(container, DirtyFlags::LAYOUT_CHILDREN | DirtyFlags::ACCESSIBILITY);
        self[container].unchanged.flow = flow;
        self.invalidate_paint_order_from(container, container, primitives);
        self.geometry_changed = true;
    }

    /// Returns a part of `container` that lies before the child of `parent` at `index`.
    fn prefix_before(&self, container: ViewId, parent: ViewId, index: usize) -> UnchangedPrefix {
        let flow = &self[container].layout.flow;
        // A box that is new has no prefix, and may have a great many new children.
        let limit = if flow.is_empty() { 0 } else { SEARCH_LIMIT };
        let mut earlier = self[parent].children[..index].iter().rev().take(limit);
        let known = earlier.find_map(|&sibling| {
            let node = &self[sibling];
            let (index, range) = (node.layout.index_in_flow, node.order_range);
            (range.base == container && flow.get(index as usize) == Some(&sibling)).then(|| {
                UnchangedPrefix { flow: index + 1, primitives: (range.start + range.len).primitive }
            })
        });
        known.unwrap_or_default()
    }
}
