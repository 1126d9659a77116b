//! The menu bar.

use std::collections::HashMap;
use std::rc::Rc;

use super::item::MenuItem;
use super::lines::{LineId, MenuEntry, MenuLine, find_line, if_submenu, lines_after, lines_of};
use super::list::{FirstHighlight, Menu, MenuExit};
use super::mnemonic::{key_letter, label_with_mnemonic};
use super::system::system_menu_bar;
use crate::controls::styled::spacing;
use crate::controls::surface::OVERLAY_ENTER_POSE;
use crate::events::SavedFocus;
use crate::platform::Platform;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Whether Alt reaches the menu bar. On macOS that key types characters.
fn uses_alt() -> bool {
    Platform::current() != Platform::MacOs
}

#[derive(Clone, Copy)]
struct MenuBar {
    view: ViewRef,
    titles: Computed<Vec<MenuLine>>,
    mnemonics: Computed<HashMap<LineId, char>>,
    /// The title that the keys act on.
    cursor: Value<Option<LineId>>,
    /// The title whose menu is open.
    opened: Value<Option<LineId>>,
    first: Value<FirstHighlight>,
    /// Whether the open menu took the place of another, and so comes and goes with no animation.
    is_switching: Value<bool>,
    /// Where the focus was before a key brought it to the bar.
    saved_focus: Value<Option<SavedFocus>>,
}

/// Makes a row of menus, in which each [`submenu`] of `items` is a title. `label` is the bar's
/// accessible name.
///
/// While a menu is open, the pointer and the left and right arrows go between the menus. F10 or a tap
/// of Alt focuses the bar, and Alt with a title's [mnemonic](MenuItem::mnemonic) opens its menu. A
/// title with none takes its first letter that is free. The focus goes back when the user is done.
///
/// On macOS an app's menus go to the system's menu bar instead, and the view takes no space.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("menu-bar.png", "A menu bar with an open menu"))]
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::menu_bar;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// menu_bar("Main menu", [
///     submenu("File", [menu_item("Open"), menu_item("Quit")]),
///     submenu("Edit", [menu_item("Undo")]),
/// ])
/// # });
/// ```
#[doc(alias = "menubar")]
#[track_caller]
pub fn menu_bar<M>(
    label: impl IntoProp<String, M>,
    items: impl IntoIterator<Item = MenuItem>,
) -> AnyView {
    let label = label.into_prop();
    let entries = MenuEntry::list(items);
    if Window::current().has_system_menu() {
        return system_menu_bar(entries);
    }
    let titles = Computed::new(move || lines_of(&entries));
    let bar = MenuBar {
        view: ViewRef::new(),
        titles,
        mnemonics: Computed::new(move || titles.with(|titles| assign_mnemonics(titles))),
        cursor: Value::new(None),
        opened: Value::new(None),
        first: Value::new(FirstHighlight::Nothing),
        is_switching: Value::new(false),
        saved_focus: Value::new(None),
    };
    Observer::new(move || {
        if bar.opened.get().is_some() && find_line(titles, bar.opened.get()).is_none() {
            untrack(|| bar.finish());
        }
        if bar.view.status().focused_by_tab {
            bar.saved_focus.set(None);
        }
    });
    let root = row(each(titles, |title: &MenuLine| title.id, move |title| bar.build_title(title)))
        .view_ref(bar.view)
        .wrap(true)
        .shrink(0)
        .focusable(true)
        .keeps_focus(true)
        .hide_focus_ring()
        .on_focus(move || {
            if find_line(titles, bar.cursor.get()).is_none() {
                bar.cursor.set(bar.title_after(None, true));
            }
        })
        .on_key(move |event| bar.handle_key(event))
        .shortcut("F10", move || bar.toggle_focus())
        .semantics(move || {
            Semantics::new(Role::MenuBar).label(label.get()).item_count(titles.with(Vec::len))
        })
        .styled_as(Part::MENU_BAR, PartState::REST);
    if uses_alt() { root.shortcut("Alt", move || bar.toggle_focus()) } else { root }
}

/// Gives each title its own mnemonic, or else the first letter of its label that no other has.
fn assign_mnemonics(titles: &[MenuLine]) -> HashMap<LineId, char> {
    let chosen = titles.iter().filter_map(|title| Some((title.id, title.item.mnemonic?.get())));
    let mut all: HashMap<_, _> = chosen.collect();
    for title in titles.iter().filter(|title| title.item.mnemonic.is_none()) {
        let label = title.item.label.map(Prop::get).unwrap_or_default();
        let is_free =
            |&letter: &char| all.values().all(|&other| key_letter(other) != key_letter(letter));
        if let Some(letter) = label.chars().filter(|letter| letter.is_alphanumeric()).find(is_free)
        {
            all.insert(title.id, letter);
        }
    }
    all
}

impl MenuBar {
    fn title_after(self, from: Option<LineId>, is_forwards: bool) -> Option<LineId> {
        self.titles.with(|titles| lines_after(titles, from, is_forwards).first().copied())
    }

    fn build_title(self, title: Prop<MenuLine>) -> AnyView {
        let MenuLine { id, item, .. } = title.get();
        let Some(label) = item.label else { return divider() };
        let this = ViewRef::new();
        let window = Window::current();
        let is_open = move || self.opened.get() == Some(id);
        let is_current = move || self.cursor.get() == Some(id);
        let mnemonic =
            move || self.mnemonics.with(|all| all.get(&id).copied()).filter(|_| uses_alt());
        let is_underlined = move || window.modifiers().alt || self.view.status().focus_visible;
        let shortcut = switch(mnemonic, move |letter| {
            let open = move || self.open_by_key(id);
            letter.map(|letter| block().absolute(true).shortcut(&format!("Alt+{letter}"), open))
        });
        let has_menu = item.children.is_some();
        let menu = item
            .children
            .clone()
            .map(|entries| show(is_open, move || self.build_menu(label, entries.clone(), this)));
        let view = row((label_with_mnemonic(label, mnemonic, is_underlined), shortcut))
            .view_ref(this)
            .enabled(move || title.with(|title| title.can_be_chosen))
            .keeps_focus(true)
            .on_click(move || match is_open() {
                true => self.finish(),
                false => self.activate(id, FirstHighlight::Nothing),
            })
            .on_pointer(move |event| {
                // A finger hovers just before it taps, which would close the menu again.
                let is_hover =
                    event.phase == PointerPhase::Hover && event.kind == PointerKind::Mouse;
                if is_hover && has_menu && self.opened.get().is_some() && !is_open() {
                    self.activate(id, FirstHighlight::Nothing);
                }
            })
            .semantics(move || {
                let is_active = is_current() && self.view.status().focused;
                let mut semantics =
                    Semantics::new(Role::MenuItem).label(label.get()).active(is_active);
                semantics.index =
                    self.titles.with(|all| all.iter().position(|title| title.id == id));
                semantics.expanded = has_menu.then(is_open);
                semantics
            })
            .align_items(Align::Center)
            .styled_as(Part::MENU_BAR_TITLE, move || {
                let has_ring = is_current() && self.view.status().focus_visible;
                PartState::from(this.status()).selected(is_open()).focus_visible(has_ring)
            });
        column((view, menu))
    }

    fn build_menu(self, label: Prop<String>, entries: Rc<[MenuEntry]>, title: ViewRef) -> Overlay {
        Menu::new(label, move |exit| self.handle_exit(exit))
            .build_menu(entries, move || self.first.get())
            .enter(OVERLAY_ENTER_POSE, self.unless_switching(theme_mover(|movers| &movers.enter)))
            .exit(
                Pose::new().opacity(0.0),
                self.unless_switching(theme_mover(|movers| &movers.exit)),
            )
            .anchor(title)
            .distance(spacing(0.5)())
    }

    fn unless_switching(self, mover: impl Fn() -> Mover) -> impl Fn() -> Mover {
        move || if self.is_switching.peek() { Mover::instant() } else { mover() }
    }

    /// Opens a title's menu, or runs a title that is a command.
    fn activate(self, id: LineId, first: FirstHighlight) {
        let Some(title) = find_line(self.titles, Some(id)) else { return };
        if !self.view.contains_focus() {
            self.saved_focus.set(None);
        }
        if title.item.children.is_none() {
            self.finish();
            return title.item.run_item_action();
        }
        self.is_switching.set(self.opened.get().is_some());
        self.first.set(first);
        self.cursor.set(Some(id));
        self.opened.set(Some(id));
    }

    fn open_by_key(self, id: LineId) {
        let origin = Some(SavedFocus::now()).filter(|_| !self.view.contains_focus());
        self.activate(id, FirstHighlight::First);
        if origin.is_some() && self.opened.try_get().flatten().is_some() {
            self.saved_focus.set(origin);
        }
    }

    fn close_menu(self) {
        self.is_switching.set(false);
        self.opened.set(None);
    }

    /// Closes any menu, and gives the focus back if a key brought it here.
    fn finish(self) {
        let had_focus = self.opened.get().is_some() || self.view.contains_focus();
        self.close_menu();
        if let Some(saved) = self.saved_focus.get().filter(|_| had_focus) {
            saved.restore();
        }
        self.saved_focus.set(None);
    }

    fn toggle_focus(self) {
        if self.opened.get().is_some()
            || (self.view.contains_focus() && self.saved_focus.get().is_some())
        {
            return self.finish();
        }
        if !self.view.contains_focus() {
            self.saved_focus.set(Some(SavedFocus::now()));
        }
        self.cursor.set(self.title_after(None, true));
        self.view.focus();
    }

    fn handle_exit(self, exit: MenuExit) {
        match exit {
            MenuExit::Finished => self.finish(),
            MenuExit::Dismissed => self.close_menu(),
            MenuExit::Escaped => {
                self.close_menu();
                // A user of the keys goes on among the titles, and leaves with a second Escape.
                if self.saved_focus.get().is_some() {
                    self.view.focus();
                }
            }
            MenuExit::Sideways { is_forwards } => {
                let others =
                    self.titles.with(|titles| lines_after(titles, self.opened.get(), is_forwards));
                let has_menu = |&id: &LineId| if_submenu(self.titles, Some(id)).is_some();
                if let Some(next) = others.into_iter().find(has_menu) {
                    self.activate(next, FirstHighlight::First);
                }
            }
        }
    }

    fn handle_key(self, event: &KeyEvent) {
        // Keys also come from the open menu.
        if !self.view.status().focused || !event.modifiers.is_plain() {
            return;
        }
        let cursor = self.cursor.get();
        let has_menu = if_submenu(self.titles, cursor).is_some();
        match (event.key.mirrored_for(self.view.text_direction()), cursor) {
            (Key::ArrowRight, _) => self.cursor.set(self.title_after(cursor, true)),
            (Key::ArrowLeft, _) => self.cursor.set(self.title_after(cursor, false)),
            (Key::Home, _) => self.cursor.set(self.title_after(None, true)),
            (Key::End, _) => self.cursor.set(self.title_after(None, false)),
            (Key::Enter | Key::Space, Some(id)) => self.activate(id, FirstHighlight::First),
            (Key::ArrowDown, Some(id)) if has_menu => self.activate(id, FirstHighlight::First),
            (Key::ArrowUp, Some(id)) if has_menu => self.activate(id, FirstHighlight::Last),
            (Key::Escape, _) if self.saved_focus.get().is_some() => self.finish(),
            (Key::Character(letter), _) => {
                let titles = self.titles.with(|titles| lines_after(titles, cursor, true));
                let has_letter = |id: &LineId| {
                    self.mnemonics.with(|all| all.get(id).map(|&it| key_letter(it))) == Some(letter)
                };
                let Some(id) = titles.into_iter().find(has_letter) else { return };
                self.activate(id, FirstHighlight::First);
            }
            _ => return,
        }
        event.consume();
    }
}
