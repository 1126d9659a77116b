//! The trait by which a container takes its children.

use super::View;
use crate::tree::{TreeId, ViewHandle, ViewIds};

/// Anything that a container can take as its children.
///
/// That is a view, a condition, a keyed list, or a tuple, array, `Vec`, `Option` or mapped iterator
/// of these, to any depth.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// fn card(body: impl Children) -> impl View {
///     column(body).padding(16)
/// }
///
/// card((text("Title"), ["One", "Two"].map(text)))
/// # });
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the children of a view",
    label = "expected a view, or a tuple, array, `Vec` or `Option` of views",
    note = "a closure or state is not a child: to follow state, use `show(condition, || ..)`, `switch(state, |value| ..)` or `each(list, ..)`",
    note = "a string or a number is not a child: show it with `text(..)`",
    note = "an iterator must give views, and end with `.map(..)` or be collected into a `Vec`",
    note = "a tuple holds up to 16 children, and can hold further tuples"
)]
pub trait Children {
    /// Appends these children to a container's list.
    fn add_to(self, list: &mut ChildList);
}

/// A container's children, as [`Children`] gathers them.
#[derive(Debug)]
pub struct ChildList {
    tree_id: TreeId,
    ids: ViewIds,
}

impl ChildList {
    pub(crate) fn collect_view_ids(tree_id: TreeId, children: impl Children) -> ViewIds {
        let mut list = Self { tree_id, ids: ViewIds::new() };
        children.add_to(&mut list);
        list.ids
    }

    pub(crate) fn push_child(&mut self, child: ViewHandle) {
        assert!(
            child.tree_id == self.tree_id,
            "a view cannot leave the window that it was built in"
        );
        self.ids.push(child.id);
    }
}

#[diagnostic::do_not_recommend]
impl<V: View> Children for V {
    fn add_to(self, list: &mut ChildList) {
        list.push_child(self.any().handle);
    }
}

macro_rules! collections {
    ($([$($generics:tt)*] $collection:ty),+) => {$(
        impl<C: Children, $($generics)*> Children for $collection {
            fn add_to(self, list: &mut ChildList) {
                self.into_iter().for_each(|child| child.add_to(list));
            }
        }
    )+};
}

collections!([] Option<C>, [] Vec<C>, [const N: usize] [C; N]);

/// Implements `Children` for iterator adapters. A blanket implementation for all iterators would
/// conflict with the one for views.
macro_rules! iterators {
    ($($adapter:ident<$($parameter:ident $(: $bound:ident)?),+>),+) => {$(
        impl<$($parameter $(: $bound)?),+> Children for std::iter::$adapter<$($parameter),+>
        where
            Self: Iterator<Item: Children>,
        {
            fn add_to(self, list: &mut ChildList) {
                self.for_each(|child| child.add_to(list));
            }
        }
    )+};
}

iterators!(Map<I, F>, FilterMap<I, F>, FlatMap<I, U: IntoIterator, F>);

impl Children for () {
    fn add_to(self, _: &mut ChildList) {}
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$first: Children, $($rest: Children),*> Children for ($first, $($rest,)*) {
            #[expect(non_snake_case, reason = "each part is named after its type")]
            fn add_to(self, list: &mut ChildList) {
                let ($first, $($rest,)*) = self;
                $first.add_to(list);
                $($rest.add_to(list);)*
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P);
