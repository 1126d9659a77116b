//! Writes from other threads.

use std::sync::mpsc::channel;
use std::thread::spawn;

use fusion_core::{Observer, Value, deliver_sent, wake_on_send};

use crate::Log;

#[test]
fn sent_writes_wake_the_host_once_and_apply_in_order_as_one_batch() {
    let log = Log::new();
    let list = Value::new(vec![]);
    let (woke, wakes) = channel();
    wake_on_send(move || woke.send(()).unwrap());
    Observer::on_change(list, log.sink());
    let sender = list.sender();

    spawn(move || (1..=3).for_each(|n| sender.update(move |list| list.push(n)))).join().unwrap();
    assert_eq!((wakes.try_iter().count(), list.get().len()), (1, 0));

    deliver_sent(usize::MAX);
    assert_eq!(log.take(), [[1, 2, 3]]);
}

#[test]
fn a_sender_outlives_its_thread_and_touches_no_other() {
    let stale = spawn(|| Value::new(1).sender()).join().unwrap();
    let same_slot = Value::new(1);

    stale.set(2);
    deliver_sent(usize::MAX);

    assert_eq!(same_slot.get(), 1);
}

#[test]
fn consecutive_sets_coalesce_and_keep_their_order_among_other_writes() {
    let (progress, lines) = (Value::new(0), Value::new(0));
    let set = progress.sender();
    let add = lines.sender();

    set.set(-1);
    add.update(|lines| *lines += 1);
    (0..=1_000).for_each(|done| set.set(done));
    set.update(|done| *done *= 2);
    set.set(7);

    let after_each = [(); 4].map(|()| {
        deliver_sent(1);
        (lines.get(), progress.get())
    });
    assert_eq!(after_each, [(1, 0), (1, 1_000), (1, 2_000), (1, 7)]);
}

#[test]
fn undelivered_writes_wake_the_host_again() {
    let count = Value::new(0);
    let (woke, wakes) = channel();
    wake_on_send(move || woke.send(()).unwrap());
    (0..25).for_each(|_| count.sender().update(|count| *count += 1));

    let mut counts = Vec::new();
    while wakes.try_recv().is_ok() {
        deliver_sent(10);
        counts.push(count.get());
    }

    assert_eq!(counts, [10, 20, 25]);
}

#[test]
fn a_bounded_sender_never_has_more_than_its_capacity_waiting_and_loses_nothing() {
    let list = Value::new(vec![]);
    let sender = list.bounded_sender(3);
    let producers = [sender.clone(), sender].map(|sender| {
        spawn(move || (0..500).try_for_each(|n| sender.update(move |list| list.push(n))))
    });

    let mut most = 0;
    while list.with(Vec::len) < 1_000 {
        let before = list.with(Vec::len);
        std::thread::yield_now();
        deliver_sent(usize::MAX);
        most = most.max(list.with(Vec::len) - before);
    }

    assert!(most <= 3, "{most} were waiting");
    assert_eq!(list.get().iter().sum::<i32>(), 2 * (0..500).sum::<i32>());
    assert_eq!(producers.map(|producer| producer.join().unwrap()), [Ok(()); 2]);
}

#[test]
fn a_bounded_sender_does_not_block_the_thread_that_would_have_to_make_room() {
    let count = Value::new(0);
    let sender = count.bounded_sender(1);

    let sent = (0..5).try_for_each(|_| sender.update(|count| *count += 1));
    deliver_sent(usize::MAX);

    assert_eq!((sent, count.get()), (Ok(()), 5));
}

#[test]
fn an_endless_producer_stops_when_its_value_is_disposed() {
    let scope = fusion_core::Scope::new();
    let sender = scope.run(|| Value::new(0)).bounded_sender(2);
    let producer = spawn(move || while sender.update(|count| *count += 1).is_ok() {});

    scope.dispose();
    while !producer.is_finished() {
        deliver_sent(usize::MAX);
    }

    assert!(producer.join().is_ok());
}

#[test]
fn a_bounded_sender_whose_thread_has_ended_fails_and_does_not_wait() {
    let sender = spawn(|| {
        let sender = Value::new(0).bounded_sender(1);
        sender.update(|_| {}).unwrap();
        sender
    });

    assert_eq!(sender.join().unwrap().update(|_| {}), Err(fusion_core::Disconnected));
}
