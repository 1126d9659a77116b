//! The scenes in egui, up to triangles. Cards are painted directly, which is its fastest way.

use std::hint::black_box;
use std::sync::Arc;

use compare::scenes::*;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Pos2, RawInput, Rect,
    ScrollArea, Shape, TextStyle, Ui, pos2, vec2,
};

pub struct Egui {
    context: Context,
    scene: Scene,
    labels: Vec<String>,
    last: usize,
}

impl Egui {
    pub fn open(scene: Scene) -> Self {
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("Inter".into(), Arc::new(FontData::from_static(FONT)));
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, vec!["Inter".into()]);
        }
        let context = Context::default();
        context.set_fonts(fonts);
        context.all_styles_mut(|style| {
            style.text_styles.insert(TextStyle::Body, FontId::proportional(ROW_FONT_SIZE as f32));
            style.interaction.selectable_labels = false;
        });
        Self { context, scene, labels: crate::card_labels(scene), last: 0 }
    }

    fn run(&self, number: usize) -> Vec<egui::epaint::ClippedShape> {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(WIDTH as f32, HEIGHT as f32));
        let input = RawInput { screen_rect: Some(window), ..RawInput::default() };
        self.context.run_ui(input, |ui| self.show(ui, number)).shapes
    }

    fn show(&self, ui: &mut Ui, number: usize) {
        // A label is as high as its font's line, rounded to a pixel.
        let height = ui.text_style_height(&TextStyle::Body).round();
        ui.spacing_mut().item_spacing.y = ROW_HEIGHT as f32 - height;
        let scroll = ScrollArea::vertical().auto_shrink(false);
        let rows = |ui: &mut Ui, range: std::ops::Range<usize>, words| {
            range.for_each(|index| _ = ui.label(row_label(index, words)));
        };
        match self.scene {
            Scene::OneLabel(_) | Scene::Moving(_) => self.cards(ui, number),
            Scene::FirstFrame(..) if number == 0 => _ = ui.label(WARM_UP),
            Scene::FirstFrame(count, words) => _ = scroll.show(ui, |ui| rows(ui, 0..count, words)),
            Scene::Scrolling(count, step) => {
                let scroll =
                    scroll.vertical_scroll_offset((number * step) as f32 * ROW_HEIGHT as f32);
                scroll.show_rows(ui, height, count, |ui, range| rows(ui, range, Words::Shared));
            }
        }
    }

    fn cards(&self, ui: &Ui, number: usize) {
        let ([red, green, blue], painter) = (CARD_COLOR, ui.painter());
        for (index, label) in self.labels.iter().enumerate() {
            let ((x, y), (offset, opacity)) =
                (card_corner(index), crate::motion(self.scene, index, number));
            let corner = pos2((x + offset) as f32, y as f32);
            let faded = |color: Color32| color.gamma_multiply(opacity as f32);
            let rect = Rect::from_min_size(corner, vec2(CARD.0 as f32, CARD.1 as f32));
            painter.rect_filled(rect, 0, faded(Color32::from_rgb(red, green, blue)));
            // The colour is no part of the layout, so that the cached galley is kept.
            let font = FontId::proportional(CARD_FONT_SIZE as f32);
            let galley = painter.layout_no_wrap(label.clone(), font, Color32::PLACEHOLDER);
            painter.galley(corner, galley, faded(Color32::BLACK));
        }
    }

    /// Tessellation consumes a frame's shapes, so the last frame is run again to look at them.
    fn texts(&self) -> impl Iterator<Item = (String, Pos2)> {
        self.run(self.last).into_iter().filter_map(|clipped| match clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.pos)),
            _ => None,
        })
    }
}

impl Running for Egui {
    fn frame(&mut self, number: usize) {
        if let Scene::OneLabel(_) = self.scene {
            self.labels[CHOSEN] = changed_label(number);
        }
        self.last = number;
        black_box(self.context.tessellate(self.run(number), 1.0));
    }

    fn labels(&mut self) -> usize {
        self.texts().count()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        self.texts().find(|(text, _)| text == label).map(|(_, at)| (at.x.into(), at.y.into()))
    }
}
