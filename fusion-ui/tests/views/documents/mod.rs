//! Long texts, links, selection across texts, and Markdown. A comment over a test names the public bug
//! report, in another toolkit or app, that the test replays.

mod custom_editor;
mod field_menu;
mod geometry;
mod links;
mod long_texts;
#[cfg(feature = "markdown")]
mod markdown;
mod selection;
mod virtual_selection;

use fusion_ui::host::Shape;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

/// Returns a point at the very start of a text's first line, or at the very end of its box.
fn start_of(ui: &mut Harness, text: &str) -> Point {
    ui.bounds(text).origin() + Vec2::new(0.5, 8.0)
}

fn end_of(ui: &mut Harness, text: &str) -> Point {
    let bounds = ui.bounds(text);
    Point::new(bounds.x1 - 0.5, bounds.y1 - 8.0)
}

/// Presses the copy shortcut, and returns what it put on the clipboard.
fn copied(ui: &mut Harness) -> String {
    ui.clipboard().set_text("");
    ui.key("Mod+C");
    ui.clipboard().text().unwrap()
}

/// Counts the boxes that are drawn, which in these tests are the selection's.
fn highlight_count(ui: &mut Harness) -> usize {
    ui.host().with_scene(|scene| {
        let is_highlight =
            |shape: &Shape| matches!(shape, Shape::Box { rect, .. } if rect.height() == 20.0);
        scene.order().filter(|(_, primitive)| is_highlight(&primitive.shape)).count()
    })
}
