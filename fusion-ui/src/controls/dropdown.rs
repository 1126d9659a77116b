//! The dropdown.

use std::hash::Hash;

use fusion_core::on_pause;

use super::choices::{Choices, OptionList};
use super::symbols::Symbol;
use super::type_ahead::TypeAhead;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// A control that shows one chosen value and opens a list of the others. [`dropdown`] makes one.
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Dropdown {
    root: AnyView,
    shows_label: Value<bool>,
}

/// Makes a control that shows the `chosen` value, and opens a list of all `choices` to pick from.
///
/// A click, Enter, Space or an arrow opens the list. Typing the start of a name finds that choice,
/// whatever its case and accents, with the list open or closed. Enter or Tab chooses, and Escape
/// keeps the old value. A long list builds only the lines that show.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// dropdown("Paper", Value::new(297), [(297, "A4"), (420, "A3"), (279, "Letter")])
/// # });
/// ```
#[track_caller]
#[doc(alias("select", "picker", "pick_list"))]
pub fn dropdown<T: Clone + PartialEq + 'static, M, N>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl IntoIterator<Item = (T, impl IntoProp<String, N>)>,
) -> Dropdown {
    build_dropdown(label.into_prop(), Choices::fixed(chosen.into(), choices).0)
}

/// Like [`dropdown`], with choices that are state. A change keeps the focus, and an open list with its highlight.
///
/// While no choice has the `chosen` value, none shows as chosen. Of two choices with one value, the
/// second is left out and reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::dropdown_from;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// let printers = Value::new(vec![(1, "Office"), (2, "Hall")]);
/// dropdown_from("Printer", Value::new(1), printers)
/// # });
/// ```
#[track_caller]
pub fn dropdown_from<T: Clone + Hash + Eq + 'static, N: AsRef<str>, M>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl State<Output = Vec<(T, N)>>,
) -> Dropdown {
    build_dropdown(label.into_prop(), Choices::from_state(chosen.into(), choices).0)
}

#[track_caller]
fn build_dropdown(label: Prop<String>, choices: Choices) -> Dropdown {
    let this = ViewRef::new();
    let face = ViewRef::new();
    let open = Value::new(false);
    let shows_label = Value::new(true);
    let search = TypeAhead::new();
    let state = move || PartState::from(this.status()).selected(open.get());
    let name = move || choices.chosen_name();
    let search_for = move |text: &str| {
        if let Some(index) = find_by_typing(search, text, choices.chosen_index(), choices) {
            choices.choose_index(index);
        }
    };

    show_overlay(open, move || build_popup(label, choices, open, face).owner(this));
    let shown =
        row((text(name).grow(1), widget(Symbol::CHEVRON_DOWN).styled_as(Part::ARROW, state)))
            .view_ref(face)
            .align_items(Align::Center)
            .styled_as(Part::DROPDOWN_BOX, state);
    let root = column((text(label).visible(shows_label), shown))
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_click(move || open.set(!open.get()))
        .on_key(move |event| {
            match event.key {
                Key::ArrowDown | Key::ArrowUp => open.set(true),
                Key::Space if search.is_searching() => search_for(" "),
                Key::Backspace if search.is_searching() => search.erase(),
                _ => return,
            }
            event.consume();
        })
        .on_text(search_for)
        .semantics(move || {
            Semantics::new(Role::Dropdown).label(label.get()).value(name()).expanded(open.get())
        })
        .styled_as(Part::DROPDOWN, state);
    Dropdown { root, shows_label }
}

fn find_by_typing(
    search: TypeAhead,
    text: &str,
    current: Option<usize>,
    choices: Choices,
) -> Option<usize> {
    search.find_matching_line(text, current, choices.count(), &|index| choices.name_at(index))
}

fn build_popup(label: Prop<String>, choices: Choices, open: Value<bool>, face: ViewRef) -> Overlay {
    let list = OptionList::new(choices, choices.ids);
    let search = TypeAhead::new();
    let choose = move |id| {
        open.set(false);
        choices.chosen.set(Some(id));
    };
    let search_for = move |text: &str| {
        if let Some(index) = find_by_typing(search, text, list.highlighted_index(), choices) {
            list.highlight(Some(index));
        }
    };
    let highlight_chosen = move || untrack(|| list.highlight(choices.chosen_index().or(Some(0))));
    highlight_chosen();
    // A list that is opened again while it leaves turns round, and is not built anew.
    on_pause(move |is_leaving| {
        if !is_leaving {
            highlight_chosen();
        }
    });
    list.build_popup(label, face, choose)
        .take_focus()
        .on_dismiss(move || open.set(false))
        .on_text(search_for)
        .on_key(move |event| {
            match (event.key, list.highlighted()) {
                _ if !event.modifiers.is_plain() => return,
                (Key::Space, _) if search.is_searching() => search_for(" "),
                (Key::Backspace, _) => search.erase(),
                (Key::Enter | Key::Space | Key::Tab, Some(id)) => choose(id),
                (Key::Tab, None) => open.set(false),
                (Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight, _) => {}
                _ => return list.handle_key(event),
            }
            event.consume();
        })
}

control!(Dropdown with label);
