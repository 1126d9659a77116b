use std::rc::Rc;

use slotmap::DefaultKey;

use super::flock::Flock;
use super::origin::Origin;
use crate::clock::Elapsed;
use crate::motion::Motion;
use crate::path::Path;
use crate::space::Animatable;

/// Progress along one curve.
pub(super) struct Run<T: 'static> {
    pub(super) path: Path<T>,
    /// Out of date during a flight.
    pub(super) elapsed: Elapsed,
    pub(super) flight: Option<(Rc<Flock<T>>, DefaultKey)>,
    /// Kept until time moves on.
    pub(super) origin: Option<Box<Origin<T>>>,
}

impl<T> Run<T> {
    /// Ends its flight, and says whether it had one.
    pub(super) fn land(&mut self) -> bool {
        let flown = self.flight.take().and_then(|(flock, key)| flock.remove(key));
        flown.inspect(|elapsed| self.elapsed = *elapsed).is_some()
    }
}

impl<T: Animatable> Run<T> {
    pub(super) fn new(path: Path<T>, origin: Option<Origin<T>>) -> Self {
        Self { path, elapsed: Elapsed::default(), flight: None, origin: origin.map(Box::new) }
    }

    pub(super) fn time(&self) -> f64 {
        self.elapsed.seconds()
    }

    pub(super) fn is_over(&self) -> bool {
        self.path.is_over(self.time())
    }

    /// Its exact conditions now, where it shows `value`.
    pub(super) fn conditions(&self, value: T) -> Origin<T> {
        Origin::new(value, self.path.leg(), self.path.motions_at(self.time()))
    }

    pub(super) fn ends_on_goal(&self) -> bool {
        self.path.curve.end_motions().iter().all(|motion| *motion == Motion::REST)
    }
}

impl<T> Drop for Run<T> {
    fn drop(&mut self) {
        self.land();
    }
}
