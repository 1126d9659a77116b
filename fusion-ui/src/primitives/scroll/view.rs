//! The builder of a scroll view.

use std::panic::Location;
use std::rc::Rc;

use fusion_animate::Vec2;
use fusion_core::{Computed, IntoProp, Observer, Prop, Report, ReportKind, Value, report};

use super::bar::scrollbar;
use super::content::{ScrollContent, ScrollViewParts};
use super::orientation::{Orientation, ScrollableAxes};
use super::plain::non_virtual_content;
use super::row_identity::RowText;
use super::scroller::Scroller;
use super::snap::Snap;
use super::sticky::StickyHeaders;
use super::{drag, input, update};
use crate::modifiers::*;
use crate::primitives::containers::{block, column};
use crate::semantics::{Role, Semantics};
use crate::style::Direction;
use crate::view::{AnyView, Children, View};

/// Builds a virtual list's content, given the sorted indices of its sticky rows.
type VirtualContentBuilder =
    dyn FnOnce(ScrollViewParts, Option<Computed<Vec<usize>>>) -> (AnyView, Rc<dyn ScrollContent>);

enum ContentSource {
    Children(AnyView),
    Rows(Box<VirtualContentBuilder>),
}

/// A scroll view, as made by [`scroll`], [`virtual_list`](crate::virtual_list) and
/// [`virtual_each`](crate::virtual_each).
///
/// By default a scroll view scrolls vertically, shows its scrollbars and may rest at any offset.
#[must_use = "a view shows only once it is given to a parent"]
pub struct Scroll {
    root: AnyView,
    overflows: Value<bool>,
    source: ContentSource,
    axes: ScrollableAxes,
    scroller: Option<Scroller>,
    snap: Option<Prop<Snap>>,
    sticks_to_end: Option<Prop<bool>>,
    keeps_place: Option<Prop<bool>>,
    sticky_rows: Option<Computed<Vec<usize>>>,
    shows_bars: bool,
    bar_inset: Option<Prop<f64>>,
    drags_with_mouse: bool,
}

opaque_debug!(Scroll);

/// A column that scrolls up and down when it has less room than its children need.
///
/// A scroll view responds to the wheel, a touchpad, a finger, its scrollbars and the keys, and
/// brings the focused view into sight. As in CSS, its ancestors need a bounded height, or a
/// `min_height(0)`, for it to be smaller than its content. The modifiers `gap`, `align_items` and
/// `justify_content` apply to its children.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// scroll(text("A long story")).height(200).padding(16)
/// # });
/// ```
#[doc(alias = "ScrollView", alias = "ScrollArea", alias = "overflow")]
#[track_caller]
pub fn scroll(children: impl Children) -> Scroll {
    Scroll::new(ContentSource::Children(column(children)))
}

impl Scroll {
    #[track_caller]
    fn new(source: ContentSource) -> Self {
        let overflows = Value::new(false);
        let root =
            block().clip(true).focusable(overflows).semantics(Semantics::new(Role::ScrollView));
        Self {
            root,
            overflows,
            source,
            axes: ScrollableAxes::Vertical,
            scroller: None,
            snap: None,
            sticks_to_end: None,
            keeps_place: None,
            sticky_rows: None,
            shows_bars: true,
            bar_inset: None,
            drags_with_mouse: false,
        }
    }

    #[track_caller]
    pub(super) fn with_virtual_rows(
        build: impl FnOnce(
            ScrollViewParts,
            Option<Computed<Vec<usize>>>,
        ) -> (AnyView, Rc<dyn ScrollContent>)
        + 'static,
    ) -> Self {
        Self::new(ContentSource::Rows(Box::new(build))).grow(1)
    }

    /// Scrolls sideways instead of vertically. A virtual list then lays its rows out side by
    /// side, each as tall as the list.
    pub fn horizontal(self) -> Self {
        Self { axes: ScrollableAxes::Horizontal, ..self }
    }

    /// Makes the scroll view scroll both horizontally and vertically. A virtual list then scrolls
    /// sideways as far as the widest row that it has built.
    pub fn both_ways(self) -> Self {
        Self { axes: ScrollableAxes::Both, ..self }
    }

    /// Binds the scroll position to `scroller`, through which the program can read and change it.
    pub fn scroller(self, scroller: Scroller) -> Self {
        Self { scroller: Some(scroller), ..self }
    }

    /// Sets the offsets at which the scroll view may come to rest, on each axis that scrolls.
    ///
    /// After a resize the scroll view returns to the same snap point, so a pager stays on its page.
    #[track_caller]
    pub fn snap<M>(self, snap: impl IntoProp<Snap, M>) -> Self {
        Self { snap: Some(snap.into_prop()), ..self }
    }

    /// While true, a scroll view that is at its end stays there as content is added, as a log does.
    ///
    /// The scroll view then also starts at its end. It stops following when the user scrolls away,
    /// and follows again when the user returns. The default is false.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let lines = Value::new(100_usize);
    /// virtual_list(lines, |index| text(format!("Line {index}"))).stick_to_end(true)
    /// # });
    /// ```
    #[doc(alias = "stick_to_bottom", alias = "followOutput")]
    #[track_caller]
    pub fn stick_to_end<M>(self, sticks: impl IntoProp<bool, M>) -> Self {
        Self { sticks_to_end: Some(sticks.into_prop()), ..self }
    }

    /// While true, the visible content stays still when content before it comes, goes or changes
    /// size, even at the very start, as when a chat loads older messages. The default is false.
    ///
    /// Rows must keep their identity, so build them with [`each`](crate::each) or
    /// [`virtual_each`](crate::virtual_each).
    #[doc(alias = "overflow-anchor", alias = "maintainVisibleContentPosition")]
    #[track_caller]
    pub fn keep_place<M>(self, keeps: impl IntoProp<bool, M>) -> Self {
        Self { keeps_place: Some(keeps.into_prop()), ..self }
    }

    /// Makes the rows of a virtual list with these indices sticky headers. Each stays at the start
    /// of the viewport, above the other rows, until the next one pushes it out.
    ///
    /// The indices may be in any order. A scroll view that is no virtual list reports this option:
    /// give its headers the `sticky` modifier.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let line = |index| match index % 10 {
    ///     0 => text(format!("Part {}", index / 10)).background(Color::WHITE),
    ///     _ => text(format!("Line {index}")),
    /// };
    /// virtual_list(1_000, line).sticky_rows(Vec::from_iter((0..1_000).step_by(10)))
    /// # });
    /// ```
    #[doc(alias = "stickyHeaderIndices")]
    #[track_caller]
    pub fn sticky_rows<M>(self, indices: impl IntoProp<Vec<usize>, M>) -> Self {
        if matches!(self.source, ContentSource::Children(_)) {
            let message = "only a virtual list has `sticky_rows`: use the `sticky` modifier";
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
            return self;
        }
        let indices = indices.into_prop();
        let sorted = Computed::new(move || {
            let mut indices = indices.get();
            indices.sort_unstable();
            indices.dedup();
            indices
        });
        Self { sticky_rows: Some(sorted), ..self }
    }

    /// Gives the text of the row at an index, so that a [selection
    /// area](crate::controls::selection_area) around a virtual list can copy rows that are not built.
    /// On a scroll view that is no virtual list, this is reported.
    #[track_caller]
    pub fn row_text(self, text_at: impl Fn(usize) -> String + 'static) -> Self {
        if matches!(self.source, ContentSource::Children(_)) {
            let message = "only a virtual list needs `row_text`";
            report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
        }
        self.root.handle.add_attachment(RowText(Box::new(text_at)));
        self
    }

    /// Hides the scroll view's scrollbars.
    pub fn hide_bars(self) -> Self {
        Self { shows_bars: false, ..self }
    }

    /// Moves the vertical scrollbar this many logical pixels in from the end edge, such as to keep
    /// it in sight while another scroll view hides that edge.
    #[doc(alias = "scrollIndicatorInsets")]
    #[track_caller]
    pub fn bar_inset<M>(self, pixels: impl IntoProp<f64, M>) -> Self {
        Self { bar_inset: Some(pixels.into_prop()), ..self }
    }

    /// Lets the mouse drag and fling the content, as a finger can.
    pub fn drag_with_mouse(self) -> Self {
        Self { drags_with_mouse: true, ..self }
    }

    fn build_view(self) -> AnyView {
        let Self { root, overflows, axes, .. } = self;
        let scroller = self.scroller.unwrap_or_default();
        scroller.use_theme_animation();
        let headers = StickyHeaders::attach_to(root.handle, axes.main_orientation());
        let parts = ScrollViewParts { root: root.handle, scroller, axes, headers };
        for orientation in Orientation::BOTH_ORIENTATIONS {
            bind_axis_setting(scroller.scroll_axis(orientation).snap, self.snap);
        }
        bind_axis_setting(parts.main_axis().sticks_to_end, self.sticks_to_end);
        bind_axis_setting(parts.main_axis().keeps_place, self.keeps_place);

        let (content_view, content) = match self.source {
            ContentSource::Children(children) => non_virtual_content(children, parts.clone()),
            ContentSource::Rows(build) => build(parts.clone(), self.sticky_rows),
        };
        input::add_input_handlers(&parts);
        drag::add_drag_handlers(&parts, self.drags_with_mouse);
        update::add_update_triggers(parts, content);
        Observer::new(move || overflows.set(scroller.max_offset() != Vec2::ZERO));

        let bars = Orientation::BOTH_ORIENTATIONS
            .into_iter()
            .filter(|&orientation| self.shows_bars && axes.includes_orientation(orientation))
            .map(|orientation| match self.bar_inset {
                Some(inset) if orientation == Orientation::Vertical => {
                    scrollbar(scroller, orientation).offset(move || {
                        scroller.screen_vector(Orientation::Horizontal, -inset.get())
                    })
                }
                _ => scrollbar(scroller, orientation),
            });
        let root =
            if axes == ScrollableAxes::Vertical { root } else { root.direction(Direction::Row) };
        root.with_children((content_view, bars))
    }
}

/// Copies an option of the scroll view into the state of one scroll axis, whenever the option
/// changes. An option that was not given clears what an earlier scroll view left in the same
/// scroller.
fn bind_axis_setting<T: Clone + PartialEq + Default + 'static>(
    setting: Value<T>,
    option: Option<Prop<T>>,
) {
    match option {
        Some(option) => {
            Observer::new(move || setting.set(option.get()));
        }
        None => setting.set(T::default()),
    }
}

impl View for Scroll {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
