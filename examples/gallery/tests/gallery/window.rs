//! The gallery in a real window, driven by a real pointer and keyboard.

use fusion_wgpu::prelude::*;
use gallery::Page;

use system_tests::{Desktop, Running, wait_until};

use crate::open;

pub(crate) const ACCENT: [u8; 3] = [0x5b, 0x4b, 0xe0];
pub(crate) const LINE: [u8; 3] = [0xe1, 0xe2, 0xe9];
const SUNKEN: [u8; 3] = [0xf0, 0xf0, 0xf5];

#[test]
fn dragging_a_slider_and_swapping_the_mover_change_the_pixels() {
    // A harness of the same size knows where everything is.
    let mut twin = open(Page::Transitions);
    let (speed, tween, stage) = (twin.bounds("Speed"), twin.bounds("Tween"), twin.bounds("stage"));
    let along = |share: f64| Point::new(speed.x0 + share * speed.width(), speed.y1 - 14.0);
    let desktop = Desktop::start();
    let mut gallery = Running::start(desktop.command(env!("CARGO_BIN_EXE_gallery")).args([
        "--theme",
        "light",
        "--page",
        "transitions",
    ]));
    desktop.wait_for_color(along(0.1), ACCENT, "the slider's filled part");
    desktop.wait_for_color(along(0.7), LINE, "the slider's empty part");

    let (from, to) = (along(0.27), along(0.9));
    desktop.xdotool(&format!(
        "mousemove {:.0} {:.0} mousedown 1 mousemove {:.0} 10 mouseup 1",
        from.x, from.y, to.x
    ));
    desktop.wait_for_color(along(0.7), ACCENT, "the slider filled by the drag");

    desktop.click(tween.center());
    desktop.wait_for_color(
        Point::new(tween.center().x, tween.y0 + 2.0),
        ACCENT,
        "the marker on Tween",
    );

    let corner = Point::new(stage.x1 - 40.0, stage.y1 - 40.0);
    desktop.wait_for_color(corner, SUNKEN, "an empty corner of the stage");
    desktop.click(corner);
    wait_until("the square arrive", || {
        desktop.pixels(Rect::from_origin_size(corner, (1.0, 1.0)))[1] < 0xa0
    });

    // Tab starts from the last click, so a click at the top of the sidebar leads it to the first link.
    desktop.click(Point::new(4.0, 4.0));
    desktop.xdotool("search --name ^Fusion windowfocus --sync key Tab");
    let link = twin.bounds("Transitions");
    desktop.wait_for_color(Point::new(link.center().x, link.y0 - 3.0), ACCENT, "a focus ring");

    desktop.xdotool("search --name ^Fusion windowsize 1000 780");
    desktop.wait_for_color(
        along(0.1) - Vec2::new(200.0, 0.0),
        ACCENT,
        "the controls at the new edge",
    );
    assert!(gallery.0.try_wait().unwrap().is_none());
}

#[test]
fn an_idle_gallery_uses_no_cpu_for_ten_seconds() {
    let desktop = Desktop::start();
    let gallery =
        Running::start(desktop.command(env!("CARGO_BIN_EXE_gallery")).args(["--theme", "light"]));
    let ticks = || -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", gallery.0.id())).unwrap();
        let user_and_system = status.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    };
    let ticks_in = |seconds| {
        let before = ticks();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        ticks() - before
    };
    wait_until("the first frame", || desktop.count(ACCENT) > 0);
    assert!((0..30).any(|_| ticks_in(3) == 0), "it never falls asleep");

    assert_eq!(ticks_in(10), 0);
}
