//! The menu bar of macOS: the application menu, the focused window's menus, and the Window menu.

mod lines;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::cell::Cell;
use std::rc::Rc;

use fusion_core::untrack;
use fusion_ui::Window;
use fusion_ui::host::{Input, Ui};
use fusion_ui::windowing::SystemMenuItem;
use muda::{Menu, MenuEvent, MenuId, PredefinedMenuItem, Submenu};

use super::attributes::program_name;
use lines::{Line, Parent, find_item, update_lines};

pub(super) struct SystemMenuBar {
    menu: Menu,
    /// The application menu's last line, which quits.
    quit_line: Vec<Line>,
    /// The menus after the application menu.
    menus: Vec<Line>,
    /// The window that the bar was last made for, or `None` if it must be made again.
    shown_for: Option<Window>,
    /// The window that last had the focus.
    focused: Option<Window>,
    is_quit_chosen: Rc<Cell<bool>>,
}

impl SystemMenuBar {
    /// Replaces the app's menu bar. `on_choice` is called with each line that the user chooses.
    pub(super) fn install(on_choice: impl Fn(MenuId) + Send + Sync + 'static) -> Self {
        MenuEvent::set_event_handler(Some(std::sync::Arc::new(move |event: MenuEvent| {
            on_choice(event.id)
        })));
        let menu = Menu::new();
        let application_menu = Submenu::new(program_name(), true);
        for item in [
            PredefinedMenuItem::about(None, None),
            PredefinedMenuItem::separator(),
            PredefinedMenuItem::services(None),
            PredefinedMenuItem::separator(),
            PredefinedMenuItem::hide(None),
            PredefinedMenuItem::hide_others(None),
            PredefinedMenuItem::show_all(None),
            PredefinedMenuItem::separator(),
        ] {
            application_menu.add(&item);
        }
        menu.add(&application_menu);

        // The standard Quit ends the process at once, with no request that the app could refuse.
        let is_quit_chosen = Rc::<Cell<bool>>::default();
        let chosen = is_quit_chosen.clone();
        let quit =
            command(&format!("Quit {}", program_name()), Some("Cmd+Q"), move || chosen.set(true));
        let mut quit_line = Vec::new();
        update_lines(&application_menu, &mut quit_line, vec![quit]);
        #[cfg(target_os = "macos")]
        menu.init_for_nsapp();
        Self { menu, quit_line, menus: Vec::new(), shown_for: None, focused: None, is_quit_chosen }
    }

    /// Shows the menus of the focused window, or those of the main window if it has none. `uis` has
    /// the main window first.
    pub(super) fn update(&mut self, uis: &mut [&mut Ui]) {
        let Some(focused) = self.focused_index(uis) else { return };
        let window = uis[focused].state;
        let has_changed =
            uis[focused].have_system_menus_changed() | uis[0].have_system_menus_changed();
        if self.shown_for.replace(window) != Some(window) || has_changed {
            let own = Some(uis[focused].system_menus()).filter(|menus| !menus.is_empty());
            let menus = own.unwrap_or_else(|| uis[0].system_menus());
            update_lines(&self.menu, &mut self.menus, with_window_menu(menus, window));
        }
    }

    /// Acts on the line that the user chose at `time`.
    pub(super) fn choose(&mut self, id: &MenuId, uis: &mut [&mut Ui], time: f64) {
        // muda has toggled the line's tick by itself.
        self.shown_for = None;
        let item = find_item(&self.quit_line, id).or(find_item(&self.menus, id)).cloned();
        if let (Some(item), Some(focused)) = (item, self.focused_index(uis)) {
            uis[focused].choose_system_menu_item(&item, time);
        }
        if self.is_quit_chosen.take() {
            request_quit(uis, time);
        }
    }

    fn focused_index(&mut self, uis: &[&mut Ui]) -> Option<usize> {
        let open = || uis.iter().enumerate().filter(|(_, ui)| !ui.is_closed());
        let (index, ui) = (open().find(|(_, ui)| untrack(|| ui.state.is_focused())))
            .or_else(|| open().find(|(_, ui)| Some(ui.state) == self.focused))
            .or_else(|| open().next())?;
        self.focused = Some(ui.state);
        Some(index)
    }
}

/// Asks each window to close, the main one last, and stops at the first that refuses.
fn request_quit(uis: &mut [&mut Ui], time: f64) {
    for ui in uis.iter_mut().rev() {
        ui.input(Input::CloseRequested, time);
        if !ui.is_closed() {
            return;
        }
    }
}

/// Adds the standard lines to the app's Window menu, which comes before Help. macOS shows only
/// submenus in the bar itself, so a command there gets a menu of its own.
fn with_window_menu(titles: Vec<SystemMenuItem>, window: Window) -> Vec<SystemMenuItem> {
    let as_menu = |title: SystemMenuItem| match title.children {
        Some(_) => Some(title),
        None => Some(SystemMenuItem::submenu(title.label.clone()?, vec![title])),
    };
    let mut menus: Vec<_> = titles.into_iter().filter_map(as_menu).collect();
    let position_of = |menus: &[SystemMenuItem], label| {
        menus.iter().position(|it| it.label.as_deref() == Some(label))
    };
    let at = position_of(&menus, "Window").unwrap_or_else(|| {
        let at = position_of(&menus, "Help").unwrap_or(menus.len());
        menus.insert(at, SystemMenuItem::submenu("Window", Vec::new()));
        at
    });
    menus[at].is_enabled = true;
    let lines = menus[at].children.get_or_insert_default();
    lines.extend((!lines.is_empty()).then(SystemMenuItem::divider));
    // The standard lines do nothing to a window that has no decorations.
    lines.extend([
        command("Minimize", Some("Cmd+M"), move || window.minimize()),
        command("Zoom", None, move || window.maximized().update(|is_on| *is_on = !*is_on)),
        command("Close Window", Some("Cmd+W"), move || window.request_close()),
    ]);
    menus
}

fn command(label: &str, shortcut: Option<&str>, action: impl Fn() + 'static) -> SystemMenuItem {
    let mut item = SystemMenuItem::command(label, action);
    item.shortcut = shortcut.map(String::from);
    item
}
