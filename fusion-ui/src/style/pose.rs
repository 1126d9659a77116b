//! The transform and opacity that apply to a view after layout.

use fusion_animate::{Affine, Animatable, Point, Vec2};

/// A view's transform and opacity: an offset, a scale, a rotation and an opacity.
///
/// A view can enter from a pose or exit to one. The default pose changes nothing.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let below_and_gone = Pose::new().offset_y(12.0).opacity(0.0);
/// ```
#[doc(alias = "transform")]
#[derive(Animatable, Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Pose {
    /// The translation, in logical pixels. The pose's scale and rotation do not apply to it.
    pub offset: Vec2,
    /// The horizontal and vertical scale factors.
    pub scale: Vec2,
    /// The rotation, in radians, clockwise.
    pub rotation: f64,
    /// The opacity, from 0 to 1.
    pub opacity: f64,
}

impl Pose {
    /// Returns the identity pose, which leaves a view opaque and where it was laid out.
    pub const fn new() -> Self {
        Self { offset: Vec2::ZERO, scale: Vec2::new(1.0, 1.0), rotation: 0.0, opacity: 1.0 }
    }

    /// Sets the translation, in logical pixels.
    pub const fn offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// Sets the horizontal translation, positive to the right.
    pub const fn offset_x(self, x: f64) -> Self {
        self.offset(Vec2::new(x, self.offset.y))
    }

    /// Sets the vertical translation, positive downwards.
    pub const fn offset_y(self, y: f64) -> Self {
        self.offset(Vec2::new(self.offset.x, y))
    }

    /// Sets the scale on both axes.
    pub const fn scale(self, scale: f64) -> Self {
        self.scale_x(scale).scale_y(scale)
    }

    /// Sets the horizontal scale.
    pub const fn scale_x(self, x: f64) -> Self {
        Self { scale: Vec2::new(x, self.scale.y), ..self }
    }

    /// Sets the vertical scale.
    pub const fn scale_y(self, y: f64) -> Self {
        Self { scale: Vec2::new(self.scale.x, y), ..self }
    }

    /// Sets the rotation, in radians, clockwise.
    pub const fn rotation(self, rotation: f64) -> Self {
        Self { rotation, ..self }
    }

    /// Sets the opacity.
    pub const fn opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Combines the offsets, scales, rotations and opacities of two poses. The order makes no
    /// difference.
    pub(crate) fn combine_poses(self, other: &Self) -> Self {
        Self {
            offset: self.offset + other.offset,
            scale: Vec2::new(self.scale.x * other.scale.x, self.scale.y * other.scale.y),
            rotation: self.rotation + other.rotation,
            opacity: self.opacity * other.opacity.clamp(0.0, 1.0),
        }
    }

    /// Clamps the offset and the scale, so that combined transforms stay finite.
    #[inline]
    pub(crate) fn clamped_to_finite(self) -> Self {
        let bound =
            |v: Vec2, limit: f64| Vec2::new(v.x.clamp(-limit, limit), v.y.clamp(-limit, limit));
        Self { offset: bound(self.offset, 1e15), scale: bound(self.scale, 1e6), ..self }
    }

    /// Returns the pose that, about `pivot`, is nearest to `transform`. A skew is left out.
    pub(crate) fn from_affine(transform: Affine, pivot: Point) -> Self {
        let [a, b, ..] = transform.as_coeffs();
        let scale = Vec2::new(a.hypot(b), transform.determinant() / a.hypot(b));
        if !(transform.is_finite() && scale.is_finite()) {
            return Self::new().scale(0.0);
        }
        Self { offset: transform * pivot - pivot, scale, rotation: b.atan2(a), opacity: 1.0 }
            .clamped_to_finite()
    }

    /// Whether the transform is only a translation, with no scale and no rotation.
    #[inline]
    pub(crate) fn is_translation(&self) -> bool {
        self.rotation == 0.0 && self.scale == Vec2::new(1.0, 1.0)
    }

    pub(crate) fn transform_about_pivot(&self, pivot: Point) -> Affine {
        if self.is_translation() {
            return Affine::translate(self.offset);
        }
        Affine::translate(pivot.to_vec2() + self.offset)
            * Affine::rotate(self.rotation)
            * Affine::scale_non_uniform(self.scale.x, self.scale.y)
            * Affine::translate(-pivot.to_vec2())
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::new()
    }
}
