//! A window's place on the desktop, and what a frame of the app's own design does to it.

use fusion_animate::{Point, Size};
use fusion_core::Binding;

use super::Window;

/// A side or a corner of a window, by which the user resizes it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[expect(missing_docs, reason = "each variant is named after its place")]
#[doc(alias = "ResizeDirection")]
pub enum WindowEdge {
    Top,
    Bottom,
    Left,
    Right,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// Something that the views have asked the desktop to do to their window.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum WindowCommand {
    /// [`Window::minimize`] was called.
    Minimize,
    /// [`Window::begin_move`] was called.
    Move,
    /// [`Window::begin_resize`] was called.
    Resize(WindowEdge),
    /// [`Window::request_close`] was called.
    RequestClose,
}

impl Window {
    /// Returns the binding that [`position`](super::ChildWindow::position) describes. Writing to it
    /// moves the window.
    pub fn position(self) -> Binding<Option<Point>> {
        self.position
    }

    /// Returns the binding that [`restored_size`](super::ChildWindow::restored_size) describes.
    /// Writing to it resizes the window.
    pub fn restored_size(self) -> Binding<Size> {
        self.restored_size
    }

    /// Returns a binding to whether the window is maximised.
    pub fn maximized(self) -> Binding<bool> {
        self.maximized
    }

    /// Returns whether the window is on the screen, and not minimised or known to be covered.
    #[doc(alias("occluded", "minimized", "visibilityState"))]
    #[track_caller]
    pub fn is_visible(self) -> bool {
        self.visible.get()
    }

    /// Minimises the window. The user brings it back.
    pub fn minimize(self) {
        self.send_command(WindowCommand::Minimize);
    }

    /// Asks the window to close, as the button in the desktop's frame does. Unlike
    /// [`close`](Self::close), this lets a [handler](Self::on_close_request) refuse.
    pub fn request_close(self) {
        self.send_command(WindowCommand::RequestClose);
    }

    /// Hands the press that is under way to the desktop, which moves the window until the release.
    /// The press is cancelled for the views. [`drag_region`](crate::controls::drag_region) calls this.
    #[doc(alias("drag_window", "start_dragging"))]
    pub fn begin_move(self) {
        self.send_command(WindowCommand::Move);
    }

    /// Like [`begin_move`](Self::begin_move), but resizes the window by an edge. This does nothing on
    /// macOS, which resizes every window by its edges itself.
    #[doc(alias = "drag_resize_window")]
    pub fn begin_resize(self, edge: WindowEdge) {
        self.send_command(WindowCommand::Resize(edge));
    }

    fn send_command(self, command: WindowCommand) {
        self.commands.update(|commands| commands.push(command));
    }
}
