//! The theme: the colours, sizes, movers and styles that controls use, provided as state.

mod accent;
mod active;
mod color_state;
mod metrics;
mod movers;
mod palette;
mod part;
mod part_style;
mod parts;
mod rules;
mod style_values;
mod tokens;

use std::panic::Location;

use fusion_animate::Color;
use fusion_core::{Report, ReportKind, report};

pub(crate) use self::active::{ActiveTheme, provide_theme};
pub use self::active::{palette, theme, theme_color, theme_metric, theme_mover, theme_tokens};
pub use self::color_state::ColorState;
pub use self::metrics::Metrics;
pub use self::movers::Movers;
pub use self::palette::Palette;
pub use self::part::{Emphasis, Part, PartState};
pub use self::part_style::PartStyle;
pub(crate) use self::rules::StyleRules;
pub(crate) use self::style_values::{Outline, StyleColors, StyleShape, StyleValues};
use self::tokens::Tokens;
use crate::preference::dark_mode;

/// The colours, sizes, animation specs ([`Mover`](fusion_animate::Mover)s) and styles that the
/// built-in controls use.
///
/// Start from [`light`](Self::light), which is the default, or [`dark`](Self::dark), and change the
/// fields. [`themed`](crate::theming::themed) applies a theme to part of an app.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let mut theme = Theme::dark().with_accent(Color::rgb8(0x3d, 0xd6, 0x8c));
/// theme.metrics.radius = 2.0;
/// theme.movers.travel = Mover::bouncy(0.4, 0.4);
/// ```
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub struct Theme {
    /// The theme's colours.
    pub colors: Palette,
    /// The theme's animation specs.
    pub movers: Movers,
    /// The theme's sizes and typeface.
    pub metrics: Metrics,
    rules: StyleRules,
    tokens: Tokens,
}

impl Theme {
    /// Returns the light theme.
    pub fn light() -> Self {
        Self::with_colors(Palette::LIGHT)
    }

    /// Returns the dark theme.
    pub fn dark() -> Self {
        Self::with_colors(Palette::DARK)
    }

    /// Returns the dark theme while [`dark_mode`] is on, and otherwise the light one. Calling this
    /// subscribes the caller, so `themed(Theme::system, ..)` follows the system's setting.
    pub fn system() -> Self {
        if dark_mode().get() { Self::dark() } else { Self::light() }
    }

    fn with_colors(colors: Palette) -> Self {
        Self {
            colors,
            movers: Movers::standard(),
            metrics: Metrics::default(),
            rules: StyleRules::default(),
            tokens: Tokens::default(),
        }
    }

    /// Derives the theme's colours from one accent, such as a brand's.
    ///
    /// The greys keep their lightness and take a trace of the accent's hue. The accent keeps its
    /// hue, and is darkened in a light theme or lightened in a dark one as far as it must be. From
    /// either built-in theme, all text then has a contrast of at least 4.5:1 with every background,
    /// and the edges of controls 3:1. An accent that is not finite is reported and ignored.
    #[doc(alias("from_seed", "seed_color", "brand"))]
    #[must_use]
    #[track_caller]
    pub fn with_accent(self, accent: Color) -> Self {
        if !accent.is_finite() {
            let message = format!("an accent must be finite, not {accent:?}");
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
            return self;
        }
        Self { colors: self.colors.with_accent(accent), ..self }
    }

    /// Changes the style of every `part` that has this theme. `restyle` gets the style so far, the
    /// theme and the part's state, and returns the new style.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// use fusion_ui::theming::Part;
    ///
    /// let pills = Theme::light().restyle(Part::BUTTON, |style, theme, state| {
    ///     style.radius(theme.metrics.control_height / 2.0).scale(if state.pressed { 0.96 } else { 1.0 })
    /// });
    /// ```
    #[doc(alias("stylesheet", "catalog"))]
    #[must_use]
    pub fn restyle(
        self,
        part: Part,
        restyle: impl Fn(PartStyle, &Self, PartState) -> PartStyle + 'static,
    ) -> Self {
        Self { rules: self.rules.then(&StyleRules::single(part, restyle)), ..self }
    }

    /// Adds values of the app's own to the theme, in place of any earlier ones of the same type.
    /// [`theme_tokens`] has an example.
    #[doc(alias("ThemeExtension", "extension"))]
    #[must_use]
    pub fn with_tokens<T: PartialEq + 'static>(mut self, tokens: T) -> Self {
        self.tokens.insert(tokens);
        self
    }

    /// Returns the app's own values of this type, or their default if the theme has none.
    pub fn tokens<T: Clone + Default + 'static>(&self) -> T {
        self.tokens.get().cloned().unwrap_or_default()
    }

    /// Returns a part's style under the theme's own rules and then the `inherited` ones.
    pub(crate) fn style_under(
        &self,
        inherited: &StyleRules,
        part: Part,
        state: PartState,
    ) -> PartStyle {
        if inherited.is_empty() {
            return self.style_of(part, state);
        }
        // The rules go into the theme, since one part's default style may build on another's.
        Self { rules: self.rules.then(inherited), ..self.clone() }.style_of(part, state)
    }

    fn style_of(&self, part: Part, state: PartState) -> PartStyle {
        self.rules.resolve(part, self, state)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::light()
    }
}
