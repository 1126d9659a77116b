//! The threads that decode pictures and find the system's fonts.

use std::cell::Cell;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Each may hold a whole decoded photograph, so there are few.
const THREADS: usize = 2;

type Job = Box<dyn FnOnce() + Send>;

/// How many of one thread's jobs have not ended.
#[derive(Default)]
struct Unfinished {
    count: Mutex<usize>,
    changed: Condvar,
}

thread_local! {
    static UNFINISHED: Arc<Unfinished> = Arc::default();
    static HAS_STARTED: Cell<bool> = const { Cell::new(false) };
}

static QUEUE: LazyLock<Sender<Job>> = LazyLock::new(|| {
    let (sender, receiver) = channel::<Job>();
    let receiver = Arc::new(Mutex::new(receiver));
    for _ in 0..THREADS {
        let receiver = receiver.clone();
        let next = move || lock(&receiver).recv().ok();
        thread::spawn(move || std::iter::from_fn(next).for_each(|job| job()));
    }
    sender
});

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a job, which must not panic, on another thread.
pub(crate) fn in_background(job: impl FnOnce() + Send + 'static) {
    let unfinished = UNFINISHED.with(Arc::clone);
    *lock(&unfinished.count) += 1;
    HAS_STARTED.set(true);
    let counted = move || {
        job();
        *lock(&unfinished.count) -= 1;
        unfinished.changed.notify_all();
    };
    QUEUE.send(Box::new(counted)).expect("the workers never end");
}

/// Waits for this thread's jobs, and says whether it started any since the last call.
pub(crate) fn wait_for_workers() -> bool {
    UNFINISHED.with(|jobs| drop(jobs.changed.wait_while(lock(&jobs.count), |count| *count > 0)));
    HAS_STARTED.take()
}
