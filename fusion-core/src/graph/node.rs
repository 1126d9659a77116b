//! What the graph stores for each piece of state.

use std::any::Any;
use std::panic::Location;
use std::rc::Rc;

use super::links::LinkId;

slotmap::new_key_type! {
    pub(crate) struct NodeId;
}

/// A line of the user's program.
pub(crate) type Site = &'static Location<'static>;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(crate) struct Flags: u16 {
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
        const OWNS = 1 << 6;
        /// A `Computed` is among its owners.
        const UNDER_COMPUTED = 1 << 7;
        /// It, or one of its owners, was paused.
        const PAUSED = 1 << 8;
        const PAUSED_ITSELF = 1 << 9;
        const HEARS_PAUSE = 1 << 10;
    }
}

/// The typed half of a node: a stored value, a closure, or both.
pub(crate) trait Body: Any {
    /// Evaluates a computed or an observer, and says whether its result changed.
    fn run(&self) -> bool {
        false
    }

    /// Called when the graph gives up on an observer that never settles.
    fn runaway(&self) {}

    fn paused(&self, _paused: bool) {}

    fn disposed(&self) {}
}

/// The body that all scopes and triggers share.
pub(super) struct Inert;

impl Body for Inert {}

pub(super) struct Node {
    pub body: Rc<dyn Body>,
    pub owner: NodeId,
    /// An observer's place in the order of running; a value's revision.
    pub serial: u64,
    /// The run that last read it; for an observer, the flush that last ran it.
    pub stamp: u64,
    /// Counts changes. A link that saw another count has missed one.
    pub version: u32,
    pub first_source: LinkId,
    pub first_subscriber: LinkId,
    pub flags: Flags,
}

impl Node {
    pub(super) fn new(body: Rc<dyn Body>, flags: Flags, owner: NodeId, serial: u64) -> Self {
        Self {
            body,
            owner,
            serial,
            stamp: 0,
            version: 0,
            first_source: LinkId::NONE,
            first_subscriber: LinkId::NONE,
            flags,
        }
    }
}
