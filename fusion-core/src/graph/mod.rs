//! The untyped graph behind every handle.
//!
//! Methods of [`Graph`] never call users' code. The free functions do, always between two borrows.

mod arena;
mod links;
mod node;
mod owners;
mod queue;
mod refresh;

use std::cell::{Cell, RefCell};
use std::mem::replace;
use std::rc::Rc;

use arena::{Arena, Slot};
use links::Link;
pub(crate) use node::{Body, Flags, NodeId, Outcome, Site};
use node::{Inert, Node};
pub(crate) use owners::{create, create_value, dispose, run_owned_by, set_paused};
use queue::Queue;
pub use queue::batch;
pub(crate) use queue::{flush, notify, start_observer};
pub(crate) use refresh::{MAX_NESTING, Unreadable, pull, read_again, read_word};

/// What the code that is running now reads for, and makes things for.
#[derive(Clone, Copy)]
struct Frame {
    /// The node that reads subscribe, if any.
    reader: Slot<Node>,
    /// The reader's last link that this run has confirmed, and the one after that.
    confirmed: Slot<Link>,
    expected: Slot<Link>,
    /// Tells this run from every other.
    stamp: u32,
    owner: NodeId,
    /// The innermost running `Computed`, if any.
    computing: Slot<Node>,
    /// How many runs enclose this one.
    nesting: u32,
}

/// The thread's own scope.
const ROOT: Slot<Node> = Slot::at(1);

pub(crate) struct Graph {
    /// [`Slot::NONE`] owns the nodes that were made under an owner that was already gone.
    nodes: Arena<Node>,
    links: Arena<Link>,
    frame: Frame,
    queue: Queue,
    /// The youngest observer's serial.
    serial: u64,
    /// The latest run's or flush's stamp.
    stamp: u32,
    marking: Vec<Slot<Link>>,
    /// The links whose readers wait for their sources to be brought up to date.
    checking: Vec<Slot<Link>>,
    inert: Rc<dyn Body>,
}

thread_local! {
    // Never dropped: users' destructors would run among other thread-locals that are already gone.
    static GRAPH: Cell<Option<&'static RefCell<Graph>>> = const { Cell::new(None) };
}

/// The reference is copied out, because `LocalKey::with` is not inlined around a long closure.
#[inline(always)]
fn graph() -> &'static RefCell<Graph> {
    #[cold]
    fn start() -> &'static RefCell<Graph> {
        let graph = &*Box::leak(Box::new(RefCell::new(Graph::new())));
        GRAPH.set(Some(graph));
        graph
    }
    GRAPH.get().unwrap_or_else(start)
}

#[inline(always)]
pub(crate) fn with<R>(f: impl FnOnce(&mut Graph) -> R) -> R {
    f(&mut graph().borrow_mut())
}

impl Graph {
    #[cold]
    fn new() -> Self {
        let inert: Rc<dyn Body> = Rc::new(Inert);
        let empty = || Node::new(inert.clone(), Flags::empty(), None);
        let mut nodes = Arena::new(empty());
        nodes.insert(|_| empty());
        Self {
            frame: Frame {
                reader: Slot::NONE,
                confirmed: Slot::NONE,
                expected: Slot::NONE,
                stamp: 0,
                owner: nodes.id(ROOT),
                computing: Slot::NONE,
                nesting: 0,
            },
            nodes,
            links: Arena::new(Link::UNUSED),
            queue: Queue::default(),
            serial: 0,
            stamp: 0,
            marking: Vec::new(),
            checking: Vec::new(),
            inert,
        }
    }

    #[inline]
    fn next_stamp(&mut self) -> u32 {
        if self.stamp == u32::MAX {
            self.forget_stamps();
        }
        self.stamp += 1;
        self.stamp
    }

    /// An old stamp must not pass for a new one when they start again.
    #[cold]
    fn forget_stamps(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.stamp = 0);
        self.stamp = 0;
    }

    #[inline]
    fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.find(id).map(|slot| &self.nodes[slot])
    }

    #[inline]
    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.node(id).is_some()
    }

    pub(crate) fn flags(&self, id: NodeId) -> Option<Flags> {
        self.node(id).map(|node| node.flags)
    }

    pub(crate) fn body(&self, id: NodeId) -> Option<Rc<dyn Body>> {
        self.node(id).map(|node| node.body.clone())
    }

    /// Returns a value's body, or says why it may not be written. A write `in_place` ends its word.
    #[inline]
    pub(crate) fn begin_write(
        &mut self,
        id: NodeId,
        in_place: bool,
    ) -> Result<Rc<dyn Body>, Unwritable> {
        let (slot, computing) =
            (self.nodes.find(id).ok_or(Unwritable::Disposed)?, self.frame.computing);
        if computing.is_some() && !self.owners(slot).any(|owner| owner == computing) {
            return Err(Unwritable::InsideComputed);
        }
        let node = &mut self.nodes[slot];
        if in_place {
            node.flags.remove(Flags::HAS_WORD);
        }
        Ok(node.body.clone())
    }
}

pub(crate) enum Unwritable {
    Disposed,
    InsideComputed,
}

/// Runs `f` with one field of the frame swapped, and swaps it back even if `f` panics.
#[inline]
fn with_swapped<T: Copy, R>(
    field: impl Fn(&mut Frame) -> &mut T,
    value: T,
    f: impl FnOnce() -> R,
) -> R {
    struct Restore<T: Copy, F: Fn(&mut Frame) -> &mut T>(T, F);
    impl<T: Copy, F: Fn(&mut Frame) -> &mut T> Drop for Restore<T, F> {
        #[inline]
        fn drop(&mut self) {
            with(|graph| *(self.1)(&mut graph.frame) = self.0);
        }
    }
    let _restore = Restore(with(|graph| replace(field(&mut graph.frame), value)), field);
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
    with_swapped(|frame| &mut frame.reader, Slot::NONE, f)
}

/// Runs a callback that is no part of whatever is being computed: it subscribes to nothing and
/// may write.
pub(crate) fn aside<R>(f: impl FnOnce() -> R) -> R {
    untrack(|| with_swapped(|frame| &mut frame.computing, Slot::NONE, f))
}

/// How many values, computeds, observers, scopes and callbacks are alive on this thread.
///
/// A test can compare it before and after some work to find a leak.
///
/// ```
/// # use fusion_core::*;
/// let (before, scope) = (live_nodes(), Scope::new());
/// scope.run(|| Value::new(1));
/// scope.dispose();
/// assert_eq!(live_nodes(), before);
/// ```
pub fn live_nodes() -> usize {
    with(|graph| graph.nodes.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Computed, Value};

    #[test]
    fn a_stamp_that_comes_round_again_hides_no_subscription() {
        let value = Value::new(1);
        Computed::new(move || value.get()).get();
        with(|graph| graph.stamp = u32::MAX);
        let doubled = Computed::new(move || 2 * value.get());
        assert_eq!(doubled.get(), 2);

        value.set(2);

        assert_eq!(doubled.get(), 4);
    }
}
