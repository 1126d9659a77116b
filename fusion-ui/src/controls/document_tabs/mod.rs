//! Tabs for open documents.

mod strip;

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::Hash;
use std::rc::Rc;

use super::rows::ItemReader;
use super::{Selection, menu_group};
use crate::prelude::*;

type MenuBuilder<T> = Rc<dyn Fn(Prop<T>) -> MenuItem>;
type CloseHandler<T> = RefCell<Box<dyn FnMut(T)>>;

/// A row of tabs that open, close and move, above the current document. [`document_tabs`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("document-tabs.png", "More tabs than fit"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct DocumentTabs<T, K> {
    root: AnyView,
    model: TabModel<T, K>,
    content: Box<dyn FnMut(Prop<T>) -> AnyView>,
}

opaque_debug!([T, K] DocumentTabs<T, K>);

struct TabModel<T, K> {
    label: Prop<String>,
    documents: Binding<Vec<T>>,
    current: Binding<Option<K>>,
    key: ItemReader<T, K>,
    title: ItemReader<T, String>,
    is_modified: Option<ItemReader<T, bool>>,
    menu: Option<MenuBuilder<T>>,
    on_close: Option<CloseHandler<T>>,
    selection: Selection<K>,
    /// The scope in which the app's handler runs, which outlives the tab that closes.
    scope: Scope,
    /// The current document's tab and panel.
    current_tab: Value<Option<ViewRef>>,
    current_panel: Value<Option<ViewRef>>,
    /// Where the focus is to go once the next document shows.
    pending_focus: Value<Option<FocusPlace>>,
    strip: ViewRef,
    whole: ViewRef,
}

#[derive(Clone, Copy, PartialEq)]
enum FocusPlace {
    Tab,
    Panel,
}

/// Creates a tab for each of `documents`, and shows the one whose key is `current`.
///
/// To open a document, push it and make it current. The user closes a tab with its button, the middle
/// button or Delete, and moves it by a drag or with Alt and an arrow key. When the current document is
/// removed, its neighbour becomes current. Tabs that do not fit scroll, and a menu lists them all.
///
/// `build` makes a document's panel when that first shows, and the panel keeps its state until the
/// document is removed.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::document_tabs;
///
/// let files = Value::new(vec!["notes.txt", "todo.md"]);
/// let current = Value::new(Some("notes.txt"));
/// let mut ui = fusion_ui::testing::Harness::strict(400.0, 200.0, move || {
///     document_tabs("Open files", files, |file| *file, |file| file.to_string(), current, |file| {
///         text(format!("The text of {}", file.get()))
///     })
/// });
///
/// ui.click("Close notes.txt");
/// assert_eq!(current.get(), Some("todo.md"));
/// ```
#[doc(alias("TabView", "editor_tabs", "closable_tabs"))]
#[track_caller]
pub fn document_tabs<
    T: Clone + PartialEq + 'static,
    K: Clone + Hash + Eq + 'static,
    C: Children,
    M,
>(
    label: impl IntoProp<String, M>,
    documents: impl Into<Binding<Vec<T>>>,
    key: impl Fn(&T) -> K + 'static,
    title: impl Fn(&T) -> String + 'static,
    current: impl Into<Binding<Option<K>>>,
    mut build: impl FnMut(Prop<T>) -> C + 'static,
) -> DocumentTabs<T, K> {
    let current = current.into();
    let model = TabModel {
        label: label.into_prop(),
        documents: documents.into(),
        current,
        key: Rc::new(key),
        title: Rc::new(title),
        is_modified: None,
        menu: None,
        on_close: None,
        selection: Selection::one(current),
        scope: Scope::current(),
        current_tab: Value::new(None),
        current_panel: Value::new(None),
        pending_focus: Value::new(None),
        strip: ViewRef::new(),
        whole: ViewRef::new(),
    };
    let root = column(()).view_ref(model.whole).grow(1).min_width(0).min_height(0);
    DocumentTabs { root, model, content: Box::new(move |document| column(build(document))) }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> DocumentTabs<T, K> {
    /// Handles the user's request to close a document, such as by asking whether to save it. The
    /// handler then does the removing.
    pub fn on_close(mut self, handler: impl FnMut(T) + 'static) -> Self {
        self.model.on_close = Some(RefCell::new(Box::new(handler)));
        self
    }

    /// Marks with a dot the tabs of the documents that have unsaved changes.
    #[doc(alias = "dirty")]
    pub fn modified(mut self, is_modified: impl Fn(&T) -> bool + 'static) -> Self {
        self.model.is_modified = Some(Rc::new(is_modified));
        self
    }

    /// Gives each tab a context menu, whose items `build` makes from the tab's document.
    pub fn tab_menu<I: IntoIterator<Item = MenuItem>>(
        mut self,
        build: impl Fn(Prop<T>) -> I + 'static,
    ) -> Self {
        self.model.menu = Some(Rc::new(move |document| menu_group(build(document))));
        self
    }

    fn build_view(self) -> AnyView {
        let Self { root, model, mut content } = self;
        let model = Rc::new(model);
        model.follow_documents();
        let strip = strip::tab_strip(&model);

        let seen = RefCell::new(HashSet::new());
        let for_list = model.clone();
        let with_panels = move || {
            let seen = &mut *seen.borrow_mut();
            seen.extend(for_list.current.get());
            let mut shown = for_list.documents.get();
            shown.retain(|document| seen.contains(&(for_list.key)(document)));
            *seen = shown.iter().map(&*for_list.key).collect();
            shown
        };
        let key = model.key.clone();
        let for_panels = model.clone();
        let panels = each(
            with_panels,
            move |document| key(document),
            move |document| for_panels.build_panel(document, content(document)),
        );
        model.give_pending_focus();

        let [for_keys, for_next, for_previous] = [(); 3].map(|()| model.clone());
        root.build(|| (strip, panels))
            // Of several rows of tabs in a window, the one with the focus takes the keys.
            .on_key(move |event| match event.key {
                Key::Tab if event.modifiers.ctrl => {
                    event.consume();
                    for_keys.show_next(!event.modifiers.shift);
                }
                _ => {}
            })
            .shortcut("Ctrl+Tab", move || for_next.show_next(true))
            .shortcut("Ctrl+Shift+Tab", move || for_previous.show_next(false))
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> TabModel<T, K> {
    /// Makes the neighbour current when the current document is removed, and keeps the focus inside.
    fn follow_documents(self: &Rc<Self>) {
        let Self { documents, current, selection, .. } = **self;
        let key = self.key.clone();
        selection.set_rows(
            move || documents.with(Vec::len),
            move |index| documents.with(|all| key(&all[index])),
        );
        let this = self.clone();
        let mut last_cursor = None;
        Observer::new(move || {
            let cursor = selection.cursor();
            let old = std::mem::replace(&mut last_cursor, cursor.clone());
            if old == cursor {
                return;
            }
            untrack(|| {
                let is_removed = old == current.get()
                    && old.is_some_and(|old| selection.index_of(&old).is_none());
                if this.strip.contains_focus() {
                    this.pending_focus.set(Some(FocusPlace::Tab));
                } else if is_removed || this.whole.contains_focus() {
                    // A dialog that asked before the closing has nowhere to give the focus back to.
                    this.pending_focus.set(Some(FocusPlace::Panel));
                }
                if is_removed {
                    current.set(cursor);
                }
            });
        });
    }

    fn give_pending_focus(&self) {
        let Self { pending_focus, current_tab, current_panel, .. } = *self;
        Observer::new(move || {
            match pending_focus.get() {
                Some(FocusPlace::Tab) => current_tab.get().into_iter().for_each(ViewRef::focus),
                Some(FocusPlace::Panel) => {
                    current_panel.get().into_iter().for_each(ViewRef::focus_as_fallback)
                }
                None => {}
            }
            pending_focus.set(None);
        });
    }

    /// Returns state that says whether a document is current, and keeps `view` in `slot` meanwhile.
    fn track_current(
        &self,
        document: Prop<T>,
        view: ViewRef,
        slot: Value<Option<ViewRef>>,
    ) -> Computed<bool> {
        let key = document.with(&*self.key);
        let current = self.current;
        let is_current = Computed::new(move || current.with(|it| it.as_ref() == Some(&key)));
        Observer::new(move || {
            if is_current.get() {
                slot.set(Some(view));
            }
        });
        is_current
    }

    fn build_panel(&self, document: Prop<T>, content: AnyView) -> AnyView {
        let this = ViewRef::new();
        let title = self.title.clone();
        content
            .view_ref(this)
            .visible(self.track_current(document, this, self.current_panel))
            .grow(1)
            .min_height(0)
            .focusable(true)
            .tab_stop(false)
            .hide_focus_ring()
            .remember_focus()
            .semantics(move || Semantics::new(Role::TabPanel).label(document.with(&*title)))
    }

    fn show_next(&self, is_forwards: bool) {
        let count = self.documents.with(Vec::len);
        let step = if is_forwards { 1 } else { count.saturating_sub(1) };
        let next = self.selection.cursor_index().map_or(0, |at| (at + step) % count);
        self.selection.move_to(next, KeyModifiers::default());
    }

    fn close(&self, document: T) {
        match &self.on_close {
            Some(handler) => self.scope.run(|| handler.borrow_mut()(document)),
            None => {
                let key = (self.key)(&document);
                self.documents.update(|all| all.retain(|other| (self.key)(other) != key));
            }
        }
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for DocumentTabs<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
