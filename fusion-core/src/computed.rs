//! State that is derived.

use std::cell::RefCell;
use std::marker::PhantomData;

use crate::graph::{Body, Flags, Unreadable};
use crate::handle::{Handle, ThreadBound, by_identity, typed};
use crate::state::readable;

/// State derived from other state: lazy, cached, and silent when its result is equal.
///
/// It depends on whatever its last run read, and owns whatever that run made.
///
/// ```
/// # use fusion_core::{Computed, Value};
/// let name = Value::new("Ada");
/// let greeting = Computed::new(move || format!("Hello, {}", name.get()));
/// name.set("Grace");
/// assert_eq!(greeting.get(), "Hello, Grace");
/// ```
pub struct Computed<T> {
    pub(crate) handle: Handle,
    thread: ThreadBound<T>,
}

by_identity!(Computed, handle);
readable!(Computed);

/// Computes a result into the cache, and says whether it differs from the last.
type Recompute<T> = dyn Fn(&RefCell<Option<T>>) -> bool;

pub(crate) struct Memo<T> {
    cache: RefCell<Option<T>>,
    recompute: Box<Recompute<T>>,
}

impl<T: 'static> Body for Memo<T> {
    fn run(&self) -> bool {
        (self.recompute)(&self.cache)
    }
}

impl<T> Memo<T> {
    #[inline]
    #[track_caller]
    pub(crate) fn lend<R>(&self, handle: Handle, f: impl FnOnce(&T) -> R) -> R {
        match &*self.cache.borrow() {
            Some(value) => f(value),
            None => handle.unreadable(Unreadable::Disposed),
        }
    }
}

impl<T: 'static> Computed<T> {
    /// Makes a computed, owned by the current scope. Nothing runs until it is read.
    #[track_caller]
    pub fn new(compute: impl Fn() -> T + 'static) -> Self
    where
        T: PartialEq,
    {
        let recompute = move |cache: &RefCell<Option<T>>| {
            let value = Some(compute());
            let changed = *cache.borrow() != value;
            if changed {
                cache.replace(value);
            }
            changed
        };
        let memo = Memo { cache: RefCell::new(None), recompute: Box::new(recompute) };
        Self { handle: Handle::new(memo, Flags::COMPUTED | Flags::MUST_RUN), thread: PhantomData }
    }

    /// Whether its scope has been disposed.
    pub fn is_disposed(self) -> bool {
        self.handle.is_disposed()
    }

    #[inline]
    #[track_caller]
    fn read<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        typed::<Memo<T>>(&*self.handle.read(track)).lend(self.handle, f)
    }
}
