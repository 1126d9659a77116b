//! The system's dialogs for choosing files.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use fusion_ui::platform::Platform;
use rfd::AsyncFileDialog;
use winit::window::Window;

thread_local! {
    /// The window that last had the focus.
    static PARENT: RefCell<Weak<Window>> = RefCell::default();
}

pub(super) fn set_parent(window: &Arc<Window>) {
    PARENT.set(Arc::downgrade(window));
}

/// A native dialog that asks the user for files or folders, without blocking the app.
///
/// The result is `None`, or an empty list, if the user cancels or the system has no such dialog.
///
/// ```no_run
/// # use fusion_wgpu::{FileDialog, prelude::*};
/// let chosen = Value::new(None);
/// button("Open…").on_click(move || {
///     spawn(async move { chosen.set(FileDialog::new().filter("Text", ["txt", "md"]).open().await) });
/// });
/// ```
#[doc(alias("FilePicker", "FileChooser"))]
#[derive(Clone, Debug, Default)]
#[must_use = "a dialog shows only once it is awaited"]
pub struct FileDialog {
    dialog: AsyncFileDialog,
    filters: Vec<Filter>,
}

/// A named list of extensions, in which `*` stands for any.
#[derive(Clone, PartialEq, Debug)]
struct Filter {
    name: String,
    extensions: Vec<String>,
}

impl FileDialog {
    /// Creates a dialog that offers all files, and starts in a folder that the system chooses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the dialog's title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { dialog: self.dialog.set_title(title), ..self }
    }

    /// Sets the folder that the dialog starts in.
    pub fn folder(self, folder: impl AsRef<Path>) -> Self {
        Self { dialog: self.dialog.set_directory(folder), ..self }
    }

    /// Sets the file name that a save dialog suggests.
    pub fn file_name(self, name: impl Into<String>) -> Self {
        Self { dialog: self.dialog.set_file_name(name), ..self }
    }

    /// Adds a named file type filter. An extension may be written `txt`, `.txt` or `*.txt`, and `*` or
    /// `*.*` stands for all files.
    pub fn filter(
        mut self,
        name: &str,
        extensions: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        // rfd panics at a NUL.
        let clean = |text: &str| text.trim().replace('\0', "");
        let bare = |written: &str| match clean(written.trim().trim_start_matches(['*', '.'])) {
            any if any.is_empty() => "*".into(),
            extension => extension,
        };
        let extensions = extensions.into_iter().map(|extension| bare(extension.as_ref())).collect();
        self.filters.push(Filter { name: clean(name), extensions });
        self
    }

    /// Shows the dialog, and returns the existing file that the user chose.
    pub async fn open(self) -> Option<PathBuf> {
        self.finished().pick_file().await.map(Into::into)
    }

    /// Shows the dialog, and returns the existing files that the user chose.
    pub async fn open_many(self) -> Vec<PathBuf> {
        self.finished().pick_files().await.into_iter().flatten().map(Into::into).collect()
    }

    /// Shows the dialog, and returns the folder that the user chose.
    pub async fn open_folder(self) -> Option<PathBuf> {
        self.finished().pick_folder().await.map(Into::into)
    }

    /// Shows the dialog, and returns the path that the user chose to save to. No file is written.
    pub async fn save(self) -> Option<PathBuf> {
        self.finished().save_file().await.map(Into::into)
    }

    /// Returns the filters to give a platform's dialog. macOS has one list of types and no wildcard, so
    /// there the only way to offer all files is to have no filter.
    fn filters_for(&self, platform: Platform) -> &[Filter] {
        let offers_all =
            self.filters.iter().any(|filter| filter.extensions.iter().any(|it| it == "*"));
        if platform == Platform::MacOs && offers_all { &[] } else { &self.filters }
    }

    fn finished(self) -> AsyncFileDialog {
        let mut dialog = self.dialog.clone();
        for Filter { name, extensions } in self.filters_for(Platform::current()) {
            dialog = dialog.add_filter(name, extensions);
        }
        match PARENT.with_borrow(Weak::upgrade) {
            Some(window) => dialog.set_parent(&*window),
            None => dialog,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn extensions_on(platform: Platform, dialog: &FileDialog) -> Vec<String> {
        dialog.filters_for(platform).iter().map(|filter| filter.extensions.join(" ")).collect()
    }

    #[test]
    fn a_filter_for_all_files_keeps_its_star_except_on_macos_where_it_lifts_all_filters() {
        let text = FileDialog::new().filter("Text", ["*.txt", ".md"]);
        assert_eq!(extensions_on(Platform::MacOs, &text), ["txt md"]);
        for all in ["*", "*.*", ".*", ""] {
            let dialog = text.clone().filter("All", [all]);
            assert_eq!(extensions_on(Platform::Windows, &dialog), ["txt md", "*"]);
            assert_eq!(extensions_on(Platform::Linux, &dialog), ["txt md", "*"]);
            assert_eq!(extensions_on(Platform::MacOs, &dialog), [""; 0]);
        }
    }
}
