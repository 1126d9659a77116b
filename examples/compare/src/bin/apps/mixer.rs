//! An audio mixer during playback, whose meters and readouts move among controls that do not.

use std::sync::LazyLock;

use fastrand::Rng;
use fusion_ui::prelude::{AnyView, Value};

use crate::Scene;
use crate::iced::{self, App};
use crate::sample::{self, PANEL, Rgb};

pub const SCENE: Scene = Scene {
    name: "mixer: meters move during playback",
    news: clock,
    fusion: in_fusion,
    egui: in_egui,
    iced: App { view: in_iced, has_messages: true, offset: None },
};

const CHANNELS: usize = 16;
const STRIP: f32 = 80.0;
const METER: (f32, f32) = (8.0, 380.0);
const SIGNAL: Rgb = [60, 180, 90];
const TRANSPORT: &[&str] = &["Rewind", "Stop", "Play", "Record", "Loop"];
const BUTTONS: [&str; 5] = ["EQ", "Comp", "Send", "Mute", "Solo"];

struct Channel {
    name: String,
    pan: f32,
    gain: f32,
}

static SESSION: LazyLock<[Channel; CHANNELS]> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(6);
    [(); CHANNELS].map(|()| Channel {
        name: sample::name(random),
        pan: random.f32(),
        gain: random.f32(),
    })
});

fn level(channel: usize, side: usize, frame: usize) -> f32 {
    let phase = frame as f32 * (0.11 + 0.013 * channel as f32) + (3 * channel + side) as f32;
    0.55 + 0.4 * phase.sin()
}

fn peak(channel: usize, frame: usize) -> String {
    format!("{:.1} dB", 60.0 * (level(channel, 0, frame).max(level(channel, 1, frame)) - 1.0))
}

fn clock(frame: usize) -> String {
    format!("01:{:06.3}", 23.0 + frame as f64 / 60.0)
}

fn in_fusion(frame: Value<usize>) -> AnyView {
    use fusion_ui::prelude::*;

    use crate::fusion::{bar, color, toolbar};

    let strip = |(index, channel): (usize, &'static Channel)| {
        let meter = |side| {
            let signal = block().grow(1).background(color(SIGNAL)).origin(Point::new(0.5, 1.0));
            let signal = signal.scale_y(move || f64::from(level(index, side, frame.get())));
            column(signal).width(METER.0).background(color(PANEL))
        };
        let control =
            |label, value: f32| slider(label, Value::new(value)).range(0.0..=1.0).hide_label();
        let fader = control("Gain", channel.gain).vertical().height(METER.1);
        let parts = (
            text(channel.name.as_str()).no_wrap(true),
            BUTTONS.map(|label| button(label).on_click(|| {})),
            control("Pan", channel.pan).min_width(0),
            row((fader, meter(0), meter(1))).height(METER.1).gap(4),
            text(move || peak(index, frame.get())),
        );
        column(parts).width(STRIP).padding(4).gap(6)
    };
    let strips = row(Vec::from_iter(SESSION.iter().enumerate().map(strip))).grow(1);
    column((toolbar(TRANSPORT), strips, bar(text(move || clock(frame.get())))))
}

fn in_egui(ui: &mut egui::Ui, frame: usize) {
    use egui::{Button, Panel, Rect, Slider, Ui, UiBuilder, vec2};

    use crate::egui::{bar, center, color, toolbar};

    let strip = |ui: &mut Ui, index: usize| {
        let Channel { ref name, mut pan, mut gain } = SESSION[index];
        ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
        ui.label(name);
        for label in BUTTONS {
            ui.add(Button::new(label).min_size(vec2(STRIP - 8.0, 28.0)));
        }
        ui.spacing_mut().slider_width = STRIP - 8.0;
        ui.add(Slider::new(&mut pan, 0.0..=1.0).show_value(false));
        ui.horizontal_top(|ui| {
            ui.spacing_mut().slider_width = METER.1;
            ui.add(Slider::new(&mut gain, 0.0..=1.0).vertical().show_value(false));
            for side in 0..2 {
                let (_, meter) = ui.allocate_space(METER.into());
                let top = meter.bottom() - METER.1 * level(index, side, frame);
                ui.painter().rect_filled(meter, 0, color(PANEL));
                ui.painter().rect_filled(meter.with_min_y(top), 0, color(SIGNAL));
            }
        });
        ui.label(peak(index, frame));
    };
    toolbar(ui, TRANSPORT);
    bar(ui, Panel::bottom("clock"), |ui| _ = ui.label(clock(frame)));
    center(ui, |ui| {
        let first = Rect::from_min_size(ui.cursor().min, vec2(STRIP, ui.available_height()));
        for index in 0..CHANNELS {
            let rect = first.translate(vec2(STRIP * index as f32, 0.0)).shrink(4.0);
            strip(&mut ui.new_child(UiBuilder::new().max_rect(rect)), index);
        }
    });
}

fn in_iced(frame: usize) -> iced::View {
    use iced_core::{Border, Length};
    use iced_widget::{Row, button, column, progress_bar, row, slider, text, vertical_slider};

    use crate::iced::{bar, color, toolbar};

    let strip = |(index, channel): (usize, &'static Channel)| {
        let meter = |side| {
            let meter = progress_bar(0.0..=1.0, level(index, side, frame)).vertical();
            meter.girth(METER.0).length(METER.1).style(|_| progress_bar::Style {
                background: color(PANEL).into(),
                bar: color(SIGNAL).into(),
                border: Border::default(),
            })
        };
        let fader = vertical_slider(0.0..=1.0, channel.gain, |_| ()).step(0.01).height(METER.1);
        let parts = column![text(&channel.name)]
            .extend(BUTTONS.map(|label| button(label).width(Length::Fill).on_press(()).into()))
            .push(slider(0.0..=1.0, channel.pan, |_| ()).step(0.01))
            .push(row![fader, meter(0), meter(1)].spacing(4))
            .push(text(peak(index, frame)));
        parts.width(STRIP).padding(4).spacing(6).into()
    };
    let strips = Row::with_children(SESSION.iter().enumerate().map(strip)).height(Length::Fill);
    column![toolbar(TRANSPORT), strips, bar([text(clock(frame)).into()])].into()
}
