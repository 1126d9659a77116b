//! Loads and decodes images for a renderer to draw. This module does not depend on views.
//!
//! A `loader` follows one source, and says at what size it shows: its `demand`. Workers take loads
//! from a `queue`, and find a picture in the `cache` or `decode` one for that demand.

mod bitmap;
mod cache;
mod decode;
mod demand;
mod error;
mod fit;
mod loader;
mod picture;
mod queue;
#[cfg(feature = "images")]
mod raster_formats;
mod source;
#[cfg(feature = "svg")]
mod svg;

pub use bitmap::DecodedImage;
pub use decode::load_icon;
pub(crate) use demand::Room as ImageRoom;
pub use error::ImageError;
pub use fit::Fit;
pub use loader::load_image;
pub(crate) use loader::{ImageLoader, start_image_loads};
pub use picture::LoadedImage;
pub use source::ImageSource;
