//! A private X server, and programs run on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use fusion_wgpu::prelude::{Point, Rect};

/// A process that ends with the test.
pub(crate) struct Running(pub Child);

impl Running {
    #[track_caller]
    pub(crate) fn start(command: &mut Command) -> Self {
        let started = command.spawn();
        Self(started.unwrap_or_else(|why| panic!("{command:?}: {why}; `./dev test` installs it")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An X server with no window manager, so a window opens at the screen's corner.
pub(crate) struct Desktop {
    display: String,
    _server: Running,
    /// A session bus of its own, so that no test reaches the user's screen reader or input method.
    _bus: Option<Running>,
    home: tempfile::TempDir,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let (display, home) =
            (format!(":{}", number.expect("Xvfb starts").unwrap()), tempfile::tempdir().unwrap());
        let desktop = Self { display, _server: server, _bus: None, home };
        let mut daemon = desktop.command("dbus-daemon");
        daemon.args(["--session", "--print-address", "--address", &desktop.bus_address()]);
        let mut bus = Running::start(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
        BufReader::new(bus.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .expect("the bus starts")
            .unwrap();
        Self { _bus: Some(bus), ..desktop }
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.home.path().join("bus").display())
    }

    /// A command that runs on this desktop, on Vulkan and at scale 1.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_remove("WAYLAND_DISPLAY").env("DISPLAY", &self.display);
        command.env("WGPU_BACKEND", "vulkan").env("WINIT_X11_SCALE_FACTOR", "1");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env_remove("AT_SPI_BUS_ADDRESS");
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("GSETTINGS_BACKEND", "memory");
        command.env("XMODIFIERS", "@im=local").env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs a program to its end, and returns what it printed.
    #[track_caller]
    pub(crate) fn output(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.command(program).args(arguments.split(' ')).output();
        let output =
            output.unwrap_or_else(|why| panic!("{program}: {why}; `./dev test` installs it"));
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    #[track_caller]
    pub(crate) fn xdotool(&self, arguments: &str) {
        self.output("xdotool", arguments);
    }

    #[track_caller]
    pub(crate) fn click(&self, at: Point) {
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
    }

    /// The red, green and blue of each pixel in a part of the screen.
    #[track_caller]
    pub(crate) fn pixels(&self, area: Rect) -> Vec<u8> {
        let crop =
            format!("{:.0}x{:.0}+{:.0}+{:.0}", area.width(), area.height(), area.x0, area.y0);
        self.output("import", &format!("-silent -window root -crop {crop} -depth 8 rgb:-"))
    }

    /// Waits until a pixel has this colour.
    #[track_caller]
    pub(crate) fn wait_for_color(&self, at: Point, color: [u8; 3], what: &str) {
        wait_until(what, || self.pixels(Rect::from_origin_size(at, (1.0, 1.0))) == color);
    }
}

/// Asks again and again, however slow the machine is, and fails only if it never comes true.
#[track_caller]
pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let mut tries = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(100)));
    assert!(tries.any(|_| is_so()), "never saw {what}");
}
