//! Checks the direction of imports between modules and between crates, by reading the source.

use std::fs;
use std::path::{Path, PathBuf};

/// The top-level modules of `fusion-ui`, lowest layer first. A module may import only from the
/// layers before its own.
const LAYERS: &[&[&str]] = &[
    &["conventions", "projection"],
    &["style"],
    &["event", "listeners", "preference", "semantics", "throttle", "workers"],
    &["clipboard", "property_value", "text", "theme"],
    &["media"],
    &["scene"],
    &["widget"],
    &["editor"],
    &["tree"],
    &["view"],
    &["motion"],
    &["desktop", "input", "passes"],
    &["modifiers"],
    &["primitives"],
    &["topics"],
    &["controls", "prelude", "root_names"],
    &["inspector"],
    &["host"],
    &["manual", "testing"],
];

/// The imports that are allowed within one layer, as `(importer, imported)`. The lists of public
/// names include the controls, which are themselves written against the prelude.
const WITHIN_A_LAYER: &[(&str, &str)] =
    &[("controls", "prelude"), ("prelude", "controls"), ("root_names", "controls")];

/// The crates, lowest first. A crate may depend only on those before it.
const CRATES: [&str; 4] = ["fusion-core", "fusion-animate", "fusion-ui", "fusion-wgpu"];

/// A path that starts with `crate`, `super` or `self`, resolved from the crate's root.
struct Import {
    file: PathBuf,
    /// The top-level module that contains the import.
    module: String,
    path: Vec<String>,
}

impl Import {
    fn describe(&self) -> String {
        format!("{} imports crate::{}", self.file.display(), self.path.join("::"))
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Returns the Rust files under `folder`, relative to it.
fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = Path::new(path.file_name().unwrap());
        if path.is_dir() {
            files.extend(rust_files(&path).into_iter().map(|file| name.join(file)));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(name.into());
        }
    }
    files
}

/// Returns the module that a file defines, such as `["controls", "menu"]`.
fn module_path(file: &Path) -> Vec<String> {
    let stem = file.with_extension("");
    let parts = stem.iter().map(|part| part.to_str().unwrap().to_owned());
    parts.filter(|part| part != "mod" && part != "lib").collect()
}

/// Returns the imports of every module of a crate, apart from those of `lib.rs`.
fn imports_of(package: &str) -> Vec<Import> {
    let folder = repository().join(package).join("src");
    let mut imports = Vec::new();
    for file in rust_files(&folder) {
        let module = module_path(&file);
        let Some(top_level) = module.first() else { continue };
        for path in paths_in(&fs::read_to_string(folder.join(&file)).unwrap(), &module) {
            imports.push(Import { file: file.clone(), module: top_level.clone(), path });
        }
    }
    imports
}

/// Returns the length of the comment, string or character that `code` starts with, if any.
fn comment_or_literal_length(code: &str) -> Option<usize> {
    let through = |start: usize, end: &str| Some(start + code[start..].find(end)? + end.len());
    match code.as_bytes() {
        [b'/', b'/', ..] => through(2, "\n").or(Some(code.len())),
        [b'/', b'*', ..] => through(2, "*/"),
        [b'r', b'"', ..] => through(2, "\""),
        [b'r', b'#', b'"', ..] => through(3, "\"#"),
        [b'\'', b'\\', ..] => through(3, "'"),
        [b'\'', _, b'\'', ..] => Some(3),
        [b'"', ..] => {
            let mut end = 1;
            while code.as_bytes()[end] != b'"' {
                end += if code.as_bytes()[end] == b'\\' { 2 } else { 1 };
            }
            Some(end + 1)
        }
        _ => None,
    }
}

/// Splits source into words, `::` and single characters, leaving out comments and literals.
fn tokens(mut code: &str) -> Vec<&str> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some(length) = comment_or_literal_length(code) {
            code = &code[length..];
            continue;
        }
        let length = if is_in_word(first) {
            code.find(|character| !is_in_word(character)).unwrap_or(code.len())
        } else if code.starts_with("::") {
            2
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(&code[..length]);
        }
        code = &code[length..];
    }
    tokens
}

/// Returns each path into the crate that the source of `module` names, in `use` items or in code.
fn paths_in(source: &str, module: &[String]) -> Vec<Vec<String>> {
    let tokens = tokens(source);
    let mut rest = &tokens[..];
    // For each open brace, the name of the inline module that it opened, if any.
    let mut braces: Vec<Option<&str>> = Vec::new();
    let mut paths = Vec::new();
    while let Some((&first, after)) = rest.split_first() {
        rest = match (first, after) {
            ("crate" | "super" | "self", ["::", ..]) => {
                let inline = braces.iter().flatten().map(|&name| name.to_owned());
                read_path(rest, module.iter().cloned().chain(inline).collect(), &mut paths)
            }
            ("mod", [name, "{", body @ ..]) => {
                braces.push(Some(name));
                body
            }
            ("{", _) => {
                braces.push(None);
                after
            }
            ("}", _) => {
                braces.pop();
                after
            }
            _ => after,
        };
    }
    paths
}

/// Reads a path or a `{..}` group that continues `prefix`, and returns the tokens after it.
fn read_path<'a>(
    tokens: &'a [&'a str],
    mut prefix: Vec<String>,
    paths: &mut Vec<Vec<String>>,
) -> &'a [&'a str] {
    let mut rest = &tokens[1..];
    match tokens[0] {
        "{" => loop {
            rest = match rest {
                ["}", after @ ..] => return after,
                [",", after @ ..] | ["as", _, after @ ..] => after,
                _ => read_path(rest, prefix.clone(), paths),
            };
        },
        "crate" => prefix.clear(),
        "super" => prefix.truncate(prefix.len() - 1),
        "self" => {}
        name => prefix.push(name.to_owned()),
    }
    match rest {
        ["::", next, ..] if *next != "<" => read_path(&rest[1..], prefix, paths),
        _ => {
            paths.push(prefix);
            rest
        }
    }
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Whether `crate::name` is one of the public topic modules.
fn is_topic(name: &str) -> bool {
    repository().join("fusion-ui/src/topics").join(name).with_extension("rs").is_file()
}

/// Returns the top-level module that `crate::name` leads to. An item that is re-exported at the
/// root, such as `crate::Window`, leads to the module that defines it.
fn module_behind<'a>(name: &'a str, imports: &'a [Import]) -> &'a str {
    if layer_of(name).is_some() {
        return name;
    }
    if is_topic(name) {
        return "topics";
    }
    let re_export = |module: &str| {
        let is_match = |import: &&Import| import.path.last().is_some_and(|last| last == name);
        imports.iter().filter(|import| import.module == module).find(is_match)
    };
    re_export("topics").or_else(|| re_export("root_names")).map_or(name, |import| &import.path[0])
}

#[track_caller]
fn assert_none(problem: &str, found: impl Iterator<Item = String>) {
    let found: Vec<_> = found.collect();
    assert!(found.is_empty(), "{problem}:\n{}", found.join("\n"));
}

#[test]
fn the_layers_list_every_module_once() {
    let files = rust_files(&repository().join("fusion-ui/src"));
    let mut modules: Vec<_> =
        files.iter().filter_map(|file| module_path(file).into_iter().next()).collect();
    modules.sort();
    modules.dedup();
    let mut listed = LAYERS.concat();
    listed.sort_unstable();
    assert_eq!(modules, listed, "the modules in `src` (left) must be those in `LAYERS` (right)");
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let imports = imports_of("fusion-ui");
    let is_allowed = |import: &&Import| {
        let importer = import.module.as_str();
        let imported = module_behind(&import.path[0], &imports);
        importer == imported
            || WITHIN_A_LAYER.contains(&(importer, imported))
            || layer_of(imported).is_some_and(|layer| Some(layer) < layer_of(importer))
    };
    let wrong = imports.iter().filter(|import| !is_allowed(import));
    assert_none("these imports do not lead to a lower layer", wrong.map(Import::describe));
}

#[test]
fn controls_import_only_public_items() {
    let imports = imports_of("fusion-ui");
    let is_public = |path: &[String]| match path[0].as_str() {
        "controls" | "prelude" => true,
        "modifiers" => path.get(1).is_some_and(|item| item.ends_with("Modifiers")),
        name if layer_of(name).is_some() => false,
        // What remains is a topic, or an item that is re-exported at the root.
        name => module_behind(name, &imports) != name,
    };
    let wrong =
        imports.iter().filter(|import| import.module == "controls" && !is_public(&import.path));
    assert_none("an app could not write these imports", wrong.map(Import::describe));
}

#[test]
fn controls_use_no_hidden_module_of_another_crate() {
    let folder = repository().join("fusion-ui/src/controls");
    let wrong = rust_files(&folder).into_iter().filter(|file| {
        tokens(&fs::read_to_string(folder.join(file)).unwrap()).contains(&"__private")
    });
    assert_none("these controls use `__private`", wrong.map(|file| file.display().to_string()));
}

#[test]
fn the_renderer_does_not_import_the_shell() {
    // The items at the crate's root include the shell's, so those are ruled out too.
    let imports = imports_of("fusion-wgpu");
    let wrong = imports.iter().filter(|import| {
        import.module == "render" && !matches!(import.path[0].as_str(), "render" | "error")
    });
    assert_none("`render` may import only itself and `error`", wrong.map(Import::describe));
}

#[test]
fn a_crate_depends_on_no_higher_crate_and_only_the_last_on_wgpu_or_winit() {
    for (index, package) in CRATES[..CRATES.len() - 1].iter().enumerate() {
        let forbidden = [&CRATES[index + 1..], &["wgpu", "winit"]].concat();
        let manifest = fs::read_to_string(repository().join(package).join("Cargo.toml")).unwrap();
        let lines = manifest.lines().filter(|line| !line.starts_with('#'));
        let wrong = lines.filter(|line| {
            let mut words = line.split([' ', '.', '=', '"', '/', '[', ']']);
            !line.starts_with("description") && words.any(|word| forbidden.contains(&word))
        });
        assert_none(&format!("{package} must not depend on these"), wrong.map(String::from));
    }
}

#[test]
fn imports_are_found_in_groups_and_code_but_not_in_comments_or_strings() {
    let source = r#"
        /// [`crate::in_a_doc`]
        use crate::{a, b::{self, C as D}};
        use super::super::e::*;
        fn f() { ('"', "crate::in_a_string \" {", crate::g::<u8>()); }
        mod tests { use super::h; }
        use super::i;
    "#;
    let paths = paths_in(source, &["outer".into(), "inner".into()]);
    let paths: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a", "b", "b::C", "e::*", "g", "outer::inner::h", "outer::i"]);
}
