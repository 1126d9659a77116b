//! The selectable list, and what every collection does when its data changes under the user.

use std::collections::HashSet;

use fusion_core::ReportKind;
use fusion_ui::controls::list_view;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::{Rows, right_click, rows};
use crate::{Log, keys};

// lgse/strata 526
#[test]
fn shift_and_the_arrows_go_on_from_a_row_that_the_program_selected() {
    let Rows { mut ui, selected, .. } = rows(9, |list, _| list);
    selected.set(HashSet::from([2]));
    ui.with_modifiers("Shift", |ui| ui.click("row 4"));
    assert_eq!(selected.get(), HashSet::from([2, 3, 4]));
    selected.set(HashSet::from([7]));
    ui.key("ArrowUp");
    assert_eq!(selected.get(), HashSet::from([6]));
}

// Novik/ruTorrent 3266
#[test]
fn shift_selects_one_row_after_the_whole_list_was_replaced() {
    let Rows { mut ui, ids, selected, .. } = rows(9, |list, _| list);
    ui.click("row 2");
    ids.set(Vec::from_iter(20..29));
    ui.with_modifiers("Shift", |ui| ui.click("row 24"));
    assert_eq!(selected.get(), HashSet::from([24]));
}

#[test]
fn the_cursor_goes_to_the_row_after_a_large_block_that_was_deleted() {
    for (from, to) in [(100, 400), (400, 100)] {
        let Rows { mut ui, ids, selected, selection } = rows(1_000, |list, _| list);
        selected.set(HashSet::from([from]));
        selection.reveal(to);
        ui.with_modifiers("Shift", |ui| ui.click(&format!("row {to}")));
        ids.update(|ids| ids.retain(|id| !selected.with(|all| all.contains(id))));
        assert_eq!(selection.cursor(), Some(401));
    }
}

#[test]
fn a_row_is_revealed_as_soon_as_it_exists() {
    let Rows { mut ui, ids, selection, .. } = rows(10_000, |list, _| list);
    selection.reveal(77_777);
    ui.settle();
    ids.update(|ids| ids.insert(5_000, 77_777));
    ui.settle();
    assert!(ui.bounds("Rows").contains_rect(ui.bounds("row 77777")));
}

#[test]
fn a_click_selects_the_row_that_was_pressed_though_another_has_taken_its_place() {
    let Rows { mut ui, ids, selected, .. } = rows(9, |list, _| list);
    let centre = ui.bounds("row 3").center();
    ui.pointer_down(centre);
    ids.update(|ids| ids.reverse());
    ui.pointer_up();
    assert_eq!(selected.get(), HashSet::from([3]));
}

#[test]
fn a_click_selects_nothing_if_its_row_was_removed_during_the_press() {
    let Rows { mut ui, ids, selected, .. } = rows(9, |list, _| list);
    ui.click("row 7");
    let centre = ui.bounds("row 3").center();
    ui.pointer_down(centre);
    ids.update(|ids| ids.retain(|&id| id != 3));
    ui.pointer_up();
    assert_eq!(selected.get(), HashSet::from([7]));
}

#[test]
fn a_double_click_activates_no_row_that_arrived_between_its_halves() {
    let log = Log::new();
    let Rows { mut ui, ids, .. } = rows(9, |list, _| list.on_activate(log.sink()));
    ui.click("row 3");
    ids.update(|ids| ids.insert(0, 99));
    ui.click("row 2");
    assert_eq!(log.take(), [0_u32; 0]);
}

fn with_menu(count: u32) -> Rows {
    rows(count, |list, ids| {
        let delete = move |id| {
            menu_item(format!("Delete {id}"))
                .on_click(move || ids.update(|ids| ids.retain(|&it| it != id)))
        };
        list.row_menu(move |id| [delete(id)]).context_menu("Background", [menu_item("New")])
    })
}

#[test]
fn a_rows_menu_acts_on_its_row_after_a_sort() {
    let Rows { mut ui, ids, .. } = with_menu(4);
    right_click(&mut ui, "row 1");
    ids.update(|ids| ids.reverse());
    ui.click("Delete 1");
    assert_eq!(ids.get(), [3, 2, 0]);
}

#[test]
fn a_rows_menu_closes_when_its_row_is_removed() {
    let Rows { mut ui, ids, .. } = with_menu(4);
    right_click(&mut ui, "row 1");
    ids.update(|ids| ids.retain(|&id| id != 1));
    ui.settle();
    assert!(!ui.exists("Delete 1"));
    assert_eq!(ui.focused().as_deref(), Some("Rows"));
}

#[test]
fn a_second_right_click_moves_the_open_menu_to_its_row() {
    let Rows { mut ui, ids, .. } = with_menu(8);
    right_click(&mut ui, "row 5");
    right_click(&mut ui, "row 1");
    assert!(!ui.exists("Delete 5") && !ui.exists("New"));
    keys(&mut ui, "ArrowDown Enter");
    assert_eq!(ids.get(), [0, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_right_click_beside_the_rows_clears_the_selection_and_opens_the_outer_menu() {
    let Rows { mut ui, selected, .. } = with_menu(2);
    ui.click("row 1");
    ui.secondary_click((100.0, 200.0));
    assert!(ui.exists("New"));
    assert_eq!(selected.get(), HashSet::new());
}

#[test]
fn the_menu_key_brings_back_a_cursor_that_is_out_of_sight() {
    let Rows { mut ui, .. } = with_menu(1_000);
    keys(&mut ui, "Tab PageDown PageDown PageDown");
    ui.settle();
    ui.touchpad((50.0, 50.0), (0.0, 5_000.0));
    ui.key("Shift+F10");
    ui.settle();
    assert!((ui.bounds("row 30").center().y - ui.bounds("Delete 30").y0).abs() < 20.0);
}

#[test]
fn a_task_that_a_row_starts_outlives_the_row_and_its_menu() {
    let done = Log::new();
    let report = done.sink();
    let work = move |id: u32| {
        let report = report.clone();
        spawn(async move {
            sleep(5.0).await;
            report(id);
        });
    };
    let for_menu = work.clone();
    let Rows { mut ui, ids, .. } = rows(4, move |list, _| {
        list.on_activate(work).row_menu(move |id| {
            let work = for_menu.clone();
            [menu_item("Upload").on_click(move || work(id))]
        })
    });
    ui.double_click("row 0");
    for row in ["row 1", "row 2"] {
        let centre = ui.bounds(row).center();
        ui.secondary_click(centre);
        keys(&mut ui, "ArrowDown Enter");
        ui.advance(0.5);
    }
    ids.set(Vec::new());
    ui.settle();
    assert_eq!(done.take(), [0, 1, 2]);
}

#[test]
fn each_row_takes_the_apps_modifiers() {
    let Rows { mut ui, selected, .. } = rows(4, |list, _| {
        list.row_modifiers(|row, id| row.enabled(move || id.get() != 2).height(50))
    });
    ui.click("row 2");
    assert_eq!((ui.bounds("row 1").height(), selected.get()), (50.0, HashSet::new()));
}

#[test]
fn an_app_gets_the_keys_that_a_list_has_no_use_for() {
    let log = Log::new();
    let heard = log.sink();
    let Rows { mut ui, .. } = rows(4, |list, _| list.on_key(move |event| heard(event.key)));
    keys(&mut ui, "Tab ArrowDown Delete Enter F2 Alt+ArrowUp");
    assert_eq!(log.take()[1..], [Key::Delete, Key::Enter, Key::Function(2), Key::ArrowUp]);
}

#[test]
fn a_duplicate_key_is_reported() {
    let mut ui =
        Harness::strict(200.0, 200.0, || list_view("L", || vec![1, 2, 1], |n| *n, i32::to_string));
    assert!(ui.take_reports().iter().any(|report| report.kind() == ReportKind::DuplicateKey));
}

#[test]
fn an_empty_list_takes_every_key() {
    let Rows { mut ui, selected, .. } = with_menu(0);
    keys(&mut ui, "Tab ArrowDown End Space Mod+A Enter x ContextMenu Escape");
    assert_eq!(selected.get(), HashSet::new());
}

#[test]
fn the_keys_also_scroll_the_page_around_the_list() {
    let Rows { mut ui, .. } =
        rows(100, |list, _| scroll((block().height(200).shrink(0), list.height(400).shrink(0))));
    ui.click("row 0");
    for (key, row) in [("PageDown", "row 14"), ("End", "row 99"), ("Home", "row 0")] {
        ui.key(key);
        ui.settle();
        let bounds = ui.bounds(row);
        assert!(bounds.y0 > -0.01 && bounds.y1 < 300.01, "{row} is at {bounds}");
    }
}

#[test]
fn shift_extends_from_no_row_after_the_selection_is_cleared() {
    let Rows { mut ui, selected, selection, .. } = rows(9, |list, _| list);
    ui.click("row 1");
    selection.clear();
    ui.with_modifiers("Shift", |ui| ui.click("row 6"));
    assert_eq!(selected.get(), [6].into());
}
