//! Gives a collection its keys, and each of its rows its clicks, its look and its semantics.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use super::data::RowData;
use super::drop::{DropPlace, RowDrop};
use super::menu::RowMenu;
use super::options::RowOptions;
use super::rename::Renaming;
use crate::controls::Selection;
use crate::controls::menu::{is_menu_key, is_menu_press};
use crate::controls::type_ahead::TypeAhead;
use crate::prelude::*;
use crate::scrolling::{RowAlign, virtual_keyed};
use crate::theming::{Part, PartState};

/// What depends on how a view lays its rows out.
pub(in crate::controls) trait Arrangement<K> {
    /// Scrolls to a row: as little as possible, or until the row is in the middle.
    fn reveal(&self, index: usize, is_centred: bool);

    /// Handles the keys that move the cursor, given the height of a row.
    fn handle_key(&self, event: &KeyEvent, selection: Selection<K>, row_height: f64);

    /// Whether the rows follow each other sideways, as tiles do.
    fn is_horizontal(&self) -> bool {
        false
    }

    fn allows_drop(&self, _drop: &RowDrop<K>) -> bool {
        true
    }

    /// Leaves out of some rows those that lie inside others of them.
    fn outermost(&self, keys: Vec<K>) -> Vec<K> {
        keys
    }
}

/// The arrangement of rows in one virtual list.
#[derive(Clone, Copy)]
pub(in crate::controls) struct VerticalList {
    pub scroller: Scroller,
    /// Whether the rows are sorted, so that they cannot be dropped between others.
    pub is_sorted: Prop<bool>,
}

impl<K: Clone + Hash + Eq + 'static> Arrangement<K> for VerticalList {
    fn reveal(&self, index: usize, is_centred: bool) {
        match is_centred {
            true => self.scroller.reveal_row_at(index, RowAlign::Center),
            false => self.scroller.reveal_row(index),
        }
    }

    fn handle_key(&self, event: &KeyEvent, selection: Selection<K>, row_height: f64) {
        selection
            .handle_key(event, (self.scroller.viewport().height / row_height).max(1.0) as usize);
    }

    fn allows_drop(&self, drop: &RowDrop<K>) -> bool {
        matches!(drop.place(), DropPlace::Into(_) | DropPlace::End) || !self.is_sorted.get()
    }
}

/// The state of a built row, from which its view makes the row's content.
pub(in crate::controls) struct BuiltRow<T, K> {
    pub item: Prop<T>,
    pub name: Option<Prop<String>>,
    pub view: ViewRef,
    /// Where the rows that are being dragged would land, while they are over this row.
    pub drop_place: Computed<Option<DropPlace<K>>>,
}

pub(in crate::controls) struct RowController<T, K> {
    pub options: RowOptions<T, K>,
    pub data: Rc<RowData<T, K>>,
    pub selection: Selection<K>,
    /// The view that has the focus and takes the keys for all the rows.
    pub body: ViewRef,
    pub(super) arrangement: Box<dyn Arrangement<K>>,
    /// The scope in which the app's handlers run. A row's own scope ends when it scrolls away.
    pub(super) scope: Scope,
    pub(super) renaming: Option<Renaming<K>>,
    pub(super) menu: Option<RowMenu<T, K>>,
    search: TypeAhead,
    /// The row on which the latest press began, or `None` if it began beside the rows.
    pressed_row: Value<Option<K>>,
    /// Whether a row has heard the press that is on its way out to the body.
    is_press_on_row: Cell<bool>,
    last_clicked_row: RefCell<Option<K>>,
    row_height: Cell<f64>,
    /// Whether a key has moved the cursor, whose row has yet to ask the scroll views around to show it.
    has_cursor_to_show: Value<bool>,
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> RowController<T, K> {
    pub(in crate::controls) fn new(
        options: RowOptions<T, K>,
        data: RowData<T, K>,
        arrangement: impl Arrangement<K> + 'static,
    ) -> Rc<Self> {
        let selection = options.selection.unwrap_or_else(|| Selection::one(Value::new(None)));
        let key_at = data.key_at.clone();
        selection.set_rows(data.count, move |index| key_at(index));
        let body = ViewRef::new();
        let controller = Rc::new(Self {
            renaming: Renaming::for_options(&options),
            menu: options
                .menu
                .clone()
                .map(|build| RowMenu::new(options.label, build, selection, body)),
            options,
            data: Rc::new(data),
            selection,
            body,
            arrangement: Box::new(arrangement),
            scope: Scope::current(),
            search: TypeAhead::new(),
            pressed_row: Value::new(None),
            is_press_on_row: Cell::new(false),
            last_clicked_row: RefCell::new(None),
            row_height: Cell::new(1.0),
            has_cursor_to_show: Value::new(false),
        });
        let this = controller.clone();
        selection.on_reveal(move |index| this.arrangement.reveal(index, false));
        controller.follow_renaming();
        controller.report_unused_drop_options();
        controller
    }

    fn report_unused_drop_options(&self) {
        let RowOptions { can_drop, on_drop, created_at, .. } = &self.options;
        if can_drop.is_some() && on_drop.borrow().is_empty() {
            let message = "`can_drop` does nothing without `on_row_drop`";
            report(Report::new(ReportKind::InvalidValue, message, created_at));
        }
    }

    /// Returns the semantics of the view that holds all the rows.
    pub(in crate::controls) fn semantics(&self, role: Role) -> impl Fn() -> Semantics + use<T, K> {
        let label = self.options.label;
        let count = self.data.count;
        let allows_many = self.selection.allows_many();
        move || {
            Semantics::new(role)
                .label(label.get())
                .item_count(count.get())
                .multiselectable(allows_many)
        }
    }

    /// Makes a virtual list of the rows that `build` makes from their keys and indices.
    pub(in crate::controls) fn build_virtual_rows(
        self: &Rc<Self>,
        build: impl Fn(&Rc<Self>, K, Prop<usize>) -> Option<AnyView> + 'static,
    ) -> Scroll {
        let key_at = self.data.key_at.clone();
        let this = self.clone();
        virtual_keyed(
            self.data.count,
            move |index| key_at(index),
            move |key, index| build(&this, key, index),
        )
    }

    /// Wraps the scroll view of the rows in the view that takes their keys.
    pub(in crate::controls) fn build_body(self: &Rc<Self>, rows: Scroll) -> AnyView {
        let [for_focus, for_keys, for_pointer, for_text] = [(); 4].map(|()| self.clone());
        let body = column(rows.focusable(false).grow(1))
            .view_ref(self.body)
            .grow(1)
            .min_height(0)
            .max_lines(1)
            .focusable(true)
            .hide_focus_ring()
            .on_focus(move || for_focus.put_cursor_on_first_row())
            .on_key(move |event| for_keys.handle_key(event))
            .on_pointer(move |event| for_pointer.handle_press_beside_rows(event));
        // A view that takes text hides plain letters from the app's shortcuts.
        let body = match self.options.name {
            Some(_) => body.on_text(move |text| for_text.search_by_typed_text(text)),
            None => body,
        };
        self.show_drag_preview();
        self.take_drops_beside_rows(body)
    }

    /// Builds a row from the box that `content` makes. Returns `None` if the row's item is gone.
    pub(in crate::controls) fn build_row(
        self: &Rc<Self>,
        key: K,
        index: Prop<usize>,
        part: Part,
        semantics: impl Fn() -> Semantics + 'static,
        content: impl FnOnce(BuiltRow<T, K>) -> AnyView,
    ) -> Option<AnyView> {
        let item = self.data.follow_item(key.clone(), index)?;
        let Self { selection, body, has_cursor_to_show, .. } = **self;
        let view = ViewRef::new();
        let key = Value::new(key);
        let is_selected = Computed::new(move || key.with(|key| selection.is_selected(key)));
        let is_current =
            Computed::new(move || key.with(|key| selection.cursor().as_ref() == Some(key)));
        let state = move || {
            PartState::from(view.status())
                .selected(is_selected.get())
                .focus_visible(is_current.get() && body.status().focus_visible)
        };
        let name = self.options.name.clone().map(|name| (move || item.with(&*name)).into_prop());
        let semantics = move || {
            let mut semantics = semantics().checked(is_selected.get()).active(is_current.get());
            semantics.label = name.map(Prop::get);
            semantics
        };
        let drop_place = self.follow_drop_place(key, item, view);
        let this = self.clone();
        let row = content(BuiltRow { item, name, view, drop_place })
            .view_ref(view)
            .styled_as(part, state)
            .semantics(semantics)
            .on_layout(move |event| this.row_height.set(event.rect.height().max(1.0)));
        Observer::new(move || {
            if is_current.get() && has_cursor_to_show.get() {
                has_cursor_to_show.set(false);
                view.scroll_into_view();
            }
        });
        let row = self.add_clicks(row, key, item);
        let row = self.add_drag_and_drop(row, key, item, drop_place);
        Some(self.options.modifiers.iter().fold(row, |row, modify| modify(row, item)))
    }

    /// Selects and activates a row at its clicks. A control in the row keeps its own clicks.
    fn add_clicks(self: &Rc<Self>, row: AnyView, key: Value<K>, item: Prop<T>) -> AnyView {
        // The modifiers and the click count of a release, which comes just before its click.
        let release = Value::new(None);
        let for_pointer = self.clone();
        let for_click = self.clone();
        row.on_pointer(move |event| match event.phase {
            PointerPhase::Down => for_pointer.handle_press_on_row(event, key.get(), item),
            PointerPhase::Up => release.set(Some((event.modifiers, event.clicks))),
            _ => release.set(None),
        })
        .on_click(move || {
            let click = release.get();
            release.set(None);
            for_click.handle_click(key.get(), item.get(), click);
        })
    }

    fn handle_press_on_row(&self, event: &PointerEvent, key: K, item: Prop<T>) {
        self.pressed_row.set(Some(key.clone()));
        let menu = self.menu.filter(|_| is_menu_press(event));
        self.is_press_on_row.set(menu.is_none());
        if let Some(menu) = menu {
            event.capture();
            menu.open(key.clone(), item.get(), Some(event.window_position));
        }
        if is_menu_press(event) {
            self.selection.secondary_click(key);
        }
    }

    /// Clears the selection at a press beside the rows, so that a menu opened there acts on none. A
    /// primary click leaves a single selection alone, since that often says which page shows.
    fn handle_press_beside_rows(&self, event: &PointerEvent) {
        if event.phase == PointerPhase::Down && !self.is_press_on_row.take() {
            self.pressed_row.set(None);
        }
        let is_plain_click = event.phase == PointerPhase::Up
            && event.button == Some(PointerButton::Primary)
            && event.drag_axis().is_none()
            && event.modifiers == KeyModifiers::default();
        let clears = is_menu_press(event) || (is_plain_click && self.selection.allows_many());
        if clears && self.pressed_row.with(Option::is_none) {
            self.selection.clear();
        }
    }

    /// Handles a click with these modifiers and this count, or a screen reader's. That has neither,
    /// and so activates a row that is already selected.
    fn handle_click(&self, key: K, item: T, release: Option<(KeyModifiers, u32)>) {
        // Another row may have moved under the pointer between the two halves of a double click.
        let is_same_row = self.last_clicked_row.replace(Some(key.clone())).as_ref() == Some(&key);
        let activates = match release {
            Some((modifiers, clicks)) => {
                clicks % 2 == 0 && is_same_row && modifiers == KeyModifiers::default()
            }
            None => self.selection.is_selected(&key),
        };
        match activates {
            true => self.activate(item),
            false => self.selection.click(key, release.unwrap_or_default().0),
        }
    }

    fn activate(&self, item: T) {
        for handler in self.options.on_activate.borrow_mut().iter_mut() {
            self.scope.run(|| handler(item.clone()));
        }
    }

    fn put_cursor_on_first_row(&self) {
        if self.selection.cursor().is_none() && self.data.count.get() > 0 {
            self.selection.set_cursor((self.data.key_at)(0));
        }
    }

    /// Returns the keys of the rows that have the cursor, were pressed last, or are being renamed.
    pub(in crate::controls) fn rows_in_use(&self) -> impl Iterator<Item = K> {
        let renamed = self.renaming.as_ref().and_then(|renaming| renaming.key.get());
        [self.selection.cursor(), self.pressed_row.get(), renamed].into_iter().flatten()
    }

    pub(super) fn item_of(&self, key: &K) -> Option<T> {
        self.data.with_item(self.selection.index_of(key)?, T::clone)
    }

    pub(super) fn name_at(&self, index: usize) -> Option<String> {
        self.data.with_item(index, &**self.options.name.as_ref()?)
    }

    fn search_by_typed_text(&self, text: &str) {
        let cursor = self.selection.cursor_index();
        let name_at = |index| self.name_at(index);
        if let Some(index) =
            self.search.find_matching_line(text, cursor, self.data.count.get(), &name_at)
        {
            self.selection.move_to(index, KeyModifiers::default());
        }
    }

    fn handle_key(&self, event: &KeyEvent) {
        // Keys also come from the controls in the rows.
        if !self.body.status().focused {
            return;
        }
        let cursor = || self.selection.cursor().and_then(|key| Some((self.item_of(&key)?, key)));
        let is_plain = event.modifiers == KeyModifiers::default();
        match event.key {
            _ if is_menu_key(event) => {
                if let Some((item, key)) = cursor() {
                    self.prepare_menu_at_cursor(event, key, item);
                }
            }
            Key::Enter if is_plain && !self.options.on_activate.borrow().is_empty() => {
                event.consume();
                if let Some((item, _)) = cursor().filter(|_| !event.repeat) {
                    self.activate(item);
                }
            }
            Key::Function(2) if is_plain && self.renaming.is_some() => {
                event.consume();
                self.begin_renaming(self.selection.cursor());
            }
            Key::Space if self.search.is_searching() && event.modifiers.is_plain() => {
                event.consume();
                self.search_by_typed_text(" ");
            }
            Key::Backspace if self.search.is_searching() && is_plain => {
                event.consume();
                self.search.erase();
            }
            _ if event.modifiers.alt => self.move_rows_by_key(event),
            _ => {
                let before = self.selection.cursor();
                self.arrangement.handle_key(event, self.selection, self.row_height.get());
                if !self.has_cursor_to_show.is_disposed() && self.selection.cursor() != before {
                    self.has_cursor_to_show.set(true);
                }
            }
        }
    }

    /// Selects the cursor's row for the menu key, and opens the row's menu if there is one. A menu
    /// opens in the middle of the view when the row is out of sight, so the row is brought there.
    fn prepare_menu_at_cursor(&self, event: &KeyEvent, key: K, item: T) {
        let is_in_sight =
            self.body.focused_bounds().is_some_and(|row| row.height() < self.body.size().height);
        if let Some(index) = self.selection.cursor_index().filter(|_| !is_in_sight) {
            self.arrangement.reveal(index, true);
        }
        if let Some(menu) = self.menu {
            event.consume();
            menu.open(key.clone(), item, None);
        }
        self.selection.secondary_click(key);
    }
}
