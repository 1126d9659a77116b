//! The cost of a frame of 10,000 spring transitions, against a bare loop of closed-form springs.

use std::hint::black_box;

use cpu_time::ThreadTime;
use fusion_animate::{Clock, Mover, Transition};
use fusion_core::{Observer, Scope, Value, provide};

const COUNT: usize = 10_000;
const FRAMES: usize = 200;
const ROUNDS: usize = 15;
const DAMPING: f64 = 0.1;
const DISTANCE: f64 = 100.0;
/// Each hundred springs start this long after the hundred before.
const STAGGER: f64 = 0.003;

fn speed(index: usize, shared: bool) -> f64 {
    if shared { 10.0 } else { 10.0 + index as f64 * 1e-4 }
}

/// Returns nanoseconds a spring a frame, and the sum of every value read.
fn time_frames(mut frame: impl FnMut(f64) -> f64) -> (f64, f64) {
    let began = ThreadTime::now();
    let sum = (0..FRAMES).map(|index| frame(black_box(0.014 + (index % 7) as f64 * 0.001))).sum();
    (began.elapsed().as_nanos() as f64 / (COUNT * FRAMES) as f64, sum)
}

fn bare(shared: bool) -> (f64, f64) {
    let spring = |index| {
        let (speed, age) = (speed(index, shared), (COUNT / 100 - index / 100) as f64 * STAGGER);
        [speed * DAMPING, speed * (1.0 - DAMPING * DAMPING).sqrt(), age]
    };
    let (springs, mut now): (Vec<_>, _) = ((0..COUNT).map(spring).collect(), 0.0);
    time_frames(|step| {
        now += step;
        let position = |&[decay, frequency, age]: &[f64; 3]| {
            let (sin, cos) = (frequency * (age + now)).sin_cos();
            DISTANCE * (1.0 - (-decay * (age + now)).exp() * (cos + decay / frequency * sin))
        };
        springs.iter().map(position).sum()
    })
}

fn transitions(shared: bool, observed: bool) -> (f64, f64) {
    let scope = Scope::new();
    let clock = scope.run(Clock::new);
    let make = |index| {
        let goal = Value::new(0.0);
        let x = Transition::new(goal, Mover::spring(speed(index, shared), DAMPING));
        if observed {
            Observer::new(move || _ = black_box(x.get()));
        }
        (goal, x)
    };
    let all: Vec<_> = scope.run(|| provide(clock, || (0..COUNT).map(make).collect()));
    for hundred in all.chunks(100) {
        hundred.iter().for_each(|(goal, _)| goal.set(DISTANCE));
        clock.advance(STAGGER).expect("the step is valid");
    }
    let timed = time_frames(|step| {
        clock.advance(step).expect("the step is valid");
        all.iter().map(|(_, x)| x.get()).sum()
    });
    scope.dispose();
    timed
}

fn main() {
    let cases = [
        ("one mover", true, false),
        ("a mover each", false, false),
        ("an observer each", true, true),
    ];
    for (name, shared, observed) in cases {
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..ROUNDS {
            let ((time, sum), (bare_time, bare_sum)) =
                (transitions(shared, observed), bare(shared));
            assert!((sum / bare_sum - 1.0).abs() < 1e-9, "{sum} is not {bare_sum}");
            (ours, theirs) = (ours.min(time), theirs.min(bare_time));
        }
        println!("{name:>16}: {ours:5.1} ns, bare loop {theirs:5.1} ns, {:.2}×", ours / theirs);
    }
}
