//! The table.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use fusion_ui::controls::SortOrder;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub(super) fn numbers(
    count: u32,
    configure: impl FnOnce(Table<u32, u32>) -> Table<u32, u32>,
) -> Harness {
    Harness::strict(400.0, 300.0, move || {
        let numbers = table("Numbers", Value::new((0..count).collect()), |n| *n)
            .column("Number", |n| text(move || format!("#{}", n.get())))
            .sort_by_key(|n| *n)
            .column_width(100)
            .column("Digit", |n| text(move || format!("{} ends {}", n.get(), n.get() % 10)))
            .sort_by_key(|n| n % 10);
        configure(numbers)
    })
}

#[test]
fn a_header_sorts_up_then_down_and_equal_rows_keep_their_order() {
    let mut ui = numbers(50_000, |table| table);
    let top = ui.bounds("#0").y0;

    ui.click("Digit");
    assert_eq!([ui.bounds("#0").y0, ui.bounds("#10").y0], [top, top + 32.0]);
    ui.key("Enter");
    assert_eq!([ui.bounds("#9").y0, ui.bounds("#19").y0], [top, top + 32.0]);

    assert_eq!(ui.semantics("Digit").description.as_deref(), Some("sorted descending"));
    assert!(ui.stats().nodes < 200);
}

#[test]
fn a_column_is_resized_by_its_edge_and_by_keys_and_what_no_longer_fits_scrolls() {
    let mut ui = numbers(3, |table| table);
    let (edge, cell) = (ui.bounds("Number edge").center(), ui.bounds("0 ends 0").x0);

    ui.pointer_down(edge);
    assert_eq!(ui.cursor(), Cursor::ResizeColumn);
    ui.pointer_move(edge + Vec2::new(200.0, 0.0));
    ui.pointer_up();
    keys(&mut ui, "Tab Shift+ArrowLeft");
    ui.settle();
    assert_eq!(ui.bounds("0 ends 0").x0, cell + 184.0);

    ui.touchpad((50.0, 60.0), (20.0, 0.0));
    assert_eq!(ui.bounds("0 ends 0").x0, cell + 164.0);
}

#[test]
fn one_row_is_selected_by_a_click_or_the_keys_and_is_kept_in_view() {
    let selected = Value::new(None);
    let mut ui = numbers(10_000, |table| table.select_one(selected));

    ui.click("#2");
    ui.key("Shift+ArrowDown");
    assert_eq!(selected.get(), Some(3));

    keys(&mut ui, "End ArrowUp");
    ui.settle();
    assert_eq!(selected.get(), Some(9_998));
    assert!((250.0..300.0).contains(&ui.bounds("#9999").y1));
}

#[test]
fn many_rows_are_selected_by_range_by_adding_and_all_at_once() {
    let selected = Value::new(HashSet::new());
    let mut ui = numbers(100, |table| table.select_many(selected));
    ui.click("#1");

    keys(&mut ui, "Shift+ArrowDown Shift+ArrowDown");
    assert_eq!(selected.get(), HashSet::from([1, 2, 3]));
    keys(&mut ui, &format!("{COMMAND}+ArrowDown {COMMAND}+ArrowDown {COMMAND}+Space"));
    assert_eq!(selected.get(), HashSet::from([1, 2, 3, 5]));

    ui.click("Number");
    ui.click("Number");
    assert_eq!(selected.get().len(), 4, "a selection follows its keys");
    keys(&mut ui, &format!("Tab Tab {COMMAND}+A"));
    assert_eq!(selected.get().len(), 100);
}

#[test]
fn a_menu_acts_on_the_row_that_was_right_clicked() {
    let (items, sel) = (Value::new((0..9).collect::<Vec<u32>>()), Value::new(None));
    let mut ui = Harness::strict(400., 400., move || {
        table("T", items, |n| *n)
            .column("N", |n| text(format!("r{}", n.get())))
            .select_one(sel)
            .context_menu(
                "m",
                [menu_item("Delete")
                    .on_click(move || items.update(|i| i.retain(|n| Some(*n) != sel.get())))],
            )
    });
    ui.click("r1");
    let p = ui.bounds("r5").center();
    ui.secondary_click(p);
    ui.settle();
    ui.click("Delete");
    assert_eq!(items.get(), [0, 1, 2, 3, 4, 6, 7, 8]);
}

// marta-file-manager/marta-issues 375
#[test]
fn the_arrows_go_on_from_where_a_tables_deleted_row_was() {
    let (ids, chosen) = (Value::new(Vec::from_iter(0..50)), Value::new(None));
    let mut ui = Harness::strict(300.0, 400.0, move || {
        table("Files", ids, |id| *id)
            .column("Name", |id| text(format!("file {}", id.get())))
            .select_one(chosen)
    });
    ui.click("file 7");
    ids.update(|ids| ids.retain(|&id| id != 7));
    ui.key("ArrowDown");
    assert!(matches!(chosen.get(), Some(8 | 9)), "{:?}", chosen.get());
}

// xh/hoist-react 464
#[test]
fn a_right_click_in_a_table_keeps_a_selection_it_is_in_and_replaces_another() {
    let chosen = Value::new(HashSet::from([1, 2, 3]));
    let mut ui = Harness::strict(400.0, 400.0, move || {
        table("Files", Value::new(Vec::from_iter(0..9)), |id| *id)
            .column("Name", |id| text(format!("file {}", id.get())))
            .select_many(chosen)
            .context_menu("Actions", [menu_item("Delete")])
    });
    for (row, expected) in [("file 2", HashSet::from([1, 2, 3])), ("file 6", HashSet::from([6]))] {
        let centre = ui.bounds(row).center();
        ui.secondary_click(centre);
        ui.settle();
        assert!(ui.exists("Delete"));
        assert_eq!(chosen.get(), expected, "at {row}");
        ui.key("Escape");
        ui.settle();
    }
}

static CLONES: AtomicUsize = AtomicUsize::new(0);

#[derive(PartialEq)]
struct Row(usize, u32);

impl Clone for Row {
    fn clone(&self) -> Self {
        CLONES.fetch_add(1, Relaxed);
        Self(self.0, self.1)
    }
}

#[test]
fn one_cell_of_an_unsorted_table_changes_without_copying_every_row() {
    let rows = Value::new((0..100_000).map(|id| Row(id, 0)).collect::<Vec<_>>());
    let mut ui = Harness::strict(400.0, 300.0, move || {
        table("T", rows, |row| row.0).column("V", |row| text(move || row.get().1.to_string()))
    });
    CLONES.store(0, Relaxed);
    rows.update(|rows| rows[3].1 += 1);
    ui.advance(1.0 / 60.0);
    assert!(CLONES.load(Relaxed) < 1_000, "{} rows were cloned", CLONES.load(Relaxed));
}

/// Returns how often a table asks for a key, and compares two items, when one cell changes.
fn work_for_one_cell(count: usize, order: Option<SortOrder>) -> (usize, usize) {
    let rows = Value::new(Vec::from_iter((0..count).map(|id| (id, id * 7_919 % count, 0))));
    let calls = Rc::new([Cell::new(0), Cell::new(0)]);
    let [for_key, for_compare] = [calls.clone(), calls.clone()];
    let mut ui = Harness::strict(400.0, 300.0, move || {
        let key = move |row: &(usize, usize, i32)| {
            for_key[0].update(|calls| calls + 1);
            row.0
        };
        table("T", rows, key)
            .column("V", |row| text(move || format!("{} has {}", row.get().0, row.get().2)))
            .sort_by(move |a, b| {
                for_compare[1].update(|calls| calls + 1);
                a.1.cmp(&b.1)
            })
            .sort_order(Value::new(order))
    });
    ui.click("0 has 0");
    ui.settle();
    calls.iter().for_each(|calls| calls.set(0));
    rows.update(|rows| rows[0].2 += 1);
    assert!(ui.exists("0 has 1"));
    (calls[0].get(), calls[1].get())
}

#[test]
fn a_cell_of_an_unsorted_table_costs_the_same_at_any_length() {
    assert_eq!(work_for_one_cell(50_000, None), work_for_one_cell(500, None));
}

#[test]
fn a_cell_of_a_sorted_table_costs_one_pass_to_check_the_order() {
    let (keys, comparisons) = work_for_one_cell(50_000, Some(SortOrder::ascending(0)));
    assert_eq!(comparisons, 49_999);
    assert!(keys < 500, "{keys} keys");
}

#[test]
fn a_closure_for_the_items_runs_once_for_each_change() {
    let count = Value::new(1_000);
    let runs = Rc::new(Cell::new(0));
    let counted = runs.clone();
    let mut ui = Harness::strict(400.0, 300.0, move || {
        let items = move || {
            counted.update(|runs| runs + 1);
            Vec::from_iter(0..count.get())
        };
        table("T", items, |n| *n).column("N", |n| text(format!("r{}", n.get())))
    });
    count.set(2_000);
    ui.touchpad((50.0, 100.0), (0.0, 500.0));
    assert_eq!(runs.get(), 2);
}

// sv-grid/sv-grid 46
#[test]
fn shift_extends_from_the_anchors_row_after_a_sort_has_moved_it() {
    let selected = Value::default();
    let mut ui = numbers(6, |table| table.select_many(selected));
    ui.click("#1");
    ui.click("Number");
    ui.click("Number");
    ui.with_modifiers("Shift", |ui| ui.click("#3"));
    assert_eq!(selected.get(), HashSet::from([1, 2, 3]));
}

// holoviz/panel 5826
#[test]
fn a_range_is_of_the_rows_as_they_show() {
    let selected = Value::default();
    let mut ui = numbers(30, |table| table.select_many(selected));
    ui.click("Digit");
    ui.click("#10");
    ui.with_modifiers("Shift", |ui| ui.click("#1"));
    assert_eq!(selected.get(), HashSet::from([10, 20, 1]));
}

// anovik/SmartCommander 13
#[test]
fn enter_and_a_double_click_both_activate_a_row() {
    let log = Log::new();
    let mut ui = numbers(9, |table| table.on_activate(log.sink()));
    ui.double_click("#2");
    keys(&mut ui, "ArrowDown Enter");
    assert_eq!(log.take(), [2, 3]);
}

// deephaven/web-client-ui 1740
#[test]
fn a_double_click_leaves_its_row_selected() {
    let selected = Value::default();
    let mut ui = numbers(9, |table| table.select_many(selected).on_activate(drop));
    ui.double_click("#2");
    assert_eq!(selected.get(), HashSet::from([2]));
}

fn table_of_controls() -> (Harness, Value<Option<u32>>, Value<bool>, Log<u32>) {
    let selected = Value::new(None);
    let is_ticked = Value::new(false);
    let activated = Log::new();
    let ui = Harness::strict(500.0, 300.0, || {
        table("T", Value::new(vec![0, 1, 2]), |n| *n)
            .column("Done", move |n| checkbox(format!("done {}", n.get()), is_ticked).hide_label())
            .column("Note", |n| {
                text_editor(Value::new("words".to_owned())).label(format!("note {}", n.get()))
            })
            .select_one(selected)
            .on_activate(activated.sink())
    });
    (ui, selected, is_ticked, activated)
}

#[test]
fn a_control_in_a_cell_keeps_its_clicks() {
    let (mut ui, selected, is_ticked, activated) = table_of_controls();
    ui.click("done 1");
    assert!(is_ticked.get());
    ui.double_click("note 2");
    assert_eq!((selected.get(), activated.take()), (None, vec![]));
}

// infor-design/enterprise 4381
#[test]
fn a_double_click_beside_a_cells_checkbox_activates_the_row() {
    let (mut ui, _, _, activated) = table_of_controls();
    let beside = ui.bounds("done 1").center() + Vec2::new(80.0, 0.0);
    for _ in 0..2 {
        ui.pointer_down(beside);
        ui.pointer_up();
    }
    assert_eq!(activated.take(), [1]);
}

#[test]
fn a_table_takes_no_key_while_a_control_in_a_cell_has_the_focus() {
    let (mut ui, selected, _, activated) = table_of_controls();
    for control in ["done 0", "note 0"] {
        ui.click(control);
        keys(&mut ui, "ArrowDown End PageDown Enter");
    }
    assert_eq!((selected.get(), activated.take()), (None, vec![]));
}

#[test]
fn typing_finds_a_row_by_its_name_in_the_sorted_order() {
    let selected = Value::new(None);
    let mut ui = numbers(500, |table| table.row_name(u32::to_string).select_one(selected));
    ui.click("Number");
    ui.click("Number");
    ui.click("#499");
    ui.type_text("12");
    assert_eq!(selected.get(), Some(129));
}

#[test]
fn the_menu_key_opens_the_tables_menu_at_the_cursors_row() {
    let mut ui = numbers(9, |table| table.context_menu("Actions", [menu_item("Delete")]));
    ui.click("#1");
    ui.key("ContextMenu");
    ui.settle();
    assert!((ui.bounds("Actions").y0 - ui.bounds("#1").y1).abs() < 12.0);
}
