//! The segmented control.

use std::hash::Hash;

use super::choices::{ChoiceId, Choices};
use super::lazy_transition::LazyTransition;
use super::styled::{space, state_of};
use crate::accessibility::Orientation;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// The `shrink` of the space beside a label, which is so large that the space is gone before the
/// label wraps.
const GIVES_WAY_FIRST: f64 = 1e6;

/// A labelled row of joined buttons, for picking one of a few short choices. [`segmented`] creates
/// one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("segmented.png", "A segmented control"))]
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Segmented {
    root: AnyView,
    shows_label: Value<bool>,
}

/// Creates a [`Segmented`] control from `(value, name)` pairs, with the selected value bound to
/// `chosen`.
///
/// The arrow keys move the selection and wrap around. Home and End select the first and the last.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// segmented("Size", Value::new(16), [(12, "Small"), (16, "Medium"), (24, "Large")])
/// # });
/// ```
#[doc(alias("toggle_group", "button_group"))]
#[track_caller]
pub fn segmented<T: Clone + PartialEq + 'static, M, N>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl IntoIterator<Item = (T, impl IntoProp<String, N>)>,
) -> Segmented {
    build_segmented(label.into_prop(), Choices::fixed(chosen.into(), choices).0)
}

/// Like [`segmented`], with choices that are state. A change keeps the focus.
///
/// While no choice has the `chosen` value, none shows as chosen. Of two choices with one value, the
/// second is left out and reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::segmented_from;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// let sizes = Value::new(vec![(12, "Small"), (24, "Large")]);
/// segmented_from("Size", Value::new(12), sizes)
/// # });
/// ```
#[track_caller]
pub fn segmented_from<T: Clone + Hash + Eq + 'static, N: AsRef<str>, M>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl State<Output = Vec<(T, N)>>,
) -> Segmented {
    build_segmented(label.into_prop(), Choices::from_state(chosen.into(), choices).0)
}

#[track_caller]
fn build_segmented(label: Prop<String>, choices: Choices) -> Segmented {
    let this = ViewRef::new();
    let shows_label = Value::new(true);
    let state = state_of(this);

    // The marker's position is counted in segments and not in pixels, so that a resize does not
    // animate it.
    let marker_position = LazyTransition::new(
        move || choices.chosen_index().unwrap_or(0) as f64,
        theme_mover(|movers| &movers.travel),
        <f64 as Animatable>::EPSILON,
    );
    let marker_width = Value::new(0.0);
    let marker = block()
        .on_layout(move |event| marker_width.set(event.rect.width()))
        .absolute(true)
        .inset_start(0)
        .width(move || percent(100.0 / choices.count().max(1) as f64))
        .height(percent(100))
        .styled_as(Part::SEGMENTED_MARKER, state)
        .visible(move || choices.chosen.get().is_some())
        .offset_x(move || {
            let segments =
                marker_position.get().clamp(0.0, choices.count().saturating_sub(1) as f64);
            this.text_direction().sign() * segments * marker_width.get()
        })
        // The marker moves by a mover of its own, so `animate` must add none.
        .transition(Mover::instant());
    let segments = choices.each(move |id| segment_button(choices, id));
    let tracks = move || vec![Track::StrictFraction(1.0); choices.count()];
    let bar = stack(grid((marker, segments)).columns(tracks)).styled_as(Part::SEGMENTED_BAR, state);

    let root = column((text(label).visible(shows_label), bar))
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_key(move |event| choices.select_by_key(event, this.text_direction()))
        .semantics(move || {
            choices.group_semantics(Role::RadioGroup, label).orientation(Orientation::Horizontal)
        })
        .styled_as(Part::SEGMENTED, state);
    Segmented { root, shows_label }
}

fn segment_button(choices: Choices, id: ChoiceId) -> AnyView {
    let this = ViewRef::new();
    let is_chosen = move || choices.chosen.get() == Some(id);
    let side_space = || block().width(space(2.0)).shrink(GIVES_WAY_FIRST);
    row((side_space(), text(move || choices.name_of(id)), side_space()))
        .view_ref(this)
        .on_click(move || choices.chosen.set(Some(id)))
        .semantics(move || choices.option_semantics(Role::Radio, id))
        .center()
        .styled_as(Part::SEGMENT, move || PartState::from(this.status()).selected(is_chosen()))
}

control!(Segmented with label);
