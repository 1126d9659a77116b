//! Typefaces and their weights.

/// A typeface: one of the two that are built in, an [installed one](Font::system), or an
/// [app's own](Font::from_bytes).
///
/// Characters that the typeface lacks are taken from the system's fonts.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text("let x = 1;").font(Font::MONOSPACE)
/// # });
/// ```
#[doc(alias("FontFamily", "typeface"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Font {
    pub(crate) family: &'static str,
    /// The typeface's ascent minus its descent, in font units.
    pub(crate) ascent_minus_descent: i32,
    pub(crate) units_per_em: u16,
}

impl Font {
    /// The built-in sans-serif typeface, Inter, which is the default.
    pub const SANS: Self =
        Self { family: "Inter", ascent_minus_descent: 2728 - 680, units_per_em: 2816 };
    /// JetBrains Mono, a fixed-width typeface.
    pub const MONOSPACE: Self =
        Self { family: "JetBrains Mono", ascent_minus_descent: 1020 - 300, units_per_em: 1000 };

    pub(crate) fn is_embedded(self) -> bool {
        self == Self::SANS || self == Self::MONOSPACE
    }

    /// Returns how far the baseline lies below the middle of a line, in ems. As in CSS, the ascent
    /// and the descent are centred in the line together.
    pub(crate) fn baseline_below_middle(self) -> f64 {
        f64::from(self.ascent_minus_descent) / f64::from(self.units_per_em) / 2.0
    }
}

/// The weight of a font, like CSS `font-weight`. A typeface that lacks the weight gives its
/// nearest.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum FontWeight {
    /// Weight 400, for body text.
    #[default]
    Regular,
    /// Weight 500, for prominent labels.
    Medium,
    /// Weight 600, for titles.
    Semibold,
    /// Weight 700, for strong emphasis.
    Bold,
    /// Weight 100.
    Thin,
    /// Weight 200.
    ExtraLight,
    /// Weight 300.
    Light,
    /// Weight 800.
    ExtraBold,
    /// Weight 900.
    Black,
}

impl FontWeight {
    pub(crate) fn to_number(self) -> u16 {
        match self {
            Self::Thin => 100,
            Self::ExtraLight => 200,
            Self::Light => 300,
            Self::Regular => 400,
            Self::Medium => 500,
            Self::Semibold => 600,
            Self::Bold => 700,
            Self::ExtraBold => 800,
            Self::Black => 900,
        }
    }
}
