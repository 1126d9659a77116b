//! Ordinary habits of users that have exposed faults in other toolkits.

mod chat;
mod editing;
mod focus;
mod gestures;
mod music;
mod nodes;
mod popups;
mod scrolling;

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

fn frames(ui: &mut Harness, count: u32) {
    (0..count).for_each(|_| ui.advance(1.0 / 60.0));
}

/// Presses each key, and lets the UI settle after each.
fn keys(ui: &mut Harness, keys: &[&str]) {
    for key in keys {
        ui.key(key);
        ui.settle();
    }
}

/// A click that lasts a tenth of a second, as a hand's does.
fn slow_click(ui: &mut Harness, at: Point) {
    ui.pointer_move(at);
    ui.pointer_down(at);
    frames(ui, 6);
    ui.pointer_up();
}

fn glide(ui: &mut Harness, from: Point, to: Point, steps: u32) {
    for step in 1..=steps {
        ui.pointer_move(from.lerp(to, f64::from(step) / f64::from(steps)));
        frames(ui, 1);
    }
}

fn swipe(ui: &mut Harness, from: Point, to: Point, steps: u32) {
    for step in 0..=steps {
        frames(ui, 1);
        ui.touch(from.lerp(to, f64::from(step) / f64::from(steps)));
    }
    ui.touch_up();
}

fn focus(ui: &mut Harness) -> String {
    ui.focused().unwrap_or_default()
}

fn words(content: &str) -> Value<String> {
    Value::new(content.to_owned())
}

/// A handler that counts its calls.
fn bump(count: Value<i32>) -> impl FnMut() + Copy {
    move || count.update(|count| *count += 1)
}
