//! A list that the user can put in order.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use fusion_animate::{Point, Rect};
use fusion_core::{Binding, Prop, Scope, on_cleanup};
use rustc_hash::FxHashMap;

use super::dynamic::{Fragment, each};
use crate::event::Key;
use crate::modifiers::{EventModifiers, GestureModifiers, MotionModifiers};
use crate::motion::carry::Carried;
use crate::motion::drift::Drift;
use crate::theme::theme_mover;
use crate::view::View;

/// The payload of a row: its list, and its key.
#[derive(PartialEq)]
struct RowOf<K>(Scope, K);

struct Order<T, K> {
    list: Binding<Vec<T>>,
    key: Box<dyn Fn(&T) -> K>,
    rects: RefCell<FxHashMap<K, Rect>>,
    /// Where the dragged row came from.
    origin: Cell<usize>,
}

impl<T: Clone + PartialEq + 'static, K: Hash + Eq> Order<T, K> {
    fn index_of(&self, key: &K) -> Option<usize> {
        self.list.with(|list| list.iter().position(|item| (self.key)(item) == *key))
    }

    fn put(&self, key: &K, to: impl FnOnce(usize) -> usize) {
        let Some(from) = self.index_of(key) else { return };
        let to = to(from).min(self.list.with(Vec::len) - 1);
        if from != to {
            self.list.update(|list| {
                let item = list.remove(from);
                list.insert(to, item);
            });
        }
    }

    /// The index at which the row would be laid out nearest to `corner`. Unlike the row under the
    /// pointer, that does not change back once rows of different sizes have swapped.
    fn nearest(&self, key: &K, from: usize, corner: Point) -> usize {
        let rects = self.rects.borrow();
        let size = rects.get(key).map(Rect::size).unwrap_or_default().to_vec2();
        let miss = |index: usize, item: &T| {
            let rect = rects.get(&(self.key)(item))?;
            let would_be =
                if index > from { Point::new(rect.x1, rect.y1) - size } else { rect.origin() };
            Some((would_be.distance(corner), index != from, index))
        };
        self.list.with(|list| {
            let misses = list.iter().enumerate().filter_map(|(index, item)| miss(index, item));
            misses
                .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
                .map_or(from, |best| best.2)
        })
    }
}

/// Like [`each`](crate::each), with rows that the user can drag into another order, or move with
/// Alt and an arrow key.
///
/// The list is written as rows change places, and Escape puts a dragged row back. Rows glide by the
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
pub fn reorderable<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, V: View>(
    list: impl Into<Binding<Vec<T>>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> V + 'static,
) -> Fragment {
    let (list, identity) = (list.into(), Scope::new());
    let order = Rc::new(Order {
        list,
        key: Box::new(key),
        rects: RefCell::default(),
        origin: Cell::new(0),
    });
    let keys = order.clone();
    each(
        list,
        move |item| (keys.key)(item),
        move |item| {
            let row = Rc::new((order.clone(), item.with(&order.key)));
            let [laid_out, removed, carried, keyed] = [(); 4].map(|()| row.clone());
            let mut view = build(item).any();
            let handle = view.handle;
            if !Drift::of(handle).animates_layout() {
                view = view.animate_layout(theme_mover(|movers| &movers.travel));
            }
            on_cleanup(move || _ = removed.0.rects.borrow_mut().remove(&removed.1));
            handle.on(move |event: &Carried| {
                let (order, key) = &*carried;
                match *event {
                    Carried::Lifted => order.origin.set(order.index_of(key).unwrap_or_default()),
                    Carried::At(corner) => order.put(key, |from| order.nearest(key, from, corner)),
                    Carried::Canceled => order.put(key, |_| order.origin.get()),
                }
            });
            view.draggable(RowOf(identity, row.1.clone()))
                .focusable(true)
                .on_layout(move |event| {
                    _ = laid_out.0.rects.borrow_mut().insert(laid_out.1.clone(), event.rect)
                })
                .on_key(move |event| {
                    let step = match event.key {
                        Key::ArrowUp | Key::ArrowLeft if event.modifiers.alt => -1,
                        Key::ArrowDown | Key::ArrowRight if event.modifiers.alt => 1,
                        _ => return,
                    };
                    event.consume();
                    keyed.0.put(&keyed.1, |from| from.saturating_add_signed(step));
                    handle.reveal();
                })
        },
    )
}
