//! Views share decoded images. The harness waits for decoding, so these tests look at a frame that
//! its host runs, in which no result from a worker thread can arrive.

use std::sync::Arc;

use fusion_core::ReportKind;
use fusion_ui::drawing::load_image;
use fusion_ui::host::{DecodedImage, Shape, Ui};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

fn dot(red: u8) -> ImageSource {
    ImageSource::rgba(1, 1, [red, 0, 0, 255])
}

fn pictures(ui: &Ui) -> Vec<Arc<DecodedImage>> {
    ui.with_scene(|scene| {
        let images = scene.order().filter_map(|(_, primitive)| match &primitive.shape {
            Shape::Image { image, .. } => Some(image.clone()),
            _ => None,
        });
        images.collect()
    })
}

/// Makes a change, and returns the pictures in the very next frame.
fn first_frame(ui: &mut Harness, change: impl FnOnce()) -> Vec<Arc<DecodedImage>> {
    let host = ui.host();
    change();
    host.update();
    pictures(host)
}

/// One view of `first`, and one of `second` that shows while the returned value is true.
fn pair(first: ImageSource, second: ImageSource) -> (Harness, Value<bool>) {
    let has_second = Value::new(false);
    let ui = Harness::strict(100.0, 100.0, || {
        column((image(first).size(8), show(has_second, move || image(second.clone()).size(8))))
    });
    (ui, has_second)
}

#[test]
fn a_second_view_of_a_loaded_picture_shows_in_its_first_frame() {
    let (mut ui, has_second) = pair(dot(1), dot(1));
    let shown = first_frame(&mut ui, || has_second.set(true));
    assert_eq!(shown, [shown[0].clone(), shown[0].clone()]);
}

#[test]
fn a_picture_that_is_not_loaded_is_missing_from_its_first_frame() {
    let (mut ui, has_second) = pair(dot(1), dot(2));
    assert_eq!(first_frame(&mut ui, || has_second.set(true)).len(), 1);
}

#[test]
fn large_sources_that_differ_in_one_byte_are_not_confused() {
    let mut pixels = vec![255; 4 * 100 * 100];
    let first = ImageSource::rgba(100, 100, pixels.clone());
    pixels[1] = 0;
    let (mut ui, has_second) = pair(first, ImageSource::rgba(100, 100, pixels));
    has_second.set(true);
    let shown = pictures(ui.host());
    assert_ne!(shown[0], shown[1]);
}

#[test]
fn views_that_start_together_decode_once() {
    let mut ui =
        Harness::strict(100.0, 100.0, || row(Vec::from_iter((0..8).map(|_| image(dot(1))))));
    let shown = pictures(ui.host());
    assert_eq!(shown, vec![shown[0].clone(); 8]);
}

#[test]
fn a_picture_outlasts_its_view_until_the_end_of_the_frame() {
    let [has_old, has_new] = [true, false].map(Value::new);
    let mut ui = Harness::strict(100.0, 100.0, || {
        column((show(has_old, || image(dot(1))), show(has_new, || image(dot(1)))))
    });
    let before = pictures(ui.host());
    let after = first_frame(&mut ui, || {
        has_old.set(false);
        has_new.set(true);
    });
    assert_eq!(after, before);
}

#[test]
fn a_picture_is_freed_after_the_frame_in_which_its_last_view_goes() {
    let (mut ui, has_second) = pair(dot(1), dot(2));
    has_second.set(true);
    let second = Arc::downgrade(&pictures(ui.host())[1]);
    has_second.set(false);
    ui.advance(0.0);
    assert_eq!(second.strong_count(), 0);
}

#[test]
fn a_picture_is_freed_with_its_window() {
    let (mut ui, _) = pair(dot(1), dot(1));
    let picture = Arc::downgrade(&pictures(ui.host())[0]);
    drop(ui);
    assert_eq!(picture.strong_count(), 0);
}

#[test]
fn a_view_keeps_its_picture_while_the_next_loads() {
    let source = Value::new(dot(1));
    let mut ui = Harness::strict(100.0, 100.0, || image(source));
    let before = pictures(ui.host());
    assert_eq!(first_frame(&mut ui, || source.set(dot(2))), before);
}

#[test]
fn loading_and_failure_are_state() {
    let source = Value::new(dot(1));
    let mut state = None;
    let mut ui = Harness::strict(100.0, 100.0, || state = Some(load_image(source)));
    let state = state.unwrap();
    assert!(matches!(state.get(), Load::Ready(image) if image.size() == Size::new(1.0, 1.0)));
    source.set(ImageSource::bytes([]));
    assert_eq!(state.get(), Load::Loading);
    ui.expect_report(ReportKind::InvalidValue);
    assert!(matches!(state.get(), Load::Failed(error) if error.to_string() == "it is empty"));
}

#[cfg(feature = "svg")]
mod files {
    use std::path::Path;

    use super::*;

    /// Writes a picture of this width. Every such file has the same length.
    fn save(path: &Path, width: u8) {
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="1"/>"#);
        std::fs::write(path, svg).unwrap();
    }

    fn widths(pictures: &[Arc<DecodedImage>]) -> Vec<f64> {
        pictures.iter().map(|picture| picture.size().width).collect()
    }

    fn pair_of_file(path: &Path) -> (Harness, Value<bool>) {
        pair(ImageSource::file(path), ImageSource::file(path))
    }

    #[test]
    fn an_unchanged_file_shows_at_once_and_is_not_decoded_again() {
        let file = tempfile::NamedTempFile::new().unwrap();
        save(file.path(), 1);
        let (mut ui, has_second) = pair_of_file(file.path());
        let shown = first_frame(&mut ui, || has_second.set(true));
        assert_eq!(shown.len(), 2);
        assert_eq!(pictures(ui.host()), shown);
    }

    #[test]
    fn a_new_view_of_a_rewritten_file_gets_the_new_picture_and_the_old_view_keeps_its_own() {
        let file = tempfile::NamedTempFile::new().unwrap();
        save(file.path(), 1);
        let (mut ui, has_second) = pair_of_file(file.path());
        save(file.path(), 2);
        has_second.set(true);
        assert_eq!(widths(&pictures(ui.host())), [1.0, 2.0]);
    }

    #[test]
    fn a_new_view_of_a_deleted_file_reports_it_and_the_old_view_keeps_its_picture() {
        let file = tempfile::NamedTempFile::new().unwrap();
        save(file.path(), 1);
        let (mut ui, has_second) = pair_of_file(file.path());
        drop(file);
        has_second.set(true);
        ui.expect_report(ReportKind::InvalidValue);
        assert_eq!(widths(&pictures(ui.host())), [1.0]);
    }

    #[test]
    fn a_new_view_tries_a_failed_file_again() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut ui, has_second) = pair_of_file(file.path());
        ui.expect_report(ReportKind::InvalidValue);
        save(file.path(), 3);
        has_second.set(true);
        assert_eq!(widths(&pictures(ui.host())), [3.0]);
    }
}
