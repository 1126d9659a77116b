//! How the host and the passes find the editor of a view.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::Affine;

use super::Editor;
use crate::tree::{Tree, ViewId};

/// Attached to the view that takes the focus for an editor.
pub(crate) struct Entry {
    pub editor: Rc<RefCell<Editor>>,
    /// The view that draws it.
    pub content: ViewId,
}

impl Entry {
    pub(crate) fn of(tree: &Tree, id: ViewId) -> Option<Rc<Self>> {
        let entry = tree.nodes.get(id)?.attached::<Self>().next_back()?;
        tree.nodes.contains_key(entry.content).then_some(entry)
    }

    pub(crate) fn focused(tree: &Tree) -> Option<Rc<Self>> {
        Self::of(tree, tree.focus.view?)
    }
}

/// From the box that a view draws its content in to the view's own coordinates.
pub(crate) fn content_corner(tree: &Tree, id: ViewId) -> Affine {
    let insets = *tree[id].layout.insets;
    Affine::translate((insets.x0, insets.y0))
}

/// An input method changed what it is composing.
pub(crate) struct Composing(pub Option<super::Preedit>);

/// Assistive technology selected from this anchor to this caret, in the sheet.
pub(crate) struct Selecting(pub usize, pub usize);
