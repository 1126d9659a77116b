//! Keeps each overlay up with its owner, and places it beside its anchor.

use fusion_animate::{Rect, Size, Vec2};

use crate::style::{Align, Pose, Side, TextDirection};
use crate::tree::{
    AnchorPlacement, DirtyFlags, NodeFlags, NodeKind, OverlayAnchor, OverlayOwnerState, Tree,
    ViewId,
};

/// The margin that an anchored overlay keeps from the window's edge, if there is room.
const WINDOW_EDGE_MARGIN: f64 = 4.0;

/// The least height to which an overlay shrinks before it covers its anchor instead, since it would
/// show too little to be used.
const MIN_OVERLAY_HEIGHT: f64 = 48.0;

/// Copies what each overlay inherits from its owner view to the overlay, and returns whether any of
/// that changed.
pub(super) fn inherit_from_overlay_owners(tree: &mut Tree) -> bool {
    let mut changed = false;
    for index in 0..tree.overlays.len() {
        let id = tree.overlays.keys()[index];
        let state = overlay_owner_state(tree, id);
        if tree.overlays[index].from_owner != state {
            tree.overlays[index].from_owner = state;
            tree.mark_dirty(id, DirtyFlags::INHERIT);
            changed = true;
        }
    }
    changed
}

fn overlay_owner_state(tree: &Tree, id: ViewId) -> OverlayOwnerState {
    let mut state = OverlayOwnerState::default();
    let owner = tree.overlays[&id].owner;
    if let Some(owner) = owner {
        let Some(owner) = tree.nodes.get(owner).filter(|owner| owner.has_flags(NodeFlags::MOUNTED))
        else {
            return OverlayOwnerState { hidden: true, ..state };
        };
        // An overlay that leaves together with its owner plays its exit.
        let is_leaving = || tree.ancestors(id).any(|it| tree[it].has_flags(NodeFlags::EXITING));
        state.hidden = owner.inherited.is_absent() && !is_leaving();
        state.disabled = owner.inherited.disabled;
    }
    if tree.parent_layout_box(id) == Some(tree.root)
        && let Some(source) = owner.or_else(|| window_content(tree))
    {
        let text = &tree[source].inherited.text;
        state.direction = text.is_direction_set.then_some(text.direction);
        state.style_rules = tree[source].inherited.style_rules.clone();
    }
    state
}

/// Returns the window's outermost view, which stands in for the owner of an overlay that has none.
fn window_content(tree: &Tree) -> Option<ViewId> {
    let is_content = |&id: &ViewId| tree[id].kind != NodeKind::Layer && tree[id].is_in_layout();
    tree.child_boxes(tree.root).into_iter().find(is_content)
}

/// Sorts the overlays into drawing order, and positions each one in the window. Openers are placed
/// before what they open.
pub(crate) fn place_overlays(tree: &mut Tree) {
    tree.sort_overlays();
    if tree.overlays.is_empty() {
        return;
    }
    for index in 0..tree.top_layer.len() {
        let id = tree.top_layer[index];
        if tree.overlays.contains_key(&id) {
            place_overlay(tree, id);
        }
    }
}

fn place_overlay(tree: &mut Tree, id: ViewId) {
    let size = tree[id].layout_rect().size();
    let position = match tree.overlays[&id].anchoring {
        None => (tree.scene.size - size).to_vec2() / 2.0,
        Some(_) => {
            let Some(fit) = SpaceBesideAnchor::for_overlay(tree, id) else { return };
            let layer = &mut tree.overlays[&id];
            layer.resolved_side = Some(fit.side);
            if layer.height_limit != fit.height_limit() {
                tree.mark_dirty(id, DirtyFlags::CONTENT_LAYOUT);
            }
            fit.overlay_position(size)
        }
    };
    let layer = &mut tree.overlays[&id];
    if position.is_finite() && layer.position != position {
        layer.position = position;
        let pose_index = layer.pose_index;
        tree.set_pose(id, pose_index, Pose::new().offset(position));
    }
}

/// Returns the greatest height at which an overlay does not cover its anchor, if the overlay is
/// taller than that.
pub(super) fn height_limit(tree: &Tree, id: ViewId) -> Option<f64> {
    SpaceBesideAnchor::for_overlay(tree, id)?.height_limit()
}

/// The room for an overlay beside its anchor.
struct SpaceBesideAnchor {
    anchoring: AnchorPlacement,
    anchor: Rect,
    window: Size,
    natural_height: f64,
    direction: TextDirection,
    /// The side of the anchor on which the overlay is placed, after any flip to fit the window.
    side: Side,
}

impl SpaceBesideAnchor {
    /// Measures the space around an overlay's anchor, or returns `None` if the overlay has no
    /// anchor that is laid out.
    fn for_overlay(tree: &Tree, id: ViewId) -> Option<Self> {
        let layer = tree.overlays.get(&id)?;
        let anchoring = layer.anchoring?;
        let anchor = match anchoring.anchor {
            OverlayAnchor::Rect(rect) => rect,
            OverlayAnchor::View(view) => {
                tree.nodes.get(view).filter(|view| view.has_flags(NodeFlags::MOUNTED))?;
                tree.bounds_in_window(view)
            }
        };
        let mut fit = Self {
            anchoring,
            anchor,
            window: tree.scene.size,
            natural_height: layer.natural_height,
            direction: tree[id].text_direction(),
            side: preferred_side(tree, id, anchoring),
        };
        let length = if is_vertical(fit.side) {
            layer.natural_height
        } else {
            tree[id].layout_rect().width()
        };
        let (room, other_room) =
            (fit.space_on_side(fit.side), fit.space_on_side(opposite_side(fit.side)));
        if room < length && other_room > room {
            fit.side = opposite_side(fit.side);
        }
        Some(fit)
    }

    /// Returns the space between the anchor and the window's edge on one side, less the gap that
    /// the overlay keeps.
    fn space_on_side(&self, side: Side) -> f64 {
        let to_edge = match side {
            Side::Top => self.anchor.y0,
            Side::Bottom => self.window.height - self.anchor.y1,
            Side::Left => self.anchor.x0,
            Side::Right => self.window.width - self.anchor.x1,
        };
        to_edge - self.anchoring.distance
    }

    fn height_limit(&self) -> Option<f64> {
        let room = self.space_on_side(self.side);
        // Whole pixels keep an anchor that moves slowly from causing a layout in every frame.
        let limit = (room - WINDOW_EDGE_MARGIN).floor();
        let could_cover =
            matches!(self.anchoring.anchor, OverlayAnchor::View(_)) && is_vertical(self.side);
        (could_cover && room < self.natural_height && limit >= MIN_OVERLAY_HEIGHT).then_some(limit)
    }

    fn overlay_position(&self, size: Size) -> Vec2 {
        let Self { anchor, window, anchoring: AnchorPlacement { align, distance, .. }, .. } = *self;
        let aligned = |start: f64, end: f64, length: f64| match align {
            Align::Center => (start + end - length) / 2.0,
            Align::End => end - length,
            _ => start,
        };
        let x = match self.side {
            Side::Left => anchor.x0 - distance - size.width,
            Side::Right => anchor.x1 + distance,
            Side::Top | Side::Bottom if self.direction.is_right_to_left() => {
                aligned(anchor.x1, anchor.x0, -size.width) - size.width
            }
            Side::Top | Side::Bottom => aligned(anchor.x0, anchor.x1, size.width),
        };
        let y = match self.side {
            Side::Top => anchor.y0 - distance - size.height,
            Side::Bottom => anchor.y1 + distance,
            Side::Left | Side::Right => aligned(anchor.y0, anchor.y1, size.height),
        };
        Vec2::new(
            clamp_to_window(x, size.width, window.width),
            clamp_to_window(y, size.height, window.height),
        )
    }
}

/// Returns the side of its anchor that an overlay tries first. An overlay that wants the same side
/// as its opener takes the side that the opener ended on, so that a chain of submenus that has
/// turned at the window's edge does not fold back over itself.
fn preferred_side(tree: &Tree, id: ViewId, anchoring: AnchorPlacement) -> Side {
    let wanted = anchoring.side;
    let is_mirrored = anchoring.mirrors_side
        && !is_vertical(wanted)
        && tree[id].text_direction().is_right_to_left();
    let opener = tree.opener_of_overlay(id).and_then(|opener| tree.overlays.get(&opener));
    let continued = opener.filter(|opener| {
        !is_vertical(wanted) && opener.anchoring.is_some_and(|anchoring| anchoring.side == wanted)
    });
    let own = if is_mirrored { opposite_side(wanted) } else { wanted };
    continued.and_then(|opener| opener.resolved_side).unwrap_or(own)
}

fn is_vertical(side: Side) -> bool {
    matches!(side, Side::Top | Side::Bottom)
}

fn opposite_side(side: Side) -> Side {
    match side {
        Side::Top => Side::Bottom,
        Side::Bottom => Side::Top,
        Side::Left => Side::Right,
        Side::Right => Side::Left,
    }
}

fn clamp_to_window(start: f64, length: f64, window_length: f64) -> f64 {
    let spare = (window_length - length).max(0.0);
    let margin = WINDOW_EDGE_MARGIN.min(spare / 2.0);
    start.clamp(margin, spare - margin)
}
