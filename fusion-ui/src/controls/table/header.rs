//! The headers of a table's columns, which sort and resize them.

use std::f64::consts::PI;
use std::rc::Rc;

use super::column::TableColumn;
use super::sorting::SortOrder;
use crate::accessibility::SortDirection;
use crate::controls::symbols::Symbol;
use crate::prelude::*;
use crate::theming::{Part, PartState};

const COLUMN_WIDTH_RANGE: std::ops::RangeInclusive<f64> = 40.0..=10_000.0;

/// How far Shift and an arrow key move a column's edge.
const KEY_RESIZE_STEP: f64 = 16.0;

/// The state that decides one column's width, and the header that shows the result.
#[derive(Clone, Copy)]
struct ColumnSize {
    width: Binding<f64>,
    grow: Value<f64>,
    header: ViewRef,
}

/// The end edge of one column, with the sizes of that column and of those before it.
#[derive(Clone)]
struct ColumnEdge(Rc<[ColumnSize]>);

impl ColumnEdge {
    /// Stops the columns up to the edge from growing, and returns the width of the last. A column
    /// that grew would take up any change, and the edge would not follow the pointer.
    fn fix_widths(&self) -> f64 {
        for size in self.0.iter().filter(|size| size.grow.get() > 0.0) {
            size.grow.set(0.0);
            size.width.set(size.header.size().width);
        }
        self.0.last().and_then(|size| size.width.try_get()).unwrap_or_default()
    }

    fn set_width(&self, pixels: f64) {
        if let Some(size) = self.0.last() {
            size.width.set(pixels.clamp(*COLUMN_WIDTH_RANGE.start(), *COLUMN_WIDTH_RANGE.end()));
        }
    }
}

pub(super) fn header_row<T>(
    columns: &[TableColumn<T>],
    order: Binding<Option<SortOrder>>,
) -> AnyView {
    let size = |column: &TableColumn<T>| ColumnSize {
        width: column.width,
        grow: column.grow,
        header: ViewRef::new(),
    };
    let sizes: Vec<_> = columns.iter().map(size).collect();
    let header = |(index, column): (usize, &TableColumn<T>)| {
        let edge = ColumnEdge(sizes[..=index].into());
        let title = column.title;
        let button = ViewRef::new();
        let handle =
            resize_handle(edge.clone(), button).name(move || format!("{} edge", title.get()));
        row((header_button(column, index, order, edge, button), handle))
            .width(column.width)
            .grow(column.grow)
            .view_ref(sizes[index].header)
    };
    row(columns.iter().enumerate().map(header))
        .max_lines(1)
        .styled_as(Part::TABLE_HEADER, PartState::REST)
        .semantics(Semantics::new(Role::Row))
}

fn header_button<T>(
    column: &TableColumn<T>,
    index: usize,
    order: Binding<Option<SortOrder>>,
    edge: ColumnEdge,
    this: ViewRef,
) -> AnyView {
    let title = column.title;
    let is_sortable = column.compare.is_some();
    let direction =
        move || order.get().filter(|by| by.column == index && is_sortable).map(|by| by.direction);
    let arrow = show(
        move || direction().is_some(),
        move || {
            let mover = theme_mover(|movers| &movers.enter);
            let hidden = Pose::new().opacity(0.0);
            Symbol::CHEVRON_DOWN
                .view()
                .rotation(
                    move || if direction() == Some(SortDirection::Descending) { 0.0 } else { PI },
                )
                .transition(mover)
                .enter(hidden, mover)
                .exit(hidden, theme_mover(|movers| &movers.exit))
        },
    );
    let state = move || {
        let mut state = PartState::from(this.status()).selected(direction().is_some());
        state.hovered &= is_sortable;
        state.pressed &= is_sortable;
        state
    };
    // The title lines up with the cells under it, so the arrow takes the other side.
    let name = text(title).min_width(0);
    let line = match column.align {
        TextAlign::End => column.aligned_row((arrow, name)),
        _ => column.aligned_row((name, arrow)),
    };
    let button = line
        .grow(1)
        .min_width(0)
        .skip_first_entrances()
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_key(move |event| {
            let step = match event.key.mirrored_for(this.text_direction()) {
                Key::ArrowLeft if event.modifiers.shift => -KEY_RESIZE_STEP,
                Key::ArrowRight if event.modifiers.shift => KEY_RESIZE_STEP,
                _ => return,
            };
            event.consume();
            edge.set_width(edge.fix_widths() + step);
        })
        .semantics(move || {
            let mut semantics = Semantics::new(Role::ColumnHeader)
                .label(title.get())
                .index(index)
                .sort(direction());
            // Not every platform's adapter passes the direction on.
            semantics.description = direction().map(|direction| match direction {
                SortDirection::Ascending => "sorted ascending".into(),
                SortDirection::Descending => "sorted descending".into(),
            });
            semantics
        })
        .clip(true)
        .styled_as(Part::TABLE_HEADER_CELL, state);
    if !is_sortable {
        return button;
    }
    button.on_click(move || {
        order.set(Some(match direction() {
            Some(SortDirection::Ascending) => SortOrder::descending(index),
            _ => SortOrder::ascending(index),
        }))
    })
}

/// Builds the strip on a column's end edge, which the user drags to resize the column.
fn resize_handle(edge: ColumnEdge, header: ViewRef) -> AnyView {
    let this = ViewRef::new();
    let mut start_width = 0.0;
    let line = block().view_ref(this).cursor(Cursor::ResizeColumn);
    let line = line.styled_as(Part::TABLE_COLUMN_EDGE, move || {
        PartState::from(this.status()).focus_visible(header.status().focus_visible)
    });
    line.absolute(true).inset_end(0).top(0).bottom(0).on_drag_x(move |drag| {
        let moved = this.text_direction().sign() * drag.local_offset.x;
        if drag.phase == DragPhase::Start {
            start_width = edge.fix_widths();
        }
        edge.set_width(if drag.phase == DragPhase::Cancel {
            start_width
        } else {
            start_width + moved
        });
    })
}
