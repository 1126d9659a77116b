//! The tree.
//!
//! The `branches` that are open give their children, the `outline` is the flat list of the rows that
//! then show, and a virtual list builds each `row`. `navigation` has the keys and the drop rules.

mod branches;
mod navigation;
mod outline;
mod row;

use std::collections::HashSet;
use std::fmt::Display;
use std::hash::Hash;
use std::rc::Rc;

use self::branches::{BranchChildren, BranchStatus, ChildSource};
use self::navigation::TreeNavigation;
use self::outline::OutlineBuilder;
use super::Selection;
use super::list_view::{ContentBuilder, collection_frame, content_row, name_as_content};
use super::rows::{ItemReader, RowController, RowData, RowOptions, VerticalList, row_options};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Rows that can hold further rows, and be selected, renamed and dragged. [`tree_view`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("tree-view.png", "A tree with two open branches"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct TreeView<T, K> {
    root: AnyView,
    roots: Prop<Vec<T>>,
    children: Option<ChildSource<T>>,
    expanded: Binding<HashSet<K>>,
    content: ContentBuilder<T>,
    rows: RowOptions<T, K>,
}

opaque_debug!([T, K] TreeView<T, K>);

/// Creates a tree that builds only the rows near the viewport, and grows to fill its parent.
///
/// The arguments are those of a [`list_view`](super::list_view), for the top level. Give the other
/// levels with [`children`](TreeView::children) or [`load_children`](TreeView::load_children). No two
/// items of the whole tree may share a key.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::tree_view;
///
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 200.0, || {
///     tree_view("Numbers", || vec![1], |n| *n, |n| n.to_string())
///         .children(|n| *n < 100, |n| vec![2 * n, 2 * n + 1])
/// });
///
/// ui.double_click("1");
/// assert!(ui.exists("3"));
/// ```
#[doc(alias("tree", "OutlineView", "OutlineGroup"))]
#[track_caller]
pub fn tree_view<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, M>(
    label: impl IntoProp<String, M>,
    roots: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    name: impl Fn(&T) -> String + 'static,
) -> TreeView<T, K> {
    let name: ItemReader<T, String> = Rc::new(name);
    TreeView {
        root: collection_frame().skip_first_entrances(),
        roots: roots.cached(),
        children: None,
        expanded: Value::default().into(),
        content: name_as_content(name.clone()),
        rows: RowOptions { name: Some(name), ..RowOptions::new(label.into_prop(), key) },
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> TreeView<T, K> {
    row_options!();

    /// Says which items are branches, and gives the children of one. `children` is called only for a
    /// branch that is open and shows. Both closures may read state, and the tree follows it.
    pub fn children(
        self,
        is_branch: impl Fn(&T) -> bool + 'static,
        children: impl Fn(&T) -> Vec<T> + 'static,
    ) -> Self {
        let children = Rc::new(children);
        let open = move |item: Prop<T>| {
            let children = children.clone();
            let items = (move || item.with(&*children)).cached();
            BranchChildren { items, status: BranchStatus::Ready.into_prop() }
        };
        Self { children: Some(ChildSource::new(is_branch, open)), ..self }
    }

    /// Like [`children`](Self::children), for children that take time to load.
    ///
    /// `load` is called each time that a branch opens, and again when its item changes, or state that
    /// `load` read. The row shows a spinner meanwhile, and then any error. Closing the branch cancels
    /// the request.
    #[doc(alias("lazy", "fetchMore"))]
    pub fn load_children<F, E>(
        self,
        is_branch: impl Fn(&T) -> bool + 'static,
        load: impl Fn(&T) -> F + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Vec<T>, E>> + 'static,
        E: Display + 'static,
    {
        let load = Rc::new(load);
        let open = move |item: Prop<T>| {
            let load = load.clone();
            BranchChildren::of_resource(Resource::from_fn(move || item.with(&*load)).keep_last())
        };
        Self { children: Some(ChildSource::new(is_branch, open)), ..self }
    }

    /// Keeps the keys of the open branches in `expanded`, where the app can store and set them.
    pub fn expanded(self, expanded: impl Into<Binding<HashSet<K>>>) -> Self {
        Self { expanded: expanded.into(), ..self }
    }

    /// Shows the views that `build` makes, side by side, in place of each row's name.
    pub fn row_content<C: Children>(self, build: impl Fn(Prop<T>) -> C + 'static) -> Self {
        Self { content: Box::new(move |item| content_row(build(item))), ..self }
    }

    fn build_view(self) -> AnyView {
        let Self { root, roots, children, expanded, content, mut rows } = self;
        let selection = *rows.selection.get_or_insert_with(|| Selection::one(Value::new(None)));
        if let Some(children) = &children {
            rows.takes_drops_into.get_or_insert_with(|| children.is_branch.clone());
        }
        let builder =
            OutlineBuilder::new(roots, rows.key.clone(), children, expanded, rows.created_at);
        let outline = builder.follow(selection);
        let scroller = Scroller::new();
        let list = VerticalList { scroller, is_sorted: false.into_prop() };
        let tree = TreeNavigation { outline, expanded, list, view: ViewRef::new() };
        let key_of = rows.key.clone();
        rows.on_activate.get_mut().insert(0, Box::new(move |item| tree.toggle(key_of(&item))));

        let data = RowData {
            count: (move || outline.with(|outline| outline.rows.len())).into_prop(),
            key_at: Rc::new(move |index| outline.with(|outline| outline.key_at(index).clone())),
            place_of: Rc::new(move |index| {
                outline.with(|outline| {
                    outline.rows.get_index(index).map(|(_, row)| (row.siblings, row.index))
                })
            }),
            key_of: rows.key.clone(),
        };
        let controller = RowController::new(rows, data, tree);
        let rows = controller.build_virtual_rows(move |controller, key, index| {
            row::tree_row(controller, tree, key, index, &content)
        });
        let rows = rows.scroller(scroller).styled_as(Part::LIST_SCROLL, PartState::REST);
        let body = controller
            .build_body(rows)
            .view_ref(tree.view)
            .semantics(controller.semantics(Role::Tree));
        root.delegate_focus(controller.body).build(|| body)
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for TreeView<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
