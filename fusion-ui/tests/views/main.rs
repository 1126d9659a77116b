//! Views, through the harness.

mod accessibility;
mod aligned_widgets;
mod animate;
mod choices;
mod chromium;
mod clocks;
mod collections;
mod commands;
mod compile_errors;
mod components;
mod controls;
mod costs;
mod custom_layout;
mod depth;
mod document_tabs;
mod documents;
mod dragging;
mod draw_order;
mod editing;
mod effects;
mod feedback;
mod fields;
mod focus;
mod fonts;
mod gestures;
mod hidden_windows;
mod hit_tests;
mod inert;
#[cfg(feature = "inspector")]
mod inspector;
mod layers;
mod layout;
mod layout_motion;
mod lists;
#[path = "../../../fusion-core/tests/state/log.rs"]
mod log;
mod long_columns;
mod manual;
mod menu_bar;
mod menus;
mod modifiers;
mod motion;
mod navigation;
mod numbers;
mod overlay;
mod own_frame;
mod panes;
mod path_measure;
mod pointer;
mod popups;
mod random_input;
mod range_slider;
mod relayout;
mod rich_text;
mod right_to_left;
mod scenarios;
mod scroll_rules;
mod scrolling;
mod shared_images;
mod sheets;
mod shortcuts;
mod slider;
mod slider_display;
mod specimen;
mod strict;
mod structure;
mod styles;
mod tab_order;
mod text_areas;
mod themes;
mod touchpads;
#[cfg(feature = "inspector")]
mod tuning;
mod virtual_lists;
mod windows;

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;
use log::{Log, reports};

/// Something that a user does.
type Act<'a> = &'a dyn Fn(&mut Harness);

fn keys(ui: &mut Harness, keys: &str) {
    keys.split(' ').for_each(|key| ui.key(key));
}

/// A black square with a name.
fn square(name: &str, size: f64) -> AnyView {
    block().name(name).size(size).background(Color::BLACK)
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
}

#[track_caller]
fn assert_rect(actual: Rect, [x, y, width, height]: [f64; 4]) {
    let errors = [actual.x0 - x, actual.y0 - y, actual.width() - width, actual.height() - height];
    assert!(
        errors.iter().all(|error| error.abs() < 1e-3),
        "{actual} is not {:?}",
        [x, y, width, height]
    );
}
