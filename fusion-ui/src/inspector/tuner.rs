//! The panel of the Motion page in which a picked move's mover is changed, replayed and copied.

use std::collections::HashMap;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use fusion_animate::introspection::{
    AnimationHandle, MoveSnapshot, MoverParameters, TunableMover, replace_movers,
};

use super::inspected_window::InspectedWindow;
use super::motion::running_animations;
use super::mover_code::{code_for, named_easings, theme_mover_at};
use super::parts::{format_call_site, muted_text, style_as_card, style_as_code};
use crate::clipboard::clipboard;
use crate::prelude::*;
use crate::tree::CallSite;

/// A move that the user has picked: the one at `index` among those of an animation.
#[derive(Clone, PartialEq)]
pub(super) struct PickedMove {
    pub animation: AnimationHandle,
    pub index: usize,
    pub snapshot: MoveSnapshot,
}

/// The picked move, and the movers that have been changed since the inspector opened.
#[derive(Clone, Copy)]
pub(super) struct Tuner {
    pub picked: Value<Option<PickedMove>>,
    tuned: Value<HashMap<CallSite, MoverParameters>>,
    can_replay: Value<bool>,
}

impl Tuner {
    pub(super) fn new(inspected: InspectedWindow) -> Self {
        let tuner = Self {
            picked: Value::new(None),
            tuned: Value::default(),
            can_replay: Value::default(),
        };
        Observer::new(move || {
            inspected.read_tree(|_| ());
            tuner.follow_latest_move();
        });
        on_cleanup(move || tuner.tuned.peek().into_keys().for_each(|site| replace(site, None)));
        tuner
    }

    /// Picks the animation's new move, once the picked one can no longer be replayed.
    fn follow_latest_move(self) {
        let Some(picked) = self.picked.get() else { return };
        let can_replay = picked.snapshot.replay.is_possible();
        self.can_replay.set(can_replay);
        if !can_replay
            && let Some(snapshot) =
                untrack(|| picked.animation.moves()).into_iter().nth(picked.index)
            && snapshot.replay.is_possible()
        {
            self.picked.update(|it| *it = Some(PickedMove { snapshot, ..picked }));
        }
    }

    /// Returns the parameters that the user has given the movers from a line, as state.
    pub(super) fn tuned_at(self, site: CallSite) -> Option<MoverParameters> {
        self.tuned.with(|tuned| tuned.get(site).cloned())
    }

    fn tune(self, site: CallSite, parameters: Option<MoverParameters>) {
        replace(site, parameters.as_ref().map(MoverParameters::to_mover));
        self.tuned.update(|tuned| match parameters {
            Some(parameters) => drop(tuned.insert(site, parameters)),
            None => drop(tuned.remove(site)),
        });
        // A move at rest is replayed, so that each change can be seen.
        if let Some(picked) = self.picked.peek().filter(|it| it.animation.moves().is_empty()) {
            picked.snapshot.replay.play();
        }
    }

    /// Returns the panel, which shows while a move is picked.
    pub(super) fn panel(self) -> impl Children {
        let mover =
            move || self.picked.with(|it| Some(TunableMover::of(&it.as_ref()?.snapshot.mover)));
        switch(mover, move |mover| mover.map(|mover| self.controls(mover)))
    }

    fn controls(self, TunableMover { site, parameters: written }: TunableMover) -> impl View {
        let written = Value::new(written.map(with_named_easing));
        let parameters = Binding::new(
            move || self.tuned_at(site).or(written.get()),
            move |parameters| self.tune(site, parameters),
        );
        let code = move || parameters.get().map(|it| code_for(site, &it));
        let replay = move || self.picked.get().into_iter().for_each(|it| it.snapshot.replay.play());
        let title = match theme_mover_at(site) {
            Some(name) => format!("The theme's {name} mover"),
            None => format_call_site(site),
        };
        let heading = row((
            text(title).font_weight(FontWeight::Medium).max_lines(1).grow(1).basis(0),
            kind_picker(parameters, written.peek().is_none()),
        ));
        let actions = row((
            button("Replay").primary().enabled(self.can_replay).on_click(replay),
            button("Copy as Rust")
                .enabled(move || parameters.get().is_some())
                .on_click(move || _ = code().map(|code| clipboard().set_text(code))),
            button("Reset")
                .quiet()
                .enabled(move || self.tuned_at(site).is_some())
                .on_click(move || parameters.set(None)),
            block().grow(1),
            button("Done").quiet().on_click(move || self.picked.set(None)),
        ));
        style_as_card(column((
            heading.gap(12).align_items(Align::Center),
            switch(
                move || parameters.get().map(|it| kind_of(&it)),
                move |_| parameter_controls(parameters),
            ),
            show_some(code, |code| style_as_code(muted_text(code)).name("code")),
            actions.gap(8),
        )))
        .name("tuner")
        .gap(12)
        .padding(12)
        .shrink(0)
    }
}

/// Replaces the movers from a line, also in the moves that are under way.
fn replace(site: CallSite, replacement: Option<Mover>) {
    replace_movers(site, replacement);
    batch(|| running_animations().for_each(|animation| animation.follow_replacement(site)));
}

/// Gives a tween whose easing cannot be written by name one that can.
fn with_named_easing(mut parameters: MoverParameters) -> MoverParameters {
    if let MoverParameters::Tween { easing, .. } = &mut parameters
        && named_easings().iter().all(|(named, _)| named != easing)
    {
        *easing = Easing::EASE;
    }
    parameters
}

/// The name of each kind of mover, and the parameters with which it starts.
const KINDS: [(&str, MoverParameters); 5] = [
    ("Spring", MoverParameters::Spring { speed: 18.0, damping: 0.7 }),
    ("Tween", MoverParameters::Tween { seconds: 0.3, easing: Easing::OutCubic }),
    ("Smooth", MoverParameters::Smooth { seconds: 0.3 }),
    ("Exponential", MoverParameters::Exponential { rate: 12.0 }),
    ("Friction", MoverParameters::Friction { rate: 4.0 }),
];

/// Returns the index in [`KINDS`] of a mover's kind.
fn kind_of(parameters: &MoverParameters) -> usize {
    let is_same = |(_, first): &(_, _)| discriminant(first) == discriminant(parameters);
    KINDS.iter().position(is_same).expect("every kind is listed")
}

fn kind_picker(parameters: Binding<Option<MoverParameters>>, is_of_other_kind: bool) -> impl View {
    let kind = Binding::new(
        move || parameters.get().map(|it| kind_of(&it)),
        move |kind: Option<usize>| parameters.set(kind.map(|kind| KINDS[kind].1.clone())),
    );
    let kinds = (0..).map(Some).zip(KINDS.map(|(name, _)| name));
    let as_written = is_of_other_kind.then_some((None, "As written"));
    dropdown("Mover", kind, as_written.into_iter().chain(kinds)).hide_label().width(140)
}

/// Returns the controls for the kind of mover that `parameters` holds now.
fn parameter_controls(parameters: Binding<Option<MoverParameters>>) -> Option<AnyView> {
    use MoverParameters::*;
    let number = move |label, range: RangeInclusive<f64>, step: f64, field| {
        let value = parameter(parameters, field);
        slider(label, value).range(range).step(step).grow(1).basis(0).min_width(0).any()
    };
    let speed: Field<f64> = |it| match it {
        Spring { speed: it, .. } | Exponential { rate: it } | Friction { rate: it } => Some(it),
        _ => None,
    };
    let seconds: Field<f64> = |it| match it {
        Tween { seconds, .. } | Smooth { seconds } => Some(seconds),
        _ => None,
    };
    let damping: Field<f64> =
        |it| if let Spring { damping, .. } = it { Some(damping) } else { None };
    let easing: Field<Easing> =
        |it| if let Tween { easing, .. } = it { Some(easing) } else { None };
    let duration = || number("Seconds", 0.02..=2.0, 0.01, seconds);
    let controls = match parameters.get()? {
        Spring { .. } => {
            vec![
                number("Speed", 1.0..=60.0, 0.5, speed),
                number("Damping", 0.05..=2.0, 0.01, damping),
            ]
        }
        Tween { .. } => {
            let easings = dropdown("Easing", parameter(parameters, easing), named_easings());
            vec![duration(), easings.hide_label().width(140).any()]
        }
        Smooth { .. } => vec![duration()],
        Exponential { .. } | Friction { .. } => vec![number("Rate", 0.5..=40.0, 0.5, speed)],
    };
    Some(row(controls).gap(16).align_items(Align::End))
}

/// Finds one parameter of a mover, if its kind has that parameter.
type Field<T> = fn(&mut MoverParameters) -> Option<&mut T>;

fn parameter<T: Clone + PartialEq + Default + 'static>(
    parameters: Binding<Option<MoverParameters>>,
    field: Field<T>,
) -> Binding<T> {
    let read = move || parameters.get().as_mut().and_then(field).cloned().unwrap_or_default();
    Binding::new(read, move |value| {
        let mut changed = parameters.peek();
        if let Some(slot) = changed.as_mut().and_then(field) {
            *slot = value;
            parameters.set(changed);
        }
    })
}
