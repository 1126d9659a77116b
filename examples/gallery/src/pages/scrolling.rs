//! Three scrolls: one under a header that follows it, one that snaps, and one of a million rows.

use fusion_wgpu::prelude::*;

use crate::parts::{caption, muted, panel, wash, well};

pub(super) const SOURCES: &[&str] = &[include_str!("scrolling.rs")];

const ROWS: usize = 1_000_000;
const SLIDE: f64 = 220.0;
const GAP: f64 = 12.0;
const TALL_HEADER: f64 = 112.0;
const SHORT_HEADER: f64 = 48.0;

/// Dark in both themes, since it lies on the washes.
const INK: Color = Color::rgb8(0x0f, 0x10, 0x14);

pub(super) fn page() -> AnyView {
    let lists = row((
        under_a_header().grow(1).basis(0).min_width(0),
        million_rows().grow(1).basis(0).min_width(0),
    ));
    column((carousel(), lists.gap(16).grow(1).basis(0).min_height(0))).gap(16)
}

fn carousel() -> AnyView {
    let scroller = Scroller::new();
    let slide = |index: usize| {
        let number =
            text(format!("{:02}", index + 1)).font_size(24).font_weight(FontWeight::Semibold);
        column(number.color(INK))
            .width(SLIDE)
            .height(72)
            .padding(12)
            .radius(8)
            .gradient(wash(index))
            .justify_content(Distribute::End)
    };
    // code: Snap points
    let slides = scroll(row((0..12).map(slide)).gap(GAP)).horizontal();
    let slides = slides.snap(SLIDE + GAP).drag_with_mouse().scroller(scroller);
    // end
    panel((
        caption("Snap points", move || format!("{:.0} px", scroller.offset().x + 0.0)),
        well(slides.padding(GAP).label("Slides")),
    ))
}

fn under_a_header() -> AnyView {
    let scroller = Scroller::new();
    // code: The header
    let scrolled = move || scroller.offset().y;
    let travel = TALL_HEADER - SHORT_HEADER;
    let shrunk =
        Keyframes::new([(0.0, 0.0), (travel, 1.0)]).expect("the keys rise").follow(scrolled);
    let title = text("Field notes").font_size(32).font_weight(FontWeight::Semibold).color(INK);
    let title = title.origin(Point::new(0.0, 1.0)).scale(move || 1.0 - 0.5 * shrunk.get());
    // end
    // It slides up and its title scales, so a scroll lays nothing out.
    let header = row(title)
        .name("header")
        .height(TALL_HEADER)
        .padding_x(16)
        .padding_bottom(13)
        .align_items(Align::End)
        .gradient(wash(0))
        .passes_pointer(true)
        .offset_y(move || -travel * shrunk.get());
    let notes =
        (1..=30).map(|day| entry(day, format!("Day {day}"), Some("Clear skies, and a light wind")));
    let notes = scroll(notes)
        .scroller(scroller)
        .drag_with_mouse()
        .label("Notes")
        .margin_top(SHORT_HEADER)
        .padding_top(travel);
    panel((
        caption("A header that shrinks", move || format!("{:.0} px", scrolled() + 0.0)),
        well((notes.grow(1), header.absolute(true).left(0).right(0))).grow(1).basis(0),
    ))
}

fn million_rows() -> AnyView {
    let (scroller, built) = (Scroller::new(), Value::new(0));
    // code: A million rows
    let rows = virtual_list(ROWS, move |index| {
        built.update(|built| *built += 1);
        on_cleanup(move || built.update(|built| *built -= 1));
        entry(
            index,
            format!("Row {}", index + 1),
            (index % 3 == 0).then_some("Some rows are taller than others"),
        )
    });
    // end
    let jump =
        |label, row| button(label).grow(1).basis(0).on_click(move || scroller.jump_to_row(row));
    panel((
        caption("A million rows", move || format!("{} built", built.get())),
        well(rows.scroller(scroller).drag_with_mouse().label("Rows")).grow(1).basis(0),
        row((jump("First", 0), jump("Middle", ROWS / 2), jump("Last", ROWS - 1))).gap(8),
    ))
}

fn entry(index: usize, title: String, note: Option<&'static str>) -> impl View {
    let words = column((text(title), note.map(|note| muted(note).font_size(12))));
    row((block().size(20).radius(10).gradient(wash(index)), words))
        .align_items(Align::Center)
        .gap(12)
        .padding_x(16)
        .padding_y(8)
}
