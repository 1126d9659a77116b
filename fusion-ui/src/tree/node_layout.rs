//! A node's layout style, the boxes that it lays out, and what it keeps from its last layout.

use std::cell::Cell;
use std::rc::Rc;

use fusion_animate::{Insets, Rect};
use taffy::{CompactLength, Style};

use super::ViewIds;
use super::inline_edges::InlineEdges;
use super::layout_cache::LayoutCache;
use super::sparse::{BoxedUnlessDefault, ConstDefault};

/// How many children of a long column are laid out and cached together.
pub(crate) const CHUNK_LENGTH: usize = 64;

/// What a long column keeps of [`CHUNK_LENGTH`] consecutive children.
#[derive(Default)]
pub(crate) struct LayoutChunk {
    pub cache: LayoutCache,
    /// Whether the children can be laid out without their other siblings, once that is known.
    pub is_independent: Option<bool>,
    /// Where the chunk lay in the column when its children were last placed.
    pub origin: Option<taffy::Point<f32>>,
}

/// A node's layout style, and the result of its last layout.
pub(crate) struct NodeLayout {
    /// The Taffy style, which nodes share until a modifier changes it.
    style: Rc<Style>,
    /// Whether the style depends on the parent's size, once that is known.
    has_percentages: Cell<Option<bool>>,
    pub(super) inline_edges: Option<Box<InlineEdges>>,
    /// The `flex-shrink` that a modifier set, if one did.
    pub shrink: Option<f32>,
    /// The children that this box lays out, with fragments flattened.
    pub flow: ViewIds,
    /// The node's index in the `flow` of its parent.
    pub index_in_flow: u32,
    pub cache: LayoutCache,
    /// The leading chunks of `flow`, if the box is a long column.
    pub chunks: Vec<LayoutChunk>,
    /// The node's box relative to its parent's, or `None` until the node is laid out.
    pub rect: Option<Rect>,
    /// The sum of the border and the padding on each side.
    pub insets: BoxedUnlessDefault<Insets>,
    /// The number of the round of layout invalidation that last reached the node.
    pub invalidated_in: u64,
}

impl ConstDefault for Insets {
    const DEFAULT: &'static Self = &Self::ZERO;
}

impl NodeLayout {
    pub(super) fn new() -> Self {
        thread_local! {
            static DEFAULT_STYLE: Rc<Style> = Rc::new(Style {
                position: taffy::Position::Relative,
                flex_direction: taffy::FlexDirection::Column,
                ..Style::DEFAULT
            });
        }
        Self {
            style: DEFAULT_STYLE.with(Rc::clone),
            has_percentages: Cell::new(Some(false)),
            inline_edges: None,
            shrink: None,
            flow: ViewIds::new(),
            index_in_flow: 0,
            cache: LayoutCache::default(),
            chunks: Vec::new(),
            rect: None,
            insets: BoxedUnlessDefault::default(),
            invalidated_in: 0,
        }
    }

    pub(crate) fn layout_style(&self) -> &Style {
        &self.style
    }

    /// Returns the layout style, for use while the tree is being changed.
    pub(crate) fn shared_layout_style(&self) -> Rc<Style> {
        self.style.clone()
    }

    pub(crate) fn layout_style_mut(&mut self) -> &mut Style {
        self.has_percentages.set(None);
        Rc::make_mut(&mut self.style)
    }

    /// Shares another node's layout style if the two are equal, as those of a list's rows mostly
    /// are.
    pub(crate) fn share_style_if_equal(&mut self, other: &Self) {
        if Rc::strong_count(&self.style) == 1 && self.style == other.style {
            self.style = other.style.clone();
        }
    }

    /// Whether a size, a margin or an inset of the box is a share of its parent's size.
    #[inline]
    pub(crate) fn has_percentages(&self) -> bool {
        let found = self.has_percentages.get().unwrap_or_else(|| has_percentages(&self.style));
        self.has_percentages.set(Some(found));
        found
    }

    /// Drops what the box has cached of the child at an index of its `flow`.
    pub(crate) fn forget_child(&mut self, index: u32) {
        if let Some(chunk) = self.chunks.get_mut(index as usize / CHUNK_LENGTH) {
            *chunk = LayoutChunk::default();
        }
    }

    /// Drops all that the box has cached, after a change of its own style.
    pub(crate) fn clear_caches(&mut self) {
        self.cache.clear();
        self.chunks.clear();
    }
}

fn has_percentages(style: &Style) -> bool {
    let Style { size, min_size, max_size, margin, padding, border, .. } = style;
    let sizes = [
        size.map(|it| it.into_raw()),
        min_size.map(|it| it.into_raw()),
        max_size.map(|it| it.into_raw()),
    ];
    let edges = [
        margin.map(|it| it.into_raw()),
        padding.map(|it| it.into_raw()),
        border.map(|it| it.into_raw()),
    ];
    let is_share = |length: CompactLength| length.tag() == CompactLength::PERCENT_TAG;
    sizes.iter().any(|it| is_share(it.width) || is_share(it.height))
        || edges.iter().any(|it| [it.left, it.right, it.top, it.bottom].into_iter().any(is_share))
}
