//! Decodes PNG, JPEG, WebP, GIF, BMP and ICO. The size is checked before any pixel is read.

use std::io::Cursor;
use std::sync::Arc;

use image::codecs::{gif::GifDecoder, webp::WebPDecoder};
use image::error::DecodingError;
use image::metadata::{LoopCount, Orientation};
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::ImageError;
use super::bitmap::{DecodedImage, check_size, premultiply, reduced};
use super::decode::format_name;
use super::demand::{Demand, size_of_resolution};
use super::picture::{Frame, Picture};

const MAX_ANIMATION_MEBIBYTES: usize = 256;

/// The most pixels that are decoded for all the frames of an animation, in millions.
const MAX_ANIMATION_MEGAPIXELS: u64 = 500;

/// Browsers show a frame whose delay is this short, in seconds, for [`DEFAULT_FRAME_SECONDS`], and
/// many files rely on that.
const UNSET_FRAME_SECONDS: f64 = 0.0105;
const DEFAULT_FRAME_SECONDS: f64 = 0.1;

pub(super) fn decode(
    format: ImageFormat,
    bytes: &[u8],
    demand: &Demand,
) -> Result<Picture, ImageError> {
    let name = format_name(format);
    let explain = |error| match error {
        image::ImageError::Limits(cause) => {
            ImageError::too_large(format!("it is too large a {name}: {cause}"))
        }
        image::ImageError::Unsupported(cause) => ImageError::invalid_image(cause),
        cause => ImageError::invalid_image(format!("it is a damaged {name}: {cause}")),
    };
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(explain)?;
    let size = check_size(decoder.dimensions().into())?;
    let conversion = Conversion::new(&mut decoder, demand);
    let pixels = match format {
        ImageFormat::Gif => {
            // Many GIFs lack the byte that ends the file, and browsers show them.
            let frames = GifDecoder::new(Cursor::new([bytes, b";"].concat())).map_err(explain)?;
            return conversion.convert_animation(frames, explain);
        }
        ImageFormat::WebP => match WebPDecoder::new(Cursor::new(bytes)).map_err(explain)? {
            frames if frames.has_animation() => {
                return conversion.convert_animation(frames, explain);
            }
            _ => DynamicImage::from_decoder(decoder),
        },
        ImageFormat::Jpeg => {
            drop(decoder);
            read_jpeg_strictly(bytes, size)
        }
        _ => DynamicImage::from_decoder(decoder),
    };
    Ok(Picture::still(conversion.convert(pixels.map_err(explain)?)))
}

/// Reads a JPEG's pixels with the decoder that the `image` crate wraps. That crate would fill a
/// truncated file with grey, and give no error.
fn read_jpeg_strictly(bytes: &[u8], [width, height]: [u32; 2]) -> image::ImageResult<DynamicImage> {
    let damaged = |cause: String| {
        image::ImageError::Decoding(DecodingError::new(ImageFormat::Jpeg.into(), cause))
    };
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|cause| damaged(cause.to_string()))?;
    // Stray bytes between headers are common and harmless, so only the pixels are read strictly.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let samples = decoder.decode().map_err(|cause| damaged(cause.to_string()))?;
    let pixels = RgbImage::from_raw(width, height, samples);
    pixels.map(DynamicImage::from).ok_or_else(|| damaged("it has too few pixels".into()))
}

/// What turns a file's pixels into upright, premultiplied sRGB at the resolution that is needed.
struct Conversion {
    upright_size: [u32; 2],
    /// The resolution to keep, before the picture is turned.
    resolution: [u32; 2],
    orientation: Orientation,
    to_srgb: Option<Arc<Transform8BitExecutor>>,
}

impl Conversion {
    /// Reads a file's metadata. Any that is damaged is ignored, and does not fail the image.
    fn new(decoder: &mut impl ImageDecoder, demand: &Demand) -> Self {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let turned = |[width, height]: [u32; 2]| match orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
            _ => [width, height],
        };
        let upright_size = turned(decoder.dimensions().into());
        let profile = decoder.icc_profile().ok().flatten();
        let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
        let to_srgb =
            profile.filter(|it| it.color_space == DataColorSpace::Rgb).and_then(|profile| {
                let srgb = ColorProfile::new_srgb();
                profile
                    .create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, Default::default())
                    .ok()
            });
        Self {
            upright_size,
            resolution: turned(demand.stored_resolution(upright_size)),
            orientation,
            to_srgb,
        }
    }

    fn convert(&self, mut pixels: DynamicImage) -> DecodedImage {
        let [width, height] = self.resolution;
        // An opaque photograph is reduced first, so that it never exists as RGBA at its full size.
        if !pixels.color().has_alpha() && [pixels.width(), pixels.height()] != self.resolution {
            pixels = pixels.thumbnail_exact(width, height);
        }
        let mut pixels = pixels.into_rgba8();
        if let Some(to_srgb) = &self.to_srgb {
            let mut original = vec![0; 4 * pixels.width() as usize];
            for row in pixels.chunks_exact_mut(original.len()) {
                original.copy_from_slice(row);
                to_srgb.transform(&original, row).expect("both rows have whole pixels");
            }
        }
        premultiply(&mut pixels);
        let mut pixels = DynamicImage::from(reduced(pixels, self.resolution));
        pixels.apply_orientation(self.orientation);
        DecodedImage::new(size_of_resolution(self.upright_size), pixels.into_rgba8())
    }

    fn convert_animation<'a>(
        &self,
        decoder: impl AnimationDecoder<'a>,
        explain: impl Fn(image::ImageError) -> ImageError,
    ) -> Result<Picture, ImageError> {
        let plays = match decoder.loop_count() {
            LoopCount::Infinite => None,
            LoopCount::Finite(count) => Some(count.get()),
        };
        let pixels_a_frame: u64 = self.upright_size.map(u64::from).iter().product();
        let mut frames = Vec::new();
        for frame in decoder.into_frames() {
            let frame = frame.map_err(&explain)?;
            let delay = std::time::Duration::from(frame.delay()).as_secs_f64();
            let image = Arc::new(self.convert(frame.into_buffer().into()));
            // A tiny frame takes more memory for its bookkeeping than for its pixels.
            let bytes_a_frame = image.byte_count().max(4 << 10);
            let seconds = if delay < UNSET_FRAME_SECONDS { DEFAULT_FRAME_SECONDS } else { delay };
            frames.push(Frame { image, seconds });
            if frames.len() * bytes_a_frame > MAX_ANIMATION_MEBIBYTES << 20
                || frames.len() as u64 * pixels_a_frame > MAX_ANIMATION_MEGAPIXELS * 1_000_000
            {
                return Err(ImageError::too_large(format!(
                    "its frames pass the limit of {MAX_ANIMATION_MEGAPIXELS} million pixels, or of \
                     {MAX_ANIMATION_MEBIBYTES} MiB at the size that shows"
                )));
            }
        }
        match frames.is_empty() {
            true => Err(ImageError::invalid_image("it has no frames")),
            false => Ok(Picture::of_frames(frames, plays)),
        }
    }
}
