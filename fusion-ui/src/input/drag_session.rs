//! Drag and drop. The session belongs to the window, so it outlives the view that began it, and
//! whichever view has an equal payload is the one that follows the pointer.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::{Mover, Point, Vec2};
use fusion_core::{Observer, Prop, Value, batch, context, untrack};

use super::dragged_view::{DragUpdate, DraggedView};
use super::{pointer_path, set_interaction_flag};
use crate::event::{DraggedOver, PointerEvent};
use crate::tree::{NodeFlags, TreeId, ViewHandle, ViewId};

/// Marks a view as a drop target for payloads of this type.
pub(crate) struct AcceptsDrop(pub TypeId);

/// The event that a drop target gets when a payload is dropped on it.
pub(crate) struct PayloadDropped {
    pub payload: Rc<dyn Any>,
    pub window_position: Point,
}

/// The geometry of the drag that is under way.
#[derive(Clone, Default)]
struct DragState {
    /// The vector from the dragged view's corner to the pointer.
    grab_offset: Vec2,
    /// The view that the drag began on, and its ancestors.
    source_path: Vec<ViewId>,
    /// The views that were last told that the drag is over them.
    entered: Vec<ViewId>,
    drop_target: Option<ViewId>,
}

/// A window's drag and drop as state, for views that show what is dragged or where it would land.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::dragging::CurrentDrag;
///
/// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
/// #[derive(PartialEq)]
/// struct Fruit;
///
/// let drag = CurrentDrag::in_window();
/// let basket = text("Drop it here").visible(move || drag.payload::<Fruit>().is_some());
/// column((text("Fig").draggable(Fruit), basket))
/// # });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct CurrentDrag {
    payload: Value<Option<Rc<dyn Any>>>,
    pointer: Value<Point>,
}

impl CurrentDrag {
    /// Returns the drag and drop of the window whose views are being built.
    ///
    /// # Panics
    /// Outside the scope of a window.
    #[track_caller]
    pub fn in_window() -> Self {
        let session: Rc<DragSession> = context().expect("a drag and drop needs a window");
        Self { payload: session.payload, pointer: session.pointer }
    }

    /// Returns the payload, while one of type `P` is being dragged. Reading this subscribes the
    /// caller.
    pub fn payload<P: 'static>(self) -> Option<Rc<P>> {
        self.payload.get()?.downcast().ok()
    }

    /// Returns the pointer's position in the window, as of the latest drag. Reading this subscribes
    /// the caller.
    pub fn position(self) -> Point {
        self.pointer.get()
    }
}

/// A window's drag-and-drop state. Views find it through context.
pub(crate) struct DragSession {
    tree_id: TreeId,
    /// What is being dragged, or `None` between drags.
    payload: Value<Option<Rc<dyn Any>>>,
    /// The pointer's position in the window, during the latest drag.
    pointer: Value<Point>,
    state: RefCell<DragState>,
    /// The draggable views whose payload equals the payload being dragged. The first that is not
    /// leaving is dragged.
    candidates: RefCell<Vec<Rc<DraggedView>>>,
    dragged: RefCell<Option<Rc<DraggedView>>>,
}

impl DragSession {
    /// Creates a window's drag-and-drop session, whose state is owned by the current scope.
    pub(crate) fn new(tree_id: TreeId) -> Self {
        Self {
            tree_id,
            payload: Value::new(None),
            pointer: Value::default(),
            state: RefCell::default(),
            candidates: RefCell::default(),
            dragged: RefCell::default(),
        }
    }

    /// Has `view` follow the pointer whenever the dragged payload equals `payload`.
    pub(crate) fn register_draggable<P: PartialEq + 'static>(
        self: Rc<Self>,
        view: ViewHandle,
        payload: Rc<P>,
        mover: Prop<Mover>,
    ) {
        let candidate = Rc::new(DraggedView::new(view, mover));
        Observer::new(move || {
            let is_dragged = self.payload.with(|dragged| {
                dragged.as_ref().and_then(|any| any.downcast_ref()) == Some(&*payload)
            });
            if is_dragged {
                // A view that is built in mid-drag looks dragged from its first frame.
                set_interaction_flag(view, NodeFlags::DRAGGED, true);
                self.candidates.borrow_mut().push(candidate.clone());
            }
        });
    }

    /// The dragged payload, if there is one of type `P`.
    pub(crate) fn payload<P: 'static>(&self) -> Option<Rc<P>> {
        self.type_erased_payload()?.downcast().ok()
    }

    pub(super) fn is_active(&self) -> bool {
        self.type_erased_payload().is_some()
    }

    /// The view that now follows the pointer, if there is one.
    pub(super) fn dragged_view(&self) -> Option<ViewHandle> {
        self.dragged.borrow().as_ref().map(|dragged| dragged.view)
    }

    /// Starts a drag and drop of `view`. The pointer then sends the rest of the press to this
    /// session.
    pub(crate) fn begin_drag(&self, view: ViewHandle, payload: Rc<dyn Any>, event: &PointerEvent) {
        let source = view
            .with_tree_and_id(|tree, id| (tree.bounds_in_window(id), pointer_path(tree, Some(id))));
        let Some((bounds, source_path)) = source else { return };
        let pointer = event.window_position;
        let grab_offset = pointer - event.offset - bounds.origin();
        self.state.replace(DragState { grab_offset, source_path, ..DragState::default() });
        self.pointer.set(pointer);
        self.payload.update(|dragged| *dragged = Some(payload));
        view.emit_input_event(&DragUpdate::Started);
    }

    pub(super) fn move_drag_to(&self, pointer: Point) {
        self.pointer.set(pointer);
    }

    /// Ends the drag with a drop, at which the pointer had this velocity.
    pub(super) fn drop_payload(&self, velocity: Vec2) {
        let Some(payload) = self.type_erased_payload() else { return };
        let pointer = self.pointer.peek();
        let drop_target = self.state.borrow().drop_target;
        batch(|| {
            self.end_drag(&DragUpdate::Released, velocity);
            if let Some(target) = drop_target {
                self.tree_id
                    .view_handle(target)
                    .emit_input_event(&PayloadDropped { payload, window_position: pointer });
            }
        });
    }

    /// Cancels the drag and drop, so that nothing is dropped.
    pub(super) fn cancel_drag(&self) {
        if self.is_active() {
            batch(|| self.end_drag(&DragUpdate::Canceled, Vec2::ZERO));
        }
    }

    /// Puts the dragged view under the pointer and finds the drop target. A frame runs this step
    /// after every layout, since views may have moved under a pointer that is still.
    pub(crate) fn update_view_and_drop_target(&self) {
        let Some(payload) = self.type_erased_payload() else { return };
        let pointer = self.pointer.peek();
        let DragState { grab_offset, source_path, .. } = self.state.borrow().clone();
        let follow = || {
            if let Some(dragged) = self.choose_dragged_view() {
                dragged.move_under_pointer(pointer - grab_offset);
            }
            let (mut path, drop_target) = self.tree_id.with_tree(|tree| {
                let path = pointer_path(tree, tree.hit_test(pointer));
                let accepts_payload = |&id: &ViewId| {
                    let mut accepted = tree[id].attachments_of_type::<AcceptsDrop>();
                    accepted.any(|accepts| accepts.0 == (*payload).type_id())
                };
                let drop_target = path.iter().copied().find(accepts_payload);
                (path, drop_target)
            });
            // The scrolls that the drag began in go on scrolling once the pointer is past them.
            for id in source_path {
                if !path.contains(&id) {
                    path.push(id);
                }
            }
            self.set_hovered_drop_targets(path, drop_target);
        };
        batch(|| untrack(follow));
    }

    /// Returns the dragged payload with its type erased. A handler may have disposed of the
    /// window's scope, and so of the payload's state.
    fn type_erased_payload(&self) -> Option<Rc<dyn Any>> {
        untrack(|| self.payload.try_get()).flatten()
    }

    fn end_drag(&self, update: &DragUpdate, velocity: Vec2) {
        self.payload.update(|dragged| *dragged = None);
        self.set_hovered_drop_targets(Vec::new(), None);
        let dragged = self.dragged.take().filter(|dragged| dragged.is_present());
        for candidate in self.candidates.take() {
            if dragged.as_ref().is_none_or(|dragged| dragged.view != candidate.view) {
                candidate.snap_back();
            }
        }
        if let Some(dragged) = dragged {
            untrack(|| dragged.animate_back_to_layout(velocity));
            dragged.view.emit_input_event(update);
        }
    }

    fn choose_dragged_view(&self) -> Option<Rc<DraggedView>> {
        let candidates = self.candidates.borrow().clone();
        let chosen = candidates.iter().find(|candidate| candidate.is_present())?;
        for other in candidates.iter().filter(|other| other.view != chosen.view) {
            other.snap_back();
        }
        if self.dragged.replace(Some(chosen.clone())).is_none_or(|old| old.view != chosen.view) {
            chosen.raise_for_drag();
        }
        Some(chosen.clone())
    }

    /// Sends drag-over events to the views under the drag, and to those that the drag has left.
    fn set_hovered_drop_targets(&self, entered: Vec<ViewId>, drop_target: Option<ViewId>) {
        let old = self.state.borrow().clone();
        for id in old.drop_target.into_iter().chain(drop_target) {
            set_interaction_flag(
                self.tree_id.view_handle(id),
                NodeFlags::DROP_TARGET,
                Some(id) == drop_target,
            );
        }
        // A leaving scroll must hear this too, or it would go on scrolling if it came back.
        for &id in old.entered.iter().filter(|id| !entered.contains(id)) {
            self.tree_id.view_handle(id).emit_event(&DraggedOver(None));
        }
        let pointer = untrack(|| self.pointer.try_get());
        for &id in &entered {
            self.tree_id.view_handle(id).emit_input_event(&DraggedOver(pointer));
        }
        self.state.replace(DragState { entered, drop_target, ..old });
    }
}
