//! Routes input to views. The tree is not borrowed while a handler runs, so a handler may change
//! it.

pub(crate) mod arena;
pub(crate) mod caret;
pub(crate) mod dismissal;
pub(crate) mod drag_session;
pub(crate) mod dragged_view;
pub(crate) mod focus;
mod keyboard;
mod pinch;
mod pointer;
mod pointer_state;
mod raw_keys;
pub(crate) mod saved_focus;
pub(crate) mod shortcuts;
pub(crate) mod thresholds;
mod velocity;
mod wheel;
mod wheel_sequence;

pub(crate) use keyboard::{KeyPress, Keyboard};
pub(crate) use pinch::PinchRouter;
pub(crate) use pointer::{Pointer, pointer_path};
pub(crate) use wheel::{WheelInput, WheelRouter};

use crate::tree::{NodeFlags, Tree, TreeId, ViewHandle, ViewId};

/// A view and its ancestors, innermost first, without those that are disabled.
fn event_path_from(tree: &Tree, id: Option<ViewId>) -> Vec<ViewId> {
    let path = id.into_iter().flat_map(|id| tree.ancestors(id));
    path.filter(|&id| !tree[id].inherited.disabled).collect()
}

/// Bubbles an event through a path of views until one consumes it, and returns whether one did.
fn bubble_event<E: 'static>(
    tree_id: TreeId,
    path: Vec<ViewId>,
    event: &E,
    is_consumed: fn(&E) -> bool,
) -> bool {
    path.into_iter().any(|id| {
        tree_id.view_handle(id).emit_input_event(event);
        is_consumed(event)
    })
}

/// Sets one flag of a view's interaction state, and queues a status event if the flag changed.
pub(crate) fn set_interaction_flag(view: ViewHandle, flag: NodeFlags, on: bool) {
    view.with_tree_and_id(|tree, id| {
        if tree[id].has_flags(flag) != on {
            tree[id].flags.set(flag, on);
            tree.queue_status_event(id);
        }
    });
}
