//! The order of a frame's passes.

use std::mem::take;

use fusion_core::{Report, ReportKind, batch, report};
use tracing::debug_span;

use super::ui::Ui;
use crate::event::{LaidOut, Presented};
use crate::input::focus;
use crate::passes::{compose, inherit, layout, paint};
use crate::text::texts_shaped;
use crate::tree::{Marks, Notice, Window};

/// How often in one frame handlers may answer a layout with another change.
const MAX_ROUNDS: usize = 64;

#[derive(Clone, Copy)]
enum Pass {
    Inherit,
    Layout,
    Compose,
    Paint,
}

impl Ui {
    /// Starts a frame: what moved in the last one, and does not in this one, comes to rest.
    pub fn begin_frame(&mut self) {
        self.window.with(|tree| {
            tree.scene.spaces.begin_frame();
            tree.stats = Default::default();
        });
    }

    /// Runs the passes, so that the scene shows the present state. It moves no time.
    pub fn update(&mut self) {
        if self.scope.is_disposed() {
            return;
        }
        if !(0..MAX_ROUNDS).any(|_| self.round()) {
            let made = self.window.with(|tree| tree[tree.root].made);
            let message = "handlers keep changing the layout that they follow";
            report(Report::new(ReportKind::Runaway, message, made));
            self.run_passes(&[Pass::Inherit, Pass::Layout, Pass::Compose]);
        }
        self.window.with(|tree| self.blink.update(tree, self.now));
        self.run_passes(&[Pass::Paint]);
    }

    /// Whether there is work for another frame, apart from what the clocks have.
    pub fn needs_frame(&self) -> bool {
        self.window
            .with(|tree| tree.queues.wait_up_to(Marks::PAINT) || tree.scene.spaces.is_moving())
    }

    /// Lays out and composes, and says whether handlers left it at that.
    fn round(&mut self) -> bool {
        self.run_passes(&[Pass::Inherit, Pass::Layout]);
        self.publish();
        self.window.root().emit(&LaidOut);
        if self.window.with(|tree| tree.queues.wait_up_to(Marks::LAYOUT)) {
            return false;
        }
        self.run_passes(&[Pass::Compose]);
        if self.window.with(|tree| take(&mut tree.shifted)) {
            self.pointer.settle();
            focus::settle(self.window);
        }
        self.publish();
        self.window.with(|tree| {
            !tree.queues.wait_up_to(Marks::COMPOSE) && !tree.shifted && tree.notices.is_empty()
        })
    }

    fn run_passes(&self, passes: &[Pass]) {
        let run = |&pass: &Pass| {
            self.window.with(|tree| match pass {
                Pass::Inherit => debug_span!("inherit").in_scope(|| inherit::run(tree)),
                Pass::Layout => debug_span!("layout").in_scope(|| layout::run(tree)),
                Pass::Compose => debug_span!("compose").in_scope(|| compose::run(tree)),
                Pass::Paint => debug_span!("paint").in_scope(|| paint::run(tree)),
            })
        };
        counting_shaping(self.window, || passes.iter().for_each(run));
    }

    fn publish(&self) {
        let tell = |notice| match notice {
            Notice::Status(id) => {
                let view = self.window.view(id);
                let status = view.with(|tree, id| {
                    tree[id].status(tree.focus.view == Some(id), tree.focus.visible)
                });
                status.iter().for_each(|status| view.emit(status));
            }
            Notice::Layout(id, event) => self.window.view(id).emit(&event),
            Notice::Presented(id, bounds) => self.window.view(id).emit(&Presented(bounds)),
            Notice::Restyled(id, style) => self.window.view(id).emit(&style),
            Notice::Report(fault) => report(fault),
        };
        batch(|| self.window.with(|tree| take(&mut tree.notices)).into_iter().for_each(tell));
    }
}

pub(super) fn counting_shaping(window: Window, work: impl FnOnce()) {
    let before = texts_shaped();
    work();
    window.root().with(|tree, _| tree.stats.shaped += (texts_shaped() - before) as usize);
}
