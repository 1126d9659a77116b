//! Scroll views: a clip around content whose offset is an animator.
//!
//! An `axis` holds the position and its motion, and a `scroller` is the app's handle on two axes.
//! The `content` of a scroll view is either `plain` or the rows of a virtual list, which the
//! `planner` builds. Everything that depends on a finished layout happens in `update`.
//!
//! Offsets count from the content's start, which in a right-to-left scroll view is on the right.
//! Vectors and rectangles are therefore mirrored on their way in from the pointer or the layout,
//! and on their way out to a pose.

mod anchor;
mod axis;
mod bar;
mod content;
mod content_glide;
mod drag;
mod input;
mod list;
mod orientation;
mod overscroll;
mod pinned;
mod plain;
mod planner;
mod request;
pub(super) mod row_identity;
mod row_motion;
mod rows;
mod scroller;
mod snap;
mod sticky;
mod update;
mod view;
mod virtualized;

pub use request::RowAlign;
pub use scroller::Scroller;
pub use snap::Snap;
pub use view::{Scroll, scroll};
pub use virtualized::{virtual_each, virtual_keyed, virtual_list};
