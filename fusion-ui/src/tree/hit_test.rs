//! Finds the view at a point of the window.
//!
//! Each container that a hit test enters caches the bounds of its children's subtrees in a binary
//! tree. A test therefore looks at a logarithmic number of children, and a view that moves refits
//! only the boxes around it. A window that the pointer never enters builds no cache.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::mem::{replace, take};

use fusion_animate::kurbo::Shape;
use fusion_animate::{Point, Rect, Vec2};
use slotmap::SecondaryMap;

use super::geometry::MIN_INTERACTIVE_OPACITY;
use super::paint_order::SiblingDepth;
use super::{Node, NodeFlags, NodeKind, Tree, ViewId, grow_stack};
use crate::style::Pose;

/// The bounding box that contains no point. A union with this rectangle changes nothing, and no
/// point lies in it.
const EMPTY_BOUNDS: Rect =
    Rect::new(f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY);

/// The margin that is added to cached hit test bounds, so that rounding in a transform cannot cause
/// a missed hit.
const BOUNDS_TOLERANCE: f64 = 1e-3;

/// How far the cached bounds of a view with a pose reach beyond it, so that most frames of a move
/// leave them as they are.
const OFFSET_MARGIN: f64 = 32.0;

/// The bounding boxes of each container's children, cached to speed up hit tests.
#[derive(Default)]
pub(crate) struct HitCache {
    containers: RefCell<SecondaryMap<ViewId, ChildBounds>>,
    /// How many bounding boxes hit tests have checked or recomputed since the frame began.
    pub visits: Cell<usize>,
}

/// The bounds of one container's children, in the container's coordinates.
struct ChildBounds {
    /// The bounding boxes as a complete binary tree, with the root at index 1 and the container's
    /// children in the second half.
    boxes: Box<[Rect]>,
    /// How many of the container's first children are in `boxes` or in `stale`.
    len: usize,
    /// The indices of the children whose cached hit test bounds are out of date.
    stale: Vec<u32>,
    /// Whether a child, or a view in a fragment among the children, has had a depth of its own.
    has_depths: bool,
}

impl ChildBounds {
    fn with_capacity(children: usize) -> Self {
        let boxes = vec![EMPTY_BOUNDS; 2 * children.next_power_of_two()].into();
        Self { boxes, len: 0, stale: Vec::new(), has_depths: false }
    }

    /// Returns the index of the first child's box, which is also how many children fit.
    fn first_leaf_index(&self) -> usize {
        self.boxes.len() / 2
    }

    fn truncate(&mut self, len: usize) {
        (len..self.len).for_each(|child| self.set_child_bounds(child, EMPTY_BOUNDS));
        self.stale.retain(|&child| (child as usize) < len);
        self.len = self.len.min(len);
    }

    /// Stores a child's bounding box, and updates the enclosing boxes of the hierarchy until one
    /// does not change.
    fn set_child_bounds(&mut self, child: usize, mut bounds: Rect) {
        let mut index = self.first_leaf_index() + child;
        while replace(&mut self.boxes[index], bounds) != bounds && index > 1 {
            bounds = bounds.union(self.boxes[index ^ 1]);
            index /= 2;
        }
    }
}

/// Returns the offset around which the bounds of a view in this pose are cached. The true offset is
/// within [`OFFSET_MARGIN`] of the result.
#[inline]
fn coarse_offset(pose: &Pose) -> Vec2 {
    let coarse = |offset: f64| (offset / OFFSET_MARGIN) as i64 as f64 * OFFSET_MARGIN;
    Vec2::new(coarse(pose.offset.x), coarse(pose.offset.y))
}

impl Node {
    /// Whether a view's cached bounds are out of date, now that one of its poses has changed.
    #[inline]
    pub(super) fn leaves_hit_bounds(&self, old: Pose, new: Pose) -> bool {
        self.cached_child_index.get().is_some()
            && !(self.is_only_shifted()
                && old.is_translation()
                && coarse_offset(&old) == coarse_offset(&new))
    }

    #[inline]
    fn is_only_shifted(&self) -> bool {
        self.effects().is_none() && self.presentation.poses.iter().all(Pose::is_translation)
    }

    /// Whether the view is a target of hit tests, and so hides the views behind it from the
    /// pointer. A box that only arranges others lets the pointer through.
    fn blocks_pointer(&self) -> bool {
        let decoration = self.decoration.as_ref();
        let is_painted = decoration.is_some_and(|it| it.fill.is_some() || it.has_border());
        let wants_input =
            NodeFlags::INTERACTIVE | NodeFlags::FOCUSABLE | NodeFlags::INTERACTION_STATE_IS_READ;
        let is_frosted = self.effects().is_some_and(|effects| effects.backdrop_blur.is_some());
        is_painted || is_frosted || self.widget.is_some() || self.flags.intersects(wants_input)
    }

    /// Whether the view's widget, if it has one, takes the pointer at a point of the view.
    fn widget_accepts_hit(&self, point: Point) -> bool {
        self.widget.as_ref().is_none_or(|widget| {
            let content = self.widget_box();
            widget.hit_test(point - content.origin().to_vec2(), content.size())
        })
    }
}

impl Tree {
    /// Returns the topmost view that takes the pointer at a point of the window.
    pub(crate) fn hit_test(&self, point: Point) -> Option<ViewId> {
        if !self.scene.size.to_rect().contains(point) {
            return None;
        }
        self.top_layer.iter().rev().find_map(|&id| {
            if self.ancestors(id).any(|id| self[id].has_flags(NodeFlags::IGNORES_POINTER)) {
                return None;
            }
            self.hit_test_view(
                id,
                self.transform_to_window(id).inverse() * point,
                self.effective_opacity(id),
            )
        })
    }

    /// Marks the cached hit test bounds of a view, and of its ancestors, as out of date.
    #[inline]
    pub(super) fn invalidate_hit_bounds(&mut self, mut id: ViewId) {
        while let Some(index) = self.nodes[id].cached_child_index.take()
            && let Some(parent) = self.nodes[id].parent
        {
            if let Some(siblings) = self.hit_cache.containers.get_mut().get_mut(parent) {
                siblings.stale.push(index);
            }
            id = parent;
        }
    }

    /// Drops the cached hit test bounds of a container's children, from an index on, before those
    /// children are replaced.
    pub(super) fn forget_child_bounds(&mut self, id: ViewId, first: usize) {
        let containers = self.hit_cache.containers.get_mut();
        match containers.get_mut(id) {
            Some(cached) if first > 0 => {
                cached.truncate(first);
                for &child in &self.nodes[id].children[first..] {
                    self.nodes[child].cached_child_index.set(None);
                }
            }
            _ => drop(containers.remove(id)),
        }
        self.invalidate_hit_bounds(id);
    }

    /// Hit-tests a view and its subtree. The point is in the view's own coordinates.
    fn hit_test_view(&self, id: ViewId, point: Point, opacity: f64) -> Option<ViewId> {
        let node = &self[id];
        if !node.is_present()
            || node.flags.intersects(NodeFlags::IGNORES_POINTER | NodeFlags::DRAGGED)
            || opacity < MIN_INTERACTIVE_OPACITY
        {
            return None;
        }
        if !node.children.is_empty() && node.clip_shape().is_none_or(|clip| clip.contains(point)) {
            self.refresh_child_bounds(id);
            let hit = grow_stack(|| self.hit_test_children(id, point, opacity));
            if hit.is_some() {
                return hit;
            }
        }
        let rect = node.drawn_size().to_rect();
        (rect.contains(point)
            && node.blocks_pointer()
            && node.corner_radii().to_rounded_rect(rect).contains(point)
            && node.widget_accepts_hit(point))
        .then_some(id)
    }

    /// Hit-tests a container's children, topmost first.
    fn hit_test_children(&self, id: ViewId, point: Point, opacity: f64) -> Option<ViewId> {
        let mut test = |child| self.hit_test_child(child, point, opacity);
        if !self.has_children_with_depths(id) {
            return self.find_child_at(id, 1, point, &mut test);
        }
        let mut boxes = Vec::new();
        self.collect_boxes_at(id, point, &mut boxes);
        boxes.sort_by_key(|&child| Reverse(self.sibling_depth(child)));
        boxes.into_iter().find_map(test)
    }

    fn has_children_with_depths(&self, id: ViewId) -> bool {
        self.hit_cache.containers.borrow().get(id).is_some_and(|cached| cached.has_depths)
    }

    /// Appends the boxes in a container whose subtrees may contain a point, last first.
    fn collect_boxes_at(&self, id: ViewId, point: Point, boxes: &mut Vec<ViewId>) {
        self.find_child_at(id, 1, point, &mut |child| {
            match self[child].kind {
                NodeKind::Fragment => grow_stack(|| self.collect_boxes_at(child, point, boxes)),
                _ => boxes.push(child),
            }
            None
        });
    }

    /// Calls `test` with each child under one node of a container's bounding box hierarchy whose
    /// subtree may contain a point, last child first, until `test` finds a view.
    fn find_child_at(
        &self,
        id: ViewId,
        index: usize,
        point: Point,
        test: &mut dyn FnMut(ViewId) -> Option<ViewId>,
    ) -> Option<ViewId> {
        self.hit_cache.visits.update(|visits| visits + 1);
        let containers = self.hit_cache.containers.borrow();
        let (bounds, first_leaf) = (containers[id].boxes[index], containers[id].first_leaf_index());
        drop(containers);
        if !bounds.contains(point) {
            return None;
        }
        if index < first_leaf {
            let mut search = |index| self.find_child_at(id, index, point, test);
            return search(2 * index + 1).or_else(|| search(2 * index));
        }
        test(self[id].children[index - first_leaf])
    }

    /// Hit-tests a view and its subtree. The point and the opacity are those of the view's parent.
    fn hit_test_child(&self, child_id: ViewId, point: Point, opacity: f64) -> Option<ViewId> {
        self.hit_test_view(
            child_id,
            self.transform_to_parent(child_id).inverse() * point,
            opacity * self.own_opacity(child_id),
        )
    }

    /// Updates a container's cached hit test bounds, and returns the bounding box of all its
    /// children.
    fn refresh_child_bounds(&self, id: ViewId) -> Rect {
        let children = &self[id].children;
        let cached = self.hit_cache.containers.borrow_mut().remove(id);
        let mut cached = cached
            .filter(|cached| children.len() <= cached.first_leaf_index())
            .unwrap_or_else(|| ChildBounds::with_capacity(children.len()));
        let added = replace(&mut cached.len, children.len()) as u32..children.len() as u32;
        for index in take(&mut cached.stale).into_iter().chain(added) {
            let child = children[index as usize];
            cached.set_child_bounds(index as usize, self.subtree_bounds(child));
            self[child].cached_child_index.set(Some(index));
            cached.has_depths |= match self[child].kind {
                NodeKind::Fragment => self.has_children_with_depths(child),
                _ => self.sibling_depth(child) != SiblingDepth::default(),
            };
        }
        let all = cached.boxes[1];
        self.hit_cache.containers.borrow_mut().insert(id, cached);
        all
    }

    /// A box, in the parent's coordinates, outside which nothing in a view's subtree can be hit.
    fn subtree_bounds(&self, id: ViewId) -> Rect {
        self.hit_cache.visits.update(|visits| visits + 1);
        let node = &self[id];
        // A layer is tested on its own, before the views under it.
        if !node.has_flags(NodeFlags::MOUNTED) || node.is_in_top_layer() {
            return EMPTY_BOUNDS;
        }
        let mut bounds = if node.drawn_size().is_zero_area() {
            EMPTY_BOUNDS
        } else {
            node.drawn_size().to_rect()
        };
        if !node.children.is_empty() && !node.has_flags(NodeFlags::CLIPS) {
            bounds = bounds.union(grow_stack(|| self.refresh_child_bounds(id)));
        }
        if bounds == EMPTY_BOUNDS {
            return EMPTY_BOUNDS;
        }
        let (moved, margin) = if node.is_only_shifted() {
            let poses = &node.presentation.poses;
            let offset: Vec2 = poses.iter().map(coarse_offset).sum();
            let margin = OFFSET_MARGIN * poses.len() as f64;
            (bounds + node.layout_rect().origin().to_vec2() + offset, margin)
        } else {
            (self.transform_to_parent(id).transform_rect_bbox(bounds), 0.0)
        };
        moved.inflate(margin + BOUNDS_TOLERANCE, margin + BOUNDS_TOLERANCE)
    }
}
