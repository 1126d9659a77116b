//! The texts of a selection area in reading order, and the order of places among them.

use std::ops::Range;
use std::rc::Rc;

use crate::modifiers::Unselectable;
use crate::primitives::scroll::row_identity::{RowIndex, RowSequence};
use crate::primitives::text::TextWidget;
use crate::semantics::Role;
use crate::text::boundaries::floor_to_grapheme;
use crate::tree::{Node, NodeFlags, NodeKind, Tree, ViewHandle, ViewId};

/// Attached to a selection area, whose texts an area around it leaves out.
pub(crate) struct IsSelectionArea;

/// Whether a selection area leaves out a view inside it, with that view's descendants.
pub(super) fn is_left_out(node: &Node) -> bool {
    let role = node.semantics.as_ref().map_or(Role::Container, |it| it.role);
    !node.has_flags(NodeFlags::MOUNTED)
        || node.has_flags(NodeFlags::EXITING)
        || node.kind == NodeKind::Layer
        || (role.has_presentational_children() && role != Role::Link)
        || node.attachments_of_type::<Unselectable>().next().is_some()
        || node.attachments_of_type::<IsSelectionArea>().next().is_some()
}

pub(super) fn text_of(tree: &Tree, id: ViewId) -> &str {
    TextWidget::of(&tree[id]).map_or("", |text| text.layout.content.shown_text())
}

/// A place in an area, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) struct Order {
    /// The index of a text, or of a virtual list, among those of the area.
    pub entry: usize,
    /// In a virtual list, the index of the row, and of the text among those of the row.
    pub row: usize,
    pub number: usize,
    pub offset: usize,
}

impl Order {
    pub(super) const END: Self = Self { entry: usize::MAX, row: 0, number: 0, offset: 0 };

    /// Returns the bytes of the text at this place that lie between two others.
    pub(super) fn part_of(self, text: &str, selected: &Range<Self>) -> Option<Range<usize>> {
        let text_of = |order: Self| Self { offset: 0, ..order };
        let offset = |end: Self, or| {
            if text_of(end) == self { floor_to_grapheme(text, end.offset) } else { or }
        };
        let is_inside = (text_of(selected.start)..=text_of(selected.end)).contains(&self);
        is_inside.then(|| offset(selected.start, 0)..offset(selected.end, text.len()))
    }
}

pub(super) struct BuiltRow {
    pub index: usize,
    find_index: Rc<RowIndex>,
    pub texts: Vec<ViewId>,
}

pub(super) enum Entry {
    Text(ViewId),
    List { body: ViewId, sequence: Rc<RowSequence>, rows: Vec<BuiltRow> },
}

impl Entry {
    fn view(&self) -> ViewId {
        let (Self::Text(id) | Self::List { body: id, .. }) = *self;
        id
    }
}

pub(super) struct Outline(pub Vec<Entry>);

impl Outline {
    pub(super) fn of(area: ViewHandle) -> Self {
        let mut entries =
            area.with_tree_and_id(|tree, id| entries_of(tree, id)).unwrap_or_default();
        // Finding an index reads the app's state, which must not happen while the tree is borrowed.
        for entry in &mut entries {
            if let Entry::List { rows, .. } = entry {
                rows.retain_mut(|row| {
                    (row.find_index.0)().map(|index| row.index = index).is_some()
                });
            }
        }
        Self(entries)
    }

    pub(super) fn entry_of(&self, view: ViewId) -> Option<usize> {
        self.0.iter().position(|entry| entry.view() == view)
    }

    /// Returns each text that is built, with the place of its start.
    pub(super) fn built_texts(&self) -> Vec<(ViewId, Order)> {
        let mut texts = Vec::new();
        for (entry, content) in self.0.iter().enumerate() {
            match content {
                Entry::Text(id) => texts.push((*id, Order { entry, ..Order::default() })),
                Entry::List { rows, .. } => texts.extend(rows.iter().flat_map(|row| {
                    let order = move |number| Order { entry, row: row.index, number, offset: 0 };
                    row.texts.iter().enumerate().map(move |(number, &id)| (id, order(number)))
                })),
            }
        }
        texts
    }
}

/// Iterates over the descendants of `outer` that are not left out, and not inside those that `stops`.
fn inside<'a>(
    tree: &'a Tree,
    outer: ViewId,
    stops: impl Fn(&Node) -> bool + Copy + 'a,
) -> impl Iterator<Item = ViewId> {
    let subtree = move |&child: &ViewId| {
        tree.walk_subtree(child, move |node| !is_left_out(node) && !stops(node))
    };
    tree[outer].children.iter().flat_map(subtree).filter(|&id| !is_left_out(&tree[id]))
}

fn entries_of(tree: &Tree, area: ViewId) -> Vec<Entry> {
    let sequence_of = |node: &Node| node.attachments_of_type::<RowSequence>().next();
    let index_of = |node: &Node| node.attachments_of_type::<RowIndex>().next();
    let is_text = |id: &ViewId| TextWidget::of(&tree[*id]).is_some();
    let row = |id| {
        let find_index = index_of(&tree[id])?;
        Some(BuiltRow {
            index: 0,
            find_index,
            texts: inside(tree, id, |_| false).filter(is_text).collect(),
        })
    };
    let entry = |id| match sequence_of(&tree[id]) {
        Some(sequence) => {
            let rows = inside(tree, id, |node| index_of(node).is_some()).filter_map(row).collect();
            Some(Entry::List { body: id, sequence, rows })
        }
        None => is_text(&id).then_some(Entry::Text(id)),
    };
    inside(tree, area, |node| sequence_of(node).is_some()).filter_map(entry).collect()
}
