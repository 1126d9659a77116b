//! Velocity that decays exponentially: friction, and the exponential approach to a goal.

use super::{Curve, LEFT_AFTER_A_PASS, Shape};
use crate::motion::{Motion, Motions, speed};

struct Decay {
    start: Motions,
    /// Positive.
    rate: f64,
    converges: bool,
}

impl Curve {
    pub(crate) fn friction(start: &[Motion], rate: f64) -> Self {
        match rate == 0.0 {
            true => Self::coast(start),
            false => Self::new(start.len(), Decay { start: start.into(), rate, converges: false }),
        }
    }

    pub(crate) fn exponential(start: &[Motion], rate: f64) -> Self {
        let start: Motions =
            start.iter().map(|m| Motion::new(m.displacement, -rate * m.displacement)).collect();
        match rate == 0.0 {
            true => Self::coast(&start),
            false => Self::new(start.len(), Decay { start, rate, converges: true }),
        }
    }
}

impl Shape for Decay {
    fn sample(&self, time: f64, out: &mut [Motion]) {
        let fade = (-self.rate * time).exp();
        let reach = -(-self.rate * time).exp_m1() / self.rate;
        for (out, start) in out.iter_mut().zip(&self.start) {
            let displacement = match self.converges {
                true => start.displacement * fade,
                false => start.displacement + start.velocity * reach,
            };
            let velocity = start.velocity * fade;
            *out = Motion::new(displacement, velocity).with_acceleration(-self.rate * velocity);
        }
    }

    fn rest_time(&self, epsilon: f64) -> f64 {
        let speed = speed(&self.start);
        ((speed.max(speed / self.rate).ln() - epsilon.ln()) / self.rate).max(0.0)
    }

    fn end(&self, out: &mut [Motion]) {
        self.sample(f64::INFINITY, out);
    }

    fn pass_time(&self) -> f64 {
        if speed(&self.start) == 0.0 { 0.0 } else { -LEFT_AFTER_A_PASS.ln() / self.rate }
    }
}
