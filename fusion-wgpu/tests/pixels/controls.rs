//! How the controls look.

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;

use crate::snapshot::snapshot;

/// Shows a view in the light theme and in the dark one, side by side, with the first stop focused.
fn both_themes<V: View>(height: f64, view: impl Fn() -> V + 'static) -> Harness {
    let mut ui = Harness::new(560.0, height, move || {
        let side = |theme| {
            themed(theme, || {
                column(view()).padding(16).background(theme_color(|colors| colors.panel))
            })
        };
        grid((side(Theme::light()), side(Theme::dark()))).columns([Track::StrictFraction(1.0); 2])
    });
    ui.key("Tab");
    ui.settle();
    ui
}

#[test]
fn buttons() {
    let all =
        || row((button("Save").primary(), button("Cancel"), button("Undo").enabled(false))).gap(8);
    snapshot("button", &mut both_themes(64.0, all));
}

#[test]
fn toggles() {
    let one = |label, on| toggle(label, Value::new(on));
    let all = move || {
        column((one("Wi-Fi", true), one("Bluetooth", false), one("Roaming", true).enabled(false)))
    };
    snapshot("toggle", &mut both_themes(128.0, all));
}

#[test]
fn segments() {
    let all = || segmented("View", Value::new(1), [(0, "Day"), (1, "Week"), (2, "Month")]);
    snapshot("segmented", &mut both_themes(92.0, all));
}

#[test]
fn sliders() {
    let one = |label, value: i32| slider(label, Value::new(value));
    let all = move || {
        column((
            one("Volume", 40),
            one("Balance", 70).enabled(false),
            one("Battery", 85).read_only(true),
        ))
    };
    snapshot("slider", &mut both_themes(176.0, all));
}

#[test]
fn vertical_sliders() {
    let one = |label, value: i32| slider(label, Value::new(value)).vertical().grow(1).basis(0);
    let all = move || {
        let meter = one("Level", 85).read_only(true);
        meter.handle().set_display(50.0);
        row((one("Bass", 40), one("Treble", 70).enabled(false), meter))
    };
    snapshot("slider-vertical", &mut both_themes(208.0, all));
}
