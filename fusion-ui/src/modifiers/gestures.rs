//! Modifiers for drags, drops, double clicks and gestures of an app's own.

use std::any::{Any, TypeId};
use std::rc::Rc;

use fusion_animate::Vec2;
use fusion_core::IntoProp;

use super::events::EventModifiers;
use crate::event::{
    Claim, DragAxis, DragEvent, DragPhase, DropEvent, PinchEvent, PointerButton, PointerEvent,
    PointerKind, PointerPhase,
};
use crate::input::arena::add_recognizer;
use crate::input::drag_session::{AcceptsDrop, DragSession, PayloadDropped};
use crate::input::thresholds::{LONG_PRESS_TIME, drag_slop};
use crate::theme::theme_mover;
use crate::tree::NodeFlags;
use crate::view::View;

/// Modifiers that recognise a gesture in a press. The views under a press compete, and one wins.
pub trait GestureModifiers: View {
    /// Handles the second of two clicks of the primary button within 4 pixels and the system's
    /// double-click time, which is usually half a second.
    fn on_double_click(self, mut handler: impl FnMut() + 'static) -> Self {
        self.on_pointer(move |event| {
            let is_release =
                event.phase == PointerPhase::Up && event.button == Some(PointerButton::Primary);
            if is_release && event.clicks % 2 == 0 && event.size.to_rect().contains(event.position)
            {
                handler();
            }
        })
    }

    /// Handles a press that moves in any direction: 4 pixels for a mouse, or 8 for a finger.
    ///
    /// The press is then no click, on this view or on a view inside it.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let at = Animator::new(Vec2::ZERO, Mover::bouncy(0.5, 0.3));
    /// block().size(40).offset(at).on_drag(move |drag| {
    ///     at.drag_by(drag.delta);
    ///     if drag.has_ended() {
    ///         at.release_to(Vec2::ZERO, drag.velocity);
    ///     }
    /// })
    /// # });
    /// ```
    #[doc(alias = "pan")]
    fn on_drag(self, handler: impl FnMut(&DragEvent) + 'static) -> Self {
        self.on_gesture(|event| drag_recognizer(event, None), drag_handler(None, handler))
    }

    /// Like [`on_drag`](Self::on_drag), for a drag along the view's x axis, such as a swipe.
    ///
    /// A press that sets off vertically is left to the views around this one, so a list of such
    /// views still scrolls under a finger. The events report only the movement along the axis.
    #[doc(alias = "swipe")]
    fn on_drag_x(self, handler: impl FnMut(&DragEvent) + 'static) -> Self {
        let axis = Some(DragAxis::Horizontal);
        self.on_gesture(move |event| drag_recognizer(event, axis), drag_handler(axis, handler))
    }

    /// Like [`on_drag_x`](Self::on_drag_x), for a drag along the view's y axis.
    fn on_drag_y(self, handler: impl FnMut(&DragEvent) + 'static) -> Self {
        let axis = Some(DragAxis::Vertical);
        self.on_gesture(move |event| drag_recognizer(event, axis), drag_handler(axis, handler))
    }

    /// Handles a pinch with two fingers, or on a touchpad where the system reports one (macOS).
    ///
    /// The pinch goes to the innermost such view under both fingers. It cancels the first finger's
    /// press for every view.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let zoom = Value::new(1.0);
    /// column(text("Map").scale(zoom))
    ///     .on_pinch(move |pinch| zoom.update(|zoom| *zoom *= pinch.scale_factor))
    /// # });
    /// ```
    #[doc(alias("zoom", "magnify"))]
    fn on_pinch(self, handler: impl FnMut(&PinchEvent) + 'static) -> Self {
        self.root().handle.add_handler_with_flags(NodeFlags::INTERACTIVE, handler);
        self
    }

    /// Adds a gesture recogniser, which competes for each press of the primary button.
    ///
    /// `claim` is asked at the press, at each move and at the release, until a view has won. It
    /// should write nothing. If it wins, `handler` gets the `Down` with which the press began, then
    /// the winning event, and then the rest, up to an `Up` or a `Cancel`. If it loses, `handler`
    /// gets nothing. Sliders, scrolls and drags are all built on this.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// use fusion_ui::dragging::{Claim, DragAxis};
    ///
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// // A back swipe, which must begin within 20 pixels of the left edge.
    /// let pulled = Value::new(0.0);
    /// block().offset_x(pulled).on_gesture(
    ///     |event| match event.drag_axis() {
    ///         _ if event.phase == PointerPhase::Down && event.position.x > 20.0 => Claim::Reject,
    ///         Some(DragAxis::Horizontal) => Claim::Accept,
    ///         _ => Claim::Wait,
    ///     },
    ///     move |event| match event.phase {
    ///         PointerPhase::Move => pulled.set(event.offset.x.max(0.0)),
    ///         _ => pulled.set(0.0),
    ///     },
    /// )
    /// # });
    /// ```
    #[doc(alias = "GestureRecognizer", alias = "arena")]
    fn on_gesture(
        self,
        claim: impl FnMut(&PointerEvent) -> Claim + 'static,
        handler: impl FnMut(&PointerEvent) + 'static,
    ) -> Self {
        add_recognizer(self.root().handle, claim, handler);
        self
    }

    /// Lets the user drag the view, and drop `payload` on a view that [takes](Self::on_drop) that
    /// type.
    ///
    /// The view follows the pointer above all clips, and then moves to wherever it is laid out.
    /// Scrolls move while the pointer is near their edges, and Escape cancels. If the view is
    /// removed the drag goes on, and a view with an equal payload takes its place. A finger must
    /// rest on the view for 0.3 seconds first; a finger that moves sooner scrolls.
    #[track_caller]
    fn draggable<P: PartialEq + 'static>(self, payload: P) -> Self {
        let view = self.root().handle;
        let payload = Rc::new(payload);
        let session = view.window_state::<DragSession>();
        let mover = theme_mover(|movers| &movers.travel).into_prop();
        session.register_draggable(view, payload.clone(), mover);
        start_drags(self, move || payload.clone())
    }

    /// Like [`draggable`](Self::draggable), but the view stays in its place, and `payload` is called
    /// as each drag begins. Show what is dragged by reading
    /// [`CurrentDrag`](crate::dragging::CurrentDrag).
    #[doc(alias("dragstart", "onDrag"))]
    fn drag_source<P: 'static>(self, mut payload: impl FnMut() -> P + 'static) -> Self {
        start_drags(self, move || Rc::new(payload()))
    }

    /// Accepts dropped payloads of one type. The innermost view that accepts a payload gets it.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// #[derive(PartialEq)]
    /// struct Fruit(&'static str);
    ///
    /// let basket = Value::new("empty");
    /// row((
    ///     text("Fig").draggable(Fruit("fig")),
    ///     text(basket).on_drop(move |drop: &DropEvent<Fruit>| basket.set(drop.payload.0)),
    /// ))
    /// # });
    /// ```
    fn on_drop<P: 'static>(self, mut handler: impl FnMut(&DropEvent<'_, P>) + 'static) -> Self {
        let view = self.root().handle;
        view.add_attachment(AcceptsDrop(TypeId::of::<P>()));
        view.add_handler_with_flags(
            NodeFlags::INTERACTIVE,
            move |PayloadDropped { payload, window_position }| {
                let place = view.with_tree_and_id(|tree, id| {
                    (
                        tree.transform_to_window(id).inverse() * *window_position,
                        tree[id].drawn_size(),
                    )
                });
                if let (Some(payload), Some((position, size))) = (payload.downcast_ref(), place) {
                    handler(&DropEvent { payload, position, size });
                }
            },
        );
        self
    }
}

impl<V: View> GestureModifiers for V {}

/// Starts a drag and drop when a press on the view moves.
fn start_drags<V: View>(view: V, mut payload: impl FnMut() -> Rc<dyn Any> + 'static) -> V {
    let handle = view.root().handle;
    let session = handle.window_state::<DragSession>();
    let claim = |event: &PointerEvent| match drag_recognizer(event, None) {
        Claim::Accept if event.kind == PointerKind::Touch && event.duration < LONG_PRESS_TIME => {
            Claim::Reject
        }
        claim => claim,
    };
    view.on_gesture(claim, move |event| {
        if event.phase == PointerPhase::Move {
            session.begin_drag(handle, payload(), event);
        }
    })
}

/// Returns a gesture recogniser that claims a press once it has become a drag along `axis`, or
/// along either axis if that is `None`.
fn drag_recognizer(event: &PointerEvent, axis: Option<DragAxis>) -> Claim {
    match event.drag_axis().filter(|_| event.phase == PointerPhase::Move) {
        None => Claim::Wait,
        Some(moved) if axis.is_none_or(|axis| axis == moved) => Claim::Accept,
        // A mouse that strays still means the view that it pressed, unless another view wants it.
        Some(_)
            if event.kind == PointerKind::Mouse
                && project_onto_axis(event, event.offset, axis).hypot()
                    >= drag_slop(event.kind) =>
        {
            Claim::Fallback
        }
        Some(_) => Claim::Wait,
    }
}

/// Projects a vector in window coordinates onto one of the view's axes.
fn project_onto_axis(event: &PointerEvent, vector: Vec2, axis: Option<DragAxis>) -> Vec2 {
    let local = event.vector_to_local(vector);
    match axis {
        None => vector,
        Some(DragAxis::Horizontal) => event.vector_to_window(Vec2::new(local.x, 0.0)),
        Some(DragAxis::Vertical) => event.vector_to_window(Vec2::new(0.0, local.y)),
    }
}

/// Converts the pointer events of a press that a drag recogniser has won into drag events.
fn drag_handler(
    axis: Option<DragAxis>,
    mut handler: impl FnMut(&DragEvent),
) -> impl FnMut(&PointerEvent) {
    let mut last_offset = None;
    let mut local_offset = Vec2::ZERO;
    move |event| {
        let phase = match (event.phase, last_offset) {
            (PointerPhase::Move, None) => DragPhase::Start,
            (PointerPhase::Move, Some(_)) => DragPhase::Move,
            (PointerPhase::Up, Some(_)) => DragPhase::End,
            (PointerPhase::Cancel, Some(_)) => DragPhase::Cancel,
            _ => {
                (last_offset, local_offset) = (None, Vec2::ZERO);
                return;
            }
        };
        let step = event.offset - last_offset.replace(event.offset).unwrap_or_default();
        let [offset, delta, velocity] = [event.offset, step, event.velocity]
            .map(|vector| project_onto_axis(event, vector, axis));
        // The view may be zoomed in mid-drag, so each step counts in the coordinates of its time.
        let local_delta = event.vector_to_local(delta);
        local_offset += local_delta;
        handler(&DragEvent {
            phase,
            offset,
            delta,
            velocity,
            local_offset,
            local_delta,
            local_velocity: event.vector_to_local(velocity),
        });
    }
}
