//! The scenes in iced, up to layers, which both its renderers record alike.

use std::mem::take;

use compare::scenes::*;
use iced_core::text::Shaping;
use iced_core::widget::operation::Scrollable;
use iced_core::widget::{Id, Operation};
use iced_core::{
    Alignment, Color, Element, Font, Length, Pixels, Point, Rectangle, Size, Theme, Vector, mouse,
    renderer,
};
use iced_graphics::text::{Text, font_system};
use iced_runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::Renderer;
use iced_widget::{
    Column, Row, button, checkbox, container, pin, scrollable, slider, text, text_input,
};

type View<'a> = Element<'a, (), Theme, Renderer>;

pub struct Iced {
    scene: Scene,
    shaping: Shaping,
    labels: Vec<String>,
    renderer: Renderer,
    cache: Cache,
    last: usize,
}

impl Iced {
    /// Its default shaping leaves ASCII without kerning or ligatures; `Advanced` is Fusion's.
    pub fn open(scene: Scene, shaping: Shaping) -> Self {
        font_system().write().expect("no panic holds the fonts").load_font(FONT.into());
        let renderer = Renderer::new(Font::with_name("Inter"), Pixels(ROW_FONT_SIZE as f32));
        Self {
            scene,
            shaping,
            labels: crate::kept_labels(scene),
            renderer,
            cache: Cache::new(),
            last: 0,
        }
    }

    fn with_interface(
        &mut self,
        act: impl FnOnce(&mut UserInterface<'_, (), Theme, Renderer>, &mut Renderer),
    ) {
        let view = view(self.scene, self.shaping, &self.labels, self.last);
        let window = Size::new(self.scene.window_width(self.last) as f32, HEIGHT as f32);
        let mut ui = UserInterface::build(view, window, take(&mut self.cache), &mut self.renderer);
        act(&mut ui, &mut self.renderer);
        self.cache = ui.into_cache();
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

fn page<'a>(rows: impl Iterator<Item = View<'a>>) -> View<'a> {
    scrollable(Column::with_children(rows)).width(Length::Fill).height(Length::Fill).into()
}

fn form_row(index: usize) -> View<'static> {
    let [action, option, value] = form_labels(index);
    let controls = [
        button(text(action)).on_press(()).into(),
        checkbox(index.is_multiple_of(2)).label(option).on_toggle(drop).into(),
        slider(0..=100, (index % 100) as u8, drop).width(200).into(),
        text_input("", &value).on_input(drop).width(200).into(),
    ];
    Row::with_children(controls)
        .height(FORM_ROW_HEIGHT as f32)
        .spacing(8)
        .align_y(Alignment::Center)
        .into()
}

/// Reads the height of a scrollable's content.
struct ContentHeight(f32);

impl Operation for ContentHeight {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        content: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.0 = content.height;
    }
}

fn view(scene: Scene, shaping: Shaping, labels: &[String], number: usize) -> View<'_> {
    let label =
        |label: String| text(label).shaping(shaping).line_height(Pixels(ROW_HEIGHT as f32)).into();
    let kept_label = |label| {
        text::<Theme, _>(String::as_str(label)).line_height(Pixels(ROW_HEIGHT as f32)).into()
    };
    match scene {
        Scene::FirstFrame(..) if number == 0 => label(WARM_UP.into()),
        Scene::FirstFrame(count, words) => {
            let rows =
                Column::with_children((0..count).map(|index| label(row_label(index, words))));
            scrollable(rows).width(Length::Fill).height(Length::Fill).into()
        }
        Scene::Resizing(_) => page(labels.iter().map(kept_label)),
        Scene::Appending(count) => page(labels[..count + number].iter().map(kept_label)),
        Scene::Form(count) if number == 0 => form_row(count),
        Scene::Form(count) => page((0..count).map(form_row)),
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
        self.last = number;
        let style = renderer::Style { text_color: Color::BLACK };
        let cursor = mouse::Cursor::Available(Point::new(POINTER.0 as f32, POINTER.1 as f32));
        self.with_interface(|ui, renderer| ui.draw(renderer, &Theme::Light, &style, cursor));
    }

    fn labels(&mut self) -> usize {
        self.texts().len()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        let found = self.texts().into_iter().find(|(text, _)| text == label);
        found.map(|(_, at)| (at.x.into(), at.y.into()))
    }

    fn content_height(&mut self) -> f64 {
        let mut height = ContentHeight(0.0);
        self.with_interface(|ui, renderer| ui.operate(renderer, &mut height));
        height.0.into()
    }
}
