//! The [`Layout`] trait, with which a container of the app's own measures and places its children.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fusion_animate::{Insets, Point, Rect, Size, Vec2};
use fusion_core::{Report, ReportKind};
use taffy::{
    AvailableSpace, LayoutInput, LayoutOutput, Line, MaybeResolve, RequestedAxis, ResolveOrZero,
    RunMode, SizingMode, Style,
};

use super::box_layout::{lay_out, max_length, store_rect};
use crate::style::{MAX_LENGTH, TextDirection, to_layout_pixels};
use crate::tree::{DeferredEvent, Tree, ViewId};
use crate::widget::Room;

/// A way to arrange children. [`container`](crate::layout::container) makes a view of a layout.
///
/// A layout holds plain data, which [`bind`](crate::layout::Container::bind) copies from state. It
/// runs inside a frame's layout pass, where it must neither write state nor touch views.
#[doc(alias("CustomMultiChildLayout", "MeasurePolicy", "LayoutManager"))]
pub trait Layout: 'static {
    /// Places each child, and returns the size that the container's content needs.
    ///
    /// One layout pass may call this several times to measure the container. The last call, whose
    /// placements count, has both sides in [`Room::given`].
    fn layout(&mut self, room: &Room, children: &mut LayoutChildren<'_>) -> Size;
}

/// The room that a [`Layout`] offers to a child, in logical pixels, the child's margins included.
///
/// A child's percentages refer to this room. An infinite length leaves its side free.
#[doc(alias("ProposedViewSize", "BoxConstraints"))]
#[derive(Clone, Copy, PartialEq, Debug)]
#[must_use]
pub struct Proposal {
    max: Size,
    fixes_width: bool,
    fixes_height: bool,
}

impl Proposal {
    /// Lets the child take the size that its content needs, with no wrapping.
    pub const fn unbounded() -> Self {
        Self::up_to(Size::INFINITY)
    }

    /// Lets the child take the size that its content needs, wrapping or shrinking to the width of
    /// `max`. A child that cannot fit is larger.
    pub const fn up_to(max: Size) -> Self {
        Self { max, fixes_width: false, fixes_height: false }
    }

    /// Makes the child exactly this large.
    pub const fn exactly(size: Size) -> Self {
        Self { max: size, fixes_width: true, fixes_height: true }
    }

    /// Makes the child exactly this wide.
    pub const fn width(self, width: f64) -> Self {
        Self { max: Size::new(width, self.max.height), fixes_width: true, ..self }
    }

    /// Makes the child exactly this high.
    pub const fn height(self, height: f64) -> Self {
        Self { max: Size::new(self.max.width, height), fixes_height: true, ..self }
    }
}

/// The children that a [`Layout`] arranges, by index, without those that are hidden or leaving.
///
/// Sizes include a child's margins, and positions start at the top left of the container's content
/// box. A child that is not placed lies there. An index that is out of range, a NaN and an infinite
/// position are reported and ignored.
///
/// Place the children as if the layout ran from left to right. In a right-to-left container their
/// positions are mirrored.
pub struct LayoutChildren<'a> {
    tree: &'a mut Tree,
    container: ViewId,
    custom: &'a CustomLayout,
    gap: Vec2,
    /// The results of the last call of a pass, or `None` in a call that only measures.
    placements: Option<Placements>,
}

impl std::fmt::Debug for LayoutChildren<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LayoutChildren").field("len", &self.len()).finish_non_exhaustive()
    }
}

struct Placements {
    content: Rect,
    is_placed: Vec<bool>,
    /// The first child's baseline, from the container's top.
    baseline: Option<f32>,
}

impl LayoutChildren<'_> {
    /// Returns the number of children.
    pub fn len(&self) -> usize {
        self.tree[self.container].layout.flow.len()
    }

    /// Whether there are no children.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the horizontal and vertical gaps that the container's
    /// [`gap`](crate::LayoutModifiers::gap) modifiers ask for.
    pub fn gap(&self) -> Vec2 {
        self.gap
    }

    /// Returns the size that a child would take in the proposed room. Results are cached.
    pub fn measure(&mut self, index: usize, proposal: Proposal) -> Size {
        let Some(child) = self.child_input(index, proposal) else { return Size::ZERO };
        to_size(lay_out(self.tree, child.id, child.input).size) + child.margin.size()
    }

    /// Lays a child out in the proposed room with its top left at `origin`, and returns its size.
    /// Call this once for each child.
    pub fn place(&mut self, index: usize, origin: Point, proposal: Proposal) -> Size {
        if !self.require_valid(origin.is_finite()) || self.placements.is_none() {
            return self.measure(index, proposal);
        }
        let (Some(child), Some(placements)) =
            (self.child_input(index, proposal), &mut self.placements)
        else {
            return Size::ZERO;
        };
        let input = LayoutInput { run_mode: RunMode::PerformLayout, ..child.input };
        let output = lay_out(self.tree, child.id, input);
        let outer = to_size(output.size) + child.margin.size();
        let left = match self.tree[self.container].text_direction() {
            TextDirection::LeftToRight => placements.content.x0 + origin.x,
            TextDirection::RightToLeft => placements.content.x1 - origin.x - outer.width,
        };
        let corner =
            Point::new(left + child.margin.x0, placements.content.y0 + origin.y + child.margin.y0);
        let corner = Point::new(
            corner.x.clamp(-MAX_LENGTH, MAX_LENGTH),
            corner.y.clamp(-MAX_LENGTH, MAX_LENGTH),
        );
        let insets = insets_of(self.tree[child.id].layout.layout_style(), &input);
        store_rect(
            self.tree,
            child.id,
            Rect::from_origin_size(corner, to_size(output.size)),
            insets,
        );
        placements.is_placed[index] = true;
        if index == 0 {
            placements.baseline = output.baselines.first.map(|line| line + corner.y as f32);
        }
        outer
    }

    /// Converts a proposal to Taffy's terms. Returns `None` if there is no such child.
    fn child_input(&mut self, index: usize, mut proposal: Proposal) -> Option<ChildInput> {
        let id = self.tree[self.container].layout.flow.get(index).copied();
        if !self.require_valid(id.is_some() && !proposal.max.is_nan()) {
            proposal = Proposal::unbounded();
        }
        let id = id?;
        let bounded = |side: f64| (side < f64::INFINITY).then(|| to_layout_pixels(side.max(0.0)));
        let room =
            taffy::Size { width: proposal.max.width, height: proposal.max.height }.map(bounded);
        let margin = self.tree[id].layout.layout_style().margin;
        let margin = to_insets(margin.resolve_or_zero(room.width, |_, _| 0.0));
        let inside = room.zip_map(to_taffy_size(margin.size()), |room, margin| {
            room.map(|room| (room - margin).max(0.0))
        });
        let mut input = LayoutInput {
            run_mode: RunMode::ComputeSize,
            sizing_mode: SizingMode::InherentSize,
            axis: RequestedAxis::Both,
            known_dimensions: taffy::Size {
                width: inside.width.filter(|_| proposal.fixes_width),
                height: inside.height.filter(|_| proposal.fixes_height),
            },
            known_dimensions_are_definite: taffy::Size { width: true, height: true },
            parent_size: room,
            available_space: inside.map(AvailableSpace::from),
            vertical_margins_are_collapsible: Line::FALSE,
        };
        if let Some(max) = inside.width.filter(|_| !proposal.fixes_width) {
            input.known_dimensions.width = Some(self.fit_content_width(id, input, max));
        }
        Some(ChildInput { id, input, margin })
    }

    /// Returns the width of a child that is offered `max`, like CSS `fit-content`.
    fn fit_content_width(&mut self, id: ViewId, mut input: LayoutInput, max: f32) -> f32 {
        input.axis = RequestedAxis::Horizontal;
        let mut width_in = |space| {
            input.available_space.width = space;
            lay_out(self.tree, id, input).size.width
        };
        let natural = width_in(AvailableSpace::MaxContent);
        if natural <= max { natural } else { width_in(AvailableSpace::MinContent).max(max) }
    }

    fn require_valid(&self, is_valid: bool) -> bool {
        self.custom.has_error.update(|has_error| has_error || !is_valid);
        is_valid
    }
}

struct ChildInput {
    id: ViewId,
    input: LayoutInput,
    margin: Insets,
}

/// The attachment that gives a container its [`Layout`].
pub(crate) struct CustomLayout {
    layout: Rc<RefCell<dyn Layout>>,
    /// Whether the layout has given a bad number since the container's children were last placed.
    has_error: Cell<bool>,
    /// Whether the last placing of the children had an error, which has then been reported.
    is_reported: Cell<bool>,
}

impl CustomLayout {
    pub(crate) fn new(layout: Rc<RefCell<dyn Layout>>) -> Self {
        Self { layout, has_error: Cell::new(false), is_reported: Cell::new(false) }
    }
}

/// Measures a container that has a layout of its own, and places its children if `input` asks.
pub(super) fn lay_out_container(tree: &mut Tree, id: ViewId, input: LayoutInput) -> LayoutOutput {
    let custom = tree[id].attachments_of_type::<CustomLayout>().next();
    let custom = custom.expect("a custom container has a layout");
    let style = tree[id].layout.shared_layout_style();
    let mut children =
        LayoutChildren { tree, container: id, custom: &custom, gap: Vec2::ZERO, placements: None };
    let size = measure_container(&mut children, &style, input);
    let mut output = LayoutOutput::from_outer_size(size);
    if input.run_mode != RunMode::PerformLayout {
        return output;
    }

    let insets = insets_of(&style, &input);
    let max = (to_size(size) - insets.size()).max(Size::ZERO);
    children.placements = Some(Placements {
        content: Rect::from_origin_size((insets.x0, insets.y0), max),
        is_placed: vec![false; children.len()],
        baseline: None,
    });
    run_layout(&mut children, max, (Some(max.width), Some(max.height)));
    for index in 0..children.len() {
        if children.placements.as_ref().is_some_and(|placements| !placements.is_placed[index]) {
            children.place(index, Point::ZERO, Proposal::up_to(max));
        }
    }
    output.baselines.first = children.placements.and_then(|placements| placements.baseline);

    let has_error = custom.has_error.take();
    if !custom.is_reported.replace(has_error) && has_error {
        let message = "this container's layout gave a number that is not finite, or the index of no child, and that is ignored";
        let report = Report::new(ReportKind::InvalidValue, message, tree[id].created_at);
        tree.deferred_events.push(DeferredEvent::Report(report));
    }
    output
}

/// Returns a container's outer size. Taffy applies the container's own style, as for a leaf.
fn measure_container(
    children: &mut LayoutChildren<'_>,
    style: &Style,
    input: LayoutInput,
) -> taffy::Size<f32> {
    let mut given = input.known_dimensions;
    if input.sizing_mode == SizingMode::InherentSize {
        given = given.or(style.size.maybe_resolve(input.parent_size, |_, _| 0.0));
    }
    let measure = |_, space: taffy::Size<AvailableSpace>| {
        let max = Size::new(max_length(space.width), max_length(space.height));
        let given = (given.width.map(|_| max.width), given.height.map(|_| max.height));
        // Rounding up keeps a line that just fitted from wrapping when it is given its own width.
        to_taffy_size((run_layout(children, max, given) * 64.0).ceil() / 64.0)
    };
    let input = LayoutInput { run_mode: RunMode::ComputeSize, ..input };
    taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure).size
}

/// Calls the app's layout, and returns the content's size.
fn run_layout(
    children: &mut LayoutChildren<'_>,
    max: Size,
    given: (Option<f64>, Option<f64>),
) -> Size {
    let node = &children.tree[children.container];
    let room = Room { max, given, needs_height: true, text_style: *node.inherited.text };
    let content =
        taffy::Size { width: given.0, height: given.1 }.map(|it| it.map(to_layout_pixels));
    children.gap =
        to_size(node.layout.layout_style().gap.resolve_or_zero(content, |_, _| 0.0)).to_vec2();
    let custom = children.custom;
    let size = custom.layout.borrow_mut().layout(&room, children);
    if children.require_valid(size.is_finite()) { size.max(Size::ZERO) } else { Size::ZERO }
}

/// Returns the sum of a box's border and padding.
pub(super) fn insets_of(style: &Style, input: &LayoutInput) -> Insets {
    let resolve =
        |edges: taffy::Rect<_>| edges.resolve_or_zero(input.parent_size.width, |_, _| 0.0);
    to_insets(resolve(style.padding) + resolve(style.border))
}

pub(super) fn to_insets(edges: taffy::Rect<f32>) -> Insets {
    let edges = edges.map(f64::from);
    Insets::new(edges.left, edges.top, edges.right, edges.bottom)
}

fn to_size(size: taffy::Size<f32>) -> Size {
    Size::new(size.width.into(), size.height.into())
}

fn to_taffy_size(size: Size) -> taffy::Size<f32> {
    taffy::Size { width: size.width, height: size.height }.map(to_layout_pixels)
}
