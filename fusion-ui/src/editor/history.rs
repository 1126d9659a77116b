//! Undo and redo.

use std::collections::VecDeque;
use std::ops::Range;

/// How many steps can be undone.
const MAX_STEPS: usize = 1_000;

/// What the user did, which decides whether it joins the step before.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Deed {
    Typing,
    Erasing,
    /// A step of its own, such as a paste.
    Other,
}

/// One replacement.
#[derive(Debug)]
pub(super) struct Step {
    pub start: usize,
    pub removed: String,
    pub inserted: String,
    /// The anchor and the caret before it.
    pub selection: (usize, usize),
}

impl Step {
    pub(super) fn inserted_range(&self) -> Range<usize> {
        self.start..self.start + self.inserted.len()
    }

    pub(super) fn removed_range(&self) -> Range<usize> {
        self.start..self.start + self.removed.len()
    }

    /// Takes in the next step, if that carries on from it: typing does to the end of a word.
    fn absorb(&mut self, next: &Self, deed: Deed) -> bool {
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        let only_erase = self.inserted.is_empty() && next.inserted.is_empty();
        match deed {
            Deed::Typing
                if next.removed.is_empty()
                    && next.start == self.inserted_range().end
                    && !starts_word =>
            {
                self.inserted += &next.inserted;
            }
            Deed::Erasing if only_erase && next.removed_range().end == self.start => {
                self.start = next.start;
                self.removed.insert_str(0, &next.removed);
            }
            Deed::Erasing if only_erase && next.start == self.start => {
                self.removed += &next.removed
            }
            _ => return false,
        }
        true
    }
}

#[derive(Default, Debug)]
pub(super) struct History {
    steps: VecDeque<Step>,
    /// How many steps are in force. Those after them can be redone.
    done: usize,
    /// The deed of the last step, while more can join it.
    open: Option<Deed>,
}

impl History {
    pub(super) fn record(&mut self, step: Step, deed: Deed) {
        self.steps.truncate(self.done);
        let may_join = self.open.replace(deed) == Some(deed);
        if !(may_join && self.steps.back_mut().is_some_and(|last| last.absorb(&step, deed))) {
            self.steps.push_back(step);
        }
        if self.steps.len() > MAX_STEPS {
            self.steps.pop_front();
        }
        self.done = self.steps.len();
    }

    /// Makes the next edit a step of its own.
    pub(super) fn close(&mut self) {
        self.open = None;
    }

    pub(super) fn undo(&mut self) -> Option<&Step> {
        self.close();
        self.done = self.done.checked_sub(1)?;
        self.steps.get(self.done)
    }

    pub(super) fn redo(&mut self) -> Option<&Step> {
        self.close();
        let step = self.steps.get(self.done)?;
        self.done += 1;
        Some(step)
    }
}
