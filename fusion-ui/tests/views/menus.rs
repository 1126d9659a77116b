//! Menus, context menus and the dropdown.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

fn items(log: &Log<&'static str>) -> Vec<MenuItem> {
    let item = |name: &'static str| {
        let chosen = log.sink();
        menu_item(name).on_click(move || chosen(name))
    };
    vec![
        item("New"),
        item("Open").enabled(false),
        menu_divider(),
        submenu("Export", [item("PNG"), item("PDF")]),
        item("Quit"),
    ]
}

fn file_menu() -> (Harness, Log<&'static str>) {
    let log = Log::new();
    (
        Harness::strict(600.0, 400.0, || row((menu_button("File", items(&log)), button("Other")))),
        log,
    )
}

#[test]
fn the_keys_walk_a_menu_whose_disabled_line_cannot_be_chosen_and_the_focus_returns() {
    let (mut ui, log) = file_menu();
    ui.key("Tab");
    let walks = [
        ("Enter Enter", "New"),
        ("ArrowUp Space", "Quit"),
        ("ArrowDown ArrowUp ArrowDown Enter", "New"),
        ("Enter ArrowDown Enter ArrowDown ArrowRight ArrowDown Enter", "PDF"),
        ("Enter ArrowDown ArrowDown Enter ArrowLeft End Enter", "Quit"),
        ("Enter ArrowDown ArrowDown ArrowRight Escape Home Enter", "New"),
        ("Enter e Enter p d Enter", "PDF"),
    ];

    for (walk, chosen) in walks {
        keys(&mut ui, walk);
        assert_eq!((log.take(), ui.focused().as_deref()), (vec![chosen], Some("File")), "{walk}");
        ui.settle();
        assert!(!ui.exists("New"));
    }
}

#[test]
fn escape_tab_a_press_outside_and_the_button_itself_close_a_menu() {
    let (mut ui, log) = file_menu();
    let closers: [crate::Act<'_>; 4] =
        [&|ui| ui.key("Escape"), &|ui| ui.key("Tab"), &|ui| ui.click("Other"), &|ui| {
            ui.click("File")
        }];

    for close in closers {
        ui.click("File");
        ui.click("Open");
        assert_eq!(ui.semantics("File").expanded, Some(true));
        close(&mut ui);
        ui.settle();
        assert!(!ui.exists("New") && log.take().is_empty());
    }
}

#[test]
fn a_submenu_opens_under_a_resting_pointer_and_survives_a_short_cut_to_it() {
    let (mut ui, log) = file_menu();
    ui.click("File");
    ui.settle();
    let (export, quit) = (ui.bounds("Export"), ui.bounds("Quit"));

    ui.pointer_move(export.center());
    assert!(!ui.exists("PDF"));
    ui.settle();
    let pdf = ui.bounds("PDF");
    assert!(pdf.x0 > export.x1);

    ui.pointer_move(quit.center());
    ui.advance(0.1);
    ui.pointer_move(pdf.center());
    ui.settle();
    ui.click("PDF");
    assert_eq!(log.take(), ["PDF"]);
}

#[test]
fn a_context_menu_opens_at_the_pointer_and_by_key() {
    let log = Log::new();
    let mut ui = Harness::strict(600.0, 400.0, || {
        column(button("Row")).context_menu("Actions", items(&log))
    });

    ui.secondary_click((300.0, 100.0));
    ui.settle();
    assert_eq!(ui.bounds("Actions").origin(), Point::new(300.0, 102.0));
    ui.click("Quit");
    ui.settle();

    keys(&mut ui, "Tab Shift+F10 Enter");
    assert_eq!((log.take(), ui.focused().as_deref()), (vec!["Quit", "New"], Some("Row")));
}

#[derive(Clone, Copy, PartialEq, Debug)]
struct City(usize);

fn cities() -> (Harness, Value<City>) {
    let names = ["Oslo", "New Delhi", "New York", "Évora", "Nairobi"].map(String::from);
    let all = names
        .into_iter()
        .chain((5..60).map(|n| format!("Town {n}")))
        .enumerate()
        .map(|(at, name)| (City(at), name));
    let city = Value::new(City(0));
    (Harness::strict(300.0, 500.0, move || column(dropdown("City", city, all))), city)
}

#[test]
fn a_dropdown_writes_when_a_choice_is_made_and_not_at_escape() {
    let (mut ui, city) = cities();

    keys(&mut ui, "Tab ArrowDown ArrowDown Escape");
    assert_eq!(city.revision(), Some(0));
    keys(&mut ui, "Space ArrowDown Enter");
    assert_eq!(ui.text("City"), "New Delhi");

    ui.settle();
    ui.click("City");
    ui.settle();
    ui.click("Nairobi");
    assert_eq!((city.get(), ui.focused().as_deref()), (City(4), Some("City")));
}

#[test]
fn typing_finds_a_choice_whatever_its_case_and_accents() {
    let (mut ui, _) = cities();
    ui.key("Tab");

    for (typed, found) in [
        ("NEW y", "New York"),
        ("ev", "Évora"),
        ("nn", "New Delhi"),
        ("zz", "New Delhi"),
        ("e\u{301}v", "Évora"),
    ] {
        ui.type_text(typed);
        assert_eq!(ui.text("City"), found, "{typed}");
        ui.settle();
    }
}

#[test]
fn a_long_list_opens_at_its_choice() {
    let (mut ui, city) = cities();
    city.set(City(50));

    ui.click("City");
    ui.settle();

    assert!(Rect::new(0.0, 60.0, 300.0, 410.0).contains_rect(ui.bounds("Town 50")));
}

#[test]
fn the_arrows_stop_on_a_disabled_line_so_that_a_screen_reader_finds_it() {
    let (mut ui, _) = file_menu();
    keys(&mut ui, "Tab Enter ArrowDown");
    assert!(ui.semantics("Open").active);
}

#[test]
fn tab_closes_every_level_of_a_menu_and_goes_on_from_its_button() {
    for (tab, next) in [("Tab", "After"), ("Shift+Tab", "Before")] {
        let build = || {
            row((
                button("Before"),
                menu_button("File", items(&Log::new())),
                button("After"),
                button("Last"),
            ))
        };
        let mut ui = Harness::strict(600.0, 400.0, build);

        keys(&mut ui, &format!("Tab Tab Enter e Enter {tab}"));
        ui.settle();

        assert_eq!(ui.focused().as_deref(), Some(next));
        assert!(!ui.exists("New"));
    }
}

#[test]
fn enter_passes_a_checkbox_by_and_reaches_the_form() {
    let [is_checked, is_sent] = [false; 2].map(Value::new);
    let form = || {
        column(checkbox("Agree", is_checked).autofocus())
            .shortcut("Enter", move || is_sent.set(true))
    };
    let mut ui = Harness::strict(200.0, 100.0, form);

    ui.key("Enter");
    assert_eq!((is_checked.get(), is_sent.get()), (false, true));
    ui.key("Space");
    assert!(is_checked.get());
}
