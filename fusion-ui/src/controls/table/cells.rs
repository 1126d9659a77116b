//! Places the cells of a table's row under their headers.

use std::cell::Cell;
use std::rc::Rc;

use super::column::{DEFAULT_WIDTH, TableColumn};
use crate::layout::{Layout, LayoutChildren, Proposal, container};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct ColumnTrack {
    width: f64,
    /// The column's share of the spare width.
    grow: f64,
}

/// The sizes of a table's columns, which all its rows follow as one piece of state.
#[derive(Clone, Copy)]
pub(super) struct ColumnTracks(Computed<Rc<[ColumnTrack]>>);

impl ColumnTracks {
    pub(super) fn of<T>(columns: &[TableColumn<T>]) -> Self {
        let sizes: Vec<_> =
            columns.iter().map(|it| (it.width, it.grow, Cell::new(DEFAULT_WIDTH))).collect();
        let track = |(width, grow, last_width): &(Binding<f64>, Value<f64>, Cell<f64>)| {
            // The header reports a number that is not finite, and keeps its last good one too.
            let usable = |number: Option<f64>| Some(number.filter(|it| it.is_finite())?.max(0.0));
            last_width.update(|last| usable(width.try_get()).unwrap_or(last));
            ColumnTrack { width: last_width.get(), grow: usable(grow.try_get()).unwrap_or(0.0) }
        };
        Self(Computed::new(move || sizes.iter().map(track).collect()))
    }

    /// Puts one cell in each column, and makes them all as high as the highest.
    pub(super) fn arrange(self, cells: impl Children) -> AnyView {
        container(CellLayout(self.0.peek()), cells)
            .bind(self.0, |layout, tracks| layout.0 = tracks)
            .any()
    }
}

struct CellLayout(Rc<[ColumnTrack]>);

impl Layout for CellLayout {
    fn layout(&mut self, room: &Room, cells: &mut LayoutChildren<'_>) -> Size {
        let least: f64 = self.0.iter().map(|track| track.width).sum();
        let spare = (room.given.0.unwrap_or(least) - least).max(0.0);
        // As in flexbox, which sizes the headers, shares that add up to less than 1 leave room free.
        let shares = self.0.iter().map(|track| track.grow).sum::<f64>().max(1.0);
        let widths = self.0.iter().map(|track| track.width + spare * track.grow / shares);

        let Some(height) = room.given.1 else {
            let height_of =
                |(index, width)| cells.measure(index, Proposal::unbounded().width(width)).height;
            return Size::new(least, widths.enumerate().map(height_of).fold(0.0, f64::max));
        };
        let mut left = 0.0;
        for (index, width) in widths.enumerate() {
            cells.place(index, Point::new(left, 0.0), Proposal::exactly(Size::new(width, height)));
            left += width;
        }
        Size::new(least, height)
    }
}
