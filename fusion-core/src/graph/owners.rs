//! The tree of owners: creation, disposal and pausing.

use std::iter::successors;
use std::mem::replace;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::arena::Slot;
use super::node::{Body, Flags, Node, NodeId};
use super::{Graph, ROOT, aside, batch, with, with_swapped};

impl Graph {
    #[inline]
    pub(crate) fn current_owner(&self) -> NodeId {
        self.frame.owner
    }

    pub(crate) fn root(&self) -> NodeId {
        self.nodes.id(ROOT)
    }

    pub(crate) fn owner(&self, id: NodeId) -> Option<NodeId> {
        Some(self.nodes.id(self.owners(self.nodes.find(id)?).next()?))
    }

    /// A node's owners, nearest first.
    pub(super) fn owners(&self, slot: Slot<Node>) -> impl Iterator<Item = Slot<Node>> {
        let owner =
            |slot: &Slot<Node>| Some(self.nodes[*slot].owner).filter(|owner| owner.is_some());
        successors(owner(&slot), owner)
    }

    /// The nodes that one owns, youngest first.
    fn owned(&self, slot: Slot<Node>) -> impl Iterator<Item = Slot<Node>> {
        let all = successors(Some(self.nodes[slot].youngest), |&slot| Some(self.nodes[slot].older));
        all.take_while(|slot| slot.is_some())
    }

    /// The first body that offers context and `accept`s, from the current owner outwards.
    pub(crate) fn find_provider(&self, accept: impl Fn(&dyn Body) -> bool) -> Option<Rc<dyn Body>> {
        let owner = self.nodes.find(self.frame.owner)?;
        let mut nodes = [owner].into_iter().chain(self.owners(owner)).map(|slot| &self.nodes[slot]);
        let found = nodes.find(|node| node.flags.contains(Flags::PROVIDES) && accept(&*node.body));
        found.map(|node| node.body.clone())
    }

    fn insert(&mut self, body: Rc<dyn Body>, mut flags: Flags, mut word: u64) -> NodeId {
        let owner = self.nodes.find(self.frame.owner).unwrap_or(Slot::NONE);
        let Node { flags: outer, youngest: older, .. } = self.nodes[owner];
        flags |= outer & (Flags::PAUSED | Flags::UNDER_COMPUTED);
        if outer.contains(Flags::COMPUTED) {
            flags |= Flags::UNDER_COMPUTED;
        }

        if flags.contains(Flags::OBSERVER) {
            self.serial += 1;
            word = self.serial;
        }
        let slot = self.nodes.insert(|last| {
            let generation = last.map(|last| last.generation.wrapping_add(1));
            Node { word, owner, older, ..Node::new(body, flags, generation) }
        });
        self.nodes[older].younger = slot;
        self.nodes[owner].youngest = slot;
        self.nodes.id(slot)
    }

    /// Removes the youngest leaf under `top`, and that node itself last unless `keep`.
    ///
    /// The search goes on from `reached`, unless a clean-up has disposed of that meanwhile.
    fn remove_next(
        &mut self,
        top: NodeId,
        reached: &mut NodeId,
        keep: bool,
    ) -> Option<Rc<dyn Body>> {
        let top = self.nodes.find(top)?;
        let mut slot = self.nodes.find(*reached).unwrap_or(top);
        while self.nodes[slot].youngest.is_some() {
            slot = self.nodes[slot].youngest;
        }
        if slot == ROOT || (keep && slot == top) {
            return None;
        }
        let Node { owner, older, younger, flags, .. } = self.nodes[slot];
        *reached = self.nodes.id(owner);
        self.nodes[older].younger = younger;
        match younger.is_some() {
            true => self.nodes[younger].older = older,
            false => self.nodes[owner].youngest = older,
        }
        self.abandon_subscribers(slot);

        let node = &mut self.nodes[slot];
        node.generation = node.generation.wrapping_add(1);
        // As if notified, it is never queued again.
        node.flags = Flags::DISPOSED | Flags::NOTIFIED;
        let body = replace(&mut node.body, self.inert.clone());
        if !flags.contains(Flags::BUSY) {
            self.release(slot);
        }
        Some(body)
    }

    /// Frees the slot of a disposed node.
    pub(super) fn release(&mut self, slot: Slot<Node>) {
        self.unsubscribe_from(self.nodes[slot].first_source);
        self.nodes.free(slot);
    }

    /// Spreads a pause or its end, and returns the bodies that asked to hear of it.
    fn spread_pause(&mut self, id: NodeId, paused: bool) -> Vec<Rc<dyn Body>> {
        let Some(slot) = self.nodes.find(id) else { return Vec::new() };
        self.nodes[slot].flags.set(Flags::PAUSED_ITSELF, paused);
        let paused = paused || self.nodes[self.nodes[slot].owner].flags.contains(Flags::PAUSED);
        let (mut pending, mut listeners): (SmallVec<[_; 16]>, _) = (smallvec![slot], Vec::new());
        while let Some(slot) = pending.pop() {
            let node = &mut self.nodes[slot];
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
                self.queue.push(NodeId::new(slot, node), node.word);
            }
            pending.extend(self.owned(slot));
        }
        listeners
    }
}

/// Adds a node under the current owner. With no body it holds nothing.
pub(crate) fn create(body: Option<Rc<dyn Body>>, flags: Flags) -> NodeId {
    with(|graph| {
        let body = body.unwrap_or_else(|| graph.inert.clone());
        graph.insert(body, flags, 0)
    })
}

/// Adds a value under the current owner.
pub(crate) fn create_value(body: Rc<dyn Body>, word: Option<u64>) -> NodeId {
    let flags = if word.is_some() { Flags::HAS_WORD } else { Flags::empty() };
    with(|graph| graph.insert(body, flags, word.unwrap_or(0)))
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
    let mut reached = id;
    let mut remove_all = || {
        while let Some(body) = with(|graph| graph.remove_next(id, &mut reached, keep)) {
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
