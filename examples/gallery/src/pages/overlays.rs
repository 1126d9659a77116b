//! Everything that floats.

use fusion_wgpu::prelude::*;

use crate::parts::{by_width, heading, muted, panel, wash};

pub(super) const SOURCES: &[&str] = &[include_str!("overlays.rs")];

pub(super) fn page() -> AnyView {
    let toasts = Toasts::new();
    let demos = (
        demo("Tooltip", "Rest on it, or reach it with Tab.", hinted()),
        demo("Menu", "Walk it with arrows, or type.", menu(toasts)),
        demo("Context menu", "Right-click, or press Shift+F10.", swatch()),
        demo("Popover", "It borrows the focus.", rounding()),
        demo("Dialog", "It keeps the focus until it closes.", question(toasts)),
        demo("Toast", "It waits under the pointer.", news(toasts)),
    );
    let columns = by_width(3, 2);
    grid(demos)
        .columns(move || vec![Track::StrictFraction(1.0); columns()])
        .rows(move || vec![fr(1); 6 / columns()])
        .gap(16)
}

fn demo(title: &'static str, hint: &'static str, content: impl Children) -> impl View {
    panel((
        column((heading(title), muted(hint))),
        row(content)
            .grow(1)
            .center()
            .gap(16)
            .radius(8)
            .border(1, theme_color(|colors| colors.line)),
    ))
}

fn hinted() -> impl View {
    // code: Tooltip
    button("Hover here").tooltip("It flips if there is no room above")
    // end
}

fn menu(toasts: Toasts) -> impl View {
    let command = move |name: &'static str| {
        menu_item(name).on_click(move || toasts.show(format!("You chose {name}")))
    };
    let autosaves = Value::new(true);
    // code: Menu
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
    // end
}

fn swatch() -> impl View {
    let chosen = Value::new(0);
    let names = ["Dusk", "Harbour", "Lagoon", "Ember"].into_iter().enumerate();
    // code: Context menu
    let items = names.map(|(at, name)| {
        menu_item(name).checked(move || chosen.get() == at).on_click(move || chosen.set(at))
    });
    // end
    block()
        .label("Swatch")
        .size(80)
        .radius(16)
        .gradient(move || wash(chosen.get()))
        .transition(theme_mover(|movers| &movers.crossfade))
        .focusable(true)
        // code: Context menu
        .context_menu("Colours", items)
    // end
}

fn rounding() -> impl Children {
    let (opener, open, radius) = (ViewRef::new(), Value::new(false), Value::new(12));
    (
        // code: Popover
        block().name("shape").size(64).radius(radius).gradient(wash(2)),
        button("Corners").view_ref(opener).on_click(move || open.set(!open.get())),
        popover("Shape", open, opener, move || slider("Radius", radius).range(0..=32).width(200)),
        // end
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
            answer("Discard", "The draft was discarded").danger(),
        ));
        (
            muted("What you wrote since the last save will be lost."),
            answers.gap(8).justify_content(Distribute::End).margin_top(8),
        )
    };
    (
        // code: Dialog
        button("Discard…").on_click(move || asking.set(true)),
        dialog("Discard the draft?", asking, content),
        // end
    )
}

fn news(toasts: Toasts) -> impl View {
    let mut sent = 0;
    // code: Toast
    button("Send").primary().on_click(move || {
        sent += 1;
        toasts.show(format!("Message {sent} was sent"));
    })
    // end
}
