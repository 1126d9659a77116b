use std::fmt;
use std::rc::Rc;

use fusion_core::{Binding, Scope, Value};

use super::identity::TargetId;
use crate::clock::Clock;
use crate::space::{Animatable, ChosenSpace, Space};

type Check<T> = dyn Fn(&T) -> Result<(), String>;

/// What a [`Tween`](crate::Tween) writes to: a [`Value`], a [`Binding`], or an adapter to any other
/// data. Cloning it is cheap.
///
/// A playback reads a target back after each write, so a write may round or clamp. If its
/// [`revision`](Self::revision), or failing one its value, changes at any other time, someone else wrote,
/// and the playback ends.
///
/// ```
/// # use std::{cell::Cell, rc::Rc};
/// # use fusion_animate::{Clock, Mover, Target, TargetId, Tween};
/// let gain = Rc::new(Cell::new(0.0));
/// let (read, write) = (gain.clone(), gain.clone());
/// let target = Target::new(TargetId::unique(), move || read.get(), move |value| {
///     write.set(value);
///     Ok(())
/// });
///
/// Clock::presentation().play(&Tween::to(target, 1.0, Mover::linear(2.0)))?;
/// Clock::presentation().advance(1.0)?;
/// assert_eq!(gain.get(), 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Target<T> {
    pub(super) id: TargetId,
    /// Shared by targets that are read in the same way. `None` is the way that the id's own key is.
    adapter: Option<Rc<()>>,
    pub(super) read: Rc<dyn Fn() -> T>,
    pub(super) write: Rc<dyn Fn(T) -> Result<(), String>>,
    pub(super) revision: Option<Rc<dyn Fn() -> u64>>,
    pub(super) is_valid: Option<Rc<dyn Fn() -> bool>>,
    pub(super) accepts: Option<Rc<Check<T>>>,
    pub(super) owner: Option<Scope>,
    pub(super) clock: Option<Clock>,
    pub(super) space: ChosenSpace<T>,
}

impl<T: Animatable> Target<T> {
    /// An adapter. Targets with equal `id`s are held together. If `write` returns an error, the
    /// playback is canceled and the clock's `advance` returns that message.
    pub fn new(
        id: TargetId,
        read: impl Fn() -> T + 'static,
        write: impl Fn(T) -> Result<(), String> + 'static,
    ) -> Self {
        Self {
            id,
            adapter: Some(Rc::default()),
            read: Rc::new(read),
            write: Rc::new(write),
            revision: None,
            is_valid: None,
            accepts: None,
            owner: None,
            clock: None,
            space: ChosenSpace::OWN,
        }
    }

    /// Its identity.
    pub fn id(&self) -> &TargetId {
        &self.id
    }

    /// Gives it a number that changes whenever it is written, so that even an equal write by
    /// someone else cancels the playback. While the number stays, the value may drift by itself.
    pub fn revision(self, revision: impl Fn() -> u64 + 'static) -> Self {
        Self { revision: Some(Rc::new(revision)), adapter: Some(Rc::default()), ..self }
    }

    /// Adds a condition without which it is unavailable, and is neither read nor written.
    pub fn valid_while(self, is_valid: impl Fn() -> bool + 'static) -> Self {
        let earlier = self.is_valid.clone();
        let both = move || earlier.as_ref().is_none_or(|earlier| earlier()) && is_valid();
        Self { is_valid: Some(Rc::new(both)), adapter: Some(Rc::default()), ..self }
    }

    /// Gives it a check that each end and explicit start must pass when a recipe is played.
    pub fn accepts(self, check: impl Fn(&T) -> Result<(), String> + 'static) -> Self {
        Self { accepts: Some(Rc::new(check)), ..self }
    }

    /// Makes it unavailable from the moment that `owner` is disposed.
    pub fn owner(self, owner: Scope) -> Self {
        Self { owner: Some(owner), adapter: Some(Rc::default()), ..self }
    }

    /// Lets only `clock` play onto it.
    pub fn only_on(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Makes tweens move it through `space`.
    pub fn in_space(self, space: impl Space<T>) -> Self {
        Self { space: ChosenSpace::new(space), ..self }
    }

    fn plain(self) -> Self {
        Self { adapter: None, ..self }
    }

    pub(super) fn adapter(&self) -> Option<*const ()> {
        self.adapter.as_ref().map(Rc::as_ptr)
    }

    pub(super) fn is_available(&self) -> bool {
        !self.owner.is_some_and(Scope::is_disposed)
            && self.is_valid.as_ref().is_none_or(|is_valid| is_valid())
    }
}

impl<T: Animatable> From<Value<T>> for Target<T> {
    fn from(value: Value<T>) -> Self {
        let write = move |new| {
            value.set(new);
            Ok(())
        };
        Self::new(TargetId::new(value), move || value.peek(), write)
            .revision(move || value.revision().unwrap_or_default())
            .valid_while(move || !value.is_disposed())
            .owner(value.scope())
            .plain()
    }
}

/// Unless the binding is a plain [`Value`], only a write that changes it shows as someone else's.
impl<T: Animatable> From<Binding<T>> for Target<T> {
    fn from(binding: Binding<T>) -> Self {
        if let Some(value) = binding.as_value() {
            return value.into();
        }
        let write = move |new| {
            binding.set(new);
            Ok(())
        };
        Self::new(TargetId::new(binding), move || binding.peek(), write)
            .valid_while(move || !binding.is_disposed())
            .plain()
    }
}

impl<T> fmt::Debug for Target<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target").field("id", &self.id).finish_non_exhaustive()
    }
}
