//! Hands a menu bar's items to the system's menu bar.

use std::rc::Rc;

use super::lines::{MenuEntry, MenuLine, lines_of};
use crate::prelude::*;
use crate::windowing::SystemMenuItem;

/// Creates a view that takes no space, and keeps `entries` in the system's menu bar while it lives.
#[track_caller]
pub(super) fn system_menu_bar(entries: Rc<[MenuEntry]>) -> AnyView {
    let this = ViewRef::new();
    Window::current().add_system_menus(move || match this.status() {
        status if status.hidden => Vec::new(),
        status => system_items(&entries, !status.disabled),
    });
    block().absolute(true).view_ref(this)
}

fn system_items(entries: &[MenuEntry], is_enabled: bool) -> Vec<SystemMenuItem> {
    lines_of(entries).into_iter().map(|line| system_item(line, is_enabled)).collect()
}

fn system_item(MenuLine { item, can_be_chosen, .. }: MenuLine, is_enabled: bool) -> SystemMenuItem {
    let Some(label) = item.label.map(Prop::get) else { return SystemMenuItem::divider() };
    let is_enabled = is_enabled && can_be_chosen;
    let checked = item.checked.map(Prop::get);
    let shortcut = item.shortcut.map(Prop::get);
    let mut system = match &item.children {
        Some(children) => SystemMenuItem::submenu(label, system_items(children, is_enabled)),
        None => SystemMenuItem::command(label, move || item.run_item_action()),
    };
    system.is_enabled = is_enabled;
    system.checked = checked;
    system.shortcut = shortcut;
    system
}
