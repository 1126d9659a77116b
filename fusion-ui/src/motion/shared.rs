//! Shared views: one that appears takes over from another with its key that leaves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fusion_animate::{Mover, Rect};
use fusion_core::{Observer, Prop, on_cleanup, untrack};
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
    lifter: Cell<Option<Observer>>,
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
                new.take_over(&old);
            }
        }
    }
}

impl Shared {
    fn take_over(&self, old: &Self) -> Option<()> {
        let (view, (bounds, velocity)) = (self.view, old.last_seen.get()?);
        let (to_parent, scope) = view.with(|tree, id| {
            Some((tree.to_window(tree[id].parent?).inverse(), tree[id].scope))
        })??;
        let start = Some(to_parent.transform_rect_bbox(bounds)).filter(Rect::is_finite)?;
        let gap = self.drift.start_from(start, self.mover)?;
        gap.set_velocity(velocity);
        let mut flying = true;
        let lift = move || {
            flying = flying && gap.is_moving();
            view.with(|tree, id| tree.set_lifted(id, flying));
        };
        let lifter = scope.run(|| Observer::new(lift));
        self.lifter.replace(Some(lifter)).map(Observer::dispose)
    }
}

pub(crate) fn share(view: Handle, key: u64, mover: Prop<Mover>) {
    let handovers = Handovers::of(view.window.root());
    let (drift, veil) = (Drift::of(view), PoseSlot::new(view));
    let (is_shown, last_seen, lifter) = Default::default();
    let shared = Rc::new(Shared { view, key, mover, drift, veil, is_shown, last_seen, lifter });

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
