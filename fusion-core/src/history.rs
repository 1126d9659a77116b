//! Undo and redo.

use std::collections::VecDeque;

use crate::binding::Binding;
use crate::graph::{batch, untrack};
use crate::handle::by_identity;
use crate::value::Value;

/// How many steps can be undone.
const DEPTH: usize = 1_000;

/// Undo and redo for a value, by keeping a copy of it for each of the last 1,000 steps.
///
/// Write the value as usual, and [`commit`](Self::commit) where a step ends. So the many writes of
/// a drag or a dialog are one step.
///
/// ```
/// # use fusion_core::{History, Value};
/// let size = Value::new(1);
/// let history = History::new(size);
/// size.set(2);
/// size.set(3);
/// history.commit();
///
/// history.undo();
/// assert_eq!((size.get(), history.can_undo(), history.can_redo()), (1, false, true));
/// ```
pub struct History<T> {
    value: Binding<T>,
    steps: Value<Steps<T>>,
}

by_identity!(History, steps.handle);

struct Steps<T> {
    /// The value at the end of each step, oldest first.
    ends: VecDeque<T>,
    present: usize,
}

impl<T: Clone + PartialEq + 'static> History<T> {
    /// Starts from what `value` holds now. The current scope owns it.
    #[track_caller]
    pub fn new(value: impl Into<Binding<T>>) -> Self {
        let value = value.into();
        Self { value, steps: Value::new(Steps { ends: [value.peek()].into(), present: 0 }) }
    }

    /// Makes one step of all writes since the last, unless they changed nothing.
    pub fn commit(self) {
        if !(self.steps.is_disposed() || self.value.is_disposed()) && untrack(|| self.is_edited()) {
            let end = self.value.peek();
            self.steps.update(|Steps { ends, present }| {
                ends.truncate(*present + 1);
                ends.push_back(end);
                ends.drain(..ends.len().saturating_sub(DEPTH + 1));
                *present = ends.len() - 1;
            });
        }
    }

    /// Changes the value in place, as a step of its own.
    #[track_caller]
    pub fn edit(self, change: impl FnOnce(&mut T)) {
        batch(|| {
            self.commit();
            self.value.update(change);
            self.commit();
        });
    }

    /// Goes back a step, if there is one. Writes that were not committed count as a step.
    pub fn undo(self) {
        self.go(-1);
    }

    /// Goes forward a step, if one was undone and nothing has changed since.
    pub fn redo(self) {
        self.go(1);
    }

    /// Whether [`undo`](Self::undo) would change the value. It is state.
    #[track_caller]
    pub fn can_undo(self) -> bool {
        self.steps.with(|steps| steps.present > 0) || self.is_edited()
    }

    /// Whether [`redo`](Self::redo) would change the value. It is state.
    #[track_caller]
    pub fn can_redo(self) -> bool {
        self.steps.with(|steps| steps.present + 1 < steps.ends.len()) && !self.is_edited()
    }

    #[track_caller]
    fn is_edited(self) -> bool {
        self.steps.with(|steps| self.value.with(|value| *value != steps.ends[steps.present]))
    }

    fn go(self, by: isize) {
        batch(|| {
            self.commit();
            let mut end = None;
            self.steps.update(|Steps { ends, present }| {
                *present = present.saturating_add_signed(by).min(ends.len() - 1);
                end = Some(ends[*present].clone());
            });
            end.into_iter().for_each(|end| self.value.set(end));
        });
    }
}
