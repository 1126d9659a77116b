//! The made-up folders and files, and what can be done to them.

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::{DropPlace, RowDrop};

const FILES: u32 = 3_000;

pub(super) type Id = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Photo,
    Film,
    Sound,
    Note,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Photo, Self::Film, Self::Sound, Self::Note];

    pub(super) fn name(self) -> &'static str {
        ["Photo", "Film", "Sound", "Note"][self as usize]
    }

    pub(super) fn icon(self) -> Icon {
        [Icon::Image, Icon::Film, Icon::Music, Icon::FileText][self as usize]
    }
}

/// A file, or a folder if it has no kind.
#[derive(Clone, PartialEq)]
pub(super) struct Item {
    pub id: Id,
    pub folder: Option<Id>,
    pub name: String,
    pub kind: Option<Kind>,
    pub megabytes: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Library {
    items: Value<Vec<Item>>,
    pub favourites: Value<Vec<Id>>,
    /// The folders that have a tab, and the one that shows.
    pub tabs: Value<Vec<Id>>,
    pub current: Value<Option<Id>>,
}

impl Library {
    pub(super) fn new() -> Self {
        let folders = [
            ("Travel", None),
            ("Iceland", Some(0)),
            ("Japan", Some(0)),
            ("Kyoto", Some(2)),
            ("Studio", None),
            ("Drafts", Some(4)),
            ("Archive", None),
        ];
        let folder_count = folders.len() as Id;
        let folders = folders.into_iter().zip(0..).map(|((name, folder), id)| Item {
            id,
            folder,
            name: name.into(),
            kind: None,
            megabytes: 0,
        });
        let mut random = fastrand::Rng::with_seed(1);
        let files = (folder_count..folder_count + FILES).map(|id| {
            let kind = Kind::ALL[random.usize(..Kind::ALL.len())];
            Item {
                id,
                folder: Some(random.u32(..folder_count)),
                name: format!("{} {id}", kind.name()),
                kind: Some(kind),
                megabytes: random.u32(1..=100),
            }
        });
        Self {
            items: Value::new(folders.chain(files).collect()),
            favourites: Value::new(vec![3, 5, 1]),
            tabs: Value::new(vec![1, 5]),
            current: Value::new(Some(1)),
        }
    }

    pub(super) fn items_where(self, keeps: impl Fn(&Item) -> bool) -> Vec<Item> {
        self.items.with(|items| items.iter().filter(|item| keeps(item)).cloned().collect())
    }

    pub(super) fn folders_in(self, folder: Option<Id>) -> Vec<Item> {
        self.items_where(|item| item.kind.is_none() && item.folder == folder)
    }

    pub(super) fn name_of(self, id: Id) -> String {
        self.items_where(|item| item.id == id).pop().map(|item| item.name).unwrap_or_default()
    }

    /// Shows a folder, in a new tab if it has none.
    pub(super) fn open(self, folder: Option<Id>) {
        let Some(folder) = folder else { return };
        if !self.tabs.get().contains(&folder) {
            self.tabs.update(|tabs| tabs.push(folder));
        }
        self.current.set(Some(folder));
    }

    pub(super) fn close_current_tab(self) {
        self.tabs.update(|tabs| tabs.retain(|&tab| Some(tab) != self.current.get()));
    }

    pub(super) fn add_folder(self) -> Id {
        let id = self.items.with(|items| items.iter().map(|item| item.id + 1).max().unwrap_or(0));
        let folder = Item { id, folder: None, name: "Untitled".into(), kind: None, megabytes: 0 };
        self.items.update(|items| items.push(folder));
        id
    }

    pub(super) fn rename(self, renamed: Item, name: String) -> Result<(), String> {
        if !self.items_where(|item| item.folder == renamed.folder && item.name == name).is_empty() {
            return Err(format!("This folder already has “{name}”"));
        }
        self.change(&[renamed.id], |item| item.name.clone_from(&name));
        Ok(())
    }

    pub(super) fn move_into_folder(self, drop: RowDrop<Id>) {
        if let DropPlace::Into(folder) = *drop.place() {
            self.change(drop.keys(), |item| item.folder = Some(folder));
        }
    }

    pub(super) fn delete(self, ids: &[Id]) {
        self.items.update(|items| items.retain(|item| !ids.contains(&item.id)));
    }

    fn change(self, ids: &[Id], change: impl Fn(&mut Item)) {
        self.items
            .update(|items| items.iter_mut().filter(|it| ids.contains(&it.id)).for_each(change));
    }
}
