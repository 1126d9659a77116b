//! The open tabs and the tree's place, and the ways to change them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fusion_wgpu::prelude::*;
use fusion_wgpu::state::Trigger;
use fusion_wgpu::ui::controls::{Selection, SortOrder};

use crate::entry::{Entry, Kind};

/// All folders show in one tab, and each file has its own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    Folder,
    File(PathBuf),
}

#[derive(Clone, Copy)]
pub(crate) struct Workspace {
    pub root: Value<Entry>,
    pub expanded: Value<HashSet<PathBuf>>,
    pub tree_selection: Selection<PathBuf>,
    pub open: Value<Vec<Entry>>,
    pub current: Value<Option<Tab>>,
    pub shows_hidden: Value<bool>,
    pub shows_photos: Value<bool>,
    pub order: Value<Option<SortOrder>>,
    /// The path that the folder's tab shows, while that tab is open.
    folder: Computed<Option<PathBuf>>,
    /// Notified when the user asks for the disk to be read again.
    pub reloads: Trigger,
    toasts: Toasts,
}

impl Workspace {
    pub(crate) fn new(start: &Path) -> Self {
        let start = Entry::at(start.canonicalize().unwrap_or(start.to_owned()));
        let parent = start.path.parent().filter(|_| start.bytes.is_some());
        let root = parent.map_or(start.clone(), |parent| Entry::at(parent.to_owned()));
        let open = Value::new(Vec::<Entry>::new());
        let folder = Computed::new(move || {
            open.with(|open| Some(open.iter().find(|it| it.kind == Kind::Folder)?.path.clone()))
        });
        let current = Value::new(None);
        let choose = move |path: Option<PathBuf>| {
            path.into_iter().for_each(|path| show(open, current, Entry::at(path)))
        };
        let workspace = Self {
            expanded: Value::new(HashSet::from([root.path.clone()])),
            root: Value::new(root.clone()),
            tree_selection: Selection::one(Binding::new(folder, choose)),
            open,
            current,
            shows_hidden: Value::new(false),
            shows_photos: Value::new(false),
            order: Value::new(None),
            folder,
            reloads: Trigger::new(),
            toasts: Toasts::new(),
        };
        [root, start].into_iter().for_each(|entry| workspace.open(entry));
        workspace
    }

    pub(crate) fn tab_of(entry: &Entry) -> Tab {
        if entry.kind == Kind::Folder { Tab::Folder } else { Tab::File(entry.path.clone()) }
    }

    /// Shows an entry in its tab, and a folder in the tree too.
    pub(crate) fn open(self, entry: Entry) {
        if entry.kind == Kind::Folder {
            if !entry.path.starts_with(self.root.get().path) {
                self.root.set(entry.clone());
            }
            self.expanded.update(|open| open.extend(entry.path.ancestors().map(Path::to_owned)));
            self.tree_selection.reveal(entry.path.clone());
        }
        show(self.open, self.current, entry);
    }

    pub(crate) fn parent_folder(self) -> Option<PathBuf> {
        Some(self.folder.get()?.parent()?.to_owned())
    }

    pub(crate) fn go_up(self) {
        self.parent_folder().into_iter().for_each(|path| self.open(Entry::at(path)));
    }

    pub(crate) fn close_current(self) {
        let current = self.current.get();
        self.open.update(|open| open.retain(|entry| Some(Self::tab_of(entry)) != current));
    }

    pub(crate) fn copy(self, text: &str) {
        if clipboard().set_text(text) {
            self.toasts.show("Copied to the clipboard");
        }
    }
}

fn show(open: Value<Vec<Entry>>, current: Value<Option<Tab>>, entry: Entry) {
    let tab = Workspace::tab_of(&entry);
    open.update(|open| match open.iter_mut().find(|other| Workspace::tab_of(other) == tab) {
        Some(other) => *other = entry,
        None => open.push(entry),
    });
    current.set(Some(tab));
}
