//! What a chat client runs into.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{Log, assert_near};

#[cfg(feature = "markdown")]
#[test]
fn a_bubble_that_fits_its_markdown_holds_a_list_and_a_table_that_streams_in() {
    let source = Value::new("first item".to_owned());
    let mut ui = Harness::strict(300.0, 400.0, || {
        let bubble = column(fusion_ui::controls::markdown(source)).name("bubble");
        column(bubble.align_self(Align::End).max_width(percent(100)))
    });
    let mut size_of = |markdown: &str| {
        source.set(markdown.into());
        ui.bounds("bubble").size()
    };

    let [plain, list] = ["first item", "- first item"].map(&mut size_of);
    let table = |cell: &str| format!("| Step |\n|-|\n| {cell} |");
    let [short, longer, wrapped] =
        ["Layout", "Layout is dear", &"word ".repeat(30)].map(|cell| size_of(&table(cell)));

    assert!(list.width > plain.width && list.height == plain.height, "{list} and {plain}");
    assert!(short.width > 40.0 && longer.width > short.width, "{short} and {longer}");
    assert_eq!(longer.height, short.height);
    assert!(wrapped.width == 300.0 && wrapped.height > short.height, "{wrapped}");
}

/// Sixty messages of one to four lines that glide, scrolled to their end.
fn chat() -> (Harness, Value<Vec<usize>>, Scroller) {
    let (messages, scroller) = (Value::new(Vec::from_iter(0..60)), Scroller::new());
    let message = |id: Prop<usize>| {
        let words = format!("row {}{}", id.get(), " some more words here".repeat(id.get() % 4 * 3));
        text(words).padding(5).name(format!("m{}", id.get())).animate_layout(Mover::smooth(0.3))
    };
    let mut ui = Harness::strict(400.0, 300.0, || {
        virtual_each(messages, |id| *id, message)
            .stick_to_end(true)
            .keep_place(true)
            .scroller(scroller)
    });
    ui.settle();
    (ui, messages, scroller)
}

#[test]
fn gliding_rows_that_stick_to_the_end_do_not_jump_when_the_window_narrows() {
    let (mut ui, ..) = chat();
    let before = ui.bounds("m59");

    ui.resize(200.0, 300.0);

    assert_near(ui.bounds("m59").y0, before.y0);
    ui.settle();
    assert_near(ui.bounds("m59").y1, 300.0);
}

#[test]
fn a_thumb_that_is_dragged_to_the_top_reaches_the_first_row_whatever_the_estimates() {
    let (mut ui, _, scroller) = chat();

    ui.pointer_down((394.0, 285.0));
    for y in (0..28).rev() {
        ui.pointer_move((394.0, f64::from(y) * 10.0));
        ui.advance(1.0 / 60.0);
    }

    assert_eq!(scroller.offset().y, 0.0);
}

#[test]
fn a_thumb_that_is_released_at_the_end_sticks_although_messages_came_meanwhile() {
    let (mut ui, messages, _) = chat();
    ui.pointer_down((394.0, 290.0));
    ui.pointer_move((394.0, 250.0));
    ui.pointer_move((394.0, 340.0));

    messages.update(|all| all.push(60));
    ui.advance(0.1);
    ui.pointer_up();
    messages.update(|all| all.extend(61..70));
    ui.settle();

    assert_near(ui.bounds("m69").y1, 300.0);
}

#[test]
fn the_rest_of_a_double_click_that_closed_a_menu_does_not_reach_what_lay_under_it() {
    let log = Log::new();
    let (edit, delete) = (log.sink(), log.sink());
    let mut ui = Harness::strict(400.0, 300.0, || {
        let menu = menu_button("Menu", [menu_item("Edit").on_click(move || edit("edit"))]);
        column((menu, button("Delete").height(100).on_click(move || delete("delete"))))
    });
    ui.click("Menu");
    ui.settle();

    ui.double_click("Edit");
    assert_eq!(log.take(), ["edit"]);
    ui.click("Delete");
    assert_eq!(log.take(), ["delete"]);
}

#[test]
fn a_toasts_action_runs_once_and_closes_it_and_the_focus_on_it_holds_the_toast() {
    let (mut toasts, undone) = (None, Value::new(0));
    let mut ui = Harness::strict(400.0, 300.0, || toasts = Some(Toasts::new()));
    toasts.unwrap().show_with_action("Deleted", "Undo", move || undone.update(|count| *count += 1));
    ui.advance(1.0);

    ui.key("Tab");
    ui.advance(10.0);
    ui.key("Enter");
    ui.key("Enter");
    ui.settle();

    assert_eq!((undone.get(), ui.exists("Deleted")), (1, false));
}
