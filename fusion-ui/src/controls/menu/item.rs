//! The items that a menu lists.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use fusion_core::{Collection, map_keyed};

use super::lines::MenuEntry;
use crate::prelude::*;

/// One line of a menu: a [command](menu_item), a [`submenu`] or a [divider](menu_divider). A
/// [group](menu_group) stands for several lines, and [`menu_each`] for lines that follow state.
#[derive(Clone, Default)]
#[must_use = "an item shows only once it is in a menu"]
pub struct MenuItem {
    /// The menu item's text, or `None` for a divider or a group.
    pub(super) label: Option<Prop<String>>,
    pub(super) shortcut: Option<Prop<String>>,
    pub(super) mnemonic: Option<Prop<char>>,
    pub(super) enabled: Option<Prop<bool>>,
    pub(super) visible: Option<Prop<bool>>,
    pub(super) checked: Option<Prop<bool>>,
    pub(super) children: Option<Rc<[MenuEntry]>>,
    /// The items that take a group's place.
    pub(super) members: Option<Prop<Vec<MenuEntry>>>,
    handlers: Vec<Rc<RefCell<dyn FnMut()>>>,
    /// The scope in which the menu item's handlers run. The menu's own scope ends as soon as an
    /// item is chosen.
    scope: Option<Scope>,
}

/// The scope around a [`menu_each`], in which the handlers of its items run. A task that a handler
/// starts so outlives the item.
#[derive(Clone, Copy)]
struct HandlerScope(Scope);

fn handler_scope() -> Scope {
    context().map_or_else(Scope::current, |HandlerScope(scope)| scope)
}

opaque_debug!(MenuItem);

/// Makes a menu line that runs a command.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// menu_button("File", [menu_item("Save").hint("Ctrl+S").on_click(|| println!("Saved"))])
/// # });
/// ```
#[track_caller]
pub fn menu_item<M>(label: impl IntoProp<String, M>) -> MenuItem {
    MenuItem { label: Some(label.into_prop()), scope: Some(handler_scope()), ..MenuItem::default() }
}

/// Makes a menu line that opens another menu, and that is disabled while that menu is empty.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// menu_button("File", [submenu("Export as", ["PNG", "SVG"].map(menu_item))])
/// # });
/// ```
#[track_caller]
pub fn submenu<M>(
    label: impl IntoProp<String, M>,
    items: impl IntoIterator<Item = MenuItem>,
) -> MenuItem {
    MenuItem { children: Some(MenuEntry::list(items)), ..menu_item(label) }
}

/// Makes a horizontal rule between groups of menu lines. It shows only while it separates some.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// menu_button("File", [menu_item("Open"), menu_divider(), menu_item("Quit")])
/// # });
/// ```
pub fn menu_divider() -> MenuItem {
    MenuItem::default()
}

/// Makes one item that stands for several. Its [`visible`](MenuItem::visible) and
/// [`enabled`](MenuItem::enabled) apply to all of them.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::menu_group;
///
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let is_expert = Value::new(false);
/// let tools = menu_group(["Console", "Profiler"].map(menu_item)).visible(is_expert);
/// menu_button("View", [menu_item("Zoom"), menu_divider(), tools])
/// # });
/// ```
#[track_caller]
pub fn menu_group(items: impl IntoIterator<Item = MenuItem>) -> MenuItem {
    let members = Value::new(items.into_iter().map(MenuEntry::new).collect());
    MenuItem { members: Some(members.into()), ..MenuItem::default() }
}

/// Makes a [group](menu_group) of one menu item for each item of a list, as [`each`] makes views.
///
/// An open menu follows the list, and its highlight stays with its key.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::menu_each;
///
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let recent = Value::new(vec!["notes.txt", "todo.md"]);
/// let open = |file: Prop<&'static str>| menu_item(file).on_click(move || println!("{}", file.get()));
/// menu_button("File", [submenu("Open recent", [menu_each(recent, |file| *file, open)])])
/// # });
/// ```
#[track_caller]
pub fn menu_each<T: Clone + PartialEq + 'static, K: Hash + Eq + 'static>(
    list: impl State<Output: Collection<Item = T>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> MenuItem + 'static,
) -> MenuItem {
    let scope = HandlerScope(handler_scope());
    let members = map_keyed(list, key, move |item| MenuEntry::new(provide(scope, || build(item))));
    MenuItem { members: Some(members), ..MenuItem::default() }
}

impl MenuItem {
    /// Runs `handler` when the user chooses the item, which also closes the menu.
    pub fn on_click(mut self, handler: impl FnMut() + 'static) -> Self {
        self.handlers.push(Rc::new(RefCell::new(handler)));
        self
    }

    /// Dims the item, and keeps the user from choosing the item, while `false`.
    #[track_caller]
    pub fn enabled<M>(self, enabled: impl IntoProp<bool, M>) -> Self {
        Self { enabled: Some(enabled.into_prop()), ..self }
    }

    /// Shows a tick beside the item while `true`.
    #[track_caller]
    pub fn checked<M>(self, checked: impl IntoProp<bool, M>) -> Self {
        Self { checked: Some(checked.into_prop()), ..self }
    }

    /// Shows a shortcut, such as `Ctrl+S`, at the end of the item's line. The app handles the keys.
    #[track_caller]
    pub fn hint<M>(self, keys: impl IntoProp<String, M>) -> Self {
        Self { shortcut: Some(keys.into_prop()), ..self }
    }

    /// Leaves the item out of its menu while `false`.
    #[track_caller]
    pub fn visible<M>(self, visible: impl IntoProp<bool, M>) -> Self {
        Self { visible: Some(visible.into_prop()), ..self }
    }

    /// Underlines a letter of the label, and makes that letter choose the item while its menu is
    /// open. With Alt, the letter opens a menu of a [`menu_bar`](super::menu_bar).
    #[doc(alias("access key", "accelerator"))]
    #[track_caller]
    pub fn mnemonic<M>(self, letter: impl IntoProp<char, M>) -> Self {
        Self { mnemonic: Some(letter.into_prop()), ..self }
    }

    pub(super) fn run_item_action(&self) {
        let call_all = || self.handlers.iter().for_each(|handler| handler.borrow_mut()());
        self.scope.into_iter().for_each(|scope| scope.run(call_all));
    }
}
