//! One mover, which is state, drives a square after its goal and a panel in and out.

use fusion_wgpu::prelude::*;

use crate::parts::{caption, controls, heading, muted, panel, tile, well};

const SQUARE: f64 = 64.0;

/// The places that Move goes round, as fractions of the stage.
const TOUR: [Vec2; 4] =
    [Vec2::new(0.85, 0.3), Vec2::new(0.15, 0.8), Vec2::new(0.7, 0.75), Vec2::new(0.25, 0.3)];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Spring,
    Tween,
    Bezier,
    Accel,
}

#[derive(Clone, Copy)]
struct Tuning {
    kind: Value<Kind>,
    speed: Value<f64>,
    damping: Value<f64>,
    seconds: Value<f64>,
    easing: Value<Easing>,
    overshoot: Value<f64>,
    limit: Value<f64>,
    delay: Value<f64>,
}

impl Tuning {
    fn new() -> Self {
        Self {
            kind: Value::new(Kind::Spring),
            speed: Value::new(11.0),
            damping: Value::new(0.45),
            seconds: Value::new(0.8),
            easing: Value::new(Easing::InOutCubic),
            overshoot: Value::new(0.55),
            limit: Value::new(4.0),
            delay: Value::new(0.0),
        }
    }

    fn mover(self) -> Mover {
        let mover = match self.kind.get() {
            Kind::Spring => Mover::spring(self.speed.get(), self.damping.get()),
            Kind::Tween => Mover::tween(self.seconds.get(), self.easing.get()),
            Kind::Bezier => {
                Mover::bezier(self.seconds.get(), 0.35, 1.0 + self.overshoot.get(), 0.65, 1.0)
            }
            Kind::Accel => Mover::max_acceleration(self.limit.get()),
        };
        if self.delay.get() > 0.0 { mover.delay(self.delay.get()) } else { mover }
    }

    fn sliders(self, kind: Kind) -> impl Children {
        let duration = || {
            slider("Duration", self.seconds)
                .range(0.1..=3.0)
                .step(0.1)
                .format(|s| format!("{s} s"))
                .any()
        };
        match kind {
            Kind::Spring => vec![
                slider("Speed", self.speed)
                    .range(1..=40)
                    .step(1)
                    .format(|s| format!("{s} rad/s"))
                    .any(),
                slider("Damping", self.damping).range(0.1..=1.5).step(0.05).any(),
            ],
            Kind::Tween => {
                let easings = [
                    (Easing::Linear, "Linear"),
                    (Easing::InOutCubic, "Cubic"),
                    (Easing::OutBounce, "Bounce"),
                ];
                vec![duration(), segmented("Easing", self.easing, easings).any()]
            }
            Kind::Bezier => {
                vec![duration(), slider("Overshoot", self.overshoot).range(0..=1).step(0.05).any()]
            }
            Kind::Accel => vec![
                slider("Limit", self.limit)
                    .range(0.5..=20.0)
                    .step(0.5)
                    .format(|a| format!("{a} /s²"))
                    .any(),
            ],
        }
    }
}

pub(super) fn page() -> AnyView {
    // The demo has the simulation clock, so that slowing it leaves the controls quick.
    let clock = Clock::simulation();
    let clock_speed = Binding::new(move || clock.speed(), move |speed| _ = clock.set_speed(speed));
    on_cleanup(move || _ = clock.set_speed(1.0));

    let tuning = Tuning::new();
    let mover = Computed::new(move || tuning.mover());
    let (goal, open) = (Value::new(TOUR[3]), Value::new(true));
    let position = Transition::new(goal, mover).on_clock(clock);
    let shown = Transition::new(move || f64::from(open.get()), mover).on_clock(clock);

    let move_on = move || {
        let next = TOUR.iter().position(|&stop| stop == goal.peek()).map_or(0, |at| at + 1);
        goal.set(TOUR[next % TOUR.len()]);
    };
    let by_itself = Value::new(false);
    Observer::new(move || {
        if by_itself.get() && !position.is_moving() {
            move_on();
        }
    });
    // A tween takes no velocity, so only the other movers can be kicked.
    let takes_velocity = move || {
        matches!(tuning.kind.get(), Kind::Spring | Kind::Accel) && tuning.delay.get() == 0.0
    };

    let kinds = [
        (Kind::Spring, "Spring"),
        (Kind::Tween, "Tween"),
        (Kind::Bezier, "Bézier"),
        (Kind::Accel, "Accel"),
    ];
    let settings = controls(
        "Mover",
        (
            segmented("Kind", tuning.kind, kinds).hide_label().margin_bottom(4),
            switch(tuning.kind, move |kind| tuning.sliders(kind)),
            slider("Delay", tuning.delay).range(0..=1).step(0.1).format(|s| format!("{s} s")),
            slider("Clock speed", clock_speed)
                .range(0.1..=2.0)
                .step(0.1)
                .format(|speed| format!("{speed}×")),
            toggle("Move by itself", by_itself),
            spacer(),
            grid((
                button("Move").primary().on_click(move_on),
                button("Kick")
                    .enabled(takes_velocity)
                    .on_click(move || position.impulse(Vec2::new(2.0, -3.0))),
            ))
            .columns([fr(1), fr(1)])
            .gap(8),
        ),
    );

    let reading =
        move || format!("{:.2} · {:.1} per second", position.get().x, position.velocity().length());
    let demos = column((
        panel((stage(goal, position).grow(1), caption("Position and speed", reading))).grow(1),
        panel((toggle("Show the panel", open).font_weight(FontWeight::Medium), drawer(shown))),
    ));
    row((demos.gap(16).grow(1).basis(0), settings)).gap(16)
}

fn stage(goal: Value<Vec2>, position: Transition<Vec2>) -> impl View {
    let this = ViewRef::new();
    let room = move || (this.size() - Size::new(SQUARE, SQUARE)).max(Size::new(1.0, 1.0));
    let place = move |at: Vec2| Vec2::new(at.x * room().width, at.y * room().height);
    let glow = theme_color(|colors| colors.accent.with_alpha(0.3));
    let outline = block().size(SQUARE).radius(16).border(1, theme_color(|colors| colors.edge));
    let square = tile(SQUARE).shadow(move || Shadow::new(glow(), 24.0).offset(0.0, 6.0));
    well(stack((
        outline.name("goal").offset(move || place(goal.get())),
        square.name("square").offset(move || place(position.get())),
    )))
    .name("stage")
    .view_ref(this)
    .min_height(SQUARE)
    .on_pointer(move |event| {
        if event.is_primary_down()
            || (event.phase == PointerPhase::Move && event.button == Some(PointerButton::Primary))
        {
            let corner = event.position - Vec2::new(SQUARE, SQUARE) / 2.0;
            goal.set(Vec2::new(
                (corner.x / room().width).clamp(0.0, 1.0),
                (corner.y / room().height).clamp(0.0, 1.0),
            ));
        }
    })
}

fn drawer(shown: Transition<f64>) -> impl View {
    let volume = Value::new(40);
    let card = panel((
        column((heading("Still a live panel"), muted("Input follows it as it slides and fades.")))
            .grow(1)
            .basis(0),
        slider("Volume", volume).step(5).format(|volume| format!("{volume} %")).width(160),
    ));
    let card = card.name("panel").direction(Direction::Row).align_items(Align::Center).gap(24);
    well(card.offset_x(move || 120.0 * (1.0 - shown.get())).opacity(shown)).padding(24)
}
