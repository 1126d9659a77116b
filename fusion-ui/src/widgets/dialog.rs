//! The modal dialog.

use super::surface::{FAINT, raised};
use crate::prelude::*;

/// A titled panel in front of a dimmed window, while `open`.
///
/// The focus goes to its first control, or to one that asks for it, stays inside, and afterwards
/// goes back. Escape or a click outside closes it. What does not fit the window scrolls.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let asking = Value::new(true);
/// dialog("Discard the draft?", asking, move || button("Keep it").on_click(move || asking.set(false)))
/// # });
/// ```
#[track_caller]
pub fn dialog<M, C: Children>(
    title: impl IntoProp<String, M>,
    open: impl Into<Binding<bool>>,
    mut build: impl FnMut() -> C + 'static,
) -> Fragment {
    let (title, open) = (title.into_prop(), open.into());
    show(open, move || {
        let enter = theme_mover(|movers| &movers.enter);
        let backdrop = block()
            .absolute(true)
            .inset(0)
            .background(Color::BLACK.with_alpha(0.45))
            .on_pointer(move |event| {
                if event.phase == PointerPhase::Up && event.button == Some(PointerButton::Primary) {
                    open.set(false);
                }
            });
        let heading = text(title).font_size(18).font_weight(FontWeight::Semibold);
        let content = scroll(column((heading, build())).gap(12)).padding(24);
        let panel = raised(column(content))
            .width(420)
            .max_width(percent(100))
            .min_height(0)
            .enter(Pose::new().scale(0.94), enter);
        overlay((backdrop, panel))
            .take_focus()
            .on_dismiss(move || open.set(false))
            .semantics(move || Semantics::new(Role::Dialog).label(title.get()).modal(true))
            .size(percent(100))
            .padding(16)
            .center()
            .enter(FAINT, enter)
            .exit(Pose::new().opacity(0.0), theme_mover(|movers| &movers.exit))
    })
}
