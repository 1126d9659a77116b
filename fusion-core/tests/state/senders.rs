//! Writes from other threads.

use std::sync::mpsc::channel;
use std::thread::spawn;

use fusion_core::{Observer, Value, deliver_sent, wake_on_send};

use crate::Log;

#[test]
fn sent_writes_wake_the_host_once_and_land_in_order_as_one_batch() {
    let (log, list, (woke, wakes)) = (Log::new(), Value::new(vec![]), channel());
    wake_on_send(move || woke.send(()).unwrap());
    Observer::on_change(list, log.sink());
    let sender = list.sender();

    spawn(move || (1..=3).for_each(|n| sender.update(move |list| list.push(n)))).join().unwrap();
    assert_eq!((wakes.try_iter().count(), list.get().len()), (1, 0));

    deliver_sent();
    assert_eq!(log.take(), [[1, 2, 3]]);
}

#[test]
fn a_sender_outlives_its_thread_and_touches_no_other() {
    let stale = spawn(|| Value::new(1).sender()).join().unwrap();
    let same_slot = Value::new(1);

    stale.set(2);
    deliver_sent();

    assert_eq!(same_slot.get(), 1);
}
