//! Real pointer and keyboard input on Wayland, at scale 2.

use fusion_wgpu::prelude::Point;
use system_tests::{Desktop, wait_until};

use crate::probe::Probe;

fn open<'a>(desktop: &'a Desktop, backend: &str) -> Probe<'a> {
    let mut command = desktop.command(env!("CARGO_BIN_EXE_probe"));
    let mut probe = Probe::start(
        desktop,
        Desktop::as_wayland_client(&mut command).env("WGPU_BACKEND", backend),
    );
    probe.hears("size (640×400) at 2");
    probe.shows(0, 4);
    probe
}

#[test]
fn a_click_lands_where_the_pointer_is_on_vulkan_and_on_gl() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::wayland_with_input();
        let probe = open(&desktop, backend);

        desktop.click(Point::new(100.0, 205.0));
        desktop.click(Point::new(100.0, 195.0));
        // The compositor draws the cursor into the picture.
        desktop.xdotool("mousemove 900 600");

        probe.shows(1, 4);
    }
}

#[test]
fn keys_type_repeat_edit_and_run_shortcuts() {
    let desktop = Desktop::wayland_with_input();
    let mut probe = open(&desktop, "vulkan");
    probe.order("form");

    desktop.xdotool("type Fig!");
    probe.hears(r#"text "Fig!""#);
    desktop.xdotool("key ctrl+a keydown x");
    probe.hears(r#"text "xxx"#);
    desktop.xdotool("keyup x key ctrl+q");

    probe.hears("ended");
}

#[test]
fn the_wheel_scrolls_by_notches_and_a_drag_holds_the_thumb() {
    let desktop = Desktop::wayland_with_input();
    let mut probe = open(&desktop, "vulkan");
    probe.order("form");

    desktop.xdotool("mousemove 600 500 sleep 0.2 click --repeat 2 5");
    probe.hears("offset 120.");
    desktop.hold_and_move(Point::new(1272.0, 330.0), Point::new(900.0, 799.0));

    probe.hears("offset 1732.");
}

#[test]
fn motion_runs_by_the_compositors_frames_and_then_sleeps() {
    let desktop = Desktop::wayland_with_input();
    let mut probe = open(&desktop, "vulkan");

    probe.order("spin");
    wait_until("twenty frames", || probe.spans()["render"] > 20);
    probe.order("spin");

    probe.sleeps();
}

#[test]
fn timers_go_on_in_a_window_that_the_compositor_has_hidden() {
    let desktop = Desktop::wayland();
    let mut probe = Probe::on(&desktop);
    probe.order("spin");

    probe.order("minimise");
    probe.hears("visible false");
    probe.order("wait");

    probe.hears("rang");
}
