//! The events with which other threads wake the event loop.

/// An event with which another thread wakes the event loop.
#[derive(Debug)]
pub(super) enum WakeEvent {
    /// Another thread wrote to state, or the accessibility tree was requested, so a frame is
    /// needed.
    Work,
    Assistive(accesskit_winit::Event),
    /// The event loop has missed a turn, so Windows is running a loop of its own.
    MissedTurn,
    /// The user chose a line of the system's menu bar.
    #[cfg(target_os = "macos")]
    Menu(muda::MenuId),
}

impl From<accesskit_winit::Event> for WakeEvent {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Assistive(event)
    }
}
