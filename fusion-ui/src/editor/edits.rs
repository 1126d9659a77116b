//! The editor's methods that change its text.

use std::cell::RefCell;
use std::ops::Range;

use super::history::{EditKind, History, UndoStep};
use super::{Editor, EditorMode, MovementUnit, Preedit, TextSelection, boundaries, reformat};
use crate::text::{Caret, MAX_TEXT_BYTES, is_line_break};

/// The error for an edit that was refused because the text would have had this many bytes.
pub(crate) struct TextTooLong(pub usize);

thread_local! {
    /// The kill buffer of macOS, which all editors share and which is apart from the clipboard.
    static KILLED_TEXT: RefCell<String> = RefCell::default();
}

/// Returns the text that was last killed in any editor.
pub(crate) fn killed_text() -> String {
    KILLED_TEXT.with_borrow(String::clone)
}

impl Editor {
    /// Updates the editor to the text that its binding holds. A text that the user did not type
    /// clears the undo history.
    pub(crate) fn sync_text(&mut self, text: &str) {
        self.is_truncated = text.len() > MAX_TEXT_BYTES;
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        if text == self.text {
            return;
        }
        let (head, tail) =
            boundaries::common_prefix_and_suffix(&self.text, text, usize::MAX, usize::MAX);
        let stays_before_insertion = self.mode != EditorMode::SingleLine && !self.is_focused;
        let map_offset = |offset: usize| {
            let from_end = self.text.len() - offset;
            let is_before =
                offset < head || (offset == head && (from_end > 0 || stays_before_insertion));
            boundaries::floor_to_grapheme(
                text,
                if is_before { offset } else { text.len() - from_end.min(tail) },
            )
        };
        self.anchor = map_offset(self.anchor);
        self.caret.offset = map_offset(self.caret.offset);
        self.ime_resets += u64::from(self.preedit.take().is_some());
        self.text = text.into();
        self.history = History::default();
        self.goal_x = None;
        self.update_document();
    }

    /// Replaces the selection with `text`. In a single line, line breaks become spaces.
    pub(crate) fn insert_text(&mut self, text: &str, kind: EditKind) -> Result<(), TextTooLong> {
        let text = text.replace("\r\n", "\n");
        let text = match self.mode {
            EditorMode::SingleLine => text.trim_matches(is_line_break).replace(is_line_break, " "),
            EditorMode::MultiLine | EditorMode::Label => text.replace('\r', "\n"),
        };
        self.set_ime_preedit(None);
        let length = self.text.len() - self.selection().len() + text.len();
        if length > MAX_TEXT_BYTES && self.is_editable() {
            return Err(TextTooLong(length));
        }
        if !text.is_empty() {
            self.replace_range(self.selection(), &text, kind);
        }
        // A phrase from an input method is an undo step of its own.
        if std::mem::take(&mut self.has_composed) {
            self.history.end_undo_step();
        }
        Ok(())
    }

    /// Deletes the selection or, if that is empty, the text that a move of the caret would cross.
    pub(crate) fn delete_text(&mut self, by: MovementUnit, forwards: bool) {
        let kind = if self.selection().is_empty() { EditKind::Erasing } else { EditKind::Other };
        let range = self.range_to_delete(by, forwards);
        self.replace_range(range, "", kind);
    }

    fn range_to_delete(&mut self, by: MovementUnit, forwards: bool) -> Range<usize> {
        let from = self.caret.offset;
        let mut to = match self.selection().is_empty() {
            true => self.caret_after_move(by, forwards).offset,
            false => self.anchor,
        };
        if to == from {
            to = self.caret_after_move(MovementUnit::Grapheme, forwards).offset;
        }
        from.min(to)..from.max(to)
    }

    /// Deletes to the end of the row, and keeps the text for [`killed_text`] unless it is a
    /// password. Kills with no other input between them add up.
    pub(crate) fn kill_to_row_end(&mut self) {
        let range = self.range_to_delete(MovementUnit::RowEnd, true);
        if !(range.is_empty() || self.is_password) {
            let is_continued = self.last_kill == Some(self.input_count);
            let earlier = if is_continued { KILLED_TEXT.take() } else { String::new() };
            KILLED_TEXT.set(earlier + &self.text[range]);
        }
        self.delete_text(MovementUnit::RowEnd, true);
        self.last_kill = Some(self.input_count);
    }

    /// Swaps the graphemes around the caret, or the last two at the end of a paragraph, and puts the
    /// caret after them.
    pub(crate) fn transpose(&mut self) {
        let next =
            |offset, forwards| boundaries::adjacent_grapheme_boundary(&self.text, offset, forwards);
        let caret = self.caret.offset;
        let paragraph = boundaries::paragraph_range_at(&self.text, caret);
        let middle = if caret == paragraph.end { next(caret, false) } else { caret };
        if self.selection().is_empty() && middle > paragraph.start {
            let range = next(middle, false)..next(middle, true);
            let swapped = [&self.text[middle..range.end], &self.text[range.start..middle]].concat();
            self.replace_range(range, &swapped, EditKind::Other);
        }
    }

    pub(crate) fn delete_selected_text(&mut self, kind: EditKind) {
        self.replace_range(self.selection(), "", kind);
    }

    /// Shows what an input method is composing, in place of the selection.
    pub(crate) fn set_ime_preedit(&mut self, preedit: Option<Preedit>) {
        let preedit =
            preedit.filter(|new| !new.text.is_empty() && self.is_editable() && !self.is_password);
        let preedit = preedit.map(|Preedit { text, cursor }| {
            let inside = |at| text.floor_char_boundary(at);
            Preedit { cursor: cursor.map(|cursor| inside(cursor.start)..inside(cursor.end)), text }
        });
        if preedit.is_some() {
            if !std::mem::replace(&mut self.has_composed, true) {
                self.history.end_undo_step();
            }
            self.delete_selected_text(EditKind::Typing);
        }
        if self.preedit != preedit {
            self.preedit = preedit;
            self.input_count += 1;
            self.update_document();
        }
    }

    /// Commits the input method's unfinished text as it stands, before the caret or the focus
    /// moves.
    pub(crate) fn end_composition(&mut self) {
        if let Some(Preedit { text, .. }) = self.preedit.clone() {
            self.ime_resets += 1;
            _ = self.insert_text(&text, EditKind::Typing);
        }
    }

    /// Makes the next edit start a new undo step. A composition is never split between steps.
    pub(crate) fn end_undo_step(&mut self) {
        if !self.is_composing() {
            self.history.end_undo_step();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Undoes one step, and returns whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(step) = self.history.undo() else { return false };
        let text = with_range_replaced(&self.text, step.inserted_range(), &step.removed);
        let selection = step.selection_before;
        self.restore_text_and_selection(text, selection);
        true
    }

    /// Redoes one step, and returns whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(step) = self.history.redo() else { return false };
        let text = with_range_replaced(&self.text, step.removed_range(), &step.inserted);
        let selection = TextSelection::collapsed(step.caret_after);
        self.restore_text_and_selection(text, selection);
        true
    }

    fn restore_text_and_selection(
        &mut self,
        text: String,
        TextSelection { anchor, caret }: TextSelection,
    ) {
        let stored = (self.setter)(text.clone());
        self.text = text;
        self.set_anchor_and_caret(anchor, Caret::after_offset(caret));
        self.update_document();
        self.sync_text(&stored);
    }

    /// Replaces a range of the text. The binding's setter may change or refuse the result, so the
    /// undo step is computed from the text that the binding then holds.
    fn replace_range(&mut self, range: Range<usize>, with: &str, kind: EditKind) {
        if !self.is_editable() || (range.is_empty() && with.is_empty()) {
            return;
        }
        let proposed = with_range_replaced(&self.text, range.clone(), with);
        let stored = (self.setter)(proposed.clone());
        if stored.len() > MAX_TEXT_BYTES {
            return self.sync_text(&stored);
        }
        if stored == self.text {
            return self.move_caret_after_no_op_edit(range, with);
        }
        let caret =
            reformat::map_caret_to_reformatted(&proposed, range.start + with.len(), &stored);
        let after = self.text.len() - range.end;
        let (start, tail) =
            boundaries::common_prefix_and_suffix(&self.text, &stored, range.start, after);
        let step = UndoStep {
            start,
            removed: self.text[start..self.text.len() - tail].into(),
            inserted: stored[start..stored.len() - tail].into(),
            selection_before: self.text_selection(),
            caret_after: caret,
        };
        self.history.record_edit(step, kind);
        self.text = stored;
        self.set_anchor_and_caret(caret, Caret::after_offset(caret));
        self.update_document();
    }

    /// Moves the caret after an edit that left the text unchanged, such as deleting a separator
    /// that the app's formatting put back. Any other such edit was refused.
    fn move_caret_after_no_op_edit(&mut self, range: Range<usize>, with: &str) {
        let replaced = &self.text[range.clone()];
        let caret = if with.is_empty() {
            if !self.selection().is_empty() || replaced.contains(char::is_alphanumeric) {
                return;
            }
            if self.caret.offset == range.end { range.start } else { range.end }
        } else if replaced == with || reformat::differ_only_in_format(replaced, with) {
            range.end
        } else if range.is_empty() && self.text[range.end..].starts_with(with) {
            range.end + with.len()
        } else {
            return;
        };
        self.set_anchor_and_caret(caret, Caret::after_offset(caret));
    }
}

fn with_range_replaced(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}
