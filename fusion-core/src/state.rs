//! The `State` trait, and the read methods that all state handles share.

use crate::computed::Computed;
use crate::prop::Prop;

/// A readable value that may change: a state handle, or a closure that reads handles.
///
/// ```
/// # use fusion_core::{State, Value};
/// fn doubled(number: impl State<Output = i32>) -> impl State<Output = i32> {
///     move || 2 * number.get()
/// }
/// let n = Value::new(2);
/// assert_eq!(doubled(doubled(n)).get(), 8);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not state",
    label = "expected a `Value`, a `Computed`, another handle, or a closure with no arguments",
    note = "to use a constant here, wrap it in a closure: `move || constant`"
)]
#[doc(alias("signal", "reactive", "observable"))]
pub trait State: 'static {
    /// The type of the value that a read gives.
    type Output;

    /// Calls `f` with a reference to the current value, and subscribes the caller.
    #[track_caller]
    fn with<R>(&self, f: impl FnOnce(&Self::Output) -> R) -> R;

    /// Returns a clone of the current value, and subscribes the caller.
    #[track_caller]
    fn get(&self) -> Self::Output
    where
        Self::Output: Clone,
    {
        self.with(Clone::clone)
    }

    /// Returns a handle that can be read many times at no cost. A closure gets a [`Computed`], and
    /// state that already stores its value is not copied.
    ///
    /// ```
    /// # use fusion_core::{State, Value};
    /// let count = Value::new(1_000);
    /// let squares = (move || Vec::from_iter((0..count.get()).map(|n| n * n))).cached();
    /// assert_eq!(squares.with(|squares| squares[12]), 144);
    /// ```
    #[doc(alias = "memoize")]
    #[track_caller]
    fn cached(self) -> Prop<Self::Output>
    where
        Self: Sized,
        Self::Output: Clone + PartialEq,
    {
        Computed::new(move || self.get()).into()
    }
}

#[diagnostic::do_not_recommend]
impl<T, F: Fn() -> T + 'static> State for F {
    type Output = T;

    fn with<R>(&self, f: impl FnOnce(&T) -> R) -> R {
        f(&self())
    }

    fn get(&self) -> T {
        self()
    }
}

/// Implements [`State`] for a handle type that has `fn read(self, track, f)`, along with inherent
/// read methods, which need no import.
macro_rules! impl_read_methods {
    ($name:ident, $($handle:ident).+) => {
        impl<T: 'static> $name<T> {
            #[inline(always)]
            #[track_caller]
            fn read_cloned(self, track: bool) -> T
            where
                T: Clone,
            {
                match $crate::scalar::scalar_from_bits(|| $crate::graph::read_inline_scalar(self.$($handle).+.id, track)) {
                    Some(value) => value,
                    None => self.read_with(track, T::clone),
                }
            }

            /// Returns a clone of the current value, and subscribes the caller.
            ///
            /// # Panics
            /// If the state was disposed.
            #[inline]
            #[track_caller]
            pub fn get(self) -> T
            where
                T: Clone,
            {
                self.read_cloned(true)
            }

            /// Calls `f` with a reference to the current value, and subscribes the caller.
            ///
            /// # Panics
            /// If the state was disposed.
            #[inline]
            #[track_caller]
            pub fn with<R>(self, f: impl FnOnce(&T) -> R) -> R {
                self.read_with(true, f)
            }

            /// Returns a clone of the current value, without subscribing the caller.
            ///
            /// # Panics
            /// If the state was disposed.
            #[inline]
            #[track_caller]
            #[doc(alias = "get_untracked")]
            pub fn peek(self) -> T
            where
                T: Clone,
            {
                self.read_cloned(false)
            }

            /// Reads the value as [`get`](Self::get) does, but returns `None` if the state was
            /// disposed.
            #[track_caller]
            pub fn try_get(self) -> Option<T>
            where
                T: Clone,
            {
                if self.is_disposed() { None } else { Some(self.get()) }
            }
        }

        impl<T: 'static> $crate::State for $name<T> {
            type Output = T;

            #[inline]
            fn with<R>(&self, f: impl FnOnce(&T) -> R) -> R {
                self.read_with(true, f)
            }

            #[inline]
            fn get(&self) -> T
            where
                T: Clone,
            {
                self.read_cloned(true)
            }

            fn cached(self) -> $crate::Prop<T>
            where
                T: Clone + PartialEq,
            {
                $crate::Prop::cached_from_handle(self.$($handle).+)
            }
        }
    };
}
pub(crate) use impl_read_methods;
