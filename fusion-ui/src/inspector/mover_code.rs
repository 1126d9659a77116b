//! Writes a tuned mover as Rust, with the place where it belongs.

use fusion_animate::introspection::{MoverParameters, TunableMover};

use crate::prelude::*;
use crate::theme::Movers;
use crate::tree::CallSite;

/// Returns every easing that has a name in Rust, with that name.
pub(super) fn named_easings() -> Vec<(Easing, String)> {
    let css = [
        (Easing::EASE, "EASE"),
        (Easing::EASE_IN, "EASE_IN"),
        (Easing::EASE_OUT, "EASE_OUT"),
        (Easing::EASE_IN_OUT, "EASE_IN_OUT"),
    ];
    let classic = Easing::CLASSIC.into_iter().flat_map(|(_, family)| family);
    let variants =
        [Easing::Linear].into_iter().chain(classic).map(|it| (it.clone(), format!("{it:?}")));
    css.into_iter().map(|(easing, name)| (easing, name.to_owned())).chain(variants).collect()
}

/// Returns the expression that makes a mover. Its easing is one of [`named_easings`].
pub(super) fn mover_expression(parameters: &MoverParameters) -> String {
    let rounded = |number: &f64| format!("{:?}", (number * 1e3).round() / 1e3);
    match parameters {
        MoverParameters::Spring { speed, damping } => {
            format!("Mover::spring({}, {})", rounded(speed), rounded(damping))
        }
        MoverParameters::Tween { seconds, easing } => {
            let name = named_easings().into_iter().find(|(known, _)| known == easing);
            let name = name.map(|(_, name)| name).unwrap_or_default();
            format!("Mover::tween({}, Easing::{name})", rounded(seconds))
        }
        MoverParameters::Smooth { seconds } => format!("Mover::smooth({})", rounded(seconds)),
        MoverParameters::Exponential { rate } => format!("Mover::exponential({})", rounded(rate)),
        MoverParameters::Friction { rate } => format!("Mover::friction({})", rounded(rate)),
    }
}

/// Returns the name of the theme's mover that the line `site` makes, if it makes one.
pub(super) fn theme_mover_at(site: CallSite) -> Option<&'static str> {
    let Movers { color, travel, enter, exit, scroll, crossfade } = Theme::light().movers;
    let movers = [color, travel, enter, exit, scroll, crossfade];
    let names = ["color", "travel", "enter", "exit", "scroll", "crossfade"];
    Some(names[movers.iter().position(|mover| TunableMover::of(mover).site == site)?])
}

/// Returns the Rust that replaces the mover from the line `site`, under a comment that says where.
pub(super) fn code_for(site: CallSite, parameters: &MoverParameters) -> String {
    let mover = mover_expression(parameters);
    match theme_mover_at(site) {
        Some(name) => format!("// In the app's theme\ntheme.movers.{name} = {mover};"),
        None => format!("// {site}\n{mover}"),
    }
}
