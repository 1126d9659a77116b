//! Task 7: a spreadsheet, with a `Computed` for each cell.

mod address;
mod editing;
mod formula;
mod grid;
mod parser;
mod sheet;

use fusion_wgpu::prelude::*;

use self::address::Address;
use self::editing::Editing;
use self::formula::{Content, Fault};
use self::sheet::Sheet;

const SAMPLE: [[&str; 4]; 5] = [
    ["Item", "Count", "Price", "Cost"],
    ["Figs", "12", "0.45", "=B1*C1"],
    ["Rye", "2", "3.2", "=B2*C2"],
    ["Salt", "1", "0.9", "=B3*C3"],
    ["Total", "=SUM(B1:B3)", "", "=SUM(D1:D3)"],
];

pub(crate) fn spreadsheet() -> impl View {
    let sheet = Sheet::new();
    batch(|| {
        let block = Address::default().block_to(Address { column: 3, row: 4 });
        block.for_each(|at| sheet.cell(at).typed.set(SAMPLE[at.row][at.column].into()));
    });
    let editing = Editing::new(sheet);
    let current = move || sheet.cell(editing.cursor.get());
    let complaint = move || match current().content.get() {
        Content::Error(Fault(_, why)) => why,
        _ => String::new(),
    };
    let status = row((
        text(move || editing.cursor.get().to_string())
            .name("address")
            .font_weight(FontWeight::Semibold)
            .width(32),
        text(move || current().typed.get())
            .name("typed")
            .font(Font::MONOSPACE)
            .font_size(13)
            .grow(1),
        text(complaint).name("complaint").color(theme_color(|colors| colors.danger)),
    ));
    column((
        status.gap(12).align_items(Align::Center).max_lines(1),
        grid::cell_grid(editing).grow(1),
    ))
    .gap(12)
}
