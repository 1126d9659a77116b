//! Pulling: checking a stale node's sources in read order, and running what must run.

use std::mem::{forget, replace};
use std::rc::Rc;

use slotmap::Key;

use super::links::LinkId;
use super::node::{Body, Flags, NodeId};
use super::owners::dispose_owned;
use super::{Frame, Graph, batch, with};

/// How many computeds may be evaluated one inside another.
pub(crate) const MAX_NESTING: u32 = 10_000;

/// A node whose sources are being checked.
pub(super) struct Check {
    id: NodeId,
    next: LinkId,
    /// The source behind `next` has just been refreshed.
    waited: bool,
}

pub(crate) enum Unreadable {
    Disposed,
    Cycle,
    TooDeep,
}

struct Run {
    id: NodeId,
    body: Rc<dyn Body>,
    outer: Frame,
    owns: bool,
}

/// Returns a node's body once it is up to date, subscribing the running reader if `track`.
#[inline]
pub(crate) fn read(id: NodeId, track: bool) -> Result<Rc<dyn Body>, Unreadable> {
    let (body, flags, link) = with(|graph| {
        let node = graph.nodes.get_mut(id).ok_or(Unreadable::Disposed)?;
        let (body, flags, version) = (node.body.clone(), node.flags, node.version);
        let mut link = LinkId::NONE;
        if track && node.stamp != graph.frame.stamp && !graph.frame.reader.is_null() {
            node.stamp = graph.frame.stamp;
            link = graph.subscribe(id, version);
        }
        Ok((body, flags, link))
    })?;
    if flags.intersects(Flags::STALE | Flags::MUST_RUN | Flags::BUSY) {
        pull(id, flags, link)?;
    }
    Ok(body)
}

/// Refreshes a computed that `link` already subscribes to, so that the reader outlives a panic.
fn pull(id: NodeId, flags: Flags, link: LinkId) -> Result<(), Unreadable> {
    if flags.contains(Flags::BUSY) {
        return Err(Unreadable::Cycle);
    }
    match with(|graph| graph.frame.nesting) {
        // Clean-ups may write, and their observers wait for the outermost computed.
        0 => batch(|| refresh(id)),
        MAX_NESTING.. => return Err(Unreadable::TooDeep),
        nesting if nesting % 8 == 0 => stacker::maybe_grow(256 << 10, 2 << 20, || refresh(id)),
        _ => refresh(id),
    }
    with(|graph| {
        if let Some(node) = graph.nodes.get(id)
            && graph.contains(graph.frame.reader)
        {
            graph.links[link].seen = node.version;
        }
    });
    Ok(())
}

/// Brings a computed or an observer up to date.
pub(super) fn refresh(id: NodeId) {
    let (mut unwind, mut next) = with(|graph| {
        let unwind = Unwind { base: graph.checking.len(), frame: graph.frame, running: None };
        graph.begin_check(id);
        let first = graph.next_run(unwind.base);
        (unwind, first)
    });
    while let Some(run) = next {
        unwind.running = Some(run.id);
        if run.owns {
            dispose_owned(run.id);
        }
        let changed = run.body.run();
        drop(run.body);
        next = with(|graph| {
            graph.end_run(run.id, run.outer, changed);
            graph.next_run(unwind.base)
        });
    }
    forget(unwind);
}

/// Leaves the graph usable when a run panics: whatever was under way stays subscribed and stale.
struct Unwind {
    base: usize,
    frame: Frame,
    running: Option<NodeId>,
}

impl Drop for Unwind {
    fn drop(&mut self) {
        with(|graph| {
            graph.frame = self.frame;
            if let Some(node) = self.running.and_then(|id| graph.nodes.get_mut(id)) {
                node.flags |= Flags::MUST_RUN;
                node.version = node.version.wrapping_add(1);
            }
            let checks = graph.checking.split_off(self.base);
            for id in checks.iter().map(|check| check.id).chain(self.running) {
                if let Some(node) = graph.nodes.get_mut(id) {
                    node.flags = (node.flags - Flags::BUSY) | Flags::STALE;
                    graph.rearm(id);
                }
            }
        });
    }
}

impl Graph {
    #[inline]
    fn begin_check(&mut self, id: NodeId) {
        let Some(node) = self.nodes.get_mut(id) else { return };
        node.flags = (node.flags - Flags::STALE - Flags::NOTIFIED) | Flags::BUSY;
        self.checking.push(Check { id, next: node.first_source, waited: false });
    }

    /// Goes on with the checks above `base` until one shows that its node must run.
    #[inline]
    fn next_run(&mut self, base: usize) -> Option<Run> {
        'checks: while self.checking.len() > base {
            let Check { id, mut next, mut waited } = self.checking.pop()?;
            let Some(node) = self.nodes.get(id) else { continue };
            let mut changed = node.flags.contains(Flags::MUST_RUN);
            while !changed && next != LinkId::NONE {
                let link = self.links[next];
                if let Some(source) = self.nodes.get(link.source) {
                    // A busy source is a cycle, which the run will meet and name.
                    let busy = source.flags.contains(Flags::BUSY);
                    if !busy && !waited && source.flags.intersects(Flags::STALE | Flags::MUST_RUN) {
                        self.checking.push(Check { id, next, waited: true });
                        self.begin_check(link.source);
                        continue 'checks;
                    }
                    changed = busy || source.version != link.seen;
                }
                (next, waited) = (link.next_source, false);
            }
            if changed {
                return Some(self.begin_run(id));
            }
            self.end_check(id);
        }
        None
    }

    #[inline]
    fn end_check(&mut self, id: NodeId) {
        let node = &mut self.nodes[id];
        node.flags.remove(Flags::BUSY | Flags::MUST_RUN);
        // Marked again meanwhile: whoever subscribes to it next has not been told.
        if node.flags.contains(Flags::COMPUTED | Flags::NOTIFIED) {
            self.rearm(id);
        }
    }

    #[inline]
    fn begin_run(&mut self, id: NodeId) -> Run {
        let stamp = self.next_serial();
        let node = &self.nodes[id];
        let frame = Frame {
            reader: id,
            cursor: LinkId::NONE,
            stamp,
            owner: id,
            computing: if node.flags.contains(Flags::COMPUTED) { id } else { self.frame.computing },
            nesting: self.frame.nesting + 1,
        };
        Run {
            id,
            body: node.body.clone(),
            outer: replace(&mut self.frame, frame),
            owns: node.flags.contains(Flags::OWNS),
        }
    }

    #[inline]
    fn end_run(&mut self, id: NodeId, outer: Frame, changed: bool) {
        let cursor = replace(&mut self.frame, outer).cursor;
        let Some(node) = self.nodes.get_mut(id) else { return };
        node.version = node.version.wrapping_add(u32::from(changed));
        let unread = match cursor {
            LinkId::NONE => &mut node.first_source,
            cursor => &mut self.links[cursor].next_source,
        };
        let unread = replace(unread, LinkId::NONE);
        self.unsubscribe_from(unread);
        self.end_check(id);
    }
}
