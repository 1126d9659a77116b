//! One level of an open menu: its lines, its highlight, and the submenu that it has open.

use std::rc::Rc;

use fusion_core::on_pause;

use super::lines::{
    LineId, MenuEntry, MenuLine, find_line, if_submenu, lines_after, lines_of, stops_after,
};
use super::mnemonic::{key_letter, label_with_mnemonic};
use crate::controls::highlight::{LineWatcher, PointerPlace};
use crate::controls::surface::with_popup_animation;
use crate::controls::symbols::Symbol;
use crate::controls::type_ahead::TypeAhead;
use crate::events::RawKeyEvent;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// How long the pointer must rest on a menu line before a submenu opens or closes, in seconds. The
/// delay lets the pointer cut across other lines on its way to an open submenu.
const HOVER_DELAY: f64 = 0.2;

/// How many lines Page Up and Page Down move a highlight by.
pub(in crate::controls) const LINES_PER_PAGE: usize = 10;

/// Which line a menu highlights as it opens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstHighlight {
    Nothing,
    First,
    Last,
}

/// The ways in which the user leaves a menu, for its opener to act on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MenuExit {
    /// An item was chosen, or Tab was pressed.
    Finished,
    Escaped,
    /// The user pressed outside, or the menu lost its owner.
    Dismissed,
    /// An arrow key led out of the menu sideways.
    Sideways {
        is_forwards: bool,
    },
}

/// The state that an open menu and all its submenus share.
#[derive(Clone, Copy)]
pub(super) struct Menu {
    label: Prop<String>,
    on_exit: Value<Rc<dyn Fn(MenuExit)>>,
    follows_pointer: Value<bool>,
}

/// The top level of a menu, or one of its submenus.
#[derive(Clone, Copy)]
struct MenuLevel {
    menu: Menu,
    lines: Computed<Vec<MenuLine>>,
    /// The highlighted menu line, which Enter activates.
    cursor: Value<Option<LineId>>,
    /// The menu line whose submenu is open.
    opened: Value<Option<LineId>>,
    /// The parent menu's record of which submenu is open, if this level is a submenu.
    parent_opened: Option<Value<Option<LineId>>>,
    watcher: LineWatcher<LineId>,
    /// The timer that opens the highlighted line's submenu, or closes another line's, once the
    /// pointer has rested.
    submenu_timer: Timer,
    search: TypeAhead,
}

impl Menu {
    pub(super) fn new(label: Prop<String>, on_exit: impl Fn(MenuExit) + 'static) -> Self {
        Self { label, on_exit: Value::new(Rc::new(on_exit)), follows_pointer: Value::new(false) }
    }

    /// Creates a menu that stands alone, and clears `open` when the user leaves it.
    pub(super) fn closing(label: Prop<String>, open: Value<bool>) -> Self {
        Self::new(label, move |exit| {
            if !matches!(exit, MenuExit::Sideways { .. }) {
                open.set(false);
            }
        })
    }

    /// Builds the top level of the menu.
    pub(super) fn build_menu(
        self,
        entries: Rc<[MenuEntry]>,
        first: impl Fn() -> FirstHighlight + 'static,
    ) -> Overlay {
        on_pause(move |_| self.follows_pointer.set(false));
        let window = Window::current();
        Observer::on_change(
            move || window.is_focused(),
            move |is_focused| {
                if !is_focused {
                    self.exit(MenuExit::Dismissed);
                }
            },
        );
        with_popup_animation(MenuLevel::new(self, entries, None).build_level(first)).on_raw_key(
            move |event| {
                if event.is_down && event.was_consumed && is_shortcut_of_app(event) {
                    self.exit(MenuExit::Finished);
                }
            },
        )
    }

    fn exit(self, how: MenuExit) {
        self.on_exit.get()(how);
    }
}

/// Whether a key is none that a menu or a menu bar uses, so that only a shortcut can have taken it.
fn is_shortcut_of_app(event: &RawKeyEvent) -> bool {
    match event.key {
        Some(Key::Function(10)) | None => false,
        Some(Key::Function(_) | Key::Delete | Key::Insert) => true,
        // AltGr, which types characters, is Ctrl with Alt on Windows.
        Some(_) => (event.modifiers.ctrl || event.modifiers.meta) && !event.modifiers.alt,
    }
}

/// Returns the origin from which a menu that opens beside something grows.
pub(super) fn top_start_corner(menu: ViewRef) -> Point {
    Point::new(menu.text_direction().is_right_to_left().into(), 0.0)
}

impl MenuLevel {
    fn new(
        menu: Menu,
        entries: Rc<[MenuEntry]>,
        parent_opened: Option<Value<Option<LineId>>>,
    ) -> Self {
        let lines = Computed::new(move || lines_of(&entries));
        let cursor = Value::new(None);
        let opened = Value::new(None);
        Self {
            menu,
            lines,
            cursor,
            opened,
            parent_opened,
            watcher: LineWatcher::new(menu.follows_pointer),
            submenu_timer: Timer::new(move || opened.set(if_submenu(lines, cursor.get()))),
            search: TypeAhead::new(),
        }
    }

    fn build_level(self, first: impl Fn() -> FirstHighlight + 'static) -> Overlay {
        let Self { menu, lines, .. } = self;
        let has_ticks = Computed::new(move || {
            lines.with(|all| all.iter().any(|line| line.item.checked.is_some()))
        });
        let all =
            each(lines, |line: &MenuLine| line.id, move |line| self.build_line(line, has_ticks));
        self.set_initial_highlight(first());
        // A menu that is opened again while it leaves turns round, and is not built anew.
        on_pause(move |is_leaving| {
            if !is_leaving {
                untrack(|| self.set_initial_highlight(first()));
            }
        });
        let list = scroll(all).focusable(false).styled_as(Part::MENU_SCROLL, PartState::REST);
        let panel = overlay(list)
            .take_focus()
            .on_dismiss(move || self.close_level(MenuExit::Dismissed))
            .styled_as(Part::MENU, PartState::REST)
            .on_text(move |text| self.handle_typed_text(text))
            .on_key(move |event| self.handle_key(event))
            .semantics(move || {
                let count =
                    lines.with(|all| all.iter().filter(|line| line.item.label.is_some()).count());
                Semantics::new(Role::Menu).label(menu.label.get()).item_count(count)
            })
            .origin(Point::new(0.5, 0.0));
        let panel = self.watcher.watch_panel(panel);
        self.watcher.on_pointer_place(move |place| self.follow_pointer(place));
        panel
    }

    fn follow_pointer(self, place: PointerPlace<LineId>) {
        match place {
            PointerPlace::Inside(line) => {
                self.cursor.set(line);
                self.submenu_timer.start(HOVER_DELAY);
            }
            // Reaching a submenu keeps it open, whatever lines were crossed on the way.
            PointerPlace::Outside => {
                self.cursor.set(self.opened.get());
                self.submenu_timer.stop();
            }
        }
    }

    fn build_line(self, line: Prop<MenuLine>, has_ticks: Computed<bool>) -> AnyView {
        let MenuLine { id, item, .. } = line.get();
        let MenuItem { label, shortcut, mnemonic, checked, .. } = *item;
        let Some(label) = label else {
            return divider().styled_as(Part::MENU_DIVIDER, PartState::REST);
        };
        let this = ViewRef::new();
        let is_enabled = move || line.with(|line| line.can_be_chosen);
        let is_current = move || self.cursor.get() == Some(id);
        let is_checked = move || checked.is_some_and(Prop::get);
        let has_children = item.children.is_some();

        let state = move || PartState::REST.selected(is_current()).disabled(!is_enabled());
        let tick = show(has_ticks, move || {
            widget(Symbol::CHECK).styled_as(Part::MENU_TICK, move || state().selected(is_checked()))
        });
        let name = match mnemonic {
            Some(letter) => label_with_mnemonic(label, move || Some(letter.get()), || true),
            None => text(label),
        };
        let hint = shortcut.map(|keys| text(keys).styled_as(Part::MENU_HINT, state));
        // The whole line fades while it is disabled, so the arrow must not fade as well.
        let arrow = has_children.then(|| {
            widget(Symbol::CHEVRON_FORWARD).styled_as(Part::ARROW, move || state().disabled(false))
        });
        let submenu =
            item.children.clone().map(|entries| self.build_submenu(id, this, label, entries));
        let view = row((tick, name.grow(1), hint, arrow))
            .enabled(is_enabled)
            .on_click(move || self.activate_line(Some(id)))
            .semantics(move || {
                let mut semantics =
                    Semantics::new(Role::MenuItem).label(label.get()).active(is_current());
                semantics.index = self.lines.with(|all| {
                    all.iter()
                        .filter(|line| line.item.label.is_some())
                        .position(|line| line.id == id)
                });
                semantics.checked = checked.map(Prop::get);
                semantics.expanded = has_children.then(|| self.opened.get() == Some(id));
                semantics
            })
            .align_items(Align::Center)
            .styled_as(Part::MENU_ITEM, state);
        column((self.watcher.watch_line(view, this, id), submenu))
    }

    fn build_submenu(
        self,
        id: LineId,
        line: ViewRef,
        label: Prop<String>,
        entries: Rc<[MenuEntry]>,
    ) -> Fragment {
        let Self { menu, opened, .. } = self;
        let build = move || {
            let level = MenuLevel::new(Menu { label, ..menu }, entries.clone(), Some(opened));
            // The pointer opens a submenu with no line highlighted, since it is on none of them.
            let first = move || match menu.follows_pointer.peek() {
                true => FirstHighlight::Nothing,
                false => FirstHighlight::First,
            };
            // The submenu's first line lies level with the line that opened it.
            let inset = theme_metric(|metrics| metrics.spacing + metrics.border_width);
            // A submenu does not fade in: within a menu that still does, it would be too faint for
            // keys.
            with_popup_animation(level.build_level(first))
                .enter(Pose::new().scale(0.96), theme_mover(|movers| &movers.enter))
                .anchor(line)
                .side(Side::Right)
                .mirror_side()
                .origin(move || top_start_corner(level.watcher.panel))
                .offset_y(move || -inset())
        };
        show(move || opened.get() == Some(id), build)
    }

    fn lines_after(self, from: Option<LineId>, is_forwards: bool) -> Vec<LineId> {
        self.lines.with(|lines| lines_after(lines, from, is_forwards))
    }

    fn stops_after(self, from: Option<LineId>, is_forwards: bool) -> Vec<LineId> {
        self.lines.with(|lines| stops_after(lines, from, is_forwards))
    }

    fn set_initial_highlight(self, first: FirstHighlight) {
        self.submenu_timer.stop();
        self.opened.set(None);
        self.cursor.set(None);
        if first != FirstHighlight::Nothing {
            self.highlight_line(
                self.lines_after(None, first == FirstHighlight::First).first().copied(),
            );
        }
    }

    fn close_level(self, how: MenuExit) {
        match self.parent_opened {
            Some(opened) => opened.set(None),
            None => self.menu.exit(how),
        }
    }

    fn activate_line(self, id: Option<LineId>) {
        self.submenu_timer.stop();
        match find_line(self.lines, id) {
            Some(line) if line.item.children.is_some() => self.opened.set(id),
            Some(line) => {
                self.menu.exit(MenuExit::Finished);
                line.item.run_item_action();
            }
            None => {}
        }
    }

    fn highlight_line(self, id: Option<LineId>) {
        if let Some(id) = id {
            self.cursor.set(Some(id));
            self.watcher.reveal(id);
        }
    }

    fn highlight_next_line(self, from: Option<LineId>, is_forwards: bool) {
        self.highlight_line(self.stops_after(from, is_forwards).first().copied());
    }

    /// Moves the highlight by a page, and no further than the menu's end.
    fn highlight_by_page(self, is_forwards: bool) {
        let all = self.stops_after(None, is_forwards);
        let passed =
            all.iter().position(|&id| Some(id) == self.cursor.get()).map_or(0, |at| at + 1);
        self.highlight_line(all[passed..].iter().take(LINES_PER_PAGE).next_back().copied());
    }

    /// Chooses the line with this mnemonic, or goes round those that share it. Returns whether there
    /// is one.
    fn handle_mnemonic(self, letter: char) -> bool {
        let has_letter = |&id: &LineId| {
            let mnemonic = find_line(self.lines, Some(id)).and_then(|line| line.item.mnemonic);
            mnemonic.is_some_and(|it| key_letter(it.get()) == key_letter(letter))
        };
        let matches: Vec<_> =
            self.lines_after(self.cursor.get(), true).into_iter().filter(has_letter).collect();
        self.highlight_line(matches.first().copied());
        if let [only] = matches[..] {
            self.activate_line(Some(only));
        }
        !matches.is_empty()
    }

    fn handle_typed_text(self, text: &str) {
        self.menu.follows_pointer.set(false);
        if !self.search.is_searching()
            && text.chars().next().is_some_and(|it| self.handle_mnemonic(it))
        {
            return;
        }
        let lines = self.lines.get();
        let current = lines.iter().position(|line| Some(line.id) == self.cursor.get());
        let name_at =
            |at: usize| lines[at].item.label.filter(|_| lines[at].can_be_chosen).map(Prop::get);
        let found = self.search.find_matching_line(text, current, lines.len(), &name_at);
        self.highlight_line(found.map(|at| lines[at].id));
    }

    fn handle_key(self, event: &KeyEvent) {
        let cursor = self.cursor.get();
        let is_submenu = self.parent_opened.is_some();
        match (event.key.mirrored_for(self.watcher.panel.text_direction()), cursor) {
            // Alt is often still held from opening the menu.
            (Key::Character(letter), _)
                if event.modifiers.alt && !event.modifiers.ctrl && self.handle_mnemonic(letter) => {
            }
            _ if !event.modifiers.is_plain() => return,
            (Key::Space, _) if self.search.is_searching() => self.handle_typed_text(" "),
            (Key::Backspace, _) => self.search.erase(),
            (Key::ArrowDown, _) => self.highlight_next_line(cursor, true),
            (Key::ArrowUp, _) => self.highlight_next_line(cursor, false),
            (Key::PageDown, _) => self.highlight_by_page(true),
            (Key::PageUp, _) => self.highlight_by_page(false),
            (Key::Home, _) => self.highlight_next_line(None, true),
            (Key::End, _) => self.highlight_next_line(None, false),
            (Key::ArrowRight | Key::Enter | Key::Space, None) if is_submenu => {
                self.highlight_next_line(None, true);
            }
            (Key::ArrowRight, _) => match if_submenu(self.lines, cursor) {
                Some(line) => self.opened.set(Some(line)),
                None => self.menu.exit(MenuExit::Sideways { is_forwards: true }),
            },
            (Key::ArrowLeft, _) => self.close_level(MenuExit::Sideways { is_forwards: false }),
            (Key::Enter | Key::Space, _) => self.activate_line(cursor),
            (Key::Escape, _) if !event.repeat => self.close_level(MenuExit::Escaped),
            // The key is not consumed, so that the focus moves on.
            (Key::Tab, _) => return self.menu.exit(MenuExit::Finished),
            _ => return,
        }
        self.menu.follows_pointer.set(false);
        self.submenu_timer.stop();
        event.consume();
    }
}
