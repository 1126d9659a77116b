//! The retained tree of one window.
//!
//! Nothing that holds a [`Tree`] may write state or call a handler. What has to be told is queued
//! as a [`Notice`], and published once the tree is free again.

mod geometry;
mod handle;
mod marks;
mod memo;
mod node;
pub(crate) mod recorder;
mod sparse;
mod structure;

use std::ops::{Index, IndexMut};

use fusion_animate::{Rect, Size};
use fusion_core::Report;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use slotmap::SlotMap;

pub(crate) use handle::{Handle, Window};
pub(crate) use marks::{Marks, Queues};
pub(crate) use node::{Flags, Inherited, Kind, Node, Site, ViewId};

use crate::event::LayoutEvent;
use crate::scene::Scene;

/// How deeply views may be nested, conditions and lists included.
pub(crate) const MAX_DEPTH: u16 = 1_024;

/// The work of a frame, and the size of the tree.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// Views that were laid out.
    pub laid_out: usize,
    /// Texts that were shaped.
    pub shaped: usize,
    /// Views that were placed, and transforms that were worked out.
    pub composed: usize,
    /// Views that were painted.
    pub painted: usize,
    /// Views that were described to assistive technology.
    pub described: usize,
    /// Views that are alive.
    pub nodes: usize,
}

/// Something that a pass found, and that handlers or the app must hear of.
pub(crate) enum Notice {
    Status(ViewId),
    Layout(ViewId, LayoutEvent),
    Presented(ViewId, Rect),
    Restyled(ViewId, crate::style::TextStyle),
    Report(Report),
}

#[derive(Default)]
pub(crate) struct Focus {
    pub view: Option<ViewId>,
    /// The keyboard was used more recently than the pointer.
    pub visible: bool,
    /// Views that asked for it, waiting until they can take it.
    pub requests: Vec<ViewId>,
    /// The last few views that had it, oldest first.
    pub history: Vec<ViewId>,
    /// An overlay that took it has gone.
    pub returns: bool,
}

pub(crate) struct Tree {
    pub nodes: SlotMap<ViewId, Node>,
    pub root: ViewId,
    pub scene: Scene,
    pub queues: Queues,
    pub notices: Vec<Notice>,
    /// Views that are drawn above all others, lowest first.
    pub lifted: Vec<ViewId>,
    /// Views whose bounds in the window are followed, and the bounds that each was last told.
    pub watched: IndexMap<ViewId, Option<Rect>, FxBuildHasher>,
    /// How often this layout has measured each box whose memo is full.
    pub measured_often: FxHashMap<ViewId, u32>,
    pub focus: Focus,
    /// Views to scroll to, once they are laid out.
    pub reveals: Vec<ViewId>,
    /// Primitives came or went, or views changed places.
    pub reordered: bool,
    /// Something may now lie elsewhere, or take input differently.
    pub shifted: bool,
    /// Assistive technology is listening.
    pub described: bool,
    pub stats: Stats,
    pub recorder: Option<Box<recorder::Recorder>>,
}

impl Tree {
    fn new(size: Size, mut root: Node) -> Self {
        // Tracks that ignore their content make the root view fill the window and no more.
        let style = root.layout.style_mut();
        style.display = taffy::Display::Grid;
        style.grid_auto_rows = vec![taffy::style_helpers::flex(1.0)];
        style.grid_auto_columns = style.grid_auto_rows.clone();

        let mut nodes = SlotMap::with_key();
        let root = nodes.insert(root);
        let mut tree = Self {
            nodes,
            root,
            scene: Scene::new(size),
            queues: Queues::default(),
            notices: Vec::new(),
            lifted: Vec::new(),
            watched: IndexMap::default(),
            measured_often: FxHashMap::default(),
            focus: Focus::default(),
            reveals: Vec::new(),
            reordered: true,
            shifted: true,
            described: false,
            stats: Stats::default(),
            recorder: None,
        };
        tree.mark(root, Marks::INHERIT);
        tree
    }
}

impl Index<ViewId> for Tree {
    type Output = Node;

    fn index(&self, id: ViewId) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<ViewId> for Tree {
    fn index_mut(&mut self, id: ViewId) -> &mut Node {
        &mut self.nodes[id]
    }
}

/// Wraps each step of a recursion over the tree, so that no depth overflows the stack.
pub(crate) fn deeper<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
