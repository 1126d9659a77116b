//! Corners and shadows.

use fusion_animate::kurbo::{RoundedRect, RoundedRectRadii};
use fusion_animate::{Animatable, Color, Rect, Vec2};
use fusion_core::Convert;

/// The radii of a box's corners. A plain number converts to four equal ones.
///
/// A radius is drawn no larger than half the box's shorter side.
#[derive(Animatable, Clone, Copy, PartialEq, Debug, Default)]
pub struct Radii {
    /// The top left corner's.
    pub top_left: f64,
    /// The top right corner's.
    pub top_right: f64,
    /// The bottom right corner's.
    pub bottom_right: f64,
    /// The bottom left corner's.
    pub bottom_left: f64,
}

impl Radii {
    /// Four radii, clockwise from the top left.
    pub const fn new(top_left: f64, top_right: f64, bottom_right: f64, bottom_left: f64) -> Self {
        Self { top_left, top_right, bottom_right, bottom_left }
    }

    /// The four radii, clockwise from the top left.
    pub const fn to_array(self) -> [f64; 4] {
        [self.top_left, self.top_right, self.bottom_right, self.bottom_left]
    }

    /// The corners of an outline `distance` further out. Square corners stay square.
    pub(crate) fn grown(self, distance: f64) -> Self {
        let [a, b, c, d] =
            self.to_array().map(|r| if r > 0.0 { (r + distance).max(0.0) } else { 0.0 });
        Self::new(a, b, c, d)
    }

    pub(crate) fn around(self, rect: Rect) -> RoundedRect {
        let [a, b, c, d] = self.grown(0.0).to_array();
        RoundedRect::from_rect(rect, RoundedRectRadii::new(a, b, c, d))
    }
}

macro_rules! radii_from {
    ($($number:ty),+) => {$(
        impl Convert<Radii> for $number {
            fn convert(self) -> Radii {
                let radius = self.into();
                Radii::new(radius, radius, radius, radius)
            }
        }
    )+};
}

radii_from!(i32, u32, f32, f64);

/// A shadow that a box casts. As in CSS, none of it shows through the box.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let soft = Shadow::new(Color::BLACK.with_alpha(0.2), 24.0).offset(0.0, 8.0);
/// ```
#[derive(Animatable, Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Shadow {
    /// Its colour where it is darkest.
    pub color: Color,
    /// CSS's blur radius: twice the standard deviation.
    pub blur: f64,
    /// How far it is moved from the box.
    pub offset: Vec2,
    /// How much larger than the box it is on each side.
    pub spread: f64,
}

impl Shadow {
    /// A shadow right under the box.
    pub const fn new(color: Color, blur: f64) -> Self {
        Self { color, blur, offset: Vec2::ZERO, spread: 0.0 }
    }

    /// Moves it.
    pub const fn offset(self, x: f64, y: f64) -> Self {
        Self { offset: Vec2::new(x, y), ..self }
    }

    /// Grows it on each side, or shrinks it if negative.
    pub const fn spread(self, spread: f64) -> Self {
        Self { spread, ..self }
    }
}
