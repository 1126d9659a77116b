//! Undo and redo.

use fusion_core::{History, Scope, Value};

#[test]
fn a_change_after_an_undo_ends_the_way_forward_and_no_change_does_not() {
    let number = Value::new(0);
    let history = History::new(number);
    history.edit(|n| *n = 1);
    history.edit(|n| *n = 2);
    history.undo();

    history.edit(|n| *n = 1);
    assert!(history.can_redo());
    number.set(5);
    assert!(!history.can_redo());

    let steps = [History::redo, History::undo, History::undo, History::undo, History::redo];
    let seen = steps.map(|step| {
        step(history);
        number.get()
    });
    assert_eq!(seen, [5, 1, 0, 0, 1]);
}

#[test]
fn it_keeps_a_thousand_steps() {
    let number = Value::new(0);
    let history = History::new(number);

    (0..1_500).for_each(|_| history.edit(|n| *n += 1));
    (0..1_500).for_each(|_| history.undo());

    assert_eq!((number.get(), history.can_undo()), (500, false));
}

#[test]
fn a_late_undo_does_nothing() {
    let (number, scope) = (Value::new(0), Scope::new());
    let history = scope.run(|| History::new(number));
    history.edit(|n| *n = 1);

    scope.dispose();
    history.undo();

    assert_eq!(number.get(), 1);
}
