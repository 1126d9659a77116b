//! Frames beside egui, iced and Masonry, up to the finished scene.

mod egui;
mod iced;
mod masonry;

use compare::measure::{Contestant, Lap, is_wanted, race};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{SCENES, Scene, Words, card_label, card_motion, paragraph, row_label};
use compare::views::Fusion;
use iced_core::text::Shaping;

use self::egui::Egui;
use self::iced::Iced;
use self::masonry::Masonry;

/// The strings that an immediate toolkit's app keeps.
fn kept_labels(scene: Scene) -> Vec<String> {
    match scene {
        Scene::OneLabel(count) | Scene::Moving(count) => (0..count).map(card_label).collect(),
        Scene::Resizing(count) => (0..count).map(paragraph).collect(),
        Scene::Appending(count) => {
            (0..count + 100).map(|index| row_label(index, Words::Shared)).collect()
        }
        _ => Vec::new(),
    }
}

fn motion(scene: Scene, index: usize, frame: usize) -> (f64, f64) {
    if let Scene::Moving(_) = scene { card_motion(index, frame) } else { (0.0, 1.0) }
}

fn target(scene: Scene) -> Target {
    match scene {
        Scene::OneLabel(_) => Target::AtLeast(10.0),
        Scene::Moving(_) => Target::AtLeast(5.0),
        Scene::Resizing(_) => Target::AtLeast(2.0),
        Scene::Appending(_) => Target::AtLeast(4.0),
        Scene::Scrolling(_, ..100) => Target::AtLeast(1.5),
        Scene::FirstFrame(_, Words::Unshared) => Target::None,
        Scene::FirstFrame(..) | Scene::Scrolling(..) | Scene::Form(_) => Target::AtLeast(1.0),
    }
}

fn microseconds(lap: &Lap) -> String {
    figure(lap.nanoseconds / 1e3)
}

fn compare(name: &str, scene: Scene) {
    let iced = |shaping| Box::new(move || scene.run(&mut Iced::open(scene, shaping))) as Contestant;
    let has_masonry = !matches!(scene, Scene::Resizing(_) | Scene::Form(_) | Scene::Appending(_));
    let entries: [Option<Contestant>; 5] = [
        Some(Box::new(move || scene.run(&mut Fusion::open(scene)))),
        Some(Box::new(move || scene.run(&mut Egui::open(scene)))),
        (!matches!(scene, Scene::Scrolling(..))).then(|| iced(Shaping::Auto)),
        has_masonry.then(|| Box::new(move || scene.run(&mut Masonry::open(scene))) as Contestant),
        matches!(scene, Scene::FirstFrame(_, Words::Unshared)).then(|| iced(Shaping::Advanced)),
    ];
    let takes_part = entries.each_ref().map(Option::is_some);
    let mut laps = race(name, &Vec::from_iter(entries.into_iter().flatten())).into_iter();
    let [ours, peers @ .., shaped] = takes_part.map(|it| it.then(|| laps.next()).flatten());
    let ours = ours.expect("Fusion takes part");
    let fastest = peers.iter().flatten().map(|lap| lap.nanoseconds).fold(f64::INFINITY, f64::min);

    let cells = peers.iter().map(|lap| lap.as_ref().map_or(String::new(), microseconds));
    let verdict = target(scene).judge(fastest / ours.nanoseconds);
    row(name, [microseconds(&ours)].into_iter().chain(cells).chain(verdict));
    if let Some(shaped) = shaped {
        let cells = [microseconds(&ours), String::new(), microseconds(&shaped), String::new()];
        let verdict = Target::AtLeast(1.0).judge(shaped.nanoseconds / ours.nanoseconds);
        row("the same, with iced shaping in full", cells.into_iter().chain(verdict));
    }
}

fn main() {
    let columns = ["Scene", "Fusion", "egui", "iced", "Masonry", "Speed ÷ the fastest's", "Target"];
    heading("Microseconds a frame, up to the finished scene", &columns);
    for (name, scene) in SCENES.into_iter().filter(|(name, _)| is_wanted(name)) {
        compare(name, scene);
    }
}
