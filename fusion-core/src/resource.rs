//! Data that takes time to get, as state.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::computed::Computed;
use crate::graph::untrack;
use crate::observer::Observer;
use crate::state::State;
use crate::task::spawn;
use crate::trigger::Trigger;
use crate::value::Value;

/// How far a [`Resource`] has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Load<T, E> {
    /// The answer to the latest request has not come.
    Loading,
    /// It has.
    Ready(T),
    /// The latest request failed.
    Failed(E),
}

/// The outcome of a request that is made again whenever its input changes. As [`State`], it is a
/// [`Load`].
///
/// A request that a newer one overtakes is dropped, so its answer never shows.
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
pub struct Resource<T, E> {
    load: Value<Load<T, E>>,
    again: Trigger,
}

impl<T: 'static, E: 'static> Resource<T, E> {
    /// Asks now, and for each different value of `input`. What `request` reads is not followed.
    #[track_caller]
    pub fn new<I, F>(
        input: impl State<Output = I>,
        mut request: impl FnMut(I) -> F + 'static,
    ) -> Self
    where
        I: Clone + PartialEq + 'static,
        F: Future<Output = Result<T, E>> + 'static,
    {
        let (load, again) = (Value::new(Load::Loading), Trigger::new());
        let input = Computed::new(move || input.get());
        Observer::new(move || {
            again.track();
            let input = input.get();
            untrack(|| {
                if !load.with(|load| matches!(load, Load::Loading)) {
                    load.update(|load| *load = Load::Loading);
                }
                let answer = request(input);
                spawn(async move {
                    let outcome = answer.await.map_or_else(Load::Failed, Load::Ready);
                    load.update(|load| *load = outcome);
                });
            });
        });
        Self { load, again }
    }

    /// Asks again, with the same input.
    pub fn reload(self) {
        self.again.notify();
    }

    /// Whether the answer has yet to come. It is state.
    #[track_caller]
    pub fn is_loading(self) -> bool {
        self.load.with(|load| matches!(load, Load::Loading))
    }

    /// The answer, if it has come and is a good one. It is state.
    #[track_caller]
    pub fn ready(self) -> Option<T>
    where
        T: Clone,
    {
        self.load
            .with(|load| if let Load::Ready(answer) = load { Some(answer.clone()) } else { None })
    }

    /// The message of the error, if the latest request failed. It is state.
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
