//! A title bar of the app's own design: the region that moves the window, and the window's buttons.

use super::symbols::Symbol;
use crate::dragging::Claim;
use crate::prelude::*;
use crate::theming::{Emphasis, Part, PartState};

/// Creates a row by which the user moves the window. A double click maximises or restores the window.
///
/// Buttons, fields and other views that take a press keep it, and the focus stays where it is.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::drag_region;
///
/// # fusion_ui::testing::Harness::strict(300.0, 200.0, || {
/// drag_region((text("Timer").grow(1), button("Start"))).padding(8)
/// # });
/// ```
#[doc(alias("app-region", "WindowHandle", "caption"))]
#[track_caller]
pub fn drag_region(children: impl Children) -> AnyView {
    let window = Window::current();
    let this = ViewRef::new();
    // A press on a control does not press the views around that control. The status is remembered,
    // since a quick drag leaves the region before its first move is reported.
    let was_pressed = Value::new(false);
    Observer::new(move || {
        if this.status().pressed {
            was_pressed.set(true);
        }
    });
    let is_own_press = move || was_pressed.get() && !window.full_screen().get();
    // The move waits for a drag, since the desktop would take the rest of a double click as well.
    let claim = move |event: &PointerEvent| match event.drag_axis() {
        None => Claim::Wait,
        Some(_) if is_own_press() && event.phase == PointerPhase::Move => Claim::Accept,
        Some(_) => Claim::Reject,
    };
    row(children)
        .view_ref(this)
        .keeps_focus(true)
        .on_pointer(move |event| {
            if event.phase == PointerPhase::Down {
                was_pressed.set(false);
            }
        })
        .on_gesture(claim, move |event| {
            if event.phase == PointerPhase::Down {
                window.begin_move();
            }
        })
        .on_double_click(move || {
            if is_own_press() {
                toggle_maximized(window);
            }
        })
}

/// Creates a [`drag_region`] of the theme's style, which holds `children` and then the
/// [`window_buttons`].
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("title-bar.png", "A title bar with a menu bar"))]
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::title_bar;
///
/// # fusion_ui::testing::Harness::strict(300.0, 200.0, || {
/// let window = Window::current();
/// column(title_bar(text(move || window.title())))
/// # });
/// ```
#[doc(alias("HeaderBar", "titlebar"))]
#[track_caller]
pub fn title_bar(children: impl Children) -> AnyView {
    let window = Window::current();
    let state = move || PartState::REST.selected(window.is_focused());
    // The content gives way in a narrow window, so that the buttons stay in reach.
    let content = row(children)
        .grow(1)
        .width(0)
        .clip(true)
        .align_items(Align::Center)
        .styled_as(Part::TITLE_BAR_CONTENT, state);
    drag_region((content, window_buttons())).shrink(0).styled_as(Part::TITLE_BAR, state)
}

/// Creates the buttons that minimise, maximise and close the window. Closing is a
/// [request](Window::request_close), which the app can refuse.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::{drag_region, window_buttons};
///
/// # fusion_ui::testing::Harness::strict(300.0, 200.0, || {
/// drag_region((window_buttons(), text("Notes")))
/// # });
/// ```
#[doc(alias("caption buttons", "WindowControls"))]
#[track_caller]
pub fn window_buttons() -> AnyView {
    let window = Window::current();
    let is_maximized = move || window.maximized().get();
    let resize_face = move || {
        if is_maximized() { ("Restore", Symbol::RESTORE) } else { ("Maximise", Symbol::SQUARE) }
    };
    row((
        window_button(|| ("Minimise", Symbol::DASH), Emphasis::Quiet)
            .on_click(move || window.minimize()),
        window_button(resize_face, Emphasis::Quiet).on_click(move || toggle_maximized(window)),
        window_button(|| ("Close", Symbol::CROSS), Emphasis::Danger)
            .on_click(move || window.request_close()),
    ))
    .shrink(0)
}

fn window_button(
    face: impl Fn() -> (&'static str, Symbol) + Copy + 'static,
    emphasis: Emphasis,
) -> AnyView {
    let this = ViewRef::new();
    let symbol = widget(Symbol::DASH)
        .bind(move || face().1, Affects::Paint, |shown, symbol| *shown = symbol)
        .styled_as(Part::SYMBOL, PartState::REST);
    column(symbol)
        .view_ref(this)
        .center()
        .keeps_focus(true)
        .semantics(move || Semantics::new(Role::Button).label(face().0))
        .styled_as(Part::WINDOW_BUTTON, move || PartState::from(this.status()).emphasis(emphasis))
}

fn toggle_maximized(window: Window) {
    window.maximized().update(|is_maximized| *is_maximized = !*is_maximized);
}
