//! Where a point falls in a text, where a range lies, and what a span's size and background change.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

#[test]
fn a_point_at_a_caret_gives_its_offset_back_in_every_line() {
    let style = TextStyle::default().align(TextAlign::Center);
    let content = "one two three\n\nfour fi";
    let mut layout = TextLayout::new(content);
    for offset in 0..=content.len() {
        let caret = layout.caret_rect(&style, 60.0, offset);
        assert_eq!(layout.offset_at(&style, 60.0, caret.center()), offset);
    }
    assert_eq!(layout.caret_rect(&style, 60.0, usize::MAX).y0, 60.0);
    assert_eq!(layout.offset_at(&style, 60.0, Point::new(1e9, 1e9)), content.len());
}

#[test]
fn a_range_has_a_rectangle_in_each_line_and_two_where_directions_mix() {
    let _fonts = Harness::strict(10.0, 10.0, || text("שלום"));
    let style = TextStyle::default();
    let tops = |rects: Vec<Rect>| Vec::from_iter(rects.iter().map(|rect| rect.y0));
    assert_eq!(
        tops(TextLayout::new("one two three").range_rects(&style, 60.0, 4..10)),
        [0.0, 20.0]
    );
    assert_eq!(tops(TextLayout::new("ab שלום").range_rects(&style, 200.0, 1..5)), [0.0, 0.0]);
}

#[test]
fn a_larger_span_makes_only_its_own_line_taller_and_a_smaller_one_changes_no_height() {
    let style = TextStyle::default();
    let size_with =
        |size: f64| TextLayout::rich([span("a\n"), span("b").size(size)]).measure(&style, 200.0);
    assert_eq!([7.0, 28.0, f64::NAN].map(|size| size_with(size).height), [40.0, 58.0, 40.0]);
    assert!(
        (size_with(28.0).width - 2.0 * TextLayout::new("b").measure(&style, 200.0).width).abs()
            < 0.01
    );
}

#[test]
fn moving_a_search_hit_shapes_nothing() {
    let at = Value::new(0);
    let mut ui = Harness::strict(200.0, 100.0, move || {
        rich_text(move || {
            let (before, after) = "one two three".split_at(at.get());
            vec![span(before), span(&after[..3]).background(Color::WHITE), span(&after[3..])]
        })
    });
    ui.advance(0.0);
    at.set(4);
    assert_eq!((ui.stats().shaped, ui.stats().painted), (0, 1));
}

#[test]
fn the_rest_of_a_word_does_not_take_the_typeface_of_its_first_span() {
    let width =
        |spans: Vec<Span>| TextLayout::rich(spans).measure(&TextStyle::default(), 200.0).width;
    let apart = width(vec![span("code").monospace()]) + width(vec![span(".")]);
    assert!((width(vec![span("code").monospace(), span(".")]) - apart).abs() < 0.01);
}
