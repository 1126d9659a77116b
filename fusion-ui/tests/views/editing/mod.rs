//! The rules of editing: the caret, undo steps, words and numbers.

mod autoscroll;
mod commits;
mod disposal;
mod keymaps;
mod number_forms;
mod reformatting;
mod selection;
mod text_semantics;
mod undo_steps;
mod words;

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

/// Builds a focused one-line field called Field, with the caret at the end of `text`.
fn field(text: &str) -> (Harness, Value<String>) {
    let value = Value::new(text.to_owned());
    let build = move || column((text_input("Field", value).autofocus(), button("Next")));
    (Harness::strict(300.0, 200.0, build), value)
}

/// Runs frames at 60 Hz for `seconds`.
fn run_for(ui: &mut Harness, seconds: f64) {
    for _ in 0..(seconds * 60.0).round() as u32 {
        ui.advance(1.0 / 60.0);
    }
}
