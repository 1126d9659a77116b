//! The interface between views and their host, which is a window or the test harness. Input and
//! time go in, and a scene comes out.
//!
//! This module exists for `fusion-wgpu`. What that crate does not re-export may change in any
//! release.

mod accessibility_actions;
mod desktop;
mod frame;
mod input;
mod input_queue;
mod settling;
mod time;
mod trace;
mod ui;
mod window_control;

pub use desktop::{Desktop, system_setting};
pub use frame::run_frame;
pub use input::Input;
pub use time::{advance_clocks, advance_timers, next_clock_frame, next_timer};
pub use ui::Ui;

pub use crate::clipboard::ClipboardBackend;
pub use crate::desktop::{WindowCommand, WindowSettings};
pub use crate::event::WheelPhase;
pub use crate::input::caret::{ImeRequest, ImeSession};
pub use crate::input::thresholds::double_click_time;
pub use crate::media::{DecodedImage, load_icon};
pub use crate::projection::Projection;
pub use crate::scene::{
    Backdrop, Changes, Effects, ExternalContent, Fill, Group, PathFill, PathGradient, Primitive,
    PrimitiveId, Scene, Shape, Space, SpaceId, Spaces,
};
pub use crate::text::{GlyphRun, with_fonts};
