//! Lists whose rows the user can reorder, and move from one list to another.

mod order;

use std::hash::Hash;
use std::rc::Rc;

use fusion_core::{Binding, Prop, Value, on_cleanup};

use self::order::{ReorderState, RowPosition};
use super::containers::column;
use super::dynamic::{Fragment, each};
use crate::event::{DraggedOver, DropEvent, Key, KeyEvent, Status};
use crate::input::drag_session::DragSession;
use crate::input::dragged_view::DragUpdate;
use crate::modifiers::{EventModifiers, GestureModifiers, MotionModifiers};
use crate::motion::layout_animation::LayoutAnimation;
use crate::style::TextDirection;
use crate::theme::theme_mover;
use crate::tree::{NodeFlags, ViewHandle};
use crate::view::{AnyView, View};

/// Shows a list like [`each`](crate::each), with rows that the user can reorder by dragging, or
/// with Alt and an arrow key.
///
/// The list is written as rows change places, and Escape puts a dragged row back. Rows move by the
/// theme's mover unless they have an [`animate_layout`](crate::MotionModifiers::animate_layout).
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let steps = Value::new(vec!["Mix", "Knead", "Bake"]);
/// column(reorderable(steps, |step| *step, text))
/// # });
/// ```
#[track_caller]
#[doc(alias("sortable", "ReorderableListView"))]
pub fn reorderable<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, V: View>(
    list: impl Into<Binding<Vec<T>>>,
    key: impl Fn(&T) -> K + 'static,
    build: impl FnMut(Prop<T>) -> V + 'static,
) -> Fragment {
    ReorderGroup::new(key).reorderable_rows(list.into(), build)
}

/// [`reorderable`] lists whose rows can also be moved from one to another: by a drag, or by Alt
/// with the left or the right arrow.
///
/// A row is built anew in its new list, and keeps the focus. Make the row
/// [`shared`](crate::MotionModifiers::shared) to animate that move.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let (to_buy, bought) = (Value::new(vec!["Figs", "Rye"]), Value::new(vec![]));
/// let group = ReorderGroup::new(|&name| name).on_commit(|| println!("moved"));
/// row([to_buy, bought].map(|list| group.column(list, text).grow(1)))
/// # });
/// ```
pub struct ReorderGroup<T, K>(Value<Rc<ReorderState<T, K>>>);

impl<T, K> Clone for ReorderGroup<T, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, K> Copy for ReorderGroup<T, K> {}

opaque_debug!([T, K] ReorderGroup<T, K>);

/// The drag payload of a row: the row's group and key.
#[derive(PartialEq)]
struct RowDragPayload<T, K>(Value<Rc<ReorderState<T, K>>>, K);

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> ReorderGroup<T, K> {
    /// Creates a group of reorderable lists with no lists yet, owned by the current scope. No two
    /// rows of a group may share a key.
    #[track_caller]
    pub fn new(key: impl Fn(&T) -> K + 'static) -> Self {
        Self(Value::new(Rc::new(ReorderState::new(Box::new(key)))))
    }

    /// Handles the end of each drag or key press that moved a list row to a new position.
    pub fn on_commit(self, handler: impl FnMut() + 'static) -> Self {
        self.0.peek().on_commit.borrow_mut().push(Box::new(handler));
        self
    }

    /// Creates a reorderable column of the rows of `list`, into which rows from the group's other
    /// lists can be dragged. The arrow keys go through the columns in the order that they were
    /// made.
    #[track_caller]
    pub fn column<V: View>(
        self,
        list: impl Into<Binding<Vec<T>>>,
        build: impl FnMut(Prop<T>) -> V + 'static,
    ) -> AnyView {
        let list = list.into();
        let rows = column(self.reorderable_rows(list, build))
            .on_drop(|_: &DropEvent<RowDragPayload<T, K>>| {});
        let view = rows.handle;
        let order = self.0.peek();
        let session = view.window_state::<DragSession>();
        view.add_handler(move |&DraggedOver(pointer)| {
            let inside = view.with_tree_and_id(|tree, id| {
                let pointer = pointer.filter(|_| tree[id].has_flags(NodeFlags::DROP_TARGET))?;
                Some(tree.transform_to_window(id).inverse() * pointer)
            });
            if let (Some(pointer), Some(inside)) = (pointer, inside.flatten())
                && let Some(row) = session.payload::<RowDragPayload<T, K>>()
                && row.0 == self.0
                && let Some(from) = order.row_position_of(&row.1)
                && order.try_leave_list(from.list, list, pointer)
            {
                order.move_row(&row.1, order.insertion_point(list, inside.y));
            }
        });
        rows
    }

    #[track_caller]
    fn reorderable_rows<V: View>(
        self,
        list: Binding<Vec<T>>,
        mut build: impl FnMut(Prop<T>) -> V + 'static,
    ) -> Fragment {
        let order = self.0.peek();
        let at_cleanup = order.clone();
        order.lists.borrow_mut().push(list);
        on_cleanup(move || at_cleanup.lists.borrow_mut().retain(|&other| other != list));
        each(
            list,
            move |item| (order.key)(item),
            move |item| {
                self.make_row_draggable(build(item).any(), list, item.with(&self.0.peek().key))
            },
        )
    }

    /// Makes `view` the draggable, focusable row of the reorderable `list` for the item `key`.
    fn make_row_draggable(self, mut view: AnyView, list: Binding<Vec<T>>, key: K) -> AnyView {
        let handle = view.handle;
        let key = Rc::new(key);
        let for_handler = || (self.0.peek(), key.clone());
        if !LayoutAnimation::get_or_attach(handle).animates_layout() {
            view = view.animate_layout(theme_mover(|movers| &movers.travel));
        }
        let view = view.draggable(RowDragPayload(self.0, K::clone(&key))).focusable(true);

        let (order, key) = for_handler();
        on_cleanup(move || _ = order.rects.borrow_mut().remove(&(list, K::clone(&key))));
        let (order, key) = for_handler();
        let view = view.on_layout(move |event| {
            order.rects.borrow_mut().insert((list, K::clone(&key)), event.rect);
        });
        let (order, key) = for_handler();
        handle.add_handler(move |event: &DragUpdate| {
            handle_drag(&order, &key, event, list_direction(handle))
        });
        let (order, key) = for_handler();
        handle.add_handler_with_flags(
            NodeFlags::WATCHES_INTERACTION_STATE,
            move |status: &Status| {
                let is_this_row = |moved: &mut K| !status.hidden && *moved == *key;
                if order.refocus_key.borrow_mut().take_if(is_this_row).is_some() {
                    handle.request_focus();
                }
            },
        );
        let (order, key) = for_handler();
        view.on_key(move |event| {
            if handle_key(&order, &key, event, list_direction(handle)).is_some() {
                event.consume();
                handle.scroll_into_view();
            }
        })
    }
}

/// Returns the text direction of the container that lays a row out.
fn list_direction(row: ViewHandle) -> TextDirection {
    let direction =
        row.with_tree_and_id(|tree, id| Some(tree[tree.parent_layout_box(id)?].text_direction()));
    direction.flatten().unwrap_or_default()
}

/// Moves a list row while it is dragged, and commits or restores its position when the drag ends.
fn handle_drag<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq>(
    order: &ReorderState<T, K>,
    key: &K,
    event: &DragUpdate,
    direction: TextDirection,
) {
    match (event, order.row_position_of(key), order.origin.get()) {
        (DragUpdate::Started, place, _) => {
            order.origin.set(place);
            order.departures.take();
        }
        (&DragUpdate::Moved(corner), Some(from), _) => {
            order.move_row(key, order.nearest_row_position(key, from, corner, direction))
        }
        (DragUpdate::Canceled, _, Some(origin)) => order.move_row(key, origin),
        (DragUpdate::Released, _, Some(origin)) => order.notify_if_reordered(key, origin),
        _ => {}
    }
}

/// Moves a row for Alt with an arrow key, and returns `None` for any other key.
fn handle_key<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq>(
    order: &ReorderState<T, K>,
    key: &K,
    event: &KeyEvent,
    direction: TextDirection,
) -> Option<()> {
    let from = order.row_position_of(key).filter(|_| event.modifiers.alt)?;
    let (by, sideways) = match event.key.mirrored_for(direction) {
        Key::ArrowUp => (-1, false),
        Key::ArrowDown => (1, false),
        Key::ArrowLeft => (-1, true),
        Key::ArrowRight => (1, true),
        _ => return None,
    };
    let to = match sideways && order.lists.borrow().len() > 1 {
        true => RowPosition {
            list: order.neighbouring_list(from.list, by).unwrap_or(from.list),
            ..from
        },
        false => RowPosition { index: from.index.saturating_add_signed(by), ..from },
    };
    order.move_row(key, to);
    order.notify_if_reordered(key, from);
    Some(())
}
