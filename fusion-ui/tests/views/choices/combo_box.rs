//! The combo box. A comment over a test names the public bug report that the test replays.

use fusion_ui::controls::{ComboBox, combo_box};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::accessibility::Listener;
use crate::{Log, keys};

type Name = &'static str;

struct Cities {
    ui: Harness,
    chosen: Value<Option<Name>>,
    names: Value<Vec<Name>>,
}

fn cities(configure: impl FnOnce(ComboBox) -> ComboBox) -> Cities {
    let chosen = Value::new(None);
    let names = Value::new(vec!["New York", "York Harbor", "York", "Évora", "Oslo"]);
    let mut ui = Harness::strict(300.0, 400.0, move || {
        let choices = move || Vec::from_iter(names.get().into_iter().map(|name| (name, name)));
        column((button("Before"), configure(combo_box("City", chosen, choices))))
    });
    keys(&mut ui, "Tab Tab");
    Cities { ui, chosen, names }
}

fn is_open(ui: &mut Harness) -> bool {
    ui.semantics("City").expanded == Some(true)
}

#[test]
fn typing_finds_a_name_however_it_is_typed() {
    for (typed, found) in [
        ("EVO", "Évora"),
        ("e\u{301}v", "Évora"),
        ("ｏｓ", "Oslo"),
        ("  new \u{a0} y", "New York"),
        ("harb york", "York Harbor"),
        ("ny", "New York"),
        ("slo", "Oslo"),
    ] {
        let Cities { mut ui, chosen, .. } = cities(|it| it);
        ui.type_text(&format!("{typed}\n"));
        assert_eq!((chosen.get(), ui.text("City")), (Some(found), found.into()), "{typed}");
    }
}

// ivkremer/jquery-simple-combobox 25
#[test]
fn enter_picks_the_exact_match_before_an_earlier_one() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("york\n");
    assert_eq!(chosen.get(), Some("York"));
}

#[test]
fn the_arrows_pick_another_match_and_write_only_that() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("york");
    keys(&mut ui, "ArrowDown Enter");
    assert_eq!((chosen.get(), chosen.revision()), (Some("York Harbor"), Some(1)));
}

#[test]
fn a_click_picks_a_line_and_leaves_the_focus_in_the_field() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("o");
    ui.settle();
    ui.click("York");
    assert_eq!((chosen.get(), ui.focused().as_deref()), (Some("York"), Some("City")));
    assert!(!is_open(&mut ui));
}

// w3c/aria-practices 1268
#[test]
fn the_button_lists_every_choice_after_one_was_typed() {
    let Cities { mut ui, .. } = cities(|it| it);
    ui.type_text("os\n");
    ui.click("City choices");
    assert!(ui.exists("York") && ui.semantics("Oslo").active);
    ui.click("City choices");
    assert!(!is_open(&mut ui));
}

// angular/components 6403
#[test]
fn a_highlight_does_not_outlast_escape() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    keys(&mut ui, "ArrowDown ArrowDown ArrowDown Escape ArrowDown Enter");
    assert_eq!(chosen.get(), Some("New York"));
}

// ing-bank/lion 951
#[test]
fn escape_never_opens_the_list() {
    let Cities { mut ui, .. } = cities(|it| it);
    ui.type_text("yo");
    for _ in 0..3 {
        ui.key("Escape");
        assert!(!is_open(&mut ui));
    }
}

// equinor/design-system 2611
#[test]
fn escape_brings_back_the_chosen_name_and_keeps_the_choice() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("os\nxx");
    keys(&mut ui, "Escape Escape Escape");
    assert_eq!((chosen.get(), ui.text("City")), (Some("Oslo"), "Oslo".into()));
}

// downshift-js/downshift 1040
#[test]
fn tab_picks_no_line_that_was_only_passed() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    keys(&mut ui, "ArrowDown Tab");
    assert_eq!((chosen.get(), is_open(&mut ui)), (None, false));
}

#[test]
fn tab_picks_the_best_match_and_goes_on() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    keys(&mut ui, "o s Tab");
    assert_eq!((chosen.get(), ui.focused().as_deref()), (Some("Oslo"), Some("Before")));
}

// telerik/kendo-ui-core 1062
#[test]
fn a_name_that_is_cut_down_to_another_picks_that_at_the_blur() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("harb\n");
    (0..7).for_each(|_| ui.key("Backspace"));
    ui.click("Before");
    assert_eq!(chosen.get(), Some("York"));
}

// leboncoin/spark-web 2144
#[test]
fn a_blur_after_escape_still_deals_with_the_text() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    keys(&mut ui, "o s l o Escape Tab");
    assert_eq!((chosen.get(), ui.text("City")), (Some("Oslo"), "Oslo".into()));
}

// jquense/react-widgets 563
#[test]
fn home_and_end_move_the_caret_while_the_list_is_open() {
    let Cities { mut ui, .. } = cities(|it| it);
    keys(&mut ui, "o r Home y End k");
    assert_eq!(ui.text("City"), "york");
}

// ivkremer/jquery-simple-combobox 38
#[test]
fn moving_the_caret_does_not_open_the_list() {
    let Cities { mut ui, .. } = cities(|it| it);
    keys(&mut ui, "o s Enter ArrowLeft Home Shift+End");
    assert!(!is_open(&mut ui));
}

#[test]
fn text_that_is_no_choice_stays_with_an_error_and_writes_nothing() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("Paris");
    assert!(ui.exists("No matches"));
    ui.key("Tab");
    assert_eq!((ui.text("City"), chosen.revision()), ("Paris".into(), Some(0)));
    assert!(ui.semantics("City").error.is_some());
    chosen.set(Some("Oslo"));
    assert_eq!((ui.text("City"), ui.semantics("City").error), ("Oslo".into(), None));
}

#[test]
fn an_emptied_field_writes_none() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    keys(&mut ui, "o s Enter Mod+A Backspace Enter");
    assert_eq!(chosen.get(), None);
}

#[test]
fn other_text_goes_to_the_app_though_it_begins_a_choice() {
    let log = Log::new();
    let Cities { mut ui, chosen, .. } = cities(|it| it.on_other_text(log.sink()));
    ui.type_text("Os\n");
    assert_eq!((log.take(), chosen.get()), (vec!["Os".to_owned()], None));
}

#[test]
fn a_better_match_that_arrives_does_not_take_the_highlight() {
    let Cities { mut ui, chosen, names } = cities(|it| it);
    ui.type_text("os");
    names.update(|names| names.insert(0, "Os"));
    ui.key("Enter");
    assert_eq!(chosen.get(), Some("Oslo"));
}

#[test]
fn the_first_match_among_choices_that_arrive_late_is_highlighted() {
    let Cities { mut ui, chosen, names } = cities(|it| it);
    ui.type_text("par");
    names.update(|names| names.push("Paris"));
    ui.key("Enter");
    assert_eq!(chosen.get(), Some("Paris"));
}

#[test]
fn a_shortcut_sees_a_name_that_was_typed_in_full() {
    let Cities { mut ui, chosen, .. } = cities(|it| it);
    ui.type_text("oslo");
    ui.key("Mod+S");
    assert_eq!(chosen.get(), Some("Oslo"));
}

#[test]
fn escape_closes_the_list_before_the_dialog_around_it() {
    let open = Value::new(true);
    let mut ui = Harness::strict(500.0, 400.0, move || {
        dialog("Trip", open, || combo_box("City", Value::new(None), || vec![(0, "Oslo")]))
    });
    keys(&mut ui, "ArrowDown Escape");
    assert!(open.get());
    ui.key("Escape");
    assert!(!open.get());
}

#[test]
fn a_reader_follows_the_highlight_while_the_field_has_the_focus() {
    let Cities { mut ui, .. } = cities(|it| it);
    let mut reader = Listener::new(&mut ui);
    keys(&mut ui, "y o ArrowDown");
    reader.assert_up_to_date(&mut ui);
    assert!(reader.find("York").is_focused());
}

#[test]
fn in_a_row_a_combo_box_is_at_least_as_wide_as_a_text_input() {
    let mut ui = Harness::strict(600.0, 300.0, || {
        row((
            combo_box("City", Value::new(None), || vec![(0, "Oslo")]),
            text_input("Street", Value::new(String::new())),
        ))
    });
    assert!(ui.bounds("City").width() >= ui.bounds("Street").width());
}
