//! The label, the box and the error message that text inputs, text areas and number inputs share.

use super::field_menu::with_field_menu;
use crate::prelude::*;
use crate::theming::{Part, PartState};
use crate::typography::EditorActions;

/// The parts that surround a text field's editor, such as its label and error message.
pub(super) struct FieldParts {
    pub root: AnyView,
    pub label: Prop<String>,
    pub shows_label: bool,
    pub error: Prop<Option<String>>,
    pub this: ViewRef,
    pub has_edit_menu: Option<bool>,
}

impl FieldParts {
    #[track_caller]
    pub(super) fn new(label: Prop<String>) -> Self {
        let this = ViewRef::new();
        let root = block().view_ref(this).focusable(true).hide_focus_ring();
        Self {
            root,
            label,
            shows_label: true,
            error: None::<String>.into_prop(),
            this,
            has_edit_menu: None,
        }
    }

    pub(super) fn field_semantics(&self, role: Role) -> impl Fn() -> Semantics + Copy + use<> {
        let Self { label, error, .. } = *self;
        move || Semantics::new(role).label(label.get()).error(error.get())
    }

    pub(super) fn build_single_line_field(self, editor: TextEditor) -> AnyView {
        self.build_field(
            editor.actions(),
            editor.styled_as(Part::FIELD_TEXT, PartState::REST).grow(1),
        )
    }

    /// Builds the field: the label, a box around `content`, and the error message.
    pub(super) fn build_field(self, actions: EditorActions, content: impl View) -> AnyView {
        let Self { root, label, error, this, .. } = self;
        let state = move || PartState::from(this.status()).invalid(error.with(Option::is_some));
        let message = move |message: Prop<String>| {
            text(message)
                .styled_as(Part::FIELD_ERROR, state)
                .enter(Pose::new().opacity(0.0), theme_mover(|movers| &movers.color))
        };
        with_field_menu(root, this, actions, self.has_edit_menu)
            .styled_as(Part::FIELD, state)
            .build(|| {
                (
                    self.shows_label.then(|| text(label).styled_as(Part::FIELD_LABEL, state)),
                    column(content).grow(1).clip(true).styled_as(Part::FIELD_BOX, state),
                    show_some(error, message),
                )
            })
    }
}

/// Defines the builder methods that every field has.
macro_rules! field_options {
    () => {
        /// Hides the label, which remains the field's accessible name.
        pub fn hide_label(mut self) -> Self {
            self.field.shows_label = false;
            self
        }

        /// Says whether the field has the usual menu, with Cut, Copy and Paste. By default it has,
        /// unless a view around it has a [`context_menu`](crate::MenuModifiers::context_menu). One on
        /// the field itself always takes its place.
        pub fn edit_menu(mut self, is_wanted: bool) -> Self {
            self.field.has_edit_menu = Some(is_wanted);
            self
        }

        /// Sets the hint that shows while the field is empty.
        #[track_caller]
        pub fn placeholder<M>(self, hint: impl IntoProp<String, M>) -> Self {
            Self { editor: self.editor.placeholder(hint), ..self }
        }

        /// While the message is `Some`, marks the field as invalid, shows the message below the
        /// field and has screen readers announce it.
        #[track_caller]
        pub fn error<M>(mut self, message: impl IntoProp<Option<String>, M>) -> Self {
            self.field.error = message.into_prop();
            self
        }
    };
}

pub(super) use field_options;
