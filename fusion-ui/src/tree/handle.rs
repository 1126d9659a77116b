//! Handles by which code outside a pass reaches a tree and its nodes.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use fusion_animate::{Rect, Size};
use fusion_core::{batch, context, on_cleanup, untrack};
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::{CallSite, DirtyFlags, Node, NodeFlags, NodeKind, ScrollIntoViewRequest, Tree, ViewId};

slotmap::new_key_type! {
    /// Identifies one window's view tree. Views find their tree through context.
    pub(crate) struct TreeId;
}

thread_local! {
    // Never dropped, like the graph: handlers' destructors may need other thread-locals.
    static TREES: &'static RefCell<SlotMap<TreeId, Tree>> = Box::leak(Box::default());
}

#[inline]
fn with_trees<R>(f: impl FnOnce(&mut SlotMap<TreeId, Tree>) -> R) -> R {
    let trees = TREES.with(|trees| *trees).try_borrow_mut();
    f(&mut trees.expect("a widget's methods must not write state or touch views"))
}

impl TreeId {
    /// Creates an empty view tree for a window. The tree outlives its views' scope, which a handler
    /// may end in mid-frame.
    pub(crate) fn create_tree(size: Size, created_at: CallSite) -> Self {
        let tree = Tree::new(size, Node::new(NodeKind::Layer, created_at));
        with_trees(|trees| trees.insert(tree))
    }

    pub(crate) fn destroy_tree(self) {
        drop(with_trees(|trees| trees.remove(self)));
    }

    #[track_caller]
    pub(crate) fn current_tree() -> Self {
        context()
            .expect("views must be built inside the closure given to `App::run` or `Harness::new`")
    }

    pub(crate) fn with_tree<R>(self, f: impl FnOnce(&mut Tree) -> R) -> R {
        with_trees(|trees| f(&mut trees[self]))
    }

    pub(crate) fn view_handle(self, id: ViewId) -> ViewHandle {
        ViewHandle { tree_id: self, id }
    }

    pub(crate) fn root_handle(self) -> ViewHandle {
        self.view_handle(self.with_tree(|tree| tree.root))
    }
}

/// A handle to one node of a window's view tree. Once the node has been removed, calls on the
/// handle do nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct ViewHandle {
    pub tree_id: TreeId,
    pub id: ViewId,
}

type EventCallback<E> = Box<dyn FnMut(&E)>;

struct EventHandler<E>(RefCell<EventCallback<E>>);

impl ViewHandle {
    /// Makes a node in the current window, owned by the current scope.
    #[track_caller]
    pub(crate) fn new(kind: NodeKind) -> Self {
        let (tree_id, site) = (TreeId::current_tree(), Location::caller());
        let id = tree_id.with_tree(|tree| tree.nodes.insert_with_key(|_| Node::new(kind, site)));
        let handle = tree_id.view_handle(id);
        on_cleanup(move || drop(handle.with_tree_and_id(|tree, id| tree.remove_node(id))));
        handle
    }

    #[inline]
    pub(crate) fn with_tree_and_id<R>(self, f: impl FnOnce(&mut Tree, ViewId) -> R) -> Option<R> {
        with_trees(|trees| {
            let tree =
                trees.get_mut(self.tree_id).filter(|tree| tree.nodes.contains_key(self.id))?;
            Some(f(tree, self.id))
        })
    }

    #[inline]
    pub(crate) fn read_node<R>(self, f: impl FnOnce(&Node) -> R) -> Option<R> {
        self.with_tree_and_id(|tree, id| f(&tree[id]))
    }

    #[inline]
    /// Changes the node, and marks it dirty for the passes that the change affects.
    pub(crate) fn edit_node<R>(
        self,
        dirty: DirtyFlags,
        f: impl FnOnce(&mut Node) -> R,
    ) -> Option<R> {
        self.with_tree_and_id(|tree, id| {
            tree.mark_dirty(id, dirty);
            f(&mut tree[id])
        })
    }

    pub(crate) fn add_attachment<T: 'static>(self, attachment: T) {
        let attachment = Rc::new(attachment);
        self.with_tree_and_id(|tree, id| tree[id].attachments.push(attachment.clone()));
    }

    /// Returns the value of this type that was most recently attached to the view.
    #[inline]
    pub(crate) fn find_attachment<T: 'static>(self) -> Option<Rc<T>> {
        self.read_node(|node| node.attachments_of_type().next_back())?
    }

    /// Returns the value of this type that is attached to the view, and attaches a new one first if
    /// there is none.
    pub(crate) fn attachment_or_insert_with<T: 'static>(self, make: impl FnOnce() -> T) -> Rc<T> {
        self.find_attachment().unwrap_or_else(|| {
            let created_at = Rc::new(make());
            self.edit_node(DirtyFlags::empty(), |node| node.attachments.push(created_at.clone()));
            created_at
        })
    }

    pub(crate) fn add_handler<E: 'static>(self, handler: impl FnMut(&E) + 'static) {
        self.add_attachment(EventHandler::<E>(RefCell::new(Box::new(handler))));
    }

    /// Adds an event handler to the view, and sets the node flags that make the passes send that
    /// event.
    pub(crate) fn add_handler_with_flags<E: 'static>(
        self,
        flags: NodeFlags,
        handler: impl FnMut(&E) + 'static,
    ) {
        self.edit_node(DirtyFlags::empty(), |node| node.flags |= flags);
        self.add_handler(handler);
    }

    /// Subscribes the view to changes of its bounds in the window.
    pub(crate) fn watch_bounds(self) {
        self.with_tree_and_id(|tree, id| {
            if tree.bounds_watchers.watch(id) {
                tree.geometry_changed = true;
            }
        });
    }

    /// Makes the view a target of hit tests, so that it can be hovered. Returns `false` if a pass
    /// is running, in which a widget may read a status but no view can be changed.
    pub(crate) fn make_hoverable(self) -> bool {
        let is_free = TREES.with(|trees| trees.try_borrow_mut().is_ok());
        if is_free {
            self.edit_node(DirtyFlags::COMPOSE, |node| {
                node.flags |= NodeFlags::INTERACTION_STATE_IS_READ
            });
        }
        is_free
    }

    /// Asks the view's ancestor scroll views to bring it into view, after the next layout.
    pub(crate) fn scroll_into_view(self) {
        self.scroll_rect_into_view(None);
    }

    /// Scrolls a rectangle in the view's coordinates into view, like
    /// [`scroll_into_view`](Self::scroll_into_view).
    pub(crate) fn scroll_rect_into_view(self, part: Option<Rect>) {
        self.with_tree_and_id(|tree, view| {
            tree.reveals.push(ScrollIntoViewRequest { view, part });
            tree.geometry_changed = true;
        });
    }

    pub(crate) fn request_focus(self) {
        self.with_tree_and_id(|tree, id| {
            tree.focus.requests.retain(|&other| other != id);
            tree.focus.requests.push(id);
            tree.geometry_changed = true;
        });
    }

    /// Calls the view's handlers for events of type `E`, in the view's scope, as one batch and with
    /// reads untracked.
    pub(crate) fn emit_event<E: 'static>(self, event: &E) {
        let found = self.read_node(|node| {
            (
                node.scope,
                SmallVec::<[_; 2]>::from_iter(node.attachments_of_type::<EventHandler<E>>()),
            )
        });
        if let Some((scope, handlers)) = found.filter(|(_, handlers)| !handlers.is_empty()) {
            let call_all = || {
                // One handler may dispose of the view, and so of the state that the next would use.
                for handler in handlers.iter().take_while(|_| !scope.is_disposed()) {
                    (handler.0.borrow_mut())(event);
                }
            };
            batch(|| untrack(|| scope.run(call_all)));
        }
    }

    /// Calls the view's handlers for a user input event, like [`emit_event`](Self::emit_event). A
    /// leaving view hears none, since the data that its handlers read may be gone.
    pub(crate) fn emit_input_event<E: 'static>(self, event: &E) {
        if self.read_node(Node::has_handler_for::<E>) == Some(true) {
            self.run_input_handler(|| self.emit_event(event));
        }
    }

    /// Calls one input handler in the view's scope, as one batch and with reads untracked. Returns
    /// `None`, without calling the handler, if the view is leaving or disposed.
    pub(crate) fn run_input_handler<R>(self, handler: impl FnOnce() -> R) -> Option<R> {
        let scope = self.read_node(|node| node.scope).filter(|_| !self.is_exiting())?;
        Some(batch(|| untrack(|| scope.run(handler))))
    }

    /// Whether the view has been removed and stays only for an exit animation. The answer is right
    /// at once, before any pass has run.
    pub(crate) fn is_exiting(self) -> bool {
        let is_leaving = self.with_tree_and_id(|tree, id| {
            // A hidden or inert view plays no exit, so only its paused scope shows its removal.
            let is_hidden_and_removed = !tree[id].is_present() && tree[id].scope.is_paused();
            is_hidden_and_removed
                || tree.ancestors(id).any(|id| tree[id].has_flags(NodeFlags::EXITING))
        });
        is_leaving == Some(true)
    }

    /// Looks up per-window state, which the view's window provides as context.
    #[track_caller]
    pub(crate) fn window_state<T: 'static>(self) -> Rc<T> {
        let scope = self.read_node(|node| node.scope).unwrap_or_else(fusion_core::Scope::current);
        scope.run(context).expect("a view's scope lies inside its window's")
    }
}

impl Node {
    pub(crate) fn has_handler_for<E: 'static>(&self) -> bool {
        self.attachments.iter().any(|attachment| attachment.is::<EventHandler<E>>())
    }
}
