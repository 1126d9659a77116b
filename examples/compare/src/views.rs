//! The scenes in Fusion.

use fusion_ui::host::{Shape, advance_clocks};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::scenes::*;

pub struct Fusion {
    pub ui: Harness,
    frame: Value<usize>,
    scene: Option<Scene>,
}

impl Fusion {
    pub fn open(scene: Scene) -> Self {
        let running = Self::showing(move |frame| match scene {
            Scene::OneLabel(count) => cards(count, |index| match index {
                CHOSEN => card(text(move || changed_label(frame.get()))),
                _ => card(text(card_label(index))),
            }),
            Scene::Moving(count) => cards(count, |index| {
                card(text(card_label(index))).pose(move || moved(index, frame.get()))
            }),
            Scene::FirstFrame(count, words) => {
                let content = move |is_open| match is_open {
                    true => {
                        scroll(Vec::from_iter((0..count).map(|i| text(row_label(i, words))))).any()
                    }
                    false => text(WARM_UP),
                };
                column(switch(move || frame.get() > 0, content))
                    .min_height(0)
                    .font_size(ROW_FONT_SIZE)
            }
            Scene::Scrolling(count, step) => {
                let scroller = Scroller::new();
                Observer::on_change(frame, move |frame| {
                    scroller.jump_to(Vec2::new(0.0, (frame * step) as f64 * ROW_HEIGHT));
                });
                let list = virtual_list(count, |index| text(row_label(index, Words::Shared)));
                list.scroller(scroller).font_size(ROW_FONT_SIZE).any()
            }
            Scene::Resizing(count) => {
                page(Vec::from_iter((0..count).map(|index| text(paragraph(index)))))
            }
            Scene::Form(count) => {
                let content = move |is_open| match is_open {
                    true => page(Vec::from_iter((0..count).map(form_row))),
                    false => form_row(count),
                };
                column(switch(move || frame.get() > 0, content)).min_height(0)
            }
            Scene::Appending(count) => {
                let rows = Value::new(Vec::from_iter(0..count));
                Observer::on_change(frame, move |_| rows.update(|rows| rows.push(rows.len())));
                page(each(
                    rows,
                    |&index| index,
                    |index| text(move || row_label(index.get(), Words::Shared)),
                ))
            }
        });
        Self { scene: Some(scene), ..running }
    }

    /// Any view that follows the frame's number.
    pub fn showing(build: impl FnOnce(Value<usize>) -> AnyView) -> Self {
        let frame = Value::new(0);
        let mut ui = Harness::new(WIDTH, HEIGHT, || build(frame));
        ui.pointer_move(POINTER);
        Self { ui, frame, scene: None }
    }

    /// A frame as a window runs it, which leaves its changes for a renderer.
    pub fn update(&mut self, number: usize) {
        let ui = self.ui.host();
        ui.begin_frame();
        advance_clocks(1.0 / 60.0).expect("the step is valid");
        if let Some(scene @ Scene::Resizing(_)) = self.scene {
            ui.resize(Size::new(scene.window_width(number), HEIGHT), 1.0);
        }
        self.frame.set(number);
        ui.update();
    }
}

fn page(children: impl Children) -> AnyView {
    scroll(column(children).name("content")).font_size(ROW_FONT_SIZE).any()
}

fn form_row(index: usize) -> AnyView {
    let [action, option, value] = form_labels(index);
    row((
        button(action).on_click(|| {}),
        checkbox(option, Value::new(index.is_multiple_of(2))),
        slider("Amount", Value::new(index % 100)).hide_label().width(200),
        text_input("Name", Value::new(value)).hide_label().width(200),
    ))
    .height(FORM_ROW_HEIGHT)
    .gap(8)
    .align_items(Align::Center)
}

pub fn card(label: AnyView) -> AnyView {
    let [red, green, blue] = CARD_COLOR;
    column(label).width(CARD.0).height(CARD.1).background(Color::rgb8(red, green, blue))
}

pub fn cards(count: usize, card: impl Fn(usize) -> AnyView) -> AnyView {
    let line =
        |first: usize| row(Vec::from_iter((first..count.min(first + COLUMNS)).map(&card))).gap(GAP);
    column(Vec::from_iter((0..count).step_by(COLUMNS).map(line))).gap(GAP).font_size(CARD_FONT_SIZE)
}

pub fn moved(index: usize, frame: usize) -> Pose {
    let (offset, opacity) = card_motion(index, frame);
    Pose::new().offset_x(offset).opacity(opacity)
}

impl Running for Fusion {
    fn frame(&mut self, number: usize) {
        self.update(number);
        self.ui.host().with_scene(|scene| drop(scene.take_changes(None)));
    }

    fn labels(&mut self) -> usize {
        self.ui.host().with_scene(|scene| {
            scene.order().filter(|(_, drawn)| matches!(drawn.shape, Shape::Text { .. })).count()
        })
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        self.ui.exists(label).then(|| self.ui.bounds(label).origin().into())
    }

    fn content_height(&mut self) -> f64 {
        self.ui.bounds("content").height()
    }
}
