//! The split pane.

mod divider;
mod sizing;

use self::divider::split_divider;
use self::sizing::{Pane, SplitSizing};
use super::lazy_transition::LazyTransition;
use crate::prelude::*;

/// Two panes and the divider between them: see [`split`].
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Split {
    root: AnyView,
    label: Prop<String>,
    panes: [AnyView; 2],
    sizing: SplitSizing,
}

/// Creates two resizable panes side by side, of which the first takes the fraction `share` of the
/// width.
///
/// The divider, whose accessible name is `label`, is moved by a drag, the arrow keys, Home and End.
/// Each pane keeps at least a twentieth of the space, and the `min_width` of the views that it is
/// given. Those may be splits in turn.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// split("Sidebar width", Value::new(0.3), text("Files"), text("Editor"))
/// # });
/// ```
#[track_caller]
pub fn split<M>(
    label: impl IntoProp<String, M>,
    share: impl Into<Binding<f64>>,
    first: impl Children,
    second: impl Children,
) -> Split {
    let sizing = SplitSizing::new(share.into());
    let panes = [column(first), column(second)];
    let root = column(()).view_ref(sizing.whole).clip(sizing.is_sliding).direction(move || {
        if sizing.is_vertical.get() { Direction::Column } else { Direction::Row }
    });
    Split { root, label: label.into_prop(), panes, sizing }
}

/// Sizes a pane. A pane that collapses keeps its size, and slides out past the split's edge.
fn build_pane(sizing: SplitSizing, pane: Pane, content: AnyView) -> AnyView {
    let this = sizing.view_of(pane);
    let openness = LazyTransition::new(
        move || f64::from(sizing.collapsed_pane() != Some(pane)),
        theme_mover(|movers| &movers.enter),
        0.002,
    );
    Observer::on_change(
        move || openness.is_moving(),
        move |is_moving| sizing.is_sliding.set(is_moving),
    );
    let is_away = move || sizing.collapsed_pane() == Some(pane) || openness.is_moving();
    let has_own_length = move || match sizing.pane_in_pixels.get() {
        _ if is_away() => true,
        _ if sizing.collapsed_pane().is_some() || sizing.is_sliding.get() => false,
        in_pixels => in_pixels == Some(pane),
    };
    // A margin that followed the pane's own size would give a squeezed pane room to grow, and so
    // change that size again.
    let margin = move |is_vertical: bool| {
        move || match is_away() && sizing.is_vertical.get() == is_vertical {
            true => (openness.get() - 1.0) * sizing.open_length(pane),
            false => 0.0,
        }
    };
    let content = match pane {
        Pane::First => content.margin_start(margin(false)).margin_top(margin(true)),
        Pane::Second => content.margin_end(margin(false)).margin_bottom(margin(true)),
    };
    content
        .view_ref(this)
        .clip(true)
        .min_size_from_children()
        .basis(move || match is_away() {
            true => sizing.open_length(pane),
            false if has_own_length() => sizing.wanted_length(pane),
            false => 0.0,
        })
        .shrink(move || f64::from(!is_away()))
        .grow(move || if has_own_length() { 0.0 } else { sizing.grow_factor(pane) })
        .inert(move || sizing.collapsed_pane() == Some(pane))
        .visible(move || sizing.collapsed_pane() != Some(pane) || openness.is_moving())
}

impl Split {
    /// Puts the first pane above the second.
    pub fn vertical(self) -> Self {
        self.sizing.is_vertical.set(true);
        self
    }

    /// Makes the bound number the first pane's length in logical pixels, which then stays when the
    /// split is resized.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::strict(600.0, 100.0, || {
    /// let (width, is_hidden) = (Value::new(240.0), Value::new(false));
    /// split("Sidebar width", width, text("Files").min_width(120), text("Editor"))
    ///     .first_in_pixels()
    ///     .collapse_first(is_hidden)
    /// # });
    /// ```
    pub fn first_in_pixels(self) -> Self {
        self.sizing.pane_in_pixels.set(Some(Pane::First));
        self
    }

    /// Makes the bound number the second pane's length in logical pixels.
    pub fn second_in_pixels(self) -> Self {
        self.sizing.pane_in_pixels.set(Some(Pane::Second));
        self
    }

    /// Slides the first pane away while `is_collapsed` is true. The pane keeps its state and its size.
    ///
    /// The user collapses the pane, and brings it back, with Enter or a double click on the divider,
    /// or by dragging the divider past half of the pane's least size. A split has one such pane.
    pub fn collapse_first(self, is_collapsed: impl Into<Binding<bool>>) -> Self {
        self.sizing.collapsible.set(Some((Pane::First, is_collapsed.into())));
        self
    }

    /// Like [`collapse_first`](Self::collapse_first), for the second pane.
    pub fn collapse_second(self, is_collapsed: impl Into<Binding<bool>>) -> Self {
        self.sizing.collapsible.set(Some((Pane::Second, is_collapsed.into())));
        self
    }
}

impl View for Split {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        let Self { root, label, panes: [first, second], sizing } = self;
        root.delegate_focus(sizing.divider).build(|| {
            (
                build_pane(sizing, Pane::First, first),
                split_divider(label, sizing),
                build_pane(sizing, Pane::Second, second),
            )
        })
    }
}
