//! Writes from other threads.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::graph::{NodeId, batch};
use crate::handle::NodeHandle;
use crate::value::Value;

type QueuedWrite = Box<dyn FnOnce() + Send>;

/// The writes that other threads have queued for one thread's values.
#[derive(Default)]
struct CrossThreadWriteQueue {
    /// The writes that other threads have queued, keyed by sequence number.
    writes: BTreeMap<u64, QueuedWrite>,
    last_sequence: u64,
    /// For each value whose latest queued write is a `set`, the sequence number of that write.
    last_sets: HashMap<NodeId, u64>,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy)]
enum WriteKind {
    Set,
    Update,
}

impl CrossThreadWriteQueue {
    /// Queues a write from another thread. Returns the earlier `set` that it supersedes, for the
    /// caller to drop after unlocking the inbox.
    fn queue_write(
        &mut self,
        target: NodeId,
        kind: WriteKind,
        write: QueuedWrite,
    ) -> Option<QueuedWrite> {
        self.last_sequence += 1;
        self.writes.insert(self.last_sequence, write);
        match kind {
            WriteKind::Set => {
                let earlier_set = self.last_sets.insert(target, self.last_sequence)?;
                self.writes.remove(&earlier_set)
            }
            WriteKind::Update => {
                self.last_sets.remove(&target);
                None
            }
        }
    }

    fn take_writes(&mut self, at_most: usize) -> Vec<QueuedWrite> {
        let oldest = std::iter::from_fn(|| self.writes.pop_first());
        let taken = oldest.take(at_most).map(|(_, write)| write).collect();
        self.last_sets.retain(|_, sequence| self.writes.contains_key(sequence));
        taken
    }
}

thread_local! {
    static INBOX: Arc<Mutex<CrossThreadWriteQueue>> = Arc::default();
}

fn lock_write_queue(inbox: &Mutex<CrossThreadWriteQueue>) -> MutexGuard<'_, CrossThreadWriteQueue> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A handle that writes to a [`Value`] from any thread. [`Value::sender`] makes one.
///
/// Writes are queued in order and wake the host, which applies them on the value's own thread. Once
/// the value or its thread is gone, writes do nothing.
///
/// ```
/// # use fusion_core::{Value, deliver_sent};
/// let progress = Value::new(0);
/// let sender = progress.sender();
/// std::thread::spawn(move || sender.set(100)).join().unwrap();
///
/// deliver_sent(usize::MAX); // An app or a harness does this before each frame.
/// assert_eq!(progress.get(), 100);
/// ```
#[doc(alias("channel", "proxy", "invoke_from_event_loop"))]
pub struct Sender<T> {
    target: NodeHandle,
    inbox: Weak<Mutex<CrossThreadWriteQueue>>,
    value: PhantomData<fn(T) -> T>,
}

impl<T: 'static> Value<T> {
    /// Returns a handle that writes to this value from other threads.
    pub fn sender(self) -> Sender<T> {
        Sender { target: self.handle, inbox: INBOX.with(Arc::downgrade), value: PhantomData }
    }
}

impl<T: 'static> Sender<T> {
    /// Queues a call of [`Value::set`] for the thread that owns the value. If the value's latest
    /// queued write is also a `set`, this one replaces it.
    pub fn set(&self, value: T)
    where
        T: PartialEq + Send,
    {
        self.queue_write(WriteKind::Set, move |target| target.set(value));
    }

    /// Queues a call of [`Value::update`] for the thread that owns the value. The queue has no
    /// limit, so a producer that can outrun the frames needs a [`Value::bounded_sender`].
    pub fn update(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        self.queue_update(move |target| target.update(change));
    }

    pub(crate) fn queue_update(&self, write: impl FnOnce(Value<T>) + Send + 'static) {
        self.queue_write(WriteKind::Update, write);
    }

    fn queue_write(&self, kind: WriteKind, write: impl FnOnce(Value<T>) + Send + 'static) {
        let Some(inbox) = self.inbox.upgrade() else { return };
        let target = self.target;
        let mut inbox = lock_write_queue(&inbox);
        // Only the first write into an empty inbox wakes the host, which then sees the later ones
        // too.
        let wake = inbox.wake.clone().filter(|_| inbox.writes.is_empty());
        let write = Box::new(move || write(Value::from_handle(target)));
        let _superseded = inbox.queue_write(target.id, kind, write);
        drop(inbox);
        if let Some(wake) = wake {
            wake();
        }
    }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        Self { target: self.target, inbox: self.inbox.clone(), value: PhantomData }
    }
}

impl<T> fmt::Debug for Sender<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sender({:?}, made at {})", self.target.id, self.target.created_at)
    }
}

/// Sets the callback that wakes this thread's event loop when a [`Sender`] queues a write.
///
/// Only a custom host needs this. `wake` runs on the sending thread, when the queue stops being
/// empty. It also runs at once if writes are already queued.
///
/// ```
/// # use fusion_core::*;
/// let (wake, woken) = std::sync::mpsc::channel();
/// wake_on_send(move || _ = wake.send(()));
/// let answer = Value::new(0);
/// let sender = answer.sender();
/// std::thread::spawn(move || sender.set(42));
///
/// woken.recv().unwrap();
/// deliver_sent(1_000);
/// assert_eq!(answer.get(), 42);
/// ```
pub fn wake_on_send(wake: impl Fn() + Send + Sync + 'static) {
    let wake = Arc::new(wake);
    let (_replaced, waiting) = INBOX.with(|inbox| {
        let mut inbox = lock_write_queue(inbox);
        (inbox.wake.replace(wake.clone()), !inbox.writes.is_empty())
    });
    if waiting {
        wake();
    }
}

/// Applies up to `at_most` of the writes that [`Sender`]s have queued, oldest first, in one batch.
///
/// Only a custom host needs this. If writes remain, the host is woken again, so it can handle input
/// between deliveries.
///
/// ```
/// # use fusion_core::*;
/// let answer = Value::new(0);
/// answer.sender().set(42);
/// deliver_sent(1_000);
/// assert_eq!(answer.get(), 42);
/// ```
pub fn deliver_sent(at_most: usize) {
    let (writes, wake) = INBOX.with(|inbox| {
        let mut inbox = lock_write_queue(inbox);
        (inbox.take_writes(at_most), inbox.wake.clone().filter(|_| !inbox.writes.is_empty()))
    });
    if let Some(wake) = wake {
        wake();
    }
    if !writes.is_empty() {
        batch(|| {
            for write in writes {
                write();
            }
        });
    }
}
