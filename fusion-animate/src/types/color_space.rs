//! Colour spaces. The conversions are done here in `f64`, because those of the `color` crate are
//! in `f32`, whose rounding would show as a jump whenever a move is interrupted.

use std::array;

use super::Color;
use crate::motion::Motion;
use crate::space::{Leg, Space, Wrapped, copy_derivatives};

/// The colour space in which a [`Color`] or a [`Gradient`](crate::Gradient) is interpolated. In
/// every space, channels other than hue are premultiplied by alpha, as in CSS.
///
/// ```
/// # use fusion_animate::*;
/// let grey: Color = ColorSpace::Srgb.interpolate(&Color::BLACK, &Color::WHITE, 0.5);
/// assert_eq!(grey.to_srgb(), [0.5, 0.5, 0.5, 1.0]);
/// ```
#[doc(alias = "color-interpolation")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorSpace {
    /// Perceptually uniform interpolation along a straight line.
    #[default]
    Oklab,
    /// Perceptually uniform interpolation the shorter way round the hue circle, so colours stay
    /// vivid.
    Oklch,
    /// Interpolation in linear light, which is how light mixes physically.
    LinearSrgb,
    /// Interpolation of the gamma-encoded sRGB channels.
    Srgb,
}

/// The smallest alpha that is divided out of premultiplied channels. Dividing by less would only
/// magnify rounding errors.
const MIN_ALPHA: f64 = 1e-9;
/// The chroma below which a colour counts as grey, and has no hue of its own.
const MIN_CHROMA: f64 = 4e-6;
const CHROMA_INDEX: usize = 1;
const HUE_INDEX: usize = 2;
const ALPHA_INDEX: usize = 3;

impl ColorSpace {
    pub(super) fn color_to_channels(self, color: Color) -> [f64; 3] {
        let [red, green, blue, _] = color.to_srgb();
        let linear = || [red, green, blue].map(decode_gamma);
        let oklab = || {
            multiply_matrix_vector(
                &LMS_TO_OKLAB,
                multiply_matrix_vector(&RGB_TO_LMS, linear()).map(f64::cbrt),
            )
        };
        match self {
            Self::Srgb => [red, green, blue],
            Self::LinearSrgb => linear(),
            Self::Oklab => oklab(),
            Self::Oklch => {
                let [lightness, a, b] = oklab();
                [lightness, a.hypot(b), b.atan2(a)]
            }
        }
    }

    pub(super) fn color_from_channels(self, channels: [f64; 3], alpha: f64) -> Color {
        let from_oklab = |lab| {
            let cones = multiply_matrix_vector(&OKLAB_TO_LMS, lab).map(|root| root * root * root);
            multiply_matrix_vector(&LMS_TO_RGB, cones).map(encode_gamma)
        };
        let [red, green, blue] = match (self, channels) {
            (Self::Srgb, _) => channels,
            (Self::LinearSrgb, _) => channels.map(encode_gamma),
            (Self::Oklab, _) => from_oklab(channels),
            (Self::Oklch, [lightness, chroma, hue]) => {
                from_oklab([lightness, chroma * hue.cos(), chroma * hue.sin()])
            }
        };
        Color::srgb(red, green, blue, alpha)
    }

    fn is_hue_channel(self, index: usize) -> bool {
        self == Self::Oklch && index == HUE_INDEX
    }

    /// The premultiplied components of `color`, which takes the hue of `other` if it has none.
    fn premultiplied_components(self, color: Color, other: Color) -> [f64; 4] {
        let mut channels = self.color_to_channels(color);
        if self == Self::Oklch && channels[CHROMA_INDEX] < MIN_CHROMA {
            channels[HUE_INDEX] = self.color_to_channels(other)[HUE_INDEX];
        }
        array::from_fn(|index| match index {
            ALPHA_INDEX => color.alpha(),
            _ if self.is_hue_channel(index) => channels[index],
            _ => channels[index] * color.alpha(),
        })
    }
}

impl Space<Color> for ColorSpace {
    fn displacement(&self, leg: Leg<'_, Color>, out: &mut [f64]) {
        // Most colours of a style or a palette stay as they are. Only one far out of gamut could
        // overflow in the conversion, which the caller must then see.
        if leg.start == leg.goal && leg.goal.to_srgb().iter().all(|part| (0.0..=1.0).contains(part))
        {
            return out.fill(0.0);
        }
        let start = self.premultiplied_components(*leg.start, *leg.goal);
        let goal = if leg.start == leg.goal {
            start
        } else {
            self.premultiplied_components(*leg.goal, *leg.start)
        };
        for (index, out) in out.iter_mut().enumerate() {
            let gap = start[index] - goal[index];
            *out = if self.is_hue_channel(index) {
                Wrapped::RADIANS.shortest_displacement(gap)
            } else {
                gap
            };
        }
        if *self == Self::Oklch && self.color_to_channels(*leg.goal)[CHROMA_INDEX] < MIN_CHROMA {
            // Two greys would each take the other's meaningless hue.
            out[HUE_INDEX] = 0.0;
        }
    }

    fn position(&self, leg: Leg<'_, Color>, displacement: &[f64]) -> Color {
        if displacement.iter().all(|part| *part == 0.0) {
            return *leg.goal;
        }
        let goal = self.premultiplied_components(*leg.goal, *leg.start);
        let alpha = goal[ALPHA_INDEX] + displacement[ALPHA_INDEX];
        if alpha.abs() < MIN_ALPHA {
            let visible = if leg.goal.alpha().abs() < MIN_ALPHA { leg.start } else { leg.goal };
            return visible.with_alpha(alpha);
        }
        let channels = array::from_fn(|index| {
            (goal[index] + displacement[index])
                / if self.is_hue_channel(index) { 1.0 } else { alpha }
        });
        self.color_from_channels(channels, alpha)
    }

    fn carry(
        &self,
        from: Leg<'_, Color>,
        motion: &[Motion],
        _: Leg<'_, Color>,
        out: &mut [Motion],
    ) {
        copy_derivatives(motion, out);
        if *self == Self::Oklch {
            let goal = self.premultiplied_components(*from.goal, *from.start);
            let now = |index: usize| goal[index] + motion[index].displacement;
            // A colour that has overshot grey reads back with the opposite hue, so its chroma
            // changes in the opposite direction.
            if now(CHROMA_INDEX) * now(ALPHA_INDEX) < 0.0 {
                out[CHROMA_INDEX].velocity *= -1.0;
                out[CHROMA_INDEX].acceleration *= -1.0;
            }
        }
    }
}

fn decode_gamma(channel: f64) -> f64 {
    match channel.abs() {
        ..=0.04045 => channel / 12.92,
        size => ((size + 0.055) / 1.055).powf(2.4).copysign(channel),
    }
}

fn encode_gamma(light: f64) -> f64 {
    match light.abs() <= 0.04045 / 12.92 {
        true => light * 12.92,
        false => (1.055 * light.abs().powf(1.0 / 2.4) - 0.055).copysign(light),
    }
}

type Matrix3 = [[f64; 3]; 3];

// The two matrices by which Björn Ottosson defines Oklab.
const RGB_TO_LMS: Matrix3 = [
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9],
    [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5],
];
const LMS_TO_OKLAB: Matrix3 = [
    [0.210_454_255_3, 0.793_617_785_0, -0.004_072_046_8],
    [1.977_998_495_1, -2.428_592_205_0, 0.450_593_709_9],
    [0.025_904_037_1, 0.782_771_766_2, -0.808_675_766_0],
];
const LMS_TO_RGB: Matrix3 = invert_matrix(&RGB_TO_LMS);
const OKLAB_TO_LMS: Matrix3 = invert_matrix(&LMS_TO_OKLAB);

fn multiply_matrix_vector(matrix: &Matrix3, [x, y, z]: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row[0] * x + row[1] * y + row[2] * z)
}

const fn matrix_cofactor(m: &Matrix3, row: usize, column: usize) -> f64 {
    let (r1, r2, c1, c2) = ((row + 1) % 3, (row + 2) % 3, (column + 1) % 3, (column + 2) % 3);
    m[r1][c1] * m[r2][c2] - m[r1][c2] * m[r2][c1]
}

const fn invert_matrix(m: &Matrix3) -> Matrix3 {
    let determinant = m[0][0] * matrix_cofactor(m, 0, 0)
        + m[0][1] * matrix_cofactor(m, 0, 1)
        + m[0][2] * matrix_cofactor(m, 0, 2);
    let mut out = [[0.0; 3]; 3];
    let mut cell = 0;
    while cell < 9 {
        out[cell / 3][cell % 3] = matrix_cofactor(m, cell % 3, cell / 3) / determinant;
        cell += 1;
    }
    out
}
