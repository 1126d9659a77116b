//! Finding a line or a row by typing the start of its name.

use super::folding::folded;
use crate::prelude::*;

/// The pause, in seconds, after which typing starts a new search.
const SEARCH_RESET_SECONDS: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct TypeAhead {
    typed: Value<String>,
    timer: Timer,
}

impl TypeAhead {
    pub(super) fn new() -> Self {
        let typed = Value::new(String::new());
        Self { typed, timer: Timer::new(move || typed.set(String::new())) }
    }

    /// Whether a type-ahead search is under way, during which Space counts as a typed character.
    pub(super) fn is_searching(self) -> bool {
        self.typed.with(|typed| !typed.is_empty())
    }

    /// Takes back the last typed character. Backspace is part of a search that is under way, and so
    /// must not reach a shortcut that deletes.
    pub(super) fn erase(self) {
        self.typed.update(|typed| _ = typed.pop());
        self.timer.start(SEARCH_RESET_SECONDS);
    }

    /// Adds typed text to the search, and returns the first of `count` lines from `current` on that
    /// matches. A line with no name is passed over.
    pub(super) fn find_matching_line(
        self,
        text: &str,
        current: Option<usize>,
        count: usize,
        name_at: &dyn Fn(usize) -> Option<String>,
    ) -> Option<usize> {
        self.typed.update(|typed| typed.extend(folded(text)));
        self.timer.start(SEARCH_RESET_SECONDS);
        let typed: Vec<char> = self.typed.with(|typed| typed.chars().collect());
        let search = |prefix: &[char], from: usize| {
            let starts_so = |name: String| {
                folded(name.trim_start()).take(prefix.len()).eq(prefix.iter().copied())
            };
            (from..from + count).map(|at| at % count).find(|&at| name_at(at).is_some_and(starts_so))
        };
        // One letter, however often it is typed, goes round the lines that start with it.
        let first = *typed.first()?;
        match typed.iter().all(|&letter| letter == first) {
            true => search(&[first], current.map_or(0, |at| at + 1)),
            false => search(&typed, current.unwrap_or(0)),
        }
    }
}
