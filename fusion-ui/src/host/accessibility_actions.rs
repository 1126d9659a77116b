//! Performs the actions that assistive technology requests.

use accesskit::{Action as Requested, ActionData, ActionRequest};

use crate::editor::AccessibilitySelection;
use crate::event::{Click, TextTyped};
use crate::passes::accessibility::AccessibilityPass;
use crate::semantics::{Action, Role};
use crate::tree::TreeId;

pub(crate) fn perform_action(
    tree_id: TreeId,
    accessibility: &AccessibilityPass,
    request: ActionRequest,
) {
    let Some(view) =
        accessibility.view_for_node(request.target_node).map(|id| tree_id.view_handle(id))
    else {
        return;
    };
    if request.action == Requested::ScrollIntoView {
        return view.scroll_into_view();
    }
    if view.with_tree_and_id(|tree, id| tree.takes_input(id)) != Some(true) {
        return;
    }
    let is_expanded = || view.read_node(|node| node.resolved_semantics().expanded).flatten();
    let is_tree_item =
        || view.read_node(|node| node.resolved_semantics().role) == Some(Role::TreeItem);
    match (request.action, request.data) {
        (Requested::Click, _) => view.emit_input_event(&Click),
        // A click selects a tree's item, and does not open it.
        (Requested::Expand, _) if is_tree_item() => view.emit_input_event(&Action::Expand),
        (Requested::Collapse, _) if is_tree_item() => view.emit_input_event(&Action::Collapse),
        (Requested::Expand, _) if is_expanded() == Some(false) => view.emit_input_event(&Click),
        (Requested::Collapse, _) if is_expanded() == Some(true) => view.emit_input_event(&Click),
        (Requested::Focus, _) => view.request_focus(),
        (Requested::Increment, _) => view.emit_input_event(&Action::Increment),
        (Requested::Decrement, _) => view.emit_input_event(&Action::Decrement),
        (Requested::SetValue, Some(ActionData::NumericValue(number))) => {
            view.emit_input_event(&Action::SetNumber(number))
        }
        (Requested::SetValue, Some(ActionData::Value(text))) => {
            view.emit_input_event(&Action::SetText(text.into()))
        }
        (Requested::ReplaceSelectedText, Some(ActionData::Value(text))) => {
            view.emit_input_event(&TextTyped(text.into()))
        }
        (Requested::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
            let offset = |position| accessibility.text_offset_of(view.id, position);
            if let (Some(anchor), Some(caret)) = (offset(selection.anchor), offset(selection.focus))
            {
                view.emit_input_event(&AccessibilitySelection(anchor, caret));
            }
        }
        _ => {}
    }
}
