//! Commands and the command palette. A comment over a test names the public bug report that the test
//! replays.

use fusion_core::ReportKind;
use fusion_ui::controls::{command, command_palette, list_view, menu_bar};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

struct App {
    ui: Harness,
    ran: Log<&'static str>,
    can_save: Value<bool>,
    is_asking: Value<bool>,
}

fn app() -> App {
    let ran = Log::new();
    let can_save = Value::new(true);
    let is_asking = Value::new(false);
    let ui = Harness::strict(700.0, 500.0, || {
        let logged = |label: &'static str| {
            let record = ran.sink();
            command(label, move || record(label))
        };
        let wraps = Value::new(false);
        let is_open = Value::new(false);
        let search = ViewRef::new();
        let save = logged("Save").shortcut("Mod+S").shortcut("F6").enabled(can_save);
        let wrap = command("Wrap lines", move || wraps.set(!wraps.get())).checked(wraps);
        let find = command("Go to search", move || search.focus());
        let palette = command("Commands…", move || is_open.set(true)).shortcut("Mod+K");
        column((
            menu_bar("Main", [submenu("File", [save.menu_item(), palette.menu_item()])]),
            row((save.button().name("save button"), wrap.button().name("wrap button"))),
            text_input("Search", Value::new(String::new())).view_ref(search),
            list_view("Files", || vec!["a"], |it| *it, |it| it.to_string()).autofocus(),
            dialog("Sure?", is_asking, || button("Yes")),
            command_palette("Type a command", is_open, [save, logged("Save all"), wrap, find]),
        ))
    });
    App { ui, ran, can_save, is_asking }
}

#[test]
fn a_command_runs_from_its_shortcuts_its_menu_item_its_button_and_the_palette() {
    let App { mut ui, ran, .. } = app();
    keys(&mut ui, "Mod+S F6 F10 Enter Enter Mod+K Enter");
    ui.settle();
    ui.click("save button");
    assert_eq!(ran.take(), ["Save"; 5]);
}

// the-carlisle-group/Abacus 69
#[test]
fn a_disabled_command_runs_from_nowhere() {
    let App { mut ui, ran, can_save, .. } = app();
    can_save.set(false);
    ui.key("Mod+S");
    assert!(!ui.was_input_used());
    ui.click("save button");
    ui.key("Mod+K");
    ui.type_text("save\n");
    assert_eq!(ran.take(), ["Save all"]);
}

// microsoft/microsoft-ui-xaml 5437
#[test]
fn a_shortcut_works_once_its_command_is_enabled_with_no_visit_to_its_menu() {
    let App { mut ui, ran, can_save, .. } = app();
    can_save.set(false);
    keys(&mut ui, "F10 Enter Escape Escape");
    can_save.set(true);
    ui.key("Mod+S");
    assert_eq!(ran.take(), ["Save"]);
}

#[test]
fn a_dialog_blocks_a_commands_shortcut() {
    let App { mut ui, ran, is_asking, .. } = app();
    is_asking.set(true);
    ui.key("Mod+S");
    assert_eq!(ran.take(), [""; 0]);
}

// microsoft/PowerToys 39638
#[test]
fn a_dismissed_palette_gives_the_focus_back_and_opens_empty() {
    let App { mut ui, ran, .. } = app();
    keys(&mut ui, "Mod+K a l Escape Enter");
    assert_eq!((ran.take(), ui.focused().as_deref()), (vec![], Some("Files")));
    ui.key("Mod+K");
    assert_eq!(ui.text("Type a command"), "");
}

// zed-industries/zed 14468
#[test]
fn a_palette_that_a_menu_opened_runs_its_command_and_returns_the_focus() {
    let App { mut ui, ran, .. } = app();
    keys(&mut ui, "F10 ArrowUp Enter ArrowDown Enter");
    assert_eq!((ran.take(), ui.focused().as_deref()), (vec!["Save all"], Some("Files")));
}

#[test]
fn a_command_that_moves_the_focus_has_the_last_word() {
    let App { mut ui, .. } = app();
    ui.key("Mod+K");
    ui.type_text("gts\n");
    assert_eq!(ui.focused().as_deref(), Some("Search"));
}

#[test]
fn a_click_in_the_palette_runs_its_line_and_the_button_shows_the_state() {
    let App { mut ui, .. } = app();
    keys(&mut ui, "Mod+K w");
    ui.settle();
    let field = ui.bounds("Type a command");
    ui.pointer_down((field.center().x, field.y1 - 20.0));
    ui.pointer_up();
    assert_eq!(ui.semantics("wrap button").checked, Some(true));
}

#[test]
fn enter_runs_no_other_command_when_the_highlighted_one_becomes_disabled() {
    let App { mut ui, ran, can_save, .. } = app();
    ui.key("Mod+K");
    can_save.set(false);
    ui.key("Enter");
    assert_eq!(ran.take(), [""; 0]);
}

#[test]
fn a_commands_shortcut_ends_with_its_scope() {
    let ran = Log::new();
    let is_shown = Value::new(true);
    let record = ran.sink();
    let mut ui = Harness::strict(100.0, 100.0, move || {
        show(is_shown, move || {
            let record = record.clone();
            command("Go", move || record(())).shortcut("F5").button()
        })
    });
    ui.key("F5");
    is_shown.set(false);
    ui.key("F5");
    assert_eq!(ran.take().len(), 1);
}

#[test]
fn a_chord_that_names_no_key_is_reported() {
    let mut ui = Harness::strict(100.0, 100.0, || command("Go", || ()).shortcut("Mod+").button());
    ui.expect_report(ReportKind::InvalidValue);
}

#[cfg(not(target_os = "macos"))]
#[test]
fn a_shortcut_is_written_in_one_way_however_it_was_typed() {
    let labels = ["shift+ctrl+z", "Mod + +", "alt+ArrowLeft", "f5", "PgDn"]
        .map(|it| fusion_ui::events::shortcut_label(it).unwrap());
    assert_eq!(labels, ["Ctrl+Shift+Z", "Ctrl++", "Alt+Left", "F5", "Page Down"]);
}

#[test]
fn a_shortcut_closes_the_menu_that_it_is_pressed_under_and_so_does_leaving_the_window() {
    let runs = Value::new(0);
    let mut ui = Harness::strict(400.0, 300.0, move || {
        let save = command("Save", move || runs.set(runs.get() + 1)).shortcut("Mod+S");
        column((
            fusion_ui::controls::menu_bar("Main", [submenu("File", [save.menu_item()])]),
            button("Other").autofocus(),
        ))
    });
    keys(&mut ui, "F10 Enter Mod+J");
    assert!(ui.exists("Save"));
    ui.key("Mod+S");
    ui.settle();
    assert_eq!((runs.get(), ui.exists("Save"), ui.focused().as_deref()), (1, false, Some("Other")));

    ui.click("File");
    ui.host().input(fusion_ui::host::Input::WindowBlurred, 0.0);
    ui.settle();
    assert!(!ui.exists("Save"));
}
