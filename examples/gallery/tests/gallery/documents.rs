//! The Documents page: in a harness, and in a real window with a screen reader.

use std::collections::HashSet;

use fusion_wgpu::prelude::*;
use gallery::Page;
use system_tests::wait_until;

use crate::open;
use crate::reader::{read, start_with_reader, wait_to_hear};

#[test]
fn the_code_editor_types_composes_and_moves_by_lines() {
    let mut ui = open(Page::Documents);
    let corner = ui.bounds("Code editor").origin();
    ui.pointer_down(corner + Vec2::new(2.0, 16.0));
    ui.pointer_up();
    ["ArrowDown", "End", "Backspace", "Enter"].into_iter().for_each(|key| ui.key(key));
    let before = ui.ime_caret().unwrap();
    ui.compose("ni");
    assert!(
        ui.text("Code editor").contains("(true)\nni\n") && ui.ime_caret().unwrap().x0 > before.x0
    );
    ui.commit("你");
    assert!(ui.text("Code editor").contains("(true)\n你\n"));
}

#[test]
fn a_real_window_shows_a_stream_and_offers_links_the_editor_and_the_primary_selection() {
    let mut ui = open(Page::Documents);
    let (desktop, _gallery) = start_with_reader("documents");
    wait_to_hear(&desktop, "link: Curves");
    desktop.xdotool("search --name ^Fusion windowfocus --sync");

    desktop.click(ui.bounds("Code editor").origin() + Vec2::new(2.0, 16.0));
    desktop.xdotool("type ab");
    wait_until("the editor's text", || {
        read(&desktop, &[]).contains("Code editor = ab// Type here")
    });

    let Point { x, y } = ui.bounds("Motion is state.").origin() + Vec2::new(10.0, 10.0);
    desktop.xdotool(&format!("mousemove {x:.0} {y:.0} click --repeat 2 --delay 20 1"));
    let primary =
        || desktop.command("xclip").args(["-o", "-selection", "primary"]).output().unwrap().stdout;
    wait_until("a word as the primary selection", || primary() == b"Motion");

    desktop.click(ui.bounds("Move by itself").center());
    let patch = Rect::from_center_size(ui.bounds("Waves").center(), (8.0, 8.0));
    let mut seen = HashSet::new();
    wait_until("ten frames of the stream", || {
        seen.insert(desktop.pixels(patch)) && seen.len() >= 10
    });
}
