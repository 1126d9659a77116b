//! Subscriptions, and the marks that a write pushes along them.
//!
//! Each link lies in two lists: its reader's sources, in read order, and its source's subscribers.
//! A run that reads what the last one read walks its links and changes none.

use std::mem::replace;

use super::arena::{Arena, Reusable, Slot};
use super::node::{Flags, Node, NodeId, Outcome};
use super::{Frame, Graph};

#[derive(Clone, Copy)]
pub(super) struct Link {
    /// [`Slot::NONE`], which never changes, once the source is disposed.
    pub source: Slot<Node>,
    pub subscriber: Slot<Node>,
    /// The source's version when it was read.
    pub seen: u32,
    pub next_source: Slot<Link>,
    previous_subscriber: Slot<Link>,
    next_subscriber: Slot<Link>,
}

impl Link {
    pub(super) const UNUSED: Self = Self {
        source: Slot::NONE,
        subscriber: Slot::NONE,
        seen: 0,
        next_source: Slot::NONE,
        previous_subscriber: Slot::NONE,
        next_subscriber: Slot::NONE,
    };
}

impl Reusable for Link {
    #[inline]
    fn next_free(&mut self) -> &mut Slot<Self> {
        &mut self.next_source
    }
}

impl Frame {
    /// Notes a read of `source`, and says whether that is done, or needs a new link.
    #[inline(always)]
    pub(super) fn confirm(
        &mut self,
        source: Slot<Node>,
        node: &mut Node,
        links: &mut Arena<Link>,
    ) -> bool {
        if node.stamp == self.stamp || !self.reader.is_some() {
            return true;
        }
        let Some(link) = links.get_mut(self.expected).filter(|link| link.source == source) else {
            return false;
        };
        (node.stamp, link.seen) = (self.stamp, node.version);
        self.confirmed = replace(&mut self.expected, link.next_source);
        true
    }
}

impl Graph {
    /// Subscribes the running reader to `source`, and returns the link, unless there is no reader
    /// or this run has read it already.
    #[inline]
    pub(super) fn subscribe(&mut self, source: Slot<Node>) -> Slot<Link> {
        let before = self.frame.confirmed;
        if !self.frame.confirm(source, &mut self.nodes[source], &mut self.links) {
            self.insert_link(source);
        }
        if self.frame.confirmed == before { Slot::NONE } else { self.frame.confirmed }
    }

    /// Subscribes the running reader to a node that holds nothing, and says whether it could.
    #[inline]
    pub(crate) fn track(&mut self, id: NodeId) -> bool {
        let Some(slot) = self.frame.reader.is_some().then(|| self.nodes.find(id)).flatten() else {
            return false;
        };
        if !self.frame.confirm(slot, &mut self.nodes[slot], &mut self.links) {
            self.insert_link(slot);
        }
        true
    }

    #[inline(never)]
    fn insert_link(&mut self, source: Slot<Node>) {
        self.nodes[source].stamp = self.frame.stamp;
        let Node { first_subscriber: next_subscriber, version: seen, .. } = self.nodes[source];
        let (subscriber, next_source) = (self.frame.reader, self.frame.expected);
        let link = Link { source, subscriber, seen, next_source, next_subscriber, ..Link::UNUSED };
        let link = self.links.insert(|_| link);
        self.links[next_subscriber].previous_subscriber = link;
        self.nodes[source].first_subscriber = link;
        *self.after_confirmed() = link;
        self.frame.confirmed = link;
    }

    /// What leads to the first of the reader's links that this run has not confirmed.
    fn after_confirmed(&mut self) -> &mut Slot<Link> {
        match self.frame.confirmed {
            confirmed if confirmed.is_some() => &mut self.links[confirmed].next_source,
            _ => &mut self.nodes[self.frame.reader].first_source,
        }
    }

    /// Unsubscribes the reader from what its last run read and this one did not.
    #[inline(never)]
    pub(super) fn drop_unconfirmed(&mut self) {
        let first = replace(self.after_confirmed(), Slot::NONE);
        self.unsubscribe_from(first);
    }

    /// Removes `next` and every source link after it.
    pub(super) fn unsubscribe_from(&mut self, mut next: Slot<Link>) {
        while next.is_some() {
            let link = self.links[next];
            self.links.free(next);
            if link.previous_subscriber.is_some() {
                self.links[link.previous_subscriber].next_subscriber = link.next_subscriber;
            } else {
                self.nodes[link.source].first_subscriber = link.next_subscriber;
            }
            self.links[link.next_subscriber].previous_subscriber = link.previous_subscriber;
            next = link.next_source;
        }
    }

    /// Makes the links to a disposed source lead nowhere, until their readers drop them.
    pub(super) fn abandon_subscribers(&mut self, source: Slot<Node>) {
        let mut next = replace(&mut self.nodes[source].first_subscriber, Slot::NONE);
        while next.is_some() {
            let link = &mut self.links[next];
            let Link { subscriber, next_source, .. } = *link;
            next = replace(link, Link { subscriber, next_source, ..Link::UNUSED }).next_subscriber;
        }
    }

    /// Records that `source` changed, marks all that depends on it, and queues the observers.
    #[inline]
    pub(crate) fn mark_changed(&mut self, source: NodeId, outcome: Outcome) {
        let Some(source) = self.nodes.find(source) else { return };
        let node = &mut self.nodes[source];
        node.note(outcome);
        let mut next = node.first_subscriber;
        loop {
            if !next.is_some() {
                let Some(sibling) = self.marking.pop() else { return };
                next = sibling;
            }
            let Link { subscriber, next_subscriber, .. } = self.links[next];
            next = next_subscriber;
            let node = &mut self.nodes[subscriber];
            if node.flags.contains(Flags::NOTIFIED) {
                continue;
            }
            node.flags |= Flags::STALE | Flags::NOTIFIED;
            if node.flags.contains(Flags::OBSERVER) {
                self.queue.push(NodeId::new(subscriber, node), node.word);
            } else {
                if next.is_some() {
                    self.marking.push(next);
                }
                next = node.first_subscriber;
            }
        }
    }

    /// Lets the next write reach a node that was left stale, through its stale sources too.
    #[cold]
    pub(super) fn rearm(&mut self, slot: Slot<Node>) {
        let mut pending = vec![slot];
        while let Some(slot) = pending.pop() {
            let node = &mut self.nodes[slot];
            node.flags.remove(Flags::NOTIFIED);
            let mut link = node.first_source;
            while link.is_some() {
                let Link { source, next_source, .. } = self.links[link];
                if self.nodes[source].flags.contains(Flags::NOTIFIED) {
                    pending.push(source);
                }
                link = next_source;
            }
        }
    }
}
