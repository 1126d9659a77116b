//! The tree: its keys, its arrows, its size and its motion.

use std::collections::HashSet;

use fusion_core::ReportKind;
use fusion_ui::controls::{Selection, tree_view};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::{Files, click_arrow, files};
use crate::keys;

#[test]
fn the_right_arrow_opens_a_branch_and_then_goes_to_its_first_child() {
    let Files { mut ui, selection, expanded, .. } = files(&[], |tree| tree);
    keys(&mut ui, "Tab ArrowRight");
    assert_eq!((selection.cursor(), expanded.get()), (Some("src"), HashSet::from(["src"])));
    keys(&mut ui, "ArrowRight ArrowRight ArrowRight ArrowRight");
    assert_eq!(selection.cursor(), Some("button"));
}

// w3c/aria-practices 365
#[test]
fn the_left_arrow_goes_from_a_leaf_to_its_branch_and_leaves_that_open() {
    let Files { mut ui, selection, expanded, .. } = files(&["src"], |tree| tree);
    ui.click("main");
    ui.key("ArrowLeft");
    assert_eq!((selection.cursor(), expanded.get()), (Some("src"), HashSet::from(["src"])));
}

// bdlukaa/fluent_ui 632
#[test]
fn the_left_arrow_goes_from_a_closed_branch_to_the_one_around_it() {
    let Files { mut ui, selection, .. } = files(&["src"], |tree| tree);
    ui.click("ui");
    ui.key("ArrowLeft");
    assert_eq!(selection.cursor(), Some("src"));
}

// windirstat/windirstat 360
#[test]
fn closing_a_branch_around_the_cursor_puts_the_cursor_on_the_branch() {
    let Files { mut ui, selection, .. } = files(&["src", "ui"], |tree| tree);
    ui.click("button");
    click_arrow(&mut ui, "src");
    assert_eq!(selection.cursor(), Some("src"));
}

#[test]
fn deleting_the_cursors_row_puts_the_cursor_on_its_neighbour() {
    let Files { mut ui, selection, folders, .. } = files(&["src"], |tree| tree);
    ui.click("ui");
    folders.update(|folders| drop(folders.insert("src", vec!["main"])));
    assert_eq!(selection.cursor(), Some("main"));
}

// microsoft/vscode 67220
#[test]
fn a_row_is_still_selected_when_its_branch_opens_again() {
    let Files { mut ui, selection, .. } = files(&["src"], |tree| tree);
    ui.click("main");
    click_arrow(&mut ui, "src");
    assert_eq!(selection.selected_rows(), [""; 0]);
    click_arrow(&mut ui, "src");
    assert_eq!(ui.semantics("main").checked, Some(true));
}

// mui/mui-x 10232
#[test]
fn the_keys_work_when_the_focus_returns_to_a_tree_whose_selected_row_is_hidden() {
    let Files { mut ui, selection, expanded, .. } = files(&["src"], |tree| tree);
    ui.click("main");
    ui.key("Tab");
    expanded.set(HashSet::new());
    keys(&mut ui, "Shift+Tab ArrowDown");
    assert_eq!(selection.cursor(), Some("docs"));
}

// mar10/dynatree 95
#[test]
fn a_click_on_an_arrow_leaves_the_tree_its_keys_and_selects_nothing() {
    let Files { mut ui, selected, .. } = files(&[], |tree| tree);
    click_arrow(&mut ui, "docs");
    assert_eq!((ui.focused().as_deref(), selected.get()), (Some("Files"), HashSet::new()));
    assert!(ui.exists("guide"));
}

#[test]
fn enter_and_a_double_click_open_and_close_a_branch() {
    let Files { mut ui, expanded, .. } = files(&[], |tree| tree);
    ui.double_click("docs");
    assert_eq!(expanded.get(), HashSet::from(["docs"]));
    keys(&mut ui, "Enter End Enter");
    assert_eq!(expanded.get(), HashSet::new());
}

#[test]
fn the_star_opens_the_cursors_siblings() {
    let Files { mut ui, expanded, .. } = files(&[], |tree| tree);
    keys(&mut ui, "Tab *");
    assert_eq!(expanded.get(), HashSet::from(["src", "docs"]));
}

#[test]
fn from_right_to_left_the_left_arrow_opens() {
    let Files { mut ui, expanded, .. } =
        files(&[], |tree| tree.text_direction(TextDirection::RightToLeft));
    keys(&mut ui, "Tab ArrowLeft");
    assert_eq!(expanded.get(), HashSet::from(["src"]));
}

/// A hundred open branches, from 1 to 100, of a thousand leaves each.
fn large_tree() -> (Harness, Selection<u32>) {
    let selection = Selection::one(Value::new(None));
    let ui = Harness::strict(300.0, 300.0, move || {
        tree_view("Numbers", || Vec::from_iter(1..=100), |n| *n, u32::to_string)
            .children(|n| *n <= 100, |n| Vec::from_iter(1_000 * n..1_000 * (n + 1)))
            .expanded(Value::new((1..=100).collect::<HashSet<_>>()))
            .selection(selection)
    });
    (ui, selection)
}

// eranif/codelite 3582
#[test]
fn the_keys_reach_the_end_of_a_large_tree_and_a_branch_that_is_far_above() {
    let (mut ui, selection) = large_tree();
    keys(&mut ui, "Tab End");
    ui.settle();
    assert_eq!(selection.cursor(), Some(100_999));
    ui.key("ArrowLeft");
    ui.settle();
    assert!(ui.bounds("Numbers").contains_rect(ui.bounds("100")));
    ui.key("ArrowLeft");
    ui.settle();
    assert!(!ui.exists("100000"));
    assert!(ui.stats().nodes < 400);
}

// minop1205/react-dnd-treeview 244
#[test]
fn a_branch_that_contains_itself_is_reported_and_does_not_hang() {
    let Files { mut ui, folders, .. } = files(&["src", "ui"], |tree| tree);
    folders.update(|folders| drop(folders.insert("ui", vec!["src", "button"])));
    assert!(ui.take_reports().iter().any(|report| report.kind() == ReportKind::DuplicateKey));
    assert!(ui.exists("button"));
}

#[test]
fn a_tree_may_be_of_any_depth() {
    let mut ui = Harness::strict(300.0, 300.0, || {
        tree_view("Chain", || vec![0], |n| *n, u32::to_string)
            .children(|_| true, |n| vec![n + 1])
            .expanded(Value::new((0..20_000).collect::<HashSet<_>>()))
    });
    keys(&mut ui, "Tab End");
    assert_eq!(ui.semantics("20000").level, Some(20_000));
}

#[test]
fn a_branch_slides_open_and_uncovers_its_children_in_order() {
    let Files { mut ui, expanded, .. } = files(&[], |tree| tree);
    assert_eq!(ui.opacity("docs"), 1.0);
    let closed = ui.bounds("docs").y0;
    expanded.set(HashSet::from(["src"]));
    assert_eq!((ui.bounds("docs").y0, ui.opacity("ui")), (closed, 0.0));

    ui.advance(0.06);
    assert!((closed + 5.0..closed + 28.0).contains(&ui.bounds("docs").y0));
    assert!(ui.opacity("ui") > 0.0);
    assert_eq!(ui.opacity("main"), 0.0);

    ui.settle();
    assert_eq!((ui.bounds("docs").y0, ui.opacity("main")), (closed + 56.0, 1.0));
}

#[test]
fn a_branch_that_closes_in_mid_slide_turns_round_with_no_jump() {
    let Files { mut ui, expanded, .. } = files(&[], |tree| tree);
    expanded.set(HashSet::from(["src"]));
    ui.advance(0.1);
    let look = |ui: &mut Harness| (ui.bounds("docs").y0, ui.opacity("ui"), ui.opacity("main"));
    let before = look(&mut ui);
    expanded.set(HashSet::new());
    assert_eq!(look(&mut ui), before);
    ui.settle();
    assert!(!ui.exists("ui"));
}
