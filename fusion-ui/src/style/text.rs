//! The style that text inherits.

use fusion_animate::Color;

/// How heavy letters are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum FontWeight {
    /// 400, for running text.
    #[default]
    Regular,
    /// 500, for labels that lead.
    Medium,
    /// 600, for titles.
    Semibold,
    /// 700.
    Bold,
}

/// Where lines of text sit in their box.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum TextAlign {
    /// On the left, or on the right in a right-to-left paragraph.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// On the other side from `Start`.
    End,
}

/// The style of text at one place in the tree, after inheritance.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct TextStyle {
    /// The colour of letters.
    pub color: Color,
    /// The font size, in logical pixels.
    pub size: f64,
    /// The distance between baselines, if it was set.
    pub line_height: Option<f64>,
    /// How heavy letters are.
    pub weight: FontWeight,
    /// Whether all digits are equally wide.
    pub tabular_figures: bool,
    /// Where lines sit in their box.
    pub align: TextAlign,
}

impl TextStyle {
    /// The distance between baselines: as set, or else a third more than the size, rounded up to
    /// an even number, which gives 14/20 and 24/32.
    pub fn leading(&self) -> f64 {
        self.line_height.unwrap_or((self.size * 2.0 / 3.0).ceil() * 2.0)
    }

    /// Whether text takes the same room in both styles.
    pub(crate) fn measures_like(&self, other: &Self) -> bool {
        *self == Self { color: self.color, align: self.align, ..*other }
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            color: Color::BLACK,
            size: 14.0,
            line_height: None,
            weight: FontWeight::Regular,
            tabular_figures: false,
            align: TextAlign::Start,
        }
    }
}

/// What one view changes in the style that it inherits.
#[derive(Clone, Copy, Default)]
pub(crate) struct TextOverrides {
    pub color: Option<Color>,
    pub size: Option<f64>,
    pub line_height: Option<f64>,
    pub weight: Option<FontWeight>,
    pub tabular_figures: Option<bool>,
    pub align: Option<TextAlign>,
}

impl TextOverrides {
    pub(crate) fn over(&self, inherited: &TextStyle) -> TextStyle {
        TextStyle {
            color: self.color.unwrap_or(inherited.color),
            size: self.size.unwrap_or(inherited.size),
            line_height: self.line_height.or(inherited.line_height),
            weight: self.weight.unwrap_or(inherited.weight),
            tabular_figures: self.tabular_figures.unwrap_or(inherited.tabular_figures),
            align: self.align.unwrap_or(inherited.align),
        }
    }
}
