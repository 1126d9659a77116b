//! The probe's main window: where it opens, and whether it has a frame of its own.

use std::env::var;

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::{title_bar, window_frame};

/// Applies `PROBE_OWN_FRAME`, `PROBE_TRANSPARENT`, and `PROBE_PLACE` as [`print_place`] prints it.
pub(crate) fn configured(app: App) -> App {
    let mut app = app.decorations(var("PROBE_OWN_FRAME").is_err());
    if var("PROBE_TRANSPARENT").is_ok() {
        app = app.transparent();
    }
    let Ok(place) = var("PROBE_PLACE") else { return app };
    let words: Vec<_> = place.split(' ').collect();
    let [x, y, width, height] = [0, 1, 2, 3].map(|at| words[at].parse().unwrap());
    app.position(Value::new(Some(Point::new(x, y))))
        .restored_size(Value::new(Size::new(width, height)))
        .maximized(Value::new(words[4] == "true"))
}

/// Puts a title bar 40 pixels high over the content, if the window has no decorations.
pub(crate) fn framed(content: AnyView) -> AnyView {
    match var("PROBE_OWN_FRAME") {
        Ok(_) => window_frame((title_bar(text("Probe")).height(40), content.grow(1))),
        Err(_) => content,
    }
}

pub(crate) fn print_place(window: Window) {
    let Point { x, y } = window.position().get().unwrap_or(Point::new(f64::NAN, f64::NAN));
    let Size { width, height } = window.restored_size().get();
    println!("place {x} {y} {width} {height} {}", window.maximized().get());
}
