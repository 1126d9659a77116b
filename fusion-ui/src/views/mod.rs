//! The primitive views that everything else is made of.

mod canvas;
mod containers;
mod custom;
mod dynamic;
mod text;

pub use canvas::canvas;
pub use containers::{block, column, grid, row, spacer, stack};
pub use custom::{Affects, WidgetView, widget};
pub use dynamic::{Fragment, each, show, show_some, switch, themed};
pub use text::text;
