//! The geometry and the views of a slider's track, fill and thumb.

use std::ops::Range;

use crate::dragging::{Claim, DragAxis};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// The direction in which a slider's values increase.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TrackAxis {
    Rightwards,
    Leftwards,
    Upwards,
}

/// Where a slider's thumb can go, as of the last layout.
#[derive(Clone, Copy)]
pub(super) struct TrackGeometry {
    slider: ViewRef,
    is_vertical: bool,
    length: Value<f64>,
    thumb_length: Value<f64>,
}

/// The views that an app has given in place of a slider's own.
#[derive(Default)]
pub(super) struct CustomParts {
    pub track: Option<AnyView>,
    pub fill: Option<AnyView>,
    pub thumb: Option<AnyView>,
}

impl TrackGeometry {
    pub(super) fn new(slider: ViewRef, is_vertical: bool) -> Self {
        Self { slider, is_vertical, length: Value::new(0.0), thumb_length: Value::new(0.0) }
    }

    pub(super) fn text_direction(self) -> TextDirection {
        self.slider.text_direction()
    }

    fn axis(self) -> TrackAxis {
        match self.text_direction() {
            _ if self.is_vertical => TrackAxis::Upwards,
            TextDirection::LeftToRight => TrackAxis::Rightwards,
            TextDirection::RightToLeft => TrackAxis::Leftwards,
        }
    }

    /// Decides whether a slider's gesture recogniser accepts a press. A mouse takes the slider at
    /// once. A finger may mean to scroll the page, so the slider waits for a drag along the track,
    /// or for a tap.
    pub(super) fn claim_press(self, event: &PointerEvent) -> Claim {
        let along = if self.is_vertical { DragAxis::Vertical } else { DragAxis::Horizontal };
        match event.drag_axis() {
            _ if event.kind == PointerKind::Mouse => Claim::Accept,
            Some(moved) if moved == along => Claim::Accept,
            None if event.phase == PointerPhase::Up => Claim::Accept,
            _ => Claim::Wait,
        }
    }

    pub(super) fn thumb_length(self) -> f64 {
        self.thumb_length.get()
    }

    /// Returns the distance between the thumb's two end positions.
    pub(super) fn travel(self) -> f64 {
        self.length.get() - self.thumb_length()
    }

    /// Returns the distance along the slider's track from its minimum end to a point.
    pub(super) fn distance_from_minimum(self, point: Point) -> f64 {
        match self.axis() {
            TrackAxis::Rightwards => point.x,
            TrackAxis::Leftwards => self.length.get() - point.x,
            TrackAxis::Upwards => self.length.get() - point.y,
        }
    }

    fn length_of(self, rect: Rect) -> f64 {
        if self.is_vertical { rect.height() } else { rect.width() }
    }

    /// Builds the area that holds the track, the fill and the thumb, which shows `fraction`.
    pub(super) fn build_area(
        self,
        custom: CustomParts,
        state: impl Fn() -> PartState + Copy + 'static,
        fraction: impl Fn() -> f64 + Copy + 'static,
    ) -> AnyView {
        let is_read_only = move || state().read_only;
        let filled_length = move || match is_read_only() {
            true => fraction() * self.length.get(),
            false => self.thumb_length() / 2.0 + fraction() * self.travel(),
        };
        let track = custom.track.unwrap_or_else(|| block().styled_as(Part::SLIDER_TRACK, state));
        let fill = match custom.fill {
            Some(fill) if self.is_vertical => self.at_minimum(fill).height(filled_length),
            Some(fill) => self.at_minimum(fill).width(filled_length),
            None => self.default_fill(state, move || 0.0..filled_length()),
        };
        let thumb = match custom.thumb {
            Some(thumb) => column(thumb).styled_as(Part::FOCUS_RING, state),
            None => block().styled_as(Part::SLIDER_THUMB, state),
        };
        let thumb = self.place_thumb(thumb, fraction).visible(move || !is_read_only());
        self.build_box(track, (fill, thumb), state)
    }

    /// Builds the area around a track and the views that lie on it.
    pub(super) fn build_box(
        self,
        track: AnyView,
        on_track: impl Children,
        state: impl Fn() -> PartState + 'static,
    ) -> AnyView {
        column((self.along_whole_length(track), on_track))
            .center()
            .on_layout(move |event| self.length.set(self.length_of(event.rect)))
            .styled_as(Part::SLIDER_AREA, state)
    }

    pub(super) fn place_thumb(
        self,
        thumb: AnyView,
        fraction: impl Fn() -> f64 + 'static,
    ) -> AnyView {
        self.at_minimum(thumb)
            .on_layout(move |event| self.thumb_length.set(self.length_of(event.rect)))
            .offset(move || self.towards_maximum(fraction() * self.travel()))
            // The display value has a mover of its own, so `animate` must add none.
            .transition(Mover::instant())
    }

    /// Builds a fill between two distances from the minimum end. Its box is as long as the track, so
    /// that a new value needs no layout.
    pub(super) fn default_fill(
        self,
        state: impl Fn() -> PartState + 'static,
        filled: impl Fn() -> Range<f64> + 'static,
    ) -> AnyView {
        let inset = move || {
            let Range { start, end } = filled();
            let empty = self.length.get() - end;
            match self.axis() {
                TrackAxis::Rightwards => Insets::new(start, 0.0, empty, 0.0),
                TrackAxis::Leftwards => Insets::new(empty, 0.0, start, 0.0),
                TrackAxis::Upwards => Insets::new(0.0, empty, 0.0, start),
            }
        };
        self.along_whole_length(block())
            .styled_as(Part::SLIDER_FILL, state)
            .background_inset(inset)
            .transition(Mover::instant())
    }

    fn towards_maximum(self, distance: f64) -> Vec2 {
        match self.axis() {
            TrackAxis::Rightwards => Vec2::new(distance, 0.0),
            TrackAxis::Leftwards => Vec2::new(-distance, 0.0),
            TrackAxis::Upwards => Vec2::new(0.0, -distance),
        }
    }

    fn at_minimum(self, view: AnyView) -> AnyView {
        let view = view.absolute(true);
        if self.is_vertical { view.bottom(0) } else { view.inset_start(0) }
    }

    fn along_whole_length(self, view: AnyView) -> AnyView {
        let view = view.absolute(true);
        if self.is_vertical { view.top(0).bottom(0) } else { view.left(0).right(0) }
    }
}
