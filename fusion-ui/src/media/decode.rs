//! Turns a source's bytes into a picture, by the decoder of their format.

use fusion_animate::Size;
use image::RgbaImage;

use super::bitmap::{DecodedImage, check_size, premultiply, reduced};
use super::demand::{Demand, Room, size_of_resolution};
use super::picture::Picture;
use super::{Fit, ImageError, ImageSource};

/// The size in pixels towards which a window's icon is reduced, ending between this size and twice
/// this size.
const WINDOW_ICON_SIZE: Size = Size::new(128.0, 128.0);

/// The most raw pixels that are kept whole however small they show, so that they can grow at once.
const MAX_UNREDUCED_PIXELS: u32 = 1 << 18;

/// Decodes the bytes that were read from `source`. This blocks, and may take long.
pub(super) fn decode(
    source: &ImageSource,
    bytes: &[u8],
    demand: &Demand,
) -> Result<Picture, ImageError> {
    if let Some(size) = source.raw_pixel_size() {
        return from_raw_pixels(check_size(size)?, bytes, demand);
    }
    let refusal = match image::guess_format(bytes) {
        _ if bytes.is_empty() => "it is empty".into(),
        #[cfg(feature = "images")]
        Ok(format) => return super::raster_formats::decode(format, bytes, demand),
        #[cfg(not(feature = "images"))]
        Ok(format) => {
            format!("it is a {}, and bitmaps need the cargo feature `images`", format_name(format))
        }
        #[cfg(feature = "svg")]
        Err(_) if may_be_svg(bytes) => return super::svg::rasterise(bytes, demand),
        #[cfg(not(feature = "svg"))]
        Err(_) if may_be_svg(bytes) => {
            "it looks like an SVG, which needs the cargo feature `svg`".into()
        }
        Err(_) => String::from("it is not a PNG, JPEG, WebP, GIF, BMP or ICO, nor an SVG in UTF-8"),
    };
    Err(ImageError::invalid_image(refusal))
}

pub(super) fn format_name(format: image::ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}

pub(super) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

fn may_be_svg(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    is_gzip(bytes) || text.trim_ascii_start().starts_with(b"<")
}

fn from_raw_pixels(
    size @ [width, height]: [u32; 2],
    rgba: &[u8],
    demand: &Demand,
) -> Result<Picture, ImageError> {
    let needed = 4 * (width * height) as usize;
    let pixels = (rgba.len() == needed).then(|| RgbaImage::from_raw(width, height, rgba.to_vec()));
    let mut pixels = pixels.flatten().ok_or_else(|| {
        ImageError::invalid_image(format!("it needs {needed} bytes, and has {}", rgba.len()))
    })?;
    premultiply(&mut pixels);
    let whole = Demand::new(Room::Intrinsic);
    let demand = if width * height <= MAX_UNREDUCED_PIXELS { &whole } else { demand };
    let pixels = reduced(pixels, demand.stored_resolution(size));
    Ok(Picture::still(DecodedImage::new(size_of_resolution(size), pixels)))
}

/// Loads a window's icon, and returns its size and its pixels with straight alpha.
///
/// # Errors
/// Fails with a message if the image cannot be loaded.
pub fn load_icon(source: &ImageSource) -> Result<([u32; 2], Vec<u8>), String> {
    let demand = Demand::new(Room::Box(WINDOW_ICON_SIZE, Fit::Contain));
    let picture = source
        .read_bytes()
        .and_then(|bytes| decode(source, &bytes, &demand))
        .map_err(|error| format!("{source:?}: {error}"))?;
    let image = &picture.frames[0].image;
    let (size, _) = image.resolution_for(Fit::Contain.fitted_size(image.size(), WINDOW_ICON_SIZE));
    let straight = |[red, green, blue, alpha]: [u8; 4]| {
        let restored = |channel| (u16::from(channel) * 255 / u16::from(alpha.max(1))) as u8;
        [restored(red), restored(green), restored(blue), alpha]
    };
    Ok((size, image.texels(size).into_iter().flat_map(straight).collect()))
}
