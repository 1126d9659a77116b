//! Asynchronously loaded data, as state.

use std::convert::Infallible;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::computed::Computed;
use crate::graph::untrack;
use crate::observer::Observer;
use crate::state::State;
use crate::task::spawn;
use crate::trigger::Trigger;
use crate::value::Value;

/// The status of a [`Resource`]: loading, ready or failed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Load<T, E> {
    /// The latest request has not finished.
    Loading,
    /// The latest request succeeded, with this data.
    Ready(T),
    /// The latest request failed, with this error.
    Failed(E),
}

/// The result of an async request that is made again whenever its input changes.
///
/// Read as [`State`], a resource gives a [`Load`]. A new request cancels the one in progress, so an
/// outdated result never shows, unless [`keep_last`](Self::keep_last) asks for it.
///
/// ```
/// # use fusion_core::{Resource, Value};
/// let typed = Value::new("12");
/// let number = Resource::new(typed, |text| async move { text.parse::<u32>() });
/// assert_eq!(number.ready(), Some(12));
///
/// typed.set("twelve");
/// assert!(number.failure_message().is_some());
/// ```
#[doc(alias("query", "fetch", "create_resource", "AsyncDerived"))]
pub struct Resource<T, E> {
    load: Value<Load<T, E>>,
    is_loading: Value<bool>,
    keeps_last: Value<bool>,
    reload: Trigger,
}

impl<T: 'static> Resource<T, Infallible> {
    /// Creates a resource like [`from_fn`](Self::from_fn), for a request that cannot fail.
    ///
    /// ```
    /// # use fusion_core::Resource;
    /// let answer = Resource::infallible(|| async { 6 * 7 });
    /// assert_eq!(answer.ready(), Some(42));
    /// ```
    #[track_caller]
    pub fn infallible<F>(mut request: impl FnMut() -> F + 'static) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        Self::from_fn(move || {
            let response = request();
            async move { Ok(response.await) }
        })
    }
}

impl<T: 'static, E: 'static> Resource<T, E> {
    /// Calls `request` now, and again each time `input` changes. Reads inside `request` are
    /// untracked.
    #[track_caller]
    pub fn new<I, F>(
        input: impl State<Output = I>,
        mut request: impl FnMut(I) -> F + 'static,
    ) -> Self
    where
        I: Clone + PartialEq + 'static,
        F: Future<Output = Result<T, E>> + 'static,
    {
        let input = Computed::new(move || input.get());
        Self::from_fn(move || {
            let input = input.get();
            untrack(|| request(input))
        })
    }

    /// Calls `request` now, and again each time state that it read changes. Reads inside the future
    /// that it returns are untracked.
    ///
    /// ```
    /// # use fusion_core::{Resource, Value};
    /// let typed = Value::new("12");
    /// let number = Resource::from_fn(move || {
    ///     let text = typed.get();
    ///     async move { text.parse::<u32>() }
    /// });
    /// typed.set("13");
    /// assert_eq!(number.ready(), Some(13));
    /// ```
    #[track_caller]
    pub fn from_fn<F>(mut request: impl FnMut() -> F + 'static) -> Self
    where
        F: Future<Output = Result<T, E>> + 'static,
    {
        let load = Value::new(Load::Loading);
        let is_loading = Value::new(true);
        let keeps_last = Value::new(false);
        let reload = Trigger::new();
        Observer::new(move || {
            reload.track();
            let stays = |load: &Load<T, E>| match load {
                Load::Loading => true,
                Load::Ready(_) => keeps_last.get(),
                Load::Failed(_) => false,
            };
            if !untrack(|| load.with(stays)) {
                load.update(|load| *load = Load::Loading);
            }
            is_loading.set(true);
            let response = request();
            spawn(async move {
                let outcome = response.await.map_or_else(Load::Failed, Load::Ready);
                load.update(|load| *load = outcome);
                is_loading.set(false);
            });
        });
        Self { load, is_loading, keeps_last, reload }
    }

    /// Makes the resource stay [`Ready`](Load::Ready) with its last data while it loads again, so
    /// that a view of the data does not blink. [`is_loading`](Self::is_loading) is true meanwhile.
    #[doc(alias("stale-while-revalidate", "keepPreviousData"))]
    #[must_use]
    pub fn keep_last(self) -> Self {
        self.keeps_last.set(true);
        self
    }

    /// Makes the request again, with the same input.
    pub fn reload(self) {
        self.reload.notify();
    }

    /// Returns whether a request is in progress, and subscribes the caller.
    #[track_caller]
    pub fn is_loading(self) -> bool {
        self.is_loading.get()
    }

    /// Returns the data while the resource is [`Ready`](Load::Ready), and subscribes the caller.
    #[track_caller]
    pub fn ready(self) -> Option<T>
    where
        T: Clone,
    {
        self.load.with(|load| if let Load::Ready(data) = load { Some(data.clone()) } else { None })
    }

    /// Returns the error's message if the latest request failed, and subscribes the caller.
    #[track_caller]
    pub fn failure_message(self) -> Option<String>
    where
        E: fmt::Display,
    {
        self.load.with(
            |load| if let Load::Failed(error) = load { Some(error.to_string()) } else { None },
        )
    }
}

impl<T: 'static, E: 'static> State for Resource<T, E> {
    type Output = Load<T, E>;

    fn with<R>(&self, f: impl FnOnce(&Load<T, E>) -> R) -> R {
        self.load.with(f)
    }
}

impl<T, E> Clone for Resource<T, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, E> Copy for Resource<T, E> {}

impl<T, E> PartialEq for Resource<T, E> {
    fn eq(&self, other: &Self) -> bool {
        self.load == other.load
    }
}

impl<T, E> Eq for Resource<T, E> {}

impl<T, E> Hash for Resource<T, E> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.load.hash(hasher);
    }
}

impl<T, E> fmt::Debug for Resource<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Resource").field(&self.load).finish()
    }
}
