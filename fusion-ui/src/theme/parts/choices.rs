//! The default styles of checkboxes, radio buttons, toggles, segmented controls and tabs.

use super::{enabled_opacity, shown_if};
use crate::style::FontWeight;
use crate::theme::{Part, PartState, PartStyle, Theme};

impl PartStyle {
    /// Makes the row of a checkbox or a radio button.
    fn option_row(self, theme: &Theme) -> Self {
        self.gap(theme.space(2.0)).min_height(theme.metrics.control_height - theme.space(1.0))
    }

    /// Makes the box of a checkbox or a radio button.
    fn option_box(self, theme: &Theme, state: PartState) -> Self {
        let colors = &theme.colors;
        self.size(theme.metrics.indicator_size)
            .face(if state.selected { colors.accent } else { colors.panel }, theme, state)
            .border(theme.metrics.border_width, shown_if(!state.selected, colors.edge))
            .foreground_opacity(enabled_opacity(state))
            .focus_ring(theme, state)
    }
}

impl Part {
    /// The row of a [`checkbox`](crate::checkbox): its box and its label.
    pub const CHECKBOX: Self = Self::new("CHECKBOX", |style, theme, state| {
        style.option_row(theme).dimmed_color(theme.colors.text, state)
    });

    /// A checkbox's box.
    pub const CHECKBOX_BOX: Self = Self::new("CHECKBOX_BOX", |style, theme, state| {
        // A box that is too round would pass for a radio button.
        let radius = (theme.metrics.radius / 2.0).min(0.375 * theme.metrics.indicator_size);
        style.option_box(theme, state).radius(radius)
    });

    /// A checkbox's tick or dash, which is drawn in the part's text colour.
    pub const CHECKBOX_MARK: Self = Self::new("CHECKBOX_MARK", |style, theme, state| {
        style
            .size(theme.height_of(Self::CHECKBOX_BOX, state))
            .color(shown_if(state.selected, theme.colors.on_accent))
    });

    /// A [`radio_group`](crate::radio_group): its label and its rows.
    pub const RADIO_GROUP: Self = Self::new("RADIO_GROUP", |style, theme, state| {
        style.dimmed_color(theme.colors.text, state)
    });

    /// The row of one radio button.
    pub const RADIO: Self = Self::new("RADIO", |style, theme, _| style.option_row(theme));

    /// A radio button's circle.
    pub const RADIO_CIRCLE: Self = Self::new("RADIO_CIRCLE", |style, theme, state| {
        style.option_box(theme, state).radius(2.0 * theme.metrics.indicator_size)
    });

    /// The dot in a radio button's circle.
    pub const RADIO_DOT: Self = Self::new("RADIO_DOT", |style, theme, state| {
        let size = 2.0 * (0.1875 * theme.height_of(Self::RADIO_CIRCLE, state)).round();
        style
            .size(size)
            .radius(size / 2.0)
            .background(shown_if(state.selected, theme.colors.on_accent))
    });

    /// The row of a [`toggle`](crate::toggle): its label and its track.
    pub const TOGGLE: Self = Self::new("TOGGLE", |style, theme, state| {
        style
            .gap(theme.space(3.0))
            .min_height(theme.metrics.control_height)
            .dimmed_color(theme.colors.text, state)
    });

    /// A toggle's track. The knob travels inside the track's padding.
    pub const TOGGLE_TRACK: Self = Self::new("TOGGLE_TRACK", |style, theme, state| {
        let knob = theme.metrics.indicator_size;
        let padding = (knob / 8.0).round();
        style
            .width(2.0 * (knob + padding))
            .height(knob + 2.0 * padding)
            .padding(padding)
            .radius(theme.pill_radius())
            .face(
                if state.selected { theme.colors.accent } else { theme.colors.edge },
                theme,
                state,
            )
            .focus_ring(theme, state)
    });

    /// A toggle's knob, which is as high as the inside of the track.
    pub const TOGGLE_KNOB: Self = Self::new("TOGGLE_KNOB", |style, theme, state| {
        let track = theme.style_of(Self::TOGGLE_TRACK, state).values.shape;
        let [top, _, bottom, _] = track.border_widths;
        let inside = track.height.map(|height| height - track.padding.y_value() - top - bottom);
        style
            .size(inside.unwrap_or(theme.metrics.indicator_size))
            .radius(theme.pill_radius())
            .dimmed_background(theme.colors.knob, state)
    });

    /// A [`segmented`](crate::segmented) control: its label and its bar.
    pub const SEGMENTED: Self = Self::new("SEGMENTED", |style, theme, state| {
        style.gap(theme.space(2.0)).dimmed_color(theme.colors.text, state)
    });

    /// The bar that holds a segmented control's segments.
    pub const SEGMENTED_BAR: Self = Self::new("SEGMENTED_BAR", |style, theme, state| {
        style
            .min_height(theme.metrics.control_height)
            .padding(theme.space(0.5))
            .radius(theme.metrics.radius)
            .dimmed_background(theme.colors.control, state)
            .focus_ring(theme, state)
    });

    /// The box that slides behind the chosen segment.
    pub const SEGMENTED_MARKER: Self = Self::new("SEGMENTED_MARKER", |style, theme, state| {
        style
            .radius((theme.metrics.radius - theme.space(0.5)).max(0.0))
            .dimmed_background(theme.colors.accent, state)
    });

    /// One segment.
    pub const SEGMENT: Self = Self::new("SEGMENT", |style, theme, state| {
        let colors = &theme.colors;
        let style = style.padding_x(theme.space(1.0)).font_size(theme.font_size(13.0));
        let emphasis = 0.7 * f64::from(state.hovered) + 0.3 * f64::from(state.pressed);
        match state.selected {
            true => style.color(colors.on_accent),
            false => style.dimmed_color(colors.muted.mix(colors.text, emphasis), state),
        }
    });

    /// A [`tabs`](crate::tabs) view: its row of tabs and its panel.
    pub const TABS: Self = Self::new("TABS", |style, theme, _| style.gap(theme.space(3.0)));

    /// The row of tabs.
    pub const TAB_LIST: Self = Self::new("TAB_LIST", |style, _, _| style);

    /// One tab.
    pub const TAB: Self = Self::new("TAB", |style, theme, state| {
        let inset = theme.space(1.0);
        style
            .height(theme.metrics.control_height + inset)
            .padding_x(theme.space(3.0))
            .background_inset((0.0, inset))
            .radius(0.75 * theme.metrics.radius)
            .shaded_by_pointer(theme, state)
            .font_weight(FontWeight::Medium)
            .dimmed_color(
                if state.selected { theme.colors.text } else { theme.colors.muted },
                state,
            )
            .focus_ring(theme, state)
            .outline_offset(0)
    });

    /// The line that slides under the chosen tab.
    pub const TAB_MARKER: Self = Self::new("TAB_MARKER", |style, theme, state| {
        let height = theme.metrics.border_width + 1.0;
        style
            .height(height)
            .radius(theme.pill_radius())
            .dimmed_background(theme.colors.accent, state)
    });

    /// The row of [`document_tabs`](crate::controls::document_tabs).
    pub const DOCUMENT_TAB_BAR: Self = Self::new("DOCUMENT_TAB_BAR", |style, _, _| style);

    /// The tab of one document.
    pub const DOCUMENT_TAB: Self = Self::new("DOCUMENT_TAB", |_, theme, state| {
        theme
            .style_of(Self::TAB, state)
            .inner_focus_ring(theme, state)
            .gap(theme.space(1.0))
            .padding_end(theme.space(1.5))
            // The middle of a tab with a short title is not its cross.
            .min_width(2.25 * theme.metrics.control_height)
            .max_width(16.0 * theme.metrics.font_size)
    });

    /// The button that closes a document's tab.
    pub const DOCUMENT_TAB_CLOSE: Self = Self::new("DOCUMENT_TAB_CLOSE", |style, theme, state| {
        style
            .size(theme.metrics.indicator_size + theme.space(1.0))
            .radius(theme.metrics.radius / 2.0)
            .shaded_by_pointer(theme, state)
            .dimmed_color(theme.colors.muted, state)
    });

    /// The dot on the tab of a modified document, which is selected while it shows.
    pub const DOCUMENT_TAB_DOT: Self = Self::new("DOCUMENT_TAB_DOT", |style, theme, state| {
        let size = theme.metrics.indicator_size / 2.0;
        style.size(size).radius(size).background(shown_if(state.selected, theme.colors.accent))
    });
}
