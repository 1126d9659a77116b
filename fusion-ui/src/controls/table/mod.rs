//! The table.

mod cells;
mod column;
mod header;
mod row;
mod sorting;
mod view;

pub use sorting::SortOrder;
pub use view::{Table, table};
