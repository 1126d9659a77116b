//! One of a table's rows.

use std::hash::Hash;
use std::rc::Rc;

use super::cells::ColumnTracks;
use super::column::TableColumn;
use crate::controls::rows::RowController;
use crate::prelude::*;
use crate::theming::{Part, PartState};

pub(super) fn table_row<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    controller: &Rc<RowController<T, K>>,
    key: K,
    index: Prop<usize>,
    columns: &[TableColumn<T>],
    tracks: ColumnTracks,
) -> Option<AnyView> {
    let semantics = move || Semantics::new(Role::Row).index(index.get());
    controller.build_row(key.clone(), index, Part::TABLE_ROW, semantics, |built| {
        let contents = controller.with_rename_area(key, || {
            columns.iter().map(|column| (column.cell)(built.item)).collect()
        });
        let cell = |(index, (column, content)): (usize, (&TableColumn<T>, AnyView))| {
            column
                .aligned_row(content)
                .clip(true)
                .styled_as(Part::TABLE_CELL, PartState::REST)
                .semantics(Semantics::new(Role::Cell).index(index))
        };
        // With no basis and no minimum, the cells are measured only for their height.
        let cells = tracks.arrange(columns.iter().zip(contents).enumerate().map(cell));
        row(cells.basis(0).min_width(0).grow(1))
    })
}
