//! The layout pass. A change is followed outwards only while it changes a size that a box's parent
//! has asked for, and layout starts again from the boxes at which it stopped.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;
use std::sync::atomic::{AtomicU64, Ordering};

use smallvec::SmallVec;
use taffy::{
    AvailableSpace, LayoutInput, Line, RequestedAxis, ResolveOrZero, RunMode, Size, SizingMode,
};

use super::box_layout::{is_pixel_length, lay_out, report_measure_limit, store_rect};
use super::overlays;
use crate::style::to_layout_pixels;
use crate::tree::{DirtyFlags, Node, NodeFlags, NodeKind, Tree, ViewId, grow_stack};

/// The state of one run of the layout pass.
struct LayoutPass<'a> {
    tree: &'a mut Tree,
    /// Identifies a round of layout invalidation, which reaches each box at most once.
    generation: u64,
    /// The boxes whose content has changed, with their depths, innermost first.
    changed: BinaryHeap<(u16, ViewId)>,
    /// The boxes that a change has not left, with their depths, outermost first.
    roots: BinaryHeap<Reverse<(u16, ViewId)>>,
}

/// Lays out every box that is marked dirty, and stores the new rectangles.
pub(crate) fn run(tree: &mut Tree) {
    static NEXT_GENERATION: AtomicU64 = AtomicU64::new(1);
    let next_generation = || NEXT_GENERATION.fetch_add(1, Ordering::Relaxed);
    let dirty_nodes = tree.take_dirty_nodes(DirtyFlags::LAYOUT);
    tree.hold_back_animated_marks(&dirty_nodes);
    if !dirty_nodes.is_empty() {
        tree.queue_scroll_updates_for_layout();
    }
    let (changed, roots) = Default::default();
    let mut pass = LayoutPass { tree, generation: next_generation(), changed, roots };
    for id in dirty_nodes {
        let dirty = pass.tree.clear_dirty(id, DirtyFlags::LAYOUT);
        if dirty.is_empty() || pass.tree[id].kind == NodeKind::Fragment {
            continue;
        }
        if dirty.contains(DirtyFlags::LAYOUT_CHILDREN) {
            rebuild_layout_children(pass.tree, id);
        }
        if dirty.contains(DirtyFlags::BOX_LAYOUT) {
            pass.tree[id].layout.clear_caches();
            pass.invalidate_parent(id);
        }
        pass.invalidate_content(id);
    }
    pass.find_roots();
    while let Some(Reverse((_, id))) = pass.roots.pop() {
        let baseline = pass.tree[id].layout.cache.baseline;
        pass.lay_out_subtree(id);
        // A box that keeps its size can still change its parent's baseline.
        if pass.tree[id].layout.cache.baseline != baseline {
            pass.generation = next_generation();
            pass.invalidate_parent(id);
            pass.find_roots();
        }
    }
    report_measure_limit(tree);
}

/// Whether a node takes no part in its parent's layout, as for an overlay or a view in an exit
/// animation.
fn is_outside_parent_layout(node: &Node) -> bool {
    node.kind == NodeKind::Layer || node.has_left_layout()
}

/// Whether a box has been laid out, and its pixel size cannot change with its content.
fn has_fixed_size(node: &Node) -> bool {
    let style = node.layout.layout_style();
    node.layout.cache.input.is_some()
        && is_pixel_length(style.size.width)
        && is_pixel_length(style.size.height)
        && style.flex_basis.is_auto()
        && node.layout.shrink.is_none()
}

/// Rebuilds the list of boxes that a node lays out, with fragments replaced by their children.
fn rebuild_layout_children(tree: &mut Tree, id: ViewId) {
    let is_in_flow =
        |node: &Node| node.has_flags(NodeFlags::MOUNTED) && !is_outside_parent_layout(node);
    let kept = tree[id].unchanged.flow as usize;
    let last_kept = kept.checked_sub(1).and_then(|last| tree[id].layout.flow.get(last));
    let mut rest = SmallVec::<[ViewId; 8]>::new();
    let found = tree.rfind_child_box(id, &is_in_flow, &mut |child, node| {
        let is_kept = Some(&child) == last_kept;
        if !is_kept && is_in_flow(node) {
            rest.push(child);
        }
        is_kept
    });
    rest.reverse();
    tree.stats.visited += rest.len();
    tree.set_flow(id, found.map_or(0, |_| kept), &rest);
    tree[id].unchanged.flow = tree[id].layout.flow.len() as u32;
}

/// Clears the cache of a box whose content has changed, and returns whether the box still gives
/// every answer that its parent has had from it.
fn keeps_its_sizes(tree: &mut Tree, id: ViewId) -> bool {
    let node = &mut tree[id];
    // Such a box's parent also reads the styles of the box's children.
    let shows_children =
        NodeFlags::MIN_SIZE_FROM_CHILDREN | NodeFlags::HOLDS_MIN_SIZE_FROM_CHILDREN;
    let can_ask_again = !node.layout.has_percentages() && !node.flags.intersects(shows_children);
    let answers = node.layout.cache.answers().filter(|_| can_ask_again);
    node.layout.cache.clear();
    answers
        .is_some_and(|all| all.iter().all(|it| it.agrees_with(lay_out(tree, id, it.input()).size)))
}

impl LayoutPass<'_> {
    /// Records that a box's content has changed.
    fn invalidate_content(&mut self, id: ViewId) {
        let node = &mut self.tree[id];
        if replace(&mut node.layout.invalidated_in, self.generation) == self.generation {
            return;
        }
        if is_outside_parent_layout(node) || has_fixed_size(node) {
            node.layout.cache.clear();
            self.roots.push(Reverse((node.inherited.depth, id)));
        } else if node.layout.cache.is_laid_out() {
            self.changed.push((node.inherited.depth, id));
        } else {
            node.layout.cache.clear();
            grow_stack(|| self.invalidate_parent(id));
        }
    }

    fn invalidate_parent(&mut self, id: ViewId) {
        if !is_outside_parent_layout(&self.tree[id])
            && let Some(parent) = self.tree.parent_layout_box(id)
        {
            let index = self.tree[id].layout.index_in_flow;
            self.tree[parent].layout.forget_child(index);
            self.invalidate_content(parent);
        }
    }

    /// Follows each change outwards, to the first box whose sizes stay as they were.
    fn find_roots(&mut self) {
        while let Some((depth, id)) = self.changed.pop() {
            if keeps_its_sizes(self.tree, id) {
                self.roots.push(Reverse((depth, id)));
            } else {
                self.invalidate_parent(id);
            }
        }
    }

    fn lay_out_subtree(&mut self, id: ViewId) {
        if self.tree[id].kind == NodeKind::Layer {
            let window = self.tree.scene.size;
            let is_root = id == self.tree.root;
            if is_root && self.tree[id].layout_rect().size() != window {
                let others = self.tree.top_layer.iter().filter(|&&other| other != id);
                self.roots.extend(
                    others.map(|&other| Reverse((self.tree[other].inherited.depth, other))),
                );
            }
            let available = Size {
                width: to_layout_pixels(window.width),
                height: to_layout_pixels(window.height),
            };
            let size = if is_root {
                lay_out(self.tree, id, window_layout_input(available, true));
                window
            } else {
                let size = lay_out_overlay(self.tree, id, window_layout_input(available, false));
                (f64::from(size.width), f64::from(size.height)).into()
            };
            store_rect(self.tree, id, size.to_rect(), Default::default());
        } else if let Some(input) = self.tree[id].layout.cache.input {
            lay_out(self.tree, id, input);
        }
    }
}

/// Lays out an overlay, and limits its height if it would otherwise cover its anchor.
fn lay_out_overlay(tree: &mut Tree, id: ViewId, input: LayoutInput) -> Size<f32> {
    if tree.overlays.get(&id).is_none_or(|layer| layer.anchoring.is_none()) {
        return lay_out(tree, id, input).size;
    }
    let natural = lay_out(tree, id, LayoutInput { run_mode: RunMode::ComputeSize, ..input }).size;
    tree.overlays[&id].natural_height = natural.height.into();
    let limit = overlays::height_limit(tree, id);
    tree.overlays[&id].height_limit = limit;
    let style = tree[id].layout.layout_style();
    let Some(limit) = limit.filter(|_| style.size.height.is_auto()) else {
        return lay_out(tree, id, input).size;
    };
    let resolve = |edge| ResolveOrZero::resolve_or_zero(edge, input.parent_size.width, |_, _| 0.0);
    let bottom_inset: f32 = resolve(style.padding.bottom) + resolve(style.border.bottom);
    let min_height = style.min_size.height.resolve_or_zero(input.parent_size.height, |_, _| 0.0);
    let with_height = |height: f32| LayoutInput {
        known_dimensions: Size { width: Some(natural.width), height: Some(height) },
        ..input
    };
    let size = lay_out(tree, id, with_height(to_layout_pixels(limit).max(min_height))).size;
    // Content that can neither shrink nor scroll keeps the room that it needs.
    let bottoms =
        tree[id].layout.flow.iter().map(|&child| to_layout_pixels(tree[child].layout_rect().y1));
    let needed = (bottoms.fold(0.0, f32::max) + bottom_inset).min(natural.height);
    if needed > size.height { lay_out(tree, id, with_height(needed)).size } else { size }
}

/// Returns the layout constraints for the root or an overlay, which are laid out against the
/// window. If `fills` is set, the layer takes the window's size.
fn window_layout_input(size: Size<f32>, fills: bool) -> LayoutInput {
    LayoutInput {
        run_mode: RunMode::PerformLayout,
        sizing_mode: SizingMode::InherentSize,
        axis: RequestedAxis::Both,
        known_dimensions: size.map(|side| fills.then_some(side)),
        known_dimensions_are_definite: Size { width: true, height: true },
        parent_size: size.map(Some),
        available_space: size.map(AvailableSpace::Definite),
        vertical_margins_are_collapsible: Line::FALSE,
    }
}
