//! Keeps muda's menus equal to a list of items.

use fusion_ui::Key;
use fusion_ui::windowing::SystemMenuItem;
use muda::accelerator::{Key as MenuKey, KeyAccelerator, Modifiers, NamedKey};
use muda::{CheckMenuItem, IsMenuItem, Menu, MenuId, MenuItem, PredefinedMenuItem, Submenu};

/// A line that the system shows, with the item that it was made from.
pub(super) struct Line {
    native: NativeLine,
    item: SystemMenuItem,
}

enum NativeLine {
    Divider(PredefinedMenuItem),
    Command(MenuItem),
    Check(CheckMenuItem),
    Submenu(Submenu, Vec<Line>),
}

/// A menu or a submenu. muda refuses only a line that is absent, or one that would make a cycle.
pub(super) trait Parent {
    fn add(&self, line: &dyn IsMenuItem);
    fn take_out(&self, line: &dyn IsMenuItem);
}

macro_rules! impl_parent {
    ($($menu:ty),+) => {$(
        impl Parent for $menu {
            fn add(&self, line: &dyn IsMenuItem) {
                _ = self.append(line);
            }

            fn take_out(&self, line: &dyn IsMenuItem) {
                _ = self.remove(line);
            }
        }
    )+};
}

impl_parent!(Menu, Submenu);

/// Makes the last lines of `parent` show `items`. Lines are changed in place as far as their kinds
/// allow, so that a menu that is open stays open.
pub(super) fn update_lines(parent: &dyn Parent, lines: &mut Vec<Line>, items: Vec<SystemMenuItem>) {
    let kept =
        lines.iter().zip(&items).take_while(|(line, item)| line.native.can_show(item)).count();
    for line in lines.drain(kept..) {
        parent.take_out(line.native.as_item());
    }
    for (index, mut item) in items.into_iter().enumerate() {
        if index == lines.len() {
            let native = NativeLine::new(&item);
            parent.add(native.as_item());
            lines.push(Line { native, item: item.clone() });
        }
        let children = item.children.take().unwrap_or_default();
        lines[index].native.show(&item, children);
        lines[index].item = item;
    }
}

/// Returns the item of the line with this id, among `lines` and in their submenus.
pub(super) fn find_item<'a>(lines: &'a [Line], id: &MenuId) -> Option<&'a SystemMenuItem> {
    lines.iter().find_map(|line| match &line.native {
        NativeLine::Submenu(_, children) => find_item(children, id),
        native => (native.as_item().id() == id).then_some(&line.item),
    })
}

impl NativeLine {
    fn new(item: &SystemMenuItem) -> Self {
        match item {
            SystemMenuItem { label: None, .. } => Self::Divider(PredefinedMenuItem::separator()),
            SystemMenuItem { children: Some(_), .. } => {
                Self::Submenu(Submenu::new("", true), Vec::new())
            }
            SystemMenuItem { checked: Some(_), .. } => {
                Self::Check(CheckMenuItem::new("", true, false, None))
            }
            _ => Self::Command(MenuItem::new("", true, None)),
        }
    }

    fn can_show(&self, item: &SystemMenuItem) -> bool {
        match item {
            SystemMenuItem { label: None, .. } => matches!(self, Self::Divider(_)),
            SystemMenuItem { children: Some(_), .. } => matches!(self, Self::Submenu(..)),
            SystemMenuItem { checked: Some(_), .. } => matches!(self, Self::Check(_)),
            _ => matches!(self, Self::Command(_)),
        }
    }

    fn as_item(&self) -> &dyn IsMenuItem {
        match self {
            Self::Divider(line) => line,
            Self::Command(line) => line,
            Self::Check(line) => line,
            Self::Submenu(line, _) => line,
        }
    }

    fn show(&mut self, item: &SystemMenuItem, children: Vec<SystemMenuItem>) {
        // muda takes a single ampersand for the mark of a mnemonic.
        let text = item.label.as_deref().unwrap_or_default().replace('&', "&&");
        // A key that macOS has no equivalent for is not shown, and still reaches the window.
        match self {
            Self::Divider(_) => {}
            Self::Command(line) => {
                line.set_text(text);
                line.set_enabled(item.is_enabled);
                _ = line.set_key_accelerator(accelerator(item));
            }
            Self::Check(line) => {
                line.set_text(text);
                line.set_enabled(item.is_enabled);
                line.set_checked(item.checked == Some(true));
                _ = line.set_key_accelerator(accelerator(item));
            }
            Self::Submenu(menu, lines) => {
                menu.set_text(text);
                menu.set_enabled(item.is_enabled);
                update_lines(menu, lines, children);
            }
        }
    }
}

/// Returns the keys to show beside an item. The menu then takes those keys from the window, so there
/// are none for a disabled item, which would swallow them, or for a key that types or edits.
pub(super) fn accelerator(item: &SystemMenuItem) -> Option<KeyAccelerator> {
    let (held, key) = Key::parse_shortcut(item.shortcut.as_deref().filter(|_| item.is_enabled)?)?;
    let named = MenuKey::Named;
    let key = match key {
        Key::Function(number) => format!("F{number}").parse().ok()?,
        _ if !(held.meta || held.ctrl) => return None,
        Key::Character(character) => MenuKey::Character(character.into()),
        Key::Space => MenuKey::Character(" ".into()),
        Key::ArrowDown => named(NamedKey::ArrowDown),
        Key::ArrowLeft => named(NamedKey::ArrowLeft),
        Key::ArrowRight => named(NamedKey::ArrowRight),
        Key::ArrowUp => named(NamedKey::ArrowUp),
        Key::Backspace => named(NamedKey::Backspace),
        Key::Delete => named(NamedKey::Delete),
        Key::Enter => named(NamedKey::Enter),
        Key::Tab => named(NamedKey::Tab),
        _ => return None,
    };
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, held.shift);
    modifiers.set(Modifiers::CONTROL, held.ctrl);
    modifiers.set(Modifiers::ALT, held.alt);
    modifiers.set(Modifiers::META, held.meta);
    Some(KeyAccelerator::new(modifiers, key))
}
