//! Sets egui up to draw the text that the other toolkits draw.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily};

use crate::scenes::FONT;

/// Returns a context whose only font is Inter, and whose labels cannot be selected.
pub fn with_inter() -> Context {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("Inter".into(), Arc::new(FontData::from_static(FONT)));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["Inter".into()]);
    }
    let context = Context::default();
    context.set_fonts(fonts);
    context.all_styles_mut(|style| style.interaction.selectable_labels = false);
    context
}
