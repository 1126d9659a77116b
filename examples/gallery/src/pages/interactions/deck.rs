//! A deck of cards that are thrown away, one after another.

use fusion_wgpu::prelude::*;

use super::content::{FLOATING, postcard};

pub(super) fn demo() -> impl View {
    // code: Deck
    let top = Value::new(0_usize);
    let card = move |number: Prop<usize>| {
        let number = number.get();
        let spring = Mover::bouncy(0.5, 0.25);
        let depth =
            Transition::new(move || number.saturating_sub(top.get()) as f64, spring.clone());
        let at = Animator::new(Vec2::ZERO, spring);
        postcard(number)
            .offset(move || at.get() + Vec2::new(0.0, -24.0 * depth.get()))
            .rotation(move || at.get().x / 700.0)
            .scale(move || 1.0 - 0.08 * depth.get())
            .inert(move || number != top.get())
            .on_drag(move |drag| {
                at.drag_by(drag.delta);
                let end = at.project(drag.velocity);
                if drag.phase == DragPhase::End && end.hypot() > 120.0 {
                    at.release_to(500.0 * end.normalize(), drag.velocity);
                    top.set(number + 1);
                } else if drag.has_ended() {
                    at.release_to(Vec2::ZERO, drag.velocity);
                }
            })
            .enter(Pose::new().offset_y(24.0).opacity(0.0), Mover::smooth(0.3))
            .exit(Pose::new().opacity(0.0), Mover::tween(0.35, Easing::InQuad))
            // end
            .name(format!("card {number}"))
            .isolate()
            .width(204)
            .height(272)
            .shadow(FLOATING)
            .cursor(Cursor::Grab)
    };
    // code: Deck
    let back_to_front = move || Vec::from_iter((top.get()..top.get() + 3).rev());
    let deck = stack(each(back_to_front, |number| *number, card));
    // end
    let skip = button("Skip").on_click(move || top.update(|top| *top += 1));
    column((deck.margin_top(32), skip)).center().gap(24)
}
