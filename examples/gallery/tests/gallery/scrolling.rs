//! The Scrolling page.

use fusion_wgpu::prelude::*;
use gallery::Page;

use crate::open;

#[test]
fn a_fling_of_the_mouse_ends_on_a_slide() {
    let mut ui = open(Page::Scrolling);
    let (middle, first) = (ui.bounds("Slides").center(), ui.bounds("01"));

    ui.pointer_down(middle);
    for step in [30.0, 60.0] {
        ui.advance(0.01);
        ui.pointer_move(middle - Vec2::new(step, 0.0));
    }
    ui.pointer_up();
    ui.settle();

    assert_eq!(ui.bounds("03").x0, first.x0);
}

#[test]
fn the_header_shrinks_with_the_scroll_and_then_stays() {
    let mut ui = open(Page::Scrolling);
    let (middle, tall) = (ui.bounds("Notes").center(), ui.bounds("header"));

    ui.touchpad(middle, (0.0, 46.0));
    assert_eq!(ui.bounds("header").y1, tall.y1 - 46.0);
    ui.touchpad(middle, (0.0, 500.0));
    assert_eq!(ui.bounds("header").y1, tall.y1 - 64.0);
}

#[test]
fn the_buttons_jump_through_a_million_rows() {
    let mut ui = open(Page::Scrolling);

    for (button, row) in [("Middle", "Row 500001"), ("Last", "Row 1000000"), ("First", "Row 1")] {
        ui.click(button);
        assert!(ui.bounds("Rows").contains_rect(ui.bounds(row)), "{row}");
    }
    assert!(ui.stats().nodes < 500);
}
