//! Implements Taffy's tree traits for [`Tree`], and chooses the algorithm for each box.

use fusion_animate::{Insets, Rect};
use fusion_core::{Report, ReportKind};
use slotmap::{Key, KeyData};
use taffy::{
    AvailableSpace, CompactLength, Dimension, FlexDirection, Layout, LayoutContainingBlock,
    LayoutFlexboxContainer, LayoutGridContainer, LayoutInput, LayoutOutput, LayoutPartialTree,
    NodeId, RequestedAxis, RunMode, Size, Style, TraversePartialTree, style_helpers,
};

use super::custom_layout::{lay_out_container, to_insets};
use crate::event::LayoutEvent;
use crate::style::to_layout_pixels;
use crate::tree::{DeferredEvent, DirtyFlags, Node, NodeFlags, NodeKind, Tree, ViewId, grow_stack};
use crate::widget::Room;

/// How many times one layout pass may measure a box whose cache is full.
const MAX_MEASUREMENTS_PER_BOX: u32 = 256;

fn view_id(id: NodeId) -> ViewId {
    KeyData::from_ffi(id.into()).into()
}

fn taffy_id(id: &ViewId) -> NodeId {
    id.data().as_ffi().into()
}

pub(super) fn is_pixel_length(size: Dimension) -> bool {
    size.tag() == CompactLength::LENGTH_TAG
}

/// Measures or lays out one box, or returns the result from its layout cache.
pub(super) fn lay_out(tree: &mut Tree, id: ViewId, input: LayoutInput) -> LayoutOutput {
    if let Some(output) = tree[id].layout.cache.get(&input) {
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
    tree[id].layout.cache.store(&input, &output);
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
    resolve_child_styles(tree, id);
    grow_stack(|| {
        let mut output = match tree[id].layout.layout_style().display {
            taffy::Display::Flex => taffy::compute_flexbox_layout(tree, taffy_id(&id), input),
            _ => taffy::compute_grid_layout(tree, taffy_id(&id), input),
        };
        if input.run_mode == RunMode::PerformLayout {
            taffy::compute_oof_layout(tree, taffy_id(&id), &mut output);
        }
        output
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

/// Lays out a box with no children, and measures its widget if it has one.
fn lay_out_leaf(node: &mut Node, input: LayoutInput) -> LayoutOutput {
    let style = node.layout.layout_style();
    let text_style = *node.inherited.text;
    let Some(widget) = &mut node.widget else {
        return taffy::compute_leaf_layout(input, style, |_, _| 0.0, |_, _| Size::ZERO);
    };
    let is_final = input.run_mode == RunMode::PerformLayout;
    let needs_height = is_final || input.axis != RequestedAxis::Horizontal;
    let sanitise =
        |length: f64| if length.is_finite() { to_layout_pixels(length.max(0.0)) } else { 0.0 };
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
            Size { width: sanitise(size.width), height: sanitise(size.height) }
        },
    );
    if !is_final {
        return output;
    }
    let resolve =
        |edge| taffy::ResolveOrZero::resolve_or_zero(edge, input.parent_size.width, |_, _| 0.0);
    let top: f32 = resolve(style.padding.top) + resolve(style.border.top);
    output.baselines.first = widget.baseline(&text_style).map(|baseline| top + sanitise(baseline));
    output
}

/// Copies the text direction that a container inherits to its layout style.
fn resolve_direction(container: &mut Node) {
    let direction = container.text_direction().to_taffy();
    if container.layout.layout_style().direction != direction {
        container.layout.layout_style_mut().direction = direction;
    }
}

/// Sets the parts of the children's styles that depend on their container.
fn resolve_child_styles(tree: &mut Tree, id: ViewId) {
    let is_stack = tree[id].kind == NodeKind::Stack;
    let direction = tree[id].layout.layout_style().flex_direction;
    let is_row = matches!(direction, FlexDirection::Row | FlexDirection::RowReverse);
    for index in 0..tree[id].layout.flow.len() {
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
        if let Some(before) = index.checked_sub(1).map(|before| tree[id].layout.flow[before])
            && let Some([child, before]) = tree.nodes.get_disjoint_mut([child, before])
            && child.layout.rect.is_none()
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
        layout.cache.clear();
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
        layout.cache.clear();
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

impl TraversePartialTree for Tree {
    type ChildIter<'a> = std::iter::Map<std::slice::Iter<'a, ViewId>, fn(&ViewId) -> NodeId>;

    fn child_ids(&self, id: NodeId) -> Self::ChildIter<'_> {
        self[view_id(id)].layout.flow.iter().map(taffy_id)
    }

    fn child_count(&self, id: NodeId) -> usize {
        self[view_id(id)].layout.flow.len()
    }

    fn get_child_id(&self, id: NodeId, index: usize) -> NodeId {
        taffy_id(&self[view_id(id)].layout.flow[index])
    }
}

/// Implements Taffy's getters for a node's style. Taffy asks for a node's style under many names.
macro_rules! styles {
    ($($method:ident -> $style:ident),+) => {$(
        type $style<'a> = &'a Style;

        fn $method(&self, id: NodeId) -> &Style {
            self[view_id(id)].layout.layout_style()
        }
    )+};
}

impl LayoutPartialTree for Tree {
    type CustomIdent = String;

    styles!(get_core_container_style -> CoreContainerStyle);

    fn set_unrounded_layout(&mut self, id: NodeId, layout: &Layout) {
        let Layout { location, size, padding, border, .. } = *layout;
        let rect = Rect::from_origin_size(
            (location.x, location.y),
            (size.width.into(), size.height.into()),
        );
        store_rect(self, view_id(id), rect, to_insets(padding + border));
    }

    fn compute_child_layout(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        lay_out(self, view_id(id), input)
    }
}

// Every box is positioned, so no child is ever hoisted past its parent.
impl LayoutContainingBlock for Tree {
    styles!(get_oof_item_style -> OofItemStyle);

    fn clear_hoisted_children(&mut self, _: NodeId) {}

    fn add_hoisted_children(&mut self, _: NodeId, _: &[NodeId]) {}
}

impl LayoutFlexboxContainer for Tree {
    styles!(get_flexbox_container_style -> FlexboxContainerStyle, get_flexbox_child_style -> FlexboxItemStyle);
}

impl LayoutGridContainer for Tree {
    styles!(get_grid_container_style -> GridContainerStyle, get_grid_child_style -> GridItemStyle);
}
