//! The commands of an editor that a menu or a toolbar offers.

use fusion_core::{Value, batch, untrack};

use super::session::EditSession;
use crate::editor::{EditKind, Editor};

/// Something that an editor does at a shortcut, and that [`EditorActions`] can ask of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum EditAction {
    /// Undoes the last step.
    Undo,
    /// Redoes the last step that was undone.
    Redo,
    /// Moves the selected text to the clipboard.
    Cut,
    /// Puts the selected text on the clipboard.
    Copy,
    /// Replaces the selection with the clipboard's text.
    Paste,
    /// Erases the selected text.
    Delete,
    /// Selects the whole text.
    SelectAll,
}

/// A `Copy` handle through which a menu or a toolbar edits an editor's text.
/// [`TextEditor::actions`](super::TextEditor::actions) gives one.
#[derive(Clone, Copy)]
pub struct EditorActions(pub(super) Value<EditSession>);

opaque_debug!(EditorActions);

impl EditorActions {
    /// Whether an action applies now. Reading this subscribes no one.
    pub fn can(self, action: EditAction) -> bool {
        let Some(session) = untrack(|| self.0.try_get()) else { return false };
        let editor = session.editor.borrow();
        match action {
            EditAction::SelectAll => !editor.text().is_empty(),
            EditAction::Copy => editor.selected_text().is_some(),
            _ if !editor.is_editable() => false,
            EditAction::Undo => editor.can_undo(),
            EditAction::Redo => editor.can_redo(),
            EditAction::Cut => editor.selected_text().is_some(),
            EditAction::Delete => !editor.text_selection().is_empty(),
            EditAction::Paste => true,
        }
    }

    /// Does an action, if it applies.
    pub fn perform(self, action: EditAction) {
        if self.can(action) {
            batch(|| untrack(|| self.0.get().perform(action)));
        }
    }
}

impl EditSession {
    /// Does an action, and returns false if there was no step to undo or to redo.
    pub(super) fn perform(&self, action: EditAction) -> bool {
        match action {
            EditAction::Undo => return self.update_and_scroll_to_caret(Editor::undo),
            EditAction::Redo => return self.update_and_scroll_to_caret(Editor::redo),
            EditAction::Copy => _ = self.copy_selection(),
            EditAction::Cut if !self.copy_selection() => {}
            EditAction::Cut | EditAction::Delete => self
                .update_and_scroll_to_caret(|editor| editor.delete_selected_text(EditKind::Other)),
            EditAction::Paste => {
                if let Some(text) = self.clipboard.text() {
                    self.insert_text(&text, EditKind::Other);
                }
            }
            EditAction::SelectAll => {
                self.update_editor(Editor::select_all);
                self.offer_as_primary();
            }
        }
        true
    }

    /// Copies the selection, and returns whether the clipboard took it.
    fn copy_selection(&self) -> bool {
        let selected = self.editor.borrow().selected_text().map(String::from);
        selected.is_some_and(|text| self.clipboard.set_text(text))
    }

    /// Makes what the user has selected the primary selection. An empty selection leaves that alone.
    pub(super) fn offer_as_primary(&self) {
        let selected = self.editor.borrow().selected_text().map(String::from);
        if let Some(text) = selected {
            self.clipboard.set_primary_text(text);
        }
    }
}
