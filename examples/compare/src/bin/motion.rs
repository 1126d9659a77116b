//! The cost of a frame of 10,000 spring transitions, against a bare loop of closed-form springs.

use std::hint::black_box;

use compare::measure::{Lap, is_wanted, race, time};
use compare::report::{Target, figure, heading, row};
use fusion_animate::{Clock, Mover, Transition};
use fusion_core::{Observer, Scope, Value, provide};
use lilt::{Animated, AnimationTime, Easing};

const COUNT: usize = 10_000;
const FRAMES: usize = 100;
const DAMPING: f64 = 0.1;
const DISTANCE: f64 = 100.0;
/// Each hundred springs start this long after the hundred before.
const STAGGER: f64 = 0.003;

fn speed(index: usize, shared: bool) -> f64 {
    if shared { 10.0 } else { 10.0 + index as f64 * 1e-4 }
}

/// The result is the sum of every value read.
fn time_frames(mut frame: impl FnMut(f64) -> f64) -> Lap<f64> {
    let step = |index| black_box(0.014 + (index % 7) as f64 * 0.001);
    time(COUNT * FRAMES, || (0..FRAMES).map(|index| frame(step(index))).sum())
}

fn bare(shared: bool) -> Lap<f64> {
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

fn transitions(shared: bool, observed: bool) -> Lap<f64> {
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

#[derive(Clone, Copy, Debug)]
struct Seconds(f64);

impl AnimationTime for Seconds {
    fn elapsed_since(self, earlier: Self) -> f32 {
        (1e3 * (self.0 - earlier.0)) as f32
    }
}

/// lilt has no springs, so it eases, for longer than the frames last.
fn eased() -> Lap<f64> {
    let start = |index| {
        let at = Seconds(-((COUNT / 100 - index / 100) as f64) * STAGGER);
        Animated::new(0.0).duration(4e3).easing(Easing::EaseInOut).auto_start(DISTANCE as f32, at)
    };
    let (all, mut now): (Vec<_>, _) = ((0..COUNT).map(start).collect(), Seconds(0.0));
    let lap = time_frames(|step| {
        now.0 += step;
        all.iter().map(|x| f64::from(x.animate_wrapped(now))).sum()
    });
    assert!(lap.result > 0.0 && all.iter().all(|x| x.in_progress(now)));
    lap
}

fn main() {
    let columns = ["10,000 springs", "Fusion", "Bare loop", "lilt", "Time ÷ the loop's", "Target"];
    heading("Nanoseconds an animation a frame", &columns);
    let cases = [
        ("one mover", true, false, 1.0),
        ("a mover each", false, false, 2.0),
        ("one mover, and an observer each", true, true, 4.0),
    ];
    for (name, shared, observed, limit) in cases.into_iter().filter(|case| is_wanted(case.0)) {
        let laps = race(
            name,
            &[
                Box::new(|| transitions(shared, observed)),
                Box::new(|| bare(shared)),
                Box::new(eased),
            ],
        );
        let (ours, bare) = (&laps[0], &laps[1]);
        assert!((ours.result / bare.result - 1.0).abs() < 1e-9, "{name}: the values differ");
        let verdict = Target::AtMost(limit).judge(ours.nanoseconds / bare.nanoseconds);
        row(name, laps.iter().map(|lap| figure(lap.nanoseconds)).chain(verdict));
    }
}
