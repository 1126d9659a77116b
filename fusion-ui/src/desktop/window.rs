//! The handle to an open window's state.

use std::cell::Cell;
use std::path::PathBuf;

use fusion_animate::{Point, Size};
use fusion_core::{Binding, Computed, IntoProp, Observer, Scope, Value, batch, context};

use super::{HasSystemMenu, SystemMenus, WindowCommand, WindowSettings};
use crate::event::KeyModifiers;
use crate::listeners::Listeners;

/// A `Copy` handle to an open window's size, title, focus and events. Reading through the handle
/// subscribes the caller. The handle is valid until the window closes.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let window = Window::current();
/// let unsaved = Value::new(true);
/// window.set_title(move || if unsaved.get() { "Notes •" } else { "Notes" });
/// window.on_close_request(move |request| {
///     if unsaved.get() {
///         request.refuse();
///     }
/// });
/// toggle("Full screen", window.full_screen())
/// # });
/// ```
#[derive(Clone, Copy)]
pub struct Window {
    pub(crate) open: Binding<bool>,
    pub(crate) size: Value<Size>,
    pub(crate) scale: Value<f64>,
    pub(crate) focused: Value<bool>,
    pub(crate) modifiers: Value<KeyModifiers>,
    pub(crate) files_hovering: Value<bool>,
    title: Value<String>,
    full_screen: Value<bool>,
    close_requests: Listeners<CloseRequest>,
    pub(crate) file_drops: Listeners<[PathBuf]>,
    pub(super) position: Binding<Option<Point>>,
    pub(super) restored_size: Binding<Size>,
    pub(super) maximized: Binding<bool>,
    pub(crate) visible: Value<bool>,
    /// Whether the theme's background is left out.
    pub(crate) transparent: Value<bool>,
    /// The commands that the host has yet to carry out.
    pub(crate) commands: Value<Vec<WindowCommand>>,
    pub(super) has_system_menu: bool,
    pub(crate) system_menus: Value<Vec<(Scope, Computed<SystemMenus>)>>,
}

/// The event that the user asked to close a window. A handler can refuse the request.
#[derive(Debug)]
pub struct CloseRequest {
    is_refused: Cell<bool>,
}

impl CloseRequest {
    /// Refuses the close request, so that the window stays open. [`Window::close`] can still close
    /// it later.
    #[doc(alias("prevent_close", "preventDefault"))]
    pub fn refuse(&self) {
        self.is_refused.set(true);
    }
}

impl Window {
    pub(crate) fn new(open: Binding<bool>, size: Size, settings: &WindowSettings) -> Self {
        Self {
            open,
            size: Value::new(size),
            scale: Value::new(1.0),
            focused: Value::new(false),
            modifiers: Value::default(),
            files_hovering: Value::new(false),
            title: Value::default(),
            full_screen: Value::new(false),
            close_requests: Listeners::new(),
            file_drops: Listeners::new(),
            position: settings.position.unwrap_or_else(|| Value::new(None).into()),
            restored_size: settings.restored_size.unwrap_or_else(|| Value::new(size).into()),
            maximized: settings.maximized.unwrap_or_else(|| Value::new(false).into()),
            visible: Value::new(true),
            transparent: Value::new(settings.is_transparent),
            commands: Value::default(),
            has_system_menu: context::<HasSystemMenu>().is_some(),
            system_menus: Value::default(),
        }
    }

    /// Returns the window whose views are being built, or whose handler is running.
    ///
    /// # Panics
    /// Panics outside the scope of an app or a harness.
    #[track_caller]
    pub fn current() -> Self {
        context().expect("a window is known only while its views are built")
    }

    /// Returns the size of the window's content, in logical pixels.
    #[track_caller]
    pub fn size(self) -> Size {
        self.size.get()
    }

    /// Returns the window's scale factor: device pixels per logical pixel, including the app's
    /// zoom.
    #[doc(alias("scale_factor", "devicePixelRatio", "dpi"))]
    #[track_caller]
    pub fn scale(self) -> f64 {
        self.scale.get()
    }

    /// Returns whether the window has the keyboard focus.
    #[track_caller]
    pub fn is_focused(self) -> bool {
        self.focused.get()
    }

    /// Returns the modifier keys that are held.
    #[track_caller]
    pub fn modifiers(self) -> KeyModifiers {
        self.modifiers.get()
    }

    /// Returns whether files from another app are being dragged over the window.
    #[track_caller]
    pub fn is_under_files(self) -> bool {
        self.files_hovering.get()
    }

    /// Returns the window's title.
    #[track_caller]
    pub fn title(self) -> String {
        self.title.get()
    }

    /// Sets the window's title. A title that is state is followed for as long as the current scope
    /// lives.
    #[track_caller]
    pub fn set_title<M>(self, title: impl IntoProp<String, M>) {
        let title = title.into_prop();
        Observer::new(move || self.title.set(title.get()));
    }

    /// Returns a binding to whether the window is in borderless full screen.
    #[doc(alias = "fullscreen")]
    pub fn full_screen(self) -> Binding<bool> {
        self.full_screen.into()
    }

    /// Closes the window without calling its close request handlers. Closing an app's first window
    /// ends the app.
    #[track_caller]
    pub fn close(self) {
        self.open.set(false);
    }

    /// Calls `handler` when the user asks to close the window, for as long as the current scope
    /// lives.
    pub fn on_close_request(self, handler: impl FnMut(&CloseRequest) + 'static) {
        self.close_requests.add_listener(handler);
    }

    /// Calls `handler` with the paths of files that are dropped on the window, for as long as the
    /// current scope lives.
    pub fn on_file_drop(self, handler: impl FnMut(&[PathBuf]) + 'static) {
        self.file_drops.add_listener(handler);
    }

    /// Sends a close request to the handlers, and closes the window unless one refuses.
    pub(crate) fn close_unless_refused(self) {
        let request = CloseRequest { is_refused: Cell::new(false) };
        batch(|| {
            self.close_requests.call_listeners(&request);
            if !request.is_refused.get() {
                self.close();
            }
        });
    }
}

impl PartialEq for Window {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

impl Eq for Window {}

impl std::hash::Hash for Window {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.title.hash(hasher);
    }
}

impl std::fmt::Debug for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Window").field(&self.title).finish()
    }
}
