//! Dirty flags and queues, which record the nodes that each pass must visit.

use std::mem::replace;

use smallvec::SmallVec;

use super::{DeferredEvent, NodeFlags, Tree, ViewId, current_mover};
use crate::style::Pose;

bitflags::bitflags! {
    /// Flags for which passes, such as layout and paint, must visit a node again.
    #[derive(Clone, Copy, PartialEq, Default)]
    pub(crate) struct DirtyFlags: u8 {
        const INHERIT = 1;
        /// The node's content must be laid out again.
        const CONTENT_LAYOUT = 1 << 1;
        /// The node's own box may change, so its parent must be laid out again.
        const BOX_LAYOUT = 1 << 2;
        /// The list of children that the node lays out has changed.
        const LAYOUT_CHILDREN = 1 << 3;
        /// Only the node's transform or opacity has changed, so the compose pass need update
        /// nothing else.
        const POSE = 1 << 4;
        const COMPOSE = 1 << 5;
        const PAINT = 1 << 6;
        const ACCESSIBILITY = 1 << 7;

        const LAYOUT = Self::CONTENT_LAYOUT.bits() | Self::BOX_LAYOUT.bits() | Self::LAYOUT_CHILDREN.bits();
    }
}

/// The dirty flags of each pass, in the order in which the passes run.
const FLAGS_BY_PASS: [DirtyFlags; 6] = [
    DirtyFlags::INHERIT,
    DirtyFlags::LAYOUT,
    DirtyFlags::POSE,
    DirtyFlags::COMPOSE,
    DirtyFlags::PAINT,
    DirtyFlags::ACCESSIBILITY,
];

#[inline]
fn pass_index(pass: DirtyFlags) -> usize {
    FLAGS_BY_PASS.iter().position(|dirty| *dirty == pass).expect("the dirty flags of a pass")
}

/// Sorts nodes by counting, since thousands may lie at a few depths. Equal ones keep their order.
fn sorted_by_depth(nodes: &[ViewId], depths: &[u16]) -> Vec<ViewId> {
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let mut starts = vec![0_u32; usize::from(deepest) + 2];
    depths.iter().for_each(|&depth| starts[usize::from(depth) + 1] += 1);
    (1..starts.len()).for_each(|depth| starts[depth] += starts[depth - 1]);
    let mut sorted = vec![ViewId::default(); nodes.len()];
    for (&id, &depth) in nodes.iter().zip(depths) {
        let next = &mut starts[usize::from(depth)];
        sorted[*next as usize] = id;
        *next += 1;
    }
    sorted
}

/// For each pass, the nodes that were marked dirty, in the order in which they were marked.
#[derive(Default)]
pub(crate) struct DirtyQueues([Vec<ViewId>; 6]);

impl DirtyQueues {
    /// Queues a node for each pass that is among its `new` flags and not among its `old` ones.
    #[inline]
    fn push(&mut self, id: ViewId, old: DirtyFlags, new: DirtyFlags) {
        for (pass, queue) in FLAGS_BY_PASS.into_iter().zip(&mut self.0) {
            if new.intersects(pass) && !old.intersects(pass) {
                queue.push(id);
            }
        }
    }

    /// Makes the layout pass run, although the node is not marked for it yet.
    pub(super) fn request_layout(&mut self, id: ViewId) {
        self.0[pass_index(DirtyFlags::LAYOUT)].push(id);
    }

    /// Whether the pass `last`, or any pass before it, has dirty nodes to visit.
    pub(crate) fn has_work_up_to_pass(&self, last: DirtyFlags) -> bool {
        self.0[..=pass_index(last)].iter().any(|queue| !queue.is_empty())
    }
}

impl Tree {
    /// Sets a node's dirty flags, and queues the node for each pass that it was not yet queued for.
    #[inline]
    pub(crate) fn mark_dirty(&mut self, id: ViewId, mut dirty: DirtyFlags) {
        let Some(node) = self.nodes.get_mut(id) else { return };
        // An unmounted node needs only the inherit pass, since mounting marks every other flag.
        if !node.has_flags(NodeFlags::MOUNTED) {
            dirty &= DirtyFlags::INHERIT;
        }
        if dirty.is_empty() {
            return;
        }
        if !self.accessibility_enabled {
            dirty.remove(DirtyFlags::ACCESSIBILITY);
        }
        if !node.dirty.contains(dirty) {
            self.queues.push(id, node.dirty, dirty);
        }
        node.dirty |= dirty;
        if dirty.contains(DirtyFlags::LAYOUT_CHILDREN) {
            node.unchanged.flow = 0;
        }
        if dirty.contains(DirtyFlags::COMPOSE) {
            self.invalidate_hit_bounds(id);
        }
        if dirty.intersects(DirtyFlags::INHERIT | DirtyFlags::LAYOUT)
            && let Some(mover) = current_mover()
        {
            self.animate_marks(id, dirty, mover);
        }
    }

    /// Replaces one of the poses that a node combines.
    #[inline]
    pub(crate) fn set_pose(&mut self, id: ViewId, index: usize, pose: Pose) {
        let node = &mut self[id];
        let old = replace(&mut node.presentation.poses[index], pose);
        let leaves_hit_bounds = node.leaves_hit_bounds(old, pose);
        // This is `mark_dirty` for one flag, since thousands of views may move in each frame.
        if node.has_flags(NodeFlags::MOUNTED) && !node.dirty.contains(DirtyFlags::POSE) {
            node.dirty |= DirtyFlags::POSE;
            self.queues.0[pass_index(DirtyFlags::POSE)].push(id);
        }
        if leaves_hit_bounds {
            self.invalidate_hit_bounds(id);
        }
    }

    /// Takes the queue of dirty nodes for `pass`, which may include removed nodes. The nodes' flags
    /// stay set.
    pub(crate) fn take_pass_queue(&mut self, pass: DirtyFlags) -> Vec<ViewId> {
        // The queue keeps its capacity, since growing it again in each frame costs more than a copy.
        let queue = &mut self.queues.0[pass_index(pass)];
        let marked = queue.clone();
        queue.clear();
        marked
    }

    /// Takes the dirty nodes for `pass` that still exist, outermost first. The nodes' flags stay
    /// set.
    pub(crate) fn take_dirty_nodes(&mut self, pass: DirtyFlags) -> Vec<ViewId> {
        let mut marked = self.take_pass_queue(pass);
        let mut depths = SmallVec::<[u16; 256]>::with_capacity(marked.len());
        marked.retain(|&id| {
            self.nodes.get(id).inspect(|node| depths.push(node.inherited.depth)).is_some()
        });
        if depths.is_sorted() { marked } else { sorted_by_depth(&marked, &depths) }
    }

    /// Clears a node's dirty flags for `pass`, and returns them. An unmounted node gives no flags,
    /// except to the inherit pass.
    #[inline]
    pub(crate) fn clear_dirty(&mut self, id: ViewId, pass: DirtyFlags) -> DirtyFlags {
        let node = &mut self[id];
        let dirty = node.dirty & pass;
        node.dirty -= pass;
        if node.has_flags(NodeFlags::MOUNTED) || pass == DirtyFlags::INHERIT {
            dirty
        } else {
            DirtyFlags::empty()
        }
    }

    /// Queues a status event for a view, if the view watches its interaction state.
    pub(crate) fn queue_status_event(&mut self, id: ViewId) {
        if self
            .nodes
            .get(id)
            .is_some_and(|node| node.has_flags(NodeFlags::WATCHES_INTERACTION_STATE))
        {
            self.deferred_events.push(DeferredEvent::Status(id));
        }
    }
}
