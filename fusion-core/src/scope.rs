//! Lifetimes of state.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use crate::graph::{self, Body, Flags, NodeId};
use crate::handle::ThreadBound;

/// The owner of the state, observers, views and motion made inside it.
///
/// Outside any scope the thread is the owner, and what it owns is never dropped.
///
/// ```
/// # use fusion_core::{Scope, Value};
/// let page = Scope::new();
/// let draft = page.run(|| Value::new(String::new()));
/// page.dispose();
/// assert!(draft.is_disposed());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Scope {
    pub(crate) id: NodeId,
    thread: ThreadBound,
}

impl Scope {
    /// Makes a scope, owned by the current one.
    pub fn new() -> Self {
        Self::from_id(graph::create(None, Flags::empty()))
    }

    /// The owner of whatever is made now. Inside a computed or an observer it is that one's
    /// present run.
    pub fn current() -> Self {
        Self::from_id(graph::with(|graph| graph.current_owner()))
    }

    /// The thread's own scope, for what must outlive whichever scope first needs it.
    pub fn root() -> Self {
        Self::from_id(graph::with(|graph| graph.root()))
    }

    pub(crate) fn from_id(id: NodeId) -> Self {
        Self { id, thread: PhantomData }
    }

    pub(crate) fn owning(id: NodeId) -> Self {
        Self::from_id(graph::with(|graph| graph.owner(id)).unwrap_or_default())
    }

    /// Runs `f` with this scope owning what it makes.
    ///
    /// What a disposed scope is given lasts until the outermost batch ends.
    pub fn run<R>(self, f: impl FnOnce() -> R) -> R {
        graph::run_owned_by(self.id, f)
    }

    /// Cleans up all that it owns, last to first.
    pub fn dispose(self) {
        graph::dispose(self.id);
    }

    /// Whether it, or a scope that owned it, has been disposed.
    pub fn is_disposed(self) -> bool {
        self.flags().is_none()
    }

    /// Makes the observers and the motion that it owns wait. Its state can still be used.
    pub fn pause(self) {
        graph::set_paused(self.id, true);
    }

    /// Lets what waited go on, unless an outer scope is paused too.
    pub fn resume(self) {
        graph::set_paused(self.id, false);
    }

    /// Whether it, or a scope that owns it, is paused.
    pub fn is_paused(self) -> bool {
        self.flags().is_some_and(|flags| flags.contains(Flags::PAUSED))
    }

    fn flags(self) -> Option<Flags> {
        graph::with(|graph| graph.flags(self.id))
    }
}

impl Default for Scope {
    fn default() -> Self {
        Self::new()
    }
}

/// Calls `clean_up` when the current scope is disposed, or the current computed or observer runs
/// again. State made earlier in the same scope is still alive then.
///
/// ```
/// # use fusion_core::*;
/// let (is_open, scope) = (Value::new(true), Scope::new());
/// scope.run(|| on_cleanup(move || is_open.set(false)));
/// scope.dispose();
/// assert!(!is_open.get());
/// ```
pub fn on_cleanup(clean_up: impl FnOnce() + 'static) {
    struct Cleanup<F>(Cell<Option<F>>);
    impl<F: FnOnce() + 'static> Body for Cleanup<F> {
        fn disposed(&self) {
            if let Some(clean_up) = self.0.take() {
                clean_up();
            }
        }
    }
    graph::create(Some(Rc::new(Cleanup(Cell::new(Some(clean_up))))), Flags::empty());
}

/// Calls `listener` with `true` each time the current scope pauses, and `false` when it resumes.
///
/// ```
/// # use fusion_core::*;
/// let (is_muted, scope) = (Value::new(false), Scope::new());
/// scope.run(|| on_pause(move |paused| is_muted.set(paused)));
/// scope.pause();
/// assert!(is_muted.get());
/// ```
pub fn on_pause(listener: impl FnMut(bool) + 'static) {
    struct Listener<F>(RefCell<F>);
    impl<F: FnMut(bool) + 'static> Body for Listener<F> {
        fn paused(&self, paused: bool) {
            (self.0.borrow_mut())(paused);
        }
    }
    graph::create(Some(Rc::new(Listener(RefCell::new(listener)))), Flags::HEARS_PAUSE);
}
