//! The text area.

use super::field::{FieldParts, field_options};
use crate::prelude::*;
use crate::theming::{Part, PartState};
use crate::typography::TextSelection;

/// A labelled field for many lines of text. [`text_area`] creates one.
#[must_use = "a view shows only once it is given to a parent"]
pub struct TextArea {
    field: FieldParts,
    editor: TextEditor,
}

opaque_debug!(TextArea);

/// Creates a field for many lines of text, which wrap and scroll. Each edit is written to `value`.
///
/// The field is four lines high, unless it is given a height or space to grow.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text_area("Notes", Value::new(String::new())).placeholder("Anything else?").height(240)
/// # });
/// ```
#[doc(alias("textarea", "text_edit", "multiline"))]
#[track_caller]
pub fn text_area<M>(
    label: impl IntoProp<String, M>,
    value: impl Into<Binding<String>>,
) -> TextArea {
    let field = FieldParts::new(label.into_prop());
    TextArea { editor: TextEditor::inside(&field.root, value).multiline(), field }
}

impl TextArea {
    field_options!();

    /// While true, the text can be selected and copied, but not changed.
    #[track_caller]
    pub fn read_only<M>(self, is_read_only: impl IntoProp<bool, M>) -> Self {
        Self { editor: self.editor.read_only(is_read_only), ..self }
    }

    /// Keeps the selection in `selection`, where the program can read and set it.
    /// [`TextEditor::selection`] gives the rules.
    pub fn selection(self, selection: impl Into<Binding<TextSelection>>) -> Self {
        Self { editor: self.editor.selection(selection), ..self }
    }

    /// Handles Ctrl+Enter (Command+Enter on macOS). Enter alone starts a new line.
    pub fn on_submit(self, handler: impl FnMut() + 'static) -> Self {
        Self { editor: self.editor.on_submit(handler), ..self }
    }
}

impl View for TextArea {
    fn root(&self) -> &AnyView {
        &self.field.root
    }

    fn any(self) -> AnyView {
        let Self { field, editor } = self;
        field.root.scope().run(|| {
            let actions = editor.actions();
            let scroller = Scroller::new();
            let shown = move || scroller.viewport().to_rect() + scroller.offset();
            let editor = editor
                .field_semantics(field.field_semantics(Role::TextField))
                .scrolled(shown, move |caret| scroller.reveal(caret))
                .styled_as(Part::FIELD_TEXT, PartState::REST)
                .grow(1);
            let lines = scroll(editor)
                .scroller(scroller)
                .styled_as(Part::TEXT_AREA_SCROLL, PartState::REST);
            field.build_field(actions, lines.grow(1).shrink(1).any().focusable(false))
        })
    }
}
