//! Task 6: circles that are drawn and resized, with undo.

use fusion_wgpu::prelude::*;

/// How far an arrow key moves the cursor.
const STEP: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
struct Circle {
    centre: Point,
    diameter: f64,
}

pub(crate) fn drawer() -> impl View {
    let circles = Value::new(Vec::new());
    let history = History::new(circles);
    let tool = |label, symbol: Icon, keys, step: fn(History<_>)| {
        button(label)
            .icon(icon(symbol))
            .on_click(move || step(history))
            .shortcut(keys, move || step(history))
    };
    let tools = row((
        tool("Undo", Icon::Undo2, "Mod+Z", History::undo).enabled(move || history.can_undo()),
        tool("Redo", Icon::Redo2, "Mod+Shift+Z", History::redo).enabled(move || history.can_redo()),
        text("Click to draw. A circle's menu resizes it.")
            .color(theme_color(|colors| colors.muted))
            .margin_left(Length::Auto),
    ));
    column((tools.gap(8).align_items(Align::Center), sheet(circles, history).grow(1))).gap(12)
}

fn sheet(circles: Value<Vec<Circle>>, history: History<Vec<Circle>>) -> impl View {
    let (this, cursor) = (ViewRef::new(), Value::new(Point::new(64.0, 64.0)));
    // The circle that the latest press or key was on, and the one whose dialog shows.
    let (target, adjusted) = (Value::new(None), Value::new(None));
    let pointed_at = Computed::new(move || circles.with(|circles| nearest(circles, cursor.get())));
    let selected = move || adjusted.get().or(pointed_at.get());

    let discs = each(
        move || Vec::from_iter(circles.get().into_iter().enumerate()),
        |&(index, _)| index,
        move |entry| disc(move || entry.get().1, move || selected() == Some(entry.get().0)),
    );
    let crosshair = icon(Icon::Plus)
        .absolute(true)
        .offset(move || cursor.get() - Point::new(8.0, 8.0))
        .visible(move || this.status().focus_visible);
    let adjust = menu_item("Adjust diameter…")
        .enabled(move || target.get().is_some())
        .on_click(move || adjusted.set(target.get()));
    let close = move || {
        history.commit();
        adjusted.set(None);
    };
    let dialog = show_some(adjusted, move |index| {
        let diameter = slider("Diameter", field!(circles[index.get()].diameter)).range(4..=240);
        let done = button("Done").primary().align_self(Align::End).on_click(close);
        modal("Adjust the circle", (diameter.step(1), done))
            .on_dismiss(close)
            .width(300)
            .margin_top(Length::Auto)
    });

    let surface = column((discs, crosshair))
        .label("Sheet")
        .cursor(Cursor::Crosshair)
        .view_ref(this)
        .focusable(true)
        .on_pointer(move |event| {
            cursor.set(event.position);
            if event.phase == PointerPhase::Down {
                target.set(pointed_at.get());
            }
        })
        .on_key(move |event| {
            target.set(pointed_at.get());
            let step = match event.key {
                Key::ArrowLeft => Vec2::new(-STEP, 0.0),
                Key::ArrowRight => Vec2::new(STEP, 0.0),
                Key::ArrowUp => Vec2::new(0.0, -STEP),
                Key::ArrowDown => Vec2::new(0.0, STEP),
                _ => return,
            };
            if this.size().to_rect().contains(cursor.get() + step) {
                cursor.set(cursor.get() + step);
            }
        })
        .on_click(move || {
            if pointed_at.get().is_none() {
                history.edit(|all| all.push(Circle { centre: cursor.get(), diameter: 48.0 }));
            }
        })
        .context_menu("Circle", [adjust])
        .grow(1)
        .radius(8)
        .clip(true)
        .background(theme_color(|colors| colors.sunken));
    column((surface, dialog))
}

/// Of the circles that `point` lies in, the one whose centre is nearest.
fn nearest(circles: &[Circle], point: Point) -> Option<usize> {
    let distance = |index: &usize| circles[*index].centre.distance(point);
    (0..circles.len())
        .filter(|index| distance(index) < circles[*index].diameter / 2.0)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn disc(
    circle: impl Fn() -> Circle + Copy + 'static,
    is_selected: impl Fn() -> bool + 'static,
) -> impl View {
    let (colors, gone) = (palette(), Pose::new().scale(0.0));
    let diameter = Transition::new(move || circle().diameter, theme_mover(|movers| &movers.enter));
    block()
        .label(move || format!("Circle at {:.0}", circle().centre))
        .absolute(true)
        .left(move || circle().centre.x - diameter.get() / 2.0)
        .top(move || circle().centre.y - diameter.get() / 2.0)
        .size(diameter)
        .radius(1000)
        .border(2, move || colors().accent)
        .background(move || colors().accent.with_alpha(if is_selected() { 0.4 } else { 0.08 }))
        .transition(theme_mover(|movers| &movers.color))
        .enter(gone, theme_mover(|movers| &movers.travel))
        .exit(gone, theme_mover(|movers| &movers.exit))
}
