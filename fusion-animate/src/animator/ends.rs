//! Telling listeners that a move has ended.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use fusion_core::{Observer, Scope, Trigger, batch, untrack};

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveEnd {
    /// Its curve came to rest.
    Arrived,
    /// It was given a new goal, or was stopped short.
    Interrupted,
}

struct Inbox {
    ends: RefCell<Vec<MoveEnd>>,
    filled: Trigger,
}

#[derive(Default)]
pub(super) struct Listeners(RefCell<Vec<Weak<Inbox>>>);

impl Listeners {
    /// An observer delivers the ends, so they wait for the batch, and stop with the current scope.
    #[track_caller]
    pub(super) fn add(&self, mut listener: impl FnMut(MoveEnd) + 'static) {
        let inbox = Rc::new(Inbox { ends: RefCell::default(), filled: Trigger::new() });
        self.0.borrow_mut().retain(|inbox| inbox.strong_count() > 0);
        self.0.borrow_mut().push(Rc::downgrade(&inbox));
        let scope = Scope::current();
        Observer::new(move || {
            inbox.filled.track();
            for end in inbox.ends.take() {
                if !scope.is_disposed() {
                    scope.run(|| untrack(|| listener(end)));
                }
            }
        });
    }

    pub(super) fn tell(&self, end: MoveEnd) {
        if self.0.borrow().is_empty() {
            return;
        }
        batch(|| {
            for inbox in self.0.borrow().iter().filter_map(Weak::upgrade) {
                inbox.ends.borrow_mut().push(end);
                inbox.filled.notify();
            }
        });
    }
}
