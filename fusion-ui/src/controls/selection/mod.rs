//! The cursor, the anchor and the selected rows of a collection, all kept by key.

mod cursor;

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use self::cursor::{RowKeys, Surroundings};
use crate::prelude::*;

/// Which rows of a list, a table, a tree or a grid are selected, and where its keys act.
///
/// The *cursor* is the row from which the arrow keys go on, and the *anchor* is the row that stays
/// fixed while Shift extends the selection. Both are keys, and so stay on their rows when the rows
/// are sorted. The cursor follows a selection that the program writes, and goes to a neighbour when
/// its row is removed. Every reader subscribes its caller.
///
/// Make a selection anywhere, as you would a [`Value`], and give it to one view at a time. A view of
/// your own calls [`set_rows`](Self::set_rows), and passes its input on:
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::Selection;
///
/// let chosen = Value::new(None);
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 200.0, move || {
///     let days = ["Mon", "Tue", "Wed"];
///     let selection = Selection::one(chosen);
///     selection.set_rows(days.len(), move |index| days[index]);
///     let line = |day: &'static str| {
///         text(day)
///             .underline(move || selection.is_selected(&day))
///             .on_click(move || selection.click(day, Window::current().modifiers()))
///     };
///     column(days.map(line)).focusable(true).on_key(move |event| selection.handle_key(event, 3))
/// });
///
/// ui.click("Tue");
/// ui.key("ArrowDown");
/// assert_eq!(chosen.get(), Some("Wed"));
/// ```
#[doc(alias("SelectionModel", "QItemSelectionModel"))]
pub struct Selection<K> {
    selected: Binding<HashSet<K>>,
    allows_many: bool,
    cursor: Value<Option<K>>,
    anchor: Value<Option<K>>,
    rows: Value<Option<RowKeys<K>>>,
    /// The row that is to be scrolled into view as soon as it exists.
    to_reveal: Value<Option<K>>,
    /// Whether the cursor is to go to a selected row as soon as one exists.
    seeks_selected: Value<bool>,
    memory: Value<Rc<RefCell<Memory<K>>>>,
}

/// What a selection remembers of earlier states. No view depends on it.
struct Memory<K> {
    /// The selected keys as of the last write, to tell the program's writes from the user's.
    selected: HashSet<K>,
    surroundings: Surroundings<K>,
}

impl<K> Clone for Selection<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Selection<K> {}

opaque_debug!([K] Selection<K>);

impl<K: Clone + Hash + Eq + 'static> Selection<K> {
    /// Creates a selection of at most one row, whose key is kept in `selected`.
    #[track_caller]
    pub fn one(selected: impl Into<Binding<Option<K>>>) -> Self {
        let one = selected.into();
        let selected = Binding::new(
            move || one.get().into_iter().collect(),
            move |keys: HashSet<K>| one.set(keys.into_iter().next()),
        );
        Self { allows_many: false, ..Self::many(selected) }
    }

    /// Creates a selection of any number of rows, whose keys are kept in `selected`.
    #[track_caller]
    pub fn many(selected: impl Into<Binding<HashSet<K>>>) -> Self {
        let memory = Memory { selected: HashSet::new(), surroundings: Surroundings::default() };
        Self {
            selected: selected.into(),
            allows_many: true,
            cursor: Value::new(None),
            anchor: Value::new(None),
            rows: Value::new(None),
            to_reveal: Value::new(None),
            seeks_selected: Value::new(false),
            memory: Value::new(Rc::new(RefCell::new(memory))),
        }
    }

    /// Tells the selection which rows show and in what order, for as long as the current scope lives.
    ///
    /// `key_at` gives the key of the row at an index below `count`, and may read state.
    #[track_caller]
    pub fn set_rows<M>(
        self,
        count: impl IntoProp<usize, M>,
        key_at: impl Fn(usize) -> K + 'static,
    ) {
        let count = count.into_prop();
        self.rows.update(|rows| *rows = Some(RowKeys { count, key_at: Rc::new(key_at) }));
        on_cleanup(move || self.rows.update(|rows| drop(rows.take_if(|rows| rows.count == count))));
        Observer::new(move || self.notice_programs_selection());
        Observer::new(move || self.keep_cursor_on_a_row());
    }

    /// Whether several rows can be selected at once.
    pub fn allows_many(self) -> bool {
        self.allows_many
    }

    /// Whether the row with this key is selected.
    pub fn is_selected(self, key: &K) -> bool {
        self.selected.with(|selected| selected.contains(key))
    }

    /// Returns the keys of the selected rows, in the order in which they show. The key of a row that
    /// is removed, filtered out or inside a closed branch is left out.
    pub fn selected_rows(self) -> Vec<K> {
        let Some(rows) = self.rows.get() else { return Vec::new() };
        self.selected.with(|selected| {
            rows.keys().filter(|key| selected.contains(key)).take(selected.len()).collect()
        })
    }

    /// Returns the key of the row from which the arrow keys go on.
    pub fn cursor(self) -> Option<K> {
        self.cursor.get()
    }

    /// Returns the place of the [`cursor`](Self::cursor) among the rows that show.
    pub fn cursor_index(self) -> Option<usize> {
        self.index_of(&self.cursor.get()?)
    }

    /// Returns the key of the row that stays fixed while Shift extends the selection.
    pub fn anchor(self) -> Option<K> {
        self.anchor.get()
    }

    /// Returns a row's place among those that show. The search goes outwards from the cursor.
    pub fn index_of(self, key: &K) -> Option<usize> {
        let near = self.memory.peek().borrow().surroundings.index;
        self.rows.get()?.index_of(key, near)
    }

    /// Moves the cursor to a row, and leaves the selection as it is.
    pub fn set_cursor(self, key: K) {
        batch(|| {
            self.seeks_selected.set(false);
            self.anchor.set(Some(key.clone()));
            self.cursor.set(Some(key));
        });
    }

    /// Scrolls a row into view, now or as soon as it shows. The user's next move cancels the wait.
    #[doc(alias("scrollTo", "ensureVisible"))]
    pub fn reveal(self, key: K) {
        self.to_reveal.set(Some(key));
    }

    /// Calls `scroll` with the index of each row that is to be revealed, for as long as the current
    /// scope lives.
    pub fn on_reveal(self, mut scroll: impl FnMut(usize) + 'static) {
        Observer::new(move || {
            if let Some(index) = self.to_reveal.get().and_then(|key| self.index_of(&key)) {
                self.to_reveal.set(None);
                untrack(|| scroll(index));
            }
        });
    }

    /// Selects a row as a click does. Where many can be selected, Shift selects from the anchor to
    /// the row, the command key adds or removes the row, and both together add the range.
    pub fn click(self, key: K, modifiers: KeyModifiers) {
        if let Some(index) = untrack(|| self.index_of(&key)) {
            self.go_to_row(index, modifiers, true);
        }
    }

    /// Selects a row as a click of the secondary button does, which keeps a selection that the row
    /// is a part of.
    pub fn secondary_click(self, key: K) {
        match untrack(|| self.is_selected(&key)) {
            true => self.set_cursor(key),
            false => self.click(key, KeyModifiers::default()),
        }
    }

    /// Goes to the row at `index`, or to the last row, as an arrow key does. This is like a
    /// [`click`](Self::click), but the command key alone only moves the cursor.
    pub fn move_to(self, index: usize, modifiers: KeyModifiers) {
        self.go_to_row(index, modifiers, false);
    }

    /// Selects every row that shows, if many can be selected.
    pub fn select_all(self) {
        if let Some(rows) = self.rows.peek().filter(|_| self.allows_many) {
            self.write_selected(untrack(|| rows.keys().collect()));
        }
    }

    /// Selects no row and forgets the anchor. The cursor stays where it is.
    pub fn clear(self) {
        batch(|| {
            self.anchor.set(None);
            self.write_selected(HashSet::new());
        });
    }

    /// Handles and consumes the keys of a vertical list: the up and down arrows, the Page keys, which
    /// move by `page` rows, Home, End, Space, and A with the command key.
    pub fn handle_key(self, event: &KeyEvent, page: usize) {
        let cursor = untrack(|| self.cursor_index());
        let down = |rows: usize| cursor.map_or(0, |at| at.saturating_add(rows));
        let up = |rows: usize| cursor.map_or(0, |at| at.saturating_sub(rows));
        let index = match event.key {
            _ if event.modifiers.alt || event.is_consumed() => return,
            Key::ArrowDown => down(1),
            Key::ArrowUp => up(1),
            Key::PageDown => down(page),
            Key::PageUp => up(page),
            Key::Home => 0,
            Key::End => usize::MAX,
            Key::Space => down(0),
            Key::Character('a') if event.modifiers.command() && self.allows_many => {
                event.consume();
                return self.select_all();
            }
            _ => return,
        };
        event.consume();
        self.go_to_row(index, event.modifiers, event.key == Key::Space);
    }

    fn go_to_row(self, index: usize, modifiers: KeyModifiers, toggles: bool) {
        batch(|| {
            if let Some(selected) = untrack(|| self.move_cursor(index, modifiers, toggles)) {
                self.write_selected(selected);
            }
        });
    }

    /// Moves the cursor and the anchor, and returns the new selection if it is to change. The app's
    /// setter may dispose of anything, so the caller writes it last.
    fn move_cursor(
        self,
        index: usize,
        modifiers: KeyModifiers,
        toggles: bool,
    ) -> Option<HashSet<K>> {
        let rows = self.rows.get()?;
        let index = index.min(rows.count.get().checked_sub(1)?);
        let key = (rows.key_at)(index);
        let extends = modifiers.shift && self.allows_many;
        let adds = modifiers.command() && self.allows_many;
        let anchor = self.anchor.get().filter(|_| extends).and_then(|key| self.index_of(&key));

        self.memory.get().borrow_mut().surroundings.index = index;
        self.seeks_selected.set(false);
        self.cursor.set(Some(key.clone()));
        self.to_reveal.set(Some(key.clone()));
        if anchor.is_none() {
            self.anchor.set(Some(key.clone()));
        }

        let mut selected = if adds { self.selected.get() } else { HashSet::new() };
        match anchor {
            Some(anchor) => {
                selected.extend((anchor.min(index)..=anchor.max(index)).map(&*rows.key_at))
            }
            None if adds && !toggles => return None,
            None if selected.remove(&key) => {}
            None => _ = selected.insert(key),
        }
        Some(selected)
    }

    fn write_selected(self, selected: HashSet<K>) {
        self.memory.peek().borrow_mut().selected.clone_from(&selected);
        self.selected.set(selected);
    }
}
