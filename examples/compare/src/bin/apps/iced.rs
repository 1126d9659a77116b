//! Drives a scene in iced up to layers, and holds the widgets that its scenes share.

use std::ops::Range;

use compare::scenes::{FONT, HEIGHT, WIDTH};
use iced_core::time::Instant;
use iced_core::widget::Id;
use iced_core::widget::operation::scrollable::{AbsoluteOffset, scroll_to};
use iced_core::{
    Alignment, Color, Element, Event, Font, Length, Pixels, Point, Size, Theme, clipboard, mouse,
    renderer, window,
};
use iced_graphics::text::{Text, font_system};
use iced_runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::Renderer;
use iced_widget::{Column, Row, button, column, container, row, scrollable, space};

use crate::sample::{BAR_HEIGHT, PANEL, Rgb, SIDEBAR_ROW, SIDEBAR_WIDTH};
use crate::{Driver, FONT_SIZE, POINTER, Scene};

pub type View = Element<'static, (), Theme, Renderer>;

const SCROLLED: Id = Id::new("scrolled");

#[derive(Clone, Copy)]
pub struct App {
    pub view: fn(usize) -> View,
    /// The shell builds the view again only after a message, and scrolling alone sends none.
    pub has_messages: bool,
    /// The offset of what [`scrolled`] made.
    pub offset: Option<fn(usize) -> f32>,
}

pub struct Iced {
    app: App,
    renderer: Renderer,
    ui: Option<UserInterface<'static, (), Theme, Renderer>>,
}

impl Iced {
    pub fn open(scene: Scene) -> Self {
        font_system().write().expect("no panic holds the fonts").load_font(FONT.into());
        let renderer = Renderer::new(Font::with_name("Inter"), Pixels(FONT_SIZE));
        Self { app: scene.iced, renderer, ui: None }
    }

    fn texts(&mut self) -> Vec<(String, Point)> {
        let items = self.renderer.layers().iter().flat_map(|layer| &layer.text);
        let read = |drawn: &Text| match drawn {
            Text::Paragraph { paragraph, position, transformation, .. } => {
                let text = paragraph.upgrade()?.buffer().lines.first()?.text().to_owned();
                Some((text, *position * *transformation))
            }
            _ => None,
        };
        items.flat_map(|item| item.as_slice()).filter_map(read).collect()
    }
}

impl Driver for Iced {
    fn frame(&mut self, number: usize) {
        let Self { app, renderer, .. } = self;
        let mut ui = match self.ui.take() {
            Some(ui) if !app.has_messages => ui,
            old => {
                let cache = old.map_or_else(Cache::new, UserInterface::into_cache);
                let window = Size::new(WIDTH as f32, HEIGHT as f32);
                UserInterface::build((app.view)(number), window, cache, renderer)
            }
        };
        if let Some(offset) = app.offset {
            let offset = AbsoluteOffset { x: None, y: Some(offset(number)) };
            ui.operate(renderer, &mut scroll_to(SCROLLED, offset));
        }
        let cursor = mouse::Cursor::Available(POINTER.into());
        let redraw = Event::Window(window::Event::RedrawRequested(Instant::now()));
        ui.update(&[redraw], cursor, renderer, &mut clipboard::Null, &mut Vec::new());
        ui.draw(renderer, &Theme::Light, &renderer::Style { text_color: Color::BLACK }, cursor);
        self.ui = Some(ui);
    }

    fn labels(&mut self) -> usize {
        self.texts().len()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        let found = self.texts().into_iter().find(|(text, _)| text == label);
        found.map(|(_, at)| (at.x.into(), at.y.into()))
    }
}

pub fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgb8(red, green, blue)
}

pub fn fill(rgb: Rgb) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(color(rgb))
}

pub fn bar(children: impl IntoIterator<Item = View>) -> View {
    let content = Row::with_children(children).spacing(8).align_y(Alignment::Center);
    let bar = container(content).width(Length::Fill).center_y(BAR_HEIGHT).padding([0, 8]);
    bar.style(fill(PANEL)).into()
}

pub fn toolbar(labels: &'static [&'static str]) -> View {
    bar(labels.iter().map(|&label| button(label).on_press(()).into()))
}

/// Puts a sidebar of things to go to beside the content.
pub fn with_sidebar(entries: &'static [String], content: impl Into<View>) -> View {
    let entry = |label: &'static String| {
        let entry = button(label.as_str()).width(Length::Fill).height(SIDEBAR_ROW).padding([3, 8]);
        entry.style(button::text).on_press(()).into()
    };
    let sidebar = container(Column::with_children(entries.iter().map(entry)));
    let sidebar = sidebar.width(SIDEBAR_WIDTH).height(Length::Fill).style(fill(PANEL));
    row![sidebar, content.into()].into()
}

pub fn scrolled(content: impl Into<View>) -> View {
    scrollable(content).id(SCROLLED).width(Length::Fill).height(Length::Fill).into()
}

/// iced has no virtual list, so its apps build some of the rows and leave space for the rest.
pub fn some_rows(
    count: usize,
    height: f32,
    built: Range<usize>,
    row: impl Fn(usize) -> View,
) -> View {
    let gap = |rows: usize| space().height(rows as f32 * height);
    let (before, after) = (gap(built.start), gap(count - built.end));
    scrolled(column![before, Column::with_children(built.map(row)), after])
}
