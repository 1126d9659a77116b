//! Title bars, drag regions and resize edges of the app's own.

use fusion_ui::controls::{title_bar, window_frame};
use fusion_ui::host::Input;
use fusion_ui::platform::Platform;
use fusion_ui::prelude::*;
use fusion_ui::testing::{Harness, WindowCommand, with_platform};
use fusion_ui::windowing::WindowEdge;

const EMPTY_SPOT: Point = Point::new(330.0, 20.0);

fn framed() -> (Harness, Window) {
    let mut window = None;
    let ui = Harness::strict(600.0, 400.0, || {
        window = Some(Window::current());
        let search = text_input("Search", Value::new("words".into())).hide_label().width(100);
        window_frame((
            title_bar((text("Title"), button("Share").on_click(|| {}), search)),
            text_input("Body", Value::new(String::new())).autofocus(),
        ))
    });
    (ui, window.unwrap())
}

fn drag_from(ui: &mut Harness, start: Point) -> Vec<WindowCommand> {
    ui.advance(1.0);
    ui.pointer_down(start);
    ui.pointer_move(start + Vec2::new(10.0, 0.0));
    ui.pointer_move(start + Vec2::new(20.0, 0.0));
    ui.pointer_up();
    ui.take_window_commands()
}

fn double_click(ui: &mut Harness, at: Point) {
    ui.advance(1.0);
    for _ in 0..2 {
        ui.pointer_down(at);
        ui.pointer_up();
    }
}

#[test]
fn the_bar_and_its_title_move_the_window_once_and_leave_the_focus_alone() {
    let (mut ui, _) = framed();
    for start in [EMPTY_SPOT, ui.bounds("Title").center()] {
        assert_eq!(drag_from(&mut ui, start), [WindowCommand::Move]);
    }
    assert_eq!(ui.focused().as_deref(), Some("Body"));
}

#[test]
fn a_quick_drag_that_leaves_the_window_before_its_first_move_still_moves_it() {
    let (mut ui, _) = framed();
    ui.pointer_down(EMPTY_SPOT);

    ui.host().input(Input::PointerLeft, 0.0);
    ui.pointer_move((330.0, -40.0));

    assert_eq!(ui.take_window_commands(), [WindowCommand::Move]);
}

#[test]
fn a_control_in_the_bar_keeps_its_drag_and_its_double_click() {
    let (mut ui, window) = framed();
    for control in ["Share", "Search"] {
        let at = ui.bounds(control).center();
        assert_eq!(drag_from(&mut ui, at), [], "{control}");
        double_click(&mut ui, at);
        assert!(!window.maximized().get(), "{control}");
    }
}

#[test]
fn a_double_click_maximises_and_restores_and_starts_no_move() {
    let (mut ui, window) = framed();

    double_click(&mut ui, EMPTY_SPOT);
    assert!(window.maximized().get() && ui.exists("Restore"));
    double_click(&mut ui, EMPTY_SPOT);

    assert!(!window.maximized().get() && ui.exists("Maximise"));
    assert_eq!(ui.take_window_commands(), []);
}

#[test]
fn a_click_works_after_a_move_whose_release_the_desktop_kept() {
    let (mut ui, _) = framed();
    ui.pointer_down(EMPTY_SPOT);
    ui.pointer_move(EMPTY_SPOT + Vec2::new(10.0, 0.0));

    ui.click("Minimise");

    assert_eq!(ui.take_window_commands(), [WindowCommand::Move, WindowCommand::Minimize]);
}

#[test]
fn each_side_and_both_arms_of_each_corner_resize_in_either_text_direction() {
    use WindowEdge::*;
    let places = [
        (Top, 300.0, 2.0),
        (Bottom, 300.0, 398.0),
        (Left, 2.0, 200.0),
        (Right, 598.0, 200.0),
        (TopLeft, 12.0, 2.0),
        (TopLeft, 2.0, 12.0),
        (TopRight, 598.0, 2.0),
        (BottomLeft, 2.0, 390.0),
        (BottomRight, 590.0, 398.0),
    ];
    for direction in [TextDirection::LeftToRight, TextDirection::RightToLeft] {
        let mut ui =
            Harness::strict(600.0, 400.0, || window_frame(title_bar(())).text_direction(direction));
        for (edge, x, y) in places {
            assert_eq!(drag_from(&mut ui, Point::new(x, y)), [WindowCommand::Resize(edge)]);
        }
    }
}

#[test]
fn the_top_row_of_a_maximised_window_belongs_to_the_bar_and_its_buttons() {
    let (mut ui, window) = framed();
    window.maximized().set(true);
    window.on_close_request(|request| request.refuse());

    assert_eq!(drag_from(&mut ui, Point::new(330.0, 0.0)), [WindowCommand::Move]);
    assert_eq!(drag_from(&mut ui, Point::new(570.0, 0.0)), [WindowCommand::RequestClose]);
}

#[test]
fn macos_resizes_the_window_itself() {
    with_platform(Platform::MacOs, || {
        assert_eq!(drag_from(&mut framed().0, Point::new(2.0, 200.0)), [])
    });
}

#[test]
fn the_close_button_commits_a_draft_and_can_be_refused() {
    let number = Value::new(1);
    let seen = Value::new(None);
    let mut ui = Harness::strict(600.0, 400.0, || {
        Window::current().on_close_request(move |request| {
            if seen.get().is_none() {
                request.refuse();
            }
            seen.set(Some(number.get()));
        });
        window_frame((title_bar(()), number_input("Number", number).autofocus()))
    });
    ui.key("Mod+A");
    ui.type_text("42");

    ui.click("Close");
    assert_eq!((seen.get(), ui.windows().len()), (Some(42), 1));
    ui.click("Close");
    assert_eq!(ui.windows().len(), 0);
}

#[test]
fn the_buttons_stay_in_a_window_that_is_too_narrow_for_the_title() {
    let (mut ui, _) = framed();
    ui.resize(200.0, 100.0);
    assert_eq!(ui.bounds("Close").x1, 200.0);
}

#[test]
fn a_second_window_opens_at_its_stored_size_unless_that_is_unusable() {
    for (stored, opened) in
        [(Size::new(300.0, 200.0), 300.0), (Size::ZERO, 500.0), (Size::new(f64::NAN, 9.0), 500.0)]
    {
        let child = || window("Child", Value::new(true), || block().name("page"));
        let mut ui = Harness::strict(10.0, 10.0, || {
            child().size(500, 400).restored_size(Value::new(stored))
        });
        ui.focus_window("Child");
        assert_eq!(ui.bounds("page").width(), opened);
    }
}

#[test]
fn a_disabled_button_in_the_bar_keeps_its_drag_and_its_double_click() {
    let mut ui = Harness::strict(600.0, 400.0, || {
        let can_undo = Value::new(true);
        column(title_bar(button("Undo").enabled(can_undo).on_click(move || can_undo.set(false))))
    });
    let at = ui.bounds("Undo").center();

    for _ in ["while it becomes disabled", "once it is disabled"] {
        double_click(&mut ui, at);
        assert!(!ui.exists("Restore"));
    }
    assert_eq!(drag_from(&mut ui, at), []);
}

// https://github.com/rust-windowing/winit/issues/2999
#[test]
fn a_press_that_ends_within_its_frame_is_not_handed_to_the_desktop() {
    let (mut ui, _) = framed();
    ui.pointer_move((598.0, 398.0));

    let host = ui.host();
    host.input(Input::PointerDown(PointerButton::Primary), 0.0);
    host.input(Input::PointerUp(PointerButton::Primary), 0.0);
    assert_eq!(ui.take_window_commands(), []);

    ui.pointer_down((598.0, 398.0));
    assert_eq!(ui.take_window_commands(), [WindowCommand::Resize(WindowEdge::BottomRight)]);
}
