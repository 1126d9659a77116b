//! An edit of a long text costs what it touched, and gives what shaping the text anew would.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

const SENTENCE: &str = "The quick brown fox jumps over the lazy dog, and then it rests. ";

/// Returns the glyphs that a frame shapes and places after `act`, in a view of this many kilobytes.
fn glyphs_worked(
    kilobytes: usize,
    separator: &str,
    view: fn(Value<String>) -> AnyView,
    act: fn(&mut Harness, Value<String>),
) -> usize {
    let lines =
        (0..kilobytes * 1000 / 70).map(|number| format!("{number:05} {SENTENCE}{separator}"));
    let content = Value::new(lines.collect::<String>());
    let mut ui = Harness::strict(600.0, 400.0, move || view(content));
    ui.settle();
    ui.advance(0.0);
    act(&mut ui, content);
    ui.stats().glyphs
}

fn log(content: Value<String>) -> AnyView {
    scroll(text(content)).any()
}

#[test]
fn appending_a_line_and_dropping_the_first_cost_the_same_at_ten_times_the_length() {
    let append = |_: &mut Harness, log: Value<String>| {
        log.update(|log| *log = format!("{}{SENTENCE}\n", log.split_once('\n').unwrap().1));
    };
    let [short, long] = [10, 100].map(|size| glyphs_worked(size, "\n", log, append));
    assert!(short == long && long < 3 * SENTENCE.len(), "{short} and {long}");
}

#[test]
fn a_key_in_one_long_paragraph_shapes_a_piece_and_places_only_lines_in_sight() {
    let area = |content| text_area("Notes", content).grow(1).autofocus().any();
    let [short, long] =
        [20, 200].map(|size| glyphs_worked(size, "", area, |ui, _| ui.type_text("x")));
    assert!(long > 0 && long <= 2 * short && long < 12_000, "{short} and {long}");
}

#[test]
fn a_resize_shapes_nothing_and_places_no_line_that_stays_the_same() {
    assert_eq!(glyphs_worked(10, "\n", log, |ui, _| ui.resize(590.0, 400.0)), 0);
}

/// Returns where a text's lines lie, and where the caret is at some offsets.
fn geometry(layout: &mut TextLayout, width: f64) -> Vec<Rect> {
    let style = TextStyle::default();
    let length = layout.text().len();
    let mut rects = layout.range_rects(&style, width, 0..length);
    rects.extend((0..length).step_by(97).map(|offset| layout.caret_rect(&style, width, offset)));
    rects
}

#[test]
fn any_run_of_edits_gives_the_layout_of_the_final_text() {
    let _fonts = Harness::strict(10.0, 10.0, || text("שלום 漢字"));
    let words = ["fox ", "jumps ", "שלום ", "עולם ", "12 ", "漢字", "e\u{301}", ", ", "  ", "x"];
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut edited = TextLayout::default();
        let mut content = String::new();
        for step in 0..12 {
            let [start, end] =
                [(); 2].map(|()| content.floor_char_boundary(random.usize(..=content.len())));
            let count = *random.choice(&[0, 1, 5, 700]).unwrap();
            let mut inserted: String =
                (0..count).map(|_| *random.choice(&words).unwrap()).collect();
            inserted += random.choice(&["", "", "\n", "\r\n", "\r"]).unwrap();
            content.replace_range(
                start..if random.u8(..4) == 0 { end.max(start) } else { start },
                &inserted,
            );
            edited.set_text(content.clone());

            let (kept, fresh) = (
                geometry(&mut edited, 300.0),
                geometry(&mut TextLayout::new(content.clone()), 300.0),
            );
            let is_near = |(a, b): (&Rect, &Rect)| {
                a.origin().distance(b.origin()) + (a.x1 - b.x1).abs() < 0.05
            };
            assert!(
                kept.len() == fresh.len() && kept.iter().zip(&fresh).all(is_near),
                "seed {seed}, step {step}"
            );
        }
    }
}

#[test]
fn a_long_paragraph_keeps_its_direction_and_its_runs_across_its_pieces() {
    let _fonts = Harness::strict(10.0, 10.0, || text("שלום"));
    let style = TextStyle::default();
    for (first, rest, runs_leftwards) in [("א ", "word ", false), ("a ", "שלום ", true)] {
        let mut layout = TextLayout::new(first.to_owned() + &rest.repeat(1_000));
        let starts = (0..1_000).map(|word| first.len() + word * rest.len());
        let carets: Vec<_> =
            starts.map(|offset| layout.caret_rect(&style, 500.0, offset)).collect();
        let is_in_order = |[a, b]: &[Rect; 2]| a.y0 < b.y0 || (b.x0 < a.x0) == runs_leftwards;
        assert!(carets.array_windows().all(is_in_order), "{first}");
        let last_line = layout.range_rects(&style, 500.0, 0..usize::MAX).pop().unwrap();
        assert_eq!(last_line.x0 == 0.0, runs_leftwards);
    }
}
