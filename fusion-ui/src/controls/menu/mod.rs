//! Menus, and the ways to open one.

mod bar;
mod item;
mod lines;
mod list;
mod mnemonic;
mod openers;
mod system;

pub use bar::menu_bar;
pub use item::{MenuItem, menu_divider, menu_each, menu_group, menu_item, submenu};
pub(super) use list::LINES_PER_PAGE;
pub(super) use openers::{ContextMenu, is_menu_key, is_menu_press, is_under_context_menu};
pub use openers::{MenuModifiers, menu_button};
