//! Document tabs. A comment over a test names the public bug report that the test replays.

use fusion_ui::controls::{DocumentTabs, document_tabs};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

struct Editor {
    ui: Harness,
    open: Value<Vec<u32>>,
    current: Value<Option<u32>>,
}

/// Tabs called "file 0" and so on, of which "file 1" is current and four fit.
fn editor(
    count: u32,
    configure: impl FnOnce(DocumentTabs<u32, u32>) -> DocumentTabs<u32, u32>,
) -> Editor {
    let open = Value::new(Vec::from_iter(0..count));
    let current = Value::new(Some(1));
    let ui = Harness::strict(400.0, 400.0, move || {
        let panel =
            |id: Prop<u32>| text_input(format!("text {}", id.get()), Value::new(String::new()));
        configure(document_tabs("Files", open, |id| *id, |id| format!("file {id}"), current, panel))
    });
    Editor { ui, open, current }
}

#[track_caller]
fn assert_in_sight(ui: &mut Harness, tab: &str) {
    ui.settle();
    let bounds = ui.bounds(tab);
    assert!(
        bounds.x0 >= -0.01 && bounds.x1 <= ui.bounds("All tabs").x0 + 0.01,
        "{tab} is at {bounds}"
    );
}

#[test]
fn closing_the_current_tab_shows_the_next_then_the_previous_and_at_last_none() {
    let Editor { mut ui, current, .. } = editor(3, |tabs| tabs);
    let shown = [1, 2, 0].map(|id| {
        ui.click(&format!("Close file {id}"));
        ui.settle();
        current.get()
    });
    assert_eq!(shown, [Some(2), Some(0), None]);
}

// oleksbard/brackets-documents-toolbar 24
#[test]
fn the_button_of_another_tab_closes_that_one() {
    let Editor { mut ui, open, current } = editor(3, |tabs| tabs);
    ui.click("Close file 2");
    assert_eq!((open.get(), current.get()), (vec![0, 1], Some(1)));
}

// dockpanelsuite/dockpanelsuite 28
#[test]
fn the_middle_button_closes_a_tab_and_never_shows_it() {
    let Editor { mut ui, open, current } = editor(3, |tabs| tabs);
    let tab = ui.bounds("file 0").center();
    ui.middle_click(tab);
    assert_eq!((open.get(), current.revision()), (vec![1, 2], Some(0)));
}

// Zettlr/Zettlr 1225
#[test]
fn the_wheel_scrolls_tabs_that_overflow_and_the_middle_button_still_closes() {
    let Editor { mut ui, open, .. } = editor(20, |tabs| tabs);
    ui.wheel((100.0, 18.0), (0.0, 5_000.0));
    assert_in_sight(&mut ui, "file 19");
    let tab = ui.bounds("file 19").center();
    ui.middle_click(tab);
    assert_eq!(open.get().last(), Some(&18));
}

// vitmalina/w2ui 1928
#[test]
fn a_document_that_the_program_opens_is_scrolled_into_sight() {
    for count in [4, 20] {
        let Editor { mut ui, open, current } = editor(count, |tabs| tabs);
        current.set(Some(77));
        open.update(|open| open.extend([76, 77]));
        assert_in_sight(&mut ui, "file 77");
        assert!(ui.exists("text 77"));
    }
}

// bwinton/TabCenter 136
#[test]
fn ctrl_tab_goes_round_the_tabs_and_keeps_the_current_one_in_sight() {
    let Editor { mut ui, current, .. } = editor(20, |tabs| tabs);
    keys(&mut ui, "Ctrl+Tab Ctrl+Shift+Tab Ctrl+Shift+Tab Ctrl+Shift+Tab");
    assert_eq!(current.get(), Some(19));
    assert_in_sight(&mut ui, "file 19");
}

// eoger/tabcenter-redux 242
#[test]
fn a_tab_that_the_keys_move_stays_in_sight() {
    let Editor { mut ui, open, .. } = editor(20, |tabs| tabs);
    ui.key("Tab");
    (0..10).for_each(|_| ui.key("Alt+ArrowRight"));
    assert_eq!(open.get()[11], 1);
    assert_in_sight(&mut ui, "file 1");
}

#[test]
fn a_drag_reorders_the_tabs() {
    let Editor { mut ui, open, .. } = editor(3, |tabs| tabs);
    let [from, to] = ["file 0", "file 2"].map(|tab| ui.bounds(tab).center());
    ui.drag(from, to, 0.2);
    assert_eq!(open.get(), [1, 2, 0]);
}

#[test]
fn the_overflow_menu_lists_every_tab_and_shows_only_while_some_do_not_fit() {
    let Editor { mut ui, open, current } = editor(8, |tabs| tabs);
    ui.click("All tabs");
    keys(&mut ui, "End Enter");
    assert_eq!(current.get(), Some(7));
    assert_in_sight(&mut ui, "file 7");
    open.set(vec![7]);
    ui.settle();
    assert!(!ui.exists("All tabs"));
}

#[test]
fn the_row_is_one_stop_whose_arrows_and_delete_keep_the_focus_in_it() {
    let Editor { mut ui, open, .. } = editor(4, |tabs| tabs);
    keys(&mut ui, "Tab ArrowRight Delete");
    assert_eq!((open.get(), ui.focused().as_deref()), (vec![0, 1, 3], Some("file 3")));
    ui.key("Tab");
    assert_eq!(ui.focused().as_deref(), Some("text 3"));
}

#[test]
fn a_document_keeps_its_text_and_its_focus_while_another_shows() {
    let Editor { mut ui, .. } = editor(3, |tabs| tabs);
    ui.click("text 1");
    keys(&mut ui, "a Ctrl+Tab");
    assert_eq!(ui.focused().as_deref(), Some("text 2"));
    keys(&mut ui, "Ctrl+Shift+Tab b");
    assert_eq!(ui.text("text 1"), "ab");
}

#[test]
fn an_app_can_refuse_to_close_a_document_and_remove_it_later() {
    let log = Log::new();
    let Editor { mut ui, open, current } = editor(3, |tabs| tabs.on_close(log.sink()));
    ui.click("Close file 1");
    assert_eq!((log.take(), open.get().len(), current.get()), (vec![1], 3, Some(1)));
    open.set(vec![0, 2]);
    assert_eq!(current.get(), Some(2));
}

#[test]
fn a_tabs_menu_acts_on_its_document_after_a_reorder() {
    let log = Log::new();
    let record = log.sink();
    let Editor { mut ui, open, .. } = editor(3, |tabs| {
        tabs.tab_menu(move |id| {
            let record = record.clone();
            [menu_item("Pin").on_click(move || record(id.get()))]
        })
    });
    let tab = ui.bounds("file 0").center();
    ui.secondary_click(tab);
    open.set(vec![2, 1, 0]);
    keys(&mut ui, "ArrowDown Enter");
    assert_eq!(log.take(), [0]);
}

#[test]
fn a_reader_hears_a_tabs_place_and_whether_it_is_modified() {
    let Editor { mut ui, .. } = editor(3, |tabs| tabs.modified(|&id| id == 2));
    let tab = ui.semantics("file 2");
    assert_eq!((tab.index, tab.description.as_deref()), (Some(2), Some("modified")));
}

#[test]
fn a_request_for_the_focus_wins_over_the_panel_that_comes_to_show() {
    let (current, other) = (Value::new(Some(0)), ViewRef::new());
    let mut ui = Harness::strict(400.0, 400.0, move || {
        let panel = |id: Prop<u32>| button(format!("button {}", id.get()));
        let tabs = document_tabs(
            "Files",
            Value::new(vec![0, 1]),
            |id| *id,
            u32::to_string,
            current,
            panel,
        );
        column((tabs, button("Other").view_ref(other)))
    });
    ui.click("button 0");
    batch(|| {
        current.set(Some(1));
        other.focus();
    });
    assert_eq!(ui.focused().as_deref(), Some("Other"));
}

#[test]
fn the_neighbour_gets_the_focus_after_a_dialog_has_closed_a_document() {
    let asks = Value::new(false);
    let Editor { mut ui, open, .. } = editor(3, move |tabs| {
        show_overlay(asks, || modal("Save?", button("Discard")));
        tabs.on_close(move |_| asks.set(true))
    });
    ui.click("text 1");
    ui.click("Close file 1");
    assert_eq!(ui.focused().as_deref(), Some("Discard"));
    batch(|| {
        open.set(vec![0, 2]);
        asks.set(false);
    });
    assert_eq!(ui.focused().as_deref(), Some("text 2"));
}
