//! What hit tests cost, that their cache is never stale, and what stops the pointer.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::square;

/// A grid of cards, of which the first slides by `offset`.
fn cards(count: usize, offset: Value<f64>) -> Harness {
    let mut ui = Harness::strict(1_000.0, 1_000.0, move || {
        let card = || column(square("part", 4.0)).size(10).background(Color::WHITE);
        row((card().offset_x(offset), (1..count).map(|_| card())))
            .wrap(Wrap::Forward)
            .align_content(Distribute::Start)
    });
    ui.pointer_move((505.0, 55.0));
    ui.advance(0.016);
    ui
}

#[test]
fn a_view_that_moves_beside_a_resting_pointer_costs_little_more_among_ten_times_the_views() {
    let [few, many] = [1_000, 10_000].map(|count| {
        let offset = Value::new(0.0);
        let mut ui = cards(count, offset);
        offset.set(3.0);
        ui.stats().hit_tested
    });
    assert!(few > 0 && many <= 2 * few && many < 100, "{few} and {many} boxes");
}

#[test]
fn a_move_of_the_pointer_costs_little_more_among_ten_times_the_views() {
    let [few, many] = [1_000, 10_000].map(|count| {
        let mut ui = cards(count, Value::new(0.0));
        ui.pointer_move((255.0, 35.0));
        ui.stats().hit_tested
    });
    assert!(few > 0 && many <= 2 * few && many < 300, "{few} and {many} boxes");
}

/// The state of one box in a random tree.
#[derive(Clone, Copy)]
struct Knobs {
    pose: Value<Pose>,
    size: Value<f64>,
    clips: Value<bool>,
    is_shown: Value<bool>,
    is_built: Value<bool>,
}

/// Builds box `index` of a tree in which each box has three children.
fn branch(knobs: &'static [Knobs], index: usize, pressed: Value<Option<usize>>) -> Fragment {
    let Knobs { pose, size, clips, is_shown, is_built } = knobs[index];
    show(is_built, move || {
        let children = (3 * index + 1..=3 * index + 3).filter(|&child| child < knobs.len());
        row(children.map(|child| branch(knobs, child, pressed)))
            .size(size)
            .pose(pose)
            .clip(clips)
            .visible(is_shown)
            .on_click(move || pressed.set(Some(index)))
    })
}

#[test]
fn after_any_edits_a_click_lands_where_it_does_in_a_fresh_window() {
    let mut random = fastrand::Rng::with_seed(7);
    let knobs = (0..40).map(|_| Knobs {
        pose: Value::default(),
        size: Value::new(30.0),
        clips: Value::new(false),
        is_shown: Value::new(true),
        is_built: Value::new(true),
    });
    let (knobs, pressed) = (&*knobs.collect::<Vec<_>>().leak(), Value::new(None));
    let build = move || column(branch(knobs, 0, pressed)).padding(40);
    let mut kept = Harness::strict(300.0, 200.0, build);
    let mut hits = 0;
    for step in 0..150 {
        let knob = knobs[random.usize(1..knobs.len())];
        let offset = Vec2::new(random.f64() - 0.3, random.f64() - 0.3) * 80.0;
        match random.u8(..8) {
            0 => knob.size.set(random.f64() * 60.0),
            1 => knob.clips.set(random.bool()),
            2 => knob.is_shown.set(random.u8(..4) > 0),
            3 => knob.is_built.set(random.u8(..4) > 0),
            4 | 5 => knob.pose.set(Pose::new().offset(offset)),
            _ => knob
                .pose
                .set(Pose::new().offset(offset).rotation(random.f64()).scale(0.5 + random.f64())),
        }
        let mut fresh = Harness::strict(300.0, 200.0, build);
        for _ in 0..20 {
            let point = Point::new(random.f64() * 300.0, random.f64() * 200.0);
            let [actual, expected] = [&mut kept, &mut fresh].map(|ui| {
                pressed.set(None);
                ui.pointer_down(point);
                ui.pointer_up();
                pressed.get()
            });
            assert_eq!(actual, expected, "at {point} after step {step}");
            hits += usize::from(expected.is_some());
        }
    }
    assert!(hits > 300, "only {hits} clicks hit a box");
}

#[test]
fn a_child_that_lies_outside_its_parent_is_hit_after_it_moves() {
    let (offset, clicks) = (Value::new(0.0), Value::new(0));
    let mut ui = Harness::strict(200.0, 200.0, move || {
        let child =
            square("child", 10.0).offset_x(offset).on_click(move || clicks.update(|n| *n += 1));
        column(column(column(child)).size(10))
    });
    ui.click("child");

    offset.set(100.0);
    ui.click("child");

    assert_eq!(clicks.get(), 2);
}

#[test]
fn a_box_whose_size_is_read_lets_clicks_through_and_one_whose_status_is_read_does_not() {
    let (cover, clicks) = (ViewRef::new(), Value::new(0));
    let mut ui = Harness::strict(200.0, 200.0, move || {
        let under = button("Under").on_click(move || clicks.update(|n| *n += 1));
        stack((under, block().view_ref(cover)))
    });
    assert_eq!((cover.size().width, cover.bounds().x0), (200.0, 0.0));
    ui.click("Under");
    assert_eq!(clicks.get(), 1);

    cover.status();
    ui.click("Under");

    assert_eq!((clicks.get(), cover.status().hovered), (1, true));
}

#[test]
fn a_view_is_in_view_while_any_part_shows_through_every_clip() {
    let (row_ref, offset, is_shown) = (ViewRef::new(), Value::new(0.0), Value::new(true));
    let mut ui = Harness::strict(200.0, 200.0, move || {
        let inner = square("row", 20.0).view_ref(row_ref).offset_y(offset).visible(is_shown);
        column(column(column(inner).height(300).clip(true)).height(100).clip(true))
    });
    row_ref.is_in_view();

    for (y, expected) in
        [(0.0, true), (99.0, true), (100.0, false), (-19.0, true), (-20.0, false), (5.0, true)]
    {
        offset.set(y);
        ui.settle();
        assert_eq!(row_ref.is_in_view(), expected, "at {y}");
    }
    is_shown.set(false);
    ui.settle();
    assert!(!row_ref.is_in_view());
}

#[test]
fn a_view_that_dodges_the_pointer_when_it_is_hovered_comes_to_rest() {
    let this = ViewRef::new();
    let mut ui = Harness::strict(200.0, 200.0, move || {
        let dodge = move || if this.status().hovered { 100 } else { 0 };
        column(square("shy", 20.0).view_ref(this).offset_x(dodge))
    });

    ui.pointer_move((10.0, 10.0));
    ui.settle();

    assert!(ui.is_idle() && ui.take_reports().is_empty());
}
