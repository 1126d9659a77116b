//! Four signal graphs behind the same few functions, each with its own copy of the workloads.
//!
//! They are included and not generic, since each library asks other bounds of its closures.

mod contents;

use std::cell::Cell;

pub use self::contents::CONTENTS;
use crate::measure::Lap;

/// One library's side of the state benchmarks.
pub struct Library {
    pub name: &'static str,
    /// Builds a graph and times this many writes. The result sums all that observers saw.
    pub propagate: fn(Graph, i64) -> Lap<i64>,
    /// Makes this many values, computeds and observers in a scope, and returns what disposes of it.
    pub create: fn(i64) -> Box<dyn FnOnce()>,
}

/// The shape of a graph; `workloads.rs` builds each.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Graph {
    Deep,
    Broad,
    Diamond,
    Triangle,
    Mux,
    Repeated,
    Unstable,
    Avoidable,
    Cellx,
}

pub const LIBRARIES: [Library; 4] =
    [fusion::LIBRARY, alien::LIBRARY, sycamore::LIBRARY, leptos::LIBRARY];

thread_local! {
    static SEEN: Cell<i64> = const { Cell::new(0) };
}

fn see(number: i64) {
    SEEN.set(SEEN.get().wrapping_add(number));
}

/// The sum of all that this thread's observers have seen.
pub fn seen() -> i64 {
    SEEN.get()
}

mod fusion {
    pub(super) use fusion_core::batch;
    use fusion_core::{Computed, Observer, Scope, Value};

    pub(super) const NAME: &str = "Fusion";
    type Derived = Computed<i64>;

    fn source(value: i64) -> Value<i64> {
        Value::new(value)
    }

    fn derived(compute: impl Fn() -> i64 + 'static) -> Derived {
        Computed::new(compute)
    }

    pub(super) fn list(compute: impl Fn() -> Vec<i64> + 'static) -> impl Fn(usize) -> i64 + Copy {
        let list = Computed::new(compute);
        move |index| list.with(|list| list[index])
    }

    pub(super) fn watch(run: impl Fn() + 'static) {
        Observer::new(run);
    }

    fn observe(state: Derived) {
        watch(move || see(state.get()));
    }

    pub(super) fn settle() {}

    pub(super) fn scoped(work: impl FnOnce() + 'static) -> Box<dyn FnOnce()> {
        let scope = Scope::new();
        scope.run(work);
        Box::new(move || scope.dispose())
    }

    include!("workloads.rs");
}

mod alien {
    use std::rc::Rc;

    use alien_signals::{Computed, Effect, EffectScope, Signal, end_batch, start_batch};

    pub(super) const NAME: &str = "alien-signals";
    type Derived = Computed<i64>;

    fn source(value: i64) -> Signal<i64> {
        Signal::new(value)
    }

    fn derived(compute: impl Fn() -> i64 + 'static) -> Derived {
        Computed::new(move |_| compute())
    }

    // It can only be read by cloning.
    pub(super) fn list(compute: impl Fn() -> Vec<i64> + 'static) -> impl Fn(usize) -> i64 + Copy {
        let list = Computed::new(move |_| Rc::new(compute()));
        move |index| list.get()[index]
    }

    pub(super) fn watch(run: impl Fn() + 'static) {
        Effect::new(run);
    }

    fn observe(state: Derived) {
        watch(move || see(state.get()));
    }

    pub(super) fn batch(work: impl FnOnce()) {
        start_batch();
        work();
        end_batch();
    }

    pub(super) fn settle() {}

    pub(super) fn scoped(work: impl FnOnce() + 'static) -> Box<dyn FnOnce()> {
        let scope = EffectScope::new(work);
        Box::new(move || scope.dispose())
    }

    include!("workloads.rs");
}

mod sycamore {
    use sycamore_reactive::{
        ReadSignal, Signal, batch, create_effect, create_root, create_selector, create_signal,
    };

    const NAME: &str = "Sycamore";
    type Derived = ReadSignal<i64>;

    fn source(value: i64) -> Signal<i64> {
        create_signal(value)
    }

    fn derived(compute: impl Fn() -> i64 + 'static) -> Derived {
        create_selector(compute)
    }

    fn list(compute: impl Fn() -> Vec<i64> + 'static) -> impl Fn(usize) -> i64 + Copy {
        let list = create_selector(compute);
        move |index| list.with(|list| list[index])
    }

    fn observe(state: Derived) {
        create_effect(move || see(state.get()));
    }

    fn settle() {}

    fn scoped(work: impl FnOnce() + 'static) -> Box<dyn FnOnce()> {
        let root = create_root(work);
        Box::new(move || root.dispose())
    }

    include!("workloads.rs");
}

mod leptos {
    use any_spawner::Executor;
    use reactive_graph::computed::Memo;
    use reactive_graph::effect::Effect;
    use reactive_graph::owner::Owner;
    use reactive_graph::signal::RwSignal;
    use reactive_graph::traits::{Get, Set, With};

    const NAME: &str = "reactive_graph";
    type Derived = Memo<i64>;

    fn source(value: i64) -> RwSignal<i64> {
        RwSignal::new(value)
    }

    fn derived(compute: impl Fn() -> i64 + Send + Sync + 'static) -> Derived {
        Memo::new(move |_| compute())
    }

    fn list(
        compute: impl Fn() -> Vec<i64> + Send + Sync + 'static,
    ) -> impl Fn(usize) -> i64 + Copy + Send + Sync {
        let list = Memo::new(move |_| compute());
        move |index| list.with(|list| list[index])
    }

    fn observe(state: Derived) {
        Effect::new(move || see(state.get()));
    }

    // Its effects are tasks, so writes are batched until the executor is polled.
    fn batch(work: impl FnOnce()) {
        work();
    }

    fn settle() {
        Executor::poll_local();
    }

    fn scoped(work: impl FnOnce() + 'static) -> Box<dyn FnOnce()> {
        _ = Executor::init_futures_executor();
        let owner = Owner::new();
        owner.with(work);
        Box::new(move || {
            owner.cleanup();
            settle();
        })
    }

    include!("workloads.rs");
}
