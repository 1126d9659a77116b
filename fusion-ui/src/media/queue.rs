//! The loads that wait for a worker, of which those in sight go first.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use crate::workers::{lock_ignoring_poison, run_in_background};

type Job = Box<dyn FnOnce() + Send>;

thread_local! {
    static WAITING: Arc<Mutex<VecDeque<Weak<LoadSlot>>>> = Arc::default();
}

/// One loader's place in the queue. Dropping the slot cancels a load that has not begun.
#[derive(Default)]
pub(super) struct LoadSlot {
    pub is_in_view: AtomicBool,
    job: Mutex<Option<Job>>,
}

impl LoadSlot {
    pub(super) fn enqueue(self: &Arc<Self>, job: Job) {
        *lock_ignoring_poison(&self.job) = Some(job);
        let waiting = WAITING.with(Arc::clone);
        lock_ignoring_poison(&waiting).push_back(Arc::downgrade(self));
    }

    /// Takes back the load that waits in this slot, and returns whether there was one.
    pub(super) fn withdraw(self: &Arc<Self>) -> bool {
        let was_waiting = lock_ignoring_poison(&self.job).take().is_some();
        if was_waiting {
            let this = Arc::downgrade(self);
            WAITING.with(|all| lock_ignoring_poison(all).retain(|slot| !slot.ptr_eq(&this)));
        }
        was_waiting
    }
}

/// Has workers run `count` more loads. Each chooses its load only when it is free, so that the
/// order follows a scroll.
pub(super) fn run_loads(count: usize) {
    for _ in 0..count {
        let waiting = WAITING.with(Arc::clone);
        run_in_background(move || {
            let job = take_most_urgent(&mut lock_ignoring_poison(&waiting));
            job.into_iter().for_each(|job| job());
        });
    }
}

fn take_most_urgent(waiting: &mut VecDeque<Weak<LoadSlot>>) -> Option<Job> {
    waiting.retain(|slot| slot.strong_count() > 0);
    let is_in_view = |slot: &Weak<LoadSlot>| {
        slot.upgrade().is_some_and(|it| it.is_in_view.load(Ordering::Relaxed))
    };
    let slot = waiting.remove(waiting.iter().position(is_in_view).unwrap_or(0))?.upgrade()?;
    lock_ignoring_poison(&slot.job).take()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loads_in_sight_go_first_and_a_dropped_one_never_runs() {
        let (sender, order) = std::sync::mpsc::channel();
        let enqueue = |number| {
            let (slot, sender) = (Arc::<LoadSlot>::default(), sender.clone());
            slot.enqueue(Box::new(move || sender.send(number).unwrap()));
            slot
        };
        let mut slots = Vec::from_iter((0..5).map(enqueue));
        slots[3].is_in_view.store(true, Ordering::Relaxed);
        slots.remove(1);

        while let Some(job) = WAITING.with(|all| take_most_urgent(&mut all.lock().unwrap())) {
            job();
        }

        assert_eq!(Vec::from_iter(order.try_iter()), [3, 0, 2, 4]);
    }
}
