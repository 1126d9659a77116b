//! One end of a selection, which keeps its place while views come and go around it.

use std::cell::Cell;
use std::rc::Rc;

use super::copy::{CopiedText, texts_of_row};
use super::outline::{Entry, Order, Outline, text_of};
use crate::primitives::scroll::row_identity::{RowFinder, RowPlace};
use crate::tree::{TreeId, ViewId};

#[derive(Clone)]
pub(super) enum TextPoint {
    Start,
    End,
    InText(Rc<TextBookmark>),
    InRow { row: Rc<RowBookmark>, number: usize, offset: usize },
}

/// A place in a text that is in no virtual list.
pub(super) struct TextBookmark {
    tree_id: TreeId,
    /// The text's view, and its index in the outline when it was last seen.
    text: Cell<(ViewId, usize)>,
    /// What the text says up to the place.
    before: String,
}

impl TextBookmark {
    /// Returns the index of the text in the outline. A text that is built anew with the same words in
    /// the same place, as a paragraph of streamed Markdown can be, counts as the same.
    fn find_entry(&self, outline: &Outline) -> Option<usize> {
        let (id, index) = self.text.get();
        let found = outline.entry_of(id).map(|index| (id, index)).or_else(|| {
            let Entry::Text(new) = *outline.0.get(index)? else { return None };
            let is_same =
                self.tree_id.with_tree(|tree| text_of(tree, new).starts_with(&self.before));
            is_same.then_some((new, index))
        })?;
        self.text.set(found);
        Some(found.1)
    }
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
        let before = tree_id.with_tree(|tree| {
            let text = text_of(tree, text);
            text[..text.floor_char_boundary(offset)].to_owned()
        });
        let text = Cell::new((text, outline.entry_of(text).unwrap_or(usize::MAX)));
        Self::InText(Rc::new(TextBookmark { tree_id, text, before }))
    }

    /// Returns the point's place, or `None` if that is no longer known.
    pub(super) fn order(&self, outline: &Outline) -> Option<Order> {
        Some(match *self {
            Self::Start => Order::default(),
            Self::End => Order::END,
            Self::InText(ref place) => Order {
                entry: place.find_entry(outline)?,
                offset: place.before.len(),
                ..Order::default()
            },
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
