//! Images are kept at the size at which they show, and stay sharp when that changes.

use std::io::Cursor;

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use fusion_wgpu::ui::host::{Shape, Ui, run_frame};
use image::{GrayImage, ImageFormat, Luma};

use crate::probe::*;

const SIDE: u32 = 1024;

/// Encodes stripes of one pixel, which are grey at any smaller size. `mark` makes the files differ.
fn stripes(mark: u8) -> Vec<u8> {
    let mut pixels = GrayImage::from_fn(SIDE, SIDE, |x, _| Luma([255 * (x % 2) as u8]));
    pixels.put_pixel(SIDE - 1, SIDE - 1, Luma([mark]));
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// Returns the id and the greatest width of each picture in the scene.
fn pictures(ui: &Ui) -> Vec<(u64, u32)> {
    ui.with_scene(|scene| {
        let pictures = scene.order().filter_map(|(_, primitive)| match &primitive.shape {
            Shape::Image { image, .. } => {
                Some((image.id(), image.resolution_for(Size::new(1e4, 1e4)).0[0]))
            }
            _ => None,
        });
        pictures.collect()
    })
}

fn kept_widths(ui: &mut Harness) -> Vec<u32> {
    pictures(ui.host()).into_iter().map(|(_, width)| width).collect()
}

#[test]
fn a_picture_is_kept_at_the_size_that_layout_zoom_and_the_screen_give_it() {
    let (side, zoom) = (Value::new(48), Value::new(1.0));
    let mut ui = on_white(64.0, 64.0, || {
        image(stripes(0)).size(side).shrink(0).scale(zoom).origin(Point::ZERO)
    });
    assert_eq!(kept_widths(&mut ui), [64]);
    ui.set_scale(2.0);
    assert_eq!(kept_widths(&mut ui), [128]);
    ui.set_scale(1.0);
    zoom.set(4.0);
    assert_eq!(kept_widths(&mut ui), [256]);

    zoom.set(1.0);
    side.set(SIDE);
    assert_pixels(&render(&mut ui), 0, |x, _| Some(if x % 2 == 0 { BLACK } else { WHITE }));
    side.set(48);
    assert!(kept_widths(&mut ui)[0] <= 256);
}

#[test]
fn a_thumbnail_and_a_large_view_of_one_source_each_keep_their_own_size() {
    let file = ImageSource::bytes(stripes(0));
    let mut ui = on_white(64.0, 64.0, || {
        column([48, 1000].map(|side| image(file.clone()).size(side).shrink(0)))
    });
    assert_eq!(kept_widths(&mut ui), [64, 1024]);
}

/// Hides a view of a picture, shows `others` pictures in turn, and says whether the first then comes
/// back in its first frame.
fn comes_back_after(others: u8) -> bool {
    let mark = Value::new(0);
    let mut ui =
        on_white(64.0, 64.0, || switch(mark, |mark| image(stripes(mark)).size(SIDE).shrink(0)));
    for other in 1..=others {
        mark.set(other);
        ui.host();
    }
    let host = ui.host();
    mark.set(0);
    host.update();
    !pictures(host).is_empty()
}

#[test]
fn a_picture_that_no_view_shows_is_kept_until_newer_ones_fill_the_cache() {
    // Each of these takes 5.3 MiB, of the cache's 48.
    assert_eq!([3, 12].map(comes_back_after), [true, false]);
}

#[test]
fn a_source_that_changes_in_every_frame_shows_each_picture_that_is_ready() {
    let frame = Value::new(0_u32);
    let mut ui = Harness::strict(64.0, 64.0, || {
        image(move || ImageSource::rgba(1, 1, frame.get().to_le_bytes())).size(8)
    });
    let host = ui.host();
    let mut seen = std::collections::HashSet::new();
    // No result is ever of the present source, since that changes before each frame begins.
    for number in 1..1_000_000 {
        frame.set(number);
        run_frame(&mut [&mut *host], 0.0, 0.0).unwrap();
        seen.extend(pictures(host));
        if seen.len() > 20 {
            return;
        }
        std::thread::yield_now();
    }
    panic!("only {} pictures showed", seen.len());
}

#[test]
fn a_thumbnail_stays_when_its_file_is_gone_by_the_time_that_it_grows() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, stripes(0)).unwrap();
    let side = Value::new(48);
    let mut ui = on_white(64.0, 64.0, || image(file.path()).size(side).shrink(0));
    drop(file);
    side.set(900);
    assert_eq!((kept_widths(&mut ui), ui.take_reports().len()), (vec![64], 0));
}

#[test]
fn a_views_load_is_state_and_a_hidden_view_loads_little() {
    let mut state = None;
    let is_visible = Value::new(false);
    let mut ui = on_white(64.0, 64.0, || {
        let view = image(stripes(0)).size(512).shrink(0).visible(is_visible);
        state = Some(view.load_state());
        view
    });
    assert_eq!(state.unwrap().get(), Load::Ready(Size::new(1024.0, 1024.0)));
    let host = ui.host();
    is_visible.set(true);
    host.update();
    assert_eq!(pictures(host)[0].1, 64);
    assert_eq!(kept_widths(&mut ui), [512]);
}
