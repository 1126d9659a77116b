//! The range slider. A comment over a test names the public bug report that the test replays.

use std::ops::RangeInclusive;

use fusion_core::ReportKind;
use fusion_ui::controls::range_slider;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

type Range = RangeInclusive<i32>;

/// A slider from 0 to 100, whose thumbs' centres are at `8 + 2 * value`.
fn price(start: Range) -> (Harness, Value<Range>, Log<Range>) {
    let value = Value::new(start);
    let commits = Log::new();
    let ui = Harness::strict(216.0, 28.0, || {
        range_slider("Price", value).hide_label().on_commit(commits.sink())
    });
    (ui, value, commits)
}

fn drag(ui: &mut Harness, from: i32, to: i32) {
    let at = |value: i32| (8.0 + 2.0 * f64::from(value), 14.0);
    ui.drag(at(from), at(to), 0.1);
}

#[test]
fn a_press_takes_the_nearer_thumb_which_then_has_the_keys() {
    let (mut ui, value, commits) = price(20..=80);
    drag(&mut ui, 60, 70);
    ui.key("ArrowRight");
    assert_eq!((value.get(), commits.take()), (20..=71, vec![20..=70, 20..=71]));
}

#[test]
fn a_thumb_stops_at_the_other() {
    let (mut ui, value, _) = price(20..=60);
    drag(&mut ui, 20, 90);
    assert_eq!(value.get(), 60..=60);
    keys(&mut ui, "PageDown Tab Home");
    assert_eq!(value.get(), 50..=50);
}

// tajo/react-range 2
#[test]
fn thumbs_that_meet_at_an_end_come_apart_again() {
    for (start, to, expected) in [(100, 70, 70..=100), (0, 30, 0..=30)] {
        let (mut ui, value, _) = price(start..=start);
        drag(&mut ui, start, to);
        assert_eq!(value.get(), expected);
    }
}

// boeledi/RangeSlider 26
#[test]
fn of_two_thumbs_at_one_place_the_direction_picks() {
    for (to, expected) in [(30, 30..=50), (70, 50..=70)] {
        let (mut ui, value, _) = price(50..=50);
        drag(&mut ui, 50, to);
        assert_eq!(value.get(), expected);
    }
}

#[test]
fn each_thumb_tells_a_reader_how_far_it_can_go() {
    let (mut ui, ..) = price(20..=60);
    let reading = ui.semantics("Price maximum").reading.unwrap();
    assert_eq!((reading.min, reading.value, reading.max), (20.0, 60.0, 100.0));
}

#[test]
fn a_value_that_runs_downwards_is_reported_and_not_written_over() {
    let (mut ui, value, _) = price(RangeInclusive::new(70, 30));
    ui.expect_report(ReportKind::InvalidValue);
    assert_eq!((ui.text("Price minimum"), value.revision()), ("30".into(), Some(0)));
}

#[test]
fn from_right_to_left_the_minimum_is_on_the_right() {
    let value = Value::new(0..=50);
    let mut ui = Harness::strict(216.0, 28.0, move || {
        range_slider("Price", value).hide_label().text_direction(TextDirection::RightToLeft)
    });
    drag(&mut ui, 100, 90);
    assert_eq!(value.get(), 10..=50);
}
