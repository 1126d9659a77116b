//! The desktop's own dialogs for choosing files.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use rfd::AsyncFileDialog;
use winit::window::Window;

thread_local! {
    /// The window that last had the focus.
    static PARENT: RefCell<Weak<Window>> = RefCell::default();
}

pub(super) fn set_parent(window: &Arc<Window>) {
    PARENT.set(Arc::downgrade(window));
}

/// Asks the user for files, in the desktop's own dialog, while the app goes on.
///
/// The answer is `None`, or an empty list, if the user cancels or the desktop has no such dialog.
///
/// ```no_run
/// # use fusion_wgpu::{FileDialog, prelude::*};
/// let chosen = Value::new(None);
/// button("Open…").on_click(move || {
///     spawn(async move { chosen.set(FileDialog::new().filter("Text", ["txt", "md"]).open().await) });
/// });
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a dialog shows only once it is awaited"]
pub struct FileDialog(AsyncFileDialog);

impl FileDialog {
    /// A dialog that offers all files, and starts where the desktop chooses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets its title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self(self.0.set_title(title))
    }

    /// Sets the folder that it starts in.
    pub fn folder(self, folder: impl AsRef<Path>) -> Self {
        Self(self.0.set_directory(folder))
    }

    /// Sets the name that it proposes for saving.
    pub fn file_name(self, name: impl Into<String>) -> Self {
        Self(self.0.set_file_name(name))
    }

    /// Adds a kind of file to choose among. An extension may be written `txt`, `.txt` or `*.txt`.
    pub fn filter(self, name: &str, extensions: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // rfd panics at a NUL.
        let clean = |text: &str| text.trim().replace('\0', "");
        let bare = |written: &str| clean(written.trim().trim_start_matches(['*', '.']));
        let extensions: Vec<_> = extensions.into_iter().map(|it| bare(it.as_ref())).collect();
        Self(self.0.add_filter(clean(name), &extensions))
    }

    /// Asks for a file that exists.
    pub async fn open(self) -> Option<PathBuf> {
        self.over_window().pick_file().await.map(Into::into)
    }

    /// Asks for any number of files that exist.
    pub async fn open_many(self) -> Vec<PathBuf> {
        self.over_window().pick_files().await.into_iter().flatten().map(Into::into).collect()
    }

    /// Asks for a folder.
    pub async fn open_folder(self) -> Option<PathBuf> {
        self.over_window().pick_folder().await.map(Into::into)
    }

    /// Asks where to save. It writes nothing itself.
    pub async fn save(self) -> Option<PathBuf> {
        self.over_window().save_file().await.map(Into::into)
    }

    fn over_window(self) -> AsyncFileDialog {
        match PARENT.with_borrow(Weak::upgrade) {
            Some(window) => self.0.set_parent(&*window),
            None => self.0,
        }
    }
}
