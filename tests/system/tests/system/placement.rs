//! A window's position, size and state as bindings, under a real window manager.

use system_tests::{Desktop, wait_until};

use crate::probe::Probe;

fn open_at<'a>(desktop: &'a Desktop, place: &str) -> Probe<'a> {
    let mut probe = Probe::with(desktop, |command| command.env("PROBE_PLACE", place));
    probe.sleeps();
    probe
}

fn property(desktop: &Desktop, name: &str) -> String {
    let id = String::from_utf8(desktop.output("xdotool", "search --name ^Probe")).unwrap();
    String::from_utf8(desktop.output("xprop", &format!("-id {id} {name}"))).unwrap()
}

#[test]
fn a_window_opens_again_exactly_where_the_user_left_it() {
    let desktop = Desktop::managed();
    let mut first = Probe::on(&desktop);
    desktop.output("wmctrl", "-r Probe -e 0,410,220,350,240");
    first.is_placed("410 220 350 240 false");
    let corner = first.corner(0);
    drop(first);
    wait_until("the window go", || desktop.count([0, 10, 200]) == 0);

    let mut second = open_at(&desktop, "410 220 350 240 false");

    assert_eq!(second.corner(0), corner);
    assert_eq!(second.place(), "410 220 350 240 false");
}

#[test]
fn a_place_on_a_screen_that_is_gone_is_brought_back_and_shrunk_to_fit() {
    let desktop = Desktop::start();
    assert_eq!(open_at(&desktop, "3000 -900 300 200 false").place(), "980 0 300 200 false");
    assert_eq!(open_at(&desktop, "-2560 0 2500 1400 false").place(), "0 0 1280 800 false");
    assert_eq!(open_at(&desktop, "NaN 0 0 NaN false").place(), "0 0 300 200 false");
}

#[test]
fn maximising_keeps_the_restored_bounds_also_from_one_run_to_the_next() {
    let desktop = Desktop::managed();
    let mut first = open_at(&desktop, "410 220 350 240 false");
    desktop.output("wmctrl", "-r Probe -b add,maximized_vert,maximized_horz");
    first.is_placed("true");
    first.sleeps();
    assert_eq!(first.place(), "410 220 350 240 true");
    drop(first);

    let mut second = open_at(&desktop, "410 220 350 240 true");
    second.hears("size (1280×");
    assert_eq!(second.place(), "410 220 350 240 true");
    second.forget();
    second.order("maximise");

    second.hears("size (350×240)");
    second.is_placed("410 220 350 240 false");
}

#[test]
fn writing_to_the_bindings_moves_and_resizes_the_window() {
    let desktop = Desktop::start();
    let mut probe = Probe::on(&desktop);

    probe.order("move");
    probe.order("grow");

    probe.hears("size (400×250)");
    wait_until("the window move", || probe.corner(0) == (500.0, 300.0).into());
}

#[test]
fn the_window_manager_hears_of_the_level_and_of_the_themes_darkness() {
    let desktop = Desktop::managed();
    let mut probe = Probe::on(&desktop);
    assert!(property(&desktop, "_GTK_THEME_VARIANT").contains("light"));
    assert!(!property(&desktop, "_NET_WM_STATE").contains("ABOVE"));

    probe.order("on top");
    probe.order("dark");

    wait_until("the level", || property(&desktop, "_NET_WM_STATE").contains("ABOVE"));
    wait_until("the theme", || property(&desktop, "_GTK_THEME_VARIANT").contains("dark"));
}

#[test]
fn a_minimised_window_keeps_its_place_and_its_timers() {
    let desktop = Desktop::managed();
    let mut probe = open_at(&desktop, "410 220 350 240 false");

    probe.order("minimise");
    probe.hears("visible false");
    probe.order("wait");

    probe.hears("rang");
    assert_eq!(probe.place(), "410 220 350 240 false");
    probe.forget();
    desktop.output("wmctrl", "-a Probe");
    probe.hears("visible true");
}
