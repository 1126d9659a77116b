//! The tree of owners: creation, disposal and pausing.

use std::iter::successors;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::node::{Body, Flags, Node, NodeId};
use super::{Graph, aside, batch, with, with_swapped};

/// The way down from the node being disposed to the one that goes next.
type Descent = SmallVec<[NodeId; 16]>;

impl Graph {
    pub(crate) fn current_owner(&self) -> NodeId {
        self.frame.owner
    }

    pub(crate) fn root(&self) -> NodeId {
        self.root
    }

    pub(crate) fn owner(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.get(id).map(|node| node.owner)
    }

    /// A node's living owners, nearest first.
    pub(super) fn owners(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let living_owner = |id: &NodeId| self.owner(*id).filter(|&owner| self.contains(owner));
        successors(living_owner(&id), living_owner)
    }

    /// The first body that `accept`s, from the current owner outwards.
    pub(crate) fn find_owner(&self, accept: fn(&dyn Body) -> bool) -> Option<Rc<dyn Body>> {
        successors(self.nodes.get(self.frame.owner), |node| self.nodes.get(node.owner))
            .find(|node| accept(&*node.body))
            .map(|node| node.body.clone())
    }

    fn insert(&mut self, body: Rc<dyn Body>, mut flags: Flags) -> NodeId {
        let owner = self.frame.owner;
        let serial = if flags.contains(Flags::OBSERVER) { self.next_serial() } else { 0 };
        let Some(parent) = self.nodes.get_mut(owner) else {
            let id = self.nodes.insert(Node::new(body, flags, owner, serial));
            self.orphans.push(id);
            return id;
        };
        parent.flags |= Flags::OWNS;
        flags |= parent.flags & (Flags::PAUSED | Flags::UNDER_COMPUTED);
        if parent.flags.contains(Flags::COMPUTED) {
            flags |= Flags::UNDER_COMPUTED;
        }
        let id = self.nodes.insert(Node::new(body, flags, owner, serial));
        let siblings = self.owned.entry(owner).or_default();
        if siblings.len() == siblings.capacity() {
            siblings.retain(|&sibling| self.nodes.contains_key(sibling));
            // As much room again as survived, so that sweeping is constant time a node.
            siblings.reserve_exact(siblings.len().max(4));
        }
        siblings.push(id);
        id
    }

    /// Removes the youngest leaf under `descent[0]`, and that node itself last unless `keep`.
    fn remove_next(&mut self, descent: &mut Descent, keep: bool) -> Option<Rc<dyn Body>> {
        loop {
            let id = *descent.last()?;
            let Some(node) = self.nodes.get_mut(id) else {
                descent.pop();
                continue;
            };
            if node.flags.contains(Flags::OWNS) {
                if let Some(youngest) = self.owned.get_mut(&id).and_then(Vec::pop) {
                    descent.push(youngest);
                    continue;
                }
                self.owned.remove(&id);
                node.flags.remove(Flags::OWNS);
            }
            descent.pop();
            if id == self.root || (keep && descent.is_empty()) {
                return None;
            }
            let node = self.nodes.remove(id)?;
            self.unsubscribe_from(node.first_source);
            return Some(node.body);
        }
    }

    /// Spreads a pause or its end, and returns the bodies that asked to hear of it.
    fn spread_pause(&mut self, id: NodeId, paused: bool) -> Vec<Rc<dyn Body>> {
        let Some(node) = self.nodes.get_mut(id) else { return Vec::new() };
        node.flags.set(Flags::PAUSED_ITSELF, paused);
        let owner = node.owner;
        let paused = paused || self.flags(owner).is_some_and(|f| f.contains(Flags::PAUSED));
        let (mut pending, mut listeners) = (vec![id], Vec::new());
        while let Some(id) = pending.pop() {
            let Some(node) = self.nodes.get_mut(id) else { continue };
            if node.flags.contains(Flags::PAUSED)
                == (paused || node.flags.contains(Flags::PAUSED_ITSELF))
            {
                continue;
            }
            node.flags.set(Flags::PAUSED, paused);
            if node.flags.contains(Flags::HEARS_PAUSE) {
                listeners.push(node.body.clone());
            }
            if !paused && node.flags.contains(Flags::OBSERVER | Flags::NOTIFIED) {
                self.queue.push(id, node.serial);
            }
            pending.extend(self.owned.get(&id).into_iter().flatten().rev());
        }
        listeners
    }
}

/// Adds a node under the current owner. With no body it holds nothing.
pub(crate) fn create(body: Option<Rc<dyn Body>>, flags: Flags) -> NodeId {
    with(|graph| {
        let body = body.unwrap_or_else(|| graph.inert.clone());
        graph.insert(body, flags)
    })
}

/// Runs `f` with `owner` owning what it makes.
pub(crate) fn run_owned_by<R>(owner: NodeId, f: impl FnOnce() -> R) -> R {
    let run = || with_swapped(|frame| &mut frame.owner, owner, f);
    // What a dead owner is given lasts until the batch ends, so there has to be one.
    if with(|graph| graph.contains(owner)) { run() } else { batch(run) }
}

pub(crate) fn dispose(id: NodeId) {
    tear_down(id, false);
}

pub(super) fn dispose_owned(id: NodeId) {
    tear_down(id, true);
}

/// A panic in one clean-up waits for the others.
fn tear_down(id: NodeId, keep: bool) {
    let mut descent: Descent = smallvec![id];
    let mut remove_all = || {
        while let Some(body) = with(|graph| graph.remove_next(&mut descent, keep)) {
            body.disposed();
        }
    };
    batch(|| {
        let mut first_panic = None;
        while let Err(panic) = catch_unwind(AssertUnwindSafe(|| aside(&mut remove_all))) {
            first_panic.get_or_insert(panic);
        }
        if let Some(panic) = first_panic {
            resume_unwind(panic);
        }
    });
}

pub(crate) fn set_paused(id: NodeId, paused: bool) {
    batch(|| {
        for listener in with(|graph| graph.spread_pause(id, paused)) {
            aside(|| listener.paused(paused));
        }
    });
}
