//! Drawing runs of glyphs into tiles, with glyphon.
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

/// Past either of these, the cache of images starts afresh with the next frame.
const MAX_IMAGES: usize = 8_192;
const MAX_BYTES: usize = 16 << 20;

/// A run's glyphs, placed from the corner of their tile.
pub(super) struct Inked {
    pub glyphs: Vec<CustomGlyph>,
    /// The tile's corner, from the start of the baseline.
    pub corner: [i32; 2],
    pub size: [i32; 2],
    /// Whether it has colours of its own, and so must not be tinted.
    pub is_colored: bool,
}

pub(super) struct Glyphs {
    format: wgpu::TextureFormat,
    rasteriser: SwashCache,
    ids: FxHashMap<CacheKey, Option<u16>>,
    images: Vec<SwashImage>,
    bytes: usize,
    pipelines: glyphon::Cache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderer: TextRenderer,
}

impl Glyphs {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let pipelines = glyphon::Cache::new(&gpu.device);
        let mut atlas =
            TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &pipelines, format, ColorMode::Web);
        Self {
            format,
            rasteriser: SwashCache::new(),
            ids: FxHashMap::default(),
            images: Vec::new(),
            bytes: 0,
            viewport: Viewport::new(&gpu.device, &pipelines),
            renderer: TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None),
            pipelines,
            atlas,
        }
    }

    pub(super) fn image_count(&self) -> usize {
        self.images.len()
    }

    /// `None` if the run has no ink.
    pub(super) fn ink(&mut self, run: &GlyphRun, scale: f64, color: [u8; 4]) -> Option<Inked> {
        let (mut glyphs, mut is_colored) = (Vec::new(), false);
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
        glyphs.first()?;
        // An empty pixel all round keeps a neighbour out of a moving tile's filtering.
        let corner = min.map(|edge| edge - 1);
        let [red, green, blue, _] = if is_colored { color } else { [255; 4] };
        let place = |(id, [left, top], [width, height]): (u16, [i32; 2], [u32; 2])| CustomGlyph {
            id,
            left: (left - corner[0]) as f32,
            top: (top - corner[1]) as f32,
            width: width as f32,
            height: height as f32,
            color: Some(glyphon::Color::rgb(red, green, blue)),
            snap_to_physical_pixel: true,
            metadata: 0,
        };
        let size = [max[0] + 1 - corner[0], max[1] + 1 - corner[1]];
        Some(Inked { glyphs: glyphs.into_iter().map(place).collect(), corner, size, is_colored })
    }

    fn image(&mut self, key: CacheKey) -> Option<u16> {
        *self.ids.entry(key).or_insert_with(|| {
            let id = u16::try_from(self.images.len()).ok()?;
            let image = with_fonts(|fonts| self.rasteriser.get_image_uncached(fonts, key))?;
            image.data.first()?;
            self.bytes += image.data.len();
            self.images.push(image);
            Some(id)
        })
    }

    /// Draws tiles, each at its corner of a target `side` pixels square, and returns the bytes that
    /// it sent for their glyphs' places.
    pub(super) fn draw(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass<'_>,
        side: u32,
        tiles: &[([i32; 2], Vec<CustomGlyph>)],
    ) -> usize {
        const BYTES_A_GLYPH: usize = 28;
        self.viewport.update(&gpu.queue, Resolution { width: side, height: side });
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
        let Self { renderer, atlas, viewport, rasteriser, images, .. } = self;
        let prepared = with_fonts(|fonts| {
            renderer.prepare_with_custom(
                &gpu.device,
                &gpu.queue,
                fonts,
                atlas,
                viewport,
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
            _ = renderer.render(atlas, viewport, pass);
        }
        atlas.trim();
        tiles.iter().map(|(_, glyphs)| glyphs.len() * BYTES_A_GLYPH).sum()
    }

    /// Bounds the memory of text whose size keeps changing. No tile may be waiting to be drawn.
    pub(super) fn trim(&mut self, gpu: &Gpu) {
        if self.ids.len() > MAX_IMAGES || self.bytes > MAX_BYTES {
            (self.ids, self.images, self.bytes) = Default::default();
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
