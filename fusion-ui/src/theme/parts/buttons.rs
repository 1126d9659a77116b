//! The default styles of buttons, links and the parts that many controls share.

use fusion_animate::Color;

use super::{face_tint, shown_if};
use crate::style::{FontWeight, TextAlign};
use crate::theme::{Emphasis, Part, PartState, Theme};

fn link_color(theme: &Theme, state: PartState) -> Color {
    theme.colors.accent.mix(theme.colors.text, face_tint(state))
}

impl Part {
    /// The ring around whatever has the keyboard's focus. Every control takes this part's outline.
    pub const FOCUS_RING: Self = Self::new("FOCUS_RING", |style, theme, state| {
        let color = if state.invalid { theme.colors.danger } else { theme.colors.accent };
        style
            .outline(theme.metrics.focus_ring_width, shown_if(state.focus_visible, color))
            .outline_offset(theme.space(0.5))
            .radius(theme.metrics.radius)
    });

    /// A view with the [`hover_effect`](crate::modifiers::StyleModifiers::hover_effect) modifier.
    pub const HOVER_EFFECT: Self =
        Self::new("HOVER_EFFECT", |style, theme, state| style.shaded_by_pointer(theme, state));

    /// A small mark with no part of its own, such as the cross of a close button.
    pub const SYMBOL: Self =
        Self::new("SYMBOL", |style, theme, _| style.size(theme.metrics.indicator_size));

    /// A [`divider`](crate::divider).
    pub const DIVIDER: Self = Self::new("DIVIDER", |style, theme, _| {
        let width = theme.metrics.border_width;
        style.min_width(width).min_height(width).background(theme.colors.line)
    });

    /// A [`button`](crate::button) of any [`Emphasis`], which is selected while it is switched on.
    pub const BUTTON: Self = Self::new("BUTTON", |style, theme, state| {
        let colors = &theme.colors;
        let style = match state.emphasis {
            Emphasis::Plain | Emphasis::Quiet if state.selected => style
                .face(colors.accent.fade(0.16), theme, state)
                .dimmed_color(colors.accent, state),
            Emphasis::Plain => {
                style.face(colors.control, theme, state).dimmed_color(colors.text, state)
            }
            Emphasis::Primary => style.face(colors.accent, theme, state).color(colors.on_accent),
            Emphasis::Danger => style.face(colors.danger, theme, state).color(colors.on_accent),
            Emphasis::Quiet => {
                style.shaded_by_pointer(theme, state).dimmed_color(colors.text, state)
            }
        };
        style
            .height(theme.metrics.control_height)
            .padding_x(theme.space(2.0))
            .radius(theme.metrics.radius)
            .font_weight(FontWeight::Medium)
            .text_align(TextAlign::Center)
    });

    /// A button's label. Its margins are half of the button's side padding, so that a button with
    /// only an icon is square.
    pub const BUTTON_LABEL: Self =
        Self::new("BUTTON_LABEL", |style, theme, _| style.margin_x(theme.space(2.0)));

    /// A [`link`](crate::link).
    pub const LINK: Self = Self::new("LINK", |style, theme, state| {
        style.dimmed_color(link_color(theme, state), state).radius(theme.metrics.radius / 4.0)
    });

    /// The line under a link.
    pub const LINK_UNDERLINE: Self = Self::new("LINK_UNDERLINE", |style, theme, state| {
        let color = link_color(theme, state).fade(if state.hovered { 1.0 } else { 0.4 });
        style
            .dimmed_background(color, state)
            .height(theme.metrics.border_width)
            .margin_bottom(theme.font_size(2.0))
    });
}
