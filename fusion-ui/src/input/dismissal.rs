//! Decides which overlay a press, Escape, Tab or the loss of an owner dismisses.

use fusion_animate::Point;

use super::focus;
use super::pointer_state::PressStart;
use crate::event::PointerButton;
use crate::style::Band;
use crate::tree::{Node, NodeFlags, Tree, TreeId, ViewId};

/// The event that asks an overlay to close.
pub(crate) struct DismissRequest;

/// Tracks pointer presses, to dismiss a popup at a press outside it, or a dialog at a click on its
/// backdrop.
#[derive(Default)]
pub(super) struct PressDismissal {
    /// The view under the first press of the current double or triple click.
    first_hit: Option<ViewId>,
    /// The dismissible overlay that held that view, if one did.
    first_overlay: Option<ViewId>,
    /// The overlay on whose backdrop the present press began, if its release may dismiss it.
    pressed_backdrop: Option<ViewId>,
}

impl PressDismissal {
    /// Whether a press is the second of a double click whose first has closed the overlay that it
    /// was in. The user aimed it at that overlay, and not at what lay under it.
    pub(super) fn follows_closing_click(&self, tree_id: TreeId, clicks: u32) -> bool {
        let is_open = |id| tree_id.view_handle(id).read_node(Node::is_present) == Some(true);
        clicks == 2 && self.first_overlay.is_some_and(|id| !is_open(id))
    }

    /// Dismisses any tooltip, and the topmost popup that the press is outside of.
    ///
    /// Returns the owner of that popup. The press must not click it, which would open it again.
    pub(super) fn dismiss_on_press(
        &mut self,
        tree_id: TreeId,
        start: PressStart,
        hit: Option<ViewId>,
    ) -> Option<ViewId> {
        if start.clicks == 1 {
            self.first_hit = hit;
            self.first_overlay = tree_id.with_tree(|tree| {
                tree.containing_overlay_or_root(hit?).filter(|&layer| is_dismissible(tree, layer))
            });
        }
        let (tooltips, popup, owner) = tree_id.with_tree(|tree| {
            let popup = popup_outside_press(tree, hit, start.position);
            // The rest of a double click that opened a dialog, or closed the one above, is ignored.
            let may_dismiss =
                popup.is_empty() && start.button == PointerButton::Primary && self.first_hit == hit;
            self.pressed_backdrop = backdrop_at(tree, hit).filter(|_| may_dismiss);
            let owner = popup.last().and_then(|id| tree.overlays[id].owner);
            (tooltips_outside_press(tree, hit), popup, owner)
        });
        for id in tooltips.into_iter().chain(popup) {
            dismiss_overlay(tree_id, id);
        }
        owner
    }

    /// Dismisses the overlay on whose backdrop the press both began and ended.
    pub(super) fn dismiss_on_release(&mut self, tree_id: TreeId, position: Point) {
        if let Some(id) = self.pressed_backdrop.take()
            && tree_id.with_tree(|tree| backdrop_at(tree, tree.hit_test(position))) == Some(id)
        {
            dismiss_overlay(tree_id, id);
        }
    }
}

/// Dismisses the topmost dismissible overlay, in response to Escape. Says whether there was one.
pub(super) fn dismiss_on_escape(tree_id: TreeId) -> bool {
    let topmost = tree_id.with_tree(|tree| {
        let found = open_overlays(tree).find(|&id| is_dismissible(tree, id) || tree.is_modal(id));
        found.filter(|&id| is_dismissible(tree, id))
    });
    // Escape does not blur first: unlike a press, it means that a draft is not wanted.
    if let Some(id) = topmost {
        tree_id.view_handle(id).emit_input_event(&DismissRequest);
    }
    topmost.is_some()
}

/// Dismisses the popups that Tab has taken the focus out of, since they may cover the new focus.
pub(super) fn dismiss_after_tab(tree_id: TreeId, left: ViewId) {
    let popups: Vec<_> = tree_id.with_tree(|tree| {
        let has_focus =
            |id| tree.focus.view.is_some_and(|focused| tree.is_in_subtree_of(focused, id));
        let took_focus = |id| tree.overlays.get(&id).is_some_and(|layer| layer.takes_focus);
        tree.ancestors(left)
            .filter(|&id| took_focus(id) && !tree.is_modal(id) && !has_focus(id))
            .collect()
    });
    for id in popups {
        dismiss_overlay(tree_id, id);
    }
}

/// Dismisses each overlay whose owner has been disabled, hidden, removed or scrolled out of sight
/// since the last call. Says whether there was one.
pub(crate) fn dismiss_ownerless_overlays(tree_id: TreeId) -> bool {
    let orphans = tree_id.with_tree(|tree| {
        let mut orphans = Vec::new();
        for index in 0..tree.overlays.len() {
            let id = tree.overlays.keys()[index];
            let is_usable = has_interactive_owner(tree, id);
            let (node, layer) = (&tree.nodes[id], &mut tree.overlays[index]);
            let was_usable = std::mem::replace(&mut layer.owner_was_usable, is_usable);
            layer.is_orphaned |= was_usable && !is_usable;
            layer.is_orphaned &= !node.has_flags(NodeFlags::EXITING);
            // No handler runs in a paused scope, so the overlay closes if its owner ever returns.
            if !node.scope.is_paused() && std::mem::take(&mut layer.is_orphaned) {
                orphans.push(id);
            }
        }
        orphans
    });
    for &id in &orphans {
        dismiss_overlay(tree_id, id);
    }
    !orphans.is_empty()
}

fn has_interactive_owner(tree: &Tree, id: ViewId) -> bool {
    let layer = &tree.overlays[&id];
    layer.owner.is_none_or(|owner| tree.takes_input(owner))
        && layer.anchor_view().or(layer.owner).is_none_or(|view| tree.is_in_viewport(view))
}

/// Clears the focus inside an overlay and then dismisses it, so that a field there commits its text
/// while its data still exists.
fn dismiss_overlay(tree_id: TreeId, id: ViewId) {
    let view = tree_id.view_handle(id);
    if view.with_tree_and_id(|tree, id| is_dismissible(tree, id)) == Some(true) {
        focus::clear_focus_within(tree_id, id);
        view.emit_input_event(&DismissRequest);
    }
}

/// Returns the visible overlays that are not in an exit animation, topmost first.
fn open_overlays(tree: &Tree) -> impl Iterator<Item = ViewId> {
    let topmost_first = tree.top_layer.iter().rev().copied();
    topmost_first.filter(|&id| tree.overlays.contains_key(&id) && tree[id].is_present())
}

fn is_dismissible(tree: &Tree, id: ViewId) -> bool {
    tree[id].has_handler_for::<DismissRequest>()
}

/// Whether a press is inside an overlay, or on the view that the overlay is anchored to.
fn is_press_inside_overlay(tree: &Tree, id: ViewId, hit: Option<ViewId>, position: Point) -> bool {
    let anchor = tree.overlays[&id].anchor_view().filter(|&anchor| tree.nodes.contains_key(anchor));
    hit.is_some_and(|hit| tree.is_in_subtree_of(hit, id))
        || anchor.is_some_and(|anchor| tree.bounds_in_window(anchor).contains(position))
}

fn tooltips_outside_press(tree: &Tree, hit: Option<ViewId>) -> Vec<ViewId> {
    let is_missed = |id| !hit.is_some_and(|hit| tree.is_in_subtree_of(hit, id));
    open_overlays(tree)
        .filter(|&id| tree.overlays[&id].band == Band::Tooltip && is_missed(id))
        .collect()
}

/// Returns the overlays that make up the popup that an outside press dismisses, innermost first.
fn popup_outside_press(tree: &Tree, hit: Option<ViewId>, position: Point) -> Vec<ViewId> {
    let pressed_layer = hit.and_then(|hit| tree.containing_overlay_or_root(hit));
    let mut is_under_press = false;
    let mut topmost = None;
    for id in open_overlays(tree) {
        let band = tree.overlays[&id].band;
        if Some(id) == pressed_layer {
            // A press on a toast is still outside the menu under the toast.
            if band == Band::Popup {
                break;
            }
            is_under_press = true;
        } else if tree.is_modal(id) {
            topmost = Some(id).filter(|&id| !is_under_press && is_dismissible(tree, id));
            break;
        } else if band != Band::Tooltip && is_dismissible(tree, id) {
            topmost = Some(id);
            break;
        }
    }
    let enclosing = |&id: &ViewId| {
        let is_alone = tree.overlays[&id].dismisses_alone || tree.is_modal(id);
        let outer = tree.containing_overlay_or_root(tree[id].parent?)?;
        (!is_alone && tree.overlays.contains_key(&outer) && !tree.is_modal(outer)).then_some(outer)
    };
    std::iter::successors(topmost, enclosing)
        .take_while(|&id| !is_press_inside_overlay(tree, id, hit, position))
        .collect()
}

/// Returns the overlay whose backdrop contains the pressed view.
fn backdrop_at(tree: &Tree, hit: Option<ViewId>) -> Option<ViewId> {
    let layer = tree.containing_overlay_or_root(hit?)?;
    tree.is_in_subtree_of(hit?, tree.overlays.get(&layer)?.backdrop?).then_some(layer)
}
