//! Radio buttons.

use std::hash::Hash;

use super::choices::{ChoiceId, Choices};
use super::styled::{space, state_of};
use crate::prelude::*;
use crate::theming::Part;

/// A labelled column of radio buttons, for picking one of a few choices. [`radio_group`] creates
/// one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("radio-group.png", "A radio group"))]
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct RadioGroup {
    root: AnyView,
    shows_label: Value<bool>,
}

/// Creates a [`RadioGroup`] from `(value, name)` pairs, with the selected value bound to `chosen`.
///
/// The group is one Tab stop. The arrow keys move the selection and wrap around.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// radio_group("Delivery", Value::new(2), [(2, "Two days"), (7, "A week")])
/// # });
/// ```
#[doc(alias = "radio_button")]
#[track_caller]
pub fn radio_group<T: Clone + PartialEq + 'static, M, N>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl IntoIterator<Item = (T, impl IntoProp<String, N>)>,
) -> RadioGroup {
    build_radio_group(label.into_prop(), Choices::fixed(chosen.into(), choices).0)
}

/// Like [`radio_group`], with choices that are state. A change keeps the focus.
///
/// While no choice has the `chosen` value, none shows as chosen. Of two choices with one value, the
/// second is left out and reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::radio_group_from;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// let speeds = Value::new(vec![(2, "Two days"), (7, "A week")]);
/// radio_group_from("Delivery", Value::new(2), speeds)
/// # });
/// ```
#[track_caller]
pub fn radio_group_from<T: Clone + Hash + Eq + 'static, N: AsRef<str>, M>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl State<Output = Vec<(T, N)>>,
) -> RadioGroup {
    build_radio_group(label.into_prop(), Choices::from_state(chosen.into(), choices).0)
}

#[track_caller]
fn build_radio_group(label: Prop<String>, choices: Choices) -> RadioGroup {
    let this = ViewRef::new();
    let shows_label = Value::new(true);
    let radios = choices.each(move |id| radio_button(choices, id, this));
    let root = column((text(label).visible(shows_label).margin_bottom(space(1.0)), radios))
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_key(move |event| match event.key {
            Key::Space if choices.chosen.get().is_none() => choices.choose_index(0),
            _ => choices.select_by_key(event, this.text_direction()),
        })
        .semantics(move || choices.group_semantics(Role::RadioGroup, label))
        .styled_as(Part::RADIO_GROUP, state_of(this));
    RadioGroup { root, shows_label }
}

fn radio_button(choices: Choices, id: ChoiceId, group: ViewRef) -> AnyView {
    let this = ViewRef::new();
    let state = move || choices.option_state(id, this, group);
    let dot = block().styled_as(Part::RADIO_DOT, state);
    row((
        column(dot).center().styled_as(Part::RADIO_CIRCLE, state),
        text(move || choices.name_of(id)),
    ))
    .view_ref(this)
    .on_click(move || choices.chosen.set(Some(id)))
    .semantics(move || choices.option_semantics(Role::Radio, id))
    .align_items(Align::Center)
    .styled_as(Part::RADIO, state)
}

control!(RadioGroup with label);
