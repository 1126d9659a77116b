//! The cells on screen, under headers that stay in sight.

use fusion_wgpu::prelude::*;

use super::address::{Address, COLUMNS, ROWS};
use super::editing::Editing;
use super::formula::{Content, Fault};

const CELL: Size = Size::new(104.0, 28.0);
const GUTTER: f64 = 40.0;

fn rect(at: Address) -> Rect {
    Rect::from_origin_size((at.column as f64 * CELL.width, at.row as f64 * CELL.height), CELL)
}

pub(super) fn cell_grid(editing: Editing) -> impl View {
    let (scroller, colors, cursor) = (Scroller::new(), palette(), editing.cursor);
    Observer::on_change(cursor, move |at| scroller.reveal(rect(at)));

    let header = move |title: String, is_current: Box<dyn Fn(Address) -> bool>| {
        let color = move || if is_current(cursor.get()) { colors().accent } else { colors().muted };
        row(text(title)).center().height(CELL.height).color(color)
    };
    let letters = row((0..COLUMNS).map(|column| {
        let letter = Address { column, row: 0 }.letter();
        header(letter.into(), Box::new(move |at| at.column == column)).width(CELL.width)
    }));
    let numbers =
        column((0..ROWS).map(|row| header(row.to_string(), Box::new(move |at| at.row == row))));

    grid((
        block(),
        row(letters.offset_x(move || -scroller.offset().x)).clip(true),
        column(numbers.offset_y(move || -scroller.offset().y)).clip(true),
        scroll(cells(editing)).both_ways().scroller(scroller).background(move || colors().panel),
    ))
    .columns([Track::pixels(GUTTER), Track::StrictFraction(1.0)])
    .rows([Track::pixels(CELL.height), Track::StrictFraction(1.0)])
    .font_size(13)
    .tabular_figures(true)
    .radius(8)
    .clip(true)
    .background(move || colors().sunken)
    .border(1, move || colors().line)
}

fn cells(editing: Editing) -> impl View {
    let Editing { sheet, cursor, .. } = editing;
    let (colors, whole) = (palette(), rect(Address { column: COLUMNS, row: ROWS }).origin());
    let lines = canvas(move |painter| {
        for x in (1..=COLUMNS).map(|column| column as f64 * CELL.width) {
            painter.fill(Rect::new(x - 1.0, 0.0, x, whole.y), 0, colors().line);
        }
        for y in (1..=ROWS).map(|row| row as f64 * CELL.height) {
            painter.fill(Rect::new(0.0, y - 1.0, whole.x, y), 0, colors().line);
        }
    });
    // Only the cells that hold something are views.
    let is_filled = move |at: &Address| sheet.cell(*at).typed.with(|typed| !typed.is_empty());
    let filled = each(
        move || Vec::from_iter(Address::all().filter(is_filled)),
        |at| *at,
        move |at| cell(at.get(), sheet.cell(at.get()).content),
    );
    let corner = move || rect(cursor.get()).origin().to_vec2();
    let outline = move || {
        let color = move || {
            if editing.grid.status().focused || editing.is_open.get() {
                colors().accent
            } else {
                colors().edge
            }
        };
        block()
            .absolute(true)
            .width(CELL.width)
            .height(CELL.height)
            .radius(4)
            .border(2, color)
            .offset(corner)
    };
    let frame = outline()
        .visible(move || !editing.is_open.get())
        .transition(theme_mover(|movers| &movers.enter));
    let editor = show(editing.is_open, move || {
        let field = outline().width(2.0 * CELL.width).clip(true).background(move || colors().panel);
        field.build(|| editing.editor().grow(1).padding_x(6))
    });

    column((lines.absolute(true).inset(0), filled, frame, editor))
        .semantics(Semantics::new(Role::Table).label("Spreadsheet"))
        .width(whole.x)
        .height(whole.y)
        .view_ref(editing.grid)
        .focusable(true)
        .hide_focus_ring()
        .on_pointer(move |event| {
            if event.is_primary_down() {
                let (right, down) = (event.position.x / CELL.width, event.position.y / CELL.height);
                cursor.set(Address::default().moved(right as isize, down as isize));
            }
        })
        .on_double_click(move || editing.open(None))
        .on_text(move |typed| editing.open(Some(typed)))
        .on_key(move |event| editing.key(event))
}

fn cell(at: Address, content: Computed<Content>) -> impl View {
    let (colors, place) = (palette(), rect(at));
    let shown = move || match content.get() {
        Content::Empty => String::new(),
        Content::Number(number) => written(number),
        Content::Text(text) => text,
        Content::Error(Fault(code, _)) => code.into(),
    };
    text(shown)
        .semantics(move || Semantics::new(Role::Cell).label(at.to_string()).value(shown()))
        .absolute(true)
        .left(place.x0)
        .top(place.y0)
        .width(CELL.width)
        .height(CELL.height)
        .padding_x(8)
        .line_height(CELL.height)
        .max_lines(1)
        .text_align(move || match content.get() {
            Content::Number(_) => TextAlign::End,
            _ => TextAlign::Start,
        })
        .color(move || match content.get() {
            Content::Error(_) => colors().danger,
            _ => colors().text,
        })
}

/// To as many digits as fit a cell, so that 0.1 + 0.2 is 0.3.
fn written(number: f64) -> String {
    let round = |digits| format!("{number:.digits$e}").parse().unwrap_or(number) + 0.0;
    match number.abs() {
        0.0 | 1e-3..1e10 => round(if number.abs() < 1.0 { 6 } else { 9 }).to_string(),
        _ => format!("{:e}", round(4)),
    }
}
