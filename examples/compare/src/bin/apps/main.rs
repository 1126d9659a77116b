//! Everyday moments from desktop apps beside egui and iced, up to the finished scene.

mod chat;
mod editor;
mod egui;
mod fusion;
mod iced;
mod mail;
mod mixer;
mod processes;
mod sample;

use compare::measure::{Contestant, Lap, is_wanted, race, time};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{self, HEIGHT, WIDTH};
use fusion_ui::prelude::{AnyView, Value};

use self::egui::Egui;
use self::fusion::Fusion;
use self::iced::Iced;

const UNTIMED: usize = 5;
const TIMED: usize = 30;
const FRAMES: usize = UNTIMED + TIMED;

const POINTER: (f32, f32) = (scenes::POINTER.0 as f32, scenes::POINTER.1 as f32);
const FONT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 18.0;

const SCENES: [Scene; 5] =
    [chat::SCENE, editor::SCENE, mail::SCENE, processes::SCENE, mixer::SCENE];

/// A scene running in one toolkit.
trait Driver {
    /// Changes the scene for frame `number`, and finishes that frame.
    fn frame(&mut self, number: usize);

    /// How many labels the last frame drew.
    fn labels(&mut self) -> usize;

    /// Where it drew a label's top left corner.
    fn find(&mut self, label: &str) -> Option<(f64, f64)>;
}

/// One screen in every toolkit. Each function takes the frame's number.
#[derive(Clone, Copy)]
struct Scene {
    name: &'static str,
    /// A label that this frame shows, and the one before it did not.
    news: fn(usize) -> String,
    fusion: fn(Value<usize>) -> AnyView,
    egui: fn(&mut ::egui::Ui, usize),
    iced: iced::App,
}

impl Scene {
    /// Times its frames, and checks the last.
    fn run(self, driver: &mut dyn Driver) -> Lap {
        (0..UNTIMED).for_each(|number| driver.frame(number));
        let lap = time(TIMED, || (UNTIMED..FRAMES).for_each(|number| driver.frame(number)));

        let (name, label) = (self.name, (self.news)(FRAMES - 1));
        let found = driver.find(&label);
        let is_in_window = |(x, y)| (0.0..WIDTH).contains(&x) && (0.0..HEIGHT).contains(&y);
        assert!(found.is_some_and(is_in_window), "{name}: {label:?} is at {found:?}");
        let drawn = driver.labels();
        assert!(drawn >= 30, "{name}: only {drawn} labels were drawn");
        lap
    }
}

fn compare(scene: Scene) {
    let contestants: [Contestant; 4] = [
        Box::new(move || scene.run(&mut Fusion::open(scene))),
        Box::new(move || scene.run(&mut Fusion::open(scene).with_screen_reader())),
        Box::new(move || scene.run(&mut Egui::open(scene))),
        Box::new(move || scene.run(&mut Iced::open(scene))),
    ];
    let laps = race(scene.name, &contestants);
    let fastest = laps[2].nanoseconds.min(laps[3].nanoseconds);
    let verdict = Target::AtLeast(1.0).judge(fastest / laps[0].nanoseconds);
    row(scene.name, laps.iter().map(|lap| figure(lap.nanoseconds / 1e3)).chain(verdict));
}

fn main() {
    let columns = [
        "Scene",
        "Fusion",
        "Fusion with a screen reader listening",
        "egui",
        "iced",
        "Speed ÷ the fastest's",
        "Target",
    ];
    heading("Microseconds a frame of an app, up to the finished scene", &columns);
    SCENES.into_iter().filter(|scene| is_wanted(scene.name)).for_each(compare);
}
