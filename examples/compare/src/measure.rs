//! The method: thread CPU time, contestants interleaved, and the least of several rounds.

use std::io::{IsTerminal, stderr};
use std::thread;

use cpu_time::ThreadTime;

const ROUNDS: usize = 9;

/// Some peers recurse once for each layer of a graph.
const STACK_BYTES: usize = 256 << 20;

/// One round of one contestant.
pub struct Lap<T = ()> {
    /// For one unit of the work.
    pub nanoseconds: f64,
    /// What the work came to, for comparing with the others'.
    pub result: T,
}

/// Runs one round. It sets up its own work, and times only what it should.
pub type Contestant<'a, T = ()> = Box<dyn Fn() -> Lap<T> + Sync + 'a>;

/// Times `work`, which does `units` of whatever is being measured.
pub fn time<T>(units: usize, work: impl FnOnce() -> T) -> Lap<T> {
    let began = ThreadTime::now();
    let result = work();
    Lap { nanoseconds: began.elapsed().as_nanos() as f64 / units as f64, result }
}

/// Runs `work` on a new thread, where no thread-local graph or cache is warm.
pub fn afresh<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.expect("a thread starts").join().expect("the workload passes its checks")
    })
}

/// Whether the command line asks for this workload: by part of its name, or by naming none.
pub fn is_wanted(name: &str) -> bool {
    std::env::args().nth(1).is_none_or(|part| name.contains(&part))
}

/// Returns each contestant's fastest lap.
pub fn race<T: Send>(name: &str, contestants: &[Contestant<'_, T>]) -> Vec<Lap<T>> {
    let rounds = std::env::var("ROUNDS")
        .map_or(ROUNDS, |rounds| rounds.parse().expect("ROUNDS is a whole number"));
    let mut laps: Vec<_> = contestants.iter().map(afresh).collect();
    for round in 1..rounds {
        progress(&format!("{name}: round {} of {rounds}", round + 1));
        // Successive threads tend to alternate between cores, of which one may be busier throughout.
        // Going back and forth gives each contestant both.
        let count = contestants.len();
        for index in (0..count).map(|at| if round % 2 == 1 { count - 1 - at } else { at }) {
            let lap = afresh(&contestants[index]);
            if lap.nanoseconds < laps[index].nanoseconds {
                laps[index] = lap;
            }
        }
    }
    progress("");
    laps
}

fn progress(line: &str) {
    if stderr().is_terminal() {
        eprint!("\r\x1b[K{line}");
    }
}
