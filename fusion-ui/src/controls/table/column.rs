//! A table's column.

use std::cmp::Ordering;

use crate::prelude::*;

pub(super) const DEFAULT_WIDTH: f64 = 160.0;

type RowComparator<T> = dyn Fn(&T, &T) -> Ordering;

pub(super) struct TableColumn<T> {
    pub title: Prop<String>,
    pub width: Binding<f64>,
    /// The column's share of the table's spare width.
    pub grow: Value<f64>,
    pub align: TextAlign,
    pub cell: Box<dyn Fn(Prop<T>) -> AnyView>,
    pub compare: Option<Box<RowComparator<T>>>,
}

impl<T> TableColumn<T> {
    #[track_caller]
    pub(super) fn new(title: Prop<String>, cell: impl Fn(Prop<T>) -> AnyView + 'static) -> Self {
        Self {
            title,
            width: Value::new(DEFAULT_WIDTH).into(),
            grow: Value::new(0.0),
            align: TextAlign::default(),
            cell: Box::new(cell),
            compare: None,
        }
    }

    /// Lines up the content of the column's header, or of one of its cells.
    pub(super) fn aligned_row(&self, children: impl Children) -> AnyView {
        let line = row(children).align_items(Align::Center);
        match self.align {
            TextAlign::Center => line.justify_content(Distribute::Center).text_align(self.align),
            TextAlign::End => line.justify_content(Distribute::End).text_align(self.align),
            _ => line,
        }
    }
}
