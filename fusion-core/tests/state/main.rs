//! The signal graph, through its public API.

mod bindings;
mod costs;
mod faults;
mod keyed;
mod model;
mod order;
mod scopes;
mod senders;
#[expect(clippy::type_complexity)]
mod signals;
mod tasks;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use fusion_core::{Report, on_error};

/// A list that closures can add to.
struct Log<T>(Rc<RefCell<Vec<T>>>);

impl<T> Log<T> {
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

#[track_caller]
fn panic_of<R>(f: impl FnOnce() -> R) -> String {
    let panic = catch_unwind(AssertUnwindSafe(f)).err().expect("a panic");
    let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
    literal.or_else(|| panic.downcast_ref().cloned()).expect("a message")
}
