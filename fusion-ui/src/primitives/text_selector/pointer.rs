//! Selects with the mouse, and scrolls while a selection is held past an edge.

use fusion_animate::{Point, Rect};

use super::TextSelector;
use super::outline::{Outline, is_left_out};
use super::point::TextPoint;
use crate::event::{PointerEvent, PointerKind, PointerPhase};
use crate::primitives::text::TextWidget;
use crate::semantics::Role;
use crate::text::boundaries::{paragraph_range_at, word_range_at};
use crate::tree::{NodeKind, Tree, ViewHandle, ViewId, content_to_view_transform, grow_stack};

/// The seconds between two steps of auto-scrolling, each of which goes as far as the pointer is past
/// the edge.
const AUTOSCROLL_INTERVAL: f64 = 0.05;

/// How near to a scroll view's edge a drag starts to scroll. The pointer cannot pass the screen's.
const AUTOSCROLL_EDGE_WIDTH: f64 = 4.0;

/// A press of the mouse that is selecting text.
#[derive(Clone)]
pub(super) struct SelectionDrag {
    /// The ends of what the press selected, which stays selected.
    pressed: [TextPoint; 2],
    clicks: u32,
    pointer: Point,
    /// Whether the pointer has moved. Until then, text that shifts under it selects nothing.
    has_moved: bool,
    is_timer_running: bool,
}

/// Returns the text in sight that is nearest to a point. The nearest box is searched first at each
/// level, so that a point between two paragraphs of one column stays in that column.
pub(super) fn nearest_text(tree: &Tree, outer: ViewId, point: Point) -> Option<ViewId> {
    let distance = |&id: &ViewId| {
        let bounds = tree.bounds_in_window(id);
        let gap = |at: f64, start: f64, end: f64| (start - at).max(at - end).max(0.0);
        ((gap(point.y, bounds.y0, bounds.y1), gap(point.x, bounds.x0, bounds.x1)), id)
    };
    let is_kept = |id: &&ViewId| tree.nodes.get(**id).is_some_and(|node| !is_left_out(node));
    let mut children: Vec<_> =
        tree[outer].layout.flow.iter().filter(is_kept).map(distance).collect();
    children.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    children.into_iter().find_map(|(_, id)| match TextWidget::of(&tree[id]) {
        Some(_) => tree.is_in_viewport(id).then_some(id),
        None => grow_stack(|| nearest_text(tree, id, point)),
    })
}

/// Returns the text that is nearest to a point of the window, and the offsets of what this many clicks
/// select there.
fn unit_at(
    tree: &mut Tree,
    area: ViewId,
    point: Point,
    clicks: u32,
) -> Option<(ViewId, [usize; 2])> {
    let id = nearest_text(tree, area, point)?;
    let point =
        (tree.transform_to_window(id) * content_to_view_transform(tree, id)).inverse() * point;
    let height = tree[id].widget_box().height();
    let (text, style, width) =
        TextWidget::laid_out_in(&mut tree[id]).filter(|_| point.is_finite())?;
    let layout = &mut text.layout;
    let bytes = match clicks {
        0 | 1 if point.y < 0.0 => 0..0,
        0 | 1 if point.y > height => layout.text().len()..layout.text().len(),
        0 | 1 => {
            let offset = layout.offset_at(&style, width, point);
            offset..offset
        }
        _ => {
            let offset = layout.grapheme_at(&style, width, point);
            (if clicks == 2 { word_range_at } else { paragraph_range_at })(layout.text(), offset)
        }
    };
    Some((id, [bytes.start, bytes.end]))
}

/// Whether a press at a point belongs to a control, or to anything else that the area leaves out and
/// that acts on presses.
fn is_on_control(tree: &Tree, area: ViewId, point: Point) -> bool {
    let path = tree.hit_test(point).into_iter().flat_map(|hit| tree.ancestors(hit));
    path.take_while(|&id| id != area).any(|id| is_left_out(&tree[id]))
}

impl TextSelector {
    fn ends_at(
        area: ViewHandle,
        outline: &Outline,
        point: Point,
        clicks: u32,
    ) -> Option<[TextPoint; 2]> {
        let (text, offsets) =
            area.with_tree_and_id(|tree, id| unit_at(tree, id, point, clicks))??;
        Some(offsets.map(|offset| TextPoint::new(area.tree_id, outline, text, offset)))
    }

    pub(super) fn is_dragging(self) -> bool {
        self.drag.with(Option::is_some)
    }

    /// Handles the pointer's events. A finger selects nothing, since it scrolls.
    pub(super) fn handle_pointer(self, area: ViewHandle, event: &PointerEvent) {
        match event.phase {
            PointerPhase::Down if event.kind == PointerKind::Mouse && event.is_primary_down() => {
                self.begin_drag(area, event)
            }
            PointerPhase::Move if self.is_dragging() => {
                self.drag.update(|drag| {
                    if let Some(drag) = drag {
                        drag.pointer = event.window_position;
                        drag.has_moved = true;
                    }
                });
                self.continue_drag(area);
            }
            PointerPhase::Up | PointerPhase::Cancel if self.is_dragging() => {
                self.end_drag();
                if event.phase == PointerPhase::Up {
                    self.offer_as_primary();
                }
            }
            _ => {}
        }
    }

    fn begin_drag(self, area: ViewHandle, event: &PointerEvent) {
        let PointerEvent { window_position: pointer, clicks, modifiers, .. } = *event;
        if area.with_tree_and_id(|tree, id| is_on_control(tree, id, pointer)) != Some(false) {
            return;
        }
        let anchor =
            self.ends.get().filter(|_| modifiers.shift).map(|[anchor, _]| [anchor.clone(), anchor]);
        let Some(pressed) =
            anchor.or_else(|| Self::ends_at(area, &Outline::of(area), pointer, clicks))
        else {
            return self.clear();
        };
        let drag =
            SelectionDrag { pressed, clicks, pointer, has_moved: false, is_timer_running: false };
        self.extend_to_pointer(area, &drag);
        self.drag.update(|old| *old = Some(drag));
    }

    pub(super) fn end_drag(self) {
        self.drag.update(|drag| *drag = None);
        self.autoscroll.stop();
    }

    /// Follows the pointer after it or the text has moved, and schedules a step of auto-scrolling.
    pub(super) fn continue_drag(self, area: ViewHandle) {
        let Some(drag) = self.drag.get().filter(|drag| drag.has_moved) else { return };
        self.extend_to_pointer(area, &drag);
        if !drag.is_timer_running
            && area
                .with_tree_and_id(|tree, id| past_edge(tree, id, drag.pointer))
                .flatten()
                .is_some()
        {
            self.drag.update(|drag| drag.iter_mut().for_each(|drag| drag.is_timer_running = true));
            self.autoscroll.start(AUTOSCROLL_INTERVAL);
        }
    }

    fn extend_to_pointer(self, area: ViewHandle, drag: &SelectionDrag) {
        let outline = Outline::of(area);
        let Some([start, end]) = Self::ends_at(area, &outline, drag.pointer, drag.clicks) else {
            return;
        };
        let [first, last] = drag.pressed.clone();
        let is_before = |a: &TextPoint, b: &TextPoint| a.order(&outline) < b.order(&outline);
        let ends = match is_before(&start, &first) {
            true => [last, start],
            false if is_before(&end, &last) => [first, last],
            false => [first, end],
        };
        self.set_ends(area, ends, &outline);
    }
}

/// Returns the text that is nearest to the pointer, and the pointer's place in that text's coordinates,
/// if the pointer is past the edge of a scroll view around the text.
fn past_edge(tree: &Tree, area: ViewId, pointer: Point) -> Option<(ViewId, Point)> {
    let text = nearest_text(tree, area, pointer)?;
    let hides = |id: ViewId| {
        tree[id].has_role(Role::ScrollView)
            && !tree.bounds_in_window(id).inset(-AUTOSCROLL_EDGE_WIDTH).contains(pointer)
    };
    let is_past =
        tree.ancestors(text).take_while(|&id| tree[id].kind != NodeKind::Layer).any(hides);
    Some((text, tree.transform_to_window(text).inverse() * pointer))
        .filter(|(_, point)| is_past && point.is_finite())
}

/// Scrolls one step towards the pointer of a drag.
pub(super) fn scroll_towards_pointer(area: ViewHandle, drag: &mut SelectionDrag) {
    drag.is_timer_running = false;
    if let Some((text, point)) =
        area.with_tree_and_id(|tree, id| past_edge(tree, id, drag.pointer)).flatten()
    {
        let reach = Rect::from_points(point, point).inset(2.0 * AUTOSCROLL_EDGE_WIDTH);
        area.tree_id.view_handle(text).scroll_rect_into_view(Some(reach));
    }
}
