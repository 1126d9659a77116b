//! A tree whose children take time to load.

use std::collections::HashSet;

use fusion_ui::controls::tree_view;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, keys};

/// A tree of numbers, in which each has `width` children that take a second to load.
struct Remote {
    ui: Harness,
    expanded: Value<HashSet<u32>>,
    width: Value<Result<u32, &'static str>>,
    requests: Log<u32>,
}

fn remote(open: &[u32]) -> Remote {
    let expanded = Value::new(open.iter().copied().collect());
    let width = Value::new(Ok(2));
    let requests = Log::new();
    let record = requests.sink();
    let ui = Harness::strict(300.0, 300.0, move || {
        let load = move |&n: &u32| {
            record(n);
            let width = width.get();
            async move {
                sleep(1.0).await;
                width.map(|width| Vec::from_iter(10 * n..10 * n + width))
            }
        };
        tree_view("Numbers", || vec![1, 2], |n| *n, u32::to_string)
            .load_children(|_| true, load)
            .expanded(expanded)
    });
    Remote { ui, expanded, width, requests }
}

#[test]
fn children_are_asked_for_only_when_their_branch_opens() {
    let Remote { mut ui, requests, .. } = remote(&[]);
    keys(&mut ui, "Tab ArrowRight ArrowRight");
    assert!(ui.exists("Loading"));
    ui.settle();
    assert_eq!(requests.take(), [1]);
    assert!(ui.exists("11") && !ui.exists("Loading"));
}

// mar10/fancytree 267
#[test]
fn a_branch_that_starts_open_loads() {
    let Remote { mut ui, .. } = remote(&[2]);
    ui.settle();
    assert!(ui.exists("20"));
}

// CirclonGroup/angular-tree-component 477
#[test]
fn stored_open_branches_load_one_level_after_another() {
    let Remote { mut ui, requests, .. } = remote(&[1, 11, 110]);
    ui.settle();
    assert_eq!(requests.take(), [1, 11, 110]);
    assert!(ui.exists("1101"));
}

// grapoza/vue-tree 287
#[test]
fn a_branch_that_turns_out_empty_keeps_its_arrow() {
    let Remote { mut ui, width, .. } = remote(&[1]);
    width.set(Ok(0));
    ui.settle();
    assert_eq!(ui.semantics("1").expanded, Some(true));
}

// vakata/jstree 1543
#[test]
fn a_branch_loads_again_when_it_is_opened_again() {
    let Remote { mut ui, requests, .. } = remote(&[1]);
    ui.settle();
    keys(&mut ui, "Tab ArrowLeft ArrowRight");
    ui.settle();
    assert_eq!(requests.take(), [1, 1]);
    assert!(ui.exists("11"));
}

#[test]
fn a_branch_that_is_closed_while_it_loads_stays_closed() {
    let Remote { mut ui, expanded, .. } = remote(&[1]);
    ui.advance(0.5);
    expanded.set(HashSet::new());
    ui.settle();
    assert!(!ui.exists("10"));
}

#[test]
fn a_reload_shows_the_old_children_until_the_new_ones_arrive() {
    let Remote { mut ui, width, .. } = remote(&[1]);
    ui.settle();
    width.set(Ok(3));
    ui.advance(0.5);
    assert_eq!((ui.opacity("11"), ui.exists("12")), (1.0, false));
    ui.settle();
    assert!(ui.exists("12"));
}

#[test]
fn a_failure_shows_on_its_branch() {
    let Remote { mut ui, width, .. } = remote(&[1]);
    width.set(Err("No access"));
    ui.settle();
    assert!(ui.exists("No access"));
    assert_eq!(ui.semantics("1").error.as_deref(), Some("No access"));
}
