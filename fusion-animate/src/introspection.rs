//! Lets the inspector list, plot and replay the animations that are running on a clock.

use std::fmt;
use std::panic::Location;
use std::rc::{Rc, Weak};

use crate::mover::Mover;
pub use crate::mover::tuning::{MoverParameters, TunableMover, replace_movers};
use crate::space::Animatable;
use crate::trajectory::Trajectory;

/// The number of equal intervals at which a curve is sampled for plotting.
const SAMPLE_INTERVALS: u32 = 96;

/// The length of the plotted window of an endless curve, in seconds.
const ENDLESS_CURVE_SAMPLE_SECONDS: f64 = 4.0;

/// A snapshot of an animator's current move, or of a playback's current step.
#[derive(Clone, PartialEq, Debug)]
pub struct MoveSnapshot {
    /// The source line that created the animator or the timeline step.
    pub site: &'static Location<'static>,
    /// The name of the animated type.
    pub type_name: &'static str,
    /// The animation spec that made the curve.
    pub mover: Mover,
    /// The start and the end of the time range over which the animation's `curves` are sampled, in
    /// seconds.
    pub span: (f64, f64),
    /// The animation's current time, on the same scale as `span`.
    pub time: f64,
    /// Each component's displacement from the goal, sampled evenly over `span`.
    pub curves: Vec<Vec<f64>>,
    /// Plays the move again.
    pub replay: Replay,
}

/// A move that can be played again.
pub(crate) trait RecordedMove {
    fn is_possible(&self) -> bool;

    fn play(&self);
}

/// Plays a move again from its start, with the curve that its mover builds now.
#[derive(Clone)]
pub struct Replay(Rc<dyn RecordedMove>);

impl Replay {
    /// Whether what moved still exists and, for an animator, still has the move's goal.
    pub fn is_possible(&self) -> bool {
        self.0.is_possible()
    }

    /// Starts the move, if that is possible.
    pub fn play(&self) {
        if self.is_possible() {
            self.0.play();
        }
    }
}

// Two snapshots whose other fields are equal are of the same move.
impl PartialEq for Replay {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").finish_non_exhaustive()
    }
}

impl MoveSnapshot {
    pub(crate) fn new<T: Animatable>(
        trajectory: &Trajectory<T>,
        time: f64,
        mover: Mover,
        site: &'static Location<'static>,
        recorded: impl RecordedMove + 'static,
    ) -> Self {
        let start = time - time % ENDLESS_CURVE_SAMPLE_SECONDS;
        let span = if trajectory.rest_time.is_finite() {
            (0.0, trajectory.rest_time)
        } else {
            (start, start + ENDLESS_CURVE_SAMPLE_SECONDS)
        };
        let sample_at = |step| {
            trajectory.component_motions_at(
                span.0 + (span.1 - span.0) * f64::from(step) / f64::from(SAMPLE_INTERVALS),
            )
        };
        let samples: Vec<_> = (0..=SAMPLE_INTERVALS).map(sample_at).collect();
        let curve =
            |component: usize| samples.iter().map(|all| all[component].displacement).collect();
        let curves = (0..samples[0].len()).map(curve).collect();
        let replay = Replay(Rc::new(recorded));
        Self { site, type_name: std::any::type_name::<T>(), mover, span, time, curves, replay }
    }
}

/// An animation that can describe its current curves to the inspector.
pub(crate) trait Inspectable {
    fn move_snapshots(&self) -> Vec<MoveSnapshot>;

    fn is_playback(&self) -> bool {
        false
    }

    /// Builds the current curve again, if its mover comes from the line `site`.
    fn follow_replacement(&self, _site: &Location<'_>) {}
}

/// A weak handle to an animator, a transition or a playback.
#[derive(Clone, Debug)]
pub struct AnimationHandle(pub(crate) Weak<dyn Inspectable>);

impl AnimationHandle {
    /// A number that identifies the animation for as long as this handle is held.
    pub fn key(&self) -> usize {
        self.0.as_ptr().addr()
    }

    /// Whether the animation still exists.
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Whether the animation is a playback of a timeline.
    pub fn is_playback(&self) -> bool {
        self.0.upgrade().is_some_and(|animation| animation.is_playback())
    }

    /// Lets a move that is under way go on with the replacement of the movers from the line `site`.
    /// A playback keeps the curves of the steps that it has begun.
    pub fn follow_replacement(&self, site: &Location<'_>) {
        if let Some(animation) = self.0.upgrade() {
            animation.follow_replacement(site);
        }
    }

    /// Returns snapshots of the curves that the animation is following now. An animation at rest
    /// has none.
    pub fn moves(&self) -> Vec<MoveSnapshot> {
        self.0.upgrade().map(|animation| animation.move_snapshots()).unwrap_or_default()
    }
}

impl PartialEq for AnimationHandle {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
