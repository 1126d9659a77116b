//! Measures or lays out one box, by the algorithm that suits it, and stores the result.

use std::ops::Range;

use fusion_animate::{Insets, Rect};
use fusion_core::{Report, ReportKind};
use taffy::{
    AvailableSpace, CompactLength, Dimension, FlexDirection, LayoutInput, LayoutOutput,
    RequestedAxis, RunMode, Size, Style, style_helpers,
};

use super::aligned_widget::lay_out_aligned_widget;
use super::chunked_column::lay_out_in_chunks;
use super::custom_layout::lay_out_container;
use super::taffy_tree::TaffyContainer;
use crate::event::LayoutEvent;
use crate::style::to_layout_pixels;
use crate::tree::{DeferredEvent, DirtyFlags, Node, NodeFlags, NodeKind, Tree, ViewId, grow_stack};
use crate::widget::Room;

/// How many times one layout pass may measure a box whose cache is full.
const MAX_MEASUREMENTS_PER_BOX: u32 = 256;

pub(super) fn is_pixel_length(size: Dimension) -> bool {
    size.tag() == CompactLength::LENGTH_TAG
}

pub(super) fn is_row(style: &Style) -> bool {
    matches!(style.flex_direction, FlexDirection::Row | FlexDirection::RowReverse)
}

/// Measures or lays out one box, or returns the result from its layout cache.
pub(super) fn lay_out(tree: &mut Tree, id: ViewId, input: LayoutInput) -> LayoutOutput {
    tree.stats.measured += 1;
    let has_percentages = tree[id].layout.has_percentages();
    if let Some(output) = tree[id].layout.cache.get(&input, has_percentages) {
        return output;
    }
    let is_final = input.run_mode == RunMode::PerformLayout;
    if !is_final && let Some(guess) = size_if_over_measure_limit(tree, id) {
        return guess;
    }
    let output = if tree[id].kind == NodeKind::Custom {
        grow_stack(|| lay_out_container(tree, id, input))
    } else if tree[id].layout.flow.is_empty() {
        lay_out_leaf(&mut tree[id], input)
    } else if is_widget_with_only_absolute_children(tree, id) {
        let output = lay_out_leaf(&mut tree[id], input);
        if is_final {
            lay_out_children(
                tree,
                id,
                LayoutInput { known_dimensions: output.size.map(Some), ..input },
            );
        }
        output
    } else {
        lay_out_children(tree, id, input)
    };
    tree[id].layout.cache.store(&input, has_percentages, &output);
    if is_final {
        tree.count_layout(id);
    }
    output
}

/// Whether a box takes its size from its widget although it has children, as a text with links does.
fn is_widget_with_only_absolute_children(tree: &Tree, id: ViewId) -> bool {
    let is_absolute =
        |&child: &ViewId| tree[child].layout.layout_style().position == taffy::Position::Absolute;
    tree[id].widget.is_some() && tree[id].layout.flow.iter().all(is_absolute)
}

fn lay_out_children(tree: &mut Tree, id: ViewId, input: LayoutInput) -> LayoutOutput {
    resolve_direction(&mut tree[id]);
    if let Some(output) = lay_out_aligned_widget(tree, id, &input) {
        return output;
    }
    grow_stack(|| {
        lay_out_in_chunks(tree, id, input).unwrap_or_else(|| {
            resolve_child_styles(tree, id, 0..tree[id].layout.flow.len());
            TaffyContainer::of_views(tree, id).lay_out(input)
        })
    })
}

/// Returns the last measured size of a box that has exceeded the limit on measurements in one
/// layout pass. Without this limit, nested wrapping boxes of alternating direction take exponential
/// time.
fn size_if_over_measure_limit(tree: &mut Tree, id: ViewId) -> Option<LayoutOutput> {
    let latest = tree[id].layout.cache.latest_size_if_full()?;
    let count = tree.measure_counts.entry(id).or_default();
    *count += 1;
    (*count > MAX_MEASUREMENTS_PER_BOX).then_some(latest)
}

/// Reports the outermost box that reached [`MAX_MEASUREMENTS_PER_BOX`] in this pass, if any.
pub(super) fn report_measure_limit(tree: &mut Tree) {
    let counts = std::mem::take(&mut tree.measure_counts);
    let guessed = counts.into_iter().filter(|&(_, count)| count > MAX_MEASUREMENTS_PER_BOX);
    if let Some((id, _)) = guessed.min_by_key(|&(id, _)| tree[id].inherited.depth) {
        let message = format!(
            "one layout asked for this view's size over {MAX_MEASUREMENTS_PER_BOX} times, so it is a guess: nest fewer boxes that wrap"
        );
        tree.deferred_events.push(DeferredEvent::Report(Report::new(
            ReportKind::Limit,
            message,
            tree[id].created_at,
        )));
    }
}

/// Converts available space to the length that a [`Room`] gives.
pub(super) fn max_length(space: AvailableSpace) -> f64 {
    match space {
        AvailableSpace::Definite(length) => f64::from(length).max(0.0),
        AvailableSpace::MinContent => 0.0,
        AvailableSpace::MaxContent => f64::INFINITY,
    }
}

/// Converts a length that a widget gives to one that layout can use.
pub(super) fn sanitise_length(length: f64) -> f32 {
    if length.is_finite() { to_layout_pixels(length.max(0.0)) } else { 0.0 }
}

/// Lays out a box with no children, and measures its widget if it has one.
fn lay_out_leaf(node: &mut Node, input: LayoutInput) -> LayoutOutput {
    let style = node.layout.layout_style();
    let text_style = *node.inherited.text;
    let Some(widget) = &mut node.widget else {
        return taffy::compute_leaf_layout(input, style, |_, _| 0.0, |_, _| Size::ZERO);
    };
    let is_final = input.run_mode == RunMode::PerformLayout;
    let needs_height = is_final || input.axis != RequestedAxis::Horizontal;
    let mut output = taffy::compute_leaf_layout(
        input,
        style,
        |_, _| 0.0,
        |known, space| {
            let max = (max_length(space.width), max_length(space.height)).into();
            let given = (
                known.width.map(|_| max_length(space.width)),
                known.height.map(|_| max_length(space.height)),
            );
            let size = widget.measure(&Room { max, given, needs_height, text_style });
            Size { width: sanitise_length(size.width), height: sanitise_length(size.height) }
        },
    );
    if !is_final {
        return output;
    }
    let resolve =
        |edge| taffy::ResolveOrZero::resolve_or_zero(edge, input.parent_size.width, |_, _| 0.0);
    let top: f32 = resolve(style.padding.top) + resolve(style.border.top);
    output.baselines.first =
        widget.baseline(&text_style).map(|baseline| top + sanitise_length(baseline));
    output
}

/// Copies the text direction that a container inherits to its layout style.
fn resolve_direction(container: &mut Node) {
    let direction = container.text_direction().to_taffy();
    if container.layout.layout_style().direction != direction {
        container.layout.layout_style_mut().direction = direction;
        container.layout.chunks.clear();
    }
}

/// Sets the parts of some children's styles that depend on their container.
pub(super) fn resolve_child_styles(tree: &mut Tree, id: ViewId, children: Range<usize>) {
    let is_stack = tree[id].kind == NodeKind::Stack;
    let is_row = is_row(tree[id].layout.layout_style());
    for index in children {
        let child = tree[id].layout.flow[index];
        if tree[child].has_flags(NodeFlags::INHERITS_GAP_AND_ALIGNMENT) {
            inherit_gap_and_alignment(tree, id, child);
        }
        if tree[child].has_flags(NodeFlags::MIN_SIZE_FROM_CHILDREN) {
            take_min_size_from_children(tree, child, is_row);
        }
        let layout = &mut tree[child].layout;
        let size = layout.layout_style().size;
        let is_sized = is_pixel_length(if is_row { size.width } else { size.height });
        let shrink = layout.shrink.unwrap_or(if is_sized { 0.0 } else { 1.0 });
        if layout.layout_style().flex_shrink != shrink {
            layout.layout_style_mut().flex_shrink = shrink;
        }
        let cell = || (style_helpers::line(1), style_helpers::line(1));
        if is_stack
            && (layout.layout_style().grid_row.clone(), layout.layout_style().grid_column.clone())
                != cell()
        {
            let style = layout.layout_style_mut();
            (style.grid_row, style.grid_column) = cell();
        }
        if layout.rect.is_none()
            && let Some(before) = index.checked_sub(1).map(|before| tree[id].layout.flow[before])
            && let Some([child, before]) = tree.nodes.get_disjoint_mut([child, before])
        {
            child.layout.share_style_if_equal(&before.layout);
        }
    }
}

/// Gives a box the minimum size of its children, along the main axis of its parent.
fn take_min_size_from_children(tree: &mut Tree, id: ViewId, is_in_row: bool) {
    let Size { width, height } = tree.min_size(id);
    let wanted = if is_in_row { Size { width, height: 0.0 } } else { Size { width: 0.0, height } };
    let wanted = wanted.map(style_helpers::length);
    let layout = &mut tree[id].layout;
    if layout.layout_style().min_size != wanted {
        layout.layout_style_mut().min_size = wanted;
        layout.clear_caches();
    }
}

/// Copies a container's gap and alignment to a child that inherits them.
fn inherit_gap_and_alignment(tree: &mut Tree, from: ViewId, to: ViewId) {
    let spacing = |style: &Style| (style.gap, style.align_items, style.justify_content);
    let wanted = spacing(tree[from].layout.layout_style());
    let layout = &mut tree[to].layout;
    if spacing(layout.layout_style()) != wanted {
        let style = layout.layout_style_mut();
        (style.gap, style.align_items, style.justify_content) = wanted;
        layout.clear_caches();
    }
}

/// Stores a box's laid-out rectangle and insets, and marks the box dirty for the later passes that
/// a change affects.
pub(super) fn store_rect(tree: &mut Tree, id: ViewId, rect: Rect, insets: Insets) {
    let node = &mut tree[id];
    let previous = node.layout.rect.replace(rect);
    let insets_changed = *node.layout.insets != insets;
    if insets_changed {
        *node.layout.insets = insets;
    }
    if insets_changed || previous != Some(rect) {
        node.flags.insert(NodeFlags::BOX_CHANGED);
        if node.has_flags(NodeFlags::WATCHES_LAYOUT) {
            tree.deferred_events
                .push(DeferredEvent::Layout(id, LayoutEvent { rect, previous, insets }));
        }
        tree.mark_dirty(id, DirtyFlags::COMPOSE);
    }
    if let Some(moved) = &mut tree.animated_changes.moved
        && previous != Some(rect)
    {
        moved.entry(id).or_insert(previous);
    }
    if insets_changed || previous.map(|previous| previous.size()) != Some(rect.size()) {
        tree.mark_dirty(id, DirtyFlags::PAINT);
    }
}
