//! Task 5: a filtered list whose entries are created, updated and deleted.

use fusion_wgpu::prelude::*;

#[derive(Clone, PartialEq, Default)]
struct Person {
    id: u32,
    name: String,
    surname: String,
}

impl Person {
    fn new(id: u32, name: &str, surname: &str) -> Self {
        Self { id, name: name.trim().into(), surname: surname.trim().into() }
    }
}

pub(crate) fn address_book() -> impl View {
    let people = Value::new(vec![
        Person::new(1, "Hans", "Emil"),
        Person::new(2, "Max", "Mustermann"),
        Person::new(3, "Roman", "Tisch"),
    ]);
    let (prefix, chosen) = (Value::new(String::new()), Value::new(None));
    let shown = Computed::new(move || {
        let (mut people, prefix) = (people.get(), prefix.get().trim().to_lowercase());
        people.retain(|person| person.surname.to_lowercase().starts_with(&prefix));
        people
    });
    // One that the filter hides cannot be changed.
    let selected = move || shown.get().into_iter().find(|person| Some(person.id) == chosen.get());

    let draft = Value::new(Person::default());
    Observer::on_change(selected, move |person| person.into_iter().for_each(|it| draft.set(it)));
    let typed = move |id| draft.with(|draft| Person::new(id, &draft.name, &draft.surname));
    let is_named = move || typed(0) != Person::default();

    let create = move || {
        let id = people.get().iter().map(|person| person.id).max().unwrap_or(0) + 1;
        people.update(|people| people.push(typed(id)));
        chosen.set(Some(id));
        if selected().is_none() {
            prefix.set(String::new());
        }
    };
    let update = move || {
        people.update(|people| {
            for person in people.iter_mut().filter(|person| Some(person.id) == chosen.get()) {
                *person = typed(person.id);
            }
        });
    };
    let delete = move || people.update(|all| all.retain(|person| Some(person.id) != chosen.get()));

    let list = table("People", shown, |person| person.id)
        .column("Surname", |person| text(move || person.get().surname))
        .sort_by_key(|person| person.surname.to_lowercase())
        .column("Name", |person| text(move || person.get().name))
        .sort_by_key(|person| person.name.to_lowercase())
        .select_one(chosen);
    let form = column((
        text_input("Name", field!(draft.name)).name("name field"),
        text_input("Surname", field!(draft.surname)).name("surname field"),
        row((
            button("Create").primary().enabled(is_named).on_click(create),
            button("Update").enabled(move || is_named() && selected().is_some()).on_click(update),
            button("Delete").enabled(move || selected().is_some()).on_click(delete),
        ))
        .gap(8)
        .margin_top(8),
    ));
    let filter = text_input("Filter", prefix).placeholder("The start of a surname");
    row((column((filter, list)).gap(12).grow(1).basis(0).min_width(0), form.gap(12))).gap(24)
}
