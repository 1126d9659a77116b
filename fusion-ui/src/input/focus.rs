//! Which view the keyboard goes to.

use crate::event::FocusChange;
use crate::tree::{Flags, Node, Tree, ViewId, Window};

pub(crate) fn accepts(tree: &Tree, id: ViewId) -> bool {
    tree.takes_input(id) && tree[id].is(Flags::FOCUSABLE)
}

pub(crate) fn move_to(window: Window, view: Option<ViewId>) {
    let old = window.with(|tree| std::mem::replace(&mut tree.focus.view, view));
    if old == view {
        return;
    }
    for (id, gained) in [(old, false), (view, true)] {
        let Some(id) = id else { continue };
        // A view that is on its way out hears no blur: its data may be gone.
        let is_staying = window.view(id).with(|tree, id| {
            tree.status_changed(id);
            let removed = |node: &Node| node.is(Flags::LEAVING) || node.scope.is_paused();
            !tree.ancestry(id).any(|id| removed(&tree[id]))
        });
        if is_staying == Some(true) {
            window.view(id).emit(&FocusChange(gained));
        }
    }
}

/// Records whether the keyboard or the pointer is in use, which decides whether a ring shows.
pub(super) fn show(window: Window, visible: bool) {
    window.with(|tree| {
        if std::mem::replace(&mut tree.focus.visible, visible) != visible
            && let Some(id) = tree.focus.view
        {
            tree.status_changed(id);
        }
    });
}

/// Moves to the next stop in reading order, or to the one before, round and round.
pub(super) fn step(window: Window, backwards: bool) {
    let next = window.with(|tree| {
        let mut order: Vec<_> = tree.walk(tree.root, Node::is_present).collect();
        if backwards {
            order.reverse();
        }
        let after = order.iter().position(|&id| Some(id) == tree.focus.view).map_or(0, |at| at + 1);
        order.rotate_left(after);
        let is_stop =
            |id| tree[id].flags & (Flags::FOCUSABLE | Flags::SKIPS_TAB) == Flags::FOCUSABLE;
        order.into_iter().find(|&id| is_stop(id) && tree.takes_input(id))
    });
    if next.is_some() {
        move_to(window, next);
    }
}

/// Grants the latest request that can be, and takes the focus from a view that cannot keep it.
pub(crate) fn settle(window: Window) {
    let next = window.with(|tree| {
        let mut requests = std::mem::take(&mut tree.focus.requests);
        let granted = requests.extract_if(.., |id| accepts(tree, *id)).last();
        requests.retain(|&id| tree.nodes.contains_key(id));
        tree.focus.requests = requests;
        granted.or(tree.focus.view.filter(|&id| accepts(tree, id)))
    });
    move_to(window, next);
}
