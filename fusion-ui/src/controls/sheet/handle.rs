//! The handle on a sheet's free edge, by which clicks, keys and screen readers change the detent.

use super::detents::Detents;
use super::motion::SheetMotion;
use crate::accessibility::Orientation;
use crate::prelude::*;
use crate::theming::{Part, PartState};

pub(super) fn handle(motion: SheetMotion) -> impl View {
    let detents = motion.detents;
    let this = ViewRef::new();
    let has_choice = move || detents.ascending().len() > 1;
    let state = move || PartState::from(this.status()).side(Some(motion.side));
    let handle = column(block().styled_as(Part::SHEET_HANDLE_BAR, state))
        .center()
        .styled_as(Part::SHEET_HANDLE, state)
        .view_ref(this)
        .inert(move || !has_choice())
        .focusable(true)
        .on_click(move || choose_rank(detents, (rank(detents) + 1) % detents.ascending().len()))
        .on_key(move |event| handle_key(motion, event))
        .on_action(move |action| match *action {
            Action::Increment => choose_rank(detents, rank(detents) + 1),
            Action::Decrement => choose_rank(detents, rank(detents).saturating_sub(1)),
            Action::SetNumber(number) if number.is_finite() => {
                choose_rank(detents, (number - 1.0).round() as usize);
            }
            _ => {}
        })
        .semantics(move || {
            let number = rank(detents) + 1;
            let count = detents.ascending().len();
            Semantics::new(Role::Slider)
                .label("Sheet size")
                .orientation(Orientation::Vertical)
                .value(format!("{number} of {count}"))
                .reading(number as f64, 1.0..=count as f64, Some(1.0))
        });

    // The handle keeps far enough from the sheet's edge for its focus ring not to be clipped.
    let ring_room = theme_metric(|metrics| 0.75 * metrics.spacing + metrics.focus_ring_width);
    let along_edge = column(handle).absolute(true).center();
    match motion.side {
        Side::Top => along_edge.left(0).right(0).bottom(ring_room),
        Side::Bottom => along_edge.left(0).right(0).top(ring_room),
        Side::Left => along_edge.top(0).bottom(0).right(ring_room),
        Side::Right => along_edge.top(0).bottom(0).left(ring_room),
    }
}

/// Moves the sheet's edge to the next detent in the direction of an arrow key.
fn handle_key(motion: SheetMotion, event: &KeyEvent) {
    let rank = rank(motion.detents);
    let next_towards =
        |x, y| rank.saturating_add_signed(Vec2::new(x, y).dot(motion.opening_direction()) as isize);
    let next = match event.key {
        _ if !event.modifiers.is_plain() => return,
        Key::ArrowUp => next_towards(0.0, -1.0),
        Key::ArrowDown => next_towards(0.0, 1.0),
        Key::ArrowLeft => next_towards(-1.0, 0.0),
        Key::ArrowRight => next_towards(1.0, 0.0),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => return,
    };
    event.consume();
    choose_rank(motion.detents, next);
}

/// Returns how many detents are smaller than the chosen one.
fn rank(detents: Detents) -> usize {
    let current = detents.current();
    detents.ascending().partition_point(|&size| size < current)
}

fn choose_rank(detents: Detents, rank: usize) {
    let sizes = detents.ascending();
    detents.choose_nearest(sizes[rank.min(sizes.len() - 1)]);
}
