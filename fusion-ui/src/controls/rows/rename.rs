//! Renaming a row in place.

use std::cell::Cell;
use std::hash::Hash;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use super::controller::RowController;
use super::options::RowOptions;
use crate::controls::surface::with_popup_animation;
use crate::prelude::*;
use crate::theming::{Part, PartState};
use crate::typography::TextSelection;

/// The state of a collection's renaming. The collection keeps the draft, since a row may be unbuilt.
pub(super) struct Renaming<K> {
    pub key: Binding<Option<K>>,
    draft: Value<String>,
    /// The name that the draft began as.
    first_draft: Value<String>,
    text_selection: Value<TextSelection>,
    error: Value<Option<String>>,
    /// Whether the field has yet to take the focus.
    wants_focus: Value<bool>,
    field: ViewRef,
}

impl<K: 'static> Renaming<K> {
    /// Creates the state if the options allow renaming, and reports options that are incomplete.
    pub(super) fn for_options<T>(options: &RowOptions<T, K>) -> Option<Self> {
        let message = match options {
            RowOptions { on_rename: None, renaming: None, .. } => return None,
            RowOptions { on_rename: None, .. } => "`renaming` does nothing without `on_rename`",
            RowOptions { name: None, .. } => "`on_rename` needs `row_name`, for the name to edit",
            _ => {
                return Some(Self {
                    key: options.renaming.unwrap_or_else(|| Value::new(None).into()),
                    draft: Value::default(),
                    first_draft: Value::default(),
                    text_selection: Value::default(),
                    error: Value::new(None),
                    wants_focus: Value::new(false),
                    field: ViewRef::new(),
                });
            }
        };
        report(Report::new(ReportKind::InvalidValue, message, options.created_at));
        None
    }
}

/// What the row that is being built offers to a [`rename_area`] in it.
#[derive(Clone)]
struct RenameSlot {
    is_renaming: Computed<bool>,
    build_field: Rc<dyn Fn() -> AnyView>,
    is_taken: Rc<Cell<bool>>,
}

/// Marks the part of a row that a field replaces while the row is renamed, so that an icon beside the
/// name stays. With no such part, the field replaces the row's content, or a table's first cell.
///
/// Outside the rows of a view with `on_rename`, this is reported and shows just `name`.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::{list_view, rename_area};
///
/// # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
/// let tags = Value::new(vec![(0, "Work".to_owned())]);
/// list_view("Tags", tags, |tag| tag.0, |tag| tag.1.clone())
///     .row_content(|tag| (text("#"), rename_area(text(move || tag.get().1))))
///     .on_rename(move |tag, name| Ok(tags.update(|tags| tags[tag.0].1 = name)))
/// # });
/// ```
#[track_caller]
pub fn rename_area(name: impl View) -> AnyView {
    let Some(RenameSlot { is_renaming, build_field, is_taken }) = context() else {
        let message = "a `rename_area` belongs in a row of a view that has `on_rename`";
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
        return name.any();
    };
    is_taken.set(true);
    let name = name.opacity(move || f64::from(!is_renaming.get()));
    column((name, show(is_renaming, move || build_field())))
        .justify_content(Distribute::Center)
        .grow(1)
        .min_width(0)
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> RowController<T, K> {
    /// Builds the parts of a row's content. Unless one holds a [`rename_area`], the first becomes it.
    pub(in crate::controls) fn with_rename_area(
        self: &Rc<Self>,
        key: K,
        build: impl FnOnce() -> Vec<AnyView>,
    ) -> Vec<AnyView> {
        let Some(renaming) = &self.renaming else { return build() };
        let renamed = renaming.key;
        let this = self.clone();
        let slot = RenameSlot {
            is_renaming: Computed::new(move || renamed.with(|it| it.as_ref() == Some(&key))),
            build_field: Rc::new(move || this.build_rename_field()),
            is_taken: Rc::default(),
        };
        provide(slot.clone(), || {
            let mut parts = build().into_iter();
            let first =
                parts.next().map(|it| if slot.is_taken.get() { it } else { rename_area(it) });
            first.into_iter().chain(parts).collect()
        })
    }

    pub(super) fn begin_renaming(&self, key: Option<K>) {
        if let Some(renaming) = &self.renaming {
            renaming.key.set(key);
        }
    }

    /// Fills the draft when a renaming begins, and ends the renaming if its row is removed. A row that
    /// does not show yet is waited for.
    pub(super) fn follow_renaming(self: &Rc<Self>) {
        let Some(Renaming { key, draft, first_draft, text_selection, error, wants_focus, field }) =
            self.renaming
        else {
            return;
        };
        let this = self.clone();
        let mut begun = None;
        Observer::new(move || {
            let wanted = key.get();
            let index = wanted.as_ref().and_then(|key| this.selection.index_of(key));
            let shown = wanted.clone().filter(|_| index.is_some());
            let ended = std::mem::replace(&mut begun, shown.clone());
            if ended == shown {
                return;
            }
            // A renaming that the program moves on from is finished, as by a click elsewhere.
            if let Some(left) = ended.clone().filter(|_| wanted.is_some() && wanted != ended)
                && !untrack(|| this.offer_draft(&left))
            {
                begun = Some(left.clone());
                return key.set(Some(left));
            }
            if field.contains_focus() {
                this.body.focus();
            }
            if let Some((shown, index)) = shown.zip(index) {
                let name = untrack(|| this.name_at(index)).unwrap_or_default();
                text_selection.set(TextSelection::new(0, name.len()));
                first_draft.set(name.clone());
                draft.set(name);
                error.set(None);
                wants_focus.set(true);
                this.selection.reveal(shown);
            } else if ended == wanted {
                key.set(None);
            }
        });
    }

    fn build_rename_field(self: &Rc<Self>) -> AnyView {
        let Some(Renaming { key, draft, text_selection, error, wants_focus, field, .. }) =
            self.renaming
        else {
            return block();
        };
        let typed = Binding::new(draft, move |text| {
            draft.set(text);
            error.set(None);
        });
        let for_submit = self.clone();
        let for_blur = self.clone();
        let editor = text_editor(typed)
            .selection(text_selection)
            .field_semantics(move || {
                Semantics::new(Role::TextField).label("New name").error(error.get())
            })
            .on_submit(move || for_submit.submit_name())
            .on_blur(move || for_blur.leave_field())
            .on_key(move |event| match event.key {
                Key::Escape => {
                    event.consume();
                    key.set(None);
                }
                // The scroll view around the row would take these.
                Key::ArrowUp | Key::ArrowDown | Key::PageUp | Key::PageDown => event.consume(),
                _ => {}
            })
            .view_ref(field)
            .styled_as(Part::RENAME_FIELD, move || {
                PartState::REST.invalid(error.with(Option::is_some))
            })
            .absolute(true)
            .left(0)
            .right(0)
            .clip(true)
            .any();
        if wants_focus.get() {
            wants_focus.set(false);
            field.focus();
        }
        editor.build(|| show_some(error, move |message| error_bubble(message, field)))
    }

    /// Ends the renaming at Enter, and follows the row to where a sort takes it.
    fn submit_name(&self) {
        let key = self.renaming.as_ref().and_then(|renaming| renaming.key.get());
        if let Some(key) = key.filter(|key| self.finish_renaming(key)) {
            self.selection.reveal(key);
        }
    }

    /// Ends the renaming as the field loses the focus. A refused name takes the focus back once, so
    /// that the user sees why.
    fn leave_field(&self) {
        let Some(Renaming { key, error, field, .. }) = self.renaming else { return };
        match key.get() {
            Some(_) if error.with(Option::is_some) => key.set(None),
            Some(row) if !self.finish_renaming(&row) => field.focus(),
            _ => {}
        }
    }

    /// Ends the renaming of a row, unless its new name is refused. Returns whether it did.
    fn finish_renaming(&self, row: &K) -> bool {
        let is_accepted = self.offer_draft(row);
        // The handler may have gone on to rename another row.
        let key = self.renaming.as_ref().map(|renaming| renaming.key);
        if let Some(key) =
            key.filter(|key| is_accepted && key.try_get().flatten().as_ref() == Some(row))
        {
            key.set(None);
        }
        is_accepted
    }

    /// Gives the app the draft as a row's name, if the user has changed it. Returns false if the app
    /// refuses it. A name that was refused is not offered again until it has been edited.
    fn offer_draft(&self, row: &K) -> bool {
        let (Some(renaming), Some(on_rename)) = (&self.renaming, &self.options.on_rename) else {
            return true;
        };
        let name = renaming.draft.get();
        let is_new = !name.trim().is_empty() && name != renaming.first_draft.get();
        let Some(item) = self.item_of(row).filter(|_| is_new) else { return true };
        if renaming.error.with(Option::is_some) {
            return false;
        }
        let outcome = self.scope.run(|| on_rename.borrow_mut()(item, name.clone()));
        let is_accepted = outcome.is_ok();
        match outcome {
            Ok(()) => renaming.first_draft.set(name),
            Err(message) => renaming.error.set(Some(message)),
        }
        is_accepted
    }
}

fn error_bubble(message: Prop<String>, field: ViewRef) -> impl View {
    let words = text(message).max_lines(0).styled_as(Part::TOOLTIP_TEXT, PartState::REST);
    with_popup_animation(overlay(words).anchor(field))
        .passes_pointer(true)
        .styled_as(Part::RENAME_ERROR, PartState::REST)
}
