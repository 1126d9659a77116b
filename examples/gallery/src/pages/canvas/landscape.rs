//! A picture to show, worked out pixel by pixel.

use fusion_wgpu::prelude::*;

const WIDTH: u32 = 320;
const HEIGHT: u32 = 180;

const SKY: [[f64; 3]; 2] = [[91.0, 75.0, 224.0], [255.0, 160.0, 170.0]];
const SUN: [f64; 3] = [255.0, 236.0, 190.0];
/// Each ridge's mean height, phase and colour, from far to near.
const RIDGES: [(f64, f64, [f64; 3]); 3] = [
    (116.0, 0.0, [150.0, 96.0, 200.0]),
    (136.0, 2.1, [92.0, 64.0, 168.0]),
    (158.0, 4.4, [44.0, 34.0, 104.0]),
];

/// Hills at sunset.
pub(crate) fn landscape() -> ImageSource {
    let mut rgba = Vec::new();
    for index in 0..WIDTH * HEIGHT {
        let (x, y) = (f64::from(index % WIDTH), f64::from(index / WIDTH));
        let mut pixel = SKY[0];
        let mut paint = |over: [f64; 3], share: f64| {
            for (under, over) in pixel.iter_mut().zip(over) {
                *under += (over - *under) * share.clamp(0.0, 1.0);
            }
        };
        paint(SKY[1], y / 130.0);
        paint(SUN, 24.0 - (x - 176.0).hypot(y - 84.0));
        for (height, phase, color) in RIDGES {
            paint(
                color,
                y - height - 10.0 * (x / 41.0 + phase).sin() - 4.0 * (x / 17.0 - phase).sin(),
            );
        }
        rgba.extend(pixel.map(|level| level as u8).into_iter().chain([255]));
    }
    ImageSource::rgba(WIDTH, HEIGHT, rgba)
}
