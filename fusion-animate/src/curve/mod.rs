//! Curves: pure functions of time, and the closed forms behind the built-in movers.

mod bang_bang;
mod custom;
mod decay;
mod eased;
mod polynomial;
mod split;
mod spring;
mod timing;

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use smallvec::smallvec;

pub(crate) use self::spring::{Spring, SpringStep};
pub(crate) use self::timing::Passes;
use crate::motion::{Motion, Motions};

/// The share of its amplitude that is left when a curve that only fades out has made one pass.
const LEFT_AFTER_A_PASS: f64 = 1e-3;

/// The maths of one kind of curve. Times are never negative.
trait Shape {
    fn sample(&self, time: f64, out: &mut [Motion]);

    fn rest_time(&self, epsilon: f64) -> f64;

    /// Where it rests.
    fn end(&self, out: &mut [Motion]) {
        out.fill(Motion::REST);
    }

    /// How long one pass lasts when the curve is repeated.
    fn pass_time(&self) -> f64 {
        self.rest_time(0.0)
    }

    /// The time that its mover sets aside even when there is no way to go.
    fn allotted_time(&self) -> f64 {
        0.0
    }

    /// The span around `time` in which it stands still.
    fn stillness(&self, time: f64) -> Range<f64> {
        time..time
    }

    /// The spring that the whole curve obeys about the goal, if it does.
    fn spring(&self) -> Option<Spring> {
        None
    }
}

/// The motion of every component of a value, as a pure function of the time since it started.
///
/// A [`Mover`](crate::Mover) makes one for each move. Cloning it is cheap.
///
/// ```
/// # use fusion_animate::*;
/// let curve = Mover::linear(2.0).curve(&[Motion::at(10.0)]);
/// assert_eq!(curve.sample(1.0), [Motion::new(5.0, -5.0)]);
/// assert_eq!(curve.rest_time(1e-4), 2.0);
/// ```
#[derive(Clone)]
pub struct Curve {
    shape: Rc<dyn Shape>,
    components: usize,
}

impl Curve {
    fn new(components: usize, shape: impl Shape + 'static) -> Self {
        Self { shape: Rc::new(shape), components }
    }

    /// How many components it moves.
    pub fn component_count(&self) -> usize {
        self.components
    }

    /// The motion of each component `time` seconds in.
    ///
    /// Negative time reads as zero, and so does a derivative that is not finite.
    pub fn sample(&self, time: f64) -> Vec<Motion> {
        self.motions(time).into_vec()
    }

    /// [`sample`](Self::sample), with no allocation.
    ///
    /// # Panics
    /// If `out` is not [`component_count`](Self::component_count) long.
    pub fn sample_into(&self, time: f64, out: &mut [Motion]) {
        assert_eq!(out.len(), self.components, "`out` needs one entry for each component");
        self.shape.sample(time.max(0.0), out);
        for motion in out {
            *motion = motion.with_finite_derivatives();
        }
    }

    /// The time from which it stays within `epsilon` of its [`end`](Self::end) and slower than
    /// `epsilon` a second. It is infinite for a curve that never rests, and the full length for a
    /// timed curve that has any way to go.
    pub fn rest_time(&self, epsilon: f64) -> f64 {
        self.shape.rest_time(epsilon.max(f64::MIN_POSITIVE)).max(0.0)
    }

    /// Where each component rests, or `None` if the curve never does.
    pub fn end(&self) -> Option<Vec<Motion>> {
        self.rest_time(f64::MIN_POSITIVE).is_finite().then(|| self.end_motions().into_vec())
    }

    pub(crate) fn motions(&self, time: f64) -> Motions {
        let mut out = smallvec![Motion::REST; self.components];
        self.sample_into(time, &mut out);
        out
    }

    pub(crate) fn end_motions(&self) -> Motions {
        let mut out = smallvec![Motion::REST; self.components];
        self.shape.end(&mut out);
        out
    }

    pub(crate) fn allotted_time(&self) -> f64 {
        self.shape.allotted_time()
    }

    /// How much longer it stands still after `time`.
    pub(crate) fn still_for(&self, time: f64) -> f64 {
        (self.shape.stillness(time).end - time).max(0.0)
    }

    pub(crate) fn as_spring(&self) -> Option<Spring> {
        self.shape.spring()
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Curve").field("components", &self.components).finish_non_exhaustive()
    }
}

/// The stillness of a curve that moves until `length` and no more.
fn still_after(length: f64, time: f64) -> Range<f64> {
    if time < length { time..time } else { length..f64::INFINITY }
}
