//! What the tree stores for layout animation, exits and flights.

use std::ops::{Add, Sub};

use fusion_animate::kurbo::RoundedRect;
use fusion_animate::{Point, Vec2};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{DirtyFlags, MoverSource, Node, NodeFlags, Tree, ViewId};
use crate::style::{Pose, Radii};

/// The difference in position and size between where a box is drawn and where it is laid out.
#[derive(Clone, Copy, PartialEq, Default, Debug)]
pub(crate) struct BoxDelta {
    pub offset: Vec2,
    pub size: Vec2,
}

impl BoxDelta {
    pub(crate) const ZERO: Self = Self::from_offset(Vec2::ZERO);

    pub(crate) const fn from_offset(offset: Vec2) -> Self {
        Self { offset, size: Vec2::ZERO }
    }
}

impl Add for BoxDelta {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { offset: self.offset + other.offset, size: self.size + other.size }
    }
}

impl Sub for BoxDelta {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { offset: self.offset - other.offset, size: self.size - other.size }
    }
}

/// How the box that a view draws differs from the one that was laid out. The three deltas add up.
#[derive(Clone)]
pub(crate) struct PresentedBox {
    /// The value of the view's own layout animation.
    pub own: BoxDelta,
    /// The view's share of the amount by which its parent is drawn larger than it was laid out.
    pub inherited: BoxDelta,
    /// What keeps a leaving view, which layout no longer places, where it was.
    pub retained: BoxDelta,
    /// What a flight adds to the view's corner radii.
    pub radii_delta: Option<Radii>,
    /// The clip, in the view's coordinates, that stands in for its ancestors' during a flight.
    pub flight_clip: Option<RoundedRect>,
    /// The index of the pose that applies the offset, once there has been one.
    pose_index: Option<usize>,
}

impl PresentedBox {
    const AS_LAID_OUT: Self = Self {
        own: BoxDelta::ZERO,
        inherited: BoxDelta::ZERO,
        retained: BoxDelta::ZERO,
        radii_delta: None,
        flight_clip: None,
        pose_index: None,
    };

    pub(crate) fn total_delta(&self) -> BoxDelta {
        self.own + self.inherited + self.retained
    }
}

impl Node {
    /// Whether the view is leaving, and so has dropped out of its parent's layout. A view that is
    /// pinned to its parent's right or bottom edge takes no room, and goes on following that edge.
    pub(crate) fn has_left_layout(&self) -> bool {
        let is_pinned_to_end = || {
            let taffy::Style { position, inset, .. } = self.layout.layout_style();
            *position == taffy::Position::Absolute
                && [(inset.left, inset.right), (inset.top, inset.bottom)]
                    .iter()
                    .any(|(start, end)| start.is_auto() && !end.is_auto())
        };
        self.has_flags(NodeFlags::EXITING) && !is_pinned_to_end()
    }
}

/// The views that the frame's motion step must visit.
#[derive(Default)]
pub(crate) struct MotionQueues {
    /// The containers that are drawn at another size than they were laid out at.
    pub resizing: IndexSet<ViewId, FxBuildHasher>,
    /// The layout pass after which the children of the resizing containers were last placed.
    pub placed_after_layout: u64,
    /// The views that began to leave or to return, each with the point of the window at which its
    /// corner must stay through the next layout.
    pub held: Vec<(ViewId, Point)>,
    /// The exits and layout animations that began since the last motion step, oldest first.
    pub started: Vec<(ViewId, MoverSource)>,
    /// The shared or dropped views that are on their way to their places.
    pub flights: IndexSet<ViewId, FxBuildHasher>,
    /// How many flights have risen to the top layer, by which later ones lie above earlier ones.
    pub raised_flights: u64,
    /// Whether a flight has risen to the top layer and has yet to find its place there.
    pub has_unsorted_flights: bool,
}

impl Node {
    pub(crate) fn presented_box(&self) -> &PresentedBox {
        self.presentation.presented_box.as_deref().unwrap_or(&PresentedBox::AS_LAID_OUT)
    }

    /// Returns how far a text moves to the right to keep its alignment in its own presented box.
    pub(super) fn text_shift(&self) -> f64 {
        let extra = self.drawn_size().width - self.layout_rect().width();
        let shift = self.inherited.text.alignment_share(false) * extra;
        if self.presentation.size_delta.x != 0.0 && self.own_text().is_some() { shift } else { 0.0 }
    }

    /// Gives access to the view's presented box. Call [`Tree::apply_box_delta`] after a change of
    /// any delta.
    pub(crate) fn presented_box_mut(&mut self) -> &mut PresentedBox {
        self.presentation.presented_box.get_or_insert_with(|| Box::new(PresentedBox::AS_LAID_OUT))
    }
}

impl Tree {
    /// Writes the sum of a view's box deltas into its presentation, and returns whether that
    /// changed the size at which the view is drawn.
    pub(crate) fn apply_box_delta(&mut self, id: ViewId) -> bool {
        let BoxDelta { offset, size } = self[id].presented_box().total_delta();
        let pose = Pose::new().offset(offset).clamped_to_finite();
        match self[id].presented_box().pose_index {
            Some(index) if self[id].presentation.poses[index] != pose => {
                self.set_pose(id, index, pose)
            }
            None if offset != Vec2::ZERO => {
                let index = self[id].presentation.poses.len();
                self[id].presented_box_mut().pose_index = Some(index);
                self[id].presentation.poses.push(pose);
                self.mark_dirty(id, DirtyFlags::COMPOSE);
            }
            _ => {}
        }
        if self[id].presentation.size_delta == size {
            return false;
        }
        self[id].presentation.size_delta = size;
        // The view's clip and pivot depend on its size.
        self.mark_dirty(id, DirtyFlags::COMPOSE | DirtyFlags::PAINT);
        if size == Vec2::ZERO {
            self.motion.resizing.swap_remove(&id);
        } else if !self[id].children.is_empty() {
            self.motion.resizing.insert(id);
        }
        true
    }
}
