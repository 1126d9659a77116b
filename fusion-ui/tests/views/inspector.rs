//! The inspector.

use fusion_core::live_nodes;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{assert_near, square};

struct Subject {
    ui: Harness,
    x: Animator<f64>,
    made_on: u32,
    label: Value<String>,
    clicks: Value<u32>,
}

/// An app with its inspector open at a tab.
fn inspecting(tab: &str) -> Subject {
    let (x, made_on) = (Animator::new(0.0, Mover::linear(1.0)), line!());
    let (label, clicks) = (Value::new("One".to_owned()), Value::new(0));
    let mut ui = Harness::strict(300.0, 200.0, move || {
        let save = button("Save").on_click(move || clicks.update(|n| *n += 1));
        column((square("dot", 20.0).offset_x(x), text(label), save)).padding(10)
    });
    ui.key("F12");
    ui.focus_window("Inspector");
    ui.click(tab);
    ui.settle();
    Subject { ui, x, made_on, label, clicks }
}

#[test]
fn picking_a_view_shows_its_boxes_and_meaning_and_does_not_click_it() {
    let Subject { mut ui, x, clicks, .. } = inspecting("Views");
    x.set_goal(50.0);
    let mut pick = |view| {
        ui.click("Pick a view");
        ui.focus_window("");
        ui.settle();
        ui.click(view);
        ui.focus_window("Inspector");
        ["Layout box", "Presented", "Accessibility"].map(|fact| ui.text(fact))
    };

    let [laid_out, presented, _] = pick("dot");
    assert_eq!([laid_out, presented], ["20.0 × 20.0 at 10.0, 10.0", "20.0 × 20.0 at 60.0, 10.0"]);
    let [.., meaning] = pick("Save");
    assert!(meaning.starts_with("Button") && meaning.contains("Click"), "{meaning}");

    assert_eq!(clicks.get(), 0);
    ui.focus_window("");
    ui.click("Save");
    assert_eq!(clicks.get(), 1);
}

#[test]
fn the_arrows_walk_the_tree() {
    let Subject { mut ui, .. } = inspecting("Views");

    ui.click("block dot");
    ui.key("ArrowDown");

    assert!(ui.text("Accessibility").contains("One"));
}

#[test]
fn motion_is_listed_with_its_line_and_mover_and_stays_once_it_rests() {
    let Subject { mut ui, x, made_on, .. } = inspecting("Motion");
    x.move_to(50.0, Mover::spring(10.0, 0.5));
    Clock::simulation()
        .play(&Tween::to(Value::new(Vec2::ZERO), Vec2::new(1.0, 2.0), Mover::linear(0.5)))
        .unwrap();

    (0..3).for_each(|_| ui.advance(0.1));
    let list = ui.text("list of motion");
    assert_eq!(ui.text("summary"), "2 under way, 0 at rest");
    for part in [
        "Transition of f64",
        &format!("inspector.rs:{made_on}"),
        "damping: 0.5",
        "Playback of Vec2",
        "0.50 s",
    ] {
        assert!(list.contains(part), "{part} in {list}");
    }

    ui.settle();
    assert_eq!(ui.text("summary"), "0 under way, 2 at rest");
    assert!(ui.exists("Transition of f64") && ui.exists("Playback of Vec2"));
}

#[test]
fn the_apps_clocks_pause_step_and_slow_down_while_its_own_runs() {
    let Subject { mut ui, x, .. } = inspecting("Views");
    x.set_goal(60.0);

    ui.click("Pause");
    ui.settle();
    assert_eq!(x.get(), 0.0);
    ui.click("Step");
    ui.key("F10");
    ui.settle();
    assert_near(x.get(), 2.0);

    ui.click("Pause");
    ui.click("¼×");
    ui.advance(1.0);
    assert_near(x.get(), 17.0);

    ui.key("F12");
    ui.advance(0.5);
    assert_near(x.get(), 47.0);
}

#[test]
fn a_frames_counts_leave_out_the_flashes_which_end() {
    let Subject { mut ui, x, label, .. } = inspecting("Frames");
    ui.click("Flash what is laid out or painted");
    ui.settle();
    let drawn = |ui: &mut Harness| {
        ui.focus_window("");
        let shapes = ui.host().with_scene(|scene| scene.order().count());
        ui.focus_window("Inspector");
        shapes
    };
    let plain = drawn(&mut ui);

    label.set("Two".into());
    assert!(drawn(&mut ui) > plain);
    assert!(ui.text("Layout count").ends_with("1 shaped"));
    assert_eq!(ui.text("Paint count"), "1 view");

    ui.advance(0.1);
    x.set_goal(5.0);
    ui.advance(0.1);
    assert_eq!([ui.text("Layout count"), ui.text("Paint count")], ["0 views, 0 shaped", "0 views"]);
    ui.settle();
    assert_eq!(drawn(&mut ui), plain);
}

#[test]
fn closed_it_holds_nothing() {
    let mut ui = Harness::strict(100.0, 100.0, || text("App"));
    ui.settle();
    let before = (live_nodes(), ui.stats().nodes);

    ui.key("F12");
    ui.focus_window("Inspector");
    ui.request_close();

    assert_eq!((live_nodes(), ui.stats().nodes, ui.windows().len()), (before.0, before.1, 1));
}
