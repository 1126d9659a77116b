//! PNG and JPEG, as people save them.

use fusion_wgpu::Offscreen;
use fusion_wgpu::prelude::*;
use fusion_wgpu::state::ReportKind;
use fusion_wgpu::testing::Harness;
use png::{BitDepth, ColorType};

use crate::probe::*;

pub(crate) const QUARTERS: &[u8] = include_bytes!("../data/quarters.jpg");
pub(crate) const YELLOW: [u8; 4] = [255, 255, 0, 255];

fn png(size: [u32; 2], kind: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(&[255, 0, 0][..]);
        encoder.set_trns(&[128][..]);
    }
    let mut writer = encoder.write_header().unwrap();
    match samples {
        [] => writer.write_chunk(png::chunk::IDAT, &[]).unwrap(),
        _ => writer.write_image_data(samples).unwrap(),
    }
    drop(writer);
    bytes
}

fn plain(width: u32, height: u32, pixel: [u8; 4]) -> ImageSource {
    ImageSource::rgba(width, height, pixel.repeat((width * height) as usize))
}

/// Checks its own size, and the middle of each quarter in reading order.
#[track_caller]
pub(crate) fn assert_quarters(bytes: Vec<u8>, [width, height]: [u32; 2], expected: [[u8; 4]; 4]) {
    let mut ui = on_white(64.0, 64.0, || image(bytes).name("it"));
    assert_eq!(ui.bounds("it").size(), Size::new(width.into(), height.into()));
    let picture = render(&mut ui);
    let actual =
        [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| picture.pixel(x * width / 4, y * height / 4));
    assert!(
        (0..4).all(|at| distance(actual[at], expected[at]) <= 6),
        "{actual:?} is not {expected:?}"
    );
}

#[test]
fn every_kind_of_png_and_jpeg_shows_its_colours() {
    use {BitDepth::*, ColorType::*};
    let pale_red = [255, 127, 127, 255];
    for (kind, depth, samples, expected) in [
        (Rgb, Eight, &[0, 0, 255][..], BLUE),
        (Rgba, Eight, &[255, 0, 0, 128], pale_red),
        (Rgb, Sixteen, &[0, 0, 255, 255, 0, 0], GREEN),
        (Grayscale, One, &[0], BLACK),
        (GrayscaleAlpha, Eight, &[0, 128], grey(0.5)),
        (Indexed, Two, &[0], pale_red),
    ] {
        assert_quarters(png([1, 1], kind, depth, samples), [1, 1], [expected; 4]);
    }
    let stray_bytes = [&QUARTERS[..20], &[0; 5], &QUARTERS[20..], b"trailer"].concat();
    let (progressive, cmyk) = (
        include_bytes!("../data/quarters-progressive.jpg"),
        include_bytes!("../data/quarters-cmyk.jpg"),
    );
    for jpeg in [QUARTERS, progressive, cmyk, &stray_bytes] {
        assert_quarters(jpeg.into(), [64, 32], [RED, GREEN, BLUE, YELLOW]);
    }
    assert_quarters(include_bytes!("../data/grey.jpg").into(), [16, 16], [grey(0.5); 4]);
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    let (wide, tall) = ([64, 32], [32, 64]);
    for (orientation, size, expected) in [
        (1, wide, [RED, GREEN, BLUE, YELLOW]),
        (2, wide, [GREEN, RED, YELLOW, BLUE]),
        (3, wide, [YELLOW, BLUE, GREEN, RED]),
        (4, wide, [BLUE, YELLOW, RED, GREEN]),
        (5, tall, [RED, BLUE, GREEN, YELLOW]),
        (6, tall, [BLUE, RED, YELLOW, GREEN]),
        (7, tall, [YELLOW, GREEN, BLUE, RED]),
        (8, tall, [GREEN, YELLOW, RED, BLUE]),
        (99, wide, [RED, GREEN, BLUE, YELLOW]),
    ] {
        let up_to_the_value =
            b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let jpeg = [&QUARTERS[..2], up_to_the_value, &[orientation], &[0; 6], &QUARTERS[2..]];
        assert_quarters(jpeg.concat(), size, expected);
    }
}

#[test]
fn each_fit_covers_what_it_should_and_stays_inside_the_padding() {
    let fit = Value::new(Fit::Contain);
    for (own, cases) in [
        ([20, 10], [(Fit::Contain, [40, 20]), (Fit::ScaleDown, [20, 10]), (Fit::Fill, [40, 40])]),
        ([80, 20], [(Fit::ScaleDown, [40, 10]), (Fit::Original, [40, 20]), (Fit::Cover, [40, 40])]),
    ] {
        let mut ui = on_white(60.0, 60.0, || {
            image(plain(own[0], own[1], BLACK)).fit(fit).size(60).padding(10)
        });
        for (mode, [width, height]) in cases {
            fit.set(mode);
            let within = |at: u32, side: u32| (30 - side / 2..30 + side / 2).contains(&at);
            assert_pixels(&render(&mut ui), 0, |x, y| {
                Some(if within(x, width) && within(y, height) { BLACK } else { WHITE })
            });
        }
    }
    let thirds = ImageSource::rgba(
        30,
        10,
        [RED, GREEN, BLUE].map(|band| band.repeat(10)).concat().repeat(10),
    );
    let covered = render(&mut on_white(10.0, 10.0, || image(thirds).fit(Fit::Cover).size(10)));
    assert_pixels(&covered, 0, |_, _| Some(GREEN));
}

#[test]
fn one_side_gives_the_other() {
    type Change = fn(AnyView) -> AnyView;
    let cases: [(Change, (f64, f64)); 8] = [
        (|view| row(column(view.height(50))).width(30), (30.0, 50.0)),
        (|view| view.width(100), (100.0, 50.0)),
        (|view| view.height(10), (20.0, 10.0)),
        (|view| view.width(30).padding(5), (30.0, 20.0)),
        (|view| view.max_width(20), (20.0, 10.0)),
        (|view| row(view.height(50)), (100.0, 50.0)),
        (|view| column(view).width(120), (120.0, 60.0)),
        (|view| column(view).width(30).align_items(Align::Start), (30.0, 15.0)),
    ];
    for (change, size) in cases {
        let mut ui = on_white(200.0, 200.0, || change(image(plain(40, 20, RED)).name("it").any()));
        assert_eq!(ui.bounds("it").size(), size.into());
    }
}

#[test]
fn a_picture_is_exact_at_its_own_size_and_averaged_when_small() {
    let square = |x: u32, y: u32| if (x + y).is_multiple_of(2) { BLACK } else { WHITE };
    let board: Vec<u8> = (0..63 * 63).flat_map(|at| square(at % 63, at / 63)).collect();
    let side = Value::new(63);
    let mut ui = on_white(63.0, 63.0, || image(ImageSource::rgba(63, 63, board)).size(side));
    assert_pixels(&render(&mut ui), 0, |x, y| Some(square(x, y)));
    side.set(11);
    assert_pixels(&render(&mut ui), 12, |x, y| (x < 10 && y < 10).then(|| grey(0.5)));

    // Halving 65 rounds up again and again, which must not shift the picture.
    let halves = [BLACK.repeat(32), WHITE.repeat(33)].concat().repeat(65);
    let small =
        render(&mut on_white(8.0, 8.0, || image(ImageSource::rgba(65, 65, halves)).size(8)));
    assert_pixels(&small, 16, |x, _| Some(if x < 4 { BLACK } else { WHITE }));

    let wider_than_a_texture = plain(40_000, 2, RED);
    let mut ui =
        on_white(20.0, 20.0, || image(wider_than_a_texture).fit(Fit::Cover).size(20).radius(10));
    let picture = render(&mut ui);
    assert_eq!([picture.pixel(10, 10), picture.pixel(0, 0)], [RED, WHITE]);
}

#[test]
fn a_bad_source_is_reported_once_and_drawn_as_a_placeholder_and_the_next_works() {
    use ReportKind::{InvalidValue, Limit};
    let folder = tempfile::tempdir().unwrap();
    let (good, huge) = (folder.path().join("a JPEG, né.png"), folder.path().join("huge.png"));
    std::fs::write(&good, QUARTERS).unwrap();
    std::fs::File::create(&huge).unwrap().set_len(257 << 20).unwrap();
    let whole_png = png([9, 9], ColorType::Grayscale, BitDepth::Eight, &[7; 81]);
    let mut vast_jpeg = QUARTERS.to_vec();
    let frame = vast_jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast_jpeg[frame + 5..frame + 9].fill(0xf0);

    let source = Value::new(ImageSource::file(&good));
    let mut ui = on_white(64.0, 64.0, || image(source).label("Photo"));
    let shown = render(&mut ui);
    for (bad, kind, cause) in [
        (ImageSource::file(folder.path().join("gone.png")), InvalidValue, "gone.png"),
        (ImageSource::file(folder.path()), InvalidValue, "not a file"),
        (ImageSource::file(huge), Limit, "256 MiB"),
        (ImageSource::bytes([]), InvalidValue, "empty"),
        (ImageSource::bytes(*b"plain words"), InvalidValue, "not a PNG"),
        (ImageSource::bytes(*b"GIF89a"), InvalidValue, "damaged GIF"),
        (ImageSource::bytes(*b"II*\0tiff"), InvalidValue, "not supported"),
        (ImageSource::bytes(&whole_png[..45]), InvalidValue, "damaged PNG"),
        (ImageSource::bytes(&QUARTERS[..QUARTERS.len() - 40]), InvalidValue, "damaged JPEG"),
        (
            ImageSource::bytes(png([50_000; 2], ColorType::Rgb, BitDepth::Eight, &[])),
            Limit,
            "50000×50000",
        ),
        (ImageSource::bytes(vast_jpeg), Limit, "128 million"),
        (ImageSource::rgba(2, 2, [0; 15]), InvalidValue, "needs 16 bytes"),
        (ImageSource::rgba(0, 2, []), InvalidValue, "no pixels"),
    ] {
        source.set(bad);
        let placeholder = render(&mut ui);
        let heard = ui.take_reports();
        assert!(heard.len() == 1 && heard[0].message().contains(cause), "{cause}: {heard:?}");
        assert_eq!((heard[0].kind(), heard[0].location().file()), (kind, file!()));
        assert!(distance(placeholder.pixel(2, 2), grey(0.08)) <= 1);
        assert!(ui.semantics("Photo").description.is_some());

        source.set(ImageSource::file(&good));
        assert_eq!(render(&mut ui), shown);
    }
}

#[test]
fn the_latest_source_wins_and_a_view_may_go_while_it_loads() {
    let source = Value::new(plain(1, 1, GREEN));
    let shown = Value::new(true);
    let mut ui = on_white(4.0, 4.0, || show(shown, move || image(source).size(4)));
    source.set(plain(900, 900, RED));
    source.set(ImageSource::bytes([]));
    source.set(plain(1, 1, BLUE));
    assert_eq!(render(&mut ui).pixel(2, 2), BLUE);

    source.set(ImageSource::bytes([]));
    shown.set(false);
    assert_eq!(render(&mut ui).pixel(2, 2), WHITE);
}

#[cfg(not(feature = "svg"))]
#[test]
fn an_svg_names_the_feature_that_it_needs() {
    let mut ui = on_white(4.0, 4.0, || image(b"<svg/>"));
    assert!(ui.expect_report(ReportKind::InvalidValue).message().contains("feature `svg`"));
}

#[test]
fn an_image_that_fills_the_window_has_no_diagonal_seam() {
    let stripes = [0, 0, 0, 255, 255, 255, 255, 255].repeat(900 * 600 / 2);
    let source = ImageSource::rgba(900, 600, stripes.clone());
    let mut ui = Harness::strict(900.0, 600.0, move || image(source));
    let picture = Offscreen::new().unwrap().render(&mut ui).unwrap();
    let wrong = picture
        .pixels()
        .iter()
        .zip(stripes.chunks(4))
        .filter(|(got, want)| got[0].abs_diff(want[0]) > 3);
    assert_eq!(wrong.count(), 0);
}

#[test]
fn an_image_that_the_windows_edges_cut_keeps_every_texel() {
    let checks = |x: u32, y: u32| if (x + y).is_multiple_of(2) { BLACK } else { WHITE };
    let texels: Vec<_> = (0..700 * 500).flat_map(|at| checks(at % 700, at / 700)).collect();
    let source = ImageSource::rgba(700, 500, texels);
    for (left, top) in [(0, 0), (1, 0), (3, 2), (99, 71)] {
        let picture = render(&mut on_white(601.0, 429.0, || {
            let picture = image(source.clone()).width(700).height(500);
            picture.absolute(true).left(-f64::from(left)).top(-f64::from(top))
        }));
        assert_pixels(&picture, 0, |x, y| Some(checks(x + left, y + top)));
    }
}

#[test]
fn a_shared_image_fills_its_box_all_the_way() {
    let big = Value::new(true);
    let mut ui = Harness::strict(100.0, 100.0, move || {
        column(switch(big, |big| {
            let picture = image(ImageSource::rgba(1, 1, vec![255, 0, 0, 255])).fit(Fit::Cover);
            picture.size(if big { 100 } else { 20 }).shared(1, Mover::linear(1.0))
        }))
    });
    big.set(false);
    ui.advance(0.5);
    assert_eq!(render(&mut ui).pixel(50, 50), RED);
}

#[test]
fn an_image_in_a_layout_animation_looks_like_one_laid_out_at_that_size() {
    let photo =
        |width: Value<i32>| image(QUARTERS).fit(Fit::Cover).width(width).height(40).padding(4);
    let width = Value::new(20);
    let mut ui = on_white(100.0, 40.0, || photo(width).animate_layout(Mover::linear(1.0)));
    width.set(100);
    ui.advance(0.5);
    let still = render(&mut on_white(100.0, 40.0, || photo(Value::new(60))));
    assert_alike(&render(&mut ui), &still, 1);
}
