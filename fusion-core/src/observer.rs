//! Effects that follow state.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::mem::replace;
use std::panic::Location;
use std::rc::Rc;

use crate::computed::Computed;
use crate::graph::{self, Body, Flags, NodeId, Outcome, Site, untrack};
use crate::handle::ThreadBound;
use crate::report::{Report, ReportKind, report};
use crate::scope::Scope;
use crate::state::State;

/// Code that runs again whenever something that it read has changed.
///
/// Observers run when the outermost write or [`batch`](crate::batch) ends, oldest first. One
/// lives until its scope is disposed, whether or not its handle is kept, and owns whatever its
/// last run made.
///
/// ```
/// # use fusion_core::{Observer, Value};
/// let volume = Value::new(50);
/// Observer::new(move || volume.set(volume.get().min(100)));
/// volume.set(120);
/// assert_eq!(volume.get(), 100);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Observer {
    id: NodeId,
    thread: ThreadBound,
}

struct Effect<F> {
    made: Site,
    effect: RefCell<F>,
}

impl<F: FnMut() + 'static> Body for Effect<F> {
    fn run(&self) -> Outcome {
        (self.effect.borrow_mut())();
        Outcome::Same
    }

    fn runaway(&self) {
        let message = "this observer keeps changing what it reads, so it was stopped";
        report(Report::new(ReportKind::Runaway, message, self.made));
    }
}

impl Observer {
    /// Runs `effect` now, and again after each change.
    #[track_caller]
    pub fn new(effect: impl FnMut() + 'static) -> Self {
        Self::made_at(Location::caller(), effect)
    }

    /// Calls `changed` with each later value of `state` that differs from the one before.
    ///
    /// What `changed` reads is not followed.
    #[track_caller]
    pub fn on_change<T: Clone + PartialEq + 'static>(
        state: impl State<Output = T>,
        mut changed: impl FnMut(T) + 'static,
    ) -> Self {
        let made = Location::caller();
        let both = Scope::new();
        both.run(|| {
            let latest = Computed::new(move || state.get());
            let mut first = true;
            Self::made_at(made, move || {
                let value = latest.get();
                if !replace(&mut first, false) {
                    untrack(|| changed(value));
                }
            });
        });
        Self { id: both.id, thread: PhantomData }
    }

    /// Stops it for good, and disposes of what it owns.
    pub fn dispose(self) {
        graph::dispose(self.id);
    }

    fn made_at(made: Site, effect: impl FnMut() + 'static) -> Self {
        let body = Rc::new(Effect { made, effect: RefCell::new(effect) });
        let unrun = Flags::STALE | Flags::NOTIFIED | Flags::MUST_RUN;
        let id = graph::create(Some(body), Flags::OBSERVER | unrun);
        graph::start_observer(id);
        Self { id, thread: PhantomData }
    }
}
