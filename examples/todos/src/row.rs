//! One todo: ticked, renamed in place, or removed.

use fusion_wgpu::prelude::*;

use crate::model::Todo;

pub(crate) fn todo_row(todo: Binding<Todo>, remove: impl Fn() + Copy + 'static) -> impl View {
    let (title, done) = (field!(todo.title), field!(todo.done));
    let (this, label, is_editing) = (ViewRef::new(), ViewRef::new(), Value::new(false));
    let (feel, colors) = (Feel::of(this), palette());
    let finish = move |typed: String| {
        is_editing.set(false);
        if typed.trim().is_empty() { remove() } else { title.set(typed.trim().into()) }
    };
    let name = struck_title(title, done)
        .view_ref(label)
        .visible(move || !is_editing.get())
        .focusable(true)
        .on_double_click(move || is_editing.set(true))
        .on_key(move |event| match event.key {
            Key::Enter | Key::Function(2) => is_editing.set(true),
            Key::Delete => remove(),
            _ => {}
        });
    let delete = button(move || format!("Remove {}", title.get()))
        .icon(icon(Icon::X))
        .hide_label()
        .quiet()
        .on_click(remove)
        .opacity(move || 0.45 + 0.55 * feel.get().hovered);

    let faded = Pose::new().opacity(0.0);
    row((
        checkbox(move || format!("{} is done", title.get()), done).hide_label(),
        name,
        show(is_editing, move || editor(title.get(), label, finish)),
        delete,
    ))
    .view_ref(this)
    .align_items(Align::Center)
    .gap(12)
    .padding(4)
    .padding_left(8)
    .radius(8)
    .background(move || feel.get().tint(&colors()))
    .enter(faded.offset_y(-12.0), theme_mover(|movers| &movers.enter))
    .exit(faded.offset_x(48.0), theme_mover(|movers| &movers.exit))
    .animate_layout(theme_mover(|movers| &movers.travel))
}

/// The title, with a line that draws itself through it when it is done.
fn struck_title(title: Binding<String>, done: Binding<bool>) -> impl View {
    let colors = palette();
    let struck = Transition::new(move || f64::from(done.get()), theme_mover(|m| &m.enter));
    let line = block()
        .height(1)
        .align_self(Align::Center)
        .background(move || colors().muted)
        .origin(Point::ZERO)
        .scale_x(struck);
    row(stack((text(title).max_lines(1), line)).min_width(0))
        .grow(1)
        .min_width(0)
        .padding_x(10)
        .padding_y(6)
        .radius(8)
        .color(move || colors().text.mix(colors().muted, struck.get()))
}

/// Enter or a click elsewhere keeps the draft, and Escape drops it.
fn editor(title: String, label: ViewRef, finish: impl Fn(String) + Copy + 'static) -> impl View {
    let draft = Value::new(title.clone());
    let finish_by_key = move |typed| {
        finish(typed);
        label.focus();
    };
    text_input("Title", draft)
        .hide_label()
        .on_submit(move || finish_by_key(draft.get()))
        .on_key(move |event| {
            if event.key == Key::Escape {
                finish_by_key(title.clone());
            }
        })
        .on_blur(move || finish(draft.get()))
        .autofocus()
        .grow(1)
}
