//! Lays out a row whose only child is a widget that fits, such as the text of a cell or a badge.
//!
//! Nothing flexes in such a row, so flexbox comes down to aligning the widget. An app has many of
//! these rows, and a run of Taffy costs several times as much as the alignment.

use fusion_animate::{Insets, Rect};
use taffy::{
    AlignContent, AlignItems, Baselines, Direction, Display, FlexDirection, FlexWrap, LayoutInput,
    LayoutOutput, MaybeResolve, Position, RequestedAxis, ResolveOrZero, RunMode, Size,
};

use super::box_layout::{max_length, sanitise_length, store_rect};
use crate::tree::{Node, NodeFlags, Tree, ViewId};
use crate::widget::Room;

/// What a row's style says of the place of its widget.
struct Alignment {
    insets: taffy::Rect<f32>,
    min_height: f32,
    is_mirrored: bool,
    /// The shares of the free width and height that lie before the widget.
    along: f32,
    across: f32,
    stretches: bool,
}

/// Measures or lays out a row of a known width, or returns `None` if the row needs all of flexbox.
pub(super) fn lay_out_aligned_widget(
    tree: &mut Tree,
    id: ViewId,
    input: &LayoutInput,
) -> Option<LayoutOutput> {
    let &[child] = &tree[id].layout.flow[..] else { return None };
    let width = input.known_dimensions.width.filter(|_| input.axis != RequestedAxis::Horizontal)?;
    let alignment = Alignment::of(&tree[id], &tree[child], input)?;
    let insets = alignment.insets;
    let edges = insets.sum_axes();
    let known_height = input.known_dimensions.height;
    let space = known_height.map_or(input.available_space.height, Into::into);
    let max_height = max_length(space.map_definite_value(|height| height - edges.height));

    // These are the questions that Taffy asks, but for the minimum width, which a fit makes needless.
    tree.stats.measured += 1;
    let node = &mut tree[child];
    node.layout.cache.record_uncached_answer();
    let widget = node.widget.as_mut()?;
    let mut room = Room {
        max: (f64::INFINITY, max_height).into(),
        given: (None, Some(max_height).filter(|it| alignment.stretches && it.is_finite())),
        needs_height: false,
        text_style: *node.inherited.text,
    };
    let mut size = Size { width: sanitise_length(widget.measure(&room).width), height: 0.0 };
    let free_width = Some(width - edges.width - size.width).filter(|&free| free >= 0.0)?;
    room.max.width = size.width.into();
    (room.given, room.needs_height) = ((Some(room.max.width), None), true);
    size.height = sanitise_length(widget.measure(&room).height);

    let height = known_height.unwrap_or(size.height + edges.height);
    let height = height.max(alignment.min_height).max(edges.height);
    let mut output = LayoutOutput::from_outer_size(Size { width, height });
    if input.run_mode != RunMode::PerformLayout {
        return Some(output);
    }

    if alignment.stretches {
        size.height = height - edges.height;
    }
    let left = match alignment.is_mirrored {
        false => insets.left + alignment.along * free_width,
        true => width - insets.right - alignment.along * free_width - size.width,
    };
    let top = insets.top + alignment.across * (height - edges.height - size.height);
    let baseline = widget.baseline(&room.text_style).map_or(size.height, sanitise_length);
    output.baselines = Baselines::from_first(Some(top + baseline));
    let rect = Rect::from_origin_size((left, top), (size.width.into(), size.height.into()));
    store_rect(tree, child, rect, Insets::ZERO);
    tree.count_layout(child);
    Some(output)
}

impl Alignment {
    /// Returns `None` if either style asks for more than an alignment.
    fn of(row: &Node, child: &Node, input: &LayoutInput) -> Option<Self> {
        let style = row.layout.layout_style();
        let is_plain_row = style.display == Display::Flex
            && style.flex_direction == FlexDirection::Row
            && style.flex_wrap == FlexWrap::NoWrap
            && style.aspect_ratio.is_none()
            && style.max_size.height.is_auto()
            && (style.size.height.is_auto() || input.known_dimensions.height.is_some())
            && !row.layout.has_percentages();
        if !is_plain_row || !is_bare_widget(child) {
            return None;
        }
        let along = match style.justify_content {
            AlignContent::NORMAL | AlignContent::FLEX_START => 0.0,
            AlignContent::CENTER => 0.5,
            AlignContent::FLEX_END => 1.0,
            _ => return None,
        };
        let (across, stretches) =
            match child.layout.layout_style().align_self.unwrap_or(style.align_items) {
                AlignItems::NORMAL | AlignItems::STRETCH => (0.0, true),
                AlignItems::FLEX_START => (0.0, false),
                AlignItems::CENTER => (0.5, false),
                AlignItems::FLEX_END => (1.0, false),
                _ => return None,
            };
        let resolve = |edges: taffy::Rect<_>| edges.resolve_or_zero(None, |_, _| 0.0);
        Some(Self {
            insets: resolve(style.padding) + resolve(style.border),
            min_height: style.min_size.height.maybe_resolve(None, |_, _| 0.0).unwrap_or(0.0),
            is_mirrored: style.direction == Direction::Rtl,
            along,
            across,
            stretches,
        })
    }
}

/// Whether a box is just as large as its widget measures.
fn is_bare_widget(node: &Node) -> bool {
    let style = node.layout.layout_style();
    node.widget.is_some()
        && node.layout.flow.is_empty()
        && !node.has_flags(NodeFlags::MIN_SIZE_FROM_CHILDREN)
        && style.position == Position::Relative
        && style.inset == taffy::Rect::auto()
        && style.margin == taffy::Rect::zero()
        && [style.padding, style.border] == [taffy::Rect::zero(); 2]
        && style.size == Size::auto()
        && [style.min_size, style.max_size] == [Size::auto(); 2]
        && style.flex_basis.is_auto()
        && style.flex_grow == 0.0
        && style.aspect_ratio.is_none()
}
