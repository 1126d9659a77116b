//! The node that stores one view's properties, layout and primitives.

use std::any::Any;
use std::cell::Cell;
use std::panic::Location;
use std::rc::Rc;

use fusion_animate::{Point, Rect, Size, Vec2};
use fusion_core::Scope;
use smallvec::SmallVec;

use super::decoration::BoxDecoration;
use super::dirty::DirtyFlags;
use super::editor_link::EditorLink;
use super::effects::NodeEffects;
use super::layout_motion::PresentedBox;
use super::node_layout::NodeLayout;
use super::paint_order::OrderRange;
use super::sparse::{BoxedUnlessDefault, ConstDefault};
use super::style_properties::StyleProperties;
use super::unchanged_prefix::UnchangedPrefix;
use crate::editor::EditorMode;
use crate::scene::{InheritanceBreak, MountedSpaces, PrimitiveId, SpaceId};
use crate::semantics::{Role, Semantics};
use crate::style::{Pose, TextOverrides, TextStyle};
use crate::theme::StyleRules;
use crate::widget::Widget;

slotmap::new_key_type! {
    pub(crate) struct ViewId;
}

impl ViewId {
    /// Returns a number that no other view of the window has, or has had.
    pub(crate) fn number(self) -> u64 {
        slotmap::Key::data(&self).as_ffi()
    }
}

/// A list of views, which needs no allocation for the one or two children that most boxes have.
pub(crate) type ViewIds = SmallVec<[ViewId; 2]>;

/// The line of the app's source that made a view or called a modifier.
pub(crate) type CallSite = &'static Location<'static>;

/// The layout algorithm of a node.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum NodeKind {
    Flex,
    Grid,
    /// A layout in which all children overlap in one grid cell.
    Stack,
    /// A layout that the app implements.
    Custom,
    /// A node with no box, whose children are laid out by the box around the node.
    Fragment,
    /// A box that is laid out against the window and not its parent, as an overlay is.
    Layer,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Default)]
    pub(crate) struct NodeFlags: u32 {
        /// The view is in the window and nothing hides it. Passes visit only such nodes.
        const MOUNTED = 1;
        const HIDDEN = 1 << 1;
        const DISABLED = 1 << 2;
        const EXITING = 1 << 3;
        const CLIPS = 1 << 4;
        const FOCUSABLE = 1 << 5;
        const SKIPS_TAB = 1 << 6;
        /// The view has a pointer handler.
        const INTERACTIVE = 1 << 7;
        const IGNORES_POINTER = 1 << 8;
        const HOVERED = 1 << 9;
        const PRESSED = 1 << 10;
        const WATCHES_LAYOUT = 1 << 11;
        const WATCHES_INTERACTION_STATE = 1 << 12;
        /// The view's last primitive is a focus ring, which is drawn after the view's children.
        const HAS_FOCUS_RING = 1 << 13;
        /// The view follows the pointer in a drag, so hit tests skip the view.
        const DRAGGED = 1 << 14;
        const DROP_TARGET = 1 << 15;
        /// The view takes its parent's gap and alignment, as a scroll's content does.
        const INHERITS_GAP_AND_ALIGNMENT = 1 << 16;
        /// The view's last paint skipped an invalid shape, and that error has been reported.
        const SHAPE_ERROR_REPORTED = 1 << 17;
        /// The view is drawn and hit above its siblings, as a sticky header is.
        const ABOVE_SIBLINGS = 1 << 18;
        /// A `ViewRef` has read the view's interaction state, so the view must be hoverable.
        const INTERACTION_STATE_IS_READ = 1 << 19;
        /// A press on the view leaves the focus where it is.
        const PRESS_KEEPS_FOCUS = 1 << 20;
        /// The view has style rules of its own, for itself and its descendants.
        const HAS_STYLE_RULES = 1 << 21;
        /// The view takes its look from a part's style.
        const IS_STYLED = 1 << 22;
        /// The view's minimum size along its parent's main axis is the one that its children need.
        const MIN_SIZE_FROM_CHILDREN = 1 << 23;
        /// A child of the view has had `MIN_SIZE_FROM_CHILDREN`.
        const HOLDS_MIN_SIZE_FROM_CHILDREN = 1 << 24;
        /// The view has been in a frame since it was mounted.
        const WAS_SHOWN = 1 << 26;
        /// Layout has changed the view's box since the compose pass last visited the view.
        const BOX_CHANGED = 1 << 27;
        /// The view's `z_index` has changed since the compose pass last visited the view.
        const DEPTH_CHANGED = 1 << 28;
        /// The view is the box that a virtual list puts around a row. The views in it count as
        /// siblings of those in the other rows.
        const WRAPS_ROW = 1 << 29;
        /// The views that are inside this one when it appears play no entrance.
        const SKIPS_FIRST_ENTRANCES = 1 << 30;
        /// The fragment holds the children of a `show`, a `switch` or a list.
        const HOLDS_KEYED_CHILDREN = 1 << 31;
        /// The view is drawn, but otherwise counts as gone, as a leaving view does.
        const INERT = 1 << 25;
    }
}

/// The state that a node inherits from its ancestors, such as its text style.
#[derive(Clone, PartialEq, Default)]
pub(crate) struct InheritedState {
    /// The text style, which is shared with the nearest ancestor that overrides any of it.
    pub text: Rc<TextStyle>,
    /// The style rules of the node and its ancestors, outermost first.
    pub style_rules: StyleRules,
    pub disabled: bool,
    pub leaving: bool,
    pub inert: bool,
    pub depth: u16,
}

impl InheritedState {
    /// Whether the node is only drawn, and counts as gone for input and for screen readers.
    pub(crate) fn is_absent(&self) -> bool {
        self.leaving || self.inert
    }
}

/// How a node is transformed and faded, apart from its layout.
#[derive(Clone)]
pub(crate) struct TransformAndOpacity {
    /// The node's transforms and opacities, one for each modifier such as `offset` or `scale`. The
    /// poses are combined in order.
    pub poses: SmallVec<[Pose; 1]>,
    /// The origin of scaling and rotation, as fractions of the node's size.
    pub pivot: Point,
    /// How much larger than its laid-out size the box is drawn, during a layout animation.
    pub size_delta: Vec2,
    pub presented_box: Option<Box<PresentedBox>>,
    pub z_index: i32,
    pub inheritance_break: InheritanceBreak,
    /// Whether the subtree is drawn into a layer and faded as one group.
    pub isolates: bool,
    pub effects: Option<Box<NodeEffects>>,
}

impl ConstDefault for TransformAndOpacity {
    const DEFAULT: &'static Self = &Self {
        poses: SmallVec::new_const(),
        pivot: Point::new(0.5, 0.5),
        size_delta: Vec2::ZERO,
        presented_box: None,
        z_index: 0,
        inheritance_break: InheritanceBreak::Nothing,
        isolates: false,
        effects: None,
    };
}

/// A node's position in the window and its coordinate spaces, as computed by the compose pass.
#[derive(Clone, Copy, PartialEq, Default)]
pub(crate) struct WindowPlacement {
    /// The node's top left corner in the window, by layout alone.
    pub origin: Vec2,
    /// The coordinate space that the parent's content is drawn in.
    pub outer: SpaceId,
    /// The coordinate space that applies the node's own transform and opacity, if the node has any.
    pub own: Option<SpaceId>,
    /// The coordinate space that applies the node's clip, if the node clips.
    pub clip: Option<SpaceId>,
}

impl WindowPlacement {
    pub(crate) fn box_coordinate_space(&self) -> SpaceId {
        self.own.unwrap_or(self.outer)
    }

    pub(crate) fn content_coordinate_space(&self) -> SpaceId {
        self.clip.unwrap_or(self.box_coordinate_space())
    }
}

/// One view in the tree. The fields that passes read of many views come first, and keep that order,
/// so that they share a line of the processor's cache.
#[repr(C)]
pub(crate) struct Node {
    pub flags: NodeFlags,
    pub kind: NodeKind,
    pub dirty: DirtyFlags,
    /// How many of the node's first drawing primitives make up its own box, which the node's clip
    /// does not apply to.
    pub box_primitives: u8,
    /// The node's index among its siblings, valid while its parent's cached hit test bounds are up
    /// to date.
    pub cached_child_index: Cell<Option<u32>>,
    pub presentation: BoxedUnlessDefault<TransformAndOpacity>,
    pub parent: Option<ViewId>,
    pub order_range: OrderRange,
    pub unchanged: UnchangedPrefix,
    /// The event handlers and other data that modifiers attach to the view, looked up by type.
    pub attachments: SmallVec<[Rc<dyn Any>; 1]>,
    pub placement: WindowPlacement,
    pub scope: Scope,
    pub created_at: CallSite,
    pub name: BoxedUnlessDefault<Option<String>>,
    pub children: ViewIds,
    pub text: Option<Box<TextOverrides>>,
    pub inherited: InheritedState,
    pub layout: NodeLayout,
    pub decoration: Option<Box<BoxDecoration>>,
    pub widget: Option<Box<dyn Widget>>,
    pub primitives: SmallVec<[PrimitiveId; 2]>,
    /// The spaces for the transforms and clips that the widget has painted with, if any.
    pub painted_spaces: Option<Box<MountedSpaces>>,
    pub semantics: Option<Box<Semantics>>,
    pub label: BoxedUnlessDefault<Option<String>>,
    /// For each property that is bound to reactive state, the id of the binding that was applied
    /// last.
    pub binding_owners: BoxedUnlessDefault<Vec<(&'static str, u64)>>,
    /// The properties that a modifier has set, and that a part's style therefore leaves alone.
    pub set_by_modifiers: StyleProperties,
}

impl Node {
    pub(crate) fn new(kind: NodeKind, created_at: CallSite) -> Self {
        thread_local! {
            static DEFAULT_INHERITED: InheritedState = InheritedState::default();
        }
        let mut layout = NodeLayout::new();
        if matches!(kind, NodeKind::Grid | NodeKind::Stack) {
            layout.layout_style_mut().display = taffy::Display::Grid;
        }
        let mut presentation = BoxedUnlessDefault::<TransformAndOpacity>::default();
        if kind == NodeKind::Layer {
            presentation.inheritance_break = InheritanceBreak::ClipsAndTransform;
        }
        Self {
            kind,
            scope: Scope::current(),
            created_at,
            name: BoxedUnlessDefault::default(),
            parent: None,
            children: ViewIds::new(),
            cached_child_index: Cell::new(None),
            flags: NodeFlags::empty(),
            dirty: DirtyFlags::empty(),
            text: None,
            inherited: DEFAULT_INHERITED.with(InheritedState::clone),
            layout,
            decoration: None,
            presentation,
            placement: WindowPlacement::default(),
            widget: None,
            primitives: SmallVec::new(),
            box_primitives: 0,
            painted_spaces: None,
            order_range: OrderRange::default(),
            unchanged: UnchangedPrefix::default(),
            semantics: None,
            label: BoxedUnlessDefault::default(),
            attachments: SmallVec::new(),
            binding_owners: BoxedUnlessDefault::default(),
            set_by_modifiers: StyleProperties::empty(),
        }
    }

    pub(crate) fn has_flags(&self, flags: NodeFlags) -> bool {
        self.flags.contains(flags)
    }

    pub(crate) fn is_in_top_layer(&self) -> bool {
        self.presentation.inheritance_break != InheritanceBreak::Nothing
    }

    /// Whether the view is mounted and is not in an exit animation.
    pub(crate) fn is_present(&self) -> bool {
        self.has_flags(NodeFlags::MOUNTED) && !self.inherited.is_absent()
    }

    /// Whether the view takes part in layout, which an inert view does and a leaving one does not.
    pub(crate) fn is_in_layout(&self) -> bool {
        self.has_flags(NodeFlags::MOUNTED) && !self.inherited.leaving
    }

    pub(crate) fn decoration_mut(&mut self) -> &mut BoxDecoration {
        self.decoration.get_or_insert_default()
    }

    pub(crate) fn text_overrides_mut(&mut self) -> &mut TextOverrides {
        self.text.get_or_insert_default()
    }

    pub(crate) fn layout_rect(&self) -> Rect {
        self.layout.rect.unwrap_or_default()
    }

    /// The size at which the view's box is drawn.
    pub(crate) fn drawn_size(&self) -> Size {
        (self.layout_rect().size() + self.presentation.size_delta.to_size()).max(Size::ZERO)
    }

    #[inline]
    pub(crate) fn combined_pose(&self) -> Pose {
        match self.presentation.poses[..] {
            [only] => only.opacity(only.opacity.clamp(0.0, 1.0)),
            ref poses => poses.iter().fold(Pose::new(), Pose::combine_poses),
        }
    }

    /// The origin of scaling and rotation, in the view's own coordinates.
    pub(crate) fn transform_origin(&self) -> Point {
        let (size, pivot) = (self.drawn_size(), self.presentation.pivot);
        Point::new(size.width * pivot.x, size.height * pivot.y)
    }

    /// Iterates over the values of one type that are attached to the node, oldest first.
    #[inline]
    pub(crate) fn attachments_of_type<T: 'static>(&self) -> impl DoubleEndedIterator<Item = Rc<T>> {
        self.attachments
            .iter()
            .filter(|any| any.is::<T>())
            .filter_map(|any| any.clone().downcast().ok())
    }

    /// Returns the semantics that the view was given, or else its widget's, with the view's label.
    /// A text keeps its text as the value, unless its semantics give another or say it as the
    /// label.
    pub(crate) fn resolved_semantics(&self) -> Semantics {
        let Some(given) = self.semantics.as_deref().cloned() else {
            let own = self.widget.as_ref().and_then(|widget| widget.describe()).unwrap_or_default();
            return Semantics { label: self.label.clone().or(own.label), ..own };
        };
        let label = self.label.clone().or(given.label);
        let text = || self.own_text().filter(|text| Some(text) != label.as_ref());
        Semantics { value: given.value.or_else(text), label, ..given }
    }

    /// Returns the text that the view shows, if it is a plain, rich or selectable text.
    pub(crate) fn own_text(&self) -> Option<String> {
        if let Some(widget) = &self.widget {
            return widget.describe().filter(|own| own.role == Role::Text)?.value;
        }
        let link = self.attachments_of_type::<EditorLink>().next_back()?;
        let editor = link.editor.try_borrow().ok()?;
        (editor.mode == EditorMode::Label).then(|| editor.text().to_owned())
    }

    /// Returns whether the view was given this role. A role that its widget describes does not count.
    pub(crate) fn has_role(&self, role: Role) -> bool {
        self.semantics.as_ref().is_some_and(|semantics| semantics.role == role)
    }
}
