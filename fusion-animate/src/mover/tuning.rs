//! Lets the inspector replace movers while an app runs.
//!
//! A replacement is keyed by the source line that made the mover, so it has the effect that editing
//! that line would have.

use std::cell::RefCell;
use std::collections::HashMap;
use std::panic::Location;

use super::Mover;
use super::kind::MoverKind;
use crate::easing::Easing;

thread_local! {
    static REPLACEMENTS: RefCell<HashMap<&'static Location<'static>, Mover>> = RefCell::default();
}

/// The parameters of the movers that the inspector has controls for.
#[derive(Clone, PartialEq, Debug)]
#[expect(missing_docs, reason = "the fields are the arguments of the constructors of these names")]
pub enum MoverParameters {
    Spring { speed: f64, damping: f64 },
    Tween { seconds: f64, easing: Easing },
    Smooth { seconds: f64 },
    Exponential { rate: f64 },
    Friction { rate: f64 },
}

impl MoverParameters {
    /// Returns the mover that has these parameters.
    pub fn to_mover(&self) -> Mover {
        match self.clone() {
            Self::Spring { speed, damping } => Mover::spring(speed, damping),
            Self::Tween { seconds, easing } => Mover::tween(seconds, easing),
            Self::Smooth { seconds } => Mover::smooth(seconds),
            Self::Exponential { rate } => Mover::exponential(rate),
            Self::Friction { rate } => Mover::friction(rate),
        }
    }
}

/// The part of a mover that gives its curve its shape, inside any delays, repeats and keys.
#[derive(Clone, PartialEq, Debug)]
pub struct TunableMover {
    /// The source line that made this part.
    pub site: &'static Location<'static>,
    /// The parameters as the source gives them, unless the mover is of another kind.
    pub parameters: Option<MoverParameters>,
}

impl TunableMover {
    /// Finds the part of `mover` that can be tuned.
    pub fn of(mover: &Mover) -> Self {
        let parameters = match mover.0.kind {
            Ok(
                ref
                kind @ (MoverKind::Delay { .. } | MoverKind::Repeat { .. } | MoverKind::Keyed(_)),
            ) => {
                return Self::of(&kind.child_movers()[0]);
            }
            Ok(MoverKind::Spring { speed, damping }) => {
                Some(MoverParameters::Spring { speed, damping })
            }
            Ok(MoverKind::Tween { seconds, speed: f64::INFINITY, ref easing }) => {
                Some(MoverParameters::Tween { seconds, easing: easing.clone() })
            }
            Ok(MoverKind::Smooth { seconds }) => Some(MoverParameters::Smooth { seconds }),
            Ok(MoverKind::Exponential { rate }) => Some(MoverParameters::Exponential { rate }),
            Ok(MoverKind::Friction { rate }) => Some(MoverParameters::Friction { rate }),
            _ => None,
        };
        Self { site: mover.0.made_at, parameters }
    }
}

/// Makes every mover from the line `site` build the curves of `replacement`, or its own again.
pub fn replace_movers(site: &'static Location<'static>, replacement: Option<Mover>) {
    REPLACEMENTS.with_borrow_mut(|all| match replacement {
        Some(mover) => all.insert(site, mover),
        None => all.remove(site),
    });
}

impl Mover {
    /// Whether the mover's curves start at a velocity of their own, whatever the value's was.
    pub(crate) fn sets_own_velocity(&self) -> bool {
        match &self.replacement().as_ref().unwrap_or(self).0.kind {
            Ok(MoverKind::Tween { .. } | MoverKind::Exponential { .. }) => true,
            kind => kind.iter().flat_map(MoverKind::child_movers).any(Self::sets_own_velocity),
        }
    }

    /// Returns the mover that builds this one's curves, if the inspector has set one.
    pub(super) fn replacement(&self) -> Option<Self> {
        REPLACEMENTS.with_borrow(|all| all.get(self.0.made_at).cloned())
    }
}
