//! The Timelines page.

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use gallery::Page;

use crate::open;

fn statuses(ui: &mut Harness) -> [String; 2] {
    ["Simulation status", "Presentation status"]
        .map(|name| ui.text(name).lines().last().unwrap().into())
}

fn half_a_second_in() -> Harness {
    let mut ui = open(Page::Timelines);
    ui.click("Play");
    ui.advance(0.5);
    ui
}

#[test]
fn the_sprite_moves_turns_and_scales_while_the_panel_slides_in() {
    let mut ui = open(Page::Timelines);
    ui.click("Play");
    ui.advance(0.0);
    let (sprite, panel) = (ui.bounds("sprite"), ui.bounds("panel"));
    assert_eq!((ui.opacity("panel"), ui.text("Health")), (0.0, "75".into()));

    ui.advance(1.5);
    assert_eq!((ui.opacity("panel"), panel.x0 - ui.bounds("panel").x0), (1.0, 120.0));
    assert!(ui.bounds("sprite").x0 > sprite.x1);
    assert!((ui.bounds("sprite").width() / sprite.width() - 1.6).abs() < 1e-6);
    ui.advance(0.25);
    assert!(ui.bounds("sprite").width() / sprite.width() > 2.0, "only a turn makes it this wide");

    ui.settle();
    assert_eq!(statuses(&mut ui), ["Completed · 3.0 of 3.0 s", "Completed · 2.0 of 2.0 s"]);
}

#[test]
fn the_transport_pauses_resumes_stops_and_finishes_both() {
    let mut ui = half_a_second_in();
    for (button, state, seconds) in
        [("Pause", "Paused", 0.5), ("Resume", "Playing", 1.0), ("Stop", "Stopped", 1.0)]
    {
        ui.click(button);
        ui.advance(0.5);
        let expected = [3, 2].map(|length| format!("{state} · {seconds:.1} of {length}.0 s"));
        assert_eq!(statuses(&mut ui), expected);
    }

    ui.click("Play");
    ui.click("Finish");
    assert_eq!(statuses(&mut ui), ["Completed · 3.0 of 3.0 s", "Completed · 2.0 of 2.0 s"]);
}

#[test]
fn a_paused_simulation_holds_only_the_sprite_and_ends_with_the_page() {
    let mut ui = half_a_second_in();
    let sprite = ui.bounds("sprite");

    ui.click("Pause the simulation");
    ui.settle();
    assert_eq!(statuses(&mut ui), ["Clock paused · 0.5 of 3.0 s", "Completed · 2.0 of 2.0 s"]);
    assert_eq!(ui.bounds("sprite"), sprite);

    ui.click("Spaces");
    ui.settle();
    assert!(!Clock::simulation().is_paused());
}

#[test]
fn health_changes_at_once_within_its_range_and_the_bar_catches_up() {
    let mut ui = half_a_second_in();
    for (button, health) in [("Heal", "100"), ("Hit", "0")] {
        (0..6).for_each(|_| ui.click(button));
        assert_eq!(ui.text("Health"), health);
        ui.advance(0.6);
        assert_eq!(statuses(&mut ui)[1], "Playing · 0.6 of 1.2 s");
        assert_eq!(ui.opacity("panel"), 1.0);
    }
}

#[test]
fn the_scrubber_takes_the_ball_through_its_keys() {
    let mut ui = open(Page::Timelines);
    ui.click("Scrub");
    let mut ball_after = |keys: &[&str]| {
        keys.iter().for_each(|key| ui.key(key));
        ui.bounds("ball").center()
    };

    let (first, last) = (ball_after(&["Home"]), ball_after(&["End"]));
    let third = ball_after(&["PageDown"; 10]);
    let second = ball_after(&["PageDown"; 5]);

    assert!(first.x < last.x && first.y < last.y);
    assert_eq!(second, Point::new(first.lerp(last, 0.25).x, last.y));
    assert_eq!(third, Point::new(first.lerp(last, 0.5).x, first.y));
}
