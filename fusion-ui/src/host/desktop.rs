//! The state that all the windows of an app share.

use fusion_core::{Prop, Scope, Value, provide, untrack};

use super::ui::Ui;
use crate::clipboard::{Clipboard, ClipboardBackend};
use crate::desktop::{HasSystemMenu, WindowRequest, WindowRequests, WindowSettings};
use crate::input::shortcuts::UnhandledKey;
use crate::listeners::Listeners;
use crate::preference::Preference;
use crate::theme::{Theme, provide_theme};
use crate::view::{ChildList, Children};

/// The theme, the clipboard and the shortcuts of an app. Dropping it closes every window.
pub struct Desktop {
    owner: Scope,
    /// The scope that provides the app's theme, clipboard and shortcuts as context.
    context_scope: Scope,
    window_requests: WindowRequests,
    pub(crate) clipboard: Clipboard,
}

/// Returns the value to which the platform shell writes the system's setting for a preference, such
/// as dark mode.
pub fn system_setting(preference: Preference) -> Value<bool> {
    preference.system
}

impl Desktop {
    /// Creates the state that an app's windows share in the scope `owner`, and disposes of that
    /// scope when dropped.
    pub fn new(
        owner: Scope,
        theme: Prop<Theme>,
        clipboard: impl ClipboardBackend + 'static,
    ) -> Self {
        let window_requests = WindowRequests::default();
        let clipboard = owner.run(|| Clipboard::new(clipboard));
        let shortcuts = owner.run(Listeners::<UnhandledKey>::new);
        let scope = owner.run(|| provide(clipboard, Scope::current));
        let scope = scope.run(|| provide(shortcuts, Scope::current));
        let scope = scope.run(|| provide(window_requests.clone(), Scope::current));
        let scope = untrack(|| scope.run(|| provide_theme(theme, Scope::current)));
        Self { owner, context_scope: scope, window_requests, clipboard }
    }

    /// Tells the windows that open from now on that the host shows the system's menu bar.
    #[must_use]
    pub fn with_system_menu(mut self) -> Self {
        self.context_scope = self.context_scope.run(|| provide(HasSystemMenu, Scope::current));
        self
    }

    /// Builds the app's first window.
    pub fn open<C: Children>(&self, settings: WindowSettings, build: impl FnOnce() -> C) -> Ui {
        let open = self.context_scope.run(|| Value::new(true));
        let scope = self.context_scope.run(Scope::new);
        Ui::new(scope, open.into(), settings, |list: &mut ChildList| build().add_to(list))
    }

    /// Builds the next window that the app has asked to open, if there is one.
    pub fn next_opened(&self) -> Option<Ui> {
        let mut waiting = self.window_requests.0.borrow_mut();
        waiting.retain(|opening| !opening.scope.is_disposed());
        // The views of a paused scope may read data that is gone.
        let next = waiting.iter().position(|opening| !opening.scope.is_paused())?;
        let WindowRequest { scope, open, settings, build } = waiting.remove(next);
        drop(waiting);
        Some(Ui::new(scope, open, settings.peek(), build))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.owner.dispose();
        crate::media::start_image_loads();
    }
}
