//! Keeps the app running while Windows runs an event loop of its own.
//!
//! While a title bar or a border is held, or the window's menu is open, winit sends no
//! `about_to_wait` and keeps no deadline. Messages from other threads still arrive.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// How late a turn of the event loop must be to count as missed.
const GRACE: Duration = Duration::from_millis(30);

/// A thread that calls back when the event loop misses a turn. It ends when this is dropped.
pub(super) struct Watchdog {
    deadlines: Sender<Option<Instant>>,
    deadline: Option<Instant>,
}

impl Watchdog {
    pub(super) fn start(on_missed_turn: impl Fn() + Send + 'static) -> Self {
        let (deadlines, received) = channel::<Option<Instant>>();
        std::thread::spawn(move || {
            let mut deadline = None::<Instant>;
            loop {
                let wait = deadline.map_or(Duration::MAX, |time| time - Instant::now());
                match received.recv_timeout(wait) {
                    Ok(new) => deadline = new,
                    Err(RecvTimeoutError::Timeout) => {
                        deadline = None;
                        on_missed_turn();
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self { deadlines, deadline: None }
    }

    /// Expects winit's next turn at a time, or none.
    pub(super) fn expect_turn_at(&mut self, time: Option<Instant>) {
        self.call_at(time.map(|time| time + GRACE));
    }

    /// Expects a turn at once, as after any event, unless one is overdue already.
    pub(super) fn expect_turn_now(&mut self) {
        let latest = Instant::now() + GRACE;
        if self.deadline.is_none_or(|deadline| deadline > latest) {
            self.call_at(Some(latest));
        }
    }

    /// Calls back at exactly this time, or never.
    pub(super) fn call_at(&mut self, deadline: Option<Instant>) {
        self.deadline = deadline;
        _ = self.deadlines.send(deadline);
    }
}
