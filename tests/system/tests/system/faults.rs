//! Odd sizes, hidden windows, and desktops that lack things.

use std::process::Stdio;

use system_tests::{Desktop, Running, wait_until};

use crate::probe::Probe;

#[test]
fn a_window_is_resized_to_nothing_and_past_the_texture_limit_and_back() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));

        // X11 has no window smaller than one pixel.
        for (count, (width, height)) in (1..).zip([(1, 1), (20_000, 120)]) {
            desktop.xdotool(&format!("search --name ^Probe windowsize {width} {height}"));
            probe.hears(&format!("size ({width}×{height})"));
            probe.order("add");
            probe.sleeps();
            desktop.xdotool("search --name ^Probe windowsize 310 210");
            probe.hears("size (310×210)");
            probe.shows(count, 1);
        }
    }
}

#[test]
fn a_minimised_window_draws_nothing_and_keeps_its_state_but_not_its_time() {
    let desktop = Desktop::managed();
    let mut probe = Probe::on(&desktop);
    probe.order("spin");

    // The pointer lies over the window, as it does after a click on a button of the app's own.
    desktop.xdotool("search --name ^Probe mousemove --window %1 5 5");
    desktop.xdotool("search --name ^Probe windowminimize --sync");
    probe.sleeps();
    let frames = probe.spans()["render"];
    let times = [(); 2].map(|()| {
        probe.order("add");
        probe.order("time");
        probe.sleeps();
        probe.hears("time ")
    });
    assert_eq!((probe.spans()["render"], &times[0]), (frames, &times[1]));

    desktop.output("wmctrl", "-a Probe");
    probe.shows(2, 1);
    wait_until("the motion go on", || probe.spans()["render"] > frames + 10);
}

#[test]
fn the_desktops_scale_and_the_apps_zoom_change_while_it_runs() {
    let desktop = Desktop::start();
    let settings = tempfile::NamedTempFile::new().unwrap();
    let write_dpi =
        |dpi: u32| std::fs::write(&settings, format!("Xft/DPI {}\n", dpi * 1_024)).unwrap();
    write_dpi(96);
    let daemon = Running::start(
        desktop.command("xsettingsd").arg("-c").arg(settings.path()).stderr(Stdio::null()),
    );
    wait_until("the settings", || {
        desktop.command("dump_xsettings").output().unwrap().status.success()
    });
    let mut probe = Probe::with(&desktop, |command| command.env_remove("WINIT_X11_SCALE_FACTOR"));
    probe.order("add");

    write_dpi(192);
    desktop.output("kill", &format!("-HUP {}", daemon.0.id()));
    probe.hears("size (300×200) at 2");
    probe.shows(1, 4);
    probe.order("zoom");
    probe.hears("size (150×100) at 4");
    probe.shows(1, 16);
}

#[test]
fn with_no_vulkan_and_no_bus_the_rest_works() {
    let desktop = Desktop::start();
    let mut probe = Probe::with(&desktop, |command| {
        command.env_remove("WGPU_BACKEND").env("VK_ICD_FILENAMES", "/nonexistent");
        command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent").env("PATH", "")
    });

    probe.order("pick");
    probe.hears("picked None");
    probe.order("add");

    probe.shows(1, 1);
}

#[test]
fn two_windows_outlive_their_device_in_mid_animation() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));
        probe.order("twin");
        desktop.xdotool("search --sync --onlyvisible --name ^Twin windowmove 400 0");
        probe.shows(0, 2);
        probe.order("spin");

        for count in 1..=2 {
            probe.order("lose");
            probe.order("add");
            probe.shows(count, 2);
        }
    }
}

#[test]
fn a_frame_comes_by_itself_after_the_surface_has_failed_in_every_way() {
    for desktop in [Desktop::start(), Desktop::wayland()] {
        for backend in ["vulkan", "gl"] {
            let mut probe = Probe::with(&desktop, |command| command.env("WGPU_BACKEND", backend));

            probe.order("fail");
            probe.order("add");

            probe.shows(1, 1);
            probe.sleeps();
        }
    }
}

#[test]
fn a_backend_whose_swapchain_cannot_be_made_gives_way_to_the_next() {
    let desktop = Desktop::start();
    let mut probe = Probe::with(&desktop, |command| {
        command.env_remove("WGPU_BACKEND").env("PROBE_BROKEN_BACKENDS", "vulkan")
    });

    probe.order("add");

    probe.shows(1, 1);
}

#[test]
fn with_no_swapchain_on_any_backend_the_app_ends_with_the_cause() {
    let desktop = Desktop::start();
    let mut command = desktop.command(env!("CARGO_BIN_EXE_probe"));
    command.env_remove("WGPU_BACKEND").env("PROBE_BROKEN_BACKENDS", "vulkan,gl");

    let output = command.output().unwrap();

    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains("the GPU failed") && said.contains("Depth32Float"), "{said}");
}
