//! What screen readers are told of collections, and what they can do.

use std::collections::HashSet;

use accesskit::{Action, Role, SortDirection};
use accesskit_consumer::{NodeRef, common_filter};

use super::table::numbers;
use super::{Files, Rows, files, rows};
use crate::accessibility::Listener;
use crate::{Log, keys};

/// Returns a node's place as a screen reader says it, such as `(3, 12)` for "3 of 12".
fn place(node: NodeRef) -> (usize, usize) {
    (node.position_in_set().unwrap() + 1, node.size_of_set_from_container(&common_filter).unwrap())
}

#[test]
fn a_row_is_counted_among_all_the_rows_and_stands_for_the_focus() {
    let Rows { mut ui, .. } = rows(5_000, |list, _| list);
    let mut reader = Listener::new(&mut ui);
    keys(&mut ui, "Tab End ArrowUp");
    ui.settle();
    reader.assert_up_to_date(&mut ui);
    assert_eq!(place(reader.find("row 4998")), (4_999, 5_000));
    assert!(reader.find("row 4998").is_focused());
    assert!(reader.find("Rows").is_multiselectable());
}

#[test]
fn a_trees_item_has_its_level_and_is_counted_among_its_siblings() {
    let Files { mut ui, .. } = files(&["src", "ui"], |tree| tree);
    let reader = Listener::new(&mut ui);
    let main = reader.find("main");
    assert_eq!((main.role(), main.level(), place(main)), (Role::TreeItem, Some(1), (2, 2)));
    assert_eq!(place(reader.find("docs")), (2, 3));
}

#[test]
fn a_reader_opens_and_closes_a_branch_and_selects_nothing() {
    let Files { mut ui, expanded, selected, .. } = files(&["src"], |tree| tree);
    let mut reader = Listener::new(&mut ui);
    reader.ask(&mut ui, "docs", Action::Expand, None);
    reader.ask(&mut ui, "src", Action::Collapse, None);
    assert_eq!((expanded.get(), selected.get()), (HashSet::from(["docs"]), HashSet::new()));
}

#[test]
fn a_readers_first_click_selects_and_its_second_activates() {
    let log = Log::new();
    let Rows { mut ui, selected, .. } = rows(5, |list, _| list.on_activate(log.sink()));
    let mut reader = Listener::new(&mut ui);
    reader.ask(&mut ui, "row 3", Action::Click, None);
    assert_eq!((selected.get(), log.take()), (HashSet::from([3]), vec![]));
    reader.ask(&mut ui, "row 3", Action::Click, None);
    assert_eq!(log.take(), [3]);
}

#[test]
fn a_table_gives_its_row_count_its_columns_and_its_sort_order() {
    let mut ui = numbers(700, |table| table);
    ui.click("Digit");
    let reader = Listener::new(&mut ui);
    let header = reader.find("Digit");
    assert_eq!(reader.find("Numbers").data().row_count(), Some(700));
    assert_eq!(
        (header.data().column_index(), header.sort_direction()),
        (Some(1), Some(SortDirection::Ascending))
    );
}
