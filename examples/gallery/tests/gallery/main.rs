//! The gallery: its pages in a harness, its command line, and its real window.

mod canvas;
mod command_line;
mod curves;

mod lists;
mod scrolling;
mod spaces;
mod text;
mod timelines;
mod transitions;
mod widgets;
mod window;

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use gallery::{Page, SIZE, gallery};

/// Opens a page, in a test that any error report fails.
fn open(page: Page) -> Harness {
    on_error(|report| panic!("{report}"));
    let mut ui = Harness::new(SIZE.width, SIZE.height, || gallery(page, false));
    ui.advance(2.0);
    ui
}
