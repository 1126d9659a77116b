//! The context menu of a text field.

use fusion_core::Trigger;

use super::menu::{ContextMenu, is_menu_key, is_menu_press, is_under_context_menu};
use crate::events::shortcut_label;
use crate::prelude::*;
use crate::typography::{EditAction, EditorActions};

/// Gives a field its menu if that `is_wanted` or, by default, unless the app has a menu for the field.
pub(super) fn with_field_menu(
    field: AnyView,
    this: ViewRef,
    actions: EditorActions,
    is_wanted: Option<bool>,
) -> AnyView {
    let is_wanted = move || is_wanted.unwrap_or_else(|| !is_under_context_menu(this));
    // A form has many fields, so each makes its menu when that first opens.
    let made = Value::new(None::<(ContextMenu, Trigger)>);
    let scope = field.scope();
    let open_at = move |point| {
        let (menu, opened) = made.get().unwrap_or_else(|| scope.run(|| make_menu(this, actions)));
        made.update(|made| *made = Some((menu, opened)));
        opened.notify();
        menu.open_at(point);
    };
    field
        .on_pointer(move |event| {
            if is_menu_press(event) && !event.is_captured() && is_wanted() {
                event.capture();
                open_at(Some(event.window_position));
            }
        })
        .on_key(move |event| {
            if is_menu_key(event) && !event.is_consumed() && is_wanted() {
                event.consume();
                open_at(None);
            }
        })
}

/// Returns the menu, and the trigger that makes it ask again which of its actions apply.
fn make_menu(field: ViewRef, actions: EditorActions) -> (ContextMenu, Trigger) {
    let opened = Trigger::new();
    let item = |label, chord, action| {
        let applies = move || {
            opened.track();
            actions.can(action)
        };
        let hint = shortcut_label(chord).unwrap_or_default();
        menu_item(label).hint(hint).enabled(applies).on_click(move || actions.perform(action))
    };
    let items = [
        item("Undo", "Mod+Z", EditAction::Undo),
        item("Redo", "Mod+Shift+Z", EditAction::Redo),
        menu_divider(),
        item("Cut", "Mod+X", EditAction::Cut),
        item("Copy", "Mod+C", EditAction::Copy),
        item("Paste", "Mod+V", EditAction::Paste),
        item("Delete", "", EditAction::Delete),
        menu_divider(),
        item("Select all", "Mod+A", EditAction::SelectAll),
    ];
    (ContextMenu::with_overlay("Edit".into_prop(), items, field, Overlay::borrow_focus), opened)
}
