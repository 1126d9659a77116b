//! Pulling: checking a stale node's sources in read order, and running what must run.

use std::mem::forget;
use std::rc::Rc;

use super::arena::Slot;
use super::links::Link;
use super::node::{Body, Flags, Node, NodeId};
use super::owners::dispose_owned;
use super::{Frame, Graph, batch, with};

/// How many computeds may be evaluated one inside another.
pub(crate) const MAX_NESTING: u32 = 10_000;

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

/// A node that the frame has been set up for.
struct Run {
    slot: Slot<Node>,
    body: Rc<dyn Body>,
    owns: bool,
}

/// Returns a node's body once it is up to date, subscribing the running reader if `track`.
#[inline]
pub(crate) fn read(id: NodeId, track: bool) -> Result<Rc<dyn Body>, Unreadable> {
    let (body, unready) = with(|graph| {
        let slot = graph.nodes.find(id).ok_or(Unreadable::Disposed)?;
        let node = &graph.nodes[slot];
        let (body, is_unready) = (node.body.clone(), node.flags.intersects(NOT_READY));
        let link = if track { graph.subscribe(slot) } else { Slot::NONE };
        Ok((body, is_unready.then_some((slot, link))))
    })?;
    if let Some((slot, link)) = unready {
        pull(slot, link)?;
    }
    Ok(body)
}

/// Refreshes a computed that `link` already subscribes to, so that the reader outlives a panic.
#[inline(never)]
fn pull(slot: Slot<Node>, link: Slot<Link>) -> Result<(), Unreadable> {
    match with(|graph| (graph.nodes[slot].flags.contains(Flags::BUSY), graph.frame.nesting)) {
        (true, _) => return Err(Unreadable::Cycle),
        // Clean-ups may write, and their observers wait for the outermost computed.
        (_, 0) => batch(|| refresh(slot)),
        (_, MAX_NESTING..) => return Err(Unreadable::TooDeep),
        (_, nesting) if nesting % 8 == 0 => {
            stacker::maybe_grow(256 << 10, 2 << 20, || refresh(slot))
        }
        _ => refresh(slot),
    }
    with(|graph| {
        let link = &mut graph.links[link];
        link.seen = graph.nodes[link.source].version;
    });
    Ok(())
}

/// Brings a computed or an observer up to date.
pub(super) fn refresh(slot: Slot<Node>) {
    let (mut outer, mut next) = with(|graph| {
        let outer = Outer { base: graph.checking.len(), frame: graph.frame, running: slot };
        graph.frame.nesting += 1;
        let first = Check::begin(slot, &mut graph.nodes[slot]);
        let first = graph.next_run(Some(first), &outer);
        (outer, first)
    });
    while let Some(Run { slot, body, owns }) = next {
        outer.running = slot;
        if owns {
            dispose_owned(with(|graph| graph.nodes.id(slot)));
        }
        let changed = body.run();
        drop(body);
        next = with(|graph| {
            graph.end_run(slot, changed);
            let waiting = graph.resume(&outer);
            graph.next_run(waiting, &outer)
        });
    }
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
    /// Goes on checking until a node must run. If none must, the refresh is over.
    #[inline(always)]
    fn next_run(&mut self, mut checking: Option<Check>, outer: &Outer) -> Option<Run> {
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
                return Some(self.begin_run(check.slot, outer));
            }
            self.end_check(check.slot);
            checking = self.resume(outer);
        }
        self.frame = outer.frame;
        None
    }

    /// The check that waited for the node that has just been brought up to date.
    #[inline(always)]
    fn resume(&mut self, outer: &Outer) -> Option<Check> {
        if self.checking.len() == outer.base {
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

    #[inline(always)]
    fn begin_run(&mut self, slot: Slot<Node>, outer: &Outer) -> Run {
        let stamp = self.next_stamp();
        let node = &self.nodes[slot];
        self.frame = Frame {
            reader: slot,
            confirmed: Slot::NONE,
            expected: node.first_source,
            stamp,
            owner: NodeId::new(slot, node),
            computing: if node.flags.contains(Flags::COMPUTED) {
                slot
            } else {
                outer.frame.computing
            },
            nesting: self.frame.nesting,
        };
        Run { slot, body: node.body.clone(), owns: node.youngest.is_some() }
    }

    #[inline(always)]
    fn end_run(&mut self, slot: Slot<Node>, changed: bool) {
        if self.frame.expected.is_some() {
            self.drop_unconfirmed();
        }
        let node = &mut self.nodes[slot];
        node.version = node.version.wrapping_add(u32::from(changed));
        self.end_check(slot);
    }
}
