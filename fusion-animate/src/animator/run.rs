use super::origin::Origin;
use crate::clock::{Elapsed, Frame};
use crate::curve::Spring;
use crate::motion::{Motion, Numbers, displacements};
use crate::path::Path;
use crate::space::Animatable;

/// A spring that rests later than this is sampled, so that rounding has no time to pile up.
const LONGEST_STEPPED: f64 = 600.0;

/// Progress along one curve. The fields that each frame reads come first, to share cache lines.
#[repr(C)]
pub(super) struct Run<T> {
    elapsed: Elapsed,
    stepped: Option<Stepped>,
    /// Kept until time moves on.
    pub(super) origin: Option<Box<Origin<T>>>,
    pub(super) path: Path<T>,
}

/// A spring's exact state, taken from frame to frame by coefficients that others can share.
struct Stepped {
    spring: Spring,
    displacement: Numbers,
    velocity: Numbers,
}

impl<T: Animatable> Run<T> {
    pub(super) fn new(path: Path<T>, origin: Origin<T>) -> Self {
        let spring = path.curve.as_spring().filter(|_| path.rest_time <= LONGEST_STEPPED);
        let stepped = spring.map(|spring| {
            // A custom mover may have started its spring from other conditions.
            let start = path.curve.motions(0.0);
            let velocity = start.iter().map(|motion| motion.velocity).collect();
            Stepped { spring, displacement: displacements(&start), velocity }
        });
        Self { elapsed: Elapsed::default(), stepped, origin: Some(Box::new(origin)), path }
    }

    #[inline]
    pub(super) fn time(&self) -> f64 {
        self.elapsed.seconds()
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.path.is_over(self.time())
    }

    /// Moves on by the frame's time. The value is `None` if it is not finite.
    #[inline]
    pub(super) fn step(&mut self, frame: &mut Frame) -> Option<T> {
        self.elapsed.add(frame.seconds);
        let is_over = self.is_over();
        let Some(stepped) = self.stepped.as_mut().filter(|_| !is_over) else {
            return self.path.value_at(self.time());
        };
        let step = frame.step_of(&stepped.spring);
        for (displacement, velocity) in stepped.displacement.iter_mut().zip(&mut stepped.velocity) {
            (*displacement, *velocity) = step.apply(*displacement, *velocity);
        }
        self.path.value_displaced(&stepped.displacement)
    }

    /// Its exact conditions now, where it shows `value`.
    pub(super) fn conditions(&self, value: T) -> Origin<T> {
        Origin::new(value, self.path.leg(), self.path.motions_at(self.time()))
    }

    pub(super) fn ends_on_goal(&self) -> bool {
        self.path.curve.end_motions().iter().all(|motion| *motion == Motion::REST)
    }
}
