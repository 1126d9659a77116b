//! Key releases, repeats, physical keys, and whether a key was consumed.

use fusion_ui::events::{PhysicalKey, RawKeyEvent};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys, square};

/// A focused game beside a text field, inside a view that logs raw keys.
fn game() -> (Harness, Log<RawKeyEvent>) {
    let log = Log::new();
    let sink = log.sink();
    let ui = Harness::strict(200.0, 200.0, move || {
        column((square("Game", 50.0).autofocus(), text_input("Chat", Value::default())))
            .on_raw_key(move |event| sink(*event))
    });
    (ui, log)
}

#[test]
fn on_key_hears_presses_and_repeats_and_on_raw_key_the_release() {
    let log = Log::new();
    let (down, up) = (log.sink(), log.sink());
    let mut ui = Harness::strict(100.0, 100.0, move || {
        block()
            .on_key(move |event| {
                down((if event.repeat { "repeat" } else { "down" }, event.physical))
            })
            .on_raw_key(move |event| {
                if !event.is_down {
                    up(("up", event.physical))
                }
            })
    });

    ui.key_down("w");
    ui.key_down("w");
    ui.key_up("w");

    assert_eq!(log.take(), ["down", "repeat", "up"].map(|name| (name, Some(PhysicalKey::KeyW))));
}

#[test]
fn a_modifier_key_and_a_key_of_another_layout_are_known_by_position() {
    let (mut ui, log) = game();

    ui.physical_key_down(PhysicalKey::ShiftLeft, None);
    ui.physical_key_down(PhysicalKey::KeyW, Some(Key::Character('z')));
    ui.physical_key_up(PhysicalKey::KeyW);

    let heard: Vec<_> =
        log.take().iter().map(|e| (e.is_down, e.physical.unwrap(), e.key)).collect();
    let z = Some(Key::Character('z'));
    let expected = [
        (true, PhysicalKey::ShiftLeft, None),
        (true, PhysicalKey::KeyW, z),
        (false, PhysicalKey::KeyW, z),
    ];
    assert_eq!(heard, expected);
}

#[test]
fn a_release_goes_to_the_view_that_heard_the_press() {
    let log = Log::new();
    let sink = log.sink();
    let mut ui = Harness::strict(200.0, 200.0, move || {
        column(["first", "second"].map(|name| {
            let sink = sink.clone();
            square(name, 50.0).focusable(true).on_raw_key(move |event| {
                if !event.is_down {
                    sink(name)
                }
            })
        }))
    });
    ui.click("first");
    ui.key_down("w");

    ui.click("second");
    ui.key_up("w");

    assert_eq!(log.take(), ["first"]);
}

#[test]
fn a_window_that_loses_the_focus_releases_its_keys_once() {
    let (mut ui, log) = game();
    ui.key_down("w");

    ui.blur_window();
    assert_eq!(Vec::from_iter(log.take().iter().map(|event| event.is_down)), [true, false]);
    ui.key_up("w");

    assert_eq!(log.take(), []);
}

#[test]
fn a_key_is_consumed_only_if_it_types_or_does_something() {
    let (mut ui, log) = game();

    ui.key("w");
    assert!(!ui.was_input_used());
    keys(&mut ui, "Tab w");
    assert!(ui.was_input_used());

    let consumed = Vec::from_iter(log.take().iter().map(|event| event.was_consumed));
    assert_eq!(consumed, [false, false, true, true, true, true]);
}

#[test]
fn a_later_handler_sees_that_an_earlier_one_consumed_the_key() {
    let log = Log::new();
    let sink = log.sink();
    let mut ui = Harness::strict(100.0, 100.0, move || {
        let consume_a = |event: &KeyEvent| {
            if event.key == Key::Character('a') {
                event.consume();
            }
        };
        block().on_key(consume_a).on_key(move |event| sink(event.is_consumed()))
    });

    keys(&mut ui, "a b");

    assert_eq!(log.take(), [true, false]);
}

#[test]
fn holding_enter_clicks_a_button_once_and_keeps_it_pressed() {
    let (clicks, it) = (Value::new(0), ViewRef::new());
    let mut ui = Harness::strict(100.0, 100.0, move || {
        button("It").view_ref(it).autofocus().on_click(move || clicks.update(|count| *count += 1))
    });

    ui.key_down("Enter");
    ui.key_down("Enter");
    assert!(it.status().pressed);
    ui.key_up("Enter");

    assert!(!it.status().pressed);
    assert_eq!(clicks.get(), 1);
}
