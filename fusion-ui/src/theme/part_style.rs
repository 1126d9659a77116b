//! The style of a part, which style functions take and return.

use fusion_animate::{Color, Gradient, Insets, Mover};
use fusion_core::Convert;

use super::style_values::{Outline, StyleValues};
use crate::style::{Font, FontWeight, Radii, Shadow, TextAlign};

/// The look and the size of one [`Part`](super::Part) in one state. Lengths are logical pixels.
///
/// A method that has a modifier's name sets the same property. A modifier on the view itself wins
/// over the view's style, whichever comes first.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::theming::Part;
///
/// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
/// button("Outlined").restyle(Part::BUTTON, |style, theme, _| {
///     style.background(Color::TRANSPARENT).border(1, theme.colors.edge)
/// })
/// # });
/// ```
#[doc(alias("Appearance", "ButtonStyle", "Style"))]
#[derive(Clone, PartialEq, Debug)]
#[must_use]
pub struct PartStyle {
    pub(crate) values: StyleValues,
    pub(crate) mover: Option<Mover>,
}

/// Defines methods that store one length in some fields of the style's shape.
macro_rules! lengths {
    ($($(#[$doc:meta])+ fn $name:ident => $($($field:ident).+),+;)+) => {$(
        $(#[$doc])+
        pub fn $name(mut self, pixels: impl Convert<f64>) -> Self {
            let pixels: f64 = pixels.convert();
            $(self.values.shape.$($field).+ = pixels.into();)+
            self
        }
    )+};
}

impl PartStyle {
    pub(crate) const EMPTY: Self = Self { values: StyleValues::EMPTY, mover: None };

    /// Fills the box with a colour, replacing any gradient.
    pub fn background(mut self, color: Color) -> Self {
        self.values.colors.background = color;
        self.values.colors.gradient = None;
        self.values.colors.is_filled = true;
        self
    }

    /// Fills the box with a gradient, replacing any background colour.
    pub fn gradient(mut self, gradient: Gradient) -> Self {
        self.values.colors.gradient = Some(gradient);
        self
    }

    /// Mixes the background `ratio` of the way to `color`, whether a style or a modifier set the
    /// background. The default styles show hover and press with this, so a new background keeps
    /// them. A background that is already near `color` goes the opposite way.
    #[doc(alias = "state layer")]
    pub fn tint(mut self, color: Color, ratio: f64) -> Self {
        self.values.colors.tint = color.with_alpha(ratio);
        self.values.colors.is_filled = true;
        self
    }

    /// Fades the background, whether a style or a modifier set it. The default styles show a
    /// disabled control with this.
    pub fn background_opacity(mut self, opacity: f64) -> Self {
        self.values.colors.background_opacity = opacity;
        self
    }

    /// Fades the part's own text colour and its border, whether a style or a modifier set them.
    pub fn foreground_opacity(mut self, opacity: f64) -> Self {
        self.values.colors.foreground_opacity = opacity;
        self
    }

    /// Fades the part and everything in it.
    pub fn opacity(mut self, opacity: f64) -> Self {
        self.values.colors.opacity = opacity;
        self
    }

    /// Sets the colour of text, icons and marks such as a tick.
    pub fn color(mut self, color: Color) -> Self {
        self.values.colors.text = Some(color);
        self
    }

    /// Draws a border inside the box's edge. The border takes space, like padding.
    pub fn border(self, width: impl Convert<f64>, color: Color) -> Self {
        self.border_width(width).border_color(color)
    }

    /// Sets the colour of the border.
    pub fn border_color(mut self, color: Color) -> Self {
        self.values.colors.border = [color; 4];
        self
    }

    /// Sets the width of the border.
    pub fn border_width(mut self, width: impl Convert<f64>) -> Self {
        self.values.shape.border_widths = [width.convert(); 4];
        self
    }

    /// Sets the border's top side.
    pub fn border_top(self, width: impl Convert<f64>, color: Color) -> Self {
        self.border_side(0, width.convert(), color)
    }

    /// Sets the border's right side.
    pub fn border_right(self, width: impl Convert<f64>, color: Color) -> Self {
        self.border_side(1, width.convert(), color)
    }

    /// Sets the border's bottom side.
    pub fn border_bottom(self, width: impl Convert<f64>, color: Color) -> Self {
        self.border_side(2, width.convert(), color)
    }

    /// Sets the border's left side.
    pub fn border_left(self, width: impl Convert<f64>, color: Color) -> Self {
        self.border_side(3, width.convert(), color)
    }

    fn border_side(mut self, side: usize, width: f64, color: Color) -> Self {
        self.values.shape.border_widths[side] = width;
        self.values.colors.border[side] = color;
        self
    }

    /// Draws a line that takes no space around the box, in front of its children, like CSS
    /// `outline`. While the line shows, it replaces the view's own focus ring.
    pub fn outline(mut self, width: impl Convert<f64>, color: Color) -> Self {
        let outline = &mut self.values.colors.outline;
        *outline = Outline { width: width.convert(), color, ..*outline };
        self
    }

    /// Sets the gap between the box and its outline. A negative gap puts the outline inside.
    pub fn outline_offset(mut self, pixels: impl Convert<f64>) -> Self {
        self.values.colors.outline.offset = pixels.convert();
        self
    }

    /// Rounds the outline's outer corners, which otherwise follow the box's.
    pub fn outline_radius(mut self, pixels: impl Convert<f64>) -> Self {
        self.values.colors.outline.radius = Some(pixels.convert());
        self
    }

    /// Casts a shadow from the box.
    pub fn shadow(mut self, shadow: Shadow) -> Self {
        self.values.colors.shadow = shadow;
        self
    }

    /// Rounds the box's corners.
    pub fn radius(mut self, radii: impl Convert<Radii>) -> Self {
        self.values.shape.radii = radii.convert();
        self
    }

    /// Draws the background, the border and the outline this far inside the box's edges, of which
    /// `x0` is the start and `x1` the end. The area that takes the pointer stays the same.
    pub fn background_inset(mut self, insets: impl Into<Insets>) -> Self {
        self.values.shape.background_inset = insets.into();
        self
    }

    /// Scales the part about its centre, with no effect on layout.
    pub fn scale(mut self, factor: f64) -> Self {
        self.values.shape.scale = factor;
        self
    }

    lengths! {
        /// Sets the box's width.
        fn width => width;
        /// Sets the box's height.
        fn height => height;
        /// Sets the box's width and height to the same length.
        fn size => width, height;
        /// Sets the box's minimum width.
        fn min_width => min_width;
        /// Sets the box's minimum height.
        fn min_height => min_height;
        /// Sets the box's maximum width.
        fn max_width => max_width;
        /// Sets the box's maximum height.
        fn max_height => max_height;
        /// Sets the padding on all four sides.
        fn padding => padding.x0, padding.y0, padding.x1, padding.y1;
        /// Sets the left and right padding.
        fn padding_x => padding.x0, padding.x1;
        /// Sets the top and bottom padding.
        fn padding_y => padding.y0, padding.y1;
        /// Sets the padding at the start edge, which is the left one in a left-to-right layout.
        fn padding_start => padding.x0;
        /// Sets the padding at the end edge.
        fn padding_end => padding.x1;
        /// Sets the top padding.
        fn padding_top => padding.y0;
        /// Sets the bottom padding.
        fn padding_bottom => padding.y1;
        /// Sets the margin on all four sides.
        fn margin => margin.x0, margin.y0, margin.x1, margin.y1;
        /// Sets the left and right margins.
        fn margin_x => margin.x0, margin.x1;
        /// Sets the top and bottom margins.
        fn margin_y => margin.y0, margin.y1;
        /// Sets the margin at the start edge.
        fn margin_start => margin.x0;
        /// Sets the margin at the end edge.
        fn margin_end => margin.x1;
        /// Sets the top margin.
        fn margin_top => margin.y0;
        /// Sets the bottom margin.
        fn margin_bottom => margin.y1;
        /// Sets the space between the box's children.
        fn gap => gap;
        /// Sets the font size.
        fn font_size => font_size;
        /// Sets the extra space after each letter.
        fn letter_spacing => letter_spacing;
        /// Sets the distance between baselines.
        fn line_height => line_height;
    }

    /// Sets the typeface.
    pub fn font(mut self, font: Font) -> Self {
        self.values.shape.font = Some(font);
        self
    }

    /// Sets the font's weight.
    pub fn font_weight(mut self, weight: FontWeight) -> Self {
        self.values.shape.font_weight = Some(weight);
        self
    }

    /// Sets whether text is italic.
    pub fn italic(mut self, italic: bool) -> Self {
        self.values.shape.italic = Some(italic);
        self
    }

    /// Sets whether text is underlined.
    pub fn underline(mut self, underline: bool) -> Self {
        self.values.shape.underline = Some(underline);
        self
    }

    /// Sets the horizontal alignment of lines of text.
    pub fn text_align(mut self, align: TextAlign) -> Self {
        self.values.shape.text_align = Some(align);
        self
    }

    /// Sets the animation spec for a change of state to this style, and for a change from it to a
    /// style that sets none. The default is the theme's [`color`](super::Movers::color) mover.
    pub fn transition(self, mover: Mover) -> Self {
        Self { mover: Some(mover), ..self }
    }
}
