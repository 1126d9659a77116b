// The state workloads, written against the functions of whichever module includes them.

use super::{Graph, Lap, Library, see, seen};

pub(super) const LIBRARY: Library = Library { name: NAME, propagate, create };

fn create(count: i64) -> Box<dyn FnOnce()> {
    scoped(move || {
        for number in 0..count {
            let value = source(number);
            observe(derived(move || 2 * value.get()));
        }
        settle();
    })
}

fn propagate(graph: Graph, writes: i64) -> Lap<i64> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let dispose = scoped(move || {
        let write = build(graph);
        let step = |number| {
            write(number);
            settle();
        };
        settle();
        (1..=4).for_each(step);
        let lap = crate::measure::time(writes as usize, || {
            (5..5 + writes).for_each(step);
            seen()
        });
        sender.send(lap).expect("the receiver is alive");
    });
    dispose();
    receiver.recv().expect("the scope has run")
}

fn plus_one(state: Derived) -> Derived {
    derived(move || state.get() + 1)
}

/// Returns what writes to the graph.
fn build(graph: Graph) -> Box<dyn Fn(i64)> {
    let head = source(0);
    let plus = |step| derived(move || head.get() + step);
    let chain = |length| {
        let mut chain = vec![plus(1)];
        (1..length).for_each(|link: usize| chain.push(plus_one(chain[link - 1])));
        chain
    };
    match graph {
        Graph::Deep => observe(chain(50)[49]),
        Graph::Broad => (0..50).for_each(|step| observe(plus_one(plus(step)))),
        Graph::Diamond => {
            let sides = [1; 5].map(plus);
            observe(derived(move || sides.iter().map(|side| side.get()).sum()));
        }
        Graph::Triangle => {
            let links = chain(9);
            observe(derived(move || head.get() + links.iter().map(|link| link.get()).sum::<i64>()));
        }
        Graph::Repeated => observe(derived(move || (0..30).map(|_| head.get()).sum())),
        Graph::Unstable => {
            let (double, inverse) = (derived(move || 2 * head.get()), derived(move || -head.get()));
            let either = move || if head.get() % 2 == 1 { double.get() } else { inverse.get() };
            observe(derived(move || (0..20).map(|_| either()).sum()));
        }
        Graph::Avoidable => {
            let first = plus(0);
            let zero = derived(move || first.get().min(0));
            observe(plus_one(plus_one(plus_one(zero))));
        }
        Graph::Mux => return mux(),
        Graph::Cellx => return cellx(),
    }
    Box::new(move |number| head.set(number))
}

fn mux() -> Box<dyn Fn(i64)> {
    let heads: Vec<_> = (0..100).map(|_| source(0)).collect();
    let read = heads.clone();
    let pick = list(move || read.iter().map(|head| head.get()).collect());
    (0..100).for_each(|index| observe(plus_one(derived(move || pick(index)))));
    Box::new(move |number| heads[number as usize % 100].set(number))
}

fn cellx() -> Box<dyn Fn(i64)> {
    let heads = [1, 2, 3, 4].map(source);
    let mut layer = heads.map(|head| derived(move || head.get()));
    for _ in 0..1_000 {
        let [a, b, c, d] = layer;
        layer = [
            derived(move || b.get()),
            derived(move || a.get() - c.get()),
            derived(move || b.get() + d.get()),
            derived(move || c.get()),
        ];
        layer.into_iter().for_each(observe);
    }
    Box::new(move |number| {
        let values = if number % 2 == 1 { [4, 3, 2, 1] } else { [1, 2, 3, 4] };
        batch(|| heads.iter().zip(values).for_each(|(head, value)| head.set(value)));
    })
}
