//! Everything that floats.

use fusion_wgpu::prelude::*;

use crate::parts::{heading, muted, panel, wash, well};

pub(super) fn page() -> AnyView {
    let toasts = Toasts::new();
    let demos = (
        demo(
            "Tooltip",
            "Rest the pointer on it, or reach it with Tab.",
            button("Hover here").tooltip("It flips if there is no room above"),
        ),
        demo("Menu", "Arrows walk it, and typing finds a line.", menu(toasts)),
        demo("Context menu", "Press the secondary button, or Shift+F10.", swatch()),
        demo("Popover", "It takes the focus, and gives it back.", rounding()),
        demo("Dialog", "The focus stays inside until it closes.", question(toasts)),
        demo("Toast", "It waits while the pointer is on it.", news(toasts)),
    );
    grid(demos).columns([Track::StrictFraction(1.0); 3]).rows([fr(1); 2]).gap(16)
}

fn demo(title: &'static str, hint: &'static str, content: impl Children) -> impl View {
    panel((
        column((heading(title), muted(hint).min_height(40))),
        well(content).grow(1).center().gap(12).padding(8),
    ))
}

fn menu(toasts: Toasts) -> impl View {
    let command = move |name: &'static str| {
        menu_item(name).on_click(move || toasts.show(format!("You chose {name}")))
    };
    let autosaves = Value::new(true);
    menu_button(
        "File",
        [
            command("New"),
            command("Revert").enabled(move || !autosaves.get()),
            menu_item("Autosave")
                .checked(autosaves)
                .on_click(move || autosaves.set(!autosaves.get())),
            menu_divider(),
            submenu(
                "Export",
                [
                    command("PNG"),
                    command("SVG"),
                    submenu("Video", [command("30 frames"), command("60 frames")]),
                ],
            ),
        ],
    )
}

fn swatch() -> impl View {
    let chosen = Value::new(0);
    let names = ["Dusk", "Harbour", "Lagoon", "Ember"].into_iter().enumerate();
    let items = names.map(|(at, name)| {
        menu_item(name).checked(move || chosen.get() == at).on_click(move || chosen.set(at))
    });
    block()
        .label("Swatch")
        .size(96)
        .radius(16)
        .gradient(move || wash(chosen.get()))
        .transition(theme_mover(|movers| &movers.crossfade))
        .focusable(true)
        .context_menu("Colours", items)
}

fn rounding() -> impl Children {
    let (opener, open, radius) = (ViewRef::new(), Value::new(false), Value::new(12));
    (
        block().name("shape").size(64).radius(radius).gradient(wash(2)),
        button("Corners").view_ref(opener).on_click(move || open.set(!open.get())),
        popover("Shape", open, opener, move || slider("Radius", radius).range(0..=32).width(200)),
    )
}

fn question(toasts: Toasts) -> impl Children {
    let asking = Value::new(false);
    let answer = move |label, news| {
        button(label).on_click(move || {
            asking.set(false);
            toasts.show(news);
        })
    };
    let content = move || {
        let answers = row((
            answer("Keep it", "The draft was kept"),
            answer("Discard", "The draft was discarded").primary(),
        ));
        (
            muted("What you wrote since the last save will be lost."),
            answers.gap(8).justify_content(Distribute::End).margin_top(8),
        )
    };
    (
        button("Discard…").on_click(move || asking.set(true)),
        dialog("Discard the draft?", asking, content),
    )
}

fn news(toasts: Toasts) -> impl View {
    let mut sent = 0;
    button("Send").primary().on_click(move || {
        sent += 1;
        toasts.show(format!("Message {sent} was sent"));
    })
}
