//! The accessibility pass, which sends changed nodes to assistive technology.
//!
//! While no assistive technology is connected, no view is marked dirty for this pass.

mod ids;
mod text_runs;
mod translate;

#[cfg(feature = "inspector")]
pub(crate) use translate::format_node_summary;

use accesskit::{Live, NodeId, TextPosition, TreeId, TreeInfo, TreeUpdate};
use fusion_animate::Affine;
use rustc_hash::{FxHashMap, FxHashSet};

use self::text_runs::LastSentText;
use crate::semantics::{Role, Semantics};
use crate::tree::{DirtyFlags, EditorLink, Node, NodeFlags, NodeKind, Tree, ViewId};

type NodeUpdates = Vec<(NodeId, accesskit::Node)>;

/// A copy of the accessibility tree that assistive technology holds, so that only differences are
/// sent.
#[derive(Default)]
pub(crate) struct AccessibilityPass {
    sent: FxHashMap<ViewId, LastSentNode>,
    /// The views that are marked as the active descendant of a focused ancestor. One becomes the
    /// active descendant of a focused ancestor.
    active: FxHashSet<ViewId>,
    focus: Option<ViewId>,
}

/// What was last sent to assistive technology for one view.
#[derive(Default)]
struct LastSentNode {
    node: accesskit::Node,
    text: Option<Box<LastSentText>>,
    /// The accessibility live region that announces the view's error, and the message that was last
    /// sent.
    error: Option<(NodeId, String)>,
}

impl LastSentNode {
    fn child_views(&self) -> impl Iterator<Item = ViewId> {
        self.node.children().iter().copied().filter_map(ids::view_of_node_id)
    }
}

impl AccessibilityPass {
    /// Returns the accessibility nodes that changed since the last update. The first update after a
    /// connection holds the whole tree.
    pub(crate) fn build_tree_update(&mut self, tree: &mut Tree) -> TreeUpdate {
        let is_first = !std::mem::replace(&mut tree.accessibility_enabled, true);
        let mut dirty = tree.take_dirty_nodes(DirtyFlags::ACCESSIBILITY);
        dirty.retain(|&id| !tree.clear_dirty(id, DirtyFlags::ACCESSIBILITY).is_empty());
        // A layer's transform cancels those of its ancestors, so it changes when any of them does.
        let layers = tree.top_layer.iter().filter(|_| !dirty.is_empty());
        let mut stale: Vec<_> =
            dirty.iter().chain(layers).filter_map(|&id| accessible_ancestor(tree, id)).collect();
        stale.sort_by_key(|&id| (tree[id].inherited.depth, id));
        stale.dedup();
        tree.stats.visited += stale.len();

        let mut nodes = Vec::new();
        if is_first {
            self.update_node(tree, tree.root, &mut nodes);
        }
        for id in stale {
            if self.sent.contains_key(&id) {
                self.update_node(tree, id, &mut nodes);
            }
        }
        let focus = self.update_focus(tree, &mut nodes);
        tree.stats.described += nodes.len();
        let info = is_first.then(|| TreeInfo::new(ids::node_id_of_view(tree.root)));
        TreeUpdate { nodes, tree: info, tree_id: TreeId::ROOT, focus: ids::node_id_of_view(focus) }
    }

    /// Returns the view that an accessibility node represents.
    pub(crate) fn view_for_node(&self, id: NodeId) -> Option<ViewId> {
        ids::view_of_node_id(id).filter(|id| self.sent.contains_key(id))
    }

    /// Converts a text position to an offset in the displayed text of the view's editor.
    pub(crate) fn text_offset_of(&self, view: ViewId, position: TextPosition) -> Option<usize> {
        self.sent.get(&view)?.text.as_ref()?.byte_offset_of(position)
    }

    /// Adds a view's accessibility node to `nodes` if it changed, and the nodes of the view's new
    /// descendants.
    fn update_node(&mut self, tree: &Tree, id: ViewId, nodes: &mut NodeUpdates) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let semantics = accessible_semantics(tree, id);
            let sent = self.sent.entry(id).or_default();
            if semantics.active {
                self.active.insert(id);
            } else {
                self.active.remove(&id);
            }
            let mut node = build_node(tree, id, semantics, sent, nodes);
            if let Some(descendant) = sent.node.active_descendant() {
                node.set_active_descendant(descendant);
            }
            if node == sent.node {
                continue;
            }
            let mut removed: FxHashSet<_> = sent.child_views().collect();
            sent.node = node.clone();
            pending.extend(sent.child_views().filter(|child| !removed.remove(child)));
            nodes.push((ids::node_id_of_view(id), node));
            self.remove_subtrees(removed.into_iter().collect());
        }
    }

    fn remove_subtrees(&mut self, mut removed: Vec<ViewId>) {
        while let Some(id) = removed.pop() {
            self.active.remove(&id);
            if let Some(sent) = self.sent.remove(&id) {
                removed.extend(sent.child_views());
            }
        }
    }

    /// Sets the active descendant on the focused view's accessibility node, and clears it on any
    /// other.
    fn update_focus(&mut self, tree: &Tree, nodes: &mut NodeUpdates) -> ViewId {
        let focus = tree.focus.view.and_then(|id| accessible_ancestor(tree, id));
        let focus = focus.filter(|id| self.sent.contains_key(id));
        let is_inside = |&id: &ViewId| tree.ancestors(id).skip(1).any(|outer| Some(outer) == focus);
        // The deepest active view wins, as a submenu's current item does over its menu's.
        let active = self.active.iter().copied().filter(is_inside);
        let active =
            active.max_by_key(|&id| (tree[id].inherited.depth, id)).map(ids::node_id_of_view);
        let old = std::mem::replace(&mut self.focus, focus).filter(|&old| Some(old) != focus);
        for (id, active) in [(old, None), (focus, active)] {
            if let Some(id) = id
                && let Some(LastSentNode { node, .. }) = self.sent.get_mut(&id)
                && node.active_descendant() != active
            {
                node.clear_active_descendant();
                if let Some(active) = active {
                    node.set_active_descendant(active);
                }
                nodes.retain(|(sent, _)| *sent != ids::node_id_of_view(id));
                nodes.push((ids::node_id_of_view(id), node.clone()));
            }
        }
        focus.unwrap_or(tree.root)
    }
}

fn has_presentational_children(node: &Node) -> bool {
    node.semantics.as_ref().is_some_and(|semantics| {
        semantics.role.has_presentational_children() || semantics.role == Role::Text
    })
}

/// Returns the view that represents `id` to assistive technology: the view itself, or the control
/// that it is a part of.
fn accessible_ancestor(tree: &Tree, id: ViewId) -> Option<ViewId> {
    let control =
        tree.ancestors(id).filter(|&outer| has_presentational_children(&tree[outer])).last();
    control.or_else(|| tree.nearest_layout_box(id)).filter(|&id| tree[id].is_present())
}

/// Returns the role, name and state that assistive technology is given for a view. A text or a
/// control with no label is named by the text that it shows.
fn accessible_semantics(tree: &Tree, id: ViewId) -> Semantics {
    let node = &tree[id];
    let mut semantics = node.resolved_semantics();
    // Screen readers announce any role but that of a text by its name, and must not say it twice.
    if semantics.role != Role::Text && semantics.value == node.own_text() {
        if semantics.label.is_none() {
            semantics.label = semantics.value.take();
        } else if semantics.label == semantics.value {
            semantics.value = None;
        }
    }
    if node.semantics.is_some() && semantics.label.is_none() && semantics.value.is_none() {
        let parts =
            tree.walk_subtree(id, |part| has_presentational_children(node) && part.is_present());
        let shown = parts.filter(|&part| tree[part].is_present());
        let words: Vec<_> =
            shown.filter_map(|part| tree[part].widget.as_ref()?.describe()?.value).collect();
        let words = (!words.is_empty()).then(|| words.join(" "));
        if semantics.role == Role::Text {
            semantics.value = words;
        } else {
            semantics.label = words;
        }
    }
    semantics
}

/// Builds a view's AccessKit node. Changed nodes that are not views, such as text runs, are added
/// to `nodes`.
fn build_node(
    tree: &Tree,
    id: ViewId,
    semantics: Semantics,
    sent: &mut LastSentNode,
    nodes: &mut NodeUpdates,
) -> accesskit::Node {
    let node = &tree[id];
    let error = semantics.error.clone();
    let mut accessible = translate::to_accesskit_node(node, semantics);
    if id == tree.root {
        accessible.set_role(accesskit::Role::Window);
    }
    // Children inherit a live region, and each would be announced after the region's own name.
    let is_named_status = |it: &Semantics| it.role == Role::Status && it.label.is_some();
    let parent = node.parent.and_then(|parent| tree.nearest_layout_box(parent));
    if accessible.live().is_none()
        && parent
            .is_some_and(|parent| tree[parent].semantics.as_deref().is_some_and(is_named_status))
    {
        accessible.set_live(Live::Off);
    }
    // The transform is relative to the parent, so that moving a subtree changes only one node.
    let transform = match node.parent {
        None => Affine::scale(tree.scene.spaces.scale()),
        Some(parent) if node.kind == NodeKind::Layer => {
            let centre = tree[parent].drawn_size().to_rect().center();
            tree.transform_to_window(parent).tangent_at(centre).inverse()
        }
        Some(_) => tree.affine_to_parent(id),
    };
    set_transform(&mut accessible, transform);
    accessible.set_bounds(accesskit::Rect::new(
        0.0,
        0.0,
        node.drawn_size().width,
        node.drawn_size().height,
    ));
    if !has_presentational_children(node) {
        let is_open = |node: &Node| node.kind == NodeKind::Fragment && node.is_present();
        let children = node.children.iter().flat_map(|&child| tree.walk_subtree(child, is_open));
        let shown = children
            .filter(|&child| tree[child].kind != NodeKind::Fragment && tree[child].is_present());
        accessible.set_children(shown.map(ids::node_id_of_view).collect::<Vec<_>>());
    }
    match EditorLink::for_view(tree, id)
        .filter(|link| tree[link.content].has_flags(NodeFlags::MOUNTED))
    {
        Some(link) => sent.text.get_or_insert_default().update_text_nodes(
            tree,
            id,
            &link,
            &mut accessible,
            nodes,
        ),
        None => sent.text = None,
    }
    sent.error = error.map(|error| {
        let (id, old) = sent
            .error
            .take()
            .map_or_else(|| (ids::allocate_node_id(), None), |(id, old)| (id, Some(old)));
        if old.as_ref() != Some(&error) {
            let mut live_node = accesskit::Node::new(accesskit::Role::Label);
            live_node.set_value(error.as_str());
            live_node.set_live(Live::Polite);
            nodes.push((id, live_node));
        }
        accessible.push_child(id);
        (id, error)
    });
    accessible
}

fn set_transform(node: &mut accesskit::Node, transform: Affine) {
    if transform.is_finite() {
        node.set_transform(accesskit::Affine::new(transform.as_coeffs()));
    }
}
