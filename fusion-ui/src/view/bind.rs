//! Binds a node's stored properties to constants or to state.

use std::panic::Location;
use std::sync::atomic::{AtomicU64, Ordering};

use fusion_animate::{Animatable, Vec2};
use fusion_core::__private::{Source, follow_motion};
use fusion_core::{Observer, Report, ReportKind, report};

use super::property_motion::{AnimatedBy, with_motion};
use crate::property_value::PropertyValue;
use crate::style::Pose;
use crate::tree::{CallSite, DirtyFlags, Node, StyleProperties, Tree, ViewHandle, ViewId};

/// Describes a property of a node: how to store it, and the passes that a change affects.
pub(crate) struct PropertyDescriptor<T> {
    name: &'static str,
    dirty: DirtyFlags,
    store: fn(&mut Node, T),
    /// The property's flag among those that a part's style can set, if it is one of them.
    in_style: StyleProperties,
}

impl<T> PropertyDescriptor<T> {
    pub(crate) const fn new(
        name: &'static str,
        dirty: DirtyFlags,
        store: fn(&mut Node, T),
    ) -> Self {
        Self { name, dirty, store, in_style: StyleProperties::empty() }
    }

    /// Marks the property as one that a part's style can set too.
    pub(crate) const fn in_style(self, in_style: StyleProperties) -> Self {
        Self { in_style, ..self }
    }

    /// Stores a value of a part's style, unless a modifier has set the property.
    pub(crate) fn store_from_style(&self, tree: &mut Tree, id: ViewId, value: T) {
        if !tree[id].set_by_modifiers.intersects(self.in_style) {
            (self.store)(&mut tree[id], value);
            tree.mark_dirty(id, self.dirty);
        }
    }
}

/// Calls `apply` once for a constant property, or with each distinct value of a reactive one. An
/// invalid value is skipped, and reported at the caller's location.
#[track_caller]
pub(crate) fn observe_property<T: PropertyValue>(
    modifier: &'static str,
    source: Source<T>,
    mut apply: impl FnMut(T) + 'static,
) {
    let site = Location::caller();
    match source {
        Source::Constant(value) if value.is_valid() => apply(value),
        Source::Constant(value) => report_invalid(modifier, &value, site),
        Source::Reactive(read) => {
            let mut last = None;
            let mut was_valid = true;
            let observer = Observer::new(move || {
                let value = read();
                let is_valid = value.is_valid();
                if is_valid && last.as_ref() != Some(&value) {
                    last = Some(value.clone());
                    apply(value);
                } else if was_valid && !is_valid {
                    report_invalid(modifier, &value, site);
                }
                was_valid = is_valid;
            });
            follow_motion(observer);
        }
    }
}

#[cold]
fn report_invalid(modifier: &str, value: &dyn std::fmt::Debug, site: CallSite) {
    let message = format!("`{modifier}` was given {value:?}, which is not finite, and ignored it");
    report(Report::new(ReportKind::InvalidValue, message, site));
}

/// Binds properties to `source`, replacing any earlier binding of the same properties.
#[track_caller]
pub(crate) fn bind_properties<T: PropertyValue>(
    view: ViewHandle,
    modifier: &'static str,
    source: Source<T>,
    properties: &'static [PropertyDescriptor<T>],
) {
    let store = take_over_properties(view, &source, properties);
    observe_property(modifier, source, store);
}

/// Binds properties like [`bind_properties`], and animates their changes if the view has a
/// transition or `animate` made them.
#[track_caller]
pub(crate) fn bind_animated<T: PropertyValue + Animatable>(
    view: ViewHandle,
    modifier: &'static str,
    source: Source<T>,
    properties: &'static [PropertyDescriptor<T>],
) {
    let store = take_over_properties(view, &source, properties);
    observe_property(modifier, source, with_motion(view, AnimatedBy::TransitionOrAnimate, store));
}

/// Binds properties that change both layout and what is drawn. `animate` moves their values, since
/// a glide of the boxes alone would leave the drawing to jump.
#[track_caller]
pub(crate) fn bind_interpolated<T: PropertyValue + Animatable>(
    view: ViewHandle,
    modifier: &'static str,
    source: Source<T>,
    properties: &'static [PropertyDescriptor<T>],
) {
    let store = take_over_properties(view, &source, properties);
    observe_property(modifier, source, with_motion(view, AnimatedBy::Animate, store));
}

/// Adds a transform and opacity to those that a view combines, and binds one of its components to
/// `source`.
#[track_caller]
pub(crate) fn add_pose<T: PropertyValue + Animatable>(
    view: ViewHandle,
    modifier: &'static str,
    source: Source<T>,
    set: fn(Pose, T) -> Pose,
) {
    let slot = PoseHandle::new(view);
    observe_property(
        modifier,
        source,
        with_motion(view, AnimatedBy::TransitionOrAnimate, move |value| {
            slot.set_pose(set(Pose::new(), value))
        }),
    );
}

/// Adds a rotation about `axis` to the 3D rotations that a view sums, and binds its angle to
/// `source`.
#[track_caller]
pub(crate) fn add_tilt(view: ViewHandle, modifier: &'static str, source: Source<f64>, axis: Vec2) {
    let added = view.edit_node(DirtyFlags::COMPOSE, |node| {
        let tilts = &mut node.effects_mut().tilts;
        tilts.push(Vec2::ZERO);
        tilts.len() - 1
    });
    let Some(index) = added else { return };
    let store = move |angle: f64| {
        view.edit_node(DirtyFlags::COMPOSE, |node| {
            node.effects_mut().tilts[index] = axis * (angle % std::f64::consts::TAU);
        });
    };
    observe_property(modifier, source, with_motion(view, AnimatedBy::TransitionOrAnimate, store));
}

/// A handle to one of the transforms and opacities that a view combines.
#[derive(Clone, Copy)]
pub(crate) struct PoseHandle(ViewHandle, usize);

impl PoseHandle {
    pub(crate) fn new(view: ViewHandle) -> Self {
        let index = view.edit_node(DirtyFlags::COMPOSE, |node| {
            node.presentation.poses.reserve_exact(1);
            node.presentation.poses.push(Pose::new());
            node.presentation.poses.len() - 1
        });
        Self(view, index.unwrap_or_default())
    }

    /// Returns this handle's index in the view's list of transforms and opacities.
    pub(crate) fn pose_index(self) -> usize {
        self.1
    }

    #[inline]
    pub(crate) fn set_pose(self, pose: Pose) {
        self.0.with_tree_and_id(|tree, id| tree.set_pose(id, self.1, pose.clamped_to_finite()));
    }
}

/// Makes a new binding replace any earlier binding of some properties, and returns their setter.
/// The setter skips any property that a later binding has taken over.
fn take_over_properties<T: Clone + 'static>(
    view: ViewHandle,
    source: &Source<T>,
    properties: &'static [PropertyDescriptor<T>],
) -> impl Fn(T) + Copy + use<T> {
    static NEXT_BINDING_ID: AtomicU64 = AtomicU64::new(0);
    let binding_id = matches!(source, Source::Reactive(_))
        .then(|| NEXT_BINDING_ID.fetch_add(1, Ordering::Relaxed));
    view.edit_node(DirtyFlags::empty(), |node| {
        node.set_by_modifiers.extend(properties.iter().map(|property| property.in_style));
        if binding_id.is_none() && node.binding_owners.is_empty() {
            return;
        }
        node.binding_owners
            .retain(|(name, _)| properties.iter().all(|property| property.name != *name));
        node.binding_owners
            .extend(properties.iter().filter_map(|property| Some((property.name, binding_id?))));
    });
    move |value: T| {
        view.with_tree_and_id(|tree, id| {
            for property in properties {
                if binding_id.is_none_or(|binding_id| {
                    tree[id].binding_owners.contains(&(property.name, binding_id))
                }) {
                    let value = value.clone();
                    let store = move |node: &mut Node| (property.store)(node, value);
                    tree.store_property(id, property.name, property.dirty, store);
                }
            }
        });
    }
}
