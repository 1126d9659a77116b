//! Lists that build only what shows.

use fastrand::Rng;
use fusion_core::live_nodes;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::assert_near;

const MIDDLE: (f64, f64) = (100.0, 100.0);

fn height(index: usize) -> f64 {
    [20.0, 55.0, 31.0, 90.0, 12.0][index % 5]
}

fn uneven(count: Value<usize>) -> (Harness, Scroller) {
    let mut made = None;
    let ui = Harness::strict(200.0, 200.0, || {
        let row = move |index| {
            Observer::new(move || assert!(index < count.get(), "row {index} ran past the end"));
            block().name(format!("{index}")).height(height(index))
        };
        virtual_list(count, row).scroller(*made.insert(Scroller::new()))
    });
    (ui, made.unwrap())
}

#[test]
fn row_nine_million_scrolls_as_evenly_as_row_nine_and_takes_no_more_memory() {
    let (mut ui, scroller) = uneven(Value::new(10_000_000));
    let state = live_nodes();
    for first in [9, 9_000_000, 9] {
        scroller.jump_to_row(first);
        assert_near(ui.bounds(&first.to_string()).y0, 0.0);

        for step in 1..=100 {
            ui.touchpad(MIDDLE, (0.0, -0.37));
            assert_near(ui.bounds(&first.to_string()).y0, 0.37 * f64::from(step));
        }
        assert!(live_nodes() < 2 * state && ui.stats().nodes < 50);
    }
}

#[test]
fn what_shows_moves_exactly_as_far_as_it_is_scrolled_up_into_unseen_rows() {
    let (mut ui, scroller) = uneven(Value::new(1_000));
    scroller.jump_to_row(60);
    let (mut rng, mut watched) = (Rng::with_seed(1), 60);
    ui.settle();

    while watched > 5 {
        let (step, before) = (rng.f64() * 60.0, ui.bounds(&watched.to_string()).y0);
        ui.touchpad(MIDDLE, (0.0, -step));
        assert_near(ui.bounds(&watched.to_string()).y0, before + step);
        while ui.bounds(&watched.to_string()).y0 > 60.0 {
            watched -= 1;
        }
    }
    ui.wheel(MIDDLE, (0.0, -5_000.0));
    ui.settle();
    assert_eq!((ui.bounds("0").y0, scroller.offset().y), (0.0, 0.0));
}

#[test]
fn the_offset_is_exact_while_every_row_on_the_way_has_been_seen() {
    let (mut ui, scroller) = uneven(Value::new(1_000));

    (0..20).for_each(|_| ui.touchpad(MIDDLE, (0.0, 104.0)));

    assert_near(ui.bounds("50").y0, 0.0);
    assert_near(scroller.offset().y, 2_080.0);
}

#[test]
fn end_home_and_the_bar_reach_the_very_ends() {
    let (mut ui, _) = uneven(Value::new(1_000_000));
    ui.key("Tab");
    for is_reduced in [false, true] {
        reduced_motion().set(is_reduced);
        ui.key("End");
        ui.settle();
        assert_near(ui.bounds("999999").y1, 200.0);
        ui.key("Home");
        ui.settle();
        assert_near(ui.bounds("0").y0, 0.0);
    }

    ui.pointer_down((195.0, 5.0));
    ui.pointer_move((195.0, 500.0));
    assert_near(ui.bounds("999999").y1, 200.0);
    ui.pointer_move((195.0, -500.0));
    assert_near(ui.bounds("0").y0, 0.0);
}

#[test]
fn a_row_is_revealed_at_the_nearer_edge() {
    let (mut ui, scroller) = uneven(Value::new(1_000));

    for (row, edge) in [(5, 200.0), (503, 200.0), (203, 0.0), (999, 200.0), (0, 0.0)] {
        scroller.reveal_row(row);
        ui.settle();
        let bounds = ui.bounds(&row.to_string());
        assert_near(if edge == 0.0 { bounds.y0 } else { bounds.y1 }, edge);
    }
}

#[test]
fn rows_past_a_shrinking_count_go_before_their_bindings_run() {
    let count = Value::new(1_000);
    let (mut ui, scroller) = uneven(count);
    scroller.jump_to_row(900);
    ui.settle();

    count.set(10);
    assert_near(ui.bounds("9").y1, 200.0);
    count.set(0);
    assert!(!ui.exists("0"));
    count.set(2);
    assert_near(ui.bounds("1").y0, 20.0);
}

#[test]
fn a_scroll_within_built_rows_lays_out_and_shapes_nothing() {
    let mut ui =
        Harness::strict(200.0, 200.0, || virtual_list(1_000, |index| text(index.to_string())));
    ui.wheel(MIDDLE, (0.0, 30.0));

    while !ui.is_idle() {
        ui.advance(0.02);
        assert_eq!((ui.stats().laid_out, ui.stats().shaped), (0, 0));
    }
}

/// Returns a list of a hundred rows, of which ten show, with its items.
fn hundred_rows() -> (Harness, Value<Vec<i32>>, Scroller) {
    let (items, scroller) = (Value::new(Vec::from_iter(0..100)), Scroller::new());
    let ui = Harness::strict(200.0, 200.0, || {
        virtual_each(items, |&id| id, |id| text(id.get().to_string())).scroller(scroller)
    });
    (ui, items, scroller)
}

#[test]
fn new_data_in_a_list_at_rest_builds_only_the_rows_that_show_and_the_next() {
    let (mut ui, items, _) = hundred_rows();
    assert!(ui.exists("12"));

    items.set(Vec::from_iter(100..200));

    assert!(ui.exists("110") && !ui.exists("111"));
}

#[test]
fn a_row_just_out_of_sight_is_revealed_when_the_data_changes_with_the_request() {
    let (mut ui, items, scroller) = hundred_rows();

    batch(|| {
        items.update(|items| items.swap(3, 4));
        scroller.reveal_row(12);
    });
    ui.settle();

    assert_near(ui.bounds("12").y1, 200.0);
}

#[test]
fn nothing_shifts_when_rows_above_come_go_or_grow_and_state_follows_the_key() {
    let (items, mut made) = (Value::new((0..500).map(|id| (id, 40)).collect::<Vec<_>>()), None);
    let mut ui = Harness::strict(200.0, 200.0, || {
        let row = |item: Prop<(i32, i32)>| {
            toggle(item.get().0.to_string(), Value::new(false)).height(move || item.get().1)
        };
        virtual_each(items, |item| item.0, row).scroller(*made.insert(Scroller::new()))
    });
    made.unwrap().jump_to_row(100);
    ui.click("101");
    type Edit = fn(&mut Vec<(i32, i32)>);
    let edits: [Edit; 4] = [
        |items| items[99].1 = 300,
        |items| drop(items.splice(0..0, (1_000..1_300).map(|id| (id, 70)))),
        |items| items.retain(|item| item.0 >= 100),
        |items| items.retain(|item| item.0 < 1_299),
    ];

    for edit in edits {
        items.update(edit);
        ui.settle();
        assert_near(ui.bounds("101").y0, 40.0);
    }
    assert_eq!((ui.semantics("101").checked, ui.focused().as_deref()), (Some(true), Some("101")));
}

#[test]
fn rows_of_no_height_do_not_build_the_whole_list() {
    let mut ui = Harness::strict(200.0, 200.0, || virtual_list(10_000_000, |_| ()));

    assert!(ui.stats().nodes < 5_000);
}

fn five_hundred<C: Children + 'static>(
    row: fn(String) -> C,
) -> (Harness, Value<Vec<u32>>, Scroller) {
    let (items, mut made) = (Value::new((0..500).collect::<Vec<u32>>()), None);
    let ui = Harness::strict(200.0, 200.0, || {
        virtual_each(items, |n| *n, move |n| row(n.get().to_string()))
            .scroller(*made.insert(Scroller::new()))
    });
    (ui, items, made.unwrap())
}

#[test]
fn a_row_that_moves_elsewhere_does_not_take_the_scroll_along() {
    // Row 100 is at the top. Each case is a move, and where it leaves row 102.
    let cases =
        [(100, 101, 80.0), (100, 499, 40.0), (100, 0, 80.0), (101, 0, 40.0), (0, 499, 80.0)];
    for (from, to, place) in cases {
        let (mut ui, items, scroller) = five_hundred(|label| text(label).height(40));
        scroller.jump_to_row(100);
        assert_near(ui.bounds("102").y0, 80.0);

        items.update(|items| {
            let moved = items.remove(from);
            items.insert(to, moved);
        });
        ui.settle();

        assert_eq!(ui.bounds("102").y0.round(), place, "from {from} to {to}");
    }
}

#[test]
fn the_focused_row_outlasts_a_scroll_and_no_other_inherits_its_state() {
    for away in [0, 400] {
        let (mut ui, _, scroller) =
            five_hundred(|label| toggle(label, Value::new(false)).height(40));
        scroller.jump_to_row(200);
        ui.click("201");

        scroller.jump_to_row(away);
        assert_near(ui.bounds(&away.to_string()).y0, 0.0);
        assert!((away..away + 5).all(|n| ui.semantics(&n.to_string()).checked == Some(false)));
        assert!(ui.bounds("201").y1 <= 0.0 || ui.bounds("201").y0 >= 200.0);

        scroller.jump_to_row(200);
        assert_near(ui.bounds("201").y0, 40.0);
        assert_eq!(ui.semantics("201").checked, Some(true));
        assert_eq!(ui.focused().as_deref(), Some("201"));
    }
}
