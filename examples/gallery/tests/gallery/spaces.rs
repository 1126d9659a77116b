//! The Spaces page.

use fusion_wgpu::testing::Harness;
use gallery::Page;

use crate::open;

fn dials(ui: &mut Harness) -> [String; 2] {
    ["Linear reading", "Wrapped reading"].map(|name| ui.text(name))
}

fn colors(ui: &mut Harness) -> [String; 4] {
    ["Oklab", "Oklch", "Linear sRGB", "sRGB"].map(|space| ui.text(&format!("{space} colour")))
}

#[test]
fn one_needle_takes_the_long_way_and_the_other_the_short() {
    let mut ui = open(Page::Spaces);

    ui.click("Turn");
    ui.advance(0.75);
    assert_eq!(dials(&mut ui), ["160° · turns 240°", "340° · turns 120°"]);
    let needles = ["Linear needle", "Wrapped needle"].map(|name| ui.bounds(name).size());
    assert!((needles[0] - needles[1]).to_vec2().length() < 1e-6, "they lie opposite");

    ui.click("Heading");
    ui.key("End");
    ui.settle();
    assert!(dials(&mut ui).iter().all(|reading| reading.starts_with("355°")));
}

#[test]
fn one_fade_passes_through_other_colours_in_each_space() {
    let mut ui = open(Page::Spaces);
    for (pair, end) in [("Red", "#00d060"), ("Blue", "#ffe020"), ("Black", "#ffffff")] {
        ui.click(pair);
        assert_eq!(colors(&mut ui), [end; 4]);
    }
    ui.click("Duration");
    ui.key("End");

    ui.click("Fade");
    ui.advance(2.0);
    assert_eq!(colors(&mut ui)[..3], ["#636363", "#636363", "#bcbcbc"]);
    assert!(["#7f7f7f", "#808080"].contains(&colors(&mut ui)[3].as_str()));

    ui.settle();
    assert_eq!(colors(&mut ui), ["#000000"; 4]);
}
