//! The explorer in a harness, on folders that the tests make.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use tempfile::TempDir;

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::with_prefix("files").unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_image_data(&vec![128; (width * height) as usize]).unwrap();
    drop(writer);
    bytes
}

fn exploring(start: &Path) -> Harness {
    let (width, height) = explorer::SIZE.into();
    Harness::strict(width, height, || themed(explorer::brand, || explorer::app(start)))
}

/// Lets time pass and other threads work, until a view shows some words.
fn wait_for(ui: &mut Harness, view: &str, words: &str) {
    ui.wait_until(|ui| {
        ui.advance(1.0);
        ui.exists(view) && ui.text(view).contains(words)
    });
}

fn is_above(ui: &mut Harness, upper: &str, lower: &str) -> bool {
    ui.settle();
    ui.bounds(upper).y0 < ui.bounds(lower).y0
}

#[test]
fn the_table_sorts_filters_and_copies_the_paths_of_its_selection() {
    let folder =
        folder_of(&[("a.txt", b"three"), ("B.txt", b"1"), ("c.log", b"22"), (".hidden", b"")]);
    let mut ui = exploring(folder.path());
    wait_for(&mut ui, "status", "3 items");
    assert!(is_above(&mut ui, "a.txt", "B.txt"));

    ui.click("Size");
    assert!(is_above(&mut ui, "B.txt", "a.txt"));
    ui.key("Mod+F");
    ui.type_text(" .TXT");
    ui.settle();
    ui.click("a.txt");
    ui.key("Mod+A");
    assert_eq!(ui.text("status"), "2 of 2 items selected");
    ui.key("Shift+F10");
    ui.click("Copy the paths");

    let paths = ["B.txt", "a.txt"].map(|name| folder.path().canonicalize().unwrap().join(name));
    assert_eq!(ui.clipboard().text().unwrap(), paths.map(|it| it.display().to_string()).join("\n"));
}

#[test]
fn the_table_the_tree_and_the_palette_all_lead_to_folders() {
    let folder =
        folder_of(&[("trips/alps/a.txt", b""), ("trips/alps/b.txt", b""), ("trips/.c", b"")]);
    let mut ui = exploring(folder.path());
    wait_for(&mut ui, "Folders", "trips");

    let tree = ui.bounds("Folders");
    ui.pointer_down((tree.center().x, tree.y0 + 45.0));
    ui.pointer_up();
    wait_for(&mut ui, "Files", "alps");
    ui.double_click("alps");
    wait_for(&mut ui, "status", "2 items");
    wait_for(&mut ui, "Folders", "alps");

    ui.key("Alt+Up");
    wait_for(&mut ui, "status", "1 item");
    ui.key("Mod+K");
    ui.type_text("hidden\n");
    wait_for(&mut ui, "status", "2 items");
}

#[test]
fn a_file_and_a_folder_that_vanish_say_so() {
    let folder = folder_of(&[("inner/gone.txt", b"soon")]);
    let mut ui = exploring(&folder.path().join("inner"));
    wait_for(&mut ui, "status", "1 item");
    fs::remove_dir_all(folder.path().join("inner")).unwrap();

    ui.double_click("gone.txt");
    wait_for(&mut ui, "notice", "os error 2");
    ui.key("Mod+W");
    ui.key("F5");
    wait_for(&mut ui, "notice", "This folder cannot be read");
}

#[cfg(target_os = "linux")]
#[test]
fn link_loops_broken_links_pipes_and_odd_names_show_as_what_they_are() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let folder =
        folder_of(&[("two\nlines", b""), ("photo\u{202e}gnp.exe", b""), ("日本語 é.txt", b"")]);
    let at = |name: &str| folder.path().join(name);
    fs::write(folder.path().join(OsStr::from_bytes(b"caf\xe9")), "").unwrap();
    symlink(folder.path(), at("around")).unwrap();
    symlink(at("itself"), at("itself")).unwrap();
    symlink(at("nowhere"), at("broken")).unwrap();
    let _socket = std::os::unix::net::UnixListener::bind(at("socket")).unwrap();
    let mut ui = exploring(folder.path());
    wait_for(&mut ui, "status", "8 items");

    let table = ui.text("Files");
    let names = [r"two\nlines", r"photo\u{202e}gnp.exe", "日本語 é.txt", r"caf\xe9"];
    let kinds =
        ["Link loop", "Broken link: Too many levels", "Broken link: No such", "Pipe or device"];
    for words in names.into_iter().chain(kinds) {
        assert!(table.contains(words), "{words} in {table}");
    }
    ui.double_click("socket");
    wait_for(&mut ui, "notice", "Pipe or device");
}

#[test]
fn a_log_of_50_mb_is_searched_and_builds_only_the_lines_in_sight() {
    let line = |number| {
        format!(
            "{number:07} INFO the worker took another job from the queue, and finished it in good time, as usual\n"
        )
    };
    let mut log: String = (0..600_000).map(line).collect();
    log.insert_str(300_000 * line(0).len(), "Überlauf [x]\n");
    log += "the last üBERLAUF [x]";
    assert!(log.len() > 50_000_000);
    let folder = folder_of(&[("big.log", log.as_bytes())]);
    let mut ui = exploring(&folder.path().join("big.log"));
    wait_for(&mut ui, "status", "600002 lines");

    ui.key("Mod+F");
    ui.commit("überlauf [x");
    wait_for(&mut ui, "matches", "1 of 2");
    wait_for(&mut ui, "lines", "Überlauf [x]");
    ui.key("Enter");
    wait_for(&mut ui, "lines", "the last");

    assert_eq!(ui.text("matches"), "2 of 2");
    assert!(ui.stats().nodes < 1_000, "{:?}", ui.stats());
}

#[test]
fn a_followed_log_grows_is_cut_short_and_vanishes() {
    let first: String = (0..200).map(|number| format!("line {number}\n")).collect();
    let folder = folder_of(&[("app.log", first.as_bytes())]);
    let path = folder.path().join("app.log");
    let append =
        |bytes: &[u8]| File::options().append(true).open(&path).unwrap().write_all(bytes).unwrap();
    let mut ui = exploring(&path);
    wait_for(&mut ui, "status", "200 lines");

    ui.click("Follow");
    wait_for(&mut ui, "lines", "line 199");
    append(b"caf\xc3");
    wait_for(&mut ui, "status", "201 lines");
    append(b"\xa9 opens\nand closes\n");
    wait_for(&mut ui, "lines", "and closes");
    assert!(ui.exists("café opens"));

    fs::write(&path, "rotated\n").unwrap();
    wait_for(&mut ui, "lines", "rotated");
    assert_eq!(ui.text("status"), "1 line");
    fs::remove_file(&path).unwrap();
    wait_for(&mut ui, "status", "can no longer be read");
    assert!(ui.exists("rotated"));
}

#[test]
fn text_copies_the_same_however_it_was_saved() {
    let utf16 = Vec::from_iter("\u{feff}één\r\ntwo".encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in ["één\ntwo\n".as_bytes(), "\u{feff}één\r\ntwo\r\n".as_bytes(), &utf16] {
        let folder = folder_of(&[("notes.txt", bytes)]);
        let mut ui = exploring(&folder.path().join("notes.txt"));
        wait_for(&mut ui, "status", "2 lines");

        ui.click("two");
        ui.key("Mod+A");
        ui.key("Mod+C");

        assert_eq!(ui.clipboard().text().unwrap(), "één\ntwo");
    }
}

#[test]
fn a_file_that_is_no_text_or_too_large_is_refused_with_its_cause() {
    let folder = folder_of(&[("program", b"\x7fELF\0\0")]);
    File::create(folder.path().join("huge.md")).unwrap().set_len(2_000_000).unwrap();
    for (name, cause) in [("program", "it is not text"), ("huge.md", "larger than 1 MB")] {
        wait_for(&mut exploring(&folder.path().join(name)), "notice", cause);
    }
}

#[test]
fn a_markdown_link_opens_a_file_beside_it_and_copies_an_address() {
    let source = b"# Guide\n\n[Notes](notes.txt#top)\n\n[Site](https://example.com)";
    let folder = folder_of(&[("guide.md", source), ("notes.txt", b"Buy figs")]);
    let mut ui = exploring(&folder.path().join("guide.md"));
    wait_for(&mut ui, "Guide", "Guide");

    ui.click("Site");
    assert_eq!(ui.clipboard().text().unwrap(), "https://example.com");
    ui.click("Notes");
    wait_for(&mut ui, "lines", "Buy figs");
}

#[test]
fn one_of_thousands_of_photos_flies_from_its_tile_to_the_viewer_and_back() {
    let folder = folder_of(&[]);
    let picture = png(30, 20);
    (0..3_000).for_each(|number| {
        fs::write(folder.path().join(format!("{number}.png")), &picture).unwrap()
    });
    let mut ui = exploring(folder.path());
    wait_for(&mut ui, "status", "3000 items");
    ui.click("Photos");
    ui.settle();
    assert!(ui.stats().nodes < 1_000, "{:?}", ui.stats());
    let tile = ui.bounds("9.png");

    ui.double_click("9.png");
    assert!(
        tile.contains(ui.bounds("photo").center()) && ui.bounds("photo").width() < tile.width()
    );
    ui.settle();
    let photo = ui.bounds("photo");
    assert_eq!((photo.width(), photo.height()), (876.0, 584.0));

    ui.key("Right");
    ui.settle();
    assert_eq!(ui.text("caption"), "10.png");
    ui.key("Escape");
    ui.settle();
    assert!(!ui.exists("photo"));
    assert_eq!(
        (ui.focused().as_deref(), ui.text("status").as_str()),
        (Some("Photos"), "1 of 3000 items selected")
    );
}
