//! TodoMVC: a list that is edited in place, with filters and rows that come and go in motion.

mod model;
mod row;

use fusion_wgpu::prelude::*;

use crate::model::{Filter, Todo};
use crate::row::todo_row;

/// The size that its window opens at.
pub const SIZE: Size = Size::new(560.0, 480.0);

/// The whole app.
pub fn app() -> impl View {
    let (todos, filter) = (Value::new(Vec::new()), Value::new(Filter::All));
    let title = text("Todos").font_size(24).font_weight(FontWeight::Semibold);
    let panel = column((
        entry(todos).padding(16),
        divider(),
        list(todos, filter).grow(1),
        divider(),
        footer(todos, filter).padding_x(16).padding_y(12),
    ))
    .grow(1)
    .clip(true)
    .radius(12)
    .background(theme_color(|colors| colors.panel))
    .border(1, theme_color(|colors| colors.line));
    let sheet = column((title, panel)).gap(16).padding(24).grow(1).min_width(0).max_width(720);
    row(sheet).justify_content(Distribute::Center).min_height(0)
}

fn entry(todos: Value<Vec<Todo>>) -> impl View {
    let draft = Value::new(String::new());
    let add = move || {
        todos.update(|todos| todos.extend(Todo::new(&draft.get())));
        draft.set(String::new());
    };
    let all_done = Binding::new(
        move || todos.with(|todos| !todos.is_empty() && Filter::Active.count(todos) == 0),
        move |done| todos.update(|todos| todos.iter_mut().for_each(|todo| todo.done = done)),
    );
    row((
        checkbox("Mark all as done", all_done)
            .hide_label()
            .enabled(move || !todos.with(Vec::is_empty))
            .tooltip("Mark all as done"),
        text_input("New todo", draft)
            .hide_label()
            .placeholder("What needs to be done?")
            .on_submit(add)
            .autofocus()
            .grow(1),
    ))
    .gap(12)
}

fn list(todos: Value<Vec<Todo>>, filter: Value<Filter>) -> impl View {
    let rows = each_mut(
        todos,
        |todo| todo.id,
        move |todo| {
            let remove = move || todos.update(|all| all.retain(|other| other.id != todo.get().id));
            let this = ViewRef::new();
            let row = show(
                move || filter.get().admits(&todo.get()),
                move || todo_row(todo, remove).view_ref(this),
            );
            this.scroll_into_view();
            row
        },
    );
    let nothing = show(
        move || todos.with(|todos| filter.get().count(todos) == 0),
        || {
            text("Nothing here")
                .color(theme_color(|colors| colors.muted))
                .margin(Length::Auto)
                .enter(Pose::new().opacity(0.0), theme_mover(|movers| &movers.enter))
        },
    );
    scroll((rows, nothing)).padding(8).stagger(0.03)
}

fn footer(todos: Value<Vec<Todo>>, filter: Value<Filter>) -> impl View {
    let left = move || match todos.with(|todos| Filter::Active.count(todos)) {
        1 => "1 item left".to_owned(),
        count => format!("{count} items left"),
    };
    let filters = [(Filter::All, "All"), (Filter::Active, "Active"), (Filter::Done, "Done")];
    let clear = button("Clear done")
        .quiet()
        .enabled(move || todos.with(|todos| Filter::Done.count(todos) > 0))
        .on_click(move || todos.update(|todos| todos.retain(|todo| !todo.done)));
    grid((
        text(left).tabular_figures(true).color(theme_color(|colors| colors.muted)),
        segmented("Show", filter, filters).hide_label(),
        clear.justify_self(Align::End),
    ))
    .columns([fr(1), Track::pixels(204), fr(1)])
    .align_items(Align::Center)
    .gap(12)
}
