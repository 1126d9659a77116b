//! Each scene at ten times its size, and what moving one parent costs as it holds more.

use compare::measure::{Contestant, Lap, is_wanted, race, time};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{Running, Scene, Words, card_label};
use compare::views::{Fusion, card, cards, moved};
use fusion_ui::controls::SortOrder;
use fusion_ui::prelude::*;

/// One parent slides and fades. Its cards and their labels are `nodes` in all.
fn parent(nodes: usize, each_is_posed: bool) -> Lap {
    const FRAMES: usize = 200;
    let mut running = Fusion::showing(|frame| {
        let card = |index| match card(text(card_label(index))) {
            card if each_is_posed => card.pose(moved(index, 0)),
            card => card,
        };
        cards(nodes / 2, card).pose(move || moved(0, frame.get())).name("parent")
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert_eq!(running.ui.bounds("parent").x0, moved(0, FRAMES).offset.x);
    lap
}

/// Runs frames of a view that lies beside some cards, or among them.
fn beside_cards(
    count: usize,
    view: fn(Value<usize>) -> AnyView,
    each_frame: fn(&mut Fusion, usize),
) -> Lap {
    const FRAMES: usize = 200;
    let mut running = Fusion::showing(|frame| {
        fusion_ui::prelude::row((
            column(view(frame)).size(20),
            cards(count, |index| card(text(card_label(index))).on_click(|| {})),
        ))
    });
    running.frame(0);
    let lap = time(FRAMES, || {
        for number in 1..=FRAMES {
            each_frame(&mut running, number);
            running.frame(number);
        }
    });
    assert!(running.ui.exists("dot"));
    lap
}

fn dot() -> AnyView {
    block().name("dot").size(8).background(Color::BLACK)
}

fn spinner_beside_shared_rows(rows: usize) -> Lap {
    const FRAMES: usize = 200;
    let mut running = Fusion::showing(|_| {
        let shared = |index| text(card_label(index)).shared(index, Mover::default());
        column((spinner("Busy"), scroll(Vec::from_iter((0..rows).map(shared)))))
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert!(!running.ui.is_idle());
    lap
}

/// One cell changes in each frame, in a column by which the table may be sorted.
fn table_cell(rows: usize, order: Option<SortOrder>) -> Lap {
    const FRAMES: usize = 50;
    let mut running = Fusion::showing(|frame| {
        let items = Value::new(Vec::from_iter((0..rows).map(|id| (id, 100 * id))));
        Observer::on_change(frame, move |frame| items.update(|items| items[3].1 = 300 + frame));
        table("Readings", items, |item| item.0)
            .column("Reading", |item| text(move || item.get().1.to_string()))
            .sort_by_key(|item| item.1)
            .sort_order(Value::new(order))
            .any()
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert!(running.ui.exists(&(300 + FRAMES).to_string()));
    lap
}

fn dropdown_opens(choices: usize) -> Lap {
    let mut running = Fusion::showing(|_| {
        column(dropdown("City", Value::new(0), (0..choices).map(|id| (id, format!("City {id}")))))
    });
    running.ui.key("Tab");
    running.frame(0);
    let lap = time(1, || {
        running.ui.key("Enter");
        running.frame(1);
    });
    assert!(running.ui.exists("City 5"));
    lap
}

fn toast_shows(waiting: usize) -> Lap {
    const FRAMES: usize = 50;
    let mut running = Fusion::showing(|frame| {
        let toasts = Toasts::new();
        (0..waiting).for_each(|number| toasts.show(format!("Waiting {number}")));
        Observer::on_change(frame, move |_| toasts.show("Another"));
        block()
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert!(running.ui.exists("Waiting 0"));
    lap
}

fn prose(kilobytes: usize, separator: &str) -> String {
    let line = |number| {
        format!("{number:06} The quick brown fox jumps over the lazy dog, and rests.{separator}")
    };
    (0..kilobytes * 1_000 / 63).map(line).collect()
}

fn line_is_appended(kilobytes: usize) -> Lap {
    const FRAMES: usize = 20;
    let mut running = Fusion::showing(|frame| {
        let log = Value::new(prose(kilobytes, "\n"));
        Observer::on_change(frame, move |frame| {
            log.update(|log| *log += &format!("Line {frame}\n"))
        });
        scroll(text(log).name("log")).any()
    });
    running.frame(0);
    let lap = time(FRAMES, || (1..=FRAMES).for_each(|number| running.frame(number)));
    assert!(running.ui.text("log").ends_with("Line 20\n"));
    lap
}

fn key_is_typed(kilobytes: usize) -> Lap {
    const FRAMES: usize = 20;
    let mut running = Fusion::showing(|_| {
        text_area("Notes", Value::new(prose(kilobytes, " "))).autofocus().any()
    });
    running.frame(0);
    let lap = time(FRAMES, || {
        for number in 1..=FRAMES {
            running.ui.type_text(if number % 2 == 0 { " " } else { "x" });
            running.frame(number);
        }
    });
    assert!(running.ui.text("Notes").contains(&"x ".repeat(FRAMES / 2)));
    lap
}

fn grow(name: &str, sizes: [usize; 2], target: Target, run: impl Fn(usize) -> Lap + Sync) {
    if is_wanted(name) {
        let run = &run;
        let laps = race(name, &sizes.map(|size| Box::new(move || run(size)) as Contestant));
        let times = laps.iter().map(|lap| figure(lap.nanoseconds / 1e3));
        row(name, times.chain(target.judge(laps[1].nanoseconds / laps[0].nanoseconds)));
    }
}

fn main() {
    heading("Microseconds a frame", &["Scene", "Small", "Large", "Growth", "Target"]);
    let run = |scene: Scene| scene.run(&mut Fusion::open(scene));
    let (steady, linear) = (Target::AtMost(2.0), Target::AtMost(10.0));
    let (thousands, millions) = ([1_000, 10_000], [1_000_000, 10_000_000]);

    grow("one label, 1,000 or 10,000 cards", thousands, steady, |n| run(Scene::OneLabel(n)));
    grow("one view moves beside them", thousands, steady, |n| {
        beside_cards(n, |frame| dot().pose(move || moved(0, frame.get())), |_, _| {})
    });
    grow("the pointer moves over them", thousands, steady, |n| {
        beside_cards(
            n,
            |_| dot(),
            |running, number| running.ui.pointer_move((3.0 * number as f64, 400.0)),
        )
    });
    grow("one view appears beside them", thousands, steady, |n| {
        beside_cards(n, |frame| column(show(move || frame.get() % 2 == 0, dot)), |_, _| {})
    });
    grow(
        "a spinner beside 500 or 5,000 shared rows",
        [500, 5_000],
        steady,
        spinner_beside_shared_rows,
    );
    grow("1,000 or 10,000 cards move", thousands, linear, |n| run(Scene::Moving(n)));
    for (name, sizes, words) in [
        ("first frame, 1,000 or 10,000 rows", thousands, Words::Shared),
        ("first frame, 10,000 or 100,000 rows", [10_000, 100_000], Words::Shared),
        ("1,000 or 10,000 rows of unshared words", thousands, Words::Unshared),
    ] {
        grow(name, sizes, linear, |n| run(Scene::FirstFrame(n, words)));
    }
    grow("scrolling 1 or 10 million rows", millions, steady, |n| run(Scene::Scrolling(n, 3)));
    grow("jumping in 1 or 10 million rows", millions, steady, |n| run(Scene::Scrolling(n, 1_000)));
    grow("a parent of 10 or 10,000 plain nodes", [10, 10_000], steady, |n| parent(n, false));
    grow("a parent of 1,000 or 10,000, each card posed", thousands, steady, |n| parent(n, true));
    let (rows, sorted) = ([100_000, 1_000_000], Some(SortOrder::ascending(0)));
    grow("a table's cell, 100,000 or a million rows", rows, steady, |n| table_cell(n, None));
    grow("the same table, sorted", rows, Target::None, |n| table_cell(n, sorted));
    grow("a dropdown of 1,000 or 10,000 opens", thousands, steady, dropdown_opens);
    grow("a toast while 400 or 4,000 wait", [400, 4_000], steady, toast_shows);
    grow(
        "long text: a line is appended to 100 kB or 1 MB",
        [100, 1_000],
        Target::None,
        line_is_appended,
    );
    grow(
        "long text: a key in a paragraph of 100 kB or 1 MB",
        [100, 1_000],
        Target::None,
        key_is_typed,
    );
}
