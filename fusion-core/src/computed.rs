//! Derived state.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;

use crate::graph::{NodeFlags, NodePayload, ReadError, UpdateOutcome, read_inline_scalar};
use crate::handle::{NodeHandle, ThreadBound, impl_by_identity};
use crate::scalar::scalar_from_bits;
use crate::state::impl_read_methods;

/// State derived from other state by a closure, which other libraries call a memo.
///
/// A computed is lazy and cached: the closure runs only when the computed is read and a source has
/// changed. A result equal to the previous one notifies no subscriber. The computed depends on the
/// state that its last run read, and owns the state that this run created.
///
/// A write to outside state from the closure is dropped, and reported as
/// [`WriteInComputed`](crate::ReportKind::WriteInComputed). A computed that reads itself panics.
///
/// ```
/// # use fusion_core::{Computed, Value};
/// let name = Value::new("Ada");
/// let greeting = Computed::new(move || format!("Hello, {}", name.get()));
/// name.set("Grace");
/// assert_eq!(greeting.get(), "Hello, Grace");
/// ```
#[doc(alias("memo", "derived", "selector", "create_memo", "useMemo"))]
pub struct Computed<T> {
    pub(crate) handle: NodeHandle,
    thread: ThreadBound<T>,
}

impl_by_identity!(Computed, handle);
impl_read_methods!(Computed, handle);

struct ComputedPayload<T, F> {
    cache: RefCell<Option<T>>,
    compute: F,
}

impl<T: PartialEq + 'static, F: Fn() -> T + 'static> NodePayload for ComputedPayload<T, F> {
    fn run(&self) -> UpdateOutcome {
        let value = (self.compute)();
        if self.cache.borrow().as_ref() == Some(&value) {
            return UpdateOutcome::Unchanged;
        }
        let outcome = UpdateOutcome::changed_to_value(&value);
        self.cache.replace(Some(value));
        outcome
    }

    fn cache_cell(&self) -> &dyn Any {
        &self.cache
    }
}

/// Calls `f` on a computed's cached result.
#[inline]
#[track_caller]
pub(crate) fn with_cached_result<T: 'static, R>(
    handle: NodeHandle,
    payload: &dyn NodePayload,
    f: impl FnOnce(&T) -> R,
) -> R {
    let cache = payload.cache_cell().downcast_ref::<RefCell<Option<T>>>();
    match &*cache.expect("a handle has the type of its node").borrow() {
        Some(value) => f(value),
        None => handle.panic_unreadable(ReadError::Disposed),
    }
}

impl<T: 'static> Computed<T> {
    /// Creates a computed (a memo), owned by the current scope. `compute` does not run until the
    /// first read.
    #[track_caller]
    pub fn new(compute: impl Fn() -> T + 'static) -> Self
    where
        T: PartialEq,
    {
        let payload = ComputedPayload { cache: RefCell::new(None), compute };
        Self {
            handle: NodeHandle::new(payload, NodeFlags::COMPUTED | NodeFlags::MUST_RUN),
            thread: PhantomData,
        }
    }

    /// Returns whether the scope that owns this computed has been disposed.
    pub fn is_disposed(self) -> bool {
        self.handle.is_disposed()
    }

    #[inline]
    #[track_caller]
    fn read_with<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        match scalar_from_bits(|| read_inline_scalar(self.handle.id, track)) {
            Some(copy) => f(&copy),
            None => with_cached_result(self.handle, &*self.handle.read_payload(track), f),
        }
    }
}
