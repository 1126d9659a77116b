//! The clipboard, input methods, the caret and the cursor, in tests.

use fusion_animate::Rect;

use super::Harness;
use crate::clipboard::Clipboard;
use crate::event::Cursor;
use crate::host::Input;

impl Harness {
    /// Its clipboard, which is in memory and starts empty.
    pub fn clipboard(&self) -> Clipboard {
        self.desktop.clipboard
    }

    /// Has an input method show `text` as what it is composing. An empty one cancels.
    pub fn compose(&mut self, text: &str) {
        self.send(Input::Compose { text: text.into(), cursor: Some(text.len()..text.len()) });
    }

    /// Has an input method, or a dead key, end its composition with `text`.
    pub fn commit(&mut self, text: &str) {
        self.compose("");
        self.send(Input::Commit(text.into()));
    }

    /// Where in the window an input method is told that the caret is; `None` while it is off.
    pub fn ime_caret(&mut self) -> Option<Rect> {
        self.host().ime_request().map(|request| request.caret)
    }

    /// What the mouse looks like where it is.
    pub fn cursor(&mut self) -> Cursor {
        self.host().cursor()
    }

    /// The seconds until a caret next blinks, if one does.
    pub fn next_blink(&mut self) -> Option<f64> {
        self.host().next_blink().map(|then| then - self.time)
    }
}
