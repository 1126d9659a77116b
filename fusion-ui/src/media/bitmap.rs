//! Bitmaps in memory, with their size limits and their mip levels.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fusion_animate::Size;
use image::RgbaImage;
use image::imageops::thumbnail;

use super::demand::size_of_resolution;
use super::error::ImageError;

const MAX_MEGAPIXELS: u64 = 128;

/// The largest width or height, in pixels, at which an image is stored or drawn.
pub(super) const MAX_STORED_DIMENSION: u32 = 4_096;

/// Returns an image's size, or an error if the image is empty or has too many pixels.
pub(super) fn check_size([width, height]: [u32; 2]) -> Result<[u32; 2], ImageError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ImageError::invalid_image("it has no pixels")),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => Err(ImageError::too_large(format!(
            "it has {width}×{height} pixels, and the limit is {MAX_MEGAPIXELS} million"
        ))),
        _ => Ok([width, height]),
    }
}

/// Multiplies each pixel's colour by its alpha, so that scaling gives no fringes.
pub(super) fn premultiply(pixels: &mut RgbaImage) {
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255) {
        let [red, green, blue, alpha] = *pixel;
        let multiply = |channel| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
        *pixel = [multiply(red), multiply(green), multiply(blue), alpha];
    }
}

/// Returns the pixels at a size that is no larger than theirs.
pub(super) fn reduced(pixels: RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    if pixels.dimensions() == (width, height) { pixels } else { thumbnail(&pixels, width, height) }
}

struct MipLevel {
    /// Premultiplied sRGB pixels.
    pixels: RgbaImage,
    /// The part that the picture fills. The last row and column may lie partly past its edge.
    extent: Size,
}

impl MipLevel {
    fn resolution(&self) -> [u32; 2] {
        self.pixels.dimensions().into()
    }

    fn halved(&self) -> Option<Self> {
        let [width, height] = self.resolution().map(|side| side.div_ceil(2));
        (self.resolution() != [1, 1]).then(|| Self {
            pixels: thumbnail(&self.pixels, width, height),
            extent: (self.extent / 2.0).max(Size::new(1.0, 1.0)),
        })
    }
}

/// The pixels of one picture, at its largest resolution and at each half of that.
pub struct DecodedImage {
    id: u64,
    size: Size,
    levels: Vec<Arc<MipLevel>>,
}

impl DecodedImage {
    /// Makes a picture of this intrinsic size from premultiplied pixels of any resolution.
    pub(super) fn new(size: Size, pixels: RgbaImage) -> Self {
        let extent = size_of_resolution(pixels.dimensions().into());
        let levels = std::iter::successors(Some(MipLevel { pixels, extent }), MipLevel::halved);
        Self::from_levels(size, levels.map(Arc::new).collect())
    }

    fn from_levels(size: Size, levels: Vec<Arc<MipLevel>>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), size, levels }
    }

    /// Returns a picture that shares only those levels which `resolution` needs.
    pub(super) fn without_levels_above(&self, resolution: [u32; 2]) -> Self {
        Self::from_levels(self.size, self.levels[self.level_for(resolution)..].to_vec())
    }

    pub(super) fn largest_resolution(&self) -> [u32; 2] {
        self.levels[0].resolution()
    }

    pub(super) fn byte_count(&self) -> usize {
        self.levels.iter().map(|level| level.pixels.len()).sum()
    }

    /// Returns the decoded image's unique id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Returns the image's intrinsic size, in logical pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the best resolution for drawing the whole image at `shown` device pixels, and the
    /// extent that the image fills at that resolution.
    pub fn resolution_for(&self, shown: Size) -> ([u32; 2], Size) {
        let level = &self.levels[self.level_for(whole_pixels(shown))];
        (level.resolution(), level.extent)
    }

    /// Returns the premultiplied pixels, at a resolution that [`Self::resolution_for`] gave.
    pub fn texels(&self, resolution: [u32; 2]) -> Vec<[u8; 4]> {
        self.levels[self.level_for(resolution)].pixels.as_chunks().0.to_vec()
    }

    /// Returns the index of the smallest level that needs no enlarging, or else of the largest.
    fn level_for(&self, wanted: [u32; 2]) -> usize {
        self.levels.iter().rposition(|level| covers(level.resolution(), wanted)).unwrap_or(0)
    }
}

/// Rounds a size to a resolution that can be stored.
pub(super) fn whole_pixels(size: Size) -> [u32; 2] {
    [size.width, size.height].map(|side| (side.round() as u32).clamp(1, MAX_STORED_DIMENSION))
}

pub(super) fn covers(resolution: [u32; 2], wanted: [u32; 2]) -> bool {
    resolution[0] >= wanted[0] && resolution[1] >= wanted[1]
}

impl PartialEq for DecodedImage {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for DecodedImage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "image {} of {}", self.id, self.size)
    }
}
