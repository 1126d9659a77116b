//! How fields and styled text look, in the embedded fonts alone.

use fusion_wgpu::prelude::*;

use crate::controls::both_themes;
use crate::snapshot::snapshot;

fn holding(text: &str) -> Value<String> {
    Value::new(text.to_owned())
}

#[test]
fn text_inputs() {
    let all = || {
        column((
            text_input("Name", holding("Ada Lovelace")),
            text_input("Email", holding("ada")).error(Some("An address needs an @".to_owned())),
            text_input("Password", holding("hunter2")).password(true),
            text_input("Search", holding("")).hide_label().placeholder("Search").enabled(false),
        ))
        .gap(12)
    };
    snapshot("text_input", &mut both_themes(296.0, all));
}

#[test]
fn text_areas() {
    let notes = "The engine weaves patterns as a loom weaves flowers and leaves.\n\nNote G\nNote H";
    let mut ui = both_themes(150.0, move || text_area("Notes", holding(notes)));
    ["Ctrl+ArrowRight", "ArrowRight", "Shift+ArrowDown"].into_iter().for_each(|key| ui.key(key));
    snapshot("text_area", &mut ui);
}

#[test]
fn number_inputs() {
    let mut ui = both_themes(112.0, || number_input("Weight", Value::new(12.5)));
    ui.type_text("1,234\n");
    ui.settle();
    snapshot("number_input", &mut ui);
}

#[test]
fn a_composition() {
    let mut ui = both_themes(90.0, || text_input("City", holding("To ")));
    ui.key("End");
    ui.compose("toukyou");
    snapshot("composition", &mut ui);
}

#[test]
fn labels() {
    let all = || {
        let spans = [
            span("Bold").weight(FontWeight::Bold),
            span(", italic, ").italic(),
            span("linked").color(theme().get().colors.accent).underline(),
            span(" and "),
            span("a != b").monospace(),
        ];
        column((
            selectable_text("Order 4411-0932").name("order"),
            rich_text(spans),
            text("A line that is far too long for its room here").max_lines(1),
            text("At the end").text_align(TextAlign::End),
        ))
        .gap(4)
    };
    let mut ui = both_themes(124.0, all);
    ui.click("order");
    ui.key("Ctrl+A");
    snapshot("rich_text", &mut ui);
}
