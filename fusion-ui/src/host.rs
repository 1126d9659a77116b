//! The seam between views and whatever hosts them: input and time go in, and a scene comes out.
//!
//! It exists for `fusion-wgpu`, and may change in any release.

use std::mem::take;
use std::ops::Range;

use fusion_animate::{Clock, ClockError, Point, Size, Vec2};
use fusion_core::{
    IntoProp, Observer, Prop, Report, ReportKind, Scope, batch, deliver_sent, provide, report,
    untrack,
};

use crate::clipboard::Clipboard;
pub use crate::clipboard::ClipboardBackend;
use crate::editor::{Composing, Preedit};
use crate::event::{Cursor, Key, LaidOut, Modifiers, PointerButton, PointerKind, Presented, Typed};
use crate::input::caret::{Blink, ime_request};
pub use crate::input::caret::{ImeRequest, ImeSession};
use crate::input::{Keyboard, Pointer, assist, focus};
pub use crate::media::Artwork;
use crate::modifiers::SemanticModifiers;
use crate::passes::{compose, describe::Describer, inherit, layout, paint};
pub use crate::scene::{
    Changes, Fill, Primitive, PrimitiveId, Scene, Shape, Space, SpaceId, Spaces,
};
use crate::text::texts_shaped;
pub use crate::text::{GlyphRun, with_fonts};
use crate::theme::{Theme, provide_theme, theme};
use crate::tree::{Marks, Notice, Tree, Window};
use crate::view::{AnyView, Children};

/// How often in one frame handlers may answer a layout with another change.
const MAX_ROUNDS: usize = 64;

/// Something that the user did.
#[derive(Clone, PartialEq, Debug)]
#[expect(missing_docs, reason = "each is named after what happened")]
pub enum Input {
    PointerMoved { position: Point, kind: PointerKind },
    PointerLeft,
    PointerDown(PointerButton),
    PointerUp(PointerButton),
    PointerCanceled,
    Wheel { delta: Vec2, notched: bool },
    ModifiersChanged(Modifiers),
    KeyDown { key: Option<Key>, text: Option<String>, repeat: bool },
    KeyUp,
    Compose { text: String, cursor: Option<Range<usize>> },
    Commit(String),
    WindowFocused,
    WindowBlurred,
    Accessibility(accesskit::ActionRequest),
}

/// The views of one window. Dropping it disposes of them.
pub struct Ui {
    pub(crate) window: Window,
    scope: Scope,
    pointer: Pointer,
    keyboard: Keyboard,
    pub(crate) clipboard: Clipboard,
    blink: Blink,
    /// The host's time, which only the blink follows.
    now: f64,
    describer: Describer,
}

/// Advances the simulation clock and then the presentation clock, once for all windows.
///
/// # Errors
/// As [`Clock::advance`]. The second clock advances even if the first fails.
pub fn advance_clocks(seconds: f64) -> Result<(), ClockError> {
    let simulated = Clock::simulation().advance(seconds);
    simulated.and(Clock::presentation().advance(seconds))
}

/// The seconds until either clock needs a frame.
pub fn next_clock_frame() -> Option<f64> {
    [Clock::simulation(), Clock::presentation()]
        .into_iter()
        .filter_map(Clock::next_frame)
        .reduce(f64::min)
}

impl Ui {
    /// Builds the views of a window of this logical size, in a scope that it takes over.
    #[track_caller]
    pub fn new<C: Children, M>(
        scope: Scope,
        size: Size,
        wanted: impl IntoProp<Theme, M>,
        clipboard: impl ClipboardBackend + 'static,
        build: impl FnOnce() -> C,
    ) -> Self {
        let made = std::panic::Location::caller();
        let window = scope.run(|| Window::open(size, made));
        let mount = || {
            let (root, theme) = (window.root(), theme());
            root.edit(Marks::empty(), |node| node.scope = Scope::current());
            Observer::new(move || {
                let colors = theme.with(|theme| theme.colors);
                root.edit(Marks::INHERIT, |node| node.text_mut().color = Some(colors.text));
                window.with(|tree| tree.scene.set_background(colors.background));
            });
            drop(AnyView { handle: root }.holding(build()));
        };
        let clipboard = scope.run(|| Clipboard::new(clipboard));
        let themed = || provide_theme(wanted.into_prop(), mount);
        untrack(|| scope.run(|| provide(window, || provide(clipboard, themed))));
        Self {
            window,
            scope,
            pointer: Pointer::new(window),
            keyboard: Keyboard::default(),
            clipboard,
            blink: Blink::default(),
            now: 0.0,
            describer: Describer::default(),
        }
    }

    /// Names the window for assistive technology.
    pub fn set_title(&self, title: Prop<String>) {
        self.scope.run(|| drop(AnyView { handle: self.window.root() }.label(title)));
    }

    /// What the mouse should look like.
    pub fn cursor(&self) -> Cursor {
        self.pointer.cursor()
    }

    /// Sets the time, in the seconds that input comes with, by which the caret blinks.
    pub fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// The time at which the caret next blinks.
    pub fn next_blink(&self) -> Option<f64> {
        self.blink.next
    }

    /// What an input method is needed for, if it is.
    pub fn ime_request(&self) -> Option<ImeRequest> {
        self.window.with(|tree| ime_request(tree))
    }

    /// Sets the logical size, and the device pixels to a logical one.
    pub fn resize(&mut self, size: Size, scale: f64) {
        self.window.with(|tree| {
            tree.scene.resize(size, scale);
            tree.mark(tree.root, Marks::CONTENT | Marks::DESCRIBE);
        });
    }

    /// Starts a frame: what moved in the last one, and does not in this one, comes to rest.
    pub fn begin_frame(&mut self) {
        self.window.with(|tree| {
            tree.scene.spaces.begin_frame();
            tree.stats = Default::default();
        });
    }

    /// Routes input that happened at `time`, in seconds, to the views as they now are.
    pub fn input(&mut self, input: Input, time: f64) {
        self.update();
        self.pointer.time = time;
        counting_shaping(self.window, || self.route(input));
    }

    fn route(&mut self, input: Input) {
        let (window, pointer) = (self.window, &mut self.pointer);
        match input {
            Input::PointerMoved { position, kind } if position.is_finite() => {
                pointer.kind = kind;
                pointer.move_to(position);
            }
            Input::Wheel { delta, notched } if delta.is_finite() => pointer.wheel(delta, notched),
            Input::PointerMoved { .. } | Input::Wheel { .. } => {}
            Input::PointerLeft => pointer.leave(),
            Input::PointerDown(button) => pointer.down(button),
            Input::PointerUp(button) => pointer.up(button),
            Input::PointerCanceled => drop(pointer.cancel()),
            Input::ModifiersChanged(modifiers) => pointer.modifiers = modifiers,
            Input::KeyDown { key: Some(Key::Escape), .. } if pointer.cancel() => {}
            Input::KeyDown { key, text, repeat } => {
                self.keyboard.down(window, key, text, pointer.modifiers, repeat)
            }
            Input::Compose { text, cursor } => {
                Keyboard::send(window, &Composing(Some(Preedit { text, cursor })))
            }
            Input::Commit(text) => Keyboard::send(window, &Typed(text)),
            Input::KeyUp => self.keyboard.release(),
            Input::WindowFocused => self.blink.is_window_blurred = false,
            Input::WindowBlurred => {
                self.blink.is_window_blurred = true;
                pointer.cancel();
                self.keyboard.release();
            }
            Input::Accessibility(request) => assist::perform(window, &self.describer, request),
        }
    }

    /// Runs the passes, so that the scene shows the present state. It moves no time.
    pub fn update(&mut self) {
        deliver_sent();
        if !(0..MAX_ROUNDS).any(|_| self.round()) {
            let made = self.window.with(|tree| tree[tree.root].made);
            let message = "handlers keep changing the layout that they follow";
            report(Report::new(ReportKind::Runaway, message, made));
            self.run_passes(&[inherit::run, layout::run, compose::run]);
        }
        self.window.with(|tree| self.blink.update(tree, self.now));
        self.run_passes(&[paint::run]);
    }

    /// Whether there is work for another frame, apart from what the clocks have.
    pub fn needs_frame(&self) -> bool {
        self.window
            .with(|tree| tree.queues.wait_up_to(Marks::PAINT) || tree.scene.spaces.is_moving())
    }

    /// Lends the scene to a renderer.
    pub fn with_scene<R>(&self, f: impl FnOnce(&mut Scene) -> R) -> R {
        self.window.with(|tree| f(&mut tree.scene))
    }

    /// What assistive technology must hear since the last call; the first time, the whole tree.
    pub fn describe(&mut self) -> accesskit::TreeUpdate {
        self.window.with(|tree| self.describer.run(tree))
    }

    /// Forgets what assistive technology was told. Nothing is kept for it until it is told again.
    pub fn stop_describing(&mut self) {
        self.window.with(|tree| tree.described = false);
        self.describer = Describer::default();
    }

    /// Lays out and composes, and says whether handlers left it at that.
    fn round(&mut self) -> bool {
        self.run_passes(&[inherit::run, layout::run]);
        self.publish();
        self.window.root().emit(&LaidOut);
        if self.window.with(|tree| tree.queues.wait_up_to(Marks::LAYOUT)) {
            return false;
        }
        self.run_passes(&[compose::run]);
        if self.window.with(|tree| take(&mut tree.shifted)) {
            self.pointer.settle();
            focus::settle(self.window);
        }
        self.publish();
        self.window.with(|tree| {
            !tree.queues.wait_up_to(Marks::COMPOSE) && !tree.shifted && tree.notices.is_empty()
        })
    }

    fn run_passes(&self, passes: &[fn(&mut Tree)]) {
        counting_shaping(self.window, || {
            self.window.with(|tree| passes.iter().for_each(|pass| pass(tree)))
        });
    }

    fn publish(&self) {
        let tell = |notice| match notice {
            Notice::Status(id) => {
                let view = self.window.view(id);
                let status = view.with(|tree, id| {
                    tree[id].status(tree.focus.view == Some(id), tree.focus.visible)
                });
                status.iter().for_each(|status| view.emit(status));
            }
            Notice::Layout(id, event) => self.window.view(id).emit(&event),
            Notice::Presented(id, bounds) => self.window.view(id).emit(&Presented(bounds)),
            Notice::Restyled(id, style) => self.window.view(id).emit(&style),
            Notice::Report(fault) => report(fault),
        };
        batch(|| self.window.with(|tree| take(&mut tree.notices)).into_iter().for_each(tell));
    }
}

fn counting_shaping(window: Window, work: impl FnOnce()) {
    let before = texts_shaped();
    work();
    window.root().with(|tree, _| tree.stats.shaped += (texts_shaped() - before) as usize);
}

impl Drop for Ui {
    fn drop(&mut self) {
        self.scope.dispose();
    }
}
