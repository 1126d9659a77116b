//! A table's columns: their widths, their alignment and the order that they sort by.

use fusion_core::ReportKind;
use fusion_ui::controls::SortOrder;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::table::numbers;
use crate::assert_near;

#[test]
fn a_long_name_in_a_cell_ends_in_an_ellipsis() {
    let mut ui = Harness::strict(400., 200., || {
        table("T", Value::new(vec![1]), |n| *n)
            .column("N", |_| {
                text("a_rather_long_file_name_from_2026_final_v2.tar.gz").max_lines(1).name("cell")
            })
            .column_width(120)
    });
    assert!(
        ui.bounds("cell").width() <= 120.0,
        "{} wide in a column of 120",
        ui.bounds("cell").width()
    );
}

// parse-community/parse-dashboard 834 (also leclercb/taskunifier-app 50)
#[test]
fn a_wide_tables_vertical_bar_is_at_the_edge_that_shows() {
    for width in [400.0, 250.0] {
        let mut ui = Harness::strict(width, 300.0, || {
            table("Files", Value::new(Vec::from_iter(0..200)), |id| *id)
                .column("Name", |id| text(format!("file {}", id.get())))
                .column("Kind", |_| text("plain"))
        });
        ui.pointer_down((width - 7.0, 45.0));
        ui.pointer_move((width - 7.0, 150.0));
        ui.pointer_up();
        ui.settle();
        assert!(!ui.exists("file 0"), "no thumb at the right edge of a table {width} wide");
    }
}

#[test]
fn any_long_text_in_a_cell_keeps_to_one_line_inside_its_column() {
    let mut ui = Harness::strict(400.0, 200.0, || {
        let words = || text("A name of many words, which are too many for any column");
        table("T", Value::new(vec![1]), |n| *n)
            .column("Plain", move |_| words().name("plain"))
            .column("With an icon", move |_| row((block().size(16), words().name("inner"))))
    });
    assert_eq!([ui.bounds("plain").height(), ui.bounds("inner").height()], [20.0; 2]);
    assert!(ui.bounds("plain").x1 <= 161.0);
    assert!(ui.bounds("inner").x1 <= 321.0);
}

#[test]
fn the_vertical_bar_stays_at_the_edge_while_the_table_scrolls_sideways() {
    let mut ui = numbers(200, |table| table.column_width(600));
    ui.touchpad((50.0, 100.0), (120.0, 0.0));
    ui.drag((393.0, 45.0), (393.0, 150.0), 0.1);
    ui.settle();
    assert!(!ui.exists("#0"));
}

fn with_flexible_name() -> (Harness, Value<f64>) {
    let width = Value::new(100.0);
    let ui = Harness::strict(502.0, 200.0, move || {
        table("T", Value::new(vec![1]), |n| *n)
            .column("Name", |_| text("name"))
            .column_grow(1)
            .column("Size", |_| text("12 kB"))
            .bind_column_width(width)
            .column_align(TextAlign::End)
    });
    (ui, width)
}

#[test]
fn a_flexible_column_takes_the_spare_width_and_keeps_its_own() {
    let (mut ui, _) = with_flexible_name();
    assert_eq!(ui.bounds("Name").width(), 400.0);
    ui.resize(202.0, 200.0);
    assert_eq!(ui.bounds("Name").width(), 160.0);
}

#[test]
fn cells_lie_under_their_headers_however_narrow_flexible_or_mirrored_the_columns_are() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let columns = ["A", "B", "C"].map(|title| {
            (title, rng.choice([0, 10, 90, 300]).unwrap(), rng.choice([0.0, 0.25, 2.0]).unwrap())
        });
        let direction =
            rng.choice([TextDirection::LeftToRight, TextDirection::RightToLeft]).unwrap();
        let mut ui = Harness::strict(500.0, 200.0, || {
            let table = table("T", Value::new(vec![1]), |n| *n).text_direction(direction);
            columns.into_iter().fold(table, |table, (title, width, share)| {
                let cell = move |_| block().size(4).name(format!("in {title}"));
                table.column(title, cell).column_width(width).column_grow(share)
            })
        });

        for (title, ..) in columns {
            let (header, content) = (ui.bounds(title), ui.bounds(&format!("in {title}")));
            let inset = match direction {
                TextDirection::LeftToRight => content.x0 - header.x0,
                TextDirection::RightToLeft => header.x1 - content.x1,
            };
            assert!((inset - 12.0).abs() < 0.01, "{title} of {columns:?}, {direction:?}: {inset}");
        }
    }
}

#[test]
fn a_width_that_is_not_finite_leaves_the_cells_under_their_headers() {
    let width = Value::new(100.0);
    let mut ui = Harness::new(400.0, 200.0, || {
        table("T", Value::new(vec![1]), |n| *n)
            .column("A", |_| text("a"))
            .bind_column_width(width)
            .column("B", |_| text("b"))
    });
    for (given, expected) in [(f64::NAN, 100.0), (70.0, 70.0)] {
        width.set(given);
        assert_eq!([ui.bounds("B").x0, ui.bounds("b").x0], [1.0 + expected, 13.0 + expected]);
    }
}

#[test]
fn a_column_that_is_aligned_to_its_end_has_its_cells_there() {
    let (mut ui, _) = with_flexible_name();
    assert_near(ui.bounds("12 kB").x1, 501.0 - 12.0);
}

#[test]
fn the_edge_of_a_column_after_a_flexible_one_follows_the_pointer() {
    let (mut ui, width) = with_flexible_name();
    let edge = ui.bounds("Size edge").center();
    ui.drag(edge, edge - Vec2::new(30.0, 0.0), 0.1);
    assert_eq!(width.get(), 70.0);
    assert_near(ui.bounds("Size edge").center().x, edge.x - 30.0);
}

// DominoKit/domino-ui 799
#[test]
fn a_resize_that_ends_over_the_header_does_not_sort() {
    let order = Value::new(None);
    let mut ui = numbers(9, |table| table.sort_order(order));
    let edge = ui.bounds("Number edge").center();
    ui.drag(edge, edge - Vec2::new(85.0, 0.0), 0.1);
    assert_eq!(order.get(), None);
}

// mleibman/SlickGrid 388
#[test]
fn the_headers_stay_over_their_cells_when_a_column_shrinks_at_the_far_end() {
    let width = Value::new(600.0);
    let mut ui = numbers(9, |table| table.bind_column_width(width));
    ui.touchpad((50.0, 100.0), (900.0, 0.0));
    width.set(350.0);
    ui.settle();
    assert_eq!(ui.bounds("0 ends 0").x0 - ui.bounds("Digit").x0, 12.0);
}

#[test]
fn a_stored_order_sorts_from_the_first_frame_and_follows_the_header() {
    let order = Value::new(Some(SortOrder::descending(0)));
    let mut ui = numbers(500, |table| table.sort_order(order));
    assert!(ui.exists("#499"));
    ui.click("Digit");
    assert_eq!(order.get(), Some(SortOrder::ascending(1)));
}

#[test]
fn a_stored_order_for_a_column_that_is_gone_is_reported_and_kept() {
    let order = Value::new(Some(SortOrder::descending(7)));
    let mut ui = numbers(500, |table| table.sort_order(order));
    ui.expect_report(ReportKind::InvalidValue);
    assert!(ui.exists("#0"));
    assert_eq!(order.revision(), Some(0));
}

#[test]
fn the_down_arrow_goes_from_a_header_to_the_rows() {
    let (mut ui, _) = with_flexible_name();
    ui.click("Name");
    ui.key("ArrowDown");
    assert_eq!(ui.focused().as_deref(), Some("Rows"));
}
