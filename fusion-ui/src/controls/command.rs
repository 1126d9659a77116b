//! Commands, which serve menus, buttons, shortcuts and the command palette.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use crate::events::{shortcut_label, window_shortcut};
use crate::prelude::*;

/// An action of the app, declared once with its label, its shortcut and its state. [`command`]
/// creates one.
///
/// A command is a `Copy` handle, which the scope that made it owns. Set its options before making a
/// [menu item](Self::menu_item) or a [button](Self::button) of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[doc(alias("action", "QAction", "GAction"))]
pub struct Command(Value<CommandOptions>);

#[derive(Clone)]
struct CommandOptions {
    label: Prop<String>,
    handler: Rc<RefCell<dyn FnMut()>>,
    enabled: Option<Prop<bool>>,
    checked: Option<Prop<bool>>,
    /// The first shortcut, as menus show it.
    hint: Option<Prop<String>>,
}

/// Creates a [`Command`] that calls `handler`.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::command;
///
/// let is_edited = Value::new(true);
/// let mut ui = fusion_ui::testing::Harness::strict(300.0, 100.0, move || {
///     let save = command("Save", move || is_edited.set(false)).shortcut("Mod+S").enabled(is_edited);
///     row((menu_button("File", [save.menu_item()]), save.button()))
/// });
///
/// ui.key("Mod+S");
/// assert!(!is_edited.get());
/// ```
#[track_caller]
pub fn command<M>(label: impl IntoProp<String, M>, handler: impl FnMut() + 'static) -> Command {
    let label = label.into_prop();
    let handler = Rc::new(RefCell::new(handler));
    Command(Value::new(CommandOptions { label, handler, enabled: None, checked: None, hint: None }))
}

impl Command {
    /// Runs the command at a chord, as [`window_shortcut`] does, while the command is enabled. A
    /// command can have several, and menus show the first.
    ///
    /// # Panics
    /// Outside the scope of a window.
    #[track_caller]
    pub fn shortcut(self, chord: &str) -> Self {
        let Some(hint) = shortcut_label(chord) else {
            let message = format!("{chord:?} is not a shortcut: write one like \"Mod+S\"");
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
            return self;
        };
        let hint = hint.into_prop();
        self.0.update(|options| options.hint = options.hint.or(Some(hint)));
        // A disabled command leaves its keys to other shortcuts.
        let is_enabled = Computed::new(move || self.is_enabled());
        let chord = chord.to_owned();
        Observer::new(move || {
            if is_enabled.get() {
                window_shortcut(&chord, move || self.run());
            }
        });
        self
    }

    /// While false, keeps the command from running, dims its menu items and buttons, and leaves it
    /// out of the palette.
    #[track_caller]
    pub fn enabled<M>(self, enabled: impl IntoProp<bool, M>) -> Self {
        let enabled = Some(enabled.into_prop());
        self.0.update(|options| options.enabled = enabled);
        self
    }

    /// While true, shows the command as switched on. The handler does the switching.
    #[track_caller]
    pub fn checked<M>(self, checked: impl IntoProp<bool, M>) -> Self {
        let checked = Some(checked.into_prop());
        self.0.update(|options| options.checked = checked);
        self
    }

    /// Returns the command's label. Reading this subscribes the caller.
    pub fn label(self) -> String {
        self.0.get().label.get()
    }

    /// Returns the command's first shortcut, as menus show it.
    pub fn hint(self) -> Option<String> {
        self.0.get().hint.map(Prop::get)
    }

    /// Whether the command is enabled, and its scope still lives. Reading this subscribes the caller.
    pub fn is_enabled(self) -> bool {
        self.0.try_get().is_some_and(|options| options.enabled.is_none_or(Prop::get))
    }

    /// Whether the command is switched on, if it can be. Reading this subscribes the caller.
    pub fn is_checked(self) -> Option<bool> {
        self.0.get().checked.map(Prop::get)
    }

    /// Calls the handler, untracked and in the command's scope, if the command is enabled.
    ///
    /// # Panics
    /// If the handler is already running.
    pub fn run(self) {
        if untrack(|| self.is_enabled()) {
            let handler = self.0.peek().handler;
            batch(|| untrack(|| self.0.scope().run(|| handler.borrow_mut()())));
        }
    }

    /// Makes a menu line that runs the command, with its shortcut and its tick.
    #[track_caller]
    pub fn menu_item(self) -> MenuItem {
        let CommandOptions { label, checked, hint, .. } = self.0.peek();
        let mut item =
            menu_item(label).enabled(move || self.is_enabled()).on_click(move || self.run());
        if let Some(checked) = checked {
            item = item.checked(checked);
        }
        if let Some(hint) = hint {
            item = item.hint(hint);
        }
        item
    }

    /// Makes a button that runs the command, which looks held down while the command is checked.
    #[track_caller]
    pub fn button(self) -> Button {
        let CommandOptions { label, checked, .. } = self.0.peek();
        let view = button(label).enabled(move || self.is_enabled()).on_click(move || self.run());
        match checked {
            Some(checked) => view.selected(checked),
            None => view,
        }
    }
}
