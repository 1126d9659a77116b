//! The menu bar of macOS, as muda holds it on Linux without showing it.

use fusion_core::Scope;
use fusion_ui::controls::{command, menu_bar};
use fusion_ui::host::{Desktop, WindowCommand, WindowSettings};
use fusion_ui::platform::Platform;
use fusion_ui::prelude::*;
use fusion_ui::testing::with_platform;
use muda::MenuItemKind;

use super::lines::accelerator;
use super::{Input, SystemMenuBar, SystemMenuItem, Ui};
use crate::clipboard::SystemClipboard;

struct MacApp {
    bar: SystemMenuBar,
    uis: Vec<Ui>,
    _desktop: Desktop,
}

fn on_macos<C: Children>(build: impl FnOnce() -> C, test: impl FnOnce(&mut MacApp)) {
    with_platform(Platform::MacOs, || {
        let desktop =
            Desktop::new(Scope::new(), Theme::light().into_prop(), SystemClipboard::default());
        let desktop = desktop.with_system_menu();
        let mut uis = vec![desktop.open(WindowSettings::new("Main".into_prop()), build)];
        uis.extend(desktop.next_opened());
        test(&mut MacApp { bar: SystemMenuBar::install(drop), uis, _desktop: desktop });
    });
}

fn describe(item: &MenuItemKind) -> String {
    let (text, is_enabled) = match item {
        MenuItemKind::Submenu(menu) => {
            let lines: Vec<_> = menu.items().iter().map(describe).collect();
            return format!("{}({})", menu.text(), lines.join(", "));
        }
        MenuItemKind::MenuItem(line) => (line.text(), line.is_enabled()),
        MenuItemKind::Check(line) if line.is_checked() => (line.text() + " ✓", line.is_enabled()),
        MenuItemKind::Check(line) => (line.text(), line.is_enabled()),
        _ => ("-".into(), true),
    };
    if is_enabled { text } else { format!("[{text}]") }
}

impl MacApp {
    /// Returns the bar's titles, of which the application menu is the first.
    fn titles(&mut self) -> Vec<MenuItemKind> {
        self.uis.iter_mut().for_each(Ui::update);
        self.bar.update(&mut self.uis.iter_mut().collect::<Vec<_>>());
        self.bar.menu.items()
    }

    fn menus(&mut self) -> Vec<String> {
        self.titles()[1..].iter().map(describe).collect()
    }

    /// Chooses the line whose text starts so, while `held` is held.
    fn choose(&mut self, held: &str, text: &str) {
        let lines =
            self.titles().into_iter().flat_map(|title| title.as_submenu_unchecked().items());
        let line = lines.into_iter().find(|line| describe(line).starts_with(text)).unwrap();
        let modifiers = Key::parse_shortcut(&format!("{held}Space")).unwrap().0;
        self.uis[0].queue_input(Input::ModifiersChanged(modifiers), 0.0);
        self.bar.choose(line.id(), &mut self.uis.iter_mut().collect::<Vec<_>>(), 0.0);
    }
}

const WINDOW_MENU: &str = "Window(Minimize, Zoom, Close Window)";

#[test]
fn the_bar_follows_the_apps_menus_and_puts_window_before_help() {
    let is_edited = Value::new(false);
    let build = || {
        let wrap = command("Wrap", move || is_edited.set(true)).checked(is_edited);
        let file = [menu_item("Save").enabled(is_edited), menu_divider(), wrap.menu_item()];
        let undo = menu_item("Undo & redo").visible(is_edited);
        menu_bar("Main", [submenu("File", file), undo, submenu("Help", [menu_item("Manual")])])
    };
    on_macos(build, |app| {
        assert_eq!(app.menus(), ["File([Save], -, Wrap)", WINDOW_MENU, "Help(Manual)"]);
        let file = app.titles()[1].id().clone();

        app.choose("", "Wrap");

        let undo = "Undo && redo(Undo && redo)";
        assert_eq!(app.menus(), ["File(Save, -, Wrap ✓)", undo, WINDOW_MENU, "Help(Manual)"]);
        assert_eq!(app.titles()[1].id(), &file, "an open menu must not be replaced");
    });
}

#[test]
fn quit_asks_every_window_and_stops_at_one_that_refuses() {
    let is_unsaved = Value::new(true);
    let draft = move || {
        Window::current().on_close_request(move |request| {
            if is_unsaved.get() {
                request.refuse();
            }
        })
    };
    on_macos(
        || window("Draft", Value::new(true), draft),
        |app| {
            app.choose("⌘", "Quit");
            assert_eq!(app.uis.iter().map(Ui::is_closed).collect::<Vec<_>>(), [false, false]);

            is_unsaved.set(false);
            app.choose("⌘", "Quit");
            assert!(app.uis.iter().all(Ui::is_closed));
        },
    );
}

#[test]
fn the_apps_own_shortcut_takes_the_keys_of_a_standard_line_but_not_a_click_on_it() {
    let closed_tabs = Value::new(0);
    let build = || app_shortcut("Mod+W", move || closed_tabs.update(|count| *count += 1));
    on_macos(build, |app| {
        app.choose("⌘", "Close Window");
        assert_eq!(app.uis[0].take_window_commands(), []);
        app.choose("⌘", "Minimize");
        app.choose("", "Close Window");
        assert_eq!(
            app.uis[0].take_window_commands(),
            [WindowCommand::Minimize, WindowCommand::RequestClose]
        );
        assert_eq!(closed_tabs.get(), 1);
    });
}

#[test]
fn a_command_runs_once_at_its_keys_and_a_field_keeps_its_own() {
    let runs = Value::new(Vec::new());
    let name = Value::new(String::from("old"));
    let build = || {
        let item = |label, chord| {
            command(label, move || runs.update(|runs| runs.push(label))).shortcut(chord).menu_item()
        };
        let bar =
            menu_bar("Main", [submenu("Edit", [item("Find", "Mod+F"), item("Select", "Mod+A")])]);
        column((bar, text_input("Name", name).autofocus()))
    };
    on_macos(build, |app| {
        app.choose("⌘", "Find");
        app.choose("⌘", "Select");
        app.uis[0].input(Input::Commit("new".into()), 0.0);

        assert_eq!(runs.get(), ["Find"]);
        assert_eq!(name.get(), "new");
    });
}

#[test]
fn a_modal_dialog_disables_the_apps_lines_and_not_the_windows() {
    let build = || {
        (
            menu_bar("Main", [submenu("File", [menu_item("Open")])]),
            dialog("Sure?", Value::new(true), || text("Sure?")),
        )
    };
    on_macos(build, |app| assert_eq!(app.menus(), ["File([Open])", WINDOW_MENU]));
}

#[test]
fn only_an_enabled_line_with_keys_that_cannot_type_takes_them_from_the_window() {
    let has_keys = |chord: &str, is_enabled| {
        let mut item = SystemMenuItem::command("Line", || {});
        item.shortcut = Some(chord.into());
        item.is_enabled = is_enabled;
        accelerator(&item).is_some()
    };
    for chord in ["⇧⌘Z", "⌘,", "⌘Backspace", "F5", "Ctrl+Tab"] {
        assert!(has_keys(chord, true) && !has_keys(chord, false), "{chord}");
    }
    for chord in ["Delete", "Space", "⌥E", "⇧A", "Double click"] {
        assert!(!has_keys(chord, true), "{chord}");
    }
}
