//! The choices of radio groups, segmented controls, tabs, dropdowns and combo boxes.
//!
//! Each value gets a [`ChoiceId`], so that the controls are the same code for every type of value,
//! and for choices that are fixed or are state.

mod filter;
mod option_list;
mod sources;

use std::rc::Rc;

pub(super) use self::filter::{is_same_name, matching_choices};
pub(super) use self::option_list::{LineMarks, OptionList};
use crate::prelude::*;
use crate::theming::PartState;

/// The identity of a choice, which stays the same while other choices come and go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ChoiceId(usize);

trait ChoiceSource {
    fn index_of(&self, id: ChoiceId) -> Option<usize>;

    /// Returns a choice's name, which is empty once the choice is gone.
    fn name_of(&self, id: ChoiceId) -> String;
}

/// Gives the value of a choice that still exists.
pub(super) type ValueLookup<T> = Rc<dyn Fn(ChoiceId) -> Option<T>>;

#[derive(Clone, Copy)]
pub(super) struct Choices {
    pub ids: Prop<Vec<ChoiceId>>,
    /// The selected choice, or `None` while the bound value matches no choice.
    pub chosen: Binding<Option<ChoiceId>>,
    /// The name with the most characters, which is kept so that a long list opens in constant time.
    longest_name: Computed<String>,
    source: Value<Rc<dyn ChoiceSource>>,
}

impl Choices {
    fn new(
        ids: Prop<Vec<ChoiceId>>,
        chosen: Binding<Option<ChoiceId>>,
        source: Rc<dyn ChoiceSource>,
    ) -> Self {
        let source = Value::new(source);
        let longest_name = Computed::new(move || {
            let source = source.get();
            let names = ids.get().into_iter().map(|id| source.name_of(id));
            names.max_by_key(|name| name.chars().count()).unwrap_or_default()
        });
        if untrack(|| ids.with(Vec::len)) > option_list::MAX_PLAIN_LINES {
            longest_name.peek();
        }
        Self { ids, chosen, longest_name, source }
    }

    pub(super) fn count(self) -> usize {
        self.ids.with(Vec::len)
    }

    pub(super) fn index_of(self, id: ChoiceId) -> Option<usize> {
        self.source.get().index_of(id)
    }

    pub(super) fn name_of(self, id: ChoiceId) -> String {
        self.source.get().name_of(id)
    }

    pub(super) fn name_at(self, index: usize) -> Option<String> {
        Some(self.name_of(self.id_at(index)?))
    }

    fn id_at(self, index: usize) -> Option<ChoiceId> {
        self.ids.with(|ids| ids.get(index).copied())
    }

    pub(super) fn chosen_index(self) -> Option<usize> {
        self.index_of(self.chosen.get()?)
    }

    pub(super) fn chosen_name(self) -> String {
        self.chosen.get().map(|id| self.name_of(id)).unwrap_or_default()
    }

    pub(super) fn choose_index(self, index: usize) {
        if let Some(id) = self.id_at(index) {
            self.chosen.set(Some(id));
        }
    }

    /// Builds a view for each choice, which stays while the choice does.
    #[track_caller]
    pub(super) fn each(self, mut build: impl FnMut(ChoiceId) -> AnyView + 'static) -> Fragment {
        each(self.ids, |&id| id, move |id| build(id.get()))
    }

    /// Returns the semantics of the view that holds all the choices.
    pub(super) fn group_semantics(self, role: Role, label: Prop<String>) -> Semantics {
        Semantics::new(role).label(label.get()).item_count(self.count())
    }

    /// Returns the semantics of one choice of a group in which the selection follows the keys.
    pub(super) fn option_semantics(self, role: Role, id: ChoiceId) -> Semantics {
        let is_chosen = self.chosen.get() == Some(id);
        let mut semantics =
            Semantics::new(role).label(self.name_of(id)).checked(is_chosen).active(is_chosen);
        semantics.index = self.index_of(id);
        semantics
    }

    /// Returns the state of one option of a `group` that is one Tab stop. The group's focus shows on
    /// the selected option, or on the first while none is selected.
    pub(super) fn option_state(self, id: ChoiceId, option: ViewRef, group: ViewRef) -> PartState {
        let chosen = self.chosen.get();
        PartState::from(option.status()).selected(chosen == Some(id)).focus_visible(
            chosen.or_else(|| self.id_at(0)) == Some(id) && group.status().focus_visible,
        )
    }

    /// Handles a key for a group of choices that all show.
    pub(super) fn select_by_key(self, event: &KeyEvent, direction: TextDirection) {
        if let Some(index) = index_for_key(event, direction, self.chosen_index(), self.count()) {
            event.consume();
            self.choose_index(index);
        }
    }
}

/// Returns the choice that a key leads to: the arrows go to the next or the previous one and wrap
/// around, and Home and End go to the first and the last.
pub(super) fn index_for_key(
    event: &KeyEvent,
    direction: TextDirection,
    current: Option<usize>,
    count: usize,
) -> Option<usize> {
    let last = count.saturating_sub(1);
    match event.key.mirrored_for(direction) {
        _ if !event.modifiers.is_plain() => None,
        Key::ArrowRight | Key::ArrowDown => {
            Some(current.filter(|&at| at < last).map_or(0, |at| at + 1))
        }
        Key::ArrowLeft | Key::ArrowUp => {
            Some(current.and_then(|at| at.checked_sub(1)).unwrap_or(last))
        }
        Key::Home => Some(0),
        Key::End => Some(last),
        _ => None,
    }
}
