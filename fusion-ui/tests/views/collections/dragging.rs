//! Dragging rows within a view, and from one view to another.

use std::collections::HashSet;

use fusion_ui::controls::{DraggedRows, DropPlace, RowDrop, SortOrder};
use fusion_ui::prelude::*;

use super::table::numbers;
use super::{Files, Name, Rows, drag_over, files, rows};
use crate::{Log, keys};

fn sortable(count: u32) -> Rows {
    rows(count, |list, ids| {
        list.draggable_rows().on_row_drop(move |drop| ids.update(|ids| drop.reorder(ids, |id| *id)))
    })
}

#[test]
fn a_drag_moves_the_whole_selection_and_keeps_it() {
    let Rows { mut ui, ids, selected, .. } = sortable(5);
    selected.set(HashSet::from([0, 2]));
    drag_over(&mut ui, "row 2", "row 3", 0.8);
    assert!(ui.exists("2 items"));
    assert_eq!(ui.bounds("drop mark").center().y, ui.bounds("row 3").y1);
    ui.pointer_up();
    assert_eq!((ids.get(), selected.get()), (vec![1, 3, 0, 2, 4], HashSet::from([0, 2])));
}

#[test]
fn a_drag_from_outside_the_selection_moves_only_its_row() {
    let Rows { mut ui, ids, .. } = sortable(4);
    ui.click("row 0");
    drag_over(&mut ui, "row 3", "row 1", 0.2);
    ui.pointer_up();
    assert_eq!(ids.get(), [0, 3, 1, 2]);
}

#[test]
fn rows_glide_to_where_a_drop_puts_them() {
    let Rows { mut ui, .. } = sortable(4);
    let before = ui.bounds("row 1").y0;
    drag_over(&mut ui, "row 3", "row 1", 0.2);
    ui.pointer_up();
    assert_eq!(ui.bounds("row 1").y0, before);
    ui.settle();
    assert_eq!(ui.bounds("row 1").y0, before + 28.0);
}

#[test]
fn a_drop_below_the_rows_goes_to_the_end() {
    let Rows { mut ui, ids, .. } = sortable(3);
    drag_over(&mut ui, "row 0", "Rows", 0.7);
    ui.pointer_up();
    assert_eq!(ids.get(), [1, 2, 0]);
}

#[test]
fn escape_cancels_a_drag() {
    let Rows { mut ui, ids, .. } = sortable(3);
    drag_over(&mut ui, "row 0", "row 2", 0.8);
    ui.key("Escape");
    ui.pointer_up();
    assert_eq!((ids.get(), ui.exists("drop mark")), (vec![0, 1, 2], false));
}

#[test]
fn a_drag_carries_its_rows_whatever_happens_to_the_data_and_the_selection() {
    let Rows { mut ui, ids, selected, .. } = sortable(5);
    drag_over(&mut ui, "row 1", "row 3", 0.8);
    ids.set(vec![1, 4, 0, 2]);
    selected.set(HashSet::from([4]));
    ui.pointer_up();
    assert_eq!(ids.get(), [4, 0, 2, 1]);
}

#[test]
fn a_drag_whose_row_was_removed_moves_no_other() {
    let Rows { mut ui, ids, .. } = sortable(5);
    drag_over(&mut ui, "row 1", "row 3", 0.8);
    ids.set(vec![0, 2, 3, 4]);
    ui.pointer_up();
    assert_eq!(ids.get(), [0, 2, 3, 4]);
}

#[test]
fn a_drag_near_the_edge_scrolls_a_long_list() {
    let Rows { mut ui, ids, .. } = sortable(1_000);
    drag_over(&mut ui, "row 0", "Rows", 0.98);
    (0..120).for_each(|_| ui.advance(1.0 / 60.0));
    ui.pointer_up();
    assert!(ids.get().iter().position(|&id| id == 0) > Some(40));
}

#[test]
fn alt_and_an_arrow_move_the_selected_rows() {
    let Rows { mut ui, ids, .. } = sortable(4);
    ui.click("row 0");
    keys(&mut ui, "Shift+ArrowDown Alt+ArrowDown Alt+ArrowDown Alt+ArrowDown");
    assert_eq!(ids.get(), [2, 3, 0, 1]);
}

#[test]
fn any_view_can_take_dragged_rows() {
    let log = Log::new();
    let record = log.sink();
    let Rows { mut ui, .. } = rows(3, move |list, _| {
        let bin = text("Bin").on_drop(move |drop: &DropEvent<'_, DraggedRows<u32>>| {
            record(drop.payload.keys().to_vec())
        });
        column((list.draggable_rows(), bin))
    });
    drag_over(&mut ui, "row 1", "Bin", 0.5);
    ui.pointer_up();
    assert_eq!(log.take(), [[1]]);
}

#[test]
fn a_sorted_table_takes_drops_only_into_its_containers() {
    let log = Log::new();
    let record = log.sink();
    let mut ui = numbers(5, move |table| {
        table
            .sort_order(Value::new(Some(SortOrder::ascending(0))))
            .draggable_rows()
            .drop_into(|&n| n == 3)
            .on_row_drop(move |drop| record(*drop.place()))
    });
    for target in ["#2", "#3"] {
        drag_over(&mut ui, "#0", target, 0.0);
        ui.pointer_up();
    }
    assert_eq!(log.take(), [DropPlace::Into(3)]);
}

type Drops = Log<(Vec<Name>, DropPlace<Name>)>;

fn movable_files(open: &[Name]) -> (Files, Drops) {
    let log = Log::new();
    let record = log.sink();
    let record = move |drop: RowDrop<Name>| record((drop.keys().to_vec(), *drop.place()));
    (files(open, move |tree| tree.draggable_rows().on_row_drop(record)), log)
}

#[test]
fn the_middle_of_a_branch_takes_rows_into_it_and_its_edge_beside_it() {
    let (Files { mut ui, .. }, log) = movable_files(&[]);
    for along in [0.1, 0.5, 0.9] {
        drag_over(&mut ui, "readme", "src", along);
        ui.pointer_up();
    }
    let places = Vec::from_iter(log.take().into_iter().map(|(_, place)| place));
    assert_eq!(places, [DropPlace::Before("src"), DropPlace::Into("src"), DropPlace::After("src")]);
}

// lukasbach/react-complex-tree 205
#[test]
fn a_branch_cannot_be_dropped_on_itself() {
    let (Files { mut ui, .. }, log) = movable_files(&["src"]);
    drag_over(&mut ui, "src", "src", 0.5);
    ui.pointer_up();
    assert_eq!(log.take(), []);
}

// atom/tree-view 509
#[test]
fn a_branch_cannot_be_dropped_among_its_descendants() {
    let (Files { mut ui, .. }, log) = movable_files(&["src", "ui"]);
    for target in ["ui", "button", "main"] {
        drag_over(&mut ui, "src", target, 0.5);
        assert!(!ui.exists("drop mark"));
        ui.pointer_up();
    }
    assert_eq!(log.take(), []);
}

#[test]
fn a_selected_row_inside_a_dragged_branch_goes_with_the_branch() {
    let (Files { mut ui, selected, .. }, log) = movable_files(&["src"]);
    selected.set(HashSet::from(["src", "main"]));
    drag_over(&mut ui, "main", "docs", 0.5);
    ui.pointer_up();
    assert_eq!(log.take(), [(vec!["src"], DropPlace::Into("docs"))]);
}

// googlearchive/chromedeveditor 1297
#[test]
fn a_branch_opens_under_a_resting_drag() {
    let (Files { mut ui, expanded, .. }, _) = movable_files(&[]);
    drag_over(&mut ui, "readme", "docs", 0.5);
    ui.advance(1.0);
    assert_eq!(expanded.get(), HashSet::from(["docs"]));
}

// vakata/jstree 1635
#[test]
fn a_branch_that_a_drag_only_crosses_stays_closed() {
    let (Files { mut ui, expanded, .. }, _) = movable_files(&[]);
    drag_over(&mut ui, "readme", "docs", 0.5);
    ui.advance(0.3);
    ui.pointer_move((150.0, 200.0));
    ui.advance(2.0);
    assert_eq!(expanded.get(), HashSet::new());
}

// mar10/fancytree 875
#[test]
fn a_drag_that_rests_just_above_a_branch_does_not_open_it() {
    let (Files { mut ui, expanded, .. }, _) = movable_files(&[]);
    drag_over(&mut ui, "readme", "docs", 0.1);
    ui.advance(2.0);
    assert_eq!(expanded.get(), HashSet::new());
}

#[test]
fn a_drop_that_the_app_refuses_gives_way_to_one_that_it_allows() {
    let log = Log::new();
    let record = log.sink();
    let Files { mut ui, .. } = files(&[], move |tree| {
        tree.draggable_rows()
            .can_drop(|drop| matches!(drop.place(), DropPlace::Into(_)))
            .on_row_drop(move |drop| record(*drop.place()))
    });
    drag_over(&mut ui, "readme", "src", 0.1);
    ui.pointer_up();
    assert_eq!(log.take(), [DropPlace::Into("src")]);
}
