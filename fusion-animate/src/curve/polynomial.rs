//! Curves that are a polynomial in time until they stop.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Curve, CurveShape, stationary_interval_after};
use crate::motion::{ComponentMotions, ComponentValues, Motion, speed};

struct PolynomialCurve {
    /// For each component: displacement, velocity, acceleration and so on, at time zero.
    derivatives: SmallVec<[ComponentValues; 1]>,
    length: f64,
    nominal_duration: f64,
    end: ComponentMotions,
}

impl Curve {
    /// A polynomial with the given initial `derivatives` for each component. The curve never rests,
    /// unless nothing moves.
    pub(crate) fn polynomial_curve(derivatives: impl Iterator<Item = ComponentValues>) -> Self {
        let derivatives: SmallVec<[ComponentValues; 1]> = derivatives.collect();
        let moves = derivatives.iter().any(|all| all[1..].iter().any(|rate| *rate != 0.0));
        let length = if moves { f64::INFINITY } else { 0.0 };
        let end = derivatives.iter().map(|all| Motion::at(all[0])).collect();
        Self::new(
            derivatives.len(),
            PolynomialCurve { derivatives, length, nominal_duration: 0.0, end },
        )
    }

    pub(crate) fn constant_velocity(start: &[Motion]) -> Self {
        Self::polynomial_curve(
            start.iter().map(|m| ComponentValues::from_slice(&[m.displacement, m.velocity])),
        )
    }

    /// Creates a curve that stops at once, but keeps its velocity and acceleration for the next
    /// curve to start from.
    pub(crate) fn hold_position(start: &[Motion]) -> Self {
        let derivatives = SmallVec::new();
        let end = start.into();
        Self::new(
            start.len(),
            PolynomialCurve { derivatives, length: 0.0, nominal_duration: 0.0, end },
        )
    }

    /// Creates the cubic curve that starts with the current velocity and stops on the goal after
    /// `seconds`.
    pub(crate) fn smooth_cubic(start: &[Motion], seconds: f64) -> Self {
        let derivatives = start.iter().map(|&Motion { displacement, velocity, .. }| {
            let mean_velocity = displacement / seconds;
            let acceleration = -(6.0 * mean_velocity + 4.0 * velocity) / seconds;
            let jerk = (12.0 * mean_velocity + 6.0 * velocity) / seconds / seconds;
            ComponentValues::from_slice(&[displacement, velocity, acceleration, jerk])
        });
        let moves = start.iter().any(|m| m.displacement != 0.0 || m.velocity != 0.0);
        let shape = PolynomialCurve {
            derivatives: derivatives.collect(),
            length: if moves { seconds } else { 0.0 },
            nominal_duration: seconds,
            end: start.iter().map(|_| Motion::REST).collect(),
        };
        Self::new(start.len(), shape)
    }

    pub(crate) fn constant_deceleration(start: &[Motion], deceleration: f64) -> Self {
        let length = speed(start) / deceleration;
        if !length.is_normal() {
            return Self::constant_velocity(start);
        }
        let slowing = |m: &Motion| {
            ComponentValues::from_slice(&[m.displacement, m.velocity, -m.velocity / length])
        };
        let stop = |m: &Motion| Motion::at(m.displacement + m.velocity * length / 2.0);
        let shape = PolynomialCurve {
            derivatives: start.iter().map(slowing).collect(),
            length,
            nominal_duration: 0.0,
            end: start.iter().map(stop).collect(),
        };
        Self::new(start.len(), shape)
    }
}

/// Sums a Taylor series by Horner's rule.
fn sum_taylor_series(derivatives: &[f64], time: f64) -> f64 {
    let terms = derivatives.iter().enumerate().rev();
    terms.fold(0.0, |sum, (order, derivative)| derivative + sum * time / (order + 1) as f64)
}

impl CurveShape for PolynomialCurve {
    fn sample(&self, time: f64, out: &mut [Motion]) {
        if time >= self.length {
            return self.write_final_state(out);
        }
        for (out, all) in out.iter_mut().zip(&self.derivatives) {
            // Most components of a large value, such as a style, stay where they are.
            *out = match all.iter().all(|&derivative| derivative == 0.0) {
                true => Motion::REST,
                false => {
                    Motion::new(sum_taylor_series(all, time), sum_taylor_series(&all[1..], time))
                        .with_acceleration(sum_taylor_series(&all[2..], time))
                }
            };
        }
    }

    fn rest_time(&self, _epsilon: f64) -> f64 {
        self.length
    }

    fn write_final_state(&self, out: &mut [Motion]) {
        out.copy_from_slice(&self.end);
    }

    fn nominal_duration(&self) -> f64 {
        self.nominal_duration
    }

    fn stationary_interval(&self, time: f64) -> Range<f64> {
        stationary_interval_after(self.length, time)
    }
}
