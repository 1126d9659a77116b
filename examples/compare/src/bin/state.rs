//! Propagating, creating and disposing of state, beside three other signal graphs.

use compare::graphs::{CONTENTS, Graph, LIBRARIES, Library, seen};
use compare::measure::{Contestant, Lap, is_wanted, race, time};
use compare::report::{Target, figure, heading, row};

/// Each graph, and enough writes to take a few milliseconds.
const GRAPHS: [(Graph, i64); 9] = [
    (Graph::Deep, 1_000),
    (Graph::Broad, 500),
    (Graph::Diamond, 8_000),
    (Graph::Triangle, 4_000),
    (Graph::Mux, 300),
    (Graph::Repeated, 8_000),
    (Graph::Unstable, 4_000),
    (Graph::Avoidable, 16_000),
    (Graph::Cellx, 20),
];

const TRIPLES: i64 = 10_000;
const ALIEN: usize = 1;
const SYCAMORE: usize = 2;

/// Times each library, and checks that all saw the same values.
fn race_libraries(
    name: &str,
    libraries: &[Library],
    run: impl Fn(&Library) -> Lap<i64> + Sync,
) -> Vec<Lap<i64>> {
    let run = &run;
    let contestants =
        libraries.iter().map(|library| Box::new(move || run(library)) as Contestant<_>);
    let laps = race(name, &contestants.collect::<Vec<_>>());
    for (lap, library) in laps.iter().zip(libraries) {
        assert_eq!(lap.result, laps[0].result, "{name}: {} saw other values", library.name);
    }
    laps
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

/// Prints a row, and returns how many times as fast as `rival` Fusion is.
fn compare(
    name: &str,
    libraries: &[Library],
    (rival, target): (usize, Target),
    run: impl Fn(&Library) -> Lap<i64> + Sync,
) -> f64 {
    let laps = race_libraries(name, libraries, run);
    let ratio = laps[rival].nanoseconds / laps[0].nanoseconds;
    let cell = |index| laps.get(index).map_or("".into(), |lap: &Lap<_>| figure(lap.nanoseconds));
    row(name, (0..LIBRARIES.len()).map(cell).chain(target.judge(ratio)));
    ratio
}

fn main() {
    let columns =
        |rival| [&["Workload"], &LIBRARIES.map(|l| l.name)[..], &[rival, "Target"]].concat();

    heading("Nanoseconds a write", &columns("Speed ÷ alien-signals'"));
    let mut ratios = Vec::new();
    for (graph, writes) in GRAPHS {
        let name = format!("{graph:?}").to_lowercase();
        // reactive_graph marks every path through the layers, and does not finish.
        let libraries = &LIBRARIES[..if graph == Graph::Cellx { 3 } else { 4 }];
        if is_wanted(&name) {
            let run = |library: &Library| (library.propagate)(graph, writes);
            ratios.push(compare(&name, libraries, (ALIEN, Target::AtLeast(0.8)), run));
        }
    }
    if ratios.len() == GRAPHS.len() {
        let mean = geometric_mean(&ratios);
        let blanks = LIBRARIES.map(|_| String::new());
        row("geometric mean", blanks.into_iter().chain(Target::AtLeast(1.25).judge(mean)));
    }

    if is_wanted("contents") {
        heading(
            "Speed ÷ alien-signals' on the same graphs",
            &["Contents", "Worst", "Best", "Mean", "Target"],
        );
        for (name, libraries) in CONTENTS {
            let ratios = GRAPHS.map(|(graph, writes)| {
                let laps = race_libraries(name, &libraries, |it| (it.propagate)(graph, writes));
                laps[1].nanoseconds / laps[0].nanoseconds
            });
            let range = [f64::min, f64::max].map(|pick| ratios.into_iter().fold(ratios[0], pick));
            let range = range.map(|ratio| format!("{ratio:.2}×"));
            row(
                name,
                range.into_iter().chain(Target::AtLeast(1.25).judge(geometric_mean(&ratios))),
            );
        }
    }

    if is_wanted("create, dispose") {
        heading("Nanoseconds a value, computed and observer", &columns("Speed ÷ Sycamore's"));
        let rival = (SYCAMORE, Target::AtLeast(1.0));
        compare("create", &LIBRARIES, rival, |library| {
            let lap = time(TRIPLES as usize, || (library.create)(TRIPLES));
            (lap.result)();
            Lap { nanoseconds: lap.nanoseconds, result: seen() }
        });
        compare("dispose", &LIBRARIES, rival, |library| {
            let dispose = (library.create)(TRIPLES);
            Lap { nanoseconds: time(TRIPLES as usize, dispose).nanoseconds, result: seen() }
        });
    }
}
