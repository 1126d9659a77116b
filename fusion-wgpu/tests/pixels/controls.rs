//! How the controls look.

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use fusion_wgpu::ui::controls::{navigation_page, navigation_stack, range_slider, sheet};

use crate::snapshot::snapshot;

/// Shows a view in the light theme and in the dark one, side by side, with the first stop focused.
pub(crate) fn both_themes<V: View>(height: f64, view: impl Fn() -> V + 'static) -> Harness {
    let mut ui = Harness::strict(560.0, height, move || {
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

#[test]
fn range_sliders() {
    let all = || range_slider("Price", Value::new(20..=65)).format(|euros| format!("€{euros}"));
    snapshot("range-slider", &mut both_themes(80.0, all));
}

#[test]
fn checkboxes() {
    let one = |label, on| checkbox(label, Value::new(on));
    let all = move || {
        column((
            one("Ticked", true),
            one("Clear", false),
            one("Some", false).mixed(true),
            one("Disabled", true).enabled(false),
        ))
    };
    snapshot("checkbox", &mut both_themes(144.0, all));
}

#[test]
fn radios() {
    let all = || radio_group("Delivery", Value::new(1), [(0, "Tomorrow"), (1, "In a week")]);
    snapshot("radio-group", &mut both_themes(112.0, all));
}

#[test]
fn tab_rows() {
    let pages = [("General", "General"), ("Keys", "Keys"), ("About", "About")];
    snapshot(
        "tabs",
        &mut both_themes(104.0, move || tabs("Settings", Value::new("Keys"), pages, text)),
    );
}

#[test]
fn progress_bars_and_spinners() {
    reduced_motion().set(true);
    let all = || {
        row((progress("Copying", 0.4).grow(1), spinner("Waiting"))).gap(24).align_items(Align::End)
    };
    snapshot("progress", &mut both_themes(68.0, all));
}

#[test]
fn sections_links_and_dividers() {
    let all = || {
        let closed = collapsible("Closed", Value::new(false), ());
        column((collapsible("Open", Value::new(true), link("Learn more")), divider(), closed))
            .gap(4)
    };
    snapshot("collapsible", &mut both_themes(136.0, all));
}

#[test]
fn splits() {
    let all =
        || split("Width", Value::new(0.35), text("Files"), text("Editor").padding_left(8)).grow(1);
    snapshot("split", &mut both_themes(80.0, all));
}

#[test]
fn tables() {
    let all = || {
        let moons = Value::new(vec![("Io", 3_643), ("Europa", 3_122), ("Titan", 5_150)]);
        table("Moons", moons, |moon| moon.0)
            .column("Moon", |moon| text(moon.get().0))
            .sort_by_key(|moon| moon.0)
            .column_width(110)
            .column("Width", |moon| text(format!("{} km", moon.get().1)))
            .column_width(110)
            .select_one(Value::new(Some("Io")))
    };
    let mut ui = both_themes(164.0, all);
    ui.key("Enter");
    ui.settle();
    snapshot("table", &mut ui);
}

/// Shows a view in one theme, and presses keys to open what it floats.
pub(crate) fn opened<C: Children>(
    name: &str,
    theme: Theme,
    height: f64,
    keys: &str,
    view: impl FnOnce() -> C,
) {
    let mut ui =
        Harness::strict(400.0, height, || column(view()).padding(16).align_items(Align::Start));
    ui.set_theme(theme);
    keys.split(' ').for_each(|key| ui.key(key));
    (0..3).for_each(|_| ui.advance(1.0));
    snapshot(name, &mut ui);
}

#[test]
fn dropdowns() {
    let papers = [(4, "A4"), (3, "A3"), (0, "Letter")];
    opened("dropdown", Theme::light(), 200.0, "Tab Enter ArrowDown", || {
        dropdown("Paper", Value::new(4), papers).width(200)
    });
}

#[test]
fn menus() {
    opened("menu", Theme::dark(), 200.0, "Tab Enter End ArrowRight", || {
        let export =
            submenu("Export", [menu_item("PNG").checked(true), menu_item("PDF").checked(false)]);
        menu_button(
            "File",
            [
                menu_item("Save").hint("Ctrl+S"),
                menu_item("Revert").enabled(false),
                menu_divider(),
                export,
            ],
        )
    });
}

#[test]
fn tooltips() {
    opened("tooltip", Theme::light(), 96.0, "Tab", || {
        button("Sync").tooltip("Send your changes").margin_top(32).margin_left(40)
    });
}

#[test]
fn popovers() {
    opened("popover", Theme::light(), 160.0, "Tab Enter", || {
        let (opener, open) = (ViewRef::new(), Value::new(false));
        let content = || slider("Zoom", Value::new(50)).width(200);
        (
            button("View").view_ref(opener).on_click(move || open.set(true)),
            popover("Options", open, opener, content),
        )
    });
}

#[test]
fn dialogs() {
    opened("dialog", Theme::light(), 200.0, "Tab Tab", || {
        dialog("Discard the draft?", Value::new(true), || {
            let buttons = row((button("Keep"), button("Discard").danger()))
                .gap(8)
                .justify_content(Distribute::End);
            (text("It cannot be brought back."), buttons)
        })
    });
}

#[test]
fn sheets() {
    opened("sheet", Theme::light(), 240.0, "Tab", || {
        let stop = |name| (text(name).padding_y(10), divider());
        let stops = move || scroll(["Harbour", "Old Town", "University", "Airport"].map(stop));
        sheet("Stops", Value::new(true), stops).detents([percent(75), percent(95)])
    });
}

#[test]
fn navigation_stacks() {
    let mut ui = Harness::strict(400.0, 180.0, || {
        let moons = ["Io", "Europa", "Ganymede"].map(|moon| text(moon).padding_y(10));
        let first = navigation_page("Moons", moons).padding_left(100);
        navigation_stack(Value::new(vec!["Europa"]), first, |moon| {
            navigation_page(moon, text("An ocean under the ice")).padding(16)
        })
    });
    ui.touch((10.0, 100.0));
    ui.touch((180.0, 100.0));
    snapshot("navigation", &mut ui);
}

#[test]
fn toasts() {
    opened("toast", Theme::dark(), 148.0, "Tab", || {
        let toasts = Toasts::new();
        ["Draft saved", "Two files uploaded"].into_iter().for_each(|news| toasts.show(news));
    });
}
