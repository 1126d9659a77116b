//! Windows, the desktop's settings and other threads, in tests.

use std::mem::{replace, swap, take};
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::time::Duration;

use fusion_core::{untrack, wake_on_send};

use super::{Harness, find};
use crate::desktop::{SystemMenuItem, WindowCommand};
use crate::host::{Desktop, Input, Ui};
use crate::preference::Preference;
use crate::view::Children;

/// How long `wait_until` waits for a message from another thread before it gives up.
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);

impl Harness {
    /// Like [`new`](Self::new), on a desktop that shows menus outside the windows, as macOS does.
    #[track_caller]
    pub fn with_system_menu<C: Children>(
        width: f64,
        height: f64,
        build: impl FnOnce() -> C,
    ) -> Self {
        Self::on_desktop(width, height, Desktop::with_system_menu, build)
    }

    /// Returns the menus that the window has in the system's menu bar.
    pub fn system_menus(&mut self) -> Vec<SystemMenuItem> {
        self.host().system_menus()
    }

    /// Hides the window or shows it again, as minimising and restoring do. While no window shows,
    /// [`advance`](Self::advance) moves only the timers.
    pub fn set_window_visible(&mut self, is_visible: bool) {
        self.host().set_visible(is_visible);
    }

    /// Returns what the views have asked the desktop to do to their windows since the last call.
    pub fn take_window_commands(&mut self) -> Vec<WindowCommand> {
        self.update_without_advancing_time();
        take(&mut self.window_commands)
    }

    /// The titles of the open windows, sorted. The first window has none until it sets one.
    pub fn windows(&mut self) -> Vec<String> {
        self.update_without_advancing_time();
        let mut titles: Vec<_> = self.window_uis().filter_map(|ui| window_title(ui)).collect();
        titles.sort();
        titles
    }

    /// Gives a window the desktop's focus, and directs the test harness's later calls to that
    /// window. When the window closes, calls go to the first window again.
    ///
    /// # Panics
    /// If no open window has this title.
    #[track_caller]
    pub fn focus_window(&mut self, title: &str) {
        let titles = self.windows();
        assert!(titles.iter().any(|open| open == title), "{title:?} is not among {titles:?}");
        if let Some(at) =
            self.others.iter().position(|ui| window_title(ui).as_deref() == Some(title))
        {
            self.ui.input(Input::WindowBlurred, self.time);
            swap(&mut self.ui, &mut self.others[at]);
        }
        self.send_input(Input::WindowFocused);
    }

    /// Takes the desktop's focus from the window, as switching to another app does.
    pub fn blur_window(&mut self) {
        self.send_input(Input::WindowBlurred);
    }

    /// Asks the window to close, as the button in its frame does.
    pub fn request_close(&mut self) {
        self.send_input(Input::CloseRequested);
    }

    /// Drags files over the window, and drops them.
    pub fn drop_files(&mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
        self.send_input(Input::FilesHovered(true));
        self.send_input(Input::FilesDropped(paths.into_iter().map(Into::into).collect()));
    }

    /// Changes the system's setting for a preference, such as [`dark_mode`](crate::dark_mode).
    pub fn set_system(&mut self, preference: Preference, on: bool) {
        preference.system.set(on);
    }

    /// Waits for other threads until `condition` is true. No clock advances.
    ///
    /// # Panics
    /// If no other thread sends anything for a minute.
    #[track_caller]
    pub fn wait_until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) {
        let (wake, woken) = channel();
        wake_on_send(move || _ = wake.send(()));
        self.update_without_advancing_time();
        while !condition(self) {
            if woken.recv_timeout(WAIT_TIMEOUT).is_err() {
                panic!(
                    "what was waited for never came, in:\n{}",
                    self.inspect_tree(find::format_view_tree)
                );
            }
            self.update_without_advancing_time();
        }
    }

    pub(super) fn is_every_window_hidden(&mut self) -> bool {
        self.window_uis().all(|ui| untrack(|| ui.state.visible.try_get()) == Some(false))
    }

    pub(super) fn carry_out_window_commands(&mut self) {
        let commands: Vec<_> = self.window_uis().flat_map(Ui::take_window_commands).collect();
        self.window_commands.extend(commands);
    }

    pub(super) fn window_uis(&mut self) -> impl Iterator<Item = &mut Ui> {
        [&mut self.ui].into_iter().chain(&mut self.others)
    }

    /// Opens and closes windows as the app asks. The first is kept, so a test can inspect it.
    pub(super) fn open_and_close_windows(&mut self) {
        while let Some(mut ui) = self.desktop.next_opened() {
            ui.set_time(self.time);
            ui.update();
            self.others.push(ui);
        }
        let first = self.first;
        if self.ui.is_closed()
            && let Some(at) = self.others.iter().position(|ui| ui.state == first)
        {
            drop(replace(&mut self.ui, self.others.remove(at)));
            self.ui.input(Input::WindowFocused, self.time);
            self.ui.update();
        }
        self.others.retain(|ui| ui.state == first || !ui.is_closed());
    }
}

fn window_title(ui: &Ui) -> Option<String> {
    (!ui.is_closed()).then(|| untrack(|| ui.state.title()))
}
