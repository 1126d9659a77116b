//! The links between parents and children, and the walks along them.

use std::iter::successors;
use std::mem::replace;

use super::{
    CHUNK_LENGTH, DirtyFlags, Node, NodeFlags, NodeKind, Tree, ViewId, ViewIds, grow_stack,
};

/// Returns how many views two lists start with in common.
fn common_prefix(first: &[ViewId], second: &[ViewId]) -> usize {
    first.iter().zip(second).take_while(|(first, second)| first == second).count()
}

impl Tree {
    /// Iterates over a node and its ancestors, nearest first.
    pub(crate) fn ancestors(&self, id: ViewId) -> impl Iterator<Item = ViewId> {
        let living = |id: &ViewId| self.nodes.contains_key(*id);
        successors(Some(id).filter(living), move |&id| self[id].parent.filter(living))
    }

    /// Whether a view is `outer`, or lies inside `outer`.
    pub(crate) fn is_in_subtree_of(&self, id: ViewId, outer: ViewId) -> bool {
        self.ancestors(id).any(|id| id == outer)
    }

    /// Returns the node itself or, for a fragment with no box, the ancestor that lays out its
    /// children.
    pub(crate) fn nearest_layout_box(&self, id: ViewId) -> Option<ViewId> {
        self.ancestors(id).find(|&id| self[id].kind != NodeKind::Fragment)
    }

    /// Returns the nearest ancestor that lays a node out, skipping fragments.
    pub(crate) fn parent_layout_box(&self, id: ViewId) -> Option<ViewId> {
        self.nearest_layout_box(self[id].parent?)
    }

    /// Iterates over a node and its descendants in reading order, descending only into the nodes
    /// that `enters` accepts.
    pub(crate) fn walk_subtree(
        &self,
        id: ViewId,
        enters: impl Fn(&Node) -> bool,
    ) -> impl Iterator<Item = ViewId> {
        let mut pending = vec![id];
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            if enters(&self[id]) {
                pending.extend(self[id].children.iter().rev());
            }
            Some(id)
        })
    }

    /// Searches the boxes in a node from the last to the first, and looks into each fragment that
    /// `enters` accepts.
    pub(crate) fn rfind_child_box(
        &self,
        id: ViewId,
        enters: &impl Fn(&Node) -> bool,
        is_found: &mut impl FnMut(ViewId, &Node) -> bool,
    ) -> Option<ViewId> {
        self[id].children.iter().rev().find_map(|&child| match &self[child] {
            node if node.kind != NodeKind::Fragment => is_found(child, node).then_some(child),
            node if enters(node) => grow_stack(|| self.rfind_child_box(child, enters, is_found)),
            _ => None,
        })
    }

    /// Gives a node these children, in this order. Former children are unmounted.
    pub(crate) fn set_children(&mut self, id: ViewId, mut children: ViewIds) {
        let Some(node) = self.nodes.get(id) else { return };
        // The children that keep their place need no visit, so appending costs what is appended.
        let kept = common_prefix(&node.children, &children);
        if children[kept..].iter().any(|&child| !self.nodes.contains_key(child)) {
            children.retain(|&mut child| self.nodes.contains_key(child));
        }
        if node.children[kept..] == children[kept..] {
            return;
        }
        if self.focus.starting_point.is_some() || !self.focus.returns.is_empty() {
            self.preserve_tab_starting_points(id, |child| children.contains(&child));
        }
        self.stats.visited += children.len() - kept;
        self.forget_child_bounds(id, kept);
        let in_window = self[id].has_flags(NodeFlags::MOUNTED);
        let old = replace(&mut self[id].children, children);
        for &child in &old[kept..] {
            self[child].parent = None;
        }
        for index in kept..self[id].children.len() {
            let child = self[id].children[index];
            self[child].parent = Some(id);
            if in_window && !self[child].has_flags(NodeFlags::MOUNTED) {
                self.mark_dirty(child, DirtyFlags::INHERIT);
            }
        }
        for &child in &old[kept..] {
            if self[child].parent.is_none() {
                self.mark_dirty(child, DirtyFlags::INHERIT);
            }
        }
        self.children_changed(id, kept);
    }

    /// Replaces the boxes that a node lays out, from the index `first` on.
    pub(crate) fn set_flow(&mut self, id: ViewId, first: usize, boxes: &[ViewId]) {
        let same = common_prefix(&self[id].layout.flow[first..], boxes);
        let (kept, boxes) = (first + same, &boxes[same..]);
        for (index, &child) in (kept..).zip(boxes) {
            self[child].layout.index_in_flow = index as u32;
            if self[child].has_flags(NodeFlags::MIN_SIZE_FROM_CHILDREN) {
                self[id].flags.insert(NodeFlags::HOLDS_MIN_SIZE_FROM_CHILDREN);
            }
        }
        let layout = &mut self[id].layout;
        if kept < layout.flow.len() || !boxes.is_empty() {
            layout.chunks.truncate(kept / CHUNK_LENGTH);
        }
        layout.flow.truncate(kept);
        layout.flow.extend_from_slice(boxes);
    }

    /// Removes a node's drawing primitives and coordinate spaces from the scene.
    pub(crate) fn remove_from_scene(&mut self, id: ViewId) {
        self.remove_effects_from_scene(id);
        let node = &mut self.nodes[id];
        for primitive in node.primitives.drain(..) {
            self.scene.remove(primitive);
        }
        node.remove_painted_spaces(&mut self.scene.spaces);
        self.scene.spaces.assign(&mut node.placement.clip, None);
        self.scene.spaces.assign(&mut node.placement.own, None);
        if node.is_in_top_layer() {
            self.top_layer.retain(|&other| other != id);
        }
        self.remove_from_paint_order(id);
        self.geometry_changed = true;
    }

    /// Removes a node and returns it, so that its closures can be dropped once the tree is no
    /// longer borrowed.
    pub(super) fn remove_node(&mut self, id: ViewId) -> Option<Node> {
        if self.nodes.get(id)?.has_flags(NodeFlags::MOUNTED) {
            self.remove_from_scene(id);
        }
        if let Some(parent) = self[id].parent {
            self.preserve_tab_starting_points(parent, |child| child != id);
            if let Some(index) = self[parent].children.iter().rposition(|&child| child == id) {
                self.forget_child_bounds(parent, index);
                self[parent].children.remove(index);
                self.children_changed(parent, index);
            }
        }
        self.forget_child_bounds(id, 0);
        let node = self.nodes.remove(id)?;
        if node.kind == NodeKind::Layer {
            self.overlays.shift_remove(&id);
        }
        self.bounds_watchers.remove_view(id);
        for &child in &node.children {
            self[child].parent = None;
            self.mark_dirty(child, DirtyFlags::INHERIT);
        }
        Some(node)
    }
}
