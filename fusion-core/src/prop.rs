//! Props: arguments that may be a constant or state.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use crate::computed::{Computed, with_cached_result};
use crate::graph::{NodeFlags, NodePayload};
use crate::handle::{NodeHandle, ThreadBound, downcast_payload, impl_by_identity};
use crate::state::{State, impl_read_methods};
use crate::value::{Value, ValuePayload};

/// An implicit conversion of a prop's argument, such as from an integer to a length.
///
/// Props do not use `Into`, because its many implementations keep the compiler from inferring the
/// type of an integer literal.
///
/// ```
/// # use fusion_core::*;
/// struct Feet(f64);
///
/// impl Convert<f64> for Feet {
///     fn convert(self) -> f64 {
///         0.3048 * self.0
///     }
/// }
///
/// let metres: Prop<f64> = Feet(1.0).into_prop();
/// assert_eq!(metres.get(), 0.3048);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be used as `{T}`",
    label = "expected `{T}`",
    note = "convert the value to `{T}` first"
)]
pub trait Convert<T> {
    /// Converts `self` to a `T`.
    fn convert(self) -> T;
}

impl<T> Convert<T> for T {
    fn convert(self) -> T {
        self
    }
}

macro_rules! convert_by_from {
    ($to:ty: $($from:ty),+) => {$(
        impl Convert<$to> for $from {
            fn convert(self) -> $to {
                self.into()
            }
        }
    )+};
}

convert_by_from!(String: &str, &String, Cow<'_, str>, char);
convert_by_from!(f64: i32, u32, f32);

impl Convert<RangeInclusive<f64>> for RangeInclusive<i32> {
    fn convert(self) -> RangeInclusive<f64> {
        f64::from(*self.start())..=f64::from(*self.end())
    }
}

impl<T, const N: usize> Convert<Vec<T>> for [T; N] {
    fn convert(self) -> Vec<T> {
        self.into()
    }
}

/// Where a prop's values come from: a constant, or a closure that reads state.
pub enum Source<T> {
    /// A value that never changes.
    Constant(T),
    /// A closure that reads state.
    Reactive(Box<dyn Fn() -> T>),
}

impl<T: fmt::Debug> fmt::Debug for Source<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(value) => f.debug_tuple("Constant").field(value).finish(),
            Self::Reactive(_) => f.write_str("Reactive(..)"),
        }
    }
}

/// An argument that gives a `T`: a constant, a state handle or a closure.
///
/// The marker `M` distinguishes constants from state, and is always inferred. To make a type of
/// your own acceptable as a prop, implement [`Convert`] or [`State`] for it, not this trait.
///
/// ```
/// # use fusion_core::{IntoProp, Value};
/// fn shout<M>(words: impl IntoProp<String, M>) -> impl Fn() -> String {
///     let words = words.into_prop();
///     move || words.get().to_uppercase()
/// }
/// assert_eq!(shout("hi")(), "HI");
/// assert_eq!(shout(Value::new("ho"))(), "HO");
/// ```
// The compiler shows these notes for every `T`, so they must not assume a particular type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be used where `{T}` is expected",
    label = "expected one `{T}`, state that holds one, or a closure that returns one",
    note = "convert a constant to `{T}` first: only types that implement `Convert<{T}>` convert implicitly",
    note = "convert state inside a closure that takes no arguments: `move || -> {T} {{ .. }}`"
)]
pub trait IntoProp<T: 'static, M>: Sized {
    /// Returns the argument as either a constant or reactive state, so that the caller can skip the
    /// observer for a constant.
    #[doc(hidden)]
    fn into_source(self) -> Source<T>;

    /// Converts the argument to a [`Prop`], a `Copy` handle that the current scope owns.
    #[track_caller]
    fn into_prop(self) -> Prop<T> {
        match self.into_source() {
            Source::Constant(value) => Value::new(value).into(),
            Source::Reactive(read) => {
                Prop::new(NodeHandle::new(ClosurePayload(read), NodeFlags::empty()))
            }
        }
    }
}

/// The marker type that selects [`IntoProp`]'s implementation for a constant.
#[derive(Debug)]
pub enum FromConstant {}

/// The marker type that selects [`IntoProp`]'s implementation for a state handle or a closure.
#[derive(Debug)]
pub enum FromState {}

impl<T: 'static, C: Convert<T>> IntoProp<T, FromConstant> for C {
    fn into_source(self) -> Source<T> {
        Source::Constant(self.convert())
    }
}

impl<T: 'static, S: State<Output: Clone + Convert<T>>> IntoProp<T, FromState> for S {
    fn into_source(self) -> Source<T> {
        Source::Reactive(Box::new(move || self.get().convert()))
    }
}

/// A read-only handle to a constant, to other state, or to a closure that runs at each read.
///
/// ```
/// # use fusion_core::*;
/// let count = Value::new(1);
/// let doubled: Prop<i32> = (move || 2 * count.get()).into_prop();
/// count.set(4);
/// assert_eq!(doubled.get(), 8);
/// ```
#[doc(alias("ReadSignal", "MaybeSignal", "property"))]
pub struct Prop<T> {
    pub(crate) handle: NodeHandle,
    thread: ThreadBound<T>,
}

impl_by_identity!(Prop, handle);
impl_read_methods!(Prop, handle);

/// The data of a prop that calls a closure at each read, and caches nothing.
struct ClosurePayload<T>(Box<dyn Fn() -> T>);

impl<T: 'static> NodePayload for ClosurePayload<T> {}

impl<T: 'static> Prop<T> {
    fn new(handle: NodeHandle) -> Self {
        Self { handle, thread: PhantomData }
    }

    /// Returns a prop for any readable node, with a computed in front of one that stores no value.
    #[track_caller]
    pub(crate) fn cached_from_handle(handle: NodeHandle) -> Self
    where
        T: Clone + PartialEq,
    {
        let prop = Self::new(handle);
        match downcast_payload::<ClosurePayload<T>>(&*handle.read_payload(false)) {
            Some(_) => Computed::new(move || prop.get()).into(),
            None => prop,
        }
    }

    /// Returns whether the scope that owns this prop has been disposed.
    pub fn is_disposed(self) -> bool {
        self.handle.is_disposed()
    }

    #[track_caller]
    pub(crate) fn read_with<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        let payload = self.handle.read_payload(track);
        if let Some(ValuePayload { value, .. }) = downcast_payload(&*payload) {
            self.handle.with_value_cell(value, f)
        } else if let Some(ClosurePayload(closure)) = downcast_payload(&*payload) {
            f(&if track { closure() } else { crate::untrack(closure) })
        } else {
            with_cached_result(self.handle, &*payload, f)
        }
    }
}

impl<T: 'static> From<Value<T>> for Prop<T> {
    fn from(value: Value<T>) -> Self {
        Self::new(value.handle)
    }
}

impl<T: 'static> From<Computed<T>> for Prop<T> {
    fn from(computed: Computed<T>) -> Self {
        Self::new(computed.handle)
    }
}
