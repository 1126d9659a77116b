//! Futures and resources.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use fusion_core::{Load, Observer, Resource, Scope, State, Value, deliver_sent, live_nodes, spawn};

use crate::Log;

type Answer = Result<u32, &'static str>;

/// The result of a future, which the test supplies at a time of its choice.
#[derive(Clone, Default)]
struct Promise(Rc<RefCell<(Option<Answer>, Option<Waker>)>>);

impl Promise {
    async fn answer(self) -> Answer {
        poll_fn(|context| {
            let (answer, waker) = &mut *self.0.borrow_mut();
            *waker = Some(context.waker().clone());
            answer.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// Sets the result, and wakes the task from another thread, as an executor would.
    fn resolve(&self, answer: Answer) {
        let (_, waker) = self.0.replace((Some(answer), None));
        std::thread::spawn(|| waker.unwrap().wake()).join().unwrap();
        deliver_sent(usize::MAX);
    }

    fn is_awaited(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }
}

#[test]
fn a_task_follows_no_state_and_leaves_only_what_it_made() {
    let promise = Promise::default();
    let read = Value::new(0);
    let made = Value::new(None);
    let answer = promise.clone().answer();
    let polls = Log::new();
    let before = live_nodes();
    let polled = polls.sink();
    let mut answer = Box::pin(answer);
    let task = spawn(async move {
        let counted = poll_fn(|context| {
            polled(read.get());
            answer.as_mut().poll(context)
        });
        made.set(Some(Value::new(counted.await)));
    });

    read.set(1);
    assert!(!task.has_ended());
    promise.resolve(Ok(5));

    assert_eq!((polls.take(), made.get().unwrap().get()), (vec![0, 1], Ok(5)));
    assert!(task.has_ended());
    assert_eq!(live_nodes(), before + 1);
}

#[test]
fn a_task_waits_while_its_scope_is_paused_and_is_cancelled_with_it() {
    let (scope, [first, second], seen) =
        (Scope::new(), [(); 2].map(|()| Promise::default()), Log::new());
    let answers = [first.clone(), second.clone()];
    let see = seen.sink();
    scope.run(|| {
        spawn(async move {
            for promise in answers {
                see(promise.answer().await);
            }
        })
    });

    scope.pause();
    first.resolve(Ok(1));
    assert_eq!(seen.take(), []);
    scope.resume();
    assert_eq!(seen.take(), [Ok(1)]);

    scope.dispose();
    assert!(!second.is_awaited());
    second.resolve(Ok(2));
    assert_eq!(seen.take(), []);
}

#[test]
fn a_resource_drops_the_request_that_a_newer_one_replaces() {
    let (promises, page) = ([(); 3].map(|()| Promise::default()), Value::new(0_usize));
    let asked = promises.clone();
    let seen = Log::new();
    let resource = Resource::new(move || page.get() / 2, move |at| asked[at].clone().answer());
    let see = seen.sink();
    Observer::new(move || see(resource.get()));

    page.set(2);
    promises[0].resolve(Ok(0));
    promises[1].resolve(Ok(1));
    page.set(3);
    assert_eq!(seen.take(), [Load::Loading, Load::Ready(1)]);

    page.set(4);
    promises[2].resolve(Err("gone"));
    assert_eq!(seen.take(), [Load::Loading, Load::Failed("gone")]);
    assert_eq!((resource.ready(), resource.failure_message().as_deref()), (None, Some("gone")));

    promises[2].0.take();
    resource.reload();
    assert!(resource.is_loading());
    promises[2].resolve(Ok(2));
    assert_eq!(resource.ready(), Some(2));
}

/// A request that ends at once for an even number, and never for an odd one.
async fn only_even(number: u32) -> u32 {
    if number % 2 == 1 {
        std::future::pending::<()>().await;
    }
    number
}

#[test]
fn a_resource_with_no_input_follows_the_state_that_its_request_reads() {
    let number = Value::new(2);
    let resource = Resource::infallible(move || only_even(number.get()));
    number.set(4);
    assert_eq!(resource.ready(), Some(4));
    number.set(5);
    assert_eq!(resource.get(), Load::Loading);
}

#[test]
fn a_resource_can_keep_its_last_value_while_it_loads() {
    let number = Value::new(2);
    let resource = Resource::infallible(move || only_even(number.get())).keep_last();
    number.set(3);
    assert_eq!((resource.ready(), resource.is_loading()), (Some(2), true));
    number.set(4);
    assert_eq!((resource.ready(), resource.is_loading()), (Some(4), false));
}
