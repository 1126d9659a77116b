//! The parts of the built-in controls with their default styles, and what those styles share.

mod buttons;
mod choices;
mod collections;
mod fields;
mod markdown;
mod overlays;
mod panes;
mod ranges;
mod windows;

use fusion_animate::Color;

use super::{Part, PartState, PartStyle, Theme};
use crate::style::{Font, FontWeight, Shadow, TextAlign};

/// How much of a disabled control's colour is taken away.
const DISABLED_FADE: f64 = 0.55;

fn enabled_opacity(state: PartState) -> f64 {
    1.0 - DISABLED_FADE * f64::from(state.disabled)
}

/// Returns how far a filled control is mixed towards the text colour.
fn face_tint(state: PartState) -> f64 {
    0.07 * f64::from(state.hovered) + 0.08 * f64::from(state.pressed)
}

/// Returns a colour if `is_shown`, and otherwise the same colour with no alpha.
fn shown_if(is_shown: bool, color: Color) -> Color {
    color.fade(is_shown.into())
}

impl Theme {
    /// Returns a number of the theme's spacing units.
    fn space(&self, units: f64) -> f64 {
        units * self.metrics.spacing
    }

    /// Returns a font size that is `default` in the default theme, and in proportion in others.
    fn font_size(&self, default: f64) -> f64 {
        self.metrics.font_size * default / super::Metrics::default().font_size
    }

    /// Returns a radius that makes a small part round at any size that an app may give it, unless
    /// the theme's corners are squarer than the default's.
    fn pill_radius(&self) -> f64 {
        let radius = self.metrics.radius;
        if radius < super::Metrics::default().radius { 1.25 * radius } else { 4.0 * radius }
    }

    /// Returns the height that a part's style gives it, for the part inside it to follow.
    fn height_of(&self, part: Part, state: PartState) -> f64 {
        self.style_of(part, state).values.shape.height.unwrap_or(self.metrics.indicator_size)
    }
}

impl PartStyle {
    /// Fills a control with a colour that reacts to the pointer, and fades while disabled.
    fn face(self, color: Color, theme: &Theme, state: PartState) -> Self {
        self.dimmed_background(color, state).tint(theme.colors.text, face_tint(state))
    }

    /// Shades a control that has no colour of its own while it is hovered or pressed.
    fn shaded_by_pointer(self, theme: &Theme, state: PartState) -> Self {
        self.tint(theme.colors.text, 0.06 * (f64::from(state.hovered) + f64::from(state.pressed)))
    }

    fn dimmed_background(self, color: Color, state: PartState) -> Self {
        self.background(color).background_opacity(enabled_opacity(state))
    }

    fn dimmed_color(self, color: Color, state: PartState) -> Self {
        self.color(color).foreground_opacity(enabled_opacity(state))
    }

    /// Takes the outline of [`Part::FOCUS_RING`], for a part that shows its control's focus.
    fn focus_ring(mut self, theme: &Theme, state: PartState) -> Self {
        self.values.colors.outline = theme.style_of(Part::FOCUS_RING, state).values.colors.outline;
        self
    }

    /// Takes the focus ring and puts it inside the box, for a part whose neighbours touch it.
    fn inner_focus_ring(self, theme: &Theme, state: PartState) -> Self {
        let style = self.focus_ring(theme, state);
        let width = style.values.colors.outline.width;
        style.outline_offset(-width)
    }

    /// Takes the theme's typeface. The default one is left to inheritance.
    fn theme_font(self, theme: &Theme) -> Self {
        if theme.metrics.font == Font::SANS { self } else { self.font(theme.metrics.font) }
    }

    /// Takes the panel colour, and the text style that a window starts with.
    fn panel(self, theme: &Theme) -> Self {
        self.background(theme.colors.panel)
            .color(theme.colors.text)
            .theme_font(theme)
            .font_size(theme.metrics.font_size)
            .font_weight(FontWeight::Regular)
            .text_align(TextAlign::Start)
    }

    /// Makes a panel with rounded corners, a border and a shadow.
    fn raised_panel(self, theme: &Theme) -> Self {
        self.panel(theme)
            .radius(1.5 * theme.metrics.radius)
            .border(theme.metrics.border_width, theme.colors.line)
            .shadow(Shadow::new(theme.colors.shadow.fade(1.6), 24.0).offset(0.0, 8.0))
    }
}
