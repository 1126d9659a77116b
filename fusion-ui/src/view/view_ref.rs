//! A view's interaction state and geometry, as state that closures can follow.

use std::cell::Cell;

use fusion_animate::{Point, Rect, Size};
use fusion_core::{Value, on_cleanup, untrack};

use crate::event::LinkOpened;
use crate::event::{BoundsChanged, LayoutEvent, Status, ViewportVisibilityChanged};
use crate::style::TextDirection;
use crate::tree::{Node, NodeFlags, ViewHandle};
use fusion_core::{Report, ReportKind, report};

/// Refers to a view, so that the view's hover, press, focus and geometry can be read as state.
///
/// A reference can be made before its view, and so be used by the view's own children and
/// modifiers.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let card = ViewRef::new();
/// text("Hover me").view_ref(card).opacity(move || if card.status().hovered { 1.0 } else { 0.6 })
/// # });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[doc(alias("ref", "NodeRef", "GeometryReader"))]
pub struct ViewRef {
    target: Value<ReferencedView>,
    status: Value<Status>,
    direction: Value<TextDirection>,
    size: Value<Size>,
    bounds: Value<Rect>,
    is_in_view: Value<bool>,
}

#[derive(Default)]
struct ReferencedView {
    /// The view that the reference was last given to. The view may have been removed since.
    view: Option<ViewHandle>,
    is_removed: bool,
    /// Whether anything has read the view's interaction state, so that the view must be hoverable.
    is_status_read: Cell<bool>,
}

impl ViewRef {
    /// Creates a view reference that is not yet attached to a view, owned by the current scope.
    #[track_caller]
    pub fn new() -> Self {
        Self {
            target: Value::default(),
            status: Value::new(Status { hidden: true, ..Status::default() }),
            direction: Value::default(),
            size: Value::default(),
            bounds: Value::default(),
            is_in_view: Value::new(false),
        }
    }

    pub(crate) fn set_view(self, view: ViewHandle) {
        let is_current = move || self.view_handle() == Some(view);
        view.add_handler_with_flags(
            NodeFlags::WATCHES_INTERACTION_STATE,
            move |&status: &Status| {
                if is_current() {
                    self.status.set(status);
                    self.direction.set(view.read_node(Node::text_direction).unwrap_or_default());
                }
            },
        );
        view.add_handler_with_flags(NodeFlags::WATCHES_LAYOUT, move |event: &LayoutEvent| {
            if is_current() {
                self.size.set(event.rect.size());
            }
        });
        view.add_handler(move |&BoundsChanged(bounds)| {
            if is_current() {
                self.bounds.set(bounds);
            }
        });
        view.add_handler(move |&ViewportVisibilityChanged(is_in_view)| {
            if is_current() {
                self.is_in_view.set(is_in_view);
            }
        });
        on_cleanup(move || {
            if is_current() {
                self.target.update(|target| target.is_removed = true);
                self.status.set(Status { hidden: true, ..Status::default() });
                self.is_in_view.set(false);
            }
        });
        self.target.update(|target| {
            target.view = Some(view);
            target.is_removed = false;
            if target.is_status_read.get() {
                view.make_hoverable();
            }
        });
    }

    /// The view's interaction state. Reading this subscribes the caller.
    ///
    /// Once the status has been read, the view stops the pointer even where it paints nothing, so
    /// that it can be hovered.
    #[track_caller]
    pub fn status(self) -> Status {
        let status = self.status.get();
        untrack(|| {
            self.target.with(|target| {
                if !target.is_status_read.get() {
                    target.is_status_read.set(target.view.is_none_or(ViewHandle::make_hoverable));
                }
            });
        });
        status
    }

    /// The text direction that the view has or inherits. Reading this subscribes the caller.
    pub fn text_direction(self) -> TextDirection {
        self.direction.get()
    }

    /// The size that the view is laid out at. Reading this subscribes the caller.
    pub fn size(self) -> Size {
        self.size.get()
    }

    /// The view's minimum size in pixels, given or [taken from its
    /// children](crate::LayoutModifiers::min_size_from_children). Reading this subscribes no one.
    pub fn min_size(self) -> Size {
        let size =
            self.view_handle().and_then(|view| view.with_tree_and_id(|tree, id| tree.min_size(id)));
        size.map_or(Size::ZERO, |size| Size::new(size.width.into(), size.height.into()))
    }

    /// The view's presented bounds in the window, as of the last frame. Reading this subscribes the
    /// caller.
    pub fn bounds(self) -> Rect {
        self.watch_bounds();
        self.bounds.get()
    }

    /// Whether any part of the view lies inside the window and inside every scroll and clip around
    /// the view, as of the last frame. Reading this subscribes the caller.
    ///
    /// A hidden or removed view is not in view. Opacity, and views that cover it, do not count.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let footer = ViewRef::new();
    /// Observer::new(move || if footer.is_in_view() { println!("load the next page") });
    /// scroll((block().height(2_000), text("Loading").view_ref(footer)))
    /// # });
    /// ```
    #[doc(alias("IntersectionObserver", "is_visible", "on_appear"))]
    pub fn is_in_view(self) -> bool {
        self.watch_bounds();
        self.is_in_view.get()
    }

    /// Whether `other` refers to this view or to a view inside it.
    pub fn contains(self, other: Self) -> bool {
        let (Some(outer), Some(inner)) = (self.view_handle(), other.view_handle()) else {
            return false;
        };
        outer.tree_id == inner.tree_id
            && inner.with_tree_and_id(|tree, id| tree.is_in_subtree_of(id, outer.id)) == Some(true)
    }

    /// Whether the view or a descendant has the focus now. Reading this subscribes no one.
    #[doc(alias = "focus-within")]
    pub fn contains_focus(self) -> bool {
        let has_focus = self.view_handle().and_then(|view| {
            view.with_tree_and_id(|tree, id| {
                tree.focus.view.is_some_and(|focused| tree.is_in_subtree_of(focused, id))
            })
        });
        has_focus == Some(true)
    }

    /// The bounds in the window of the focused view, or of its [active
    /// descendant](crate::Semantics::active), if that lies inside this view and is in sight. Reading
    /// this subscribes no one.
    pub fn focused_bounds(self) -> Option<Rect> {
        let bounds = self.view_handle()?.with_tree_and_id(|tree, id| {
            let focused = tree.focus.view.filter(|&focused| tree.is_in_subtree_of(focused, id))?;
            let is_active = |&id: &_| {
                let node: &Node = &tree[id];
                node.is_present() && node.semantics.as_ref().is_some_and(|it| it.active)
            };
            let current = tree.walk_subtree(focused, Node::is_present).find(is_active);
            let current = current.unwrap_or(focused);
            tree.is_in_viewport(current).then(|| tree.bounds_in_window(current))
        });
        bounds.flatten()
    }

    /// Converts a point of the window to the view's own coordinates, as of the last frame.
    pub fn to_local(self, point: Point) -> Option<Point> {
        let local = self
            .view_handle()?
            .with_tree_and_id(|tree, id| tree.transform_to_window(id).inverse() * point);
        local.filter(|point| point.is_finite())
    }

    /// Gives the view the focus, as soon as the view can take it.
    ///
    /// A compound control hands the focus to the part that takes its keys, and a container that is
    /// not focusable hands it to its first control.
    pub fn focus(self) {
        if let Some(view) = self.view_handle() {
            view.request_focus();
        }
    }

    /// Like [`focus`](Self::focus), but only if no view has the focus at the end of this frame. This
    /// suits a view that takes the place of one which had the focus, since any other request wins.
    pub fn focus_as_fallback(self) {
        if let Some(view) = self.view_handle() {
            view.with_tree_and_id(|tree, id| {
                tree.focus.fallback = Some(id);
                tree.geometry_changed = true;
            });
        }
    }

    /// Opens a link from this view, as a [span's](crate::Span::link) is opened: the nearest
    /// [`on_link`](crate::EventModifiers::on_link) gets `target`.
    pub fn open_link(self, target: &str) {
        let Some(view) = self.view_handle() else { return };
        let found = view.with_tree_and_id(|tree, id| {
            let handling = tree.ancestors(id).find(|&id| tree[id].has_handler_for::<LinkOpened>());
            handling.ok_or(tree[id].created_at)
        });
        match found {
            Some(Ok(id)) => {
                view.tree_id.view_handle(id).emit_input_event(&LinkOpened(target.into()))
            }
            Some(Err(site)) => {
                let message =
                    format!("the link to {target:?} does nothing: give a view around it `on_link`");
                report(Report::new(ReportKind::InvalidValue, message, site));
            }
            None => {}
        }
    }

    /// Scrolls each of the view's ancestor scroll views until the view is visible.
    pub fn scroll_into_view(self) {
        if let Some(view) = self.view_handle() {
            view.scroll_into_view();
        }
    }

    /// Returns the referenced view, unless it has been removed. Reading this subscribes no one.
    pub(crate) fn view_handle(self) -> Option<ViewHandle> {
        if self.target.is_disposed() {
            return None;
        }
        untrack(|| self.target.with(|target| target.view.filter(|_| !target.is_removed)))
    }

    /// The view that the reference was last given to, even if that has been removed. Reading this
    /// subscribes the caller.
    pub(crate) fn last_referenced_view(self) -> Option<ViewHandle> {
        self.target.with(|target| target.view)
    }

    fn watch_bounds(self) {
        if let Some(view) = self.last_referenced_view() {
            view.watch_bounds();
        }
    }
}

impl Default for ViewRef {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}
