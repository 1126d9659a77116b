//! The focused editor's caret: when it blinks, and where an input method finds it.

use fusion_animate::Rect;

use crate::tree::{DirtyFlags, EditorLink, Tree, ViewId, content_to_view_transform};

/// How long the caret stays on, and off, in seconds.
const BLINK_INTERVAL: f64 = 0.5;

/// The number of blink phases with no input after which the caret stops blinking, so that the app
/// can sleep.
const MAX_IDLE_BLINK_PHASES: f64 = 20.0;

/// The pause in typing, in blink phases of the caret, that ends an undo step. The clocks cannot
/// time it: they stand still while the app sleeps.
const BLINK_PHASES_TO_END_UNDO_STEP: f64 = 2.0;

/// The state of the text caret's blinking. The blink keeps its own time, apart from the clocks: it
/// is not motion, so nothing waits for it.
#[derive(Default)]
pub(crate) struct CaretBlink {
    /// The editor, and its count of edits and caret moves, when the blinking last restarted.
    began_with: Option<(ViewId, u64)>,
    began_at: f64,
    /// The time at which the caret next turns on or off.
    pub next: Option<f64>,
    pub is_window_blurred: bool,
}

impl CaretBlink {
    pub(crate) fn update_blink(&mut self, tree: &mut Tree, now: f64) {
        self.next = None;
        let began_with = self.began_with.take();
        let Some(link) = EditorLink::for_focused_view(tree) else { return };
        let mut editor = link.editor.borrow_mut();
        let mut caret_visible = false;
        if editor.has_caret() && !self.is_window_blurred {
            self.began_with = Some((link.content, editor.input_count));
            if self.began_with != began_with {
                self.began_at = now;
            }
            // A wake-up that rounding makes a hair early must not cost a second one.
            let phase = ((now - self.began_at) / BLINK_INTERVAL + 1e-6)
                .floor()
                .clamp(0.0, MAX_IDLE_BLINK_PHASES);
            if phase >= BLINK_PHASES_TO_END_UNDO_STEP {
                editor.end_undo_step();
            }
            caret_visible = phase % 2.0 == 0.0;
            self.next = (phase < MAX_IDLE_BLINK_PHASES)
                .then_some(self.began_at + (phase + 1.0) * BLINK_INTERVAL);
        }
        if std::mem::replace(&mut editor.caret_visible, caret_visible) != caret_visible {
            tree.mark_dirty(link.content, DirtyFlags::PAINT);
        }
    }
}

/// A focused editor's request for an input method, with the position of its caret.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct ImeRequest {
    /// Identifies the current input method session. When it changes, the input method must drop
    /// what it was composing.
    pub session: ImeSession,
    /// Where the caret is presented in the window, in logical pixels.
    pub caret: Rect,
    is_password: bool,
}

impl ImeRequest {
    /// Whether the field holds a password, which an input method must neither show nor remember.
    #[doc(hidden)]
    pub fn is_password(&self) -> bool {
        self.is_password
    }
}

/// Identifies one uninterrupted session of input method typing in one editor.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct ImeSession(ViewId, u64);

/// Returns the focused editor's request for an input method, if it needs one.
pub(crate) fn ime_request(tree: &Tree) -> Option<ImeRequest> {
    let link = EditorLink::for_focused_view(tree)?;
    let mut editor = link.editor.borrow_mut();
    let to_window =
        tree.transform_to_window(link.content) * content_to_view_transform(tree, link.content);
    editor.is_editable().then(|| ImeRequest {
        is_password: editor.is_password(),
        session: ImeSession(link.content, editor.ime_resets),
        caret: to_window.transform_rect_bbox(editor.caret_rect()),
    })
}
