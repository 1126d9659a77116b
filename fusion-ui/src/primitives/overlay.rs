//! Views that float above every clip.

use fusion_animate::{Point, Rect, Size};
use fusion_core::{Convert, IntoProp, Observer, Prop, Scope, State, Value, untrack};

use super::dynamic::show;
use crate::input::dismissal::DismissRequest;
use crate::modifiers::{EventModifiers, LayoutModifiers};
use crate::style::{Align, Band, Side, percent};
use crate::tree::{
    AnchorPlacement, DirtyFlags, NodeFlags, NodeKind, OverlayAnchor, OverlayRecord, TreeId,
};
use crate::view::{AnyView, Children, PoseHandle, View, ViewRef};

/// A column that floats above the rest of the window, from which popups and dialogs are built.
///
/// [`overlay`] makes one. Its methods say where it goes, what owns it and how it is dismissed.
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Overlay {
    root: AnyView,
    options: Value<ReactiveOptions>,
}

/// The options of an overlay that can change with reactive state.
#[derive(Clone, Copy, Debug)]
struct ReactiveOptions {
    anchor: Option<AnchorOption>,
    owner: Option<ViewRef>,
    side: Side,
    mirrors_side: bool,
    align: Align,
    distance: f64,
}

#[derive(Clone, Copy, Debug)]
enum AnchorOption {
    View(ViewRef),
    Point(Prop<Point>),
}

/// Creates an overlay: a column that takes no room in its parent, and is drawn unclipped above the
/// window's content.
///
/// The overlay is laid out against the window, and lies in the window's middle unless it has an
/// [`anchor`](Overlay::anchor). It inherits its parent's text style and opacity.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let (opener, open) = (ViewRef::new(), Value::new(true));
/// column((
///     button("More").view_ref(opener).on_click(move || open.set(!open.get())),
///     show(open, move || overlay(text("Here")).anchor(opener).on_dismiss(move || open.set(false))),
/// ))
/// # });
/// ```
#[track_caller]
#[doc(alias("portal", "popup", "layer"))]
pub fn overlay(children: impl Children) -> Overlay {
    let root = AnyView::new(NodeKind::Layer)
        .with_children(children)
        .max_width(percent(100))
        .max_height(percent(100));
    let view = root.handle;
    let pose_index = PoseHandle::new(view).pose_index();
    let options = Value::new(ReactiveOptions {
        anchor: None,
        owner: None,
        side: Side::Bottom,
        mirrors_side: false,
        align: Align::Start,
        distance: 4.0,
    });
    Observer::new(move || {
        let ReactiveOptions { anchor, owner, side, mirrors_side, align, distance } = options.get();
        let id_of = |reference: ViewRef| {
            reference.last_referenced_view().filter(|it| it.tree_id == view.tree_id).map(|it| it.id)
        };
        let anchor = anchor.map(|anchor| match anchor {
            AnchorOption::View(anchor) => id_of(anchor)
                .map_or_else(|| OverlayAnchor::Rect(anchor.bounds()), OverlayAnchor::View),
            AnchorOption::Point(at) => {
                OverlayAnchor::Rect(Rect::from_origin_size(at.get(), Size::ZERO))
            }
        });
        let owner = owner.and_then(id_of);
        view.with_tree_and_id(|tree, id| {
            tree.edit_overlay(id, |layer| {
                layer.pose_index = pose_index;
                layer.anchoring = anchor.map(|anchor| AnchorPlacement {
                    anchor,
                    side,
                    mirrors_side,
                    align,
                    distance,
                });
                layer.owner = owner.or(layer.anchor_view());
            });
        });
    });
    Overlay { root, options }
}

/// Shows an overlay while `condition` holds, with no parent but the window.
///
/// The current scope owns the overlay. A modifier uses this function, because it has no children to
/// put an overlay among. The overlay takes its text direction and its style rules from its
/// [owner](Overlay::owner), or else from the window's outermost view.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let (anchor, is_open) = (ViewRef::new(), Value::new(true));
/// show_overlay(is_open, move || overlay(text("New!")).anchor(anchor));
/// button("Share").view_ref(anchor)
/// # });
/// ```
#[track_caller]
pub fn show_overlay<C: Children>(
    condition: impl State<Output = bool> + Copy,
    build: impl FnMut() -> C + 'static,
) {
    let root = TreeId::current_tree().root_handle();
    let scope = Scope::current();
    let mut unmounted = Some(build);
    // Most such overlays are never shown, and so never join the root's children.
    Observer::new(move || {
        if let Some(build) = unmounted.take_if(|_| condition.get()) {
            drop(untrack(|| {
                scope.run(|| AnyView { handle: root }.with_children(show(condition, build)))
            }));
        }
    });
}

impl Overlay {
    fn with_options(self, change: impl FnOnce(&mut ReactiveOptions)) -> Self {
        self.options.update(change);
        self
    }

    fn with_overlay_record(self, change: impl FnOnce(&mut OverlayRecord)) -> Self {
        self.root.handle.with_tree_and_id(|tree, id| tree.edit_overlay(id, change));
        self
    }

    /// Keeps the overlay beside a view's on-screen bounds, and inside the window.
    ///
    /// Where the overlay fits neither above nor below the view, it gets shorter, as far as its
    /// content can shrink or scroll. The view is also the overlay's [`owner`](Self::owner), unless
    /// another is named.
    pub fn anchor(self, view: ViewRef) -> Self {
        self.with_options(|options| options.anchor = Some(AnchorOption::View(view)))
    }

    /// Keeps the overlay beside a point of the window, and inside the window.
    #[track_caller]
    pub fn at<M>(self, point: impl IntoProp<Point, M>) -> Self {
        let point = point.into_prop();
        self.with_options(|options| options.anchor = Some(AnchorOption::Point(point)))
    }

    /// Sets the view that opened the overlay. The default is the overlay's anchor.
    ///
    /// The overlay lies above its owner, and is hidden or disabled while its owner is. It is
    /// [dismissed](Self::on_dismiss) when the owner becomes disabled or hidden, is removed, or
    /// scrolls out of sight.
    pub fn owner(self, view: ViewRef) -> Self {
        self.with_options(|options| options.owner = Some(view))
    }

    /// Sets the side of the anchor that the overlay prefers. The default is `Side::Bottom`.
    ///
    /// An overlay that does not fit there takes the opposite side, if that has more room.
    pub fn side(self, side: Side) -> Self {
        self.with_options(|options| options.side = side)
    }

    /// Swaps a left or a right [`side`](Self::side) while the overlay's text direction is right to
    /// left, as for a submenu.
    pub fn mirror_side(self) -> Self {
        self.with_options(|options| options.mirrors_side = true)
    }

    /// Sets how the overlay is aligned along the side of its anchor. The default is `Align::Start`.
    pub fn align(self, align: Align) -> Self {
        self.with_options(|options| options.align = align)
    }

    /// Sets the gap between the overlay and its anchor, in logical pixels. The default is 4.
    pub fn distance(self, pixels: impl Convert<f64>) -> Self {
        let pixels = pixels.convert();
        self.with_options(|options| options.distance = pixels)
    }

    /// Sets the overlay's stacking level, such as popup, toast or tooltip. The default is
    /// [`Band::Popup`].
    pub fn band(self, band: Band) -> Self {
        self.with_overlay_record(|layer| layer.band = band)
    }

    /// Makes the overlay fill the window, with its children centred in front of a view that
    /// dismisses the overlay at a click.
    ///
    /// The click must both begin and end on the backdrop. A click that closed a popup does not
    /// count, nor does the rest of a double click that began elsewhere.
    #[track_caller]
    #[doc(alias("scrim", "barrier"))]
    pub fn backdrop(self, backdrop: impl View) -> Self {
        let backdrop = backdrop.absolute(true).inset(0).any().handle;
        backdrop.edit_node(DirtyFlags::empty(), |node| node.flags |= NodeFlags::INTERACTIVE);
        self.root.handle.with_tree_and_id(|tree, id| {
            let replaced = tree.overlays[&id].backdrop;
            let others = tree[id].children.iter().copied().filter(|&it| Some(it) != replaced);
            tree.set_children(id, [backdrop.id].into_iter().chain(others).collect());
        });
        self.with_overlay_record(|layer| layer.backdrop = Some(backdrop.id))
            .size(percent(100))
            .center()
    }

    /// Handles a request to close the overlay. The handler does the closing.
    ///
    /// The topmost such overlay is asked at Escape, and at a press outside both itself and its
    /// anchor. An overlay is also asked at a click on its [`backdrop`](Self::backdrop), when it
    /// loses its [`owner`](Self::owner), and when Tab leaves it after it [took the
    /// focus](Self::take_focus). Except at Escape, a field in it is blurred first.
    #[doc(alias("light dismiss", "click outside"))]
    pub fn on_dismiss(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root.handle.add_handler(move |DismissRequest| handler());
        self
    }

    /// Lets a press outside the overlay dismiss it alone, even when it is a child of another
    /// overlay.
    ///
    /// By default a child overlay is part of its parent's popup, as a submenu is part of its menu,
    /// and one press outside both dismisses both. With this option that takes two presses.
    pub fn dismiss_alone(self) -> Self {
        self.with_overlay_record(|layer| layer.dismisses_alone = true)
    }

    /// Gives the focus to the overlay's first control, or else to the overlay, and gives the focus
    /// back when the overlay closes.
    ///
    /// To keep the focus inside as well, describe the overlay as
    /// [`modal`](crate::Semantics::modal).
    #[track_caller]
    pub fn take_focus(self) -> Self {
        let overlay = self.with_overlay_record(|layer| layer.takes_focus = true);
        overlay.focusable(true).tab_stop(false).hide_focus_ring()
    }

    /// Like [`take_focus`](Self::take_focus), but the view that had the focus hears a blur only if the
    /// focus does not come back to it. A field so keeps its selection and its draft under its menu.
    #[track_caller]
    pub fn borrow_focus(self) -> Self {
        self.with_overlay_record(|layer| layer.borrows_focus = true).take_focus()
    }
}

impl View for Overlay {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root
    }
}
