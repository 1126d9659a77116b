use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use super::error::{MAX_NESTING_DEPTH, MAX_TIMELINE_NODES, PlayError};
use super::leaf::{LeafStepRecipe, TypedLeafStepRecipe};
use super::target::Target;
use crate::curve::RepeatSpec;
use crate::mover::Mover;
use crate::space::Animatable;

/// A reusable description of a timeline, called a recipe, which [`Clock::play`](crate::Clock::play)
/// can play any number of times. All times are in seconds.
///
/// A tween is immutable and cheap to clone. Making one cannot fail: any mistake in the recipe is
/// returned as a [`PlayError`] when the tween is played.
///
/// ```
/// # use fusion_animate::{Clock, Mover, Tween};
/// # use fusion_core::Value;
/// let (x, opacity) = (Value::new(60.0), Value::new(0.0));
/// let enter = Tween::parallel([
///     Tween::to(x, 0.0, Mover::spring(14.0, 0.8)),
///     Tween::to(opacity, 1.0, Mover::linear(0.2)),
/// ]);
///
/// Clock::presentation().play(&enter)?.finish()?;
/// assert_eq!((x.get(), opacity.get()), (0.0, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("timeline", "storyboard", "animation group"))]
#[derive(Clone)]
#[must_use = "a recipe does nothing until a clock plays it"]
pub struct Tween(pub(super) Rc<Result<TweenRecipe, PlayError>>);

pub(super) struct TweenRecipe {
    pub(super) kind: TweenRecipeKind,
    nodes: usize,
    depth: usize,
    /// Whether the timeline never ends. This flag and `takes_no_time` are set only if they hold for
    /// every possible start value.
    pub(super) is_endless: bool,
    takes_no_time: bool,
}

pub(super) enum TweenRecipeKind {
    Leaf(Rc<dyn LeafStepRecipe>),
    Delay(f64),
    Sequence(Vec<Tween>),
    /// Parallel branches of a timeline, each of which begins this many seconds after the one
    /// before.
    Stagger(f64, Vec<Tween>),
    Repeat(RepeatSpec, Tween),
}

impl Tween {
    /// Creates a timeline step that animates `target` to `end`, from the value that the target has
    /// when the step begins.
    #[track_caller]
    pub fn to<T: Animatable>(target: impl Into<Target<T>>, end: T, mover: Mover) -> Self {
        Self::from_leaf_step(TypedLeafStepRecipe {
            target: target.into(),
            start: None,
            end,
            mover,
            site: Location::caller(),
        })
    }

    /// Creates a timeline step that animates `target` from `start` to `end`.
    #[track_caller]
    pub fn from_to<T: Animatable>(
        target: impl Into<Target<T>>,
        start: T,
        end: T,
        mover: Mover,
    ) -> Self {
        let target = target.into();
        let site = Location::caller();
        Self::from_leaf_step(TypedLeafStepRecipe { target, start: Some(start), end, mover, site })
    }

    /// Creates a timeline step that waits for `seconds`.
    #[track_caller]
    pub fn delay(seconds: f64) -> Self {
        Self::new(validate_duration(seconds).map(|()| {
            TweenRecipe::without_children(TweenRecipeKind::Delay(seconds), false, seconds == 0.0)
        }))
    }

    /// Plays `steps` one after another. Time left over from one step goes to the next.
    #[track_caller]
    pub fn sequence(steps: impl IntoIterator<Item = Self>) -> Self {
        let steps = collect_up_to_limit(steps);
        let is_endless = |step: &Self| step.validated_recipe().is_ok_and(|step| step.is_endless);
        match steps.iter().rev().skip(1).any(is_endless) {
            true => Self::new(Err(PlayError::StepAfterEndless(Location::caller()))),
            false => Self::new(TweenRecipe::from_children(TweenRecipeKind::Sequence(steps))),
        }
    }

    /// Plays `branches` together, until all have ended.
    #[track_caller]
    pub fn parallel(branches: impl IntoIterator<Item = Self>) -> Self {
        Self::stagger(0.0, branches)
    }

    /// Plays `branches` in parallel, each beginning `gap` seconds after the one before.
    #[track_caller]
    pub fn stagger(gap: f64, branches: impl IntoIterator<Item = Self>) -> Self {
        Self::new(validate_duration(gap).and_then(|()| {
            TweenRecipe::from_children(TweenRecipeKind::Stagger(gap, collect_up_to_limit(branches)))
        }))
    }

    /// Repeats the timeline `further` more times, each time from its original start values.
    #[track_caller]
    pub fn repeat(self, further: u32) -> Self {
        self.with_repeats(Some(further), false)
    }

    /// Repeats the timeline without end, each time from its original start values.
    #[doc(alias("loop", "infinite"))]
    #[track_caller]
    pub fn repeat_forever(self) -> Self {
        self.with_repeats(None, false)
    }

    /// Plays the timeline `further` more times, backwards and forwards in turn.
    #[doc(alias("alternate", "ping_pong", "autoreverse"))]
    #[track_caller]
    pub fn yoyo(self, further: u32) -> Self {
        self.with_repeats(Some(further), true)
    }

    /// Plays the timeline forwards and backwards without end.
    #[track_caller]
    pub fn yoyo_forever(self) -> Self {
        self.with_repeats(None, true)
    }

    pub(super) fn validated_recipe(&self) -> Result<&TweenRecipe, PlayError> {
        (*self.0).as_ref().map_err(PlayError::clone)
    }

    fn new(recipe: Result<TweenRecipe, PlayError>) -> Self {
        Self(Rc::new(recipe))
    }

    pub(super) fn from_leaf_step<T: Animatable>(leaf: TypedLeafStepRecipe<T>) -> Self {
        let mover = leaf.mover.clone();
        let site = leaf.site;
        Self::new(match mover.validate() {
            Err(error) => Err(error.into()),
            Ok(()) if mover.repeats_zero_length_forever() => {
                Err(PlayError::EndlessWithoutLength(site))
            }
            Ok(()) => Ok(TweenRecipe::without_children(
                TweenRecipeKind::Leaf(Rc::new(leaf)),
                mover.is_endless(),
                mover.has_zero_duration(),
            )),
        })
    }

    #[track_caller]
    fn with_repeats(self, further: Option<u32>, alternate: bool) -> Self {
        Self::new(
            match TweenRecipe::from_children(TweenRecipeKind::Repeat(
                RepeatSpec { further, alternate },
                self,
            )) {
                Ok(recipe) if further.is_none() && recipe.takes_no_time => {
                    Err(PlayError::EndlessWithoutLength(Location::caller()))
                }
                Ok(recipe) => {
                    Ok(TweenRecipe { is_endless: recipe.is_endless || further.is_none(), ..recipe })
                }
                refused => refused,
            },
        )
    }
}

impl TweenRecipe {
    fn without_children(kind: TweenRecipeKind, is_endless: bool, takes_no_time: bool) -> Self {
        Self { kind, nodes: 1, depth: 1, is_endless, takes_no_time }
    }

    /// Builds a timeline's description from those of its parts. A recipe that exceeds a limit drops
    /// its parts here, so that nothing ever recurses deeper than the limit.
    fn from_children(kind: TweenRecipeKind) -> Result<Self, PlayError> {
        let (parts, waits) = match &kind {
            TweenRecipeKind::Leaf(_) | TweenRecipeKind::Delay(_) => (&[][..], false),
            TweenRecipeKind::Sequence(steps) => (&steps[..], false),
            TweenRecipeKind::Stagger(gap, branches) => {
                (&branches[..], *gap > 0.0 && branches.len() > 1)
            }
            TweenRecipeKind::Repeat(_, inner) => (std::slice::from_ref(inner), false),
        };
        let mut nodes = 1;
        let mut depth = 1;
        let mut is_endless = false;
        let mut takes_no_time = !waits;
        for part in parts {
            let part = part.validated_recipe()?;
            nodes += part.nodes;
            depth = depth.max(part.depth + 1);
            is_endless |= part.is_endless;
            takes_no_time &= part.takes_no_time;
        }
        if nodes > MAX_TIMELINE_NODES {
            Err(PlayError::TooLarge)
        } else if depth > MAX_NESTING_DEPTH {
            Err(PlayError::TooDeep)
        } else {
            Ok(Self { kind, nodes, depth, is_endless, takes_no_time })
        }
    }
}

/// Collects a timeline's parts from an iterator, and stops once they exceed the size limit, because
/// the iterator may be endless.
fn collect_up_to_limit(parts: impl IntoIterator<Item = Tween>) -> Vec<Tween> {
    parts.into_iter().take(MAX_TIMELINE_NODES).collect()
}

#[track_caller]
fn validate_duration(seconds: f64) -> Result<(), PlayError> {
    match seconds.is_finite() && seconds >= 0.0 {
        true => Ok(()),
        false => Err(PlayError::InvalidTime(seconds, Location::caller())),
    }
}

impl fmt::Debug for Tween {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Ok(recipe) => f.debug_struct("Tween").field("parts", &recipe.nodes).finish(),
            Err(error) => write!(f, "Tween(invalid: {error})"),
        }
    }
}
