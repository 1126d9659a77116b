//! The settings that the mover is made from.

use fusion_wgpu::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Spring,
    Tween,
    Bezier,
    Accel,
}

#[derive(Clone, Copy)]
pub(super) struct Tuning {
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
    pub(super) fn new() -> Self {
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

    pub(super) fn mover(self) -> Mover {
        // code: The mover
        let mover = match self.kind.get() {
            Kind::Spring => Mover::spring(self.speed.get(), self.damping.get()),
            Kind::Tween => Mover::tween(self.seconds.get(), self.easing.get()),
            Kind::Bezier => {
                Mover::bezier(self.seconds.get(), 0.35, 1.0 + self.overshoot.get(), 0.65, 1.0)
            }
            Kind::Accel => Mover::max_acceleration(self.limit.get()),
        };
        if self.delay.get() > 0.0 { mover.delay(self.delay.get()) } else { mover }
        // end
    }

    /// A tween takes no velocity, and a delay starts from rest.
    pub(super) fn takes_velocity(self) -> bool {
        matches!(self.kind.get(), Kind::Spring | Kind::Accel) && self.delay.get() == 0.0
    }

    pub(super) fn controls(self) -> impl Children {
        let kinds = [
            (Kind::Spring, "Spring"),
            (Kind::Tween, "Tween"),
            (Kind::Bezier, "Bézier"),
            (Kind::Accel, "Accel"),
        ];
        (
            segmented("Kind", self.kind, kinds).hide_label(),
            switch(self.kind, move |kind| self.sliders(kind)),
            slider("Delay", self.delay).range(0..=1).step(0.1).format(|s| format!("{s} s")),
        )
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
                vec![
                    duration(),
                    segmented("Easing", self.easing, easings).hide_label().margin_y(8).any(),
                ]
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
