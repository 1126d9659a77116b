//! The clipboard, input methods, the caret and the cursor, in tests.

use fusion_animate::Rect;

use super::Harness;
use crate::clipboard::Clipboard;
use crate::event::Cursor;
use crate::host::Input;

impl Harness {
    /// The harness's clipboard, which is in memory and starts empty.
    pub fn clipboard(&self) -> Clipboard {
        self.desktop.clipboard
    }

    /// Simulates an input method showing `text` as its unfinished composition. Empty text cancels
    /// the composition.
    pub fn compose(&mut self, text: &str) {
        self.send_input(Input::Compose { text: text.into(), cursor: Some(text.len()..text.len()) });
    }

    /// Simulates an input method, or a dead key, ending its composition with `text`.
    pub fn commit(&mut self, text: &str) {
        self.compose("");
        self.send_input(Input::Commit(text.into()));
    }

    /// The caret's rectangle as the input method gets it, or `None` while the input method is off.
    pub fn ime_caret(&mut self) -> Option<Rect> {
        self.host()
            .ime_request()
            .filter(|request| !request.is_password())
            .map(|request| request.caret)
    }

    /// The mouse cursor that the window shows.
    pub fn cursor(&mut self) -> Cursor {
        self.host().cursor()
    }

    /// The seconds until a caret next blinks, or `None` if no caret is blinking.
    pub fn next_blink(&mut self) -> Option<f64> {
        self.host().next_blink().map(|then| then - self.time)
    }
}
