//! The state of the keyboard focus, and the starting point for Tab.

use super::{Tree, ViewId};
use crate::event::KeyModifiers;

/// A window's keyboard focus.
#[derive(Default)]
pub(crate) struct FocusState {
    pub view: Option<ViewId>,
    /// The view from which an overlay has borrowed the focus.
    pub lender: Option<ViewId>,
    /// Whether the keyboard was used more recently than the pointer, so that the focus ring shows.
    pub visible: bool,
    /// Whether Tab moved the focus to [`Self::view`], with no press since.
    pub by_tab: bool,
    /// The modifiers of a press of Tab that waits until a closing overlay has given the focus back.
    pub deferred_tab: Option<KeyModifiers>,
    /// The views that asked for the focus, and wait until they can take it.
    pub requests: Vec<ViewId>,
    /// The place in reading order from which Tab continues: that of the view that last had the
    /// focus or was clicked.
    pub starting_point: Option<TabStartingPoint>,
    /// For each open overlay that took the focus, where the focus goes back to. Oldest first.
    pub returns: Vec<FocusToRestore>,
    /// The view that takes the focus at the next update, if no other has it by then.
    pub fallback: Option<ViewId>,
    /// Where a `SavedFocus` has asked the focus to go back to, which may be nowhere.
    pub restored: Option<Option<ViewId>>,
}

/// A place in reading order from which Tab goes on, like HTML's sequential focus navigation
/// starting point.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TabStartingPoint {
    At(ViewId),
    /// Tab continues from after this view and its subtree, where a removed sibling used to be.
    After(ViewId),
    /// Tab continues from the start of this parent, where its removed first child used to be.
    FirstIn(ViewId),
}

/// The place that the keyboard focus returns to when the overlay that took it closes.
#[derive(Clone, Copy)]
pub(crate) struct FocusToRestore {
    pub layer: ViewId,
    pub view: Option<ViewId>,
    pub starting_point: Option<TabStartingPoint>,
}

impl TabStartingPoint {
    pub(crate) fn starting_view(self) -> ViewId {
        let (Self::At(id) | Self::After(id) | Self::FirstIn(id)) = self;
        id
    }
}

impl Tree {
    /// Moves each starting point for Tab navigation out of the children that `parent` is losing, to
    /// the place that they leave. It must be called while `parent` still has its old list of
    /// children.
    pub(super) fn preserve_tab_starting_points(
        &mut self,
        parent: ViewId,
        stays: impl Fn(ViewId) -> bool,
    ) {
        let kept = |tree: &Self, point: TabStartingPoint| {
            let in_parent = |id: &ViewId| tree[*id].parent == Some(parent);
            // A row that plays its exit has a paused scope, and is moved to the front of its list.
            let is_staying = |id: ViewId| {
                stays(id) && (!tree[id].scope.is_paused() || tree[parent].scope.is_paused())
            };
            match tree.ancestors(point.starting_view()).find(in_parent) {
                Some(child) if !is_staying(child) => {
                    let earlier = tree[parent].children.iter().copied().rev();
                    let mut earlier = earlier.skip_while(|&sibling| sibling != child);
                    let previous = earlier.find(|&sibling| is_staying(sibling));
                    previous.map_or(TabStartingPoint::FirstIn(parent), TabStartingPoint::After)
                }
                _ => point,
            }
        };
        self.focus.starting_point = self.focus.starting_point.map(|point| kept(self, point));
        for index in 0..self.focus.returns.len() {
            let point = self.focus.returns[index].starting_point;
            self.focus.returns[index].starting_point = point.map(|point| kept(self, point));
        }
    }
}
