//! Flexbox and grid as state, in a pane that can be resized.

use fusion_wgpu::prelude::*;

use crate::parts::{controls, muted, panel, wash, well};

const SIZES: [(f64, f64); 6] =
    [(72.0, 56.0), (112.0, 88.0), (56.0, 56.0), (88.0, 112.0), (128.0, 64.0), (64.0, 80.0)];

pub(super) fn page() -> AnyView {
    let (direction, justify, align) =
        (Value::new(Direction::Row), Value::new(Distribute::Start), Value::new(Align::Start));
    let (wraps, gap, count, tracks) =
        (Value::new(true), Value::new(12), Value::new(6_usize), Value::new(4_usize));

    let flex =
        column(boxes(count, |view, (width, height)| view.min_width(width).min_height(height)))
            .name("flexbox")
            .direction(direction)
            .justify_content(justify)
            .align_items(align)
            .wrap(wraps);
    let cells = grid(boxes(count, |view, (width, _)| {
        view.min_height(48).column_span(if width > 120.0 { 2 } else { 1 })
    }))
    .name("grid")
    .columns(move || vec![Track::StrictFraction(1.0); tracks.get()]);
    let stage = |content: AnyView| well(content.gap(gap).grow(1).min_height(0)).grow(1).padding(12);
    let panes = split("Height of the flexbox", Value::new(0.6), stage(flex), stage(cells))
        .vertical()
        .gap(2)
        .grow(1);

    let spreads = [
        (Distribute::Start, "Start"),
        (Distribute::Center, "Center"),
        (Distribute::End, "End"),
        (Distribute::Between, "Space between"),
        (Distribute::Evenly, "Space evenly"),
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
                dropdown("Justify content", justify, spreads),
                dropdown("Align items", align, aligns),
                toggle("Wrap", wraps),
            ),
        ),
        collapsible("Grid", Value::new(true), slider("Columns", tracks).range(2..=6)),
        muted("Each change is laid out once. The way there is only presentation."),
    ));
    let settings = controls("Arrangement", scroll(settings.gap(12)).margin(-8).padding(8));
    row((panel(panes).grow(1).basis(0).min_width(0), settings)).gap(16)
}

fn boxes(count: Value<usize>, size: fn(AnyView, (f64, f64)) -> AnyView) -> Fragment {
    let away = Pose::new().scale(0.6).opacity(0.0);
    each(
        move || (0..count.get()).collect::<Vec<_>>(),
        |index| *index,
        move |index| {
            let number = text((index.get() + 1).to_string())
                .font_weight(FontWeight::Semibold)
                .color(Color::BLACK.with_alpha(0.75));
            size(column(number), SIZES[index.get() % SIZES.len()])
                .padding(8)
                .radius(8)
                .gradient(wash(index.get()))
                .animate_layout(theme_mover(|movers| &movers.travel))
                .enter(away, theme_mover(|movers| &movers.enter))
                .exit(away, theme_mover(|movers| &movers.exit))
        },
    )
}
