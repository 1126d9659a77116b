//! The Explorer page: in a harness, and in a real window with a screen reader.

use gallery::Page;

use crate::open;
use crate::reader::{start_with_reader, wait_for_details};

const FIRST_FILE: &str = "Note 14";

#[test]
fn a_new_folder_is_named_and_then_takes_a_dragged_file() {
    let mut ui = open(Page::Explorer);
    ui.key("Mod+K");
    ui.type_text("new\n");
    ui.advance(1.0);
    ui.type_text("Studio\n");
    assert!(ui.semantics("New name").error.is_some());
    ui.type_text(" 2\n");
    ui.settle();

    let (file, folder) = (ui.bounds(FIRST_FILE).center(), ui.bounds("Studio 2").center());
    ui.drag(file, folder, 0.3);
    ui.settle();
    assert!(!ui.exists(FIRST_FILE));

    ui.click("Studio 2");
    ui.settle();
    assert!(ui.exists(FIRST_FILE) && ui.exists("Close Studio 2"));
}

#[test]
fn a_screen_reader_hears_roles_levels_and_positions() {
    let mut ui = open(Page::Explorer);
    let (desktop, _gallery) = start_with_reader("explorer");
    for line in [
        "menu bar: Main menu",
        "tree: Folders",
        "tree item: Travel, 1 of 3, level 1, expanded",
        "tree item: Japan, 2 of 2, level 2, collapsed",
        "list item: Iceland, 3 of 3, selected",
        "page tab: Drafts, 2 of 2",
        "list box: Files, multiselectable",
        "list item: Photo 16, 3 of 451",
        "slider: Size maximum",
    ] {
        wait_for_details(&desktop, line);
    }

    desktop.xdotool("search --name ^Fusion windowfocus --sync");
    desktop.click(ui.bounds("Kind").center());
    for (keys, line) in [
        ("type o", "list item: Photo, 1 of 3, focused"),
        ("key Escape Escape", "combo box: Kind, focused"),
        ("key alt+f", "menu item: New folder, 1 of 2, focused"),
        ("key Right", "menu item: Show the sidebar, 1 of 2, focused"),
        ("key Escape Escape", "combo box: Kind, focused"),
        ("key alt", "menu item: File, 1 of 3, focused"),
        ("key Escape Tab Tab Tab End", "list item: Film 3001, 451 of 451, selected, focused"),
        ("key ctrl+k Down", "list item: Close the tab, 2 of 3, focused"),
    ] {
        desktop.xdotool(keys);
        wait_for_details(&desktop, line);
    }
}

#[test]
fn a_screen_reader_hears_a_tables_rows_and_its_order() {
    let header = open(Page::Controls).bounds("Star");
    let (desktop, _gallery) = start_with_reader("controls");
    wait_for_details(&desktop, "table row: Star 3, 3 of 10000");
    desktop.xdotool("search --name ^Fusion windowfocus --sync");
    desktop.click(header.center());
    wait_for_details(&desktop, "column header: Star, sorted ascending, focused");
}
