//! Frames beside egui, iced and Masonry, up to the finished scene.

mod egui;
mod iced;
mod masonry;

use compare::measure::{Contestant, Lap, is_wanted, race};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{SCENES, Scene, Words, card_label, card_motion};
use compare::views::Fusion;
use iced_core::text::Shaping;

use self::egui::Egui;
use self::iced::Iced;
use self::masonry::Masonry;

/// The strings that an immediate toolkit's app keeps.
fn card_labels(scene: Scene) -> Vec<String> {
    match scene {
        Scene::OneLabel(count) | Scene::Moving(count) => (0..count).map(card_label).collect(),
        _ => Vec::new(),
    }
}

fn motion(scene: Scene, index: usize, frame: usize) -> (f64, f64) {
    if let Scene::Moving(_) = scene { card_motion(index, frame) } else { (0.0, 1.0) }
}

fn target(scene: Scene) -> Target {
    match scene {
        Scene::OneLabel(_) => Target::AtLeast(10.0),
        Scene::Moving(_) => Target::AtLeast(3.0),
        Scene::Scrolling(_, ..100) => Target::AtLeast(1.5),
        Scene::FirstFrame(_, Words::Unshared) => Target::None,
        Scene::FirstFrame(..) | Scene::Scrolling(..) => Target::AtLeast(1.0),
    }
}

fn microseconds(lap: &Lap) -> String {
    figure(lap.nanoseconds / 1e3)
}

fn compare(name: &str, scene: Scene) {
    let iced = |shaping| Box::new(move || scene.run(&mut Iced::open(scene, shaping))) as Contestant;
    let mut contestants: Vec<Contestant> = vec![
        Box::new(move || scene.run(&mut Fusion::open(scene))),
        Box::new(move || scene.run(&mut Egui::open(scene))),
        Box::new(move || scene.run(&mut Masonry::open(scene))),
    ];
    match scene {
        Scene::Scrolling(..) => {}
        Scene::FirstFrame(_, Words::Unshared) => {
            contestants.extend([Shaping::Auto, Shaping::Advanced].map(iced))
        }
        _ => contestants.push(iced(Shaping::Auto)),
    }
    let laps = race(name, &contestants);
    let ours = &laps[0];
    let fastest = laps[1..].iter().map(|lap| lap.nanoseconds).fold(f64::INFINITY, f64::min);

    let cells = (0..4).map(|index| laps.get(index).map_or("none".into(), microseconds));
    row(name, cells.chain(target(scene).judge(fastest / ours.nanoseconds)));
    if let Some(shaped) = laps.get(4) {
        let cells = [microseconds(ours), String::new(), String::new(), microseconds(shaped)];
        let verdict = Target::AtLeast(1.0).judge(shaped.nanoseconds / ours.nanoseconds);
        row("the same, with iced shaping in full", cells.into_iter().chain(verdict));
    }
}

fn main() {
    let columns = ["Scene", "Fusion", "egui", "Masonry", "iced", "Speed ÷ the fastest's", "Target"];
    heading("Microseconds a frame, up to the finished scene", &columns);
    for (name, scene) in SCENES.into_iter().filter(|(name, _)| is_wanted(name)) {
        compare(name, scene);
    }
}
