//! A folder's page: its entries in a table, or its photos in a grid.

use std::collections::HashSet;
use std::path::PathBuf;

use fusion_wgpu::prelude::*;
use fusion_wgpu::spawn_blocking;
use fusion_wgpu::ui::controls::Selection;

use crate::entry::{Entry, Kind, read_folder};
use crate::look::{counted, entry_label, muted, notice, page_of};
use crate::photos;
use crate::workspace::Workspace;

pub(crate) fn page(workspace: Workspace, path: PathBuf) -> impl View {
    let location = muted(path.display().to_string()).grow(1).basis(0).padding_x(4);
    let listing = Resource::from_fn(move || {
        let (path, shows_hidden) = (path.clone(), workspace.shows_hidden.get());
        workspace.reloads.track();
        spawn_blocking(move || read_folder(&path, shows_hidden))
    })
    .keep_last();
    // Another program is most likely to have changed the folder while the user was in that program.
    let window = Window::current();
    Observer::on_change(
        move || window.is_focused(),
        move |is_back| {
            if is_back {
                listing.reload()
            }
        },
    );

    let Workspace { shows_photos, .. } = workspace;
    let filter = Value::new(String::new());
    let entries = Computed::new(move || {
        let wanted = filter.get().trim().to_lowercase();
        let mut entries = listing.ready().unwrap_or_default();
        entries.retain(|entry| entry.name.to_lowercase().contains(&wanted));
        entries.retain(|entry| !shows_photos.get() || entry.kind == Kind::Photo);
        entries
    });
    let selection = Selection::many(Value::new(HashSet::new()));

    let field = ViewRef::new();
    let tools = (
        location,
        text_input("Filter", filter).placeholder("Filter").hide_label().width(180).view_ref(field),
        segmented("Show", shows_photos, [(false, "Details"), (true, "Photos")]).hide_label(),
    );
    let emptiness = move || {
        let is_empty = listing.ready().is_some() && entries.with(Vec::is_empty);
        let nothing =
            if filter.get().trim().is_empty() { "Nothing here" } else { "No name matches" };
        let failure =
            listing.failure_message().map(|cause| format!("This folder cannot be read: {cause}"));
        failure.or(is_empty.then(|| nothing.to_owned()))
    };
    let content = (
        switch(shows_photos, move |shows_photos| match shows_photos {
            true => photos::grid(entries, selection).any(),
            false => details(workspace, entries, selection).any(),
        }),
        show_some(emptiness, |words| notice(words).absolute(true).inset(0).passes_pointer(true)),
    );
    let status =
        move || match (counted(entries.with(Vec::len), "item"), selection.selected_rows().len()) {
            (all, 0) => all,
            (all, selected) => format!("{selected} of {all} selected"),
        };
    page_of(tools, content, status).shortcut("Mod+F", move || field.focus())
}

fn details(
    workspace: Workspace,
    entries: Computed<Vec<Entry>>,
    selection: Selection<PathBuf>,
) -> impl View {
    // The disk is asked again, since the entry may have gone or changed since it was listed.
    let open = move |path| workspace.open(Entry::at(path));
    let copy_paths = move || {
        let paths = selection.selected_rows().into_iter().map(|path| path.display().to_string());
        workspace.copy(&Vec::from_iter(paths).join("\n"));
    };
    table("Files", entries, |entry| entry.path.clone())
        .column("Name", entry_label)
        .sort_by_key(Entry::name_order)
        .column_width(180)
        .column_grow(1)
        .column("Kind", |entry| muted(move || entry.get().kind.description()))
        .sort_by_key(|entry| entry.kind.clone())
        .column_width(150)
        .column("Size", |entry| muted(move || entry.with(Entry::size)))
        .sort_by_key(|entry| entry.bytes)
        .column_width(90)
        .column_align(TextAlign::End)
        .column("Modified", |entry| muted(move || entry.with(Entry::age)))
        .sort_by_key(|entry| entry.modified)
        .column_width(130)
        .row_name(|entry| entry.name.clone())
        .sort_order(workspace.order)
        .selection(selection)
        .on_activate(move |entry| open(entry.path))
        .row_menu(move |entry| {
            [
                menu_item("Open").on_click(move || open(entry.path.clone())),
                menu_item("Copy the paths").on_click(copy_paths),
            ]
        })
}
