//! A field's context menu, and the primary selection.

use fusion_ui::controls::TextInput;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::keys;

fn field<V: View>(configure: impl FnOnce(TextInput) -> V) -> (Harness, Value<String>) {
    let value = Value::new("one two".to_owned());
    let mut ui = Harness::strict(300.0, 400.0, move || {
        column((configure(text_input("Name", value).hide_label()), button("Other")))
    });
    ui.key("Tab");
    (ui, value)
}

fn open_menu(ui: &mut Harness) -> Vec<String> {
    ui.secondary_click((250.0, 16.0));
    ui.settle();
    let mut items = ui.controls();
    items.retain(|name| ui.semantics(name).role == Role::MenuItem);
    items
}

// sidorares/react-x11 88, flutter/flutter 101587
#[test]
fn the_menu_acts_on_the_selection_and_offers_what_applies() {
    let (mut ui, value) = field(|it| it);
    assert_eq!(open_menu(&mut ui), ["Cut", "Copy", "Paste", "Delete", "Select all"]);
    ui.click("Cut");
    assert_eq!((value.get().as_str(), ui.focused().as_deref()), ("", Some("Name")));
    assert_eq!(open_menu(&mut ui), ["Undo", "Paste"]);
    keys(&mut ui, "Escape Shift+F10 p Enter");
    assert_eq!(value.get(), "one two");
}

#[test]
fn a_password_is_neither_copied_nor_made_the_primary_selection_and_read_only_text_stays() {
    let (mut ui, _) = field(|it| it.password(true));
    ui.key("Mod+A");
    assert_eq!(open_menu(&mut ui), ["Paste", "Delete", "Select all"]);
    assert_eq!(ui.clipboard().primary_text(), None);
    assert_eq!(open_menu(&mut field(|it| it.read_only(true)).0), ["Copy", "Select all"]);
}

#[test]
fn a_field_hears_no_blur_under_its_menu_until_the_focus_goes_elsewhere() {
    let blurs = Value::new(0);
    let (mut ui, _) = field(move |it| it.on_blur(move || blurs.set(blurs.get() + 1)));
    open_menu(&mut ui);
    ui.click("Copy");
    open_menu(&mut ui);
    assert_eq!(blurs.get(), 0);
    ui.pointer_down((5.0, 390.0));
    assert_eq!(blurs.get(), 1);
}

#[test]
fn an_apps_own_menu_on_a_field_takes_the_place_of_the_usual_one() {
    let (mut ui, _) = field(|it| it.context_menu("Own", [menu_item("Look up")]));
    assert_eq!(open_menu(&mut ui), ["Look up"]);

    for (insists, first) in [(false, "Look up"), (true, "Cut")] {
        let (mut ui, _) = field(move |it| {
            column(if insists { it.edit_menu(true) } else { it })
                .context_menu("Own", [menu_item("Look up")])
        });
        assert_eq!(open_menu(&mut ui)[0], first);
    }
}

// linuxmint/xed 657, microsoft/vscode 202594
#[test]
fn the_middle_button_pastes_what_was_last_selected_where_it_is_pressed() {
    let (mut ui, value) = field(|it| it);
    ui.clipboard().set_text("copied");
    keys(&mut ui, "Home Mod+Shift+Right End");
    ui.middle_click((4.0, 16.0));
    assert_eq!(
        (value.get().as_str(), ui.clipboard().text().as_deref()),
        ("oneone two", Some("copied"))
    );
}
