//! Gathering what callbacks are given. The other crates' tests use it too.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_core::{Report, on_error};

/// A list that closures can add to.
#[derive(Clone)]
pub(crate) struct Log<T>(pub Rc<RefCell<Vec<T>>>);

impl<T> Log<T> {
    pub(crate) fn new() -> Self {
        Self(Rc::default())
    }

    pub(crate) fn sink(&self) -> impl Fn(T) + Clone + use<T> {
        let entries = self.0.clone();
        move |entry| entries.borrow_mut().push(entry)
    }

    pub(crate) fn take(&self) -> Vec<T> {
        self.0.take()
    }
}

pub(crate) fn reports() -> Log<Report> {
    let log = Log::new();
    let sink = log.sink();
    on_error(move |report| sink(report.clone()));
    log
}
