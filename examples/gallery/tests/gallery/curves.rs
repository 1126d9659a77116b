//! The Curves page.

use fusion_wgpu::testing::Harness;
use gallery::Page;

use crate::open;

fn places(ui: &mut Harness) -> [f64; 4] {
    [0, 1, 2, 3].map(|lane| ui.bounds(&format!("racer {lane}")).x0)
}

#[test]
fn every_family_races_in_its_own_way_to_one_finish() {
    let mut ui = open(Page::Curves);
    ui.settle();
    let finish = [places(&mut ui)[0]; 4];
    let mut seen = Vec::new();
    let families = "Timed Limited Modified Sine Quad Cubic Quart Quint Expo Circ Back Elastic \
                    Bounce CSS Steps Springs";
    for family in families.split(' ') {
        ui.click(family);
        assert!(places(&mut ui).iter().any(|&x| x < finish[0] - 200.0), "{family} starts anew");
        ui.advance(0.4);
        let in_flight = places(&mut ui);
        assert_eq!(ui.semantics(family).checked, Some(true));
        assert!(!seen.contains(&in_flight), "{family} races like another family");
        seen.push(in_flight);

        ui.advance(10.0);
        assert_eq!(places(&mut ui), finish, "{family}");
    }
}

#[test]
fn a_lane_names_its_mover_and_follows_the_duration() {
    let mut ui = open(Page::Curves);
    ui.click("Quad");
    ui.settle();
    ui.click("Duration");
    ui.key("End");
    assert_eq!(ui.text("lane 1"), "at rest in 4.00 s");
    assert!(ui.exists("In and out"));

    let start = places(&mut ui)[0];
    ui.click("Race");
    ui.advance(2.0);
    let half_time = places(&mut ui);
    ui.advance(2.0);

    let course = places(&mut ui)[0] - start;
    let percents = half_time.map(|x| (100.0 * (x - start) / course).round());
    assert_eq!(percents, [25.0, 75.0, 50.0, 50.0]);
}

#[test]
fn it_races_by_itself_only_while_asked_to() {
    let mut ui = open(Page::Curves);
    ui.click("Race by itself");
    (0..10).for_each(|_| ui.advance(5.0));
    let before = places(&mut ui);
    ui.advance(0.5);
    assert_ne!(places(&mut ui), before);

    ui.click("Race by itself");
    ui.settle();
    assert!(ui.is_idle());
}
