//! One end of a selection, which keeps its place while views come and go around it.

use std::rc::Rc;

use super::copy::{CopiedText, texts_of_row};
use super::outline::{Entry, Order, Outline};
use crate::primitives::scroll::row_identity::{RowFinder, RowPlace};
use crate::tree::{TreeId, ViewId};

#[derive(Clone)]
pub(super) enum TextPoint {
    Start,
    End,
    InText { text: ViewId, offset: usize },
    InRow { row: Rc<RowBookmark>, number: usize, offset: usize },
}

/// A row of a virtual list, with what it said when it was last built.
pub(super) struct RowBookmark {
    body: ViewId,
    find: RowFinder,
    pub texts: Vec<CopiedText>,
}

impl TextPoint {
    /// Returns the point at an offset in a built text.
    pub(super) fn new(tree_id: TreeId, outline: &Outline, text: ViewId, offset: usize) -> Self {
        for entry in &outline.0 {
            let Entry::List { body, rows, sequence } = entry else { continue };
            for row in rows {
                if let Some(number) = row.texts.iter().position(|&id| id == text) {
                    let texts = tree_id.with_tree(|tree| texts_of_row(tree, &row.texts));
                    let row =
                        RowBookmark { body: *body, find: (sequence.bookmark)(row.index), texts };
                    return Self::InRow { row: Rc::new(row), number, offset };
                }
            }
        }
        Self::InText { text, offset }
    }

    /// Returns the point's place, or `None` if that is no longer known.
    pub(super) fn order(&self, outline: &Outline) -> Option<Order> {
        Some(match *self {
            Self::Start => Order::default(),
            Self::End => Order::END,
            Self::InText { text, offset } => {
                Order { entry: outline.entry_of(text)?, offset, ..Order::default() }
            }
            Self::InRow { ref row, number, offset } => {
                let entry = outline.entry_of(row.body)?;
                match (row.find)() {
                    RowPlace::At(row) => Order { entry, row, number, offset },
                    RowPlace::Before(row) => Order { entry, row, ..Order::default() },
                    RowPlace::Lost => return None,
                }
            }
        })
    }

    /// Returns the bookmark of the point's row, while that row exists.
    pub(super) fn row(&self) -> Option<&RowBookmark> {
        match self {
            Self::InRow { row, .. } if matches!((row.find)(), RowPlace::At(_)) => Some(row),
            _ => None,
        }
    }
}
