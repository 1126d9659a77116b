//! What goes on, and what waits, while no window shows.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

#[test]
fn timers_on_the_default_clock_go_on_while_motion_and_the_simulation_wait() {
    let saves = Value::new(0);
    let steps = Value::new(0);
    let x = Animator::new(0.0, Mover::linear(10.0));
    let mut ui = Harness::strict(100.0, 100.0, || {
        interval(2.0, move || saves.update(|count| *count += 1));
        provide(Clock::simulation(), || interval(2.0, move || steps.update(|count| *count += 1)));
    });
    x.move_to(10.0, Mover::linear(10.0));
    ui.advance(1.0);

    ui.set_window_visible(false);
    ui.advance(6.0);
    assert_eq!((saves.get(), steps.get(), x.get()), (3, 0, 1.0));

    ui.set_window_visible(true);
    ui.advance(1.0);
    assert_eq!((saves.get(), steps.get(), x.get()), (4, 1, 2.0));
}

#[test]
fn a_paused_clock_or_scope_still_holds_its_timers() {
    let fired = Value::new(0);
    let scope = Scope::new();
    let count = move || fired.update(|count| *count += 1);
    let mut ui = Harness::strict(100.0, 100.0, || ());
    ui.set_window_visible(false);

    scope.run(|| timeout(1.0, count));
    scope.pause();
    ui.advance(5.0);
    Clock::presentation().pause();
    timeout(1.0, count);
    ui.advance(5.0);

    assert_eq!(fired.get(), 0);
}

#[test]
fn a_toast_that_comes_while_the_window_is_hidden_is_there_when_the_user_returns() {
    let mut ui = Harness::strict(400.0, 300.0, || {
        let toasts = Toasts::new();
        timeout(1.0, move || toasts.show("Exported"));
    });

    ui.set_window_visible(false);
    ui.advance(2.0);
    ui.advance(600.0);
    ui.set_window_visible(true);
    ui.advance(4.0);
    assert!(ui.exists("Exported"));

    ui.settle();
    assert!(!ui.exists("Exported"));
}

#[test]
fn motion_goes_on_while_any_window_shows() {
    let x = Animator::new(0.0, Mover::linear(10.0));
    let mut ui = Harness::strict(100.0, 100.0, || window("Other", Value::new(true), block));
    ui.set_window_visible(false);

    x.move_to(10.0, Mover::linear(10.0));
    ui.advance(1.0);

    assert_eq!(x.get(), 1.0);
}
