//! The menu bar, and menus whose items are state. A comment over a test names the public bug report
//! that the test replays.

use fusion_ui::controls::{menu_bar, menu_each, menu_group};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

type Name = &'static str;

struct App {
    ui: Harness,
    chosen: Log<Name>,
    recent: Value<Vec<Name>>,
}

/// A bar of File, a disabled Find, and Format, over a focused field.
fn app() -> App {
    let chosen = Log::new();
    let recent = Value::new(vec!["a.txt", "b.txt"]);
    let record = chosen.sink();
    let ui = Harness::strict(600.0, 400.0, move || {
        let item = move |name: Name| {
            let record = record.clone();
            menu_item(name).on_click(move || record(name))
        };
        let for_recent = item.clone();
        let files = menu_each(recent, |name| *name, move |name| for_recent(name.get()));
        let bar = menu_bar(
            "Main",
            [
                submenu(
                    "File",
                    [
                        item("New"),
                        item("Print").enabled(false),
                        item("Exit").mnemonic('x'),
                        menu_divider(),
                        files,
                    ],
                ),
                submenu("Find", [item("Next")]).enabled(false),
                submenu("Format", [submenu("Case", [item("Upper")]), item("Bold")]),
            ],
        );
        column((bar, text_input("Notes", Value::new(String::new())).autofocus().margin_top(250)))
    });
    App { ui, chosen, recent }
}

fn open_titles(ui: &mut Harness) -> Vec<Name> {
    ["File", "Find", "Format"]
        .into_iter()
        .filter(|title| ui.semantics(title).expanded == Some(true))
        .collect()
}

fn hover(ui: &mut Harness, view: &str) {
    let centre = ui.bounds(view).center();
    ui.pointer_move(centre);
}

#[test]
fn the_pointer_opens_no_menu_until_one_is_clicked_and_a_second_click_closes_it() {
    let App { mut ui, .. } = app();
    hover(&mut ui, "File");
    assert_eq!(open_titles(&mut ui), [""; 0]);
    ui.click("File");
    assert_eq!(open_titles(&mut ui), ["File"]);
    ui.click("File");
    assert_eq!((open_titles(&mut ui), ui.focused().as_deref()), (vec![], Some("Notes")));
}

// w3c/aria-practices 408
#[test]
fn the_pointer_goes_between_menus_and_never_shows_two() {
    let App { mut ui, .. } = app();
    ui.click("File");
    ui.settle();
    hover(&mut ui, "Format");
    assert_eq!((ui.exists("New"), ui.opacity("Bold")), (false, 1.0));
}

#[test]
fn the_arrows_go_from_a_leaf_of_a_submenu_to_the_next_menu_past_a_resting_pointer() {
    let App { mut ui, .. } = app();
    ui.click("Format");
    keys(&mut ui, "ArrowDown ArrowRight ArrowRight");
    ui.settle();
    assert_eq!(open_titles(&mut ui), ["File"]);
    ui.key("ArrowLeft");
    assert_eq!(open_titles(&mut ui), ["Format"]);
}

// cnjinhao/nana 37
#[test]
fn every_way_to_choose_gives_the_focus_back() {
    let App { mut ui, chosen, .. } = app();
    let click = |ui: &mut Harness| {
        ui.click("File");
        hover(ui, "Format");
        ui.click("Bold");
    };
    let ways: [crate::Act<'_>; 3] =
        [&click, &|ui| keys(ui, "F10 ArrowDown x"), &|ui| keys(ui, "F10 ArrowRight ArrowUp Enter")];
    for way in ways {
        way(&mut ui);
        assert_eq!(ui.focused().as_deref(), Some("Notes"));
        ui.settle();
    }
    assert_eq!(chosen.take(), ["Bold", "Exit", "Bold"]);
}

#[test]
fn escape_goes_from_a_menu_to_its_title_and_then_back_to_the_app() {
    let App { mut ui, .. } = app();
    keys(&mut ui, "F10 ArrowDown ArrowRight Escape");
    assert!(ui.semantics("Format").active);
    ui.key("Escape");
    assert_eq!(ui.focused().as_deref(), Some("Notes"));
}

#[test]
fn a_click_outside_closes_the_menu_and_keeps_the_focus_that_it_gave() {
    let App { mut ui, .. } = app();
    keys(&mut ui, "F10 ArrowDown");
    ui.click("Notes");
    assert_eq!((open_titles(&mut ui), ui.focused().as_deref()), (vec![], Some("Notes")));
}

// microsoft/vscode 117223
#[test]
fn a_menu_stays_open_over_a_disabled_item_and_a_disabled_title() {
    let App { mut ui, .. } = app();
    ui.click("File");
    ui.settle();
    for view in ["Print", "Find"] {
        hover(&mut ui, view);
        ui.settle();
        assert_eq!(open_titles(&mut ui), ["File"]);
    }
}

#[test]
fn the_highlight_stays_on_its_item_when_items_arrive_before_it() {
    let App { mut ui, chosen, recent } = app();
    keys(&mut ui, "F10 ArrowUp");
    recent.set(vec!["new.txt", "b.txt", "a.txt"]);
    ui.key("Enter");
    assert_eq!(chosen.take(), ["b.txt"]);
}

#[test]
fn enter_chooses_nothing_when_the_highlighted_item_has_gone() {
    let App { mut ui, chosen, recent } = app();
    keys(&mut ui, "F10 ArrowUp");
    recent.set(vec!["a.txt", "c.txt"]);
    ui.key("Enter");
    assert_eq!(chosen.take(), [""; 0]);
}

#[test]
fn a_divider_goes_with_the_last_item_after_it() {
    let App { mut ui, recent, .. } = app();
    recent.set(Vec::new());
    ui.click("File");
    ui.settle();
    let exit = ui.bounds("Exit");
    ui.pointer_down((exit.center().x, exit.y1 + 9.0));
    assert_eq!(open_titles(&mut ui), [""; 0]);
}

#[test]
fn a_group_hides_and_disables_its_items_and_an_empty_submenu_cannot_open() {
    let is_shown = Value::new(false);
    let mut ui = Harness::strict(400.0, 300.0, move || {
        let group = menu_group([menu_item("Inner")]).visible(is_shown).enabled(false);
        row(menu_button("Menu", [submenu("More", [group]), menu_item("Last")]))
    });
    keys(&mut ui, "Tab Enter");
    assert!(ui.semantics("Last").active);
    is_shown.set(true);
    keys(&mut ui, "Home ArrowRight ArrowDown Enter");
    ui.settle();
    assert!(ui.semantics("Inner").active, "choosing the line would have closed the menu");
}

#[test]
fn a_title_that_goes_while_its_menu_is_open_gives_the_focus_back() {
    let titles = Value::new(vec!["Table"]);
    let mut ui = Harness::strict(400.0, 300.0, move || {
        let menus = menu_each(titles, |title| *title, |title| submenu(title, [menu_item("Merge")]));
        column((menu_bar("Main", [menus]), button("Other").autofocus()))
    });
    keys(&mut ui, "F10 Enter");
    titles.set(Vec::new());
    ui.settle();
    assert_eq!((ui.exists("Merge"), ui.focused().as_deref()), (false, Some("Other")));
}

/// On macOS the Alt key types characters.
#[cfg(not(target_os = "macos"))]
mod alt {
    use fusion_ui::events::PhysicalKey;

    use super::*;

    fn with_alt_held(ui: &mut Harness, act: impl FnOnce(&mut Harness)) {
        ui.physical_key_down(PhysicalKey::AltLeft, None);
        ui.with_modifiers("Alt", act);
        ui.physical_key_up(PhysicalKey::AltLeft);
    }

    // atom/atom 9756
    #[test]
    fn a_mnemonic_opens_its_menu_with_alt_held_or_after_a_tap_of_it() {
        let App { mut ui, .. } = app();
        with_alt_held(&mut ui, |ui| ui.key("f"));
        ui.key("ArrowRight");
        assert_eq!(open_titles(&mut ui), ["Format"]);
        keys(&mut ui, "Escape Escape");
        with_alt_held(&mut ui, |_| ());
        ui.key("o");
        assert_eq!(open_titles(&mut ui), ["Format"]);
    }

    // microsoft/vscode 56652
    #[test]
    fn a_tap_of_alt_closes_an_open_menu_and_gives_the_focus_back() {
        let App { mut ui, .. } = app();
        ui.key("Alt+F");
        with_alt_held(&mut ui, |_| ());
        assert_eq!((open_titles(&mut ui), ui.focused().as_deref()), (vec![], Some("Notes")));
    }

    // AvaloniaUI/Avalonia 6323
    #[test]
    fn the_mnemonic_of_a_disabled_title_opens_nothing() {
        let App { mut ui, .. } = app();
        ui.key("Alt+I");
        assert_eq!(open_titles(&mut ui), [""; 0]);
    }

    #[test]
    fn alt_may_stay_held_for_an_items_mnemonic() {
        let App { mut ui, chosen, .. } = app();
        with_alt_held(&mut ui, |ui| keys(ui, "f x"));
        assert_eq!((chosen.take(), ui.focused().as_deref()), (vec!["Exit"], Some("Notes")));
    }

    #[test]
    fn alt_with_a_click_or_another_key_and_altgr_leave_the_focus_alone() {
        let App { mut ui, .. } = app();
        with_alt_held(&mut ui, |ui| ui.click("Notes"));
        with_alt_held(&mut ui, |ui| ui.key("Tab"));
        ui.key("Ctrl+Alt+F");
        assert_eq!(ui.focused().as_deref(), Some("Notes"));
    }
}
