//! Dragging a collection's rows, and marking where dragged rows would land.

use std::hash::Hash;
use std::rc::Rc;

use super::controller::RowController;
use super::drop::{DraggedRows, DropPlace, RowDrop};
use crate::controls::styled::spacing;
use crate::controls::surface::with_popup_animation;
use crate::dragging::CurrentDrag;
use crate::overlays::Band;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// The share of a row at each of its ends in which a drop goes beside the row and not into it.
const EDGE_SHARE: f64 = 0.25;

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> RowController<T, K> {
    fn takes_drops(&self) -> bool {
        // The handlers are borrowed while they run, and a row may be built meanwhile.
        !self.options.on_drop.try_borrow().is_ok_and(|handlers| handlers.is_empty())
    }

    pub(super) fn add_drag_and_drop(
        self: &Rc<Self>,
        mut row: AnyView,
        key: Value<K>,
        item: Prop<T>,
        drop_place: Computed<Option<DropPlace<K>>>,
    ) -> AnyView {
        if self.options.is_draggable {
            let this = self.clone();
            row = row.drag_source(move || this.begin_drag(key.get()));
        }
        if !self.takes_drops() {
            return row;
        }
        let this = self.clone();
        let is_horizontal = self.arrangement.is_horizontal();
        row.on_drop(move |event: &DropEvent<'_, DraggedRows<K>>| {
            let share = this.share_along_row(event.position, event.size.to_rect());
            this.deliver(this.drop_on_row(event.payload, key.get(), item, share));
        })
        .build(|| {
            switch(drop_place, move |place| place.map(|place| drop_mark(&place, is_horizontal)))
        })
    }

    /// Takes the drops that miss every row, as drops at the end.
    pub(super) fn take_drops_beside_rows(self: &Rc<Self>, body: AnyView) -> AnyView {
        if !self.takes_drops() {
            return body;
        }
        let drag = CurrentDrag::in_window();
        let for_mark = self.clone();
        let for_drop = self.clone();
        let is_target = move || {
            let rows = for_mark.body.status().drop_target.then(|| drag.payload()).flatten();
            rows.is_some_and(|rows| for_mark.allowed_drop(&rows, DropPlace::End).is_some())
        };
        body.on_drop(move |event: &DropEvent<'_, DraggedRows<K>>| {
            for_drop.deliver(for_drop.allowed_drop(event.payload, DropPlace::End));
        })
        .build(|| show(is_target, || drop_mark(&DropPlace::<K>::End, false)))
    }

    /// Returns state that says where dragged rows would land, while they are over one row.
    pub(super) fn follow_drop_place(
        self: &Rc<Self>,
        key: Value<K>,
        item: Prop<T>,
        row: ViewRef,
    ) -> Computed<Option<DropPlace<K>>> {
        let drag = CurrentDrag::in_window();
        let this = self.clone();
        Computed::new(move || {
            let rows = row.status().drop_target.then(|| drag.payload()).flatten()?;
            let share = this.share_along_row(drag.position(), row.bounds());
            Some(this.drop_on_row(&rows, key.get(), item, share)?.place)
        })
    }

    /// Shows the name of what is being dragged from this view beside the pointer. The rows
    /// themselves would hide the place where they land.
    pub(super) fn show_drag_preview(self: &Rc<Self>) {
        if !self.options.is_draggable {
            return;
        }
        let drag = CurrentDrag::in_window();
        let this = self.clone();
        let caption = Computed::new(move || {
            let rows = drag.payload::<DraggedRows<K>>().filter(|rows| rows.source == this.body)?;
            Some(match rows.keys() {
                [key] => untrack(|| this.name_at(this.selection.index_of(key)?))
                    .unwrap_or("1 item".into()),
                keys => format!("{} items", keys.len()),
            })
        });
        show_overlay(
            move || caption.with(Option::is_some),
            move || {
                let name = text(move || caption.get().unwrap_or_default()).max_lines(1);
                let preview = overlay(name)
                    .band(Band::Drag)
                    .at(move || drag.position())
                    .distance(spacing(4.0)());
                with_popup_animation(preview)
                    .passes_pointer(true)
                    .styled_as(Part::DRAG_PREVIEW, PartState::REST)
            },
        );
    }

    /// Selects a row that is dragged from outside the selection, and returns the rows to drag.
    fn begin_drag(&self, key: K) -> DraggedRows<K> {
        if self.selection.is_selected(&key) {
            return self.selected_rows();
        }
        self.selection.click(key.clone(), KeyModifiers::default());
        DraggedRows { keys: [key].into(), source: self.body }
    }

    fn selected_rows(&self) -> DraggedRows<K> {
        let keys = self.arrangement.outermost(self.selection.selected_rows());
        DraggedRows { keys: keys.into(), source: self.body }
    }

    /// Moves the selected rows past their neighbour, at Alt with an arrow key.
    pub(super) fn move_rows_by_key(&self, event: &KeyEvent) {
        let is_forwards = match event.key.mirrored_for(self.body.text_direction()) {
            _ if !(self.options.is_draggable && self.takes_drops()) => return,
            key @ (Key::ArrowLeft | Key::ArrowRight) if self.arrangement.is_horizontal() => {
                key == Key::ArrowRight
            }
            key @ (Key::ArrowUp | Key::ArrowDown) if !self.arrangement.is_horizontal() => {
                key == Key::ArrowDown
            }
            _ => return,
        };
        event.consume();
        let rows = self.selected_rows();
        let leading = if is_forwards { rows.keys().last() } else { rows.keys().first() };
        let Some(from) = leading.and_then(|key| self.selection.index_of(key)) else { return };
        let key_at = &*self.data.key_at;
        let drop = match is_forwards {
            true => (from + 1..self.data.count.get())
                .find_map(|at| self.allowed_drop(&rows, DropPlace::After(key_at(at)))),
            false => (0..from)
                .rev()
                .find_map(|at| self.allowed_drop(&rows, DropPlace::Before(key_at(at)))),
        };
        if let Some(leading) = leading {
            self.selection.reveal(leading.clone());
        }
        self.deliver(drop);
    }

    /// Returns how far along a row a point lies, from 0 where the row before it ends to 1.
    fn share_along_row(&self, point: Point, row: Rect) -> f64 {
        match self.arrangement.is_horizontal() {
            true => {
                0.5 + self.body.text_direction().sign() * (point.x - row.center().x) / row.width()
            }
            false => (point.y - row.y0) / row.height(),
        }
    }

    fn drop_on_row(
        &self,
        rows: &DraggedRows<K>,
        key: K,
        item: Prop<T>,
        share: f64,
    ) -> Option<RowDrop<K>> {
        let is_container =
            self.options.takes_drops_into.as_ref().is_some_and(|takes| item.with(&**takes));
        let into = is_container.then(|| DropPlace::Into(key.clone()));
        let beside = Some(if share < 0.5 { DropPlace::Before(key) } else { DropPlace::After(key) });
        let is_in_middle = (EDGE_SHARE..=1.0 - EDGE_SHARE).contains(&share);
        let places = if is_in_middle { [into, beside] } else { [beside, into] };
        places.into_iter().flatten().find_map(|place| self.allowed_drop(rows, place))
    }

    fn allowed_drop(&self, rows: &DraggedRows<K>, place: DropPlace<K>) -> Option<RowDrop<K>> {
        let is_on_itself = place.row().is_some_and(|row| rows.keys().contains(row));
        let drop = RowDrop { rows: rows.clone(), place };
        let is_allowed = !is_on_itself
            && self.arrangement.allows_drop(&drop)
            && self.options.can_drop.as_ref().is_none_or(|allows| allows(&drop));
        is_allowed.then_some(drop)
    }

    /// Calls the app's handlers, so that the rows glide to where the handlers put them.
    fn deliver(&self, drop: Option<RowDrop<K>>) {
        let Some(drop) = drop else { return };
        let call_all = || {
            for handler in self.options.on_drop.borrow_mut().iter_mut() {
                handler(drop.clone());
            }
        };
        self.scope.run(|| animate(theme_mover(|movers| &movers.enter)(), call_all));
    }
}

/// Builds the line beside a row, or the frame around it, that shows where dragged rows would land.
fn drop_mark<K>(place: &DropPlace<K>, is_horizontal: bool) -> AnyView {
    let mark = block().absolute(true).passes_pointer(true).name("drop mark");
    let mark = match (place, is_horizontal) {
        (DropPlace::Into(_) | DropPlace::End, _) => {
            return mark.inset(0).styled_as(Part::DROP_FRAME, PartState::REST);
        }
        (DropPlace::Before(_), false) => mark.left(0).right(0).top(0),
        (DropPlace::After(_), false) => mark.left(0).right(0).bottom(0),
        (DropPlace::Before(_), true) => mark.top(0).bottom(0).inset_start(0),
        (DropPlace::After(_), true) => mark.top(0).bottom(0).inset_end(0),
    };
    mark.styled_as(Part::DROP_LINE, PartState::REST.vertical(is_horizontal))
}
