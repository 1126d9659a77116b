//! Tuning movers in the inspector while the app runs.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{assert_near, square};

/// Opens the inspector's Motion page over a view.
fn inspecting<V: View>(build: impl FnOnce() -> V) -> Harness {
    let mut ui = Harness::strict(300.0, 200.0, build);
    ui.key("F12");
    ui.focus_window("Inspector");
    ui.click("Motion");
    ui.settle();
    ui
}

fn choose(ui: &mut Harness, dropdown: &str, choice: &str) {
    ui.click(dropdown);
    ui.type_text(choice);
    ui.key("Enter");
}

fn set_slider(ui: &mut Harness, label: &str, key: &str) {
    ui.click(label);
    ui.key(key);
}

/// A dot that has moved from 0 to 100 in a second, whose move is picked. Also returns the line of
/// its mover.
fn picked_dot() -> (Harness, Value<f64>, Transition<f64>, u32) {
    let goal = Value::new(0.0);
    let (x, line) = (Transition::new(goal, Mover::linear(1.0)), line!());
    let mut ui = inspecting(|| square("dot", 20.0).offset_x(x));
    goal.set(100.0);
    ui.settle();
    ui.click("Transition of f64");
    (ui, goal, x, line)
}

#[test]
fn a_change_replays_the_last_move_with_the_tuned_mover() {
    let (mut ui, _, x, _) = picked_dot();

    set_slider(&mut ui, "Seconds", "End");
    assert_eq!(x.get(), 0.0);
    ui.advance(0.5);

    assert_near(x.get(), 25.0);
    ui.settle();
    assert_eq!(x.get(), 100.0);
}

#[test]
fn a_move_under_way_follows_a_change_with_no_jump_and_still_replays_from_its_start() {
    let (mut ui, _, x, _) = picked_dot();
    ui.click("Replay");
    ui.advance(0.5);

    set_slider(&mut ui, "Seconds", "End");
    assert_near(x.get(), 50.0);
    ui.advance(1.0);
    assert_near(x.get(), 75.0);

    ui.click("Replay");
    assert_eq!(x.get(), 0.0);
}

#[test]
fn a_replay_is_of_the_latest_move() {
    let (mut ui, goal, x, _) = picked_dot();
    goal.set(40.0);
    ui.settle();

    ui.click("Replay");
    ui.advance(0.5);

    assert_near(x.get(), 70.0);
}

#[test]
fn the_copy_is_rust_with_the_file_and_line_of_the_mover() {
    let (mut ui, _, _, line) = picked_dot();
    let copy = |ui: &mut Harness| {
        ui.click("Copy as Rust");
        ui.clipboard().text().unwrap()
    };

    choose(&mut ui, "Easing", "OutBack");
    let tween = copy(&mut ui);
    choose(&mut ui, "Mover", "Spring");
    set_slider(&mut ui, "Damping", "Home");
    let spring = copy(&mut ui);

    assert!(tween.starts_with(&format!("// {}:{line}:", file!())), "{tween}");
    assert_eq!(tween.lines().nth(1), Some("Mover::tween(1.0, Easing::OutBack)"));
    assert_eq!(spring.lines().nth(1), Some("Mover::spring(18.0, 0.05)"));
}

#[test]
fn reset_and_closing_the_inspector_bring_the_written_mover_back() {
    let ends: [fn(&mut Harness); 2] = [|ui| ui.click("Reset"), |ui| ui.key("F12")];
    for end in ends {
        let (mut ui, goal, x, _) = picked_dot();
        set_slider(&mut ui, "Seconds", "End");

        end(&mut ui);
        ui.settle();
        goal.set(0.0);
        ui.advance(0.5);

        assert_near(x.get(), 50.0);
    }
}

#[test]
fn tuning_reaches_every_mover_of_its_line_and_keeps_their_delays_and_leaves_other_lines_alone() {
    let goal = Value::new(0.0);
    let delayed = |wait| Mover::linear(1.0).delay(wait);
    let [first, late] = [0.0, 1.0].map(|wait| Transition::new(goal, delayed(wait)));
    let other = Transition::new(move || goal.get() as f32, Mover::linear(1.0));
    let mut ui = inspecting(block);
    let picked = Transition::new(move || Vec2::new(goal.get(), 0.0), delayed(0.0));
    goal.set(100.0);
    ui.settle();
    ui.click("Transition of Vec2");

    set_slider(&mut ui, "Seconds", "End");
    ui.settle();
    goal.set(0.0);
    ui.advance(0.5);
    assert_near(picked.get().x, 75.0);
    assert_eq!((first.get(), late.get(), other.get()), (75.0, 100.0, 50.0));
    ui.advance(1.0);
    assert_near(late.get(), 75.0);
}

#[test]
fn a_playbacks_step_is_replayed_after_the_playback_has_ended() {
    let x = Value::new(0.0);
    let mut ui = inspecting(block);
    Clock::presentation().play(&Tween::to(x, 100.0, Mover::linear(1.0))).unwrap();
    ui.settle();
    ui.click("Playback of f64");

    set_slider(&mut ui, "Seconds", "End");
    ui.click("Replay");
    ui.advance(0.5);

    assert_near(x.get(), 25.0);
}

#[test]
fn a_controls_motion_is_tuned_as_the_themes_mover_after_its_animator_is_gone() {
    let mut ui = inspecting(|| column(button("Save")));
    ui.focus_window("");
    ui.pointer_move((20.0, 10.0));
    ui.settle();
    ui.focus_window("Inspector");

    ui.click("Transition of MovingStyle");
    set_slider(&mut ui, "Seconds", "End");

    assert_eq!(ui.text("code"), "// In the app's theme\ntheme.movers.color = Mover::smooth(2.0);");
    assert!(!ui.controls().contains(&"Replay".to_owned()));
}

#[test]
fn a_mover_with_no_controls_can_be_swapped_for_one_that_has_them() {
    let x = Animator::new(0.0, Mover::max_velocity(100.0));
    let mut ui = inspecting(block);
    x.set_goal(100.0);
    ui.settle();
    ui.click("Transition of f64");
    assert!(!ui.exists("code"));

    choose(&mut ui, "Mover", "Smooth");
    ui.click("Replay");
    ui.advance(0.15);

    assert_near(x.get(), 50.0);
}
