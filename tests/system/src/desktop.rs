//! A display server and a session bus that nothing else uses.

use std::path::Path;
use std::process::{Command, Stdio};

use fusion_wgpu::prelude::{Point, Rect};
use tempfile::TempDir;

use crate::process::{Running, output_of, wait_until};

const WAYLAND_SOCKET: &str = "wayland";

/// A screen of 1280 by 800. Its own bus keeps tests from the user's screen reader and settings.
#[derive(Debug)]
pub struct Desktop {
    servers: Vec<Running>,
    /// The variable that leads to its display server.
    display: (&'static str, String),
    home: TempDir,
}

impl Desktop {
    /// An X server with no window manager, so a window opens at the screen's corner.
    pub fn start() -> Self {
        let arguments = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset";
        let (server, number) =
            Running::serve(Command::new("Xvfb").args(arguments.split(' ')).stderr(Stdio::null()));
        let mut desktop = Self::with_bus(("DISPLAY", format!(":{number}")));
        desktop.servers.push(server);
        desktop
    }

    /// An X server with a window manager.
    pub fn managed() -> Self {
        let mut desktop = Self::start();
        desktop.run_quietly("openbox", "");
        // Openbox names itself before it serves, and can sleep on a window that opens in between.
        wait_until("a window manager answer", || {
            desktop.output("wmctrl", "-n 1");
            desktop.output("xprop", "-root _NET_NUMBER_OF_DESKTOPS").ends_with(b"= 1\n")
        });
        desktop
    }

    /// A Wayland compositor, with no input devices.
    pub fn wayland() -> Self {
        let mut desktop = Self::with_bus(("WAYLAND_DISPLAY", WAYLAND_SOCKET.into()));
        let arguments = "--backend=headless-backend.so --use-pixman --width=1280 --height=800 \
                         --no-config --idle-time=0 --debug --socket=";
        desktop.run_quietly("weston", &format!("{arguments}{WAYLAND_SOCKET}"));
        wait_until("a compositor", || desktop.home().join(WAYLAND_SOCKET).exists());
        desktop
    }

    /// A Wayland compositor in a window of an X server, through which xdotool gives it real input. It
    /// shows one window at a time, over the whole screen and at scale 2.
    pub fn wayland_with_input() -> Self {
        let mut desktop = Self::start();
        let arguments = "--backend=x11-backend.so --use-pixman --width=640 --height=400 --scale=2 \
                         --no-config --idle-time=0 --shell=kiosk-shell.so --socket=";
        desktop.run_quietly("weston", &format!("{arguments}{WAYLAND_SOCKET}"));
        wait_until("a compositor", || desktop.home().join(WAYLAND_SOCKET).exists());
        desktop.xdotool("search --sync --onlyvisible --class Weston windowfocus --sync");
        desktop
    }

    /// Makes a command a client of the compositor that [`wayland_with_input`](Self::wayland_with_input)
    /// started, and not of the X server around it.
    pub fn as_wayland_client(command: &mut Command) -> &mut Command {
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", WAYLAND_SOCKET)
    }

    fn with_bus(display: (&'static str, String)) -> Self {
        let mut desktop = Self { servers: Vec::new(), display, home: tempfile::tempdir().unwrap() };
        let mut daemon = desktop.command("dbus-daemon");
        daemon.args(["--session", "--print-address", "--address", &desktop.bus_address()]);
        desktop.servers.push(Running::serve(daemon.stderr(Stdio::null())).0);
        desktop
    }

    fn run_quietly(&mut self, program: &str, arguments: &str) {
        let mut command = self.command(program);
        command.args(arguments.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
        self.servers.push(Running::start(&mut command));
    }

    fn home(&self) -> &Path {
        self.home.path()
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.home().join("bus").display())
    }

    /// A command that runs on this desktop, on Vulkan and at scale 1.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_CURRENT_DESKTOP"]
        {
            command.env_remove(variable);
        }
        command.env(self.display.0, &self.display.1);
        command.env("WGPU_BACKEND", "vulkan").env("WINIT_X11_SCALE_FACTOR", "1");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env("GSETTINGS_BACKEND", "memory");
        command.env("XDG_RUNTIME_DIR", self.home()).env("XDG_CONFIG_HOME", self.home());
        command.env("XMODIFIERS", "@im=local").env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs a program to its end, and returns what it printed.
    #[track_caller]
    pub fn output(&self, program: &str, arguments: &str) -> Vec<u8> {
        output_of(self.command(program).args(arguments.split_whitespace()))
    }

    /// Runs xdotool, whose `--sync` would otherwise wait for ever.
    #[track_caller]
    pub fn xdotool(&self, arguments: &str) {
        self.output("timeout", &format!("60 xdotool {arguments}"));
    }

    /// Clicks the primary button.
    #[track_caller]
    pub fn click(&self, at: Point) {
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
    }

    /// The red, green and blue of each pixel in a part of the screen.
    #[track_caller]
    pub fn pixels(&self, area: Rect) -> Vec<u8> {
        let (width, height) = (area.width(), area.height());
        let crop =
            format!("-crop {width:.0}x{height:.0}+{:.0}+{:.0} -depth 8 rgb:-", area.x0, area.y0);
        if self.display.0 == "DISPLAY" {
            return self.output("import", &format!("-silent -window root {crop}"));
        }
        let folder = tempfile::tempdir().unwrap();
        output_of(
            self.command("weston-screenshooter")
                .current_dir(&folder)
                .env_remove("XDG_PICTURES_DIR"),
        );
        output_of(self.command("convert").current_dir(&folder).arg("*.png").args(crop.split(' ')))
    }

    /// How many of the screen's pixels have this colour.
    #[track_caller]
    pub fn count(&self, color: [u8; 3]) -> usize {
        let screen = self.pixels(Rect::new(0.0, 0.0, 1280.0, 800.0));
        screen.as_chunks().0.iter().filter(|&&pixel| pixel == color).count()
    }

    /// The first pixel of the screen, in reading order, that has this colour.
    #[track_caller]
    pub fn find(&self, color: [u8; 3]) -> Option<Point> {
        let screen = self.pixels(Rect::new(0.0, 0.0, 1280.0, 800.0));
        let index = screen.as_chunks().0.iter().position(|&pixel| pixel == color)?;
        Some(Point::new((index % 1280) as f64, (index / 1280) as f64))
    }

    /// Presses the primary button, and moves the pointer in steps. The button stays down.
    #[track_caller]
    pub fn hold_and_move(&self, from: Point, to: Point) {
        self.xdotool(&format!("mousemove {:.0} {:.0} sleep 0.2 mousedown 1", from.x, from.y));
        for Point { x, y } in (1..=5).map(|step| from.lerp(to, f64::from(step) / 5.0)) {
            self.xdotool(&format!("sleep 0.2 mousemove {x:.0} {y:.0}"));
        }
    }

    /// Waits until a pixel has this colour.
    #[track_caller]
    pub fn wait_for_color(&self, at: Point, color: [u8; 3], what: &str) {
        wait_until(what, || self.pixels(Rect::from_origin_size(at, (1.0, 1.0))) == color);
    }
}
