//! The inspector's Motion page, which lists animations with their source lines and curves.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use fusion_animate::introspection::{AnimationHandle, MoveSnapshot, TunableMover};
use fusion_animate::kurbo::{BezPath, Line};
use indexmap::IndexMap;

use super::inspected_window::InspectedWindow;
use super::mover_code::mover_expression;
use super::parts::{
    LAYOUT_COLOR, LIGHT_BLUE, PAINT_COLOR, PINK, PRESENTED_BOUNDS_COLOR, format_call_site,
    muted_text, style_as_card, style_as_code,
};
use super::tuner::{PickedMove, Tuner};
use crate::prelude::*;

/// The most finished animations that stay in the inspector's list.
const MAX_FINISHED_ANIMATIONS: usize = 50;

/// One animation in the inspector's list of animations.
#[derive(Clone)]
struct ListedAnimation {
    animation: AnimationHandle,
    is_playback: bool,
    /// Snapshots of the animation's latest curves, which the inspector keeps showing after the
    /// animation ends. Only a visible row updates them.
    moves: Rc<RefCell<Vec<MoveSnapshot>>>,
}

impl PartialEq for ListedAnimation {
    fn eq(&self, other: &Self) -> bool {
        self.animation == other.animation
    }
}

pub(super) fn running_animations() -> impl Iterator<Item = AnimationHandle> {
    [Clock::presentation(), Clock::simulation()].into_iter().flat_map(Clock::animations)
}

/// The running and recently finished animations, in the order in which each was first seen.
#[derive(Clone, Copy)]
pub(super) struct AnimationList {
    all: Value<Vec<ListedAnimation>>,
    moving: Value<usize>,
}

impl AnimationList {
    pub(super) fn new(inspected: InspectedWindow) -> Self {
        let all = Value::new(Vec::<ListedAnimation>::new());
        let moving = Value::new(0);
        Observer::new(move || {
            inspected.read_tree(|_| ());
            let mut new: IndexMap<_, _> =
                running_animations().map(|animation| (animation.key(), animation)).collect();
            moving.set(new.len());
            let mut kept = all.peek();
            let mut resting = 0;
            let mut ended = HashSet::new();
            kept.reverse();
            kept.retain(|old| {
                let is_moving = new.swap_remove(&old.animation.key()).is_some();
                // Many animations exist only while they move. The latest of each sort stays, so
                // that it can be picked.
                let is_kept = |first: &MoveSnapshot| {
                    old.animation.is_alive()
                        || ended.insert((first.site, TunableMover::of(&first.mover).site))
                };
                let is_kept = !is_moving && old.moves.borrow().first().is_some_and(is_kept);
                resting += usize::from(is_kept);
                is_moving || (is_kept && resting <= MAX_FINISHED_ANIMATIONS)
            });
            let to_listed = |(index, animation): (usize, AnimationHandle)| {
                let moves = if index < MAX_FINISHED_ANIMATIONS {
                    untrack(|| animation.moves())
                } else {
                    Vec::new()
                };
                ListedAnimation {
                    is_playback: animation.is_playback(),
                    animation,
                    moves: Rc::new(moves.into()),
                }
            };
            all.set(
                kept.into_iter()
                    .rev()
                    .chain(new.into_values().enumerate().map(to_listed))
                    .collect(),
            );
        });
        Self { all, moving }
    }
}

pub(super) fn animations_tab(
    inspected: InspectedWindow,
    animations: AnimationList,
    tuner: Tuner,
) -> impl View {
    let list = virtual_each(
        animations.all,
        |listed| listed.animation.key(),
        move |listed| animation_row(inspected, listed.peek(), tuner),
    );
    let summary = move || match (animations.moving.get(), animations.all.with(Vec::len)) {
        (_, 0) => "Nothing has moved since the inspector opened".into(),
        (moving, all) => format!("{moving} under way, {} at rest", all - moving),
    };
    column((
        row((
            muted_text(summary).name("summary").grow(1),
            muted_text("Click one to tune it").visible(move || !animations.all.with(Vec::is_empty)),
        )),
        list.name("list of motion").label("Motion").grow(1).basis(0),
        tuner.panel(),
    ))
    .gap(12)
    .grow(1)
    .min_height(0)
}

fn animation_row(
    inspected: InspectedWindow,
    ListedAnimation { animation, is_playback, moves: kept }: ListedAnimation,
    tuner: Tuner,
) -> impl View {
    let moves = Value::new(kept.borrow().clone());
    let is_moving = Value::new(false);
    let kind = if is_playback { "Playback" } else { "Transition" };
    let key = animation.key();
    let handle = Value::new(animation.clone());
    let picked_index = move || {
        tuner
            .picked
            .with(|it| it.as_ref().filter(|it| it.animation.key() == key).map(|it| it.index))
    };

    Observer::new(move || {
        inspected.read_tree(|_| ());
        let now = untrack(|| animation.moves());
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
        move |step| {
            let index = step.get().0;
            let pick = move || {
                let picked = PickedMove { animation: handle.get(), index, snapshot: step.get().1 };
                tuner.picked.set(Some(picked));
            };
            animation_step_view(kind, Computed::new(move || step.get().1), is_moving, tuner)
                .semantics(move || {
                    Semantics::new(Role::Button).checked(picked_index() == Some(index))
                })
                .focusable(true)
                .on_click(pick)
        },
    );
    let colors = palette();
    let animation_row = style_as_card(column(steps))
        .border(1, move || if picked_index().is_some() { colors().accent } else { colors().line })
        .gap(12)
        .padding(12)
        .visible(move || moves.with(|moves| !moves.is_empty()));
    let opacity = move || if is_moving.get() || picked_index().is_some() { 1.0 } else { 0.6 };
    column(animation_row.margin_bottom(8).opacity(opacity))
}

fn animation_step_view(
    kind: &'static str,
    step: Computed<MoveSnapshot>,
    is_moving: Value<bool>,
    tuner: Tuner,
) -> impl View {
    let mover = move || {
        let mover = step.with(|step| step.mover.clone());
        let tuned = tuner.tuned_at(TunableMover::of(&mover).site);
        tuned.map_or_else(|| format!("{mover:?}"), |it| format!("Tuned: {}", mover_expression(&it)))
    };
    let title =
        move || step.with(|step| format!("{kind} of {}", strip_module_paths(step.type_name)));
    let labels = column((
        text(title).font_weight(FontWeight::Medium).max_lines(1),
        style_as_code(text(move || step.with(|step| format_call_site(step.site)))).max_lines(1),
        style_as_code(muted_text(mover)).max_lines(2),
    ));
    let plot = canvas(move |painter| {
        step.with(|step| plot_animation_curve(painter, step, is_moving.get()))
    });
    let length = muted_text(move || step.with(|step| format!("{:.2} s", step.span.1)))
        .font_size(11)
        .text_align(TextAlign::End);
    row((
        labels.gap(2).grow(1).basis(0).min_width(0),
        column((plot.width(132).height(48), length)).gap(2),
    ))
    .label(title)
    .gap(12)
}

fn strip_module_paths(type_name: &str) -> String {
    let labels =
        type_name.split_inclusive(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
    labels.filter_map(|word| word.rsplit("::").next()).collect()
}

fn plot_animation_curve(painter: &mut Painter<'_>, step: &MoveSnapshot, is_moving: bool) {
    let size = painter.size();
    let text_color = painter.text_style().color;
    let finite = step.curves.iter().flatten().filter(|value| value.is_finite());
    let (low, high) =
        finite.fold((0.0, 0.0), |(low, high), &value| (value.min(low), value.max(high)));
    let y = |value: f64| (high - value) / (high - low).max(f64::MIN_POSITIVE) * size.height;
    painter.stroke_path(
        &Line::new((0.0, y(0.0)), (size.width, y(0.0))),
        1.0,
        text_color.with_alpha(0.2),
    );
    let moving = step.curves.iter().filter(|curve| curve.iter().any(|&value| value != 0.0));
    for (curve, color) in
        moving.zip([PRESENTED_BOUNDS_COLOR, LIGHT_BLUE, PAINT_COLOR, LAYOUT_COLOR, PINK])
    {
        let mut path = BezPath::new();
        path.move_to((0.0, y(curve[0])));
        let stride = size.width / (curve.len() - 1) as f64;
        for (index, &value) in curve.iter().enumerate() {
            path.line_to((index as f64 * stride, y(value)));
        }
        painter.stroke_path(&path, 1.5, color);
    }
    if is_moving {
        let x =
            size.width * ((step.time - step.span.0) / (step.span.1 - step.span.0)).clamp(0.0, 1.0);
        painter.fill(Rect::new(x - 0.5, 0.0, x + 0.5, size.height), 0, text_color);
    }
}
