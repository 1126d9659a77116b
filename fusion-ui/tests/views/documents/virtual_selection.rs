//! Selection over a virtual list.

use fusion_core::ReportKind;
use fusion_ui::controls::selection_area;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::{copied, end_of, highlight_count, start_of};

fn line(index: usize) -> String {
    format!("line {index}")
}

fn log(count: usize) -> (Harness, Scroller) {
    let mut scroller = None;
    let ui = Harness::strict(300.0, 300.0, || {
        let row = |index: usize| row((text("#").unselectable(), text(line(index))));
        let list =
            virtual_list(count, row).row_text(line).scroller(*scroller.insert(Scroller::new()));
        column(selection_area(list).height(200))
    });
    (ui, scroller.unwrap())
}

fn lines(range: std::ops::RangeInclusive<usize>) -> String {
    Vec::from_iter(range.map(line)).join("\n")
}

// farion1231/cc-switch 7325, jqwidgets/jQWidgets 768
#[test]
fn shift_extends_to_a_row_far_away_and_rows_that_come_back_are_highlighted() {
    let (mut ui, scroller) = log(1_000_000);
    let start = start_of(&mut ui, "line 2");
    ui.pointer_down(start);
    ui.pointer_up();
    scroller.jump_to_row(500_000);
    let end = end_of(&mut ui, "line 500003");
    ui.with_modifiers("Shift", |ui| ui.pointer_down(end));
    ui.pointer_up();

    scroller.jump_to_row(250_000);
    assert!(highlight_count(&mut ui) >= 10 && ui.stats().nodes < 200);
    assert!(copied(&mut ui) == lines(2..=500_003));
    scroller.jump_to_row(750_000);
    ui.advance(0.0);
    assert_eq!(highlight_count(&mut ui), 0);
}

// metasfresh/metasfresh-webui-frontend-legacy 2291
#[test]
fn dragging_the_scrollbar_keeps_the_selection() {
    let (mut ui, scroller) = log(1_000);
    ui.double_click("line 2");
    let word = copied(&mut ui);
    ui.drag((296.0, 8.0), (296.0, 100.0), 0.2);
    assert!(scroller.offset().y > 1_000.0 && !word.is_empty());
    assert_eq!(copied(&mut ui), word);
}

#[test]
fn a_drag_that_is_held_past_the_edge_scrolls_and_goes_on_selecting() {
    let (mut ui, scroller) = log(1_000);
    let start = start_of(&mut ui, "line 1");
    ui.pointer_down(start);
    ui.pointer_move((290.0, 260.0));
    (0..60).for_each(|_| ui.advance(1.0 / 60.0));
    ui.pointer_up();
    ui.settle();
    let selected = copied(&mut ui);
    let count = selected.lines().count();
    assert!(scroller.offset().y > 200.0 && count > 20, "{count} lines");
    assert_eq!(selected, lines(1..=count));
}

#[test]
fn a_selection_stays_on_its_rows_while_earlier_ones_are_dropped() {
    let rows = Value::new(Vec::from_iter(0..1_000));
    let mut ui = Harness::strict(300.0, 200.0, move || {
        let list = virtual_each(rows, |id| *id, |id| text(line(id.get())));
        selection_area(list.row_text(move |index| line(rows.with(|rows| rows[index]))))
    });
    let (start, end) = (start_of(&mut ui, "line 3"), end_of(&mut ui, "line 6"));
    ui.drag(start, end - Vec2::new(30.0, 0.0), 0.2);
    let after = [2, 2, 5].map(|dropped| {
        rows.update(|rows| drop(rows.drain(..dropped)));
        copied(&mut ui)
    });
    assert_eq!(after, [lines(3..=6), lines(4..=6), String::new()]);
}

#[test]
fn copying_rows_that_are_not_built_and_have_no_text_is_reported() {
    let mut ui = Harness::strict(300.0, 200.0, || {
        selection_area(virtual_list(1_000, |index| text(line(index))))
    });
    ui.click("line 1");
    ui.key("Mod+A");
    assert!(copied(&mut ui).starts_with("line 0\nline 1"));
    assert!(ui.expect_report(ReportKind::InvalidValue).message().contains("row_text"));
}
