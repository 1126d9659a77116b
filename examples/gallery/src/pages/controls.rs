//! A settings window's worth of controls, and a table.

use std::collections::HashSet;

use fusion_wgpu::prelude::*;

use crate::parts::{caption, heading, muted, panel};

const STARS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
struct Star {
    number: u32,
    light_years: u32,
    class: char,
}

pub(super) fn page() -> AnyView {
    let enabled = Value::new(true);
    let top = row((
        actions(enabled).grow(1).basis(0),
        choices().enabled(enabled).grow(1).basis(0),
        amounts().enabled(enabled).grow(1).basis(0),
    ));
    column(
        scroll(
            column((top.gap(16), catalogue().enabled(enabled).grow(1).min_height(240)))
                .gap(16)
                .grow(1),
        )
        .margin(-8)
        .padding(8)
        .grow(1),
    )
}

fn actions(enabled: Value<bool>) -> AnyView {
    let last = Value::new("nothing yet");
    let action = move |name| button(name).on_click(move || last.set(name));
    let tool = move |name, symbol: Icon| {
        action(name).icon(icon(symbol)).hide_label().quiet().tooltip(name)
    };
    let buttons = column((
        row((action("Save").primary().icon(icon(Icon::Save)), action("Cancel"))).gap(8).wrap(true),
        row((
            tool("Undo", Icon::Undo2),
            tool("Redo", Icon::Redo2),
            divider().margin(4),
            tool("Copy", Icon::Copy),
            tool("Delete", Icon::Trash2),
        ))
        .gap(4),
        link("Learn more").on_click(move || last.set("Learn more")),
        muted(move || format!("Last clicked: {}", last.get())),
    ));
    panel((
        heading("Actions"),
        buttons.gap(12).enabled(enabled),
        spacer(),
        divider(),
        toggle("Enable the controls", enabled),
    ))
}

fn choices() -> AnyView {
    let (mail, push) = (Value::new(true), Value::new(false));
    let all = Binding::new(
        move || mail.get() && push.get(),
        move |on| [mail, push].iter().for_each(|part| part.set(on)),
    );
    let cities = ["Évora", "Kyoto", "Nairobi", "New Delhi", "New York", "Oslo", "Quito"]
        .map(|city| (city, city));
    panel((
        heading("Choices"),
        row((
            column((
                checkbox("Alerts", all).mixed(move || mail.get() != push.get()),
                column((checkbox("Mail", mail), checkbox("Push", push))).padding_left(24),
            )),
            radio_group("How often", Value::new(1), [(0, "At once"), (1, "Daily"), (7, "Weekly")])
                .hide_label(),
        ))
        .column_gap(32)
        .wrap(true),
        dropdown("Home city", Value::new("Oslo"), cities),
        segmented("Units", Value::new('C'), [('C', "Celsius"), ('F', "Fahrenheit")]).hide_label(),
    ))
}

fn amounts() -> AnyView {
    let (level, is_busy) = (Value::new(60), Value::new(false));
    let pages = [(false, "Progress"), (true, "Mixer")];
    panel(
        tabs("Amounts", Value::new(false), pages, move |is_mixer| match is_mixer {
            false => column((
                slider("Level", level),
                progress("Filled", move || f64::from(level.get()) / 100.0),
                row((toggle("Busy", is_busy), show(is_busy, || spinner("Working"))))
                    .gap(16)
                    .align_items(Align::Center),
            ))
            .gap(16),
            true => row([("Bass", 70), ("Middle", 45), ("Treble", 55)]
                .map(|(name, at)| slider(name, Value::new(at)).vertical()))
            .grow(1)
            .justify_content(Distribute::Around),
        })
        .grow(1),
    )
}

fn catalogue() -> AnyView {
    let mut random = fastrand::Rng::with_seed(1);
    let star = |number| Star {
        number,
        light_years: random.u32(4..5_000),
        class: ['O', 'B', 'A', 'F', 'G', 'K', 'M'][random.usize(0..7)],
    };
    let (stars, selected) =
        (Value::new((1..=STARS).map(star).collect()), Value::new(HashSet::new()));
    panel((
        caption("Ten thousand made-up stars", move || {
            format!("{} selected", selected.with(HashSet::len))
        }),
        table("Stars", stars, |star| star.number)
            .column("Star", |star| text(format!("Star {}", star.get().number)))
            .column("Class", |star| text(star.get().class))
            .sort_by_key(|star| star.class)
            .select_many(selected)
            .tabular_figures(true),
    ))
}
