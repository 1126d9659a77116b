//! The cache of each box's measured sizes and final layout.
//!
//! Taffy's own cache takes 400 bytes a box, and most boxes are asked three questions.

use smallvec::SmallVec;
use taffy::{
    AvailableSpace, Baselines, LayoutInput, LayoutOutput, Line, RequestedAxis, RunMode, Size,
    SizingMode,
};

/// The most measurements that a box's layout cache keeps. The oldest is dropped to make room.
const MAX_CACHED_SIZES: usize = 64;

/// The most measurements that are repeated to learn whether a change stays inside a box. A box
/// with more has been through several sizes of its parent, which will not ask most of them again.
const MAX_REPEATED_MEASUREMENTS: usize = 8;

/// The parts of a [`LayoutInput`] that a size depends on.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    /// The `f32` bits of the known or available width and height, and of the parent's width.
    lengths: [u32; 3],
    /// Flags for the layout cache key: whether each dimension is known and definite, and whether
    /// the box's styled size applies.
    flags: u8,
}

impl CacheKey {
    #[inline]
    fn new(input: &LayoutInput, has_percentages: bool) -> Self {
        let known = input.known_dimensions;
        let definite = input.known_dimensions_are_definite;
        let available = known.zip_map(input.available_space, |known, space| match (known, space) {
            (Some(length), _) | (None, AvailableSpace::Definite(length)) => length,
            (None, AvailableSpace::MinContent) => f32::NEG_INFINITY,
            (None, AvailableSpace::MaxContent) => f32::INFINITY,
        });
        let flags = [
            known.width.is_some(),
            known.height.is_some(),
            known.width.is_some() && definite.width,
            known.height.is_some() && definite.height,
            input.sizing_mode == SizingMode::InherentSize,
        ];
        let parent_width = input.parent_size.width.filter(|_| has_percentages);
        Self {
            lengths: [available.width, available.height, parent_width.unwrap_or(f32::INFINITY)]
                .map(f32::to_bits),
            flags: flags.into_iter().rfold(0, |bits, holds| bits << 1 | u8::from(holds)),
        }
    }

    /// Returns an input that has this key, for a box with no percentages.
    fn to_input(self, axis: RequestedAxis) -> LayoutInput {
        let [width, height, _] = self.lengths.map(f32::from_bits);
        let [has_width, has_height, is_width_definite, is_height_definite, is_inherent] =
            std::array::from_fn(|bit| self.flags >> bit & 1 == 1);
        LayoutInput {
            run_mode: RunMode::ComputeSize,
            sizing_mode: if is_inherent {
                SizingMode::InherentSize
            } else {
                SizingMode::ContentSize
            },
            axis,
            known_dimensions: Size {
                width: has_width.then_some(width),
                height: has_height.then_some(height),
            },
            known_dimensions_are_definite: Size {
                width: is_width_definite,
                height: is_height_definite,
            },
            parent_size: Size::NONE,
            available_space: Size { width, height }.map(|length| match length {
                f32::NEG_INFINITY => AvailableSpace::MinContent,
                f32::INFINITY => AvailableSpace::MaxContent,
                length => AvailableSpace::Definite(length),
            }),
            vertical_margins_are_collapsible: Line::FALSE,
        }
    }
}

/// A size that a box was asked for, and its answer.
#[derive(Clone, Copy)]
pub(crate) struct Measurement {
    key: CacheKey,
    axis: RequestedAxis,
    size: Size<f32>,
}

impl Measurement {
    /// Returns the question, for a box with no percentages.
    pub(crate) fn input(&self) -> LayoutInput {
        self.key.to_input(self.axis)
    }

    /// Whether `size` equals the answer along the axes that were asked for.
    pub(crate) fn agrees_with(&self, size: Size<f32>) -> bool {
        (self.axis == RequestedAxis::Vertical || self.size.width == size.width)
            && (self.axis == RequestedAxis::Horizontal || self.size.height == size.height)
    }
}

/// One box's cached measurements, and the input and result of its last final layout.
///
/// The parent's size is part of a question only for a box that `has_percentages`.
#[derive(Default)]
pub(crate) struct LayoutCache {
    /// The constraints that the box was given in its last final layout.
    pub input: Option<LayoutInput>,
    /// The box's size from its last final layout, or `None` after the cache has been cleared.
    size: Option<Size<f32>>,
    pub baseline: Option<f32>,
    measured: SmallVec<[Measurement; 2]>,
    /// Whether the parent has also measured the box without this cache.
    is_incomplete: bool,
}

impl LayoutCache {
    #[inline]
    pub(crate) fn get(&self, input: &LayoutInput, has_percentages: bool) -> Option<LayoutOutput> {
        let key = CacheKey::new(input, has_percentages);
        if input.run_mode == RunMode::PerformLayout {
            let size = self.size?;
            let last = self.input.as_ref()?;
            let is_same = CacheKey::new(last, has_percentages) == key
                && (!has_percentages || last.parent_size == input.parent_size);
            let baselines = Baselines::from_first(self.baseline);
            return is_same
                .then(|| LayoutOutput { baselines, ..LayoutOutput::from_outer_size(size) });
        }
        let hit = self.measured.iter().find(|cached| {
            cached.key == key && (cached.axis == input.axis || cached.axis == RequestedAxis::Both)
        });
        hit.map(|cached| LayoutOutput::from_outer_size(cached.size))
    }

    pub(crate) fn store(
        &mut self,
        input: &LayoutInput,
        has_percentages: bool,
        output: &LayoutOutput,
    ) {
        if input.run_mode == RunMode::PerformLayout {
            self.input = Some(*input);
            self.size = Some(output.size);
            self.baseline = output.baselines.first;
        } else {
            if self.measured.len() == MAX_CACHED_SIZES {
                self.measured.remove(0);
            }
            let key = CacheKey::new(input, has_percentages);
            self.measured.push(Measurement { key, axis: input.axis, size: output.size });
        }
    }

    /// Records that the parent knows more of the box's size than the cache does, and may have
    /// placed the box by that.
    pub(crate) fn record_uncached_answer(&mut self) {
        self.is_incomplete = true;
        self.size = None;
    }

    /// Whether the box has been laid out since its cache was last cleared.
    pub(crate) fn is_laid_out(&self) -> bool {
        self.input.is_some() && self.size.is_some()
    }

    /// Returns all that the parent of a box with no percentages has learnt of its size, latest
    /// first, or `None` if that is unknown or too much to ask again.
    pub(crate) fn answers(&self) -> Option<SmallVec<[Measurement; 4]>> {
        let (input, size) = self.input.as_ref().zip(self.size)?;
        let key = CacheKey::new(input, false);
        let of_final_layout = (!input.known_dimensions.both_axis_defined())
            .then_some(Measurement { key, axis: RequestedAxis::Both, size });
        (!self.is_incomplete && self.measured.len() <= MAX_REPEATED_MEASUREMENTS).then(|| {
            of_final_layout.into_iter().chain(self.measured.iter().rev().copied()).collect()
        })
    }

    /// Returns a box's latest measured size, if its layout cache is full.
    pub(crate) fn latest_size_if_full(&self) -> Option<LayoutOutput> {
        self.measured.get(MAX_CACHED_SIZES - 1).map(|last| LayoutOutput::from_outer_size(last.size))
    }

    /// Drops a box's cached layout sizes. `input` stays, so that the box can be laid out without
    /// its parent.
    pub(crate) fn clear(&mut self) {
        self.size = None;
        self.measured.clear();
        self.is_incomplete = false;
    }
}
