//! The scene that a renderer draws: primitives in paint order, each referring to a space.
//!
//! A primitive's position is the one that layout gave it. Transforms, opacities and clips are all
//! in the table of [`Spaces`], so moving or fading a subtree changes none of its primitives.

mod external;
mod look;
pub(crate) mod outline;
mod polyline;
mod recording;
mod shape;
mod shape_error;
mod spaces;

use std::mem::{replace, take};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fusion_animate::{Color, Size, Vec2};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;

pub use external::ExternalContent;
pub(crate) use look::{AnchorPlace, Look, MountedLook, SharedBox, Successions};
pub(crate) use recording::{MountedSpaces, Recording, SpaceEffect};
pub use shape::{Fill, PathFill, PathGradient, Shape};
pub(crate) use shape_error::ShapeError;
pub use spaces::{Backdrop, Effects, Space, SpaceId, Spaces};
pub(crate) use spaces::{InheritanceBreak, LocalEffects, LocalSpace};

slotmap::new_key_type! {
    /// Identifies a primitive in a scene, until the primitive is removed.
    pub struct PrimitiveId;
}

/// One item of the display list: a shape, with its position and its space.
#[derive(PartialEq, Debug)]
pub struct Primitive {
    /// The space whose transform, opacity and clip apply to the shape.
    pub space: SpaceId,
    /// The position at which the shape's view was laid out in the window, in logical pixels.
    pub origin: Vec2,
    /// The shape, relative to `origin`.
    pub shape: Shape,
}

/// The primitives of a view that is isolated or has effects, which may be drawn as one layer.
#[derive(Clone, PartialEq, Debug)]
pub struct Group {
    /// The view's space.
    pub space: SpaceId,
    /// The range of the group's primitives in [`Scene::order`].
    pub range: Range<usize>,
    /// The number of groups inside this one, which follow it in [`Scene::groups`].
    pub descendants: usize,
    /// The primitive whose alpha is the group's mask. It is the last one in `range`.
    pub mask: Option<PrimitiveId>,
    /// Whether the clips around the group apply once, to its finished picture.
    pub is_isolated: bool,
    /// Whether the group or one inside it blurs its backdrop, which needs no primitive.
    pub has_backdrop: bool,
}

/// The changes to a scene since a renderer last called [`Scene::take_changes`].
#[derive(Debug)]
pub struct Changes {
    /// The token to pass to the next [`Scene::take_changes`].
    pub token: u64,
    /// Whether the renderer must read the whole scene: primitives were added, removed or reordered,
    /// or this renderer has not seen the scene before.
    pub everything: bool,
    /// The primitives that changed in place. Some may have been removed since.
    pub primitives: Vec<PrimitiveId>,
    /// The spaces that changed. Some may have been removed since.
    pub spaces: Vec<SpaceId>,
}

/// The retained display list of one window.
#[derive(Debug)]
pub struct Scene {
    /// The window's size, in logical pixels.
    pub size: Size,
    /// The colour behind all primitives.
    pub background: Color,
    /// The table of transforms, opacities and clips.
    pub spaces: Spaces,
    primitives: SlotMap<PrimitiveId, Primitive>,
    /// The primitives that were removed since the last paint, if a shared view's look may need them.
    removed: FxHashMap<PrimitiveId, Primitive>,
    order: Vec<PrimitiveId>,
    /// The buffer of the order before this one, in which the next is built.
    spare_order: Vec<PrimitiveId>,
    groups: Vec<Group>,
    changed: Vec<PrimitiveId>,
    all_changed: bool,
    /// Whether the background or the flash time has changed.
    needs_frame: bool,
    flash_time: Option<f64>,
    token: u64,
}

impl Scene {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            background: Color::WHITE,
            spaces: Spaces::new(),
            primitives: SlotMap::with_key(),
            removed: FxHashMap::default(),
            order: Vec::new(),
            spare_order: Vec::new(),
            groups: Vec::new(),
            changed: Vec::new(),
            all_changed: true,
            needs_frame: false,
            flash_time: None,
            token: u64::MAX,
        }
    }

    /// Returns the visible primitives, back to front.
    pub fn order(&self) -> impl Iterator<Item = (PrimitiveId, &Primitive)> {
        self.order.iter().filter_map(|&id| Some((id, self.primitives.get(id)?)))
    }

    /// Returns the groups, back to front, each before its descendants.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Returns a primitive, or `None` if it was removed.
    pub fn primitive(&self, id: PrimitiveId) -> Option<&Primitive> {
        self.primitives.get(id)
    }

    /// Whether the scene has changed since the last [`take_changes`](Self::take_changes).
    pub fn has_changes(&self) -> bool {
        self.all_changed
            || self.needs_frame
            || !self.changed.is_empty()
            || self.spaces.has_changes()
    }

    /// Returns the changes since the call that returned `token`. For any other token, the result
    /// says that everything changed.
    pub fn take_changes(&mut self, token: Option<u64>) -> Changes {
        static NEXT_TOKEN: AtomicU64 = AtomicU64::new(0);
        let everything = take(&mut self.all_changed) || token != Some(self.token);
        self.needs_frame = false;
        self.token = NEXT_TOKEN.fetch_add(1, Ordering::Relaxed);
        let primitives = take(&mut self.changed);
        let spaces = self.spaces.take_changes();
        Changes { token: self.token, everything, primitives, spaces }
    }

    pub(crate) fn resize(&mut self, size: Size, scale: f64) {
        self.all_changed |= (size, scale) != (self.size, self.spaces.scale());
        self.size = size;
        self.spaces.set_scale(scale);
    }

    pub(crate) fn set_background(&mut self, color: Color) {
        self.needs_frame |= self.background != color;
        self.background = color;
    }

    /// Returns the time, in seconds, by which a renderer fades a tint over the areas that it redraws,
    /// or `None` if it is not to tint them.
    pub fn flash_time(&self) -> Option<f64> {
        self.flash_time
    }

    #[cfg(feature = "inspector")]
    pub(crate) fn set_flash_time(&mut self, time: Option<f64>) {
        self.needs_frame |= self.flash_time != time;
        self.flash_time = time;
    }

    pub(crate) fn insert(&mut self, primitive: Primitive) -> PrimitiveId {
        self.primitives.insert(primitive)
    }

    pub(crate) fn remove(&mut self, id: PrimitiveId) {
        let removed = self.primitives.remove(id).filter(|_| self.spaces.keeps_removed());
        self.removed.extend(removed.map(|primitive| (id, primitive)));
    }

    /// Returns a primitive that is in the scene, or was at the last paint.
    fn last_known(&self, id: PrimitiveId) -> Option<&Primitive> {
        self.primitives.get(id).or_else(|| self.removed.get(&id))
    }

    /// Drops what was removed, once the paint order no longer refers to it.
    pub(crate) fn forget_removed(&mut self) {
        self.removed = FxHashMap::default();
        self.spaces.forget_removed();
    }

    pub(crate) fn replace(&mut self, id: PrimitiveId, primitive: Primitive) {
        if self.primitives[id] != primitive {
            self.primitives[id] = primitive;
            self.mark_changed(id);
        }
    }

    /// Moves a primitive to another space or origin, and keeps its shape.
    pub(crate) fn relocate(&mut self, id: PrimitiveId, space: SpaceId, origin: Vec2) {
        let primitive = &mut self.primitives[id];
        primitive.space = space;
        primitive.origin = origin;
        self.mark_changed(id);
    }

    /// Returns the paint order, which may still list primitives that were removed since it was set.
    pub(crate) fn primitive_ids(&self) -> &[PrimitiveId] {
        &self.order
    }

    /// Returns an empty list in which to build the next paint order.
    pub(crate) fn take_spare_order(&mut self) -> Vec<PrimitiveId> {
        self.spare_order.clear();
        take(&mut self.spare_order)
    }

    pub(crate) fn set_order(&mut self, order: Vec<PrimitiveId>, groups: Vec<Group>) {
        self.all_changed |= self.order != order || self.groups != groups;
        self.spare_order = replace(&mut self.order, order);
        self.groups = groups;
    }

    fn mark_changed(&mut self, id: PrimitiveId) {
        // The list stays bounded even if no renderer ever takes it.
        if self.changed.len() > self.primitives.len() {
            self.changed.clear();
            self.all_changed = true;
        }
        self.changed.push(id);
    }
}
