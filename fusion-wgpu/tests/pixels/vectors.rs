//! SVG.

use fusion_wgpu::prelude::*;

use crate::probe::*;
use crate::snapshot::snapshot;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>"#)
}

const LEFT_HALF: &str = r#"<rect width="5" height="10" fill="red"/>"#;

/// The header of a PNG of 60,000 pixels a side, and a whole PNG of one blue pixel.
const VAST_PNG: &str = "iVBORw0KGgoAAAANSUhEUgAA6mAAAOpgCAIAAAAPsOIV";
const BLUE_PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC";

#[test]
fn an_svg_is_sharp_at_any_size_however_it_was_saved() {
    for prologue in ["", "\n  ", "\u{feff}<?xml version=\"1.0\"?>\r\n<!DOCTYPE svg>\r\n<!-- é -->"]
    {
        let bytes = (prologue.to_owned() + &svg(LEFT_HALF)).into_bytes();
        let mut ui = on_white(40.0, 40.0, || image(bytes).width(40));
        for scale in [1, 3] {
            ui.set_scale(scale.into());
            assert_pixels(&render(&mut ui), 0, |x, _| {
                Some(if x < 20 * scale { RED } else { WHITE })
            });
        }
    }
}

#[test]
fn an_svg_loads_no_other_file_and_says_what_it_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, svg(r#"<rect width="10" height="10"/>"#)).unwrap();
    let href = format!(r#"href="{}" width="10" height="10""#, other.display());
    for (extra, said) in [
        (format!("<image {href}/>"), "not loaded"),
        (
            format!(
                r#"<filter id="f"><feImage {href}/></filter><rect width="10" height="10" filter="url(#f)"/>"#
            ),
            "not loaded",
        ),
        (r#"<image href="data:image/png;base64,AAAA"/>"#.into(), "embedded"),
        (format!(r#"<image href="data:image/png;base64,{VAST_PNG}"/>"#), "too large"),
    ] {
        let bytes = svg(&(LEFT_HALF.to_owned() + &extra)).into_bytes();
        let mut ui = on_white(10.0, 10.0, || image(bytes));
        let picture = render(&mut ui);
        assert_pixels(&picture, 0, |x, _| Some(if x < 5 { RED } else { WHITE }));
        let heard = ui.take_reports();
        assert!(heard.len() == 1 && heard[0].message().contains(said), "{heard:?}");
    }
}

#[test]
fn a_broken_or_oversized_svg_is_reported_and_drawn_as_a_placeholder() {
    for (markup, cause) in [
        (svg("<g>"), "parsing failed"),
        (svg(&" ".repeat(4 << 20)), "4 MiB"),
        (svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))), "limit"),
        (r#"<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>"#.into(), "size"),
    ] {
        let mut ui = on_white(48.0, 48.0, || image(markup.into_bytes()));
        let picture = render(&mut ui);
        assert!(distance(picture.pixel(2, 2), grey(0.08)) <= 1);
        let heard = ui.take_reports();
        assert!(heard.len() == 1 && heard[0].message().contains(cause), "{cause}: {heard:?}");
    }
}

fn centre_of(markup: String) -> [u8; 4] {
    render(&mut on_white(10.0, 10.0, || image(markup.into_bytes()).color(Color::rgb8(0, 255, 0))))
        .pixel(5, 5)
}

#[test]
fn an_svg_draws_its_embedded_images_and_its_text_in_any_family() {
    let embedded =
        format!(r#"<image width="10" height="10" href="data:image/png;base64,{BLUE_PNG}"/>"#);
    assert_eq!(centre_of(svg(&embedded)), BLUE);
    for family in ["", r#"font-family="sans-serif""#, r#"font-family="No Such Family""#] {
        let stem = format!(
            r#"<text x="5" y="30" font-size="60" font-weight="bold" text-anchor="middle" fill="red" {family}>I</text>"#
        );
        assert_eq!(centre_of(svg(&stem)), RED, "{family}");
    }
}

#[test]
fn current_color_follows_the_inherited_colour_unless_the_svg_has_its_own() {
    let square = svg(r#"<rect width="10" height="10" fill="currentColor"/>"#);
    assert_eq!(centre_of(square.replace("viewBox", r#"color="red" viewBox"#)), RED);
    assert_eq!(centre_of(square.to_lowercase().replace("viewbox", "viewBox")), GREEN);
    let color = Value::new(Color::rgb8(0, 0, 255));
    let mut ui = on_white(20.0, 10.0, || {
        let one = || image(square.as_bytes()).size(10);
        row((column(one()).color(color), one().color(Color::rgb8(255, 0, 0))))
    });
    assert_eq!([5, 15].map(|x| render(&mut ui).pixel(x, 5)), [BLUE, RED]);
    color.set(Color::rgb8(0, 255, 0));
    assert_eq!([5, 15].map(|x| render(&mut ui).pixel(x, 5)), [GREEN, RED]);
}

#[test]
fn an_svgz_shows_and_one_that_unpacks_to_too_much_is_refused() {
    let packed = |markup: String| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        std::io::Write::write_all(&mut encoder, markup.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    assert_eq!(
        render(&mut on_white(10.0, 10.0, || image(packed(svg(LEFT_HALF))))).pixel(2, 5),
        RED
    );
    let heard = on_white(10.0, 10.0, || image(packed(svg(&" ".repeat(16 << 20))))).take_reports();
    assert!(heard.len() == 1 && heard[0].message().contains("4 MiB"), "{heard:?}");
}

#[test]
fn picture() {
    let badge = svg(
        r##"<linearGradient id="g" y2="1"><stop stop-color="#5b4be0"/><stop offset="1" stop-color="#ff8fb1"/></linearGradient>
        <rect width="10" height="10" rx="2.5" fill="url(#g)"/><path d="M5.6 1.8 3 5.6h1.8l-.4 2.6L7 4.4H5.2z" fill="#fff"/>"##,
    );
    let mut ui = fusion_wgpu::testing::Harness::strict(176.0, 96.0, || {
        let sizes = [16, 32, 64].map(|side| image(badge.as_bytes()).width(side));
        row(Vec::from(sizes)).gap(16).center()
    });
    snapshot("svg", &mut ui);
}
