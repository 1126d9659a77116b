//! The default styles of sliders, progress bars, spinners and scrollbars.

use fusion_animate::Color;

use super::DISABLED_FADE;
use crate::style::Shadow;
use crate::theme::{Part, PartState, PartStyle, Theme};

impl PartStyle {
    /// Sets the size across the part's axis.
    fn thickness(self, pixels: f64, state: PartState) -> Self {
        if state.vertical { self.width(pixels) } else { self.height(pixels) }
    }

    /// Takes the thickness and the corners of the track that the part fills.
    fn shaped_like(mut self, track: Part, theme: &Theme, state: PartState) -> Self {
        let track = theme.style_of(track, state).values.shape;
        self.values.shape.width = track.width;
        self.values.shape.height = track.height;
        self.radius(track.radii)
    }
}

impl Part {
    /// A [`slider`](crate::slider): its label, its value and its area.
    pub const SLIDER: Self =
        Self::new("SLIDER", |style, theme, state| style.dimmed_color(theme.colors.text, state));

    /// The text that shows the value of a slider or a progress bar.
    pub const VALUE_LABEL: Self = Self::new("VALUE_LABEL", |style, theme, state| {
        style.dimmed_color(theme.colors.muted, state)
    });

    /// The strip around a slider's track that takes the pointer.
    pub const SLIDER_AREA: Self = Self::new("SLIDER_AREA", |style, theme, state| {
        let thumb = theme.metrics.indicator_size;
        let style = style.thickness(thumb + theme.space(3.0), state);
        match state.vertical {
            true => style.height(8.0 * thumb).min_height(4.0 * thumb).margin_y(theme.space(1.0)),
            false => style.min_width(4.0 * thumb),
        }
    });

    /// The whole length of a slider's track.
    pub const SLIDER_TRACK: Self = Self::new("SLIDER_TRACK", |style, theme, state| {
        let has_ring = state.focus_visible && state.read_only;
        let share = if state.read_only { 0.5 } else { 0.25 };
        style
            .thickness((share * theme.metrics.indicator_size).round(), state)
            .radius(theme.pill_radius())
            .dimmed_background(theme.colors.line, state)
            .focus_ring(theme, state.focus_visible(has_ring))
    });

    /// The bar from a slider's minimum to its value, which has the shape of the track.
    pub const SLIDER_FILL: Self = Self::new("SLIDER_FILL", |style, theme, state| {
        style
            .shaped_like(Self::SLIDER_TRACK, theme, state)
            .dimmed_background(theme.colors.accent, state)
    });

    /// A slider's thumb.
    pub const SLIDER_THUMB: Self = Self::new("SLIDER_THUMB", |style, theme, state| {
        let colors = &theme.colors;
        let size = theme.metrics.indicator_size;
        // The thumb stays opaque even when disabled, or the track would show through.
        let dimmed =
            |color: Color| color.mix(colors.panel, DISABLED_FADE * f64::from(state.disabled));
        let halo =
            colors.accent.fade(0.16 * f64::from(state.hovered) + 0.14 * f64::from(state.pressed));
        style
            .size(size)
            .radius(theme.pill_radius())
            .background(dimmed(colors.knob))
            .border(theme.metrics.border_width + 1.0, dimmed(colors.accent))
            .shadow(Shadow::new(halo, 0.0).spread(theme.space(1.0)))
            .focus_ring(theme, state)
    });

    /// A [`progress`](crate::progress) bar: its label, its value and its track.
    pub const PROGRESS: Self = Self::new("PROGRESS", |style, theme, _| {
        style.gap(theme.space(2.0)).min_width(4.0 * theme.metrics.indicator_size)
    });

    /// The whole length of a progress bar.
    pub const PROGRESS_TRACK: Self = Self::new("PROGRESS_TRACK", |style, theme, _| {
        let height = (0.375 * theme.metrics.indicator_size).round();
        style.height(height).radius(theme.pill_radius()).background(theme.colors.line)
    });

    /// The bar that shows how much is done, which has the shape of the track.
    pub const PROGRESS_FILL: Self = Self::new("PROGRESS_FILL", |style, theme, state| {
        style.shaped_like(Self::PROGRESS_TRACK, theme, state).background(theme.colors.accent)
    });

    /// A [`spinner`](crate::spinner), whose arc is drawn in the part's text colour.
    pub const SPINNER: Self = Self::new("SPINNER", |style, theme, _| {
        style.size(1.25 * theme.metrics.indicator_size).color(theme.colors.accent)
    });

    /// The circle behind a spinner's arc, which is drawn in the part's text colour.
    pub const SPINNER_TRACK: Self =
        Self::new("SPINNER_TRACK", |style, theme, _| style.color(theme.colors.line));

    /// The strip along a scroll view's edge in which the thumb moves.
    pub const SCROLLBAR: Self = Self::new("SCROLLBAR", |style, theme, state| {
        style.thickness(0.75 * theme.metrics.indicator_size, state)
    });

    /// A scrollbar's thumb.
    pub const SCROLLBAR_THUMB: Self = Self::new("SCROLLBAR_THUMB", |style, theme, state| {
        let inset = (0.1875 * theme.metrics.indicator_size).round();
        let opacity = match state {
            _ if state.pressed => 1.0,
            _ if state.hovered => 0.8,
            _ => 0.5,
        };
        style
            .background_inset(inset)
            .radius(theme.pill_radius())
            .background(theme.colors.edge)
            .background_opacity(opacity)
    });
}
