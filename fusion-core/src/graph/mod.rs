//! The untyped graph behind every handle.
//!
//! Methods of [`Graph`] never call users' code. The free functions do, always between two borrows.

mod links;
mod node;
mod owners;
mod queue;
mod refresh;

use std::cell::RefCell;
use std::mem::{ManuallyDrop, replace};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use slotmap::{Key, SlotMap};

use links::{LinkId, Links};
pub(crate) use node::{Body, Flags, NodeId, Site};
use node::{Inert, Node};
pub(crate) use owners::{create, dispose, run_owned_by, set_paused};
use queue::Queue;
pub use queue::batch;
pub(crate) use queue::{flush, start_observer};
use refresh::Check;
pub(crate) use refresh::{MAX_NESTING, Unreadable, read};

/// What the code that is running now reads for, and makes things for.
#[derive(Clone, Copy)]
struct Frame {
    /// The node that reads subscribe, or null.
    reader: NodeId,
    /// The reader's last link that this run has confirmed.
    cursor: LinkId,
    /// Tells this run from every other.
    stamp: u64,
    owner: NodeId,
    /// The innermost running `Computed`, or null.
    computing: NodeId,
    /// How many runs enclose this one.
    nesting: u32,
}

pub(crate) struct Graph {
    nodes: SlotMap<NodeId, Node>,
    links: Links,
    /// Each owner's nodes, oldest first. Disposed ones stay until the list would have to grow.
    owned: FxHashMap<NodeId, Vec<NodeId>>,
    /// Nodes made under an owner that was already gone.
    orphans: Vec<NodeId>,
    root: NodeId,
    frame: Frame,
    queue: Queue,
    /// Hands out creation order and run stamps.
    serial: u64,
    marking: Vec<LinkId>,
    checking: Vec<Check>,
    inert: Rc<dyn Body>,
}

thread_local! {
    // Never dropped: users' destructors would run among other thread-locals that are already gone.
    static GRAPH: ManuallyDrop<RefCell<Graph>> = ManuallyDrop::new(RefCell::new(Graph::new()));
}

#[inline]
pub(crate) fn with<R>(f: impl FnOnce(&mut Graph) -> R) -> R {
    GRAPH.with(|graph| f(&mut graph.borrow_mut()))
}

impl Graph {
    #[cold]
    fn new() -> Self {
        let inert: Rc<dyn Body> = Rc::new(Inert);
        let mut nodes = SlotMap::with_key();
        let root = nodes.insert(Node::new(inert.clone(), Flags::empty(), NodeId::null(), 0));
        Self {
            nodes,
            links: Links::default(),
            owned: FxHashMap::default(),
            orphans: Vec::new(),
            root,
            frame: Frame {
                reader: NodeId::null(),
                cursor: LinkId::NONE,
                stamp: 0,
                owner: root,
                computing: NodeId::null(),
                nesting: 0,
            },
            queue: Queue::default(),
            serial: 0,
            marking: Vec::new(),
            checking: Vec::new(),
            inert,
        }
    }

    #[inline]
    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    #[inline]
    pub(crate) fn is_tracking(&self) -> bool {
        !self.frame.reader.is_null()
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.nodes.contains_key(id)
    }

    pub(crate) fn flags(&self, id: NodeId) -> Option<Flags> {
        self.nodes.get(id).map(|node| node.flags)
    }

    pub(crate) fn revision(&self, id: NodeId) -> Option<u64> {
        self.nodes.get(id).map(|node| node.serial)
    }

    /// Counts a write to a value and returns its body, or says why it may not be written.
    #[inline]
    pub(crate) fn begin_write(&mut self, id: NodeId) -> Result<Rc<dyn Body>, Unwritable> {
        let computing = self.frame.computing;
        if !computing.is_null() && self.contains(id) && !self.owners(id).any(|o| o == computing) {
            return Err(Unwritable::InsideComputed);
        }
        let node = self.nodes.get_mut(id).ok_or(Unwritable::Disposed)?;
        node.serial += 1;
        Ok(node.body.clone())
    }
}

pub(crate) enum Unwritable {
    Disposed,
    InsideComputed,
}

/// Runs `f` with one field of the frame swapped, and swaps it back even if `f` panics.
#[inline]
fn with_swapped<R>(field: fn(&mut Frame) -> &mut NodeId, id: NodeId, f: impl FnOnce() -> R) -> R {
    struct Restore(fn(&mut Frame) -> &mut NodeId, NodeId);
    impl Drop for Restore {
        #[inline]
        fn drop(&mut self) {
            with(|graph| *(self.0)(&mut graph.frame) = self.1);
        }
    }
    let _restore = Restore(field, with(|graph| replace(field(&mut graph.frame), id)));
    f()
}

/// Runs `f` without subscribing to anything that it reads.
///
/// ```
/// # use fusion_core::{Computed, Value, untrack};
/// let (a, b) = (Value::new(1), Value::new(10));
/// let sum = Computed::new(move || a.get() + untrack(|| b.get()));
/// assert_eq!(sum.get(), 11);
/// b.set(20);
/// assert_eq!(sum.get(), 11);
/// ```
#[inline]
pub fn untrack<R>(f: impl FnOnce() -> R) -> R {
    with_swapped(|frame| &mut frame.reader, NodeId::null(), f)
}

/// Runs a callback that is no part of whatever is being computed: it subscribes to nothing and
/// may write.
pub(crate) fn aside<R>(f: impl FnOnce() -> R) -> R {
    untrack(|| with_swapped(|frame| &mut frame.computing, NodeId::null(), f))
}

/// How many values, computeds, observers, scopes and callbacks are alive on this thread.
///
/// A test can compare it before and after some work to find a leak.
pub fn live_nodes() -> usize {
    with(|graph| graph.nodes.len() - 1)
}
