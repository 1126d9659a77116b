//! The edges by which the user resizes a window that has no decorations.

use super::styled::space;
use crate::platform::Platform;
use crate::prelude::*;
use crate::windowing::WindowEdge;

/// How far in from the window's side a press resizes it, in spacing units.
const EDGE_THICKNESS: f64 = 1.25;

/// How far along each side a corner reaches, in spacing units.
const CORNER_LENGTH: f64 = 4.0;

/// Creates a column that fills a window with no decorations, and whose edges resize that window.
///
/// The edges are invisible, lie over the children, and are gone while the window is maximised or in
/// full screen. macOS resizes such a window itself.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::{title_bar, window_frame};
///
/// # fusion_ui::testing::Harness::strict(300.0, 200.0, || {
/// window_frame((title_bar(text("Notes")), text("Buy figs")))
/// # });
/// ```
#[doc(alias("resize_edges", "client-side decorations", "frameless"))]
#[track_caller]
pub fn window_frame(children: impl Children) -> AnyView {
    let window = Window::current();
    let has_edges = move || {
        Platform::current() != Platform::MacOs
            && !(window.maximized().get() || window.full_screen().get())
    };
    column((children, show(has_edges, move || resize_edges(window))))
}

fn resize_edges(window: Window) -> impl Children {
    use WindowEdge::*;
    let thickness = space(EDGE_THICKNESS);
    let length = space(CORNER_LENGTH);
    let across = move |side, [left, right]: [WindowEdge; 2]| {
        let corner = |edge| resize_handle(window, edge, ()).top(0).bottom(0).width(length);
        let corners = (corner(left).left(0), corner(right).right(0));
        resize_handle(window, side, corners).left(0).right(0).height(thickness)
    };
    let down = move |side, [top, bottom]: [WindowEdge; 2]| {
        let corner = |edge| resize_handle(window, edge, ()).left(0).right(0).height(length);
        let corners = (corner(top).top(0), corner(bottom).bottom(0));
        resize_handle(window, side, corners).top(0).bottom(0).width(thickness)
    };
    (
        across(Top, [TopLeft, TopRight]).top(0),
        across(Bottom, [BottomLeft, BottomRight]).bottom(0),
        down(Left, [TopLeft, BottomLeft]).left(0),
        down(Right, [TopRight, BottomRight]).right(0),
    )
}

fn resize_handle(window: Window, edge: WindowEdge, corners: impl Children) -> AnyView {
    let cursor = match edge {
        WindowEdge::Top | WindowEdge::Bottom => Cursor::ResizeRow,
        WindowEdge::Left | WindowEdge::Right => Cursor::ResizeColumn,
        WindowEdge::TopLeft | WindowEdge::BottomRight => Cursor::ResizeFalling,
        WindowEdge::TopRight | WindowEdge::BottomLeft => Cursor::ResizeRising,
    };
    column(corners).absolute(true).z_index(i32::MAX).cursor(cursor).keeps_focus(true).on_pointer(
        move |event| {
            if event.is_primary_down() {
                event.capture();
                window.begin_resize(edge);
            }
        },
    )
}
