//! The default styles of text fields and dropdowns.

use super::enabled_opacity;
use crate::style::TextStyle;
use crate::theme::{Part, Theme};

/// How many lines a text area shows unless it is given a height.
const TEXT_AREA_LINES: f64 = 4.0;

fn line_height(theme: &Theme) -> f64 {
    TextStyle::default().size(theme.metrics.font_size).leading()
}

/// Returns the padding above and below a field's text that makes one line as high as a button.
fn vertical_padding(theme: &Theme) -> f64 {
    ((theme.metrics.control_height - line_height(theme)) / 2.0 - theme.metrics.border_width)
        .max(0.0)
}

impl Part {
    /// A text input, a text area or a number input: its label, its box and its error.
    pub const FIELD: Self = Self::new("FIELD", |style, theme, state| {
        style.gap(theme.space(1.0)).dimmed_color(theme.colors.text, state)
    });

    /// A field's label.
    pub const FIELD_LABEL: Self =
        Self::new("FIELD_LABEL", |style, theme, _| style.margin_bottom(theme.space(0.5)));

    /// The box around a field's text.
    pub const FIELD_BOX: Self = Self::new("FIELD_BOX", |style, theme, state| {
        let colors = &theme.colors;
        let border = match state {
            _ if state.invalid => colors.danger,
            // The border shows the focus only while the focus ring does not.
            _ if state.focused && !state.focus_visible => colors.accent,
            _ => colors.edge.mix(colors.text, 0.3 * f64::from(state.hovered)),
        };
        style
            .background(if state.disabled { colors.sunken } else { colors.panel })
            .border(theme.metrics.border_width, border)
            .foreground_opacity(enabled_opacity(state))
            .radius(theme.metrics.radius)
            .focus_ring(theme, state)
    });

    /// A field's text, with the padding around it.
    pub const FIELD_TEXT: Self = Self::new("FIELD_TEXT", |style, theme, _| {
        style.padding_x(theme.space(2.25)).padding_y(vertical_padding(theme))
    });

    /// The message under a field that has an error.
    pub const FIELD_ERROR: Self = Self::new("FIELD_ERROR", |style, theme, state| {
        style
            .font_size(theme.font_size(12.0))
            .margin_top(theme.space(0.5))
            .dimmed_color(theme.colors.danger, state)
    });

    /// The scroll view inside a [`text_area`](crate::text_area)'s box.
    pub const TEXT_AREA_SCROLL: Self = Self::new("TEXT_AREA_SCROLL", |style, theme, _| {
        style.height(TEXT_AREA_LINES * line_height(theme) + 2.0 * vertical_padding(theme))
    });

    /// A [`dropdown`](crate::dropdown): its label and its box. Its list is a [`MENU`](Self::MENU).
    pub const DROPDOWN: Self = Self::new("DROPDOWN", |style, theme, state| {
        style
            .gap(theme.space(2.0))
            .min_width(3.0 * theme.metrics.control_height)
            .dimmed_color(theme.colors.text, state)
    });

    /// The box that shows a dropdown's choice.
    pub const DROPDOWN_BOX: Self = Self::new("DROPDOWN_BOX", |style, theme, state| {
        style
            .gap(theme.space(2.0))
            .min_height(theme.metrics.control_height)
            .padding_start(theme.space(3.0))
            .padding_end(theme.space(2.0))
            .radius(theme.metrics.radius)
            .face(theme.colors.control, theme, state)
            .focus_ring(theme, state)
    });

    /// The button at the end of a [`combo_box`](crate::controls::combo_box), which lists its choices.
    pub const COMBO_BOX_BUTTON: Self = Self::new("COMBO_BOX_BUTTON", |style, theme, state| {
        let inset = theme.space(0.75);
        style
            .width(theme.metrics.control_height - 2.0 * theme.metrics.border_width)
            .background_inset(inset)
            .radius(theme.metrics.radius / 2.0)
            .shaded_by_pointer(theme, state)
    });

    /// The arrow of a dropdown, a submenu's line or a collapsible section.
    pub const ARROW: Self = Self::new("ARROW", |style, theme, state| {
        style.size(theme.metrics.indicator_size).dimmed_color(theme.colors.muted, state)
    });
}
