//! Tests of the public API.

mod animators;
mod api_motion;
mod api_timeline;
mod clocks;
mod costs;
mod faults;
mod keyframes;
mod movers;
mod properties;
mod reference;
mod spaces;
mod timeline;
mod timers;

use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::Clock;
use fusion_core::{Report, on_error};

fn advance(seconds: f64) {
    Clock::presentation().advance(seconds).unwrap();
}

/// Fails on NaN too.
#[track_caller]
fn assert_within(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert_within(actual, expected, 1e-9 * expected.abs().max(1.0));
}

/// A list that callbacks add to.
#[derive(Clone)]
struct Log<T>(Rc<RefCell<Vec<T>>>);

impl<T: 'static> Log<T> {
    fn new() -> Self {
        Self(Rc::default())
    }

    fn sink(&self) -> impl Fn(T) + Clone + use<T> {
        let entries = self.0.clone();
        move |entry| entries.borrow_mut().push(entry)
    }

    fn take(&self) -> Vec<T> {
        self.0.take()
    }
}

fn reports() -> Log<Report> {
    let log = Log::new();
    let sink = log.sink();
    on_error(move |report| sink(report.clone()));
    log
}
