use std::sync::Arc;

use kurbo::Point;

use super::{Color, ColorSpace};
use crate::motion::Motion;
use crate::space::fields::copy_rates;
use crate::space::{Animatable, Leg, Space, Wrapped, copy_derivatives};

/// The number of components in one stop: an offset, and the four components of a colour.
const COMPONENTS_PER_STOP: usize = 5;

/// The number of components that follow the stops of a gradient that has a centre: the centre's
/// two, and a radius.
const GEOMETRY_COMPONENTS: usize = 3;

/// How a [`Gradient`] spreads its stops over a box.
///
/// A centre is given as fractions of the box's size, so (0.5, 0.5) is the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GradientShape {
    /// Along a line through the box, in the direction of the gradient's angle.
    Linear,
    /// From a centre out to an ellipse through the box's farthest corner.
    #[non_exhaustive]
    Radial {
        /// The place of offset 0.
        center: Point,
    },
    /// From a centre out to a circle.
    #[non_exhaustive]
    Circular {
        /// The place of offset 0.
        center: Point,
        /// The distance to offset 1, in logical pixels.
        radius: f64,
    },
    /// Clockwise around a centre, starting from the gradient's angle.
    #[non_exhaustive]
    Conic {
        /// The point that the stops go around.
        center: Point,
    },
}

impl GradientShape {
    /// Returns the numbers that animate, or `None` for a shape that has none.
    fn geometry(self) -> Option<[f64; GEOMETRY_COMPONENTS]> {
        match self {
            Self::Linear => None,
            Self::Radial { center } | Self::Conic { center } => Some([center.x, center.y, 0.0]),
            Self::Circular { center, radius } => Some([center.x, center.y, radius]),
        }
    }

    fn displaced_by(mut self, displacement: &[f64]) -> Self {
        if let Self::Radial { center } | Self::Circular { center, .. } | Self::Conic { center } =
            &mut self
        {
            *center += (displacement[0], displacement[1]);
        }
        if let Self::Circular { radius, .. } = &mut self {
            *radius += displacement[2];
        }
        self
    }
}

/// A linear, radial or conic colour gradient, which is cheap to clone.
///
/// When a gradient is animated, the angle turns the shorter way, the centre and the radius glide,
/// and the stops move in order. When two gradients differ in their number of stops, the extra ones
/// grow out of the last, or merge into it. As in CSS, one [shape](GradientShape) cannot turn into
/// another: the goal's applies at once.
///
/// ```
/// # use fusion_animate::*;
/// let dusk = Gradient::linear(0.0, [(0.0, Color::rgb8(255, 140, 60)), (1.0, Color::BLACK)]);
/// assert_eq!(dusk.stops().len(), 2);
/// ```
#[doc(alias("linear-gradient", "LinearGradient", "RadialGradient", "SweepGradient"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    shape: GradientShape,
    angle: f64,
    stops: Arc<[(f64, Color)]>,
}

impl Gradient {
    /// A gradient along `angle`, in radians: 0 points up, and it grows clockwise, as in CSS. Each
    /// stop is an offset from 0 to 1 with its colour.
    pub fn linear(angle: f64, stops: impl IntoIterator<Item = (f64, Color)>) -> Self {
        Self::new(GradientShape::Linear, angle, stops)
    }

    /// A gradient from `center` out to an ellipse through the box's farthest corner, like the default
    /// `radial-gradient` of CSS. The centre is given as fractions of the box's size.
    ///
    /// ```
    /// # use fusion_animate::*;
    /// let vignette = Gradient::radial((0.5, 0.5), [(0.6, Color::TRANSPARENT), (1.0, Color::BLACK)]);
    /// ```
    #[doc(alias = "radial-gradient")]
    pub fn radial(center: impl Into<Point>, stops: impl IntoIterator<Item = (f64, Color)>) -> Self {
        Self::new(GradientShape::Radial { center: center.into() }, 0.0, stops)
    }

    /// A gradient from `center` out to a circle of `radius` logical pixels, past which the last
    /// colour continues. The centre is given as fractions of the box's size. A negative radius
    /// counts as zero.
    ///
    /// ```
    /// # use fusion_animate::*;
    /// let spotlight = Gradient::circular((0.2, 0.0), 120.0, [(0.0, Color::WHITE), (1.0, Color::BLACK)]);
    /// ```
    pub fn circular(
        center: impl Into<Point>,
        radius: f64,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        Self::new(GradientShape::Circular { center: center.into(), radius }, 0.0, stops)
    }

    /// A gradient that makes one clockwise turn around `center`, starting from `angle`, in radians
    /// clockwise from up. The centre is given as fractions of the box's size.
    ///
    /// ```
    /// # use fusion_animate::*;
    /// let quarter = Gradient::conic((0.5, 0.5), 0.0, [(0.25, Color::BLACK), (0.25, Color::WHITE)]);
    /// ```
    #[doc(alias("conic-gradient", "sweep", "angular"))]
    pub fn conic(
        center: impl Into<Point>,
        angle: f64,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        Self::new(GradientShape::Conic { center: center.into() }, angle, stops)
    }

    fn new(
        shape: GradientShape,
        angle: f64,
        stops: impl IntoIterator<Item = (f64, Color)>,
    ) -> Self {
        let mut stops: Vec<_> = stops.into_iter().collect();
        // Adding zero makes −0 sort as 0.
        stops.sort_by(|a, b| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)));
        Self { shape, angle, stops: stops.into() }
    }

    /// How the gradient spreads its stops over a box.
    pub fn shape(&self) -> GradientShape {
        self.shape
    }

    /// The direction of a linear gradient or the start of a conic one, in radians clockwise from
    /// up. Other gradients have an angle of zero.
    pub fn angle(&self) -> f64 {
        self.angle
    }

    /// The gradient's stops, sorted by offset.
    pub fn stops(&self) -> &[(f64, Color)] {
        &self.stops
    }

    /// Returns a gradient of the same shape, with each stop's colour passed through `change`.
    #[must_use]
    pub fn map_colors(&self, mut change: impl FnMut(Color) -> Color) -> Self {
        let stops = self.stops.iter().map(|&(offset, color)| (offset, change(color))).collect();
        Self { stops, ..*self }
    }

    /// Whether the angle, the centre, the radius and every stop are finite.
    pub fn is_finite(&self) -> bool {
        self.angle.is_finite()
            && self.shape.geometry().into_iter().flatten().all(f64::is_finite)
            && self.stops.iter().all(|(at, c)| at.is_finite() && c.is_finite())
    }

    /// Returns the gradient stop at `index`, or the last stop if there are too few. Repeating the
    /// last stop changes nothing that is drawn.
    fn stop_or_last(&self, index: usize) -> &(f64, Color) {
        self.stops.get(index).or(self.stops.last()).unwrap_or(&(0.0, Color::TRANSPARENT))
    }
}

impl Animatable for Gradient {
    /// A gradient's velocity: the rate of change of its angle, followed by those of each stop's
    /// offset and colour. Unless the gradient is linear, those of its centre and radius come last.
    type Velocity = Vec<f64>;

    fn space() -> impl Space<Self> {
        ColorSpace::Oklab
    }

    fn component_count(leg: Leg<'_, Self>) -> usize {
        geometry_start(leg) + leg.goal.shape.geometry().map_or(0, |geometry| geometry.len())
    }

    fn join_velocity(&self, rates: &[f64]) -> Vec<f64> {
        rates.to_vec()
    }

    fn split_velocity(&self, velocity: &Vec<f64>, rates: &mut [f64]) {
        copy_rates(velocity, rates);
    }

    fn finite_substitute(&self) -> Option<Self> {
        (!self.is_finite()).then(|| Self::linear(0.0, [(0.0, Color::TRANSPARENT)]))
    }
}

/// Returns the index of the first component after the angle and the stops.
fn geometry_start(leg: Leg<'_, Gradient>) -> usize {
    1 + COMPONENTS_PER_STOP * leg.start.stops.len().max(leg.goal.stops.len())
}

fn stop_color_endpoints(leg: Leg<'_, Gradient>, index: usize) -> Leg<'_, Color> {
    leg.map(|gradient| &gradient.stop_or_last(index).1)
}

impl Space<Gradient> for ColorSpace {
    fn displacement(&self, leg: Leg<'_, Gradient>, out: &mut [f64]) {
        let (out, geometry) = out.split_at_mut(geometry_start(leg));
        geometry.fill(0.0);
        if let (Some(start), Some(goal)) = (leg.start.shape.geometry(), leg.goal.shape.geometry()) {
            for (index, out) in geometry.iter_mut().enumerate() {
                *out = start[index] - goal[index];
            }
        }
        out[0] = Wrapped::RADIANS.shortest_displacement(leg.start.angle - leg.goal.angle);
        for (index, out) in out[1..].chunks_mut(COMPONENTS_PER_STOP).enumerate() {
            out[0] = leg.start.stop_or_last(index).0 - leg.goal.stop_or_last(index).0;
            self.displacement(stop_color_endpoints(leg, index), &mut out[1..]);
        }
    }

    fn position(&self, leg: Leg<'_, Gradient>, displacement: &[f64]) -> Gradient {
        let (displacement, geometry) = displacement.split_at(geometry_start(leg));
        let shape = leg.goal.shape.displaced_by(geometry);
        let mut furthest = f64::NEG_INFINITY;
        let stops =
            displacement[1..].chunks(COMPONENTS_PER_STOP).enumerate().map(|(index, parts)| {
                // A stop that overshoots pushes the next along: sorting would swap their
                // velocities.
                furthest = furthest.max(leg.goal.stop_or_last(index).0 + parts[0]);
                (furthest, self.position(stop_color_endpoints(leg, index), &parts[1..]))
            });
        Gradient { shape, angle: leg.goal.angle + displacement[0], stops: stops.collect() }
    }

    fn carry(
        &self,
        from: Leg<'_, Gradient>,
        motion: &[Motion],
        to: Leg<'_, Gradient>,
        out: &mut [Motion],
    ) {
        let (motion, geometry_motion) = motion.split_at(geometry_start(from));
        let (out, geometry_out) = out.split_at_mut(geometry_start(to));
        copy_derivatives(geometry_motion, geometry_out);
        copy_derivatives(&motion[..1], out);
        let stops = motion[1..].chunks(COMPONENTS_PER_STOP);
        let padded = stops.clone().chain(stops.last().into_iter().cycle());
        for (index, (out, motion)) in
            out[1..].chunks_mut(COMPONENTS_PER_STOP).zip(padded).enumerate()
        {
            copy_derivatives(&motion[..1], out);
            self.carry(
                stop_color_endpoints(from, index),
                &motion[1..],
                stop_color_endpoints(to, index),
                &mut out[1..],
            );
        }
    }
}
