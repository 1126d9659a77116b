//! Fusion's motion: curves, movers, clocks, transitions and timelines. It needs no UI.
//!
//! A [`Mover`] turns a position and a velocity into a [`Curve`], a pure function of time. A
//! [`Transition`] or an [`Animator`] stitches curves together on a [`Clock`], so any motion can be
//! interrupted, or change its character, with no jump.
//!
//! ```
//! use fusion_animate::{Clock, Mover, Transition};
//! use fusion_core::Value;
//!
//! let goal = Value::new(0.0);
//! let x = Transition::new(goal, Mover::spring(12.0, 0.7));
//!
//! goal.set(100.0);
//! while x.is_moving() {
//!     Clock::presentation().advance(1.0 / 60.0)?;
//! }
//! assert_eq!(x.get(), 100.0);
//! # Ok::<(), fusion_animate::ClockError>(())
//! ```

mod animator;
#[cfg(feature = "inspector")]
#[doc(hidden)]
pub mod census;
mod clock;
mod curve;
mod easing;
mod keyframes;
mod motion;
mod mover;
mod path;
mod signal;
mod space;
mod timeline;
mod timer;
mod types;

pub use animator::{Animator, MoveEnd, Transition};
pub use clock::{Clock, ClockError, Failure};
pub use curve::Curve;
pub use easing::{CubicBezier, CustomEasing, Easing, EasingError, Jump, LinearStops, Steps};
pub use fusion_animate_derive::Animatable;
#[cfg(feature = "glam")]
pub use glam;
pub use keyframes::{Keyframe, Keyframes, KeyframesError};
pub use kurbo::{self, Affine, Insets, Point, Rect, Size, Vec2};
pub use motion::Motion;
pub use mover::{Mover, MoverError};
pub use space::{Animatable, Components, Discrete, Leg, Linear, Space, Wrapped};
pub use timeline::{
    CancelReason, Conflict, PlayError, PlayOptions, Playback, PlaybackState, Target, TargetId,
    Tween,
};
pub use timer::{Timer, interval, sleep, timeout};
#[cfg(feature = "glam")]
pub use types::ShortestArc;
pub use types::{Color, ColorSpace, Gradient, ParseColorError};

/// What the derive macro's code calls.
#[doc(hidden)]
pub mod __private {
    pub use crate::space::fields::{Field, copy_rates, one_component};
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/motion.md")]
struct MotionManual;

#[cfg(doctest)]
#[doc = include_str!("../../docs/timelines.md")]
struct TimelinesManual;
