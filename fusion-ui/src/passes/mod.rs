//! The passes of a frame, in the order in which they run. Each visits only the nodes that are dirty
//! for it, and reads stored properties, never state.

mod cross_fade;
mod effects;
pub(crate) mod inherit;

mod aligned_widget;
mod box_layout;
mod chunked_column;
pub(crate) mod custom_layout;
pub(crate) mod layout;
mod taffy_tree;

pub(crate) mod overlays;

pub(crate) mod compose;

pub(crate) mod paint;
mod paint_order;

pub(crate) mod accessibility;
