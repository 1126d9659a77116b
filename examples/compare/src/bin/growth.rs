//! Each scene at ten times its size, and what moving one parent costs as it holds more.

use compare::measure::{Contestant, Lap, is_wanted, race, time};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{Running, Scene, Words, card_label};
use compare::views::{Fusion, card, cards, moved};
use fusion_ui::prelude::*;

/// One parent slides and fades. Its cards and their labels are `nodes` in all.
fn parent(nodes: usize, each_is_posed: bool) -> Lap {
    const FRAMES: usize = 200;
    let mut running = Fusion::showing(|frame| {
        let card = |index| match card(text(card_label(index))) {
            card if each_is_posed => card.pose(moved(index, 0)),
            card => card,
        };
        cards(nodes / 2, card).pose(move || moved(0, frame.get())).name("parent")
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert_eq!(running.ui.bounds("parent").x0, moved(0, FRAMES).offset.x);
    lap
}

fn grow(name: &str, sizes: [usize; 2], target: Target, run: impl Fn(usize) -> Lap + Sync) {
    if is_wanted(name) {
        let run = &run;
        let laps = race(name, &sizes.map(|size| Box::new(move || run(size)) as Contestant));
        let times = laps.iter().map(|lap| figure(lap.nanoseconds / 1e3));
        row(name, times.chain(target.judge(laps[1].nanoseconds / laps[0].nanoseconds)));
    }
}

fn main() {
    heading("Microseconds a frame", &["Scene", "Small", "Large", "Growth", "Target"]);
    let run = |scene: Scene| scene.run(&mut Fusion::open(scene));
    let (steady, linear) = (Target::AtMost(2.0), Target::AtMost(10.0));
    let (thousands, millions) = ([1_000, 10_000], [1_000_000, 10_000_000]);

    grow("one label, 1,000 or 10,000 cards", thousands, steady, |n| run(Scene::OneLabel(n)));
    grow("1,000 or 10,000 cards move", thousands, linear, |n| run(Scene::Moving(n)));
    for (name, sizes, words) in [
        ("first frame, 1,000 or 10,000 rows", thousands, Words::Shared),
        ("first frame, 10,000 or 100,000 rows", [10_000, 100_000], Words::Shared),
        ("1,000 or 10,000 rows of unshared words", thousands, Words::Unshared),
    ] {
        grow(name, sizes, linear, |n| run(Scene::FirstFrame(n, words)));
    }
    grow("scrolling 1 or 10 million rows", millions, steady, |n| run(Scene::Scrolling(n, 3)));
    grow("jumping in 1 or 10 million rows", millions, steady, |n| run(Scene::Scrolling(n, 1_000)));
    grow("a parent of 10 or 10,000 plain nodes", [10, 10_000], steady, |n| parent(n, false));
    grow("the same parent, each card posed", [10, 10_000], Target::None, |n| parent(n, true));
}
