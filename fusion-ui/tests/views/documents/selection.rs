//! Selection across the texts of an area.

use fusion_ui::controls::selection_area;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::{copied, end_of, highlight_count, start_of};
use crate::keys;

fn letter() -> Harness {
    Harness::strict(300.0, 300.0, || {
        let lines = (
            text("Dear Ada,"),
            row((text("1").unselectable(), text("left"), button("Press"), text("right")))
                .gap(8)
                .align_items(Align::Center),
            text("שלום עולם"),
            text("one two\nthree"),
            text_input("Reply", Value::new("draft".to_owned())).hide_label(),
        );
        column((selection_area(lines).padding(10), button("Outside")))
    })
}

#[test]
fn a_drag_in_either_direction_copies_in_reading_order_and_leaves_out_controls() {
    let mut ui = letter();
    let (start, end) = (start_of(&mut ui, "left"), start_of(&mut ui, "one two\nthree"));
    for (from, to) in [(start, end), (end, start)] {
        ui.advance(1.0);
        ui.drag(from, to, 0.2);
        assert_eq!(copied(&mut ui), "left right\nשלום עולם\n");
    }
}

#[test]
fn a_double_click_takes_a_word_a_triple_a_paragraph_and_shift_extends() {
    let mut ui = letter();
    let one = start_of(&mut ui, "one two\nthree") + Vec2::new(4.0, 0.0);
    let selected = [(); 3].map(|()| {
        ui.pointer_down(one);
        ui.pointer_up();
        copied(&mut ui)
    });
    assert_eq!(selected, ["", "one", "one two"]);

    ui.advance(1.0);
    let end = end_of(&mut ui, "one two\nthree");
    ui.with_modifiers("Shift", |ui| ui.pointer_down(end));
    ui.pointer_up();
    assert_eq!(copied(&mut ui), "one two\nthree");
}

// telegramdesktop/tdesktop 530
#[test]
fn what_the_mouse_selects_is_the_primary_selection() {
    let mut ui = letter();
    ui.double_click("left");
    assert_eq!(
        (ui.clipboard().primary_text().as_deref(), ui.clipboard().text()),
        (Some("left"), None)
    );
}

// sindresorhus/electron-context-menu 89
#[test]
fn the_menu_keeps_the_selection_and_copies_it() {
    let mut ui = letter();
    ui.double_click("left");
    let elsewhere = start_of(&mut ui, "Dear Ada,");
    ui.secondary_click(elsewhere);
    ui.settle();
    ui.click("Copy");
    assert_eq!(ui.clipboard().text().as_deref(), Some("left"));
}

#[test]
fn a_selection_ends_at_a_click_outside_or_in_a_field_and_a_field_keeps_its_own_keys() {
    let mut ui = letter();
    for (other, selected) in [("Outside", ""), ("Reply", "draft")] {
        ui.click("Dear Ada,");
        ui.key("Mod+A");
        assert!(highlight_count(&mut ui) >= 6);
        ui.click(other);
        assert_eq!(highlight_count(&mut ui), 0);
        ui.key("Mod+A");
        assert_eq!(copied(&mut ui), selected);
    }
}

#[test]
fn a_drag_between_two_paragraphs_stays_in_its_column() {
    let mut ui = Harness::strict(300.0, 300.0, || {
        let left = column((text("first"), text("second"))).gap(40).width(150);
        selection_area(row((left, text("a\nb\nc\nd"))))
    });
    let start = start_of(&mut ui, "first");
    ui.drag(start, (40.0, 30.0), 0.2);
    assert_eq!(copied(&mut ui), "first");
}

#[test]
fn a_drag_from_a_link_selects_and_opens_nothing_and_a_click_opens_it() {
    let opened = Value::new(0);
    let mut ui = Harness::strict(300.0, 100.0, move || {
        selection_area(rich_text([span("a long link").link("x"), span(".")]))
            .on_link(move |_| opened.set(opened.get() + 1))
    });
    let (start, end) = (start_of(&mut ui, "a long link"), end_of(&mut ui, "a long link"));
    ui.drag(start, end, 0.2);
    assert_eq!((copied(&mut ui).as_str(), opened.get()), ("a long link", 0));
    ui.advance(1.0);
    ui.click("a long link");
    assert_eq!(opened.get(), 1);
}

#[test]
fn a_selection_outlasts_a_change_of_its_text_and_ends_with_its_view() {
    let (content, shows) = (Value::new("héllo wörld".to_owned()), Value::new(true));
    let mut ui = Harness::strict(300.0, 100.0, move || {
        selection_area(show(shows, move || text(content).name("it")))
    });
    let (start, end) = (start_of(&mut ui, "it"), end_of(&mut ui, "it"));
    ui.drag(start, end, 0.2);
    let after = ["héllo wörld, again", "漢"].map(|new| {
        content.set(new.into());
        copied(&mut ui)
    });
    assert_eq!(after, ["héllo wörld", "漢"]);
    shows.set(false);
    assert_eq!(copied(&mut ui), "");
}

#[test]
fn a_window_has_one_selection_and_a_finger_makes_none() {
    let mut ui = Harness::strict(300.0, 100.0, || {
        column([selection_area(text("one")), selection_area(text("two"))]).width(28)
    });
    ui.double_click("one");
    ui.double_click("two");
    assert_eq!((highlight_count(&mut ui), copied(&mut ui).as_str()), (1, "two"));
    ui.advance(1.0);
    ui.swipe((1.0, 10.0), (25.0, 10.0), 0.2);
    keys(&mut ui, "Escape");
    assert_eq!(highlight_count(&mut ui), 0);
}
