//! WebP, GIF, BMP and ICO, animations, and colour profiles.

use std::io::Cursor;
use std::time::Duration;

use fusion_wgpu::prelude::*;
use fusion_wgpu::state::ReportKind;
use fusion_wgpu::testing::Harness;
use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::png::PngEncoder;
use image::{Delay, ExtendedColorType, Frame, ImageEncoder, ImageFormat, Rgba, RgbaImage};

use crate::images::{YELLOW, assert_quarters};
use crate::probe::*;

fn quarters(format: ImageFormat) -> Vec<u8> {
    let colors = [RED, GREEN, BLUE, YELLOW];
    let pixels = RgbaImage::from_fn(32, 16, |x, y| Rgba(colors[(x / 16 + 2 * (y / 8)) as usize]));
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Ico];

#[test]
fn each_format_shows_its_colours() {
    for format in FORMATS {
        assert_quarters(quarters(format), [32, 16], [RED, GREEN, BLUE, YELLOW]);
    }
}

// WebKit/WebKit 1678
#[test]
fn a_gif_without_its_last_byte_shows() {
    let mut file = quarters(ImageFormat::Gif);
    assert_eq!(file.pop(), Some(b';'));
    assert_quarters(file, [32, 16], [RED, GREEN, BLUE, YELLOW]);
}

#[test]
fn a_file_of_each_format_that_is_cut_short_is_reported_once() {
    for format in FORMATS {
        let file = quarters(format);
        let mut ui = on_white(48.0, 48.0, || image(&file[..file.len() * 2 / 3]));
        assert_eq!(ui.take_reports().len(), 1, "{format:?}");
    }
}

#[test]
fn a_display_p3_picture_is_converted_and_a_damaged_profile_is_ignored() {
    let with_profile = |profile: Vec<u8>| {
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_icc_profile(profile).unwrap();
        encoder.write_image(&[200, 100, 50], 1, 1, ExtendedColorType::Rgb8).unwrap();
        render(&mut on_white(1.0, 1.0, || image(file))).pixel(0, 0)
    };
    // The expected value follows from the two spaces' primaries, as CSS Color 4 gives them.
    let converted = with_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap());
    assert!(distance(converted, [215, 93, 31, 255]) <= 1, "{converted:?}");
    assert_eq!(with_profile(b"no profile".to_vec()), [200, 100, 50, 255]);
}

/// Encodes a GIF of one colour a frame, each with its delay in milliseconds.
fn gif(side: u32, repeat: Repeat, frames: &[([u8; 4], u64)]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = GifEncoder::new(&mut file);
    encoder.set_repeat(repeat).unwrap();
    for &(color, delay) in frames {
        let delay = Delay::from_saturating_duration(Duration::from_millis(delay));
        encoder
            .encode_frame(Frame::from_parts(
                RgbaImage::from_pixel(side, side, Rgba(color)),
                0,
                0,
                delay,
            ))
            .unwrap();
    }
    drop(encoder);
    file
}

fn traffic_light(repeat: Repeat) -> Vec<u8> {
    gif(4, repeat, &[(RED, 500), (YELLOW, 0), (GREEN, 200)])
}

fn color_after(ui: &mut Harness, seconds: f64) -> [u8; 4] {
    ui.advance(seconds);
    render(ui).pixel(1, 1)
}

#[test]
fn a_gif_follows_the_clock_and_a_delay_of_zero_is_a_tenth_of_a_second() {
    let mut ui = on_white(4.0, 4.0, || image(traffic_light(Repeat::Infinite)));
    let colors = [0.49, 0.02, 0.08, 0.02, 0.2].map(|seconds| color_after(&mut ui, seconds));
    assert_eq!(colors, [RED, YELLOW, YELLOW, GREEN, RED]);
    assert_eq!(ui.stats().laid_out, 0);
}

#[test]
fn a_gif_that_plays_once_rests_on_its_last_frame() {
    let mut ui = on_white(4.0, 4.0, || image(traffic_light(Repeat::Finite(1))));
    ui.settle();
    assert_eq!(render(&mut ui).pixel(1, 1), GREEN);
}

#[test]
fn a_gif_asks_for_no_frame_while_it_is_hidden_paused_or_unwanted() {
    let (is_visible, plays) = (Value::new(true), Value::new(true));
    let mut ui = on_white(4.0, 4.0, || {
        image(traffic_light(Repeat::Infinite)).playing(plays).visible(is_visible)
    });
    for switch in [is_visible, plays] {
        assert!(!ui.is_idle());
        switch.set(false);
        ui.advance(0.0);
        assert!(ui.is_idle());
        switch.set(true);
    }
    drop(ui);
    reduced_motion().set(true);
    assert_eq!(
        color_after(&mut on_white(4.0, 4.0, || image(traffic_light(Repeat::Infinite))), 0.55),
        RED
    );
}

#[test]
fn an_animation_whose_frames_are_too_large_to_keep_is_refused() {
    // A frame of one pixel on a large canvas takes a few bytes in the file, and 21 MiB decoded.
    let mut file = gif(1, Repeat::Infinite, &[(RED, 10); 20]);
    file[6..10].copy_from_slice(&[0, 8, 0, 8]);
    let mut ui = on_white(2048.0, 48.0, || image(file));
    assert!(ui.expect_report(ReportKind::Limit).message().contains("256 MiB"));
}
