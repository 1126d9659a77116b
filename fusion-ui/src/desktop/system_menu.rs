//! What a window puts in the menu bar that macOS keeps at the top of the screen.

use std::rc::Rc;

use fusion_core::{Computed, Scope, batch, on_cleanup, untrack};

use super::Window;

/// One line of the system's menu bar, as it is at one moment.
///
/// [`menu_bar`](crate::controls::menu_bar) makes these. Only a menu bar of an app's own needs them,
/// for [`Window::add_system_menus`].
#[derive(Clone)]
#[non_exhaustive]
pub struct SystemMenuItem {
    /// The line's text, or `None` for a divider.
    pub label: Option<String>,
    /// Whether the user can choose the line.
    pub is_enabled: bool,
    /// Whether the line has a tick, if it can have one.
    pub checked: Option<bool>,
    /// The chord that is shown beside the line. The window hears of those keys first, and the line is
    /// chosen if no view or shortcut takes them.
    pub shortcut: Option<String>,
    /// The lines of the menu that this line opens, if it opens one.
    pub children: Option<Vec<SystemMenuItem>>,
    action: Option<Rc<dyn Fn()>>,
}

opaque_debug!(SystemMenuItem);

impl SystemMenuItem {
    /// Creates a line that calls `action` when the user chooses it.
    pub fn command(label: impl Into<String>, action: impl Fn() + 'static) -> Self {
        Self { label: Some(label.into()), action: Some(Rc::new(action)), ..Self::divider() }
    }

    /// Creates a line that opens a menu of `children`.
    pub fn submenu(label: impl Into<String>, children: Vec<Self>) -> Self {
        Self { label: Some(label.into()), children: Some(children), ..Self::divider() }
    }

    /// Creates a rule between groups of lines.
    pub fn divider() -> Self {
        Self {
            label: None,
            is_enabled: true,
            checked: None,
            shortcut: None,
            children: None,
            action: None,
        }
    }

    /// Calls the line's action, untracked and in one batch, if the line is enabled.
    pub fn choose(&self) {
        if let Some(action) = self.action.as_ref().filter(|_| self.is_enabled) {
            batch(|| untrack(|| action()));
        }
    }
}

/// The context by which a host says that it shows the system's menu bar.
#[derive(Clone, Copy)]
pub(crate) struct HasSystemMenu;

/// The menus that one call of [`Window::add_system_menus`] gives now. They are compared by identity,
/// since their actions cannot be compared.
#[derive(Clone)]
pub(crate) struct SystemMenus(pub Rc<[SystemMenuItem]>);

impl PartialEq for SystemMenus {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Window {
    /// Returns whether the desktop shows an app's menus outside its windows, as macOS does. This is
    /// false in an embedded UI, and in a harness that
    /// [has no such menu bar](crate::testing::Harness::with_system_menu).
    pub fn has_system_menu(self) -> bool {
        self.has_system_menu
    }

    /// Shows the submenus that `menus` returns in the system's menu bar while this window has the
    /// focus, for as long as the current scope lives. The bar follows the state that `menus` reads.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// use fusion_ui::windowing::SystemMenuItem;
    ///
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let window = Window::current();
    /// if window.has_system_menu() {
    ///     window.add_system_menus(|| {
    ///         vec![SystemMenuItem::submenu("Game", vec![SystemMenuItem::command("Deal", || {})])]
    ///     });
    /// }
    /// # });
    /// ```
    #[track_caller]
    pub fn add_system_menus(self, menus: impl Fn() -> Vec<SystemMenuItem> + 'static) {
        let menus = Computed::new(move || SystemMenus(menus().into()));
        self.system_menus.update(|all| all.push((Scope::current(), menus)));
        on_cleanup(move || {
            self.system_menus.update(|all| all.retain(|(_, other)| *other != menus))
        });
    }
}
