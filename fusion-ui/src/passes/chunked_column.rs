//! Lays out a long column as a column of chunks, each of which is a column with a cache of its own.
//!
//! Flexbox visits every item of a container whenever one changes. When no child's height depends on
//! its siblings, nesting them in chunks gives the same rectangles, and a change visits one chunk.

use std::ops::Range;

use fusion_animate::Vec2;
use taffy::{
    AlignContentKeyword, AlignSelf, CompactLength, Display, FlexDirection, FlexWrap, LayoutInput,
    LayoutOutput, Point, Position, RequestedAxis, RunMode, Size, Style, style_helpers,
};

use super::box_layout::resolve_child_styles;
use super::custom_layout::insets_of;
use super::taffy_tree::{Items, TaffyContainer};
use crate::tree::{CHUNK_LENGTH, LayoutChunk, Node, NodeFlags, Tree, ViewId};

/// The share of a column's height by which sums of its chunks in `f32` may exceed it.
const HEIGHT_TOLERANCE: f64 = 1e-4;

/// Measures or lays out a container in chunks, or returns `None` if that could give another result.
pub(super) fn lay_out_in_chunks(
    tree: &mut Tree,
    id: ViewId,
    input: LayoutInput,
) -> Option<LayoutOutput> {
    let layout = &tree[id].layout;
    if layout.flow.len() <= CHUNK_LENGTH || !stacks_its_children(layout.layout_style()) {
        tree[id].layout.chunks.clear();
        return None;
    }
    let mut items = ChunkItems::new(tree, id);
    let output = items.are_independent(tree).then(|| items.lay_out_column(tree, input)).flatten();
    if output.is_none() && input.run_mode == RunMode::PerformLayout {
        // The children are about to be placed without their chunks.
        items.chunks(tree).iter_mut().for_each(|chunk| chunk.origin = None);
    }
    output
}

/// Whether a container puts each child right under the one before, from its top.
fn stacks_its_children(style: &Style) -> bool {
    use AlignContentKeyword::{FlexStart, Normal, Start};
    style.display == Display::Flex
        && style.flex_direction == FlexDirection::Column
        && style.flex_wrap == FlexWrap::NoWrap
        && matches!(style.justify_content.keyword, Normal | Start | FlexStart)
        && style.gap.height.into_raw().tag() == CompactLength::LENGTH_TAG
}

/// Whether a child's size and place depend neither on its container's size nor on the room that its
/// siblings leave.
fn is_independent(child: &Node) -> bool {
    let style = child.layout.layout_style();
    let reads_container = NodeFlags::INHERITS_GAP_AND_ALIGNMENT | NodeFlags::MIN_SIZE_FROM_CHILDREN;
    !child.layout.has_percentages()
        && !child.flags.intersects(reads_container)
        && style.position == Position::Relative
        && style.inset == taffy::Rect::auto()
        && style.flex_grow == 0.0
        && style.flex_basis.is_auto()
        && style.max_size.height.is_auto()
        && style.aspect_ratio.is_none()
        && !style.margin.top.is_auto()
        && !style.margin.bottom.is_auto()
}

/// What Taffy has said of a chunk in one run over the column.
#[derive(Clone, Copy, Default)]
struct ChunkPlacement {
    height: f32,
    final_input: Option<LayoutInput>,
    origin: Point<f32>,
}

/// The chunks of a column, as the items of one run of Taffy over that column.
pub(super) struct ChunkItems {
    column: ViewId,
    pub style: Style,
    placements: Vec<ChunkPlacement>,
}

impl ChunkItems {
    fn new(tree: &mut Tree, column: ViewId) -> Self {
        let layout = &mut tree[column].layout;
        let count = layout.flow.len().div_ceil(CHUNK_LENGTH);
        layout.chunks.resize_with(count, LayoutChunk::default);
        let Style { gap, align_items, direction, .. } = *layout.layout_style();
        let style = Style {
            flex_direction: FlexDirection::Column,
            gap,
            align_items,
            direction,
            align_self: Some(AlignSelf::STRETCH),
            flex_shrink: 0.0,
            min_size: Size { width: style_helpers::auto(), height: style_helpers::zero() },
            ..Style::DEFAULT
        };
        Self { column, style, placements: vec![ChunkPlacement::default(); count] }
    }

    pub(super) fn len(&self) -> usize {
        self.placements.len()
    }

    fn chunks<'a>(&self, tree: &'a mut Tree) -> &'a mut [LayoutChunk] {
        &mut tree[self.column].layout.chunks
    }

    /// Returns the indices of a chunk's children.
    fn children(&self, tree: &Tree, chunk: usize) -> Range<usize> {
        chunk * CHUNK_LENGTH..tree[self.column].layout.flow.len().min((chunk + 1) * CHUNK_LENGTH)
    }

    /// Whether every child is independent. This resolves the styles in the chunks that have changed.
    fn are_independent(&self, tree: &mut Tree) -> bool {
        (0..self.len()).all(|index| {
            self.chunks(tree)[index].is_independent.unwrap_or_else(|| {
                let children = self.children(tree, index);
                resolve_child_styles(tree, self.column, children.clone());
                let flow = &tree[self.column].layout.flow[children];
                let found = flow.iter().all(|&child| is_independent(&tree[child]));
                *self.chunks(tree)[index].is_independent.insert(found)
            })
        })
    }

    /// Returns `None`, and places no child, if the column is too short, so that children may shrink.
    fn lay_out_column(&mut self, tree: &mut Tree, input: LayoutInput) -> Option<LayoutOutput> {
        let view = self.column;
        let mut output =
            TaffyContainer { tree, view, style: None, items: Items::Chunks(self) }.lay_out(input);
        let is_final = input.run_mode == RunMode::PerformLayout;
        let insets = insets_of(tree[view].layout.layout_style(), &input);
        let gaps = f64::from(self.style.gap.height.into_raw().value()) * (self.len() - 1) as f64;
        let content: f64 = self.placements.iter().map(|chunk| f64::from(chunk.height)).sum();
        let room = f64::from(output.size.height) * (1.0 + HEIGHT_TOLERANCE) - insets.y_value();
        if content + gaps > room && (is_final || input.axis != RequestedAxis::Vertical) {
            return None;
        }
        if is_final {
            (0..self.len()).for_each(|index| self.place_children(tree, index));
            let baseline = self.chunks(tree)[0].cache.baseline;
            output.baselines.first = baseline.map(|line| self.placements[0].origin.y + line);
        }
        Some(output)
    }

    /// Gives Taffy a chunk's size. A final layout waits until the chunk's origin is known.
    pub(super) fn answer(
        &mut self,
        tree: &mut Tree,
        index: usize,
        input: LayoutInput,
    ) -> LayoutOutput {
        tree.stats.measured += 1;
        if input.run_mode == RunMode::PerformLayout {
            self.placements[index].final_input = Some(input);
            return LayoutOutput::from_outer_size(input.known_dimensions.unwrap_or(Size::ZERO));
        }
        let cached = self.chunks(tree)[index].cache.get(&input, false);
        let output = cached.unwrap_or_else(|| self.lay_out_chunk(tree, index, input));
        if input.axis == RequestedAxis::Vertical {
            self.placements[index].height = output.size.height;
        }
        output
    }

    pub(super) fn set_origin(&mut self, index: usize, origin: Point<f32>) {
        self.placements[index].origin = origin;
    }

    /// Lays out a chunk's children, unless the chunk has the size and the origin that it had.
    fn place_children(&self, tree: &mut Tree, index: usize) {
        let ChunkPlacement { final_input: Some(input), origin, .. } = self.placements[index] else {
            return;
        };
        let chunk = &mut self.chunks(tree)[index];
        if chunk.origin.replace(origin) != Some(origin) || chunk.cache.get(&input, false).is_none()
        {
            self.lay_out_chunk(tree, index, input);
        }
    }

    fn lay_out_chunk(&self, tree: &mut Tree, index: usize, input: LayoutInput) -> LayoutOutput {
        let Point { x, y } = self.placements[index].origin;
        let origin = Vec2::new(x.into(), y.into());
        let items = Items::Views { range: self.children(tree, index), origin };
        let style = Some(&self.style);
        let output = TaffyContainer { tree, view: self.column, style, items }.lay_out(input);
        self.chunks(tree)[index].cache.store(&input, false, &output);
        output
    }
}
