//! The Text page: in a harness, and in a real window with a screen reader and a clipboard.

use std::io::Write;
use std::process::Stdio;

use gallery::Page;

use system_tests::{Running, wait_until};

use crate::open;
use crate::reader::{read, start_with_reader, wait_to_hear};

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

#[test]
fn a_screen_reader_and_the_clipboard_reach_a_real_window() {
    let name = open(Page::Text).bounds("Name");
    let (desktop, _gallery) = start_with_reader("text");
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
