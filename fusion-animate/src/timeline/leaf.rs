//! The part of a recipe that moves one target, with the target's type erased.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use fusion_core::Scope;

use super::error::{CallSite, PlayError};
use super::identity::TargetId;
use super::target::Target;
use crate::clock::Clock;
use crate::motion::{ComponentMotions, Motion, stationary_at};
use crate::mover::{Mover, MoverError};
use crate::space::{Animatable, Leg, convert_motion_between_moves, displacement_of, is_finite};
use crate::trajectory::Trajectory;

/// The reusable description of one timeline step, with the target's type erased.
pub(super) trait LeafStepRecipe {
    /// Validates a timeline step's description, and creates the step's state for one playback on
    /// `clock`.
    fn create_step(self: Rc<Self>, clock: Clock) -> Result<Box<dyn LeafStep>, PlayError>;
}

/// A point in time within one step of a timeline.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LeafStepTime {
    /// Any time before a timeline step begins, when the target has the value that the step found.
    Before,
    /// The very start of a timeline step, before any jump that happens at time zero.
    Start,
    At(f64),
}

/// How an animation target has changed since a timeline step last read it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(super) enum TargetChange {
    None,
    /// The animation target was written, but with the value that it already had.
    EqualWrite,
    Different,
    Unavailable,
}

/// One step of a playing timeline, which animates one target.
pub(super) trait LeafStep {
    fn target_id(&self) -> &TargetId;
    /// Returns a token that is equal for timeline steps that read one target in the same way.
    fn adapter_identity(&self) -> Option<*const ()>;
    fn call_site(&self) -> CallSite;
    fn target_owner(&self) -> Option<Scope>;

    /// Returns the timeline step's length in seconds, which is known once its start value is known.
    fn duration(&self) -> Option<f64>;
    /// Takes the target's current value as the timeline step's start value, unless the step already
    /// has one. The step then starts with the derivatives of `motion`, if those are given.
    fn capture_start(&self, motion: Option<&[Motion]>) -> Result<(), String>;
    /// Returns the target's motion at `time`, as it is on a leg of no length.
    fn motion_at(&self, time: f64) -> Option<ComponentMotions>;
    /// Whether the timeline step would never end if it began now.
    fn would_be_endless(&self) -> bool;
    /// Returns the seconds after `time` until the timeline step's value next changes.
    fn next_tick_in(&self, time: f64) -> f64;

    /// Writes the timeline step's value at `moment` to its target, unless the target already has
    /// that value.
    fn write_value_at(&self, moment: LeafStepTime) -> Result<(), String>;
    fn remember_target_value(&self);
    fn target_change(&self) -> TargetChange;

    #[cfg(feature = "inspector")]
    fn inspector_snapshot(&self, time: f64) -> Option<crate::introspection::MoveSnapshot>;
}

pub(super) struct TypedLeafStepRecipe<T> {
    pub(super) target: Target<T>,
    pub(super) start: Option<T>,
    pub(super) end: T,
    pub(super) mover: Mover,
    pub(super) site: CallSite,
}

struct TypedLeafStep<T> {
    recipe: Rc<TypedLeafStepRecipe<T>>,
    #[cfg(feature = "inspector")]
    clock: Clock,
    trajectory: OnceCell<Trajectory<T>>,
    /// The value that the target had when the step first began, if the step has an explicit start.
    overwritten: OnceCell<T>,
    /// The target's value and write counter when the timeline step last read them.
    last_seen: RefCell<Option<(T, Option<u64>)>>,
}

impl<T: Animatable> TypedLeafStepRecipe<T> {
    fn trajectory_from(
        &self,
        start: &T,
        motion: Option<&[Motion]>,
    ) -> Result<Trajectory<T>, MoverError> {
        let leg = Leg::new(start, &self.end);
        let space = self.target.space.clone();
        let initial =
            match motion.filter(|motion| motion.len() == T::component_count(Leg::at(start))) {
                Some(motion) => convert_motion_between_moves(&space, Leg::at(start), motion, leg),
                None => stationary_at(&displacement_of(&space, leg)),
            };
        Ok(Trajectory::new(leg, space, &initial, self.mover.try_build_curve(&initial)?, T::EPSILON))
    }
}

impl<T: Animatable> LeafStepRecipe for TypedLeafStepRecipe<T> {
    fn create_step(self: Rc<Self>, clock: Clock) -> Result<Box<dyn LeafStep>, PlayError> {
        let Self { target, start, end, site, .. } = &*self;
        if !target.is_available() {
            return Err(PlayError::TargetUnavailable(site));
        }
        if target.clock.is_some_and(|own| own != clock) {
            return Err(PlayError::WrongClock(site));
        }
        let first = start.clone().unwrap_or_else(|| (target.read)());
        if !(is_finite(&target.space, &first) && is_finite(&target.space, end)) {
            return Err(PlayError::NotFinite(site));
        }
        if let Some(accepts) = &target.accepts {
            let checked = start.iter().chain([end]).try_for_each(|value| accepts(value));
            checked.map_err(|message| PlayError::Rejected(message, site))?;
        }
        let trajectory =
            start.as_ref().map(|start| self.trajectory_from(start, None)).transpose()?;
        let trajectory = trajectory.map_or_else(OnceCell::new, OnceCell::from);
        Ok(Box::new(TypedLeafStep {
            recipe: self,
            #[cfg(feature = "inspector")]
            clock,
            trajectory,
            overwritten: OnceCell::new(),
            last_seen: RefCell::new(None),
        }))
    }
}

impl<T: Animatable> TypedLeafStep<T> {
    fn read_target(&self) -> Option<(T, Option<u64>)> {
        let target = &self.recipe.target;
        target
            .is_available()
            .then(|| ((target.read)(), target.revision.as_ref().map(|revision| revision())))
    }
}

/// Returns the duration of a timeline step. A step with no distance to cover still takes its
/// mover's nominal time, so that later steps start on schedule.
fn step_duration<T>(trajectory: &Trajectory<T>) -> f64 {
    trajectory.rest_time.max(trajectory.curve.nominal_duration())
}

impl<T: Animatable> LeafStep for TypedLeafStep<T> {
    fn target_id(&self) -> &TargetId {
        &self.recipe.target.id
    }

    fn adapter_identity(&self) -> Option<*const ()> {
        self.recipe.target.adapter_identity()
    }

    fn call_site(&self) -> CallSite {
        self.recipe.site
    }

    fn target_owner(&self) -> Option<Scope> {
        self.recipe.target.owner
    }

    fn duration(&self) -> Option<f64> {
        self.trajectory.get().map(step_duration)
    }

    fn capture_start(&self, motion: Option<&[Motion]>) -> Result<(), String> {
        let found = (self.recipe.target.read)();
        match (self.trajectory.get(), is_finite(&self.recipe.target.space, &found)) {
            (None, false) => return Err("its start is NaN or infinite".into()),
            (None, true) => {
                let trajectory = self
                    .recipe
                    .trajectory_from(&found, motion)
                    .map_err(|error| error.to_string())?;
                self.trajectory.get_or_init(|| trajectory);
            }
            (Some(_), true) => {
                self.overwritten.get_or_init(|| found);
            }
            (Some(_), false) => {}
        }
        Ok(())
    }

    fn motion_at(&self, time: f64) -> Option<ComponentMotions> {
        let trajectory = self.trajectory.get()?;
        let value = trajectory.value_at(time)?;
        Some(convert_motion_between_moves(
            &trajectory.space,
            trajectory.start_and_goal(),
            &trajectory.component_motions_at(time),
            Leg::at(&value),
        ))
    }

    fn would_be_endless(&self) -> bool {
        let if_begun_now = || {
            Some(step_duration(&self.recipe.trajectory_from(&self.read_target()?.0, None).ok()?))
        };
        self.duration().or_else(if_begun_now).is_some_and(f64::is_infinite)
    }

    fn next_tick_in(&self, time: f64) -> f64 {
        let moving = self.trajectory.get().filter(|trajectory| !trajectory.is_finished(time));
        moving.map_or(f64::INFINITY, |trajectory| trajectory.next_tick_in(time))
    }

    fn write_value_at(&self, moment: LeafStepTime) -> Result<(), String> {
        let Some(trajectory) = self.trajectory.get() else { return Ok(()) };
        let value = match moment {
            LeafStepTime::Before => {
                Some(self.overwritten.get().unwrap_or(&trajectory.start).clone())
            }
            LeafStepTime::Start => Some(trajectory.start.clone()),
            LeafStepTime::At(time) => trajectory.value_at(time),
        };
        let value = value.ok_or("its mover or easing gave a value that is NaN or infinite")?;
        let target = &self.recipe.target;
        if (target.read)() == value { Ok(()) } else { (target.write)(value) }
    }

    #[cfg(feature = "inspector")]
    fn inspector_snapshot(&self, time: f64) -> Option<crate::introspection::MoveSnapshot> {
        let trajectory = self.trajectory.get()?;
        let TypedLeafStepRecipe { target, end, mover, site, .. } = &*self.recipe;
        let step = super::Tween::from_leaf_step(TypedLeafStepRecipe {
            target: target.clone(),
            start: Some(trajectory.start.clone()),
            end: end.clone(),
            mover: mover.clone(),
            site,
        });
        let recorded = RecordedStep { step, target: target.clone(), clock: self.clock };
        Some(crate::introspection::MoveSnapshot::new(
            trajectory,
            time,
            mover.clone(),
            site,
            recorded,
        ))
    }

    fn remember_target_value(&self) {
        self.last_seen.replace(self.read_target());
    }

    fn target_change(&self) -> TargetChange {
        let Some((value, revision)) = self.read_target() else { return TargetChange::Unavailable };
        // A target may hold NaN until an explicit start is written. NaN is unequal to itself, which
        // must not count as a change.
        let is_nan = |value: &T| value.finite_substitute().is_some();
        match &*self.last_seen.borrow() {
            Some((_, last_seen)) if revision.is_some() && *last_seen == revision => {
                TargetChange::None
            }
            Some((last_seen, _))
                if *last_seen != value && !(is_nan(last_seen) && is_nan(&value)) =>
            {
                TargetChange::Different
            }
            Some((_, last_seen)) if *last_seen != revision => TargetChange::EqualWrite,
            _ => TargetChange::None,
        }
    }
}

/// One step of a playback, which the inspector plays again as a timeline of its own.
#[cfg(feature = "inspector")]
struct RecordedStep<T> {
    step: super::Tween,
    target: Target<T>,
    clock: Clock,
}

#[cfg(feature = "inspector")]
impl<T: Animatable> crate::introspection::RecordedMove for RecordedStep<T> {
    fn is_possible(&self) -> bool {
        self.target.is_available() && !self.clock.is_disposed()
    }

    fn play(&self) {
        // The step has been played before, and `is_possible` checks all that can have changed.
        _ = self.clock.play(&self.step);
    }
}
