//! Programs for Windows, run under Wine.

use std::process::{Command, Stdio};

use crate::Desktop;

/// A desktop on which Wine draws the title bars and moves the windows, as Windows does. Only one may
/// exist at a time, since all use the prefix that `./dev wine` has made.
#[derive(Debug)]
pub struct Wine(pub Desktop);

impl Wine {
    /// Starts an X server for Wine's virtual desktop.
    pub fn start() -> Self {
        Self(Desktop::start())
    }

    /// A command that runs one of the programs that `./dev wine` has built. Fusion picks the backend.
    pub fn command(&self, program: &str) -> Command {
        let folder = std::env::var("FUSION_WINDOWS_PROGRAMS").expect("`./dev wine` runs this test");
        let mut command = self.0.command("wine");
        command
            .arg(format!("{folder}/{program}.exe"))
            .env_remove("WGPU_BACKEND")
            .stderr(Stdio::null());
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // The prefix's server outlives its programs, and would keep this display for the next test.
        for argument in ["--kill", "--wait"] {
            _ = self.0.command("wineserver").arg(argument).status();
        }
    }
}
