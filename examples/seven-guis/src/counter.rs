//! Task 1: a button that counts its clicks.

use fusion_wgpu::prelude::*;

pub(crate) fn counter() -> impl View {
    let count = Value::new(0_u64);
    column((
        text(move || count.get().to_string()).font_size(48).tabular_figures(true),
        button("Count").primary().on_click(move || count.update(|count| *count += 1)),
    ))
    .gap(16)
    .center()
}
