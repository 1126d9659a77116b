//! Writes from other threads that make the producer wait while too many are queued.

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, ThreadId};

use crate::sender::Sender;
use crate::value::Value;

/// Counts the writes of one [`BoundedSender`] and its clones that have not been applied.
struct Backlog {
    capacity: usize,
    /// The thread that owns the value. It never waits, since only it can shorten the backlog.
    owner: ThreadId,
    /// The number of waiting writes, or `None` once no more will be applied.
    length: Mutex<Option<usize>>,
    changed: Condvar,
}

impl Backlog {
    fn lock_length(&self) -> MutexGuard<'_, Option<usize>> {
        self.length.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn reserve_slot(self: &Arc<Self>) -> Result<Slot, Disconnected> {
        let may_wait = thread::current().id() != self.owner;
        let is_full = |length: &mut Option<usize>| may_wait && *length >= Some(self.capacity);
        let mut length = (self.changed.wait_while(self.lock_length(), is_full))
            .unwrap_or_else(PoisonError::into_inner);
        *length.as_mut().ok_or(Disconnected)? += 1;
        Ok(Slot(self.clone()))
    }

    fn disconnect(&self) {
        *self.lock_length() = None;
        self.changed.notify_all();
    }
}

/// One write's place in a [`Backlog`], which is free again when the write is applied or dropped.
struct Slot(Arc<Backlog>);

impl Drop for Slot {
    fn drop(&mut self) {
        if let Some(length) = &mut *self.0.lock_length() {
            *length -= 1;
        }
        self.0.changed.notify_one();
    }
}

/// The backlogs of a thread's values, which are disconnected when the thread ends.
#[derive(Default)]
struct ThreadBacklogs(Vec<Weak<Backlog>>);

impl Drop for ThreadBacklogs {
    fn drop(&mut self) {
        for backlog in self.0.iter().filter_map(Weak::upgrade) {
            backlog.disconnect();
        }
    }
}

thread_local! {
    static BACKLOGS: RefCell<ThreadBacklogs> = RefCell::default();
}

/// Disconnects the bounded senders of this thread's values. A host calls this when it stops
/// delivering writes, so that no producer waits for ever.
pub fn disconnect_bounded_senders() {
    drop(BACKLOGS.take());
}

/// A [`Sender`] that makes a fast producer wait, so that its updates cannot fill the memory.
/// [`Value::bounded_sender`] makes one.
///
/// ```
/// # use fusion_core::{Value, deliver_sent};
/// let lines = Value::new(Vec::new());
/// let sender = lines.bounded_sender(100);
/// let reader = std::thread::spawn(move || {
///     (0..1_000).try_for_each(|line| sender.update(move |lines| lines.push(line)))
/// });
///
/// while lines.with(Vec::len) < 1_000 {
///     deliver_sent(usize::MAX); // An app or a harness does this before each frame.
/// }
/// assert_eq!(reader.join().unwrap(), Ok(()));
/// ```
#[doc(alias("SyncSender", "sync_channel", "backpressure"))]
pub struct BoundedSender<T> {
    sender: Sender<T>,
    backlog: Arc<Backlog>,
}

/// The error of a [`BoundedSender`] whose value was disposed, or whose app has ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Disconnected;

impl fmt::Display for Disconnected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value that this sender writes to is gone")
    }
}

impl std::error::Error for Disconnected {}

impl<T: 'static> Value<T> {
    /// Returns a handle that updates this value from other threads, and of whose updates at most
    /// `capacity` wait for a frame. Clones of the handle share that capacity, which is at least one.
    pub fn bounded_sender(self, capacity: usize) -> BoundedSender<T> {
        let backlog = Arc::new(Backlog {
            capacity: capacity.max(1),
            owner: thread::current().id(),
            length: Mutex::new(Some(0)),
            changed: Condvar::new(),
        });
        BACKLOGS.with_borrow_mut(|ThreadBacklogs(all)| {
            all.retain(|other| other.strong_count() > 0);
            all.push(Arc::downgrade(&backlog));
        });
        BoundedSender { sender: self.sender(), backlog }
    }
}

impl<T: 'static> BoundedSender<T> {
    /// Blocks until there is room, and then queues a call of [`Value::update`]. On the value's own
    /// thread this never blocks.
    ///
    /// # Errors
    /// Fails once an earlier update has found the value disposed, or the app has ended. The producer
    /// should then stop.
    pub fn update(&self, change: impl FnOnce(&mut T) + Send + 'static) -> Result<(), Disconnected> {
        let slot = self.backlog.reserve_slot()?;
        self.sender.queue_update(move |value| {
            if value.is_disposed() {
                slot.0.disconnect();
            }
            drop(slot);
            value.update(change);
        });
        Ok(())
    }
}

impl<T> Clone for BoundedSender<T> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), backlog: self.backlog.clone() }
    }
}

impl<T> fmt::Debug for BoundedSender<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BoundedSender").field(&self.sender).field(&self.backlog.capacity).finish()
    }
}
