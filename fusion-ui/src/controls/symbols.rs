//! The small line icons that controls use.

use fusion_animate::Affine;
use fusion_animate::kurbo::BezPath;

use crate::prelude::*;
use crate::theming::{Part, PartState};

/// The size of the square in which the symbols' points are given.
const GRID_SIZE: f64 = 16.0;
const STROKE_WIDTH: f64 = 1.75;

/// A line icon, which fills its view and is drawn in the inherited text colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Symbol {
    polylines: &'static [&'static [(f64, f64)]],
    /// Whether the symbol points along the line of text, and so is mirrored from right to left.
    follows_direction: bool,
}

impl Symbol {
    pub(super) const CHECK: Self = Self::new(&[&[(4.0, 8.5), (6.75, 11.25), (12.0, 5.25)]]);
    pub(super) const DASH: Self = Self::new(&[&[(4.5, 8.0), (11.5, 8.0)]]);
    pub(super) const CROSS: Self =
        Self::new(&[&[(4.5, 4.5), (11.5, 11.5)], &[(11.5, 4.5), (4.5, 11.5)]]);
    pub(super) const SQUARE: Self =
        Self::new(&[&[(4.5, 4.5), (11.5, 4.5), (11.5, 11.5), (4.5, 11.5), (4.5, 4.5)]]);
    pub(super) const RESTORE: Self = Self::new(&[
        &[(3.5, 6.5), (9.5, 6.5), (9.5, 12.5), (3.5, 12.5), (3.5, 6.5)],
        &[(6.5, 3.5), (12.5, 3.5), (12.5, 9.5)],
    ]);
    pub(super) const CHEVRON_DOWN: Self = Self::new(&[&[(4.0, 6.25), (8.0, 10.25), (12.0, 6.25)]]);
    pub(super) const CHEVRON_BACK: Self =
        Self { polylines: &[&[(9.75, 4.0), (5.75, 8.0), (9.75, 12.0)]], follows_direction: true };
    pub(super) const CHEVRON_FORWARD: Self =
        Self { polylines: &[&[(6.25, 4.0), (10.25, 8.0), (6.25, 12.0)]], follows_direction: true };

    const fn new(polylines: &'static [&'static [(f64, f64)]]) -> Self {
        Self { polylines, follows_direction: false }
    }

    /// Creates a view of the symbol at the theme's size.
    pub(super) fn view(self) -> AnyView {
        widget(self).styled_as(Part::SYMBOL, PartState::REST).any()
    }
}

impl Widget for Symbol {
    fn paint(&mut self, painter: &mut Painter<'_>) {
        let style = painter.text_style();
        let scale = painter.size().min_side() / GRID_SIZE;
        let sign = if self.follows_direction { style.direction.sign() } else { 1.0 };
        let mut path = BezPath::new();
        for polyline in self.polylines {
            path.move_to(polyline[0]);
            for &point in &polyline[1..] {
                path.line_to(point);
            }
        }
        path.apply_affine(
            Affine::translate((-GRID_SIZE / 2.0, -GRID_SIZE / 2.0))
                .then_scale_non_uniform(sign * scale, scale)
                .then_translate(painter.size().to_vec2() / 2.0),
        );
        painter.stroke_path(&path, STROKE_WIDTH * scale, style.color);
    }
}
