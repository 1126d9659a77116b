//! The tree of spaces: the transforms, opacities and clips that apply after layout.
//!
//! A space is like a node of Chromium's property trees. Only a view with a pose or a clip has one,
//! so the cost of moving a view depends on the spaces under it and not on the number of views.

mod effects;

use std::mem::{replace, take};

use fusion_animate::kurbo::RoundedRect;
use fusion_animate::{Affine, Point, Vec2};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use slotmap::SlotMap;

pub(crate) use self::effects::LocalEffects;
pub use self::effects::{Backdrop, Effects};
use crate::projection::Projection;
use crate::style::Pose;

/// The deepest nesting of isolated views, each of which can need a layer. In an isolated view
/// that is nested deeper, each primitive fades separately.
const MAX_NESTED_GROUPS: u8 = 16;

slotmap::new_key_type! {
    /// Identifies a space in a scene, until the space is removed.
    pub struct SpaceId;
}

/// The properties that a space does not inherit from its parent.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub(crate) enum InheritanceBreak {
    #[default]
    Nothing,
    ClipsAndOpacity,
    ClipsAndTransform,
}

impl InheritanceBreak {
    /// Returns the space whose transform is inherited, given the parent.
    fn transform_base(self, parent: &Space) -> &Space {
        if self == Self::ClipsAndTransform { &WINDOW } else { parent }
    }
}

/// A space relative to its parent, in the window's logical layout coordinates.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub(crate) struct LocalSpace {
    pub parent: SpaceId,
    pub pose: Pose,
    pub pivot: Point,
    /// Whether the pose's offset is not rounded to device pixels at rest.
    pub has_exact_offset: bool,
    pub clip: Option<RoundedRect>,
    pub inheritance_break: InheritanceBreak,
    pub isolates: bool,
}

/// A transform, opacity and clip, with those of all ancestors applied, in device pixels.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Space {
    /// The space's row in the renderer's table. Rows are reused, so the table stays small.
    pub row: u32,
    /// The transform from laid-out positions to positions in the space's plane.
    pub transform: Affine,
    /// The nearest space whose content is drawn flat and then projected, or `None` for the window.
    pub plane: Option<SpaceId>,
    /// The row of the outermost space that blurs or projects this one's content. A change to the
    /// content can change any pixel of that space's group.
    pub filter: Option<u32>,
    /// Whether 3D rotations have turned the space's back to the user.
    is_turned_over: bool,
    /// The opacity of the space's primitives: the product of opacities up to the nearest group.
    pub opacity: f64,
    /// The opacity with which the group's layer is blended, if this space starts a group.
    pub group_opacity: Option<f64>,
    /// The product of the space's own opacity and those of all its ancestors.
    total_opacity: f64,
    /// The number of opacity groups that contain the space, including its own.
    group_depth: u8,
    /// Whether the space is at rest and not rotated, so that its content snaps to device pixels.
    pub snaps: bool,
    /// The scale, relative to layout, at which the space's text is rasterised.
    pub raster_scale: f64,
    /// The space's own clip, in laid-out logical pixels.
    pub clip: Option<RoundedRect>,
    /// The row of the nearest ancestor whose clip applies too.
    pub outer_clip: Option<u32>,
}

impl Space {
    /// Returns the row of the innermost clip that applies to the space's content.
    pub fn innermost_clip(&self) -> Option<u32> {
        self.clip.map(|_| self.row).or(self.outer_clip)
    }
}

/// The identity space, which the root inherits from.
const WINDOW: Space = Space {
    row: 0,
    transform: Affine::IDENTITY,
    plane: None,
    filter: None,
    is_turned_over: false,
    opacity: 1.0,
    group_opacity: None,
    total_opacity: 1.0,
    group_depth: 0,
    snaps: true,
    raster_scale: 1.0,
    clip: None,
    outer_clip: None,
};

/// A space in the tree, with its local and resolved values and when they last changed.
#[derive(Debug)]
struct SpaceNode {
    local: LocalSpace,
    resolved: Space,
    effects: Option<Box<LocalEffects>>,
    /// If the space starts a plane, the transform from that plane to its parent's.
    projection: Option<Box<Projection>>,
    children: IndexSet<SpaceId, FxBuildHasher>,
    /// The frame in which the space was created.
    created_frame: u64,
    /// The last frame in which the space's offset, scale or rotation changed.
    moved_frame: u64,
    /// The last frame in which the space's own scale changed.
    scaled_frame: u64,
    /// The last frame in which the scale of the space or of an ancestor changed.
    inherited_scale_frame: u64,
    dirty: bool,
    /// The `change_generation` in which the space was last added to `changed`.
    changed_generation: u64,
}

/// All the spaces of a scene.
#[derive(Debug)]
pub struct Spaces {
    nodes: SlotMap<SpaceId, SpaceNode>,
    root: SpaceId,
    free_rows: Vec<u32>,
    /// The spaces that were removed since the last paint. A window that has had no shared view
    /// keeps none.
    removed: Option<FxHashMap<SpaceId, SpaceNode>>,
    scale: f64,
    frame: u64,
    dirty: Vec<SpaceId>,
    /// The spaces that moved in this frame.
    moving: Vec<SpaceId>,
    /// The spaces that moved in earlier frames, and may now have come to rest.
    were_moving: Vec<SpaceId>,
    /// The spaces that changed since a renderer last took the changes.
    changed: Vec<SpaceId>,
    /// Increases each time a renderer takes the changes.
    change_generation: u64,
    /// The number of spaces resolved since `resolve` last returned.
    visited: usize,
}

impl SpaceNode {
    fn new(local: LocalSpace, created_frame: u64, row: u32) -> Self {
        Self {
            local,
            resolved: Space { row, ..WINDOW },
            effects: None,
            projection: None,
            children: IndexSet::default(),
            created_frame,
            moved_frame: 0,
            scaled_frame: 0,
            inherited_scale_frame: 0,
            dirty: false,
            changed_generation: 0,
        }
    }
}

impl Spaces {
    pub(super) fn new() -> Self {
        let mut nodes = SlotMap::with_key();
        let root = nodes.insert(SpaceNode::new(LocalSpace::default(), 0, 0));
        Self {
            nodes,
            root,
            free_rows: Vec::new(),
            removed: None,
            scale: 1.0,
            frame: 1,
            dirty: Vec::new(),
            moving: Vec::new(),
            were_moving: Vec::new(),
            changed: Vec::new(),
            change_generation: 1,
            visited: 0,
        }
    }

    /// Returns the scale factor: device pixels per logical pixel.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Returns a space, or `None` if it was removed.
    pub fn get(&self, id: SpaceId) -> Option<&Space> {
        self.nodes.get(id).map(|node| &node.resolved)
    }

    /// Iterates over every space, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (SpaceId, &Space)> {
        self.nodes.iter().map(|(id, node)| (id, &node.resolved))
    }

    pub(crate) fn root(&self) -> SpaceId {
        self.root
    }

    /// Whether a space moved in this frame, and so needs another frame to snap to pixels.
    pub(crate) fn is_moving(&self) -> bool {
        !self.moving.is_empty()
    }

    pub(crate) fn begin_frame(&mut self) {
        self.frame += 1;
        self.were_moving.append(&mut self.moving);
    }

    /// Creates, updates or removes the space in `slot`, so that it matches `local`.
    #[inline]
    pub(crate) fn assign(&mut self, slot: &mut Option<SpaceId>, local: Option<LocalSpace>) {
        match (*slot, local) {
            (None, None) => {}
            (Some(id), Some(local)) => self.update(id, local),
            (None, Some(local)) => *slot = Some(self.insert(local)),
            (Some(id), None) => {
                self.remove(id);
                *slot = None;
            }
        }
    }

    fn insert(&mut self, local: LocalSpace) -> SpaceId {
        let row = self.free_rows.pop().unwrap_or(self.nodes.len() as u32);
        let id = self.nodes.insert_with_key(|_| SpaceNode::new(local, self.frame, row));
        self.nodes[local.parent].children.insert(id);
        self.mark_dirty(id);
        id
    }

    fn remove(&mut self, id: SpaceId) {
        self.detach_from_parent(id);
        if let Some(node) = self.nodes.remove(id) {
            self.free_rows.push(node.resolved.row);
            if let Some(removed) = &mut self.removed {
                removed.insert(id, node);
            }
        }
    }

    fn update(&mut self, id: SpaceId, local: LocalSpace) {
        let old = &self.nodes[id].local;
        if *old == local {
            return;
        }
        if old.parent != local.parent {
            self.detach_from_parent(id);
            self.nodes[local.parent].children.insert(id);
        }
        self.store_pose(id, local.pose);
        self.nodes[id].local = local;
        self.mark_dirty(id);
    }

    /// Sets a space's pose. The space is resolved at once, while it is in the CPU's cache, and
    /// again if an ancestor changes.
    #[inline]
    pub(crate) fn set_pose(&mut self, id: SpaceId, pose: Pose) {
        if self.nodes[id].local.pose != pose {
            self.store_pose(id, pose);
            self.resolve_one(id);
        }
    }

    /// Stores a pose, and records whether the space moved or scaled in this frame.
    #[inline]
    fn store_pose(&mut self, id: SpaceId, pose: Pose) {
        let node = &mut self.nodes[id];
        let old = replace(&mut node.local.pose, pose);
        if node.created_frame != self.frame && old.opacity(1.0) != pose.opacity(1.0) {
            if old.scale != pose.scale {
                node.scaled_frame = self.frame;
            }
            self.record_move(id);
        }
    }

    #[inline]
    fn record_move(&mut self, id: SpaceId) {
        if replace(&mut self.nodes[id].moved_frame, self.frame) != self.frame {
            self.moving.push(id);
        }
    }

    /// Adds a space to those that a renderer must read again.
    #[inline]
    fn record_change(&mut self, id: SpaceId) {
        let generation = &mut self.nodes[id].changed_generation;
        if replace(generation, self.change_generation) != self.change_generation {
            if self.changed.len() > 2 * self.nodes.len() {
                self.changed.retain(|&id| self.nodes.contains_key(id));
            }
            self.changed.push(id);
        }
    }

    fn detach_from_parent(&mut self, id: SpaceId) {
        let parent = self.nodes[id].local.parent;
        if let Some(parent) = self.nodes.get_mut(parent) {
            parent.children.swap_remove(&id);
        }
    }

    pub(super) fn set_scale(&mut self, scale: f64) {
        if replace(&mut self.scale, scale) != scale {
            let ids: Vec<_> = self.nodes.keys().collect();
            for id in ids {
                self.mark_dirty(id);
            }
        }
    }

    fn mark_dirty(&mut self, id: SpaceId) {
        if self.nodes.get_mut(id).is_some_and(|node| !replace(&mut node.dirty, true)) {
            self.dirty.push(id);
        }
    }

    /// Resolves the dirty spaces and their descendants, and returns how many were visited.
    pub(crate) fn resolve(&mut self) -> usize {
        // Spaces that did not move again come to rest. Usually all moved again, and the lists are
        // equal.
        let mut were_moving = take(&mut self.were_moving);
        if were_moving != self.moving {
            were_moving.retain(|&id| {
                self.nodes.get(id).is_some_and(|node| node.moved_frame != self.frame)
            });
            for &id in &were_moving {
                self.mark_dirty(id);
            }
        }
        were_moving.clear();
        self.were_moving = were_moving;
        // The oldest dirty space goes first, because the compose pass marks parents before
        // children.
        self.dirty.reverse();
        while let Some(id) = self.dirty.pop() {
            if self.nodes.get(id).is_some_and(|node| node.dirty) {
                self.resolve_one(id);
            }
        }
        take(&mut self.visited)
    }

    /// Resolves one space, and marks its children dirty if the result changed.
    fn resolve_one(&mut self, id: SpaceId) {
        self.visited += 1;
        let node = &self.nodes[id];
        let parent = self.nodes.get(node.local.parent);
        let inherited_scale_frame =
            node.scaled_frame.max(parent.map_or(0, |parent| parent.inherited_scale_frame));
        let outer = parent.map_or(&WINDOW, |parent| &parent.resolved);
        let mut resolved = self.combine(outer, node, inherited_scale_frame == self.frame);
        if node.effects.is_some()
            || node.projection.is_some()
            || node.local.isolates
            || node.local.inheritance_break == InheritanceBreak::ClipsAndOpacity
        {
            let outer = *outer;
            self.apply_effects(id, &outer, &mut resolved);
        }

        let node = &mut self.nodes[id];
        node.dirty = false;
        let is_new = node.created_frame == self.frame;
        if replace(&mut node.inherited_scale_frame, inherited_scale_frame) == inherited_scale_frame
            && resolved == node.resolved
            && !is_new
        {
            return;
        }
        node.resolved = resolved;
        let children = node.children.len();
        self.record_change(id);
        for index in 0..children {
            let child = self.nodes[id].children[index];
            self.nodes[child].dirty = true;
            self.dirty.push(child);
        }
    }

    /// Returns a space's pose with its offset in device pixels, which are whole while it rests.
    #[inline]
    fn pose_in_device_pixels(&self, node: &SpaceNode) -> Pose {
        let offset = node.local.pose.offset * self.scale;
        // Most spaces only clip, and rounding is a call into the maths library.
        let is_exact =
            node.moved_frame == self.frame || node.local.has_exact_offset || offset == Vec2::ZERO;
        node.local.pose.offset(if is_exact { offset } else { offset.round() })
    }

    /// Combines a space's local values with its resolved parent, `outer`.
    #[inline]
    fn combine(&self, outer: &Space, node: &SpaceNode, is_zooming: bool) -> Space {
        let local = &node.local;
        let base = local.inheritance_break.transform_base(outer);
        let is_inside = local.inheritance_break == InheritanceBreak::Nothing;
        let resting = node.moved_frame != self.frame;
        let pose = self.pose_in_device_pixels(node);
        let (transform, raster_scale) = if pose.is_translation() && node.scaled_frame != self.frame
        {
            (
                base.transform
                    .with_translation((base.transform * pose.offset.to_point()).to_vec2()),
                base.raster_scale,
            )
        } else {
            let transform = base.transform
                * pose.transform_about_pivot(Affine::scale(self.scale) * local.pivot);
            (transform, raster_scale(transform, is_zooming))
        };
        // A space that breaks inheritance is drawn outside its ancestors' opacity groups.
        let (total, inherited, group_depth) = match local.inheritance_break {
            InheritanceBreak::Nothing => (outer.total_opacity, outer.opacity, outer.group_depth),
            InheritanceBreak::ClipsAndTransform => (outer.total_opacity, outer.total_opacity, 0),
            InheritanceBreak::ClipsAndOpacity => (1.0, 1.0, 0),
        };
        let opacity = pose.opacity * inherited;
        let isolates = local.isolates && group_depth < MAX_NESTED_GROUPS;
        Space {
            row: node.resolved.row,
            transform,
            plane: base.plane,
            filter: outer.filter.filter(|_| is_inside),
            is_turned_over: base.is_turned_over,
            opacity: if isolates { 1.0 } else { opacity },
            group_opacity: isolates.then_some(opacity),
            total_opacity: pose.opacity * total,
            group_depth: group_depth + u8::from(isolates),
            snaps: resting && base.snaps && is_axis_aligned(transform),
            raster_scale,
            clip: local.clip,
            outer_clip: outer.innermost_clip().filter(|_| is_inside),
        }
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    pub(super) fn take_changes(&mut self) -> Vec<SpaceId> {
        self.change_generation += 1;
        let next = Vec::with_capacity(self.changed.len());
        replace(&mut self.changed, next)
    }
}

fn is_axis_aligned(transform: Affine) -> bool {
    let [_, b, c, ..] = transform.as_coeffs();
    b.abs().max(c.abs()) < 1e-9
}

/// Returns the scale to rasterise text at. While the scale animates, text is rasterised only at
/// powers of two and stretched in between.
fn raster_scale(transform: Affine, is_zooming: bool) -> f64 {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let zoom = (a * a + b * b).max(c * c + d * d).sqrt();
    match is_zooming {
        true => (zoom / 1.25).log2().ceil().exp2().max(1.0),
        false => (zoom * 1e4).round() / 1e4,
    }
}
