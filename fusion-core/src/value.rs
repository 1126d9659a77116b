//! State that is written.

use std::cell::{Cell, RefCell, RefMut};
use std::marker::PhantomData;
use std::mem::{needs_drop, replace};
use std::panic::Location;
use std::rc::Rc;

use crate::graph::{self, Body, NodeId, Outcome, Unwritable, batch};
use crate::handle::{Handle, ThreadBound, by_identity, typed};
use crate::report::{Report, ReportKind, report};
use crate::scope::Scope;
use crate::state::readable;

/// State that holds a `T` until it is given another.
///
/// ```
/// # use fusion_core::Value;
/// let names = Value::new(vec!["Ada"]);
/// names.update(|names| names.push("Grace"));
/// assert_eq!(names.with(Vec::len), 2);
/// ```
pub struct Value<T> {
    pub(crate) handle: Handle,
    // A function of `T`, since a handle that can be written must not be covariant.
    thread: ThreadBound<fn(T) -> T>,
}

by_identity!(Value, handle);
readable!(Value, handle);

pub(crate) struct Stored<T> {
    pub value: RefCell<T>,
    revision: Cell<u64>,
}

impl<T: 'static> Body for Stored<T> {}

impl<T: 'static> Value<T> {
    /// Makes a value, owned by the current scope.
    #[track_caller]
    pub fn new(value: T) -> Self {
        let word = crate::word::pack(&value);
        let body = Rc::new(Stored { value: RefCell::new(value), revision: Cell::new(0) });
        Self::from_handle(Handle { id: graph::create_value(body, word), made: Location::caller() })
    }

    pub(crate) fn from_handle(handle: Handle) -> Self {
        Self { handle, thread: PhantomData }
    }

    /// Replaces the value. An equal one wakes nobody, and a write after disposal does nothing.
    #[track_caller]
    pub fn set(self, value: T)
    where
        T: PartialEq,
    {
        let Some(body) = self.begin_write(false) else { return };
        let mut stored = self.borrow_mut(&*body);
        if *stored != value {
            let outcome = Outcome::changed_to(&value);
            let old = replace(&mut *stored, value);
            drop(stored);
            if needs_drop::<T>() {
                // Its destructor must find the graph marked, and observers must find it gone.
                graph::with(|graph| graph.mark_changed(self.handle.id, outcome));
                drop(old);
                graph::flush();
            } else {
                graph::notify(self.handle.id, outcome);
            }
        }
    }

    /// Changes the value in place, and always notifies.
    #[track_caller]
    pub fn update(self, change: impl FnOnce(&mut T)) {
        /// Notifies even if `change` panics half-way.
        struct Changed(NodeId, Outcome);
        impl Drop for Changed {
            fn drop(&mut self) {
                graph::with(|graph| graph.mark_changed(self.0, self.1));
            }
        }
        let Some(body) = self.begin_write(true) else { return };
        let mut stored = self.borrow_mut(&*body);
        batch(move || {
            let mut changed = Changed(self.handle.id, Outcome::Changed);
            change(&mut stored);
            changed.1 = Outcome::changed_to(&*stored);
        });
    }

    /// How many times it has been written, equal values included; `None` once disposed.
    pub fn revision(self) -> Option<u64> {
        let body = graph::with(|graph| graph.body(self.handle.id))?;
        Some(typed::<Stored<T>>(&*body).revision.get())
    }

    /// The scope that owns it, where other things can be made to live as long.
    pub fn scope(self) -> Scope {
        Scope::owning(self.handle.id)
    }

    /// Whether its scope has been disposed.
    pub fn is_disposed(self) -> bool {
        self.handle.is_disposed()
    }

    #[inline]
    #[track_caller]
    fn read<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        self.handle.lend(&typed::<Stored<T>>(&*self.handle.read(track)).value, f)
    }

    #[inline]
    #[track_caller]
    fn begin_write(self, in_place: bool) -> Option<Rc<dyn Body>> {
        match graph::with(|graph| graph.begin_write(self.handle.id, in_place)) {
            Ok(body) => Some(body),
            Err(Unwritable::Disposed) => None,
            Err(Unwritable::InsideComputed) => {
                let message = "a `Computed` may not write: use an `Observer`, or derive the value";
                report(Report::new(ReportKind::WriteInComputed, message, Location::caller()));
                None
            }
        }
    }

    /// Counts a write, and lends the value for it.
    #[inline]
    #[track_caller]
    fn borrow_mut(self, body: &dyn Body) -> RefMut<'_, T> {
        let stored = typed::<Stored<T>>(body);
        stored.revision.update(|revision| revision + 1);
        match stored.value.try_borrow_mut() {
            Ok(stored) => stored,
            Err(_) => self.handle.misused("written inside its own `with` or `update`"),
        }
    }
}

impl<T: Default + 'static> Default for Value<T> {
    #[track_caller]
    fn default() -> Self {
        Self::new(T::default())
    }
}
