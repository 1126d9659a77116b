//! The model of a text editor: its text, selection, undo history and layout.
//!
//! This module uses no reactive state. `primitives/text_editor` connects an editor to state and to
//! input.

mod document_layout;
mod edits;
mod events;
mod history;
mod keymap;
mod paint;
mod reformat;
mod selection;
mod text_selection;

use std::ops::Range;

pub(crate) use document_layout::DocumentLayout;
pub(crate) use edits::{TextTooLong, killed_text};
pub(crate) use events::{AccessibilitySelection, CommitPendingInput, ImePreeditChanged};
use fusion_animate::{Rect, Vec2};
pub(crate) use history::EditKind;
use history::History;
pub(crate) use keymap::{EditCommand, MovementUnit, command_for_key, is_app_shortcut};
pub(crate) use paint::PaintOptions;
pub use text_selection::TextSelection;
use unicode_segmentation::UnicodeSegmentation;

use crate::style::TextStyle;
use crate::text::{Caret, boundaries, is_line_break};

/// The character that a password field shows in place of each grapheme.
const PASSWORD_MASK: &str = "•";

const CARET_WIDTH: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum EditorMode {
    /// The editor holds one line, which scrolls sideways.
    SingleLine,
    /// The editor holds many lines, which wrap at the editor's width.
    MultiLine,
    /// The editor is selectable, read-only text that is measured like a `text` view and shows no
    /// caret.
    Label,
}

/// Text that an input method is composing, which shows at the caret and is not yet in the text.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Preedit {
    pub text: String,
    /// The byte range of the input method's own cursor within the text being composed.
    pub cursor: Option<Range<usize>>,
}

/// Writes a new text to the editor's binding, and returns the text that the binding then holds.
pub(crate) type TextSetter = Box<dyn Fn(String) -> String>;

/// What an editor of the app's own says of itself. A model that mirrors its text stands in for it
/// before the window.
#[derive(Clone, Copy)]
pub(crate) struct Mirrored {
    pub caret: Rect,
    pub origin: Vec2,
    pub is_composing: bool,
}

pub(crate) struct Editor {
    pub mirrored: Option<Mirrored>,
    pub mode: EditorMode,
    pub document: DocumentLayout,
    pub is_read_only: bool,
    pub is_focused: bool,
    /// Whether the blinking caret is on.
    pub caret_visible: bool,
    /// Counts edits and caret moves. The caret's blink restarts after each.
    pub input_count: u64,
    /// Counts the input method compositions that the editor ended, and not the input method. The
    /// input method is reset after each.
    pub ime_resets: u64,
    /// The height of the viewport, by which a Page key moves the caret.
    pub page_height: f64,
    is_password: bool,
    /// Whether the bound text exceeds the length limit, so that the editor holds only its start.
    is_truncated: bool,
    text: String,
    setter: TextSetter,
    anchor: usize,
    caret: Caret,
    /// The x coordinate that the caret keeps while it moves up and down.
    goal_x: Option<f64>,
    preedit: Option<Preedit>,
    /// Whether an input method has begun composing since text was last inserted, so that the next
    /// insertion commits the composition.
    has_composed: bool,
    /// The `input_count` just after the latest Ctrl+K.
    last_kill: Option<u64>,
    history: History,
    /// The horizontal scroll offset of a single-line editor, in logical pixels.
    scroll_x: f64,
}

impl Editor {
    pub(crate) fn new(setter: TextSetter) -> Self {
        Self {
            mirrored: None,
            mode: EditorMode::SingleLine,
            document: DocumentLayout::new(),
            is_read_only: false,
            is_focused: false,
            caret_visible: true,
            input_count: 0,
            ime_resets: 0,
            page_height: 0.0,
            is_password: false,
            is_truncated: false,
            text: String::new(),
            setter,
            anchor: 0,
            caret: Caret::default(),
            goal_x: None,
            preedit: None,
            has_composed: false,
            last_kill: None,
            history: History::default(),
            scroll_x: 0.0,
        }
    }

    pub(crate) fn is_editable(&self) -> bool {
        !(self.is_read_only || self.is_truncated)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_password(&self) -> bool {
        self.is_password
    }

    pub(crate) fn is_composing(&self) -> bool {
        self.preedit.is_some() || self.mirrored.is_some_and(|it| it.is_composing)
    }

    /// Returns the text that an input method is composing.
    pub(crate) fn preedit_text(&self) -> Option<&str> {
        self.preedit.as_ref().map(|preedit| preedit.text.as_str())
    }

    /// Whether the editor shows a blinking caret.
    pub(crate) fn has_caret(&self) -> bool {
        self.is_focused && self.is_editable() && self.anchor == self.caret.offset
    }

    pub(crate) fn set_password(&mut self, is_password: bool) {
        if self.is_password != is_password {
            self.ime_resets += u64::from(self.preedit.take().is_some());
            self.is_password = is_password;
            self.update_document();
        }
    }

    /// Sets the style and the width that the text is laid out in.
    pub(crate) fn set_style_and_width(&mut self, style: &TextStyle, width: f64) {
        // A multiline editor cannot scroll sideways, so it must wrap.
        let style = style.no_wrap(style.no_wrap && self.mode == EditorMode::Label);
        self.document.set_style_and_width(&style, width, self.mode != EditorMode::SingleLine);
    }

    pub(crate) fn available_width(&self) -> f64 {
        self.document.available_width
    }

    /// Returns the offset from the document's coordinates to those of the editor's box.
    pub(crate) fn document_origin(&self) -> Vec2 {
        self.mirrored.map_or(Vec2::new(-self.scroll_x, 0.0), |it| it.origin)
    }

    /// Scrolls a single-line editor by `distance` pixels, or to its end, and returns whether it
    /// moved.
    pub(crate) fn scroll_by(&mut self, distance: f64) -> bool {
        let overflow = self.document.alignment_width() - self.available_width();
        let scroll_x = (self.scroll_x + distance).min(overflow).max(0.0);
        std::mem::replace(&mut self.scroll_x, scroll_x) != scroll_x
    }

    /// Returns the caret's rectangle in the editor's box.
    pub(crate) fn caret_rect(&mut self) -> Rect {
        if let Some(Mirrored { caret, .. }) = self.mirrored {
            return caret;
        }
        let line = self.document.caret_rect(self.caret_in_display_text()) + self.document_origin();
        let left = line.x0.min(self.available_width() - CARET_WIDTH).max(0.0);
        Rect { x0: left, x1: left + CARET_WIDTH, ..line }
    }

    /// Returns the anchor and the caret as offsets in the displayed text.
    pub(crate) fn selection_in_display_text(&self) -> (usize, usize) {
        let caret = self.caret_in_display_text().offset;
        (if self.is_composing() { caret } else { self.to_display_offset(self.anchor) }, caret)
    }

    /// Returns the displayed text, in which a password is masked, a single line has no line breaks,
    /// and the composition is included.
    pub(crate) fn display_text(&self) -> String {
        if self.is_password {
            return mask_password(&self.text);
        }
        let (before, after) = self.text.split_at(self.caret.offset);
        let text =
            [before, self.preedit.as_ref().map_or("", |preedit| &preedit.text), after].concat();
        if self.mode != EditorMode::SingleLine {
            return text;
        }
        // A line break becomes one space for each of its bytes, so that offsets stay the same.
        let flatten = |c: char| match is_line_break(c) {
            true => std::iter::repeat_n(' ', c.len_utf8()),
            false => std::iter::repeat_n(c, 1),
        };
        text.chars().flat_map(flatten).collect()
    }

    fn update_document(&mut self) {
        self.document.set_text(&self.display_text());
    }

    fn caret_in_display_text(&self) -> Caret {
        match &self.preedit {
            Some(Preedit { text, cursor }) => Caret::after_offset(
                self.caret.offset + cursor.as_ref().map_or(text.len(), |cursor| cursor.end),
            ),
            None => Caret { offset: self.to_display_offset(self.caret.offset), ..self.caret },
        }
    }

    fn to_display_offset(&self, offset: usize) -> usize {
        if self.is_password {
            self.text[..offset].graphemes(true).count() * PASSWORD_MASK.len()
        } else {
            offset
        }
    }

    /// Converts an offset in the displayed text, which may be masked or composing, to an offset in
    /// the stored text. No composition may be active.
    fn to_text_offset(&self, displayed: usize) -> usize {
        if !self.is_password {
            return boundaries::floor_to_grapheme(&self.text, displayed);
        }
        let grapheme = self.text.grapheme_indices(true).nth(displayed / PASSWORD_MASK.len());
        grapheme.map_or(self.text.len(), |(start, _)| start)
    }
}

/// Returns the dots that a password field shows for `text`.
pub(crate) fn mask_password(text: &str) -> String {
    PASSWORD_MASK.repeat(text.graphemes(true).count())
}
