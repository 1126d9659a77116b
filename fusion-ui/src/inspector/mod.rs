//! The inspector: a window that shows another window's views, animations and frames. F12 toggles
//! it.

mod frames;
mod highlight;
mod inspected_window;
mod motion;
mod mover_code;
mod parts;
mod tuner;
mod views;

use std::cell::Cell;

use self::inspected_window::InspectedWindow;
use crate::input::shortcuts::shortcut_handler;
use crate::prelude::*;
use crate::theme::{Movers, provide_theme};
use crate::throttle::TimeControls;
use crate::tree::ViewHandle;

thread_local! {
    /// The scope of the inspector that was last opened.
    static OPEN: Cell<Option<Scope>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, PartialEq)]
enum InspectorTab {
    Views,
    Motion,
    Frames,
}

/// Adds the F12 shortcut to a window's root. A closed inspector has no other cost.
pub(crate) fn add_inspector_shortcut(root: ViewHandle) {
    root.add_handler(shortcut_handler("F12", move || {
        match OPEN.take().filter(|open| !open.is_disposed()) {
            Some(open) => open.dispose(),
            None => OPEN.set(Some(open_inspector(root))),
        }
    }));
}

fn open_inspector(root: ViewHandle) -> Scope {
    let scope = Scope::new();
    scope.run(|| {
        let throttle = TimeControls::install_for_thread();
        provide(throttle.own_clock, || {
            provide_theme(inspector_theme().into_prop(), || {
                let inspected = InspectedWindow::new(root.tree_id);
                highlight::add_highlight_overlay(inspected);
                let open = Binding::new(|| true, move |_| scope.dispose());
                window("Inspector", open, move || inspector_panel(inspected, throttle))
                    .size(480.0, 680.0)
                    .min_size(420.0, 420.0);
            });
        });
    });
    scope
}

/// Returns a theme with movers of its own, so that tuning the app's theme leaves the inspector usable.
fn inspector_theme() -> Theme {
    let quick = || Mover::smooth(0.12);
    let movers = Movers {
        color: quick(),
        travel: quick(),
        enter: quick(),
        exit: quick(),
        scroll: quick(),
        crossfade: quick(),
    };
    let mut theme = Theme::dark();
    theme.movers = movers;
    theme
}

fn inspector_panel(inspected: InspectedWindow, throttle: TimeControls) -> impl View {
    let speeds = [(1.0, "1×"), (0.5, "½×"), (0.25, "¼×"), (0.1, "0.1×")];
    let playback_controls = row((
        toggle("Pause", throttle.paused),
        button("Step")
            .on_click(move || throttle.request_single_step())
            .shortcut("F10", move || throttle.request_single_step()),
        block().grow(1),
        segmented("Speed of the clocks", throttle.speed, speeds).hide_label(),
    ));
    let names = [
        (InspectorTab::Views, "Views"),
        (InspectorTab::Motion, "Motion"),
        (InspectorTab::Frames, "Frames"),
    ];
    let animations = motion::AnimationList::new(inspected);
    let tuner = tuner::Tuner::new(inspected);
    let history = frames::collect_frame_history(inspected);
    let pages = tabs("Inspect", Value::new(InspectorTab::Views), names, move |tab| match tab {
        InspectorTab::Views => views::views_tab(inspected).any(),
        InspectorTab::Motion => motion::animations_tab(inspected, animations, tuner).any(),
        InspectorTab::Frames => frames::frames_tab(inspected, history).any(),
    });
    column((
        playback_controls.gap(12).align_items(Align::Center),
        pages.grow(1).basis(0).min_height(0),
    ))
    .gap(8)
    .padding(16)
}
