//! How lists, trees, grids, document tabs and commands look.

use std::collections::HashSet;

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use fusion_wgpu::ui::controls::{
    combo_box, command, command_palette, document_tabs, grid_view, list_view, menu_bar, title_bar,
    tree_view, window_frame,
};

use crate::controls::{both_themes, opened};
use crate::snapshot::snapshot;

#[test]
fn lists() {
    let mut ui = both_themes(156.0, || {
        let playlists = || vec!["Morning run", "Deep focus", "Dinner with friends", "Road trip"];
        list_view("Playlists", playlists, |it| *it, |it| it.to_string())
            .select_one(Value::new(Some("Deep focus")))
            .on_rename(|_, _| Ok(()))
    });
    ui.key("F2");
    ui.advance(0.3);
    snapshot("list-view", &mut ui);
}

#[test]
fn a_refused_name() {
    opened("rename-error", Theme::light(), 140.0, "Tab F2 / Enter", || {
        list_view(
            "Files",
            || vec!["notes.txt", "todo.md", "plan.pdf"],
            |it| *it,
            |it| it.to_string(),
        )
        .on_rename(|_, _| Err("A name cannot have a slash".into()))
        .width(240)
    });
}

#[test]
fn trees() {
    let children = |name: &&str| match *name {
        "src" => vec!["views", "main.rs"],
        "views" => vec!["list.rs"],
        _ => Vec::new(),
    };
    let mut ui = both_themes(212.0, move || {
        tree_view("Project", || vec!["docs", "src", "Cargo.toml"], |it| *it, |it| it.to_string())
            .children(|name| !name.contains('.'), children)
            .expanded(Value::new(HashSet::from(["src", "views"])))
            .select_one(Value::new(Some("list.rs")))
    });
    snapshot("tree-view", &mut ui);
}

#[test]
fn grids() {
    let swatches = || {
        vec![
            ("Coral", Color::rgb8(240, 128, 110)),
            ("Sand", Color::rgb8(226, 192, 132)),
            ("Moss", Color::rgb8(122, 168, 116)),
            ("Lagoon", Color::rgb8(80, 170, 190)),
            ("Iris", Color::rgb8(140, 130, 220)),
        ]
    };
    let mut ui = both_themes(212.0, move || {
        grid_view("Swatches", swatches, |it| it.0, |it| it.0.to_string())
            .tile_size(Size::new(76.0, 84.0))
            .tile_content(|it| (block().grow(1).radius(4).background(it.get().1), text(it.get().0)))
            .select_many(Value::new(HashSet::from(["Sand", "Moss"])))
    });
    snapshot("grid-view", &mut ui);
}

#[test]
fn combo_boxes() {
    let cities = || ["Lisbon", "Lima", "Oslo", "Dublin", "Tallinn"].map(|it| (it, it)).to_vec();
    opened("combo-box", Theme::light(), 228.0, "Tab l i", || {
        combo_box("City", Value::new(None), cities).width(220)
    });
}

#[test]
fn more_document_tabs_than_fit() {
    let mut ui = both_themes(116.0, || {
        let files = Value::new(vec!["a.rs", "b.rs", "readme.txt", "todo.md"]);
        let panel =
            |file: Prop<&'static str>| text(format!("The text of {}", file.get())).padding(12);
        document_tabs(
            "Files",
            files,
            |it| *it,
            |it| it.to_string(),
            Value::new(Some("b.rs")),
            panel,
        )
        .modified(|file| *file == "a.rs")
    });
    snapshot("document-tabs", &mut ui);
}

#[test]
fn menu_bars() {
    opened("menu-bar", Theme::light(), 180.0, "F10 ArrowRight Enter", || {
        let edit = [
            menu_item("Undo").mnemonic('u').hint("Ctrl+Z"),
            menu_item("Redo").mnemonic('r').hint("Ctrl+Y").enabled(false),
            menu_divider(),
            submenu("Find", [menu_item("Next")]).mnemonic('f'),
        ];
        let other = |title| submenu(title, [menu_item("Item")]);
        menu_bar("Main", [other("File"), submenu("Edit", edit), other("View")])
            .align_self(Align::Stretch)
    });
}

#[test]
fn command_palettes() {
    opened("command-palette", Theme::dark(), 220.0, "s", || {
        let commands = [
            command("Open", || {}),
            command("Save", || {}).shortcut("Ctrl+S"),
            command("Save all", || {}).shortcut("Ctrl+Shift+S"),
            command("Show the sidebar", || {}).checked(true),
        ];
        command_palette("Find a command", Value::new(true), commands)
    });
}

#[test]
fn a_title_bar() {
    let window = |theme: Theme| {
        let background = theme.colors.background;
        themed(theme, move || {
            let menus = ["File", "Edit"].map(|title| submenu(title, [menu_item("Open")]));
            window_frame((title_bar(menu_bar("Main", menus)), text("Buy figs").padding(16)))
                .background(background)
                .color(theme_color(|colors| colors.text))
                .width(280)
        })
    };
    let mut ui = Harness::strict(560.0, 92.0, || row([Theme::light(), Theme::dark()].map(window)));
    let close = ui.bounds("Close").center();
    ui.pointer_move(close);
    ui.settle();
    snapshot("title-bar", &mut ui);
}
