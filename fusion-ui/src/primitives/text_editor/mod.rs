//! The `text_editor` and `selectable_text` views.

mod actions;
mod commit;
mod content;
mod drag;
mod selection_binding;
mod session;

use std::panic::Location;
use std::rc::Rc;

use fusion_animate::Rect;
use fusion_core::{Binding, IntoProp, Observer, Prop, Value};

pub use self::actions::{EditAction, EditorActions};
use self::session::{EditSession, EditorScrollState, SubmitHandler};
use super::containers::block;
use super::text::report_if_too_long;
use crate::editor::{EditorMode, TextSelection, mask_password};
use crate::event::Cursor;
use crate::modifiers::{EventModifiers, LayoutModifiers, SemanticModifiers};
use crate::semantics::{Role, Semantics};
use crate::style::Distribute;
use crate::view::{AnyView, View};

/// An editor for plain text, with no label and no border. [`text_editor`] creates one.
#[must_use = "a view shows only once it is given to a parent"]
pub struct TextEditor {
    root: AnyView,
    session: EditSession,
    value: Binding<String>,
    mode: EditorMode,
    placeholder: Prop<String>,
    is_password: Prop<bool>,
    is_read_only: Prop<bool>,
    semantics: Option<Prop<Semantics>>,
    submit: Vec<SubmitHandler>,
}

opaque_debug!(TextEditor);

/// Creates an editor for one line of text, with no label and no border.
///
/// [`text_input`](crate::text_input) and the other fields are built on this editor.
///
/// The editor handles the selection, keys, undo, the clipboard, input methods and accessibility.
/// Each edit is written to `value`, whose setter may change or refuse it. When other code writes to
/// `value`, the new text replaces the editor's and clears the undo history.
///
/// An edit that would take the text past 1 MiB is refused and reported. If `value` is already
/// longer, the editor reports that, shows the text's start and is read-only.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let title = Value::new(String::new());
/// text_editor(title).placeholder("Untitled").label("Title").font_size(24)
/// # });
/// ```
#[doc(alias("editable_text", "contenteditable"))]
#[track_caller]
pub fn text_editor(value: impl Into<Binding<String>>) -> TextEditor {
    let root = block().focusable(true).hide_focus_ring();
    let field = AnyView { handle: root.handle };
    TextEditor::new(root, &field, value.into())
}

/// Shows text like [`text`](crate::text()), which the user can select and copy.
///
/// The view is not a tab stop.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// selectable_text("Order 4411-0932")
/// # });
/// ```
#[doc(alias("user-select", "selectable_label"))]
#[track_caller]
pub fn selectable_text<M>(content: impl IntoProp<String, M>) -> AnyView {
    let editor = text_editor(Binding::new(content.into_prop(), drop)).read_only(true);
    TextEditor { mode: EditorMode::Label, ..editor }.tab_stop(false).any()
}

impl TextEditor {
    /// Creates a text editor that is a part of the compound view `field`.
    ///
    /// The field must be focusable. It takes the focus and the keys for the editor, and represents
    /// the editor to assistive technology.
    #[track_caller]
    pub fn inside(field: &AnyView, value: impl Into<Binding<String>>) -> Self {
        Self::new(block(), field, value.into())
    }

    #[track_caller]
    fn new(root: AnyView, field: &AnyView, value: Binding<String>) -> Self {
        Self {
            root: root.justify_content(Distribute::Center).cursor(Cursor::Text),
            session: EditSession::new(field.handle, value, Location::caller()),
            value,
            mode: EditorMode::SingleLine,
            placeholder: String::new().into_prop(),
            is_password: false.into_prop(),
            is_read_only: false.into_prop(),
            semantics: None,
            submit: Vec::new(),
        }
    }

    /// Lets the editor hold many lines, which wrap. The editor is as tall as its lines.
    pub fn multiline(self) -> Self {
        Self {
            mode: EditorMode::MultiLine,
            root: self.root.justify_content(Distribute::Start),
            ..self
        }
    }

    /// Connects the text editor to the scroll view that contains it.
    ///
    /// `shown` is the visible part of the editor, and only that part is painted. When the caret
    /// moves, `reveal` is called with the rectangle to scroll into view. Both are in the editor's
    /// coordinates.
    #[track_caller]
    pub fn scrolled<M>(
        self,
        shown: impl IntoProp<Rect, M>,
        reveal: impl Fn(Rect) + 'static,
    ) -> Self {
        let scrolling = EditorScrollState { shown: shown.into_prop(), reveal: Rc::new(reveal) };
        self.session.scrolling.replace(Some(scrolling));
        self
    }

    /// Sets the hint that shows while the editor is empty.
    #[doc(alias = "hint_text")]
    #[track_caller]
    pub fn placeholder<M>(self, hint: impl IntoProp<String, M>) -> Self {
        Self { placeholder: hint.into_prop(), ..self }
    }

    /// While true, the editor shows dots and hides its text from the clipboard, input methods and
    /// assistive technology.
    #[doc(alias("obscure_text", "secure"))]
    #[track_caller]
    pub fn password<M>(self, is_password: impl IntoProp<bool, M>) -> Self {
        Self { is_password: is_password.into_prop(), ..self }
    }

    /// While true, the text can be selected and copied, but not changed.
    #[track_caller]
    pub fn read_only<M>(self, is_read_only: impl IntoProp<bool, M>) -> Self {
        Self { is_read_only: is_read_only.into_prop(), ..self }
    }

    /// Sets the field's semantics, to which the editor adds its text, placeholder and state.
    #[track_caller]
    pub fn field_semantics<M>(self, semantics: impl IntoProp<Semantics, M>) -> Self {
        Self { semantics: Some(semantics.into_prop()), ..self }
    }

    /// Handles Enter or, in a multiline editor, Ctrl+Enter (Command+Enter on macOS).
    pub fn on_submit(mut self, handler: impl FnMut() + 'static) -> Self {
        self.submit.push(Box::new(handler));
        self
    }

    /// Handles each moment at which the app should accept the typed text, as a number input does
    /// when it parses that text.
    ///
    /// The handler runs when the field or its window loses the focus, when the user asks to close
    /// the window, at Enter in a one-line editor, and at a key that may be one of the app's
    /// shortcuts. It runs before the handlers of that blur or key, whether or not the text changed.
    /// Any composition is in the text by then.
    #[doc(alias("on_change", "editing_finished"))]
    pub fn on_commit(self, handler: impl FnMut() + 'static) -> Self {
        self.session.commit.handlers.borrow_mut().push(Box::new(handler));
        self
    }

    /// Keeps the selection in `selection`, where the program can read and set it.
    ///
    /// The editor starts with the binding's selection, and writes every change to the binding.
    /// Setting the binding scrolls the caret into view, and does not move the focus. To change the
    /// text and the selection together, write both in one handler or [`batch`](fusion_core::batch).
    ///
    /// An offset that is past the text's end or inside a character is reported, and moves back to
    /// the nearest valid one. [`TextSelection`] has an example.
    pub fn selection(self, selection: impl Into<Binding<TextSelection>>) -> Self {
        self.session.selection.binding.set(Some(selection.into()));
        self
    }

    /// Returns a handle that cuts, pastes, undoes and so on, for a menu or a toolbar of your own.
    pub fn actions(&self) -> EditorActions {
        EditorActions(self.root.scope().run(|| Value::new(self.session.clone())))
    }

    fn build_view(self) -> AnyView {
        let Self {
            root,
            session,
            value,
            mode,
            placeholder,
            is_password,
            is_read_only,
            semantics,
            ..
        } = self;
        session.editor.borrow_mut().mode = mode;
        let observed_session = session.clone();
        Observer::new(move || {
            let is_password = is_password.get();
            let is_read_only = is_read_only.get();
            value.with(|text| {
                report_if_too_long(text, observed_session.created_at);
                observed_session.update_editor_without_notifying(|editor| {
                    editor.is_read_only = is_read_only;
                    editor.set_password(is_password);
                    editor.sync_text(text);
                });
            });
            observed_session.write_selection_to_binding();
        });
        session.observe_bound_selection(value);
        let role = if mode == EditorMode::Label { Role::Text } else { Role::TextField };
        drop(AnyView { handle: session.field }.semantics(move || Semantics {
            value: Some(
                value.with(
                    |text| if is_password.get() { mask_password(text) } else { text.clone() },
                ),
            ),
            placeholder: Some(placeholder.get()).filter(|hint| !hint.is_empty()),
            read_only: is_read_only.get(),
            ..semantics.map_or(Semantics::new(role), Prop::get)
        }));
        let content = content::editor_content_view(&session, placeholder);
        session.add_event_handlers(root.handle, content.handle, self.submit);
        root.with_children(content)
    }
}

impl View for TextEditor {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
