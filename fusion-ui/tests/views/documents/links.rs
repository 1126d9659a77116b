//! Links in spans.

use fusion_core::ReportKind;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

fn sentence(lead: Value<&'static str>) -> AnyView {
    rich_text(move || {
        vec![
            span(lead.get()),
            span("the ").link("a"),
            span("guide").italic().link("a"),
            span(" or "),
            span("ask").link("b"),
        ]
    })
}

fn with_links(width: f64, lead: Value<&'static str>) -> (Harness, Log<String>) {
    let log = Log::new();
    let record = log.sink();
    let view = move || {
        column(sentence(lead).name("all").padding(10)).on_link(move |it| record(it.to_owned()))
    };
    (Harness::strict(width, 200.0, view), log)
}

#[test]
fn a_link_opens_by_the_pointer_and_the_keys_and_the_words_around_it_do_not() {
    let (mut ui, log) = with_links(300.0, Value::new("Read "));
    ui.click("ask");
    assert_eq!(ui.cursor(), Cursor::Hand);
    keys(&mut ui, "Shift+Tab Enter");
    ui.pointer_down((14.0, 20.0));
    ui.pointer_up();
    assert_eq!(log.take(), ["b", "a"]);
    assert_eq!((ui.semantics("the guide").role, ui.bounds("all").height()), (Role::Link, 40.0));
}

#[test]
fn a_link_follows_its_words_and_takes_clicks_in_each_of_its_lines() {
    let lead = Value::new("");
    let (mut ui, log) = with_links(100.0, lead);
    assert_eq!(ui.bounds("the guide").origin(), Point::new(10.0, 10.0));
    lead.set("Read ");
    assert!(ui.bounds("the guide").x0 > 40.0);
    ui.pointer_down((15.0, 40.0));
    ui.pointer_up();
    assert_eq!(log.take(), ["a"]);
}

#[test]
fn a_link_follows_the_alignment_and_goes_when_it_is_cut_off() {
    let (align, lines) = (Value::new(TextAlign::Start), Value::new(0_u32));
    let mut ui = Harness::strict(90.0, 200.0, move || {
        column(sentence(Value::new("")).text_align(align).max_lines(lines))
    });
    align.set(TextAlign::End);
    assert!((ui.bounds("ask").x1 - 90.0).abs() < 0.01);
    lines.set(1);
    assert!(!ui.exists("ask"));
}

#[test]
fn a_link_that_nothing_handles_is_reported() {
    let mut ui = Harness::strict(200.0, 100.0, || rich_text([span("here").link("x"), span(".")]));
    ui.click("here");
    assert!(ui.expect_report(ReportKind::InvalidValue).message().contains("on_link"));
}
