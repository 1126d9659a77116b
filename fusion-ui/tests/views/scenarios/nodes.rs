//! What a node editor runs into.

use fusion_ui::controls::{command, list_view, menu_bar};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

#[test]
fn backspace_corrects_what_is_typed_to_find_a_line_and_runs_no_shortcut() {
    type Control = fn([&'static str; 3]) -> AnyView;
    let names = ["Add", "Max", "Mix"];
    let controls: [(&str, Control); 3] = [
        ("Op", |names| dropdown("Op", Value::new("Add"), names.map(|name| (name, name))).any()),
        ("Op", |names| menu_button("Op", names.map(menu_item)).any()),
        ("Add", |names| {
            list_view("Op", move || names.to_vec(), |it| *it, |it| it.to_string()).any()
        }),
    ];
    for (opener, control) in controls {
        let is_deleted = Value::new(false);
        let mut ui = Harness::strict(300.0, 200.0, || {
            command("Delete node", move || is_deleted.set(true)).shortcut("Backspace");
            column(control(names))
        });
        ui.click(opener);

        ui.type_text("mx");
        ui.key("Backspace");
        ui.type_text("i");

        let is_found = ui.semantics("Mix").active;
        assert_eq!((is_deleted.get(), is_found), (false, true));
    }
}

#[test]
fn a_click_beside_the_titles_of_a_menu_bar_leaves_the_focus_where_it_is() {
    let mut ui = Harness::strict(600.0, 200.0, || {
        let bar = menu_bar("Main", [submenu("Edit", [menu_item("Undo")])]);
        column((bar, block().name("canvas").grow(1).autofocus()))
    });

    ui.pointer_down((500.0, 10.0));
    ui.pointer_up();

    assert_eq!(ui.focused().as_deref(), Some("canvas"));
}

#[test]
fn a_node_stays_under_the_pointer_when_the_canvas_zooms_in_mid_drag() {
    let (zoom, offset) = (Value::new(1.0), Value::new(Vec2::ZERO));
    let mut ui = Harness::strict(600.0, 200.0, || {
        let node = block().name("node").size(20).offset(offset);
        // The origin lies where the pointer will be.
        stack(node.on_drag(move |drag| offset.set(drag.local_offset)))
            .origin(Point::new(0.35, 0.05))
            .scale(zoom)
    });
    ui.pointer_down((10.0, 10.0));
    ui.pointer_move((210.0, 10.0));

    zoom.set(2.0);
    ui.pointer_move((212.0, 10.0));

    assert_eq!(ui.bounds("node").center().x, 212.0);
}
