//! Which passes must visit a node.

use std::mem::replace;

use super::{Flags, Notice, Tree, ViewId};

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Default)]
    pub(crate) struct Marks: u8 {
        const INHERIT = 1;
        /// What it holds must be laid out again.
        const CONTENT = 1 << 1;
        /// Its own box may change, so its parent must be laid out again.
        const BOX = 1 << 2;
        /// The list of children that it lays out has changed.
        const FLOW = 1 << 3;
        /// One of its poses has changed, which compose can answer without placing it again.
        const POSE = 1 << 4;
        const COMPOSE = 1 << 5;
        const PAINT = 1 << 6;
        const DESCRIBE = 1 << 7;

        const LAYOUT = Self::CONTENT.bits() | Self::BOX.bits() | Self::FLOW.bits();
    }
}

/// Each pass's marks, in the order of the passes.
const PASSES: [Marks; 6] =
    [Marks::INHERIT, Marks::LAYOUT, Marks::POSE, Marks::COMPOSE, Marks::PAINT, Marks::DESCRIBE];

fn index_of(pass: Marks) -> usize {
    PASSES.iter().position(|marks| *marks == pass).expect("the marks of a pass")
}

#[derive(Default)]
pub(crate) struct Queues([Vec<ViewId>; 6]);

impl Queues {
    /// Whether `last`, or a pass before it, has work.
    pub(crate) fn wait_up_to(&self, last: Marks) -> bool {
        self.0[..=index_of(last)].iter().any(|queue| !queue.is_empty())
    }
}

impl Tree {
    #[inline]
    pub(crate) fn mark(&mut self, id: ViewId, mut marks: Marks) {
        let Some(node) = self.nodes.get_mut(id) else { return };
        // Mounting marks everything anyway.
        if !node.is(Flags::MOUNTED) {
            marks &= Marks::INHERIT;
        }
        if !self.described {
            marks.remove(Marks::DESCRIBE);
        }
        for (pass, queue) in PASSES.into_iter().zip(&mut self.queues.0) {
            if marks.intersects(pass) && !node.marks.intersects(pass) {
                queue.push(id);
            }
        }
        node.marks |= marks;
    }

    /// The nodes that were marked for `pass`, in that order. Some may be gone. Their marks stay.
    pub(crate) fn take_queue(&mut self, pass: Marks) -> Vec<ViewId> {
        let queue = &mut self.queues.0[index_of(pass)];
        // An empty one keeps its room for the next frame.
        if queue.is_empty() { Vec::new() } else { replace(queue, Vec::with_capacity(queue.len())) }
    }

    /// The living nodes that were marked for `pass`, outermost first. Their marks stay.
    pub(crate) fn take_marked(&mut self, pass: Marks) -> Vec<ViewId> {
        let mut marked = self.take_queue(pass);
        let (mut deepest, mut is_sorted) = (0, true);
        marked.retain(|&id| {
            let depth = self.nodes.get(id).map(|node| node.inherited.depth);
            depth.inspect(|&depth| is_sorted &= replace(&mut deepest, depth) <= depth).is_some()
        });
        if !is_sorted {
            marked.sort_by_cached_key(|&id| self[id].inherited.depth);
        }
        marked
    }

    /// Clears a node's marks for `pass` and returns them; none if it has left the window.
    #[inline]
    pub(crate) fn unmark(&mut self, id: ViewId, pass: Marks) -> Marks {
        let node = &mut self[id];
        let marks = node.marks & pass;
        node.marks -= pass;
        if node.is(Flags::MOUNTED) || pass == Marks::INHERIT { marks } else { Marks::empty() }
    }

    pub(crate) fn status_changed(&mut self, id: ViewId) {
        if self.nodes.get(id).is_some_and(|node| node.is(Flags::WATCHES_STATUS)) {
            self.notices.push(Notice::Status(id));
        }
    }
}
