//! The spreadsheet.

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;

use crate::open;

/// Clicks a cell that is in sight, and types over it.
pub(crate) fn enter(ui: &mut Harness, cell: &str, typed: &str) {
    let first = ui.bounds("A0");
    let (column, row) = (cell.as_bytes()[0] - b'A', cell[1..].parse::<f64>().unwrap());
    ui.advance(1.0);
    ui.pointer_down(
        first.center() + Vec2::new(f64::from(column) * first.width(), row * first.height()),
    );
    ui.pointer_up();
    ui.type_text(&format!("{typed}\n"));
}

#[test]
fn a_change_reaches_what_depends_on_it() {
    let mut ui = open("Cells");
    assert_eq!(ui.text("D4"), "12.7");

    enter(&mut ui, "B1", "20");

    assert_eq!(["D1", "B4", "D4"].map(|cell| ui.text(cell)), ["9", "23", "16.3"]);
}

#[test]
fn formulas_are_read_as_people_type_them() {
    let mut ui = open("Cells");
    for (typed, shown) in [
        (" 2,5 ", "2.5"),
        ("007 agents", "007 agents"),
        (" = b1 + $B$2 * 2", "16"),
        ("=sum(b3:b1", "15"),
        ("=Sum( A0:B3 , 5 )", "20"),
        ("=max(1,5; b3)", "1.5"),
        ("=avg(b1,b2)", "7"),
        ("=1,5 × −2", "-3"),
        ("=-2^2+1e-1", "-3.9"),
        ("=(0.1+.2)", "0.3"),
        ("=2^70", "1.1806e21"),
        ("=a1", "Figs"),
    ] {
        enter(&mut ui, "E1", typed);
        assert_eq!(ui.text("E1"), shown, "{typed}");
    }
}

#[test]
fn a_fault_is_named_and_what_was_typed_is_kept() {
    let mut ui = open("Cells");
    let deep = format!("={}1", "(".repeat(256));
    for (typed, code, why) in [
        ("=1/z99", "#DIV/0", "It divides by zero"),
        ("=a1+1", "#VALUE", "“Figs” is not a number"),
        ("=a100", "#ERROR", "“a100” is not a cell from A0 to Z99"),
        ("=1+", "#ERROR", "It ends where a number or a cell should come"),
        ("=sum(1,5)", "#ERROR", "1,5 is ambiguous: write 1.5 or 1; 5"),
        ("1,234", "#ERROR", "1,234 is ambiguous: write 1234 or 1.234"),
        ("=9^999", "#NUM", "The result is too large, or not real"),
        (&deep, "#ERROR", "A formula has at most 256 characters"),
    ] {
        enter(&mut ui, "E1", typed);
        ui.key("ArrowUp");
        assert_eq!(["E1", "complaint", "typed"].map(|view| ui.text(view)), [code, why, typed]);
    }
    enter(&mut ui, "E1", &deep.replacen('(', "", 1));
    assert_eq!(ui.text("E1"), "1");
}

#[test]
fn a_loop_is_an_error_in_all_that_it_reaches_until_it_is_broken() {
    let mut ui = open("Cells");

    enter(&mut ui, "B1", "=d4");
    assert_eq!(["B1", "D1", "D4", "B4"].map(|cell| ui.text(cell)), ["#CIRCULAR"; 4]);
    assert_eq!(ui.text("D2"), "6.4");

    enter(&mut ui, "D4", "10");
    assert_eq!(["B1", "D1", "B4"].map(|cell| ui.text(cell)), ["10", "4.5", "13"]);
}

#[test]
fn an_edit_is_dropped_by_escape_and_kept_by_tab_or_a_click_elsewhere() {
    let mut ui = open("Cells");
    ui.double_click("B1");
    ui.type_text("3");
    ui.key("Escape");
    ui.key("Enter");
    ui.type_text("0");
    ui.key("Tab");
    ui.type_text("2");
    ui.click("A0");

    assert_eq!(["B1", "C1", "address"].map(|view| ui.text(view)), ["120", "2", "A0"]);
}

#[test]
fn the_keys_reach_the_far_corner_and_keep_the_cursor_in_sight() {
    let mut ui = open("Cells");
    ui.key("Tab");
    ui.settle();
    assert!(ui.bounds("A0").x0 > 0.0 && ui.bounds("A0").y0 > 0.0);

    (0..30).for_each(|_| ["ArrowRight", "PageDown"].into_iter().for_each(|key| ui.key(key)));
    ui.type_text("end\n");
    ui.settle();

    assert!(seven_guis::SIZE.to_rect().contains_rect(ui.bounds("Z99")));
}
