//! A code viewer, in which a highlighted file scrolls as it does under a touchpad.

use std::sync::LazyLock;

use compare::scenes::HEIGHT;
use fastrand::Rng;
use fusion_ui::prelude::{AnyView, Value};

use crate::Scene;
use crate::iced::{self, App};
use crate::sample::{self, BAR_HEIGHT, MUTED, Rgb};

pub const SCENE: Scene = Scene {
    name: "code: a highlighted file scrolls",
    news: |frame| number(((offset(frame) + VIEWPORT) / ROW) as usize - 1),
    fusion: in_fusion,
    egui: in_egui,
    iced: App { view: in_iced, has_messages: false, offset: Some(offset) },
};

const LINES: usize = 1_200;
const ROW: f32 = 20.0;
const GUTTER: f32 = 56.0;
const VIEWPORT: f32 = HEIGHT as f32 - 2.0 * BAR_HEIGHT;
const TABS: &[&str] = &["main.rs", "parser.rs", "session.rs", "config.rs", "Cargo.toml"];
const STATUS: [&str; 5] = ["main", "No problems", "Spaces: 4", "UTF-8", "Rust"];

const PLAIN: Rgb = [30, 32, 38];
const KEYWORD: Rgb = [160, 40, 170];
const CALL: Rgb = [30, 90, 190];
const LITERAL: Rgb = [30, 130, 70];

type Token = (String, Rgb);

struct Project {
    files: Vec<String>,
    lines: Vec<Vec<Token>>,
}

static PROJECT: LazyLock<Project> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(2);
    let files = (0..28).map(|_| format!("{}.rs", sample::rare_word(random))).collect();
    let names = Vec::from_iter((0..150).map(|_| sample::rare_word(random)));
    Project { files, lines: (0..LINES).map(|_| tokens(random, &names)).collect() }
});

fn tokens(random: &mut Rng, names: &[String]) -> Vec<Token> {
    let [first, second, third, fourth] = [(); 4].map(|()| &names[random.usize(..names.len())]);
    let mut tokens = match random.usize(..8) {
        0 => vec![(format!("// {}", sample::prose(random, 5..13)), MUTED)],
        1 => vec![("}".into(), PLAIN)],
        2 | 3 => vec![
            ("if ".into(), KEYWORD),
            (format!("{first}."), PLAIN),
            (second.clone(), CALL),
            ("() > ".into(), PLAIN),
            (random.u16(..500).to_string(), LITERAL),
            (" {".into(), PLAIN),
        ],
        _ => vec![
            ("let ".into(), KEYWORD),
            (format!("{first} = {second}."), PLAIN),
            (third.clone(), CALL),
            (format!("(&{fourth}, "), PLAIN),
            (format!("\"{}\"", sample::prose(random, 1..4)), LITERAL),
            (")?;".into(), PLAIN),
        ],
    };
    tokens[0].0.insert_str(0, &"    ".repeat(random.usize(1..4)));
    tokens
}

fn offset(frame: usize) -> f32 {
    frame as f32 * 47.0
}

fn number(index: usize) -> String {
    (index + 1).to_string()
}

fn in_fusion(frame: Value<usize>) -> AnyView {
    use fusion_ui::prelude::*;

    use crate::fusion::{bar, color, toolbar, with_sidebar};

    let scroller = Scroller::new();
    Observer::on_change(frame, move |frame| scroller.jump_to(Vec2::new(0.0, offset(frame).into())));
    let line = |index: usize| {
        let token = |(token, rgb): &Token| span(token.as_str()).color(color(*rgb));
        let code = rich_text(Vec::from_iter(PROJECT.lines[index].iter().map(token)));
        let number = text(number(index)).width(GUTTER).color(color(MUTED));
        row((number, code)).height(ROW).align_items(Align::Center)
    };
    let lines = virtual_list(LINES, line).scroller(scroller).no_wrap(true).grow(1).basis(0);
    with_sidebar(&PROJECT.files, (toolbar(TABS), lines, bar(STATUS.map(text))))
}

fn in_egui(ui: &mut egui::Ui, frame: usize) {
    use egui::text::{LayoutJob, TextFormat};
    use egui::{FontId, Panel, ScrollArea, Ui};

    use crate::egui::{bar, center, color, line, sidebar, toolbar};

    let code = |ui: &mut Ui, index: usize| {
        let mut job = LayoutJob::default();
        for (token, rgb) in &PROJECT.lines[index] {
            job.append(
                token,
                0.0,
                TextFormat::simple(FontId::proportional(crate::FONT_SIZE), color(*rgb)),
            );
        }
        let number = ui.colored_label(color(MUTED), number(index));
        ui.add_space(GUTTER - number.rect.width() - ui.spacing().item_spacing.x);
        ui.label(job);
    };
    sidebar(ui, &PROJECT.files);
    toolbar(ui, TABS);
    bar(ui, Panel::bottom("status"), |ui| STATUS.into_iter().for_each(|label| _ = ui.label(label)));
    center(ui, |ui| {
        let scroll =
            ScrollArea::vertical().auto_shrink(false).vertical_scroll_offset(offset(frame));
        scroll.show_rows(ui, ROW, LINES, |ui, range| {
            range.for_each(|index| line(ui, ROW, |ui| code(ui, index)));
        });
    });
}

/// Every line is built once, which lets iced scroll without building or shaping anything.
fn in_iced(_: usize) -> iced::View {
    use iced_widget::text::{Span, Wrapping};
    use iced_widget::{Column, column, rich_text, row, span, text};

    use crate::iced::{bar, color, scrolled, toolbar, with_sidebar};

    let line = |index: usize| {
        let token =
            |(token, rgb): &'static Token| -> Span<'static> { span(token).color(color(*rgb)) };
        let code = rich_text(Vec::from_iter(PROJECT.lines[index].iter().map(token)));
        let number = text(number(index)).width(GUTTER).color(color(MUTED));
        row![number, code.wrapping(Wrapping::None)].height(ROW).into()
    };
    let lines = scrolled(Column::with_children((0..LINES).map(line)));
    let status = bar(STATUS.map(|label| text(label).into()));
    with_sidebar(&PROJECT.files, column![toolbar(TABS), lines, status])
}
