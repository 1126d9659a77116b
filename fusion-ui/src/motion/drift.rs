//! Layout animation: a view is laid out once, and the way there is played as presentation.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use fusion_animate::{Mover, Rect, Transition, Vec2};
use fusion_core::{Observer, Prop, Value};

use crate::event::LayoutEvent;
use crate::style::Pose;
use crate::tree::{Flags, Handle, Marks};
use crate::view::PoseSlot;

/// How far a view's corner, and its size, are from what layout gave it.
pub(crate) type Gap = (Vec2, Vec2);

pub(crate) struct Drift {
    view: Handle,
    slot: PoseSlot,
    mover: Value<Option<Prop<Mover>>>,
    /// Made at the first move: most views never have one.
    gap: OnceCell<Transition<Gap>>,
    layout_mover: Cell<Option<Prop<Mover>>>,
}

impl Drift {
    pub(crate) fn of(view: Handle) -> Rc<Self> {
        view.attached_or(|| Self {
            view,
            slot: PoseSlot::new(view),
            mover: Value::new(None),
            gap: OnceCell::new(),
            layout_mover: Cell::new(None),
        })
    }

    pub(crate) fn velocity(&self) -> Gap {
        self.gap.get().filter(|gap| !gap.is_disposed()).map_or(Gap::default(), |gap| gap.velocity())
    }

    /// Shows the view at `rect` in its parent, from where `mover` brings it to its place.
    pub(crate) fn start_from(&self, rect: Rect, mover: Prop<Mover>) -> Option<Transition<Gap>> {
        let (place, scope) = self.view.read(|node| (node.rect(), node.scope))?;
        self.mover.set(Some(mover));
        let gap = *self.gap.get_or_init(|| scope.run(|| self.present()));
        gap.set_position((rect.origin() - place.origin(), (rect.size() - place.size()).to_vec2()));
        Some(gap)
    }

    fn present(&self) -> Transition<Gap> {
        let Self { view, slot, mover, .. } = *self;
        // A twentieth of a pixel is as near as shows.
        let gap =
            Transition::new(Gap::default, move || mover.get().map(Prop::get).unwrap_or_default())
                .with_epsilon(0.05);
        Observer::new(move || {
            let (offset, growth) = gap.get();
            slot.set(Pose::new().offset(offset));
            view.with(|tree, id| {
                if std::mem::replace(&mut tree[id].presentation.growth, growth) != growth {
                    tree.mark(id, Marks::PAINT);
                }
            });
        });
        gap
    }
}

pub(crate) fn animate_layout(view: Handle, mover: Prop<Mover>) {
    let drift = Drift::of(view);
    if drift.layout_mover.replace(Some(mover)).is_some() {
        return;
    }
    view.listen(Flags::WATCHES_LAYOUT, move |event: &LayoutEvent| {
        if let (Some(previous), Some(mover)) = (event.previous, drift.layout_mover.get()) {
            let (offset, growth) = drift.gap.get().map_or(Gap::default(), |gap| gap.peek());
            let size = (previous.size() + growth.to_size()).max(Default::default());
            drift.start_from(Rect::from_origin_size(previous.origin() + offset, size), mover);
        }
    });
}
