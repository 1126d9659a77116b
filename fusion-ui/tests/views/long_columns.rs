//! A long column is laid out in chunks, and gives the rectangles that plain flexbox gives.

use fastrand::Rng;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::relayout::pick;

const WORDS: [&str; 3] = ["a", "some words", "rather a lot more words than that, which wrap"];

#[derive(Clone, Copy, PartialEq)]
struct Row {
    id: usize,
    look: usize,
}

/// The dials of the column: its width, height, gap, padding, alignment and text direction.
type Dials = [Value<usize>; 6];

fn row_view(row: Prop<Row>) -> AnyView {
    let look = move |choices: usize, place: usize| row.get().look / place % choices;
    let label = text(move || WORDS[look(3, 1)]).name(format!("label {}", row.get().id));
    column(label)
        .name(row.get().id.to_string())
        .height(move || [Length::Auto, Length::Auto, Length::Pixels(30.0)][look(3, 3)])
        .width(move || [Length::Auto, Length::Auto, Length::Pixels(70.0)][look(3, 9)])
        .margin(move || [0, 0, 3][look(3, 27)])
        .min_height(move || [Length::Auto, Length::Pixels(0.0)][look(2, 81)])
        .grow(move || i32::from(row.get().look.is_multiple_of(500)))
        .visible(move || look(20, 162) != 0)
}

/// An absolute child takes no room, but keeps a column from being laid out in chunks.
fn window(rows: Value<Vec<Row>>, dials: Dials, has_chunks: bool) -> Harness {
    let [width, height, gap, padding, align, direction] = dials;
    let lengths = |short: f64, long: f64| {
        [Length::Auto, Length::Auto, Length::Pixels(short), Length::Pixels(long)]
    };
    Harness::strict(400.0, 400.0, || {
        let list = column((
            each(rows, |row| row.id, row_view),
            (!has_chunks).then(|| block().absolute(true)),
        ))
        .name("list")
        .width(pick(width, lengths(120.0, 380.0)))
        .height(pick(height, lengths(900.0, 20_000.0)))
        .gap(pick(gap, [0, 5]))
        .padding(pick(padding, [0, 8]))
        .align_items(pick(align, [Align::Stretch, Align::Center, Align::End]))
        .text_direction(pick(direction, [TextDirection::LeftToRight, TextDirection::RightToLeft]));
        scroll(row((list, text("Beside").name("beside"))).align_items(Align::Baseline))
    })
}

fn rects(ui: &mut Harness, rows: &[Row]) -> Vec<(String, Option<Rect>)> {
    let sample = rows.iter().step_by(7).chain(rows.last());
    let names = sample.flat_map(|row| [row.id.to_string(), format!("label {}", row.id)]);
    let names = names.chain(["list", "beside"].map(String::from));
    names.map(|name| (name.clone(), ui.exists(&name).then(|| ui.bounds(&name)))).collect()
}

#[test]
fn random_edits_of_a_long_column_leave_the_rectangles_of_plain_flexbox() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let rows =
            Vec::from_iter((0..rng.usize(60..200)).map(|id| Row { id, look: rng.usize(..3_240) }));
        let rows = Value::new(rows);
        let dials: Dials = [(); 6].map(|()| Value::new(rng.usize(..12)));
        let [mut chunked, mut plain] =
            [true, false].map(|has_chunks| window(rows, dials, has_chunks));
        for step in 0..30 {
            let new = Row { id: 1_000 + step, look: rng.usize(..3_240) };
            let at = rng.usize(..rows.with(Vec::len));
            match rng.usize(..6) {
                0 => rows.update(|rows| rows.push(new)),
                1 => rows.update(|rows| rows.insert(at, new)),
                2 => rows.update(|rows| _ = rows.remove(at)),
                3 => rows.update(|rows| rows[at].look = new.look),
                4 => rows.update(|rows| rows.swap(at, 0)),
                _ => rng.choice(dials).unwrap().set(rng.usize(..12)),
            }

            let [found, expected] = [&mut chunked, &mut plain].map(|ui| rects(ui, &rows.get()));

            for (found, expected) in found.iter().zip(&expected) {
                let corners = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
                let is_near = |(a, b): (Rect, Rect)| {
                    corners(a).into_iter().zip(corners(b)).all(|(a, b)| (a - b).abs() < 0.01)
                };
                assert!(
                    found.1.zip(expected.1).map_or(found.1 == expected.1, is_near),
                    "{found:?} is not {expected:?}, at seed {seed}, step {step}"
                );
            }
        }
    }
}

#[test]
fn a_change_in_a_long_column_measures_one_chunk_and_the_list_of_chunks() {
    let stats = |change: fn(&mut Vec<usize>)| {
        let rows = Value::new(Vec::from_iter(0..5_000));
        let mut ui = Harness::strict(400.0, 400.0, || {
            let words = |row: Prop<usize>| text(move || format!("Row {}", row.get()));
            scroll(column(each(rows, |row| row % 10_000, words)))
        });
        ui.pointer_move((20.0, 200.0));
        rows.update(change);
        ui.advance(0.0);
        ui.stats()
    };

    let appended = stats(|rows| rows.push(5_000));
    assert_eq!((appended.shaped, appended.painted > 0), (1, true));
    assert!(appended.laid_out < 10 && appended.measured < 1_000, "{appended:?}");
    assert!(appended.composed < 20 && appended.hit_tested < 200, "{appended:?}");
    assert!(appended.visited < 20, "{appended:?}");

    let edited = stats(|rows| rows[2_500] += 10_000);
    assert_eq!((edited.shaped, edited.laid_out, edited.painted), (1, 1, 1));
    assert!(edited.measured < 1_000, "{edited:?}");
}
