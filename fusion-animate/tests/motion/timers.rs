//! Timeouts, intervals and sleeping.

use fusion_animate::{Clock, Timer, interval, sleep, timeout};
use fusion_core::{Scope, Value, deliver_sent, live_nodes, on_error, provide, spawn};

fn advance(seconds: f64) {
    Clock::presentation().advance(seconds).unwrap();
    deliver_sent(usize::MAX);
}

fn counter() -> (Value<u32>, impl Fn() + Copy) {
    let count = Value::new(0);
    (count, move || count.update(|count| *count += 1))
}

#[test]
fn a_timeout_asks_for_one_frame_and_rings_once() {
    let (rings, ring) = counter();
    timeout(2.0, ring);

    advance(0.5);
    assert_eq!((rings.get(), Clock::presentation().next_frame()), (0, Some(1.5)));
    advance(9.0);
    assert_eq!((rings.get(), Clock::presentation().next_frame()), (1, None));
}

#[test]
fn an_interval_rings_as_often_however_time_is_cut() {
    for frames in [1, 7, 60, 1_440] {
        let (rings, ring) = counter();
        let timer = interval(0.1, ring);
        (0..frames).for_each(|_| advance(6.0 / f64::from(frames)));
        timer.stop();
        assert_eq!(rings.get(), 60, "in {frames} frames");
    }
}

#[test]
fn stopping_takes_back_the_rings_of_this_frame_and_a_huge_step_has_few() {
    let ((stopped, ring), (endless, ring_on)) = (counter(), counter());
    let this = Value::new(None::<Timer>);
    this.set(Some(interval(1.0, move || {
        ring();
        this.get().unwrap().stop();
    })));
    interval(1.0, ring_on);

    advance(1e300);

    assert_eq!((stopped.get(), endless.get()), (1, 1_000));
}

#[test]
fn a_timer_keeps_its_scopes_time_and_its_contexts_clock() {
    let ((rings, ring), scope, clock) = (counter(), Scope::new(), Clock::new());
    scope.run(|| provide(clock, || interval(1.0, ring)));

    advance(5.0);
    clock.advance(0.75).unwrap();
    scope.pause();
    assert!(clock.is_idle());
    clock.advance(5.0).unwrap();
    scope.resume();
    assert_eq!((rings.get(), clock.next_frame()), (0, Some(0.25)));

    clock.advance(0.25).unwrap();
    scope.dispose();
    clock.advance(5.0).unwrap();
    assert_eq!((rings.get(), clock.is_idle()), (1, true));
}

#[test]
fn a_bad_time_is_reported_and_changes_nothing() {
    let ((rings, ring), (reports, report)) = (counter(), counter());
    on_error(move |_| report());
    let timer = timeout(1.0, ring);

    [f64::NAN, f64::INFINITY, -1.0].into_iter().for_each(|bad| timer.start(bad));
    timer.start_every(0.0);
    advance(1.0);

    assert_eq!((rings.get(), reports.get()), (1, 4));
}

#[test]
fn a_task_sleeps_on_the_clock_and_leaves_nothing() {
    let (steps, step) = counter();
    advance(0.0);
    let before = live_nodes();
    let task = spawn(async move {
        loop {
            sleep(1.0).await;
            step();
        }
    });

    [0.5, 0.5, 1.0, 0.5].into_iter().for_each(advance);
    task.cancel();

    assert_eq!((steps.get(), live_nodes(), Clock::presentation().is_idle()), (2, before, true));
}
