//! The ownership tree: creating, disposing and pausing nodes.

use std::iter::successors;
use std::mem::replace;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::arena::Slot;
use super::node::{Node, NodeFlags, NodeId, NodePayload};
use super::{
    Graph, ROOT_SCOPE_SLOT, batch, run_untracked_allowing_writes, with_graph, with_run_state_field,
};

impl Graph {
    #[inline]
    pub(crate) fn current_owner(&self) -> NodeId {
        self.current.owner
    }

    pub(crate) fn root_scope(&self) -> NodeId {
        self.nodes.node_id_at(ROOT_SCOPE_SLOT)
    }

    pub(crate) fn owner(&self, id: NodeId) -> Option<NodeId> {
        Some(self.nodes.node_id_at(self.owner_chain(self.nodes.slot_of_node(id)?).next()?))
    }

    /// Iterates over a node's owners, nearest first.
    pub(super) fn owner_chain(&self, slot: Slot<Node>) -> impl Iterator<Item = Slot<Node>> {
        let owner =
            |slot: &Slot<Node>| Some(self.nodes[*slot].owner).filter(|owner| owner.is_some());
        successors(owner(&slot), owner)
    }

    /// Iterates over the nodes that a node owns directly, newest first.
    fn owned_nodes(&self, slot: Slot<Node>) -> impl Iterator<Item = Slot<Node>> {
        let all = successors(Some(self.nodes[slot].last_child), |&slot| {
            Some(self.nodes[slot].previous_sibling)
        });
        all.take_while(|slot| slot.is_some())
    }

    /// Finds the nearest context provider whose value passes `accept`, searching from the current
    /// owner outwards.
    pub(crate) fn find_context_provider(
        &self,
        accept: impl Fn(&dyn NodePayload) -> bool,
    ) -> Option<Rc<dyn NodePayload>> {
        let owner = self.nodes.slot_of_node(self.current.owner)?;
        let owner_of = |node: &&Node| node.owner.is_some().then(|| &self.nodes[node.owner]);
        let mut nodes = successors(Some(&self.nodes[owner]), owner_of);
        let found = nodes.find(|node| {
            node.flags.contains(NodeFlags::CONTEXT_PROVIDER) && accept(&*node.payload)
        });
        found.map(|node| node.payload.clone())
    }

    fn insert_node(
        &mut self,
        payload: Rc<dyn NodePayload>,
        mut flags: NodeFlags,
        mut scalar_or_serial: u64,
    ) -> NodeId {
        let owner = self.nodes.slot_of_node(self.current.owner).unwrap_or(Slot::NONE);
        let Node { flags: owner_flags, last_child: previous_sibling, .. } = self.nodes[owner];
        flags |= owner_flags & (NodeFlags::PAUSED | NodeFlags::OWNED_BY_COMPUTED);
        if owner_flags.contains(NodeFlags::COMPUTED) {
            flags |= NodeFlags::OWNED_BY_COMPUTED;
        }

        if flags.contains(NodeFlags::OBSERVER) {
            self.last_serial += 1;
            scalar_or_serial = self.last_serial;
        }
        let slot = self.nodes.insert(|last| {
            let generation = last.map(|last| last.generation.wrapping_add(1));
            Node {
                scalar_or_serial,
                owner,
                previous_sibling,
                ..Node::new(payload, flags, generation)
            }
        });
        self.nodes[previous_sibling].next_sibling = slot;
        self.nodes[owner].last_child = slot;
        self.nodes.node_id_at(slot)
    }

    /// Removes the newest childless node that `root` owns, directly or not, and returns that node's
    /// payload. `root` itself is removed last, unless `keep_root` is set.
    ///
    /// The search continues from `cursor`, unless a clean-up has since disposed of that node.
    fn remove_newest_leaf(
        &mut self,
        root: NodeId,
        cursor: &mut NodeId,
        keep_root: bool,
    ) -> Option<Rc<dyn NodePayload>> {
        let root = self.nodes.slot_of_node(root)?;
        let mut slot = self.nodes.slot_of_node(*cursor).unwrap_or(root);
        while self.nodes[slot].last_child.is_some() {
            slot = self.nodes[slot].last_child;
        }
        if slot == ROOT_SCOPE_SLOT || (keep_root && slot == root) {
            return None;
        }
        let Node { owner, previous_sibling, next_sibling, flags, .. } = self.nodes[slot];
        *cursor = self.nodes.node_id_at(owner);
        self.nodes[previous_sibling].next_sibling = next_sibling;
        if next_sibling.is_some() {
            self.nodes[next_sibling].previous_sibling = previous_sibling;
        } else {
            self.nodes[owner].last_child = previous_sibling;
        }
        self.detach_subscribers(slot);

        let node = &mut self.nodes[slot];
        node.generation = node.generation.wrapping_add(1);
        // `SUBSCRIBERS_NOTIFIED` keeps a disposed observer from being queued again.
        node.flags = NodeFlags::DISPOSED | NodeFlags::SUBSCRIBERS_NOTIFIED;
        let payload = replace(&mut node.payload, self.empty_payload.clone());
        if !flags.contains(NodeFlags::REFRESHING) {
            self.free_node_slot(slot);
        }
        Some(payload)
    }

    /// Frees the slot of a disposed node.
    pub(super) fn free_node_slot(&mut self, slot: Slot<Node>) {
        self.unsubscribe_from(self.nodes[slot].first_source);
        self.nodes.free_slot(slot);
    }

    /// Pauses or resumes a subtree, and returns the pause listeners whose status changed.
    fn propagate_pause(&mut self, id: NodeId, paused: bool) -> Vec<Rc<dyn NodePayload>> {
        let Some(slot) = self.nodes.slot_of_node(id) else { return Vec::new() };
        self.nodes[slot].flags.set(NodeFlags::PAUSED_DIRECTLY, paused);
        if !paused {
            self.nodes[slot].flags.remove(NodeFlags::LETS_MOTION_RUN);
        }
        let paused = paused || self.nodes[self.nodes[slot].owner].flags.contains(NodeFlags::PAUSED);
        let mut pending: SmallVec<[_; 16]> = smallvec![slot];
        let mut listeners = Vec::new();
        while let Some(slot) = pending.pop() {
            let node = &mut self.nodes[slot];
            let should_pause = paused || node.flags.contains(NodeFlags::PAUSED_DIRECTLY);
            if node.flags.contains(NodeFlags::PAUSED) == should_pause {
                continue;
            }
            node.flags.set(NodeFlags::PAUSED, paused);
            if node.flags.contains(NodeFlags::PAUSE_LISTENER) {
                listeners.push(node.payload.clone());
            }
            if !paused && node.flags.contains(NodeFlags::OBSERVER | NodeFlags::SUBSCRIBERS_NOTIFIED)
            {
                self.queue.push(NodeId::new(slot, node), node.scalar_or_serial);
                self.transactions.assign_to(NodeId::new(slot, node));
            }
            pending.extend(self.owned_nodes(slot));
        }
        listeners
    }
}

/// Creates a node of the signal graph, owned by the current owner. Scopes and triggers pass no
/// payload.
pub(crate) fn create_node(payload: Option<Rc<dyn NodePayload>>, flags: NodeFlags) -> NodeId {
    with_graph(|graph| {
        let payload = payload.unwrap_or_else(|| graph.empty_payload.clone());
        graph.insert_node(payload, flags, 0)
    })
}

/// Creates the node of a signal, owned by the current owner.
pub(crate) fn create_value(payload: Rc<dyn NodePayload>, scalar: Option<u64>) -> NodeId {
    let flags = if scalar.is_some() { NodeFlags::HAS_INLINE_SCALAR } else { NodeFlags::empty() };
    with_graph(|graph| graph.insert_node(payload, flags, scalar.unwrap_or(0)))
}

/// Runs `f` with `owner` as the owner of the nodes that `f` creates.
pub(crate) fn run_with_owner<R>(owner: NodeId, f: impl FnOnce() -> R) -> R {
    let run = || with_run_state_field(|current| &mut current.owner, owner, f);
    // Nodes created under a disposed owner last until the batch ends, so a batch must be open.
    if with_graph(|graph| graph.contains_node(owner)) { run() } else { batch(run) }
}

/// Disposes of a node and all that it owns.
pub(crate) fn dispose(id: NodeId) {
    dispose_subtree(id, false);
}

/// Disposes of all that a node owns, and keeps the node.
pub(super) fn dispose_owned(id: NodeId) {
    dispose_subtree(id, true);
}

/// Disposes of a subtree, newest node first. If a clean-up panics, the remaining clean-ups run
/// before the panic resumes.
fn dispose_subtree(id: NodeId, keep_root: bool) {
    let mut cursor = id;
    let mut remove_all = || {
        while let Some(payload) =
            with_graph(|graph| graph.remove_newest_leaf(id, &mut cursor, keep_root))
        {
            payload.on_dispose();
        }
    };
    batch(|| {
        let mut first_panic = None;
        while let Err(panic) =
            catch_unwind(AssertUnwindSafe(|| run_untracked_allowing_writes(&mut remove_all)))
        {
            first_panic.get_or_insert(panic);
        }
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    });
}

pub(crate) fn set_paused(id: NodeId, paused: bool) {
    batch(|| {
        for listener in with_graph(|graph| graph.propagate_pause(id, paused)) {
            run_untracked_allowing_writes(|| listener.on_pause(paused));
        }
    });
}
