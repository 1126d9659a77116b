//! The context menu of a collection's rows.

use std::hash::Hash;
use std::rc::Rc;

use crate::controls::menu::ContextMenu;
use crate::controls::{Selection, menu_each};
use crate::prelude::*;

/// One opening of the menu, for one row.
#[derive(Clone, PartialEq)]
struct Opening<T, K> {
    number: u64,
    key: K,
    item: T,
}

/// One menu for all the rows, which so outlives a row that scrolls away.
pub(super) struct RowMenu<T, K> {
    menu: ContextMenu,
    opening: Value<Option<Opening<T, K>>>,
}

impl<T, K> Clone for RowMenu<T, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, K> Copy for RowMenu<T, K> {}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> RowMenu<T, K> {
    pub(super) fn new(
        label: Prop<String>,
        build: Rc<dyn Fn(T) -> MenuItem>,
        selection: Selection<K>,
        owner: ViewRef,
    ) -> Self {
        let opening = Value::new(None::<Opening<T, K>>);
        let items = menu_each(
            move || Vec::from_iter(opening.get()),
            |opening: &Opening<T, K>| opening.number,
            move |opening| build(opening.get().item),
        );
        let menu =
            ContextMenu::new((move || format!("{} menu", label.get())).into_prop(), [items], owner);
        Observer::new(move || {
            let is_gone = |opening: &Option<Opening<T, K>>| {
                opening.as_ref().is_some_and(|opening| selection.index_of(&opening.key).is_none())
            };
            if menu.is_open() && opening.with(is_gone) {
                menu.close();
            }
        });
        Self { menu, opening }
    }

    /// Opens a row's menu at a point of the window, or else at the cursor's row.
    pub(super) fn open(self, key: K, item: T, at: Option<Point>) {
        let number = self.opening.revision().unwrap_or_default();
        self.opening.set(Some(Opening { number, key, item }));
        self.menu.open_at(at);
    }
}
