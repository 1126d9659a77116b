//! Rows that are swiped away, while the rest close the gap.

use fusion_wgpu::prelude::*;

use super::content::{PLACES, place_row};

pub(super) fn demo() -> impl View {
    let saved = Value::new(Vec::from_iter(6..12));
    let restore = button("Restore")
        .enabled(move || saved.get().len() < 6)
        .on_click(move || saved.set(Vec::from_iter(6..12)));
    let rows = each(saved, |place| *place, move |place| swipeable(place.get(), saved));
    column((column(rows).gap(6).grow(1).min_height(0), restore)).padding(12).gap(8)
}

fn swipeable(place: usize, saved: Value<Vec<usize>>) -> impl View {
    let colors = palette();
    let card = place_row(place).padding_x(8).radius(12).background(move || colors().panel);
    let bins = row([Icon::Trash2; 2].map(icon))
        .justify_content(Distribute::Between)
        .align_items(Align::Center)
        .padding_x(20)
        .radius(12)
        .color(move || colors().on_accent)
        .background(move || colors().danger);
    // code: Swipe away
    let x = Animator::new(0.0_f64, Mover::bouncy(0.35, 0.15));
    let remove = move || saved.update(|saved| saved.retain(|&other| other != place));
    // A row that is restored while it is still leaving slides back.
    Observer::new(move || {
        if saved.get().contains(&place) {
            x.set_goal(0.0);
        }
    });
    stack((bins.opacity(move || x.get().abs() / 60.0), card.offset_x(x)))
        .on_drag_x(move |drag| {
            x.drag_by(drag.delta.x);
            let end = x.project(drag.velocity.x);
            if drag.phase == DragPhase::End && end.abs() > 140.0 {
                x.release_to(400_f64.copysign(end), drag.velocity.x);
                remove();
            } else if drag.has_ended() {
                x.release_to(0.0, drag.velocity.x);
            }
        })
        .enter(Pose::new().scale(0.9).opacity(0.0), Mover::smooth(0.25))
        .exit(Pose::new().scale_y(0.5).opacity(0.0), Mover::smooth(0.3))
        .animate_layout(Mover::bouncy(0.45, 0.1))
        // end
        .radius(12)
        .cursor(Cursor::Grab)
        .focusable(true)
        .semantics(Semantics::new(Role::ListItem).label(PLACES[place].0))
        .on_key(move |event| {
            if event.key == Key::Delete {
                remove();
            }
        })
}
