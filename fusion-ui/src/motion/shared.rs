//! Shared views: one that appears takes over from another with its key that leaves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fusion_animate::{Mover, Rect};
use fusion_core::{Prop, on_cleanup, untrack};
use rustc_hash::FxHashMap;

use super::drift::{Drift, Gap};
use crate::event::{LaidOut, Presented, Status};
use crate::style::Pose;
use crate::tree::{Flags, Handle};
use crate::view::PoseSlot;

struct Shared {
    view: Handle,
    key: u64,
    mover: Prop<Mover>,
    drift: Rc<Drift>,
    /// Hides it while it leaves, once another has taken over.
    veil: PoseSlot,
    is_shown: Cell<bool>,
    /// Where it was last presented and how it was moving: by the time it leaves, both are gone.
    last_seen: Cell<Option<(Rect, Gap)>>,
}

/// The shared views of a window that came or went since the last layout.
#[derive(Default)]
struct Handovers {
    departed: RefCell<FxHashMap<u64, Rc<Shared>>>,
    arrived: RefCell<Vec<Rc<Shared>>>,
}

impl Handovers {
    fn of(root: Handle) -> Rc<Self> {
        root.attached_or(|| {
            root.on(move |LaidOut| Self::of(root).pair_up());
            Self::default()
        })
    }

    fn note(&self, shared: &Rc<Shared>, is_shown: bool) {
        match (shared.is_shown.replace(is_shown), is_shown) {
            (false, true) => self.arrived.borrow_mut().push(shared.clone()),
            (true, false) => drop(self.departed.borrow_mut().insert(shared.key, shared.clone())),
            _ => {}
        }
    }

    fn pair_up(&self) {
        let mut departed = self.departed.take();
        for new in self.arrived.take() {
            new.veil.set(Pose::new());
            if let Some(old) = departed.remove(&new.key).filter(|old| old.view != new.view) {
                old.veil.set(Pose::new().opacity(0.0));
                if let Some((bounds, velocity)) = old.last_seen.get() {
                    new.drift.fly_from(bounds, velocity, new.mover);
                }
            }
        }
    }
}

pub(crate) fn share(view: Handle, key: u64, mover: Prop<Mover>) {
    let handovers = Handovers::of(view.window.root());
    let (drift, veil) = (Drift::of(view), PoseSlot::new(view));
    let (is_shown, last_seen) = Default::default();
    let shared = Rc::new(Shared { view, key, mover, drift, veil, is_shown, last_seen });

    view.watch_bounds();
    let seen = shared.clone();
    view.on(move |&Presented(bounds)| {
        seen.last_seen.set(Some((bounds, untrack(|| seen.drift.velocity()))))
    });
    let note = move |is_shown| handovers.note(&shared, is_shown);
    let note_removal = note.clone();
    view.listen(Flags::WATCHES_STATUS, move |status: &Status| note(!status.hidden));
    on_cleanup(move || note_removal(false));
}
