//! How an axis follows a finger, a touchpad, a held thumb and a dragged view.

use fusion_animate::Mover;
use fusion_core::untrack;

use super::{
    MIN_FLING_SPEED, POSITION_TOLERANCE, ScrollActivity, ScrollAxis, clamp_between_zero_and,
};

/// How quickly a fling slows, per second.
const FLING_FRICTION: f64 = 3.0;

impl ScrollAxis {
    /// Scrolls the content while the scrollbar's thumb is dragged. Snap points wait until
    /// [`animate_to_resting_position`](Self::animate_to_resting_position).
    pub(crate) fn scroll_with_thumb(self, position: f64) {
        self.jump_to(position);
        self.mode.set(ScrollActivity::Thumb);
    }

    /// Scrolls the content by `step` for a dragging finger, into overscroll if need be.
    pub(crate) fn drag_by(self, step: f64) {
        self.mode.set(ScrollActivity::Drag);
        self.raw.set_mover(Mover::hold());
        self.raw.set_position(self.raw.get() + step);
    }

    /// Scrolls by as much of a drag's `step` as stays inside the scrollable range, and returns that
    /// much.
    pub(crate) fn drag_within_range(self, step: f64) -> f64 {
        let raw = self.raw.get();
        let goal = self.clamp_to_range(raw + step);
        // Subtracting positions would leave a rounding error of a step that fits.
        let used = if goal == raw + step { step } else { clamp_between_zero_and(goal - raw, step) };
        if used != 0.0 {
            self.drag_by(used);
        }
        used
    }

    /// Ends a drag with a fling. Does nothing if the content is not being dragged.
    pub(crate) fn end_drag_with_fling(self, velocity: f64) {
        if self.mode.get() != ScrollActivity::Drag {
            return;
        }
        self.raw.set_velocity(velocity);
        if self.overscroll_distance().abs() > POSITION_TOLERANCE || velocity == 0.0 {
            return self.animate_to_resting_position();
        }
        self.mode.set(ScrollActivity::Fling);
        if self.has_snap_points() {
            // With the snap point as its goal, friction is bent to end with no displacement.
            let stop = self.nearest_snap_point(self.raw.get() + velocity / (2.0 * FLING_FRICTION));
            self.remember_snap_point(stop);
            self.raw.move_to(stop, Mover::friction_snap_with(2.0 * FLING_FRICTION, |_| 0.0));
        } else {
            self.raw.set_mover(Mover::friction(FLING_FRICTION));
        }
    }

    /// Ends a touchpad's gesture: the content flings at `velocity`, or returns from a stretch.
    pub(crate) fn release_touchpad(self, velocity: f64) {
        if velocity.abs() > MIN_FLING_SPEED && self.can_scroll_towards(velocity) {
            self.drag_by(0.0);
            self.end_drag_with_fling(velocity);
        } else {
            self.end_drag_with_fling(0.0);
        }
    }

    /// Scrolls by a step of the system's momentum, and bounces if that reaches an end.
    pub(crate) fn follow_momentum(self, step: f64, velocity: f64) {
        // The bounce has begun already.
        if self.overscroll_distance() * step > 0.0 {
            return;
        }
        let goal = self.position() + step;
        self.jump_by(step);
        if self.clamp_to_range(goal) != goal {
            self.raw.set_velocity(velocity);
            self.animate_to_resting_position();
        }
    }

    /// Returns the velocity of a fling that has run past an end of the content. Reading this
    /// subscribes the caller.
    pub(crate) fn fling_past_end(self) -> Option<f64> {
        (self.mode.get() == ScrollActivity::Fling && self.overscroll_distance() != 0.0)
            .then(|| untrack(|| self.raw.velocity()))
    }

    /// Animates a fling that has run past an end of the content back to that end.
    pub(crate) fn bounce_back(self) {
        if self.mode.try_get() == Some(ScrollActivity::Fling) {
            self.animate_to_resting_position();
        }
    }

    /// Scrolls towards one end at `speed` pixels a second. A speed of zero ends auto-scrolling.
    pub(crate) fn auto_scroll(self, speed: f64) {
        if speed != 0.0 {
            let end = self.clamp_to_range(f64::INFINITY.copysign(speed));
            self.mode.set(ScrollActivity::AutoScroll);
            self.raw.move_to(end, Mover::max_velocity(speed.abs()));
        } else if self.mode.get() == ScrollActivity::AutoScroll {
            self.set_position_instantly(self.raw.get());
            self.animate_to_resting_position();
        }
    }

    /// Ends any drag, fling or auto-scroll at once, and leaves the scroll position inside its
    /// range.
    pub(crate) fn end_gesture(self) {
        if self.mode.try_get().is_some_and(|mode| mode != ScrollActivity::Goal) {
            self.jump_to(self.nearest_snap_point(self.raw.get()));
        }
    }
}
