//! The tab bar and its panels.

use std::hash::Hash;

use super::choices::{ChoiceId, Choices, ValueLookup};
use super::styled::state_of;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Builds the content of a tab's panel, unless the tab is gone.
type PanelBuilder = Box<dyn FnMut(ChoiceId) -> Option<AnyView>>;

/// A row of tabs above a panel, which shows one of several pages at a time. [`tabs`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("tabs.png", "A row of tabs above a panel"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Tabs {
    root: AnyView,
    choices: Choices,
    content: PanelBuilder,
    keeps_state: bool,
}

opaque_debug!(Tabs);

/// Creates [`Tabs`] from `(value, name)` pairs, with the selected value bound to `chosen`. `build`
/// makes the panel for the selected value.
///
/// The row is one Tab stop. The arrow keys move the selection and wrap around. A panel is disposed
/// when its tab is left, unless [`keep_state`](Tabs::keep_state) is set.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let pages = [("general", "General"), ("keys", "Shortcuts")];
/// tabs("Settings", Value::new("general"), pages, |page| text(format!("All about {page}")))
/// # });
/// ```
#[doc(alias("TabView", "notebook"))]
#[track_caller]
pub fn tabs<T: Clone + PartialEq + 'static, C: Children, M, N>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl IntoIterator<Item = (T, impl IntoProp<String, N>)>,
    build: impl FnMut(T) -> C + 'static,
) -> Tabs {
    let (choices, value_of) = Choices::fixed(chosen.into(), choices);
    build_tabs(label.into_prop(), choices, panel_builder(value_of, build))
}

/// Like [`tabs`], with choices that are state. A change keeps the focus, and the panels of the tabs that stay.
///
/// While no choice has the `chosen` value, none shows as chosen. Of two choices with one value, the
/// second is left out and reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::tabs_from;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// let pages = Value::new(vec![("general", "General"), ("keys", "Shortcuts")]);
/// tabs_from("Settings", Value::new("general"), pages, text)
/// # });
/// ```
#[track_caller]
pub fn tabs_from<T: Clone + Hash + Eq + 'static, N: AsRef<str>, C: Children, M>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl State<Output = Vec<(T, N)>>,
    build: impl FnMut(T) -> C + 'static,
) -> Tabs {
    let (choices, value_of) = Choices::from_state(chosen.into(), choices);
    build_tabs(label.into_prop(), choices, panel_builder(value_of, build))
}

fn panel_builder<T: 'static, C: Children>(
    value_of: ValueLookup<T>,
    mut build: impl FnMut(T) -> C + 'static,
) -> PanelBuilder {
    Box::new(move |id| Some(column(build(value_of(id)?))))
}

#[track_caller]
fn build_tabs(label: Prop<String>, choices: Choices, content: PanelBuilder) -> Tabs {
    let this = ViewRef::new();
    let tab_views = choices.each(move |id| tab_button(choices, id, this));
    let list = row((super::divider().absolute(true).left(0).right(0).bottom(0), tab_views))
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_key(move |event| choices.select_by_key(event, this.text_direction()))
        .semantics(move || choices.group_semantics(Role::TabList, label))
        .styled_as(Part::TAB_LIST, state_of(this))
        .shrink(0);
    let root = column(list).styled_as(Part::TABS, PartState::REST).delegate_focus(this);
    Tabs { root, choices, content, keeps_state: false }
}

impl Tabs {
    /// Hides a panel when its tab is left, instead of disposing it, so that the panel keeps its
    /// state.
    pub fn keep_state(self) -> Self {
        Self { keeps_state: true, ..self }
    }
}

impl View for Tabs {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        let Self { root, choices, mut content, keeps_state } = self;
        root.build(|| {
            let built = Value::new(Vec::new());
            Observer::new(move || {
                let chosen = choices.chosen.get();
                let stays = |&id: &ChoiceId| {
                    keeps_state && Some(id) != chosen && choices.index_of(id).is_some()
                };
                built.set(built.peek().into_iter().filter(stays).chain(chosen).collect());
            });
            let mut panel = move |id: ChoiceId| {
                let panel = content(id)?
                    .semantics(move || Semantics::new(Role::TabPanel).label(choices.name_of(id)))
                    .grow(1)
                    .min_height(0)
                    .enter(super::surface::OVERLAY_ENTER_POSE, theme_mover(|movers| &movers.enter));
                Some(panel.visible(move || choices.chosen.get() == Some(id)))
            };
            each(built, |&id| id, move |id| panel(id.get()))
        })
    }
}

fn tab_button(choices: Choices, id: ChoiceId, list: ViewRef) -> AnyView {
    let this = ViewRef::new();
    let is_chosen = move || choices.chosen.get() == Some(id);
    let state = move || choices.option_state(id, this, list);
    let marker = show(is_chosen, move || {
        let line = block().absolute(true).left(0).right(0).bottom(0);
        line.styled_as(Part::TAB_MARKER, state)
            .shared_in_place(list, theme_mover(|movers| &movers.travel))
    });
    row((text(move || choices.name_of(id)), marker))
        .view_ref(this)
        .on_click(move || choices.chosen.set(Some(id)))
        .semantics(move || choices.option_semantics(Role::Tab, id))
        .align_items(Align::Center)
        .styled_as(Part::TAB, state)
}
