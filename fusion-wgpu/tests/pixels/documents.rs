//! How spans, a selection, a field's menu and Markdown look.

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::selection_area;

use crate::controls::{both_themes, opened};
use crate::snapshot::snapshot;

#[test]
fn spans() {
    let mut ui = both_themes(112.0, || {
        let accent = theme_color(|colors| colors.accent);
        rich_text(move || {
            vec![
                span("€12").size(24).weight(FontWeight::Semibold),
                span(" "),
                span("€15").strikethrough(),
                span(" a month. Found a "),
                span("match").background(accent().fade(0.25)),
                span(" in "),
                span("the terms").link("terms"),
                span(". Small print.").size(11),
            ]
        })
    });
    snapshot("spans", &mut ui);
}

#[test]
fn a_selection_across_texts() {
    let mut ui = both_themes(124.0, || {
        let heading = text("Order 4411").font_size(20).font_weight(FontWeight::Semibold);
        selection_area((
            heading,
            text("Sent on Monday from Lisbon, and due in Oslo by Friday."),
            text("Signed: Ada"),
        ))
    });
    ui.drag((72.0, 30.0), (66.0, 94.0), 0.2);
    snapshot("selection-area", &mut ui);
}

#[test]
fn a_fields_menu() {
    opened("field-menu", Theme::light(), 340.0, "Tab Shift+F10", || {
        text_input("Name", Value::new("Ada Lovelace".to_owned())).width(240)
    });
}

#[cfg(feature = "markdown")]
#[test]
fn markdown() {
    const SOURCE: &str = "# Pancakes\n\nFor **two**, from [the book](book), in `15 min`.\n\n\
        1. Whisk the *batter*\n   - until smooth\n2. Fry\n\n- [x] Eggs\n- [ ] Milk\n\n> Rest it first.\n\n\
        ```\nheat(180);\n```\n\n| Item | Grams |\n|---|--:|\n| Flour | 125 |\n| Butter | 30 |";
    let mut ui = both_themes(432.0, || fusion_wgpu::ui::controls::markdown(SOURCE));
    snapshot("markdown", &mut ui);
}
