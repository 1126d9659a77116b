//! The steps of a frame, in the order in which they run.

use std::mem::{replace, take};

use fusion_animate::{ClockError, Mover};
use fusion_core::{Report, ReportKind, batch, deliver_sent, report, untrack};

use super::time::advance_clocks;
use super::trace::{publish_frame_stats, run_timed_stage};
use super::ui::Ui;
use crate::event::HighlightSelection;
use crate::event::{BoundsChanged, UpdateScroll, ViewportVisibilityChanged};
use crate::input::{dismissal, focus};
use crate::media::start_image_loads;
use crate::modifiers::restyle_view;
use crate::motion;
use crate::motion::animate::{animate_moved_boxes, animate_placing_overlays};
use crate::passes::{compose, inherit, layout, overlays, paint};
use crate::tree::recorder::FrameStage;
use crate::tree::{Composed, DeferredEvent, DirtyFlags, Tree, with_mover};

/// The most times that one frame repeats layout because layout handlers made further changes.
const MAX_LAYOUT_ROUNDS: usize = 64;

/// The most state writes from other threads that one frame applies before it handles input.
const MAX_CROSS_THREAD_WRITES: usize = 10_000;

type FramePass = (FrameStage, fn(&mut Tree));

const INHERIT_PASS: FramePass = (FrameStage::Inherit, inherit::run);
const LAYOUT_PASS: FramePass = (FrameStage::Layout, layout::run);
const PLACE_OVERLAYS_PASS: FramePass = (FrameStage::Compose, overlays::place_overlays);
const COMPOSE_PASS: FramePass = (FrameStage::Compose, compose::run);
const PAINT_PASS: FramePass = (FrameStage::Paint, paint::run);

/// Runs one frame for all of an app's windows, after [`Ui::begin_frame`]. Every host uses this.
///
/// The clocks advance by `seconds` first, so motion that a sent write or an input starts is not
/// credited with time that passed before it began. `now` is the time by which the caret blinks.
///
/// # Errors
/// As [`advance_clocks`]. The other steps run even then.
pub fn run_frame(windows: &mut [&mut Ui], seconds: f64, now: f64) -> Result<(), ClockError> {
    let outcome = advance_clocks(seconds);
    deliver_sent(MAX_CROSS_THREAD_WRITES);
    for ui in windows.iter_mut() {
        ui.deliver_queued_input();
    }
    for ui in windows {
        ui.set_time(now);
        ui.update();
    }
    start_image_loads();
    outcome
}

impl Ui {
    /// Starts a frame by resetting the frame statistics and the record of which views have moved.
    pub fn begin_frame(&mut self) {
        self.tree_id.with_tree(|tree| {
            tree.scene.spaces.begin_frame();
            tree.reset_stats();
            if let Some(recorder) = &mut tree.recorder {
                recorder.frame = recorder.frame.next_frame_record();
            }
        });
    }

    /// Runs the layout and paint passes, so that the scene shows the current state. No time passes.
    pub fn update(&mut self) {
        if self.scope.is_disposed() {
            return;
        }
        self.settling.begin_frame();
        self.pointer.hover_changes = 0;
        let runs_away = !(0..MAX_LAYOUT_ROUNDS).any(|_| self.run_layout_round());
        let is_reported = replace(&mut self.is_running_away, runs_away);
        if runs_away && !is_reported {
            let created_at = self.tree_id.with_tree(|tree| tree[tree.root].created_at);
            let message = "handlers keep changing the layout that they follow";
            report(Report::new(ReportKind::Runaway, message, created_at));
        }
        if runs_away {
            while self.tree_id.with_tree(Tree::release_animated_change).is_some() {}
            self.run_passes(&[INHERIT_PASS, LAYOUT_PASS, PLACE_OVERLAYS_PASS, COMPOSE_PASS]);
        }
        if let Some(area) = self.tree_id.with_tree(|tree| tree.selection_area) {
            self.tree_id.view_handle(area).emit_event(&HighlightSelection);
        }
        self.tree_id.with_tree(|tree| self.blink.update_blink(tree, self.now));
        self.run_passes(&[PAINT_PASS]);
        // Publish the paint pass's reports, unless that would start runaway handlers again.
        if !runs_away {
            self.dispatch_deferred_events();
        }
        publish_frame_stats(self.tree_id);
    }

    /// Whether the window needs another frame for any reason other than running animations.
    pub fn needs_frame(&self) -> bool {
        self.tree_id.with_tree(|tree| {
            tree.queues.has_work_up_to_pass(DirtyFlags::PAINT)
                || tree.scene.spaces.is_moving()
                || !tree.scrolls.due.is_empty()
        })
    }

    /// Runs layout and positioning once, and returns whether the layout handlers changed nothing
    /// further.
    fn run_layout_round(&mut self) -> bool {
        if self.waiting_animated_changes() == 0 {
            self.inherit_and_lay_out();
            self.run_passes(&[PLACE_OVERLAYS_PASS]);
            self.dispatch_deferred_events();
        } else if !self.lay_out_with_animated_changes() {
            return false;
        }
        let follow_layout = || {
            self.update_scroll_views();
            motion::follow_layout(self.tree_id, &self.shared_views);
        };
        match self.tree_id.with_tree(|tree| tree.animated_changes.latest_mover.clone()) {
            None => follow_layout(),
            mover => with_mover(mover, follow_layout),
        }
        self.drag_session.update_view_and_drop_target();
        if self.tree_id.with_tree(|tree| tree.queues.has_work_up_to_pass(DirtyFlags::LAYOUT)) {
            return false;
        }
        // The steps above may have moved an anchor.
        self.run_passes(&[PLACE_OVERLAYS_PASS, COMPOSE_PASS]);
        if self.tree_id.with_tree(|tree| take(&mut tree.geometry_changed)) {
            self.pointer.refresh_after_layout();
            self.pinch.cancel_if_target_inactive();
            focus::update_focus(self.tree_id);
        }
        self.dispatch_deferred_events();
        let is_stable = self.tree_id.with_tree(|tree| {
            !tree.queues.has_work_up_to_pass(DirtyFlags::COMPOSE)
                && !tree.geometry_changed
                && tree.deferred_events.is_empty()
                && tree.scrolls.due.is_empty()
        });
        // An owner may be out of sight for a round or two while its scroll finds its place.
        is_stable && !dismissal::dismiss_ownerless_overlays(self.tree_id)
    }

    /// Runs the inherit and layout passes. Between them, styled views follow the rules that they
    /// have just inherited, so that none is laid out in a style that it will not have.
    fn inherit_and_lay_out(&self) {
        self.run_passes(&[INHERIT_PASS]);
        let restyled = self.tree_id.with_tree(|tree| take(&mut tree.restyled));
        if !restyled.is_empty() {
            batch(|| {
                for id in restyled {
                    restyle_view(self.tree_id.view_handle(id));
                }
            });
            self.run_passes(&[INHERIT_PASS]);
        }
        self.run_passes(&[LAYOUT_PASS]);
    }

    fn waiting_animated_changes(&self) -> usize {
        self.tree_id.with_tree(|tree| tree.animated_changes.waiting_count())
    }

    /// Lays out the plain changes, and then those of each mover of `animate`. Returns whether no
    /// such change is left waiting.
    fn lay_out_with_animated_changes(&mut self) -> bool {
        self.inherit_and_lay_out();
        self.dispatch_deferred_events();
        if self.tree_id.with_tree(|tree| tree.queues.has_work_up_to_pass(DirtyFlags::LAYOUT)) {
            return false;
        }
        let mut mover = None;
        for _ in 0..self.waiting_animated_changes() {
            mover = self.tree_id.with_tree(|tree| {
                tree.animated_changes.moved = Some(Default::default());
                tree.release_animated_change()
            });
            self.inherit_and_lay_out();
            let moved = self.tree_id.with_tree(|tree| tree.animated_changes.moved.take());
            let animate = || animate_moved_boxes(self.tree_id, moved.unwrap_or_default());
            with_mover(mover.clone(), || untrack(animate));
            self.dispatch_deferred_events_with(mover.as_ref());
        }
        with_mover(mover.clone(), || {
            animate_placing_overlays(self.tree_id, || {
                with_mover(None, || self.run_passes(&[PLACE_OVERLAYS_PASS]))
            });
        });
        self.tree_id.with_tree(|tree| tree.animated_changes.latest_mover = mover);
        self.waiting_animated_changes() == 0
    }

    /// Lets scroll views update their scroll range and carry out pending scroll requests, if layout
    /// is stable.
    fn update_scroll_views(&self) {
        let due = self.tree_id.with_tree(|tree| {
            let is_stable = !tree.queues.has_work_up_to_pass(DirtyFlags::LAYOUT);
            if is_stable { take(&mut tree.scrolls.due) } else { Default::default() }
        });
        for id in due {
            self.tree_id.view_handle(id).emit_event(&UpdateScroll);
        }
    }

    fn run_passes(&self, passes: &[FramePass]) {
        for &(stage, pass) in passes {
            run_timed_stage(self.tree_id, stage, || self.tree_id.with_tree(pass));
        }
    }

    /// Sends the events that were queued during layout and painting to their handlers, as one
    /// batch.
    fn dispatch_deferred_events(&mut self) {
        self.dispatch_deferred_events_with(None);
    }

    /// Sends the queued events. `mover` animates what handlers write when a box has moved.
    fn dispatch_deferred_events_with(&mut self, mover: Option<&Mover>) {
        let send = |event| match event {
            DeferredEvent::Status(id) => {
                let view = self.tree_id.view_handle(id);
                if let Some(status) = view.with_tree_and_id(|tree, id| tree.interaction_state(id)) {
                    view.emit_event(&status);
                }
            }
            DeferredEvent::Layout(id, event) if mover.is_some() && event.previous.is_some() => {
                with_mover(mover.cloned(), || self.tree_id.view_handle(id).emit_event(&event))
            }
            DeferredEvent::Layout(id, event) => self.tree_id.view_handle(id).emit_event(&event),
            DeferredEvent::BoundsChanged(id, bounds) => {
                self.tree_id.view_handle(id).emit_event(&BoundsChanged(bounds))
            }
            DeferredEvent::InViewChanged(id, is_in_view) => {
                self.tree_id.view_handle(id).emit_event(&ViewportVisibilityChanged(is_in_view))
            }
            DeferredEvent::Composed(id) => self.tree_id.view_handle(id).emit_event(&Composed),
            DeferredEvent::TextStyleChanged(id, style) => {
                self.tree_id.view_handle(id).emit_event(&style)
            }
            DeferredEvent::Report(deferred) => report(deferred),
        };
        let mut events = self.tree_id.with_tree(|tree| take(&mut tree.deferred_events));
        self.settling.drop_imperceptible_changes(&mut events);
        batch(|| events.into_iter().for_each(send));
    }
}
