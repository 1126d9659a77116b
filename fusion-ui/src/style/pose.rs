//! How a view is shown, apart from where it is laid out.

use fusion_animate::{Affine, Animatable, Point, Vec2};

/// An offset, a scale, a rotation and an opacity: a look that a view enters from or leaves to.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let below_and_gone = Pose::new().offset_y(12.0).opacity(0.0);
/// ```
#[derive(Animatable, Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Pose {
    /// In logical pixels. It is neither scaled nor turned.
    pub offset: Vec2,
    /// In x and in y.
    pub scale: Vec2,
    /// In radians, clockwise.
    pub rotation: f64,
    /// From 0 to 1.
    pub opacity: f64,
}

impl Pose {
    /// The pose of a view that is just where it was laid out.
    pub const fn new() -> Self {
        Self { offset: Vec2::ZERO, scale: Vec2::new(1.0, 1.0), rotation: 0.0, opacity: 1.0 }
    }

    /// Sets the offset.
    pub const fn offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// Sets the offset to the right.
    pub const fn offset_x(self, x: f64) -> Self {
        self.offset(Vec2::new(x, self.offset.y))
    }

    /// Sets the offset downwards.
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

    /// Both poses at once. The order makes no difference.
    pub(crate) fn and(self, other: &Self) -> Self {
        Self {
            offset: self.offset + other.offset,
            scale: Vec2::new(self.scale.x * other.scale.x, self.scale.y * other.scale.y),
            rotation: self.rotation + other.rotation,
            opacity: self.opacity * other.opacity.clamp(0.0, 1.0),
        }
    }

    /// Keeps products of poses finite.
    pub(crate) fn bounded(self) -> Self {
        let bound = |v: Vec2, most: f64| Vec2::new(v.x.clamp(-most, most), v.y.clamp(-most, most));
        Self { offset: bound(self.offset, 1e15), scale: bound(self.scale, 1e6), ..self }
    }

    pub(crate) fn only_slides(&self) -> bool {
        self.rotation == 0.0 && self.scale == Vec2::new(1.0, 1.0)
    }

    pub(crate) fn transform_about(&self, pivot: Point) -> Affine {
        if self.only_slides() {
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
