//! Batches, and the order in which observers run when one ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::arena::Slot;
use super::node::{Flags, Node, NodeId, Outcome};
use super::owners::dispose;
use super::refresh::{refresh, refresh_each};
use super::{Graph, with};

/// How many times a chain of observers may come back to one that it has already run.
const MAX_REPEATS: u32 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// An owner is older than what it owns, so age alone gives the order.
    serial: u64,
    id: NodeId,
    /// The length of the chain of observers, each woken by the one before, that led here.
    chain: u32,
}

#[derive(Default)]
pub(super) struct Queue {
    /// Open batches, a running flush included.
    depth: u32,
    /// Queued before the flush, and sorted once when it starts.
    early: Vec<Queued>,
    /// Queued by the observers of the flush.
    late: BinaryHeap<Reverse<Queued>>,
    /// The chain of the observer that is running; zero outside a flush.
    chain: u32,
    stamp: u32,
    /// The serial of the youngest observer when the flush began.
    youngest: u64,
    /// How many observers older than the flush it has run. A longer chain has repeats in it.
    distinct: u32,
    stopped: Vec<NodeId>,
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, id: NodeId, serial: u64) {
        let queued = Queued { serial, id, chain: self.chain + 1 };
        match self.chain {
            0 => self.early.push(queued),
            _ => self.push_late(queued),
        }
    }

    #[inline(never)]
    fn push_late(&mut self, queued: Queued) {
        self.late.push(Reverse(queued));
    }

    /// Counts an observer among the distinct ones, if it is.
    #[inline]
    fn count(&mut self, observer: &mut Node, serial: u64) {
        if serial <= self.youngest && observer.stamp != self.stamp {
            observer.stamp = self.stamp;
            self.distinct += 1;
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Queued> {
        match (self.early.last(), self.late.peek()) {
            (Some(early), Some(Reverse(late))) if early < late => self.early.pop(),
            (_, Some(_)) => self.late.pop().map(|late| late.0),
            (_, None) => self.early.pop(),
        }
    }
}

enum Step {
    Refresh(Slot<Node>),
    Runaway(Slot<Node>),
    Dispose(NodeId),
}

impl Graph {
    #[inline]
    fn begin_flush(&mut self) -> bool {
        if self.queue.depth > 0 || (self.queue.early.is_empty() && !self.last_orphan().is_some()) {
            return false;
        }
        (self.queue.stamp, self.queue.youngest) = (self.next_stamp(), self.serial);
        if self.queue.early.len() > 1 {
            self.queue.early.sort_unstable_by_key(|queued| Reverse(queued.serial));
        }
        (self.queue.depth, self.queue.chain, self.queue.distinct) = (1, 1, 0);
        true
    }

    /// The next observer, if [`next_step`](Self::next_step) would have nothing to weigh about it.
    #[inline]
    fn next_ordinary(&mut self) -> Option<Slot<Node>> {
        let Queued { id, serial, chain } = *self.queue.early.last()?;
        let slot = self.nodes.find(id)?;
        let node = &mut self.nodes[slot];
        let asked = Flags::STALE | Flags::PAUSED | Flags::UNDER_COMPUTED;
        if node.flags & asked != Flags::STALE
            || !self.queue.late.is_empty()
            || !self.queue.stopped.is_empty()
        {
            return None;
        }
        self.queue.early.pop();
        self.queue.count(node, serial);
        self.queue.chain = chain;
        Some(slot)
    }

    /// The next thing that the flush must do; after the last, it is over.
    #[inline]
    fn next_step(&mut self) -> Option<Step> {
        while let Some(queued @ Queued { id, serial, chain }) = self.queue.pop() {
            let Some(slot) = self.nodes.find(id) else { continue };
            let node = &mut self.nodes[slot];
            // A paused observer stays notified, and is queued again when it resumes.
            if node.flags.contains(Flags::PAUSED) || !node.flags.contains(Flags::STALE) {
                continue;
            }
            self.queue.count(node, serial);
            let under_computed = node.flags.contains(Flags::UNDER_COMPUTED);
            self.queue.chain = chain;
            if chain > self.queue.distinct + MAX_REPEATS || self.queue.stopped.contains(&id) {
                self.rearm(slot);
                self.queue.stopped.push(id);
                if self.queue.stopped.len() == 1 {
                    return Some(Step::Runaway(slot));
                }
            } else if under_computed && let Some(owner) = self.outermost_stale_owner(slot) {
                self.queue.push_late(Queued { chain: chain + 1, ..queued });
                return Some(Step::Refresh(owner));
            } else {
                return Some(Step::Refresh(slot));
            }
        }
        if self.last_orphan().is_some() {
            return Some(Step::Dispose(self.nodes.id(self.last_orphan())));
        }
        (self.queue.depth, self.queue.chain) = (0, 0);
        self.queue.stopped.clear();
        None
    }

    #[inline]
    fn last_orphan(&self) -> Slot<Node> {
        self.nodes[Slot::NONE].youngest
    }

    /// A computed is lazy, but its next run may dispose of the observer that is about to run.
    fn outermost_stale_owner(&self, slot: Slot<Node>) -> Option<Slot<Node>> {
        let stale = Flags::COMPUTED | Flags::STALE | Flags::NOTIFIED;
        self.owners(slot).filter(|&owner| self.nodes[owner].flags.contains(stale)).last()
    }
}

/// Runs the queued observers, unless a batch is open. A panic in one waits for the others.
#[inline]
pub(crate) fn flush() {
    if with(Graph::begin_flush) {
        drain();
    }
}

/// Marks a node as changed, and flushes.
pub(crate) fn notify(id: NodeId, outcome: Outcome) {
    let began = with(|graph| {
        graph.mark_changed(id, outcome);
        graph.begin_flush()
    });
    if began {
        drain();
    }
}

fn drain() {
    let mut first_panic = None;
    while let Err(panic) = catch_unwind(run_steps) {
        first_panic.get_or_insert(panic);
    }
    if let Some(panic) = first_panic {
        resume_unwind(panic);
    }
}

fn run_steps() {
    while let Some(step) = with(Graph::next_step) {
        match step {
            Step::Refresh(slot) => refresh_each(slot, Graph::next_ordinary),
            Step::Dispose(id) => dispose(id),
            Step::Runaway(slot) => with(|graph| graph.nodes[slot].body.clone()).runaway(),
        }
    }
}

/// Gives a new observer its first run: now, or when its scope resumes.
pub(crate) fn start_observer(id: NodeId) {
    let is_awake = |graph: &Graph, slot| !graph.nodes[slot].flags.contains(Flags::PAUSED);
    if let Some(slot) = with(|graph| graph.nodes.find(id).filter(|&slot| is_awake(graph, slot))) {
        batch(|| refresh(slot));
    }
}

/// Runs `f`, and holds observers back until the outermost batch ends.
///
/// Reads inside it see every write at once.
///
/// ```
/// # use fusion_core::{Observer, Value, batch};
/// let (low, high) = (Value::new(0), Value::new(1));
/// Observer::new(move || assert!(low.get() < high.get()));
/// batch(|| {
///     low.set(5);
///     high.set(6);
/// });
/// ```
#[inline]
pub fn batch<R>(f: impl FnOnce() -> R) -> R {
    with(|graph| graph.queue.depth += 1);
    let result = catch_unwind(AssertUnwindSafe(f));
    let ended = with(|graph| {
        graph.queue.depth -= 1;
        graph.begin_flush()
    });
    if ended {
        drain();
    }
    result.unwrap_or_else(|panic| resume_unwind(panic))
}
