//! Flexbox and grid as state, in a pane that can be resized.

use fusion_wgpu::prelude::*;

use crate::parts::{by_width, controls, panel, wash, well};

pub(super) const SOURCES: &[&str] = &[include_str!("layout.rs")];

const SIZES: [(f64, f64); 6] =
    [(72.0, 56.0), (112.0, 88.0), (56.0, 56.0), (88.0, 112.0), (128.0, 64.0), (64.0, 80.0)];

pub(super) fn page() -> AnyView {
    let (direction, justify, align) =
        (Value::new(Direction::Row), Value::new(Distribute::Start), Value::new(Align::Start));
    let (wraps, gap, count, tracks) =
        (Value::new(true), Value::new(12), Value::new(6_usize), Value::new(4_usize));

    let scale = by_width(1.0, 0.6);
    let items = boxes(count, move |view, (width, height)| {
        view.min_width(move || scale() * width).min_height(move || scale() * height)
    });
    // code: The flexbox
    let flex = column(items).direction(direction).wrap(wraps);
    let flex = flex.justify_content(justify).align_items(align);
    // end
    let items =
        boxes(count, |view, (width, _)| view.column_span(if width > 120.0 { 2 } else { 1 }));
    // code: The grid
    let cells = grid(items).columns(move || vec![Track::StrictFraction(1.0); tracks.get()]);
    // end
    let stage = |content: AnyView| well(content.gap(gap).grow(1).min_height(0)).grow(1).padding(12);
    let panes = split("Height of the flexbox", Value::new(0.6), stage(flex), stage(cells))
        .vertical()
        .gap(2)
        .grow(1);

    let spreads = [
        (Distribute::Start, "Start"),
        (Distribute::Center, "Center"),
        (Distribute::End, "End"),
        (Distribute::Between, "Between"),
        (Distribute::Evenly, "Evenly"),
    ];
    let aligns = [
        (Align::Start, "Start"),
        (Align::Center, "Center"),
        (Align::End, "End"),
        (Align::Stretch, "Stretch"),
    ];
    let settings = column((
        slider("Boxes", count).range(1..=12),
        slider("Gap", gap).range(0..=32).step(4),
        collapsible(
            "Flexbox",
            Value::new(true),
            (
                segmented(
                    "Direction",
                    direction,
                    [(Direction::Row, "Row"), (Direction::Column, "Column")],
                )
                .hide_label(),
                beside("Justify", dropdown("Justify content", justify, spreads)),
                beside("Align", dropdown("Align items", align, aligns)),
                toggle("Wrap", wraps),
            ),
        ),
        collapsible("Grid", Value::new(true), slider("Columns", tracks).range(2..=6)),
    ));
    let settings = controls("Arrangement", settings.gap(4));
    row((panel(panes).grow(1).basis(0).min_width(0), settings)).gap(16)
}

fn beside(label: &'static str, choice: Dropdown) -> impl View {
    row((text(label).width(56), choice.hide_label().grow(1))).align_items(Align::Center)
}

fn boxes(count: Value<usize>, size: impl Fn(AnyView, (f64, f64)) -> AnyView + 'static) -> Fragment {
    let away = Pose::new().scale(0.6).opacity(0.0);
    each(
        move || Vec::from_iter(0..count.get()),
        |index| *index,
        move |index| {
            let number = text((index.get() + 1).to_string())
                .font_weight(FontWeight::Semibold)
                .color(Color::BLACK.with_alpha(0.75));
            // code: The boxes
            // Each change is laid out once. The way there is only presentation.
            size(column(number), SIZES[index.get() % SIZES.len()])
                .padding(8)
                .radius(8)
                .gradient(wash(index.get()))
                .animate_layout(theme_mover(|movers| &movers.travel))
                .enter(away, theme_mover(|movers| &movers.enter))
                .exit(away, theme_mover(|movers| &movers.exit))
            // end
        },
    )
}
