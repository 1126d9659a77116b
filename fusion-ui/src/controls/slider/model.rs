//! A slider's value, range and step, and the conditions under which the value may change.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::panic::Location;

use fusion_core::{Report, ReportKind, report};

use crate::controls::stops::SteppedRange;
use crate::prelude::*;

const DEFAULT_RANGE_AND_STEP: SteppedRange = SteppedRange { min: 0.0, max: 100.0, step: Some(1.0) };

/// A slider's value, range and mode, apart from how they are drawn. The options are state, since a
/// handle can be taken before they are set.
#[derive(Clone, Copy)]
pub(super) struct SliderModel<T> {
    pub value: Binding<T>,
    /// The value, or the last finite value while the current one is not finite.
    pub finite_value: Computed<T>,
    pub range: Value<Option<Prop<RangeInclusive<T>>>>,
    pub step: Value<Option<Prop<T>>>,
    pub read_only: Value<Prop<bool>>,
    /// The slider's last valid range and step.
    pub stops: Computed<SteppedRange>,
    /// False while the slider is disabled, or hidden after having shown. A view counts as hidden
    /// until its first frame, and a timeline may well start before that.
    pub is_available: Computed<bool>,
}

impl<T: Number> SliderModel<T> {
    pub(super) fn new(
        value: Binding<T>,
        view: ViewRef,
        created_at: &'static Location<'static>,
    ) -> Self {
        let range = Value::new(None);
        let step = Value::new(None);
        let stops = last_valid_stops(range, step, created_at);
        let has_shown = Cell::new(false);
        let is_available = Computed::new(move || {
            let status = view.status();
            has_shown.set(has_shown.get() || !status.hidden);
            !(status.disabled || status.hidden && has_shown.get())
        });
        let read_only = Value::new(false.into_prop());
        Self {
            value,
            finite_value: last_finite_value(value, created_at),
            range,
            step,
            read_only,
            stops,
            is_available,
        }
    }

    pub(super) fn is_read_only(self) -> bool {
        self.read_only.get().get()
    }
}

/// Formats a slider value with as many decimals as the step needs, and never as a negative zero.
pub(super) fn default_format<T: Number>(value: T, stops: SteppedRange) -> String {
    let formatted = format!("{value:.*}", stops.decimals_to_show());
    match formatted.strip_prefix('-') {
        Some(zero) if zero.parse() == Ok(0.0) => zero.into(),
        _ => formatted,
    }
}

/// Returns state that tracks a slider's range and step, but reports and skips any that are invalid.
pub(super) fn last_valid_stops<T: Number>(
    range: Value<Option<Prop<RangeInclusive<T>>>>,
    step: Value<Option<Prop<T>>>,
    created_at: &'static Location<'static>,
) -> Computed<SteppedRange> {
    let last_valid = Cell::new(DEFAULT_RANGE_AND_STEP);
    Computed::new(move || {
        match validated_stepped_range(range.get(), step.get()) {
            Ok(valid) => last_valid.set(valid),
            Err(why) => report(Report::new(ReportKind::InvalidValue, why, created_at)),
        }
        last_valid.get()
    })
}

/// Returns state that tracks `value`, but reports and skips any number that is not finite.
pub(super) fn last_finite_value<T: Number>(
    value: impl State<Output = T>,
    created_at: &'static Location<'static>,
) -> Computed<T> {
    let last_valid = Cell::new(T::from_f64(0.0));
    Computed::new(move || {
        match value.get() {
            valid if valid.to_f64().is_finite() => last_valid.set(valid),
            bad => {
                let message = format!("a slider's value must be finite, not {bad}");
                report(Report::new(ReportKind::InvalidValue, message, created_at));
            }
        }
        last_valid.get()
    })
}

fn validated_stepped_range<T: Number>(
    range: Option<Prop<RangeInclusive<T>>>,
    step: Option<Prop<T>>,
) -> Result<SteppedRange, String> {
    let ends = range.map(|range| range.with(|ends| (ends.start().to_f64(), ends.end().to_f64())));
    let (min, max) = ends.unwrap_or((DEFAULT_RANGE_AND_STEP.min, DEFAULT_RANGE_AND_STEP.max));
    let whole = (T::IS_INTEGER || range.is_none()).then_some(1.0);
    SteppedRange::new(min, max, step.map(|step| step.get().to_f64()).or(whole))
}
