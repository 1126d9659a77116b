//! The table.

mod column;
mod selection;
mod view;

pub use column::{TableColumn, table_column};
pub use view::{Table, table};
