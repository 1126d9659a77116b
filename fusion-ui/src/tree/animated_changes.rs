//! The changes of layout that `animate` has made, which wait for a layout of their own.
//!
//! A frame first lays out every other change, and then those of each mover in turn. What moves in
//! such a layout has moved because of that mover's writes, and because of nothing else.

use fusion_animate::{Mover, Rect};
use fusion_core::__private::{current_transaction, with_transaction};
use fusion_core::{Prop, untrack};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{DirtyFlags, Node, NodeFlags, Tree, ViewId};
use crate::preference::reduced_motion;

/// Returns the mover of the `animate` call that the caller runs in, or that woke the caller.
#[inline]
pub(crate) fn current_mover() -> Option<Mover> {
    current_transaction()
}

/// Runs `writes` as a batch whose effects on views are animated by `mover`, or by none.
pub(crate) fn with_mover<R>(mover: Option<Mover>, writes: impl FnOnce() -> R) -> R {
    with_transaction(mover, writes)
}

/// Where the mover of a view's animation comes from.
#[derive(Clone, PartialEq)]
pub(crate) enum MoverSource {
    /// A modifier of the view.
    Own(Prop<Mover>),
    /// The `animate` call that caused the change.
    Animate(Mover),
}

impl MoverSource {
    /// Returns the source for the `animate` call that the caller runs in, or that woke the caller.
    #[inline]
    pub(crate) fn current() -> Option<Self> {
        current_mover().map(Self::Animate)
    }

    /// Returns the mover. Reading this subscribes the caller.
    pub(crate) fn get(&self) -> Mover {
        match self {
            Self::Own(mover) => mover.get(),
            Self::Animate(_) if reduced_motion().get() => Mover::instant(),
            Self::Animate(mover) => mover.clone(),
        }
    }

    pub(crate) fn peek(&self) -> Mover {
        untrack(|| self.get())
    }

    pub(crate) fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub(crate) fn is_disposed(&self) -> bool {
        matches!(self, Self::Own(mover) if mover.is_disposed())
    }
}

/// A new value of a property, with the passes that it affects.
type PostponedStore = (Box<dyn FnOnce(&mut Node)>, DirtyFlags);

/// The changes of layout that one mover animates.
struct AnimatedChange {
    mover: Mover,
    /// The properties that keep their old values until this change is laid out, by view and name.
    stores: IndexMap<(ViewId, &'static str), PostponedStore, FxBuildHasher>,
    /// The boxes whose children or content have changed, with the marks that wait.
    held_marks: IndexMap<ViewId, DirtyFlags, FxBuildHasher>,
}

/// The rectangle that each box had before a layout changed it, or `None` for a box that is new.
pub(crate) type PreviousRects = IndexMap<ViewId, Option<Rect>, FxBuildHasher>;

/// A window's animated changes of layout.
#[derive(Default)]
pub(crate) struct AnimatedChanges {
    waiting: Vec<AnimatedChange>,
    /// The boxes that the change that is being laid out has moved so far.
    pub moved: Option<PreviousRects>,
    /// The mover of the change that was laid out last, until scrolls and boxes have followed it.
    pub latest_mover: Option<Mover>,
}

impl AnimatedChanges {
    pub(crate) fn waiting_count(&self) -> usize {
        self.waiting.len()
    }

    fn change_for(&mut self, mover: Mover) -> &mut AnimatedChange {
        let index = self.waiting.iter().position(|change| change.mover == mover);
        let index = index.unwrap_or_else(|| {
            let change = AnimatedChange {
                mover,
                stores: IndexMap::default(),
                held_marks: IndexMap::default(),
            };
            self.waiting.push(change);
            self.waiting.len() - 1
        });
        &mut self.waiting[index]
    }
}

impl Tree {
    /// Stores a property of a node. If the property can change layout and `animate` wrote it, the
    /// store waits for that mover's layout.
    pub(crate) fn store_property(
        &mut self,
        id: ViewId,
        name: &'static str,
        dirty: DirtyFlags,
        store: impl FnOnce(&mut Node) + 'static,
    ) {
        for change in &mut self.animated_changes.waiting {
            change.stores.swap_remove(&(id, name));
        }
        if dirty.intersects(DirtyFlags::INHERIT | DirtyFlags::LAYOUT)
            && self[id].has_flags(NodeFlags::MOUNTED)
            && let Some(mover) = current_mover()
        {
            let change = self.animated_changes.change_for(mover);
            change.stores.insert((id, name), (Box::new(store), dirty));
            self.queues.request_layout(id);
        } else {
            store(&mut self[id]);
            self.mark_dirty(id, dirty);
        }
    }

    /// Records that `mover` animates the layout that these marks on a node ask for.
    #[cold]
    pub(super) fn animate_marks(&mut self, id: ViewId, dirty: DirtyFlags, mover: Mover) {
        // The inherit pass marks the container of a view that comes or goes.
        let container = self.parent_layout_box(id).filter(|_| dirty.contains(DirtyFlags::INHERIT));
        let container = container.map(|container| (container, DirtyFlags::LAYOUT_CHILDREN));
        for (id, marks) in [(id, dirty & DirtyFlags::LAYOUT)].into_iter().chain(container) {
            if !marks.is_empty() && self[id].has_flags(NodeFlags::MOUNTED) {
                let change = self.animated_changes.change_for(mover.clone());
                *change.held_marks.entry(id).or_default() |= marks;
            }
        }
    }

    /// Takes the layout marks off those of the `dirty` nodes that belong to a waiting change, so
    /// that the layout pass leaves them as they were.
    pub(crate) fn hold_back_animated_marks(&mut self, dirty: &[ViewId]) {
        if self.animated_changes.waiting.is_empty() {
            return;
        }
        for &id in dirty {
            // A box that is new belongs to the change of the container that it came into.
            let old_box = self.ancestors(id).find(|&id| self[id].layout.rect.is_some());
            let mut waiting = self.animated_changes.waiting.iter_mut();
            let Some(change) = waiting
                .rfind(|change| old_box.is_some_and(|id| change.held_marks.contains_key(&id)))
            else {
                continue;
            };
            let node = &mut self.nodes[id];
            let held = change.held_marks.entry(id).or_default();
            if old_box != Some(id) {
                *held |= node.dirty & DirtyFlags::LAYOUT;
            }
            node.dirty -= *held;
            // The box keeps its old list of children for now, apart from those that are gone.
            let mut flow = node.layout.flow.clone();
            flow.retain(|&mut child| {
                self.nodes.get(child).is_some_and(|child| child.has_flags(NodeFlags::MOUNTED))
            });
            self.set_flow(id, 0, &flow);
        }
    }

    /// Applies the oldest waiting change, so that the next passes lay it out, and returns its
    /// mover.
    pub(crate) fn release_animated_change(&mut self) -> Option<Mover> {
        let waiting = &mut self.animated_changes.waiting;
        let change = (!waiting.is_empty()).then(|| waiting.remove(0))?;
        for ((id, _), (store, dirty)) in change.stores {
            if let Some(node) = self.nodes.get_mut(id) {
                store(node);
                self.mark_dirty(id, dirty);
            }
        }
        for (id, dirty) in change.held_marks {
            self.mark_dirty(id, dirty);
        }
        Some(change.mover)
    }
}
