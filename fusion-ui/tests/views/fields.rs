//! Text inputs, by keys, pointer, clipboard and input method.

use fusion_core::ReportKind;
use fusion_ui::KeyModifiers;
use fusion_ui::host::Input;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, assert_near};

/// A focused field called Name, with the caret at the end of `text`.
fn field_with(
    text: &str,
    options: impl FnOnce(TextInput) -> TextInput,
) -> (Harness, Value<String>) {
    let value = Value::new(text.to_owned());
    let ui = Harness::strict(300.0, 200.0, move || {
        column((options(text_input("Name", value).autofocus()), button("Next")))
    });
    (ui, value)
}

fn field(text: &str) -> (Harness, Value<String>) {
    field_with(text, |input| input)
}

pub(crate) fn keys(ui: &mut Harness, chords: &str) {
    chords.split(' ').for_each(|chord| ui.key(chord));
}

pub(crate) fn selected(ui: &mut Harness) -> String {
    ui.clipboard().set_text("");
    ui.key("Ctrl+C");
    ui.clipboard().text().unwrap()
}

pub(crate) fn caret(ui: &mut Harness) -> Point {
    let caret = ui.ime_caret().unwrap();
    Point::new(caret.x0, caret.center().y)
}

#[test]
fn keys_move_and_erase_by_grapheme_and_by_word() {
    for (text, chords, expected) in [
        ("a👨‍👩‍👧", "Backspace", "a|"),
        ("🇩🇪🇫🇷", "Backspace", "🇩🇪|"),
        ("e\u{301}x", "Home Delete", "|x"),
        ("a👍🏽b", "ArrowLeft ArrowLeft", "a|👍🏽b"),
        ("office", "ArrowLeft ArrowLeft ArrowLeft", "off|ice"),
        ("one, two's three", "Ctrl+ArrowLeft Ctrl+ArrowLeft", "one, |two's three"),
        ("one, two", "Home Ctrl+ArrowRight Ctrl+ArrowRight", "one, two|"),
        ("one two  ", "Ctrl+Backspace", "one |"),
        ("one two", "Home Ctrl+Delete", "| two"),
        ("abcd", "Shift+ArrowLeft Shift+ArrowLeft", "ab|"),
        ("abcd", "Shift+ArrowLeft Shift+ArrowLeft ArrowLeft", "ab|cd"),
        ("abcd", "Ctrl+A ArrowRight", "abcd|"),
        ("a\r\nb", "Home ArrowRight ArrowRight", "a\r\n|b"),
        ("a\u{2029}b", "ArrowLeft ArrowLeft", "a|\u{2029}b"),
        ("", "Backspace Delete ArrowLeft ArrowRight Ctrl+Z", "|"),
        ("אבג", "Home ArrowLeft", "א|בג"),
        ("אבג דה", "Home Ctrl+ArrowLeft", "אבג| דה"),
    ] {
        let (mut ui, value) = field(text);
        keys(&mut ui, chords);
        ui.type_text("|");
        assert_eq!(value.get(), expected, "{text:?} after {chords}");
    }
}

#[test]
fn in_mixed_text_each_arrow_moves_the_caret_its_own_way_on_the_screen() {
    for (text, start, onwards, back) in [
        ("ab אבג cd", 1.0, "ArrowRight", "ArrowLeft"),
        ("אב 12 abc ג", -1.0, "ArrowLeft", "ArrowRight"),
    ] {
        let (mut ui, _) = field(text);
        ui.key("Home");
        for (key, sign) in [(onwards, start), (back, -start)] {
            for _ in text.chars() {
                let before = caret(&mut ui).x;
                ui.key(key);
                assert!((caret(&mut ui).x - before) * sign > 1.0, "{key} in {text}");
            }
        }
    }
}

#[test]
fn the_mouse_selects_by_dragging_by_shift_and_by_repeated_clicks() {
    let (mut ui, _) = field("alpha beta gamma");
    let mut before = |chords| {
        keys(&mut ui, chords);
        caret(&mut ui)
    };
    let (gamma, beta) = (before("Ctrl+ArrowLeft"), before("Ctrl+ArrowLeft"));
    let inside = Vec2::new(2.0, 0.0);

    ui.pointer_down(gamma + inside);
    ui.pointer_move(beta + Vec2::new(0.0, 150.0));
    ui.pointer_up();
    assert_eq!(selected(&mut ui), "beta ");

    for expected in ["", "beta", "alpha beta gamma"] {
        ui.pointer_down(beta + inside);
        ui.pointer_up();
        assert_eq!(selected(&mut ui), expected);
    }

    ui.pointer_down(gamma);
    ui.pointer_up();
    let mut shift = KeyModifiers::default();
    shift.shift = true;
    ui.host().input(Input::ModifiersChanged(shift), 0.0);
    ui.pointer_down((290.0, gamma.y));
    ui.pointer_up();
    assert_eq!(selected(&mut ui), "gamma");
}

#[test]
fn undo_goes_back_a_word_at_a_time_and_restores_the_selection() {
    let (mut ui, value) = field("");
    ui.type_text("one two");
    keys(&mut ui, "Backspace Backspace Ctrl+A");
    ui.type_text("x");

    ui.key("Ctrl+Z");
    assert_eq!(selected(&mut ui), "one t");
    for (chord, expected) in [
        ("Ctrl+Z", "one two"),
        ("Ctrl+Z", "one "),
        ("Ctrl+Z", ""),
        ("Ctrl+Y", "one "),
        ("Ctrl+Shift+Z", "one two"),
    ] {
        ui.key(chord);
        assert_eq!(value.get(), expected);
    }
    value.set("another record".into());
    keys(&mut ui, "Ctrl+Z Ctrl+Y");
    assert_eq!(value.get(), "another record");
}

#[test]
fn a_binding_may_change_or_refuse_what_is_typed() {
    let code = Value::new(String::new());
    let mut ui = Harness::strict(300.0, 100.0, move || {
        let write =
            move |new: String| _ = (!new.contains('!')).then(|| code.set(new.to_uppercase()));
        text_input("Code", Binding::new(code, write)).autofocus()
    });
    ui.type_text("ad");
    ui.key("ArrowLeft");
    ui.type_text("ß!c");
    assert_eq!(ui.text("Code"), "ASSCD");
    ui.key("Ctrl+Z");
    assert_eq!(code.get(), "AD");
}

#[test]
fn cut_and_paste_use_the_clipboard_and_one_line_stays_one_line() {
    let (mut ui, value) = field("one two");
    keys(&mut ui, "Ctrl+Shift+ArrowLeft Ctrl+X Home Ctrl+V");
    assert_eq!(value.get(), "twoone ");

    ui.clipboard().set_text("a\r\nb\u{2028}c\r\n");
    keys(&mut ui, "Ctrl+A Shift+Insert");
    assert_eq!(value.get(), "a b c");
}

#[test]
fn text_past_the_limit_is_refused_and_nothing_is_lost() {
    let (mut ui, value) = field("kept");
    let huge = "word ".repeat(210_000);
    ui.clipboard().set_text(huge);
    ui.key("Ctrl+V");
    assert_eq!(value.get(), "kept");
    ui.expect_report(ReportKind::Limit);
}

#[test]
fn a_password_reaches_neither_the_clipboard_nor_an_input_method() {
    let hides = Value::new(true);
    let (mut ui, value) = field_with("pä👍🏽 s", |input| input.password(hides));
    assert_eq!((ui.text("Name"), ui.ime_caret()), ("•••••".into(), None));

    keys(&mut ui, "Ctrl+A Ctrl+C Ctrl+X Ctrl+Insert End ArrowLeft ArrowLeft Backspace");
    assert_eq!((ui.clipboard().text(), value.get()), (None, "pä s".into()));
    hides.set(false);
    ui.key("Ctrl+A");
    assert_eq!(selected(&mut ui), "pä s");
}

#[test]
fn a_read_only_field_is_copied_and_never_changed() {
    let (mut ui, value) = field_with("fixed", |input| input.read_only(true));
    keys(&mut ui, "Backspace Ctrl+A Ctrl+C Ctrl+X Ctrl+V x");
    ui.commit("語");
    assert_eq!((value.get(), ui.clipboard().text()), ("fixed".into(), Some("fixed".into())));
}

#[test]
fn a_composition_shows_at_the_caret_and_is_written_only_when_committed() {
    let (mut ui, value) = field("ab");
    let start = caret(&mut ui);
    ui.compose("nihon");
    assert!(caret(&mut ui).x > start.x + 20.0);

    keys(&mut ui, "Backspace Enter Tab");
    assert_eq!((value.get(), ui.focused()), ("ab".into(), Some("Name".into())));
    ui.compose("");
    assert_eq!(caret(&mut ui), start);

    ui.key("Shift+ArrowLeft");
    ui.compose("´");
    ui.commit("é");
    assert_eq!(value.get(), "aé");
    ui.key("Ctrl+Z");
    assert_eq!(value.get(), "ab");
}

#[test]
fn a_blur_keeps_what_was_being_composed_before_handlers_hear_of_it() {
    let (seen, value) = (Log::new(), Value::new(String::new()));
    let sink = seen.sink();
    let mut ui = Harness::strict(300.0, 200.0, move || {
        column((
            text_input("Name", value).autofocus().on_blur(move || sink(value.get())),
            button("Next"),
        ))
    });
    ui.compose("한");
    ui.click("Next");
    assert_eq!((seen.take(), ui.ime_caret()), (vec!["한".to_owned()], None));
}

#[test]
fn the_candidate_window_follows_the_presented_caret() {
    let shift = Value::new(0.0);
    let (mut ui, _) = field_with("ab", |input| input.offset_y(shift));
    let resting = caret(&mut ui);
    shift.set(25.0);
    assert_near(caret(&mut ui).y, resting.y + 25.0);
}

#[test]
fn a_long_line_slides_to_keep_the_caret_in_its_box() {
    let (mut ui, _) = field(&"long ".repeat(40));
    let end = caret(&mut ui).x;
    keys(&mut ui, "ArrowLeft ArrowLeft");
    assert!((285.0..300.0).contains(&end) && caret(&mut ui).x < end - 5.0, "{end}");
    ui.key("Home");
    assert_near(caret(&mut ui).x, 10.0);
}

#[test]
fn typed_keys_are_no_outer_shortcuts_but_unused_ones_are() {
    let (outer, value) = (Log::new(), Value::new(String::new()));
    let sink = outer.sink();
    let mut ui = Harness::strict(300.0, 100.0, move || {
        column(text_input("Name", value).autofocus()).on_key(move |event| {
            sink(event.key);
            event.consume();
        })
    });
    keys(&mut ui, "j Space Ctrl+S Enter Escape ArrowDown ArrowLeft");
    assert_eq!(value.get(), "j ");
    assert_eq!(outer.take(), [Key::Character('s'), Key::Enter, Key::Escape, Key::ArrowDown]);
}

#[test]
fn altgr_types_though_it_looks_like_ctrl_and_alt() {
    let ((mut ui, value), mut altgr) = (field("x"), KeyModifiers::default());
    (altgr.ctrl, altgr.alt) = (true, true);
    ui.host().input(Input::ModifiersChanged(altgr), 0.0);
    for (key, text) in [('q', "@"), ('a', "ą")] {
        ui.host().input(
            Input::KeyDown {
                unmodified: None,
                key: Some(Key::Character(key)),
                physical: None,
                text: Some(text.into()),
                repeat: false,
            },
            0.0,
        );
    }
    assert_eq!(value.get(), "x@ą");
}

#[test]
fn enter_submits_an_error_shows_and_tab_selects_all() {
    let (submits, error) = (Value::new(0), Value::new(None::<String>));
    let (mut ui, _) = field_with("old", |input| {
        input.error(error).on_submit(move || submits.update(|n| *n += 1))
    });
    let height = ui.bounds("Name").height();
    ui.key("Enter");
    error.set(Some("Taken".into()));
    assert_eq!((submits.get(), ui.semantics("Name").error), (1, Some("Taken".into())));
    assert!(ui.bounds("Name").height() > height + 12.0);

    keys(&mut ui, "Tab Shift+Tab");
    assert_eq!(selected(&mut ui), "old");
}

#[test]
fn a_blink_costs_one_wake_up_and_stops_when_nobody_types() {
    let (mut ui, _) = field("a");
    ui.settle();
    ui.type_text("b");
    let mut blinks = 0;
    while let Some(wait) = ui.next_blink() {
        assert_near(wait, 0.5);
        ui.advance(wait);
        let stats = ui.stats();
        assert_eq!((stats.painted, stats.laid_out, stats.shaped), (1, 0, 0));
        assert!(ui.is_idle());
        blinks += 1;
    }
    assert_eq!(blinks, 20);

    ui.type_text("c");
    assert!(ui.next_blink().is_some());
    ui.blur_window();
    assert_eq!(ui.next_blink(), None);
}

#[test]
fn a_field_may_be_removed_by_its_own_edit() {
    let value = Value::new(String::new());
    let mut ui = Harness::strict(300.0, 100.0, move || {
        column(show(move || value.get().is_empty(), move || text_input("Once", value).autofocus()))
    });
    ui.type_text("ab");
    assert_eq!((value.get(), ui.exists("Once")), ("a".into(), false));
}

#[test]
fn only_tab_selects_all_so_a_field_that_opens_at_a_key_keeps_its_text() {
    let (draft, open) = (Value::new("a".to_owned()), Value::new(false));
    let mut ui = Harness::strict(200.0, 200.0, move || {
        let field = show(open, move || text_input("Draft", draft).autofocus());
        column((button("Edit").on_click(move || open.set(true)), field))
    });

    crate::keys(&mut ui, "Tab Enter b");
    assert_eq!(draft.get(), "ab");
    crate::keys(&mut ui, "Shift+Tab Tab c");
    assert_eq!(draft.get(), "c");
}
