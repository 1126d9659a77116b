//! Futures and resources.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use fusion_core::{Load, Observer, Resource, Scope, State, Value, deliver_sent, live_nodes, spawn};

use crate::Log;

type Answer = Result<u32, &'static str>;

/// An answer that the test gives when it likes.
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

    /// Wakes the task from another thread, as an executor would.
    fn keep(&self, answer: Answer) {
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
    let (promise, read, made) = (Promise::default(), Value::new(0), Value::new(None));
    let (answer, polls, before) = (promise.clone().answer(), Log::new(), live_nodes());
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
    promise.keep(Ok(5));

    assert_eq!((polls.take(), made.get().unwrap().get()), (vec![0, 1], Ok(5)));
    assert!(task.has_ended());
    assert_eq!(live_nodes(), before + 1);
}

#[test]
fn a_task_waits_while_its_scope_is_paused_and_goes_with_it() {
    let (scope, [first, second], seen) =
        (Scope::new(), [(); 2].map(|()| Promise::default()), Log::new());
    let (answers, see) = ([first.clone(), second.clone()], seen.sink());
    scope.run(|| {
        spawn(async move {
            for promise in answers {
                see(promise.answer().await);
            }
        })
    });

    scope.pause();
    first.keep(Ok(1));
    assert_eq!(seen.take(), []);
    scope.resume();
    assert_eq!(seen.take(), [Ok(1)]);

    scope.dispose();
    assert!(!second.is_awaited());
    second.keep(Ok(2));
    assert_eq!(seen.take(), []);
}

#[test]
fn a_resource_drops_the_request_that_a_newer_one_overtakes() {
    let (promises, page) = ([(); 3].map(|()| Promise::default()), Value::new(0_usize));
    let (asked, seen) = (promises.clone(), Log::new());
    let resource = Resource::new(move || page.get() / 2, move |at| asked[at].clone().answer());
    let see = seen.sink();
    Observer::new(move || see(resource.get()));

    page.set(2);
    promises[0].keep(Ok(0));
    promises[1].keep(Ok(1));
    page.set(3);
    assert_eq!(seen.take(), [Load::Loading, Load::Ready(1)]);

    page.set(4);
    promises[2].keep(Err("gone"));
    assert_eq!(seen.take(), [Load::Loading, Load::Failed("gone")]);
    assert_eq!((resource.ready(), resource.failure_message().as_deref()), (None, Some("gone")));

    promises[2].0.take();
    resource.reload();
    assert!(resource.is_loading());
    promises[2].keep(Ok(2));
    assert_eq!(resource.ready(), Some(2));
}
