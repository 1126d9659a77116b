//! The part of a recipe that moves one target, with the target's type erased.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use fusion_core::Scope;

use super::error::{PlayError, Site};
use super::identity::TargetId;
use super::target::Target;
use crate::clock::Clock;
use crate::motion::standing_at;
use crate::mover::{Mover, MoverError};
use crate::path::Path;
use crate::space::{Animatable, Leg, displacement_of, is_finite};

/// A leaf as it is written down.
pub(super) trait LeafRecipe {
    /// Checks it, and makes its part in one playback on `clock`.
    fn prepare(self: Rc<Self>, clock: Clock) -> Result<Box<dyn Leaf>, PlayError>;
}

/// A place on a leaf.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    /// Before even a jump at time zero.
    Start,
    At(f64),
}

/// How a target compares with how a leaf last saw it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(super) enum Change {
    None,
    /// Written, with an equal value.
    Touched,
    Different,
    Unavailable,
}

/// A leaf in one playback.
pub(super) trait Leaf {
    fn id(&self) -> &TargetId;
    /// Equal for leaves of one identity that see the same when they look at it.
    fn adapter(&self) -> Option<*const ()>;
    fn site(&self) -> Site;
    fn owner(&self) -> Option<Scope>;

    /// Known once its start is.
    fn length(&self) -> Option<f64>;
    /// Takes the target's present value as its start, unless it has one.
    fn capture(&self) -> Result<(), String>;
    /// Whether it would never end if it began now.
    fn looks_endless(&self) -> bool;
    /// How long after `time` its value next changes.
    fn wait(&self, time: f64) -> f64;

    /// Writes its value at `moment`, unless that is what the target shows.
    fn write(&self, moment: Moment) -> Result<(), String>;
    fn remember_target(&self);
    fn change(&self) -> Change;

    #[cfg(feature = "inspector")]
    fn as_move(&self, time: f64) -> Option<crate::census::Move>;
}

pub(super) struct Move<T> {
    pub(super) target: Target<T>,
    pub(super) start: Option<T>,
    pub(super) end: T,
    pub(super) mover: Mover,
    pub(super) site: Site,
}

struct Moving<T> {
    recipe: Rc<Move<T>>,
    path: OnceCell<Path<T>>,
    /// The target's value and revision.
    seen: RefCell<Option<(T, Option<u64>)>>,
}

impl<T: Animatable> Move<T> {
    fn path_from(&self, start: &T) -> Result<Path<T>, MoverError> {
        let (leg, space) = (Leg::new(start, &self.end), self.target.space.clone());
        let initial = standing_at(&displacement_of(&space, leg));
        Ok(Path::new(leg, space, &initial, self.mover.try_curve(&initial)?, T::EPSILON))
    }
}

impl<T: Animatable> LeafRecipe for Move<T> {
    fn prepare(self: Rc<Self>, clock: Clock) -> Result<Box<dyn Leaf>, PlayError> {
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
            checked.map_err(|why| PlayError::Rejected(why, site))?;
        }
        let path = start.as_ref().map(|start| self.path_from(start)).transpose()?;
        let path = path.map_or_else(OnceCell::new, OnceCell::from);
        Ok(Box::new(Moving { recipe: self, path, seen: RefCell::new(None) }))
    }
}

impl<T: Animatable> Moving<T> {
    fn look(&self) -> Option<(T, Option<u64>)> {
        let target = &self.recipe.target;
        target
            .is_available()
            .then(|| ((target.read)(), target.revision.as_ref().map(|revision| revision())))
    }
}

/// A step keeps the time that its mover sets aside, so that those after it stay on their beat.
fn length_of<T>(path: &Path<T>) -> f64 {
    path.rest_time.max(path.curve.allotted_time())
}

impl<T: Animatable> Leaf for Moving<T> {
    fn id(&self) -> &TargetId {
        &self.recipe.target.id
    }

    fn adapter(&self) -> Option<*const ()> {
        self.recipe.target.adapter()
    }

    fn site(&self) -> Site {
        self.recipe.site
    }

    fn owner(&self) -> Option<Scope> {
        self.recipe.target.owner
    }

    fn length(&self) -> Option<f64> {
        self.path.get().map(length_of)
    }

    fn capture(&self) -> Result<(), String> {
        if self.path.get().is_none() {
            let start = (self.recipe.target.read)();
            if !is_finite(&self.recipe.target.space, &start) {
                return Err("its start is NaN or infinite".into());
            }
            let path = self.recipe.path_from(&start).map_err(|error| error.to_string())?;
            self.path.get_or_init(|| path);
        }
        Ok(())
    }

    fn looks_endless(&self) -> bool {
        let if_begun_now = || Some(length_of(&self.recipe.path_from(&self.look()?.0).ok()?));
        self.length().or_else(if_begun_now).is_some_and(f64::is_infinite)
    }

    fn wait(&self, time: f64) -> f64 {
        let moving = self.path.get().filter(|path| !path.is_over(time));
        moving.map_or(f64::INFINITY, |path| path.wait(time))
    }

    fn write(&self, moment: Moment) -> Result<(), String> {
        let Some(path) = self.path.get() else { return Ok(()) };
        let value = match moment {
            Moment::Start => Some(path.start.clone()),
            Moment::At(time) => path.value_at(time),
        };
        let value = value.ok_or("its mover or easing gave a value that is NaN or infinite")?;
        let target = &self.recipe.target;
        if (target.read)() == value { Ok(()) } else { (target.write)(value) }
    }

    #[cfg(feature = "inspector")]
    fn as_move(&self, time: f64) -> Option<crate::census::Move> {
        Some(crate::census::Move::new(
            self.path.get()?,
            time,
            self.recipe.mover.clone(),
            self.recipe.site,
        ))
    }

    fn remember_target(&self) {
        self.seen.replace(self.look());
    }

    fn change(&self) -> Change {
        let Some((value, revision)) = self.look() else { return Change::Unavailable };
        // A target that holds NaN, and is about to be given an explicit start, equals nothing.
        let is_nan = |value: &T| value.finite_substitute().is_some();
        match &*self.seen.borrow() {
            Some((_, seen)) if revision.is_some() && *seen == revision => Change::None,
            Some((seen, _)) if *seen != value && !(is_nan(seen) && is_nan(&value)) => {
                Change::Different
            }
            Some((_, seen)) if *seen != revision => Change::Touched,
            _ => Change::None,
        }
    }
}
