//! A rotary knob, from the public API alone. `docs/drawing.md` explains it.

use std::f64::consts::PI;

use fusion_wgpu::motion::kurbo::{Arc, Circle, Line};
use fusion_wgpu::prelude::*;

/// The dial runs clockwise from the lower left to the lower right.
const START: f64 = 0.75 * PI;
const SWEEP: f64 = 1.5 * PI;
const STEP: f64 = 0.01;
/// How many pixels of dragging turn it all the way.
const TRAVEL: f64 = 160.0;

/// A knob for a level from 0 to 1.
pub(crate) fn knob(label: &'static str, level: impl Into<Binding<f64>>) -> impl View {
    let (level, this, theme) = (level.into(), ViewRef::new(), theme());
    let set = move |to: f64| level.set((to.clamp(0.0, 1.0) * 100.0).round() / 100.0);
    let nudge = move |steps: f64| set(level.get() + steps * STEP);
    let shown = Transition::new(level, theme_mover(|movers| &movers.travel));
    let feel = Feel::of(this);
    let mut grip = None;

    canvas(move |painter| {
        let (colors, feel) = (theme.with(|theme| theme.colors), feel.get());
        let centre = painter.size().to_rect().center();
        let radius = painter.size().min_side() / 2.0 - 2.0;
        let turn = SWEEP * shown.get().clamp(0.0, 1.0);
        let arc = |sweep| Arc::new(centre, (radius, radius), START, sweep, 0.0);
        painter.stroke_path(&arc(SWEEP), 4.0, feel.dim(colors.line));
        painter.stroke_path(&arc(turn), 4.0, feel.dim(colors.accent));

        let cap = Circle::new(centre, radius - 8.0);
        painter.fill_path(&cap, feel.face(colors.control, &colors));
        painter.stroke_path(&cap, 1.0, feel.dim(colors.edge));
        let along = |share: f64| centre + Vec2::from_angle(START + turn) * cap.radius * share;
        painter.stroke_path(&Line::new(along(0.35), along(0.75)), 2.5, feel.dim(colors.text));
    })
    .size(56)
    .radius(28)
    .view_ref(this)
    .focusable(true)
    .on_pointer(move |event| match (event.phase, grip) {
        _ if event.is_primary_down() => {
            event.capture();
            grip = Some((event.position.y, level.get()));
        }
        (PointerPhase::Move, Some((y, from))) => set(from + (y - event.position.y) / TRAVEL),
        (PointerPhase::Cancel, Some((_, from))) => {
            level.set(from);
            grip = None;
        }
        _ => grip = None,
    })
    .on_key(move |event| {
        match event.key {
            Key::ArrowUp | Key::ArrowRight => nudge(1.0),
            Key::ArrowDown | Key::ArrowLeft => nudge(-1.0),
            Key::PageUp => nudge(10.0),
            Key::PageDown => nudge(-10.0),
            Key::Home => set(0.0),
            Key::End => set(1.0),
            _ => return,
        }
        event.consume();
    })
    .semantics(move || {
        let knob = Semantics::new(Role::Slider).label(label);
        let reading = knob.reading(level.get(), 0.0..=1.0, Some(STEP));
        reading.value(format!("{:.0} %", 100.0 * level.get()))
    })
    .on_action(move |action| match *action {
        Action::Increment => nudge(1.0),
        Action::Decrement => nudge(-1.0),
        Action::SetNumber(to) if to.is_finite() => set(to),
        _ => {}
    })
}
