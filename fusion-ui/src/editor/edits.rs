//! Changing the text.

use std::ops::Range;

use super::history::{Deed, History, Step};
use super::{Editor, Form, Preedit, Unit, boundaries};
use crate::text::{Caret, MAX_TEXT_BYTES, is_line_break};

/// An edit was refused, since the text would have had this many bytes.
pub(crate) struct TooLong(pub usize);

impl Editor {
    /// Takes the text that its owner holds. One that the user did not make cannot be undone.
    pub(crate) fn adopt(&mut self, text: &str) {
        self.is_cut_short = text.len() > MAX_TEXT_BYTES;
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        if text == self.text {
            return;
        }
        let (head, tail) = boundaries::common_ends(&self.text, text, usize::MAX, usize::MAX);
        let stays = self.form != Form::Line && !self.is_focused;
        let carry = |offset: usize| {
            let from_end = self.text.len() - offset;
            let is_before = offset < head || (offset == head && (from_end > 0 || stays));
            boundaries::floor(
                text,
                if is_before { offset } else { text.len() - from_end.min(tail) },
            )
        };
        (self.anchor, self.caret.offset) = (carry(self.anchor), carry(self.caret.offset));
        self.interruptions += u64::from(self.preedit.take().is_some());
        (self.text, self.history, self.column) = (text.into(), History::default(), None);
        self.show();
    }

    /// Puts text in place of the selection, with its line breaks as this editor takes them.
    pub(crate) fn insert(&mut self, text: &str, deed: Deed) -> Result<(), TooLong> {
        let text = text.replace("\r\n", "\n");
        let text = match self.form {
            Form::Line => text.trim_matches(is_line_break).replace(is_line_break, " "),
            Form::Area | Form::Label => text.replace('\r', "\n"),
        };
        self.compose(None);
        let length = self.text.len() - self.selection().len() + text.len();
        if length > MAX_TEXT_BYTES && self.is_editable() {
            return Err(TooLong(length));
        }
        if !text.is_empty() {
            self.replace(self.selection(), &text, deed);
        }
        Ok(())
    }

    /// Erases the selection or, with none, as far as the caret would move.
    pub(crate) fn erase(&mut self, by: Unit, forwards: bool) {
        let from = self.caret.offset;
        let (mut to, deed) = match self.selection().is_empty() {
            true => (self.reach(by, forwards).offset, Deed::Erasing),
            false => (self.anchor, Deed::Other),
        };
        if to == from {
            to = self.reach(Unit::Grapheme, forwards).offset;
        }
        self.replace(from.min(to)..from.max(to), "", deed);
    }

    pub(crate) fn erase_selection(&mut self, deed: Deed) {
        self.replace(self.selection(), "", deed);
    }

    /// Shows what an input method is composing, in place of the selection.
    pub(crate) fn compose(&mut self, preedit: Option<Preedit>) {
        let preedit =
            preedit.filter(|new| !new.text.is_empty() && self.is_editable() && !self.is_secret);
        let preedit = preedit.map(|Preedit { text, cursor }| {
            let inside = |at| text.floor_char_boundary(at);
            Preedit { cursor: cursor.map(|cursor| inside(cursor.start)..inside(cursor.end)), text }
        });
        if preedit.is_some() {
            self.erase_selection(Deed::Typing);
        }
        if self.preedit != preedit {
            self.preedit = preedit;
            self.activity += 1;
            self.show();
        }
    }

    /// Keeps what is being composed as it stands, before the caret or the focus goes elsewhere.
    pub(crate) fn end_composition(&mut self) {
        if let Some(Preedit { text, .. }) = self.preedit.clone() {
            self.interruptions += 1;
            _ = self.insert(&text, Deed::Typing);
        }
    }

    /// Says whether there was a step to undo.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(step) = self.history.undo() else { return false };
        let (text, selection) =
            (spliced(&self.text, step.inserted_range(), &step.removed), step.selection);
        self.restore(text, selection);
        true
    }

    /// Says whether there was a step to redo.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(step) = self.history.redo() else { return false };
        let (text, end) =
            (spliced(&self.text, step.removed_range(), &step.inserted), step.inserted_range().end);
        self.restore(text, (end, end));
        true
    }

    fn restore(&mut self, text: String, (anchor, caret): (usize, usize)) {
        let held = (self.write)(text.clone());
        self.text = text;
        self.place(anchor, Caret::after(caret));
        self.show();
        self.adopt(&held);
    }

    /// The owner may change or refuse the new text, so the step is read from what it then holds.
    fn replace(&mut self, range: Range<usize>, with: &str, deed: Deed) {
        if !self.is_editable() || (range.is_empty() && with.is_empty()) {
            return;
        }
        let is_retyped = self.text[range.clone()] == *with;
        let held = (self.write)(spliced(&self.text, range.clone(), with));
        if held.len() > MAX_TEXT_BYTES || (held == self.text && !is_retyped) {
            return self.adopt(&held);
        }
        let after = self.text.len() - range.end;
        let (start, tail) = boundaries::common_ends(&self.text, &held, range.start, after);
        let step = Step {
            start,
            removed: self.text[start..self.text.len() - tail].into(),
            inserted: held[start..held.len() - tail].into(),
            selection: (self.anchor, self.caret.offset),
        };
        self.history.record(step, deed);
        let caret = held.floor_char_boundary(held.len().saturating_sub(after).max(start));
        self.text = held;
        self.place(caret, Caret::after(caret));
        self.show();
    }
}

fn spliced(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}
