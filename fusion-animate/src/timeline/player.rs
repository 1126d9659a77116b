//! A playback while it lasts. Its owner's scope keeps it alive, and its end drops it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use fusion_core::{Scope, batch, on_cleanup, untrack};

use super::channel::{Channel, Halt};
use super::identity::Holder;
use super::options::PlayOptions;
use super::score::Score;
use super::state::{CancelReason, PlaybackState, Status};
use crate::clock::{Callback, ClockError, Driven, Elapsed, Frame, Phase, Schedule};

pub(super) struct Player {
    score: Score,
    status: Rc<Status>,
    elapsed: Cell<Elapsed>,
    schedule: Rc<Schedule>,
    owner: Scope,
    /// Where `play` was called, and so where the callbacks run.
    caller: Scope,
    options: Cell<PlayOptions>,
    /// One scope under the owner and under each target's, to hear of their disposal.
    watches: RefCell<Vec<Scope>>,
}

impl Player {
    /// Takes the score's targets, which nothing may hold, and joins the clock.
    pub(super) fn start(
        score: Score,
        status: Rc<Status>,
        schedule: Rc<Schedule>,
        owner: Scope,
        options: PlayOptions,
    ) -> Weak<Self> {
        status.duration.set(score.duration());
        let player = Rc::new(Self {
            score,
            status,
            elapsed: Cell::default(),
            schedule,
            owner,
            caller: Scope::current(),
            options: Cell::new(options),
            watches: RefCell::default(),
        });
        let weak = Rc::downgrade(&player);
        let mut last_watched = owner;
        for channel in &player.score.channels {
            channel.is_held.set(true);
            // Started from a callback, it inherits the echo of the last write of the one before.
            channel.expects_echo.set(player.schedule.is_updating());
            channel.remember();
            channel.id().set_holder(Some(weak.clone()));
            for scope in channel.lookouts().filter_map(|leaf| leaf.owner()) {
                if scope != last_watched && scope != Scope::root() {
                    player.end_with(scope, CancelReason::TargetUnavailable);
                    last_watched = scope;
                }
            }
        }
        // Last, so that it is heard first when one scope owns both the playback and a target.
        player.end_with(owner, CancelReason::OwnerDisposed);
        player.schedule.playbacks.add(weak.clone());
        weak
    }

    fn end_with(self: &Rc<Self>, scope: Scope, reason: CancelReason) {
        let (watch, player) = (scope.run(Scope::new), self.clone());
        watch.run(|| on_cleanup(move || player.cancel(reason)));
        self.watches.borrow_mut().push(watch);
    }

    fn has_ended(&self) -> bool {
        self.status.state.peek().has_ended()
    }

    fn is_running(&self) -> bool {
        self.status.state.peek() == PlaybackState::Playing && !self.owner.is_paused()
    }

    pub(super) fn cancel(&self, reason: CancelReason) {
        batch(|| untrack(|| self.evict(reason).map(|tell| tell())));
    }

    pub(super) fn finish(&self) -> Result<(), ClockError> {
        if self.schedule.is_updating() {
            return Err(ClockError::Reentrant);
        }
        if untrack(|| self.lapse().is_none() && self.score.looks_endless()) {
            return Err(ClockError::Endless);
        }
        self.schedule.update(|frame| match self.lapse() {
            Some(reason) => frame.callbacks.extend(self.evict(reason)),
            None => self.show(f64::INFINITY, frame),
        })
    }

    fn show(&self, now: f64, frame: &mut Frame) {
        /// A panic in a setter or a mover must not leave the targets held for ever.
        struct Unwinding<'a>(&'a Player, &'a mut Frame);
        impl Drop for Unwinding<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.1.callbacks.extend(self.0.evict(CancelReason::Error));
                }
            }
        }
        let guard = Unwinding(self, frame);
        let shown = self.score.show(now);
        drop(guard);
        if !self.has_ended() {
            self.status.duration.set(self.status.duration.peek().or_else(|| self.score.duration()));
            if let Ok(end) = shown {
                self.status.elapsed.set(end.unwrap_or(now));
            }
        }
        let state = match shown {
            Ok(None) => return,
            Ok(Some(_)) => PlaybackState::Completed,
            Err(Halt::Canceled(reason)) => PlaybackState::Canceled(reason),
            Err(Halt::Failed(failure)) => {
                frame.failures.push(failure);
                PlaybackState::Canceled(CancelReason::Error)
            }
        };
        frame.callbacks.extend(self.end(state));
    }

    /// Lets go of everything, and returns the call that tells the user. It needs an open batch.
    fn end(&self, state: PlaybackState) -> Option<Callback> {
        if self.has_ended() {
            return None;
        }
        self.status.state.set(state);
        for channel in &self.score.channels {
            channel.is_held.set(false);
            channel.id().set_holder(None);
        }
        self.watches.take().into_iter().for_each(Scope::dispose);
        let PlayOptions { on_complete, on_cancel, .. } = self.options.take();
        let tell: Callback = match state {
            PlaybackState::Canceled(reason) => {
                on_cancel.map(|tell| Box::new(move || tell(reason)))?
            }
            _ => on_complete?,
        };
        let caller = self.caller;
        let is_dying =
            caller == self.owner && state == PlaybackState::Canceled(CancelReason::OwnerDisposed);
        Some(Box::new(move || {
            if is_dying || caller.is_disposed() { Scope::root() } else { caller }.run(tell);
        }))
    }
}

impl Holder for Player {
    fn lapse(&self) -> Option<CancelReason> {
        self.score.channels.iter().find_map(Channel::lapse)
    }

    fn recheck(&self) {
        if !self.schedule.is_updating()
            && let Some(reason) = untrack(|| self.lapse())
        {
            self.cancel(reason);
        }
    }

    fn evict(&self, reason: CancelReason) -> Option<Callback> {
        self.end(PlaybackState::Canceled(reason))
    }
}

#[cfg(feature = "inspector")]
impl crate::census::Moves for Player {
    /// The step that each target is on.
    fn moves(&self) -> Vec<crate::census::Move> {
        self.score.channels.iter().filter_map(Channel::present_move).collect()
    }

    fn is_playback(&self) -> bool {
        true
    }
}

impl Driven for Player {
    fn tick(&self, frame: &mut Frame) -> bool {
        if self.has_ended() {
            return false;
        }
        let lapse = self.schedule.is_disposed().then_some(CancelReason::ClockDisposed);
        if let Some(reason) = lapse.or_else(|| self.lapse()) {
            frame.callbacks.extend(self.evict(reason));
        } else if self.is_running() {
            let mut elapsed = self.elapsed.get();
            elapsed.add(frame.seconds);
            self.elapsed.set(elapsed);
            self.show(elapsed.seconds(), frame);
        }
        !self.has_ended()
    }

    fn wait(&self) -> Option<f64> {
        let wait = if self.status.elapsed.is_followed() { 0.0 } else { self.score.wait() };
        self.is_running().then_some(wait)
    }

    #[cfg(feature = "inspector")]
    fn enumerate(self: std::rc::Rc<Self>, all: &mut Vec<crate::census::Mobile>) {
        all.extend(
            (!self.has_ended()).then(|| crate::census::Mobile(Rc::downgrade(&self) as Weak<Self>)),
        );
    }

    fn clock_disposed(&self) {
        self.cancel(CancelReason::ClockDisposed);
    }

    fn observers(&self, phase: Phase) {
        if self.has_ended() {
            return;
        }
        if phase == Phase::HaveRun {
            self.score.channels.iter().for_each(Channel::absorb_echo);
        }
        if let Some(reason) = self.lapse() {
            self.cancel(reason);
        }
    }
}
