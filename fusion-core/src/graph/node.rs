//! What the graph stores for each piece of state.

use std::any::Any;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use super::arena::{Arena, Reusable, Slot};
use super::links::Link;

/// Names a node for as long as it lives. The default names none.
///
/// Inside the graph a bare slot is enough, since every mention of one is undone before it is freed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub(crate) struct NodeId {
    index: u32,
    generation: u32,
}

impl NodeId {
    #[inline]
    pub(super) fn new(slot: Slot<Node>, node: &Node) -> Self {
        Self { index: slot.index(), generation: node.generation }
    }
}

impl fmt::Debug for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.index, self.generation)
    }
}

/// A line of the user's program.
pub(crate) type Site = &'static Location<'static>;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub(crate) struct Flags: u32 {
        const COMPUTED = 1;
        const OBSERVER = 1 << 1;
        /// Something upstream was written since the last check.
        const STALE = 1 << 2;
        /// Its subscribers know that it is stale or, for an observer, it is queued.
        const NOTIFIED = 1 << 3;
        /// It has never run to its end, or its last run panicked.
        const MUST_RUN = 1 << 4;
        /// It is being checked or run.
        const BUSY = 1 << 5;
        /// It was disposed while busy, and keeps its slot and its sources until that ends.
        const DISPOSED = 1 << 6;
        /// A `Computed` is among its owners.
        const UNDER_COMPUTED = 1 << 7;
        /// It, or one of its owners, was paused.
        const PAUSED = 1 << 8;
        const PAUSED_ITSELF = 1 << 9;
        const HEARS_PAUSE = 1 << 10;
        /// It offers context.
        const PROVIDES = 1 << 11;
        /// Its word is a copy of what it holds.
        const HAS_WORD = 1 << 12;
    }
}

/// What a run or a write did to what a node holds.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Same,
    Changed,
    ChangedTo(u64),
}

impl Outcome {
    #[inline(always)]
    pub(crate) fn changed_to<T: 'static>(value: &T) -> Self {
        crate::word::pack(value).map_or(Self::Changed, Self::ChangedTo)
    }
}

/// The typed half of a node: a stored value, a closure, or both.
pub(crate) trait Body: Any {
    /// Evaluates a computed or an observer.
    fn run(&self) -> Outcome {
        Outcome::Same
    }

    /// Where a computed keeps its result, whose type a reader can name, unlike its closure's.
    fn cache(&self) -> &dyn Any {
        &()
    }

    /// Called when the graph gives up on an observer that never settles.
    fn runaway(&self) {}

    fn paused(&self, _paused: bool) {}

    fn disposed(&self) {}
}

/// The body that all scopes and triggers share.
pub(super) struct Inert;

impl Body for Inert {}

/// It fills one cache line.
pub(super) struct Node {
    pub body: Rc<dyn Body>,
    /// An observer's place in the order of running; for other state, see [`crate::word`].
    pub word: u64,
    /// The run that last read it; for an observer, the flush that last ran it.
    pub stamp: u32,
    /// Counts changes. A link that saw another count has missed one.
    pub version: u32,
    /// Counts the nodes that have had its slot.
    pub generation: u32,
    pub first_source: Slot<Link>,
    pub first_subscriber: Slot<Link>,
    pub owner: Slot<Node>,
    /// The last of the nodes that it owns.
    pub youngest: Slot<Node>,
    /// Its neighbours among the nodes that its owner has.
    pub older: Slot<Node>,
    pub younger: Slot<Node>,
    pub flags: Flags,
}

impl Node {
    #[inline]
    pub(super) fn new(body: Rc<dyn Body>, flags: Flags, generation: Option<u32>) -> Self {
        Self {
            body,
            word: 0,
            stamp: 0,
            version: 0,
            generation: generation.unwrap_or(1),
            first_source: Slot::NONE,
            first_subscriber: Slot::NONE,
            owner: Slot::NONE,
            youngest: Slot::NONE,
            older: Slot::NONE,
            younger: Slot::NONE,
            flags,
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, outcome: Outcome) {
        if let Outcome::ChangedTo(word) = outcome {
            (self.word, self.flags) = (word, self.flags | Flags::HAS_WORD);
        }
        self.version = self.version.wrapping_add(u32::from(!matches!(outcome, Outcome::Same)));
    }
}

impl Reusable for Node {
    #[inline]
    fn next_free(&mut self) -> &mut Slot<Self> {
        &mut self.older
    }
}

impl Arena<Node> {
    /// Where a node is, unless it was disposed.
    #[inline]
    pub(super) fn find(&self, id: NodeId) -> Option<Slot<Node>> {
        let slot = Slot::at(id.index);
        (self.get(slot)?.generation == id.generation).then_some(slot)
    }

    #[inline]
    pub(super) fn id(&self, slot: Slot<Node>) -> NodeId {
        NodeId::new(slot, &self[slot])
    }
}
