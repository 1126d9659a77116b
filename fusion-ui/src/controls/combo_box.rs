//! The combo box.

use std::hash::Hash;
use std::rc::Rc;

use super::choices::{ChoiceId, Choices, OptionList, is_same_name, matching_choices};
use super::field::{FieldParts, field_options};
use super::symbols::Symbol;
use crate::prelude::*;
use crate::theming::{Part, PartState};
use crate::typography::TextSelection;

/// A field that picks one of many choices by filtering them as the user types. [`combo_box`] creates
/// one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("combo-box.png", "A combo box with its matches"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct ComboBox {
    field: FieldParts,
    editor: TextEditor,
    model: ComboModel,
}

opaque_debug!(ComboBox);

/// Creates a [`ComboBox`] from state that holds `(value, name)` pairs.
///
/// Typing lists the names that match, whatever their case and accents, with the best one highlighted.
/// Enter or Tab picks the highlighted choice, and the arrow keys or the button list them all. Emptying
/// the field writes `None`. Other text that is no choice's name stays in the field, with an error.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::combo_box;
///
/// let city = Value::new(None);
/// let mut ui = fusion_ui::testing::Harness::strict(300.0, 300.0, move || {
///     column(combo_box("City", city, || vec![(47, "Oslo"), (351, "Évora")]).autofocus())
/// });
///
/// ui.type_text("ev\n");
/// assert_eq!(city.get(), Some(351));
/// ```
#[doc(alias("autocomplete", "typeahead", "combobox"))]
#[track_caller]
pub fn combo_box<T: Clone + Hash + Eq + 'static, N: AsRef<str>, M>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<Option<T>>>,
    choices: impl State<Output = Vec<(T, N)>>,
) -> ComboBox {
    let model = ComboModel::new(Choices::optional_from_state(chosen.into(), choices).0);
    let field = FieldParts::new(label.into_prop());
    let shown = Binding::new(
        move || model.draft.get().unwrap_or_else(|| model.choices.chosen_name()),
        move |typed| model.set_draft(typed),
    );
    let editor = TextEditor::inside(&field.root, shown)
        .selection(model.text_selection)
        .on_commit(move || model.write_exact_match());
    // These come before the app's own handlers, which so see the new value.
    let root = field
        .root
        .on_key(move |event| model.handle_key(event))
        .on_blur(move || model.finish_typing());
    ComboBox { field: FieldParts { root, ..field }, editor, model }
}

impl ComboBox {
    field_options!();

    /// Accepts text that is no choice's name: `handler` gets it at Enter or when the field loses the
    /// focus, and may add a choice and choose it. Typing then highlights no match by itself.
    #[doc(alias("freeSolo", "allowsCustomValue"))]
    pub fn on_other_text(self, handler: impl Fn(String) + 'static) -> Self {
        self.model.on_other_text.update(|old| *old = Some(Rc::new(handler)));
        self
    }

    fn build_view(self) -> AnyView {
        let Self { mut field, editor, model } = self;
        let FieldParts { this, label, error, .. } = field;
        let actions = editor.actions();
        let face = ViewRef::new();
        let opener = ViewRef::new();
        let refusal = move || model.is_refused.get().then(|| "Choose one from the list".to_owned());
        field.error = (move || refusal().or_else(|| error.get())).into_prop();
        let semantics = field.field_semantics(Role::ComboBox);
        let editor = editor
            .field_semantics(move || semantics().expanded(model.open.get()))
            .styled_as(Part::FIELD_TEXT, PartState::REST)
            .padding_end(0)
            .grow(1)
            .min_width(0)
            .clip(true);
        let arrow = widget(Symbol::CHEVRON_DOWN)
            .styled_as(Part::ARROW, move || PartState::from(this.status()));
        let button = column(arrow)
            .view_ref(opener)
            .name(move || format!("{} choices", label.get()))
            .center()
            .on_click(
                move || if model.open.get() { model.open.set(false) } else { model.open_list(0) },
            )
            .styled_as(Part::COMBO_BOX_BUTTON, move || PartState::from(opener.status()));
        // The list is a child of the field, since only a descendant can stand for its focus.
        let popup = show(model.open, move || {
            model
                .list
                .build_popup(label, face, move |id| model.choose(Some(id)))
                .on_dismiss(move || model.open.set(false))
                .keeps_focus(true)
        });
        field.build_field(actions, row((editor, button, popup)).view_ref(face).grow(1))
    }
}

impl View for ComboBox {
    fn root(&self) -> &AnyView {
        &self.field.root
    }

    fn any(self) -> AnyView {
        self.field.root.scope().run(|| self.build_view())
    }
}

type TextHandler = Rc<dyn Fn(String)>;

#[derive(Clone, Copy)]
struct ComboModel {
    choices: Choices,
    list: OptionList,
    open: Value<bool>,
    /// The text that was typed and has not yet picked a choice.
    draft: Value<Option<String>>,
    /// The text that the list is filtered by, which outlasts the draft while the list leaves.
    query: Value<String>,
    /// Whether the user has finished with a draft that is no choice's name.
    is_refused: Value<bool>,
    text_selection: Value<TextSelection>,
    on_other_text: Value<Option<TextHandler>>,
}

impl ComboModel {
    fn new(choices: Choices) -> Self {
        let query = Value::new(String::new());
        let model = Self {
            choices,
            list: OptionList::new(choices, matching_choices(choices, move || query.get())),
            open: Value::new(false),
            draft: Value::new(None),
            query,
            is_refused: Value::new(false),
            text_selection: Value::default(),
            on_other_text: Value::new(None),
        };
        // A choice that the program makes replaces text that the user has left behind.
        Observer::on_change(choices.chosen, move |_| {
            if model.is_refused.get() {
                model.discard_draft();
            }
        });
        // Matches may arrive only after the typing, as from a server.
        Observer::on_change(
            move || model.open.get() && model.list.count() > 0,
            move |has_matches| {
                if has_matches && model.list.highlighted().is_none() && model.suggests() {
                    model.list.highlight(Some(0));
                }
            },
        );
        model
    }

    /// Whether the best match is highlighted with no key but those that typed the query.
    fn suggests(self) -> bool {
        !self.query.get().trim().is_empty() && self.on_other_text.with(Option::is_none)
    }

    fn set_draft(self, typed: String) {
        self.query.set(typed.clone());
        self.draft.set(Some(typed));
        self.is_refused.set(false);
        self.open.set(true);
        // The list goes back to its top, also when no line is to stay highlighted.
        self.list.highlight(Some(0));
        if !self.suggests() {
            self.list.highlight(None);
        }
    }

    fn discard_draft(self) {
        self.draft.set(None);
        self.is_refused.set(false);
        self.open.set(false);
    }

    /// Lists all the choices, with the chosen one highlighted, or else the one at `fallback`.
    fn open_list(self, fallback: usize) {
        self.query.set(String::new());
        self.open.set(true);
        self.list.highlight(self.choices.chosen_index().or(Some(fallback)));
    }

    fn choose(self, id: Option<ChoiceId>) {
        self.discard_draft();
        self.choices.chosen.set(id);
        if !self.draft.is_disposed() {
            self.text_selection.set(TextSelection::collapsed(self.choices.chosen_name().len()));
        }
    }

    /// Returns the choice whose name was typed in full. Of several with one name, the chosen one stays.
    fn exact_match(self) -> Option<ChoiceId> {
        let draft = self.draft.try_get().flatten()?;
        let ids =
            Vec::from_iter(self.choices.chosen.get().into_iter().chain(self.choices.ids.get()));
        let find = |is_match: &dyn Fn(&str) -> bool| {
            ids.iter().copied().find(|&id| is_match(&self.choices.name_of(id)))
        };
        find(&|name| name == draft).or_else(|| find(&|name| is_same_name(name, &draft)))
    }

    /// Writes a choice that was typed in full, so that a shortcut sees what the field shows.
    fn write_exact_match(self) {
        let is_meant =
            |id: &ChoiceId| !self.open.get() || self.list.highlighted().is_none_or(|it| it == *id);
        if let Some(id) = self.exact_match().filter(is_meant) {
            self.choices.chosen.set(Some(id));
        }
    }

    fn finish_typing(self) {
        self.open.set(false);
        let Some(draft) = self.draft.try_get().flatten() else { return };
        match (self.exact_match(), self.on_other_text.get()) {
            (Some(id), _) => self.choose(Some(id)),
            _ if draft.trim().is_empty() => self.choose(None),
            (None, Some(handler)) => {
                self.discard_draft();
                handler(draft);
            }
            (None, None) => self.is_refused.set(true),
        }
    }

    fn handle_key(self, event: &KeyEvent) {
        // The setter may have disposed of the field when this key committed its text.
        let Some(is_open) = self.open.try_get() else { return };
        let has_draft = self.draft.with(Option::is_some);
        let highlighted = self.list.highlighted().filter(|_| is_open);
        match (event.key, highlighted) {
            (Key::ArrowUp, _) if event.modifiers.alt && is_open => self.open.set(false),
            (Key::ArrowDown, _) if event.modifiers.alt => self.open_list(0),
            _ if !event.modifiers.is_plain() => return,
            (Key::ArrowDown, _) if !is_open => self.open_list(0),
            (Key::ArrowUp, _) if !is_open => self.open_list(usize::MAX),
            (Key::ArrowDown | Key::ArrowUp | Key::PageDown | Key::PageUp, _) if is_open => {
                return self.list.handle_key(event);
            }
            (Key::Enter, Some(id)) => self.choose(Some(id)),
            (Key::Enter, None) if is_open || has_draft => self.finish_typing(),
            // Tab goes on to the next control. It picks a match, and not a line that was only passed.
            (Key::Tab, Some(id)) if has_draft => return self.choose(Some(id)),
            (Key::Escape, _) if is_open => self.open.set(false),
            (Key::Escape, _) if has_draft => self.discard_draft(),
            _ => return,
        }
        event.consume();
    }
}
