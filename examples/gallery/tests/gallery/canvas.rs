//! The Canvas page, and the knob that the manual builds.

use fusion_wgpu::Offscreen;
use fusion_wgpu::prelude::*;
use gallery::Page;

use crate::open;

#[test]
fn the_manual_shows_the_knob_that_is_tested_here() {
    let (_, code) = include_str!("../../src/pages/canvas/knob.rs").split_once("use ").unwrap();
    assert!(include_str!("../../../../docs/drawing.md").contains(code));
}

#[test]
fn the_knob_follows_a_drag_and_escape_undoes_it() {
    let mut ui = open(Page::Canvas);
    let centre = ui.bounds("Depth").center();
    ui.pointer_down(centre);
    assert_eq!(ui.text("Depth"), "55 %");
    for (up, expected) in [(32.0, "75 %"), (200.0, "100 %"), (-16.0, "45 %")] {
        ui.pointer_move(centre - Vec2::new(0.0, up));
        assert_eq!(ui.text("Depth"), expected);
    }
    ui.key("Escape");
    ui.pointer_up();
    assert_eq!(ui.text("Depth"), "55 %");
}

#[test]
fn the_knob_takes_keys_and_describes_itself() {
    let mut ui = open(Page::Canvas);
    ui.click("Twist");
    let keys =
        [("ArrowUp", 0.31), ("PageDown", 0.21), ("Home", 0.0), ("ArrowLeft", 0.0), ("End", 1.0)];
    for (key, expected) in keys {
        ui.key(key);
        let meaning = ui.semantics("Twist");
        assert_eq!((meaning.role, meaning.reading.unwrap().value), (Role::Slider, expected));
    }
}

#[test]
fn the_flower_moves_to_its_new_form_and_rests() {
    let (mut ui, mut gpu) = (open(Page::Canvas), Offscreen::new().unwrap());
    ui.click("Depth");
    ui.key("End");
    let stage = ui.bounds("flower");
    let mut middle_row = |seconds| {
        ui.advance(seconds);
        let picture = gpu.render(&mut ui).unwrap();
        let columns = stage.x0 as u32..stage.x1 as u32;
        columns.map(|x| picture.pixel(x, stage.center().y as u32)).collect::<Vec<_>>()
    };
    let [start, midway, end, later] = [0.0, 0.08, 5.0, 1.0].map(&mut middle_row);
    assert!(start != midway && midway != end && end == later);
    assert!(ui.is_idle());
}
