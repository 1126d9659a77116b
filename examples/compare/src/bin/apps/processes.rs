//! A system monitor, whose table of processes takes new readings and is ordered by them again.

use std::sync::LazyLock;

use compare::scenes::HEIGHT;
use fastrand::Rng;
use fusion_ui::prelude::{AnyView, Value};

use crate::iced::{self, App};
use crate::sample::{self, BAR_HEIGHT};
use crate::{FRAMES, Scene};

pub const SCENE: Scene = Scene {
    name: "processes: a sorted table refreshes",
    news: |frame| memory(&READINGS[frame][0]),
    fusion: in_fusion,
    egui: in_egui,
    iced: App { view: in_iced, has_messages: true, offset: None },
};

const PROCESSES: usize = 350;
const ROW: f32 = 32.0;
const CELL: f32 = 156.0;
const VISIBLE: usize = ((HEIGHT as f32 - 2.0 * BAR_HEIGHT - ROW) / ROW) as usize + 1;
const TOOLS: &[&str] = &["Processes", "Resources", "File systems", "Inspect", "End process"];

#[derive(Clone, Copy, PartialEq)]
struct Process {
    id: usize,
    name: &'static str,
    user: &'static str,
    cpu: f32,
    megabytes: f32,
    threads: u8,
    disk: u16,
    seconds: f32,
}

type Cell = fn(&Process) -> String;

const COLUMNS: [(&str, Cell); 8] = [
    ("Name", |process| process.name.to_owned()),
    ("ID", |process| process.id.to_string()),
    ("User", |process| process.user.to_owned()),
    ("CPU", |process| format!("{:.1}%", process.cpu)),
    ("CPU time", |process| format!("{:.2} s", process.seconds)),
    ("Memory", memory),
    ("Threads", |process| process.threads.to_string()),
    ("Disk", |process| format!("{} kB/s", process.disk)),
];

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(4);
    (0..PROCESSES).map(|_| sample::name(random)).collect()
});

/// Each frame's processes, the busiest first. Reading and sorting are no work of a toolkit's.
static READINGS: LazyLock<Vec<Vec<Process>>> = LazyLock::new(|| {
    let random = &mut Rng::with_seed(5);
    let mut all = Vec::from_iter(NAMES.iter().enumerate().map(|(index, name)| Process {
        id: 300 + 17 * index,
        name,
        user: if random.bool() { "root" } else { "robin" },
        cpu: 0.0,
        megabytes: 900.0 * random.f32(),
        threads: random.u8(1..60),
        disk: 0,
        seconds: 500.0 * random.f32(),
    }));
    let reading = |_| {
        for (rank, process) in all.iter_mut().enumerate() {
            process.cpu = 20.0 * (0.5 + random.f32()) / (rank + 1) as f32;
            process.seconds += process.cpu / 100.0;
            process.megabytes += process.cpu / 20.0;
            process.disk = if random.usize(..5) == 0 { random.u16(..900) } else { 0 };
        }
        let mut sorted = all.clone();
        sorted.sort_by(|first, second| second.cpu.total_cmp(&first.cpu));
        sorted
    };
    (0..FRAMES).map(reading).collect()
});

fn memory(process: &Process) -> String {
    format!("{:.1} MB", process.megabytes)
}

fn summary(frame: usize) -> String {
    let load = READINGS[frame].iter().map(|process| process.cpu).sum::<f32>() / 8.0;
    format!("{PROCESSES} processes, CPU load {load:.1}%")
}

fn in_fusion(frame: Value<usize>) -> AnyView {
    use fusion_ui::prelude::*;

    use crate::fusion::{bar, toolbar};

    let reading = move || READINGS[frame.get()].clone();
    let mut processes = table("Running", reading, |process| process.id);
    for (title, cell) in COLUMNS {
        processes = processes
            .column(title, move |process| text(move || cell(&process.get())))
            .column_width(CELL);
    }
    column((toolbar(TOOLS), processes, bar(text(move || summary(frame.get())))))
}

fn in_egui(ui: &mut egui::Ui, frame: usize) {
    use egui::{Align, Label, Layout, Panel, ScrollArea, Sense, Ui, UiBuilder, WidgetText, vec2};

    use crate::egui::{bar, center, line, toolbar};

    // Each cell has a `Ui` of its own, as in the table of `egui_extras`.
    fn cells(ui: &mut Ui, labels: [impl Into<WidgetText>; COLUMNS.len()]) {
        line(ui, ROW, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for label in labels {
                let (rect, _) = ui.allocate_exact_size(vec2(CELL, ROW), Sense::click());
                let cell =
                    UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
                ui.new_child(cell).add(Label::new(label).truncate());
            }
        });
    }

    toolbar(ui, TOOLS);
    bar(ui, Panel::bottom("summary"), |ui| _ = ui.label(summary(frame)));
    center(ui, |ui| {
        cells(ui, COLUMNS.map(|(title, _)| title));
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, PROCESSES, |ui, range| {
            for process in &READINGS[frame][range] {
                cells(ui, COLUMNS.map(|(_, cell)| cell(process)));
            }
        });
    });
}

fn in_iced(frame: usize) -> iced::View {
    use iced_core::Alignment;
    use iced_widget::text::Wrapping;
    use iced_widget::{Row, column, mouse_area, text};

    use crate::iced::{View, bar, some_rows, toolbar};

    let cells = |labels: [String; COLUMNS.len()]| -> View {
        let cells = labels.map(|label| text(label).width(CELL).wrapping(Wrapping::None).into());
        mouse_area(Row::with_children(cells).height(ROW).align_y(Alignment::Center))
            .on_press(())
            .into()
    };
    let header = cells(COLUMNS.map(|(title, _)| title.to_owned()));
    let process = |index: usize| cells(COLUMNS.map(|(_, cell)| cell(&READINGS[frame][index])));
    let processes = some_rows(PROCESSES, ROW, 0..VISIBLE, process);
    column![toolbar(TOOLS), header, processes, bar([text(summary(frame)).into()])].into()
}
