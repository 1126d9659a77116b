//! A transition's horizontal position over time: its past, its goal, and its future.

use std::collections::VecDeque;

use fusion_wgpu::motion::kurbo::{BezPath, Circle};
use fusion_wgpu::prelude::*;

/// The seconds that show before the present, and after it.
const PAST: f64 = 1.8;
const FUTURE: f64 = 1.0;
const FUTURE_STEPS: u32 = 120;
/// The room above 1 and below 0, for overshoot, as a share of the height.
const HEADROOM: f64 = 0.15;

#[derive(Clone, Copy)]
struct Sample {
    time: f64,
    position: f64,
    velocity: f64,
    goal: f64,
}

pub(super) fn plot(position: Transition<Vec2>, clock: Clock) -> AnyView {
    let (past, colors) = (record(position, clock), palette());
    canvas(move |painter| {
        let (size, colors, past) = (painter.size(), colors(), past.get());
        let Some(&now) = past.back() else { return };
        let at = |seconds: f64, position: f64| {
            let height = HEADROOM + position * (1.0 - 2.0 * HEADROOM);
            Point::new(
                (PAST + seconds) / (PAST + FUTURE) * size.width,
                (1.0 - height) * size.height,
            )
        };
        for y in [0.0, 0.5, 1.0].map(|level| at(0.0, level).y.round()) {
            painter.fill(Rect::new(0.0, y, size.width, y + 1.0), 0, colors.line);
        }

        let (mut goals, mut trace) = (BezPath::new(), BezPath::new());
        goals.move_to(at(-PAST, past[0].goal));
        trace.move_to(at((past[0].time - now.time).min(-PAST), past[0].position));
        trace.line_to(at(past[0].time - now.time, past[0].position));
        for (from, to) in past.iter().zip(past.iter().skip(1)) {
            let (start, end) = (from.time - now.time, to.time - now.time);
            if to.goal != from.goal {
                goals.line_to(at(end, from.goal));
                goals.line_to(at(end, to.goal));
            }
            // By its velocities the line stays true between samples, however few the frames.
            let third = ((end - start) / 3.0).min(0.05);
            trace.curve_to(
                at(start + third, from.position + third * from.velocity),
                at(end - third, to.position - third * to.velocity),
                at(end, to.position),
            );
        }
        goals.line_to(at(FUTURE, now.goal));
        painter.stroke_path(&goals, 1.0, colors.edge);

        let mut future = BezPath::new();
        future.move_to(at(0.0, now.position));
        // code: The plot
        // A curve is a function of time, so the future is known already.
        for seconds in
            (1..=FUTURE_STEPS).map(|step| FUTURE * f64::from(step) / f64::from(FUTURE_STEPS))
        {
            future.line_to(at(seconds, position.value_in(seconds).x));
        }
        painter.stroke_path(&future, 2.0, colors.accent.with_alpha(0.4));
        // end
        painter.stroke_path(&trace, 2.0, colors.accent);
        painter.fill_path(&Circle::new(at(0.0, now.position), 5.0), colors.accent);
    })
    .clip(true)
    .name("plot")
    .semantics(Semantics::new(Role::Image).label("The position's past, goal and future"))
}

/// The plot's time stands still while the square does, so that an idle page draws no frames.
fn record(position: Transition<Vec2>, clock: Clock) -> Value<VecDeque<Sample>> {
    let (past, mut time, mut moving_since) = (Value::new(VecDeque::new()), 0.0, None);
    Observer::new(move || {
        let is_moving = position.is_moving();
        let now = if is_moving { clock.time() } else { untrack(|| clock.time()) };
        time += moving_since.map_or(0.0, |then| now - then);
        moving_since = is_moving.then_some(now);
        let (velocity, goal) = (position.velocity().x, position.goal().x);
        let sample = Sample { time, position: position.get().x, velocity, goal };
        past.update(|past| {
            past.push_back(sample);
            while past.get(1).is_some_and(|second| second.time < time - PAST) {
                past.pop_front();
            }
        });
    });
    past
}
