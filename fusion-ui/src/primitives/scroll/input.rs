//! How the wheel, the keys, the focus and a dragged view move a scroll view.

use fusion_animate::{Point, Rect, Vec2};

use super::axis::ScrollAxis;
use super::content::ScrollViewParts;
use super::orientation::{AxisSpan, Orientation, mirror_rect, vector_from_components};
use super::scroller::Scroller;
use crate::event::{
    DraggedOver, Key, KeyEvent, ScrollIntoView, WheelRelease, WheelScroll, WheelSource,
};
use crate::tree::{NodeFlags, ViewHandle};

/// How far an arrow key scrolls, in logical pixels.
const ARROW_KEY_DISTANCE: f64 = 40.0;

/// The fraction of the viewport that Page Up, Page Down or a click on the scrollbar's track scrolls
/// by.
pub(super) const PAGE_SCROLL_FRACTION: f64 = 0.9;

/// The margin that is left for the focus ring when a focused view is scrolled into view.
const SCROLL_INTO_VIEW_MARGIN: f64 = 8.0;

/// A dragged view starts auto-scrolling this near to an edge, in logical pixels.
const AUTO_SCROLL_DISTANCE: f64 = 48.0;

/// The speed of auto-scrolling when the pointer is on the edge, in pixels a second.
const AUTO_SCROLL_SPEED: f64 = 900.0;

pub(super) fn add_input_handlers(parts: &ScrollViewParts) {
    let ScrollViewParts { root, scroller, .. } = *parts;
    root.add_handler_with_flags(NodeFlags::INTERACTIVE, move |event: &WheelScroll| {
        handle_wheel(scroller, event)
    });
    root.add_handler(move |&WheelRelease { axis, velocity, is_turned }| {
        let (axis, velocity) = along_axis(scroller, axis, velocity, is_turned);
        axis.release_touchpad(velocity);
    });
    let for_keys = parts.clone();
    root.add_handler(move |event: &KeyEvent| handle_key(&for_keys, event));
    let for_reveal = parts.clone();
    root.add_handler(move |ScrollIntoView(rect)| {
        rect.set(scroll_into_view(&for_reveal, rect.get()))
    });
    root.add_handler(move |&DraggedOver(pointer)| auto_scroll(root, scroller, pointer));
}

/// Returns the axis that the wheel scrolls, and a step or a velocity in that axis's own direction.
fn along_axis(scroller: Scroller, axis: usize, amount: f64, is_turned: bool) -> (ScrollAxis, f64) {
    let orientation = Orientation::BOTH_ORIENTATIONS[axis];
    let amount = match is_turned {
        true => amount,
        false => scroller.forward_distance(orientation, orientation.vector_along_axis(amount)),
    };
    (scroller.scroll_axis(orientation), amount)
}

fn handle_wheel(scroller: Scroller, event: &WheelScroll) {
    let (axis, step) = along_axis(scroller, event.axis, event.step, event.is_turned);
    let (_, velocity) = along_axis(scroller, event.axis, event.velocity, event.is_turned);
    let has_room = axis.can_scroll_towards(step);
    event.accepted.set(has_room || (event.is_latched && axis.max_offset() > 0.0));
    match event.source {
        WheelSource::Fingers if event.accepted.get() => axis.drag_by(step),
        _ if !has_room => {}
        WheelSource::Notch => axis.animate_by(step),
        WheelSource::Momentum => axis.follow_momentum(step, velocity),
        WheelSource::Touchpad | WheelSource::Fingers => axis.jump_by(step),
    }
}

fn handle_key(parts: &ScrollViewParts, event: &KeyEvent) {
    let [x, y] =
        Orientation::BOTH_ORIENTATIONS.map(|orientation| parts.scroller.scroll_axis(orientation));
    let orientation =
        if y.max_offset() > 0.0 { Orientation::Vertical } else { Orientation::Horizontal };
    let main = parts.scroller.scroll_axis(orientation);
    // A page is shorter by the header that will cover the start of the next one.
    let next_page = main.target_position() + main.viewport.get();
    let covered = |position| parts.headers.header_inset_at(orientation, position);
    let page = |position| PAGE_SCROLL_FRACTION * (main.viewport.get() - covered(position)).max(1.0);
    let (axis, step) = match event.key.mirrored_for(parts.scroller.direction.get()) {
        Key::Home => (main, f64::NEG_INFINITY),
        Key::End => (main, f64::INFINITY),
        _ if !event.modifiers.is_plain() => return,
        Key::ArrowLeft => (x, -ARROW_KEY_DISTANCE),
        Key::ArrowRight => (x, ARROW_KEY_DISTANCE),
        Key::ArrowUp => (y, -ARROW_KEY_DISTANCE),
        Key::ArrowDown => (y, ARROW_KEY_DISTANCE),
        Key::PageUp => (main, -page(main.target_position())),
        Key::PageDown => (main, page(next_page)),
        _ => return,
    };
    if axis.can_scroll_towards(step) {
        event.consume();
        axis.animate_by(step);
    }
}

/// Scrolls `rect`, in the scroll view's coordinates, into view, and returns where the rectangle
/// will then lie.
fn scroll_into_view(parts: &ScrollViewParts, rect: Rect) -> Rect {
    let insets = parts.root.read_node(|node| *node.layout.insets).unwrap_or_default();
    let in_viewport = mirror_rect(
        rect - Vec2::new(insets.x0, insets.y0),
        parts.scroller.viewport().width,
        parts.scroller.direction.get(),
    );
    let is_in_header = parts.headers.is_revealing_header.take();
    let shift = vector_from_components(|orientation| {
        let axis = parts.scroller.scroll_axis(orientation);
        let position = axis.position();
        let span = orientation.span_of_rect(in_viewport).translated_by(position);
        // A request for a row decides where the list goes, and will bring the row into the
        // viewport.
        if orientation == parts.axes.main_orientation()
            && parts.scroller.row_request.peek().is_some()
        {
            return -orientation.span_of_rect(in_viewport).start;
        }
        // A stuck header touches the edge, so no scrolling could make a margin around its views.
        if is_in_header && orientation == parts.axes.main_orientation() {
            axis.scroll_into_view(span);
        } else {
            let before =
                SCROLL_INTO_VIEW_MARGIN + parts.headers.header_inset_at(orientation, span.start);
            axis.scroll_into_view(AxisSpan {
                start: span.start - before,
                end: span.end + SCROLL_INTO_VIEW_MARGIN,
            });
        }
        position - axis.target_position()
    });
    rect + parts.scroller.mirror(shift)
}

/// Scrolls while a dragged view's `pointer`, a point of the window, is near an edge.
fn auto_scroll(root: ViewHandle, scroller: Scroller, pointer: Option<Point>) {
    let Some((to_window, size)) =
        root.with_tree_and_id(|tree, id| (tree.transform_to_window(id), tree[id].drawn_size()))
    else {
        return;
    };
    let pointer = pointer.map(|pointer| (to_window.inverse() * pointer).to_vec2());
    for orientation in Orientation::BOTH_ORIENTATIONS {
        let axis = scroller.scroll_axis(orientation);
        let length = orientation.component_of(size.to_vec2());
        let breadth = 0.0..=orientation.perpendicular().component_of(size.to_vec2());
        let band = AUTO_SCROLL_DISTANCE.min(length / 3.0);
        let depth = |distance: f64| (1.0 - distance / band).clamp(0.0, 1.0);
        let speed = pointer
            .filter(|&at| {
                breadth.contains(&orientation.perpendicular().component_of(at))
                    && axis.max_offset() > 0.0
                    && band > 0.0
            })
            .map(|at| orientation.component_of(at))
            .map_or(0.0, |at| AUTO_SCROLL_SPEED * (depth(length - at) - depth(at)));
        axis.auto_scroll(
            scroller.forward_distance(orientation, orientation.vector_along_axis(speed)),
        );
    }
}
