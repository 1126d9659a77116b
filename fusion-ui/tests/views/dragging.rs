//! Drags, drops and reordering.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, assert_near, square};

#[test]
fn a_drag_starts_past_a_threshold_is_no_click_and_ends_with_a_velocity() {
    let (log, clicks) = (Log::new(), Value::new(0));
    let seen = log.sink();
    let mut ui = Harness::strict(200.0, 200.0, move || {
        block()
            .on_click(move || clicks.update(|n| *n += 1))
            .on_drag(move |drag| seen((drag.phase, drag.offset.x, drag.velocity.x.round())))
    });

    for xs in [&[13.0][..], &[20.0, 30.0]] {
        ui.pointer_down((10.0, 10.0));
        for &x in xs {
            ui.advance(0.01);
            ui.pointer_move((x, 10.0));
        }
        ui.pointer_up();
    }

    use DragPhase::*;
    assert_eq!(log.take(), [(Start, 10.0, 1_000.0), (Move, 20.0, 1_000.0), (End, 20.0, 1_000.0)]);
    assert_eq!(clicks.get(), 1);
}

#[test]
fn a_double_click_is_two_clicks_that_are_near_in_time() {
    let doubles = Value::new(0);
    let mut ui = Harness::strict(200.0, 200.0, move || {
        square("it", 50.0).on_double_click(move || doubles.update(|n| *n += 1))
    });

    let counts = [0.0, 0.6, 0.2, 0.2].map(|pause| {
        ui.advance(pause);
        ui.click("it");
        doubles.get()
    });

    assert_eq!(counts, [0, 0, 1, 1]);
}

struct Board {
    ui: Harness,
    drops: Log<(u8, f64)>,
    /// The column that the card is in, if any.
    column: Value<Option<u8>>,
    bin: ViewRef,
}

/// A card in a clip, picked up and held over a bin that lies inside a view that takes other things.
fn carried() -> Board {
    let (drops, place, bin) = (Log::new(), Value::new(Some(0)), ViewRef::new());
    let dropped = drops.sink();
    let mut ui = Harness::strict(300.0, 100.0, move || {
        let holder = move |index| {
            column(show(
                move || place.get() == Some(index),
                || square("card", 20.0).draggable(7_u8),
            ))
            .size(100)
            .clip(true)
        };
        let other =
            square("other", 100.0).on_drop(|_: &DropEvent<String>| panic!("no string was dragged"));
        let bin = column(other)
            .view_ref(bin)
            .on_drop(move |drop: &DropEvent<u8>| dropped((*drop.payload, drop.position.x)));
        row((holder(0), holder(1), bin))
    });
    ui.pointer_down((5.0, 5.0));
    ui.pointer_move((230.0, 50.0));
    Board { ui, drops, column: place, bin }
}

#[test]
fn a_dragged_view_follows_the_pointer_drops_on_what_takes_it_and_flies_home() {
    let Board { mut ui, drops, bin, .. } = carried();
    assert_eq!(
        (ui.bounds("card").origin(), bin.status().drop_target),
        (Point::new(225.0, 45.0), true)
    );

    ui.pointer_up();
    assert_eq!((drops.take(), bin.status().drop_target), (vec![(7, 30.0)], false));
    assert_near(ui.bounds("card").x0, 225.0);

    ui.settle();
    assert_eq!(ui.bounds("card").origin(), Point::ZERO);
}

#[test]
fn escape_cancels_a_drag() {
    let Board { mut ui, drops, .. } = carried();

    ui.key("Escape");
    ui.pointer_up();
    ui.settle();

    assert_eq!((drops.take().len(), ui.bounds("card").origin()), (0, Point::ZERO));
}

#[test]
fn a_drag_outlives_its_source_and_a_view_with_its_payload_takes_over() {
    let Board { mut ui, drops, column, .. } = carried();

    column.set(None);
    ui.pointer_move((240.0, 50.0));
    column.set(Some(1));
    assert_eq!(ui.bounds("card").origin(), Point::new(235.0, 45.0));
    column.set(None);
    ui.pointer_up();

    assert_eq!(drops.take(), [(7, 40.0)]);
}

fn sortable(heights: &[u32]) -> (Harness, Value<Vec<u32>>) {
    let list = Value::new(heights.to_vec());
    let row = |height: Prop<u32>| block().name(height.get().to_string()).height(height);
    (Harness::strict(200.0, 200.0, move || scroll(reorderable(list, |height| *height, row))), list)
}

#[test]
fn rows_of_different_sizes_change_places_under_a_drag_and_do_not_flicker() {
    let (mut ui, list) = sortable(&[20, 100, 30]);
    ui.pointer_down((50.0, 10.0));

    ui.pointer_move((50.0, 59.0));
    assert_eq!(list.get(), [20, 100, 30]);
    ui.pointer_move((50.0, 61.0));
    ui.advance(0.1);
    ui.pointer_move((50.0, 62.0));
    assert_eq!((list.get(), list.revision()), (vec![100, 20, 30], Some(1)));
    assert_near(ui.bounds("20").y0, 52.0);

    ui.pointer_up();
    ui.settle();
    assert_eq!(ui.bounds("20").y0, 100.0);
}

#[test]
fn escape_puts_a_reordered_row_back() {
    let (mut ui, list) = sortable(&[20, 100, 30]);
    ui.pointer_down((50.0, 10.0));
    ui.pointer_move((50.0, 145.0));
    assert_eq!(list.get(), [100, 30, 20]);

    ui.key("Escape");

    assert_eq!(list.get(), [20, 100, 30]);
    assert_near(ui.bounds("20").y0, 135.0);
}

#[test]
fn alt_and_the_arrows_move_the_focused_row_and_keep_it_in_view() {
    let (mut ui, list) = sortable(&[20, 150, 160]);
    ui.key("Tab");

    ["Alt+ArrowUp", "Alt+ArrowDown", "Alt+ArrowDown", "Alt+ArrowDown"]
        .into_iter()
        .for_each(|key| ui.key(key));
    ui.settle();

    assert_eq!((list.get(), ui.focused().as_deref()), (vec![150, 160, 20], Some("20")));
    assert_eq!(ui.bounds("20").y1, 200.0);
}

#[test]
fn a_drag_near_an_edge_scrolls_and_takes_the_row_along() {
    let (mut ui, list) = sortable(&(40..60).collect::<Vec<_>>());
    ui.pointer_down((50.0, 20.0));
    ui.pointer_move((50.0, 195.0));

    ui.settle();
    assert_near(ui.bounds("40").y0, 175.0);
    ui.pointer_up();
    ui.settle();

    assert_eq!((list.get()[19], ui.bounds("40").y1), (40, 200.0));
}

#[test]
fn a_finger_scrolls_unless_it_rests_first() {
    for (rest, first) in [(0.0, 40), (0.4, 41)] {
        let (mut ui, list) = sortable(&(40..60).collect::<Vec<_>>());
        ui.touch((50.0, 60.0));
        ui.advance(rest);
        ui.touch((50.0, 20.0));
        assert_eq!(list.get()[0], first);
    }
}

/// Two columns, of which the second is made, and so updated, first.
fn grouped() -> (Harness, [Value<Vec<u32>>; 2], Value<u32>) {
    let (lists, commits) = ([vec![1, 2], vec![3, 4]].map(Value::new), Value::new(0));
    let ui = Harness::strict(200.0, 200.0, move || {
        let group = ReorderGroup::new(|&n| n).on_commit(move || commits.update(|n| *n += 1));
        let (away, slowly) = (Pose::new().opacity(0.0), || Mover::linear(1.0));
        let square = move |n: Prop<u32>| square(&n.get().to_string(), 20.0).exit(away, slowly());
        let [second, first] =
            [lists[1], lists[0]].map(|list| group.column(list, square).width(100));
        row((first, second))
    });
    (ui, lists, commits)
}

#[test]
fn a_row_is_dragged_to_and_fro_between_lists_and_commits_once() {
    let (mut ui, lists, commits) = grouped();
    let stops = [(110.0, [vec![2], vec![3, 1, 4]]), (10.0, [vec![2, 1], vec![3, 4]])];
    ui.pointer_down((10.0, 10.0));

    for (x, expected) in stops.iter().cycle().take(4).cloned() {
        ui.pointer_move((x, 32.0));
        assert_eq!((lists.map(Value::get), commits.get()), (expected, 0));
        assert_near(ui.bounds("1").center().distance(Point::new(x, 32.0)), 0.0);
    }
    ui.pointer_up();
    ui.settle();

    assert_eq!((commits.get(), ui.bounds("1").y0), (1, 20.0));
    assert_eq!(ui.focused().as_deref(), Some("1"));
}

#[test]
fn a_drag_that_is_canceled_or_ends_where_it_began_commits_nothing() {
    let (mut ui, lists, commits) = grouped();
    ui.pointer_down((10.0, 10.0));
    ui.pointer_move((110.0, 150.0));
    ui.key("Escape");
    ui.pointer_up();
    ui.settle();

    ui.pointer_down((10.0, 10.0));
    ui.pointer_move((16.0, 10.0));
    ui.pointer_up();

    assert_eq!((lists.map(Value::get), commits.get()), ([vec![1, 2], vec![3, 4]], 0));
}

#[test]
fn a_row_whose_move_puts_its_old_list_under_the_pointer_does_not_go_back_and_forth() {
    let lists = [Value::new(vec!["card"]), Value::new(Vec::new())];
    let mut ui = Harness::strict(300.0, 100.0, || {
        let group = ReorderGroup::new(|name: &&'static str| *name);
        // The list that holds the card is the narrow one.
        let lane = |list: Value<Vec<&'static str>>| {
            let width = move || if list.with(Vec::is_empty) { 200 } else { 100 };
            group.column(list, |name| square(name.get(), 20.0)).width(width)
        };
        row(lists.map(lane))
    });

    ui.pointer_down((10.0, 10.0));
    ui.pointer_move((20.0, 10.0));
    ui.pointer_move((150.0, 10.0));
    ui.advance(0.1);

    assert_eq!(lists.map(|list| list.with(Vec::len)), [0, 1]);
}

#[test]
fn a_scroll_view_that_collapses_under_a_drag_does_not_scroll() {
    let (height, scroller) = (Value::new(100), Scroller::new());
    let mut ui = Harness::strict(100.0, 200.0, || {
        let content = (square("card", 20.0).draggable(()), block().height(500));
        column(scroll(content).scroller(scroller).height(height).grow(0))
    });
    ui.pointer_down((10.0, 10.0));
    ui.pointer_move((10.0, 50.0));

    height.set(0);
    ui.pointer_move((10.0, 0.0));
    ui.advance(0.1);

    assert_eq!((scroller.offset().y, ui.take_reports().len()), (0.0, 0));
}
