//! The scenes in egui, up to triangles. Cards are painted directly, which is its fastest way.

use std::hint::black_box;

use compare::scenes::*;
use egui::{
    Align, Color32, Context, Event, FontId, Layout, Pos2, RawInput, Rect, RichText, ScrollArea,
    Shape, Slider, TextEdit, TextStyle, Ui, pos2, vec2,
};

pub struct Egui {
    context: Context,
    scene: Scene,
    labels: Vec<String>,
    last: usize,
    content_height: f32,
}

impl Egui {
    pub fn open(scene: Scene) -> Self {
        let context = compare::egui_context::with_inter();
        context.all_styles_mut(|style| {
            style.text_styles.insert(TextStyle::Body, FontId::proportional(ROW_FONT_SIZE as f32));
        });
        Self { context, scene, labels: crate::kept_labels(scene), last: 0, content_height: 0.0 }
    }

    fn run(&mut self, number: usize) -> Vec<egui::epaint::ClippedShape> {
        let size = vec2(self.scene.window_width(number) as f32, HEIGHT as f32);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            ..RawInput::default()
        };
        if number == 0 {
            input.events.push(Event::PointerMoved(pos2(POINTER.0 as f32, POINTER.1 as f32)));
        }
        self.context.clone().run_ui(input, |ui| self.show(ui, number)).shapes
    }

    fn show(&mut self, ui: &mut Ui, number: usize) {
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
            Scene::Resizing(_) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                let paragraph = |text| RichText::new(text).line_height(Some(ROW_HEIGHT as f32));
                let show =
                    |ui: &mut Ui| self.labels.iter().for_each(|text| _ = ui.label(paragraph(text)));
                self.content_height = scroll.show(ui, show).content_size.y;
            }
            Scene::Form(count) if number == 0 => form_row(ui, count),
            Scene::Form(count) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                self.content_height = scroll
                    .show(ui, |ui| (0..count).for_each(|index| form_row(ui, index)))
                    .content_size
                    .y;
            }
            Scene::Appending(count) => {
                let show = |ui: &mut Ui| {
                    self.labels[..count + number].iter().for_each(|text| _ = ui.label(text))
                };
                self.content_height =
                    scroll.show(ui, show).content_size.y + ui.spacing().item_spacing.y;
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
    fn texts(&mut self) -> impl Iterator<Item = (String, Pos2)> {
        self.run(self.last).into_iter().filter_map(|clipped| match clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.pos)),
            _ => None,
        })
    }
}

fn form_row(ui: &mut Ui, index: usize) {
    let [action, option, mut value] = form_labels(index);
    let size = vec2(ui.available_width(), FORM_ROW_HEIGHT as f32);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(size.y);
        ui.spacing_mut().slider_width = 200.0;
        _ = ui.button(action);
        ui.checkbox(&mut index.is_multiple_of(2), option);
        ui.add(Slider::new(&mut (index % 100), 0..=100).show_value(false));
        ui.add(TextEdit::singleline(&mut value).desired_width(200.0));
    });
}

impl Running for Egui {
    fn frame(&mut self, number: usize) {
        if let Scene::OneLabel(_) = self.scene {
            self.labels[CHOSEN] = changed_label(number);
        }
        self.last = number;
        let shapes = self.run(number);
        black_box(self.context.tessellate(shapes, 1.0));
    }

    fn labels(&mut self) -> usize {
        self.texts().count()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        self.texts().find(|(text, _)| text == label).map(|(_, at)| (at.x.into(), at.y.into()))
    }

    fn content_height(&mut self) -> f64 {
        self.content_height.into()
    }
}
