//! A stream of frames, and an SVG that takes the text's colour.

use fusion_wgpu::prelude::*;

use crate::parts::{PINK, heading, panel};

const FRAME_SIZE: [u32; 2] = [96, 54];

const BADGE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 56 24" fill="currentColor">
  <rect x="1" y="1" width="54" height="22" rx="11" fill="none" stroke="currentColor" stroke-width="1.5"/>
  <text x="28" y="16.3" font-size="12" font-weight="600" text-anchor="middle">SVG</text>
</svg>"#;

pub(super) fn panel_of_pictures() -> AnyView {
    let plays = Value::new(false);
    // code: Pictures
    let number = Value::new(0);
    Observer::new(move || {
        if plays.get() {
            interval(1.0 / 60.0, move || number.set(number.get() + 1));
        }
    });
    let video = image(move || frame(number.get())).fit(Fit::Cover).label("Waves");
    let badge = image(BADGE).height(24).color(theme_color(|colors| colors.accent));
    // end
    let radius = theme_metric(|metrics| metrics.radius);
    panel((
        row((heading("A stream of frames"), badge.label("SVG")))
            .justify_content(Distribute::Between)
            .align_items(Align::Center),
        video.grow(1).basis(0).min_height(0).radius(radius),
        toggle("Move by itself", plays),
    ))
}

/// Works out one frame of some waves.
fn frame(number: u32) -> ImageSource {
    let [width, height] = FRAME_SIZE;
    let time = f64::from(number) / 40.0;
    let (from, to) = (Color::rgb8(0x5b, 0x4b, 0xe0).to_srgb(), PINK.to_srgb());
    let pixel = |index: u32| {
        let (x, y) = (f64::from(index % width) / 12.0, f64::from(index / width) / 12.0);
        let share = 0.5 + 0.5 * (x + time + 1.5 * (y - 0.7 * time).sin()).sin();
        [0, 1, 2, 3]
            .map(|channel| (255.0 * (from[channel] + share * (to[channel] - from[channel]))) as u8)
    };
    ImageSource::rgba(width, height, Vec::from_iter((0..width * height).flat_map(pixel)))
}
