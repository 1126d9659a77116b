//! The slider with two thumbs.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use super::add_label_and_value;
use super::edit::SliderEdit;
use super::model::{default_format, last_finite_value, last_valid_stops};
use super::track::TrackGeometry;
use crate::controls::stops::SteppedRange;
use crate::prelude::*;
use crate::theming::{Part, PartState};

type CommitHandlers<T> = Rc<RefCell<Vec<Box<dyn FnMut(RangeInclusive<T>)>>>>;

/// A slider with two thumbs, which picks a range of numbers. [`range_slider`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("range-slider.png", "A range slider"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct RangeSlider<T> {
    root: AnyView,
    model: RangeModel<T>,
    label: Prop<String>,
    shows_label: bool,
    range: Value<Option<Prop<RangeInclusive<T>>>>,
    step: Value<Option<Prop<T>>>,
    format: Option<Rc<dyn Fn(T) -> String>>,
}

opaque_debug!([T] RangeSlider<T>);

/// Creates a [`RangeSlider`], from 0 to 100 in steps of 1 by default.
///
/// Each thumb is a Tab stop with the keys of a [`slider`], and stops at the other thumb. A press takes
/// the nearer thumb, and of two at one place the direction of the drag decides. A value that runs
/// downwards is reported, and shows with its ends swapped.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::range_slider;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// let price = Value::new(20..=80);
/// range_slider("Price", price).range(0..=200).step(5).format(|euros| format!("€{euros}"))
/// # });
/// ```
#[doc(alias("dual_slider", "multi_thumb"))]
#[track_caller]
pub fn range_slider<T: Number, M>(
    label: impl IntoProp<String, M>,
    value: impl Into<Binding<RangeInclusive<T>>>,
) -> RangeSlider<T> {
    let created_at = Location::caller();
    let value = value.into();
    let range = Value::new(None);
    let step = Value::new(None);
    let start = last_finite_value(move || *value.get().start(), created_at);
    let end = last_finite_value(move || *value.get().end(), created_at);
    let ends = Computed::new(move || {
        let [start, end] = [start.get(), end.get()];
        if start.to_f64() <= end.to_f64() {
            return [start, end];
        }
        let message = format!("a range slider's value must run upwards, not {start}..={end}");
        report(Report::new(ReportKind::InvalidValue, message, created_at));
        [end, start]
    });
    let model = RangeModel {
        value,
        ends,
        stops: last_valid_stops(range, step, created_at),
        this: ViewRef::new(),
        thumbs: [ViewRef::new(), ViewRef::new()],
        drag: Value::new(None),
        on_commit: Value::default(),
    };
    let root = block().view_ref(model.this);
    RangeSlider {
        root,
        model,
        label: label.into_prop(),
        shows_label: true,
        range,
        step,
        format: None,
    }
}

impl<T: Number> RangeSlider<T> {
    /// Sets the minimum and the maximum, as [`Slider::range`] does.
    #[track_caller]
    pub fn range<M>(self, range: impl IntoProp<RangeInclusive<T>, M>) -> Self {
        self.range.set(Some(range.into_prop()));
        self
    }

    /// Sets the step between the slider's allowed values.
    #[track_caller]
    pub fn step<M>(self, step: impl IntoProp<T, M>) -> Self {
        self.step.set(Some(step.into_prop()));
        self
    }

    /// Sets how each end is formatted, beside the label and for assistive technology.
    pub fn format(self, format: impl Fn(T) -> String + 'static) -> Self {
        Self { format: Some(Rc::new(format)), ..self }
    }

    /// Hides the label and the formatted range. The label still names the thumbs.
    pub fn hide_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    /// Handles the end of each edit by which the user changed the range: a drag or a key.
    pub fn on_commit(self, handler: impl FnMut(RangeInclusive<T>) + 'static) -> Self {
        self.model.on_commit.peek().borrow_mut().push(Box::new(handler));
        self
    }

    fn build_view(self) -> AnyView {
        let Self { root, model, label, shows_label, format, .. } = self;
        let texts = Computed::new(move || {
            model.ends.get().map(|end| {
                format
                    .as_ref()
                    .map_or_else(|| default_format(end, model.stops.get()), |format| format(end))
            })
        });
        let state = move || PartState::from(model.this.status());
        let heading = shows_label.then(|| {
            let range = text(move || texts.get().join(" – ")).tabular_figures(true);
            (text(label), range.styled_as(Part::VALUE_LABEL, state))
        });
        let track = TrackGeometry::new(model.this, false);
        let centre = move |end| track.thumb_length() / 2.0 + model.fraction(end) * track.travel();
        let fill = track.default_fill(state, move || centre(0)..centre(1));
        let thumbs = [(0, "minimum"), (1, "maximum")].map(|(end, name)| {
            let thumb = model.build_thumb(end, move |semantics| {
                semantics.label(format!("{} {name}", label.get())).value(texts.get()[end].clone())
            });
            track.place_thumb(thumb, move || model.fraction(end))
        });
        let area = track
            .build_box(block().styled_as(Part::SLIDER_TRACK, state), (fill, thumbs), state)
            .keeps_focus(true)
            .on_gesture(
                move |event| track.claim_press(event),
                move |event| model.handle_pointer(event, track),
            );
        root.build(|| add_label_and_value(false, heading, area))
            .styled_as(Part::SLIDER, state)
            .delegate_focus(model.thumbs[0])
            .semantics(move || Semantics::new(Role::Group).label(label.get()))
    }
}

impl<T: Number> View for RangeSlider<T> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}

/// A press that is dragging one of the thumbs.
#[derive(Clone, Copy, PartialEq)]
struct ThumbDrag<T> {
    /// The thumb that moves, or `None` while the press is on both and has not moved either.
    end: Option<usize>,
    /// The fraction of the track from the thumb's centre to where the press began.
    grab_offset: f64,
    start_ends: [T; 2],
}

/// The ends are counted as 0 for the lower one, and 1 for the upper one.
#[derive(Clone, Copy)]
struct RangeModel<T> {
    value: Binding<RangeInclusive<T>>,
    /// The ends of the value, finite and in order.
    ends: Computed<[T; 2]>,
    stops: Computed<SteppedRange>,
    this: ViewRef,
    thumbs: [ViewRef; 2],
    drag: Value<Option<ThumbDrag<T>>>,
    on_commit: Value<CommitHandlers<T>>,
}

impl<T: Number> RangeModel<T> {
    fn fraction(self, end: usize) -> f64 {
        self.stops.get().fraction_of_range(self.ends.get()[end].to_f64())
    }

    fn build_thumb(
        self,
        end: usize,
        describe: impl Fn(Semantics) -> Semantics + 'static,
    ) -> AnyView {
        let this = self.thumbs[end];
        let state = move || {
            let mut state = PartState::from(this.status());
            state.pressed = self.drag.get().is_some_and(|drag| drag.end == Some(end));
            state
        };
        block()
            .view_ref(this)
            .focusable(true)
            .hide_focus_ring()
            .z_index(move || i32::from(this.status().focused))
            .styled_as(Part::SLIDER_THUMB, state)
            .on_key(move |event| {
                if let Some(edit) = SliderEdit::for_key(event, this.text_direction()) {
                    event.consume();
                    self.apply_edit(end, edit);
                }
            })
            .on_action(move |action| {
                if let Some(edit) = SliderEdit::for_action(action) {
                    self.apply_edit(end, edit);
                }
            })
            .semantics(move || {
                let SteppedRange { min, max, step } = self.stops.get();
                let [low, high] = self.ends.get().map(T::to_f64);
                let (value, range) = if end == 0 { (low, min..=high) } else { (high, low..=max) };
                describe(Semantics::new(Role::Slider).reading(value, range, step))
            })
    }

    fn apply_edit(self, end: usize, edit: SliderEdit) {
        if self.drag.get().is_none() {
            let start_ends = self.ends.get();
            self.write_end(end, edit.apply(self.stops.get(), start_ends[end].to_f64()));
            self.notify_commit(start_ends);
        }
    }

    fn handle_pointer(self, event: &PointerEvent, track: TrackGeometry) {
        let travel = track.travel().max(1.0);
        let radius = track.thumb_length() / 2.0;
        let at = (track.distance_from_minimum(event.position) - radius) / travel;
        match (event.phase, self.drag.get()) {
            (PointerPhase::Down, _) => {
                let [low, high] = [0, 1].map(|end| self.fraction(end));
                let nearer = usize::from(at > low.midpoint(high));
                let offset = at - self.fraction(nearer);
                let is_on_thumb = offset.abs() * travel <= radius;
                let drag = ThumbDrag {
                    end: Some(nearer).filter(|_| low != high || !is_on_thumb),
                    grab_offset: if is_on_thumb { offset } else { 0.0 },
                    start_ends: self.ends.get(),
                };
                self.drag.set(Some(drag));
                self.thumbs[nearer].focus();
                if !is_on_thumb {
                    self.drag_to(drag, at);
                }
            }
            (PointerPhase::Move, Some(drag)) => self.drag_to(drag, at),
            (PointerPhase::Up | PointerPhase::Cancel, Some(drag)) => {
                self.drag.set(None);
                self.notify_commit(drag.start_ends);
            }
            _ => {}
        }
    }

    fn drag_to(self, drag: ThumbDrag<T>, at: f64) {
        let wanted = self.stops.get().value_at_fraction(at - drag.grab_offset);
        let low = self.ends.get()[0].to_f64();
        let Some(end) = drag.end.or((wanted != low).then_some(usize::from(wanted > low))) else {
            return;
        };
        if drag.end.is_none() {
            self.drag.set(Some(ThumbDrag { end: Some(end), ..drag }));
            self.thumbs[end].focus();
        }
        self.write_end(end, wanted);
    }

    fn write_end(self, end: usize, wanted: f64) {
        let mut ends = self.ends.get();
        let other = ends[1 - end];
        let passes_other = if end == 0 { wanted > other.to_f64() } else { wanted < other.to_f64() };
        ends[end] = if passes_other { other } else { T::from_f64(wanted) };
        if ends != self.ends.get() {
            self.value.set(ends[0]..=ends[1]);
        }
    }

    fn notify_commit(self, start_ends: [T; 2]) {
        // The binding's setter may have disposed of the slider.
        let Some(handlers) = self.on_commit.try_get().filter(|_| !self.value.is_disposed()) else {
            return;
        };
        let [low, high] = self.ends.get();
        if [low, high] != start_ends {
            for handler in handlers.borrow_mut().iter_mut() {
                handler(low..=high);
            }
        }
    }
}
