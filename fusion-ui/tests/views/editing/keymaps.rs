//! Each platform's editing keys, all played on this one.

use fusion_ui::platform::Platform::{self, Linux, MacOs, Windows};
use fusion_ui::prelude::*;
use fusion_ui::testing::{Harness, with_platform};

/// Plays keys in a text area whose caret starts at the `|` of `before`, and marks where it ends.
fn edited(platform: Platform, before: &str, keys: &str) -> String {
    with_platform(platform, || {
        let text = Value::new(before.replace('|', ""));
        let mut ui = Harness::strict(400.0, 300.0, || column(text_area("Area", text).autofocus()));
        ui.key(if platform == MacOs { "Cmd+Up" } else { "Ctrl+Home" });
        before.chars().take_while(|&it| it != '|').for_each(|_| ui.key("Right"));
        crate::keys(&mut ui, keys);
        ui.type_text("|");
        text.get()
    })
}

#[test]
fn a_word_to_the_right_ends_at_the_next_words_start_only_on_windows() {
    assert_eq!(edited(Windows, "|one,  two", "Ctrl+Right"), "one,  |two");
    assert_eq!(edited(Linux, "|one,  two", "Ctrl+Right"), "one|,  two");
    assert_eq!(edited(MacOs, "|one,  two", "Alt+Right"), "one|,  two");
    assert_eq!(edited(Windows, "o|ne two", "Ctrl+Delete"), "o|two");
    assert_eq!(edited(Windows, "one two|", "Ctrl+Left"), "one |two");
}

#[test]
fn on_windows_a_word_to_the_right_stops_at_both_ends_of_a_line_break() {
    assert_eq!(edited(Windows, "|one\n  two", "Ctrl+Right"), "one|\n  two");
    assert_eq!(edited(Windows, "one|\n  two", "Ctrl+Right"), "one\n  |two");
    assert_eq!(edited(Windows, "one\n  |two", "Ctrl+Right Ctrl+Right"), "one\n  two|");
}

#[test]
fn control_with_b_f_n_and_p_moves_on_macos() {
    assert_eq!(edited(MacOs, "ab|c\nabc", "Ctrl+B Ctrl+N"), "abc\na|bc");
    assert_eq!(edited(MacOs, "abc\na|bc", "Ctrl+F Ctrl+P"), "ab|c\nabc");
    assert_eq!(edited(MacOs, "a|bc", "Ctrl+Shift+F"), "a|c");
    assert_eq!(edited(Linux, "ab|c\nabc", "Ctrl+B Ctrl+N Ctrl+T Ctrl+K"), "ab|c\nabc");
}

#[test]
fn option_with_up_and_down_goes_by_paragraphs_on_macos() {
    assert_eq!(edited(MacOs, "one\ntw|o\nsix", "Alt+Up"), "one\n|two\nsix");
    assert_eq!(edited(MacOs, "one\ntw|o\nsix", "Alt+Up Alt+Up"), "|one\ntwo\nsix");
    assert_eq!(edited(MacOs, "one\ntw|o\nsix", "Alt+Down Alt+Down Alt+Down"), "one\ntwo\nsix|");
}

#[test]
fn control_t_swaps_whole_graphemes_and_never_across_a_line_break() {
    assert_eq!(edited(MacOs, "a|e\u{301}c", "Ctrl+T"), "e\u{301}a|c");
    assert_eq!(edited(MacOs, "teh|\nx", "Ctrl+T"), "the|\nx");
    for unchanged in ["|ab", "a\n|b", "a\nb|", "a\n|\nb", "|"] {
        assert_eq!(edited(MacOs, unchanged, "Ctrl+T"), unchanged);
    }
}

#[test]
fn control_y_puts_back_what_a_run_of_control_k_took_and_the_clipboard_is_left_alone() {
    assert_eq!(edited(MacOs, "a|b\nc", "Ctrl+K Ctrl+K Cmd+Down Ctrl+Y"), "acb\n|");
    assert_eq!(edited(MacOs, "a|b\nc", "Ctrl+K Right Ctrl+K Ctrl+Y Ctrl+Y"), "a\ncc|");
    assert_eq!(edited(MacOs, "a|b", "Ctrl+K Cmd+V"), "a|");
}

#[test]
fn a_killed_password_cannot_be_yanked() {
    with_platform(MacOs, || {
        let secret = Value::new(String::from("hunter2"));
        let mut ui = Harness::strict(300.0, 100.0, || {
            column(text_input("Pin", secret).password(true).autofocus())
        });
        crate::keys(&mut ui, "Ctrl+A Ctrl+K Ctrl+Y");
        assert_eq!(secret.get(), "");
    });
}
