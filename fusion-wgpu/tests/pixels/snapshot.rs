//! Small screenshots that are both tests and the pictures in the docs.

use std::io::Cursor;
use std::path::Path;

use fusion_wgpu::Offscreen;
use fusion_wgpu::testing::Harness;

/// Drivers round blending and filtering differently, by up to this much a channel.
const TOLERANCE: u8 = 3;

/// Compares the UI, at scale 2, with `docs/pictures/NAME.png`.
/// With `FUSION_UPDATE_PICTURES` set, it writes that file first.
#[track_caller]
pub(crate) fn snapshot(name: &str, ui: &mut Harness) {
    ui.set_scale(2.0);
    let picture = Offscreen::new().unwrap().render(ui).unwrap();
    let file = format!("{name}.png");
    let expected = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/pictures").join(&file);
    if std::env::var_os("FUSION_UPDATE_PICTURES").is_some() {
        picture.save_png(&expected).unwrap();
    }

    let bytes = std::fs::read(&expected).expect("a picture, which FUSION_UPDATE_PICTURES=1 writes");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    let is_near = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= TOLERANCE;
    if (info.width, info.height) != (picture.width(), picture.height())
        || !pixels.iter().zip(picture.pixels().as_flattened()).all(is_near)
    {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        picture.save_png(&actual).unwrap();
        panic!("{} differs from {}", actual.display(), expected.display());
    }
}
