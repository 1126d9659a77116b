//! Parses and rasterises SVG, with resvg.

use std::borrow::Cow;
use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use fusion_animate::{Color, Size};
use image::RgbaImage;
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::fontdb::{Database, Family, Query, Source, Style, Weight};
use resvg::usvg::{
    self, FontdbResolver, ImageHrefResolver, ImageKind, Options, Resolvers, Tree, roxmltree,
};

use super::bitmap::DecodedImage;
use super::decode::is_gzip;
use super::demand::Demand;
use super::error::ImageError;
use super::picture::{Picture, PictureKind};
use crate::style::Font;
use crate::text::{MONOSPACE_FONT, SANS_FONTS};

const MAX_MEBIBYTES: u64 = 4;
const MAX_DEPTH: u32 = 256;
/// The most pixels of all the bitmaps that are embedded in one SVG.
const MAX_EMBEDDED_PIXELS: u64 = 64_000_000;
/// The stack size for parsing and drawing, which both recurse once for each level of nesting.
const STACK_BYTES: usize = 16 << 20;

/// The fonts for an SVG's text, which are listed when the first text needs them.
static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
    FontdbResolver::new(|| {
        let mut fonts = Database::new();
        for font in SANS_FONTS.iter().chain([&MONOSPACE_FONT]) {
            fonts.load_font_source(Source::Binary(Arc::new(*font)));
        }
        let mut system = Database::new();
        system.load_system_fonts();
        // A missing character is taken from the first face that has it, so plain faces come first.
        let mut faces: Vec<_> = system.faces().cloned().collect();
        faces.sort_by_key(|face| {
            (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0))
        });
        faces.into_iter().for_each(|face| _ = fonts.push_face_info(face));
        fonts.set_serif_family(system.family_name(&Family::Serif));
        fonts.set_sans_serif_family(Font::SANS.family);
        fonts.set_monospace_family(Font::MONOSPACE.family);
        // Text in a family that is not installed falls back on the serif one.
        if fonts.query(&Query { families: &[Family::Serif], ..Query::default() }).is_none() {
            fonts.set_serif_family(Font::SANS.family);
        }
        fonts
    })
});

pub(super) fn rasterise(bytes: &[u8], demand: &Demand) -> Result<Picture, ImageError> {
    let bytes = decompressed(bytes)?;
    ImageError::check_file_size(bytes.len() as u64, MAX_MEBIBYTES)?;
    let markup =
        str::from_utf8(&bytes).map_err(|_| ImageError::invalid_image("it is not in UTF-8"))?;
    stacker::grow(STACK_BYTES, || {
        let color = inherits_color(markup).then_some(demand.color);
        let (tree, omission) = parse(&with_usvgs_keyword(markup), color)?;
        let size = Size::new(tree.size().width().into(), tree.size().height().into());
        let [width, height] = demand.shown_resolution(size);
        let mut pixels = RgbaImage::new(width, height);
        let scale = Transform::from_scale(
            width as f32 / size.width as f32,
            height as f32 / size.height as f32,
        );
        let mut pixmap =
            PixmapMut::from_bytes(&mut pixels, width, height).expect("a resolution is never zero");
        resvg::render(&tree, scale, &mut pixmap);
        Ok(Picture {
            kind: PictureKind::Vector(color),
            omission,
            ..Picture::still(DecodedImage::new(size, pixels))
        })
    })
}

/// Unpacks an `.svgz`, and stops just past the size limit.
fn decompressed(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ImageError> {
    if !is_gzip(bytes) {
        return Ok(bytes.into());
    }
    let mut markup = Vec::new();
    let mut reader = flate2::read::GzDecoder::new(bytes).take((MAX_MEBIBYTES << 20) + 1);
    reader
        .read_to_end(&mut markup)
        .map_err(|cause| ImageError::invalid_image(format!("it is a damaged SVGZ: {cause}")))?;
    Ok(markup.into())
}

/// Spells `currentcolor`, as a value, in the one way that usvg knows.
fn with_usvgs_keyword(markup: &str) -> String {
    ["=\"", "='", ":", ": "].iter().fold(markup.to_owned(), |markup, before| {
        markup.replace(&format!("{before}currentcolor"), &format!("{before}currentColor"))
    })
}

/// Whether an SVG uses `currentColor`, and its root has no `color` attribute to say what that is.
fn inherits_color(markup: &str) -> bool {
    let root_tag = markup.split_once("<svg").and_then(|(_, rest)| rest.split('>').next());
    let has_own =
        root_tag.is_some_and(|tag| tag.split_whitespace().any(|it| it.starts_with("color=")));
    !has_own && markup.to_ascii_lowercase().contains("currentcolor")
}

/// Parses an SVG. Also returns a message if some of its content is left out.
fn parse(markup: &str, color: Option<Color>) -> Result<(Tree, Option<&'static str>), ImageError> {
    let omission = OnceLock::new();
    let omit = |what| {
        _ = omission.set(what);
        None
    };
    let embedded_pixels = AtomicU64::new(0);
    let is_within_limit = |kind: &ImageKind| match kind {
        ImageKind::SVG(_) => true,
        ImageKind::JPEG(data)
        | ImageKind::PNG(data)
        | ImageKind::GIF(data)
        | ImageKind::WEBP(data) => imagesize::blob_size(data).is_ok_and(|size| {
            let pixels =
                (size.width as u64).saturating_mul(size.height as u64).min(MAX_EMBEDDED_PIXELS + 1);
            embedded_pixels.fetch_add(pixels, Ordering::Relaxed) + pixels <= MAX_EMBEDDED_PIXELS
        }),
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, data, options, resolvers| {
            (embedded(mime, data, options, resolvers).filter(is_within_limit)).or_else(|| {
                omit("an image embedded in it is damaged or too large, and is left out")
            })
        }),
        resolve_string: Box::new(|_, _, _| omit("the files that it refers to are not loaded")),
    };
    let options = Options {
        max_depth: MAX_DEPTH,
        font_family: Font::SANS.family.into(),
        style_sheet: color.map(|color| {
            let [red, green, blue, alpha] =
                color.to_srgb().map(|channel| (255.0 * channel).round() as u8);
            format!("svg {{ color: #{red:02x}{green:02x}{blue:02x}{alpha:02x} }}")
        }),
        ..Options::default()
    };
    match Tree::from_str(markup, &options, &Resolvers { image_href, font: &*FONTS }) {
        Ok(tree) => Ok((tree, omission.get().copied())),
        Err(
            usvg::Error::ElementsLimitReached
            | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached),
        ) => Err(ImageError::too_large(format!(
            "it has too many elements, or nests past the limit of {MAX_DEPTH}"
        ))),
        Err(cause) => Err(ImageError::invalid_image(cause)),
    }
}
