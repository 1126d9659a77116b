//! Numbers and flags as 64 bits, which the graph keeps a copy of in their nodes.
//!
//! Reading that copy takes no reference count and no dynamic call. The tests of type all fold away.

use std::any::Any;

macro_rules! words {
    ($($type:ty: $pack:expr, $unpack:expr;)+) => {
        /// `None` unless `T` is one of the types that fit.
        #[inline(always)]
        pub(crate) fn pack<T: 'static>(value: &T) -> Option<u64> {
            $(if const { size_of::<T>() == size_of::<$type>() }
                && let Some(&value) = (value as &dyn Any).downcast_ref::<$type>()
            {
                return Some($pack(value));
            })+
            None
        }

        /// Calls `read` only if `T` is one of the types that fit.
        #[inline(always)]
        pub(crate) fn unpack<T: 'static>(read: impl FnOnce() -> Option<u64>) -> Option<T> {
            let mut value = None::<T>;
            $(if const { size_of::<T>() == size_of::<$type>() }
                && let Some(slot) = (&mut value as &mut dyn Any).downcast_mut::<Option<$type>>()
            {
                *slot = read().map($unpack);
                return value;
            })+
            None
        }
    };
}

words! {
    f64: f64::to_bits, f64::from_bits;
    usize: |number| number as u64, |word| word as usize;
    i64: i64::cast_unsigned, u64::cast_signed;
    u64: std::convert::identity, std::convert::identity;
    i32: |number| number as u64, |word| word as i32;
    u32: u64::from, |word| word as u32;
    bool: u64::from, |word| word != 0;
}
