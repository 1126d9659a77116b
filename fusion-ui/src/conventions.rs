//! Which desktop's conventions apply.

use std::cell::Cell;

/// A family of desktops that share their conventions, such as shortcut keys and scrolling.
///
/// Fusion's controls take all such rules from [`Platform::current`]. A view that does the same can
/// be tested for every platform on any machine, by [`with_platform`](crate::testing::with_platform).
///
/// ```
/// use fusion_ui::platform::Platform;
///
/// let leave = if Platform::current() == Platform::Windows { "Exit" } else { "Quit" };
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[doc(alias("OperatingSystem", "TargetPlatform"))]
pub enum Platform {
    /// Linux and the other free desktops, on X11 or Wayland.
    Linux,
    /// Apple's macOS.
    MacOs,
    /// Microsoft Windows.
    Windows,
}

const BUILT_FOR: Platform = if cfg!(target_vendor = "apple") {
    Platform::MacOs
} else if cfg!(windows) {
    Platform::Windows
} else {
    Platform::Linux
};

thread_local! {
    static CURRENT: Cell<Platform> = const { Cell::new(BUILT_FOR) };
}

impl Platform {
    /// Returns the platform that the program was built for, or the one that a test has put in its
    /// place.
    pub fn current() -> Self {
        CURRENT.get()
    }
}

/// Runs `test` with the keys, the scrolling and the other conventions of a platform. Make the
/// harness inside `test`, since shortcuts are read while views are built.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::platform::Platform;
/// use fusion_ui::testing::{Harness, with_platform};
///
/// let is_saved = Value::new(false);
/// with_platform(Platform::MacOs, || {
///     let mut ui = Harness::new(90.0, 90.0, || block().shortcut("Mod+S", move || is_saved.set(true)));
///     ui.key("Cmd+S");
/// });
/// assert!(is_saved.get());
/// ```
pub fn with_platform<R>(platform: Platform, test: impl FnOnce() -> R) -> R {
    struct RestoreOnDrop(Platform);
    impl Drop for RestoreOnDrop {
        fn drop(&mut self) {
            CURRENT.set(self.0);
        }
    }
    let _outer = RestoreOnDrop(CURRENT.replace(platform));
    test()
}
