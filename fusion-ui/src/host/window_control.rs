//! What the views and the host tell each other about the window itself.

use std::mem::take;

use fusion_animate::Color;
use fusion_core::untrack;

use super::input::Input;
use super::ui::Ui;
use crate::desktop::{SystemMenuItem, WindowCommand};
use crate::event::{Key, KeyModifiers};
use crate::input::focus::focus_trap_overlay;

impl Ui {
    /// Says whether the window is on the screen.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.state.visible.set(is_visible);
    }

    /// Gives a transparent window the theme's background, since the host cannot blend it.
    pub fn make_opaque(&mut self) {
        self.state.transparent.set(false);
    }

    /// Returns the theme's background. Its alpha is zero in a transparent window.
    pub fn background(&self) -> Color {
        self.tree_id.with_tree(|tree| tree.scene.background)
    }

    /// Returns the commands that the views have sent since the last call. A request to close has
    /// been made, and a press that moves or resizes the window has been cancelled. A move or a
    /// resize whose press has ended is left out.
    pub fn take_window_commands(&mut self) -> Vec<WindowCommand> {
        let mut commands = Vec::new();
        if !self.is_closed() && !untrack(|| self.state.commands.with(Vec::is_empty)) {
            self.state.commands.update(|sent| commands = take(sent));
        }
        // X11 would wait for a release that has passed, and keep the window stuck to the pointer.
        if !self.pointer.is_pressed() {
            commands.retain(|it| !matches!(it, WindowCommand::Move | WindowCommand::Resize(_)));
        }
        for command in &commands {
            // The desktop takes the pointer, and may never report the release.
            let input = match command {
                WindowCommand::RequestClose => Input::CloseRequested,
                WindowCommand::Move | WindowCommand::Resize(_) => Input::PointerCanceled,
                WindowCommand::Minimize => Input::PointerLeft,
            };
            self.input(input, self.pointer.time);
            self.update();
        }
        commands
    }

    /// Returns the window's menus for the system's menu bar, which are all disabled while a modal
    /// dialog is open.
    pub fn system_menus(&mut self) -> Vec<SystemMenuItem> {
        self.have_system_menus_changed();
        let Some((menus, is_blocked)) = &self.shown_system_menus else { return Vec::new() };
        let mut all: Vec<_> = menus.iter().flat_map(|menus| menus.0.iter().cloned()).collect();
        if *is_blocked {
            disable_all(&mut all);
        }
        all
    }

    /// Whether [`system_menus`](Self::system_menus) has changed since either was last called.
    pub fn have_system_menus_changed(&mut self) -> bool {
        let sources = untrack(|| self.state.system_menus.try_get()).unwrap_or_default();
        // The menus of a view that is leaving may read data that is gone.
        let live = sources.into_iter().filter(|(scope, _)| !scope.is_paused());
        let is_blocked = self.tree_id.with_tree(|tree| focus_trap_overlay(tree).is_some());
        let shown = Some((live.map(|(_, menus)| menus.peek()).collect(), is_blocked));
        std::mem::replace(&mut self.shown_system_menus, shown) != self.shown_system_menus
    }

    /// Acts on a line of the system's menu bar that was chosen at `time`.
    ///
    /// macOS gives a line's keys to the menu and not to the window. So if the line's modifiers are
    /// held, the keys go to the views first, where a field may want ⌘C or a tab ⌘W.
    pub fn choose_system_menu_item(&mut self, item: &SystemMenuItem, time: f64) {
        self.deliver_queued_input();
        let chord = item.shortcut.as_deref().and_then(Key::parse_shortcut);
        let is_held = |(modifiers, key): &(KeyModifiers, Key)| {
            *modifiers == self.pointer.modifiers
                && (!modifiers.is_plain() || matches!(key, Key::Function(_)))
        };
        let is_taken = chord.filter(is_held).is_some_and(|(_, key)| {
            let key = Some(key);
            let press =
                Input::KeyDown { key, unmodified: None, physical: None, text: None, repeat: false };
            let is_taken = self.input(press, time);
            self.input(Input::KeyUp { key, physical: None }, time);
            is_taken
        });
        if !is_taken && !self.is_closed() {
            self.commit_pending_input();
            item.choose();
        }
    }
}

fn disable_all(items: &mut [SystemMenuItem]) {
    for item in items {
        match &mut item.children {
            Some(children) => disable_all(children),
            None => item.is_enabled = false,
        }
    }
}
