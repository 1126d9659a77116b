//! The pointer's hover, presses, clicks and cursor. The arena decides which view gets a press.

use std::cell::Cell;
use std::rc::Rc;

use fusion_animate::Point;
use smallvec::SmallVec;

use super::arena::GestureArena;
use super::dismissal::PressDismissal;
use super::drag_session::DragSession;
use super::pointer_state::{PointerState, PressStart};
use super::thresholds::{DOUBLE_CLICK_DISTANCE, double_click_time, drag_slop};
use super::velocity::VelocityTracker;
use super::{focus, set_interaction_flag};
use crate::event::{
    Click, Cursor, KeyModifiers, PointerButton, PointerEvent, PointerKind, PointerPhase,
};
use crate::tree::{NodeFlags, NodeKind, Tree, TreeId, ViewHandle, ViewId};

/// How often the hover may change in one frame because views moved. A hover style can take its view
/// from under the pointer, and the view would otherwise come and go for ever.
const MAX_HOVER_CHANGES: u8 = 8;

/// The view or gesture that has captured the current press.
#[derive(Clone, Copy, PartialEq)]
enum PressOwner {
    View(ViewId),
    /// The window's drag-and-drop session owns the press, and keeps it however the views change.
    DragSession,
    /// A pinch gesture owns the press, since a second finger went down. The first finger does
    /// nothing else until it lifts.
    Pinch,
}

/// The press that is under way.
struct ActivePress {
    start: PressStart,
    is_past_slop: bool,
    /// The view that receives a click if the press is released over it.
    click_target: Option<ViewId>,
    owner: Option<PressOwner>,
    /// The mouse cursor that was showing where the press began. A drag keeps it, even if the view
    /// that set it is gone.
    cursor: Option<Rc<Cell<Cursor>>>,
    /// Whether the press began on a view, and not on the window's bare background.
    is_on_view: bool,
    /// Whether the press began on a disabled control, which keeps it from the views around.
    is_swallowed: bool,
}

/// The state of a window's single pointer: the mouse, or the first finger.
pub(crate) struct Pointer {
    tree_id: TreeId,
    pub kind: PointerKind,
    pub modifiers: KeyModifiers,
    pub time: f64,
    position: Point,
    is_inside: bool,
    hovered: Vec<ViewId>,
    /// How often moving views have changed the hover since the frame began.
    pub hover_changes: u8,
    pressed: Vec<ViewId>,
    press: Option<ActivePress>,
    /// The start of the latest press, from which the next press gets its click count.
    last_press: Option<PressStart>,
    /// The pointer moves that wait to be coalesced into the next move event.
    earlier_samples: SmallVec<[(f64, Point); 2]>,
    velocity: VelocityTracker,
    arena: GestureArena,
    dismissal: PressDismissal,
    drag_session: Rc<DragSession>,
}

impl Pointer {
    pub(crate) fn new(tree_id: TreeId, drag_session: Rc<DragSession>) -> Self {
        Self {
            tree_id,
            kind: PointerKind::Mouse,
            modifiers: KeyModifiers::default(),
            time: 0.0,
            position: Point::ZERO,
            is_inside: false,
            hovered: Vec::new(),
            hover_changes: 0,
            pressed: Vec::new(),
            press: None,
            last_press: None,
            earlier_samples: SmallVec::new(),
            velocity: VelocityTracker::default(),
            arena: GestureArena::default(),
            dismissal: PressDismissal::default(),
            drag_session,
        }
    }

    /// Moves the pointer, and returns whether the UI used the move.
    pub(crate) fn move_to(&mut self, position: Point) -> bool {
        self.record_position(self.time, position);
        self.position = position;
        self.is_inside = true;
        if self.press.is_some() {
            self.dispatch_press_event(PointerPhase::Move);
        } else {
            let state = self.pointer_state();
            for view in
                self.views_under_pointer().into_iter().map(|id| self.tree_id.view_handle(id))
            {
                if view.read_node(|node| node.has_handler_for::<PointerEvent>()) == Some(true)
                    && let Some(event) = state.event_for_view(view, PointerPhase::Hover)
                {
                    view.emit_input_event(&event);
                }
            }
        }
        self.earlier_samples.clear();
        self.update_hovered_and_pressed();
        self.is_used()
    }

    /// Whether the pointer is over a view that blocks it, or is in a press that began over one.
    pub(crate) fn is_used(&self) -> bool {
        self.press.as_ref().map_or(!self.hovered.is_empty(), |press| press.is_on_view)
    }

    /// Whether a press is under way.
    pub(crate) fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Whether a press is under way that a pointer of another kind began.
    pub(crate) fn is_pressed_by_other(&self, kind: PointerKind) -> bool {
        self.is_pressed() && self.kind != kind
    }

    /// Records a pointer move that is coalesced into a later event, and not dispatched by itself.
    /// The next move carries it as a sample.
    pub(crate) fn add_velocity_sample(&mut self, time: f64, position: Point) {
        self.record_position(time, position);
        self.earlier_samples.push((time, position));
    }

    /// Cancels a finger's press so that a pinch gesture can begin, and returns whether the press
    /// was canceled. A drag and drop keeps its finger.
    pub(crate) fn cancel_press_for_pinch(&mut self) -> bool {
        let state = self.pointer_state();
        let Some(press) = &mut self.press else { return false };
        if self.kind != PointerKind::Touch || press.owner == Some(PressOwner::DragSession) {
            return false;
        }
        press.owner = Some(PressOwner::Pinch);
        press.click_target = None;
        self.arena.cancel_all_members(&state);
        self.update_hovered_and_pressed();
        true
    }

    /// Sends an event to the innermost view under the pointer that handles it, if there is one.
    pub(crate) fn emit_to_innermost_view<E: 'static>(&self, event: &E) -> bool {
        let mut views =
            self.views_under_pointer().into_iter().map(|id| self.tree_id.view_handle(id));
        let target =
            views.find(|view| view.read_node(|node| node.has_handler_for::<E>()) == Some(true));
        if let Some(view) = target {
            view.emit_input_event(event);
        }
        target.is_some()
    }

    pub(crate) fn handle_pointer_leave(&mut self) {
        self.is_inside = false;
        self.update_hovered_and_pressed();
    }

    /// Starts a pointer press, unless one is already under way. Returns whether the UI used the
    /// button.
    pub(crate) fn handle_button_down(&mut self, button: PointerButton) -> bool {
        if let Some(press) = &self.press {
            return press.is_on_view;
        }
        let clicks = self.click_count(button);
        if self.dismissal.follows_closing_click(self.tree_id, clicks) {
            self.last_press = None;
            return true;
        }
        let start = PressStart { button, position: self.position, time: self.time, clicks };
        self.last_press = Some(start);
        self.velocity.clear();
        self.velocity.add_sample(self.time, self.position);

        let dismissed_owner = self.update_focus_and_dismiss_popups(start);
        let (hit, path, innermost) = self.tree_id.with_tree(|tree| {
            let hit = tree.hit_test(self.position);
            let path = pointer_path(tree, hit);
            // A disabled control swallows the click that it would have taken.
            let innermost = hit.and_then(|hit| {
                tree.ancestors(hit).find(|&id| tree[id].has_handler_for::<Click>())
            });
            (hit, path, innermost)
        });
        let is_swallowed = innermost.is_some_and(|id| !path.contains(&id));
        let is_click = button == PointerButton::Primary && !is_swallowed;
        let click_target = innermost.filter(|&id| is_click && Some(id) != dismissed_owner);
        self.press = Some(ActivePress {
            start,
            is_past_slop: false,
            click_target,
            owner: None,
            cursor: self.innermost_cursor(&path),
            is_on_view: hit.is_some(),
            is_swallowed,
        });
        self.arena.open_for_press(self.tree_id, &path, self.pointer_state());
        self.dispatch_press_event(PointerPhase::Down);
        self.update_hovered_and_pressed();
        hit.is_some()
    }

    /// Ends the press of this button, and returns whether the UI used the release.
    pub(crate) fn handle_button_up(&mut self, button: PointerButton) -> bool {
        let Some(press) = &self.press else { return false };
        let is_on_view = press.is_on_view;
        if press.start.button == button {
            let is_still = !press.is_past_slop;
            if is_still {
                focus::set_tab_start_from_click(self.tree_id, self.position);
            }
            let ends_on_target =
                press.click_target.is_some_and(|id| self.is_release_on_view(id, is_still));
            self.dispatch_press_event(PointerPhase::Up);
            self.arena.clear_members();
            if let Some(id) = self.press.take().and_then(|press| press.click_target)
                && ends_on_target
            {
                self.tree_id.view_handle(id).emit_input_event(&Click);
            }
            self.dismissal.dismiss_on_release(self.tree_id, self.position);
            self.update_hovered_and_pressed();
        }
        is_on_view
    }

    /// Whether a release counts as being on the view that was pressed.
    ///
    /// A press may itself push its view away, as when a field above shows an error at its blur. So
    /// a pointer that is still clicks the view wherever it now shows, unless a layer has come
    /// between.
    fn is_release_on_view(&self, id: ViewId, is_still: bool) -> bool {
        let under = self.views_under_pointer();
        let has_moved_away = |tree: &mut Tree| {
            let layer = under.first().map(|&hit| tree.containing_overlay_or_root(hit));
            tree.is_in_viewport(id)
                && layer.is_none_or(|layer| layer == tree.containing_overlay_or_root(id))
        };
        under.contains(&id)
            || (is_still && self.is_inside && self.tree_id.with_tree(has_moved_away))
    }

    /// Cancels the current pointer press, if there is one, so that it causes no click. Returns
    /// whether the press had an owner.
    pub(crate) fn cancel_press(&mut self) -> bool {
        self.arena.cancel_all_members(&self.pointer_state());
        self.drag_session.cancel_drag();
        let press = self.press.take();
        self.update_hovered_and_pressed();
        press.is_some_and(|press| press.owner.is_some())
    }

    /// The pointer's position, or `None` while the pointer is outside the window.
    pub(crate) fn position(&self) -> Option<Point> {
        self.is_inside.then_some(self.position)
    }

    /// Updates the hover state after views moved, appeared or disappeared under a stationary
    /// pointer.
    pub(crate) fn refresh_after_layout(&mut self) {
        self.arena.cancel_inactive_members(&self.pointer_state());
        if let Some(press) = &mut self.press {
            press.click_target.take_if(|id| !self.arena.has_member(*id));
        }
        if self.hover_changes < MAX_HOVER_CHANGES {
            let before = self.hovered.first().copied();
            self.update_hovered_and_pressed();
            self.hover_changes += u8::from(self.hovered.first().copied() != before);
        }
    }

    /// Returns the mouse cursor that the window should show. A drag shows its owner's, or else the
    /// one from where the press began.
    pub(crate) fn cursor(&self) -> Cursor {
        let own = |view: ViewHandle| view.find_attachment::<Cell<Cursor>>();
        let cursor = match self.press.as_ref().map(|press| (press.owner, press)) {
            Some((Some(PressOwner::View(id)), press)) if self.arena.has_member(id) => {
                own(self.tree_id.view_handle(id)).or_else(|| press.cursor.clone())
            }
            Some((Some(PressOwner::DragSession), press)) => {
                self.drag_session.dragged_view().and_then(own).or_else(|| press.cursor.clone())
            }
            // The first pixels of a drag may already lie outside a thin handle.
            Some((None, press)) if !press.is_past_slop && self.arena.is_undecided() => {
                press.cursor.clone()
            }
            _ => self.innermost_cursor(&self.hovered),
        };
        cursor.map(|cursor| cursor.get()).unwrap_or_default()
    }

    fn innermost_cursor(&self, path: &[ViewId]) -> Option<Rc<Cell<Cursor>>> {
        path.iter().find_map(|&id| self.tree_id.view_handle(id).find_attachment())
    }

    /// The views under the pointer, innermost first.
    fn views_under_pointer(&self) -> Vec<ViewId> {
        self.tree_id
            .with_tree(|tree| pointer_path(tree, self.position().and_then(|at| tree.hit_test(at))))
    }

    /// Records a pointer position, to estimate the velocity and to detect the start of a drag.
    fn record_position(&mut self, time: f64, position: Point) {
        self.velocity.add_sample(time, position);
        if let Some(press) = &mut self.press {
            press.is_past_slop |= press.start.position.distance(position) >= drag_slop(self.kind);
        }
    }

    /// The click count of a press that begins now. Only presses of one button count together.
    fn click_count(&self, button: PointerButton) -> u32 {
        let repeated = self.last_press.filter(|last| {
            last.button == button
                && self.time - last.time <= double_click_time().peek()
                && self.position.distance(last.position) <= DOUBLE_CLICK_DISTANCE
        });
        repeated.map_or(1, |last| last.clicks.saturating_add(1))
    }

    fn pointer_state(&self) -> PointerState {
        PointerState {
            position: self.position,
            kind: self.kind,
            modifiers: self.modifiers,
            time: self.time,
            velocity: self.velocity.velocity_at(self.time),
            clicks: self.last_press.map_or(0, |press| press.clicks),
            press: self.press.as_ref().map(|press| press.start),
            is_past_slop: self.press.as_ref().is_some_and(|press| press.is_past_slop),
            earlier_samples: self.earlier_samples.clone(),
        }
    }

    /// Moves the focus and then dismisses any popup, before a press is dispatched, so that a field
    /// commits what was typed before its popup closes. Returns that popup's owner.
    fn update_focus_and_dismiss_popups(&mut self, start: PressStart) -> Option<ViewId> {
        let hit = self.tree_id.with_tree(|tree| tree.hit_test(start.position));
        focus::focus_on_press(self.tree_id, hit);
        self.dismissal.dismiss_on_press(self.tree_id, start, hit)
    }

    /// Sends a pointer event to the drag-and-drop session if that owns the press, or else to the
    /// gesture arena.
    fn dispatch_press_event(&mut self, phase: PointerPhase) {
        let state = self.pointer_state();
        let Some(press) = &mut self.press else { return };
        if press.owner == Some(PressOwner::DragSession) {
            match phase {
                PointerPhase::Up => self.drag_session.drop_payload(state.velocity),
                _ => self.drag_session.move_drag_to(state.position),
            }
        } else if let Some(winner) = self.arena.dispatch_pointer_event(&state, phase) {
            // A view that takes a press as it begins can still be clicked.
            press.click_target.take_if(|id| *id != winner || phase != PointerPhase::Down);
            press.owner = Some(PressOwner::View(winner));
            if self.drag_session.is_active() {
                press.owner = Some(PressOwner::DragSession);
                self.arena.cancel_all_members(&state);
            }
        }
    }

    /// Sets the `hovered` and `pressed` status of the views that have gained or lost either.
    fn update_hovered_and_pressed(&mut self) {
        let hovered = match self.press.as_ref().map(|press| press.owner) {
            None => self.views_under_pointer(),
            Some(None) => self
                .views_under_pointer()
                .into_iter()
                .filter(|&id| self.arena.has_member(id))
                .collect(),
            Some(Some(PressOwner::View(id))) if self.arena.has_member(id) => {
                self.tree_id.with_tree(|tree| pointer_path(tree, Some(id)))
            }
            Some(Some(_)) => Vec::new(),
        };
        let mut pressed = Vec::new();
        if let Some(press) = &self.press
            && press.start.button == PointerButton::Primary
            && (press.owner.is_some() || !press.is_swallowed)
        {
            // Pressing a control does not press the card that the control lies on.
            let control = match press.owner {
                Some(PressOwner::View(id)) => Some(id),
                _ => press.click_target,
            };
            let count = control.map_or(hovered.len(), |control| {
                hovered.iter().position(|&id| id == control).map_or(0, |index| index + 1)
            });
            pressed = hovered[..count].to_vec();
        }
        for (flag, old, new) in [
            (NodeFlags::HOVERED, &mut self.hovered, hovered),
            (NodeFlags::PRESSED, &mut self.pressed, pressed),
        ] {
            for &id in old.iter().chain(&new) {
                set_interaction_flag(self.tree_id.view_handle(id), flag, new.contains(&id));
            }
            *old = new;
        }
    }
}

/// Returns the views that receive pointer events when the pointer is over `hit`, innermost first.
/// An overlay is not drawn inside its parent, so the path goes from an overlay straight to the
/// root.
pub(crate) fn pointer_path(tree: &Tree, hit: Option<ViewId>) -> Vec<ViewId> {
    let mut path: Vec<_> = hit.into_iter().flat_map(|id| tree.ancestors(id)).collect();
    if let Some(overlay) =
        path.iter().position(|&id| tree[id].kind == NodeKind::Layer && id != tree.root)
    {
        path.splice(overlay + 1.., [tree.root]);
    }
    path.retain(|&id| !tree[id].inherited.disabled);
    path
}
