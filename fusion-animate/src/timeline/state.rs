use std::cell::Cell;

use crate::signal::Readers;

/// Where a [`Playback`](crate::Playback) stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlaybackState {
    /// It moves when its clock advances.
    #[default]
    Playing,
    /// It waits, and still holds its targets.
    Paused,
    /// It reached its end.
    Completed,
    /// It ended early, leaving its targets as they were then.
    Canceled(CancelReason),
}

impl PlaybackState {
    /// Whether it is completed or canceled. It never changes again.
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Completed | Self::Canceled(_))
    }
}

/// Why a [`Playback`](crate::Playback) ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CancelReason {
    /// [`Playback::cancel`](crate::Playback::cancel) was called.
    Canceled,
    /// [`Playback::stop`](crate::Playback::stop) was called.
    Stopped,
    /// A newer playback took one of its targets.
    Replaced,
    /// Something else wrote to one of its targets.
    ExternalWrite,
    /// One of its targets was disposed, or stopped being valid.
    TargetUnavailable,
    /// Its owner was disposed.
    OwnerDisposed,
    /// Its clock was disposed.
    ClockDisposed,
    /// A write was refused, or a mover or an easing failed.
    Error,
}

/// All that is left of a playback once it has ended.
#[derive(Default)]
pub(super) struct Status {
    pub(super) state: Watched<PlaybackState>,
    pub(super) elapsed: Watched<f64>,
    pub(super) duration: Watched<Option<f64>>,
}

#[derive(Default)]
pub(super) struct Watched<T> {
    value: Cell<T>,
    readers: Readers,
}

impl<T: Copy + PartialEq> Watched<T> {
    pub(super) fn peek(&self) -> T {
        self.value.get()
    }

    pub(super) fn track(&self) {
        self.readers.track();
    }

    pub(super) fn is_followed(&self) -> bool {
        !self.readers.is_empty()
    }

    pub(super) fn set(&self, value: T) {
        if self.value.replace(value) != value {
            self.readers.notify();
        }
    }
}
