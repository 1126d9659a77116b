//! What a folder holds, as the disk gives it.

use std::iter::repeat_n;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

const PHOTO_EXTENSIONS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "ico", "svg"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Folder,
    Photo,
    Markdown,
    File,
    /// A link to a folder that the link lies in.
    LinkLoop,
    /// A pipe, a socket or a device, which could block a reader for ever.
    Special,
    Unreadable(String),
}

impl Kind {
    pub(crate) fn description(&self) -> String {
        let words = match self {
            Self::Folder => "Folder",
            Self::Photo => "Photo",
            Self::Markdown => "Markdown",
            Self::File => "File",
            Self::LinkLoop => "Link loop",
            Self::Special => "Pipe or device",
            Self::Unreadable(cause) => cause,
        };
        words.to_owned()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Entry {
    pub path: PathBuf,
    /// The name on one line, with whatever cannot be seen written as an escape.
    pub name: String,
    pub kind: Kind,
    pub bytes: Option<u64>,
    pub modified: Option<SystemTime>,
}

impl Entry {
    pub(crate) fn at(path: PathBuf) -> Self {
        let metadata = fs::metadata(&path);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let kind = match &metadata {
            Err(error) if path.is_symlink() => Kind::Unreadable(format!("Broken link: {error}")),
            Err(error) => Kind::Unreadable(error.to_string()),
            Ok(found) if found.is_dir() && is_link_loop(&path) => Kind::LinkLoop,
            Ok(found) if found.is_dir() => Kind::Folder,
            Ok(found) if !found.is_file() => Kind::Special,
            Ok(_) if PHOTO_EXTENSIONS.contains(&&*extension) => Kind::Photo,
            Ok(_) if matches!(&*extension, "md" | "markdown") => Kind::Markdown,
            Ok(_) => Kind::File,
        };
        let metadata = metadata.ok();
        Self {
            name: visible_name(&path),
            kind,
            bytes: metadata.as_ref().filter(|it| it.is_file()).map(fs::Metadata::len),
            modified: metadata.and_then(|it| it.modified().ok()),
            path,
        }
    }

    /// Returns a key that ignores case, and puts "photo 2" before "photo 10".
    pub(crate) fn name_order(&self) -> Vec<u8> {
        let name = self.name.to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let padding = |run: &[u8]| {
            if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 }
        };
        runs.flat_map(|run| repeat_n(b'0', padding(run)).chain(run.iter().copied())).collect()
    }

    pub(crate) fn size(&self) -> String {
        match self.bytes {
            None => String::new(),
            Some(bytes @ ..1_000) => format!("{bytes} B"),
            Some(bytes @ ..999_950) => format!("{:.1} kB", bytes as f64 / 1e3),
            Some(bytes @ ..999_950_000) => format!("{:.1} MB", bytes as f64 / 1e6),
            Some(bytes) => format!("{:.1} GB", bytes as f64 / 1e9),
        }
    }

    pub(crate) fn age(&self) -> String {
        match self.modified.map(|time| time.elapsed().unwrap_or_default().as_secs() / 60) {
            None => String::new(),
            Some(0) => "Just now".into(),
            Some(minutes @ ..120) => format!("{minutes} min ago"),
            Some(minutes @ ..2_880) => format!("{} hours ago", minutes / 60),
            Some(minutes) => format!("{} days ago", minutes / 1_440),
        }
    }
}

fn is_link_loop(path: &Path) -> bool {
    let Some(Ok(target)) = path.is_symlink().then(|| path.canonicalize()) else { return false };
    let mut around = path.ancestors().skip(1).filter_map(|folder| folder.canonicalize().ok());
    around.any(|folder| folder.starts_with(&target))
}

fn visible_name(path: &Path) -> String {
    let mut name = String::new();
    for chunk in path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes().utf8_chunks() {
        for letter in chunk.valid().chars() {
            // The bidirectional controls could disguise an extension.
            match letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            {
                true => name.extend(letter.escape_default()),
                false => name.push(letter),
            }
        }
        name += &chunk.invalid().escape_ascii().to_string();
    }
    name
}

/// Lists a folder by name, with its folders first.
pub(crate) fn read_folder(path: &Path, shows_hidden: bool) -> io::Result<Vec<Entry>> {
    let found = fs::read_dir(path)?.map(|found| Ok(Entry::at(found?.path())));
    let mut entries = found.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| shows_hidden || !entry.name.starts_with('.'));
    entries.sort_by_cached_key(|entry| (entry.kind != Kind::Folder, entry.name_order()));
    Ok(entries)
}
