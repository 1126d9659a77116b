//! Makes choices from a fixed list of values and names, or from state that holds one.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::Hash;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{IndexMap, Report, ReportKind, report};

use super::{ChoiceId, ChoiceSource, Choices, ValueLookup};
use crate::prelude::*;

/// The names of fixed choices, each of which has its index as its identity.
struct FixedNames(Vec<Prop<String>>);

impl ChoiceSource for FixedNames {
    fn index_of(&self, id: ChoiceId) -> Option<usize> {
        Some(id.0)
    }

    fn name_of(&self, id: ChoiceId) -> String {
        self.0[id.0].get()
    }
}

/// The values and the names of the choices that state holds at one moment.
struct Entries<T>(IndexMap<ChoiceId, (T, String)>);

impl<T: PartialEq> PartialEq for Entries<T> {
    fn eq(&self, other: &Self) -> bool {
        // The map's own equality ignores the order.
        self.0.iter().eq(&other.0)
    }
}

impl<T: 'static> ChoiceSource for Computed<Entries<T>> {
    fn index_of(&self, id: ChoiceId) -> Option<usize> {
        self.with(|entries| entries.0.get_index_of(&id))
    }

    fn name_of(&self, id: ChoiceId) -> String {
        self.with(|entries| entries.0.get(&id).map(|(_, name)| name.clone()).unwrap_or_default())
    }
}

impl Choices {
    #[track_caller]
    pub(in crate::controls) fn fixed<T: Clone + PartialEq + 'static, M>(
        chosen: Binding<T>,
        choices: impl IntoIterator<Item = (T, impl IntoProp<String, M>)>,
    ) -> (Self, ValueLookup<T>) {
        let (values, names): (Vec<T>, _) =
            choices.into_iter().map(|(value, name)| (value, name.into_prop())).unzip();
        let ids = Value::new((0..values.len()).map(ChoiceId).collect()).into();
        let values = Value::new(values);
        let value_of = move |id: ChoiceId| values.with(|values| values.get(id.0).cloned());
        let chosen = Binding::new(
            move || {
                chosen
                    .with(|chosen| values.with(|all| all.iter().position(|it| it == chosen)))
                    .map(ChoiceId)
            },
            move |id: Option<ChoiceId>| {
                if let Some(value) = id.and_then(value_of) {
                    chosen.set(value);
                }
            },
        );
        (Self::new(ids, chosen, Rc::new(FixedNames(names))), Rc::new(value_of))
    }

    /// Makes choices that follow state, for a control in which something is always chosen.
    #[track_caller]
    pub(in crate::controls) fn from_state<T: Clone + Hash + Eq + 'static>(
        chosen: Binding<T>,
        choices: impl State<Output = Vec<(T, impl AsRef<str>)>>,
    ) -> (Self, ValueLookup<T>) {
        let optional = Binding::new(
            move || Some(chosen.get()),
            move |value| {
                if let Some(value) = value {
                    chosen.set(value);
                }
            },
        );
        Self::optional_from_state(optional, choices)
    }

    #[track_caller]
    pub(in crate::controls) fn optional_from_state<T: Clone + Hash + Eq + 'static>(
        chosen: Binding<Option<T>>,
        choices: impl State<Output = Vec<(T, impl AsRef<str>)>>,
    ) -> (Self, ValueLookup<T>) {
        let created_at = Location::caller();
        let known_ids = RefCell::new(HashMap::new());
        let next_id = Cell::new(0);
        let entries = Computed::new(move || {
            let old_ids: HashMap<T, ChoiceId> = known_ids.take();
            let mut ids = HashMap::new();
            let mut entries = IndexMap::new();
            choices.with(|choices| {
                for (value, name) in choices {
                    let id = *ids.entry(value.clone()).or_insert_with(|| {
                        old_ids
                            .get(value)
                            .copied()
                            .unwrap_or_else(|| ChoiceId(next_id.replace(next_id.get() + 1)))
                    });
                    entries.entry(id).or_insert_with(|| (value.clone(), name.as_ref().to_owned()));
                }
                if entries.len() < choices.len() {
                    let message = "a choice has the value of an earlier one, so it is left out";
                    report(Report::new(ReportKind::DuplicateKey, message, created_at));
                }
            });
            known_ids.replace(ids);
            Entries(entries)
        });
        let value_of =
            move |id: ChoiceId| entries.with(|all| all.0.get(&id).map(|(value, _)| value.clone()));
        let id_of = move |value: T| {
            entries.with(|all| all.0.iter().find(|(_, it)| it.0 == value).map(|(&id, _)| id))
        };
        let chosen = Binding::new(
            move || chosen.get().and_then(id_of),
            move |id: Option<ChoiceId>| match id.map(value_of) {
                Some(None) => {}
                value => chosen.set(value.flatten()),
            },
        );
        let ids = Computed::new(move || entries.with(|all| all.0.keys().copied().collect())).into();
        (Self::new(ids, chosen, Rc::new(entries)), Rc::new(value_of))
    }
}
