//! Tabs.

use super::choices::Choices;
use crate::prelude::*;

/// A row of tabs, over what `build` makes of the chosen one. The row is one stop for Tab, and the
/// arrows go round it.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let pages = [("general", "General"), ("keys", "Shortcuts")];
/// tabs("Settings", Value::new("general"), pages, |page| text(format!("All about {page}")))
/// # });
/// ```
#[track_caller]
pub fn tabs<T: Clone + PartialEq + 'static, C: Children, M, N>(
    label: impl IntoProp<String, M>,
    chosen: impl Into<Binding<T>>,
    choices: impl IntoIterator<Item = (T, impl IntoProp<String, N>)>,
    mut build: impl FnMut(T) -> C + 'static,
) -> AnyView {
    let (label, this) = (label.into_prop(), ViewRef::new());
    let (Choices { index, names }, values) = Choices::new(chosen.into(), choices);
    let (feel, count) = (Feel::of(this), names.len());
    let all: Vec<_> =
        names.iter().enumerate().map(|(at, &name)| tab(name, at, index, this, feel)).collect();
    let list = row((super::divider().absolute(true).left(0).right(0).bottom(0), all))
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .on_key(move |event| Choices::step(index, count, event))
        .semantics(move || Semantics::new(Role::TabList).label(label.get()))
        .shrink(0);
    let panel = switch(index, move |at| {
        at.map(|at| {
            let name = names[at];
            column(build(values[at].clone()))
                .semantics(move || Semantics::new(Role::TabPanel).label(name.get()))
                .grow(1)
                .min_height(0)
                .enter(super::surface::FAINT, theme_mover(|movers| &movers.enter))
        })
    });
    column((list, panel)).gap(12)
}

fn tab(
    name: Prop<String>,
    at: usize,
    index: Binding<Option<usize>>,
    list: ViewRef,
    list_feel: Transition<Feel>,
) -> AnyView {
    let (this, theme, is_chosen) = (ViewRef::new(), theme(), move || index.get() == Some(at));
    let (feel, colors) = (Feel::of(this), move || theme.with(|theme| theme.colors));
    let lit = Transition::new(move || f64::from(is_chosen()), theme_mover(|movers| &movers.color));
    let face = canvas(move |painter| {
        let rect = painter.size().to_rect().inset(Insets::uniform_xy(0.0, -4.0));
        painter.fill(rect, 6, feel.get().tint(&colors()));
        let ringed = if index.get().unwrap_or(0) == at { list_feel.get().ringed } else { 0.0 };
        painter.focus_ring(rect.inset(-2.0), 4, colors().accent.with_alpha(ringed));
    });
    let marker = show(is_chosen, move || {
        let line = block().absolute(true).left(0).right(0).bottom(0).height(2).radius(1);
        line.background(move || feel.get().dim(colors().accent))
            .shared(list, theme_mover(|movers| &movers.travel))
    });
    row((face.absolute(true).inset(0), text(name), marker))
        .view_ref(this)
        .on_click(move || index.set(Some(at)))
        .semantics(move || {
            Semantics::new(Role::Tab).label(name.get()).checked(is_chosen()).active(is_chosen())
        })
        .align_items(Align::Center)
        .height(36)
        .padding_x(12)
        .font_weight(FontWeight::Medium)
        .color(move || feel.get().dim(colors().muted.mix(colors().text, lit.get())))
}
