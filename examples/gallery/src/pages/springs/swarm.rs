//! Where each dot belongs, and how it gets there.

use std::f64::consts::{PI, TAU};

use fusion_wgpu::prelude::*;

pub(super) const DOTS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Firm,
    Loose,
    Tween,
    Accel,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Disc,
    Ring,
    Spiral,
}

impl Kind {
    /// `lag` goes from 0 for the quickest dot to 1 for the slowest.
    pub(super) fn mover(self, lag: f64) -> Mover {
        // code: Their movers
        match self {
            Self::Firm => Mover::spring(16.0 - 12.0 * lag, 0.9),
            Self::Loose => Mover::spring(16.0 - 10.0 * lag, 0.3),
            Self::Tween => Mover::tween(0.3 + 1.2 * lag, Easing::OutCubic),
            Self::Accel => Mover::max_acceleration(6.0 - 5.0 * lag),
        }
        // end
    }
}

impl Form {
    pub(super) fn place(self, index: u32) -> Vec2 {
        // By the golden angle, as a sunflower sets its seeds.
        let (share, angle) = (lag(index), f64::from(index) * PI * (3.0 - 5_f64.sqrt()));
        let outwards = Vec2::from_angle(angle);
        match self {
            Self::Disc => outwards * 0.4 * share.sqrt(),
            Self::Ring => outwards * (0.25 + 0.16 * share),
            Self::Spiral => {
                let arm = Vec2::from_angle(TAU * (f64::from(index % 3) / 3.0 + 0.8 * share.sqrt()));
                let scatter = outwards * (f64::from(index) * 0.7549).fract().sqrt();
                (arm * 0.38 + scatter * 0.05) * share.sqrt() + scatter * 0.012
            }
        }
    }
}

pub(super) fn lag(index: u32) -> f64 {
    f64::from(index) / f64::from(DOTS)
}
