//! The resolution at which an image is needed.

use fusion_animate::{Color, Size};

use super::Fit;
use super::bitmap::{MAX_STORED_DIMENSION, covers, whole_pixels};

/// The side of the box for which an image is loaded while its view has never shown.
const UNSEEN_SIDE: f64 = 64.0;

/// The box that an image is fitted to.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Room {
    /// The view is hidden, and needs little more than the image's size.
    Unseen,
    /// The image shows at its own size, or at sizes that are not known.
    Intrinsic,
    /// A box in logical pixels. A side of zero is still to follow from the image's shape.
    Box(Size, Fit),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Demand {
    pub room: Room,
    /// Device pixels for each logical pixel.
    pub scale: f64,
    /// The colour of an SVG's `currentColor`.
    pub color: Color,
}

impl Demand {
    pub(crate) const fn new(room: Room) -> Self {
        Self { room, scale: 1.0, color: Color::BLACK }
    }

    /// Returns the device pixels that the whole of an image of this intrinsic size takes.
    pub(super) fn shown_resolution(&self, intrinsic: Size) -> [u32; 2] {
        let size = match self.room {
            Room::Unseen => {
                Fit::ScaleDown.fitted_size(intrinsic, Size::new(UNSEEN_SIDE, UNSEEN_SIDE))
            }
            Room::Intrinsic => intrinsic,
            Room::Box(room, _) if room.is_zero_area() => Fit::Cover.fitted_size(intrinsic, room),
            Room::Box(room, fit) => fit.fitted_size(intrinsic, room),
        };
        whole_pixels(size * self.scale)
    }

    /// Returns the resolution at which to keep a bitmap: its own, halved while that is too large to
    /// store, or still covers what shows.
    pub(super) fn stored_resolution(&self, mut resolution: [u32; 2]) -> [u32; 2] {
        let shown = self.shown_resolution(size_of_resolution(resolution));
        loop {
            let half = resolution.map(|side| side.div_ceil(2));
            let is_too_large = resolution.iter().any(|&side| side > MAX_STORED_DIMENSION);
            if half == resolution || !(is_too_large || covers(half, shown)) {
                return resolution;
            }
            resolution = half;
        }
    }
}

pub(super) fn size_of_resolution([width, height]: [u32; 2]) -> Size {
    Size::new(width.into(), height.into())
}
