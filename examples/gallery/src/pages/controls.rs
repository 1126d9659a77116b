//! A settings window's worth of controls, and a table.

use std::collections::HashSet;

use fusion_wgpu::prelude::*;

use crate::parts::{by_width, caption, heading, muted, panel};

pub(super) const SOURCES: &[&str] = &[include_str!("controls.rs")];

const STARS: u32 = 10_000;

/// The classes of stars, from hot to cool.
const CLASSES: [char; 7] = ['O', 'B', 'A', 'F', 'G', 'K', 'M'];

#[derive(Clone, Copy, PartialEq)]
struct Star {
    number: u32,
    light_years: u32,
    /// An index into `CLASSES`.
    class: usize,
    planets: u8,
    surveyed: f64,
}

pub(super) fn page() -> AnyView {
    let enabled = Value::new(true);
    let columns = by_width(3_u32, 2);
    grid((
        actions(enabled),
        choices().enabled(enabled),
        amounts().enabled(enabled).column_span(by_width(1_u32, 2)),
        catalogue().enabled(enabled).column_span(columns),
    ))
    .columns(move || vec![Track::StrictFraction(1.0); columns() as usize])
    .rows(move || {
        [vec![Track::AUTO; 4 - columns() as usize], vec![Track::StrictFraction(1.0)]].concat()
    })
    .gap(16)
}

fn actions(enabled: Value<bool>) -> AnyView {
    let last = Value::new("nothing yet");
    // code: Actions
    let action = move |name| button(name).on_click(move || last.set(name));
    let tool = move |name, symbol: Icon| {
        action(name).icon(icon(symbol)).hide_label().quiet().tooltip(name)
    };
    // end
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
        column((divider(), toggle("Enable the controls", enabled)))
            .gap(12)
            .margin_top(Length::Auto),
    ))
}

fn choices() -> AnyView {
    let (mail, push) = (Value::new(true), Value::new(false));
    // code: Choices
    let all = Binding::new(
        move || mail.get() && push.get(),
        move |on| [mail, push].iter().for_each(|part| part.set(on)),
    );
    // end
    let cities = ["Évora", "Kyoto", "Nairobi", "New Delhi", "New York", "Oslo", "Quito"]
        .map(|city| (city, city));
    panel((
        heading("Choices"),
        row((
            column((
                // code: Choices
                checkbox("Alerts", all).mixed(move || mail.get() != push.get()),
                // end
                column((checkbox("Mail", mail), checkbox("Push", push))).padding_start(24),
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
                // code: Progress and level
                slider("Level", level),
                progress("Filled", move || f64::from(level.get()) / 100.0),
                // end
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
    .padding_top(8)
    .min_height(232)
}

fn catalogue() -> AnyView {
    let mut random = fastrand::Rng::with_seed(1);
    let star = |number| Star {
        number,
        light_years: random.u32(4..5_000),
        class: random.usize(0..CLASSES.len()),
        planets: random.u8(0..9),
        surveyed: random.f64(),
    };
    let (stars, selected) =
        (Value::new((1..=STARS).map(star).collect()), Value::new(HashSet::new()));
    // code: The table
    let table = table("Stars", stars, |star| star.number)
        .column("Star", |star| text(format!("Star {}", star.get().number)))
        .sort_by_key(|star| star.number)
        .column_width(90)
        .column_grow(1)
        .column("Distance", |star| text(format!("{} light years", star.get().light_years)))
        .sort_by_key(|star| star.light_years)
        .column_width(140)
        .column_align(TextAlign::End)
        .column("Class", |star| class(star.get().class))
        .sort_by_key(|star| star.class)
        .column_width(90)
        .column_grow(1)
        .column("Planets", |star| text(star.get().planets.to_string()))
        .sort_by_key(|star| star.planets)
        .column_width(100)
        .column_align(TextAlign::End)
        .column("Surveyed", |star| progress("Surveyed", star.get().surveyed).hide_label().width(88))
        .sort_by(|a, b| a.surveyed.total_cmp(&b.surveyed))
        .column_width(120)
        .column_grow(1)
        .row_name(|star| format!("Star {}", star.number))
        .select_many(selected);
    // end
    let count = move || format!("{} selected", selected.with(HashSet::len));
    panel((caption("Ten thousand made-up stars", count), table.tabular_figures(true)))
}

fn class(index: usize) -> impl View {
    let color =
        Color::rgb8(0x5b, 0x9b, 0xff).mix(Color::rgb8(0xff, 0x8a, 0x3d), index as f64 / 6.0);
    row((block().size(10).radius(5).background(color), text(CLASSES[index])))
        .align_items(Align::Center)
        .gap(8)
}
