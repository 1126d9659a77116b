//! Starting a playback: every check comes before any change.

use std::rc::Rc;

use fusion_core::{Scope, batch, untrack};

use super::error::PlayError;
use super::options::{Conflict, PlayOptions};
use super::playback::Playback;
use super::player::Player;
use super::recipe::Tween;
use super::score::Score;
use super::state::{CancelReason, Status};
use crate::clock::{Clock, run_all};

impl Clock {
    /// Starts `recipe`, owned by the current scope, in place of any playback that holds one of its
    /// targets. Nothing is written until the next [`advance`](Self::advance).
    ///
    /// # Errors
    /// If the recipe cannot be played. Nothing has then changed.
    pub fn play(self, recipe: &Tween) -> Result<Playback, PlayError> {
        self.play_with(recipe, PlayOptions::new())
    }

    /// [`play`](Self::play), with options.
    ///
    /// # Errors
    /// If the recipe cannot be played. Nothing has then changed, and no callback is called.
    pub fn play_with(self, recipe: &Tween, options: PlayOptions) -> Result<Playback, PlayError> {
        batch(|| untrack(|| self.start(recipe, options)))
    }

    fn start(self, recipe: &Tween, options: PlayOptions) -> Result<Playback, PlayError> {
        let schedule = self.schedule().ok_or(PlayError::ClockDisposed)?;
        let owner = options.owner.unwrap_or_else(Scope::current);
        if owner.is_disposed() {
            return Err(PlayError::OwnerDisposed);
        }
        let score = Score::new(recipe, self)?;
        if options.conflict == Conflict::Error {
            for channel in &score.channels {
                // A holder that has been overwritten has lost its claim, though it does not know.
                if channel.id().holder().is_some_and(|holder| holder.lapse().is_none()) {
                    return Err(PlayError::Conflict(channel.leaves[0].site()));
                }
            }
        }
        let farewells: Vec<_> = (score.channels.iter().filter_map(|channel| channel.id().holder()))
            .filter_map(|holder| holder.evict(holder.lapse().unwrap_or(CancelReason::Replaced)))
            .collect();
        let status = Rc::new(Status::default());
        let player = Player::start(score, status.clone(), schedule, owner, options);
        // Only now, so that whatever these play or write is newer still, and wins.
        run_all(farewells);
        Ok(Playback { status, player })
    }
}
