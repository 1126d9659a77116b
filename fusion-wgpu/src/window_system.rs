//! Which system shows the windows. Policies take this as an argument, so that any machine tests all.

use fusion_ui::platform::Platform;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum WindowSystem {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl WindowSystem {
    /// Returns the system behind a window or an event loop.
    pub(crate) fn of(display: &impl HasDisplayHandle) -> Self {
        match (Platform::current(), display.display_handle().map(|handle| handle.as_raw())) {
            (Platform::Windows, _) => Self::Windows,
            (Platform::MacOs, _) => Self::MacOs,
            (_, Ok(RawDisplayHandle::Wayland(_))) => Self::Wayland,
            _ => Self::X11,
        }
    }
}
