use std::fmt;
use std::rc::{Rc, Weak};

use super::player::Player;
use super::state::{CancelReason, PlaybackState, Status, Watched};
use crate::clock::ClockError;

/// One playing of a [`Tween`](crate::Tween). Its clones are the same playback.
///
/// Dropping it cancels nothing. Once it has ended it holds only what its readers return, and the
/// other methods do nothing.
///
/// ```
/// # use fusion_animate::*;
/// # use fusion_core::*;
/// let x = Value::new(0.0);
/// let playback = Clock::presentation().play(&Tween::to(x, 9.0, Mover::default())).unwrap();
/// playback.finish().unwrap();
/// assert_eq!((x.get(), playback.state()), (9.0, PlaybackState::Completed));
/// ```
#[derive(Clone)]
pub struct Playback {
    pub(super) status: Rc<Status>,
    pub(super) player: Weak<Player>,
}

impl Playback {
    /// Where it stands. It is state, as are the two times.
    pub fn state(&self) -> PlaybackState {
        self.read(&self.status.state)
    }

    /// The seconds that it has played, which never exceed its duration.
    pub fn elapsed(&self) -> f64 {
        self.read(&self.status.elapsed)
    }

    /// Its length in seconds, which may be infinite. It is `None` until every step has its start.
    pub fn duration(&self) -> Option<f64> {
        self.read(&self.status.duration)
    }

    /// Makes it wait. It keeps its targets.
    pub fn pause(&self) {
        self.switch(PlaybackState::Playing, PlaybackState::Paused);
    }

    /// Lets it go on from where it was paused.
    pub fn resume(&self) {
        self.switch(PlaybackState::Paused, PlaybackState::Playing);
    }

    /// Ends it with [`CancelReason::Canceled`], leaving its targets as they are.
    pub fn cancel(&self) {
        self.end(CancelReason::Canceled);
    }

    /// Ends it with [`CancelReason::Stopped`], leaving its targets as they are.
    pub fn stop(&self) {
        self.end(CancelReason::Stopped);
    }

    /// Goes to its end at once and completes it, even if it or its clock is paused.
    ///
    /// # Errors
    /// Nothing changes if it is endless, or if its clock is in the middle of an update.
    /// [`ClockError::Failed`] means that a step failed on the way, which canceled it.
    pub fn finish(&self) -> Result<(), ClockError> {
        let player = self.player.upgrade().filter(|_| !self.status.state.peek().has_ended());
        player.map_or(Ok(()), |player| player.finish())
    }

    fn read<T: Copy + PartialEq>(&self, watched: &Watched<T>) -> T {
        if !self.status.state.peek().has_ended() {
            watched.track();
        }
        watched.peek()
    }

    fn switch(&self, from: PlaybackState, to: PlaybackState) {
        if self.status.state.peek() == from {
            self.status.state.set(to);
        }
    }

    fn end(&self, reason: CancelReason) {
        if let Some(player) = self.player.upgrade() {
            player.cancel(reason);
        }
    }
}

impl PartialEq for Playback {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.status, &other.status)
    }
}

impl Eq for Playback {}

impl fmt::Debug for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Status { state, elapsed, duration } = &*self.status;
        f.debug_struct("Playback")
            .field("state", &state.peek())
            .field("elapsed", &elapsed.peek())
            .field("duration", &duration.peek())
            .finish()
    }
}
