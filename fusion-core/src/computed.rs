//! State that is derived.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;

use crate::graph::{Body, Flags, Outcome, Unreadable};
use crate::handle::{Handle, ThreadBound, by_identity};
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
readable!(Computed, handle);

struct Memo<T, F> {
    cache: RefCell<Option<T>>,
    compute: F,
}

impl<T: PartialEq + 'static, F: Fn() -> T + 'static> Body for Memo<T, F> {
    fn run(&self) -> Outcome {
        let value = (self.compute)();
        if self.cache.borrow().as_ref() == Some(&value) {
            return Outcome::Same;
        }
        let outcome = Outcome::changed_to(&value);
        self.cache.replace(Some(value));
        outcome
    }

    fn cache(&self) -> &dyn Any {
        &self.cache
    }
}

/// Calls `f` on the result that the body of a computed holds.
#[inline]
#[track_caller]
pub(crate) fn lend_cached<T: 'static, R>(
    handle: Handle,
    body: &dyn Body,
    f: impl FnOnce(&T) -> R,
) -> R {
    let cache = body.cache().downcast_ref::<RefCell<Option<T>>>();
    match &*cache.expect("a handle has the type of its node").borrow() {
        Some(value) => f(value),
        None => handle.unreadable(Unreadable::Disposed),
    }
}

impl<T: 'static> Computed<T> {
    /// Makes a computed, owned by the current scope. Nothing runs until it is read.
    #[track_caller]
    pub fn new(compute: impl Fn() -> T + 'static) -> Self
    where
        T: PartialEq,
    {
        let memo = Memo { cache: RefCell::new(None), compute };
        Self { handle: Handle::new(memo, Flags::COMPUTED | Flags::MUST_RUN), thread: PhantomData }
    }

    /// Whether its scope has been disposed.
    pub fn is_disposed(self) -> bool {
        self.handle.is_disposed()
    }

    #[inline]
    #[track_caller]
    fn read<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        lend_cached(self.handle, &*self.handle.read(track), f)
    }
}
