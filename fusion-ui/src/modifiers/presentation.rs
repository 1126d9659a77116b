//! The modifiers that move, scale, rotate, fade and blur a view without laying it out or painting it
//! again.

use std::rc::Rc;

use fusion_animate::{Gradient, Mover, Point, Vec2};
use fusion_core::IntoProp;

use crate::style::Pose;
use crate::tree::{DirtyFlags, Node, NodeFlags};
use crate::view::{PropertyDescriptor, PropertyTransition, View, add_pose, add_tilt};

/// The largest standard deviation of a blur, in logical pixels.
const MAX_BLUR: f64 = 1_000.0;

macro_rules! poses {
    ($($(#[$doc:meta])+ fn $name:ident($argument:ident: $type:ty) => $set:expr;)+) => {$(
        $(#[$doc])+
        #[track_caller]
        fn $name<M>(self, $argument: impl IntoProp<$type, M>) -> Self {
            add_pose(self.root().handle, stringify!($name), $argument.into_source(), $set);
            self
        }
    )+};
}

/// Modifiers that transform, fade or blur a view after layout, like CSS `transform`, `opacity` and
/// `filter`.
///
/// These modifiers never change layout. Drawing, clips, hit tests and focus all follow them. When a
/// modifier is repeated, offsets and rotations add up, and scales and opacities multiply.
pub trait PresentationModifiers: View {
    poses! {
        /// Translates the view, in logical pixels.
        #[doc(alias = "translate")]
        fn offset(offset: Vec2) => Pose::offset;
        /// Translates the view to the right, in logical pixels.
        #[doc(alias = "translateX")]
        fn offset_x(pixels: f64) => Pose::offset_x;
        /// Translates the view downwards, in logical pixels.
        #[doc(alias = "translateY")]
        fn offset_y(pixels: f64) => Pose::offset_y;
        /// Scales the view about its [`origin`](Self::origin).
        fn scale(factor: f64) => Pose::scale;
        /// Scales the view horizontally about its [`origin`](Self::origin).
        #[doc(alias = "scaleX")]
        fn scale_x(factor: f64) => Pose::scale_x;
        /// Scales the view vertically about its [`origin`](Self::origin).
        #[doc(alias = "scaleY")]
        fn scale_y(factor: f64) => Pose::scale_y;
        /// Rotates the view clockwise about its [`origin`](Self::origin), in radians.
        #[doc(alias = "rotate")]
        fn rotation(radians: f64) => Pose::rotation;
        /// Sets the opacity of the view and its descendants, from 0 to 1. Below 0.01 they take no
        /// input or focus.
        #[doc(alias = "alpha")]
        fn opacity(opacity: f64) => Pose::opacity;
        /// Sets the view's offset, scale, rotation and opacity from one [`Pose`].
        #[doc(alias = "transform")]
        fn pose(pose: Pose) => |_, pose| pose;
    }

    binders! { bind_animated:
        /// Sets the point that the view scales and rotates about, as fractions of its size. The
        /// default is the centre.
        #[doc(alias("transform-origin", "pivot"))]
        fn origin(origin: Point) => [PropertyDescriptor::new("origin", DirtyFlags::COMPOSE, |node, origin| {
            // The origin is clamped so that its product with a size stays finite.
            node.presentation.pivot = Point::new(origin.x.clamp(-1e6, 1e6), origin.y.clamp(-1e6, 1e6));
        })];
        /// Blurs the view and its descendants, like CSS `filter: blur()`. The radius is the
        /// Gaussian's standard deviation, in logical pixels.
        #[doc(alias = "filter")]
        fn blur(radius: f64) => [PropertyDescriptor::new("blur", DirtyFlags::COMPOSE, |node, radius| {
            node.effects_mut().blur = Some(radius.clamp(0.0, MAX_BLUR));
        })];
        /// Blurs what lies behind the view's rounded box, like CSS `backdrop-filter: blur()`. With
        /// a translucent background, this gives frosted glass.
        #[doc(alias("backdrop-filter", "frosted", "material", "acrylic"))]
        fn backdrop_blur(radius: f64) => [PropertyDescriptor::new("backdrop_blur", DirtyFlags::COMPOSE, |node, radius| {
            node.effects_mut().backdrop_blur = Some(radius.clamp(0.0, MAX_BLUR));
        })];
        /// Fades the view and its descendants by the alpha of a gradient across the view's box,
        /// like CSS `mask-image`. Nothing outside the box is drawn.
        #[doc(alias = "mask-image")]
        fn mask(gradient: Gradient) => [PropertyDescriptor::new("mask", DirtyFlags::COMPOSE, |node, gradient| {
            node.effects_mut().mask = Some(Rc::new(gradient));
        })];
        /// Sets the eye's distance, in logical pixels, for the 3D rotations of the view and of its
        /// children. The eye is in front of the view's [`origin`](Self::origin). A smaller distance
        /// gives a stronger perspective, and without this modifier there is none.
        fn perspective(distance: f64) => [PropertyDescriptor::new("perspective", DirtyFlags::COMPOSE, |node, distance| {
            node.effects_mut().perspective = Some(distance.max(1.0));
        })];
    }

    binders! { bind_properties:
        /// Orders the view among its siblings for drawing and hit tests. A greater index is nearer,
        /// and the default is 0. Layout, Tab and screen readers keep the order of the children.
        #[doc(alias("zIndex", "z-index", "depth"))]
        fn z_index(index: i32) => [PropertyDescriptor::new("z_index", DirtyFlags::COMPOSE, |node, index| {
            node.presentation.z_index = index;
            node.flags.insert(NodeFlags::DEPTH_CHANGED);
        })];
    }

    /// Rotates the view about the horizontal line through its [`origin`](Self::origin), in radians.
    /// A positive angle turns the top edge away. See also [`perspective`](Self::perspective).
    #[doc(alias("rotateX", "rotation3DEffect"))]
    #[track_caller]
    fn rotation_x<M>(self, radians: impl IntoProp<f64, M>) -> Self {
        add_tilt(self.root().handle, "rotation_x", radians.into_source(), Vec2::new(1.0, 0.0));
        self
    }

    /// Rotates the view about the vertical line through its [`origin`](Self::origin), in radians.
    /// A positive angle turns the right edge away. See also [`perspective`](Self::perspective).
    #[doc(alias("rotateY", "flip"))]
    #[track_caller]
    fn rotation_y<M>(self, radians: impl IntoProp<f64, M>) -> Self {
        add_tilt(self.root().handle, "rotation_y", radians.into_source(), Vec2::new(0.0, 1.0));
        self
    }

    /// Hides the view, from drawing and from input, while its own 3D rotations and those of its
    /// ancestors turn its back to the user.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # use std::f64::consts::PI;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let flipped = Value::new(false);
    /// stack((text("Front").hide_back_face(), text("Back").rotation_y(PI).hide_back_face()))
    ///     .rotation_y(move || if flipped.get() { PI } else { 0.0 })
    ///     .perspective(800)
    ///     .transition(Mover::default())
    /// # });
    /// ```
    #[doc(alias = "backface-visibility")]
    fn hide_back_face(self) -> Self {
        let hide = |node: &mut Node| node.effects_mut().hides_back_face = true;
        self.root().handle.edit_node(DirtyFlags::COMPOSE, hide);
        self
    }

    /// Fades, clips and rotates the view and its descendants as one picture, so that overlapping
    /// parts do not show through each other. While that matters, it costs two more render passes.
    #[doc(alias("isolation", "compositingGroup"))]
    fn isolate(self) -> Self {
        self.root().handle.with_tree_and_id(|tree, id| {
            tree[id].presentation.isolates = true;
            tree.invalidate_paint_order(id);
            tree.mark_dirty(id, DirtyFlags::COMPOSE);
        });
        self
    }

    /// Animates each change of the view's paint, text colour, transform and opacity with `mover`,
    /// like CSS `transition`.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let open = Value::new(false);
    /// text("Details").opacity(move || if open.get() { 1.0 } else { 0.0 }).transition(Mover::default())
    /// # });
    /// ```
    #[doc(alias = "animation")]
    #[track_caller]
    fn transition<M>(self, mover: impl IntoProp<Mover, M>) -> Self {
        self.root().handle.add_attachment(PropertyTransition(mover.into_prop()));
        self
    }
}

impl<V: View> PresentationModifiers for V {}
