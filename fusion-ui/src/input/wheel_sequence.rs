//! A run of wheel or touchpad events: what continues it, how fast it goes, and how it ends.

use fusion_animate::{Point, Vec2};

use super::WheelInput;
use super::velocity::VelocityTracker;
use crate::conventions::Platform;
use crate::event::{WheelPhase, WheelRelease, WheelSource};
use crate::tree::{TreeId, ViewId};

/// The pause, in seconds, that ends a sequence of wheel events, as in Chromium.
const WHEEL_SEQUENCE_TIMEOUT: f64 = 0.5;

/// The pointer movement, in pixels, that ends a sequence of wheel events, as in Chromium.
const WHEEL_SEQUENCE_SLOP: f64 = 10.0;

/// The longest time, in seconds, from the lifting of the fingers to the first step of their momentum.
const MAX_MOMENTUM_DELAY: f64 = 0.1;

/// A series of wheel events in quick succession, which all go to the same scroll view.
pub(super) struct WheelSequence {
    /// The pointer's position at the first wheel event of the sequence.
    origin: Point,
    last_time: f64,
    /// For each axis, the scroll view that accepted the first wheel event of the sequence. No other
    /// gets the later steps.
    pub latched: [Option<ViewId>; 2],
    /// What makes the sequence's steps that are no notches.
    pub source: WheelSource,
    /// Whether the fingers have lifted, so that only their momentum can continue the sequence.
    pub has_ended: bool,
    is_turned: bool,
    /// The sum of the touchpad's steps, whose recent values give the velocity.
    distance: Point,
    velocity: VelocityTracker,
}

impl WheelSequence {
    pub(super) fn new(input: &WheelInput, origin: Point) -> Self {
        let stretches = Platform::current() == Platform::MacOs && input.phase == WheelPhase::Start;
        Self {
            origin,
            last_time: input.time,
            latched: [None; 2],
            source: if stretches { WheelSource::Fingers } else { WheelSource::Touchpad },
            has_ended: false,
            is_turned: false,
            distance: Point::ZERO,
            velocity: VelocityTracker::default(),
        }
    }

    pub(super) fn is_continued_by(&self, input: &WheelInput, position: Point) -> bool {
        let pause = input.time - self.last_time;
        match (self.source, input.phase) {
            // macOS reports momentum as a second gesture, which unlike a touch begins with a step.
            (WheelSource::Fingers, WheelPhase::Start) if self.has_ended => {
                pause < MAX_MOMENTUM_DELAY && input.delta != Vec2::ZERO
            }
            _ if self.has_ended => false,
            (_, WheelPhase::Start) => false,
            // The fingers may rest for any time while they hold the content stretched.
            (WheelSource::Fingers, _) => !input.notched,
            _ => {
                pause < WHEEL_SEQUENCE_TIMEOUT
                    && position.distance(self.origin) < WHEEL_SEQUENCE_SLOP
            }
        }
    }

    pub(super) fn add_step(&mut self, input: &WheelInput) {
        if std::mem::take(&mut self.has_ended) {
            self.source = WheelSource::Momentum;
        }
        self.last_time = input.time;
        if input.delta != Vec2::ZERO {
            self.is_turned = input.is_turned();
            if input.notched {
                self.velocity.clear();
            } else {
                self.distance += input.delta;
                self.velocity.add_sample(input.time, self.distance);
            }
        }
    }

    /// Returns the velocity of the steps along one scroll axis.
    pub(super) fn velocity_along(&self, axis: usize) -> f64 {
        let Vec2 { x, y } = self.velocity.velocity_at(self.last_time);
        if (axis == 0) == self.is_turned { y } else { x }
    }

    /// Lets go of the latched scroll views, which then return from a stretch or, with `flings`, go on
    /// at the touchpad's velocity.
    pub(super) fn release(&self, tree_id: TreeId, flings: bool) {
        for (axis, id) in self.latched.into_iter().enumerate() {
            if let Some(id) = id {
                let velocity = if flings { self.velocity_along(axis) } else { 0.0 };
                let release = WheelRelease { axis, velocity, is_turned: self.is_turned };
                tree_id.view_handle(id).emit_input_event(&release);
            }
        }
    }
}
