//! What holds for all the pages.

use std::collections::VecDeque;

use clap::ValueEnum;
use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use gallery::{Page, gallery};

use crate::open;

/// The switches that ask for motion without end.
const KEEP_MOVING: [&str; 3] = ["Move by itself", "Race by itself", "Busy"];

/// Opens a page in a window so tall that none of it is out of sight.
fn open_whole(page: Page, width: f64) -> Harness {
    let mut ui = Harness::strict(width, 1600.0, || gallery(page, true));
    wait(&mut ui);
    ui
}

/// Long enough for any move to end, and any toast to leave.
fn wait(ui: &mut Harness) {
    [0.1, 1.0, 10.0, 10.0, 10.0, 0.1].into_iter().for_each(|seconds| ui.advance(seconds));
}

fn is_in_sidebar(control: &str) -> bool {
    let mut titles = Page::value_variants().iter().map(|page| page.title());
    titles.any(|title| title == control) || ["Dark", "Reduce motion"].contains(&control)
}

fn own_controls(ui: &mut Harness) -> Vec<String> {
    ui.controls().into_iter().filter(|control| !is_in_sidebar(control)).collect()
}

/// Each control is operated on a fresh page, after the clicks that first brought it into reach.
#[test]
fn every_control_works_with_no_report_and_leaves_the_page_idle() {
    for &page in Page::value_variants() {
        let mut known = own_controls(&mut open_whole(page, 1200.0));
        let mut ways: VecDeque<_> = known.iter().map(|control| vec![control.clone()]).collect();
        while let Some(way) = ways.pop_front() {
            let mut ui = open_whole(page, 1200.0);
            for control in &way {
                ui.click(control);
                [0.1, 0.5].into_iter().for_each(|seconds| ui.advance(seconds));
            }
            for found in own_controls(&mut ui) {
                if !known.contains(&found) {
                    ways.push_back([&way[..], std::slice::from_ref(&found)].concat());
                    known.push(found);
                }
            }
            ["ArrowRight", "7", "Shift+F10", "Escape"].into_iter().for_each(|key| ui.key(key));
            wait(&mut ui);
            let is_meant_to_move =
                way.iter().any(|control| KEEP_MOVING.contains(&control.as_str()));
            assert_eq!(ui.is_idle(), !is_meant_to_move, "{page:?}, after {way:?}");
        }
        assert!(known.len() >= 8, "{page:?} has only {known:?}");
    }
}

#[test]
fn tab_reaches_every_control_or_the_group_that_it_is_in() {
    for &page in Page::value_variants() {
        let mut ui = open_whole(page, 1200.0);
        let stops = [(); 60].map(|()| {
            ui.key("Tab");
            ui.focused().unwrap()
        });
        for control in own_controls(&mut ui) {
            let role = ui.semantics(&control).role;
            let is_in_group = matches!(
                role,
                Role::Radio
                    | Role::Tab
                    | Role::MenuItem
                    | Role::ListItem
                    | Role::TreeItem
                    | Role::Text
            );
            // A page or a panel takes the focus when it comes to show, and is no control.
            let is_page = matches!(role, Role::Group | Role::TabPanel);
            // The keys of a tree, of a tab and of a combo box do what these parts of them do.
            let is_part =
                ["Toggle ", "Close ", "Kind choices"].iter().any(|it| control.starts_with(it))
                    && role == Role::Container;
            assert!(
                is_in_group || is_page || is_part || stops.contains(&control),
                "{page:?}: {control}"
            );
        }
    }
}

#[test]
fn from_the_smallest_window_to_4k_the_controls_keep_inside_their_page() {
    for &page in Page::value_variants() {
        let mut ui = open_whole(page, 1200.0);
        let controls = own_controls(&mut ui);
        for (width, height) in [(800.0, 600.0), (999.0, 699.0), (1000.0, 700.0), (3840.0, 2160.0)] {
            ui.resize(width, height);
            wait(&mut ui);
            let (demos, code) = (ui.bounds("demos"), ui.bounds("code panel"));
            assert!(demos.x1 < width && ui.bounds("links").y1 <= ui.bounds("Dark").y0);
            for control in &controls {
                let bounds = ui.bounds(control).inset(-0.1);
                let fits = demos.contains_rect(bounds) || code.contains_rect(bounds);
                assert!(fits, "{page:?}: {control} at {width} by {height}");
            }
        }
    }
}

#[test]
fn under_reduced_motion_no_page_moves_as_it_opens() {
    reduced_motion().set(true);
    let mut ui = open(Page::Springs);
    for &page in Page::value_variants() {
        ui.click(page.title());
        assert_eq!(ui.bounds("marker"), ui.bounds(page.title()));
        // Colours still fade.
        [0.0, 0.3, 0.0].into_iter().for_each(|seconds| ui.advance(seconds));
        assert!(ui.is_idle(), "{page:?}");
    }
}

#[test]
fn the_arrows_turn_the_page_and_the_marker_travels() {
    let mut ui = open(Page::Transitions);
    let (from, to) = (ui.bounds("Transitions").y0, ui.bounds("Spaces").y0);

    ["Tab", "ArrowDown", "ArrowDown"].into_iter().for_each(|key| ui.key(key));
    ui.advance(0.06);
    assert!((from + 1.0..to - 1.0).contains(&ui.bounds("marker").y0));
    assert!(ui.exists("Kick") && ui.opacity("Kick") < 1.0 && ui.opacity("Turn") < 1.0);

    ui.settle();
    assert_eq!((ui.exists("Kick"), ui.focused().as_deref()), (false, Some("Spaces")));
}

#[test]
fn a_window_too_low_for_the_sidebar_scrolls_to_the_current_link() {
    let mut ui = open(Page::Cards);
    ui.resize(800.0, 600.0);
    ["Tab", "End"].into_iter().for_each(|key| ui.key(key));
    ui.advance(2.0);
    assert!(ui.bounds("10,000 springs").y1 <= ui.bounds("Dark").y0);
}

#[test]
fn the_code_that_shows_is_the_source_and_can_be_copied() {
    let mut ui = open(Page::Transitions);
    ui.click("The panel");
    ui.settle();
    ui.click("Copy the code");

    let (code, source) = (ui.text("code"), include_str!("../../src/pages/transitions/mod.rs"));
    assert!(code.starts_with("let shown") && code.lines().all(|line| source.contains(line)));
    assert_eq!(ui.clipboard().text(), Some(code));
}
