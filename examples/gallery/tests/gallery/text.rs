//! The Text page: in a harness, and in a real window with a screen reader and a clipboard.

use std::io::Write;
use std::process::Stdio;

use gallery::Page;

use system_tests::{Desktop, Running, wait_until};

use crate::open;

#[test]
fn the_controls_of_the_page_work_together() {
    let mut ui = open(Page::Text);
    ui.click("Name");
    ui.type_text("Ada");
    ui.key("Tab");
    ui.type_text("ada\n");
    assert_eq!(ui.text("greeting"), "Hello, Ada");
    assert!(ui.semantics("Email").error.is_some());

    ui.click("Show the password");
    assert_eq!(ui.text("Password"), "correct horse");
    ui.key("Tab");
    ui.type_text("30,5\n");
    assert_eq!(ui.text("Size"), "30.5");
}

const READER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gallery/reader.py");

/// What a screen reader finds. It fails now and then, while the app is still joining the bus.
fn read(desktop: &Desktop, arguments: &[&str]) -> String {
    // Debian's own Python is the one that has its bindings.
    let output = desktop.command("/usr/bin/python3").arg(READER).args(arguments).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!errors.contains("ModuleNotFound"), "{errors}`./dev test` installs it");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn wait_to_hear(desktop: &Desktop, line: &str) {
    wait_until(line, || read(desktop, &[]).lines().any(|heard| heard == line));
}

#[test]
fn a_screen_reader_and_the_clipboard_reach_a_real_window() {
    let name = open(Page::Text).bounds("Name");
    let desktop = Desktop::start();
    desktop.output(
        "dbus-send",
        "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
         string:org.a11y.Status string:IsEnabled variant:boolean:true",
    );
    let _gallery =
        Running::start(desktop.command(env!("CARGO_BIN_EXE_gallery")).args(["--page", "text"]));
    wait_to_hear(&desktop, "label: Hello, stranger");
    assert!(!read(&desktop, &[]).contains("horse"));

    desktop.xdotool("search --name ^Fusion windowfocus --sync");
    desktop.click(name.center());
    desktop.xdotool("type Ada");
    wait_to_hear(&desktop, "label: Hello, Ada");

    read(&desktop, &["Size", "31.5"]);
    wait_to_hear(&desktop, "entry: Size in pixels = 31.5");

    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut owner = Running::start(&mut xclip);
    owner.0.stdin.take().unwrap().write_all(" Zoë\n".as_bytes()).unwrap();
    let copied = || {
        desktop.command("xclip").args(["-o", "-selection", "clipboard"]).output().unwrap().stdout
    };
    wait_until("text on the clipboard", || !copied().is_empty());
    desktop.xdotool("key ctrl+v");
    wait_to_hear(&desktop, "label: Hello, Ada Zoë");

    // By key code, as fingers do: AltGr and Q, a dead acute and E, and then Ctrl with A and C.
    desktop.output("setxkbmap", "de");
    desktop.xdotool("keydown 108 key 24 keyup 108 key 21 26");
    wait_to_hear(&desktop, "entry: Name = Ada Zoë@é");
    desktop.output("setxkbmap", "ru");
    desktop.xdotool("keydown 37 key 38 54 keyup 37");
    wait_until("the name on the clipboard", || copied() == "Ada Zoë@é".as_bytes());
}
