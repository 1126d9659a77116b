//! What is under way on a clock, for an inspector.

use std::panic::Location;
use std::rc::Weak;

use crate::mover::Mover;
use crate::path::Path;
use crate::space::Animatable;

/// How many points of a curve are taken.
const SAMPLES: u32 = 96;

/// How much of an endless curve is taken, in seconds.
const GLIMPSE: f64 = 4.0;

/// One move of an animator, or one step of a playback.
#[derive(Clone, PartialEq, Debug)]
pub struct Move {
    /// The line that made the animator or the step.
    pub site: &'static Location<'static>,
    /// The type that moves.
    pub type_name: &'static str,
    /// How it moves.
    pub mover: Mover,
    /// The seconds that `curves` cover.
    pub span: (f64, f64),
    /// How far it has come, in the same seconds.
    pub time: f64,
    /// Each component's displacement from the goal, at even steps.
    pub curves: Vec<Vec<f64>>,
}

impl Move {
    pub(crate) fn new<T: Animatable>(
        path: &Path<T>,
        time: f64,
        mover: Mover,
        site: &'static Location<'static>,
    ) -> Self {
        let start = time - time % GLIMPSE;
        let span = if path.rest_time.is_finite() {
            (0.0, path.rest_time)
        } else {
            (start, start + GLIMPSE)
        };
        let at = |step| {
            path.motions_at(span.0 + (span.1 - span.0) * f64::from(step) / f64::from(SAMPLES))
        };
        let samples: Vec<_> = (0..=SAMPLES).map(at).collect();
        let curve =
            |component: usize| samples.iter().map(|all| all[component].displacement).collect();
        let curves = (0..samples[0].len()).map(curve).collect();
        Self { site, type_name: std::any::type_name::<T>(), mover, span, time, curves }
    }
}

pub(crate) trait Moves {
    fn moves(&self) -> Vec<Move>;

    fn is_playback(&self) -> bool {
        false
    }
}

/// An animator, a transition or a playback. Holding it keeps nothing alive.
#[derive(Clone, Debug)]
pub struct Mobile(pub(crate) Weak<dyn Moves>);

impl Mobile {
    /// Tells it from every other, for as long as this is held.
    pub fn key(&self) -> usize {
        self.0.as_ptr().addr()
    }

    /// Whether it has not been disposed.
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Whether it is a playback.
    pub fn is_playback(&self) -> bool {
        self.0.upgrade().is_some_and(|mobile| mobile.is_playback())
    }

    /// What it is doing now: nothing, if it is at rest.
    pub fn moves(&self) -> Vec<Move> {
        self.0.upgrade().map(|mobile| mobile.moves()).unwrap_or_default()
    }
}

impl PartialEq for Mobile {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
