//! The clipboard, which the host supplies.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, Value, context, report};

/// Where a host keeps copied text. An error is its cause.
pub trait ClipboardBackend {
    /// The text that it holds, if any.
    fn read(&mut self) -> Result<Option<String>, String>;

    /// Replaces what it holds.
    fn write(&mut self, text: String) -> Result<(), String>;
}

/// A clipboard in memory.
impl ClipboardBackend for Option<String> {
    fn read(&mut self) -> Result<Option<String>, String> {
        Ok(self.clone())
    }

    fn write(&mut self, text: String) -> Result<(), String> {
        *self = Some(text);
        Ok(())
    }
}

/// The system's clipboard or, in a [`Harness`](crate::testing::Harness), one of its own.
///
/// A failure to reach it is reported with its cause.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Clipboard(Value<Rc<RefCell<dyn ClipboardBackend>>>);

/// The clipboard of the views being built.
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
/// Outside the scope of an app or a harness.
#[track_caller]
pub fn clipboard() -> Clipboard {
    context().expect("the clipboard is known only while views are built")
}

impl Clipboard {
    pub(crate) fn new(backend: impl ClipboardBackend + 'static) -> Self {
        Self(Value::new(Rc::new(RefCell::new(backend))))
    }

    /// The text that it holds, if any.
    #[track_caller]
    pub fn text(self) -> Option<String> {
        let read = self.0.peek().borrow_mut().read();
        reported(read).flatten()
    }

    /// Replaces what it holds, and says whether that worked.
    #[track_caller]
    pub fn set_text(self, text: impl Into<String>) -> bool {
        let written = self.0.peek().borrow_mut().write(text.into());
        reported(written).is_some()
    }
}

#[track_caller]
fn reported<T>(outcome: Result<T, String>) -> Option<T> {
    if let Err(cause) = &outcome {
        let message = format!("the clipboard cannot be used: {cause}");
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
    }
    outcome.ok()
}
