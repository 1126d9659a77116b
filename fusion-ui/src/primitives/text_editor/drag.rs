//! Selects with the pointer, and scrolls while a selection is held past an edge.

use std::ops::Range;

use fusion_animate::{Clock, Point, Rect, Timer};
use fusion_core::{Scope, provide};

use super::session::{CARET_MARGIN, EditSession, EditorScrollState};
use crate::editor::{EditKind, EditorMode};
use crate::event::{
    BoundsChanged, PointerButton, PointerEvent, PointerKind, PointerPhase, WheelEvent,
};
use crate::tree::{NodeFlags, NodeKind, Tree, ViewHandle, ViewId, content_to_view_transform};

/// The seconds between two steps of auto-scrolling. Each step brings the text under the pointer
/// into view, so the speed grows with the pointer's distance from the edge.
const AUTOSCROLL_INTERVAL: f64 = 0.05;

/// How near to an editor's edge a selection drag starts to auto-scroll. The pointer cannot pass the
/// edge of the screen.
const AUTOSCROLL_EDGE_WIDTH: f64 = 4.0;

/// A mouse drag that is selecting text.
pub(super) struct SelectionDrag {
    /// The text range that the initial press selected, which stays selected during the drag.
    pressed_range: Range<usize>,
    clicks: u32,
    window_position: Point,
    /// Whether the pointer or the wheel has moved since the selection drag began. Until then, text
    /// that shifts under the pointer selects nothing, so that a click stays a click.
    has_moved: bool,
    /// The scope that owns the auto-scroll timer.
    scope: Scope,
    timer: Timer,
    is_timer_running: bool,
}

impl EditSession {
    pub(super) fn listen_to_pointer(&self, root: ViewHandle, content: ViewHandle) {
        self.add_handler(root, move |session, event| session.handle_pointer(event, root));
        self.add_handler(root, Self::handle_wheel);
        self.add_handler(content, move |session, BoundsChanged(_)| {
            session.end_drag_unless_pressed(root);
            session.continue_drag();
        });
    }

    /// Selects text in response to a pointer event. A finger selects only by tapping, since a
    /// finger that moves scrolls.
    fn handle_pointer(&self, event: &PointerEvent, root: ViewHandle) {
        let is_mouse = event.kind == PointerKind::Mouse;
        match event.phase {
            PointerPhase::Down if is_mouse && event.is_primary_down() => {
                event.capture();
                self.begin_drag(event, root);
            }
            PointerPhase::Move => {
                if let Some(drag) = self.drag.borrow_mut().as_mut() {
                    drag.window_position = event.window_position;
                    drag.has_moved = true;
                }
                self.continue_drag();
            }
            PointerPhase::Up if !is_mouse => {
                if let Some(point) = self.to_content_coordinates(event.window_position) {
                    self.update_editor(|editor| {
                        editor.start_pointer_selection(point, event.clicks, false)
                    });
                }
            }
            PointerPhase::Down if event.button == Some(PointerButton::Middle) => {
                self.paste_primary(event)
            }
            PointerPhase::Up if self.drag.borrow().is_some() => {
                self.end_drag();
                self.offer_as_primary();
            }
            PointerPhase::Up | PointerPhase::Cancel => self.end_drag(),
            _ => {}
        }
    }

    /// Pastes the primary selection where the middle button was pressed.
    fn paste_primary(&self, event: &PointerEvent) {
        if self.editor.borrow().is_editable()
            && let Some(point) = self.to_content_coordinates(event.window_position)
            && let Some(text) = self.clipboard.primary_text()
        {
            event.capture();
            self.update_editor(|editor| editor.start_pointer_selection(point, 1, false));
            self.insert_text(&text, EditKind::Other);
        }
    }

    /// Handles the wheel during a selection drag. A single line has no scroll around it, so during
    /// a drag it takes the wheel itself.
    fn handle_wheel(&self, event: &WheelEvent) {
        match self.drag.borrow_mut().as_mut() {
            Some(drag) => drag.has_moved = true,
            None => return,
        }
        let is_turned_sideways = event.modifiers.shift && event.delta.x == 0.0;
        if self.scroll_single_line(if is_turned_sideways { event.delta.y } else { event.delta.x }) {
            event.consume();
        }
    }

    fn begin_drag(&self, event: &PointerEvent, root: ViewHandle) {
        self.end_drag();
        let PointerEvent { window_position, clicks, modifiers, .. } = *event;
        let Some(point) = self.to_content_coordinates(window_position) else { return };
        let pressed_range = self
            .update_editor(|editor| editor.start_pointer_selection(point, clicks, modifiers.shift));
        let Some(content) = self.content.get().filter(|_| !self.is_disposed()) else { return };
        content.watch_bounds();
        let scope = Scope::new();
        let session = self.clone();
        let new_timer = || Timer::new(move || session.autoscroll(root));
        let timer = scope.run(|| provide(Clock::presentation(), new_timer));
        self.drag.replace(Some(SelectionDrag {
            pressed_range,
            clicks,
            window_position,
            has_moved: false,
            scope,
            timer,
            is_timer_running: false,
        }));
    }

    pub(super) fn end_drag(&self) {
        let Some(drag) = self.drag.take() else { return };
        drag.scope.dispose();
        if let Some(content) = self.content.get() {
            content.with_tree_and_id(|tree, id| tree.bounds_watchers.unwatch(id));
        }
    }

    /// Ends the selection drag if the editor is no longer pressed. A view that starts to leave in
    /// mid-press does not hear the press end, and may come back.
    fn end_drag_unless_pressed(&self, root: ViewHandle) {
        if root.read_node(|node| node.has_flags(NodeFlags::PRESSED)) != Some(true) {
            self.end_drag();
        }
    }

    /// Extends the selection to the pointer after the pointer or the text moved, and schedules
    /// auto-scrolling.
    fn continue_drag(&self) {
        let mut borrowed = self.drag.borrow_mut();
        let Some(drag) = borrowed.as_mut().filter(|drag| drag.has_moved) else { return };
        if !std::mem::replace(&mut drag.is_timer_running, true) {
            drag.timer.start(AUTOSCROLL_INTERVAL);
        }
        let Some(mut point) = self.to_content_coordinates(drag.window_position) else { return };
        let clicks = drag.clicks;
        let pressed_range = drag.pressed_range.clone();
        drop(borrowed);
        self.update_editor(|editor| {
            // A single line jumps to show its caret, so only auto-scrolling may go past its edge.
            if editor.mode == EditorMode::SingleLine {
                point.x = point.x.min(editor.available_width()).max(0.0);
            }
            editor.extend_pointer_selection(point, clicks, pressed_range);
        });
    }

    /// Scrolls the editor one step towards a pointer that has been dragged past its edge. Text that
    /// moves as a result schedules the next step, so the timer stops at the end of the text.
    fn autoscroll(&self, root: ViewHandle) {
        self.end_drag_unless_pressed(root);
        let pointer = match self.drag.borrow_mut().as_mut() {
            Some(drag) => {
                drag.is_timer_running = false;
                drag.window_position
            }
            None => return,
        };
        if let Some(point) =
            root.with_tree_and_id(|tree, id| hidden_point_under(tree, id, pointer)).flatten()
        {
            self.scroll_point_into_view(root, point);
        }
        if let Some(Point { x, .. }) = self.to_content_coordinates(pointer) {
            let width = self.editor.borrow().available_width();
            self.scroll_single_line(
                x - x.min(width - AUTOSCROLL_EDGE_WIDTH).max(AUTOSCROLL_EDGE_WIDTH),
            );
        }
    }

    /// Scrolls a single-line editor sideways under the pointer, and returns whether the text moved.
    fn scroll_single_line(&self, distance: f64) -> bool {
        let is_single_line = self.editor.borrow().mode == EditorMode::SingleLine;
        let moved = is_single_line && self.editor.borrow_mut().scroll_by(distance);
        if moved {
            self.continue_drag();
        }
        moved
    }

    /// Asks everything that scrolls the editor to show a point in the coordinates of `root`.
    fn scroll_point_into_view(&self, root: ViewHandle, point: Point) {
        root.scroll_rect_into_view(Some(Rect::from_points(point, point)));
        let scrolling = self.scrolling.borrow().clone();
        if let Some(EditorScrollState { reveal, .. }) = scrolling {
            reveal(Rect::from_points(point, point).inflate(0.0, CARET_MARGIN));
        }
    }

    fn to_content_coordinates(&self, point: Point) -> Option<Point> {
        let to_window = self.content.get()?.with_tree_and_id(|tree, id| {
            tree.transform_to_window(id) * content_to_view_transform(tree, id)
        })?;
        Some(to_window.inverse() * point).filter(|point| point.is_finite())
    }
}

/// Returns the point of a view that is nearest to the pointer, in the view's coordinates, if that
/// point is clipped out of sight or nearly so.
fn hidden_point_under(tree: &Tree, id: ViewId, pointer: Point) -> Option<Point> {
    let to_window = tree.transform_to_window(id);
    let local = Some(to_window.inverse() * pointer).filter(|point| point.is_finite())?;
    // A view's own edge hides nothing, even where it touches an ancestor's.
    let inner = tree[id].drawn_size().to_rect().inset(-(AUTOSCROLL_EDGE_WIDTH + 1.0));
    let point =
        Point::new(local.x.min(inner.x1).max(inner.x0), local.y.min(inner.y1).max(inner.y0));
    let mut ancestors =
        tree.ancestors(id).skip(1).take_while(|&id| tree[id].kind != NodeKind::Layer);
    let hides = |outer| {
        tree[outer].has_flags(NodeFlags::CLIPS)
            && !tree
                .bounds_in_window(outer)
                .inset(-AUTOSCROLL_EDGE_WIDTH)
                .contains(to_window * point)
    };
    ancestors.any(hides).then_some(point)
}
