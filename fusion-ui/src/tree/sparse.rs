//! Properties that most views leave alone, kept in one word until they are written.

use std::ops::{Deref, DerefMut};

/// A type with a value that nearly every view has.
pub(crate) trait Usual: Clone + 'static {
    const USUAL: &'static Self;
}

impl<T: Clone + 'static> Usual for Option<T> {
    const USUAL: &'static Self = &None;
}

impl<T: Clone + 'static> Usual for Vec<T> {
    const USUAL: &'static Self = &Vec::new();
}

pub(crate) struct Sparse<T>(Option<Box<T>>);

impl<T> Default for Sparse<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Usual> Deref for Sparse<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or(T::USUAL)
    }
}

impl<T: Usual> DerefMut for Sparse<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.0.get_or_insert_with(|| Box::new(T::USUAL.clone()))
    }
}
