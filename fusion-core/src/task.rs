//! Futures that run on the graph's own thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Wake, Waker};

use crate::graph::untrack;
use crate::observer::Observer;
use crate::scope::Scope;
use crate::sender::Sender;
use crate::value::Value;

/// A future that was given to [`spawn`]. It runs whether or not this handle is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Task(Scope);

/// Wakes a task by giving the value that it follows a number that it has never had.
struct Bell {
    rings: AtomicU64,
    sender: Sender<u64>,
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.sender.set(self.rings.fetch_add(1, Ordering::Relaxed) + 1);
    }
}

/// Runs a future on this thread, where it can use state like any handler.
///
/// It runs now, up to its first wait, and goes on in the frame after it is woken. The current
/// scope owns it and whatever it makes: it waits while that is paused, and is dropped with it.
///
/// ```
/// # use fusion_core::{Value, spawn};
/// # async fn fetch_name() -> String { "Ada".into() }
/// let name = Value::new(String::new());
/// spawn(async move { name.set(fetch_name().await) });
/// # assert_eq!(name.get(), "Ada");
/// ```
#[track_caller]
pub fn spawn(future: impl Future<Output = ()> + 'static) -> Task {
    let (owner, task, mut future) = (Scope::current(), Scope::new(), Box::pin(future));
    task.run(|| {
        let rung = Value::new(0);
        let waker = Waker::from(Arc::new(Bell { rings: AtomicU64::new(0), sender: rung.sender() }));
        Observer::new(move || {
            rung.get();
            let poll = || future.as_mut().poll(&mut Context::from_waker(&waker));
            if untrack(|| owner.run(poll)).is_ready() {
                task.dispose();
            }
        });
    });
    Task(task)
}

impl Task {
    /// Drops the future where it waits.
    pub fn cancel(self) {
        self.0.dispose();
    }

    /// Whether it has run to its end, or has been dropped.
    pub fn has_ended(self) -> bool {
        self.0.is_disposed()
    }
}
