//! Drives a scene in egui up to triangles, and holds the widgets that its scenes share.

use std::hint::black_box;

use compare::scenes::{HEIGHT, WIDTH};
use egui::epaint::ClippedShape;
use egui::{
    Align, Button, CentralPanel, Color32, Context, Event, FontId, Frame, Layout, Panel, Pos2,
    RawInput, Rect, Shape, TextStyle, Theme, Ui, vec2,
};

use crate::sample::{BAR_HEIGHT, PANEL, Rgb, SIDEBAR_ROW, SIDEBAR_WIDTH};
use crate::{Driver, FONT_SIZE, POINTER, Scene};

pub struct Egui {
    context: Context,
    scene: Scene,
    last: usize,
}

impl Egui {
    pub fn open(scene: Scene) -> Self {
        let context = compare::egui_context::with_inter();
        context.set_theme(Theme::Light);
        context.all_styles_mut(|style| {
            for kind in [TextStyle::Body, TextStyle::Button] {
                style.text_styles.insert(kind, FontId::proportional(FONT_SIZE));
            }
            style.spacing.item_spacing.y = 0.0;
        });
        Self { context, scene, last: 0 }
    }

    fn run(&self, number: usize) -> Vec<ClippedShape> {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(WIDTH as f32, HEIGHT as f32));
        let events = Vec::from_iter((number == 0).then(|| Event::PointerMoved(POINTER.into())));
        let input = RawInput { screen_rect: Some(window), events, ..RawInput::default() };
        self.context.run_ui(input, |ui| (self.scene.egui)(ui, number)).shapes
    }

    /// Tessellation consumes a frame's shapes, so the last frame is run again to look at them.
    fn texts(&self) -> impl Iterator<Item = (String, Pos2)> {
        self.run(self.last).into_iter().filter_map(|clipped| match clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.pos)),
            _ => None,
        })
    }
}

impl Driver for Egui {
    fn frame(&mut self, number: usize) {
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

pub fn color([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn bar(ui: &mut Ui, panel: Panel, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(color(PANEL)).inner_margin(vec2(8.0, 0.0));
    let panel = panel.exact_size(BAR_HEIGHT).frame(frame).show_separator_line(false);
    panel.show(ui, |ui| ui.horizontal_centered(content));
}

pub fn toolbar(ui: &mut Ui, labels: &[&str]) {
    bar(ui, Panel::top("toolbar"), |ui| labels.iter().for_each(|&label| _ = ui.button(label)));
}

pub fn side(
    ui: &mut Ui,
    id: &'static str,
    width: f32,
    fill: Color32,
    content: impl FnOnce(&mut Ui),
) {
    let panel = Panel::left(id).exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(Frame::NONE.fill(fill)).show(ui, content);
}

pub fn sidebar(ui: &mut Ui, entries: &[String]) {
    side(ui, "sidebar", SIDEBAR_WIDTH, color(PANEL), |ui| {
        for label in entries {
            ui.add(Button::selectable(false, label).min_size(vec2(SIDEBAR_WIDTH, SIDEBAR_ROW)));
        }
    });
}

pub fn center(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    CentralPanel::default().frame(Frame::NONE).show(ui, content);
}

/// A row of an exact height, as `show_rows` needs.
pub fn line(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), content);
}
