//! Pulling: checking a stale node's sources in read order, and running what must run.

use std::mem::forget;
use std::rc::Rc;

use super::arena::Slot;
use super::links::Link;
use super::node::{Body, Flags, Node, NodeId, Outcome};
use super::owners::dispose_owned;
use super::{Frame, GRAPH, Graph, batch, graph, with};

/// How many computeds may be evaluated one inside another.
pub(crate) const MAX_NESTING: u32 = 10_000;

const RUNS_PER_STACK_CHECK: u32 = 8;

const NOT_READY: Flags = Flags::STALE.union(Flags::MUST_RUN).union(Flags::BUSY);

pub(crate) enum Unreadable {
    Disposed,
    Cycle,
    TooDeep,
}

/// How far the check of one node has come.
struct Check {
    slot: Slot<Node>,
    next: Slot<Link>,
    must_run: bool,
}

/// Looks at a node with these `flags` if it is up to date and, if `track`, the last run read it at
/// this point. It calls nothing, which keeps the commonest read short.
#[inline(always)]
fn look<R>(id: NodeId, track: bool, flags: Flags, at: impl FnOnce(&Node) -> R) -> Option<R> {
    let mut graph = GRAPH.get()?.try_borrow_mut().ok()?;
    let Graph { nodes, links, frame, .. } = &mut *graph;
    let slot = nodes.find(id)?;
    let node = &mut nodes[slot];
    let is_ready = node.flags & (NOT_READY | flags) == flags;
    (is_ready && (!track || frame.confirm(slot, node, links))).then(|| at(node))
}

#[inline(always)]
pub(crate) fn read_again(id: NodeId, track: bool) -> Option<Rc<dyn Body>> {
    look(id, track, Flags::empty(), |node| node.body.clone())
}

#[inline(always)]
pub(crate) fn read_word(id: NodeId, track: bool) -> Option<u64> {
    look(id, track, Flags::HAS_WORD, |node| node.word).or_else(|| pull_word(id, track))
}

/// [`pull`] for a word, inside another run. It leaves all that is unusual to that.
#[inline(never)]
fn pull_word(id: NodeId, track: bool) -> Option<u64> {
    let (slot, link, flags) = with(|graph| {
        let slot = graph.nodes.find(id)?;
        let (flags, nesting) = (graph.nodes[slot].flags, graph.frame.nesting);
        let is_usual = flags & (Flags::HAS_WORD | Flags::BUSY) == Flags::HAS_WORD
            && !nesting.is_multiple_of(RUNS_PER_STACK_CHECK)
            && nesting < MAX_NESTING;
        is_usual.then(|| (slot, if track { graph.subscribe(slot) } else { Slot::NONE }, flags))
    })?;
    if flags.intersects(NOT_READY) {
        refresh_each(slot, |_| None);
    }
    // Even if the run disposed of it, nothing has had its slot since.
    Some(with(|graph| {
        graph.see(link);
        graph.nodes[slot].word
    }))
}

/// Returns any node's body once it is up to date. The reader subscribes first, so that it still
/// follows a computed that panics.
#[inline]
pub(crate) fn pull(id: NodeId, track: bool) -> Result<Rc<dyn Body>, Unreadable> {
    let (slot, body, link, flags, nesting) = with(|graph| {
        let slot = graph.nodes.find(id).ok_or(Unreadable::Disposed)?;
        let link = if track { graph.subscribe(slot) } else { Slot::NONE };
        let node = &graph.nodes[slot];
        Ok((slot, node.body.clone(), link, node.flags, graph.frame.nesting))
    })?;
    if !flags.intersects(NOT_READY) {
        return Ok(body);
    }
    match (flags.contains(Flags::BUSY), nesting) {
        (true, _) => return Err(Unreadable::Cycle),
        // Clean-ups may write, and their observers wait for the outermost computed.
        (_, 0) => batch(|| refresh(slot)),
        (_, MAX_NESTING..) => return Err(Unreadable::TooDeep),
        (_, nesting) if nesting.is_multiple_of(RUNS_PER_STACK_CHECK) => {
            stacker::maybe_grow(256 << 10, 2 << 20, || refresh(slot))
        }
        _ => refresh_each(slot, |_| None),
    }
    with(|graph| graph.see(link));
    Ok(body)
}

/// Brings a computed or an observer up to date.
pub(super) fn refresh(slot: Slot<Node>) {
    refresh_each(slot, |_| None);
}

/// Brings `first` up to date, and then each node that `then` picks.
#[inline(always)]
pub(super) fn refresh_each(first: Slot<Node>, then: impl Fn(&mut Graph) -> Option<Slot<Node>>) {
    let cell = graph();
    let (base, frame) = with(|graph| (graph.checking.len(), graph.frame));
    let mut outer = Outer { base, frame, running: first };
    let mut graph = cell.borrow_mut();
    graph.frame.nesting += 1;
    let mut next = Some(first);
    while let Some(slot) = next {
        let mut checking = Some(Check::begin(slot, &mut graph.nodes[slot]));
        while let Some(slot) = graph.next_run(checking, outer.base) {
            let (body, owns) = graph.begin_run(slot, outer.frame.computing);
            let id = graph.frame.owner;
            drop(graph);
            outer.running = slot;
            if owns {
                dispose_owned(id);
            }
            let outcome = body.run();
            drop(body);
            graph = cell.borrow_mut();
            graph.end_run(slot, outcome);
            checking = graph.resume(outer.base);
        }
        next = then(&mut graph);
    }
    graph.frame = outer.frame;
    forget(outer);
}

/// What a refresh goes back to. It is dropped only if a run panics, and then leaves whatever was
/// under way subscribed and stale.
struct Outer {
    base: usize,
    frame: Frame,
    running: Slot<Node>,
}

impl Drop for Outer {
    #[cold]
    fn drop(&mut self) {
        with(|graph| {
            graph.frame = self.frame;
            let node = &mut graph.nodes[self.running];
            node.flags |= Flags::MUST_RUN;
            node.version = node.version.wrapping_add(1);
            let waiting =
                graph.checking.drain(self.base..).map(|link| graph.links[link].subscriber);
            for slot in waiting.chain([self.running]).collect::<Vec<_>>() {
                let node = &mut graph.nodes[slot];
                node.flags = (node.flags - Flags::BUSY) | Flags::STALE;
                graph.tidy(slot);
            }
        });
    }
}

impl Check {
    #[inline]
    fn begin(slot: Slot<Node>, node: &mut Node) -> Self {
        node.flags = (node.flags - Flags::STALE - Flags::NOTIFIED) | Flags::BUSY;
        Self { slot, next: node.first_source, must_run: node.flags.contains(Flags::MUST_RUN) }
    }
}

impl Graph {
    #[inline(always)]
    fn see(&mut self, link: Slot<Link>) {
        let link = &mut self.links[link];
        link.seen = self.nodes[link.source].version;
    }

    /// Goes on checking until a node must run, or no check above `base` is left.
    #[inline(always)]
    fn next_run(&mut self, mut checking: Option<Check>, base: usize) -> Option<Slot<Node>> {
        while let Some(mut check) = checking {
            while !check.must_run && check.next.is_some() {
                let link = &self.links[check.next];
                let source = &mut self.nodes[link.source];
                if !source.flags.intersects(NOT_READY) {
                    (check.must_run, check.next) = (source.version != link.seen, link.next_source);
                } else if source.flags.contains(Flags::BUSY) {
                    // A cycle, which the run will meet and name.
                    check.must_run = true;
                } else {
                    self.checking.push(check.next);
                    check = Check::begin(link.source, source);
                }
            }
            if check.must_run {
                return Some(check.slot);
            }
            self.end_check(check.slot);
            checking = self.resume(base);
        }
        None
    }

    /// The check that waited for the node that has just been brought up to date.
    #[inline(always)]
    fn resume(&mut self, base: usize) -> Option<Check> {
        if self.checking.len() == base {
            return None;
        }
        let Link { source, subscriber, seen, next_source, .. } = self.links[self.checking.pop()?];
        // A disposed node checks no further: it runs, with nothing left to run.
        let must_run = self.nodes[source].version != seen
            || self.nodes[subscriber].flags.contains(Flags::DISPOSED);
        Some(Check { slot: subscriber, next: next_source, must_run })
    }

    #[inline(always)]
    fn end_check(&mut self, slot: Slot<Node>) {
        let flags = &mut self.nodes[slot].flags;
        flags.remove(Flags::BUSY | Flags::MUST_RUN);
        // A computed that was marked again meanwhile has not told whoever subscribes to it next.
        if flags.intersects(Flags::DISPOSED | Flags::NOTIFIED)
            && flags.intersects(Flags::DISPOSED | Flags::COMPUTED)
        {
            self.tidy(slot);
        }
    }

    /// Frees a node that was disposed while it was busy, and rearms any other.
    #[cold]
    fn tidy(&mut self, slot: Slot<Node>) {
        match self.nodes[slot].flags.contains(Flags::DISPOSED) {
            true => self.release(slot),
            false => self.rearm(slot),
        }
    }

    /// Returns the body to run, and whether its last run made anything.
    #[inline(always)]
    fn begin_run(&mut self, slot: Slot<Node>, computing: Slot<Node>) -> (Rc<dyn Body>, bool) {
        let stamp = self.next_stamp();
        let node = &self.nodes[slot];
        self.frame = Frame {
            reader: slot,
            confirmed: Slot::NONE,
            expected: node.first_source,
            stamp,
            owner: NodeId::new(slot, node),
            computing: if node.flags.contains(Flags::COMPUTED) { slot } else { computing },
            nesting: self.frame.nesting,
        };
        (node.body.clone(), node.youngest.is_some())
    }

    #[inline(always)]
    fn end_run(&mut self, slot: Slot<Node>, outcome: Outcome) {
        if self.frame.expected.is_some() {
            self.drop_unconfirmed();
        }
        self.nodes[slot].note(outcome);
        self.end_check(slot);
    }
}
