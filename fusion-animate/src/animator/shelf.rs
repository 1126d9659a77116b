//! The values that motion shows, packed side by side, so that reading one chases no pointers.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::mem::replace;

use fusion_core::Scope;
use rustc_hash::FxHashMap;
use slotmap::{DefaultKey, SlotMap};

use crate::signal::Signal;

struct Slot<T> {
    value: T,
    changed: Signal,
    owner: Scope,
}

type Shelf<T> = RefCell<SlotMap<DefaultKey, Slot<T>>>;

thread_local! {
    /// One shelf for each type. Like the graph, they are never dropped.
    static SHELVES: RefCell<FxHashMap<TypeId, &'static dyn Any>> = RefCell::default();
}

/// A value's place on its shelf.
pub(super) struct Shown<T: 'static> {
    shelf: &'static Shelf<T>,
    key: DefaultKey,
}

impl<T> Shown<T> {
    /// Shelves `value`, as state that belongs to the current scope.
    pub(super) fn new(value: T) -> Self {
        let shelf = SHELVES.with_borrow_mut(|shelves| {
            *shelves
                .entry(TypeId::of::<T>())
                .or_insert_with(|| Box::leak(Box::<Shelf<T>>::default()))
        });
        let shelf: &Shelf<T> = shelf.downcast_ref().expect("a shelf is listed under its own type");
        let slot = Slot { value, changed: Signal::default(), owner: Scope::current() };
        Self { shelf, key: shelf.borrow_mut().insert(slot) }
    }

    pub(super) fn remove(self) {
        // The value is the user's, so it is dropped once the shelf is no longer borrowed.
        let _removed = self.shelf.borrow_mut().remove(self.key);
    }
}

impl<T: Clone + PartialEq> Shown<T> {
    /// `None` once it has been removed.
    #[inline]
    pub(super) fn read(self, subscribe: bool) -> Option<T> {
        let slots = self.shelf.borrow();
        let slot = slots.get(self.key)?;
        if subscribe {
            slot.changed.track(slot.owner);
        }
        Some(slot.value.clone())
    }

    /// Says whether the value changed. It needs an open batch.
    #[inline]
    pub(super) fn publish(self, value: T) -> bool {
        let mut slots = self.shelf.borrow_mut();
        let Some(slot) = slots.get_mut(self.key).filter(|slot| slot.value != value) else {
            return false;
        };
        let _old = replace(&mut slot.value, value);
        slot.changed.notify();
        drop(slots);
        true
    }
}

impl<T> Clone for Shown<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shown<T> {}
