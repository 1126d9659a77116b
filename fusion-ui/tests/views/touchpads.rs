//! The phases of a touchpad's gesture, as each platform reports them.

use fusion_ui::events::WheelPhase;
use fusion_ui::host::Input;
use fusion_ui::platform::Platform;
use fusion_ui::prelude::*;
use fusion_ui::testing::{Harness, with_platform};

const FRAME: f64 = 1.0 / 60.0;
const POINTER: Point = Point::new(50.0, 50.0);

/// A scroll of 100 pixels over content of `length`, inside a long page.
fn nested(length: f64) -> (Harness, Scroller, Scroller) {
    let (inner, outer) = (Scroller::new(), Scroller::new());
    let ui = Harness::strict(100.0, 200.0, || {
        let list = scroll(block().name("content").height(length)).scroller(inner).height(100);
        scroll((list, block().height(5_000))).scroller(outer)
    });
    (ui, inner, outer)
}

fn steps(ui: &mut Harness, count: usize, step: f64) {
    for _ in 0..count {
        ui.advance(FRAME);
        ui.touchpad(POINTER, (0.0, step));
    }
}

fn swipe(ui: &mut Harness, count: usize, step: f64) {
    ui.touchpad_start(POINTER);
    steps(ui, count, step);
    ui.touchpad_end();
}

/// Begins the second gesture by which macOS reports momentum.
fn start_momentum(ui: &mut Harness, step: f64) {
    ui.advance(FRAME);
    let start =
        Input::Wheel { delta: Vec2::new(0.0, step), notched: false, phase: WheelPhase::Start };
    ui.host().input(start, Clock::presentation().time());
}

#[test]
fn lifting_the_fingers_flings_only_where_the_system_sends_no_momentum() {
    for (platform, flings) in
        [(Platform::Linux, true), (Platform::MacOs, false), (Platform::Windows, false)]
    {
        with_platform(platform, || {
            let (mut ui, inner, _) = nested(5_000.0);
            swipe(&mut ui, 10, 10.0);
            ui.settle();
            // At 600 px/s, the fling's friction of 3 takes the content 200 px further.
            let expected = if flings { 300.0 } else { 100.0 };
            assert!((inner.offset().y - expected).abs() < 1.0, "{platform:?}: {}", inner.offset());
        });
    }
}

#[test]
fn fingers_that_rest_before_they_lift_fling_nothing_and_new_ones_catch_a_fling() {
    with_platform(Platform::Linux, || {
        let (mut ui, inner, _) = nested(5_000.0);
        ui.touchpad_start(POINTER);
        steps(&mut ui, 10, 10.0);
        ui.advance(0.2);
        ui.touchpad_end();
        ui.settle();
        assert_eq!(inner.offset().y, 100.0);

        swipe(&mut ui, 10, 10.0);
        steps(&mut ui, 1, 1.0);
        let caught = inner.offset().y;
        ui.settle();
        assert_eq!(inner.offset().y, caught);
    });
}

#[test]
fn on_macos_fingers_stretch_the_content_for_as_long_as_they_stay() {
    for (platform, stretches) in [(Platform::MacOs, true), (Platform::Linux, false)] {
        with_platform(platform, || {
            let (mut ui, ..) = nested(5_000.0);
            ui.touchpad_start(POINTER);
            steps(&mut ui, 4, -10.0);
            ui.advance(2.0);
            steps(&mut ui, 1, -10.0);
            let top = ui.bounds("content").y0;
            assert!(if stretches { top > 10.0 && top < 50.0 } else { top == 0.0 }, "{top}");

            ui.touchpad_end();
            ui.settle();
            assert_eq!(ui.bounds("content").y0, 0.0);
        });
    }
}

#[test]
fn a_stretch_whose_end_never_comes_is_let_go_with_the_focus() {
    with_platform(Platform::MacOs, || {
        let (mut ui, ..) = nested(5_000.0);
        ui.touchpad_start(POINTER);
        steps(&mut ui, 4, -10.0);

        ui.blur_window();
        ui.settle();

        assert_eq!(ui.bounds("content").y0, 0.0);
    });
}

#[test]
fn momentum_stays_with_its_scroll_and_bounces_once_at_the_end() {
    with_platform(Platform::MacOs, || {
        let (mut ui, inner, outer) = nested(250.0);
        swipe(&mut ui, 5, 20.0);

        start_momentum(&mut ui, 20.0);
        steps(&mut ui, 5, 20.0);
        assert!(inner.offset().y > 151.0, "{}", inner.offset());
        steps(&mut ui, 60, 20.0);

        assert!((inner.offset().y - 150.0).abs() < 0.5, "{}", inner.offset());
        assert_eq!(outer.offset().y, 0.0);
    });
}

#[test]
fn a_new_touch_at_the_end_of_a_scroll_moves_the_page_around_it() {
    with_platform(Platform::MacOs, || {
        let (mut ui, _, outer) = nested(200.0);
        swipe(&mut ui, 5, 20.0);
        swipe(&mut ui, 2, 20.0);
        assert_eq!(outer.offset().y, 40.0);
    });
}
