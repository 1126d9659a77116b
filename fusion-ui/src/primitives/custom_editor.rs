//! Connects an editor of the app's own to input methods and to screen readers.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use fusion_animate::{Point, Rect};
use fusion_core::{IntoProp, Observer, Value};

use crate::editor::{
    AccessibilitySelection, Editor, EditorMode, ImePreeditChanged, Mirrored, Preedit, TextSelection,
};
use crate::event::TextTyped;
use crate::modifiers::{EventModifiers, SemanticModifiers};
use crate::semantics::{Action, Role, Semantics};
use crate::style::TextStyle;
use crate::tree::{DirtyFlags, EditorLink};
use crate::view::{AnyView, View};

/// What an editor of your own shows, for [`custom_editor`]. Places are measured as its painter's are.
#[derive(Clone, PartialEq, Debug, Default)]
#[non_exhaustive]
pub struct EditorState {
    /// The text as it shows, with any composition in it.
    pub text: String,
    /// The selection in that text.
    pub selection: TextSelection,
    /// The caret, beside which an input method puts its candidates.
    pub caret: Rect,
    /// The top left corner of the text, which is laid out in the view's text style.
    pub origin: Point,
    /// The width at which lines wrap, if they do.
    pub wrap_width: Option<f64>,
    /// Whether a composition shows. Meanwhile the keys go to the input method.
    pub is_composing: bool,
    /// Whether the text cannot be changed, so that no input method is asked for.
    pub is_read_only: bool,
}

/// What the window asks of an editor of your own.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub enum EditorRequest {
    /// Replace the selection, and any composition, with text that was typed or committed.
    Insert(String),
    /// Show this text at the caret, in place of the last composition. An empty text ends that.
    Compose {
        /// The text that is being composed.
        text: String,
        /// The bytes of it that the input method's own cursor covers.
        cursor: Option<Range<usize>>,
    },
    /// Select this, for a screen reader.
    Select(TextSelection),
}

/// Makes a view that draws and edits text by itself an editor to the window.
///
/// The view becomes focusable. While it has the focus, typed text and input methods reach `handler`, and
/// plain letters run no shortcut. A screen reader gets the lines, the words and the selection of
/// `state`. Keys and the pointer come through [`on_key`](EventModifiers::on_key) and
/// [`on_pointer`](EventModifiers::on_pointer). To cancel a composition, stop showing it.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::typography::{EditorRequest, EditorState, TextSelection, custom_editor};
///
/// let typed = Value::new(String::new());
/// let state = move || {
///     let mut state = EditorState::default();
///     state.text = typed.get();
///     state.selection = TextSelection::collapsed(state.text.len());
///     state
/// };
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 100.0, move || {
///     custom_editor(text(typed).label("Prompt").autofocus(), state, move |request| {
///         if let EditorRequest::Insert(text) = request {
///             typed.update(|typed| *typed += &text);
///         }
///     })
/// });
///
/// ui.type_text("ls");
/// assert_eq!(typed.get(), "ls");
/// ```
#[doc(alias("TextInputClient", "InputHandler", "EditContext", "ime"))]
#[track_caller]
pub fn custom_editor<M>(
    view: impl View,
    state: impl IntoProp<EditorState, M>,
    handler: impl FnMut(EditorRequest) + 'static,
) -> AnyView {
    let view = view.any();
    let handle = view.handle;
    let state = state.into_prop();
    let mirror = Rc::new(RefCell::new(Editor::new(Box::new(|text| text))));
    mirror.borrow_mut().mode = EditorMode::MultiLine;
    handle.add_attachment(EditorLink { editor: mirror.clone(), content: handle.id });

    let style = Value::new(TextStyle::default());
    let view = view.on_layout(move |_| {
        style.set(handle.read_node(|node| *node.inherited.text).unwrap_or_default())
    });
    handle.add_handler(move |new: &TextStyle| style.set(*new));
    let is_input_method_composing = Rc::new(Cell::new(false));
    let was_composing = is_input_method_composing.clone();
    Observer::new(move || {
        let state = state.get();
        let mirror = &mut *mirror.borrow_mut();
        let EditorState { caret, is_composing, .. } = state;
        let has_cancelled = mirror.is_composing() && !is_composing && was_composing.take();
        mirror.ime_resets += u64::from(has_cancelled);
        mirror.mirrored = Some(Mirrored { caret, origin: state.origin.to_vec2(), is_composing });
        mirror.is_read_only = state.is_read_only;
        mirror.sync_text(&state.text);
        mirror.set_text_selection(state.selection);
        mirror.set_style_and_width(&style.get(), state.wrap_width.unwrap_or(f64::INFINITY));
        handle.edit_node(DirtyFlags::ACCESSIBILITY, |_| ());
    });

    let handler = Rc::new(RefCell::new(handler));
    let [typed, composed, selected, set] = [(); 4].map(|()| handler.clone());
    let is_composing = is_input_method_composing.clone();
    handle.add_handler(move |TextTyped(text)| {
        is_composing.set(false);
        if !state.with(|state| state.is_read_only) {
            typed.borrow_mut()(EditorRequest::Insert(text.clone()));
        }
    });
    handle.add_handler(move |ImePreeditChanged(preedit)| {
        let Preedit { text, cursor } =
            preedit.clone().unwrap_or(Preedit { text: String::new(), cursor: None });
        is_input_method_composing.set(!text.is_empty());
        let inside = |at| text.floor_char_boundary(at);
        let cursor = cursor.map(|cursor| inside(cursor.start)..inside(cursor.end));
        composed.borrow_mut()(EditorRequest::Compose { text, cursor });
    });
    handle.add_handler(move |&AccessibilitySelection(anchor, caret)| {
        selected.borrow_mut()(EditorRequest::Select(TextSelection::new(anchor, caret)));
    });
    handle.add_handler(move |action: &Action| {
        if let Action::SetText(text) = action {
            set.borrow_mut()(EditorRequest::Select(TextSelection::new(
                0,
                state.with(|it| it.text.len()),
            )));
            set.borrow_mut()(EditorRequest::Insert(text.clone()));
        }
    });
    view.focusable(true).semantics(move || {
        state.with(|state| {
            Semantics::new(Role::TextField).value(state.text.clone()).read_only(state.is_read_only)
        })
    })
}
