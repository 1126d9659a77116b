use std::cell::{Cell, OnceCell};

use fusion_core::{Scope, Trigger};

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

    #[inline]
    pub(crate) fn notify(&self) {
        if self.watched.get()
            && let Some(trigger) = self.trigger.get()
        {
            trigger.notify();
        }
    }
}
