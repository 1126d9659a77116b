//! What makes two targets the same, and who holds each.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::{Rc, Weak};

use fusion_core::{batch, untrack};

use super::state::CancelReason;
use crate::clock::Callback;
use crate::signal::Readers;

/// The identity of what a [`Target`](crate::Target) writes to. One playback at a time holds it,
/// across all clocks.
#[derive(Clone)]
pub struct TargetId {
    hash: u64,
    key: Rc<dyn Any>,
    same_key: fn(&dyn Any, &dyn Any) -> bool,
}

/// A playback, as its rivals see it.
pub(super) trait Holder {
    /// Why it would be canceled if it looked at its targets now.
    fn lapse(&self) -> Option<CancelReason>;

    /// Cancels it if it has lapsed, unless its clock is in an update, which ends with that check.
    fn recheck(&self);

    /// Ends it, and returns the call that tells its user.
    fn evict(&self, reason: CancelReason) -> Option<Callback>;
}

#[derive(Default)]
struct Entry {
    holder: Option<Weak<dyn Holder>>,
    readers: Readers,
}

thread_local! {
    /// An identity is listed only while it is held or followed.
    static ENTRIES: RefCell<HashMap<TargetId, Entry>> = RefCell::default();
}

impl TargetId {
    /// The identity that all equal keys of one type share. With a [`Value`](fusion_core::Value) as
    /// the key, it is the identity that the value has as a target.
    pub fn new<K: Hash + Eq + 'static>(key: K) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let same_key = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<K>() == b.downcast_ref::<K>();
        Self { hash: hasher.finish(), key: Rc::new(key), same_key }
    }

    /// An identity that only its own clones share.
    pub fn unique() -> Self {
        let key = Rc::new(());
        Self { hash: Rc::as_ptr(&key).addr() as u64, key, same_key: |_, _| false }
    }

    /// Whether a playback holds it, even a paused one or for a step yet to come. It is state.
    pub fn is_held(&self) -> bool {
        let id = self.clone();
        let readers =
            ENTRIES.with_borrow_mut(|all| all.entry(id.clone()).or_default().readers.clone());
        readers.track_until(move || id.forget_if_unused());
        self.holder().is_some()
    }

    /// Cancels at once the playback that holds it, and says whether there was one.
    pub fn cancel(&self, reason: CancelReason) -> bool {
        let Some(holder) = self.holder() else { return false };
        batch(|| untrack(|| holder.evict(reason).map(|tell| tell())));
        true
    }

    /// Has the playback that holds it look at its targets now, and not at its next frame. It is
    /// canceled only if one was written by someone else or is unavailable, so an adapter can call
    /// this on every change that it hears of.
    pub fn recheck(&self) {
        if let Some(holder) = self.holder() {
            holder.recheck();
        }
    }

    pub(super) fn holder(&self) -> Option<Rc<dyn Holder>> {
        ENTRIES.with_borrow(|all| all.get(self)?.holder.as_ref()?.upgrade())
    }

    pub(super) fn set_holder(&self, holder: Option<Weak<dyn Holder>>) {
        let readers = ENTRIES.with_borrow_mut(|all| {
            let entry = all.entry(self.clone()).or_default();
            entry.holder = holder;
            entry.readers.clone()
        });
        self.forget_if_unused();
        readers.notify();
    }

    fn forget_if_unused(&self) {
        // The key is the user's, so it is dropped once the table is no longer borrowed.
        let _removed = ENTRIES.with_borrow_mut(|all| {
            let is_unused = |entry: &Entry| entry.holder.is_none() && entry.readers.is_empty();
            all.get(self).is_some_and(is_unused).then(|| all.remove_entry(self))
        });
    }
}

impl PartialEq for TargetId {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.key, &other.key) || (self.same_key)(&*self.key, &*other.key)
    }
}

impl Eq for TargetId {}

impl Hash for TargetId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl fmt::Debug for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TargetId({:016x})", self.hash)
    }
}
