//! The slider.

use std::ops::RangeInclusive;
use std::panic::Location;

use fusion_core::{Report, ReportKind, report};

use super::stops::Stops;
use crate::prelude::*;

const THUMB: f64 = 16.0;
const TRACK: f64 = 4.0;
const DEFAULT_STOPS: Stops = Stops { min: 0.0, max: 100.0, step: Some(1.0) };

/// Who changed a control's value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ChangeSource {
    /// The user, through this control.
    User,
    /// Anything else.
    Program,
}

/// A slider: see [`slider`].
#[must_use = "a view shows only once it is given to a parent"]
pub struct Slider<T> {
    root: AnyView,
    made: &'static Location<'static>,
    this: ViewRef,
    label: Prop<String>,
    shows_label: bool,
    range: Option<Prop<RangeInclusive<T>>>,
    step: Option<Prop<T>>,
    format: Option<Box<dyn Fn(T) -> String>>,
    read_only: Prop<bool>,
    commits_on_release: bool,
    value: Binding<T>,
    listeners: Listeners<T>,
}

struct Listeners<T> {
    change: Vec<Box<dyn FnMut(T, ChangeSource)>>,
    commit: Vec<Box<dyn FnMut(T)>>,
}

/// A slider, from 0 to 100 in steps of 1 unless it is told otherwise.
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
pub fn slider<T: Number, M>(
    label: impl IntoProp<String, M>,
    value: impl Into<Binding<T>>,
) -> Slider<T> {
    let this = ViewRef::new();
    Slider {
        root: block().view_ref(this).focusable(true).hide_focus_ring().min_width(4.0 * THUMB),
        made: Location::caller(),
        this,
        label: label.into_prop(),
        shows_label: true,
        range: None,
        step: None,
        format: None,
        read_only: false.into_prop(),
        commits_on_release: false,
        value: value.into(),
        listeners: Listeners { change: Vec::new(), commit: Vec::new() },
    }
}

impl<T: Number> Slider<T> {
    /// Sets its ends. With no [`step`](Self::step), a float may then take any value between them.
    #[track_caller]
    pub fn range<M>(self, range: impl IntoProp<RangeInclusive<T>, M>) -> Self {
        Self { range: Some(range.into_prop()), ..self }
    }

    /// Sets the distance between its stops.
    #[track_caller]
    pub fn step<M>(self, step: impl IntoProp<T, M>) -> Self {
        Self { step: Some(step.into_prop()), ..self }
    }

    /// Sets how its value is written, beside the label and for assistive technology.
    pub fn format(self, format: impl Fn(T) -> String + 'static) -> Self {
        Self { format: Some(Box::new(format)), ..self }
    }

    /// Leaves the label and the written value undrawn. The label is still the accessible name.
    pub fn hide_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    /// While true it is a bar that shows the value, and that the user cannot change.
    #[track_caller]
    pub fn read_only<M>(self, read_only: impl IntoProp<bool, M>) -> Self {
        Self { read_only: read_only.into_prop(), ..self }
    }

    /// Writes the value only when a drag ends. Until then just the thumb and the written value move.
    pub fn commit_on_release(self) -> Self {
        Self { commits_on_release: true, ..self }
    }

    /// Handles each change of its value, whoever made it.
    pub fn on_change(mut self, handler: impl FnMut(T, ChangeSource) + 'static) -> Self {
        self.listeners.change.push(Box::new(handler));
        self
    }

    /// Handles the end of each edit by which the user changed the value: a drag or a key.
    pub fn on_commit(mut self, handler: impl FnMut(T) + 'static) -> Self {
        self.listeners.commit.push(Box::new(handler));
        self
    }

    /// Follows the range and the step, and keeps the last good ones.
    fn stops(&self) -> Prop<Stops> {
        let (range, step, made, stops) =
            (self.range, self.step, self.made, Value::new(DEFAULT_STOPS));
        Observer::new(move || {
            let ends = range
                .map(|range| range.with(|range| (range.start().to_f64(), range.end().to_f64())));
            let (min, max) = ends.unwrap_or((DEFAULT_STOPS.min, DEFAULT_STOPS.max));
            let step = step.map(|step| step.get().to_f64());
            match Stops::new(min, max, step.or((T::IS_INTEGER || range.is_none()).then_some(1.0))) {
                Ok(good) => stops.set(good),
                Err(why) => report(Report::new(ReportKind::InvalidValue, why, made)),
            }
        });
        stops.into()
    }
}

impl<T: Number> View for Slider<T> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.assemble())
    }
}

/// A press that is moving the thumb.
#[derive(Clone, Copy, PartialEq)]
struct Drag<T> {
    /// How far from the thumb's centre it was gripped.
    grip: f64,
    began_at: T,
    /// Where the thumb is, while the value has to wait for the release.
    draft: Option<T>,
}

/// A slider's state, and every way in which the user changes it.
struct Model<T> {
    value: Binding<T>,
    stops: Prop<Stops>,
    read_only: Prop<bool>,
    commits_on_release: bool,
    drag: Value<Option<Drag<T>>>,
    /// The last value that listeners were told of.
    told: Value<T>,
    listeners: Value<std::rc::Rc<std::cell::RefCell<Listeners<T>>>>,
}

impl<T: Copy> Clone for Model<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Copy> Copy for Model<T> {}

impl<T: Number> Model<T> {
    fn shown(self) -> T {
        self.drag.get().and_then(|drag| drag.draft).unwrap_or_else(|| self.value.get())
    }

    fn tell(self, source: ChangeSource) {
        let value = self.value.peek();
        if self.told.peek() != value {
            self.told.set(value);
            self.listeners
                .peek()
                .borrow_mut()
                .change
                .iter_mut()
                .for_each(|handler| handler(value, source));
        }
    }

    fn write(self, value: T) {
        if self.value.peek() != value {
            self.value.set(value);
            self.tell(ChangeSource::User);
        }
    }

    fn commit(self, began_at: T) {
        let value = self.value.peek();
        if value != began_at {
            self.listeners.peek().borrow_mut().commit.iter_mut().for_each(|handler| handler(value));
        }
    }

    /// A whole edit at once, to the number that `choose` picks.
    fn jump(self, choose: impl FnOnce(Stops, f64) -> f64) {
        if !self.read_only.get() && self.drag.get().is_none() {
            let began_at = self.value.get();
            self.write(T::from_f64(choose(self.stops.get(), began_at.to_f64())));
            self.commit(began_at);
        }
    }

    fn step(self, count: i32) {
        self.jump(|stops, value| stops.stepped(value, count));
    }

    fn key(self, event: &KeyEvent) {
        match event.key {
            _ if !event.modifiers.is_plain() || self.read_only.get() => return,
            Key::ArrowRight | Key::ArrowUp => self.step(1),
            Key::ArrowLeft | Key::ArrowDown => self.step(-1),
            Key::PageUp => self.step(10),
            Key::PageDown => self.step(-10),
            Key::Home => self.jump(|stops, _| stops.min),
            Key::End => self.jump(|stops, _| stops.max),
            _ => return,
        }
        event.consume();
    }

    fn pointer(self, event: &PointerEvent) {
        let (stops, travel) = (self.stops.get(), (event.size.width - THUMB).max(1.0));
        let x = event.position.x - THUMB / 2.0;
        let follow = |drag: Drag<T>| {
            let value = T::from_f64(stops.at_fraction((x - drag.grip) / travel));
            match self.commits_on_release {
                true => self.drag.set(Some(Drag { draft: Some(value), ..drag })),
                false => self.write(value),
            }
        };
        match (event.phase, self.drag.get()) {
            (_, None) if event.is_primary_down() && !self.read_only.get() => {
                event.capture();
                let began_at = self.value.get();
                let grip = Some(x - stops.fraction(began_at.to_f64()) * travel)
                    .filter(|grip| grip.abs() <= THUMB / 2.0);
                let drag = Drag { grip: grip.unwrap_or(0.0), began_at, draft: None };
                self.drag.set(Some(drag));
                if grip.is_none() {
                    follow(drag);
                }
            }
            (PointerPhase::Move, Some(drag)) if !self.read_only.get() => follow(drag),
            (PointerPhase::Move | PointerPhase::Up | PointerPhase::Cancel, Some(drag)) => {
                self.drag.set(None);
                if let Some(draft) = drag.draft.filter(|_| event.phase == PointerPhase::Up) {
                    self.write(draft);
                }
                self.commit(drag.began_at);
            }
            _ => {}
        }
    }
}

impl<T: Number> Slider<T> {
    fn assemble(self) -> AnyView {
        let stops = self.stops();
        let Self { root, this, label, value, read_only, commits_on_release, format, .. } = self;
        let (drag, told) = (Value::new(None), Value::new(value.peek()));
        let listeners = Value::new(std::rc::Rc::new(self.listeners.into()));
        let model = Model { value, stops, read_only, commits_on_release, drag, told, listeners };
        Observer::on_change(value, move |_| model.tell(ChangeSource::Program));

        let written = Computed::new(move || match &format {
            Some(format) => format(model.shown()),
            None => format!("{:.*}", stops.get().decimals(), model.shown()),
        });
        let (feel, theme) = (Feel::of(this), theme());
        let heading = self.shows_label.then(|| {
            let value = text(written)
                .tabular_figures(true)
                .color(move || feel.get().dim(theme.with(|theme| theme.colors.muted)));
            row((
                text(label)
                    .grow(1)
                    .color(move || feel.get().dim(theme.with(|theme| theme.colors.text))),
                value,
            ))
            .gap(12)
        });
        let track = canvas(move |painter| {
            let fraction = stops.get().fraction(model.shown().to_f64());
            paint(
                painter,
                fraction,
                !read_only.get(),
                feel.get(),
                &theme.with(|theme| theme.colors),
            );
        });

        root.build(|| (heading, track.height(28).on_pointer(move |event| model.pointer(event))))
            .on_key(move |event| model.key(event))
            .on_action(move |action| match *action {
                Action::Increment => model.step(1),
                Action::Decrement => model.step(-1),
                Action::SetNumber(number) if number.is_finite() => {
                    model.jump(|stops, _| stops.snap(number))
                }
                _ => {}
            })
            .semantics(move || {
                let Stops { min, max, step } = stops.get();
                Semantics::new(Role::Slider)
                    .label(label.get())
                    .value(written.get())
                    .reading(value.get().to_f64(), min..=max, step)
                    .read_only(read_only.get())
            })
    }
}

fn paint(painter: &mut Painter<'_>, fraction: f64, has_thumb: bool, feel: Feel, colors: &Palette) {
    let Size { width, height } = painter.size();
    let (inset, thickness) = if has_thumb { (THUMB / 2.0, TRACK) } else { (0.0, 2.0 * TRACK) };
    let centre = Point::new(inset + fraction * (width - 2.0 * inset), height / 2.0);
    let track = Rect::from_center_size((width / 2.0, centre.y), (width, thickness));
    let accent = feel.dim(colors.accent);
    painter.fill(track, thickness, feel.dim(colors.line));
    painter.fill(Rect { x1: centre.x, ..track }, thickness, accent);
    if !has_thumb {
        return painter.focus_ring(track, thickness, colors.accent.with_alpha(feel.ringed));
    }
    let thumb = Rect::from_center_size(centre, (THUMB, THUMB));
    let halo = colors.accent.with_alpha(0.16 * feel.hovered + 0.14 * feel.pressed);
    painter.fill(thumb.inflate(4.0, 4.0), THUMB, halo);
    painter.fill(thumb, THUMB, colors.accent.mix(colors.panel, 0.55 * feel.disabled));
    painter.fill(
        thumb.inflate(-2.0, -2.0),
        THUMB,
        colors.knob.mix(colors.panel, 0.55 * feel.disabled),
    );
    painter.focus_ring(thumb, THUMB, colors.accent.with_alpha(feel.ringed));
}
