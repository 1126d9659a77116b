//! Giving the probe orders, and hearing it.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use fusion_wgpu::prelude::Point;
use system_tests::{Desktop, Running, wait_until};

pub(crate) struct Probe<'a> {
    desktop: &'a Desktop,
    pub process: Running,
    lines: Receiver<String>,
    /// What it has printed, and no test has asked for yet.
    unheard: Vec<String>,
}

impl<'a> Probe<'a> {
    /// Starts it, and waits for its first frame.
    pub(crate) fn on(desktop: &'a Desktop) -> Self {
        Self::with(desktop, |command| command)
    }

    pub(crate) fn with(
        desktop: &'a Desktop,
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Self {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_probe"));
        let probe = Self::start(desktop, adjust(&mut command));
        probe.shows(0, 1);
        probe
    }

    /// Starts it by a command of the test's own, and does not wait.
    pub(crate) fn start(desktop: &'a Desktop, command: &mut Command) -> Self {
        let mut process = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let (printed, (tell, lines)) =
            (BufReader::new(process.0.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            printed.lines().map_while(Result::ok).try_for_each(|line| tell.send(line))
        });
        Self { desktop, process, lines, unheard: Vec::new() }
    }

    /// Returns once the app has carried it out.
    #[track_caller]
    pub(crate) fn order(&mut self, order: &str) {
        self.write(order);
        self.hears(&format!("done {order}"));
    }

    /// Waits for a line that starts so, and returns the rest of it.
    #[track_caller]
    pub(crate) fn hears(&mut self, start: &str) -> String {
        loop {
            if let Some(at) = self.unheard.iter().position(|line| line.starts_with(start)) {
                return self.unheard.remove(at)[start.len()..].into();
            }
            match self.lines.recv_timeout(Duration::from_secs(60)) {
                Ok(line) => self.unheard.push(line),
                Err(_) => panic!("never heard {start:?}, only {:?}", self.unheard),
            }
        }
    }

    /// Waits until the screen has the area of so many squares in the colour of this count.
    #[track_caller]
    pub(crate) fn shows(&self, count: u8, squares: usize) {
        let is_so = || self.desktop.count([40 * count, 10, 200]) == squares * 100 * 100;
        wait_until(&format!("{squares} squares that count {count}"), is_so);
    }

    /// Waits for the top left corner of the square of this count to show, and returns it.
    #[track_caller]
    pub(crate) fn corner(&self, count: u8) -> Point {
        self.shows(count, 1);
        self.desktop.find([40 * count, 10, 200]).unwrap()
    }

    /// Returns the window's bindings: its position, its restored size, and whether it is maximised.
    pub(crate) fn place(&mut self) -> String {
        self.order("place");
        self.hears("place ")
    }

    /// Waits until the window's bindings end so.
    #[track_caller]
    pub(crate) fn is_placed(&mut self, end: &str) {
        wait_until(&format!("a place that ends in {end}"), || self.place().ends_with(end));
    }

    /// Forgets what the probe has printed so far.
    pub(crate) fn forget(&mut self) {
        self.order("time");
        self.unheard.clear();
    }

    /// How often each span has been opened.
    pub(crate) fn spans(&mut self) -> BTreeMap<String, u64> {
        self.write("spans");
        let counts = self.hears("spans ");
        let pairs = counts.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.map(|(name, count)| (name.into(), count.parse().unwrap())).collect()
    }

    /// Waits until a whole second passes with no span opened.
    #[track_caller]
    pub(crate) fn sleeps(&mut self) {
        let mut last = [(); 10].map(|()| None);
        wait_until("the app fall asleep", || {
            last.rotate_left(1);
            last[9] = Some(self.spans());
            last[0] == last[9]
        });
    }

    fn write(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }
}
