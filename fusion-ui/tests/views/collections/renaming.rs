//! Renaming a row in place.

use fusion_core::ReportKind;
use fusion_ui::controls::{SortOrder, list_view, rename_area};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::table::numbers;
use super::{Rows, right_click, rows};
use crate::{Log, keys};

/// A list whose row 2 is being renamed. A name with a slash is refused.
fn renaming_row_2() -> (Rows, Log<(u32, String)>, Value<Option<u32>>) {
    let log = Log::new();
    let record = log.sink();
    let renaming = Value::new(None);
    let mut list = rows(500, move |list, _| {
        let rename = move |id, name: String| match name.contains('/') {
            true => Err("A name has no slash".to_owned()),
            false => {
                record((id, name));
                Ok(())
            }
        };
        list.on_rename(rename)
            .renaming(renaming)
            .row_menu(move |id| [menu_item("Rename").on_click(move || renaming.set(Some(id)))])
            .draggable_rows()
    });
    list.ui.click("row 2");
    list.ui.key("F2");
    (list, log, renaming)
}

#[test]
fn typing_replaces_the_name_and_enter_returns_to_the_list() {
    let (Rows { mut ui, .. }, log, _) = renaming_row_2();
    assert_eq!(ui.text("New name"), "row 2");
    ui.type_text(" a b \n");
    assert_eq!(log.take(), [(2, " a b ".into())]);
    assert_eq!(ui.focused().as_deref(), Some("Rows"));
}

// elementary/files 641
#[test]
fn a_click_elsewhere_commits_the_name() {
    let (Rows { mut ui, .. }, log, _) = renaming_row_2();
    ui.type_text("new");
    ui.click("row 5");
    assert_eq!(log.take(), [(2, "new".into())]);
}

// matthew-matvei/freeman 32
#[test]
fn escape_cancels_and_the_next_key_renames_nothing() {
    let (Rows { mut ui, .. }, log, renaming) = renaming_row_2();
    keys(&mut ui, "x Escape Backspace y Enter");
    assert_eq!((log.take(), renaming.get()), (vec![], None));
}

// files-community/Files 9691
#[test]
fn the_arrows_stay_in_the_field_at_its_ends() {
    let (Rows { mut ui, selection, .. }, _, renaming) = renaming_row_2();
    let top = ui.bounds("row 0").y0;
    keys(&mut ui, "Home ArrowLeft ArrowUp End ArrowRight ArrowDown PageDown Space");
    ui.settle();
    assert_eq!(
        (renaming.get(), selection.cursor(), ui.bounds("row 0").y0),
        (Some(2), Some(2), top)
    );
}

// files-community/Files 7449
#[test]
fn the_mouse_selects_text_in_the_field_and_drags_no_row() {
    let (Rows { mut ui, .. }, ..) = renaming_row_2();
    let field = ui.bounds("New name");
    ui.advance(1.0);
    ui.drag((field.x0 + 100.0, field.center().y), (field.x0 + 2.0, field.center().y), 0.1);
    ui.type_text("z");
    assert_eq!(ui.text("New name"), "z");
}

#[test]
fn a_name_that_is_blank_or_unchanged_is_no_renaming() {
    let (Rows { mut ui, .. }, log, renaming) = renaming_row_2();
    keys(&mut ui, "Enter F2 Space Enter");
    assert_eq!((log.take(), renaming.get()), (vec![], None));
}

#[test]
fn a_refused_name_stays_in_the_field_with_the_reason() {
    let (Rows { mut ui, .. }, log, _) = renaming_row_2();
    ui.type_text("a/\n");
    assert_eq!(ui.semantics("New name").error.as_deref(), Some("A name has no slash"));
    keys(&mut ui, "Backspace Enter");
    assert_eq!(log.take(), [(2, "a".into())]);
}

#[test]
fn the_name_goes_to_its_row_after_a_sort_has_moved_that_out_of_sight() {
    let (Rows { mut ui, ids, .. }, log, _) = renaming_row_2();
    ui.type_text("ne");
    ids.update(|ids| ids.reverse());
    ui.settle();
    ui.type_text("w\n");
    assert_eq!(log.take(), [(2, "new".into())]);
}

#[test]
fn removing_the_row_ends_the_renaming_and_renames_no_other() {
    let (Rows { mut ui, ids, .. }, log, renaming) = renaming_row_2();
    ui.type_text("new");
    ids.update(|ids| ids.retain(|&id| id != 2));
    assert_eq!(ui.focused().as_deref(), Some("Rows"));
    ui.key("Enter");
    assert_eq!((log.take(), renaming.get()), (vec![], None));
}

#[test]
fn a_menu_item_begins_a_renaming() {
    let (Rows { mut ui, .. }, log, _) = renaming_row_2();
    right_click(&mut ui, "row 4");
    ui.click("Rename");
    ui.type_text("four\n");
    assert_eq!(log.take(), [(4, "four".into())]);
}

#[test]
fn the_program_renames_a_new_row_that_is_far_away() {
    let (Rows { mut ui, ids, .. }, log, renaming) = renaming_row_2();
    renaming.set(Some(900));
    ids.update(|ids| ids.push(900));
    ui.type_text("folder\n");
    assert_eq!(log.take(), [(900, "folder".into())]);
}

#[test]
fn a_table_renames_in_its_first_cell_or_where_the_app_says() {
    for column in [0, 2] {
        let mut ui = numbers(3, |table| {
            let table = table.row_name(u32::to_string).on_rename(|_, _| Ok(()));
            if column == 0 { table } else { table.column("Name", |_| rename_area(text("name"))) }
        });
        ui.click("#1");
        ui.key("F2");
        ui.settle();
        let header = ui.bounds(if column == 0 { "Number" } else { "Name" });
        assert!((header.x0..header.x1).contains(&ui.bounds("New name").center().x));
    }
}

#[test]
fn incomplete_options_for_renaming_are_reported() {
    numbers(3, |table| table.on_rename(|_, _| Ok(()))).expect_report(ReportKind::InvalidValue);
    numbers(3, |table| table.renaming(Value::new(None))).expect_report(ReportKind::InvalidValue);
    Harness::strict(99.0, 99.0, || rename_area(text("a"))).expect_report(ReportKind::InvalidValue);
}

#[test]
fn a_field_that_was_not_edited_does_not_undo_a_renaming_from_elsewhere() {
    let (name, log) = (Value::new("old"), Log::new());
    let record = log.sink();
    let mut ui = Harness::strict(300.0, 300.0, move || {
        list_view("Rows", || vec![0], |id| *id, move |_| name.get().to_owned()).on_rename(
            move |_, name| {
                record(name);
                Ok(())
            },
        )
    });
    keys(&mut ui, "Tab F2");
    name.set("remote");
    ui.key("Enter");
    assert_eq!(log.take(), [""; 0]);
}

#[test]
fn moving_on_to_another_row_offers_the_name_and_a_refusal_stays() {
    let (Rows { mut ui, .. }, log, renaming) = renaming_row_2();
    ui.type_text("one");
    renaming.set(Some(3));
    ui.type_text("/");
    renaming.set(Some(4));
    assert_eq!(
        (log.take(), renaming.get(), ui.text("New name")),
        (vec![(2, "one".into())], Some(3), "/".into())
    );
}

#[test]
fn a_name_that_is_refused_at_a_click_elsewhere_takes_the_focus_back_once() {
    let (Rows { mut ui, .. }, _, renaming) = renaming_row_2();
    ui.type_text("/");
    ui.click("row 6");
    assert_eq!(ui.focused().as_deref(), Some("New name"));
    ui.click("row 7");
    assert_eq!((renaming.get(), ui.focused().as_deref()), (None, Some("Rows")));
}

#[test]
fn a_sorted_table_follows_the_row_that_was_renamed() {
    let names = Value::new(Vec::from_iter((0..100).map(|id| (id, format!("file {id:02}")))));
    let mut ui = Harness::strict(300.0, 300.0, move || {
        table("Files", names, |it| it.0)
            .column("Name", |it| text(move || it.get().1))
            .sort_by_key(|it| it.1.clone())
            .sort_order(Value::new(Some(SortOrder::ascending(0))))
            .row_name(|it| it.1.clone())
            .on_rename(move |it, name| {
                names.update(|all| all[it.0].1 = name);
                Ok(())
            })
    });
    ui.click("file 01");
    keys(&mut ui, "F2 z Enter");
    ui.settle();
    assert!((0.0..300.0).contains(&ui.bounds("z").center().y));
}
