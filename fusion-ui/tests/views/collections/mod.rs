//! Tables, lists, grids and trees. A comment over a test names the public bug report, in another
//! toolkit or app, that the test replays.

mod access;
mod dragging;
mod grid;
mod list;
mod renaming;
mod selection_model;
mod table;
mod table_columns;
mod tree;
mod tree_loading;

use std::collections::{HashMap, HashSet};

use fusion_ui::controls::{ListView, Selection, TreeView, list_view, tree_view};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

type Name = &'static str;

/// A list of the rows "row 0", "row 1" and so on, in which many can be selected.
struct Rows {
    ui: Harness,
    ids: Value<Vec<u32>>,
    selected: Value<HashSet<u32>>,
    selection: Selection<u32>,
}

fn rows<V: View>(
    count: u32,
    configure: impl FnOnce(ListView<u32, u32>, Value<Vec<u32>>) -> V,
) -> Rows {
    let ids = Value::new(Vec::from_iter(0..count));
    let selected = Value::default();
    let selection = Selection::many(selected);
    let ui = Harness::strict(300.0, 300.0, move || {
        configure(
            list_view("Rows", ids, |id| *id, |id| format!("row {id}")).selection(selection),
            ids,
        )
    });
    Rows { ui, ids, selected, selection }
}

/// A tree of three roots: `src` holds `ui` and `main`, `ui` holds `button`, `docs` holds `guide`, and
/// `readme` is a leaf.
struct Files {
    ui: Harness,
    folders: Value<HashMap<Name, Vec<Name>>>,
    expanded: Value<HashSet<Name>>,
    selected: Value<HashSet<Name>>,
    selection: Selection<Name>,
}

fn files<V: View>(open: &[Name], configure: impl FnOnce(TreeView<Name, Name>) -> V) -> Files {
    let folders = Value::new(HashMap::from([
        ("", vec!["src", "docs", "readme"]),
        ("src", vec!["ui", "main"]),
        ("ui", vec!["button"]),
        ("docs", vec!["guide"]),
    ]));
    let expanded = Value::new(open.iter().copied().collect());
    let selected = Value::default();
    let selection = Selection::many(selected);
    let ui = Harness::strict(300.0, 300.0, move || {
        let children = move |name: &Name| folders.with(|folders| folders[name].clone());
        let tree = tree_view("Files", move || children(&""), |name| *name, |name| name.to_string())
            .children(move |name| folders.with(|folders| folders.contains_key(name)), children)
            .expanded(expanded)
            .selection(selection);
        column((configure(tree), button("After")))
    });
    Files { ui, folders, expanded, selected, selection }
}

/// Clicks the arrow of a branch at the top level of a tree.
fn click_arrow(ui: &mut Harness, branch: &str) {
    let row = ui.bounds(branch);
    ui.pointer_down((row.x0 + 12.0, row.center().y));
    ui.pointer_up();
    ui.settle();
}

/// Presses a row, and drags it to the share `along` of another row's height.
fn drag_over(ui: &mut Harness, from: &str, to: &str, along: f64) {
    let start = ui.bounds(from).center();
    let target = ui.bounds(to);
    ui.pointer_down(start);
    ui.pointer_move(start + Vec2::new(10.0, 0.0));
    ui.pointer_move((target.center().x, target.y0 + along * target.height()));
}

fn right_click(ui: &mut Harness, view: &str) {
    let centre = ui.bounds(view).center();
    ui.secondary_click(centre);
    ui.settle();
}
