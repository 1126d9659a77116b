//! An app's windows, as state.

#[macro_use]
mod settings;

mod frame;
mod opening;
mod system_menu;
mod window;

pub use frame::{WindowCommand, WindowEdge};
pub use opening::{ChildWindow, window};
pub(crate) use opening::{WindowRequest, WindowRequests};
pub use settings::WindowSettings;
pub use system_menu::SystemMenuItem;
pub(crate) use system_menu::{HasSystemMenu, SystemMenus};
pub use window::{CloseRequest, Window};
