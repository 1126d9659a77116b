//! Undo and redo.

use std::collections::VecDeque;
use std::ops::Range;

use super::TextSelection;

/// The most edits that the undo history keeps.
const MAX_UNDO_STEPS: usize = 1_000;

/// The kind of an edit, which decides whether the edit merges into the previous undo step.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum EditKind {
    Typing,
    Erasing,
    /// An edit that is always an undo step of its own, such as a paste.
    Other,
}

/// One undo step: at `start`, the text `removed` was replaced by `inserted`.
#[derive(Debug)]
pub(super) struct UndoStep {
    pub start: usize,
    pub removed: String,
    pub inserted: String,
    pub selection_before: TextSelection,
    pub caret_after: usize,
}

impl UndoStep {
    pub(super) fn inserted_range(&self) -> Range<usize> {
        self.start..self.start + self.inserted.len()
    }

    pub(super) fn removed_range(&self) -> Range<usize> {
        self.start..self.start + self.removed.len()
    }

    /// Merges `next` into this undo step if both belong to one edit, and returns whether they were
    /// merged. Typing merges up to the end of a word.
    fn try_merge_step(&mut self, next: &Self, kind: EditKind) -> bool {
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        let only_erase = self.inserted.is_empty() && next.inserted.is_empty();
        match kind {
            EditKind::Typing
                if next.removed.is_empty()
                    && next.start == self.inserted_range().end
                    && !starts_word =>
            {
                self.inserted += &next.inserted;
            }
            EditKind::Erasing if only_erase && next.removed_range().end == self.start => {
                self.start = next.start;
                self.removed.insert_str(0, &next.removed);
            }
            EditKind::Erasing if only_erase && next.start == self.start => {
                self.removed += &next.removed
            }
            _ => return false,
        }
        self.caret_after = next.caret_after;
        true
    }
}

#[derive(Default, Debug)]
pub(super) struct History {
    steps: VecDeque<UndoStep>,
    /// How many of the undo history's steps are applied, and not undone. The steps after these can
    /// be redone.
    applied: usize,
    /// The edit kind of the last undo step, while further edits may merge into that step.
    mergeable_kind: Option<EditKind>,
}

impl History {
    pub(super) fn can_undo(&self) -> bool {
        self.applied > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.applied < self.steps.len()
    }

    pub(super) fn record_edit(&mut self, step: UndoStep, kind: EditKind) {
        self.steps.truncate(self.applied);
        let may_join = self.mergeable_kind.replace(kind) == Some(kind);
        if !(may_join && self.steps.back_mut().is_some_and(|last| last.try_merge_step(&step, kind)))
        {
            self.steps.push_back(step);
        }
        if self.steps.len() > MAX_UNDO_STEPS {
            self.steps.pop_front();
        }
        self.applied = self.steps.len();
    }

    /// Ends the current undo step, so that the next edit starts a new one.
    pub(super) fn end_undo_step(&mut self) {
        self.mergeable_kind = None;
    }

    pub(super) fn undo(&mut self) -> Option<&UndoStep> {
        self.end_undo_step();
        self.applied = self.applied.checked_sub(1)?;
        self.steps.get(self.applied)
    }

    pub(super) fn redo(&mut self) -> Option<&UndoStep> {
        self.end_undo_step();
        let step = self.steps.get(self.applied)?;
        self.applied += 1;
        Some(step)
    }
}
