//! Springs in free flight, stepped together in one packed loop.
//!
//! A step is the spring's exact solution over the frame, so this is the same curve at a lower price.
//! Whenever anything else happens to a spring, its end included, it goes back to its own track.

use std::cell::RefCell;
use std::rc::Weak;

use slotmap::{DefaultKey, DenseSlotMap};
use smallvec::SmallVec;

use super::shelf::Shown;
use crate::clock::{Driven, Elapsed, Frame};
use crate::curve::{Spring, SpringStep};
use crate::motion::Numbers;
use crate::path::{Path, finite_position, has_reached};
use crate::space::{Animatable, Leg};

/// A spring that rests later than this is sampled instead, so that rounding cannot pile up.
const LONGEST_FLIGHT: f64 = 600.0;

/// What a flight goes back to.
pub(super) trait Home: Driven {
    /// Takes its flight out of the flock, and goes on from there.
    fn land(&self);
}

pub(super) struct Flight<T: 'static> {
    spring: Spring,
    /// Each component's displacement, then each one's velocity.
    state: Numbers,
    elapsed: Elapsed,
    rest_time: f64,
    start: T,
    goal: T,
    shown: Shown<T>,
    home: Weak<dyn Home>,
}

impl<T: Animatable> Flight<T> {
    /// The rest of `path`, if that is a plain spring in the type's own space.
    pub(super) fn new(
        path: &Path<T>,
        elapsed: Elapsed,
        shown: Shown<T>,
        home: Weak<dyn Home>,
    ) -> Option<Self> {
        let rest_time = path.rest_time;
        let spring = path
            .curve
            .as_spring()
            .filter(|_| rest_time <= LONGEST_FLIGHT && path.space.is_own())?;
        let motions = path.motions_at(elapsed.seconds());
        let velocities = motions.iter().map(|motion| motion.velocity);
        let state = motions.iter().map(|motion| motion.displacement).chain(velocities).collect();
        let (start, goal) = (path.start.clone(), path.goal.clone());
        Some(Self { spring, state, elapsed, rest_time, start, goal, shown, home })
    }

    /// If it returns `None`, its time has not moved and it must land.
    #[inline]
    fn fly(&mut self, seconds: f64, step: &SpringStep) -> Option<()> {
        let mut elapsed = self.elapsed;
        elapsed.add(seconds);
        if has_reached(elapsed.seconds(), self.rest_time) {
            return None;
        }
        let leg = Leg::new(&self.start, &self.goal);
        let (displacements, velocities) = self.state.split_at_mut(T::component_count(leg));
        for (displacement, velocity) in displacements.iter_mut().zip(velocities) {
            (*displacement, *velocity) = step.apply(*displacement, *velocity);
        }
        self.shown.publish(finite_position(&T::space(), leg, displacements)?);
        self.elapsed = elapsed;
        Some(())
    }
}

/// The flights of one type on one clock.
pub(super) struct Flock<T: 'static>(RefCell<DenseSlotMap<DefaultKey, Flight<T>>>);

impl<T> Flock<T> {
    pub(super) fn add(&self, flight: Flight<T>) -> DefaultKey {
        self.0.borrow_mut().insert(flight)
    }

    /// Returns how far the flight had come.
    pub(super) fn remove(&self, key: DefaultKey) -> Option<Elapsed> {
        let flight = self.0.borrow_mut().remove(key);
        flight.map(|flight| flight.elapsed)
    }
}

impl<T> Default for Flock<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Animatable> Driven for Flock<T> {
    fn tick(&self, frame: &mut Frame) -> bool {
        if frame.seconds == 0.0 {
            return true;
        }
        // Neighbours often share a spring, and then they share its coefficients.
        let (mut last, mut step) = (None::<Spring>, SpringStep::default());
        let mut landing = SmallVec::<[_; 16]>::new();
        for flight in self.0.borrow_mut().values_mut() {
            if !last.is_some_and(|last| last.same_as(&flight.spring)) {
                (last, step) = (Some(flight.spring), flight.spring.step(frame.seconds));
            }
            if flight.fly(frame.seconds, &step).is_none() {
                landing.push(flight.home.clone());
            }
        }
        landing.iter().filter_map(Weak::upgrade).for_each(|home| home.land());
        true
    }

    fn wait(&self) -> Option<f64> {
        (!self.0.borrow().is_empty()).then_some(0.0)
    }

    #[cfg(feature = "inspector")]
    fn enumerate(self: std::rc::Rc<Self>, all: &mut Vec<crate::census::Mobile>) {
        self.0
            .borrow()
            .values()
            .filter_map(|flight| flight.home.upgrade())
            .for_each(|home| home.enumerate(all));
    }

    fn clock_disposed(&self) {
        let homes: Vec<_> = self.0.borrow().values().map(|flight| flight.home.clone()).collect();
        homes.iter().filter_map(Weak::upgrade).for_each(|home| home.land());
    }
}
