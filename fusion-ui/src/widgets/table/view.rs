//! The table's rows, under its headers.

use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use super::column::{Sorting, TableColumn};
use super::selection::Selection;
use crate::prelude::*;

const ROW_HEIGHT: f64 = 32.0;

/// A table: see [`table`].
#[must_use = "a view shows only once it is given to a parent"]
pub struct Table<T, K> {
    root: AnyView,
    items: Box<dyn Fn() -> Vec<T>>,
    key: Rc<dyn Fn(&T) -> K>,
    columns: Rc<[TableColumn<T>]>,
    selected: Binding<HashSet<K>>,
    allows_many: bool,
}

/// Rows and columns, of which only the rows that show are built. `label` is its accessible name.
///
/// A header sorts its column at a click, and its edge is dragged, or moved by Shift and an arrow, to
/// resize it. Sorting changes only what shows, not `items`. A click or the arrow, Page, Home and End
/// keys select a row.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(300.0, 100.0, || {
/// let moons = Value::new(vec![("Io", 3_643), ("Europa", 3_122)]);
/// table("Moons", moons, |moon| moon.0, [
///     table_column("Name", |moon: Prop<(&str, u32)>| text(move || moon.get().0)).sort_by_key(|moon| moon.0),
///     table_column("Width", |moon: Prop<(&str, u32)>| text(move || format!("{} km", moon.get().1))),
/// ])
/// # });
/// ```
#[track_caller]
pub fn table<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, M>(
    label: impl IntoProp<String, M>,
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    columns: impl IntoIterator<Item = TableColumn<T>>,
) -> Table<T, K> {
    let label = label.into_prop();
    let root = column(())
        .semantics(move || Semantics::new(Role::Table).label(label.get()))
        .grow(1)
        .radius(8)
        .clip(true)
        .border(1, theme_color(|colors| colors.line));
    let (items, selected) = (Box::new(move || items.get()), Value::default().into());
    Table {
        root,
        items,
        key: Rc::new(key),
        columns: columns.into_iter().collect(),
        selected,
        allows_many: false,
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> Table<T, K> {
    /// Keeps the key of the one selected row in `selected`.
    #[track_caller]
    pub fn select_one(self, selected: impl Into<Binding<Option<K>>>) -> Self {
        let one = selected.into();
        let selected = Binding::new(
            move || one.get().into_iter().collect(),
            move |keys: HashSet<K>| one.set(keys.into_iter().next()),
        );
        Self { selected, allows_many: false, ..self }
    }

    /// Keeps the keys of the selected rows in `selected`. Shift selects a range; Ctrl (or Cmd) with a
    /// click or Space adds or removes a row, with an arrow moves the cursor, and with A selects all.
    pub fn select_many(self, selected: impl Into<Binding<HashSet<K>>>) -> Self {
        Self { selected: selected.into(), allows_many: true, ..self }
    }

    fn assemble(self) -> AnyView {
        let Self { root, items, key, columns, selected, allows_many } = self;
        let (sorting, sorters, key_of) =
            (Value::<Sorting>::new(None), columns.clone(), key.clone());
        let sorted = Computed::new(move || {
            let mut items = items();
            if let Some((compare, downwards)) = sorting
                .get()
                .and_then(|(by, downwards)| Some((sorters[by].compare.as_ref()?, downwards)))
            {
                items.sort_by(|a, b| if downwards { compare(b, a) } else { compare(a, b) });
            }
            items
        });
        let keys = Computed::new(move || sorted.with(|items| items.iter().map(&*key_of).collect()));
        let (cursor, anchor, scroller) = (Value::new(None), Value::new(None), Scroller::new());
        let selection = Selection { keys, selected, allows_many, cursor, anchor, scroller };
        // Rows would otherwise stay put, and take the scroll along to wherever they were sorted to.
        Observer::on_change(sorting, move |_| scroller.jump_to_row(0));

        let headers: Vec<_> = columns
            .iter()
            .enumerate()
            .map(|(index, column)| column.header(index, sorting))
            .collect();
        let headers = row(headers)
            .height(ROW_HEIGHT)
            .font_weight(FontWeight::Medium)
            .color(theme_color(|colors| colors.muted));
        let (body, row_key) = (ViewRef::new(), key.clone());
        let rows = virtual_each(
            sorted,
            move |item| key(item),
            move |item| table_row(item, item.with(&*row_key), &columns, selection, body),
        );
        let rows = column(rows.scroller(scroller).focusable(false))
            .view_ref(body)
            .grow(1)
            .focusable(true)
            .hide_focus_ring()
            .on_focus(move || {
                cursor.set(cursor.get().or_else(|| keys.with(|keys| keys.first().cloned())))
            })
            .on_key(move |event| selection.key(event, ROW_HEIGHT))
            .semantics(Semantics::new(Role::Group).label("Rows"));
        root.build(|| {
            scroll((headers.semantics(Semantics::new(Role::Row)), divider(), rows))
                .horizontal()
                .grow(1)
        })
    }
}

fn table_row<T: 'static, K: Clone + Hash + Eq>(
    item: Prop<T>,
    key: K,
    columns: &[TableColumn<T>],
    selection: Selection<K>,
    body: ViewRef,
) -> AnyView {
    let (this, theme, key) = (ViewRef::new(), theme(), Value::new(key));
    let (feel, colors) = (Feel::of(this), move || theme.with(|theme| theme.colors));
    let is_selected = Computed::new(move || {
        selection.selected.with(|selected| key.with(|key| selected.contains(key)))
    });
    let is_current = Computed::new(move || {
        selection.cursor.with(|cursor| key.with(|key| cursor.as_ref() == Some(key)))
    });
    let cell = |column: &TableColumn<T>| {
        // Its content keeps to one line, and is cut off where the column ends.
        let content =
            row((column.cell)(item).shrink(0)).grow(1).align_items(Align::Center).padding_left(12);
        row(content).width(column.width).clip(true).semantics(Semantics::new(Role::Cell))
    };
    let ring = show(
        move || is_current.get() && body.status().focus_visible,
        move || {
            block()
                .absolute(true)
                .inset(0)
                .radius(4)
                .border(2, move || colors().accent)
                .passes_pointer(true)
        },
    );
    row((columns.iter().map(cell).collect::<Vec<_>>(), ring))
        .view_ref(this)
        .min_height(ROW_HEIGHT)
        .background(move || {
            if is_selected.get() {
                colors().accent.with_alpha(0.16)
            } else {
                feel.get().tint(&colors())
            }
        })
        .semantics(move || {
            Semantics::new(Role::Row).checked(is_selected.get()).active(is_current.get())
        })
        .on_pointer(move |event| {
            let is_click =
                event.phase == PointerPhase::Up && event.size.to_rect().contains(event.position);
            if let Some(index) = is_click.then(|| selection.index_of(Some(&key.get()))).flatten() {
                selection.go_to(index, event.modifiers, true);
            }
        })
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for Table<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.assemble())
    }
}
