//! The table's rows, under its headers.

use std::cmp::Ordering;
use std::hash::Hash;
use std::rc::Rc;

use fusion_core::Convert;

use super::cells::ColumnTracks;
use super::column::TableColumn;
use super::header::header_row;
use super::row::table_row;
use super::sorting::{SortOrder, sorted_indices};
use crate::controls::rows::{RowController, RowData, RowOptions, VerticalList, row_options};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// A table of rows and columns, as made by [`table`]. Its methods add columns and selection.
#[must_use = "a view shows only once it is given to a parent"]
pub struct Table<T, K> {
    root: AnyView,
    items: Prop<Vec<T>>,
    columns: Vec<TableColumn<T>>,
    sort_order: Binding<Option<SortOrder>>,
    /// The table's semantics, which are complete once its selection is known.
    semantics: Value<Option<Prop<Semantics>>>,
    rows: RowOptions<T, K>,
}

opaque_debug!([T, K] Table<T, K>);

/// A table that builds only the rows near the viewport. `label` is the table's accessible name.
///
/// A click on a header sorts by that column. Dragging a header's edge, or Shift with an arrow key,
/// resizes the column. Sorting changes only the order on screen, not `items`. A click or the arrow,
/// Page, Home and End keys select a row.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(300.0, 100.0, || {
/// let moons = Value::new(vec![("Io", 3_643), ("Europa", 3_122)]);
/// table("Moons", moons, |moon| moon.0)
///     .column("Name", |moon| text(move || moon.get().0))
///     .column("Width", |moon| text(move || format!("{} km", moon.get().1)))
///     .sort_by_key(|moon| moon.1)
/// # });
/// ```
#[doc(alias = "DataGrid", alias = "DataTable")]
#[track_caller]
pub fn table<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, M>(
    label: impl IntoProp<String, M>,
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
) -> Table<T, K> {
    let semantics = Value::new(None::<Prop<Semantics>>);
    let root = column(())
        .semantics(move || semantics.get().map(Prop::get).unwrap_or_default())
        .grow(1)
        .clip(true)
        .styled_as(Part::TABLE, PartState::REST);
    Table {
        root,
        items: items.cached(),
        columns: Vec::new(),
        sort_order: Value::new(None).into(),
        semantics,
        rows: RowOptions::new(label.into_prop(), key),
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> Table<T, K> {
    row_options!();

    /// Adds a column, 160 logical pixels wide, whose cells `cell` builds from each row's item. Their
    /// texts end in an ellipsis, unless they set their own `max_lines`.
    #[track_caller]
    pub fn column<V: View, M>(
        mut self,
        title: impl IntoProp<String, M>,
        cell: impl Fn(Prop<T>) -> V + 'static,
    ) -> Self {
        self.columns.push(TableColumn::new(title.into_prop(), move |item| cell(item).any()));
        self
    }

    /// Sets the initial width of the column that was added last.
    ///
    /// # Panics
    /// If the table has no column yet. The other options of a column panic likewise.
    #[track_caller]
    pub fn column_width(mut self, pixels: impl Convert<f64>) -> Self {
        self.last_column().width.set(pixels.convert());
        self
    }

    /// Binds the width of the most recently added column to the app's own state, so that the app
    /// can store the width.
    #[track_caller]
    pub fn bind_column_width(mut self, pixels: impl Into<Binding<f64>>) -> Self {
        self.last_column().width = pixels.into();
        self
    }

    /// Lets the most recently added column take this share of the table's spare width, beyond its own
    /// width. It stops growing once the user has resized it, or a column after it.
    #[doc(alias = "flex")]
    #[track_caller]
    pub fn column_grow(mut self, share: impl Convert<f64>) -> Self {
        self.last_column().grow.set(share.convert());
        self
    }

    /// Puts the header and the cells of the most recently added column at its `Start`, which is the
    /// default, its `Center` or its `End`.
    #[track_caller]
    pub fn column_align(mut self, align: TextAlign) -> Self {
        self.last_column().align = align;
        self
    }

    /// Makes the most recently added column sortable by its header, with a function that compares
    /// two items.
    #[track_caller]
    pub fn sort_by(mut self, compare: impl Fn(&T, &T) -> Ordering + 'static) -> Self {
        self.last_column().compare = Some(Box::new(compare));
        self
    }

    /// Makes the most recently added column sortable by its header, with a function that gives each
    /// item's sort key.
    #[track_caller]
    pub fn sort_by_key<O: Ord>(self, key: impl Fn(&T) -> O + 'static) -> Self {
        self.sort_by(move |a, b| key(a).cmp(&key(b)))
    }

    #[track_caller]
    fn last_column(&mut self) -> &mut TableColumn<T> {
        self.columns.last_mut().expect("a column's options come after its `.column(..)`")
    }

    /// Keeps the order of the rows in `order`, where the app can store and set it. An order by a
    /// column that cannot sort is reported, and leaves the rows unsorted.
    pub fn sort_order(self, order: impl Into<Binding<Option<SortOrder>>>) -> Self {
        Self { sort_order: order.into(), ..self }
    }

    /// Gives each row the name that typing finds it by, that a screen reader says, and that
    /// [`on_rename`](Self::on_rename) edits.
    pub fn row_name(mut self, name: impl Fn(&T) -> String + 'static) -> Self {
        self.rows.name = Some(Rc::new(name));
        self
    }

    fn build_view(self) -> AnyView {
        let Self { root, items, columns, sort_order, semantics, rows } = self;
        let columns: Rc<[_]> = columns.into();
        let order = sorted_indices(items, columns.clone(), sort_order, rows.created_at);
        let is_sorted = Computed::new(move || order.with(Option::is_some));
        let item_index = move |row: usize| match is_sorted.get() {
            true => order.with(|order| order.as_ref()?.get(row).copied()),
            false => Some(row),
        };
        let data = RowData::of_list(items, rows.key.clone(), item_index);
        let scroller = Scroller::new();
        let list = VerticalList { scroller, is_sorted: is_sorted.into() };
        let controller = RowController::new(rows, data, list);
        semantics.set(Some(controller.semantics(Role::Table).into_prop()));
        Observer::on_change(sort_order, move |_| scroller.jump_to_row(0));

        let body_ref = controller.body;
        let header = header_row(&columns, sort_order).on_key(move |event| {
            if event.key == Key::ArrowDown && event.modifiers.is_plain() {
                event.consume();
                body_ref.focus();
            }
        });
        let tracks = ColumnTracks::of(&columns);
        let sideways = Scroller::new();
        let rows = controller
            .build_virtual_rows(move |controller, key, index| {
                table_row(controller, key, index, &columns, tracks)
            })
            .scroller(scroller)
            .bar_inset(move || (sideways.max_offset().x - sideways.offset().x).max(0.0));
        let body = controller.build_body(rows).semantics(Semantics::new(Role::Group).label("Rows"));
        root.delegate_focus(controller.body)
            .build(|| scroll((header, divider(), body)).horizontal().scroller(sideways).grow(1))
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for Table<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
