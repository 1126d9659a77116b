//! The scenes in iced, up to layers, which both its renderers record alike.

use std::mem::take;

use compare::scenes::*;
use iced_core::text::Shaping;
use iced_core::{Color, Element, Font, Length, Pixels, Point, Size, Theme, mouse, renderer};
use iced_graphics::text::{Text, font_system};
use iced_runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::Renderer;
use iced_widget::{Column, Row, container, pin, scrollable, text};

type View<'a> = Element<'a, (), Theme, Renderer>;

pub struct Iced {
    scene: Scene,
    shaping: Shaping,
    labels: Vec<String>,
    renderer: Renderer,
    cache: Cache,
}

impl Iced {
    /// Its default shaping leaves ASCII without kerning or ligatures; `Advanced` is Fusion's.
    pub fn open(scene: Scene, shaping: Shaping) -> Self {
        font_system().write().expect("no panic holds the fonts").load_font(FONT.into());
        let renderer = Renderer::new(Font::with_name("Inter"), Pixels(ROW_FONT_SIZE as f32));
        Self { scene, shaping, labels: crate::card_labels(scene), renderer, cache: Cache::new() }
    }

    fn texts(&mut self) -> Vec<(String, Point)> {
        let items = self.renderer.layers().iter().flat_map(|layer| &layer.text);
        let read = |drawn: &Text| match drawn {
            Text::Paragraph { paragraph, position, .. } => {
                Some((paragraph.upgrade()?.buffer().lines[0].text().to_owned(), *position))
            }
            _ => None,
        };
        items.flat_map(|item| item.as_slice()).filter_map(read).collect()
    }
}

/// Room for a card to move in, without which it would shrink and its label be laid out again.
fn slack(scene: Scene) -> f32 {
    if let Scene::Moving(_) = scene { TRAVEL as f32 } else { 0.0 }
}

fn card(scene: Scene, index: usize, label: &str, number: usize) -> View<'_> {
    let (offset, opacity) = crate::motion(scene, index, number);
    let ([red, green, blue], opacity) = (CARD_COLOR, opacity as f32);
    let style = move |_: &Theme| container::Style {
        background: Some(Color::from_rgba8(red, green, blue, opacity).into()),
        text_color: Some(Color::BLACK.scale_alpha(opacity)),
        ..container::Style::default()
    };
    let (width, height) = (CARD.0 as f32, CARD.1 as f32);
    let card =
        container(text(label).size(CARD_FONT_SIZE as f32)).width(width).height(height).style(style);
    match scene {
        Scene::Moving(_) => {
            pin(card).x(offset as f32).width(width + slack(scene)).height(height).into()
        }
        _ => card.into(),
    }
}

fn view(scene: Scene, shaping: Shaping, labels: &[String], number: usize) -> View<'_> {
    let label =
        |label: String| text(label).shaping(shaping).line_height(Pixels(ROW_HEIGHT as f32)).into();
    match scene {
        Scene::FirstFrame(..) if number == 0 => label(WARM_UP.into()),
        Scene::FirstFrame(count, words) => {
            let rows =
                Column::with_children((0..count).map(|index| label(row_label(index, words))));
            scrollable(rows).width(Length::Fill).height(Length::Fill).into()
        }
        Scene::Scrolling(..) => unreachable!("iced has no virtual list"),
        Scene::OneLabel(count) | Scene::Moving(count) => {
            let line = |first: usize| {
                let cards = (first..first + COLUMNS)
                    .map(|index| card(scene, index, &labels[index], number));
                Row::with_children(cards).spacing(GAP as f32 - slack(scene)).into()
            };
            Column::with_children((0..count).step_by(COLUMNS).map(line)).spacing(GAP as f32).into()
        }
    }
}

impl Running for Iced {
    fn frame(&mut self, number: usize) {
        if let Scene::OneLabel(_) = self.scene {
            self.labels[CHOSEN] = changed_label(number);
        }
        let view = view(self.scene, self.shaping, &self.labels, number);
        let window = Size::new(WIDTH as f32, HEIGHT as f32);
        let mut ui = UserInterface::build(view, window, take(&mut self.cache), &mut self.renderer);
        let style = renderer::Style { text_color: Color::BLACK };
        ui.draw(&mut self.renderer, &Theme::Light, &style, mouse::Cursor::Unavailable);
        self.cache = ui.into_cache();
    }

    fn labels(&mut self) -> usize {
        self.texts().len()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        let found = self.texts().into_iter().find(|(text, _)| text == label);
        found.map(|(_, at)| (at.x.into(), at.y.into()))
    }
}
