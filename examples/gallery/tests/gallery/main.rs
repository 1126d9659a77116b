//! The gallery: its pages in a harness, its command line, and its real window.

mod canvas;
mod command_line;
mod curves;
mod documents;
mod every_page;
mod explorer;
mod interactions;
mod lists;
mod reader;
mod scrolling;
mod spaces;
mod springs;
mod text;
mod themes;
mod timelines;
mod transitions;
mod widgets;
mod window;
mod wine;

use fusion_wgpu::testing::Harness;
use gallery::{Page, SIZE, gallery};

/// Opens a page, in a test that any error report fails.
fn open(page: Page) -> Harness {
    let mut ui = Harness::strict(SIZE.width, SIZE.height, || gallery(page, false));
    ui.advance(2.0);
    ui
}
