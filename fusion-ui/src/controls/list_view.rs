//! The selectable list.

use std::hash::Hash;
use std::rc::Rc;

use super::rows::{ItemReader, RowController, RowData, RowOptions, VerticalList, row_options};
use crate::prelude::*;
use crate::theming::{Part, PartState};

pub(super) type ContentBuilder<T> = Box<dyn Fn(Prop<T>) -> AnyView>;

/// A list of rows that can be selected, renamed and dragged. [`list_view`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("list-view.png", "A list with a row being renamed"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct ListView<T, K> {
    root: AnyView,
    items: Prop<Vec<T>>,
    content: ContentBuilder<T>,
    rows: RowOptions<T, K>,
}

opaque_debug!([T, K] ListView<T, K>);

/// Creates a list that builds only the rows near the viewport, and grows to fill its parent.
///
/// `name` gives the text that a row shows, that typing finds it by, and that a screen reader says.
/// `label` is the list's accessible name.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::list_view;
///
/// # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
/// let moons = Value::new(vec!["Io", "Europa"]);
/// let chosen = Value::new(None);
/// list_view("Moons", moons, |moon| *moon, |moon| moon.to_string())
///     .select_one(chosen)
///     .on_activate(|moon| println!("Landing on {moon}"))
/// # });
/// ```
#[doc(alias("listbox", "List"))]
#[track_caller]
pub fn list_view<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, M>(
    label: impl IntoProp<String, M>,
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    name: impl Fn(&T) -> String + 'static,
) -> ListView<T, K> {
    let name: ItemReader<T, String> = Rc::new(name);
    ListView {
        root: collection_frame(),
        items: items.cached(),
        content: name_as_content(name.clone()),
        rows: RowOptions { name: Some(name), ..RowOptions::new(label.into_prop(), key) },
    }
}

/// Creates the outermost box of a list, a tree or a grid.
#[track_caller]
pub(super) fn collection_frame() -> AnyView {
    column(()).grow(1).clip(true).styled_as(Part::LIST, PartState::REST)
}

pub(super) fn name_as_content<T: 'static>(name: ItemReader<T, String>) -> ContentBuilder<T> {
    Box::new(move |item| {
        let name = name.clone();
        text(move || item.with(&*name)).min_width(0)
    })
}

/// Lines up the views that an app has built for one row of a list or a tree.
pub(super) fn content_row(children: impl Children) -> AnyView {
    row(children)
        .grow(1)
        .min_width(0)
        .align_items(Align::Center)
        .styled_as(Part::LIST_ROW_CONTENT, PartState::REST)
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> ListView<T, K> {
    row_options!();

    /// Shows the views that `build` makes, side by side, in place of each row's name. Their texts end
    /// in an ellipsis, unless they set their own `max_lines`.
    pub fn row_content<C: Children>(self, build: impl Fn(Prop<T>) -> C + 'static) -> Self {
        Self { content: Box::new(move |item| content_row(build(item))), ..self }
    }

    fn build_view(self) -> AnyView {
        let Self { root, items, content, rows } = self;
        let scroller = Scroller::new();
        let data = RowData::of_list(items, rows.key.clone(), Some);
        let list = VerticalList { scroller, is_sorted: false.into_prop() };
        let controller = RowController::new(rows, data, list);
        let rows = controller.build_virtual_rows(move |controller, key, index| {
            let semantics = move || Semantics::new(Role::ListItem).index(index.get());
            controller.build_row(key.clone(), index, Part::LIST_ROW, semantics, |built| {
                row(controller.with_rename_area(key, || vec![content(built.item)]))
                    .align_items(Align::Center)
            })
        });
        let rows = rows.scroller(scroller).styled_as(Part::LIST_SCROLL, PartState::REST);
        let body = controller.build_body(rows).semantics(controller.semantics(Role::ListBox));
        root.delegate_focus(controller.body).build(|| body)
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for ListView<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
