//! Any series of edits gives the rectangles and the paint order of a fresh window.

use std::ops::Range;

use fastrand::Rng;
use fusion_ui::host::{Fill, Shape};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

const BOXES: usize = 40;

/// Each of a box's properties is picked from a few values by one of these dials.
type Dials = [Value<usize>; 14];

pub(crate) fn pick<T: Copy + 'static, const N: usize>(
    dial: Value<usize>,
    values: [T; N],
) -> impl Fn() -> T {
    move || values[dial.get() % N]
}

/// The children of box `n` are boxes `3n + 1` to `3n + 3`.
fn build(dials: Value<Vec<Dials>>, index: usize) -> AnyView {
    let [
        width,
        height,
        padding,
        grow,
        direction,
        wrap,
        align,
        absolute,
        visible,
        words,
        built,
        kind,
        depth,
        clips,
    ] = dials.with(|dials| dials[index]);
    let children: Vec<_> = (3 * index + 1..BOXES.min(3 * index + 4))
        .map(|child| {
            show(move || child % 3 != 0 || built.get() % 4 != 0, move || build(dials, child))
        })
        .collect();
    let view = match (children.is_empty(), index % 4) {
        (true, _) => text(pick(words, ["a", "some words", "rather a lot more words than that"])),
        (_, 1) => {
            grid(children).columns(pick(kind, [[fr(1), Track::AUTO], [Track::pixels(50), fr(2)]]))
        }
        (_, 2) => stack(children),
        _ => column(children),
    };
    let view = if index % 5 == 2 { view.isolate() } else { view };
    let sizes = [
        Length::Auto,
        Length::Pixels(60.0),
        Length::Pixels(130.0),
        percent(50),
        Length::Pixels(90.0),
    ];
    view.name(index.to_string())
        .width(pick(width, sizes))
        .height(pick(height, sizes))
        .padding(pick(padding, [0, 4, 9]))
        .grow(pick(grow, [0, 0, 1]))
        .direction(pick(direction, [Direction::Row, Direction::Column]))
        .wrap(pick(wrap, [false, false, true]))
        .align_items(pick(align, [Align::Stretch, Align::Center, Align::Start, Align::Baseline]))
        .absolute(move || index > 0 && absolute.get() % 10 == 0)
        .z_index(pick(depth, [0, 0, 1, -1]))
        .background(Color::rgb8(index as u8, 0, 0))
        .clip(pick(clips, [false, true]))
        .visible(move || index == 0 || visible.get() % 10 != 0)
}

fn rects(ui: &mut Harness) -> Vec<Option<Rect>> {
    (0..BOXES)
        .map(|index| index.to_string())
        .map(|name| ui.exists(&name).then(|| ui.bounds(&name)))
        .collect()
}

/// Returns the colour of each box that is drawn, from back to front, and the range of each group.
fn paint_order(ui: &mut Harness) -> (Vec<Option<Fill>>, Vec<Range<usize>>) {
    ui.host().with_scene(|scene| {
        let fills = scene.order().map(|(_, primitive)| match &primitive.shape {
            Shape::Box { fill, .. } => Some(fill.clone()),
            _ => None,
        });
        (fills.collect(), scene.groups().iter().map(|group| group.range.clone()).collect())
    })
}

#[test]
fn random_edits_leave_the_rectangles_and_the_paint_order_of_a_fresh_window() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let dials: Vec<Dials> =
            (0..BOXES).map(|_| [(); 14].map(|()| Value::new(rng.usize(0..60)))).collect();
        let (all, dials) = (dials.concat(), Value::new(dials));
        let mut ui = Harness::strict(400.0, 400.0, || build(dials, 0));
        for step in 0..25 {
            (0..rng.usize(1..6)).for_each(|_| rng.choice(&all).unwrap().set(rng.usize(0..60)));

            let mut fresh = Harness::strict(400.0, 400.0, || build(dials, 0));

            for (index, (kept, fresh)) in rects(&mut ui).iter().zip(&rects(&mut fresh)).enumerate()
            {
                assert_eq!(kept, fresh, "box {index}, seed {seed}, step {step}");
            }
            assert_eq!(paint_order(&mut ui), paint_order(&mut fresh), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn random_edits_of_a_list_leave_the_paint_order_of_a_fresh_window() {
    let window = |rows: Value<Vec<(u8, usize)>>| {
        let row = |row: Prop<(u8, usize)>| {
            let look = move |every: usize| row.get().1.is_multiple_of(every);
            let shade = Color::rgb8(row.get().0, 0, 0);
            let inner = show(move || look(2), move || block().size(2).background(shade));
            let view = column(inner).visible(move || !look(7)).z_index(move || i32::from(look(61)));
            if row.get().0.is_multiple_of(5) { view.isolate() } else { view }
        };
        Harness::strict(100.0, 400.0, || {
            column((text("Head"), each(rows, |row| row.0, row), text("Foot")))
                .background(Color::WHITE)
        })
    };
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let rows = Value::new(Vec::from_iter((0..80).map(|id| (id, rng.usize(1..60)))));
        let mut ui = window(rows);
        for id in 80..140 {
            for _ in 0..rng.usize(1..3) {
                let (at, look) = (rng.usize(..rows.with(Vec::len)), rng.usize(1..63));
                rows.update(|rows| match rng.usize(..5) {
                    _ if rows.iter().all(|row| row.0 != id) && rng.bool() => {
                        rows.insert(if rng.bool() { at } else { rows.len() }, (id, look))
                    }
                    0 => _ = rows.remove(at),
                    1 => rows.swap(at, at / 2),
                    _ => rows[at].1 = look,
                });
            }

            let mut fresh = window(rows);

            assert_eq!(ui.bounds("Foot"), fresh.bounds("Foot"), "seed {seed}, row {id}");
            assert_eq!(paint_order(&mut ui), paint_order(&mut fresh), "seed {seed}, row {id}");
        }
    }
}
