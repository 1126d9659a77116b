//! A loaded picture, with its frames and what it was decoded for.

use std::sync::Arc;

use fusion_animate::{Color, Size};

use super::bitmap::{DecodedImage, covers};
use super::demand::Demand;

/// The most bytes that a bitmap may take beyond its need, rather than be loaded again smaller.
const TOLERATED_BYTES: usize = 512 << 10;

/// A decoded picture, which [`Painter::image`](crate::Painter::image) draws.
/// [`load_image`](super::load_image) gives one. Cloning is cheap, and two are equal if they are the
/// same frame of the same decoding.
#[doc(alias("Bitmap", "Texture", "ImageHandle"))]
#[derive(Clone, Debug)]
pub struct LoadedImage {
    pub(super) picture: Arc<Picture>,
    pub(super) frame: usize,
}

impl LoadedImage {
    /// Returns the picture's intrinsic size, in logical pixels.
    pub fn size(&self) -> Size {
        self.pixels().size()
    }

    pub(crate) fn pixels(&self) -> &Arc<DecodedImage> {
        &self.picture.frames[self.frame].image
    }
}

impl PartialEq for LoadedImage {
    fn eq(&self, other: &Self) -> bool {
        self.pixels() == other.pixels()
    }
}

#[derive(Debug)]
pub(super) struct Frame {
    pub image: Arc<DecodedImage>,
    pub seconds: f64,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum PictureKind {
    Bitmap,
    /// A rasterised SVG, with the colour that it was drawn for if it uses `currentColor`.
    #[cfg_attr(not(feature = "svg"), expect(dead_code))]
    Vector(Option<Color>),
}

#[derive(Debug)]
pub(super) struct Picture {
    /// The frames, of which there is at least one.
    pub frames: Vec<Frame>,
    /// How often an animation plays, or `None` for no end.
    pub plays: Option<u32>,
    pub kind: PictureKind,
    /// A message about content that is left out.
    pub omission: Option<&'static str>,
    /// The digest of the file's content, or `None` for a source in memory, which cannot change.
    pub digest: Option<u64>,
}

impl Picture {
    pub(super) fn still(image: DecodedImage) -> Self {
        Self::of_frames(vec![Frame { image: Arc::new(image), seconds: 0.0 }], None)
    }

    pub(super) fn of_frames(frames: Vec<Frame>, plays: Option<u32>) -> Self {
        Self { frames, plays, kind: PictureKind::Bitmap, omission: None, digest: None }
    }

    pub(super) fn size(&self) -> Size {
        self.frames[0].image.size()
    }

    pub(super) fn byte_count(&self) -> usize {
        self.frames.iter().map(|frame| frame.image.byte_count()).sum()
    }

    fn stored_resolution_for(&self, demand: &Demand) -> [u32; 2] {
        let Size { width, height } = self.size();
        demand.stored_resolution([width as u32, height as u32])
    }

    /// Whether the picture looks as good as its source can, where it shows as `demand` says.
    pub(super) fn is_sharp_for(&self, demand: &Demand) -> bool {
        let resolution = self.frames[0].image.largest_resolution();
        match self.kind {
            PictureKind::Bitmap => covers(resolution, self.stored_resolution_for(demand)),
            PictureKind::Vector(color) => {
                resolution == demand.shown_resolution(self.size())
                    && color.is_none_or(|color| color == demand.color)
            }
        }
    }

    /// Whether the picture is sharp, and is not kept at over twice the resolution that is needed.
    pub(super) fn suits(&self, demand: &Demand) -> bool {
        let is_wasteful = || {
            let needed = self.stored_resolution_for(demand).map(|side| 2 * side);
            self.byte_count() > TOLERATED_BYTES
                && !covers(needed, self.frames[0].image.largest_resolution())
        };
        self.is_sharp_for(demand) && !(self.kind == PictureKind::Bitmap && is_wasteful())
    }

    /// Returns a bitmap that shares the smaller mip levels of this one.
    pub(super) fn reduced_for(&self, demand: &Demand) -> Self {
        let resolution = self.stored_resolution_for(demand);
        let reduce = |frame: &Frame| Frame {
            image: Arc::new(frame.image.without_levels_above(resolution)),
            seconds: frame.seconds,
        };
        Self { frames: self.frames.iter().map(reduce).collect(), ..*self }
    }
}
