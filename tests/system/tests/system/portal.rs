//! The desktop's settings and file dialogs, from a stand-in for its portal.

use std::io::Write;
use std::process::Stdio;

use system_tests::{Desktop, Running};

use crate::probe::Probe;

const LIGHT: [u8; 3] = [0xf6, 0xf6, 0xf9];
const DARK: [u8; 3] = [0x0f, 0x10, 0x14];

fn portal(desktop: &Desktop) -> Running {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/system/portal.py");
    Running::serve(desktop.command("/usr/bin/python3").arg(script).stdin(Stdio::piped())).0
}

#[test]
fn dark_mode_and_reduced_motion_follow_the_desktop_live() {
    let desktop = Desktop::start();
    let mut portal = portal(&desktop);
    let mut set = |setting| writeln!(portal.0.stdin.as_mut().unwrap(), "{setting}").unwrap();
    let mut probe = Probe::on(&desktop);
    desktop.wait_for_color((200.0, 150.0).into(), DARK, "the dark theme");

    set("color-scheme 2");
    desktop.wait_for_color((200.0, 150.0).into(), LIGHT, "the light theme");
    set("reduced-motion 1");
    probe.hears("reduced true");
}

#[test]
fn a_file_dialog_is_the_desktops_own() {
    let desktop = Desktop::start();
    let _portal = portal(&desktop);
    let mut probe = Probe::on(&desktop);

    probe.order("pick");

    probe.hears(r#"picked Some("/Pick/Text/*.txt *.md")"#);
}

#[test]
fn the_double_click_time_is_the_desktops() {
    let desktop = Desktop::start();
    let _portal = portal(&desktop);
    let mut probe = Probe::on(&desktop);
    probe.hears("dark true");

    desktop.xdotool("mousemove 50 50 click --repeat 2 --delay 1500 1");

    probe.hears("double click");
}
