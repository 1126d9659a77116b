//! Layers: the overlays and the views in motion that are drawn above the rest of the window.
//!
//! [`Tree::top_layer`] holds them in drawing order. An overlay also has an [`OverlayRecord`], which
//! says what owns the overlay and where it goes.

use fusion_animate::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::{DirtyFlags, NodeFlags, NodeKind, Tree, ViewId};
use crate::scene::InheritanceBreak;
use crate::style::{Align, Band, Side, TextDirection};
use crate::theme::StyleRules;

/// The state of one overlay, such as its owner, its anchor and its position.
#[derive(Default)]
pub(crate) struct OverlayRecord {
    pub band: Band,
    /// The view that the overlay was opened for. The view may have been removed since.
    pub owner: Option<ViewId>,
    pub anchoring: Option<AnchorPlacement>,
    /// The child that dismisses the overlay when it is clicked.
    pub backdrop: Option<ViewId>,
    /// Whether a press that dismisses this overlay leaves the overlay around it open.
    pub dismisses_alone: bool,
    pub takes_focus: bool,
    /// Whether the view that the overlay takes the focus from hears no blur meanwhile.
    pub borrows_focus: bool,
    /// The index, among the overlay view's transforms, of the one that applies [`Self::position`].
    pub pose_index: usize,
    /// The overlay's top left corner in the window, before the overlay's own transforms.
    pub position: Vec2,
    /// The side of the anchor on which the overlay lies, after any flip.
    pub resolved_side: Option<Side>,
    /// The overlay's height when only the window limits it.
    pub natural_height: f64,
    /// The height limit that the overlay was given in its last layout.
    pub height_limit: Option<f64>,
    pub from_owner: OverlayOwnerState,
    /// Whether the view that opened the overlay was visible and enabled at the end of the last
    /// update.
    pub owner_was_usable: bool,
    /// Whether the view that opened the overlay has become unusable, and the overlay has yet to be
    /// dismissed for that.
    pub is_orphaned: bool,
}

/// The state that an overlay inherits from the view that opened it.
#[derive(Clone, PartialEq, Default)]
pub(crate) struct OverlayOwnerState {
    pub hidden: bool,
    pub disabled: bool,
    /// The text direction that is set around the owner, if the overlay has no parent but the
    /// window.
    pub direction: Option<TextDirection>,
    /// The style rules around the owner, if the overlay has no parent but the window.
    pub style_rules: StyleRules,
}

/// How an overlay is placed beside its anchor.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct AnchorPlacement {
    pub anchor: OverlayAnchor,
    pub side: Side,
    /// Whether a left or a right `side` is swapped in a right-to-left overlay.
    pub mirrors_side: bool,
    pub align: Align,
    pub distance: f64,
}

/// The view or rectangle that an overlay is placed beside.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum OverlayAnchor {
    View(ViewId),
    /// A rectangle in the window's coordinates.
    Rect(Rect),
}

impl OverlayRecord {
    pub(crate) fn anchor_view(&self) -> Option<ViewId> {
        match self.anchoring?.anchor {
            OverlayAnchor::View(id) => Some(id),
            OverlayAnchor::Rect(_) => None,
        }
    }
}

/// The sort key that decides the drawing order of overlays. Greater keys are drawn later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StackingKey {
    band: Band,
    /// The overlay's position in the order in which overlays were opened.
    opened: usize,
    /// How deeply the overlay is nested under the opening overlay whose place in the drawing order
    /// it shares.
    nesting: usize,
}

impl Tree {
    /// Changes an overlay's state, and marks the overlay to be placed again in the next update.
    pub(crate) fn edit_overlay(&mut self, id: ViewId, edit: impl FnOnce(&mut OverlayRecord)) {
        edit(self.overlays.entry(id).or_default());
        self.needs_restacking = true;
        self.mark_dirty(id, DirtyFlags::POSE);
    }

    /// Draws a view above all others and free of its ancestors' clips and opacity, or puts it back
    /// among its siblings. An overlay stays a layer either way.
    pub(crate) fn set_drawn_above_all(&mut self, id: ViewId, is_in_top_layer: bool) {
        self.needs_restacking = true;
        if self[id].kind == NodeKind::Layer {
            return;
        }
        self[id].presentation.inheritance_break = match is_in_top_layer {
            true => InheritanceBreak::ClipsAndOpacity,
            false => InheritanceBreak::Nothing,
        };
        if is_in_top_layer && self[id].has_flags(NodeFlags::MOUNTED) {
            self.bring_to_front(id);
        } else {
            self.top_layer.retain(|&other| other != id);
        }
        self.mark_dirty(id, DirtyFlags::COMPOSE);
        self.remove_from_paint_order(id);
    }

    /// Brings an overlay to the front of its stacking level.
    pub(crate) fn bring_to_front(&mut self, id: ViewId) {
        self.top_layer.retain(|&other| other != id);
        self.top_layer.push(id);
        self.needs_restacking = true;
    }

    /// Returns the overlay that contains a view, or else the window's root. An overlay lies in
    /// itself.
    pub(crate) fn containing_overlay_or_root(&self, id: ViewId) -> Option<ViewId> {
        self.ancestors(id).find(|&id| self[id].kind == NodeKind::Layer)
    }

    /// Returns the overlay or root from which an overlay was opened: the one that contains its
    /// owner, or else its parent.
    pub(crate) fn opener_of_overlay(&self, id: ViewId) -> Option<ViewId> {
        let owner = self.overlays.get(&id).and_then(|layer| layer.owner);
        let of_owner = owner
            .and_then(|owner| self.containing_overlay_or_root(owner))
            .filter(|&layer| layer != id);
        of_owner.or_else(|| self.containing_overlay_or_root(self[id].parent?))
    }

    /// Whether a view is a modal overlay, which blocks the focus and the pointer from everything
    /// under it.
    pub(crate) fn is_modal(&self, id: ViewId) -> bool {
        self[id].is_present() && self[id].semantics.as_ref().is_some_and(|it| it.modal)
    }

    /// Sorts the overlays by stacking level and then by the order of opening, each above the one
    /// that opened it.
    pub(crate) fn sort_overlays(&mut self) {
        if !std::mem::take(&mut self.needs_restacking) {
            return;
        }
        let opening_order: FxHashMap<_, _> = self.top_layer.iter().copied().zip(0..).collect();
        let mut sorted = self.top_layer.clone();
        sorted.sort_by_cached_key(|&id| self.stacking_key(id, &opening_order));
        if sorted != self.top_layer {
            self.top_layer = sorted;
            self.paint_order_changed = true;
            self.geometry_changed = true;
        }
    }

    fn stacking_key(&self, id: ViewId, opening_order: &FxHashMap<ViewId, usize>) -> StackingKey {
        // Two overlays may own each other, so the chain of openers is cut at the number of layers.
        let chain: Vec<_> = std::iter::successors(Some(id), |&id| self.opener_of_overlay(id))
            .take(self.top_layer.len())
            .collect();
        let mut key = StackingKey { band: Band::Popup, opened: 0, nesting: 0 };
        for &layer in chain.iter().rev() {
            let own = StackingKey {
                band: self.own_stacking_level(layer).max(key.band),
                opened: opening_order.get(&layer).copied().unwrap_or_default(),
                nesting: 0,
            };
            key = own.max(StackingKey { nesting: key.nesting + 1, ..key });
        }
        key
    }

    fn own_stacking_level(&self, id: ViewId) -> Band {
        match self[id].has_flags(NodeFlags::DRAGGED) {
            true => Band::Drag,
            false => self.overlays.get(&id).map_or(Band::Popup, |layer| layer.band),
        }
    }
}
