//! Fields, an editor of many lines, and styled text.

use fusion_wgpu::prelude::*;

use crate::parts::{by_width, caption, heading, muted, panel, well};

pub(super) const SOURCES: &[&str] = &[include_str!("text.rs")];

const NOTES: &str = "Select with the mouse or with Shift, and undo with the usual keys.\n\n\
    Scripts mix on a line: English, עברית, العربية, 日本語 and 👩‍🚀.\n\n\
    Typing shapes one paragraph, however long the text is.";

pub(super) fn page() -> AnyView {
    let (name, size) = (Value::new(String::new()), Value::new(24.0));
    let left = column((form(name), lettering(size))).width(by_width(300, 236)).gap(16);
    let right = column((preview(name, size), editor())).grow(1).basis(0).min_width(0).gap(16);
    row((left, right)).gap(16)
}

fn form(name: Value<String>) -> AnyView {
    let (password, shows_password) = (Value::new("correct horse".to_owned()), Value::new(false));
    panel((
        heading("Fields"),
        text_input("Name", name).placeholder("Ada Lovelace"),
        email(),
        // code: A password
        text_input("Password", password).password(move || !shows_password.get()),
        toggle("Show the password", shows_password),
        // end
    ))
}

fn email() -> impl View {
    let (email, is_checked) = (Value::new(String::new()), Value::new(false));
    // code: A check
    let complaint = move || {
        let is_wrong = email.with(|email| !email.is_empty() && !email.contains('@'));
        (is_checked.get() && is_wrong).then(|| "An address needs an @".to_owned())
    };
    text_input("Email", email)
        .placeholder("ada@example.com")
        .error(complaint)
        .on_submit(move || is_checked.set(true))
        .on_blur(move || is_checked.set(true))
    // end
}

fn lettering(size: Value<f64>) -> AnyView {
    panel((
        heading("One value, two controls"),
        // code: One value
        number_input("Size in pixels", size).range(12.0..=40.0).step(0.5),
        slider("Size", size).range(12.0..=40.0).step(0.5),
        // end
    ))
    .padding_bottom(8)
    .grow(1)
}

fn preview(name: Value<String>, size: Value<f64>) -> AnyView {
    let greeting = move || match name.get().trim() {
        "" => "Hello, stranger".to_owned(),
        name => format!("Hello, {name}"),
    };
    // code: Labels
    let greeting = text(greeting)
        .name("greeting")
        .font_size(Transition::new(size, theme_mover(|movers| &movers.travel)))
        .font_weight(FontWeight::Semibold)
        .max_lines(1);
    // end
    let accent = theme_color(|colors| colors.accent);
    let spans = move || {
        vec![
            span("Spans can be "),
            span("bold").weight(FontWeight::Bold),
            span(", "),
            span("italic").italic(),
            span(", "),
            span("coloured").color(accent()),
            span(", "),
            span("underlined").underline(),
            span(" or "),
            span("monospace").monospace(),
            span("."),
        ]
    };
    panel((
        heading("Labels"),
        well(greeting).height(64).padding_x(16).justify_content(Distribute::Center),
        rich_text(spans),
        selectable_text("This line can be selected and copied."),
        muted(
            "A line that has more to say than it has room for ends in an ellipsis, and a screen \
             reader still gets every word of it.",
        )
        .max_lines(1),
    ))
}

fn editor() -> AnyView {
    let (notes, is_monospace) = (Value::new(NOTES.to_owned()), Value::new(false));
    let lines = move || format!("{} lines", notes.with(|notes| notes.split('\n').count()));
    let add_many = move || {
        let many = (1..=10_000).map(|line| format!("\nThis is line {line}."));
        notes.set([NOTES.to_owned()].into_iter().chain(many).collect());
    };
    // code: The editor
    let font = move || if is_monospace.get() { Font::MONOSPACE } else { Font::SANS };
    // end
    panel((
        caption("Editor", lines),
        // code: The editor
        text_area("Notes", notes).hide_label().font(font).grow(1).basis(0).min_height(0),
        // end
        row((toggle("Monospace", is_monospace), button("Load 10,000 lines").on_click(add_many)))
            .justify_content(Distribute::Between),
    ))
    .grow(1)
    .min_height(0)
}
