//! The movers and easings that race each other.

use fusion_wgpu::motion::Jump;
use fusion_wgpu::prelude::*;

pub(super) const LANES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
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
    pub(super) const MOVERS: [Self; 4] =
        [Self::Springs, Self::Timed, Self::Limited, Self::Modified];

    pub(super) fn easings() -> impl Iterator<Item = Self> {
        (0..Easing::CLASSIC.len()).map(Self::Classic).chain([Self::Css, Self::Steps])
    }

    pub(super) fn title(self) -> String {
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
    pub(super) fn members(self, seconds: f64) -> [(&'static str, Mover); LANES] {
        let tween = |easing| Mover::tween(seconds, easing);
        let steps = |jump| tween(Easing::steps(5, jump).expect("five steps suit every jump"));
        let part = |share: f64| Mover::smooth(share * seconds);
        match self {
            Self::Springs => [
                // code: The springs
                ("Overdamped", Mover::spring(10.0 / seconds, 1.4)),
                ("Critically damped", Mover::spring(10.0 / seconds, 1.0)),
                ("Lightly bouncy", Mover::spring(10.0 / seconds, 0.65)),
                ("Bouncy", Mover::spring(10.0 / seconds, 0.4)),
                // end
            ],
            Self::Timed => [
                ("Linear", Mover::linear(seconds)),
                ("Smooth", Mover::smooth(seconds)),
                ("Bézier", Mover::bezier(seconds, 0.7, -0.5, 0.3, 1.5)),
                ("Instant", Mover::instant()),
            ],
            Self::Limited => [
                // code: The limits
                ("Top speed", Mover::max_velocity(1.0 / seconds)),
                ("Top acceleration", Mover::max_acceleration(4.0 / seconds.powi(2))),
                ("Exponential", Mover::exponential(7.0 / seconds)),
                ("Timed by distance", Mover::tween_by_distance(0.0, 1.0 / seconds, Easing::EASE)),
                // end
            ],
            Self::Modified => [
                // code: The modifiers
                ("Delayed", part(0.5).delay(seconds / 2.0)),
                ("Repeated", part(0.5).repeat(1)),
                ("Yoyo", part(1.0 / 3.0).yoyo(2)),
                ("Slow out, quick back", Mover::asymmetric(part(1.0), part(0.25))),
                // end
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
