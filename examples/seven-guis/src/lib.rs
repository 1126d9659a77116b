//! The seven tasks of [7GUIs](https://eugenkiss.github.io/7guis/), a tab each.

mod cells;
mod circles;
mod counter;
mod crud;
mod flight;
mod temperature;
mod timer;

use fusion_wgpu::prelude::*;

/// The size that its window opens at.
pub const SIZE: Size = Size::new(720.0, 480.0);

type Task = (&'static str, fn() -> AnyView);

const TASKS: [Task; 7] = [
    ("Counter", || card(counter::counter())),
    ("Temperature", || card(temperature::converter())),
    ("Flight", || card(flight::booker())),
    ("Timer", || card(timer::timer())),
    ("CRUD", || page(crud::address_book())),
    ("Circles", || page(circles::drawer())),
    ("Cells", || page(cells::spreadsheet())),
];

/// The whole app.
pub fn app() -> impl View {
    let names = TASKS.map(|(name, _)| name).into_iter().enumerate();
    tabs("Tasks", Value::new(0), names, |index| TASKS[index].1())
        .keep_state()
        .padding(16)
        .padding_top(8)
}

/// A task that takes all the room.
fn page(task: impl View) -> AnyView {
    column(task.grow(1).min_height(0))
        .grow(1)
        .min_height(0)
        .padding(16)
        .radius(12)
        .background(theme_color(|colors| colors.panel))
        .border(1, theme_color(|colors| colors.line))
}

/// A small task, in the middle.
fn card(task: impl View) -> AnyView {
    page(scroll(task.width(340).margin(Length::Auto)))
}
