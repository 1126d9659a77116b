//! Text in several scripts draws, fades, turns and clips alike. It needs the Noto fonts.

use std::f64::consts::FRAC_PI_2;

use fusion_wgpu::Picture;
use fusion_wgpu::prelude::*;

use crate::probe::*;

const LETTERS: [&str; 3] = ["Jäfy", "漢字か", "مرحبا"];
const EMOJI: [&str; 3] = ["😀", "❤️", "👩‍🚀🎉"];
const WEIGHTS: [FontWeight; 3] = [FontWeight::Regular, FontWeight::Medium, FontWeight::Bold];
const SIDE: f64 = 64.0;

#[derive(Clone, Copy, Debug)]
struct Sample {
    words: &'static str,
    weight: FontWeight,
    scale: f64,
}

impl Sample {
    fn draw(self, change: impl FnOnce(AnyView) -> AnyView) -> Picture {
        let mut ui = on_white(SIDE, SIDE, || {
            let label = text(self.words).font_size(18).font_weight(self.weight);
            change(column(label).size(SIDE).center())
        });
        ui.set_scale(self.scale);
        render(&mut ui)
    }
}

/// Each sample, and its plain picture.
fn samples(words: &[&'static str]) -> Vec<(Sample, Picture)> {
    let mut all = Vec::new();
    for (&words, weight) in words.iter().flat_map(|words| WEIGHTS.map(|weight| (words, weight))) {
        for sample in [1.0, 1.5, 2.0].map(|scale| Sample { words, weight, scale }) {
            let plain = sample.draw(|view| view);
            assert!(ink(&plain) > 20.0 * sample.scale.powi(2), "{sample:?} has no ink");
            all.push((sample, plain));
        }
    }
    all
}

#[test]
fn letters_have_glyphs_of_their_own_and_take_the_colour() {
    for (sample, plain) in samples(&LETTERS) {
        // Missing glyphs are all one box, so they would read the same backwards.
        let words = sample.words.chars().rev().collect::<String>().leak();
        assert_ne!(Sample { words, ..sample }.draw(|view| view), plain, "{sample:?}");
        assert_pixels(&sample.draw(|view| view.color(color(RED))), 1, |x, y| {
            let [_, green, blue, alpha] = plain.pixel(x, y);
            Some([255, green, blue, alpha])
        });
    }
}

#[test]
fn emoji_keep_their_own_colours() {
    for (sample, plain) in samples(&EMOJI) {
        let vivid = plain.pixels().iter().filter(|pixel| pixel[0].abs_diff(pixel[2]) > 100);
        assert!(vivid.count() > 30, "{sample:?} is not in colour");
        assert_alike(&sample.draw(|view| view.color(color(BLUE))), &plain, 0);
    }
}

#[test]
fn all_fade_turn_and_clip() {
    for (sample, plain) in samples(&[LETTERS, EMOJI].concat()) {
        let faded = |x, y| {
            Some(plain.pixel(x, y).map(|level| 255 - (f64::from(255 - level) * 0.4).round() as u8))
        };
        assert_pixels(&sample.draw(|view| view.opacity(0.4)), 2, faded);
        assert_pixels(&sample.draw(|view| view.color(Color::BLACK.with_alpha(0.4))), 2, faded);

        let last = plain.width() - 1;
        assert_pixels(&sample.draw(|view| view.rotation(FRAC_PI_2)), 2, |x, y| {
            Some(plain.pixel(y, last - x))
        });
        let tilted = ink(&sample.draw(|view| view.rotation(0.4)));
        assert!((tilted / ink(&plain) - 1.0).abs() < 0.03, "{sample:?} loses ink as it turns");

        let clipped = sample.draw(|view| column(view).width(SIDE / 2.0).clip(true));
        assert_pixels(&clipped, 0, |x, y| {
            Some(if x <= last / 2 { plain.pixel(x, y) } else { WHITE })
        });
    }
}

#[test]
fn a_layered_emoji_has_no_dark_rim() {
    // The glyph is a white disc, so on white it must leave no trace.
    let font = Font::from_files(["../fusion-ui/tests/data/emoji-colr0.ttf"]);
    let disc = move |background| {
        render(&mut on_white(60.0, 60.0, move || {
            text("•").font(font).font_size(40).background(background)
        }))
    };

    assert_pixels(&disc(Color::WHITE), 8, |_, _| Some(WHITE));
    assert!(distance(disc(Color::BLACK).pixel(20, 28), WHITE) <= 8, "the disc must show on black");
}
