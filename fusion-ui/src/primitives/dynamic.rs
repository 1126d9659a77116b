//! Children that come and go with state.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use fusion_core::__private::{KeyedEntries, KeyedEntry, bind_list_item, pause_except_motion};
use fusion_core::{Binding, Collection, Computed, IntoProp, Observer, Prop, Scope, State};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::custom::observe_distinct;
use crate::modifiers::TextModifiers;
use crate::motion::exits::RunningExits;
use crate::motion::shared::ListRows;
use crate::theme::{Theme, provide_theme, theme, theme_color};
use crate::tree::{DirtyFlags, NodeFlags, NodeKind, ViewId, ViewIds, grow_stack};
use crate::view::{AnyView, ChildList, Children};

/// A group of children with no box of its own, which the container lays out among its other
/// children.
#[derive(Debug)]
#[must_use = "children show only once they are given to a parent"]
pub struct Fragment(AnyView);

impl Fragment {
    pub(super) fn marked_as_list(self) -> Self {
        self.0.handle.add_attachment(ListRows);
        self
    }
}

impl Children for Fragment {
    fn add_to(self, list: &mut ChildList) {
        list.push_child(self.0.handle);
    }
}

/// Shows the views that `build` makes while `condition` is true.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let unsaved = Value::new(true);
/// row((text("Notes"), show(unsaved, || text("•"))))
/// # });
/// ```
#[track_caller]
#[doc(alias("if", "when"))]
pub fn show<C: Children>(
    condition: impl State<Output = bool>,
    mut build: impl FnMut() -> C + 'static,
) -> Fragment {
    show_some(move || condition.get().then_some(()), move |_| build())
}

/// Shows what `build` makes while `option` is `Some`.
///
/// The children are built once for as long as the option stays `Some`, and get its content as
/// state.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let warning = Value::new(Some("The disk is full"));
/// column(show_some(warning, text))
/// # });
/// ```
#[track_caller]
pub fn show_some<T: Clone + PartialEq + 'static, C: Children>(
    option: impl State<Output = Option<T>>,
    mut build: impl FnMut(Prop<T>) -> C + 'static,
) -> Fragment {
    build_keyed_children(
        move || option.get().map(|item| ((), item)),
        move |(), item| build(item),
        |_| true,
    )
}

/// Shows what `build` makes of the value of `state`, and builds it again when the value changes.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let editing = Value::new(false);
/// column(switch(editing, move |now| match now {
///     true => button("Done").on_click(move || editing.set(false)).any(),
///     false => text("Read only").any(),
/// }))
/// # });
/// ```
#[track_caller]
#[doc(alias = "match")]
pub fn switch<T: Clone + PartialEq + 'static, C: Children>(
    state: impl State<Output = T>,
    mut build: impl FnMut(T) -> C + 'static,
) -> Fragment {
    build_keyed_children(
        move || [(EqualityOnlyKey(state.get()), ())],
        move |case, _| build(case.0.clone()),
        |_| true,
    )
}

/// Shows what `build` makes for each item of a list.
///
/// A row is built once for its key, and is given its item as state. The row's state, focus and
/// scroll position follow the key. An update is linear in the list, and touches no row that is
/// unchanged. Of two items with one key, the second is left out and reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let people = Value::new(vec![(1, "Ada"), (2, "Grace")]);
/// column(each(people, |person| person.0, |person| text(move || person.get().1)))
/// # });
/// ```
#[track_caller]
#[doc(alias("for", "ForEach"))]
pub fn each<T: Clone + PartialEq + 'static, K: Hash + Eq + 'static, C: Children>(
    list: impl State<Output: Collection<Item = T>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Prop<T>) -> C + 'static,
) -> Fragment {
    let items = move || {
        list.with(|list| list.items().map(|item| (key(item), item.clone())).collect::<Vec<_>>())
    };
    build_keyed_children(items, move |_, item| build(item), |_| true).marked_as_list()
}

/// Shows a row for each item of a list, like [`each`], and gives the row a [`Binding`] to edit its
/// item.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let chores = Value::new(vec![("Sweep", true), ("Bake", false)]);
/// column(each_mut(chores, |chore| chore.0, |chore| checkbox(chore.get().0, field!(chore.1))))
/// # });
/// ```
#[track_caller]
pub fn each_mut<T: Clone + PartialEq + 'static, K: Hash + Eq + 'static, C: Children>(
    list: impl Into<Binding<Vec<T>>>,
    key: impl Fn(&T) -> K + 'static,
    mut build: impl FnMut(Binding<T>) -> C + 'static,
) -> Fragment {
    let list = list.into();
    let key = Rc::new(key);
    // The rows share one index, since a search by each row would take quadratic time.
    let indices = Computed::new({
        let key = key.clone();
        // Of two items with one key, the first is collected last and so wins.
        move || -> FxHashMap<K, usize> {
            list.with(|items| {
                items.iter().enumerate().rev().map(|(at, it)| (key(it), at)).collect()
            })
        }
    });
    let key_of = key.clone();
    let row = move |item: Prop<T>| {
        let key = item.with(&*key);
        // The binding reads the list and not `item`, which is behind until observers run.
        bind_list_item(list, move |_| indices.with(|all| all.get(&key).copied())).map(&mut build)
    };
    each(list, move |item| key_of(item), row)
}

/// Applies a theme to the children that `build` makes, and glides when the theme changes.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// column(themed(Theme::dark(), || button("Always dark")))
/// # });
/// ```
#[track_caller]
pub fn themed<M, C: Children>(
    theme: impl IntoProp<Theme, M>,
    build: impl FnOnce() -> C,
) -> Fragment {
    let fragment = AnyView::new(NodeKind::Fragment);
    let view = fragment.handle;
    let outer = self::theme();
    Fragment(provide_theme(theme.into_prop(), || {
        let inner = self::theme();
        // The children go on inheriting a font or a size that this theme does not change.
        let changed_font = move || {
            let [inner, outer] = [inner, outer].map(|theme| theme.with(|theme| theme.metrics));
            let font = Some(inner.font).filter(|&font| font != outer.font);
            (font, Some(inner.font_size).filter(|&size| size != outer.font_size))
        };
        observe_distinct(changed_font.into_source(), move |(font, size)| {
            view.edit_node(DirtyFlags::INHERIT, |node| {
                node.text_overrides_mut().font = font;
                node.text_overrides_mut().set_size(size);
            });
        });
        fragment.color(theme_color(|colors| colors.text)).with_children(build())
    }))
}

/// Wraps a value that has equality but no hash, so that it can be a key in a very small map.
#[derive(PartialEq)]
struct EqualityOnlyKey<T>(T);

impl<T: PartialEq> Eq for EqualityOnlyKey<T> {}

impl<T> Hash for EqualityOnlyKey<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

type KeyedChildren<T> = KeyedEntry<T, ViewIds>;

/// Builds children once for each key, and keeps the children of a removed key until their exit
/// animation has played. The children of a key that `plays_exit` refuses go at once.
#[track_caller]
pub(super) fn build_keyed_children<K, T, I, C>(
    items: impl Fn() -> I + 'static,
    mut build: impl FnMut(&K, Prop<T>) -> C + 'static,
    plays_exit: impl Fn(&K) -> bool + 'static,
) -> Fragment
where
    K: Hash + Eq + 'static,
    T: Clone + PartialEq + 'static,
    I: IntoIterator<Item = (K, T)>,
    C: Children,
{
    // The fragment is made last and so disposed first, which spares removing its rows one by one.
    let (owner, fragment) = (Scope::new(), AnyView::new(NodeKind::Fragment));
    let view = fragment.handle;
    view.edit_node(DirtyFlags::empty(), |node| node.flags.insert(NodeFlags::HOLDS_KEYED_CHILDREN));
    let mut rows = KeyedEntries::new();
    let mut leaving: IndexMap<K, (KeyedChildren<T>, RunningExits), FxBuildHasher> =
        IndexMap::default();
    Observer::new(move || {
        let departed = rows.reconcile(items(), |key, item| match leaving.swap_remove(key) {
            Some((row, exit)) => {
                row.scope().resume();
                exit.reverse_exits();
                row
            }
            None => owner.run(|| {
                KeyedEntry::new(item.clone(), |item| {
                    // A row may build conditions and lists of its own, to any depth.
                    grow_stack(|| ChildList::collect_view_ids(view.tree_id, build(key, item)))
                })
            }),
        });
        let mut gone = Vec::new();
        for (key, row) in departed {
            let start_exits = || {
                pause_except_motion(row.scope());
                owner.run(|| RunningExits::start_exits(view, row.output()))
            };
            match plays_exit(&key).then(start_exits).flatten() {
                Some(exit) => drop(leaving.insert(key, (row, exit))),
                None => gone.push(row),
            }
        }
        for (_, (row, exit)) in leaving.extract_if(.., |_, (_, exit)| exit.is_finished()) {
            exit.dispose_exits();
            gone.push(row);
        }
        let mut staying = Vec::with_capacity(rows.iter().size_hint().0);
        rows.iter().for_each(|(_, row)| staying.extend(row.output()));
        let exiting = leaving.values().flat_map(|(row, _)| row.output()).copied().collect();
        view.with_tree_and_id(|tree, id| {
            tree.set_children(id, with_leaving_views(staying, &exiting, &tree[id].children).into())
        });
        gone.iter().for_each(|row| row.scope().dispose());
    });
    Fragment(fragment)
}

/// Merges the `leaving` views into the `staying` ones. Each goes right after the last of the views
/// that it followed in the `old` order, and so is still drawn above all of them.
fn with_leaving_views(
    staying: Vec<ViewId>,
    leaving: &FxHashSet<ViewId>,
    old: &[ViewId],
) -> Vec<ViewId> {
    if leaving.is_empty() {
        return staying;
    }
    let indices: FxHashMap<ViewId, usize> = staying.iter().copied().zip(0..).collect();
    let mut merged = Vec::with_capacity(staying.len() + leaving.len());
    let mut copied = 0;
    let mut passed = 0;
    for id in old {
        if let Some(&index) = indices.get(id) {
            passed = passed.max(index + 1);
        } else if leaving.contains(id) {
            merged.extend(&staying[copied..passed]);
            merged.push(*id);
            copied = passed;
        }
    }
    merged.extend(&staying[copied..]);
    merged
}
