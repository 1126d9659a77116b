//! Views, their children, and how their properties follow state.

mod bind;
mod children;
mod property_motion;
mod view_ref;

pub(crate) use bind::{
    PoseHandle, PropertyDescriptor, add_pose, add_tilt, bind_animated, bind_interpolated,
    bind_properties, observe_property,
};
pub use children::{ChildList, Children};
pub(crate) use property_motion::PropertyTransition;
pub use view_ref::ViewRef;

use fusion_core::Scope;

use crate::tree::{NodeKind, ViewHandle};

/// A UI element that has a layout box in a window. Every modifier works on every view, in any
/// order.
///
/// Most components are functions that return `impl View`. Implement `View` for a builder of your
/// own to give a component options that can come between modifiers:
///
/// ```
/// # use fusion_ui::prelude::*;
/// struct Badge {
///     root: AnyView,
///     count: u32,
/// }
///
/// impl View for Badge {
///     fn root(&self) -> &AnyView {
///         &self.root
///     }
///
///     fn any(self) -> AnyView {
///         self.root.build(|| text(self.count.to_string()))
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view",
    label = "expected a single view",
    note = "wrap a string in `text(..)`, and a tuple, a list or a condition in `column(..)`",
    note = "a closure is not a view: to follow state, put `show(..)` or `switch(..)` in a `column(..)`"
)]
#[doc(alias("Element", "Component"))]
pub trait View: Sized + 'static {
    /// Returns the view's outermost box, which modifiers apply to.
    fn root(&self) -> &AnyView;

    /// Finishes the view and erases its type, so that the arms of a `match` can differ.
    fn any(self) -> AnyView;
}

/// A type-erased view, which lives as long as the scope that made the view.
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct AnyView {
    pub(crate) handle: ViewHandle,
}

impl AnyView {
    #[track_caller]
    pub(crate) fn new(kind: NodeKind) -> Self {
        Self { handle: ViewHandle::new(kind) }
    }

    /// Returns the scope that the view was made in, which holds the context that the view sees.
    ///
    /// # Panics
    /// If that scope was disposed.
    #[track_caller]
    pub fn scope(&self) -> Scope {
        self.handle.read_node(|node| node.scope).expect("a view cannot outlive its scope")
    }

    /// Adds children, built in the view's own [scope](Self::scope).
    #[track_caller]
    pub fn build<C: Children>(self, children: impl FnOnce() -> C) -> Self {
        self.scope().run(|| self.with_children(children()))
    }

    pub(crate) fn with_children(self, children: impl Children) -> Self {
        let mut all = ChildList::collect_view_ids(self.handle.tree_id, children);
        self.handle.with_tree_and_id(|tree, id| {
            if !tree[id].children.is_empty() {
                all.insert_from_slice(0, &tree[id].children);
            }
            tree.set_children(id, all);
        });
        self
    }
}

impl View for AnyView {
    fn root(&self) -> &AnyView {
        self
    }

    fn any(self) -> AnyView {
        self
    }
}
