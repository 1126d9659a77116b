//! A window with no decorations, whose title bar and edges are Fusion's views.

use std::process::Command;

use fusion_wgpu::prelude::{Point, Vec2};
use system_tests::{Desktop, wait_until};

use crate::probe::Probe;

pub(crate) fn with_own_frame(command: &mut Command) -> &mut Command {
    command.env("PROBE_OWN_FRAME", "1").env("PROBE_PLACE", "400 300 300 200 false")
}

/// Moves, resizes, maximises and closes a probe that was opened [`with_own_frame`].
pub(crate) fn use_own_frame(desktop: &Desktop, probe: &mut Probe<'_>) {
    let origin = |probe: &Probe<'_>| probe.corner(0) - Vec2::new(0.0, 40.0);
    assert_eq!(origin(probe), Point::new(400.0, 300.0));

    desktop.hold_and_move(Point::new(430.0, 320.0), Point::new(230.0, 220.0));
    desktop.xdotool("sleep 0.2 mouseup 1");
    wait_until("the window move", || origin(probe).x < 300.0 && origin(probe).y < 260.0);

    let corner = origin(probe) + Vec2::new(298.0, 198.0);
    desktop.hold_and_move(corner, corner + Vec2::new(100.0, 50.0));
    desktop.xdotool("sleep 0.2 mouseup 1");
    probe.sleeps();
    let place = probe.place();
    let width: f64 = place.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(width > 330.0, "{place}");

    let Point { x, y } = origin(probe) + Vec2::new(100.0, 20.0);
    desktop.xdotool(&format!("mousemove {x} {y} sleep 0.2 click --repeat 2 --delay 50 1"));
    probe.hears("size (1280×");
    probe.is_placed(&place.replace("false", "true"));

    probe.order("guard");
    desktop.click(Point::new(1279.0, 1.0));
    probe.hears("refused");
    probe.order("guard");
    desktop.click(Point::new(1279.0, 1.0));
    probe.hears("ended");
}

#[test]
fn the_title_bar_moves_and_maximises_the_edges_resize_and_the_button_asks_to_close() {
    let desktop = Desktop::managed();
    let mut probe = Probe::with(&desktop, with_own_frame);
    probe.sleeps();
    use_own_frame(&desktop, &mut probe);
}

#[test]
fn the_compositor_shows_through_a_transparent_window() {
    const BACKGROUND: [u8; 3] = [0xf6, 0xf6, 0xf9];
    let desktop = Desktop::wayland();
    let black = desktop.count([0; 3]);

    let _probe =
        Probe::with(&desktop, |command| with_own_frame(command).env("PROBE_TRANSPARENT", "1"));

    assert_eq!(desktop.count(BACKGROUND), 0);
    assert!(desktop.count([0; 3]) < black + 1_000);
}

#[test]
fn a_driver_that_cannot_blend_is_reported_and_the_background_stays() {
    let desktop = Desktop::start();
    let mut probe = Probe::with(&desktop, |command| {
        command.env("PROBE_TRANSPARENT", "1").env("WGPU_BACKEND", "gl")
    });

    probe.hears("report: the window is opaque");
    desktop.wait_for_color(Point::new(200.0, 150.0), [0xf6, 0xf6, 0xf9], "the background");
}
