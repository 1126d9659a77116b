//! Joins the selected texts into one string, in reading order.

use std::ops::Range;

use fusion_core::{Report, ReportKind, report};

use super::outline::{BuiltRow, Entry, Order, Outline, text_of};
use super::point::TextPoint;
use crate::primitives::scroll::row_identity::{RowSequence, RowText};
use crate::semantics::Role;
use crate::tree::{Tree, TreeId, ViewId};

/// A text, and what separates it from the one before.
pub(super) struct CopiedText {
    separator: char,
    text: String,
}

/// Reads a text. It follows `previous` on a new line, or on the same one after a space or, in a table,
/// after a tab.
fn read_text(tree: &Tree, previous: Option<ViewId>, id: ViewId) -> CopiedText {
    let bounds = tree.bounds_in_window(id);
    let is_beside = |previous: &ViewId| {
        let other = tree.bounds_in_window(*previous);
        other.y1.min(bounds.y1) - other.y0.max(bounds.y0)
            > other.height().min(bounds.height()) / 2.0
    };
    let cell_of = |id| tree.ancestors(id).find(|&outer| tree[outer].has_role(Role::Cell));
    let separator = match previous.filter(is_beside) {
        Some(previous) if cell_of(previous) != cell_of(id) => '\t',
        Some(_) => ' ',
        None => '\n',
    };
    CopiedText { separator, text: text_of(tree, id).into() }
}

pub(super) fn texts_of_row(tree: &Tree, texts: &[ViewId]) -> Vec<CopiedText> {
    let previous = [None].into_iter().chain(texts.iter().copied().map(Some));
    previous.zip(texts).map(|(previous, &id)| read_text(tree, previous, id)).collect()
}

struct Copier<'a> {
    tree_id: TreeId,
    selected: Range<Order>,
    /// The ends of the selection that lie in rows, with their places.
    ends: Vec<(&'a TextPoint, Order)>,
    joined: Option<String>,
}

pub(super) fn selected_text(
    tree_id: TreeId,
    outline: &Outline,
    ends: &[TextPoint; 2],
    selected: Range<Order>,
) -> String {
    let ends = ends.iter().filter_map(|end| Some((end, end.order(outline)?))).collect();
    let entries = outline
        .0
        .iter()
        .enumerate()
        .take(selected.end.entry.saturating_add(1))
        .skip(selected.start.entry);
    let mut copier = Copier { tree_id, selected, ends, joined: None };
    let mut previous = None;
    for (entry, content) in entries {
        match content {
            Entry::Text(id) => {
                let text = tree_id.with_tree(|tree| read_text(tree, previous.replace(*id), *id));
                copier.add_text(Order { entry, ..Order::default() }, &text);
            }
            Entry::List { sequence, rows, .. } => {
                copier.add_list(entry, sequence, rows);
                previous = None;
            }
        }
    }
    copier.joined.unwrap_or_default()
}

impl Copier<'_> {
    fn add_text(&mut self, start: Order, CopiedText { separator, text }: &CopiedText) {
        if let Some(bytes) = start.part_of(text, &self.selected) {
            self.joined.iter_mut().for_each(|joined| joined.push(*separator));
            self.joined.get_or_insert_default().push_str(&text[bytes]);
        }
    }

    fn add_row(&mut self, entry: usize, row: usize, texts: &[CopiedText]) {
        for (number, text) in texts.iter().enumerate() {
            self.add_text(Order { entry, row, number, offset: 0 }, text);
        }
    }

    fn add_list(&mut self, entry: usize, sequence: &RowSequence, built: &[BuiltRow]) {
        let list = self.tree_id.view_handle(sequence.list);
        let row_text = list.find_attachment::<RowText>();
        let Range { start, end } = self.selected;
        let first = if start.entry == entry { start.row } else { 0 };
        let past_last =
            (sequence.count)().min(if end.entry == entry { end.row + 1 } else { usize::MAX });
        let mut lacks_rows = false;
        for row in first..past_last {
            let is_here =
                |(_, order): &&(&TextPoint, Order)| (order.entry, order.row) == (entry, row);
            // An end's offset counts in its row's views, which may say more or less than `row_text`.
            let bookmark = self.ends.iter().filter(is_here).find_map(|(end, _)| end.row());
            let views = || built.iter().find(|it| it.index == row);
            if let Some(text_at) = row_text.as_ref().filter(|_| bookmark.is_none()) {
                self.add_row(entry, row, &[CopiedText { separator: '\n', text: (text_at.0)(row) }]);
            } else if let Some(views) = views() {
                let texts = self.tree_id.with_tree(|tree| texts_of_row(tree, &views.texts));
                self.add_row(entry, row, &texts);
            } else if let Some(bookmark) = bookmark {
                self.add_row(entry, row, &bookmark.texts);
            } else {
                lacks_rows = true;
            }
        }
        if let Some(site) = list.read_node(|node| node.created_at).filter(|_| lacks_rows) {
            let message =
                "the selected rows that are not built were left out: give the list `row_text`";
            report(Report::new(ReportKind::InvalidValue, message, site));
        }
    }
}
