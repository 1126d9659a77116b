//! A control's setter or handler may dispose of the control.

use std::collections::HashSet;

use fusion_ui::controls::{
    combo_box, command, command_palette, document_tabs, grid_view, list_view, menu_bar,
    range_slider, tree_view,
};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Act, keys, square};

#[test]
fn a_sliders_setter_may_dispose_the_slider() {
    let mut ui =
        Harness::strict(300.0, 100.0, || {
            let scope = Scope::new();
            column(scope.run(|| {
                slider("Slide to unlock", Binding::new(|| 0, move |_| scope.dispose())).any()
            }))
        });
    ui.key("Tab");
    ui.key("End");
    assert!(!ui.exists("Slide to unlock"));
}

/// A binding whose setter disposes of the scope in which the binding was made.
fn fatal<T: Clone + PartialEq + 'static>(value: T) -> Binding<T> {
    let scope = Scope::current();
    Binding::new(move || value.clone(), move |_| scope.dispose())
}

/// Checks that each act reaches the control's setter, and that nothing goes wrong afterwards.
#[track_caller]
fn assert_survives<V: View>(build: impl Fn() -> V, acts: &[Act<'_>]) {
    for (index, act) in acts.iter().enumerate() {
        let owner = Value::new(None);
        let mut ui = Harness::strict(400.0, 300.0, || {
            let scope = Scope::new();
            owner.set(Some(scope));
            column(scope.run(|| build().any()))
        });
        ui.settle();

        act(&mut ui);
        ui.settle();

        assert!(owner.get().unwrap().is_disposed(), "act {index} did not reach the setter");
    }
}

fn drag_right(ui: &mut Harness, view: &str) {
    let start = ui.bounds(view).center();
    ui.drag(start, start + Vec2::new(60.0, 0.0), 0.1);
}

#[test]
fn the_setter_of_a_switch_may_dispose_it() {
    let acts: [Act<'_>; 2] = [&|ui| ui.click("It"), &|ui| keys(ui, "Tab Space")];
    assert_survives(|| checkbox("It", fatal(false)), &acts);
    assert_survives(|| toggle("It", fatal(false)), &acts);
    assert_survives(|| collapsible("It", fatal(false), text("Body")).name("Section"), &acts[1..]);
}

#[test]
fn the_setter_of_a_choice_may_dispose_it() {
    const CHOICES: [(u8, &str); 2] = [(0, "A"), (1, "B")];
    let acts: [Act<'_>; 2] = [&|ui| ui.click("B"), &|ui| keys(ui, "Tab ArrowRight")];
    assert_survives(|| radio_group("It", fatal(0), CHOICES), &acts);
    assert_survives(|| segmented("It", fatal(0), CHOICES), &acts);
    assert_survives(|| tabs("It", fatal(0), CHOICES, |_| text("Panel")), &acts);
}

#[test]
fn the_setter_of_a_dropdown_may_dispose_it() {
    assert_survives(
        || dropdown("It", fatal(0), [(0, "A"), (1, "B")]),
        &[&|ui| choose(ui, "B"), &|ui| keys(ui, "Tab b"), &choose_by_keys],
    );
}

#[test]
fn a_menu_item_may_dispose_its_menu() {
    let item = || {
        let binding = fatal(0);
        menu_item("B").on_click(move || binding.set(1))
    };
    let build = || menu_button("It", [menu_item("A"), item()]);
    assert_survives(build, &[&|ui| choose(ui, "B"), &choose_by_keys]);
}

fn choose(ui: &mut Harness, item: &str) {
    ui.click("It");
    ui.settle();
    ui.click(item);
}

fn choose_by_keys(ui: &mut Harness) {
    keys(ui, "Tab ArrowDown");
    ui.settle();
    keys(ui, "ArrowDown Enter");
}

#[test]
fn the_setter_or_a_listener_of_a_slider_may_dispose_it() {
    let acts: [Act<'_>; 4] = [
        &|ui| drag_right(ui, "It"),
        &|ui| ui.swipe((200.0, 14.0), (260.0, 14.0), 0.1),
        &|ui| ui.swipe((200.0, 14.0), (200.0, 14.0), 0.0),
        &|ui| keys(ui, "Tab End"),
    ];
    let plain = || slider("It", Value::new(0)).hide_label();
    assert_survives(|| slider("It", fatal(0)).hide_label(), &acts);
    assert_survives(|| slider("It", fatal(0)).hide_label().commit_on_release(), &acts);
    let on_change = || {
        let binding = fatal(0);
        plain().on_change(move |value, _| binding.set(value))
    };
    assert_survives(on_change, &acts);
    let on_commit = || {
        let binding = fatal(0);
        plain().on_commit(move |value| binding.set(value))
    };
    assert_survives(on_commit, &acts);
}

#[test]
fn the_setter_of_a_split_may_dispose_it() {
    let build = || split("It", fatal(0.5), (), ()).height(100);
    assert_survives(build, &[&|ui| drag_right(ui, "It"), &|ui| keys(ui, "Tab End")]);
}

#[test]
fn the_setters_of_a_table_may_dispose_it() {
    let numbers = || {
        table("It", Value::new(vec![1, 2]), |&number| number)
            .column("N", |number| text(format!("Row {}", number.get())))
    };
    let acts: [Act<'_>; 2] = [&|ui| ui.click("Row 2"), &|ui| keys(ui, "Tab Tab ArrowDown")];
    assert_survives(|| numbers().select_one(fatal(None)), &acts);
    assert_survives(|| numbers().select_many(fatal(HashSet::new())), &acts);
    assert_survives(
        || numbers().bind_column_width(fatal(100.0)),
        &[&|ui| drag_right(ui, "N edge")],
    );
}

#[test]
fn the_setter_of_a_reorderable_list_may_dispose_it() {
    let row = |name: Prop<&'static str>| square(name.get(), 40.0);
    assert_survives(
        || column(reorderable(fatal(vec!["A", "B"]), |&name| name, row)),
        &[&|ui| ui.drag((10.0, 10.0), (10.0, 70.0), 0.1), &|ui| keys(ui, "Tab Alt+ArrowDown")],
    );
}

#[test]
fn the_setter_of_a_text_field_may_dispose_it() {
    let acts: [Act<'_>; 2] = [&|ui| keys(ui, "Tab a"), &|ui| keys(ui, "Tab End Backspace")];
    assert_survives(|| text_input("It", fatal(String::from("x"))), &acts);
    assert_survives(|| text_area("It", fatal(String::from("x"))), &acts);
}

#[test]
fn the_setter_of_a_number_field_may_dispose_it() {
    assert_survives(
        || number_input("It", fatal(0)),
        &[&|ui| keys(ui, "Tab ArrowUp"), &|ui| keys(ui, "Tab 5 Enter"), &|ui| {
            keys(ui, "Tab 5");
            ui.pointer_down((200.0, 290.0));
        }],
    );
}

#[test]
fn the_setter_of_a_collections_selection_may_dispose_it() {
    let letters = || vec!['A', 'B'];
    let acts: [Act<'_>; 4] =
        [&|ui| ui.click("B"), &|ui| keys(ui, "Tab End"), &|ui| keys(ui, "Tab b"), &|ui| {
            let centre = ui.bounds("B").center();
            ui.secondary_click(centre);
        }];
    let list = move || list_view("It", letters, |it| *it, char::to_string).select_one(fatal(None));
    assert_survives(list, &acts);
    assert_survives(|| list().row_menu(|_| [menu_item("Open")]), &acts[3..]);
    assert_survives(|| list().draggable_rows(), &[&|ui| drag_right(ui, "B")]);
    assert_survives(
        || grid_view("It", letters, |it| *it, char::to_string).select_one(fatal(None)),
        &acts,
    );
    assert_survives(
        || tree_view("It", letters, |it| *it, char::to_string).select_one(fatal(None)),
        &acts,
    );
}

#[test]
fn a_handler_of_a_row_may_dispose_its_collection() {
    let list = || list_view("It", || vec!['A', 'B'], |it| *it, char::to_string);
    let dispose = || {
        let scope = Scope::current();
        move || scope.dispose()
    };
    let activated = || {
        list().on_activate({
            let dispose = dispose();
            move |_| dispose()
        })
    };
    assert_survives(activated, &[&|ui| ui.double_click("B"), &|ui| keys(ui, "Tab Enter")]);
    let renamed = || {
        list().on_rename({
            let dispose = dispose();
            move |_, _| {
                dispose();
                Ok(())
            }
        })
    };
    assert_survives(renamed, &[&|ui| keys(ui, "Tab F2 x Enter"), &|ui| keys(ui, "Tab F2 x Tab")]);
    let dropped = || {
        list().draggable_rows().on_row_drop({
            let dispose = dispose();
            move |_| dispose()
        })
    };
    let drag_to_end = |ui: &mut Harness| {
        let start = ui.bounds("A").center();
        ui.drag(start, (100.0, 200.0), 0.1);
    };
    assert_survives(dropped, &[&|ui| keys(ui, "Tab Space Alt+Down"), &drag_to_end]);
}

#[test]
fn the_setter_of_a_trees_open_branches_may_dispose_it() {
    let tree = || {
        tree_view("It", || vec![1], |n| *n, u32::to_string)
            .children(|_| true, |n| vec![n + 1])
            .expanded(fatal(HashSet::new()))
    };
    assert_survives(
        tree,
        &[&|ui| ui.click("Toggle 1"), &|ui| ui.double_click("1"), &|ui| keys(ui, "Tab ArrowRight")],
    );
}

#[test]
fn the_setter_of_a_combo_box_may_dispose_it() {
    assert_survives(
        || combo_box("It", fatal(None), || vec![(0, "A"), (1, "B")]),
        &[&|ui| keys(ui, "Tab b Enter"), &|ui| keys(ui, "Tab b Tab"), &choose_by_keys],
    );
}

#[test]
fn a_setter_of_document_tabs_may_dispose_them() {
    let tabs = |files: Binding<Vec<char>>, current: Binding<Option<char>>| {
        document_tabs("It", files, |it| *it, char::to_string, current, |_| text("Panel"))
    };
    assert_survives(
        || tabs(Value::new(vec!['A', 'B']).into(), fatal(Some('A'))),
        &[
            &|ui| ui.click("B"),
            &|ui| keys(ui, "Tab ArrowRight"),
            &|ui| keys(ui, "Ctrl+Tab"),
            &|ui| ui.click("Close A"),
        ],
    );
    assert_survives(
        || tabs(fatal(vec!['A', 'B']), Value::new(Some('A')).into()),
        &[&|ui| ui.click("Close A"), &|ui| keys(ui, "Tab Delete")],
    );
}

#[test]
fn a_command_may_dispose_its_menu_bar_and_its_palette() {
    let quit = || {
        let scope = Scope::current();
        command("B", move || scope.dispose()).shortcut("Mod+Q")
    };
    assert_survives(
        || menu_bar("Main", [submenu("It", [quit().menu_item()])]),
        &[&|ui| choose(ui, "B"), &|ui| keys(ui, "F10 Enter Enter"), &|ui| keys(ui, "Mod+Q")],
    );
    assert_survives(
        || column(command_palette("It", Value::new(true), [quit()])),
        &[&|ui| keys(ui, "Enter")],
    );
}

#[test]
fn the_setter_of_a_range_slider_may_dispose_it() {
    assert_survives(
        || range_slider("It", fatal(20..=80)),
        &[&|ui| drag_right(ui, "It minimum"), &|ui| keys(ui, "Tab End")],
    );
}
