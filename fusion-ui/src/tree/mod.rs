//! The retained tree of one window.
//!
//! Nothing that holds a [`Tree`] may write state or call a handler. An event that arises is queued
//! as a [`DeferredEvent`], and published once the tree is no longer borrowed.

mod animated_changes;
mod border;
mod bounds_watchers;
mod cross_fade;
mod decoration;
mod dirty;
mod editor_link;
mod effects;
mod focus;
mod geometry;
mod handle;
mod hit_test;
mod inline_edges;
mod layout_cache;
mod layout_motion;
mod min_size;
mod node;
mod node_layout;
mod overlays;
mod paint_order;
mod primitives;
pub(crate) mod recorder;
mod scroll_queue;
mod sparse;
mod stats;
mod structure;
mod style_properties;
mod unchanged_prefix;

use std::ops::{Index, IndexMut};

use fusion_animate::{Rect, Size};
use fusion_core::Report;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use slotmap::SlotMap;

pub(crate) use animated_changes::{MoverSource, PreviousRects, current_mover, with_mover};
pub(crate) use border::BorderSides;
pub(crate) use bounds_watchers::Composed;
pub(crate) use cross_fade::CrossFade;
pub(crate) use decoration::BoxDecoration;
pub(crate) use dirty::{DirtyFlags, DirtyQueues};
pub(crate) use editor_link::{EditorLink, content_to_view_transform};
pub(crate) use focus::{FocusToRestore, TabStartingPoint};
pub(crate) use handle::{TreeId, ViewHandle};
pub(crate) use inline_edges::{EdgeProperty, InlineEdge};
pub(crate) use layout_motion::BoxDelta;
pub(crate) use node::{CallSite, InheritedState, Node, NodeFlags, NodeKind, ViewId, ViewIds};
pub(crate) use node_layout::{CHUNK_LENGTH, LayoutChunk};
pub(crate) use overlays::{AnchorPlacement, OverlayAnchor, OverlayOwnerState, OverlayRecord};
pub(crate) use paint_order::{BoxesToDraw, OrderIndex, OrderRange};
pub(crate) use scroll_queue::AddStickyHeader;
pub use stats::Stats;
pub(crate) use style_properties::StyleProperties;

use crate::event::{LayoutEvent, Status};
use crate::scene::Scene;
use crate::text::worked_glyph_count;

/// How deeply views may be nested, conditions and lists included.
pub(crate) const MAX_DEPTH: u16 = 1_024;

/// An event that was queued during layout or painting, for delivery once the view tree is no longer
/// borrowed.
pub(crate) enum DeferredEvent {
    Status(ViewId),
    Layout(ViewId, LayoutEvent),
    BoundsChanged(ViewId, Rect),
    InViewChanged(ViewId, bool),
    Composed(ViewId),
    TextStyleChanged(ViewId, crate::style::TextStyle),
    Report(Report),
}

/// A request to scroll a view's ancestors until the view is visible.
#[derive(Clone, Copy)]
pub(crate) struct ScrollIntoViewRequest {
    pub view: ViewId,
    /// The rectangle to scroll into view, in the view's coordinates, or `None` for all of the view.
    pub part: Option<Rect>,
}

impl From<ViewId> for ScrollIntoViewRequest {
    fn from(view: ViewId) -> Self {
        Self { view, part: None }
    }
}

/// The view tree of one window, with the layout and paint state that is kept between frames.
pub(crate) struct Tree {
    pub nodes: SlotMap<ViewId, Node>,
    pub root: ViewId,
    pub scene: Scene,
    pub queues: DirtyQueues,
    pub animated_changes: animated_changes::AnimatedChanges,
    pub deferred_events: Vec<DeferredEvent>,
    /// The styled views whose inherited style rules or text direction have changed.
    pub restyled: Vec<ViewId>,
    /// The root, the overlays, and the views that a drag or a shared element transition has raised,
    /// in drawing order.
    pub top_layer: Vec<ViewId>,
    /// The state of each overlay, whether or not the overlay is visible.
    pub overlays: IndexMap<ViewId, OverlayRecord, FxBuildHasher>,
    /// Whether the overlays in `top_layer` must be sorted into drawing order again.
    pub needs_restacking: bool,
    pub hit_cache: hit_test::HitCache,
    /// The views whose bounds in the window are read as state.
    pub bounds_watchers: bounds_watchers::BoundsWatchers,
    /// How many times the current layout pass has measured each box whose layout cache is full.
    pub measure_counts: FxHashMap<ViewId, u32>,
    pub focus: focus::FocusState,
    /// The views to scroll into view, once they are laid out.
    pub reveals: Vec<ScrollIntoViewRequest>,
    pub scrolls: scroll_queue::ScrollUpdateQueue,
    pub motion: layout_motion::MotionQueues,
    /// Whether the top layer was reordered, or any view's range of the paint order is out of date.
    pub paint_order_changed: bool,
    /// Whether any view may have moved, or may now take input differently.
    pub geometry_changed: bool,
    /// Whether assistive technology is listening.
    pub accessibility_enabled: bool,
    /// The selection area that has the window's selected text.
    pub selection_area: Option<ViewId>,
    pub stats: Stats,
    /// The thread's count of worked glyphs when `stats` were last reset.
    glyphs_before: usize,
    pub recorder: Option<Box<recorder::FrameRecorder>>,
}

impl Tree {
    fn new(size: Size, mut root: Node) -> Self {
        // Tracks that ignore their content make the root view fill the window and no more.
        let style = root.layout.layout_style_mut();
        style.display = taffy::Display::Grid;
        style.grid_auto_rows = vec![taffy::style_helpers::flex(1.0)];
        style.grid_auto_columns = style.grid_auto_rows.clone();

        let mut nodes = SlotMap::with_key();
        let root = nodes.insert(root);
        let mut tree = Self {
            nodes,
            root,
            scene: Scene::new(size),
            queues: DirtyQueues::default(),
            animated_changes: Default::default(),
            deferred_events: Vec::new(),
            restyled: Vec::new(),
            top_layer: Vec::new(),
            bounds_watchers: Default::default(),
            measure_counts: FxHashMap::default(),
            focus: Default::default(),
            overlays: IndexMap::default(),
            needs_restacking: false,
            hit_cache: Default::default(),
            reveals: Vec::new(),
            scrolls: Default::default(),
            motion: Default::default(),
            paint_order_changed: true,
            geometry_changed: true,
            accessibility_enabled: false,
            selection_area: None,
            stats: Stats::default(),
            glyphs_before: worked_glyph_count(),
            recorder: None,
        };
        tree.mark_dirty(root, DirtyFlags::INHERIT);
        tree
    }

    /// A view's interaction state.
    pub(crate) fn interaction_state(&self, id: ViewId) -> Status {
        let node = &self[id];
        let focused = self.focus.view == Some(id);
        Status {
            hovered: node.has_flags(NodeFlags::HOVERED),
            pressed: node.has_flags(NodeFlags::PRESSED),
            focused,
            focus_visible: focused && self.focus.visible,
            focused_by_tab: focused && self.focus.by_tab,
            dragged: node.has_flags(NodeFlags::DRAGGED),
            drop_target: node.has_flags(NodeFlags::DROP_TARGET),
            disabled: node.inherited.disabled,
            hidden: !node.is_present(),
        }
    }
}

impl Index<ViewId> for Tree {
    type Output = Node;

    #[inline]
    fn index(&self, id: ViewId) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<ViewId> for Tree {
    #[inline]
    fn index_mut(&mut self, id: ViewId) -> &mut Node {
        &mut self.nodes[id]
    }
}

/// Wraps each step of a recursion over the tree, so that no depth overflows the stack.
pub(crate) fn grow_stack<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
