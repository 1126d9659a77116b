//! Movers made from other movers, or from closures.

use std::rc::Rc;

use super::Mover;
use super::error::not_negative;
use super::kind::{Closure, Keyed, Kind};
use crate::curve::{Curve, Passes};
use crate::motion::Motion;

impl Mover {
    /// Stands still for `seconds`, then starts this mover from rest. A delay of zero changes
    /// nothing.
    #[must_use]
    #[track_caller]
    pub fn delay(self, seconds: f64) -> Self {
        match not_negative("delay", seconds) {
            Ok(0.0) => self,
            checked => Self::new(checked.map(|seconds| Kind::Delay { seconds, mover: self })),
        }
    }

    /// Plays `further` more passes, each from the start.
    #[must_use]
    #[track_caller]
    pub fn repeat(self, further: u32) -> Self {
        self.in_passes(Some(further), false)
    }

    /// Plays from the start again and again.
    #[must_use]
    #[track_caller]
    pub fn repeat_forever(self) -> Self {
        self.in_passes(None, false)
    }

    /// Plays `further` more passes, backwards and forwards in turn. With an odd number it ends
    /// where it started.
    #[must_use]
    #[track_caller]
    pub fn yoyo(self, further: u32) -> Self {
        self.in_passes(Some(further), true)
    }

    /// Plays forwards and backwards without end.
    #[must_use]
    #[track_caller]
    pub fn yoyo_forever(self) -> Self {
        self.in_passes(None, true)
    }

    #[track_caller]
    fn in_passes(self, further: Option<u32>, alternate: bool) -> Self {
        Self::new(Ok(Kind::Repeat { passes: Passes { further, alternate }, mover: self }))
    }

    /// Moves each component that is above its goal with `down`, and the others with `up`.
    #[track_caller]
    pub fn asymmetric(up: Self, down: Self) -> Self {
        Self::new(Ok(Kind::Asymmetric([up, down])))
    }

    /// Moves each component with a mover of its own, given in order.
    #[track_caller]
    pub fn per_component(movers: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Ok(Kind::PerComponent(movers.into_iter().collect())))
    }

    /// Picks the mover for each move from its initial conditions.
    #[track_caller]
    pub fn choose(choose: impl Fn(&[Motion]) -> Self + 'static) -> Self {
        Self::new(Ok(Kind::Choose(Closure(Rc::new(choose)))))
    }

    /// A mover of your own that makes a curve for each component apart.
    #[track_caller]
    pub fn componentwise(make: impl Fn(Motion) -> Curve + 'static) -> Self {
        Self::new(Ok(Kind::Componentwise(Closure(Rc::new(make)))))
    }

    /// A mover of your own that makes one curve for all components.
    #[track_caller]
    pub fn custom(make: impl Fn(&[Motion]) -> Curve + 'static) -> Self {
        Self::new(Ok(Kind::Custom(Closure(Rc::new(make)))))
    }

    /// Makes it equal to every mover with an equal key, so that building a custom mover anew does
    /// not restart the motion.
    #[must_use]
    #[track_caller]
    pub fn with_key(self, key: impl PartialEq + 'static) -> Self {
        Self::new(Ok(Kind::Keyed(Keyed::new(self, key))))
    }
}
