//! A row with one widget is laid out without Taffy, and gives the rectangles that Taffy gives.

use fastrand::Rng;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::relayout::pick;

const WORDS: [&str; 4] = ["", "a", "some words", "rather a lot more words than that, which wrap"];

/// A widget that is up to 60 px wide, and whose height depends on the room that it is offered.
struct Elastic;

impl Widget for Elastic {
    fn measure(&mut self, room: &Room) -> Size {
        let width = room.given.1.map_or(room.max.width.min(60.0), |height| height.min(60.0));
        Size::new(width, room.max.height.min(room.max.width / 2.0))
    }

    fn paint(&mut self, _: &mut Painter<'_>) {}
}

type Dials = [Value<usize>; 12];

/// An absolute child takes no room, but makes Taffy lay the row out.
fn window(dials: Dials, uses_taffy: bool) -> Harness {
    let [words, lines, width, height, least, padding, along, across, own, direction, outer, kind] =
        dials;
    let lengths =
        |short: f64, long: f64| [Length::Auto, Length::Pixels(short), Length::Pixels(long)];
    let aligns = [Align::Stretch, Align::Start, Align::Center, Align::End, Align::Baseline];
    Harness::strict(400.0, 400.0, || {
        let child = move |kind| {
            let child = match kind {
                0 => widget(Elastic).any(),
                1 => text(pick(words, WORDS)).max_lines(pick(lines, [1, 9])),
                2 => text(pick(words, WORDS)).align_self(pick(own, aligns)),
                _ => text(pick(words, WORDS)),
            };
            child.name("child")
        };
        let cell = row((
            switch(move || kind.get() % 4, child),
            uses_taffy.then(|| block().absolute(true)),
        ))
        .name("row")
        .width(pick(width, lengths(50.0, 300.0)))
        .height(pick(height, lengths(9.0, 70.0)))
        .min_height(pick(least, lengths(0.0, 45.0)))
        .padding(pick(padding, [0, 7]))
        .justify_content(pick(along, [Distribute::Start, Distribute::Center, Distribute::End]))
        .align_items(pick(across, aligns))
        .text_direction(pick(direction, [TextDirection::LeftToRight, TextDirection::RightToLeft]));
        let line = row((cell, text("Beside").name("beside")));
        column(line.align_items(pick(outer, [Align::Stretch, Align::Start, Align::Baseline])))
    })
}

#[test]
fn random_rows_with_one_widget_have_the_rectangles_of_flexbox() {
    let mut rng = Rng::with_seed(1);
    let dials: Dials = [(); 12].map(|()| Value::new(0));
    let [mut aligned, mut flexed] = [false, true].map(|uses_taffy| window(dials, uses_taffy));
    let mut shortcuts = 0;
    for step in 0..1_500 {
        rng.choice(dials).unwrap().set(rng.usize(..60));

        let [found, expected] = [&mut aligned, &mut flexed].map(|ui| {
            ui.advance(0.0);
            (ui.stats().measured, ["child", "row", "beside"].map(|name| ui.bounds(name)))
        });

        assert_eq!(found.1, expected.1, "at step {step}: {:?}", dials.map(Value::get));
        shortcuts += usize::from(found.0 + 3 < expected.0);
    }
    assert!(shortcuts > 200, "{shortcuts}");
}
