//! The probe built for Windows, under Wine. This runs winit's Win32 code and Fusion's, on software
//! Vulkan. Wine's own DX12 cannot compile the shaders, so each test also falls back from that.

use fusion_wgpu::prelude::{Point, Vec2};
use system_tests::{Wine, wait_until};

use crate::own_frame::{use_own_frame, with_own_frame};
use crate::probe::Probe;

fn open(wine: &Wine) -> (Probe<'_>, Point) {
    let probe =
        Probe::start(&wine.0, wine.command("probe").env("PROBE_PLACE", "400 300 300 200 false"));
    let corner = probe.corner(0);
    (probe, corner)
}

#[test]
#[ignore = "`./dev wine` runs it"]
fn a_window_draws_takes_clicks_and_keys_and_shares_the_clipboard() {
    let wine = Wine::start();
    let desktop = &wine.0;
    let (mut probe, corner) = open(&wine);

    desktop.click(corner + Vec2::new(50.0, 50.0));
    probe.shows(1, 1);
    probe.order("form");
    desktop.xdotool("type one");
    desktop.xdotool("key space T w o Home ctrl+Right minus");
    probe.hears(r#"text "one -Two""#);

    desktop.xdotool("key ctrl+a ctrl+c End ctrl+v");
    probe.hears(r#"text "one -Twoone -Two""#);
    wait_until("the clipboard", || {
        desktop.command("xclip").args(["-o", "-selection", "clipboard"]).output().unwrap().stdout
            == b"one -Two"
    });

    let Point { x, y } = corner + Vec2::new(150.0, 170.0);
    desktop.xdotool(&format!("mousemove {x} {y} click 5"));
    probe.hears("offset 60.");
    desktop.xdotool("key alt+F4");
    probe.hears("ended");
}

#[test]
#[ignore = "`./dev wine` runs it"]
fn the_border_resizes_a_window_that_follows_while_it_is_held() {
    let wine = Wine::start();
    let (mut probe, corner) = open(&wine);
    let border = corner + Vec2::new(301.0, 100.0);

    wine.0.hold_and_move(border, border + Vec2::new(100.0, 0.0));
    probe.hears("size (400×200)");
    wine.0.xdotool("mouseup 1");

    probe.is_placed("400 300 400 200 false");
}

#[test]
#[ignore = "`./dev wine` runs it"]
fn timers_writes_and_motion_go_on_while_the_title_bar_is_held() {
    let wine = Wine::start();
    let (mut probe, corner) = open(&wine);
    let title = corner + Vec2::new(100.0, -10.0);
    probe.order("tick");

    wine.0.hold_and_move(title, title + Vec2::new(50.0, 50.0));
    wait_until("the window move", || probe.corner(0) != corner);
    probe.forget();

    for _ in 0..5 {
        probe.hears("tick");
    }
    probe.order("spin");
    let frames = probe.spans()["render"];
    wait_until("twenty frames", || probe.spans()["render"] > frames + 20);
    wine.0.xdotool("mouseup 1");
}

#[test]
#[ignore = "`./dev wine` runs it"]
fn a_frame_of_the_apps_own_works() {
    let wine = Wine::start();
    let mut probe = Probe::start(&wine.0, with_own_frame(&mut wine.command("probe")));
    use_own_frame(&wine.0, &mut probe);
}

#[test]
#[ignore = "`./dev wine` runs it"]
fn a_minimised_window_keeps_its_place_and_its_timers() {
    let wine = Wine::start();
    let (mut probe, _) = open(&wine);

    probe.order("minimise");
    probe.hears("visible false");
    probe.order("wait");

    probe.hears("rang");
    assert_eq!(probe.place(), "400 300 300 200 false");
}
