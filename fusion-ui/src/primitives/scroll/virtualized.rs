//! Lists that build only the rows near the viewport.

use std::hash::Hash;
use std::rc::Rc;

use fusion_animate::Mover;
use fusion_animate::{Point, Size};
use fusion_core::{Computed, IntoProp, Observer, Prop, State, on_cleanup};

use super::content::{ScrollContent, ScrollViewParts, schedule_update};
use super::list::{IndexKeyedList, KeyedIndexList, KeyedItemList, VirtualListSource};
use super::orientation::ScrollableAxes;
use super::planner::VirtualListPlanner;
use super::row_identity::{RowIndex, RowSequence};
use super::sticky::VirtualRows;
use super::view::Scroll;
use crate::event::{PointerEvent, PointerPhase, ScrollIntoView};
use crate::modifiers::*;
use crate::passes::custom_layout::{Layout, LayoutChildren, Proposal};
use crate::primitives::containers::{column, row};
use crate::primitives::custom_container::container;
use crate::primitives::dynamic::build_keyed_children;
use crate::style::Align;
use crate::tree::{DirtyFlags, NodeFlags};
use crate::view::{AnyView, Children, View};
use crate::widget::Room;

/// A scroll view of `count` rows, of which `build` makes only those near the viewport.
///
/// Rows may differ in height: they are measured as they appear, and the rest are estimated from
/// them. The list grows to fill its parent. A row's own state lasts only while the row is built,
/// and a row stays built while it is focused, pressed or dragged. Rows touch each other, so set
/// them apart by their own margins.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// virtual_list(10_000_000, |index| text(format!("Row {index}")))
/// # });
/// ```
#[doc(alias = "LazyColumn", alias = "ListView", alias = "RecyclerView")]
#[track_caller]
pub fn virtual_list<M, C: Children>(
    count: impl IntoProp<usize, M>,
    mut build: impl FnMut(usize) -> C + 'static,
) -> Scroll {
    let list = IndexKeyedList(count.into_prop());
    Scroll::with_virtual_rows(move |parts, sticky_rows| {
        virtual_content(list, parts, sticky_rows, move |&index, _| build(index))
    })
}

/// Like [`virtual_list`], with rows that follow their keys as in [`each`](crate::each). The visible
/// rows stay still when earlier rows come or go.
///
/// `items` is read at each scroll, so give it a handle and not a closure that builds a list.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let ids = Value::new(Vec::from_iter(0..100_000));
/// virtual_each(ids, |id| *id, |id| text(format!("Order {}", id.get())))
/// # });
/// ```
#[track_caller]
pub fn virtual_each<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, C: Children>(
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> C + 'static,
) -> Scroll {
    Scroll::with_virtual_rows(move |parts, sticky_rows| {
        virtual_content(KeyedItemList { items, key }, parts, sticky_rows, move |_, item| {
            build(item)
        })
    })
}

/// Like [`virtual_each`], for rows that are in no one `Vec`, such as a sorted view of one.
///
/// `key_at` gives the key of the row at an index below `count`, and may read state. `build` gets a
/// row's key, and its index as state.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::scrolling::virtual_keyed;
///
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let orders = Value::new(100_000_usize);
/// let newest_first = move |index| orders.get() - index;
/// virtual_keyed(orders, newest_first, |number, _| text(format!("Order {number}")))
/// # });
/// ```
#[track_caller]
pub fn virtual_keyed<K: Clone + Hash + Eq + 'static, C: Children, M>(
    count: impl IntoProp<usize, M>,
    key_at: impl Fn(usize) -> K + 'static,
    mut build: impl FnMut(K, Prop<usize>) -> C + 'static,
) -> Scroll {
    let list = KeyedIndexList { count: count.into_prop(), key_at };
    Scroll::with_virtual_rows(move |parts, sticky_rows| {
        virtual_content(list, parts, sticky_rows, move |key, index| build(key.clone(), index))
    })
}

/// Places rows one after another at the list's width. Flexbox would measure each row three times
/// first.
struct RowsLayout;

impl Layout for RowsLayout {
    fn layout(&mut self, room: &Room, rows: &mut LayoutChildren<'_>) -> Size {
        let width = room.given.0.unwrap_or(0.0);
        let mut top = 0.0;
        for index in 0..rows.len() {
            top +=
                rows.place(index, Point::new(0.0, top), Proposal::unbounded().width(width)).height;
        }
        Size::new(width, top)
    }
}

fn virtual_content<L: VirtualListSource, C: Children>(
    list: L,
    parts: ScrollViewParts,
    sticky_rows: Option<Computed<Vec<usize>>>,
    mut build: impl FnMut(&L::Key, Prop<L::Item>) -> C + 'static,
) -> (AnyView, Rc<dyn ScrollContent>) {
    let ScrollViewParts { root, scroller, axes, .. } = parts;
    let main = axes.main_orientation();
    let body = match axes {
        ScrollableAxes::Vertical => container(RowsLayout, ()).any(),
        ScrollableAxes::Horizontal => row(()),
        ScrollableAxes::Both => column(()).on_layout(move |_| schedule_update(root)),
    };
    body.handle.add_attachment(VirtualRows);
    let planner = Rc::new(VirtualListPlanner::new(list, parts, body.handle, sticky_rows));
    let body_start = planner.body_start;
    body.handle.add_attachment(RowSequence::new(root.id, planner.clone()));

    // This observer is older than that of the rows, so the plan is made before the rows follow it.
    let for_plan = planner.clone();
    Observer::new(move || for_plan.choose_rows_to_build());

    let for_presses = planner.clone();
    body.handle.add_handler(move |event: &PointerEvent| match event.phase {
        PointerPhase::Down => {
            for_presses.set_pressed_row(
                root.with_tree_and_id(|tree, _| tree.hit_test(event.window_position)).flatten(),
            );
        }
        PointerPhase::Up | PointerPhase::Cancel => for_presses.set_pressed_row(None),
        _ => {}
    });

    let for_rows = planner.clone();
    let build_row = move |key: &L::Key, item| {
        let view = match axes {
            ScrollableAxes::Vertical => column(build(key, item)),
            ScrollableAxes::Horizontal => row(build(key, item)).shrink(0),
            ScrollableAxes::Both => column(build(key, item)).shrink(0),
        };
        let handle = view.handle;
        let enters = for_rows.motion.borrow().enters(key);
        handle.edit_node(DirtyFlags::empty(), |node| {
            node.flags.insert(NodeFlags::WRAPS_ROW);
            node.flags.set(NodeFlags::SKIPS_FIRST_ENTRANCES, !enters);
        });
        handle.add_attachment(RowIndex::new(for_rows.clone(), key.clone()));
        let (planner, row_key) = (for_rows.clone(), key.clone());
        on_cleanup(move || planner.on_row_disposed(&row_key));
        let (planner, row_key) = (for_rows.clone(), key.clone());
        handle.add_handler(move |ScrollIntoView(_)| planner.on_row_revealed(&row_key));
        let (planner, row_key) = (for_rows.clone(), key.clone());
        view.on_layout(move |event| {
            planner.on_row_laid_out(&row_key, handle, main.span_of_rect(event.rect).span_length());
        })
    };
    let for_items = planner.clone();
    let items = move || {
        let VirtualListPlanner { list, built, pinned, .. } = &*for_items;
        let built = built.get();
        let mut items = list.rows_in_range(built.clone());
        let (before, after): (Vec<_>, Vec<_>) =
            pinned.get().into_iter().partition(|&index| index < built.start);
        let item_at = |index: usize| list.rows_in_range(index..index + 1);
        items.splice(..0, before.into_iter().flat_map(item_at));
        items.extend(after.into_iter().flat_map(item_at));
        items
    };

    let for_exits = planner.clone();
    let plays_exit = move |key: &L::Key| for_exits.motion.borrow().leaves(key);
    let body = body
        .with_children(build_keyed_children(items, build_row, plays_exit).marked_as_list())
        .offset(move || {
            let along = body_start.get() - scroller.scroll_axis(main).position();
            let across = if axes == ScrollableAxes::Both {
                scroller.scroll_axis(main.perpendicular()).scroll_offset()
            } else {
                0.0
            };
            scroller.mirror(
                main.vector_along_axis(along) - main.perpendicular().vector_along_axis(across),
            )
        });
    // The scroller moves by a mover of its own, so `animate` must add none.
    let body = body.transition(Mover::instant());
    // The rows are out of the flow, so that those which happen to be built do not size the list.
    // Inside a row, a body that does not shrink is as wide as its content needs.
    let out_of_flow = match axes {
        // A body whose size is given is never measured, so each row is laid out just once.
        ScrollableAxes::Vertical => body.bottom(0),
        ScrollableAxes::Horizontal => row(body.shrink(0)).bottom(0),
        ScrollableAxes::Both => row(body.grow(1).shrink(0)).align_items(Align::Start),
    };
    (column(out_of_flow.absolute(true).left(0).right(0).top(0)).grow(1), planner)
}
