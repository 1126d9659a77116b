//! What the rows of a table, a list, a tree and a grid have in common.
//!
//! Each of those views gathers its `options`, describes its `data` and its [`Arrangement`], and
//! makes a [`RowController`]. The controller gives the view its keys, and each row its clicks, its
//! `menu`, its `rename` field and its `drag` and drop. All of them act on keys, never on indices.

mod controller;
mod data;
mod drag;
mod drop;
mod menu;
mod options;
mod rename;

pub(super) use controller::{Arrangement, RowController, VerticalList};
pub(super) use data::{RowData, last_present};
pub use drop::{DraggedRows, DropPlace, RowDrop};
pub(super) use options::{ItemReader, RowOptions, row_options};
pub use rename::rename_area;
