//! A mail client, in which a held arrow key steps through the inbox and opens each letter.

use std::sync::LazyLock;

use compare::scenes::HEIGHT;
use fastrand::Rng;
use fusion_ui::prelude::{AnyView, Value};

use crate::Scene;
use crate::iced::{self, App};
use crate::sample::{self, BAR_HEIGHT, MUTED, SELECTED};

pub const SCENE: Scene = Scene {
    name: "mail: the next letter opens",
    news: |frame| opened(frame).paragraphs[0].clone(),
    fusion: in_fusion,
    egui: in_egui,
    iced: App { view: in_iced, has_messages: true, offset: Some(offset) },
};

const LETTERS: usize = 2_000;
const ROW: f32 = 70.0;
const LIST_WIDTH: f32 = 360.0;
const VIEWPORT: f32 = HEIGHT as f32 - BAR_HEIGHT;
const VISIBLE: usize = (VIEWPORT / ROW) as usize + 1;
const TITLE_SIZE: f32 = 20.0;
const TOOLS: &[&str] = &["New", "Reply", "Reply all", "Forward", "Archive", "Delete", "Flag"];

struct Letter {
    sender: String,
    date: String,
    subject: String,
    preview: String,
    addresses: String,
    paragraphs: Vec<String>,
}

struct Mailbox {
    folders: Vec<String>,
    letters: Vec<Letter>,
}

static MAILBOX: LazyLock<Mailbox> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(3);
    let folders = (0..16).map(|_| sample::name(random)).collect();
    let letter = |index: usize| {
        let sender = sample::person(random);
        let paragraphs =
            Vec::from_iter((0..random.usize(2..7)).map(|_| sample::prose(random, 15..70)));
        Letter {
            date: format!("{} March", 28 - index / 8 % 28),
            subject: sample::prose(random, 3..6),
            // iced has no ellipsis, so the preview is cut to fit in every toolkit.
            preview: paragraphs[0].chars().take(40).collect(),
            addresses: format!("From {sender} to {}", sample::person(random)),
            sender,
            paragraphs,
        }
    };
    Mailbox { folders, letters: (0..LETTERS).map(letter).collect() }
});

fn selected(frame: usize) -> usize {
    VISIBLE + frame
}

fn opened(frame: usize) -> &'static Letter {
    &MAILBOX.letters[selected(frame)]
}

/// Keeps the selected row at the bottom of the list.
fn offset(frame: usize) -> f32 {
    (selected(frame) + 1) as f32 * ROW - VIEWPORT
}

fn in_fusion(frame: Value<usize>) -> AnyView {
    use fusion_ui::prelude::*;

    use crate::fusion::{color, toolbar, with_sidebar};

    let scroller = Scroller::new();
    Observer::on_change(frame, move |frame| scroller.jump_to(Vec2::new(0.0, offset(frame).into())));
    let summary = move |index: usize| {
        let Letter { sender, date, subject, preview, .. } = &MAILBOX.letters[index];
        let fill = move || match selected(frame.get()) == index {
            true => color(SELECTED),
            false => Color::TRANSPARENT,
        };
        let byline = row((text(sender.as_str()), text(date.as_str()).color(color(MUTED)))).gap(8);
        let lines = (byline, text(subject.as_str()), text(preview.as_str()).color(color(MUTED)));
        column(lines).height(ROW).padding(8).background(fill).on_click(|| {})
    };
    let list =
        virtual_list(LETTERS, summary).scroller(scroller).width(LIST_WIDTH).grow(0).no_wrap(true);
    let page = |frame: usize| {
        let Letter { subject, addresses, paragraphs, .. } = opened(frame);
        let title = text(subject.as_str()).font_size(TITLE_SIZE).line_height(26);
        let body = Vec::from_iter(paragraphs.iter().map(|words| text(words.as_str())));
        (title, text(addresses.as_str()).color(color(MUTED)), body)
    };
    let page = scroll(switch(frame, page)).padding(16).gap(12).grow(1).basis(0).min_width(0);
    let panes = row((list, page)).grow(1).basis(0).min_height(0);
    with_sidebar(&MAILBOX.folders, (toolbar(TOOLS), panes))
}

fn in_egui(ui: &mut egui::Ui, frame: usize) {
    use egui::{Color32, Frame, RichText, ScrollArea, Sense, TextWrapMode, Ui, UiBuilder, vec2};

    use crate::egui::{center, color, side, sidebar, toolbar};

    let summary = |ui: &mut Ui, index: usize| {
        let Letter { sender, date, subject, preview, .. } = &MAILBOX.letters[index];
        let (rect, _) = ui.allocate_exact_size(vec2(LIST_WIDTH, ROW), Sense::click());
        if selected(frame) == index {
            ui.painter().rect_filled(rect, 0, color(SELECTED));
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(8.0)));
        ui.horizontal(|ui| {
            ui.label(sender);
            ui.colored_label(color(MUTED), date);
        });
        ui.label(subject);
        ui.colored_label(color(MUTED), preview);
    };
    let page = |ui: &mut Ui| {
        let Letter { subject, addresses, paragraphs, .. } = opened(frame);
        ui.spacing_mut().item_spacing.y = 12.0;
        ui.label(RichText::new(subject).size(TITLE_SIZE));
        ui.colored_label(color(MUTED), addresses);
        paragraphs.iter().for_each(|words| _ = ui.label(words));
    };
    sidebar(ui, &MAILBOX.folders);
    toolbar(ui, TOOLS);
    side(ui, "inbox", LIST_WIDTH, Color32::TRANSPARENT, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        let scroll =
            ScrollArea::vertical().auto_shrink(false).vertical_scroll_offset(offset(frame));
        scroll.show_rows(ui, ROW, LETTERS, |ui, range| range.for_each(|index| summary(ui, index)));
    });
    center(ui, |ui| {
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.show(ui, |ui| Frame::NONE.inner_margin(16).show(ui, page));
    });
}

fn in_iced(frame: usize) -> iced::View {
    use iced_core::Length;
    use iced_widget::text::Wrapping;
    use iced_widget::{column, container, mouse_area, row, scrollable, text};

    use crate::iced::{color, fill, some_rows, toolbar, with_sidebar};

    let summary = |index: usize| {
        let Letter { sender, date, subject, preview, .. } = &MAILBOX.letters[index];
        let line = |words: &'static String| text(words).wrapping(Wrapping::None);
        let byline = row![line(sender), line(date).color(color(MUTED))].spacing(8);
        let lines = column![byline, line(subject), line(preview).color(color(MUTED))];
        let summary = container(lines).width(Length::Fill).height(ROW).padding([7, 8]);
        let is_selected = selected(frame) == index;
        mouse_area(if is_selected { summary.style(fill(SELECTED)) } else { summary })
            .on_press(())
            .into()
    };
    // iced matches rows by position and shapes those that moved, so they move a page at a time.
    let first = (offset(frame) / ROW) as usize / VISIBLE * VISIBLE;
    let list = some_rows(LETTERS, ROW, first..first + 2 * VISIBLE, summary);
    let Letter { subject, addresses, paragraphs, .. } = opened(frame);
    let page = column![text(subject).size(TITLE_SIZE), text(addresses).color(color(MUTED))]
        .extend(paragraphs.iter().map(|words| text(words).into()));
    let page = scrollable(page.padding(16).spacing(12)).width(Length::Fill).height(Length::Fill);
    let panes = row![container(list).width(LIST_WIDTH), page];
    with_sidebar(&MAILBOX.folders, column![toolbar(TOOLS), panes])
}
