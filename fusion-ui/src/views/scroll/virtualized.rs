//! Lists that build only the rows near the viewport.

use std::cell::RefCell;
use std::hash::Hash;
use std::ops::Range;
use std::rc::Rc;

use fusion_core::{IntoProp, Observer, Prop, State, Trigger, Value, on_cleanup, untrack};
use rustc_hash::FxHashMap;

use super::rows::{Heights, Rows};
use super::scroller::{RowRequest, Scroller};
use super::view::Scroll;
use crate::modifiers::*;
use crate::tree::Kind;
use crate::view::{AnyView, Children};
use crate::views::containers::column;
use crate::views::dynamic::keyed;

/// A scroll of `count` rows, of which `build` makes only those near the viewport.
///
/// Rows may differ in height: they are measured as they appear, and the rest are estimated from
/// them. It grows to fill its parent. A row's own state lasts only while the row is built.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// virtual_list(10_000_000, |index| text(format!("Row {index}")))
/// # });
/// ```
#[track_caller]
pub fn virtual_list<M, C: Children>(
    count: impl IntoProp<usize, M>,
    mut build: impl FnMut(usize) -> C + 'static,
) -> Scroll {
    let list = Indices(count.into_prop());
    Scroll::of_rows(move |scroller| rows(Rc::new(list), scroller, move |&index, _| build(index)))
}

/// Like [`virtual_list`], with rows that follow their keys as in [`each`](crate::each). What shows
/// stays still when rows above it come or go.
///
/// `items` is read at each scroll, so give it a handle and not a closure that builds a list.
#[track_caller]
pub fn virtual_each<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, C: Children>(
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> C + 'static,
) -> Scroll {
    Scroll::of_rows(move |scroller| {
        rows(Rc::new(Items(items, key)), scroller, move |_, item| build(item))
    })
}

/// Lends a list that can be read at any index. Reading it subscribes.
trait List: 'static {
    type Key: Clone + Hash + Eq + 'static;
    type Item: Clone + PartialEq + 'static;

    /// Calls `f` with the length, and a way to get the key at an index.
    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> Self::Key) -> R) -> R;

    /// As much of `range` as there is.
    fn slice(&self, range: Range<usize>) -> Vec<(Self::Key, Self::Item)>;

    /// Where a key is, given where it was.
    fn find(&self, key: &Self::Key, was: usize) -> Option<usize>;
}

struct Indices(Prop<usize>);

impl List for Indices {
    type Key = usize;
    type Item = ();

    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> usize) -> R) -> R {
        f(self.0.get(), &|index| index)
    }

    fn slice(&self, range: Range<usize>) -> Vec<(usize, ())> {
        (range.start..range.end.min(self.0.get())).map(|index| (index, ())).collect()
    }

    fn find(&self, key: &usize, _: usize) -> Option<usize> {
        Some(*key)
    }
}

struct Items<S, F>(S, F);

impl<T, K, S, F> List for Items<S, F>
where
    T: Clone + PartialEq + 'static,
    K: Clone + Hash + Eq + 'static,
    S: State<Output = Vec<T>>,
    F: Fn(&T) -> K + 'static,
{
    type Key = K;
    type Item = T;

    fn with_keys<R>(&self, f: impl FnOnce(usize, &dyn Fn(usize) -> K) -> R) -> R {
        self.0.with(|items| f(items.len(), &|index| self.1(&items[index])))
    }

    fn slice(&self, range: Range<usize>) -> Vec<(K, T)> {
        self.0.with(|items| {
            range
                .map_while(|index| items.get(index))
                .map(|item| (self.1(item), item.clone()))
                .collect()
        })
    }

    fn find(&self, key: &K, was: usize) -> Option<usize> {
        self.with_keys(|count, key_at| {
            [was].into_iter().chain(0..count).find(|&index| index < count && key_at(index) == *key)
        })
    }
}

struct Plan<K> {
    rows: Rows,
    anchor_key: Option<K>,
    heights: FxHashMap<K, f64>,
}

fn rows<L: List, C: Children>(
    list: Rc<L>,
    scroller: Scroller,
    mut build: impl FnMut(&L::Key, Prop<L::Item>) -> C + 'static,
) -> AnyView {
    let plan = Rc::new(RefCell::new(Plan {
        rows: Rows::default(),
        anchor_key: None,
        heights: FxHashMap::default(),
    }));
    let (built, built_top, remeasured) = (Value::new(0..0), Value::new(0.0), Trigger::new());
    let axis = scroller.axes[1];

    // Older than the rows' observer, so it has moved the range before that reads the list.
    let (planned, listed) = (plan.clone(), list.clone());
    Observer::new(move || {
        remeasured.track();
        let Plan { rows, anchor_key, heights } = &mut *planned.borrow_mut();
        let anchor = anchor_key.as_ref().and_then(|key| listed.find(key, rows.anchor));
        listed.with_keys(|count, key_at| {
            let is_same_list = rows.count == count;
            rows.relist(count, anchor.unwrap_or(rows.anchor));
            let heights = |index: usize| {
                (index < count).then(|| heights.get(&key_at(index)).copied()).flatten()
            };
            if let Some(request) =
                scroller.row_request.get().filter(|_| count > 0 && axis.viewport.get() > 0.0)
            {
                untrack(|| go_to_row(rows, request, scroller, &heights));
            }
            rows.show(axis.position(), axis.viewport.get(), &heights);
            let (start, top, end) = rows.extent(&heights);
            axis.set_range(start, end - axis.viewport.get(), is_same_list);
            if heights(rows.anchor).is_some() {
                scroller.laid_out();
            }
            *anchor_key = (count > 0).then(|| key_at(rows.anchor));
            built.set(rows.built.clone());
            built_top.set(top);
        });
    });

    let row = move |key: &L::Key, item| {
        let (plan, key, view) = (plan.clone(), key.clone(), column(build(key, item)));
        let (forgotten, gone) = (plan.clone(), key.clone());
        on_cleanup(move || _ = forgotten.borrow_mut().heights.remove(&gone));
        view.on_layout(move |event| {
            let Plan { rows, heights, .. } = &mut *plan.borrow_mut();
            let old = heights.insert(key.clone(), event.rect.height());
            if old != Some(event.rect.height()) {
                rows.measured(old, event.rect.height());
                remeasured.notify();
            }
        })
    };
    // Out of the flow, so that the rows that happen to be built have no say in the list's size.
    let rows = AnyView::new(Kind::Rows).holding(keyed(move || list.slice(built.get()), row));
    let rows = rows.absolute(true).left(0).right(0).top(0);
    column(rows.offset_y(move || built_top.get() - axis.position())).grow(1)
}

/// A row that is not built is leapt to, and the request stands until it has been measured.
fn go_to_row(rows: &mut Rows, request: RowRequest, scroller: Scroller, heights: Heights<'_>) {
    let (RowRequest::ToTop(row) | RowRequest::IntoView(row)) = request;
    let (row, axis) = (row.min(rows.count - 1), scroller.axes[1]);
    match (rows.span(row, heights), request) {
        (Some((top, _)), RowRequest::ToTop(_)) => axis.jump_to(top),
        (Some((top, bottom)), RowRequest::IntoView(_)) => _ = axis.reveal(top, bottom),
        (None, _) if rows.built.contains(&row) => return,
        (None, _) => {
            let is_below = row > rows.anchor && matches!(request, RowRequest::IntoView(_));
            rows.leap_to(row);
            let (start, _, end) = rows.extent(heights);
            axis.set_range(start, end - axis.viewport.get(), false);
            return axis
                .jump_to(rows.anchor_top - if is_below { axis.viewport.get() - 1.0 } else { 0.0 });
        }
    }
    scroller.row_request.set(None);
}
