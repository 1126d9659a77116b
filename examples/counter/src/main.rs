//! A counter whose number pops when it changes.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::prelude::*;

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Counter").size(280, 180).run(counter)
}

pub(crate) fn counter() -> impl View {
    let count = Value::new(0);
    let pop = Animator::new(1.0, Mover::bouncy(0.4, 0.4));
    Observer::on_change(count, move |_| pop.impulse(8.0));
    let add = move |label, by| button(label).on_click(move || count.update(|n| *n += by));
    let number = text(move || count.get().to_string()).font_size(48).scale(pop);
    column((number, row((add("Less", -1), add("More", 1).primary())).gap(8))).gap(16).center()
}
