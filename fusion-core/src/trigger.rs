//! Change notification for data kept outside the graph.

use std::marker::PhantomData;

use crate::graph::{self, Flags, NodeId, Outcome};
use crate::handle::ThreadBound;

/// State with no value: it stands in for data that is stored elsewhere.
///
/// ```
/// # use std::{cell::Cell, rc::Rc};
/// # use fusion_core::{Computed, Trigger};
/// let (score, changed) = (Rc::new(Cell::new(1)), Trigger::new());
/// let read = score.clone();
/// let doubled = Computed::new(move || {
///     changed.track();
///     2 * read.get()
/// });
/// assert_eq!(doubled.get(), 2);
///
/// score.set(4);
/// changed.notify();
/// assert_eq!(doubled.get(), 8);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Trigger {
    id: NodeId,
    thread: ThreadBound,
}

impl Trigger {
    /// Makes a trigger, owned by the current scope. Once disposed it does nothing.
    pub fn new() -> Self {
        Self { id: graph::create(None, Flags::empty()), thread: PhantomData }
    }

    /// Subscribes the running computed or observer, and says whether there was one.
    #[inline]
    pub fn track(self) -> bool {
        graph::with(|graph| graph.track(self.id))
    }

    /// Tells its subscribers that the data changed.
    #[inline]
    pub fn notify(self) {
        graph::notify(self.id, Outcome::Changed);
    }
}

impl Default for Trigger {
    fn default() -> Self {
        Self::new()
    }
}
