//! Dropdowns, radio groups, segmented controls and tabs whose choices change.

use fusion_core::ReportKind;
use fusion_ui::controls::{dropdown_from, radio_group_from, segmented_from, tabs_from};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{assert_near, keys};

type Choices = Value<Vec<(u32, &'static str)>>;

fn with_choices<V: View>(
    build: impl FnOnce(Value<u32>, Choices) -> V,
) -> (Harness, Value<u32>, Choices) {
    let chosen = Value::new(2);
    let choices = Value::new(vec![(1, "One"), (2, "Two"), (3, "Three")]);
    (Harness::strict(400.0, 400.0, move || column(build(chosen, choices))), chosen, choices)
}

const GROUPS: [fn(Value<u32>, Choices) -> AnyView; 3] = [
    |chosen, choices| radio_group_from("It", chosen, choices).any(),
    |chosen, choices| segmented_from("It", chosen, choices).any(),
    |chosen, choices| tabs_from("It", chosen, choices, |_| ()).any(),
];

#[test]
fn a_group_keeps_its_focus_and_its_choice_and_the_keys_follow_the_new_order() {
    for build in GROUPS {
        let (mut ui, chosen, choices) = with_choices(build);
        ui.key("Tab");
        choices.set(vec![(3, "Three"), (2, "Second"), (9, "Nine")]);
        assert_eq!(ui.semantics("Second").checked, Some(true));
        assert!(!ui.exists("One"));
        ui.key("ArrowRight");
        assert_eq!(chosen.get(), 9);
    }
}

#[test]
fn a_choice_that_goes_is_not_written_over_and_shows_again_when_it_returns() {
    for build in GROUPS {
        let (mut ui, chosen, choices) = with_choices(build);
        choices.set(Vec::new());
        keys(&mut ui, "Tab ArrowRight Space End");
        choices.set(vec![(2, "Two")]);
        assert_eq!((chosen.revision(), ui.semantics("Two").checked), (Some(0), Some(true)));
    }
}

#[test]
fn segments_share_the_bar_equally_after_a_change() {
    let (mut ui, _, choices) = with_choices(GROUPS[1]);
    choices.update(|choices| choices.push((4, "Four")));
    assert_near(ui.bounds("Four").width(), 99.0);
}

#[test]
fn the_panel_of_a_tab_that_stays_keeps_its_state() {
    let (mut ui, _, choices) = with_choices(|chosen, choices| {
        tabs_from("It", chosen, choices, |_| checkbox("Inner", Value::new(false)))
    });
    ui.click("Inner");
    choices.update(|choices| drop(choices.drain(..1)));
    assert_eq!(ui.semantics("Inner").checked, Some(true));
}

#[test]
fn an_open_dropdown_stays_open_and_its_highlight_stays_on_its_choice() {
    let (mut ui, chosen, choices) =
        with_choices(|chosen, choices| dropdown_from("It", chosen, choices));
    keys(&mut ui, "Tab Enter ArrowDown");
    choices.update(|choices| choices.insert(0, (0, "Zero")));
    assert!(ui.exists("Zero"));
    ui.key("Enter");
    assert_eq!(chosen.get(), 3);
}

#[test]
fn enter_picks_nothing_when_the_highlighted_choice_has_gone() {
    let (mut ui, chosen, choices) =
        with_choices(|chosen, choices| dropdown_from("It", chosen, choices));
    keys(&mut ui, "Tab Enter ArrowUp");
    choices.set(vec![(7, "Seven"), (2, "Two")]);
    ui.key("Enter");
    assert_eq!(chosen.get(), 2);
}

#[test]
fn an_open_list_keeps_its_highlight_as_it_becomes_long() {
    let (mut ui, chosen, choices) =
        with_choices(|chosen, choices| dropdown_from("It", chosen, choices));
    keys(&mut ui, "Tab Enter ArrowDown");
    choices.update(|choices| choices.extend((10..500).map(|value| (value, "Many"))));
    keys(&mut ui, "ArrowDown Enter");
    assert_eq!(chosen.get(), 10);
}

#[test]
fn a_repeated_value_is_reported() {
    let (mut ui, _, choices) = with_choices(GROUPS[0]);
    choices.update(|choices| choices.push((1, "Again")));
    ui.expect_report(ReportKind::DuplicateKey);
    assert!(!ui.exists("Again"));
}

#[test]
fn an_open_dropdown_builds_only_what_shows() {
    let mut ui = Harness::strict(400.0, 500.0, || {
        column(dropdown("City", Value::new(0), (0..2_000).map(|i| (i, format!("City {i}")))))
    });
    ui.click("City");
    let views = ui.stats().nodes;
    assert!(views < 500, "{views} views for 11 visible lines");
}

#[test]
fn a_long_dropdown_opens_at_its_choice_and_is_as_wide_as_its_longest_name() {
    const LONGEST: &str = "The one city whose name is long";
    let city = Value::new(7_000);
    let mut ui = Harness::strict(400.0, 500.0, move || {
        let names = (0..10_000).map(|at| (at, format!("City {at}"))).chain([(-1, LONGEST.into())]);
        column((row(dropdown("City", city, names).width(120)), row(text(LONGEST).name("measure"))))
    });
    keys(&mut ui, "Tab Enter");
    ui.settle();
    let line = ui.bounds("City 7000");
    assert!(Rect::new(0.0, 60.0, 400.0, 410.0).contains_rect(line));
    assert!(line.width() >= ui.bounds("measure").width() + 40.0);
    ui.type_text("the\n");
    assert_eq!(city.get(), -1);
}
