//! Values that are handed down by type.

use std::rc::Rc;

use crate::graph::{self, Body, Flags};
use crate::handle::{downcast, typed};
use crate::scope::Scope;

struct Provided<T>(T);

impl<T: 'static> Body for Provided<T> {}

/// Offers `value` to everything that `build` makes, now or later, through [`context`].
///
/// ```
/// # use fusion_core::{context, provide};
/// #[derive(Clone, PartialEq, Debug)]
/// struct User(&'static str);
///
/// provide(User("Ada"), || assert_eq!(context(), Some(User("Ada"))));
/// assert_eq!(context::<User>(), None);
/// ```
pub fn provide<T: Clone + 'static, R>(value: T, build: impl FnOnce() -> R) -> R {
    Scope::from_id(graph::create(Some(Rc::new(Provided(value))), Flags::PROVIDES)).run(build)
}

/// The nearest `T` that [`provide`] offers to the current scope.
///
/// ```
/// # use fusion_core::*;
/// assert_eq!(provide(12_u8, context::<u8>), Some(12));
/// assert_eq!(context::<u8>(), None);
/// ```
pub fn context<T: Clone + 'static>() -> Option<T> {
    let body = graph::with(|g| g.find_provider(|body| downcast::<Provided<T>>(body).is_some()))?;
    Some(typed::<Provided<T>>(&*body).0.clone())
}
