//! The number input.

use std::ops::RangeInclusive;
use std::panic::Location;

use fusion_core::{Report, ReportKind, report};

use super::field::{FieldParts, field_options};
use super::stops::SteppedRange;
use crate::prelude::*;

/// The first integer that `f64` cannot tell from the next one.
const FIRST_INEXACT_INTEGER: f64 = (1_u64 << 53) as f64;

/// A labelled field for a number. [`number_input`] creates one.
#[must_use = "a view shows only once it is given to a parent"]
pub struct NumberInput<T> {
    field: FieldParts,
    editor: TextEditor,
    model: NumberModel<T>,
    created_at: &'static Location<'static>,
    range: Option<Prop<RangeInclusive<T>>>,
    step: Option<Prop<T>>,
    submit: Vec<Box<dyn FnMut()>>,
}

opaque_debug!([T] NumberInput<T>);

/// Creates a field for a number. By default the field has no range, and only integers have a step.
///
/// Typed text is a draft until it is committed: by Enter, by a blur of the field or its window, by
/// a key that may be one of the app's shortcuts, or by a request to close the window. The number is
/// then clamped to the range and snapped to the nearest stop, as in a [slider](slider()). Escape
/// discards the draft.
///
/// A draft that [`parse_number`] refuses leaves the value unchanged, and the field says why. The up
/// and down arrows go to the next stop, and the Page keys move ten stops.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// number_input("Copies", Value::new(1_u32)).range(1..=99)
/// # });
/// ```
#[doc(alias("spin_box", "spin_button", "stepper", "number_field"))]
#[track_caller]
pub fn number_input<T: Number, M>(
    label: impl IntoProp<String, M>,
    value: impl Into<Binding<T>>,
) -> NumberInput<T> {
    let field = FieldParts::new(label.into_prop());
    let value = value.into();
    let stops = Value::new(SteppedRange { min: f64::NEG_INFINITY, max: f64::INFINITY, step: None });
    let model =
        NumberModel { value, stops, draft: Value::new(None), draft_error: Value::new(None) };
    let shown = Binding::new(
        move || model.draft.get().unwrap_or_else(|| value.get().to_string()),
        move |draft| {
            model.draft.set(Some(draft));
            model.draft_error.set(None);
        },
    );
    let editor = TextEditor::inside(&field.root, shown).on_commit(move || _ = model.commit_draft());
    let created_at = Location::caller();
    NumberInput { field, editor, model, created_at, range: None, step: None, submit: Vec::new() }
}

impl<T: Number> NumberInput<T> {
    field_options!();

    /// Sets the least and the greatest number that the field accepts, either of which may be
    /// infinite.
    ///
    /// A range that runs downwards is reported and ignored.
    #[track_caller]
    pub fn range<M>(self, range: impl IntoProp<RangeInclusive<T>, M>) -> Self {
        Self { range: Some(range.into_prop()), ..self }
    }

    /// Sets the step between allowed values, which count from the minimum or, with no minimum, from
    /// zero.
    ///
    /// A step that is not finite and above zero is reported and ignored.
    #[track_caller]
    pub fn step<M>(self, step: impl IntoProp<T, M>) -> Self {
        Self { step: Some(step.into_prop()), ..self }
    }

    /// Handles Enter, once the typed number has been accepted.
    pub fn on_submit(mut self, handler: impl FnMut() + 'static) -> Self {
        self.submit.push(Box::new(handler));
        self
    }

    fn build_view(self) -> AnyView {
        let Self { mut field, editor, model, created_at, range, step, mut submit } = self;
        Observer::new(move || {
            let ends = range.map(|range| range.get().into_inner());
            let (min, max) = ends.map_or((f64::NEG_INFINITY, f64::INFINITY), |(min, max)| {
                (min.to_f64(), max.to_f64())
            });
            let step = step.map(|step| step.get().to_f64()).or(T::IS_INTEGER.then_some(1.0));
            match SteppedRange::with_unbounded_range(min, max, step) {
                Ok(stops) => model.stops.set(stops),
                Err(why) => report(Report::new(ReportKind::InvalidValue, why, created_at)),
            }
        });
        let FieldParts { this, error, .. } = field;
        Observer::on_change(
            move || model.value.get().to_f64().to_bits(),
            move |_| {
                if !this.status().focused {
                    model.discard_draft();
                }
            },
        );
        field.error = (move || model.draft_error.get().or_else(|| error.get())).into_prop();
        let semantics = field.field_semantics(Role::NumberField);
        let editor = editor.tabular_figures(true).field_semantics(move || {
            let SteppedRange { min, max, step } = model.stops.get();
            let value = model.value.get().to_f64();
            if value.is_finite() {
                semantics().reading(value, min..=max, step)
            } else {
                semantics()
            }
        });
        field
            .build_single_line_field(editor)
            .on_key(move |event| model.handle_key(event, &mut submit))
            .on_action(move |action| match *action {
                Action::Increment => model.step_value(1),
                Action::Decrement => model.step_value(-1),
                Action::SetNumber(number) => _ = model.commit_number(Ok(number)),
                Action::SetText(_) => _ = model.commit_draft(),
                _ => {}
            })
    }
}

impl<T: Number> View for NumberInput<T> {
    fn root(&self) -> &AnyView {
        &self.field.root
    }

    fn any(self) -> AnyView {
        self.field.root.scope().run(|| self.build_view())
    }
}

#[derive(Clone, Copy)]
struct NumberModel<T> {
    value: Binding<T>,
    stops: Value<SteppedRange>,
    /// The text that was typed and is not yet committed.
    draft: Value<Option<String>>,
    /// The reason why the typed text was not accepted as a number.
    draft_error: Value<Option<String>>,
}

impl<T: Number> NumberModel<T> {
    fn discard_draft(self) {
        self.draft.set(None);
        self.draft_error.set(None);
    }

    /// Parses any typed but uncommitted text, and writes the number to the bound value. Returns
    /// false if the draft is refused.
    fn commit_draft(self) -> bool {
        self.draft.try_get().flatten().is_none_or(|draft| self.commit_number(parse_draft(&draft)))
    }

    fn commit_number(self, number: Result<f64, String>) -> bool {
        let checked = number.and_then(|number| {
            let value = T::from_f64(self.stops.get().snap_to_step(number));
            let limit = if T::IS_INTEGER { FIRST_INEXACT_INTEGER } else { f64::INFINITY };
            let fits = !number.is_nan() && value.to_f64().abs() < limit;
            fits.then_some(value).ok_or_else(|| "That number is too large".to_owned())
        });
        match &checked {
            Ok(value) => {
                self.discard_draft();
                if self.value.get() != *value {
                    self.value.set(*value);
                }
            }
            Err(why) => self.draft_error.set(Some(why.clone())),
        }
        checked.is_ok()
    }

    fn step_value(self, count: i32) {
        let from =
            self.draft.get().map_or(Ok(self.value.get().to_f64()), |draft| parse_draft(&draft));
        self.commit_number(from.map(|from| self.stops.get().add_steps(from, count)));
    }

    fn handle_key(self, event: &KeyEvent, submit: &mut [Box<dyn FnMut()>]) {
        match event.key {
            // The value's setter may have disposed the field when this key committed the draft.
            _ if !event.modifiers.is_plain() || self.draft.is_disposed() => return,
            Key::ArrowUp => self.step_value(1),
            Key::ArrowDown => self.step_value(-1),
            Key::PageUp => self.step_value(10),
            Key::PageDown => self.step_value(-10),
            Key::Escape if self.draft.get().is_some() => self.discard_draft(),
            Key::Enter if !self.commit_draft() => {}
            Key::Enter if !submit.is_empty() => {
                for handler in submit.iter_mut().take_while(|_| !self.draft.is_disposed()) {
                    handler();
                }
            }
            _ => return,
        }
        event.consume();
    }
}

fn parse_draft(draft: &str) -> Result<f64, String> {
    parse_number(draft).map_err(|why| why.to_string())
}
