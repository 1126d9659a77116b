//! The virtual grid.

use fusion_core::ReportKind;
use fusion_ui::controls::{Selection, grid_view};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::keys;

/// Tiles of 100 by 50 in a viewport of 400 by 200.
fn tiles(count: u32, direction: TextDirection) -> (Harness, Value<Vec<u32>>, Selection<u32>) {
    let ids = Value::new(Vec::from_iter(0..count));
    let selection = Selection::one(Value::new(None));
    let ui = Harness::strict(408.0, 208.0, move || {
        grid_view("Tiles", ids, |id| *id, |id| format!("tile {id}"))
            .tile_size(Size::new(100.0, 50.0))
            .selection(selection)
            .on_rename(|_, _| Ok(()))
            .draggable_rows()
            .on_row_drop(move |drop| ids.update(|ids| drop.reorder(ids, |id| *id)))
            .text_direction(direction)
    });
    (ui, ids, selection)
}

#[test]
fn a_grid_builds_only_the_tiles_near_its_viewport() {
    let (mut ui, ..) = tiles(100_000, TextDirection::LeftToRight);
    keys(&mut ui, "Tab End");
    ui.settle();
    assert_eq!(ui.bounds("tile 99999"), Rect::new(304.0, 154.0, 404.0, 204.0));
    assert!(ui.stats().nodes < 200);
}

#[test]
fn the_arrows_move_in_two_dimensions_and_stop_at_the_edges() {
    let (mut ui, _, selection) = tiles(10, TextDirection::LeftToRight);
    ui.click("tile 3");
    let visited =
        ["ArrowUp", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowDown", "ArrowDown", "PageUp"]
            .map(|key| {
                ui.key(key);
                selection.cursor().unwrap()
            });
    assert_eq!(visited, [3, 4, 3, 7, 9, 9, 1]);
}

#[test]
fn from_right_to_left_the_tiles_and_the_arrows_are_mirrored() {
    let (mut ui, _, selection) = tiles(10, TextDirection::RightToLeft);
    keys(&mut ui, "Tab ArrowLeft");
    assert_eq!((selection.cursor(), ui.bounds("tile 1").x1), (Some(1), 304.0));
}

#[test]
fn a_resize_keeps_the_first_tile_in_the_top_line() {
    let (mut ui, ..) = tiles(1_000, TextDirection::LeftToRight);
    ui.touchpad((50.0, 50.0), (0.0, 5_000.0));
    for width in [308.0, 708.0, 208.0, 408.0] {
        ui.resize(width, 208.0);
        assert_eq!(ui.bounds("tile 400").y0, 4.0, "at {width}");
    }
}

#[test]
fn a_tile_keeps_its_rename_field_when_it_moves_to_another_line_or_out_of_sight() {
    let (mut ui, ids, _) = tiles(1_000, TextDirection::LeftToRight);
    ui.click("tile 3");
    keys(&mut ui, "F2 a");
    ids.update(|ids| ids.insert(0, 5_000));
    ui.touchpad((250.0, 150.0), (0.0, 5_000.0));
    ui.type_text("b");
    assert_eq!(ui.text("New name"), "ab");
}

#[test]
fn a_tile_is_dropped_beside_another_by_the_half_that_the_pointer_is_in() {
    for (x, expected) in [(220.0, [1, 0, 2, 3]), (290.0, [1, 2, 0, 3])] {
        let (mut ui, ids, _) = tiles(4, TextDirection::LeftToRight);
        ui.drag((50.0, 30.0), (x, 30.0), 0.1);
        assert_eq!(ids.get(), expected);
    }
}

#[test]
fn a_tile_of_no_size_is_reported() {
    let mut ui = Harness::strict(400.0, 200.0, || {
        grid_view("Tiles", || Vec::from_iter(0..100_000), |id| *id, i32::to_string)
            .tile_size(Size::ZERO)
    });
    ui.expect_report(ReportKind::InvalidValue);
    assert!(ui.stats().nodes < 200);
}
