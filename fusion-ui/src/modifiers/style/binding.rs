//! Keeps a view in the style of its part, and glides the view from one style to the next.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::Rc;

use fusion_animate::{Animatable, Animator, Mover};
use fusion_core::__private::{Source, follow_motion};
use fusion_core::{Observer, Report, ReportKind, Scope, Trigger, report, untrack};

use super::store::store_changes;
use crate::preference::reduced_motion;
use crate::style::{Pose, TextDirection};
use crate::theme::{
    ActiveTheme, Movers, Part, PartState, PartStyle, StyleColors, StyleShape, StyleValues,
};
use crate::tree::{DirtyFlags, NodeFlags, ViewHandle};
use crate::view::PoseHandle;

/// The values of a style that are in motion. Most changes of state, such as a hover, leave the shape
/// as it is, and moving it would double their cost.
#[derive(Animatable, Clone, PartialEq, Debug)]
struct MovingStyle {
    colors: StyleColors,
    shape: Option<StyleShape>,
}

/// The animation of a view between two styles. It exists only while it moves.
#[derive(Clone, Copy)]
struct StyleMotion {
    scope: Scope,
    values: Animator<MovingStyle>,
}

/// The style that a view shows, and the style that it is on its way to.
struct StyledView {
    view: ViewHandle,
    observer: Cell<Option<Observer>>,
    /// Notified when the style rules or the text direction that the view inherits have changed.
    restyled: Trigger,
    shown: RefCell<Rc<PartStyle>>,
    /// The text direction by which the start and end edges of `shown` were stored.
    direction: Cell<TextDirection>,
    goal: RefCell<Rc<PartStyle>>,
    motion: Cell<Option<StyleMotion>>,
    pose: Cell<Option<PoseHandle>>,
}

/// Makes a view follow the style of `part` as its state, its theme and its style rules change.
#[track_caller]
pub(super) fn bind_part(view: ViewHandle, part: Part, state: Source<PartState>) {
    let site = Location::caller();
    let theme = ActiveTheme::current();
    let scope = Scope::current();
    let styled = view.attachment_or_insert_with(|| StyledView::new(view));
    view.edit_node(DirtyFlags::empty(), |node| node.flags |= NodeFlags::IS_STYLED);

    let for_observer = styled.clone();
    let mut last_state = None;
    let mut was_valid = true;
    let observer = Observer::new(move || {
        for_observer.restyled.track();
        let state = match &state {
            Source::Constant(state) => *state,
            Source::Reactive(read) => read(),
        };
        let rules = view.read_node(|node| node.inherited.style_rules.clone()).unwrap_or_default();
        let style = match last_state.is_none() && rules.is_empty() {
            true => theme.share_style(part, state),
            false => theme.style(&rules, part, state),
        };
        let is_valid = style.is_some();
        if let Some(style) = style {
            let has_new_state = last_state.replace(state) != Some(state);
            let movers = || theme.goal.with(|theme| theme.movers.clone());
            untrack(|| scope.run(|| for_observer.move_to(style, has_new_state, movers)));
        } else if was_valid {
            let message =
                format!("the style of {part:?} has a number that is not finite, and is ignored");
            report(Report::new(ReportKind::InvalidValue, message, site));
        }
        was_valid = is_valid;
    });
    if let Some(earlier) = styled.observer.replace(Some(observer)) {
        earlier.dispose();
    }
}

/// Makes a styled view follow the style rules and the text direction that it now inherits.
pub(crate) fn restyle_view(view: ViewHandle) {
    if let Some(styled) = view.find_attachment::<StyledView>() {
        styled.restyled.notify();
    }
}

impl StyledView {
    fn new(view: ViewHandle) -> Self {
        thread_local! {
            static EMPTY: Rc<PartStyle> = Rc::new(PartStyle::EMPTY);
        }
        Self {
            view,
            observer: Cell::new(None),
            restyled: Trigger::new(),
            shown: RefCell::new(EMPTY.with(Rc::clone)),
            direction: Cell::default(),
            goal: RefCell::new(EMPTY.with(Rc::clone)),
            motion: Cell::new(None),
            pose: Cell::new(None),
        }
    }

    fn move_to(
        self: &Rc<Self>,
        goal: Rc<PartStyle>,
        has_new_state: bool,
        movers: impl FnOnce() -> Movers,
    ) {
        let previous = self.goal.replace(goal.clone());
        // A view that is not on screen has no look to start from.
        let on_screen = NodeFlags::MOUNTED | NodeFlags::WAS_SHOWN;
        if self.view.read_node(|node| node.has_flags(on_screen)) != Some(true) {
            return self.finish();
        }
        if Rc::ptr_eq(&previous, &goal) || previous.values == goal.values {
            // The text direction may have changed.
            let shown = self.shown.borrow().clone();
            return self.show(shown);
        }
        let mover = match has_new_state {
            true => goal.mover.clone().or(previous.mover.clone()).unwrap_or_else(|| movers().color),
            false => movers().crossfade,
        };
        if mover == Mover::instant() { self.finish() } else { self.glide(&goal.values, mover) }
    }

    fn glide(self: &Rc<Self>, goal: &StyleValues, mover: Mover) {
        let surroundings = self.view.with_tree_and_id(|tree, id| {
            let inherited = *tree[tree[id].parent.unwrap_or(id)].inherited.text;
            (tree[id].layout_rect().size(), inherited)
        });
        let Some((size, inherited)) = surroundings else { return };
        let shown = self.shown.borrow().values.clone();
        let mut start = shown.clone().blendable_with(goal, size, &inherited);
        let end = goal.clone().blendable_with(&shown, size, &inherited);
        if reduced_motion().get() {
            start.shape = end.shape.clone();
        }
        let motion = self.motion.get();
        let was_moving_shape = motion.is_some_and(|motion| motion.values.get().shape.is_some());
        let moves_shape = was_moving_shape || shown.shape != goal.shape;
        let has_new_start = start != shown || moves_shape != was_moving_shape;
        let [start, end] = [start, end].map(|StyleValues { colors, shape }| MovingStyle {
            colors,
            shape: moves_shape.then_some(shape),
        });
        match motion {
            None => self.start_motion(start, end, mover),
            Some(StyleMotion { values, .. }) => {
                if has_new_start {
                    values.set_position(start);
                }
                values.move_to(end, mover);
            }
        }
    }

    fn start_motion(self: &Rc<Self>, start: MovingStyle, end: MovingStyle, mover: Mover) {
        let scope = Scope::new();
        let values = scope.run(|| Animator::new(start, mover));
        values.set_goal(end);
        self.motion.set(Some(StyleMotion { scope, values }));
        let this = self.clone();
        let show_frame = move || match values.is_moving() {
            true => this.show_moving(values.get()),
            false => this.finish(),
        };
        follow_motion(scope.run(|| Observer::new(show_frame)));
    }

    fn show_moving(&self, MovingStyle { colors, shape }: MovingStyle) {
        let shape = shape.unwrap_or_else(|| self.shown.borrow().values.shape.clone());
        self.show(Rc::new(PartStyle { values: StyleValues { colors, shape }, mover: None }));
    }

    /// Shows the goal, and ends any animation.
    fn finish(&self) {
        let goal = self.goal.borrow().clone();
        self.show(goal);
        if let Some(motion) = self.motion.take() {
            motion.scope.dispose();
        }
    }

    fn show(&self, style: Rc<PartStyle>) {
        let old = self.shown.replace(style.clone());
        self.view.with_tree_and_id(|tree, id| {
            let old_direction = self.direction.replace(tree[id].text_direction());
            if !Rc::ptr_eq(&old, &style) || old_direction != self.direction.get() {
                store_changes(tree, id, &old.values, old_direction, &style.values);
            }
        });
        let pose_of = |StyleValues { colors, shape }: &StyleValues| {
            Pose::new().scale(shape.scale).opacity(colors.opacity)
        };
        if pose_of(&old.values) != pose_of(&style.values) {
            let slot = self.pose.get().unwrap_or_else(|| PoseHandle::new(self.view));
            self.pose.set(Some(slot));
            slot.set_pose(pose_of(&style.values));
        }
    }
}
