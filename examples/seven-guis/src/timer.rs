//! Task 4: a timer whose duration changes while it runs.

use fusion_wgpu::prelude::*;

pub(crate) fn timer() -> impl View {
    let duration = Value::new(10.0);
    // Elapsed time is motion: towards the duration at one second a second, and never back.
    let elapsed =
        Transition::new(duration, Mover::asymmetric(Mover::max_velocity(1.0), Mover::hold()));
    let reset = move || elapsed.set_position(0.0);
    reset();

    let share = move || if duration.get() > 0.0 { elapsed.get() / duration.get() } else { 1.0 };
    column((
        text(move || format!("{:.1} s", elapsed.get()))
            .name("elapsed")
            .font_size(48)
            .tabular_figures(true)
            .text_align(TextAlign::Center),
        progress("Elapsed", share),
        slider("Duration", duration)
            .range(0..=30)
            .step(0.5)
            .format(|seconds| format!("{seconds:.1} s")),
        button("Reset").primary().on_click(reset),
    ))
    .gap(16)
}
