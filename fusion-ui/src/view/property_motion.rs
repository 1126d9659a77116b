//! Animates the changes of one property, by the view's own mover or by that of `animate`.

use fusion_animate::{Animatable, Mover, Transition};
use fusion_core::__private::{follow_motion, motion_value};
use fusion_core::{Observer, Prop, Scope, Value, untrack};

use crate::tree::{MoverSource, Node, NodeFlags, ViewHandle};

/// The animation spec that a view's `transition` modifier set, for changes of its paint, transform
/// and opacity.
pub(crate) struct PropertyTransition(pub Prop<Mover>);

/// Which movers animate a property.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AnimatedBy {
    TransitionOrAnimate,
    /// Only `animate`, for a property that changes layout, which `transition` leaves alone.
    Animate,
}

/// The transition that stores a property's values while the property is animated.
struct PropertyMotion<T: 'static> {
    scope: Scope,
    goal: Value<T>,
    mover: Value<MoverSource>,
}

impl<T: Animatable> PropertyMotion<T> {
    /// Makes a transition at rest on `start`.
    fn new(start: T, mover: MoverSource, store: impl Fn(T) + 'static) -> Self {
        let scope = Scope::new();
        scope.run(|| {
            let goal = motion_value(start);
            let mover = motion_value(mover);
            let shown = untrack(|| Transition::new(goal, move || mover.with(MoverSource::get)));
            follow_motion(Observer::on_change(shown, store));
            Self { scope, goal, mover }
        })
    }
}

/// Returns the mover for a change of a property that is being made now, if the change has one.
#[inline]
fn mover_for_change(view: ViewHandle, animated_by: AnimatedBy) -> Option<MoverSource> {
    let own = match animated_by {
        AnimatedBy::TransitionOrAnimate => view.find_attachment::<PropertyTransition>(),
        AnimatedBy::Animate => None,
    };
    // A view that is not on screen has no look to start from.
    let is_shown = |node: &Node| node.has_flags(NodeFlags::MOUNTED | NodeFlags::WAS_SHOWN);
    own.map(|transition| MoverSource::Own(transition.0))
        .or_else(|| MoverSource::current().filter(|_| view.read_node(is_shown) == Some(true)))
}

/// Wraps the property setter `store`, so that changes of the property animate. The `Transition` is
/// created at the first change whose mover takes time, and ends at a change that has no mover.
pub(super) fn with_motion<T: Animatable>(
    view: ViewHandle,
    animated_by: AnimatedBy,
    store: impl Fn(T) + Copy + 'static,
) -> impl FnMut(T) {
    let scope = Scope::current();
    let mut last = None::<T>;
    let mut motion = None::<Box<PropertyMotion<T>>>;
    move |value| {
        let Some(start) = last.replace(value.clone()) else { return store(value) };
        let Some(mover) = mover_for_change(view, animated_by) else {
            if let Some(motion) = motion.take() {
                motion.scope.dispose();
            }
            return store(value);
        };
        if motion.is_none() && mover.peek() == Mover::instant() {
            return store(value);
        }
        let motion = motion.get_or_insert_with(|| {
            Box::new(scope.run(|| PropertyMotion::new(start, mover.clone(), store)))
        });
        motion.mover.set(mover);
        motion.goal.set(value);
    }
}
