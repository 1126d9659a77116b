//! The slider.

mod display;
mod edit;
mod model;
mod range;
mod track;

use std::ops::RangeInclusive;
use std::panic::Location;

pub use self::display::SliderHandle;
pub use self::edit::ChangeSource;
use self::edit::{SliderInput, SliderListeners};
use self::model::{SliderModel, default_format};
pub use self::range::{RangeSlider, range_slider};
use self::track::{CustomParts, TrackGeometry};
use super::stops::SteppedRange;
use super::styled::space;
use crate::accessibility::Orientation;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// A slider: see [`slider`].
#[must_use = "a view shows only once it is given to a parent"]
pub struct Slider<T> {
    root: AnyView,
    this: ViewRef,
    model: SliderModel<T>,
    handle: SliderHandle<T>,
    label: Prop<String>,
    shows_label: bool,
    is_vertical: bool,
    custom: CustomParts,
    format: Option<Box<dyn Fn(T) -> String>>,
    commits_on_release: bool,
    listeners: SliderListeners<T>,
}

opaque_debug!([T] Slider<T>);

/// A slider, from 0 to 100 in steps of 1 by default.
///
/// The pointer and the keys share one rule: a value is clamped to the range, then snapped to the
/// nearest stop. The stops are the minimum, every step from it, and the maximum. The arrow keys go
/// to the next stop, the Page keys ten stops, and Home and End to the ends.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let volume = Value::new(0.5);
/// slider("Volume", volume).range(0.0..=1.0).step(0.1).on_commit(|volume| println!("{volume}"))
/// # });
/// ```
#[track_caller]
#[doc(alias("range_input", "trackbar", "scale"))]
pub fn slider<T: Number, M>(
    label: impl IntoProp<String, M>,
    value: impl Into<Binding<T>>,
) -> Slider<T> {
    let this = ViewRef::new();
    let model = SliderModel::new(value.into(), this, Location::caller());
    Slider {
        root: block().view_ref(this).focusable(true).hide_focus_ring(),
        this,
        model,
        handle: SliderHandle::new(model),
        label: label.into_prop(),
        shows_label: true,
        is_vertical: false,
        custom: CustomParts::default(),
        format: None,
        commits_on_release: false,
        listeners: SliderListeners { change: Vec::new(), commit: Vec::new() },
    }
}

impl<T: Number> Slider<T> {
    /// Sets the minimum and the maximum. With no [`step`](Self::step), a float may then take any
    /// value between them.
    #[track_caller]
    pub fn range<M>(self, range: impl IntoProp<RangeInclusive<T>, M>) -> Self {
        self.model.range.set(Some(range.into_prop()));
        self
    }

    /// Sets the step between the slider's allowed values.
    #[track_caller]
    pub fn step<M>(self, step: impl IntoProp<T, M>) -> Self {
        self.model.step.set(Some(step.into_prop()));
        self
    }

    /// Makes the slider vertical, with the minimum at the bottom, the value above and the label
    /// below.
    pub fn vertical(self) -> Self {
        Self { is_vertical: true, ..self }
    }

    /// Replaces the track with any view. The view is stretched to the slider's length, and needs a
    /// thickness of its own.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
    /// let ramp = Gradient::linear(90_f64.to_radians(), [(0.0, Color::BLACK), (1.0, Color::WHITE)]);
    /// slider("Brightness", Value::new(70))
    ///     .track(block().height(12).radius(6).gradient(ramp))
    ///     .fill(block())
    ///     .thumb(block().width(8).height(20).radius(3).background(Color::WHITE).border(1, Color::BLACK))
    /// # });
    /// ```
    pub fn track(mut self, track: impl View) -> Self {
        self.custom.track = Some(track.any());
        self
    }

    /// Replaces the bar from the minimum to the value with any view. The view is laid out at that
    /// length, and needs a thickness of its own.
    pub fn fill(mut self, fill: impl View) -> Self {
        self.custom.fill = Some(fill.any());
        self
    }

    /// Replaces the thumb with any view, of any size. The thumb stays inside the track's ends.
    #[doc(alias = "knob")]
    pub fn thumb(mut self, thumb: impl View) -> Self {
        self.custom.thumb = Some(thumb.any());
        self
    }

    /// Sets how the value is formatted, beside the label and for assistive technology.
    pub fn format(self, format: impl Fn(T) -> String + 'static) -> Self {
        Self { format: Some(Box::new(format)), ..self }
    }

    /// Hides the label and the formatted value. The label is still the accessible name.
    pub fn hide_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    /// While true, the slider is a bar that shows the value, and that the user cannot change.
    #[track_caller]
    pub fn read_only<M>(self, read_only: impl IntoProp<bool, M>) -> Self {
        self.model.read_only.set(read_only.into_prop());
        self
    }

    /// Makes the slider write its bound value only when a drag ends. Until then just the thumb and
    /// the label change.
    pub fn commit_on_release(self) -> Self {
        Self { commits_on_release: true, ..self }
    }

    /// Handles each change of the slider's value, by the user or by the program.
    pub fn on_change(mut self, handler: impl FnMut(T, ChangeSource) + 'static) -> Self {
        self.listeners.change.push(Box::new(handler));
        self
    }

    /// Handles the end of each edit by which the user changed the value: a drag or a key.
    pub fn on_commit(mut self, handler: impl FnMut(T) + 'static) -> Self {
        self.listeners.commit.push(Box::new(handler));
        self
    }

    /// Makes the slider's thumb and bar animate to each value that the program writes. The user's
    /// own edits still show at once.
    #[track_caller]
    pub fn display_mover<M>(self, mover: impl IntoProp<Mover, M>) -> Self {
        self.handle.set_animation_spec(mover.into_prop());
        self
    }

    /// Returns the handle through which a program reads and animates the slider's display value.
    pub fn handle(&self) -> SliderHandle<T> {
        self.handle
    }

    fn build_view(self) -> AnyView {
        let Self { root, this, model, handle, label, shows_label, is_vertical, format, .. } = self;
        let input = SliderInput::new(model, handle, self.commits_on_release, self.listeners);
        handle.observe_value_and_mover();

        let shown_value =
            move || input.uncommitted_value().unwrap_or_else(|| model.finite_value.get());
        let value_text = Computed::new(move || {
            let value = shown_value();
            format
                .as_ref()
                .map_or_else(|| default_format(value, model.stops.get()), |format| format(value))
        });
        let state = move || {
            PartState::from(this.status()).read_only(model.is_read_only()).vertical(is_vertical)
        };
        let texts = shows_label.then(|| {
            (
                text(label),
                text(value_text).tabular_figures(true).styled_as(Part::VALUE_LABEL, state),
            )
        });
        let fraction = move || {
            let display = input.uncommitted_value().map_or_else(|| handle.display(), T::to_f64);
            model.stops.get().fraction_of_range(display)
        };
        let track = TrackGeometry::new(this, is_vertical);
        let area = track.build_area(self.custom, state, fraction).on_gesture(
            move |event| input.claim_press(event, track),
            move |event| input.handle_pointer(event, track),
        );

        root.build(|| add_label_and_value(is_vertical, texts, area))
            .styled_as(Part::SLIDER, state)
            .on_key(move |event| input.handle_key(event, track.text_direction()))
            .on_action(move |action| input.handle_accessibility_action(action))
            .semantics(move || {
                let SteppedRange { min, max, step } = model.stops.get();
                Semantics::new(Role::Slider)
                    .label(label.get())
                    .value(value_text.get())
                    .reading(shown_value().to_f64(), min..=max, step)
                    .read_only(model.is_read_only())
                    .orientation(if is_vertical {
                        Orientation::Vertical
                    } else {
                        Orientation::Horizontal
                    })
            })
    }
}

/// Puts the label and the formatted value around the track.
fn add_label_and_value(
    is_vertical: bool,
    texts: Option<(AnyView, AnyView)>,
    area: AnyView,
) -> Vec<AnyView> {
    let parts = if is_vertical {
        let (label, value) = texts.unzip();
        [value, Some(area.grow(1).shrink(1)), label]
            .map(|part| part.map(|part| part.align_self(Align::Center)))
    } else {
        let heading = texts.map(|(label, value)| row((label.grow(1), value)).gap(space(3.0)));
        [heading, Some(area), None]
    };
    parts.into_iter().flatten().collect()
}

impl<T: Number> View for Slider<T> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
