//! The clipboard, which the host supplies.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, Value, context, report};

/// A host's access to the system clipboard. An error is a message that gives the cause.
pub trait ClipboardBackend {
    /// Returns the clipboard's text, or `None` if it holds no text.
    fn read(&mut self) -> Result<Option<String>, String>;

    /// Replaces the clipboard's content with `text`.
    fn write(&mut self, text: String) -> Result<(), String>;

    /// Returns the primary selection, if the desktop has one and it holds text.
    fn read_primary(&mut self) -> Option<String> {
        None
    }

    /// Replaces the primary selection, if the desktop has one.
    fn write_primary(&mut self, _text: String) {}
}

/// A clipboard in memory. It has a primary selection on every platform, so that tests agree.
#[derive(Default)]
pub(crate) struct MemoryClipboard {
    text: Option<String>,
    primary: Option<String>,
}

impl ClipboardBackend for MemoryClipboard {
    fn read(&mut self) -> Result<Option<String>, String> {
        Ok(self.text.clone())
    }

    fn write(&mut self, text: String) -> Result<(), String> {
        self.text = Some(text);
        Ok(())
    }

    fn read_primary(&mut self) -> Option<String> {
        self.primary.clone()
    }

    fn write_primary(&mut self, text: String) {
        self.primary = Some(text);
    }
}

/// A `Copy` handle to the system clipboard, for reading and writing text. A
/// [`Harness`](crate::testing::Harness) has a private clipboard instead.
///
/// A failure to access the clipboard is reported with its cause.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Clipboard(Value<Rc<RefCell<dyn ClipboardBackend>>>);

/// Returns the app's [`Clipboard`]. Call this while building views, and keep the handle for
/// handlers.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let clipboard = clipboard();
/// button("Copy the link").on_click(move || _ = clipboard.set_text("https://example.com"))
/// # });
/// ```
///
/// # Panics
/// Panics outside the scope of an app or a harness.
#[track_caller]
pub fn clipboard() -> Clipboard {
    context().expect("the clipboard is known only while views are built")
}

impl Clipboard {
    pub(crate) fn new(backend: impl ClipboardBackend + 'static) -> Self {
        Self(Value::new(Rc::new(RefCell::new(backend))))
    }

    /// Returns the clipboard's text, or `None` if it holds no text or cannot be read.
    #[doc(alias = "paste")]
    #[track_caller]
    pub fn text(self) -> Option<String> {
        let read = self.0.peek().borrow_mut().read();
        report_if_error(read).flatten()
    }

    /// Replaces the clipboard's content with `text`, and returns whether that succeeded.
    #[doc(alias = "copy")]
    #[track_caller]
    pub fn set_text(self, text: impl Into<String>) -> bool {
        let written = self.0.peek().borrow_mut().write(text.into());
        report_if_error(written).is_some()
    }

    /// Returns the primary selection: on Linux, the text that the user selected last in any program,
    /// which the middle button pastes. Other desktops have none.
    pub fn primary_text(self) -> Option<String> {
        self.0.peek().borrow_mut().read_primary()
    }

    /// Replaces the [primary selection](Self::primary_text), where the desktop has one.
    pub fn set_primary_text(self, text: impl Into<String>) {
        self.0.peek().borrow_mut().write_primary(text.into());
    }
}

#[track_caller]
fn report_if_error<T>(outcome: Result<T, String>) -> Option<T> {
    if let Err(cause) = &outcome {
        let message = format!("the clipboard cannot be used: {cause}");
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
    }
    outcome.ok()
}
