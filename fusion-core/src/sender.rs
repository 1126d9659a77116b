//! Writes from other threads.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::marker::PhantomData;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::graph::{NodeId, batch};
use crate::handle::Handle;
use crate::value::Value;

type Write = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Inbox {
    /// Numbered in the order in which they were sent.
    writes: BTreeMap<u64, Write>,
    sent: u64,
    /// For each value whose latest waiting write is a `set`, that write's number.
    last_sets: HashMap<NodeId, u64>,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy)]
enum Effect {
    Replaces,
    Changes,
}

impl Inbox {
    /// Returns the write that this one makes needless, to be dropped once the inbox is free.
    fn add(&mut self, target: NodeId, effect: Effect, write: Write) -> Option<Write> {
        self.sent += 1;
        self.writes.insert(self.sent, write);
        match effect {
            Effect::Replaces => self.writes.remove(&self.last_sets.insert(target, self.sent)?),
            Effect::Changes => self.last_sets.remove(&target).and(None),
        }
    }

    fn take(&mut self, at_most: usize) -> Vec<Write> {
        let oldest = std::iter::from_fn(|| self.writes.pop_first());
        let taken = oldest.take(at_most).map(|(_, write)| write).collect();
        self.last_sets.retain(|_, number| self.writes.contains_key(number));
        taken
    }
}

thread_local! {
    static INBOX: Arc<Mutex<Inbox>> = Arc::default();
}

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes to a [`Value`] from any thread.
///
/// Writes are queued in order and wake the host, which applies them on the value's own thread.
/// Once the value or its thread is gone they do nothing.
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
pub struct Sender<T> {
    target: Handle,
    inbox: Weak<Mutex<Inbox>>,
    value: PhantomData<fn(T) -> T>,
}

impl<T: 'static> Value<T> {
    /// A handle for writing to it from other threads.
    pub fn sender(self) -> Sender<T> {
        Sender { target: self.handle, inbox: INBOX.with(Arc::downgrade), value: PhantomData }
    }
}

impl<T: 'static> Sender<T> {
    /// Queues a [`Value::set`], in place of one that is still waiting.
    pub fn set(&self, value: T)
    where
        T: PartialEq + Send,
    {
        self.send(Effect::Replaces, move |target| target.set(value));
    }

    /// Queues a [`Value::update`].
    pub fn update(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        self.send(Effect::Changes, move |target| target.update(change));
    }

    fn send(&self, effect: Effect, write: impl FnOnce(Value<T>) + Send + 'static) {
        let Some(inbox) = self.inbox.upgrade() else { return };
        let target = self.target;
        let mut inbox = lock(&inbox);
        // Later writes ride on the wake-up that the first one asked for.
        let wake = inbox.wake.clone().filter(|_| inbox.writes.is_empty());
        let write = Box::new(move || write(Value::from_handle(target)));
        let _needless = inbox.add(target.id, effect, write);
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
        write!(f, "Sender({:?}, made at {})", self.target.id, self.target.made)
    }
}

/// For hosts: has `wake` called, on the sending thread, when writes start to wait for this one.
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
        let mut inbox = lock(inbox);
        (inbox.wake.replace(wake.clone()), !inbox.writes.is_empty())
    });
    if waiting {
        wake();
    }
}

/// For hosts: applies the oldest of the writes that are waiting, as one batch. If more wait, the
/// host is woken again, so a flood cannot keep it from its input.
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
        let mut inbox = lock(inbox);
        (inbox.take(at_most), inbox.wake.clone().filter(|_| !inbox.writes.is_empty()))
    });
    if let Some(wake) = wake {
        wake();
    }
    if !writes.is_empty() {
        batch(|| writes.into_iter().for_each(|write| write()));
    }
}
