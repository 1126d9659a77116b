// The app that `docs/tutorial.md` ends with.

fn shopping() -> impl View {
    let (items, draft) = (Value::new(Vec::<String>::new()), Value::new(String::new()));
    let add = move || {
        let name = draft.get().trim().to_owned();
        if !name.is_empty() && !items.get().contains(&name) {
            items.update(|items| items.insert(0, name));
        }
        draft.set(String::new());
    };
    column((
        text(move || format!("{} to buy", items.get().len())).font_size(24),
        text_input("Add an item", draft).autofocus().on_submit(add),
        basket(items),
        scroll(each(items, String::clone, move |name| item(name.get(), items))).gap(8),
    ))
    .gap(16)
    .padding(16)
}

fn item(name: String, items: Value<Vec<String>>) -> impl View {
    button(name.clone())
        .on_click(move || items.update(|items| items.retain(|other| *other != name)))
        .enter(Pose::new().offset_x(-40.0).opacity(0.0), Mover::spring(20.0, 1.0))
        .exit(Pose::new().scale(0.9).opacity(0.0), Mover::smooth(0.15))
        .animate_layout(Mover::bouncy(0.35, 0.3))
}

fn basket(items: Value<Vec<String>>) -> impl View {
    let bouncy = Value::new(true);
    let mover = move || if bouncy.get() { Mover::bouncy(0.6, 0.5) } else { Mover::linear(1.0) };
    let full = Transition::new(move || items.get().len().min(5) as f64 / 5.0, mover);
    let fill = block().height(8).background(theme_color(|colors| colors.accent));
    let bar = column(fill.origin(Point::ZERO).scale_x(full)).radius(4).clip(true);
    row((bar.background(theme_color(|colors| colors.line)).grow(1), toggle("Bouncy", bouncy)))
        .gap(16)
        .align_items(Align::Center)
}
