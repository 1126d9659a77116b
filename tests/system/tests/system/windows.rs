//! Several windows, and what a window manager does to them.

use fusion_wgpu::prelude::Point;
use system_tests::{Desktop, wait_until};

use crate::probe::Probe;

#[test]
fn two_windows_show_and_change_one_value_on_vulkan_and_on_gl() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));
        probe.order("twin");
        desktop.xdotool("search --sync --onlyvisible --name ^Twin.0$ windowmove 400 0");
        probe.shows(0, 2);

        desktop.click(Point::new(450.0, 50.0));
        probe.shows(1, 2);
        desktop.click(Point::new(50.0, 50.0));
        probe.shows(2, 2);
        desktop.xdotool("search --name ^Twin.2$");

        probe.order("twin");
        probe.order("add");
        probe.shows(3, 1);
    }
}

#[test]
fn two_windows_work_on_wayland_with_no_clipboard_on_vulkan_and_on_gl() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::wayland();
        let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));
        probe.order("copy");
        probe.hears("report: the clipboard cannot be used");
        probe.order("odd title");

        probe.order("twin");
        probe.order("add");
        // The compositor puts the twin anywhere, perhaps over the other's square.
        wait_until("the new count", || {
            desktop.count([40, 10, 200]) >= 10_000 && desktop.count([0, 10, 200]) == 0
        });
        probe.order("twin");
        probe.order("full screen");
        probe.hears("size (1280×800)");
        probe.shows(1, 1);
        probe.sleeps();
    }
}

#[test]
fn the_clocks_advance_once_a_tick_with_two_windows_in_motion() {
    let desktop = Desktop::start();
    let mut probe = Probe::on(&desktop);
    probe.order("twin");
    desktop.xdotool("search --sync --onlyvisible --name ^Twin windowmove 400 0");
    probe.order("spin");
    wait_until("forty frames", || probe.spans()["render"] > 40);
    probe.order("spin");
    probe.sleeps();

    let spans = probe.spans();

    assert_eq!(spans["clocks"], spans["tick"]);
    assert!(
        ["inherit", "layout", "compose", "paint"]
            .iter()
            .all(|&pass| spans[pass] >= spans["render"])
    );
}

#[test]
fn a_window_manager_hears_of_the_title_icon_least_size_and_full_screen() {
    let desktop = Desktop::managed();
    let mut probe = Probe::on(&desktop);
    probe.hears("focused true");
    let id = String::from_utf8(desktop.output("xdotool", "search --name ^Probe")).unwrap();

    let icon = desktop.output("xprop", &format!("-id {id} -notype 32c _NET_WM_ICON"));
    assert_eq!(
        String::from_utf8(icon).unwrap().trim(),
        format!("_NET_WM_ICON = 1, 1, {}", 0xff00_00ff_u32)
    );
    desktop.xdotool(&format!("windowsize {id} 10 10"));
    probe.hears("size (120×110)");
    probe.order("full screen");
    probe.hears("size (1280×800)");
    probe.order("full screen");
    probe.hears("size (120×110)");

    probe.order("odd title");
    wait_until("the title", || {
        String::from_utf8_lossy(&desktop.output("wmctrl", "-l")).contains("Odd éé")
    });
}

#[test]
fn closing_can_be_refused_and_an_app_shortcut_works_in_any_window() {
    let desktop = Desktop::managed();
    let mut probe = Probe::on(&desktop);
    probe.order("guard");
    desktop.output("wmctrl", "-c Probe");
    probe.hears("refused");

    probe.order("twin");
    desktop.xdotool("search --sync --onlyvisible --name ^Twin windowactivate --sync");
    desktop.output("wmctrl", "-c Twin");
    probe.shows(0, 1);
    wait_until("the twin go", || {
        !desktop.output("xprop", "-root _NET_CLIENT_LIST").contains(&b',')
    });
    probe.order("twin");
    desktop.xdotool("search --sync --onlyvisible --name ^Twin windowactivate --sync");
    // In one command, xdotool would send the release to the window that the press has closed.
    desktop.xdotool("key ctrl+q");

    probe.hears("ended");
    assert!(probe.process.0.wait().unwrap().success());
}

#[test]
fn files_that_are_dropped_together_arrive_together() {
    let desktop = Desktop::start();
    let mut probe = Probe::on(&desktop);
    let id = String::from_utf8(desktop.output("xdotool", "search --name ^Probe")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.txt", "b é.txt"].map(|name| folder.path().canonicalize().unwrap().join(name));
    files.iter().for_each(|file| std::fs::write(file, "").unwrap());

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/system/drop.py");
    system_tests::output_of(
        desktop.command("/usr/bin/python3").args([script, id.trim()]).args(&files),
    );

    probe.hears("under files true");
    probe.hears(&format!("dropped {files:?}"));
}

#[test]
fn partial_frames_keep_the_rest_of_the_window_on_vulkan_and_on_gl() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));
        // Only the spinner is drawn in these frames, so the square comes from the retained one.
        probe.order("spin");
        for (count, order) in [(0, "time"), (1, "add"), (1, "lose"), (1, "fail")] {
            probe.order(order);
            let before = probe.spans()["render"];
            wait_until("twenty frames", || probe.spans()["render"] > before + 20);
            probe.shows(count, 1);
        }
    }
}

#[test]
fn a_second_window_compiles_no_pipeline() {
    let desktop = Desktop::start();
    let mut probe = Probe::on(&desktop);
    probe.sleeps();
    let compiled = probe.spans()["compile"];

    probe.order("twin");
    desktop.xdotool("search --sync --onlyvisible --name ^Twin windowmove 400 0");
    probe.shows(0, 2);

    assert_eq!(probe.spans()["compile"], compiled);
}
