//! What state and views keep on the heap, spare capacity included.
//!
//! It is a program of its own, because counting would slow the peers that allocate.

use allocation_counter::measure;
use compare::graphs::LIBRARIES;
use compare::measure::afresh;
use compare::report::{figure, heading, row};
use compare::scenes::{Running, Scene, Words};
use compare::views::Fusion;

/// The bytes that are still allocated while the result of `make` lives.
fn kept<T>(make: impl FnOnce() -> T + Send) -> f64 {
    afresh(|| {
        let mut made = None;
        measure(|| made = Some(make())).bytes_current as f64
    })
}

fn scene_bytes(scene: Scene) -> f64 {
    kept(|| {
        let mut running = Fusion::open(scene);
        (0..=scene.frames().1).for_each(|number| running.frame(number));
        running
    })
}

fn main() {
    const TRIPLES: i64 = 10_000;
    heading("Bytes a value, computed and observer", &["Library", "Bytes"]);
    for library in LIBRARIES {
        row(library.name, [figure(kept(|| (library.create)(TRIPLES)) / TRIPLES as f64)]);
    }

    heading("Bytes, less those of an empty window", &["Scene", "At its size", "At ten times that"]);
    let empty = scene_bytes(Scene::FirstFrame(0, Words::Shared));
    let each = |name, scene: fn(usize) -> Scene| {
        row(name, [1_000, 10_000].map(|n| figure((scene_bytes(scene(n)) - empty) / n as f64)));
    };
    each("a labelled card, of 1,000", Scene::OneLabel);
    each("a card that moves, of 1,000", Scene::Moving);
    each("a row, of 1,000", |count| Scene::FirstFrame(count, Words::Shared));
    let list = |count| figure(scene_bytes(Scene::Scrolling(count, 3)) - empty);
    row("a whole list of a million rows", [1_000_000, 10_000_000].map(list));
}
