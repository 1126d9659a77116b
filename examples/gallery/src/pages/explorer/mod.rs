//! A small file explorer: a menu bar and a palette, a tree, a list, document tabs and a grid.

mod library;

use std::collections::HashSet;

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::{
    DropPlace, Selection, combo_box, command, command_palette, document_tabs, grid_view, list_view,
    menu_bar, menu_each, range_slider, rename_area, tree_view,
};

use self::library::{Id, Item, Kind, Library};
use crate::parts::{muted, panel, wash};

pub(super) const SOURCES: &[&str] = &[include_str!("mod.rs")];

pub(super) fn page() -> AnyView {
    let library = Library::new();
    let renaming = Value::new(None);
    let hides_sidebar = Value::new(false);
    let menus = menus(library, renaming, hides_sidebar);
    let Library { tabs, current, .. } = library;
    // code: Tabs and split
    let title = move |id: &Id| library.name_of(*id);
    let tabs = document_tabs(
        "Open folders",
        tabs,
        |id| *id,
        title,
        current,
        move |id| files(library, id.get()),
    );
    let sidebar = sidebar(library, renaming).min_width(140);
    let panes = split("Sidebar width", Value::new(200.0), sidebar, tabs.min_width(300))
        .first_in_pixels()
        .collapse_first(hides_sidebar);
    // end
    panel((menus, divider(), panes.grow(1).min_height(0))).padding(0).gap(0).clip(true)
}

fn menus(
    library: Library,
    renaming: Value<Option<Id>>,
    hides_sidebar: Value<bool>,
) -> impl Children {
    let finds = Value::new(false);
    // code: Commands
    let add = command("New folder", move || renaming.set(Some(library.add_folder())))
        .shortcut("Mod+N")
        .enabled(move || !hides_sidebar.get());
    let close = command("Close the tab", move || library.close_current_tab())
        .shortcut("Mod+W")
        .enabled(move || library.current.get().is_some());
    let sidebar = command("Show the sidebar", move || hides_sidebar.set(!hides_sidebar.get()))
        .shortcut("Mod+B")
        .checked(move || !hides_sidebar.get());
    let find = command("Find a command", move || finds.set(true)).shortcut("Mod+K");
    let go_to = move |id: Prop<Id>| {
        menu_item(move || library.name_of(id.get())).on_click(move || library.open(Some(id.get())))
    };
    let titles = [
        submenu("File", [add.menu_item().mnemonic('n'), close.menu_item().mnemonic('c')]),
        submenu("View", [sidebar.menu_item(), menu_divider(), find.menu_item()]),
        submenu("Go", [menu_each(library.favourites, |id| *id, go_to)]),
    ];
    (menu_bar("Main menu", titles), command_palette("Command", finds, [add, close, sidebar]))
    // end
}

fn sidebar(library: Library, renaming: Value<Option<Id>>) -> AnyView {
    let shown = Binding::new(library.current, move |folder| library.open(folder));
    let symbol = |symbol| icon(symbol).color(theme_color(|colors| colors.muted));
    let name = |item: &Item| item.name.clone();
    // code: The tree
    let folders_in = move |folder: &Item| library.folders_in(Some(folder.id));
    let tree = tree_view("Folders", move || library.folders_in(None), |folder| folder.id, name)
        .children(move |folder| !folders_in(folder).is_empty(), folders_in)
        .row_content(move |folder| {
            (symbol(Icon::Folder), rename_area(text(move || folder.get().name)))
        })
        .expanded(Value::new(HashSet::from([0])))
        .select_one(shown)
        .renaming(renaming)
        .on_rename(move |folder, name| library.rename(folder, name))
        .draggable_rows()
        .drop_into(|_| true)
        .can_drop(|drop| matches!(drop.place(), DropPlace::Into(_)))
        .on_row_drop(move |drop| library.move_into_folder(drop));
    // end
    let favourites = library.favourites;
    // code: The list
    let list = list_view("Favourites", favourites, |id| *id, move |id| library.name_of(*id))
        .row_content(move |id| (symbol(Icon::Star), text(move || library.name_of(id.get()))))
        .select_one(shown)
        .draggable_rows()
        .can_drop(move |drop| drop.keys().iter().all(|id| favourites.get().contains(id)))
        .on_row_drop(move |drop| favourites.update(|ids| drop.reorder(ids, |id| *id)));
    // end
    let title = |title| {
        muted(title).font_size(12).font_weight(FontWeight::Medium).padding_x(12).padding_top(12)
    };
    let lists = (title("Folders"), tree.basis(0).grow(2), title("Favourites"), list.basis(0));
    column(lists).grow(1)
}

fn files(library: Library, folder: Id) -> impl Children {
    let renaming = Value::new(None);
    // code: Filters
    let kind = Value::new(None);
    let sizes = Value::new(1..=100);
    let filters = (
        combo_box("Kind", kind, || Kind::ALL.map(|kind| (kind, kind.name())).to_vec())
            .placeholder("Any"),
        range_slider("Size", sizes).range(1..=100).format(|size| format!("{size} MB")),
    );
    // end
    let files = move || {
        let (kind, sizes) = (kind.get(), sizes.get());
        library.items_where(|item| {
            let is_of_kind = item.kind.is_some_and(|it| kind.is_none_or(|kind| kind == it));
            item.folder == Some(folder) && is_of_kind && sizes.contains(&item.megabytes)
        })
    };
    // code: The grid
    let selection = Selection::many(Value::new(HashSet::new()));
    let tiles = grid_view("Files", files, |file| file.id, |file| file.name.clone())
        .tile_content(|file| {
            (thumbnail(file.get()), rename_area(text(move || file.get().name)).grow(0))
        })
        .selection(selection)
        .renaming(renaming)
        .on_rename(move |file, name| library.rename(file, name))
        .draggable_rows()
        .row_menu(move |file| {
            [
                menu_item("Rename").hint("F2").on_click(move || renaming.set(Some(file.id))),
                menu_item("Delete").on_click(move || library.delete(&selection.selected_rows())),
            ]
        });
    // end
    let filters = grid(filters).columns([Track::StrictFraction(1.0); 2]).gap(24).padding(12);
    (filters, tiles)
}

fn thumbnail(file: Item) -> Option<AnyView> {
    let kind = file.kind?;
    let symbol = icon(kind.icon()).size(24).color(Color::WHITE);
    Some(column(symbol).grow(1).center().radius(6).gradient(wash(kind as usize)))
}
