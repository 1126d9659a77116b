//! Reads the gallery's real window over AT-SPI, as a screen reader does.

use system_tests::{Desktop, Running, wait_until};

const READER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gallery/reader.py");

/// What a screen reader finds. It fails now and then, while the app is still joining the bus.
pub(crate) fn read(desktop: &Desktop, arguments: &[&str]) -> String {
    // Debian's own Python is the one that has its bindings.
    let output = desktop.command("/usr/bin/python3").arg(READER).args(arguments).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!errors.contains("ModuleNotFound"), "{errors}`./dev test` installs it");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub(crate) fn wait_to_hear(desktop: &Desktop, line: &str) {
    wait_until(line, || read(desktop, &[]).lines().any(|heard| heard == line));
}

/// Waits for a node whose details are `line`, as `reader.py --details` prints them.
#[track_caller]
pub(crate) fn wait_for_details(desktop: &Desktop, line: &str) {
    wait_until(line, || read(desktop, &["--details"]).lines().any(|heard| heard == line));
}

/// Starts a desktop on which a screen reader listens, and the gallery on one of its pages.
pub(crate) fn start_with_reader(page: &str) -> (Desktop, Running) {
    let desktop = Desktop::start();
    desktop.output(
        "dbus-send",
        "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
         string:org.a11y.Status string:IsEnabled variant:boolean:true",
    );
    let gallery =
        Running::start(desktop.command(env!("CARGO_BIN_EXE_gallery")).args(["--page", page]));
    (desktop, gallery)
}
