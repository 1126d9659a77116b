//! The gallery built for Windows, under Wine.

use fusion_wgpu::prelude::*;
use gallery::Page;
use system_tests::{Running, Wine, wait_until};

use crate::open;
use crate::window::{ACCENT, LINE};

#[test]
#[ignore = "`./dev wine` runs it"]
fn the_gallery_draws_follows_a_drag_and_a_resize_and_closes() {
    /// The corner of the content of the first window on Wine's desktop.
    const ORIGIN: Vec2 = Vec2::new(4.0, 23.0);
    let speed = open(Page::Transitions).bounds("Speed") + ORIGIN;
    let along = |share: f64| Point::new(speed.x0 + share * speed.width(), speed.y1 - 14.0);
    let wine = Wine::start();
    let desktop = &wine.0;
    let mut gallery =
        Running::start(wine.command("gallery").args(["--theme", "light", "--page", "transitions"]));
    desktop.wait_for_color(along(0.7), LINE, "the slider's empty part");

    desktop.hold_and_move(along(0.27), along(0.9));
    desktop.xdotool("mouseup 1");
    desktop.wait_for_color(along(0.7), ACCENT, "the slider filled by the drag");

    desktop.hold_and_move(Point::new(1_205.0, 400.0), Point::new(1_005.0, 400.0));
    desktop.xdotool("mouseup 1");
    desktop.wait_for_color(
        along(0.1) - Vec2::new(200.0, 0.0),
        ACCENT,
        "the controls at the new edge",
    );

    desktop.xdotool("key alt+F4");
    wait_until("the gallery end", || {
        gallery.0.try_wait().unwrap().is_some_and(|status| status.success())
    });
}
