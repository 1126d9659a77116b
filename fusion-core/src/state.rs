//! The trait for anything that can be read and followed.

/// Anything readable that may change: a handle, or a closure that reads handles.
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
pub trait State: 'static {
    /// What reading it gives.
    type Output;

    /// Lends the present value to `f`, and subscribes to it.
    #[track_caller]
    fn with<R>(&self, f: impl FnOnce(&Self::Output) -> R) -> R;

    /// Returns the present value, and subscribes to it.
    #[track_caller]
    fn get(&self) -> Self::Output
    where
        Self::Output: Clone,
    {
        self.with(Clone::clone)
    }
}

impl<T, F: Fn() -> T + 'static> State for F {
    type Output = T;

    fn with<R>(&self, f: impl FnOnce(&T) -> R) -> R {
        f(&self())
    }

    fn get(&self) -> T {
        self()
    }
}

/// Gives a handle that has `fn read(self, track, f)` its readers, which need no import.
macro_rules! readable {
    ($name:ident, $($handle:ident).+) => {
        impl<T: 'static> $name<T> {
            #[inline(always)]
            #[track_caller]
            fn cloned(self, track: bool) -> T
            where
                T: Clone,
            {
                match $crate::word::unpack(|| $crate::graph::read_word(self.$($handle).+.id, track)) {
                    Some(value) => value,
                    None => self.read(track, T::clone),
                }
            }

            /// Returns the present value, and subscribes to it.
            ///
            /// # Panics
            /// If it was disposed.
            #[inline]
            #[track_caller]
            pub fn get(self) -> T
            where
                T: Clone,
            {
                self.cloned(true)
            }

            /// Lends the present value to `f` without cloning it, and subscribes to it.
            ///
            /// # Panics
            /// If it was disposed.
            #[inline]
            #[track_caller]
            pub fn with<R>(self, f: impl FnOnce(&T) -> R) -> R {
                self.read(true, f)
            }

            /// Returns the present value without subscribing to it.
            ///
            /// # Panics
            /// If it was disposed.
            #[inline]
            #[track_caller]
            pub fn peek(self) -> T
            where
                T: Clone,
            {
                self.cloned(false)
            }

            /// Like [`get`](Self::get), but `None` if it was disposed.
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
                self.read(true, f)
            }

            #[inline]
            fn get(&self) -> T
            where
                T: Clone,
            {
                self.cloned(true)
            }
        }
    };
}
pub(crate) use readable;
