//! The Transitions page.

use fusion_wgpu::Offscreen;
use fusion_wgpu::testing::Harness;
use gallery::Page;

use crate::open;

#[test]
fn the_square_reaches_the_goal_with_no_jump_under_every_swap() {
    let mut ui = open(Page::Transitions);
    ui.settle();
    for kind in ["Tween", "Bézier", "Accel", "Spring"] {
        ui.click("Move");
        ui.advance(0.15);
        let in_flight = ui.bounds("square");
        assert_ne!(in_flight, ui.bounds("goal"));

        ui.click(kind);
        assert_eq!(ui.bounds("square"), in_flight);

        ui.settle();
        assert_eq!(ui.bounds("square"), ui.bounds("goal"));
    }
}

#[test]
fn a_click_on_the_stage_moves_the_goal_there() {
    let mut ui = open(Page::Transitions);

    ui.click("stage");

    assert!(ui.bounds("goal").center().distance(ui.bounds("stage").center()) < 1e-6);
}

#[test]
fn the_panel_slides_and_fades_out() {
    let mut ui = open(Page::Transitions);
    ui.click("Show the panel");
    ui.settle();
    let shown = ui.bounds("panel");

    ui.click("Show the panel");
    ui.settle();

    assert_eq!((ui.bounds("panel").x0 - shown.x0, ui.opacity("panel")), (120.0, 0.0));
}

#[test]
fn it_moves_by_itself_only_while_asked_to() {
    let mut ui = open(Page::Transitions);
    ui.click("Move by itself");
    (0..20).for_each(|_| ui.advance(1.0));
    assert!(!ui.is_idle());

    ui.click("Move by itself");
    ui.settle();
    ui.click("Kick");
    ui.advance(0.05);
    assert_ne!(ui.bounds("square"), ui.bounds("goal"));
}

#[test]
fn the_past_of_the_plot_is_the_future_that_it_showed() {
    let (mut ui, mut gpu) = (open(Page::Transitions), Offscreen::new().unwrap());
    ui.settle();
    let plot = ui.bounds("plot");
    // The height of the accent's line, so many seconds from the present.
    let mut line_at = |ui: &mut Harness, seconds: f64| {
        let (picture, x) =
            (gpu.render(ui).unwrap(), plot.x0 + plot.width() * (1.8 + seconds) / 2.8);
        let blueness =
            |&y: &u32| picture.pixel(x as u32, y)[2].saturating_sub(picture.pixel(x as u32, y)[1]);
        (plot.y0 as u32..plot.y1 as u32).max_by_key(blueness).unwrap()
    };

    ui.click("Move");
    let [start, overshoot, goal] = [-0.1, 0.32, 0.95].map(|seconds| line_at(&mut ui, seconds));
    assert!(overshoot > goal + 8 && goal > start + 40);

    (0..60).for_each(|_| ui.advance(1.0 / 60.0));
    assert!(line_at(&mut ui, -0.68).abs_diff(overshoot) <= 1);
}
