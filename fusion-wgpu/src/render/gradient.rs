//! Works out the numbers from which `scene.wgsl` finds a pixel's position along a gradient.

use std::f64::consts::{PI, SQRT_2, TAU};

use fusion_animate::{Gradient, GradientShape, Point, Size, Vec2};

/// The values of `Instance::gradient`, where zero means none. `scene.wgsl` repeats them.
const LINEAR: u16 = 1;
const RADIAL: u16 = 2;
const CIRCULAR: u16 = 3;
const CONIC: u16 = 4;

/// Numbers are kept below this, so that the shader's squares of them are finite.
const MAX_NUMBER: f64 = 1e9;

/// A gradient as it lies over one quad, in device pixels from the quad's centre.
pub(super) struct PlacedGradient {
    pub shape: u16,
    /// For a linear gradient: the change of position for each pixel (x, y), and the position at the
    /// quad's centre. For the others: the centre (x, y); one over the horizontal radius, or the
    /// starting angle; and the factor that stretches the vertical axis to make circles.
    pub geometry: [f32; 4],
    /// The longest distance over which the stops are spread.
    pub length: f64,
}

impl PlacedGradient {
    /// Places a gradient in a box of `size`, which is scaled by `scale` and centred on `center`.
    pub(super) fn new(gradient: &Gradient, size: Size, center: Vec2, scale: Vec2) -> Self {
        let scaled = |vector: Vec2| Vec2::new(vector.x * scale.x, vector.y * scale.y);
        let from_middle =
            |at: Point| Vec2::new((at.x - 0.5) * size.width, (at.y - 0.5) * size.height);
        let to_far_corner = |at: Point| {
            let offset = from_middle(at);
            Vec2::new(offset.x.abs(), offset.y.abs()) + size.to_vec2() / 2.0
        };
        let ellipse = |shape, at: Point, radii: Vec2| {
            let radii = scaled(radii);
            let [width, height] = [radii.x.abs(), radii.y.abs()];
            if width.min(height) < MAX_NUMBER.recip() {
                // With no radius, every pixel lies past the last stop.
                return (LINEAR, [0.0, 0.0, 1.0, 0.0], 0.0);
            }
            let Vec2 { x, y } = center + scaled(from_middle(at));
            (shape, [x, y, width.recip(), width / height], width.max(height))
        };
        let (shape, geometry, length) = match gradient.shape() {
            GradientShape::Radial { center, .. } => {
                ellipse(RADIAL, center, to_far_corner(center) * SQRT_2)
            }
            GradientShape::Circular { center, radius, .. } => {
                ellipse(CIRCULAR, center, Vec2::splat(radius.max(0.0)))
            }
            GradientShape::Conic { center: at, .. } => {
                let Vec2 { x, y } = center + scaled(from_middle(at));
                // The ratio of the scales cannot tell a half turn from none.
                let start = gradient.angle() + if scale.x < 0.0 { PI } else { 0.0 };
                let length = TAU * scaled(to_far_corner(at)).length();
                (CONIC, [x, y, start.rem_euclid(TAU), scale.x / scale.y], length)
            }
            _ => {
                // As in CSS, the ends of the gradient line lie level with the far corners.
                let (sin, cos) = gradient.angle().sin_cos();
                let line = ((size.width * sin).abs() + (size.height * cos).abs()).max(1e-9);
                let per_pixel = Vec2::new(sin / scale.x, -cos / scale.y) / line;
                let start = 0.5 - per_pixel.dot(center);
                (LINEAR, [per_pixel.x, per_pixel.y, start, 0.0], per_pixel.length().recip())
            }
        };
        let bounded =
            |number: f64| if number.is_nan() { 0.0 } else { number.clamp(-MAX_NUMBER, MAX_NUMBER) };
        Self { shape, geometry: geometry.map(|it| bounded(it) as f32), length: bounded(length) }
    }
}
