//! Subscriptions, and the marks that a write pushes along them.
//!
//! Each link lies in two lists: its reader's sources, in read order, and its source's subscribers.
//! A run that reads what the last one read walks its links and changes none.

use std::mem::replace;
use std::ops::{Index, IndexMut};

use super::Graph;
use super::node::{Flags, NodeId};

#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct LinkId(u32);

impl LinkId {
    pub(super) const NONE: Self = Self(0);
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub source: NodeId,
    pub subscriber: NodeId,
    /// The source's version when it was read.
    pub seen: u32,
    pub next_source: LinkId,
    previous_subscriber: LinkId,
    next_subscriber: LinkId,
}

pub(super) struct Links {
    /// Slot 0 stands for `NONE` and absorbs writes to it.
    slots: Vec<Link>,
    free: LinkId,
}

impl Default for Links {
    fn default() -> Self {
        Self { slots: vec![Link::default()], free: LinkId::NONE }
    }
}

impl Links {
    fn insert(&mut self, link: Link) -> LinkId {
        let id = self.free;
        if id == LinkId::NONE {
            let index = u32::try_from(self.slots.len()).expect("fewer than 2³² subscriptions");
            self.slots.push(link);
            return LinkId(index);
        }
        self.free = replace(&mut self[id], link).next_source;
        id
    }

    fn remove(&mut self, id: LinkId) -> Link {
        let link = self[id];
        self[id].next_source = replace(&mut self.free, id);
        link
    }
}

impl Index<LinkId> for Links {
    type Output = Link;

    #[inline]
    fn index(&self, id: LinkId) -> &Link {
        &self.slots[id.0 as usize]
    }
}

impl IndexMut<LinkId> for Links {
    #[inline]
    fn index_mut(&mut self, id: LinkId) -> &mut Link {
        &mut self.slots[id.0 as usize]
    }
}

impl Graph {
    /// Subscribes the running reader to `source`, which it has not yet read in this run.
    #[inline]
    pub(super) fn subscribe(&mut self, source: NodeId, seen: u32) -> LinkId {
        let Some(reader) = self.nodes.get(self.frame.reader) else { return LinkId::NONE };
        let mut id = match self.frame.cursor {
            LinkId::NONE => reader.first_source,
            cursor => self.links[cursor].next_source,
        };
        if id == LinkId::NONE || self.links[id].source != source {
            id = self.insert_link(source, id);
        }
        self.links[id].seen = seen;
        self.frame.cursor = id;
        id
    }

    fn insert_link(&mut self, source: NodeId, next_source: LinkId) -> LinkId {
        let subscriber = self.frame.reader;
        let next_subscriber = self.nodes[source].first_subscriber;
        let link = Link { source, subscriber, next_source, next_subscriber, ..Link::default() };
        let id = self.links.insert(link);
        self.links[next_subscriber].previous_subscriber = id;
        self.nodes[source].first_subscriber = id;
        match self.frame.cursor {
            LinkId::NONE => self.nodes[subscriber].first_source = id,
            cursor => self.links[cursor].next_source = id,
        }
        id
    }

    /// Removes `first` and every source link after it.
    #[inline]
    pub(super) fn unsubscribe_from(&mut self, first: LinkId) {
        let mut id = first;
        while id != LinkId::NONE {
            let link = self.links.remove(id);
            // A disposed source's list is never walked again, so its neighbours may be reused.
            if let Some(source) = self.nodes.get_mut(link.source) {
                match link.previous_subscriber {
                    LinkId::NONE => source.first_subscriber = link.next_subscriber,
                    previous => self.links[previous].next_subscriber = link.next_subscriber,
                }
                self.links[link.next_subscriber].previous_subscriber = link.previous_subscriber;
            }
            id = link.next_source;
        }
    }

    /// Records that `source` changed, marks all that depends on it, and queues the observers.
    #[inline]
    pub(crate) fn mark_changed(&mut self, source: NodeId) {
        let Some(node) = self.nodes.get_mut(source) else { return };
        node.version = node.version.wrapping_add(1);
        let mut id = node.first_subscriber;
        loop {
            if id == LinkId::NONE {
                let Some(sibling) = self.marking.pop() else { return };
                id = sibling;
            }
            let Link { subscriber, next_subscriber, .. } = self.links[id];
            id = next_subscriber;
            let node = &mut self.nodes[subscriber];
            if node.flags.contains(Flags::NOTIFIED) {
                continue;
            }
            node.flags |= Flags::STALE | Flags::NOTIFIED;
            if node.flags.contains(Flags::OBSERVER) {
                self.queue.push(subscriber, node.serial);
            } else {
                if id != LinkId::NONE {
                    self.marking.push(id);
                }
                id = node.first_subscriber;
            }
        }
    }

    /// Lets the next write reach a node that was left stale, through its stale sources too.
    #[cold]
    pub(super) fn rearm(&mut self, id: NodeId) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let Some(node) = self.nodes.get_mut(id) else { continue };
            node.flags.remove(Flags::NOTIFIED);
            let mut link = node.first_source;
            while link != LinkId::NONE {
                let Link { source, next_source, .. } = self.links[link];
                if self.flags(source).is_some_and(|flags| flags.contains(Flags::NOTIFIED)) {
                    pending.push(source);
                }
                link = next_source;
            }
        }
    }
}
