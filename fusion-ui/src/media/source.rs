//! The source of an image: a file, encoded bytes or raw pixels.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fusion_core::Convert;

use super::error::ImageError;

const MAX_MEBIBYTES: u64 = 256;
/// About how many bytes of a source in memory go into its hash.
const HASHED_BYTES: usize = 512;

/// The file, bytes or pixels that an [`image`](crate::image) shows. Cloning is cheap.
///
/// A path or a string converts to a file. Bytes, such as `include_bytes!` gives, convert to a
/// file's content. The format is detected from the content, never from the name.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// image(ImageSource::rgba(1, 1, [255, 0, 0, 255])).size(32)
/// # });
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ImageSource(SourceKind);

#[derive(Clone, PartialEq, Eq)]
enum SourceKind {
    File(Arc<Path>),
    Bytes(Arc<[u8]>),
    Pixels([u32; 2], Arc<[u8]>),
}

impl ImageSource {
    /// Refers to an image file. A relative path starts from the working directory.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self(SourceKind::File(path.as_ref().into()))
    }

    /// Wraps the encoded content of an image file.
    pub fn bytes(bytes: impl Into<Arc<[u8]>>) -> Self {
        Self(SourceKind::Bytes(bytes.into()))
    }

    /// Wraps raw sRGB pixels, in rows from the top: red, green, blue and straight alpha, a byte
    /// each.
    pub fn rgba(width: u32, height: u32, pixels: impl Into<Arc<[u8]>>) -> Self {
        Self(SourceKind::Pixels([width, height], pixels.into()))
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self.0, SourceKind::File(_))
    }

    /// Returns the image's size, if the source's bytes are pixels and need no decoding.
    pub(super) fn raw_pixel_size(&self) -> Option<[u32; 2]> {
        match self.0 {
            SourceKind::Pixels(size, _) => Some(size),
            SourceKind::File(_) | SourceKind::Bytes(_) => None,
        }
    }

    pub(super) fn bytes_in_memory(&self) -> usize {
        match &self.0 {
            SourceKind::File(_) => 0,
            SourceKind::Bytes(bytes) | SourceKind::Pixels(_, bytes) => bytes.len(),
        }
    }

    pub(super) fn read_bytes(&self) -> Result<Cow<'_, [u8]>, ImageError> {
        match &self.0 {
            SourceKind::Bytes(bytes) | SourceKind::Pixels(_, bytes) => Ok(Cow::Borrowed(bytes)),
            SourceKind::File(path) => {
                let metadata = path.metadata().map_err(ImageError::invalid_image)?;
                // Reading a pipe or a device might never end.
                if !metadata.is_file() {
                    return Err(ImageError::invalid_image("it is not a file"));
                }
                ImageError::check_file_size(metadata.len(), MAX_MEBIBYTES)?;
                std::fs::read(path).map(Cow::Owned).map_err(ImageError::invalid_image)
            }
        }
    }
}

/// A source as the key of a map. Hashing samples the bytes, so that a large picture does not hold
/// up a frame.
#[derive(PartialEq, Eq)]
pub(super) struct SourceKey(pub ImageSource);

impl Hash for SourceKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match &self.0.0 {
            SourceKind::File(path) => path.hash(hasher),
            SourceKind::Bytes(bytes) | SourceKind::Pixels(_, bytes) => {
                bytes.len().hash(hasher);
                // An odd step visits every channel of raw pixels.
                for byte in bytes.iter().step_by((bytes.len() / HASHED_BYTES) | 1) {
                    byte.hash(hasher);
                }
            }
        }
    }
}

impl fmt::Debug for ImageSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            SourceKind::File(path) => write!(f, "the image {path:?}"),
            SourceKind::Bytes(bytes) => write!(f, "an image of {} bytes", bytes.len()),
            SourceKind::Pixels([width, height], _) => {
                write!(f, "an image of {width}×{height} pixels")
            }
        }
    }
}

macro_rules! sources {
    ($make:ident: $($type:ty),+) => {$(
        impl Convert<ImageSource> for $type {
            fn convert(self) -> ImageSource {
                ImageSource::$make(self)
            }
        }
    )+};
}

sources!(file: &str, String, &Path, PathBuf);
sources!(bytes: &[u8], Vec<u8>);

impl<const N: usize> Convert<ImageSource> for &[u8; N] {
    fn convert(self) -> ImageSource {
        ImageSource::bytes(&self[..])
    }
}
