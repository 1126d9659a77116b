//! Making data that lives outside the graph readable as state.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use fusion_core::{Scope, Trigger, batch, on_cleanup};

/// A [`Trigger`] that is not made until it is read, nor notified until it has had a subscriber.
#[derive(Default)]
pub(crate) struct Signal {
    trigger: OnceCell<Trigger>,
    watched: Cell<bool>,
}

impl Signal {
    #[inline]
    pub(crate) fn track(&self, owner: Scope) {
        if self.trigger.get_or_init(|| owner.run(Trigger::new)).track() {
            self.watched.set(true);
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.watched.get()
    }

    #[inline]
    pub(crate) fn notify(&self) {
        if self.watched.get()
            && let Some(trigger) = self.trigger.get()
        {
            trigger.notify();
        }
    }
}

/// For data that no scope outlives. Each reader owns the trigger that it subscribes to, so nothing
/// is left in the graph once nobody reads.
#[derive(Clone, Default)]
pub(crate) struct Readers(Rc<RefCell<Vec<Trigger>>>);

impl Readers {
    /// Subscribes the running reader, if there is one, and calls `left` when it lets go.
    pub(crate) fn track_until(&self, left: impl FnOnce() + 'static) {
        let (scope, triggers) = (Scope::new(), self.0.clone());
        let is_read = scope.run(|| {
            let trigger = Trigger::new();
            triggers.borrow_mut().push(trigger);
            on_cleanup(move || {
                triggers.borrow_mut().retain(|other| *other != trigger);
                left();
            });
            trigger.track()
        });
        if !is_read {
            scope.dispose();
        }
    }

    pub(crate) fn track(&self) {
        self.track_until(|| ());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub(crate) fn notify(&self) {
        if !self.is_empty() {
            batch(|| self.0.borrow().iter().for_each(|trigger| trigger.notify()));
        }
    }
}
