//! Writes from other threads.

use std::fmt;
use std::marker::PhantomData;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::graph::batch;
use crate::handle::Handle;
use crate::value::Value;

#[derive(Default)]
struct Inbox {
    writes: Vec<Box<dyn FnOnce() + Send>>,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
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
/// deliver_sent(); // An app or a harness does this before each frame.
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
    /// Queues a [`Value::set`].
    pub fn set(&self, value: T)
    where
        T: PartialEq + Send,
    {
        self.send(move |target| target.set(value));
    }

    /// Queues a [`Value::update`].
    pub fn update(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        self.send(move |target| target.update(change));
    }

    fn send(&self, write: impl FnOnce(Value<T>) + Send + 'static) {
        let Some(inbox) = self.inbox.upgrade() else { return };
        let target = self.target;
        let mut inbox = lock(&inbox);
        inbox.writes.push(Box::new(move || write(Value::from_handle(target))));
        // Later writes ride on the wake-up that the first one asked for.
        let wake = inbox.wake.clone().filter(|_| inbox.writes.len() == 1);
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

/// For hosts: applies the writes that are waiting, as one batch. Those sent meanwhile wait for
/// the next call, so a flood cannot hold the host.
pub fn deliver_sent() {
    let writes = INBOX.with(|inbox| take(&mut lock(inbox).writes));
    batch(|| writes.into_iter().for_each(|write| write()));
}
