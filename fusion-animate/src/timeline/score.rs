//! A recipe laid out for one playback: what each target shows at any time.

use std::cell::Cell;
use std::collections::HashMap;

use super::channel::{Channel, Halt};
use super::error::{PlayError, Site};
use super::identity::TargetId;
use super::leaf::{Leaf, Moment};
use super::recipe::{Kind, Tween};
use crate::clock::Clock;
use crate::curve::Passes;
use crate::path::has_reached;

pub(super) struct Score {
    root: Part,
    pub(super) channels: Vec<Channel>,
    is_endless: bool,
    /// Seconds from the last seek until anything changes.
    wait: Cell<f64>,
}

enum Part {
    Leaf {
        channel: usize,
        index: usize,
    },
    Delay(f64),
    Sequence(Vec<Part>),
    Stagger(f64, Vec<Part>),
    /// `pass` is known once the first has been played.
    Repeat {
        passes: Passes,
        inner: Box<Part>,
        pass: Cell<Option<f64>>,
    },
}

/// The channels that a part moves, each with the line of a leaf that does.
type Moved = HashMap<usize, Site>;

struct Builder {
    clock: Clock,
    channels: Vec<Channel>,
    by_id: HashMap<TargetId, usize>,
}

impl Builder {
    fn part(&mut self, tween: &Tween, moved: &mut Moved) -> Result<Part, PlayError> {
        Ok(match &tween.recipe()?.kind {
            Kind::Leaf(recipe) => self.leaf(recipe.clone().prepare(self.clock)?, moved),
            Kind::Delay(seconds) => Part::Delay(*seconds),
            Kind::Sequence(steps) => Part::Sequence(
                steps.iter().map(|step| self.part(step, moved)).collect::<Result<_, _>>()?,
            ),
            Kind::Stagger(gap, branches) => Part::Stagger(*gap, self.branches(branches, moved)?),
            Kind::Repeat(passes, inner) => {
                let inner = Box::new(self.part(inner, moved)?);
                Part::Repeat { passes: *passes, inner, pass: Cell::new(None) }
            }
        })
    }

    fn leaf(&mut self, leaf: Box<dyn Leaf>, moved: &mut Moved) -> Part {
        let channel = *self.by_id.entry(leaf.id().clone()).or_insert_with(|| {
            self.channels.push(Channel::default());
            self.channels.len() - 1
        });
        moved.insert(channel, leaf.site());
        Part::Leaf { channel, index: self.channels[channel].add(leaf) }
    }

    fn branches(&mut self, branches: &[Tween], moved: &mut Moved) -> Result<Vec<Part>, PlayError> {
        let (mut parts, mut taken) = (Vec::new(), Moved::new());
        for branch in branches {
            let mut own = Moved::new();
            parts.push(self.part(branch, &mut own)?);
            for (channel, site) in own {
                if let Some(other) = taken.insert(channel, site) {
                    return Err(PlayError::TargetTwice(other, site));
                }
            }
        }
        moved.extend(taken);
        Ok(parts)
    }
}

impl Score {
    pub(super) fn new(tween: &Tween, clock: Clock) -> Result<Self, PlayError> {
        let mut builder = Builder { clock, channels: Vec::new(), by_id: HashMap::new() };
        let root = builder.part(tween, &mut Moved::new())?;
        let is_endless = tween.recipe()?.is_endless;
        Ok(Self { root, channels: builder.channels, is_endless, wait: Cell::new(0.0) })
    }

    pub(super) fn wait(&self) -> f64 {
        self.wait.get()
    }

    pub(super) fn looks_endless(&self) -> bool {
        let mut leaves = self.channels.iter().flat_map(|channel| &channel.leaves);
        self.is_endless || leaves.any(|leaf| leaf.looks_endless())
    }

    /// Known once every start is.
    pub(super) fn duration(&self) -> Option<f64> {
        self.length(&self.root)
    }

    /// Shows the time `now`, and returns the duration if that has been reached.
    pub(super) fn show(&self, now: f64) -> Result<Option<f64>, Halt> {
        self.wait.set(f64::INFINITY);
        let end = self.seek(&self.root, 0.0, now)?;
        self.channels.iter().try_for_each(Channel::flush)?;
        Ok(end)
    }

    fn length(&self, part: &Part) -> Option<f64> {
        match part {
            Part::Leaf { channel, index } => self.channels[*channel].leaves[*index].length(),
            Part::Delay(seconds) => Some(*seconds),
            Part::Sequence(steps) => {
                steps.iter().try_fold(0.0, |total, step| Some(total + self.length(step)?))
            }
            Part::Stagger(gap, branches) => {
                (0_u32..).zip(branches).try_fold(0.0, |last, (n, part)| {
                    Some((f64::from(n) * gap + self.length(part)?).max(last))
                })
            }
            Part::Repeat { passes, inner, .. } => Some(passes.total(self.length(inner)?)),
        }
    }

    /// Stages what a part that began at `begin` shows at `now`, and returns its end if it is over.
    fn seek(&self, part: &Part, begin: f64, now: f64) -> Result<Option<f64>, Halt> {
        match part {
            Part::Leaf { channel, index } => self.seek_leaf(*channel, *index, begin, now),
            Part::Delay(seconds) => Ok(self.reached(begin + seconds, now)),
            Part::Sequence(steps) => {
                steps.iter().try_fold(Some(begin), |begin, step| match begin {
                    Some(begin) => self.seek(step, begin, now),
                    None => Ok(None),
                })
            }
            Part::Stagger(gap, branches) => {
                let mut last = Some(begin);
                for (n, branch) in (0_u32..).zip(branches) {
                    let Some(begin) = self.reached(begin + f64::from(n) * gap, now) else {
                        return Ok(None);
                    };
                    let end = self.seek(branch, begin, now)?;
                    last = last.zip(end).map(|(last, end)| last.max(end));
                }
                Ok(last)
            }
            Part::Repeat { passes, inner, pass } => {
                if pass.get().is_none() && self.seek(inner, begin, now)?.is_some() {
                    pass.set(self.length(inner));
                }
                pass.get()
                    .map_or(Ok(None), |pass| self.seek_passes(*passes, inner, pass, begin, now))
            }
        }
    }

    fn seek_leaf(
        &self,
        channel: usize,
        index: usize,
        begin: f64,
        now: f64,
    ) -> Result<Option<f64>, Halt> {
        let channel = &self.channels[channel];
        channel.begin(index)?;
        let leaf = &channel.leaves[index];
        let length = leaf.length().unwrap_or_default();
        if length.is_infinite() && now.is_infinite() {
            return Err(channel.failed(index, "it turned out to be endless, so it cannot finish"));
        }
        let end = self.reached(begin + length, now);
        let time = if end.is_some() { length } else { (now - begin).max(0.0) };
        channel.stage(index, Moment::At(time));
        self.wake_in(leaf.wait(time));
        Ok(end)
    }

    /// Works out the pass from the time, so that a step over many costs no more than over one.
    fn seek_passes(
        &self,
        passes: Passes,
        inner: &Part,
        length: f64,
        begin: f64,
        now: f64,
    ) -> Result<Option<f64>, Halt> {
        let end = self.reached(begin + passes.total(length), now);
        if end.is_none() {
            let pass = passes.locate((now - begin).max(0.0), length);
            if pass.index > 0.0 {
                self.rewind(inner);
            }
            self.seek(inner, 0.0, pass.time)?;
            self.wake_in(if pass.backwards { 0.0 } else { length - pass.time });
        } else if passes.ends_backwards() && length > 0.0 {
            self.rewind(inner);
        } else {
            self.seek(inner, 0.0, f64::INFINITY)?;
        }
        Ok(end)
    }

    /// Stages the first start of every target in a part that has been played through.
    fn rewind(&self, part: &Part) {
        match part {
            Part::Leaf { channel, index } => self.channels[*channel].stage(*index, Moment::Start),
            Part::Delay(_) => {}
            Part::Sequence(parts) | Part::Stagger(_, parts) => {
                parts.iter().rev().for_each(|part| self.rewind(part));
            }
            Part::Repeat { inner, .. } => self.rewind(inner),
        }
    }

    /// `mark` if it has come; otherwise asks to be woken for it.
    fn reached(&self, mark: f64, now: f64) -> Option<f64> {
        if has_reached(now, mark) {
            return Some(mark);
        }
        self.wake_in(mark - now);
        None
    }

    fn wake_in(&self, seconds: f64) {
        self.wait.set(self.wait.get().min(seconds.max(0.0)));
    }
}
