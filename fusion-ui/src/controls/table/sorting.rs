//! The order of a table's rows.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use super::column::TableColumn;
use crate::accessibility::SortDirection;
use crate::prelude::*;

/// The column by which a table's rows are sorted, and the direction.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::SortOrder;
///
/// let order = Value::new(Some(SortOrder::descending(0)));
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 200.0, move || {
///     table("Scores", || vec![3, 8], |score| *score)
///         .column("Score", |score| text(score.get().to_string()))
///         .sort_by_key(|score| *score)
///         .sort_order(order)
/// });
///
/// ui.click("Score");
/// assert_eq!(order.get(), Some(SortOrder::ascending(0)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct SortOrder {
    /// The column's place among those that were added to the table, from zero.
    pub column: usize,
    /// Whether the least or the greatest item comes first.
    pub direction: SortDirection,
}

impl SortOrder {
    /// Returns the order in which a column's least item comes first.
    pub const fn ascending(column: usize) -> Self {
        Self { column, direction: SortDirection::Ascending }
    }

    /// Returns the order in which a column's greatest item comes first.
    pub const fn descending(column: usize) -> Self {
        Self { column, direction: SortDirection::Descending }
    }
}

/// Returns state that holds the index of each row's item, or `None` while the table is unsorted.
///
/// The last order is the start of the next, so a change that leaves it right costs one pass.
pub(super) fn sorted_indices<T: 'static>(
    items: Prop<Vec<T>>,
    columns: Rc<[TableColumn<T>]>,
    order: Binding<Option<SortOrder>>,
    created_at: &'static Location<'static>,
) -> Computed<Option<Rc<Vec<usize>>>> {
    let last = RefCell::new(Rc::<Vec<usize>>::default());
    Computed::new(move || {
        let SortOrder { column, direction } = order.get()?;
        let Some(compare) = columns.get(column).and_then(|column| column.compare.as_ref()) else {
            let message = format!("the table has no column {column} that can sort: see `sort_by`");
            report(Report::new(ReportKind::InvalidValue, message, created_at));
            return None;
        };
        let indices = &mut *last.borrow_mut();
        items.with(|items| {
            // Equal items keep the order of the list, in either direction.
            let compare = |&a: &usize, &b: &usize| {
                let by_column = match direction {
                    SortDirection::Ascending => compare(&items[a], &items[b]),
                    SortDirection::Descending => compare(&items[b], &items[a]),
                };
                by_column.then(a.cmp(&b))
            };
            if indices.len() != items.len() || !indices.is_sorted_by(|a, b| compare(a, b).is_le()) {
                let kept = indices.iter().copied().filter(|&index| index < items.len());
                let mut sorted: Vec<_> = kept.chain(indices.len()..items.len()).collect();
                sorted.sort_by(compare);
                *indices = Rc::new(sorted);
            }
        });
        Some(indices.clone())
    })
}
