//! State that is written.

use std::cell::{RefCell, RefMut};
use std::marker::PhantomData;
use std::mem::{needs_drop, replace};
use std::panic::Location;
use std::rc::Rc;

use crate::graph::{self, Body, Flags, NodeId, Unwritable, batch};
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
readable!(Value);

pub(crate) struct Stored<T>(pub RefCell<T>);

impl<T: 'static> Body for Stored<T> {}

impl<T: 'static> Value<T> {
    /// Makes a value, owned by the current scope.
    #[track_caller]
    pub fn new(value: T) -> Self {
        Self::from_handle(Handle::new(Stored(RefCell::new(value)), Flags::empty()))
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
        let Some(body) = self.begin_write() else { return };
        let mut stored = self.borrow_mut(&*body);
        if *stored != value {
            let old = replace(&mut *stored, value);
            drop(stored);
            if needs_drop::<T>() {
                // Its destructor must find the graph marked, and observers must find it gone.
                graph::with(|graph| graph.mark_changed(self.handle.id));
                drop(old);
                graph::flush();
            } else {
                graph::notify(self.handle.id);
            }
        }
    }

    /// Changes the value in place, and always notifies.
    #[track_caller]
    pub fn update(self, change: impl FnOnce(&mut T)) {
        /// Notifies even if `change` panics half-way.
        struct Changed(NodeId);
        impl Drop for Changed {
            fn drop(&mut self) {
                graph::with(|graph| graph.mark_changed(self.0));
            }
        }
        let Some(body) = self.begin_write() else { return };
        let mut stored = self.borrow_mut(&*body);
        batch(move || {
            let _changed = Changed(self.handle.id);
            change(&mut stored);
        });
    }

    /// How many times it has been written, equal values included; `None` once disposed.
    pub fn revision(self) -> Option<u64> {
        graph::with(|graph| graph.revision(self.handle.id))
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
        self.handle.lend(&typed::<Stored<T>>(&*self.handle.read(track)).0, f)
    }

    #[inline]
    #[track_caller]
    fn begin_write(self) -> Option<Rc<dyn Body>> {
        match graph::with(|graph| graph.begin_write(self.handle.id)) {
            Ok(body) => Some(body),
            Err(Unwritable::Disposed) => None,
            Err(Unwritable::InsideComputed) => {
                let message = "a `Computed` may not write: use an `Observer`, or derive the value";
                report(Report::new(ReportKind::WriteInComputed, message, Location::caller()));
                None
            }
        }
    }

    #[inline]
    #[track_caller]
    fn borrow_mut(self, body: &dyn Body) -> RefMut<'_, T> {
        match typed::<Stored<T>>(body).0.try_borrow_mut() {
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
