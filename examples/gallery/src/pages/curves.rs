//! Movers and easings race side by side, a family at a time.

use fusion_wgpu::motion::kurbo::BezPath;
use fusion_wgpu::motion::{Jump, Motion};
use fusion_wgpu::prelude::*;

use crate::parts::{caption, controls, muted, panel, tile, well};

const LANES: usize = 4;
const PLOT_STEPS: u32 = 240;
const RACER: f64 = 32.0;
/// The share of a lane that is left free at each end, for movers that overshoot.
const RUN_OFF: f64 = 0.18;
/// How near to its goal, as a share of the course, a racer counts as there.
const EPSILON: f64 = 1e-3;

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Springs,
    Timed,
    Limited,
    Modified,
    Css,
    Steps,
    /// An index into `Easing::CLASSIC`.
    Classic(usize),
}

impl Family {
    const MOVERS: [Self; 4] = [Self::Springs, Self::Timed, Self::Limited, Self::Modified];

    fn easings() -> impl Iterator<Item = Self> {
        (0..Easing::CLASSIC.len()).map(Self::Classic).chain([Self::Css, Self::Steps])
    }

    fn title(self) -> String {
        match self {
            Self::Springs => "Springs".into(),
            Self::Timed => "Timed".into(),
            Self::Limited => "Limited".into(),
            Self::Modified => "Modified".into(),
            Self::Css => "CSS".into(),
            Self::Steps => "Steps".into(),
            Self::Classic(at) => {
                let (initial, rest) = Easing::CLASSIC[at].0.split_at(1);
                initial.to_uppercase() + rest
            }
        }
    }

    /// Its members, each tuned to run a course of length 1 in about `seconds`.
    fn members(self, seconds: f64) -> [(&'static str, Mover); LANES] {
        let tween = |easing| Mover::tween(seconds, easing);
        let steps = |jump| tween(Easing::steps(5, jump).expect("five steps suit every jump"));
        let part = |share: f64| Mover::smooth(share * seconds);
        match self {
            Self::Springs => [
                ("Overdamped", Mover::spring(10.0 / seconds, 1.4)),
                ("Critically damped", Mover::spring(10.0 / seconds, 1.0)),
                ("Lightly bouncy", Mover::spring(10.0 / seconds, 0.65)),
                ("Bouncy", Mover::spring(10.0 / seconds, 0.4)),
            ],
            Self::Timed => [
                ("Linear", Mover::linear(seconds)),
                ("Smooth", Mover::smooth(seconds)),
                ("Bézier", Mover::bezier(seconds, 0.7, -0.5, 0.3, 1.5)),
                ("Instant", Mover::instant()),
            ],
            Self::Limited => [
                ("Top speed", Mover::max_velocity(1.0 / seconds)),
                ("Top acceleration", Mover::max_acceleration(4.0 / seconds.powi(2))),
                ("Exponential", Mover::exponential(7.0 / seconds)),
                ("Timed by distance", Mover::tween_by_distance(0.0, 1.0 / seconds, Easing::EASE)),
            ],
            Self::Modified => [
                ("Delayed", part(0.5).delay(seconds / 2.0)),
                ("Repeated", part(0.5).repeat(1)),
                ("Yoyo", part(1.0 / 3.0).yoyo(2)),
                ("Slow out, quick back", Mover::asymmetric(part(1.0), part(0.25))),
            ],
            Self::Css => [
                ("ease", tween(Easing::EASE)),
                ("ease-in", tween(Easing::EASE_IN)),
                ("ease-out", tween(Easing::EASE_OUT)),
                ("ease-in-out", tween(Easing::EASE_IN_OUT)),
            ],
            Self::Steps => [
                ("jump-start", steps(Jump::Start)),
                ("jump-end", steps(Jump::End)),
                ("jump-both", steps(Jump::Both)),
                ("jump-none", steps(Jump::None)),
            ],
            Self::Classic(at) => {
                let [ease_in, ease_out, in_out] = Easing::CLASSIC[at].1.clone();
                [
                    ("In", tween(ease_in)),
                    ("Out", tween(ease_out)),
                    ("In and out", tween(in_out)),
                    ("Linear, to compare", Mover::linear(seconds)),
                ]
            }
        }
    }
}

pub(super) fn page() -> AnyView {
    let (family, seconds) = (Value::new(Family::Springs), Value::new(1.2));
    let members = Computed::new(move || family.get().members(seconds.get()));
    let (goal, by_itself) = (Value::new(0.0), Value::new(false));
    let racers: [_; LANES] = std::array::from_fn(|at| {
        Transition::new(goal, move || members.with(|all| all[at].1.clone())).with_epsilon(EPSILON)
    });
    let is_racing = move || racers.iter().any(|racer| racer.is_moving());
    let race = move || goal.set(1.0 - goal.peek());
    race();
    Observer::new(move || {
        if by_itself.get() && !is_racing() {
            race();
        }
    });
    Observer::on_change(family, move |_| {
        goal.set(1.0);
        for racer in racers {
            racer.set_position(0.0);
            racer.set_velocity(0.0);
        }
    });

    let lanes: Vec<_> = (racers.into_iter().enumerate())
        .map(|(at, racer)| {
            lane(at, Computed::new(move || members.with(|all| all[at].clone())), racer, seconds)
        })
        .collect();
    let settings = controls(
        "Family",
        (
            choices("Movers", Family::MOVERS, 2, family),
            choices("Easings", Family::easings(), 3, family),
            slider("Duration", seconds).range(0.2..=4.0).step(0.1).format(|s| format!("{s:.1} s")),
            toggle("Race by itself", by_itself),
            spacer(),
            button("Race").primary().on_click(race),
        ),
    );
    row((panel(lanes).gap(16).grow(1).basis(0).min_width(0).clip(true), settings.clip(true)))
        .gap(16)
}

fn choices(
    title: &'static str,
    families: impl IntoIterator<Item = Family>,
    columns: usize,
    chosen: Value<Family>,
) -> impl View {
    let chips: Vec<_> = families.into_iter().map(|family| chip(family, chosen)).collect();
    let rows = chips.len().div_ceil(columns);
    let chips = grid(chips)
        .columns(vec![Track::StrictFraction(1.0); columns])
        .rows(vec![fr(1); rows])
        .gap(4)
        .height(36.0 * rows as f64 - 4.0)
        .shrink(1)
        .min_height(24.0 * rows as f64);
    column((muted(title), chips))
        .gap(8)
        .min_height(28.0 + 24.0 * rows as f64)
        .semantics(Semantics::new(Role::RadioGroup).label(title))
}

fn chip(family: Family, chosen: Value<Family>) -> impl View {
    let (this, theme) = (ViewRef::new(), theme());
    let (feel, colors) = (Feel::of(this), move || theme.with(|theme| theme.colors));
    let is_chosen = move || chosen.get() == family;
    let lit = Transition::new(move || f64::from(is_chosen()), theme_mover(|movers| &movers.color));
    row(text(family.title()))
        .view_ref(this)
        .focusable(true)
        .on_click(move || chosen.set(family))
        .semantics(move || Semantics::new(Role::Radio).label(family.title()).checked(is_chosen()))
        .center()
        .radius(8)
        .font_size(13)
        .color(move || colors().text.mix(colors().on_accent, lit.get()))
        .background(move || {
            feel.get().face(colors().control.mix(colors().accent, lit.get()), &colors())
        })
}

fn lane(
    at: usize,
    member: Computed<(&'static str, Mover)>,
    racer: Transition<f64>,
    seconds: Value<f64>,
) -> impl View {
    let curve = move || member.get().1.curve(&[Motion::at(-1.0)]);
    let (theme, this) = (theme(), ViewRef::new());
    let colors = move || theme.with(|theme| theme.colors);
    let plot = canvas(move |painter| {
        let (curve, span) = (curve(), 1.25 * seconds.get());
        plot(painter, |share| 1.0 + curve.sample(share * span)[0].displacement, &colors());
    });

    let place = move |share: f64| {
        (RUN_OFF + share * (1.0 - 2.0 * RUN_OFF)) * (this.size().width - RACER).max(0.0)
    };
    let course = canvas(move |painter| {
        let (y, curve) = (painter.size().height / 2.0, curve());
        let centre = |share| Point::new(place(share) + RACER / 2.0, y);
        // Where it is at even steps of time, as a strobe would show it.
        for step in 0..=20 {
            let share = 1.0 + curve.sample(f64::from(step) / 20.0 * seconds.get())[0].displacement;
            let dot = Rect::from_center_size(centre(share), (4.0, 4.0));
            painter.fill(dot, 2, colors().accent.with_alpha(0.45));
        }
        for end in [0.0, 1.0] {
            let post = Rect::from_center_size(centre(end), (RACER, RACER));
            painter.outline(post, RACER / 4.0, 1.0, colors().edge);
        }
    });
    let racer = tile(RACER).name(format!("racer {at}")).offset_x(move || place(racer.get()));
    let course = well(stack((course, racer.align_self(Align::Center))).grow(1)).view_ref(this);

    let rest = move || format!("at rest in {:.2} s", curve().rest_time(EPSILON));
    let body = row((well(plot.grow(1)).width(percent(22)), course.grow(1))).gap(8);
    column((caption(move || member.get().0.to_owned(), rest), body.grow(1).min_height(RACER)))
        .name(format!("lane {at}"))
        .gap(8)
        .grow(1)
        .basis(0)
}

/// Draws a function on 0..=1, between lines at the heights 0 and 1.
fn plot(painter: &mut Painter<'_>, height_at: impl Fn(f64) -> f64, colors: &Palette) {
    let size = painter.size();
    let area = size.to_rect().inflate(-12.0, -0.24 * size.height);
    for y in [area.y0.round(), area.y1.round()] {
        painter.fill(Rect::new(area.x0, y, area.x1, y + 1.0), 0, colors.line);
    }
    let mut line = BezPath::new();
    line.move_to((area.x0, area.y1));
    for share in (0..=PLOT_STEPS).map(|step| f64::from(step) / f64::from(PLOT_STEPS)) {
        line.line_to((area.x0 + share * area.width(), area.y1 - height_at(share) * area.height()));
    }
    painter.stroke_path(&line, 2.0, colors.accent);
}
