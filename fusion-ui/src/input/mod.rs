//! Routing input to views. Handlers are called with the tree free, so they may change anything.

pub(crate) mod assist;
pub(crate) mod caret;
pub(crate) mod focus;
mod keyboard;
mod pointer;
pub(crate) mod shortcuts;
mod velocity;

pub(crate) use keyboard::Keyboard;
pub(crate) use pointer::{Pointer, pointer_path};

use crate::tree::{Flags, Handle, Tree, ViewId, Window};

/// A view and those around it that take input, innermost first.
fn path_from(tree: &Tree, id: Option<ViewId>) -> Vec<ViewId> {
    let path = id.into_iter().flat_map(|id| tree.ancestry(id));
    path.filter(|&id| !tree[id].inherited.disabled).collect()
}

/// Offers an event to each view of a path until `is_consumed`.
fn bubble<E: 'static>(
    window: Window,
    path: Vec<ViewId>,
    event: &E,
    is_consumed: fn(&E) -> bool,
) -> bool {
    path.into_iter().any(|id| {
        window.view(id).emit(event);
        is_consumed(event)
    })
}

pub(crate) fn set_status(view: Handle, flag: Flags, on: bool) {
    view.with(|tree, id| {
        if tree[id].is(flag) != on {
            tree[id].flags.set(flag, on);
            tree.status_changed(id);
        }
    });
}
