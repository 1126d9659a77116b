//! A file, photo and log explorer. It only reads files, and stores nothing.

mod entry;
mod folder;
mod log;
mod look;
mod photos;
mod preview;
mod text_file;
mod workspace;

use std::path::Path;

use fusion_wgpu::prelude::*;
use fusion_wgpu::spawn_blocking;
use fusion_wgpu::ui::controls::{
    command, command_palette, document_tabs, menu_bar, title_bar, tree_view, window_frame,
};

use self::entry::{Entry, Kind, read_folder};
pub use self::look::brand;
use self::look::{entry_label, notice};
use self::workspace::Workspace;

/// The size at which the window opens.
pub const SIZE: Size = Size::new(1_080.0, 680.0);

/// Shows a folder, or a file beside the folder that holds it.
pub fn app(start: &Path) -> impl View + use<> {
    let workspace = Workspace::new(start);
    let hides_tree = Value::new(false);
    let panes =
        split("Folders' width", Value::new(230.0), folders(workspace), documents(workspace));
    window_frame((
        commands(workspace, hides_tree),
        panes.first_in_pixels().collapse_first(hides_tree).grow(1).basis(0).min_height(0),
    ))
}

/// Returns the title bar with its menus, and the palette of the same commands.
fn commands(workspace: Workspace, hides_tree: Value<bool>) -> impl Children {
    let Workspace { current, shows_hidden, .. } = workspace;
    let window = Window::current();
    let is_finding = Value::new(false);
    let flip = |flag: Value<bool>| move || flag.set(!flag.get());

    let up = command("Go to the parent folder", move || workspace.go_up())
        .shortcut("Alt+Up")
        .enabled(move || workspace.parent_folder().is_some());
    let reload = command("Read again", move || workspace.reloads.notify()).shortcut("F5");
    let close = command("Close tab", move || workspace.close_current())
        .shortcut("Mod+W")
        .enabled(move || current.get().is_some());
    let quit = command("Quit", move || window.request_close()).shortcut("Mod+Q");
    let tree =
        command("Folders", flip(hides_tree)).shortcut("Mod+B").checked(move || !hides_tree.get());
    let hidden =
        command("Hidden files", flip(shows_hidden)).shortcut("Mod+Shift+H").checked(shows_hidden);
    let dark = command("Dark theme", || dark_mode().set(!dark_mode().get())).checked(dark_mode());
    let find = command("Find a command", move || is_finding.set(true)).shortcut("Mod+K");

    let menus = menu_bar(
        "Main menu",
        [
            submenu(
                "File",
                [
                    up.menu_item(),
                    reload.menu_item(),
                    close.menu_item(),
                    menu_divider(),
                    quit.menu_item(),
                ],
            ),
            submenu("View", [tree, hidden, dark, find].map(|command| command.menu_item())),
        ],
    );
    let logo =
        icon(Icon::Compass).size(18).color(theme_color(|colors| colors.accent)).label("Explorer");
    (
        title_bar((
            logo,
            menus,
            spacer(),
            find.button().quiet().icon(icon(Icon::Search)).hide_label(),
        )),
        command_palette("Command", is_finding, [up, reload, close, tree, hidden, dark, quit]),
    )
}

fn folders(workspace: Workspace) -> impl View {
    let subfolders = move |folder: &Entry| {
        let (path, shows_hidden) = (folder.path.clone(), workspace.shows_hidden.get());
        workspace.reloads.track();
        spawn_blocking(move || {
            let mut entries = read_folder(&path, shows_hidden)?;
            entries.retain(|entry| matches!(entry.kind, Kind::Folder | Kind::LinkLoop));
            std::io::Result::Ok(entries)
        })
    };
    let roots = move || vec![workspace.root.get()];
    tree_view("Folders", roots, |entry| entry.path.clone(), |entry| entry.name.clone())
        .load_children(|entry| entry.kind == Kind::Folder, subfolders)
        .row_content(entry_label)
        .expanded(workspace.expanded)
        .selection(workspace.tree_selection)
        .min_width(140)
}

fn documents(workspace: Workspace) -> impl View {
    let Workspace { open, current, .. } = workspace;
    let page = move |entry: Prop<Entry>| {
        switch(entry, move |entry| match entry.kind {
            Kind::Folder => folder::page(workspace, entry.path).any(),
            Kind::Markdown => preview::page(workspace, entry.path).any(),
            Kind::Photo => photos::page(entry).any(),
            Kind::File => log::page(workspace, entry.path).any(),
            Kind::LinkLoop | Kind::Special | Kind::Unreadable(_) => {
                notice(entry.kind.description()).any()
            }
        })
    };
    let tabs = document_tabs(
        "Open files",
        open,
        Workspace::tab_of,
        |entry| entry.name.clone(),
        current,
        page,
    );
    let is_empty = move || open.with(Vec::is_empty);
    column((
        tabs.grow(1).basis(0).min_height(0).visible(move || !is_empty()),
        show(is_empty, || notice("Choose a folder")),
    ))
    .grow(1)
    .min_width(360)
    .background(theme_color(|colors| colors.panel))
}
