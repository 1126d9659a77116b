//! Movers that go on from where they start, wherever the goal is.

use std::rc::Rc;

use super::Mover;
use super::error::{finite, not_negative, positive};
use super::kind::{Closure, Kind, SnapPoints};
use crate::space::{Components, split};

impl Mover {
    /// The velocity shrinks as `e^(−rate·t)`, so it travels `velocity / rate` in all.
    ///
    /// ```
    /// # use fusion_animate::*;
    /// let flung = Mover::friction(4.0).curve(&[Motion::new(0.0, 800.0)]);
    /// assert_eq!(flung.end().unwrap()[0].displacement, 200.0);
    /// ```
    #[track_caller]
    pub fn friction(rate: f64) -> Self {
        Self::new(not_negative("rate", rate).map(|rate| Kind::Friction { rate }))
    }

    /// Friction that is bent, with no break in velocity, to stop on the nearest whole multiple of
    /// `interval` from the goal.
    #[track_caller]
    pub fn friction_snap(rate: f64, interval: f64) -> Self {
        Self::checked(|| {
            let points = SnapPoints::Every(positive("interval", interval)?);
            Ok(Kind::Snap { rate: positive("rate", rate)?, points })
        })
    }

    /// [`friction_snap`](Self::friction_snap) with any snap points: for each component, `snap`
    /// maps the displacement at which friction would stop to the one at which to stop instead.
    #[track_caller]
    pub fn friction_snap_with(rate: f64, snap: impl Fn(f64) -> f64 + 'static) -> Self {
        let points = SnapPoints::Nearest(Closure(Rc::new(snap)));
        Self::new(positive("rate", rate).map(|rate| Kind::Snap { rate, points }))
    }

    /// Loses `deceleration` of its speed each second, until it stops.
    #[track_caller]
    pub fn braking(deceleration: f64) -> Self {
        let checked = not_negative("deceleration", deceleration);
        Self::new(checked.map(|deceleration| Kind::Braking { deceleration }))
    }

    /// Uniform acceleration: a vector with one number for each component, or one number for all.
    #[track_caller]
    pub fn accelerate(acceleration: impl Components) -> Self {
        let rates = split(&acceleration).into_iter().map(|rate| finite("acceleration", rate));
        Self::new(rates.collect::<Result<_, _>>().map(Kind::Accelerate))
    }

    /// Keeps its velocity.
    #[track_caller]
    pub fn coast() -> Self {
        Self::friction(0.0)
    }

    /// Follows the polynomial with its present velocity and acceleration, and the `higher`
    /// derivatives given: jerk, snap and so on.
    #[track_caller]
    pub fn extrapolate(higher: impl IntoIterator<Item = f64>) -> Self {
        let rates = higher.into_iter().map(|rate| finite("a derivative", rate));
        Self::new(rates.collect::<Result<_, _>>().map(Kind::Extrapolate))
    }

    /// Rests where it is, but keeps its velocity for the next mover.
    #[track_caller]
    pub fn hold() -> Self {
        Self::new(Ok(Kind::Hold))
    }
}
