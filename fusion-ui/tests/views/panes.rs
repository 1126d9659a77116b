//! The collapsible section and the split pane.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{assert_near, keys, square};

#[test]
fn a_section_opens_gradually_to_its_natural_height_and_keeps_its_state() {
    let mut ui = Harness::strict(300.0, 300.0, || {
        column((
            collapsible("More", Value::new(false), checkbox("Inner", Value::new(false)).height(52)),
            square("next", 5.0),
        ))
    });
    assert_eq!((ui.bounds("next").y0, ui.exists("Inner")), (32.0, false));

    ui.click("More");
    ui.advance(0.05);
    assert!((35.0..85.0).contains(&ui.bounds("next").y0));
    ui.settle();
    assert_eq!((ui.bounds("next").y0, ui.semantics("More").expanded), (92.0, Some(true)));

    keys(&mut ui, "Tab Space Shift+Tab Enter");
    ui.settle();
    assert_eq!(ui.bounds("next").y0, 32.0);
    ui.key("Enter");
    assert_eq!(ui.semantics("Inner").checked, Some(true));
}

#[test]
fn a_divider_follows_a_drag_and_the_keys_within_limits_and_escape_puts_it_back() {
    let share = Value::new(0.25);
    let mut ui =
        Harness::strict(409.0, 100.0, move || split("Width", share, square("wide", 900.0), ()));
    assert_near(ui.bounds("Width").x0, 100.0);

    ui.pointer_down((104.0, 50.0));
    ui.pointer_move((204.0, 50.0));
    assert_near(ui.bounds("Width").x0, 200.0);
    ui.key("Escape");
    assert_eq!(share.get(), 0.25);

    let shares = ["ArrowRight", "End", "ArrowRight", "Home"].map(|key| {
        ui.key(key);
        share.get()
    });
    assert_eq!(shares, [0.27, 0.95, 0.95, 0.05]);
}

#[test]
fn a_vertical_split_shares_the_height() {
    let mut ui =
        Harness::strict(100.0, 209.0, || split("Height", Value::new(0.75), (), ()).vertical());

    assert_near(ui.bounds("Height").y0, 150.0);
}

#[test]
fn a_split_keeps_to_a_panes_least_width() {
    let mut ui = Harness::strict(1000., 200., || {
        split("s", Value::new(0.1), block().min_width(180).name("a"), block().name("b"))
    });
    assert!(
        ui.bounds("b").x0 >= ui.bounds("a").x1,
        "a ends at {}, b starts at {}",
        ui.bounds("a").x1,
        ui.bounds("b").x0
    );
}

/// A sidebar of 200 px that needs 120, beside an editor that needs 100, with 500 px to share.
fn with_sidebar() -> (Harness, Value<f64>, Value<bool>) {
    let width = Value::new(200.0);
    let is_collapsed = Value::new(false);
    let ui = Harness::strict(509.0, 100.0, move || {
        let sidebar = checkbox("Inner", Value::new(false)).min_width(120);
        split("Width", width, sidebar, block().min_width(100).name("editor"))
            .first_in_pixels()
            .collapse_first(is_collapsed)
    });
    (ui, width, is_collapsed)
}

#[test]
fn a_pane_in_pixels_keeps_its_length_and_gets_it_back_after_a_squeeze() {
    let (mut ui, width, _) = with_sidebar();
    let edges = [909.0, 259.0, 509.0].map(|window| {
        ui.resize(window, 100.0);
        ui.bounds("Width").x0
    });
    assert_eq!((edges, width.revision()), ([200.0, 150.0, 200.0], Some(0)));
}

#[test]
fn the_second_pane_can_be_the_one_in_pixels() {
    let width = Value::new(150.0);
    let mut ui =
        Harness::strict(509.0, 100.0, move || split("Width", width, (), ()).second_in_pixels());
    ui.drag((354.0, 50.0), (304.0, 50.0), 0.1);
    assert_eq!((width.get(), ui.bounds("Width").x0), (200.0, 300.0));
}

#[test]
fn the_keys_and_a_drag_write_no_length_under_a_panes_least() {
    let (mut ui, width, _) = with_sidebar();
    ui.drag((204.0, 50.0), (90.0, 50.0), 0.1);
    assert_eq!(width.get(), 120.0);
    ui.key("End");
    assert_eq!(width.get(), 400.0);
}

#[test]
fn a_split_in_a_pane_needs_the_least_widths_of_both_its_own() {
    let least = Value::new(100.0);
    let mut ui = Harness::strict(1000.0, 100.0, move || {
        let inner =
            split("Inner", Value::new(0.5), block().min_width(least), block().min_width(80));
        split("Outer", Value::new(0.05), inner.grow(1), ())
    });
    assert_near(ui.bounds("Outer").x0, 189.0);
    least.set(200.0);
    assert_near(ui.bounds("Outer").x0, 289.0);
}

#[test]
fn a_drag_past_half_the_least_width_collapses_and_the_old_width_returns() {
    let (mut ui, _, is_collapsed) = with_sidebar();
    ui.drag((204.0, 50.0), (40.0, 50.0), 0.1);
    ui.settle();
    assert_eq!((is_collapsed.get(), ui.bounds("Width").x0), (true, 0.0));
    ui.key("Enter");
    ui.settle();
    assert_eq!(ui.bounds("Width").x0, 200.0);
}

#[test]
fn a_drag_brings_a_collapsed_pane_back() {
    let (mut ui, width, is_collapsed) = with_sidebar();
    ui.double_click("Width");
    ui.settle();
    ui.drag((4.0, 50.0), (164.0, 50.0), 0.1);
    assert_eq!((is_collapsed.get(), width.get()), (false, 160.0));
}

#[test]
fn a_pane_slides_away_at_its_own_width_turns_round_and_keeps_its_state() {
    let (mut ui, _, is_collapsed) = with_sidebar();
    ui.click("Inner");
    is_collapsed.set(true);
    assert_eq!(ui.bounds("Width").x0, 200.0);
    ui.advance(0.08);
    let midway = ui.bounds("Width").x0;
    assert!((20.0..180.0).contains(&midway));
    assert_near(ui.bounds("Inner").width(), 200.0);
    is_collapsed.set(false);
    assert_eq!(ui.bounds("Width").x0, midway);
    ui.settle();
    assert_eq!(ui.semantics("Inner").checked, Some(true));
}

#[test]
fn the_other_pane_fills_the_room_of_a_collapsed_share_in_either_direction() {
    for is_vertical in [false, true] {
        let is_collapsed = Value::new(true);
        let mut ui = Harness::strict(409.0, 409.0, move || {
            let panes = split("Size", Value::new(0.25), block().grow(1).name("first"), ())
                .collapse_second(is_collapsed);
            if is_vertical { panes.vertical() } else { panes }
        });
        assert_near(ui.bounds("first").size().min_side(), 400.0);
        is_collapsed.set(false);
        ui.settle();
        assert_near(ui.bounds("first").size().min_side(), 100.0);
    }
}

#[test]
fn a_pane_that_has_too_little_room_slides_away_and_back_at_the_size_that_it_has() {
    let is_hidden = Value::new(false);
    let mut ui = Harness::strict(370.0, 100.0, || {
        let first = block().grow(1).name("first");
        split("Width", Value::new(230.0), first, block().min_width(360))
            .first_in_pixels()
            .collapse_first(is_hidden)
    });
    let width = ui.bounds("first").width();

    for is_away in [true, false] {
        is_hidden.set(is_away);
        for _ in 0..100 {
            ui.advance(0.008);
            if ui.exists("first") {
                assert!((ui.bounds("first").width() - width).abs() < 0.01);
            }
        }
        assert_eq!(ui.exists("first"), !is_away);
    }
}
