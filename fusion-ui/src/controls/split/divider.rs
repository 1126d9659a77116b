//! The divider of a split, and the input that moves it.

use super::sizing::{Pane, SplitSizing};
use crate::accessibility::Orientation;
use crate::dragging::{Claim, DragAxis};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// How far an arrow key moves the divider, as a fraction of the split's length.
const ARROW_KEY_STEP: f64 = 0.02;

/// The least length under which a drag collapses a pane, for a pane with almost no least size.
const MIN_COLLAPSE_DISTANCE: f64 = 16.0;

/// A split's state as a press on its divider began.
#[derive(Clone, Copy, Default)]
struct DragStart {
    position: f64,
    number: f64,
    is_collapsed: bool,
}

pub(super) fn split_divider(label: Prop<String>, sizing: SplitSizing) -> AnyView {
    let SplitSizing { divider: this, is_vertical, .. } = sizing;
    // Above each other, the panes keep their order in either text direction.
    let direction =
        move || if is_vertical.get() { TextDirection::LeftToRight } else { this.text_direction() };
    let step = move |steps: f64| sizing.position() + steps * ARROW_KEY_STEP * sizing.room();
    let mut start = DragStart::default();
    block()
        .view_ref(this)
        .focusable(true)
        .hide_focus_ring()
        .cursor(move || if is_vertical.get() { Cursor::ResizeRow } else { Cursor::ResizeColumn })
        .styled_as(Part::SPLIT_DIVIDER, move || {
            PartState::from(this.status()).vertical(is_vertical.get())
        })
        .on_gesture(
            move |event| match event.drag_axis() {
                // A finger that moves along the divider is left to scroll the page.
                Some(axis)
                    if event.kind == PointerKind::Mouse
                        || (axis == DragAxis::Vertical) == is_vertical.get() =>
                {
                    Claim::Accept
                }
                _ => Claim::Wait,
            },
            move |event| match event.phase {
                PointerPhase::Down => {
                    let is_collapsed = sizing.collapsed_pane().is_some();
                    start = DragStart {
                        position: sizing.position(),
                        number: sizing.bound.get(),
                        is_collapsed,
                    };
                }
                PointerPhase::Cancel => write(sizing, start.number, start.is_collapsed),
                _ => {
                    let moved = direction().sign() * sizing.along(event.local_offset.to_size());
                    drag_to(sizing, start, start.position + moved);
                }
            },
        )
        .on_double_click(move || toggle_collapsed(sizing))
        .on_key(move |event| {
            match event.key.mirrored_for(direction()) {
                _ if !event.modifiers.is_plain() => return,
                Key::ArrowLeft | Key::ArrowUp => move_to(sizing, step(-1.0)),
                Key::ArrowRight | Key::ArrowDown => move_to(sizing, step(1.0)),
                Key::Home => move_to(sizing, 0.0),
                Key::End => move_to(sizing, sizing.room()),
                Key::Enter if sizing.collapsible.get().is_some() => toggle_collapsed(sizing),
                _ => return,
            }
            event.consume();
        })
        .on_action(move |action| {
            // The number is the second pane's length in one case, and then grows the other way.
            let sign = if sizing.pane_in_pixels.get() == Some(Pane::Second) { -1.0 } else { 1.0 };
            match *action {
                Action::Increment => move_to(sizing, step(sign)),
                Action::Decrement => move_to(sizing, step(-sign)),
                Action::SetNumber(number) if number.is_finite() => {
                    move_to(sizing, sizing.position_for(number))
                }
                _ => {}
            }
        })
        .semantics(move || divider_semantics(sizing).label(label.get()))
}

fn divider_semantics(sizing: SplitSizing) -> Semantics {
    let ends = [0.0, sizing.room()].map(|position| sizing.number_for(position));
    let step = match sizing.pane_in_pixels.get() {
        Some(_) => (ARROW_KEY_STEP * sizing.room()).round(),
        None => ARROW_KEY_STEP,
    };
    let range = ends[0].min(ends[1])..=ends[0].max(ends[1]);
    let mut semantics = Semantics::new(Role::Divider).reading(
        sizing.number_for(sizing.position()),
        range,
        Some(step),
    );
    // The divider lies across the axis of its panes.
    semantics.orientation = Some(if sizing.is_vertical.get() {
        Orientation::Horizontal
    } else {
        Orientation::Vertical
    });
    semantics.expanded = sizing.collapsible.get().map(|(_, is_collapsed)| !is_collapsed.get());
    semantics
}

/// Writes both of the app's bindings. Either setter may dispose of the split.
fn write(sizing: SplitSizing, number: f64, is_collapsed: bool) {
    let changed = sizing.collapsible.get().filter(|(_, bound)| bound.get() != is_collapsed);
    sizing.bound.set(number);
    if let Some((_, bound)) = changed {
        bound.set(is_collapsed);
    }
}

/// Gives the first pane this length, as far as it can have it. A collapsed pane comes back, unless
/// the divider is moved towards it.
fn move_to(sizing: SplitSizing, position: f64) {
    if sizing.collapsed_pane().is_none_or(|pane| sizing.length_of(pane, position) > 0.0) {
        write(sizing, sizing.number_for(position), false);
    }
}

fn drag_to(sizing: SplitSizing, start: DragStart, position: f64) {
    let collapses = sizing.collapsible.get().is_some_and(|(pane, _)| {
        sizing.length_of(pane, position)
            < (sizing.least_length(pane) / 2.0).max(MIN_COLLAPSE_DISTANCE)
    });
    // A pane that is dragged away comes back at the size that it had before the drag.
    write(sizing, if collapses { start.number } else { sizing.number_for(position) }, collapses);
}

fn toggle_collapsed(sizing: SplitSizing) {
    if let Some((_, is_collapsed)) = sizing.collapsible.get() {
        is_collapsed.set(!is_collapsed.get());
    }
}
