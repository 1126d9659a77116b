//! One of a table's rows.

use std::hash::Hash;
use std::rc::Rc;

use super::column::TableColumn;
use crate::controls::rows::RowController;
use crate::prelude::*;
use crate::theming::{Part, PartState};

pub(super) fn table_row<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    controller: &Rc<RowController<T, K>>,
    key: K,
    index: Prop<usize>,
    columns: &[TableColumn<T>],
) -> Option<AnyView> {
    let semantics = move || Semantics::new(Role::Row).index(index.get());
    controller.build_row(key.clone(), index, Part::TABLE_ROW, semantics, |built| {
        let contents = controller.with_rename_area(key, || {
            columns.iter().map(|column| (column.cell)(built.item)).collect()
        });
        let cell = |(index, (column, content)): (usize, (&TableColumn<T>, AnyView))| {
            // With no basis, a cell that changes asks nothing of the row around it.
            let content =
                column.aligned_row(content).basis(0).styled_as(Part::TABLE_CELL, PartState::REST);
            column
                .with_width(row(content))
                .clip(true)
                .semantics(Semantics::new(Role::Cell).index(index))
        };
        row(columns.iter().zip(contents).enumerate().map(cell))
    })
}
