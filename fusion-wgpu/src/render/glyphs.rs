//! Draws glyph runs into atlas tiles, with glyphon.
//!
//! Glyphs are handed to glyphon as images at whole-pixel positions, and not as a text buffer. So
//! a label need not keep a buffer, each glyph is rasterised once for both its bounds and its
//! pixels, and a tile's pixels cannot depend on where in the atlas it lies.

use fusion_ui::host::{GlyphRun, with_fonts};
use glyphon::{
    Buffer, CacheKey, ColorMode, ContentType, CustomGlyph, Metrics, RasterizedCustomGlyph,
    Resolution, SwashCache, SwashContent, SwashImage, TextArea, TextAtlas, TextRenderer, Viewport,
};
use rustc_hash::FxHashMap;

use super::gpu::Gpu;

/// The glyph cache is emptied once it holds more than this many images or bytes.
const MAX_IMAGES: usize = 8_192;
const MAX_BYTES: usize = 16 << 20;

/// A run's rasterised glyphs, positioned relative to the top left of their tile.
pub(super) struct RasterisedRun {
    pub glyphs: Vec<CustomGlyph>,
    /// The offset of the tile's top left from the start of the baseline.
    pub offset: [i32; 2],
    pub size: [i32; 2],
    /// Whether the run has colour glyphs, such as emoji, and so must not be tinted.
    pub is_colored: bool,
}

/// The cache of rasterised glyphs, with the glyphon renderer that draws them into tiles.
pub(super) struct GlyphCache {
    format: wgpu::TextureFormat,
    rasteriser: SwashCache,
    ids: FxHashMap<CacheKey, Option<u16>>,
    images: Vec<SwashImage>,
    bytes: usize,
    pipelines: glyphon::Cache,
    atlas: TextAtlas,
}

impl GlyphCache {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let pipelines =
            gpu.compiled.glyphs.get_or_init(|| glyphon::Cache::new(&gpu.device)).clone();
        let atlas =
            TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &pipelines, format, ColorMode::Web);
        Self {
            format,
            rasteriser: SwashCache::new(),
            ids: FxHashMap::default(),
            images: Vec::new(),
            bytes: 0,
            pipelines,
            atlas,
        }
    }

    pub(super) fn image_count(&self) -> usize {
        self.images.len()
    }

    /// Rasterises and positions a run's glyphs. Returns `None` if no glyph is visible.
    pub(super) fn rasterise_run(
        &mut self,
        run: &GlyphRun,
        scale: f64,
        color: [u8; 4],
    ) -> Option<RasterisedRun> {
        let mut glyphs = Vec::new();
        let mut is_colored = false;
        let (mut min, mut max) = ([i32::MAX; 2], [i32::MIN; 2]);
        for (key, x, y) in run.glyphs(scale as f32) {
            let Some(id) = self.image(key) else { continue };
            let SwashImage { placement, content, .. } = self.images[usize::from(id)];
            let (left, top) = (x + placement.left, y - placement.top);
            min = [min[0].min(left), min[1].min(top)];
            max = [
                max[0].max(left + placement.width as i32),
                max[1].max(top + placement.height as i32),
            ];
            is_colored |= content == SwashContent::Color;
            glyphs.push((id, [left, top], [placement.width, placement.height]));
        }
        if glyphs.is_empty() {
            return None;
        }
        // A border of one empty pixel keeps bilinear filtering from sampling a neighbouring tile.
        let offset = min.map(|edge| edge - 1);
        let [red, green, blue, _] = if is_colored { color } else { [255; 4] };
        let place = |(id, [left, top], [width, height]): (u16, [i32; 2], [u32; 2])| CustomGlyph {
            id,
            left: (left - offset[0]) as f32,
            top: (top - offset[1]) as f32,
            width: width as f32,
            height: height as f32,
            color: Some(glyphon::Color::rgb(red, green, blue)),
            snap_to_physical_pixel: true,
            metadata: 0,
        };
        let size = [max[0] + 1 - offset[0], max[1] + 1 - offset[1]];
        Some(RasterisedRun {
            glyphs: glyphs.into_iter().map(place).collect(),
            offset,
            size,
            is_colored,
        })
    }

    /// Returns the index of a glyph's cached image, or `None` if the glyph has no pixels.
    fn image(&mut self, key: CacheKey) -> Option<u16> {
        *self.ids.entry(key).or_insert_with(|| {
            let id = u16::try_from(self.images.len()).ok()?;
            let mut image = with_fonts(|fonts| self.rasteriser.get_image_uncached(fonts, key))?;
            if image.data.is_empty() {
                return None;
            }
            // swash premultiplies the layers of a colour outline, and glyphon would do so again.
            if matches!(image.source, swash::scale::Source::ColorOutline(_)) {
                unpremultiply(&mut image.data);
            }
            self.bytes += image.data.len();
            self.images.push(image);
            Some(id)
        })
    }

    /// Draws each tile's glyphs at the tile's position in a square target of `side` pixels. Returns
    /// the number of bytes sent for the glyphs' vertices.
    pub(super) fn draw(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass<'_>,
        side: u32,
        tiles: &[([i32; 2], Vec<CustomGlyph>)],
    ) -> usize {
        const BYTES_PER_GLYPH: usize = 28;
        // glyphon writes through the queue, ahead of any frame that is still to be submitted. So
        // each frame has its own buffers, and glyphon's atlas is replaced but never trimmed.
        let mut renderer =
            TextRenderer::new(&mut self.atlas, &gpu.device, Default::default(), None);
        let mut viewport = Viewport::new(&gpu.device, &self.pipelines);
        viewport.update(&gpu.queue, Resolution { width: side, height: side });
        let no_text = Buffer::new_empty(Metrics::new(1.0, 1.0));
        let areas = tiles.iter().map(|([left, top], glyphs)| TextArea {
            buffer: &no_text,
            left: *left as f32,
            top: *top as f32,
            scale: 1.0,
            bounds: Default::default(),
            default_color: glyphon::Color::rgb(255, 255, 255),
            custom_glyphs: glyphs,
        });
        let Self { atlas, rasteriser, images, .. } = self;
        let prepared = with_fonts(|fonts| {
            renderer.prepare_with_custom(
                &gpu.device,
                &gpu.queue,
                fonts,
                atlas,
                &viewport,
                areas,
                rasteriser,
                |request| {
                    let image = &images[usize::from(request.id)];
                    let content_type = if image.content == SwashContent::Color {
                        ContentType::Color
                    } else {
                        ContentType::Mask
                    };
                    Some(RasterizedCustomGlyph { data: image.data.clone(), content_type })
                },
            )
        });
        // glyphon's atlas grows to the GPU's limit, so it fills up only after ours has.
        if prepared.is_ok() {
            _ = renderer.render(atlas, &viewport, pass);
        }
        tiles.iter().map(|(_, glyphs)| glyphs.len() * BYTES_PER_GLYPH).sum()
    }

    /// Empties the cache if it is too large, which bounds the memory of text whose size animates.
    /// No tile may be waiting to be drawn.
    pub(super) fn trim(&mut self, gpu: &Gpu) {
        // glyphon's atlas must not fill up between two calls, and packs large glyphs loosely.
        let largest_atlas = (gpu.device.limits().max_texture_dimension_2d as usize).pow(2);
        if self.ids.len() > MAX_IMAGES || self.bytes > MAX_BYTES.min(largest_atlas / 4) {
            self.ids = FxHashMap::default();
            self.images = Vec::new();
            self.bytes = 0;
            self.atlas = TextAtlas::with_color_mode(
                &gpu.device,
                &gpu.queue,
                &self.pipelines,
                self.format,
                ColorMode::Web,
            );
        }
    }
}

fn unpremultiply(rgba: &mut [u8]) {
    for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        for channel in color {
            *channel = (255 * u16::from(*channel) / u16::from(*alpha).max(1)).min(255) as u8;
        }
    }
}
