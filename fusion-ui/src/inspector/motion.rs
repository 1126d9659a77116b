//! The page of motion: what moves, where it was made, and its curve.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::census::{Mobile, Move};
use fusion_animate::kurbo::{BezPath, Line};
use indexmap::IndexMap;

use super::parts::{LAYOUT, PAINT, PRESENTED, ROSE, SKY, card, code, muted, place};
use super::subject::Subject;
use crate::prelude::*;

/// How many that have come to rest stay in the list.
const RESTING: usize = 50;

#[derive(Clone)]
struct Seen {
    mobile: Mobile,
    /// Its latest moves, which stay to be looked at. Only a row that shows keeps them up to date.
    moves: Rc<RefCell<Vec<Move>>>,
}

impl PartialEq for Seen {
    fn eq(&self, other: &Self) -> bool {
        self.mobile == other.mobile
    }
}

/// What moves now, and what did lately, in the order in which each was first seen.
#[derive(Clone, Copy)]
pub(super) struct Mobiles {
    all: Value<Vec<Seen>>,
    moving: Value<usize>,
}

impl Mobiles {
    pub(super) fn new(subject: Subject) -> Self {
        let (all, moving) = (Value::new(Vec::<Seen>::new()), Value::new(0));
        Observer::new(move || {
            subject.read(|_| ());
            let found =
                [Clock::presentation(), Clock::simulation()].into_iter().flat_map(Clock::census);
            let mut new: IndexMap<_, _> = found.map(|mobile| (mobile.key(), mobile)).collect();
            moving.set(new.len());
            let (mut kept, mut resting) = (all.peek(), 0);
            kept.reverse();
            kept.retain(|old| {
                let is_moving = new.swap_remove(&old.mobile.key()).is_some();
                resting += usize::from(!is_moving);
                is_moving
                    || (old.mobile.is_alive()
                        && !old.moves.borrow().is_empty()
                        && resting <= RESTING)
            });
            let see = |(index, mobile): (usize, Mobile)| {
                let moves = if index < RESTING { untrack(|| mobile.moves()) } else { Vec::new() };
                Seen { mobile, moves: Rc::new(moves.into()) }
            };
            all.set(kept.into_iter().rev().chain(new.into_values().enumerate().map(see)).collect());
        });
        Self { all, moving }
    }
}

pub(super) fn page(subject: Subject, mobiles: Mobiles) -> impl View {
    let list = virtual_each(
        mobiles.all,
        |seen| seen.mobile.key(),
        move |seen| entry(subject, seen.peek()),
    );
    let summary = move || match (mobiles.moving.get(), mobiles.all.with(Vec::len)) {
        (_, 0) => "Nothing has moved since the inspector opened".into(),
        (moving, all) => format!("{moving} under way, {} at rest", all - moving),
    };
    column((
        muted(summary).name("summary"),
        list.name("list of motion").label("Motion").grow(1).basis(0),
    ))
    .gap(12)
    .grow(1)
    .min_height(0)
}

fn entry(subject: Subject, Seen { mobile, moves: kept }: Seen) -> impl View {
    let (moves, is_moving) = (Value::new(kept.borrow().clone()), Value::new(false));
    let kind = if mobile.is_playback() { "Playback" } else { "Transition" };

    Observer::new(move || {
        subject.read(|_| ());
        let now = untrack(|| mobile.moves());
        is_moving.set(!now.is_empty());
        if !now.is_empty() {
            kept.replace(now.clone());
            moves.set(now);
        }
    });
    let numbered = move || moves.get().into_iter().enumerate().collect::<Vec<_>>();
    let steps = each(
        numbered,
        |(number, _)| *number,
        move |step| step_view(kind, Computed::new(move || step.get().1), is_moving),
    );
    let entry = card(column(steps))
        .gap(12)
        .padding(12)
        .visible(move || moves.with(|moves| !moves.is_empty()));
    column(entry.margin_bottom(8).opacity(move || if is_moving.get() { 1.0 } else { 0.6 }))
}

fn step_view(kind: &'static str, step: Computed<Move>, is_moving: Value<bool>) -> impl View {
    let title = move || step.with(|step| format!("{kind} of {}", without_paths(step.type_name)));
    let words = column((
        text(title).font_weight(FontWeight::Medium).max_lines(1),
        code(text(move || step.with(|step| place(step.site)))).max_lines(1),
        code(muted(move || step.with(|step| format!("{:?}", step.mover)))).max_lines(2),
    ));
    let plot = canvas(move |painter| step.with(|step| plot(painter, step, is_moving.get())));
    let length = muted(move || step.with(|step| format!("{:.2} s", step.span.1)))
        .font_size(11)
        .text_align(TextAlign::End);
    row((
        words.gap(2).grow(1).basis(0).min_width(0),
        column((plot.width(132).height(48), length)).gap(2),
    ))
    .gap(12)
}

fn without_paths(type_name: &str) -> String {
    let words = type_name.split_inclusive(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
    words.filter_map(|word| word.rsplit("::").next()).collect()
}

fn plot(painter: &mut Painter<'_>, step: &Move, is_moving: bool) {
    let (size, ink) = (painter.size(), painter.text_style().color);
    let finite = step.curves.iter().flatten().filter(|value| value.is_finite());
    let (low, high) =
        finite.fold((0.0, 0.0), |(low, high), &value| (value.min(low), value.max(high)));
    let y = |value: f64| (high - value) / (high - low).max(f64::MIN_POSITIVE) * size.height;
    painter.stroke_path(&Line::new((0.0, y(0.0)), (size.width, y(0.0))), 1.0, ink.with_alpha(0.2));
    let moving = step.curves.iter().filter(|curve| curve.iter().any(|&value| value != 0.0));
    for (curve, color) in moving.zip([PRESENTED, SKY, PAINT, LAYOUT, ROSE]) {
        let mut path = BezPath::new();
        path.move_to((0.0, y(curve[0])));
        let stride = size.width / (curve.len() - 1) as f64;
        curve
            .iter()
            .enumerate()
            .for_each(|(at, &value)| path.line_to((at as f64 * stride, y(value))));
        painter.stroke_path(&path, 1.5, color);
    }
    if is_moving {
        let x =
            size.width * ((step.time - step.span.0) / (step.span.1 - step.span.0)).clamp(0.0, 1.0);
        painter.fill(Rect::new(x - 0.5, 0.0, x + 0.5, size.height), 0, ink);
    }
}
