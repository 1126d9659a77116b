//! Drives a scene in Fusion, and holds the views that its scenes share.

use std::hint::black_box;

use compare::scenes::Running;
use compare::views;
use fusion_ui::prelude::*;

use crate::sample::{BAR_HEIGHT, PANEL, Rgb, SIDEBAR_ROW, SIDEBAR_WIDTH};
use crate::{Driver, FONT_SIZE, LINE_HEIGHT, Scene};

pub struct Fusion {
    window: views::Fusion,
    has_screen_reader: bool,
}

impl Fusion {
    pub fn open(scene: Scene) -> Self {
        let window = views::Fusion::showing(|frame| {
            (scene.fusion)(frame).min_height(0).font_size(FONT_SIZE).line_height(LINE_HEIGHT)
        });
        Self { window, has_screen_reader: false }
    }

    pub fn with_screen_reader(self) -> Self {
        Self { has_screen_reader: true, ..self }
    }
}

impl Driver for Fusion {
    fn frame(&mut self, number: usize) {
        self.window.frame(number);
        if self.has_screen_reader {
            black_box(self.window.ui.host().describe());
        }
    }

    fn labels(&mut self) -> usize {
        self.window.labels()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        self.window.find(label)
    }
}

pub fn color([red, green, blue]: Rgb) -> Color {
    Color::rgb8(red, green, blue)
}

pub fn bar(children: impl Children) -> AnyView {
    let bar = row(children).height(BAR_HEIGHT).padding_x(8).gap(8);
    bar.align_items(Align::Center).background(color(PANEL))
}

pub fn toolbar(labels: &'static [&'static str]) -> AnyView {
    bar(Vec::from_iter(labels.iter().map(|&label| button(label).on_click(|| {}))))
}

/// Puts a sidebar of things to go to beside the content.
pub fn with_sidebar(entries: &'static [String], content: impl Children) -> AnyView {
    let entry = |label: &'static String| {
        let entry = row(text(label.as_str())).height(SIDEBAR_ROW).padding_x(8);
        entry.align_items(Align::Center).hover_effect().on_click(|| {})
    };
    let sidebar = column(Vec::from_iter(entries.iter().map(entry)));
    row((
        sidebar.width(SIDEBAR_WIDTH).background(color(PANEL)),
        column(content).grow(1).basis(0).min_width(0).min_height(0),
    ))
}
