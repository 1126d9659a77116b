//! The modifiers for flexbox and grid layout.

use fusion_core::IntoProp;
use taffy::{GridPlacement, GridTemplateComponent, Line, Position};

use super::layout_properties::*;
use super::sticky::make_sticky;
use crate::motion::visibility::bind_visible;
use crate::style::{
    Align, Direction, Distribute, Length, TextDirection, Track, Wrap, to_layout_pixels,
};
use crate::tree::{DirtyFlags, NodeFlags};
use crate::view::{PropertyDescriptor, View};

/// A grid has at most this many tracks on an axis, and a child spans no more.
const MAX_GRID_TRACKS: u16 = 1_000;

fn to_grid_template(tracks: Vec<Track>) -> Vec<GridTemplateComponent<String>> {
    let tracks = tracks.into_iter().take(MAX_GRID_TRACKS.into());
    tracks.map(|track| GridTemplateComponent::Single(track.to_taffy())).collect()
}

fn to_grid_span(tracks: u32) -> Line<GridPlacement> {
    taffy::style_helpers::span(tracks.clamp(1, MAX_GRID_TRACKS.into()) as u16)
}

/// Modifiers for size and arrangement, as in CSS flexbox and grid with `box-sizing: border-box`. A
/// plain number is a length in logical pixels.
///
/// One default differs from CSS: a view with a pixel size on its parent's main axis does not shrink
/// unless it is given [`shrink`](Self::shrink). A negative size or padding counts as zero.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// row((text("Name").width(80), text("Ada").grow(1))).gap(8).padding(16)
/// # });
/// ```
pub trait LayoutModifiers: View {
    binders! { bind_properties:
        /// Sets the view's width, including its padding and border.
        fn width(width: Length) => [WIDTH];
        /// Sets the view's height, including its padding and border.
        fn height(height: Length) => [HEIGHT];
        /// Sets the view's width and height to the same length.
        fn size(size: Length) => [WIDTH, HEIGHT];
        /// Sets the view's minimum width. Zero lets the view shrink below its content's width.
        #[doc(alias = "min-width")]
        fn min_width(width: Length) => [MIN_WIDTH];
        /// Sets the view's minimum height. Zero lets the view shrink below its content's height.
        #[doc(alias = "min-height")]
        fn min_height(height: Length) => [MIN_HEIGHT];
        /// Sets the view's maximum width.
        #[doc(alias = "max-width")]
        fn max_width(width: Length) => [MAX_WIDTH];
        /// Sets the view's maximum height.
        #[doc(alias = "max-height")]
        fn max_height(height: Length) => [MAX_HEIGHT];
        /// Sets the ratio of the view's width to its height. Zero means no ratio.
        #[doc(alias = "aspect-ratio")]
        fn aspect_ratio(ratio: f64) => [field!(aspect_ratio = |ratio: f64| (ratio > 0.0).then(|| to_layout_pixels(ratio.max(1e-7))))];

        /// Sets the space between the view's border and its content, on all four sides.
        fn padding(padding: Length) => [PADDING_LEFT, PADDING_RIGHT, PADDING_TOP, PADDING_BOTTOM];
        /// Sets the left and right padding.
        #[doc(alias = "padding-inline")]
        fn padding_x(length: Length) => [PADDING_LEFT, PADDING_RIGHT];
        /// Sets the top and bottom padding.
        #[doc(alias = "padding-block")]
        fn padding_y(length: Length) => [PADDING_TOP, PADDING_BOTTOM];
        /// Sets the left padding.
        #[doc(alias = "padding-left")]
        fn padding_left(length: Length) => [PADDING_LEFT];
        /// Sets the right padding.
        #[doc(alias = "padding-right")]
        fn padding_right(length: Length) => [PADDING_RIGHT];
        /// Sets the padding at the start edge: the left one, or the right one in a right-to-left
        /// view. On that side this overrides other padding, whichever comes first.
        #[doc(alias("padding-inline-start", "leading"))]
        fn padding_start(length: Length) => [PADDING_START];
        /// Sets the padding at the end edge, which is opposite the [start](Self::padding_start).
        #[doc(alias("padding-inline-end", "trailing"))]
        fn padding_end(length: Length) => [PADDING_END];
        /// Sets the top padding.
        #[doc(alias = "padding-top")]
        fn padding_top(length: Length) => [PADDING_TOP];
        /// Sets the bottom padding.
        #[doc(alias = "padding-bottom")]
        fn padding_bottom(length: Length) => [PADDING_BOTTOM];

        /// Sets the space outside the view's border, on all four sides. `Length::Auto` takes the
        /// free space.
        fn margin(length: Length) => [MARGIN_LEFT, MARGIN_RIGHT, MARGIN_TOP, MARGIN_BOTTOM];
        /// Sets the left and right margins.
        #[doc(alias = "margin-inline")]
        fn margin_x(length: Length) => [MARGIN_LEFT, MARGIN_RIGHT];
        /// Sets the top and bottom margins.
        #[doc(alias = "margin-block")]
        fn margin_y(length: Length) => [MARGIN_TOP, MARGIN_BOTTOM];
        /// Sets the left margin.
        #[doc(alias = "margin-left")]
        fn margin_left(length: Length) => [MARGIN_LEFT];
        /// Sets the right margin.
        #[doc(alias = "margin-right")]
        fn margin_right(length: Length) => [MARGIN_RIGHT];
        /// Sets the margin at the [start edge](Self::padding_start).
        #[doc(alias = "margin-inline-start")]
        fn margin_start(length: Length) => [MARGIN_START];
        /// Sets the margin at the end edge.
        #[doc(alias = "margin-inline-end")]
        fn margin_end(length: Length) => [MARGIN_END];
        /// Sets the top margin.
        #[doc(alias = "margin-top")]
        fn margin_top(length: Length) => [MARGIN_TOP];
        /// Sets the bottom margin.
        #[doc(alias = "margin-bottom")]
        fn margin_bottom(length: Length) => [MARGIN_BOTTOM];

        /// Takes the view out of its parent's flow and positions it against the parent's edges,
        /// like CSS `position: absolute`.
        #[doc(alias = "position")]
        fn absolute(absolute: bool) => [field!(position = |on| if on { Position::Absolute } else { Position::Relative })];
        /// Sets an [absolute](Self::absolute) view's distance from all four edges of its parent.
        fn inset(distance: Length) => [INSET_LEFT, INSET_RIGHT, INSET_TOP, INSET_BOTTOM];
        /// Sets an absolute view's distance from its parent's left edge. Any other view is shifted
        /// right.
        fn left(distance: Length) => [INSET_LEFT];
        /// Sets an absolute view's distance from its parent's right edge. Any other view is shifted
        /// left.
        fn right(distance: Length) => [INSET_RIGHT];
        /// Sets an absolute view's distance from its parent's [start edge](Self::padding_start).
        #[doc(alias = "inset-inline-start")]
        fn inset_start(distance: Length) => [INSET_START];
        /// Sets an absolute view's distance from its parent's end edge.
        #[doc(alias = "inset-inline-end")]
        fn inset_end(distance: Length) => [INSET_END];
        /// Sets an absolute view's distance from its parent's top edge. Any other view is shifted
        /// down.
        fn top(distance: Length) => [INSET_TOP];
        /// Sets an absolute view's distance from its parent's bottom edge. Any other view is
        /// shifted up.
        fn bottom(distance: Length) => [INSET_BOTTOM];

        /// Sets the view's share of the free space on its parent's main axis, like CSS `flex-grow`.
        /// The default is 0.
        #[doc(alias("flex-grow", "flex_grow"))]
        fn grow(share: f64) => [field!(flex_grow = |share: f64| to_layout_pixels(share.max(0.0)))];
        /// Sets how much the view shrinks when its parent lacks space, like CSS `flex-shrink`. The
        /// default is 1, or 0 for a view with a pixel size on its parent's main axis.
        #[doc(alias("flex-shrink", "flex_shrink"))]
        fn shrink(share: f64) => [PropertyDescriptor::new("shrink", DirtyFlags::BOX_LAYOUT, |node, share| {
            node.layout.shrink = Some(to_layout_pixels(share.max(0.0)));
        })];
        /// Sets the view's size on its parent's main axis before it grows or shrinks, like CSS
        /// `flex-basis`.
        #[doc(alias("flex-basis", "flex_basis"))]
        fn basis(basis: Length) => [field!(flex_basis = to_taffy_size)];
        /// Aligns the view on its parent's cross axis, or vertically in its grid cell.
        #[doc(alias = "align-self")]
        fn align_self(align: Align) => [field!(align_self = |align: Align| Some(align.to_taffy()))];
        /// Aligns the view horizontally in its grid cell.
        #[doc(alias = "justify-self")]
        fn justify_self(align: Align) => [field!(justify_self = |align: Align| Some(align.to_taffy()))];
        /// Sets how many grid columns the view spans, up to 1,000.
        #[doc(alias("grid-column", "colspan"))]
        fn column_span(columns: u32) => [field!(grid_column = to_grid_span)];
        /// Sets how many grid rows the view spans, up to 1,000.
        #[doc(alias("grid-row", "rowspan"))]
        fn row_span(rows: u32) => [field!(grid_row = to_grid_span)];

        /// Sets whether the view and its descendants run from left to right or from right to left.
        ///
        /// Right to left mirrors rows, grids, start and end edges, the alignment of text, controls,
        /// scrolling and the arrow keys. Whatever is named left or right stays there, and so do
        /// offsets and drawing.
        #[doc(alias("rtl", "dir", "layoutDirection"))]
        fn text_direction(direction: TextDirection) => [PropertyDescriptor::new("text.direction", DirtyFlags::INHERIT, |node, direction| {
            node.text_overrides_mut().direction = Some(direction);
        })];
        /// Sets the main axis of a flex container, like CSS `flex-direction`.
        #[doc(alias = "flex-direction")]
        fn direction(direction: Direction) => [field!(flex_direction = Direction::to_taffy)];
        /// Sets whether a flex container's children wrap onto new lines. By default they do not.
        #[doc(alias = "flex-wrap")]
        fn wrap(wrap: Wrap) => [field!(flex_wrap = Wrap::to_taffy)];
        /// Sets the space between a container's children, on both axes.
        #[doc(alias = "spacing")]
        fn gap(length: Length) => [COLUMN_GAP, ROW_GAP];
        /// Sets the horizontal space between a container's children.
        #[doc(alias = "column-gap")]
        fn column_gap(length: Length) => [COLUMN_GAP];
        /// Sets the vertical space between a container's children.
        #[doc(alias = "row-gap")]
        fn row_gap(length: Length) => [ROW_GAP];
        /// Aligns a container's children on its cross axis, or vertically in their grid cells. By
        /// default they stretch.
        #[doc(alias = "align-items")]
        fn align_items(align: Align) => [field!(align_items = Align::to_taffy)];
        /// Aligns a grid's children horizontally in their cells. By default they stretch.
        #[doc(alias = "justify-items")]
        fn justify_items(align: Align) => [field!(justify_items = Align::to_taffy)];
        /// Distributes free space along the main axis, or among a grid's columns, like CSS
        /// `justify-content`.
        #[doc(alias = "justify-content")]
        fn justify_content(distribution: Distribute) => [field!(justify_content = Distribute::to_taffy)];
        /// Distributes free space among wrapped lines or a grid's rows, like CSS `align-content`.
        #[doc(alias = "align-content")]
        fn align_content(distribution: Distribute) => [field!(align_content = Distribute::to_taffy)];
        /// Sets the widths of a grid's columns, of which there can be up to 1,000.
        #[doc(alias = "grid-template-columns")]
        fn columns(columns: Vec<Track>) => [field!(grid_template_columns = to_grid_template)];
        /// Sets the heights of a grid's first rows, up to 1,000. Further rows fit their content.
        #[doc(alias = "grid-template-rows")]
        fn rows(rows: Vec<Track>) => [field!(grid_template_rows = to_grid_template)];
    }

    /// Takes the view out of layout, drawing and input while `visible` is false, like CSS
    /// `display: none`. The view keeps its state.
    #[doc(alias("display", "hidden"))]
    #[track_caller]
    fn visible<M>(self, visible: impl IntoProp<bool, M>) -> Self {
        bind_visible(self.root().handle, visible.into_source());
        self
    }

    /// Makes the view a sticky header: it stays at the start of the nearest scroll view, above its
    /// siblings, until the next sticky sibling or the end of its parent pushes it out.
    ///
    /// Give the header a background, since rows pass under it. A sticky view outside a scroll view
    /// is reported. For whole rows of a virtual list, use
    /// [`Scroll::sticky_rows`](crate::Scroll::sticky_rows).
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
    /// scroll((text("Fruit").background(Color::WHITE).sticky(), text("Apple"), text("Pear")))
    /// # });
    /// ```
    #[doc(alias = "position-sticky")]
    #[track_caller]
    fn sticky(self) -> Self {
        make_sticky(self.root().handle);
        self
    }

    /// Centres a container's children on both axes.
    #[doc(alias = "place-items")]
    #[track_caller]
    fn center(self) -> Self {
        self.align_items(Align::Center)
            .justify_items(Align::Center)
            .justify_content(Distribute::Center)
    }

    /// Lets the view shrink along its parent's main axis as far as the pixel minimums of its
    /// children allow, whatever their content needs. This replaces the view's own minimum size.
    fn min_size_from_children(self) -> Self {
        self.root().handle.edit_node(DirtyFlags::BOX_LAYOUT, |node| {
            node.flags |= NodeFlags::MIN_SIZE_FROM_CHILDREN
        });
        self
    }
}

impl<V: View> LayoutModifiers for V {}
