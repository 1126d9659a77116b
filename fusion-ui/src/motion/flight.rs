//! A flight takes a shared or dropped view from an [`Appearance`] to its own place.
//!
//! The view's layout animation moves the box. The flight adds the scale, rotation, corner radii,
//! opacity and clip, and keeps the view in the top layer.

use std::cell::Cell;
use std::rc::Rc;

use fusion_animate::{Affine, Mover, Transition, Vec2};
use fusion_core::Prop;

use super::appearance::Appearance;
use super::flight_clip::RelativeClip;
use super::layout_animation::LayoutAnimation;
use super::presence::is_entering_or_leaving;
use crate::style::{Pose, Radii};
use crate::tree::{DirtyFlags, MoverSource, Node, NodeKind, Tree, TreeId, ViewHandle, ViewId};
use crate::view::PoseHandle;

/// What is left of a flight besides the box: the extra scale on each axis in percent, the rotation
/// in degrees, and the share of the flight in percent. These units suit a mover made for pixels.
type Remainder = [f64; 4];

/// Where in the paint order a view flies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FlightDepth {
    /// In the top layer, free of the clips and the opacity of its ancestors.
    AboveAll,
    /// Among its siblings, as at rest.
    InPlace,
}

/// What a flight passes on to the flight that interrupts it.
#[derive(Clone, Copy)]
pub(super) struct Handover {
    velocity: Remainder,
    rank: Option<u64>,
}

/// The state of a flight that is under way.
#[derive(Clone, Copy)]
struct Course {
    remainder: Transition<Remainder>,
    radii_delta: Radii,
    start_clip: RelativeClip,
    /// The start of the view's layout animation with which this course began.
    box_start: u64,
    /// The radii and the clip as they were last presented, and how much of the course then remained.
    shown_radii: Radii,
    shown_clip: RelativeClip,
    remaining: f64,
    /// How much of the cross-fade remained when this course began.
    fade_start: f64,
    opacity: FlightOpacity,
    /// The flight's place among those in the top layer, or `None` if the view flies in place.
    rank: Option<u64>,
}

/// The opacity of a view in flight.
///
/// In the top layer the view stays opaque while the page around its place fades in. It must still
/// end at its ancestors' opacity, and fade with them if they fade out.
#[derive(Clone, Copy)]
struct FlightOpacity {
    /// The ancestors' opacity at the last update.
    ambient: f64,
    /// The opacity that stands in for the ancestors'.
    base: f64,
    /// How much more opaque than `base` the view took off.
    excess: f64,
}

impl FlightOpacity {
    /// Follows a change of the ancestors' opacity with no jump, so that both reach 0 or 1 together.
    fn follow(&mut self, ambient: f64) {
        if ambient < self.ambient {
            self.base *= ambient / self.ambient;
            self.excess *= ambient / self.ambient;
        } else if ambient > self.ambient {
            self.base = 1.0 - (1.0 - self.base) * (1.0 - ambient) / (1.0 - self.ambient);
        }
        self.ambient = ambient;
    }
}

pub(crate) struct Flight {
    view: ViewHandle,
    animation: Rc<LayoutAnimation>,
    slot: PoseHandle,
    remainder: Cell<Option<Transition<Remainder>>>,
    course: Cell<Option<Course>>,
}

impl Flight {
    pub(super) fn of(node: &Node) -> Option<Rc<Self>> {
        node.attachments_of_type().next_back()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.course.get().is_some()
    }

    pub(super) fn handover(&self) -> Option<Handover> {
        let Course { remainder, rank, .. } = self.course.get()?;
        Some(Handover { velocity: remainder.velocity(), rank })
    }

    /// Shows `view` as `from`, and animates it to its own place.
    pub(crate) fn start(
        view: ViewHandle,
        from: &Appearance,
        mover: Prop<Mover>,
        depth: FlightDepth,
    ) {
        let flight = view.attachment_or_insert_with(|| Self {
            view,
            animation: LayoutAnimation::get_or_attach(view),
            slot: PoseHandle::new(view),
            remainder: Cell::new(None),
            course: Cell::new(None),
        });
        if mover.peek() == Mover::instant() || flight.take_off(from, mover, depth).is_none() {
            Self::cancel(view);
        }
    }

    /// Puts a view in its own place at once, whether it was flying or gliding.
    pub(crate) fn cancel(view: ViewHandle) {
        if let Some(animation) = view.find_attachment::<LayoutAnimation>() {
            animation.stop();
        }
        if let Some(flight) = view.find_attachment::<Self>() {
            flight.land();
        }
    }

    fn take_off(&self, from: &Appearance, mover: Prop<Mover>, depth: FlightDepth) -> Option<()> {
        let departure = self.view.with_tree_and_id(|tree, id| {
            from.departure_of(tree, id, self.resting_pose(&tree[id]))
        })??;
        self.animation.restart(departure.delta, departure.velocity, MoverSource::Own(mover));
        let remainder =
            self.remainder.get().unwrap_or_else(|| self.animation.transition_towards([0.0; 4]));
        self.remainder.set(Some(remainder));
        let scale = (departure.scale - Vec2::new(1.0, 1.0)) * 100.0;
        remainder.set_position([scale.x, scale.y, departure.rotation.to_degrees(), 100.0]);
        let [x, y, turn, _] = from.flight.map_or([0.0; 4], |flight| flight.velocity);
        remainder.set_velocity([x, y, turn, 0.0]);

        self.view.with_tree_and_id(|tree, id| {
            let is_raised = depth == FlightDepth::AboveAll && tree[id].kind != NodeKind::Layer;
            let rank = is_raised.then(|| {
                tree.motion.raised_flights += 1;
                from.flight.and_then(|flight| flight.rank).unwrap_or(tree.motion.raised_flights)
            });
            if is_raised || tree[id].is_in_top_layer() {
                tree.set_drawn_above_all(id, is_raised);
            }
            self.course.set(Some(Course {
                remainder,
                radii_delta: radii_delta_to(&mut tree[id], from.radii),
                start_clip: from.clip,
                box_start: self.animation.start_count(),
                shown_radii: from.radii,
                shown_clip: from.clip,
                remaining: 1.0,
                fade_start: 1.0,
                opacity: self.starting_opacity(tree, id, from.opacity, is_raised),
                rank,
            }));
            tree.set_cross_fade(id, None);
            tree.motion.flights.insert(id);
            tree.motion.has_unsorted_flights |= is_raised;
            self.present(tree, id);
        })
    }

    fn starting_opacity(
        &self,
        tree: &Tree,
        id: ViewId,
        shown: f64,
        is_raised: bool,
    ) -> FlightOpacity {
        let ambient = ambient_opacity(tree, id);
        let mut kept = self.resting_pose(&tree[id]).opacity;
        if !is_raised {
            kept *= ambient;
        }
        let start = if kept > 0.0 { (shown / kept).min(1.0) } else { 1.0 };
        let base = if is_raised && !has_fading_ancestor(tree, id) { ambient } else { 1.0 };
        FlightOpacity { ambient, base, excess: start - base }
    }

    /// Returns the pose that the view will have when the flight is over.
    fn resting_pose(&self, node: &Node) -> Pose {
        let poses = node.presentation.poses.iter().enumerate();
        let others = poses.filter(|&(index, _)| index != self.slot.pose_index());
        let pose = others.map(|(_, pose)| pose).fold(Pose::new(), Pose::combine_poses);
        pose.offset(pose.offset - node.presented_box().own.offset)
    }

    /// Writes the present state of the flight into the view's presentation.
    fn present(&self, tree: &mut Tree, id: ViewId) {
        let Some(mut course) = self.course.get() else { return };
        let [scale_x, scale_y, degrees, percent] = course.remainder.peek();
        let remaining = (percent / 100.0).clamp(0.0, 1.0);
        let mut clip = None;
        if course.rank.is_some() {
            course.opacity.follow(ambient_opacity(tree, id));
            course.shown_clip = self.resting_clip(tree, id).mix(course.start_clip, remaining);
            clip = course.shown_clip.shape_around(tree[id].drawn_size());
        }
        let pose = Pose::new()
            .scale_x(1.0 + scale_x / 100.0)
            .scale_y(1.0 + scale_y / 100.0)
            .rotation(degrees.to_radians())
            .opacity(course.opacity.base + course.opacity.excess * remaining)
            .clamped_to_finite();
        let radii_delta = Radii::default().zip_with(course.radii_delta, |_, it| it * remaining);

        if tree[id].presentation.poses[self.slot.pose_index()] != pose {
            tree.set_pose(id, self.slot.pose_index(), pose);
        }
        let node = &mut tree[id];
        let mut dirty = DirtyFlags::empty();
        if node.presented_box_mut().radii_delta.replace(radii_delta) != Some(radii_delta) {
            dirty |= DirtyFlags::COMPOSE | DirtyFlags::PAINT;
        }
        if std::mem::replace(&mut node.presented_box_mut().flight_clip, clip) != clip {
            dirty |= DirtyFlags::COMPOSE;
        }
        let shown_radii = node.corner_radii();
        self.course.set(Some(Course { shown_radii, remaining, ..course }));
        tree.mark_dirty(id, dirty);
        tree.advance_cross_fade(id, course.fade_start * remaining);
    }

    /// Starts the course afresh from what is shown, if layout has given the view another place. The
    /// clips and the radii at that place are different ones.
    fn follow_new_place(&self) {
        let box_start = self.animation.start_count();
        let Some(course) = self.course.get().filter(|it| it.box_start != box_start) else { return };
        let radii_delta = self
            .view
            .with_tree_and_id(|tree, id| radii_delta_to(&mut tree[id], course.shown_radii));
        let Some(radii_delta) = radii_delta else { return };
        let [scale_x, scale_y, degrees, _] = course.remainder.peek();
        let [x, y, turn, _] = course.remainder.velocity();
        course.remainder.set_position([scale_x, scale_y, degrees, 100.0]);
        course.remainder.set_velocity([x, y, turn, 0.0]);
        let excess = course.opacity.excess * course.remaining;
        let opacity = FlightOpacity { excess, ..course.opacity };
        self.course.set(Some(Course {
            radii_delta,
            start_clip: course.shown_clip,
            box_start,
            fade_start: course.fade_start * course.remaining,
            opacity,
            ..course
        }));
    }

    /// Measures the clips that will cut the view when the flight is over.
    fn resting_clip(&self, tree: &Tree, id: ViewId) -> RelativeClip {
        let node = &tree[id];
        let presented = node.presented_box();
        let extra = (presented.total_delta() - presented.own).size;
        let size = node.layout_rect().size() + extra.to_size();
        let fractions = node.presentation.pivot;
        let pivot = (size.width * fractions.x, size.height * fractions.y).into();
        let to_parent = Affine::translate(node.layout_rect().origin().to_vec2())
            * self.resting_pose(node).transform_about_pivot(pivot);
        RelativeClip::of_ancestors(tree, id, to_parent, size)
    }

    /// Whether the view has arrived, and would look the same among its siblings.
    fn can_land(&self, tree: &Tree, id: ViewId) -> bool {
        self.course.get().is_none_or(|Course { remainder, opacity, rank, .. }| {
            let awaits_ancestors =
                rank.is_some() && opacity.base != opacity.ambient && has_fading_ancestor(tree, id);
            !self.animation.is_running() && !remainder.is_moving() && !awaits_ancestors
        })
    }

    fn land(&self) {
        let course = self.course.take();
        if let Some(Course { remainder, .. }) = course.filter(|it| it.remainder.is_moving()) {
            remainder.set_position([0.0; 4]);
            remainder.set_velocity([0.0; 4]);
        }
        self.slot.set_pose(Pose::new());
        self.view.with_tree_and_id(|tree, id| {
            let presented = tree[id].presented_box_mut();
            presented.radii_delta = None;
            presented.flight_clip = None;
            tree.mark_dirty(id, DirtyFlags::COMPOSE | DirtyFlags::PAINT);
            tree.set_cross_fade(id, None);
            tree.motion.flights.swap_remove(&id);
            if tree[id].is_in_top_layer() {
                tree.set_drawn_above_all(id, false);
            }
        });
    }
}

/// Returns what has to be added to a view's own corner radii for the view to show `radii`.
fn radii_delta_to(node: &mut Node, radii: Radii) -> Radii {
    node.presented_box_mut().radii_delta = None;
    let own = node.corner_radii().fitted_to(node.layout_rect().size());
    radii.zip_with(own, |shown, own| shown - own)
}

fn ambient_opacity(tree: &Tree, id: ViewId) -> f64 {
    tree[id].parent.map_or(1.0, |parent| tree.effective_opacity(parent))
}

fn has_fading_ancestor(tree: &Tree, id: ViewId) -> bool {
    tree.ancestors(id).skip(1).any(|outer| is_entering_or_leaving(&tree[outer]))
}

/// Orders the flights in the top layer by rank, each above the flights that it lies in. Overlays
/// keep their places between them.
fn sort_raised_flights(tree: &mut Tree) {
    let rank_of = |id: ViewId| Flight::of(&tree[id])?.course.get()?.rank;
    let places: Vec<usize> = (0..tree.top_layer.len())
        .filter(|&place| rank_of(tree.top_layer[place]).is_some())
        .collect();
    let mut views: Vec<ViewId> = places.iter().map(|&place| tree.top_layer[place]).collect();
    views.sort_by_cached_key(|&id| {
        (tree.ancestors(id).filter_map(rank_of).max(), tree[id].inherited.depth)
    });
    for (place, view) in places.into_iter().zip(views) {
        tree.top_layer[place] = view;
    }
}

/// Presents every flight as it is now, outermost first, and ends those that have arrived.
pub(super) fn update_flights(tree_id: TreeId) {
    let flights: Vec<Rc<Flight>> = tree_id.with_tree(|tree| {
        tree.motion.flights.retain(|&id| tree.nodes.contains_key(id));
        if std::mem::take(&mut tree.motion.has_unsorted_flights) {
            sort_raised_flights(tree);
        }
        let mut views: Vec<ViewId> = tree.motion.flights.iter().copied().collect();
        views.sort_by_key(|&id| tree[id].inherited.depth);
        views.into_iter().filter_map(|id| Flight::of(&tree[id])).collect()
    });
    for flight in flights {
        flight.follow_new_place();
        let has_arrived = flight.view.with_tree_and_id(|tree, id| {
            flight.present(tree, id);
            flight.can_land(tree, id)
        });
        if has_arrived == Some(true) {
            flight.land();
        }
    }
}
