//! A scrollbar, which lies over the content's edge.

use fusion_animate::{Rect, Size};
use fusion_core::Computed;

use super::axis::ScrollAxis;
use super::input::PAGE_SCROLL_FRACTION;
use super::orientation::{Orientation, mirror_rect};
use super::scroller::Scroller;
use crate::event::{Claim, PointerEvent, PointerKind, PointerPhase};
use crate::modifiers::*;
use crate::primitives::containers::{block, column};
use crate::style::percent;
use crate::theme::{Metrics, Part, PartState, theme_metric};
use crate::view::{AnyView, ViewRef};

/// A drag of a scrollbar's thumb with the mouse.
///
/// Each move of the pointer scrolls by a distance in proportion to that move. Mapping the pointer's
/// place on the track to an offset would make the content jump whenever the range changes.
struct ThumbDrag {
    /// The pointer's last position along the scrollbar's track.
    pointer: f64,
    /// How far the pointer has dragged the scrollbar's thumb past the point at which the content
    /// reached an end. The pointer must come back this far before the content moves again.
    overshoot: f64,
    /// How far along the thumb the pointer took hold of it.
    grip: f64,
}

/// How many times as fast or as slowly as in proportion the content may move, so that it reaches an
/// end together with the pointer although its range has changed.
const MAX_RATE_CORRECTION: f64 = 3.0;

impl ThumbDrag {
    /// Scrolls the content to follow the pointer that drags the scrollbar's thumb. `travel` is the
    /// distance that the thumb covers between the two ends.
    fn drag_thumb_to(&mut self, pointer: f64, axis: ScrollAxis, travel: f64) {
        if axis.can_scroll_towards(self.overshoot) {
            // Content was added at that end.
            self.overshoot = 0.0;
        }
        let distance = pointer - self.pointer + self.overshoot;
        let rate = self.content_per_pixel(axis, travel, distance > 0.0);
        let wanted = axis.position() + distance * rate;
        axis.scroll_with_thumb(wanted);
        self.pointer = pointer;
        self.overshoot = (wanted - axis.clamp_to_range(wanted)) / rate;
    }

    fn content_per_pixel(&self, axis: ScrollAxis, travel: f64, is_forwards: bool) -> f64 {
        let range = axis.max_offset().max(1e-9);
        let (proportional, thumb) = (range / travel, self.pointer - self.grip);
        let to_end = match is_forwards {
            true => (range - axis.scroll_offset()) / (travel - thumb),
            false => axis.scroll_offset() / thumb,
        };
        let allowed = proportional / MAX_RATE_CORRECTION..proportional * MAX_RATE_CORRECTION;
        let is_on_track = (0.0..=travel).contains(&thumb);
        if is_on_track && allowed.contains(&to_end) { to_end } else { proportional }
    }
}

pub(super) fn scrollbar(scroller: Scroller, orientation: Orientation) -> AnyView {
    let axis = scroller.scroll_axis(orientation);
    let this = ViewRef::new();
    let min_length = theme_metric(Metrics::min_scroll_thumb_length);
    let track = move || orientation.component_of(this.size().to_vec2());
    // The length is in whole pixels, so that a virtual list's changing estimate rarely lays the
    // thumb out.
    let length = Computed::new(move || {
        let share = axis.viewport.get() / (axis.viewport.get() + axis.max_offset()).max(1.0);
        (share * track()).max(min_length()).min(track()).round()
    });
    let travel = move || (track() - length.get()).max(1.0);
    let start =
        move || (axis.scroll_offset() / axis.max_offset().max(1e-9)).clamp(0.0, 1.0) * travel();

    // A finger on the scrollbar drags the content instead.
    let claim = |event: &PointerEvent| {
        if event.kind == PointerKind::Mouse { Claim::Accept } else { Claim::Reject }
    };
    let mut held = None::<ThumbDrag>;
    let drag = move |event: &PointerEvent| {
        let at = Rect::from_origin_size(event.position, Size::ZERO);
        let at = mirror_rect(at, event.size.width, scroller.direction.get());
        let pointer = orientation.span_of_rect(at).start;
        match (event.phase, &mut held) {
            (PointerPhase::Down, _) => {
                let along_thumb = pointer - start();
                if (0.0..=length.get()).contains(&along_thumb) {
                    held = Some(ThumbDrag { pointer, overshoot: 0.0, grip: along_thumb });
                    axis.scroll_with_thumb(axis.position());
                } else {
                    axis.animate_by(
                        PAGE_SCROLL_FRACTION * axis.viewport.get().copysign(along_thumb),
                    );
                }
            }
            (PointerPhase::Move, Some(thumb)) => thumb.drag_thumb_to(pointer, axis, travel()),
            (PointerPhase::Up | PointerPhase::Cancel, Some(thumb)) => {
                // What arrived while the thumb was held against the end is caught up with.
                match thumb.overshoot > 0.0 && axis.sticks_to_end.get() {
                    true => axis.animate_to(axis.clamp_to_range(f64::INFINITY)),
                    false => axis.animate_to_resting_position(),
                }
                held = None;
            }
            _ => {}
        }
    };

    let state =
        move || PartState::from(this.status()).vertical(orientation == Orientation::Vertical);
    let thumb = block()
        .styled_as(Part::SCROLLBAR_THUMB, state)
        .offset(move || scroller.screen_vector(orientation, start()));
    let bar = match orientation {
        Orientation::Vertical => {
            column(thumb.height(length)).height(percent(100)).inset_end(0).top(0)
        }
        Orientation::Horizontal => {
            column(thumb.width(length).grow(1)).width(percent(100)).left(0).bottom(0)
        }
    };
    bar.styled_as(Part::SCROLLBAR, state)
        .absolute(true)
        .view_ref(this)
        .on_gesture(claim, drag)
        .keeps_focus(true)
        .visible(move || axis.max_offset() > 0.5)
}
