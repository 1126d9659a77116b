//! The options that a table, a list, a tree and a grid all have.

use std::cell::RefCell;
use std::rc::Rc;

use super::drop::RowDrop;
use crate::controls::Selection;
use crate::prelude::*;

pub(in crate::controls) type ItemReader<T, R> = Rc<dyn Fn(&T) -> R>;
pub(super) type RenameHandler<T> = RefCell<Box<dyn FnMut(T, String) -> Result<(), String>>>;
type Handlers<E> = RefCell<Vec<Box<dyn FnMut(E)>>>;
type RowModifier<T> = Box<dyn Fn(AnyView, Prop<T>) -> AnyView>;

pub(in crate::controls) struct RowOptions<T, K> {
    pub label: Prop<String>,
    pub key: ItemReader<T, K>,
    pub name: Option<ItemReader<T, String>>,
    pub selection: Option<Selection<K>>,
    pub on_activate: Handlers<T>,
    pub menu: Option<Rc<dyn Fn(T) -> MenuItem>>,
    pub modifiers: Vec<RowModifier<T>>,
    pub renaming: Option<Binding<Option<K>>>,
    pub on_rename: Option<RenameHandler<T>>,
    pub is_draggable: bool,
    pub on_drop: Handlers<RowDrop<K>>,
    pub takes_drops_into: Option<ItemReader<T, bool>>,
    pub can_drop: Option<ItemReader<RowDrop<K>, bool>>,
    pub created_at: &'static std::panic::Location<'static>,
}

impl<T, K> RowOptions<T, K> {
    #[track_caller]
    pub(in crate::controls) fn new(label: Prop<String>, key: impl Fn(&T) -> K + 'static) -> Self {
        Self {
            label,
            key: Rc::new(key),
            name: None,
            selection: None,
            on_activate: RefCell::default(),
            menu: None,
            modifiers: Vec::new(),
            renaming: None,
            on_rename: None,
            is_draggable: false,
            on_drop: RefCell::default(),
            takes_drops_into: None,
            can_drop: None,
            created_at: std::panic::Location::caller(),
        }
    }
}

/// Defines the builder methods of a view that has its [`RowOptions`] in a field `rows`, and the
/// type parameters `T` and `K`.
macro_rules! row_options {
    () => {
        /// Keeps the key of the one selected row in `selected`.
        #[track_caller]
        pub fn select_one(self, selected: impl Into<Binding<Option<K>>>) -> Self {
            self.selection($crate::controls::Selection::one(selected))
        }

        /// Keeps the keys of the selected rows in `selected`. Shift selects a range; Ctrl (or Cmd)
        /// with a click or Space adds or removes a row, with an arrow moves the cursor, and with A
        /// selects all.
        #[track_caller]
        pub fn select_many(
            self,
            selected: impl Into<Binding<std::collections::HashSet<K>>>,
        ) -> Self {
            self.selection($crate::controls::Selection::many(selected))
        }

        /// Keeps the selected rows in a [`Selection`](crate::controls::Selection), through which
        /// the program can also reveal a row and read the cursor.
        pub fn selection(mut self, selection: $crate::controls::Selection<K>) -> Self {
            self.rows.selection = Some(selection);
            self
        }

        /// Handles a double click on a row, and Enter on the cursor's row.
        #[doc(alias("on_open", "onRowDoubleClick"))]
        pub fn on_activate(mut self, handler: impl FnMut(T) + 'static) -> Self {
            self.rows.on_activate.get_mut().push(Box::new(handler));
            self
        }

        /// Gives each row a context menu, whose items `build` makes each time that it opens. The
        /// menu closes if its row is removed.
        pub fn row_menu<I: IntoIterator<Item = MenuItem>>(
            mut self,
            build: impl Fn(T) -> I + 'static,
        ) -> Self {
            self.rows.menu =
                Some(std::rc::Rc::new(move |item| $crate::controls::menu_group(build(item))));
            self
        }

        /// Passes each row's view through `modify`, which can give it a tooltip, an entrance or any
        /// other modifier.
        pub fn row_modifiers<V: View>(
            mut self,
            modify: impl Fn(AnyView, Prop<T>) -> V + 'static,
        ) -> Self {
            self.rows.modifiers.push(Box::new(move |row, item| modify(row, item).any()));
            self
        }

        /// Lets the user rename a row in place, with F2. `handler` gets the row's item and its new
        /// name, at Enter or when the field loses the focus. A name that is blank or unchanged is no
        /// renaming. An error keeps the field open, and shows its message.
        pub fn on_rename(
            mut self,
            handler: impl FnMut(T, String) -> Result<(), String> + 'static,
        ) -> Self {
            self.rows.on_rename = Some(std::cell::RefCell::new(Box::new(handler)));
            self
        }

        /// Keeps the key of the row that is being renamed in `key`, so that the program can begin a
        /// renaming. This needs [`on_rename`](Self::on_rename).
        pub fn renaming(mut self, key: impl Into<Binding<Option<K>>>) -> Self {
            self.rows.renaming = Some(key.into());
            self
        }

        /// Lets the user drag the selected rows. The payload is
        /// [`DraggedRows`](crate::controls::DraggedRows), which any view can take.
        pub fn draggable_rows(mut self) -> Self {
            self.rows.is_draggable = true;
            self
        }

        /// Handles rows that are dropped among this view's, from any view with the same type of key.
        /// With [`draggable_rows`](Self::draggable_rows), Alt and an arrow key also move rows.
        pub fn on_row_drop(
            mut self,
            handler: impl FnMut($crate::controls::RowDrop<K>) + 'static,
        ) -> Self {
            self.rows.on_drop.get_mut().push(Box::new(handler));
            self
        }

        /// Says which rows can have others dropped into them, as a folder can. By default only a
        /// tree's branches can.
        pub fn drop_into(mut self, takes_rows: impl Fn(&T) -> bool + 'static) -> Self {
            self.rows.takes_drops_into = Some(std::rc::Rc::new(takes_rows));
            self
        }

        /// Refuses the drops for which `allows` is false, and shows no mark for them.
        pub fn can_drop(
            mut self,
            allows: impl Fn(&$crate::controls::RowDrop<K>) -> bool + 'static,
        ) -> Self {
            self.rows.can_drop = Some(std::rc::Rc::new(allows));
            self
        }
    };
}

pub(in crate::controls) use row_options;
