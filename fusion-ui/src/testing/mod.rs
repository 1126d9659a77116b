//! Drives a UI in tests, with no window and no GPU.

mod desktop;
mod find;
mod keys;
mod pointer;
mod recompute;
mod strict;
mod typing;
mod wheel;

use fusion_animate::{Rect, Size};
use fusion_core::{IntoProp, Scope, Value, deliver_sent};

pub use crate::conventions::with_platform;
pub use crate::desktop::WindowCommand;
use crate::event::{Key, KeyModifiers};
use crate::host::{
    Desktop, Input, Ui, WindowSettings, advance_timers, next_clock_frame, next_timer, run_frame,
};
use crate::semantics::Semantics;
use crate::theme::Theme;
pub use crate::tree::Stats;
use crate::tree::{Tree, ViewId};
use crate::view::Children;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// The most frames that `settle` runs while it waits for animations to end: ten minutes' worth.
const MAX_SETTLE_FRAMES: u32 = 36_000;

/// A headless UI that a test drives with simulated input and time.
///
/// The harness finds a view by its [`name`](crate::SemanticModifiers::name), else by its label,
/// else by its text. Leaving views are found too, and the inner parts of a control are not. A miss
/// panics and prints the tree. Every call first brings the frame up to date, but only
/// [`advance`](Self::advance) and [`settle`](Self::settle) move time.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # use fusion_ui::testing::Harness;
/// let count = Value::new(0);
/// let mut ui = Harness::new(200.0, 100.0, move || {
///     column(button("Add").on_click(move || count.update(|n| *n += 1)))
/// });
///
/// ui.click("Add");
/// assert_eq!(count.get(), 1);
/// ```
pub struct Harness {
    /// The window that the test harness currently sends input to and queries.
    ui: Ui,
    others: Vec<Ui>,
    first: crate::Window,
    desktop: Desktop,
    /// The theme that the test set on the harness. While this is `None`, the theme follows
    /// `dark_mode`.
    theme: Value<Option<Theme>>,
    time: f64,
    modifiers: KeyModifiers,
    /// The keys that the test is holding down with `key_down`.
    held_keys: Vec<Key>,
    was_input_used: bool,
    /// The commands that the views have sent to their windows, and the test has not taken.
    window_commands: Vec<WindowCommand>,
    /// The error reports that the test has not checked yet, if the harness is in strict mode. This
    /// field is last so that it is dropped, and checked, after the views.
    unclaimed: Option<std::rc::Rc<strict::UncheckedDiagnostics>>,
}

opaque_debug!(Harness);

impl Harness {
    /// Builds a UI of this logical size, at scale 1 and in the light theme.
    #[track_caller]
    pub fn new<C: Children>(width: f64, height: f64, build: impl FnOnce() -> C) -> Self {
        Self::on_desktop(width, height, |desktop| desktop, build)
    }

    #[track_caller]
    fn on_desktop<C: Children>(
        width: f64,
        height: f64,
        adjust: fn(Desktop) -> Desktop,
        build: impl FnOnce() -> C,
    ) -> Self {
        let size = checked_size(width, height);
        let scope = Scope::new();
        let theme = scope.run(|| Value::new(None::<Theme>));
        let shown = scope.run(|| (move || theme.get().unwrap_or_else(Theme::system)).into_prop());
        let settings = WindowSettings { size, ..WindowSettings::new(scope.run(|| "".into_prop())) };
        let desktop =
            adjust(Desktop::new(scope, shown, crate::clipboard::MemoryClipboard::default()));
        let ui = desktop.open(settings, build);
        ui.state.focused.set(true);
        let mut harness = Self {
            first: ui.state,
            ui,
            others: Vec::new(),
            desktop,
            theme,
            time: 0.0,
            modifiers: KeyModifiers::default(),
            held_keys: Vec::new(),
            was_input_used: false,
            window_commands: Vec::new(),
            unclaimed: None,
        };
        harness.host();
        harness
    }

    /// Changes the window's logical size.
    #[track_caller]
    pub fn resize(&mut self, width: f64, height: f64) {
        let scale = self.ui.tree_id.with_tree(|tree| tree.scene.spaces.scale());
        self.ui.resize(checked_size(width, height), scale);
    }

    /// Sets the scale factor: the number of device pixels per logical pixel.
    #[track_caller]
    pub fn set_scale(&mut self, scale: f64) {
        assert!(
            scale.is_finite() && scale > 0.0,
            "a scale must be finite and above zero, not {scale}"
        );
        let size = self.ui.tree_id.with_tree(|tree| tree.scene.size);
        self.ui.resize(size, scale);
    }

    /// Starts the cross-fade to another theme.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme.set(Some(theme));
    }

    /// Runs one frame, with time advanced by `seconds`.
    ///
    /// As in a window, the clocks advance before the writes that other threads have sent apply.
    ///
    /// # Panics
    /// If a clock refuses the step, or reports a failure.
    #[track_caller]
    pub fn advance(&mut self, seconds: f64) {
        self.window_uis().for_each(Ui::begin_frame);
        // What the test wrote counts as written in the last frame, so its motion gets this time.
        self.run_passes();
        self.time += seconds;
        let now = self.time;
        let is_hidden = self.is_every_window_hidden();
        let timers = if is_hidden { advance_timers(seconds) } else { Ok(()) };
        let step = if is_hidden { 0.0 } else { seconds };
        let frame = run_frame(&mut self.window_uis().collect::<Vec<_>>(), step, now);
        if let Err(error) = timers.and(frame) {
            panic!("{error}");
        }
        self.open_and_close_windows();
    }

    /// Runs frames until every animation has finished. A blinking caret does not count.
    ///
    /// # Panics
    /// If that has not happened after ten minutes' worth of frames.
    #[track_caller]
    pub fn settle(&mut self) {
        for _ in 0..MAX_SETTLE_FRAMES {
            if self.is_idle() {
                return;
            }
            let wait = self.seconds_to_next_frame().unwrap_or(0.0);
            self.advance(wait.max(FRAME_SECONDS));
        }
        panic!("the UI does not settle: something moves without end");
    }

    /// Whether the UI needs no further frame, other than to blink a caret.
    pub fn is_idle(&mut self) -> bool {
        self.host();
        !self.window_uis().any(|ui| ui.needs_frame()) && self.seconds_to_next_frame().is_none()
    }

    fn seconds_to_next_frame(&mut self) -> Option<f64> {
        if self.is_every_window_hidden() { next_timer() } else { next_clock_frame() }
    }

    /// Returns counts of the work done since the latest [`advance`](Self::advance) began, and of
    /// the views that exist.
    pub fn stats(&mut self) -> Stats {
        self.inspect_tree(Tree::frame_stats)
    }

    /// Whether a view has this name, label or text.
    pub fn exists(&mut self, view: &str) -> bool {
        self.inspect_tree(|tree| find::find_view(tree, view).is_some())
    }

    /// A view's bounds in the window, with transforms applied and not rounded to pixels.
    #[track_caller]
    pub fn bounds(&mut self, view: &str) -> Rect {
        self.inspect_view(view, Tree::bounds_in_window)
    }

    /// A view's opacity, multiplied by that of its ancestors.
    #[track_caller]
    pub fn opacity(&mut self, view: &str) -> f64 {
        self.inspect_view(view, Tree::effective_opacity)
    }

    /// The text of a label, or the value of a control. Any other view gives the texts inside it,
    /// one on each line.
    #[track_caller]
    pub fn text(&mut self, view: &str) -> String {
        self.inspect_view(view, find::view_text)
    }

    /// A view's role, label and state for assistive technology.
    #[track_caller]
    pub fn semantics(&mut self, view: &str) -> Semantics {
        self.inspect_view(view, |tree, id| tree[id].resolved_semantics())
    }

    /// Lists the clickable or focusable views that the pointer can reach now, in reading order,
    /// each by its name, label or text. A list, a table, a tree or a grid is listed without its rows.
    pub fn controls(&mut self) -> Vec<String> {
        self.inspect_tree(find::list_controls)
    }

    /// The name, or else the label, of the view that has the focus.
    pub fn focused(&mut self) -> Option<String> {
        self.inspect_tree(|tree| tree.focus.view.map(|id| find::view_title(tree, id)))
    }

    /// Whether the UI handled the last input that the harness simulated.
    ///
    /// A key, a pinch or the wheel is used if a view took it. The pointer is used over a view that
    /// blocks it. A release is used if its press was.
    pub fn was_input_used(&self) -> bool {
        self.was_input_used
    }

    /// Updates the UI and returns it, so that a renderer can draw it.
    #[doc(hidden)]
    pub fn host(&mut self) -> &mut Ui {
        self.update_without_advancing_time();
        while crate::workers::wait_for_workers() {
            self.update_without_advancing_time();
        }
        &mut self.ui
    }

    fn send_input(&mut self, input: Input) {
        self.update_without_advancing_time();
        self.was_input_used = self.ui.input(input, self.time);
        self.update_without_advancing_time();
    }

    /// Applies state writes from other threads and updates layout and paint, with no time passing.
    fn update_without_advancing_time(&mut self) {
        deliver_sent(usize::MAX);
        self.run_passes();
    }

    fn run_passes(&mut self) {
        self.window_uis().for_each(Ui::update);
        self.carry_out_window_commands();
        self.open_and_close_windows();
        crate::media::start_image_loads();
    }

    fn inspect_tree<R>(&mut self, f: impl FnOnce(&Tree) -> R) -> R {
        self.host().tree_id.with_tree(|tree| f(tree))
    }

    #[track_caller]
    fn inspect_view<R>(&mut self, view: &str, f: impl FnOnce(&Tree, ViewId) -> R) -> R {
        let found = self.inspect_tree(|tree| {
            find::find_view(tree, view)
                .map(|id| f(tree, id))
                .ok_or_else(|| find::format_view_tree(tree))
        });
        match found {
            Ok(answer) => answer,
            Err(outline) => panic!("no view is named, labelled or reads {view:?} in:\n{outline}"),
        }
    }
}

#[track_caller]
fn checked_size(width: f64, height: f64) -> Size {
    let size = Size::new(width, height);
    assert!(size.is_finite() && size.min_side() >= 0.0, "a window cannot be {width} by {height}");
    size
}
