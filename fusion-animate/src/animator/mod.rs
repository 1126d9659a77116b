//! The two handles to the engine: one that is told where to go, and one that follows state.

mod controls;
mod ends;
mod flock;
mod origin;
mod run;
mod shelf;
mod track;

use std::mem::replace;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::__private::Source;
use fusion_core::{IntoProp, Observer, Report, ReportKind, State, Value, batch, report, untrack};

use self::controls::controls;
pub use self::ends::MoveEnd;
use self::flock::Home;
use self::shelf::Shown;
use self::track::{Track, report_not_finite};
use crate::clock::Clock;
use crate::mover::Mover;
use crate::space::{Animatable, ChosenSpace, Space, is_finite};

/// State that moves as it is told to. It is a `Copy` handle, owned by the current scope.
///
/// Every change restarts it from its exact position and velocity, so nothing jumps.
///
/// ```
/// # use fusion_animate::{Animator, Clock, Mover};
/// let scroll = Animator::new(0.0_f64, Mover::friction(4.0));
/// scroll.set_velocity(400.0);
/// Clock::presentation().advance(10.0)?;
/// assert_eq!(scroll.get(), 100.0);
/// # Ok::<(), fusion_animate::ClockError>(())
/// ```
pub struct Animator<T: 'static> {
    track: Value<Rc<Track<T>>>,
    shown: Shown<T>,
}

/// State that follows other state by way of a mover, which may be state too. It is a `Copy` handle,
/// owned by the current scope, and is born at its goal.
///
/// ```
/// # use fusion_animate::{Clock, Mover, Transition};
/// # use fusion_core::Value;
/// let open = Value::new(false);
/// let width = Transition::new(move || if open.get() { 200.0 } else { 0.0 }, Mover::linear(1.0));
///
/// open.set(true);
/// Clock::presentation().advance(0.25)?;
/// assert_eq!(width.get(), 50.0);
/// # Ok::<(), fusion_animate::ClockError>(())
/// ```
pub struct Transition<T: 'static> {
    track: Value<Rc<Track<T>>>,
    shown: Shown<T>,
}

controls!(Animator);
controls!(Transition);

impl<T: Animatable> Animator<T> {
    /// An animator at rest on `value`, which is also its first goal.
    #[track_caller]
    pub fn new(value: T, mover: Mover) -> Self {
        Self::from_track(Track::new(value, mover, ChosenSpace::OWN, Location::caller()))
    }

    /// An animator that moves through `space`.
    #[track_caller]
    pub fn in_space(value: T, mover: Mover, space: impl Space<T>) -> Self {
        Self::from_track(Track::new(value, mover, ChosenSpace::new(space), Location::caller()))
    }

    /// Gives it a goal and a mover. If both are the ones that it has, nothing happens.
    #[track_caller]
    pub fn move_to(self, goal: T, mover: Mover) {
        self.retarget(goal, Some(mover));
    }

    /// Gives it a goal, to reach with the mover that it has.
    #[track_caller]
    pub fn set_goal(self, goal: T) {
        self.retarget(goal, None);
    }

    /// Gives it a mover. At rest on its goal, it stays there.
    pub fn set_mover(self, mover: Mover) {
        if let Some(track) = self.living() {
            track.retarget(None, Some(mover));
        }
    }

    #[track_caller]
    fn retarget(self, goal: T, mover: Option<Mover>) {
        match self.living() {
            Some(track) if is_finite(&track.space, &goal) => track.retarget(Some(goal), mover),
            Some(_) => report_not_finite("this goal", Location::caller()),
            None => {}
        }
    }
}

impl<T: Animatable> Transition<T> {
    /// A transition that follows `goal`.
    #[track_caller]
    pub fn new<M>(goal: impl State<Output = T>, mover: impl IntoProp<Mover, M>) -> Self {
        Self::follow(goal, mover.into_source(), ChosenSpace::OWN)
    }

    /// A transition that follows `goal` through `space`.
    #[track_caller]
    pub fn in_space<M>(
        goal: impl State<Output = T>,
        mover: impl IntoProp<Mover, M>,
        space: impl Space<T>,
    ) -> Self {
        Self::follow(goal, mover.into_source(), ChosenSpace::new(space))
    }

    #[track_caller]
    fn follow(goal: impl State<Output = T>, mover: Source<Mover>, space: ChosenSpace<T>) -> Self {
        let site = Location::caller();
        let (first_mover, read_mover) = match mover {
            Source::Constant(mover) => (mover, None),
            Source::Reactive(read) => (untrack(&read), Some(read)),
        };
        let first_goal = untrack(|| goal.get());
        let mut goal_was_bad = !is_finite(&space, &first_goal);
        let track = Track::new(first_goal, first_mover, space, site);
        let transition = Self::from_track(track.clone());

        let mut first_run = true;
        Observer::new(move || {
            let goal = Some(goal.get()).filter(|goal| is_finite(&track.space, goal));
            let mover = read_mover.as_ref().map(|read| read());
            let new_mover = mover.filter(|mover| *mover != *track.mover.borrow());
            // A goal that is still bad has been reported, unless it is what woke this observer.
            let woken_by_goal = !replace(&mut first_run, false) && new_mover.is_none();
            let was_bad = replace(&mut goal_was_bad, goal.is_none());
            if goal.is_none() && (woken_by_goal || !was_bad) {
                report_not_finite("the goal of this transition", site);
            }
            track.retarget(goal, new_mover);
        });
        transition
    }
}
