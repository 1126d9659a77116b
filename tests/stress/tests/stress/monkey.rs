//! Random input, to every page of the gallery and every example.

use std::sync::mpsc::channel;

use clap::ValueEnum;
use fastrand::Rng;
use fusion_wgpu::prelude::*;
use fusion_wgpu::state::wake_on_send;
use fusion_wgpu::testing::Harness;
use fusion_wgpu::{Offscreen, spawn_blocking};
use gallery::Page;

use crate::effort;
use crate::reader::Reader;
use crate::strings::unicode;

/// How many events each app is given in a short test, and the most that one run of it has.
const EVENTS: u64 = 250;
const LONGEST_RUN: u64 = 5_000;

const KEYS: &str = "Tab Tab Tab Shift+Tab Enter Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Home End \
    PageUp PageDown Backspace Delete Shift+ArrowLeft Shift+ArrowDown Alt+ArrowUp Alt+ArrowDown Alt+ArrowRight \
    Ctrl+ArrowLeft Ctrl+Backspace Mod+A Mod+C Mod+X Mod+V Mod+Z Mod+Shift+Z Shift+F10 F2 F3 F10 \
    Alt+ArrowLeft Ctrl+Tab Mod+F Mod+K Mod+W";

const ENTRIES: [&str; 10] =
    ["12", "-3,5", "1e308", "=A1+B2", "=SUM(A1:C3)", "=A1", "31.12.2030", " ", "milk\n", "NaN"];

struct Monkey {
    ui: Harness,
    random: Rng,
    size: Size,
    pointer: Point,
    controls: Vec<Point>,
}

fn click(ui: &mut Harness, at: Point) {
    ui.pointer_down(at);
    ui.pointer_up();
}

impl Monkey {
    /// Mostly at a control or near the last place, and now and then anywhere, outside too.
    fn aim(&mut self) -> Point {
        let mut spread = |by: f64| (self.random.f64() - 0.5) * by;
        let (near, far) = (
            Vec2::new(spread(60.0), spread(60.0)),
            Vec2::new(spread(self.size.width * 1.1), spread(self.size.height * 1.1)),
        );
        self.pointer = match (self.random.u8(..10), self.random.choice(&self.controls)) {
            (0..5, Some(&control)) => control,
            (..8, _) => self.pointer + near,
            _ => self.size.to_rect().center() + far,
        };
        self.pointer
    }

    fn act(&mut self) {
        let at = self.aim();
        let Self { ui, random, .. } = self;
        let delta =
            Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * 10_f64.powi(random.i32(1..5));
        match random.u8(..112) {
            0..14 => click(ui, at),
            14..19 => ui.pointer_down(at),
            19..23 => ui.pointer_up(),
            23..35 => ui.pointer_move(at),
            35..37 => ui.secondary_click(at),
            37..41 => ui.touch(at),
            41..43 => ui.touch_up(),
            43..46 => ui.wheel(at, delta),
            46..48 => ui.touchpad(at, delta),
            48..70 => ui.key(random.choice(KEYS.split_whitespace().collect::<Vec<_>>()).unwrap()),
            70..73 => ui.type_text(random.choice(ENTRIES).unwrap()),
            73..75 => ui.type_text(&unicode(random, 3)),
            75..77 => ui.compose(&unicode(random, 3)),
            77..79 => ui.commit(&unicode(random, 6)),
            79 => {
                self.size = Size::new(random.f64() * 1_400.0, random.f64() * 900.0);
                ui.resize(self.size.width, self.size.height);
            }
            80 => ui.set_scale(random.choice([1.0, 1.25, 1.5, 2.0]).unwrap()),
            81 => dark_mode().set(random.bool()),
            82 => reduced_motion().set(random.u8(..4) == 0),
            83 => ui.blur_window(),
            84..86 => ui.drag(at, at + delta, 0.05),
            86..88 => ui.swipe(at, at + delta, 0.05),
            88 => ui.pinch(at, 0.25 + 3.0 * random.f64()),
            89 => ui.touchpad_pinch(at, 0.25 + 3.0 * random.f64()),
            90 => ui.touchpad_start(at),
            91 => ui.touchpad_end(),
            92 => ui.middle_click(at),
            93 => ui.back_click(at),
            94 => ui.with_modifiers(random.choice(["Shift", "Mod"]).unwrap(), |ui| click(ui, at)),
            95 => (0..2).for_each(|_| click(ui, at)),
            _ => ui.advance(random.choice([0.0, 0.004, 0.016, 0.016, 0.05, 0.6]).unwrap()),
        }
    }
}

/// Whether it comes to rest, once it is let go of.
fn rests(ui: &mut Harness) -> bool {
    ui.blur_window();
    ui.pointer_move((-1.0, -1.0));
    (0..240).any(|_| {
        ui.advance(0.5);
        ui.is_idle()
    })
}

/// Waits for what `spawn_blocking` has started, and for what that starts, if its pool has one thread.
/// A result that came between two looks at the window would make the first seem stale.
fn finish_background_work(ui: &mut Harness) {
    let (wake, wakes) = channel();
    wake_on_send(move || _ = wake.send(()));
    loop {
        ui.settle();
        let (finish, finished) = channel();
        let _last_job = spawn_blocking(move || finish.send(()));
        finished.recv().unwrap();
        if wakes.try_iter().count() == 0 {
            return;
        }
    }
}

/// Layout, accessibility and pixels are what they would be if nothing had been kept.
fn assert_fresh(ui: &mut Harness, reader: &mut Reader, gpu: &mut Offscreen) {
    reader.hear(ui);
    let kept = gpu.render(ui).unwrap();

    assert_eq!(ui.recompute(), [""; 0]);

    let (told, fresh) = (reader.contents(), Reader::new(ui).contents());
    told.iter().zip(&fresh).for_each(|(told, fresh)| assert_eq!(told, fresh));
    assert_eq!(told.len(), fresh.len());
    // A renderer that has last drawn another scene builds this one from nothing.
    gpu.render(&mut Harness::strict(1.0, 1.0, || ())).unwrap();
    let fresh = gpu.render(ui).unwrap();
    let pairs = (0..).zip(kept.pixels().iter().zip(fresh.pixels()));
    let differing = pairs.filter(|(_, (kept, fresh))| kept != fresh);
    let placed = differing.map(|(at, pair)| (at % kept.width(), at / kept.width(), pair));
    assert_eq!(Vec::from_iter(placed.take(20)), [], "pixels differ");
}

/// `still` leads away from whatever is meant to keep moving.
fn drive<C: Children>(name: &str, size: Size, build: impl Fn() -> C, still: impl Fn(&mut Harness)) {
    let mut gpu = Offscreen::new().unwrap();
    let events = (EVENTS * effort()).min(LONGEST_RUN);
    for run in 0..(EVENTS * effort()).div_ceil(events) {
        println!("{name}, run {run}");
        let seed = name.bytes().fold(run, |seed, byte| seed.wrapping_mul(31) + u64::from(byte));
        let mut ui = Harness::strict(size.width, size.height, &build);
        let mut reader = Reader::new(&mut ui);
        let mut monkey = Monkey {
            ui,
            random: Rng::with_seed(seed),
            size,
            pointer: Point::ZERO,
            controls: Vec::new(),
        };
        for event in 0..events {
            if event % 10 == 0 {
                reader.hear(&mut monkey.ui);
                monkey.controls = reader.controls();
            }
            if event == events - 20 {
                gpu.render(&mut monkey.ui).unwrap();
            }
            monkey.act();
        }

        let ui = &mut monkey.ui;
        let clocks = [Clock::presentation(), Clock::simulation()];
        let is_idle = rests(ui);
        let were_paused = clocks.map(Clock::is_paused);
        clocks.into_iter().for_each(Clock::pause);
        finish_background_work(ui);
        assert_fresh(ui, &mut reader, &mut gpu);
        clocks.into_iter().zip(were_paused).for_each(|(clock, paused)| clock.set_paused(paused));
        if !is_idle {
            ui.resize(size.width, size.height);
            still(ui);
            assert!(rests(ui), "it never comes to rest");
        }
    }
}

fn drive_gallery(half: usize) {
    for &page in Page::value_variants().iter().skip(half).step_by(2) {
        let leave = |ui: &mut Harness| {
            (0..3).for_each(|_| ui.key("Escape"));
            ui.advance(1.0);
            ui.click("Layout");
        };
        drive(&page.file_name(), gallery::SIZE, || gallery::gallery(page, false), leave);
    }
}

#[test]
fn half_of_the_gallerys_pages() {
    drive_gallery(0);
}

#[test]
fn the_other_half_of_the_gallerys_pages() {
    drive_gallery(1);
}

#[test]
fn the_example_apps() {
    drive("counter", Size::new(280.0, 180.0), crate::counter::counter, |_| ());
    drive("todos", todos::SIZE, todos::app, |_| ());
    drive("kanban", kanban::SIZE, kanban::app, |_| ());
    drive("seven-guis", seven_guis::SIZE, seven_guis::app, |_| ());
    drive("game", game::SIZE, || game::hud(game::World::start()), |ui| ui.key("Escape"));
    drive("viewport", viewport::SIZE, viewport::app, |ui| ui.click("Turn"));
}

/// It needs a pool of one thread, so that [`finish_background_work`] can wait for its reads.
#[test]
fn the_explorer() {
    in_own_process("the_explorer", &[("BLOCKING_MAX_THREADS", "1")], drive_explorer);
}

fn drive_explorer() {
    // The monkey may go up from its folder, and finds only empty ones for a long way.
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("up/".repeat(500));
    std::fs::create_dir_all(folder.join("pictures")).unwrap();
    std::fs::write(folder.join("app.log"), "12 cartons of milk\n".repeat(2_000)).unwrap();
    std::fs::write(
        folder.join("notes.md"),
        "# Notes\n\n- [The log](app.log)\n\n|a|b|\n|-|-|\n|1|2|",
    )
    .unwrap();
    for number in 0..60 {
        let picture = include_bytes!("../../../../docs/pictures/counter.png");
        std::fs::write(folder.join(format!("pictures/{number}.png")), picture).unwrap();
    }
    let close_tabs =
        |ui: &mut Harness| ["Escape", "Mod+W"].repeat(70).iter().for_each(|key| ui.key(key));
    drive(
        "explorer",
        explorer::SIZE,
        || themed(explorer::brand, || explorer::app(&folder)),
        close_tabs,
    );
}

/// It needs a process with no bus and no zenity, where no file dialog can open.
#[test]
fn the_word_counter() {
    let variables = [("PATH", ""), ("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent")];
    in_own_process("the_word_counter", &variables, || {
        let build = || word_count::word_count(Value::new(1.0));
        drive("word-count", Size::new(440.0, 300.0), build, |_| ());
    });
}

/// Runs a test of this module again in a process with these environment variables, and `body` there.
fn in_own_process(test: &str, variables: &[(&str, &str)], body: fn()) {
    if variables.iter().all(|(name, value)| std::env::var(name).is_ok_and(|set| set == *value)) {
        return body();
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.arg(format!("monkey::{test}")).envs(variables.to_vec()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}
