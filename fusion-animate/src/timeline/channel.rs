//! One identity, as a playback holds it.

use std::cell::Cell;

use super::identity::TargetId;
use super::leaf::{Change, Leaf, Moment};
use super::state::CancelReason;
use crate::clock::Failure;

/// Why a playback cannot go on.
pub(super) enum Halt {
    Canceled(CancelReason),
    Failed(Failure),
}

/// The leaves that move one identity. Of those that have something to show, the last is written.
#[derive(Default)]
pub(super) struct Channel {
    /// At least one.
    pub(super) leaves: Vec<Box<dyn Leaf>>,
    /// One leaf for each adapter, by which the target is watched.
    lookouts: Vec<usize>,
    /// How many have begun. They do so in order, since no two are in parallel.
    begun: Cell<usize>,
    staged: Cell<Option<(usize, Moment)>>,
    written: Cell<Option<(usize, Moment)>>,
    /// Whether the observers that run next may echo a write.
    pub(super) expects_echo: Cell<bool>,
    /// Cleared when the playback ends, which any of the user's code may bring about.
    pub(super) is_held: Cell<bool>,
}

impl Channel {
    /// Returns the leaf's index.
    pub(super) fn add(&mut self, leaf: Box<dyn Leaf>) -> usize {
        let index = self.leaves.len();
        if self.lookouts().all(|other| other.adapter() != leaf.adapter()) {
            self.lookouts.push(index);
        }
        self.leaves.push(leaf);
        index
    }

    pub(super) fn lookouts(&self) -> impl Iterator<Item = &dyn Leaf> {
        self.lookouts.iter().map(|index| &*self.leaves[*index])
    }

    pub(super) fn id(&self) -> &TargetId {
        self.leaves[0].id()
    }

    /// Gives the leaf at `index` its start, if this is the first time that it is reached.
    pub(super) fn begin(&self, index: usize) -> Result<(), Halt> {
        if index >= self.begun.get() {
            // Its start is whatever the target makes of the end of the step before.
            self.flush()?;
            self.check()?;
            self.begun.set(index + 1);
            self.leaves[index].capture().map_err(|why| self.failed(index, why))?;
        }
        Ok(())
    }

    pub(super) fn stage(&self, index: usize, moment: Moment) {
        self.staged.set(Some((index, moment)));
    }

    pub(super) fn flush(&self) -> Result<(), Halt> {
        let unwritten = self.staged.take().filter(|staged| self.written.get() != Some(*staged));
        let Some((index, moment)) = unwritten else { return Ok(()) };
        self.check()?;
        self.written.set(unwritten);
        self.leaves[index].write(moment).map_err(|why| self.failed(index, why))?;
        self.expects_echo.set(true);
        self.remember();
        Ok(())
    }

    #[cfg(feature = "inspector")]
    pub(super) fn present_move(&self) -> Option<crate::census::Move> {
        let (index, moment) = self.written.get()?;
        self.leaves[index].as_move(if let Moment::At(time) = moment { time } else { 0.0 })
    }

    pub(super) fn remember(&self) {
        self.lookouts().for_each(Leaf::remember_target);
    }

    /// Forgives an equal write, if observers of the playback's own have just run.
    pub(super) fn absorb_echo(&self) {
        if self.expects_echo.take() && self.change() == Change::Touched {
            self.remember();
        }
    }

    pub(super) fn lapse(&self) -> Option<CancelReason> {
        match self.change() {
            Change::None => None,
            Change::Touched | Change::Different => Some(CancelReason::ExternalWrite),
            Change::Unavailable => Some(CancelReason::TargetUnavailable),
        }
    }

    fn check(&self) -> Result<(), Halt> {
        let lapse = if self.is_held.get() { self.lapse() } else { Some(CancelReason::Canceled) };
        lapse.map_or(Ok(()), |reason| Err(Halt::Canceled(reason)))
    }

    fn change(&self) -> Change {
        self.lookouts().map(Leaf::change).max().unwrap_or(Change::None)
    }

    pub(super) fn failed(&self, index: usize, why: impl Into<String>) -> Halt {
        Halt::Failed(Failure::new(why, self.leaves[index].site()))
    }
}
