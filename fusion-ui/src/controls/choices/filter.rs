//! Finds the choices that match what was typed, best first.

use super::{ChoiceId, Choices};
use crate::controls::folding::folded;
use crate::prelude::*;

/// How a name matches a query, from the best way to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Whole,
    Start,
    /// Each word of the query starts a word of the name.
    WordStarts,
    /// The query spells the first letters of the name's words.
    Initials,
    /// Each word of the query lies somewhere in the name.
    Inside,
}

/// Returns a text with no case, no accents, and single spaces between its words.
fn simplified(text: &str) -> String {
    folded(text).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether two texts differ only in case, accents and spacing.
pub(in crate::controls) fn is_same_name(a: &str, b: &str) -> bool {
    simplified(a) == simplified(b)
}

/// Compares a name with a query, both of them simplified.
fn match_name(name: &str, query: &str) -> Option<Match> {
    let words = || name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let initials = || words().filter_map(|word| word.chars().next());
    if name == query {
        Some(Match::Whole)
    } else if name.starts_with(query) {
        Some(Match::Start)
    } else if query.split(' ').all(|part| words().any(|word| word.starts_with(part))) {
        Some(Match::WordStarts)
    } else if initials().take(query.chars().count()).eq(query.chars()) {
        Some(Match::Initials)
    } else {
        query.split(' ').all(|part| name.contains(part)).then_some(Match::Inside)
    }
}

/// Returns state that holds the choices which match `query`. Equal matches keep their order, and a
/// blank query matches every choice.
pub(in crate::controls) fn matching_choices(
    choices: Choices,
    query: impl Fn() -> String + 'static,
) -> Prop<Vec<ChoiceId>> {
    let names = Computed::new(move || {
        Vec::from_iter(
            choices.ids.get().into_iter().map(|id| (id, simplified(&choices.name_of(id)))),
        )
    });
    let matches = move || {
        let query = simplified(&query());
        if query.is_empty() {
            return choices.ids.get();
        }
        let mut matches: Vec<_> = names.with(|names| {
            names.iter().filter_map(|(id, name)| Some((match_name(name, &query)?, *id))).collect()
        });
        matches.sort_by_key(|&(how, _)| how);
        matches.into_iter().map(|(_, id)| id).collect()
    };
    matches.cached()
}
