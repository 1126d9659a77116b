//! Movers: animation specs that turn initial conditions into curves.

mod combinators;
mod converging;
mod error;
mod evolving;
mod kind;
#[cfg(feature = "inspector")]
pub(crate) mod tuning;

use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use self::error::InvalidMoverReason;
pub use self::error::MoverError;
use self::kind::MoverKind;
use crate::curve::Curve;
use crate::motion::Motion;

/// How deeply animation specs may be nested inside each other.
const MAX_NESTING_DEPTH: u8 = 64;

/// How many nested animation specs one spec may contain. A part that is used twice counts twice,
/// because it is visited twice.
const MAX_NESTED_MOVERS: u32 = 65_536;

/// An animation spec, such as a spring, a tween or friction. A mover turns the current
/// displacement, velocity and acceleration into a [`Curve`]. Times are in seconds, and the default
/// is the critically damped `Mover::spring(10.0, 1.0)`.
///
/// Built-in movers compare by their parameters, and cloning is cheap. A mover made from bad numbers
/// is invalid: it is reported when it is used, and acts as [`instant`](Self::instant).
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let goal = Value::new(0.0);
/// let x = Transition::new(goal, Mover::linear(1.0).delay(0.5));
/// goal.set(100.0);
/// Clock::presentation().advance(1.0).unwrap();
/// assert_eq!(x.get(), 50.0);
/// ```
#[doc(alias("animation spec", "AnimationSpec", "Simulation", "physics"))]
#[derive(Clone)]
pub struct Mover(Rc<MoverNode>);

struct MoverNode {
    kind: Result<MoverKind, InvalidMoverReason>,
    depth: u8,
    size: u32,
    made_at: &'static Location<'static>,
}

impl Mover {
    #[track_caller]
    fn new(kind: Result<MoverKind, InvalidMoverReason>) -> Self {
        let parts = kind.as_ref().map_or(&[][..], MoverKind::child_movers);
        if let Some(invalid) = parts.iter().find(|part| part.0.kind.is_err()) {
            return invalid.clone();
        }
        let depth = parts.iter().map(|part| part.0.depth + 1).max().unwrap_or(0);
        let size = parts.iter().map(|part| part.0.size).fold(1, u32::saturating_add);
        let kind = match kind {
            _ if depth > MAX_NESTING_DEPTH => Err(InvalidMoverReason::TooDeep),
            _ if size > MAX_NESTED_MOVERS => Err(InvalidMoverReason::TooLarge),
            kind => kind,
        };
        Self(Rc::new(MoverNode { kind, depth, size, made_at: Location::caller() }))
    }

    /// Builds an animation spec from a closure, so that a constructor can use `?` and still record
    /// its caller's location.
    #[track_caller]
    fn build_validated(make: impl FnOnce() -> Result<MoverKind, InvalidMoverReason>) -> Self {
        Self::new(make())
    }

    /// Checks the parameters that the animation spec was made from.
    ///
    /// # Errors
    /// If the mover is invalid.
    pub fn validate(&self) -> Result<(), MoverError> {
        self.kind().map(drop)
    }

    /// Builds the animation curve that starts from `start`, which has one entry for each component
    /// of the value.
    ///
    /// A mover that is invalid, or does not fit that many components, is reported and acts as
    /// [`instant`](Self::instant).
    pub fn curve(&self, start: &[Motion]) -> Curve {
        self.try_build_curve(start).unwrap_or_else(|error| {
            error.report();
            Curve::instant_curve(start)
        })
    }

    pub(crate) fn try_build_curve(&self, start: &[Motion]) -> Result<Curve, MoverError> {
        #[cfg(feature = "inspector")]
        if let Some(replacement) = self.replacement() {
            return replacement.try_build_curve(start);
        }
        let fail = |problem| self.invalid_mover_error(problem);
        let curve = self.kind()?.build_curve(start, fail)?;
        match (curve.component_count(), start.len()) {
            (given, needed) if given != needed => {
                Err(fail(InvalidMoverReason::Components { given, needed }))
            }
            _ => Ok(curve),
        }
    }

    /// Whether the animation spec is known never to come to rest, whatever it starts from.
    pub(crate) fn is_endless(&self) -> bool {
        self.kind().is_ok_and(MoverKind::is_endless)
    }

    /// Whether the animation spec is known to take no time, whatever it starts from.
    pub(crate) fn has_zero_duration(&self) -> bool {
        self.kind().map_or(true, MoverKind::has_zero_duration)
    }

    /// Whether some part of the animation spec endlessly repeats something that takes no time.
    pub(crate) fn repeats_zero_length_forever(&self) -> bool {
        self.kind().is_ok_and(MoverKind::repeats_zero_length_forever)
    }

    fn kind(&self) -> Result<&MoverKind, MoverError> {
        self.0.kind.as_ref().map_err(|problem| self.invalid_mover_error(problem.clone()))
    }

    fn invalid_mover_error(&self, problem: InvalidMoverReason) -> MoverError {
        MoverError::new(problem, self.0.made_at)
    }
}

/// The default animation spec is `Mover::spring(10.0, 1.0)`.
impl Default for Mover {
    #[track_caller]
    fn default() -> Self {
        Self::spring(10.0, 1.0)
    }
}

impl PartialEq for Mover {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0.kind == other.0.kind
    }
}

impl fmt::Debug for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.kind {
            Ok(kind) => kind.fmt(f),
            Err(problem) => write!(f, "Invalid({problem})"),
        }
    }
}
