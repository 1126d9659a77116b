//! Two-way bindings: state with a setter, which a control can edit.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::computed::Computed;
use crate::graph::{batch, untrack};
use crate::handle::impl_by_identity;
use crate::prop::Prop;
use crate::state::{State, impl_read_methods};
use crate::value::Value;

/// A two-way handle to state: a [`Value`], a part of one, or a conversion of one.
///
/// Controls take a binding for the data that they edit. A `Value` converts into a binding,
/// [`field!`](crate::field) binds to a struct's field, and [`Value::item`] to an item of a list.
///
/// ```
/// # use fusion_core::{Binding, Value};
/// let celsius = Value::new(0.0);
/// let fahrenheit = Binding::new(
///     move || celsius.get() * 1.8 + 32.0,
///     move |degrees| celsius.set((degrees - 32.0) / 1.8),
/// );
/// fahrenheit.set(212.0);
/// assert_eq!(celsius.get(), 100.0);
/// ```
#[doc(alias("lens", "two-way", "writable computed"))]
pub struct Binding<T> {
    reader: Prop<T>,
    writer: WriteTarget<T>,
}

impl_by_identity!(Binding, reader.handle);
impl_read_methods!(Binding, reader.handle);

/// The destination of a binding's writes.
enum WriteTarget<T> {
    Value(Value<T>),
    Setter(Value<Rc<dyn Fn(T)>>),
}

impl<T> Clone for WriteTarget<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for WriteTarget<T> {}

impl<T: 'static> Binding<T> {
    /// Returns whether the scope that owns this binding has been disposed.
    pub fn is_disposed(self) -> bool {
        self.reader.is_disposed()
    }

    /// Returns the underlying value, if the binding was converted directly from a `Value`.
    #[doc(hidden)]
    pub fn as_value(self) -> Option<Value<T>> {
        match self.writer {
            WriteTarget::Value(value) => Some(value),
            WriteTarget::Setter(_) => None,
        }
    }

    #[track_caller]
    fn read_with<R>(self, track: bool, f: impl FnOnce(&T) -> R) -> R {
        self.reader.read_with(track, f)
    }
}

impl<T: Clone + PartialEq + 'static> Binding<T> {
    /// Makes a binding that reads `state` and writes by calling `setter`. The setter runs
    /// untracked, in one batch.
    #[track_caller]
    pub fn new(state: impl State<Output = T>, setter: impl Fn(T) + 'static) -> Self {
        let reader = Computed::new(move || state.get()).into();
        Self { reader, writer: WriteTarget::Setter(Value::new(Rc::new(setter))) }
    }

    /// Writes a value through the binding. A write after disposal does nothing.
    #[track_caller]
    pub fn set(self, value: T) {
        match self.writer {
            WriteTarget::Value(target) => target.set(value),
            WriteTarget::Setter(setter) if setter.is_disposed() => {}
            WriteTarget::Setter(setter) => batch(|| untrack(|| setter.get()(value))),
        }
    }

    /// Changes the bound value in place. A binding with a setter changes a copy, and passes the
    /// copy to the setter.
    #[track_caller]
    pub fn update(self, change: impl FnOnce(&mut T)) {
        match self.writer {
            WriteTarget::Value(target) => target.update(change),
            WriteTarget::Setter(_) if self.is_disposed() => {}
            WriteTarget::Setter(_) => {
                let mut value = self.peek();
                change(&mut value);
                self.set(value);
            }
        }
    }
}

impl<T: 'static> From<Value<T>> for Binding<T> {
    fn from(value: Value<T>) -> Self {
        Self { reader: value.into(), writer: WriteTarget::Value(value) }
    }
}

/// Makes a [`Binding`] to a field of a [`Value`] or of another binding, at any depth.
///
/// The macro is short for [`Value::field`]. The path may contain an index, which must stay in
/// bounds.
///
/// ```
/// # use fusion_core::{Value, field};
/// let moon = Value::new(("Io", 3_643));
/// field!(moon.1).set(3_660);
/// assert_eq!(moon.get(), ("Io", 3_660));
/// ```
#[macro_export]
macro_rules! field {
    ($whole:ident $($path:tt)+) => {
        $whole.field(move |whole| &whole $($path)+, move |whole| &mut whole $($path)+)
    };
}

/// Implements `field` and `item`, for both `Value` and `Binding`.
macro_rules! impl_projections {
    ($name:ident, $($bound:tt)+) => {
        impl<T: $($bound)+> $name<T> {
            /// Makes a two-way binding to one field of the value. Readers of the binding do not run
            /// again when only other fields change.
            #[track_caller]
            pub fn field<F: Clone + PartialEq + 'static>(
                self,
                field: impl Fn(&T) -> &F + Copy + 'static,
                field_mut: impl Fn(&mut T) -> &mut F + 'static,
            ) -> Binding<F> {
                Binding::new(
                    move || self.with(|whole| field(whole).clone()),
                    move |part| {
                        if !self.is_disposed() && self.with(|whole| *field(whole) != part) {
                            self.update(|whole| *field_mut(whole) = part);
                        }
                    },
                )
            }
        }

        impl<T: Clone + PartialEq + 'static> $name<Vec<T>> {
            /// Makes a binding to the item whose key is `key`, which follows the item when it
            /// moves. Returns `None` if no item has that key.
            ///
            /// While the item is absent, the binding keeps its last value and ignores writes.
            #[track_caller]
            pub fn item<K: PartialEq + 'static>(
                self,
                key: K,
                key_of: impl Fn(&T) -> K + 'static,
            ) -> Option<Binding<T>> {
                search_and_bind_item(self.into(), move |item| key_of(item) == key)
            }
        }
    };
}

impl_projections!(Value, 'static);
impl_projections!(Binding, Clone + PartialEq + 'static);

#[track_caller]
fn search_and_bind_item<T: Clone + PartialEq + 'static>(
    list: Binding<Vec<T>>,
    has_key: impl Fn(&T) -> bool + 'static,
) -> Option<Binding<T>> {
    // The search starts from the item's last index and moves outwards, so that an edit takes linear
    // time even when every item is bound.
    let last_index = Cell::new(0);
    bind_list_item(list, move |items| {
        let last = last_index.get().min(items.len());
        let index = (0..=items.len())
            .flat_map(|distance| [last + distance, last.wrapping_sub(distance + 1)])
            .find(|&index| items.get(index).is_some_and(&has_key))?;
        last_index.set(index);
        Some(index)
    })
}

/// Makes a binding to the item whose index `find` gives, or returns `None` if it gives none now.
#[track_caller]
pub fn bind_list_item<T: Clone + PartialEq + 'static>(
    list: Binding<Vec<T>>,
    find: impl Fn(&[T]) -> Option<usize> + 'static,
) -> Option<Binding<T>> {
    let find = Rc::new(find);
    let first = list.read_with(false, |items| find(items).map(|index| items[index].clone()))?;
    let last_seen = RefCell::new(first);
    let find_for_write = find.clone();
    let read = move || {
        // The replaced item is returned, so that it is dropped after the list is released.
        list.with(|items| find(items).map(|index| last_seen.replace(items[index].clone())));
        last_seen.borrow().clone()
    };
    let write = move |item: T| {
        if !list.is_disposed()
            && let Some(index) =
                list.with(|items| find_for_write(items).filter(|&i| items[i] != item))
        {
            list.update(|items| items[index] = item);
        }
    };
    Some(Binding::new(read, write))
}
