//! Which input an embedded UI uses, and what it asks of its host.

use fusion_wgpu::embedding::winit::dpi::PhysicalPosition;
use fusion_wgpu::embedding::winit::event::{DeviceId, ElementState, MouseButton, WindowEvent};
use fusion_wgpu::embedding::{EmbeddedUi, Input, WinitAdapter};
use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::events::WheelPhase;

use super::host::*;

const DOWN: Input = Input::PointerDown(PointerButton::Primary);
const UP: Input = Input::PointerUp(PointerButton::Primary);

fn panel() -> AnyView {
    block().size(40).background(Color::BLACK)
}

fn key_down(key: Key) -> Input {
    let text = if let Key::Character(typed) = key { Some(typed.into()) } else { None };
    Input::KeyDown { key: Some(key), unmodified: None, physical: None, text, repeat: false }
}

fn key_up(key: Key) -> Input {
    Input::KeyUp { key: Some(key), physical: None }
}

fn click(ui: &mut EmbeddedUi, x: f64, y: f64) -> [bool; 3] {
    [move_to(x, y), DOWN, UP].map(|input| send(ui, input))
}

fn chat() -> impl View {
    text_input("", Value::new(String::new())).width(80)
}

#[test]
fn a_click_is_used_on_a_panel_and_not_on_a_box_that_only_arranges() {
    let mut ui = embedded(|| row(panel()).width(120));
    assert_eq!(click(&mut ui, 20.0, 20.0), [true; 3]);
    assert_eq!(click(&mut ui, 100.0, 20.0), [false; 3]);
}

#[test]
fn a_drag_that_began_on_the_hosts_scene_stays_the_hosts_over_a_panel() {
    let mut ui = embedded(panel);
    let drag = [move_to(100.0, 20.0), DOWN, move_to(20.0, 20.0)].map(|it| send(&mut ui, it));
    assert_eq!(drag, [false; 3]);
    assert!(!ui.wants_pointer());
    assert!(!send(&mut ui, UP));
}

#[test]
fn a_press_that_began_on_a_panel_stays_the_uis_outside_it() {
    let mut ui = embedded(panel);
    let drag = [move_to(20.0, 20.0), DOWN, move_to(100.0, 20.0)].map(|it| send(&mut ui, it));
    assert_eq!(drag, [true; 3]);
    assert!(ui.wants_pointer());
    assert!(send(&mut ui, UP));
    assert!(!ui.wants_pointer());
}

#[test]
fn a_panel_that_does_not_scroll_keeps_the_wheel_from_the_host() {
    let mut ui = embedded(panel);
    let wheel =
        Input::Wheel { delta: Vec2::new(0.0, 60.0), notched: true, phase: WheelPhase::Move };
    let used = [20.0, 100.0].map(|x| {
        send(&mut ui, move_to(x, 20.0));
        send(&mut ui, wheel.clone())
    });
    assert_eq!(used, [true, false]);
}

#[test]
fn a_key_is_the_hosts_until_a_field_has_the_focus() {
    let mut ui = embedded(chat);
    let w = Key::Character('w');
    assert!(!ui.wants_keyboard());
    assert_eq!([key_down(w), key_up(w)].map(|it| send(&mut ui, it)), [false; 2]);

    click(&mut ui, 20.0, 20.0);
    assert!(ui.wants_keyboard());
    assert_eq!([key_down(w), key_up(w)].map(|it| send(&mut ui, it)), [true; 2]);

    click(&mut ui, 120.0, 60.0);
    assert!(!ui.wants_keyboard());
}

#[test]
fn the_host_gets_the_release_of_a_key_that_was_down_before_a_field_took_the_focus() {
    let mut ui = embedded(chat);
    send(&mut ui, key_down(Key::Character('w')));
    click(&mut ui, 20.0, 20.0);
    assert!(!send(&mut ui, key_up(Key::Character('w'))));
}

#[test]
fn tab_is_used_only_if_a_view_can_take_the_focus() {
    assert!(!send(&mut embedded(panel), key_down(Key::Tab)));
    assert!(send(&mut embedded(|| button("Go")), key_down(Key::Tab)));
}

#[test]
fn a_dialog_wants_the_keyboard_and_all_of_the_pointer() {
    let open = Value::new(true);
    let mut ui = embedded(|| dialog("Paused", open, || button("Resume")));
    assert!(send(&mut ui, move_to(1.0, 1.0)));
    assert!(ui.wants_keyboard());

    assert!(send(&mut ui, key_down(Key::Escape)));
    assert!(!ui.wants_keyboard());
}

#[test]
fn the_cursor_is_the_hosts_away_from_the_views() {
    let mut ui = embedded(|| panel().cursor(Cursor::Hand));
    let cursors = [20.0, 100.0].map(|x| {
        send(&mut ui, move_to(x, 20.0));
        ui.cursor()
    });
    assert_eq!(cursors, [Some(Cursor::Hand), None]);
}

#[test]
fn a_focused_field_asks_for_an_input_method_and_takes_its_text() {
    let typed = Value::new(String::new());
    let mut ui = embedded(|| text_input("", typed).width(80));
    assert_eq!(ui.ime_request(), None);
    click(&mut ui, 20.0, 20.0);
    let start = ui.ime_request().unwrap().caret;

    assert!(send(&mut ui, Input::Commit("né".into())));

    assert_eq!(typed.get(), "né");
    assert!(ui.ime_request().unwrap().caret.x0 > start.x0);
}

#[test]
fn winit_events_are_in_device_pixels() {
    let clicks = Value::new(0);
    let mut ui = embedded(|| panel().on_click(move || clicks.update(|count| *count += 1)));
    ui.resize([256, 128], 2.0);
    let mut adapter = WinitAdapter::new();
    let device_id = DeviceId::dummy();
    let button = |state| WindowEvent::MouseInput { device_id, state, button: MouseButton::Left };

    let used = [70.0, 90.0].map(|x| {
        let moved =
            WindowEvent::CursorMoved { device_id, position: PhysicalPosition::new(x, 70.0) };
        [moved, button(ElementState::Pressed), button(ElementState::Released)]
            .map(|event| adapter.handle_event(&mut ui, &event))
    });

    assert_eq!(used, [[true; 3], [false; 3]]);
    assert_eq!(clicks.get(), 1);
}

#[test]
fn the_views_may_refuse_a_request_to_close() {
    let is_saved = Value::new(false);
    let mut ui = embedded(|| {
        Window::current().on_close_request(move |request| {
            if !is_saved.get() {
                request.refuse();
            }
        });
        panel()
    });
    send(&mut ui, Input::CloseRequested);
    assert!(!ui.is_closed());

    is_saved.set(true);
    send(&mut ui, Input::CloseRequested);
    assert!(ui.is_closed());
}

#[test]
fn a_position_that_is_not_finite_is_reported_and_ignored() {
    let reports = reports();
    let mut ui = embedded(panel);
    send(&mut ui, move_to(20.0, 20.0));

    assert!(!send(&mut ui, move_to(f64::NAN, 0.0)));

    assert!(ui.wants_pointer());
    assert_eq!(reports.borrow().len(), 1);
}

#[test]
fn a_compositions_cursor_outside_its_text_loses_nothing() {
    let typed = Value::new(String::new());
    let mut ui = embedded(|| text_input("", typed).width(80));
    click(&mut ui, 20.0, 20.0);
    for (start, end) in [(1, 2), (50, 90), (3, 0), (usize::MAX, usize::MAX)] {
        send(&mut ui, Input::Compose { text: "日本".into(), cursor: Some(start..end) });
        assert!(ui.ime_request().is_some());
    }
    send(&mut ui, Input::Commit("日本".into()));
    assert_eq!(typed.get(), "日本");
}

#[test]
fn a_bad_scale_is_reported_and_an_empty_size_keeps_the_layout() {
    let reports = reports();
    let mut ui = embedded(panel);
    for scale in [f64::NAN, 0.0, -1.0, f64::INFINITY] {
        ui.resize(SIZE, scale);
    }
    ui.resize([0, 0], 1.0);

    assert_eq!(reports.borrow().len(), 4);
    assert_eq!((ui.window().size(), ui.window().scale()), (Size::new(128.0, 64.0), 1.0));
}

#[test]
fn a_second_window_is_reported_and_closed() {
    let reports = reports();
    let open = Value::new(true);
    let mut ui = embedded(|| window("Map", open, panel));

    ui.advance(std::time::Instant::now());

    assert_eq!(*reports.borrow(), ["an embedded UI cannot open a window"]);
    assert!(!open.get());
}
