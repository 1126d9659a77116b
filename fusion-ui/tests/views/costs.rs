//! A frame costs what changed.

use allocation_counter::measure;
use fusion_core::live_nodes;
use fusion_ui::prelude::*;
use fusion_ui::testing::{Harness, Stats};

fn cards(count: usize, first: Value<String>) -> AnyView {
    let card = |index| {
        let label = if index == 0 { text(first) } else { text(format!("{index}")) };
        column(label).width(48).height(17).font_size(10).background(Color::WHITE)
    };
    row((0..count).map(card).collect::<Vec<_>>()).wrap(true)
}

#[test]
fn sliding_and_fading_a_parent_costs_the_same_whatever_it_holds() {
    let frame = |count| {
        let goal = Value::new(0.0);
        let mut ui = Harness::strict(1_280.0, 800.0, move || {
            let gone = Transition::new(goal, Mover::linear(1.0));
            cards(count, Value::default())
                .offset_x(move || 60.0 * gone.get())
                .opacity(move || 1.0 - gone.get())
        });
        goal.set(1.0);
        ui.advance(0.25);
        let stats = ui.stats();
        (stats.laid_out, stats.shaped, stats.painted, stats.composed)
    };

    assert_eq!([frame(10), frame(1_000)], [(0, 0, 0, 2); 2]);
}

#[test]
fn one_label_shapes_one_text_and_lays_out_only_itself() {
    let first = Value::new(String::from("old"));
    let mut ui = Harness::strict(1_280.0, 800.0, move || cards(1_000, first));

    first.set("new".into());
    ui.advance(0.0);

    let stats = ui.stats();
    assert_eq!((stats.laid_out, stats.shaped, stats.painted), (1, 1, 1));
}

#[test]
fn moving_cards_are_only_composed_and_allocate_no_more_for_being_many() {
    let frame = |count| {
        let x = Value::new(0.0);
        let mut ui = Harness::strict(1_280.0, 800.0, move || {
            row(Vec::from_iter((0..count).map(|_| column(text("a")).offset_x(x)))).wrap(true)
        });
        let mut step = |to: i32| {
            let host = ui.host();
            host.begin_frame();
            x.set(to.into());
            host.update();
            host.with_scene(|scene| scene.take_changes(None).spaces.len())
        };
        (1..4).for_each(|to| _ = step(to));
        let allocations = measure(|| assert_eq!(step(4), count)).count_total;
        let stats = ui.stats();
        assert_eq!((stats.laid_out, stats.painted, stats.composed), (0, 0, 2 * count));
        allocations
    };

    assert_eq!(frame(1_000), frame(10));
}

#[test]
fn a_labelled_card_stays_small() {
    let bytes = |count| {
        let mut ui = None;
        let open = || Harness::strict(1_280.0, 800.0, || cards(count, Value::default()));
        measure(|| ui = Some(open())).bytes_current
    };
    // The first window loads the fonts.
    bytes(1);

    let each = bytes(1_000) / 1_000;
    assert!(each < 3_000, "{each} bytes");
}

#[test]
fn a_label_of_known_words_takes_few_allocations_even_in_a_row() {
    let allocations = |count| {
        let label = |_| text("the quick brown fox");
        let open = || Harness::strict(1e6, 100.0, || row(Vec::from_iter((0..count).map(label))));
        measure(|| drop(open())).count_total
    };
    allocations(1);

    let each = (allocations(1_000) - allocations(1)) / 1_000;
    assert!(each <= 7, "{each} allocations");
}

#[test]
fn a_leap_through_a_long_list_builds_only_the_rows_that_show() {
    let mut scroller = None;
    let mut ui = Harness::strict(300.0, 800.0, || {
        let list = virtual_list(1_000_000, |index| text(format!("Row {index}")));
        list.scroller(*scroller.insert(Scroller::new()))
    });
    ui.advance(0.0);

    scroller.unwrap().jump_to(Vec2::new(0.0, 20_000.0));

    assert_eq!(ui.bounds("Row 1000").y0, 0.0);
    assert_eq!(ui.stats().shaped, 40 + 2);
}

#[test]
fn a_change_of_colour_or_of_font_size_shapes_nothing() {
    let (color, size) = (Value::new(Color::BLACK), Value::new(14));
    let mut ui = Harness::strict(300.0, 300.0, move || {
        column((text("a"), text("b"), block())).color(color).font_size(size)
    });

    color.set(Color::WHITE);
    ui.advance(0.0);
    assert_eq!((ui.stats().laid_out, ui.stats().painted), (0, 2));

    size.set(20);
    ui.advance(0.0);
    assert_eq!((ui.stats().shaped, ui.stats().painted), (0, 2));
}

#[test]
fn a_move_ends_with_one_more_frame_and_then_none_is_asked_for() {
    let goal = Value::new(0.0);
    let mut ui = Harness::strict(300.0, 300.0, move || {
        column((button("Go"), toggle("On", Value::new(true))))
            .offset_x(Transition::new(goal, Mover::linear(1.0)))
    });
    assert!(ui.is_idle());

    goal.set(10.5);
    ui.advance(1.0);
    assert!(!ui.is_idle());
    ui.advance(0.01);
    assert!(ui.is_idle());

    ui.advance(1.0);
    let stats = ui.stats();
    assert_eq!(stats.laid_out + stats.shaped + stats.composed + stats.painted, 0);
}

#[test]
fn a_dropped_harness_leaves_no_state_behind() {
    let run = || {
        let mut ui = Harness::strict(300.0, 300.0, || {
            column((button("Go"), slider("Level", Value::new(3))))
        });
        ui.key("Tab");
        ui.advance(0.01);
    };
    run();
    let before = live_nodes();

    run();

    assert_eq!(live_nodes(), before);
}

#[test]
fn a_control_holds_an_animation_only_while_its_look_changes() {
    let mut ui = Harness::strict(200.0, 100.0, || {
        column((button("Go"), checkbox("Mail", Value::new(false))))
    });
    ui.settle();
    let untouched = live_nodes();

    for name in ["Go", "Mail"] {
        let centre = ui.bounds(name).center();
        ui.pointer_move(centre);
        ui.advance(0.01);
        assert!(live_nodes() > untouched, "{name}");
        ui.settle();
        assert_eq!(live_nodes(), untouched, "{name}");
    }
}

#[test]
fn a_toggles_knob_gets_its_transition_at_the_first_change() {
    let is_on = Value::new(false);
    let mut ui = Harness::strict(200.0, 100.0, || toggle("Dark", is_on));
    let counts = [false, true, false].map(|on| {
        is_on.set(on);
        ui.settle();
        live_nodes()
    });
    assert!(counts[0] < counts[1]);
    assert_eq!(counts[1], counts[2]);
}

#[test]
fn a_toast_costs_the_same_however_many_wait() {
    let allocations = |waiting: usize| {
        let mut toasts = None;
        let mut ui = Harness::strict(400.0, 300.0, || toasts = Some(Toasts::new()));
        let toasts = toasts.unwrap();
        (0..waiting).for_each(|_| toasts.show("Waiting"));
        ui.advance(0.1);
        allocation_counter::measure(|| toasts.show("One more")).count_total
    };
    assert_eq!(allocations(4_000), allocations(400));
}

#[test]
fn a_dropdown_opens_with_the_same_allocations_at_ten_times_the_choices() {
    let allocations = |count: usize| {
        let mut ui = Harness::strict(400.0, 500.0, || {
            column(dropdown("City", Value::new(0), (0..count).map(|at| (at, format!("City {at}")))))
        });
        ui.key("Tab");
        allocation_counter::measure(|| ui.key("Enter")).count_total
    };
    allocations(100);
    let [few, many] = [1_000, 10_000].map(allocations);
    assert!(many < few + few / 10, "{few} and {many}");
}

/// Adds up every count of a frame's work.
fn all_work(stats: Stats) -> usize {
    let Stats { laid_out, measured, composed, painted, visited, hit_tested, .. } = stats;
    laid_out + measured + stats.shaped + composed + painted + visited + hit_tested
}

/// Returns all the work of one change beside some cards, over which the pointer rests.
fn work_beside_cards(count: usize, view: fn(Value<bool>) -> AnyView) -> usize {
    let is_on = Value::new(false);
    let mut ui = Harness::strict(1_280.0, 800.0, || {
        column((column(view(is_on)).size(40), cards(count, Value::default())))
    });
    ui.pointer_move((640.0, 50.0));
    is_on.set(true);
    ui.advance(0.0);
    all_work(ui.stats())
}

#[test]
fn a_view_that_appears_goes_or_moves_costs_the_same_beside_ten_times_the_cards() {
    let views: [fn(Value<bool>) -> AnyView; 4] = [
        |is_on| column(show(is_on, || text("New"))),
        |is_on| column(show(move || !is_on.get(), || text("Old"))),
        |is_on| text("Moves").offset_x(move || if is_on.get() { 100 } else { 0 }),
        |is_on| text(move || if is_on.get() { "Two\nlines" } else { "One" }),
    ];
    for view in views {
        let [few, many] = [200, 2_000].map(|count| work_beside_cards(count, view));
        // A hit test takes a few more steps in a deeper hierarchy.
        assert!(0 < few && many <= few + 20, "{few} and {many}");
    }
}

#[test]
fn a_label_that_keeps_its_height_lays_out_nothing_around_it() {
    let level = Value::new(0);
    let mut ui = Harness::strict(1_280.0, 800.0, || {
        let strip = |index| {
            let readout = text(move || format!("{} dB", if index == 3 { level.get() } else { 0 }));
            column((button("Mute"), button("Solo"), readout)).width(80)
        };
        column((text("Mixer"), row(Vec::from_iter((0..12).map(strip)))))
    });

    level.set(-12);
    ui.advance(0.0);

    let stats = ui.stats();
    assert_eq!((stats.laid_out, stats.painted), (1, 1));
    assert!(stats.measured <= 4, "{stats:?}");
}

#[test]
fn a_small_move_under_the_pointer_leaves_the_bounds_of_hit_tests_as_they_are() {
    let x = Value::new(0.0);
    let mut ui = Harness::strict(1_280.0, 800.0, move || {
        let card = |index: usize| column(text(index.to_string())).size(40).offset_x(x);
        row(Vec::from_iter((0..500).map(card))).wrap(true)
    });
    ui.pointer_move((640.0, 300.0));

    x.set(10.0);
    ui.advance(0.0);

    assert!(ui.stats().hit_tested < 100, "{:?}", ui.stats());
}
