//! The style that text inherits.

use fusion_animate::Color;

/// A typeface: one of the two that are built in, or an [app's own](Font::from_bytes).
///
/// Characters that it lacks are taken from the system's fonts.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text("let x = 1;").font(Font::MONOSPACE)
/// # });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Font {
    pub(crate) family: &'static str,
}

impl Font {
    /// Inter, which is the default.
    pub const SANS: Self = Self { family: "Inter" };
    /// JetBrains Mono, whose letters are equally wide.
    pub const MONOSPACE: Self = Self { family: "JetBrains Mono" };
}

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
    /// The typeface.
    pub font: Font,
    /// Whether letters slant.
    pub italic: bool,
    /// Whether a line runs under them.
    pub underline: bool,
    /// After how many lines text is cut short with an ellipsis, if at all.
    pub max_lines: Option<u32>,
    /// Whether all digits are equally wide.
    pub tabular_figures: bool,
    /// Where lines sit in their box.
    pub align: TextAlign,
    /// Its change has all text measured again.
    pub(crate) has_system_fonts: bool,
}

impl TextStyle {
    /// The distance between baselines: as set, or else a third more than the size, rounded up to
    /// an even number, which gives 14/20 and 24/32.
    pub fn leading(&self) -> f64 {
        self.line_height.unwrap_or((self.size * 2.0 / 3.0).ceil() * 2.0)
    }

    /// Whether text takes the same room in both styles.
    pub(crate) fn measures_like(&self, other: &Self) -> bool {
        *self == Self { color: self.color, align: self.align, underline: self.underline, ..*other }
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            color: Color::BLACK,
            size: 14.0,
            line_height: None,
            weight: FontWeight::Regular,
            font: Font::SANS,
            italic: false,
            underline: false,
            max_lines: None,
            tabular_figures: false,
            align: TextAlign::Start,
            has_system_fonts: false,
        }
    }
}

/// What one view changes in the style that it inherits.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub(crate) struct TextOverrides {
    pub color: Option<Color>,
    pub size: Option<f64>,
    pub line_height: Option<f64>,
    pub weight: Option<FontWeight>,
    pub font: Option<Font>,
    pub italic: Option<bool>,
    pub underline: Option<bool>,
    /// Zero lifts an inherited limit.
    pub max_lines: Option<u32>,
    pub tabular_figures: Option<bool>,
    pub align: Option<TextAlign>,
    pub has_system_fonts: bool,
}

impl TextOverrides {
    pub(crate) fn over(&self, inherited: &TextStyle) -> TextStyle {
        TextStyle {
            color: self.color.unwrap_or(inherited.color),
            size: self.size.unwrap_or(inherited.size),
            line_height: self.line_height.or(inherited.line_height),
            weight: self.weight.unwrap_or(inherited.weight),
            font: self.font.unwrap_or(inherited.font),
            italic: self.italic.unwrap_or(inherited.italic),
            underline: self.underline.unwrap_or(inherited.underline),
            max_lines: self.max_lines.or(inherited.max_lines).filter(|&lines| lines > 0),
            tabular_figures: self.tabular_figures.unwrap_or(inherited.tabular_figures),
            align: self.align.unwrap_or(inherited.align),
            has_system_fonts: self.has_system_fonts || inherited.has_system_fonts,
        }
    }
}
