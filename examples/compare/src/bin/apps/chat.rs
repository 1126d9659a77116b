//! A chat, in which a reply arrives a word at a time at the end of a long conversation.

use std::sync::LazyLock;

use fastrand::Rng;
use fusion_ui::prelude::{AnyView, Value};

use crate::iced::{self, App};
use crate::sample::{self, ACCENT, MUTED};
use crate::{FRAMES, Scene};

pub const SCENE: Scene = Scene {
    name: "chat: a reply streams in",
    news: |frame| body(MESSAGES - 1, frame).to_owned(),
    fusion: in_fusion,
    egui: in_egui,
    iced: App { view: in_iced, has_messages: true, offset: None },
};

const MESSAGES: usize = 60;
const WORDS_AT_FIRST: usize = 70;
const AVATAR: f32 = 32.0;
const TOOLS: &[&str] = &["Members", "Pinned", "Files", "Search"];
const PROMPT: &str = "Write a message";

struct Message {
    author: String,
    time: String,
    body: String,
}

struct Chat {
    channels: Vec<String>,
    messages: Vec<Message>,
    /// How much of the last message has arrived by each frame.
    arrived: Vec<usize>,
}

static CHAT: LazyLock<Chat> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(1);
    let channels = (0..24).map(|_| format!("# {}", sample::rare_word(random))).collect();
    let people = [(); 5].map(|()| sample::person(random));
    let mut messages = Vec::from_iter((0..MESSAGES).map(|index| Message {
        author: people[random.usize(..people.len())].clone(),
        time: format!("14:{index:02}"),
        body: sample::prose(random, 3..50),
    }));
    let reply = sample::prose(random, 150..200);
    let spaces = reply.match_indices(' ').map(|(at, _)| at);
    let arrived = spaces.skip(WORDS_AT_FIRST).take(FRAMES).collect();
    messages[MESSAGES - 1].body = reply;
    Chat { channels, messages, arrived }
});

fn body(index: usize, frame: usize) -> &'static str {
    let whole = &CHAT.messages[index].body;
    if index == MESSAGES - 1 { &whole[..CHAT.arrived[frame]] } else { whole }
}

fn in_fusion(frame: Value<usize>) -> AnyView {
    use fusion_ui::prelude::*;

    use crate::fusion::{bar, color, toolbar, with_sidebar};

    let message = move |index: usize| {
        let Message { author, time, body: whole } = &CHAT.messages[index];
        let words = match index == MESSAGES - 1 {
            true => text(move || body(index, frame.get()).to_owned()),
            false => text(whole.as_str()),
        };
        let byline = row((text(author.as_str()), text(time.as_str()).color(color(MUTED)))).gap(8);
        let avatar = block().size(AVATAR).radius(6).background(color(ACCENT));
        row((avatar, column((byline, words)).grow(1).basis(0).min_width(0))).padding(8).gap(8)
    };
    let messages = virtual_list(MESSAGES, message).stick_to_end(true).grow(1).basis(0);
    let draft = text_input("Message", Value::new(String::new())).placeholder(PROMPT).hide_label();
    with_sidebar(&CHAT.channels, (toolbar(TOOLS), messages, bar(draft.grow(1))))
}

fn in_egui(ui: &mut egui::Ui, frame: usize) {
    use egui::{Frame, Panel, ScrollArea, TextEdit, Ui, Vec2};

    use crate::egui::{bar, center, color, sidebar, toolbar};

    let message = |ui: &mut Ui, index: usize| {
        let Message { author, time, .. } = &CHAT.messages[index];
        let (_, avatar) = ui.allocate_space(Vec2::splat(AVATAR));
        if ui.is_rect_visible(avatar) {
            ui.painter().rect_filled(avatar, 6, color(ACCENT));
        }
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                ui.label(author);
                ui.colored_label(color(MUTED), time);
            });
            ui.label(body(index, frame));
        });
    };
    sidebar(ui, &CHAT.channels);
    toolbar(ui, TOOLS);
    bar(ui, Panel::bottom("draft"), |ui| {
        ui.add(
            TextEdit::singleline(&mut String::new()).hint_text(PROMPT).desired_width(f32::INFINITY),
        );
    });
    center(ui, |ui| {
        // The messages differ in height, which rules out `show_rows`.
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).animated(false).show(
            ui,
            |ui| {
                for index in 0..MESSAGES {
                    Frame::NONE
                        .inner_margin(8)
                        .show(ui, |ui| ui.horizontal_top(|ui| message(ui, index)));
                }
            },
        );
    });
}

fn in_iced(frame: usize) -> iced::View {
    use iced_core::{Length, border};
    use iced_widget::{Column, column, container, row, scrollable, space, text, text_input};

    use crate::iced::{bar, color, toolbar, with_sidebar};

    let message = |index: usize| {
        let Message { author, time, .. } = &CHAT.messages[index];
        let byline = row![text(author), text(time).color(color(MUTED))].spacing(8);
        let avatar = container(space())
            .width(AVATAR)
            .height(AVATAR)
            .style(|_| container::background(color(ACCENT)).border(border::rounded(6)));
        row![avatar, column![byline, text(body(index, frame))]].padding(8).spacing(8).into()
    };
    let messages = scrollable(Column::with_children((0..MESSAGES).map(message)));
    let messages = messages.anchor_bottom().width(Length::Fill).height(Length::Fill);
    let draft = text_input(PROMPT, "").on_input(|_| ());
    with_sidebar(&CHAT.channels, column![toolbar(TOOLS), messages, bar([draft.into()])])
}
