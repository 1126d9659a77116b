//! The default styles of splits, collapsible sections and navigation stacks.

use crate::style::FontWeight;
use crate::theme::Part;

impl Part {
    /// The strip between the panes of a [`split`](crate::split), which is vertical while one pane
    /// is above the other.
    pub const SPLIT_DIVIDER: Self = Self::new("SPLIT_DIVIDER", |style, theme, state| {
        let thickness = theme.space(2.0) + theme.metrics.border_width;
        let (style, inset) = match state.hovered || state.pressed || state.focus_visible {
            true => {
                let radius = theme.pill_radius();
                (style.background(theme.colors.accent).radius(radius), theme.space(1.0) - 1.0)
            }
            false => (style.background(theme.colors.line), theme.space(1.0)),
        };
        let (x, y) = if state.vertical { (0.0, inset) } else { (inset, 0.0) };
        style.min_width(thickness).min_height(thickness).background_inset((x, y))
    });

    /// The heading of a [`collapsible`](crate::collapsible) section, which is selected while the
    /// section is open.
    pub const COLLAPSIBLE_HEADING: Self =
        Self::new("COLLAPSIBLE_HEADING", |style, theme, state| {
            style
                .gap(theme.space(1.0))
                .min_height(theme.metrics.control_height)
                .padding_x(theme.space(1.0))
                .radius(theme.metrics.radius)
                .shaded_by_pointer(theme, state)
                .font_weight(FontWeight::Medium)
                .dimmed_color(theme.colors.text, state)
        });

    /// The column of a collapsible section's children.
    pub const COLLAPSIBLE_CONTENT: Self = Self::new("COLLAPSIBLE_CONTENT", |style, theme, _| {
        style
            .gap(theme.space(2.0))
            .padding_start(theme.metrics.indicator_size + theme.space(2.0))
            .padding_y(theme.space(1.0))
    });

    /// A [`navigation_page`](crate::controls::navigation_page), which hides the pages under it.
    pub const NAVIGATION_PAGE: Self =
        Self::new("NAVIGATION_PAGE", |style, theme, _| style.background(theme.colors.panel));

    /// The bar at the top of a navigation page.
    pub const NAVIGATION_BAR: Self = Self::new("NAVIGATION_BAR", |style, theme, _| {
        style.height(theme.metrics.control_height + theme.space(4.0))
    });

    /// The title in a navigation page's bar.
    pub const NAVIGATION_TITLE: Self = Self::new("NAVIGATION_TITLE", |style, theme, _| {
        style
            .font_weight(FontWeight::Semibold)
            .margin_x(theme.metrics.control_height + theme.space(4.0))
    });
}
