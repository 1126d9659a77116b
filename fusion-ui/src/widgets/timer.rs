//! Waiting, on the clock that everything else moves by.

use crate::prelude::*;

/// Calls back once its time is up. The clock sleeps meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Timer(Animator<f64>);

impl Timer {
    pub(super) fn new(mut ring: impl FnMut() + 'static) -> Self {
        let progress = Animator::new(0.0, Mover::instant());
        Observer::on_change(progress, move |progress| _ = (progress == 1.0).then(&mut ring));
        Self(progress)
    }

    /// Starts again from now.
    pub(super) fn start(self, seconds: f64) {
        batch(|| {
            self.0.set_position(0.0);
            self.0.move_to(1.0, Mover::instant().delay(seconds));
        });
    }

    pub(super) fn stop(self) {
        self.0.move_to(0.0, Mover::instant());
    }
}
