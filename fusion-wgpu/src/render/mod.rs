//! The renderer, which draws a scene with wgpu. All of its state can be rebuilt from the scene.

mod atlas;
mod bindings;
mod border;
mod bounds;
mod compositor;
mod cull;
mod damage;
mod display_list;
mod effects;
#[cfg_attr(not(feature = "wgpu-30"), allow(dead_code, unreachable_pub))]
mod external;
mod flash;
mod glyphs;
mod gpu;
mod gradient;
mod instance;
mod layers;
mod packing;
mod paths;
mod pipelines;
mod pixels;
mod ramp;
mod shaders;
mod space_table;
mod staging;
mod upload;
mod viewport;

use fusion_ui::host::Scene;
use wgpu::{BufferUsages, CommandEncoder, TextureUsages, TextureView};

use bindings::SceneBindings;
use bounds::PixelRect;
pub(crate) use compositor::Compositor;
use damage::{DamageTracker, Redraw};
use display_list::DisplayList;
use effects::{Effect, layer_budget};
pub(crate) use external::{Drawing, SetupFn};
#[cfg_attr(not(feature = "wgpu-30"), allow(unreachable_pub))]
pub use external::{GpuContext, GpuFrame};
use flash::RedrawFlashes;
pub(crate) use gpu::Gpu;
use instance::Instance;
use layers::{FrameEncoder, LayerPool, RedrawArea};
use pipelines::Pipelines;
use upload::Uploader;
use viewport::Viewport;

/// What the renderer did for one frame.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct RenderStats {
    /// The bytes sent to the GPU, not counting the images of newly rasterised glyphs.
    pub uploaded_bytes: usize,
    /// The number of draw calls, including those that fill new atlas tiles.
    pub draw_calls: usize,
    /// The number of quads that were drawn: one for a box, a shadow, an image, a text run or a small
    /// path, and several for a larger path. A partial frame draws few outside its changed part.
    pub quads: usize,
    /// The number of tiles in the two atlases.
    pub tiles: usize,
    /// The size of the atlas of text, images and gradients, in bytes.
    pub atlas_bytes: usize,
    /// The number of rasterised glyphs that are cached for drawing new tiles.
    pub glyph_images: usize,
    /// The number of the window's pixels that were drawn. The rest were kept from the last frame.
    pub redrawn_pixels: usize,
    /// The size of the atlas of paths' masks, in bytes.
    pub mask_bytes: usize,
    /// The size of the pooled textures through which effects are drawn, in bytes.
    pub layer_bytes: usize,
}

/// What a scene is drawn on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Background {
    /// The scene's own background colour.
    Theme,
    Transparent,
}

/// Records a copy, in gamma space, of the picture that a frame will be laid over. It is called only
/// if the frame has a backdrop to blur.
pub(crate) type HostPicture<'a> = &'a mut dyn FnMut(&mut CommandEncoder) -> TextureView;

/// Whether a renderer's target still holds the last frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TargetKind {
    /// Each frame may go to another texture, as on a surface.
    Transient,
    /// All frames of one size go to the same texture, which nothing else draws to.
    Persistent,
}

/// What a frame draws, besides the display list.
struct FramePlan {
    redraw: Redraw,
    effects: Vec<Effect>,
    background: [u8; 4],
    host_picture: Option<TextureView>,
    flash_time: Option<f64>,
}

/// Draws one scene. It keeps its GPU data and its last frame, so that only changes are uploaded
/// and drawn.
pub(crate) struct Renderer {
    gpu: Gpu,
    target_kind: TargetKind,
    pipelines: Pipelines,
    list: DisplayList,
    damage: DamageTracker,
    /// The texture that keeps a frame for the next, since a surface's textures keep nothing.
    retained: Option<TextureView>,
    layers: LayerPool,
    flashes: RedrawFlashes,
    instance_buffer: wgpu::Buffer,
    viewport_buffer: wgpu::Buffer,
    viewport: Viewport,
    /// The scene's bind group, with the textures that it refers to.
    bind_group: Option<([wgpu::Texture; 3], wgpu::BindGroup)>,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, target_kind: TargetKind) -> Self {
        Self {
            gpu: gpu.clone(),
            target_kind,
            pipelines: Pipelines::new(gpu, format),
            list: DisplayList::new(gpu),
            damage: DamageTracker::default(),
            retained: None,
            layers: LayerPool::new(format),
            flashes: RedrawFlashes::default(),
            instance_buffer: gpu.buffer(256 * size_of::<Instance>(), BufferUsages::VERTEX),
            viewport_buffer: gpu.buffer(size_of::<Viewport>(), BufferUsages::UNIFORM),
            viewport: Viewport::default(),
            bind_group: None,
        }
    }

    /// Records work that fills the whole of `target` with the scene. What `target` held before does
    /// not matter. Partial frames are quickest if its texture allows `COPY_DST`.
    ///
    /// Each frame builds on the last, so the caller must submit every frame, in order.
    pub(crate) fn render(
        &mut self,
        scene: &mut Scene,
        encoder: &mut CommandEncoder,
        target: &TextureView,
        background: Background,
        host_picture: Option<HostPicture<'_>>,
    ) -> RenderStats {
        let window = PixelRect::of_texture(target.texture());
        let edits = self.list.update(&self.gpu, scene);
        let effects = effects::plan(scene, &self.list, window, self.gpu.max_side());
        let background = match background {
            Background::Theme => pixels::premultiplied_rgba8(scene.background),
            Background::Transparent => [0; 4],
        };
        let host_picture =
            host_picture.filter(|_| effects::has_backdrop(&effects)).map(|copy| copy(encoder));
        self.damage.set_host_picture(host_picture.is_some());
        let redraw = self.damage.next_frame(&self.list, &edits, &effects, window, background);
        if self.target_kind == TargetKind::Persistent {
            self.damage.mark_retained_current();
        }
        self.draw(
            FramePlan { redraw, effects, background, host_picture, flash_time: scene.flash_time() },
            encoder,
            target,
        )
    }

    /// Draws the frame that [`render`](Self::render) has just drawn again, with no damage tracking.
    pub(crate) fn repeat_whole(
        &mut self,
        scene: &Scene,
        encoder: &mut CommandEncoder,
        target: &TextureView,
    ) -> RenderStats {
        let window = PixelRect::of_texture(target.texture());
        let effects = effects::plan(scene, &self.list, window, self.gpu.max_side());
        let redraw = if effects::has_backdrop(&effects) { Redraw::Retain } else { Redraw::Direct };
        let background = pixels::premultiplied_rgba8(scene.background);
        // The next partial frame must build on the tracked frame, so that errors add up and show.
        let tracked = self.retained.take();
        let stats = self.draw(
            FramePlan { redraw, effects, background, host_picture: None, flash_time: None },
            encoder,
            target,
        );
        self.retained = tracked;
        stats
    }

    fn draw(
        &mut self,
        plan: FramePlan,
        encoder: &mut CommandEncoder,
        target: &TextureView,
    ) -> RenderStats {
        let gpu = self.gpu.clone();
        let size = target.texture().size();
        let window = PixelRect::of_texture(target.texture());
        let is_transient = self.target_kind == TargetKind::Transient;
        self.retained.take_if(|retained| retained.texture().size() != size);
        let needs_retained = is_transient && !matches!(plan.redraw, Redraw::Direct);
        let retained = needs_retained.then(|| self.retained_frame(size));
        let areas = match plan.redraw {
            Redraw::Partial(areas) => areas,
            Redraw::Direct | Redraw::Retain => vec![RedrawArea::unculled(window)],
        };
        self.layers.begin_frame(if plan.effects.is_empty() { 0 } else { layer_budget(window) });

        let mut stats = self.upload(encoder, window);
        stats.redrawn_pixels = areas.iter().map(|area| area.rect.area()).sum();
        self.list.external.draw(encoder);

        let Self { list, pipelines, viewport_buffer, .. } = self;
        let textures =
            [&list.spaces.texture, &list.atlas.packed.texture, &list.masks.packed.texture]
                .map(Clone::clone);
        self.bind_group.take_if(|(bound, _)| *bound != textures);
        let (textures, window_bind_group) = &*self.bind_group.get_or_insert_with(|| {
            let bind_group = pipelines.bind(&gpu, viewport_buffer, &textures);
            (textures, bind_group)
        });
        let bindings = |shared, viewport: &wgpu::Buffer| {
            let bind_external = |(slot, texture): (usize, &wgpu::Texture)| {
                let textures = [&textures[0], texture, &textures[2]].map(Clone::clone);
                (slot, pipelines.bind(&gpu, viewport, &textures))
            };
            SceneBindings {
                shared,
                external: list.external_slots().into_iter().map(bind_external).collect(),
            }
        };

        let mut frame = FrameEncoder {
            gpu: &gpu,
            pipelines,
            bind: &|viewport| bindings(pipelines.bind(&gpu, viewport, textures), viewport),
            instances: &self.instance_buffer,
            space_table: &list.spaces.view,
            host_picture: plan.host_picture.as_ref(),
            encoder,
            pool: &mut self.layers,
            stats,
        };
        frame.draw(
            retained.as_ref().unwrap_or(target),
            &bindings(window_bind_group.clone(), viewport_buffer),
            &areas,
            plan.background,
            0..list.instances.len(),
            &plan.effects,
        );
        if let Some(retained) = &retained {
            frame.copy(retained, target);
        }
        // A tint on a persistent target would stay there.
        if let Some(time) = plan.flash_time.filter(|_| is_transient) {
            frame.tint(
                target,
                &self.flashes.tints(areas.iter().map(|area| area.rect), time, window),
            );
        }
        RenderStats { layer_bytes: frame.pool.bytes(), ..frame.stats }
    }

    /// Returns the retained texture, which is created when a frame first changes little.
    fn retained_frame(&mut self, size: wgpu::Extent3d) -> TextureView {
        let create = || {
            let usage = TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::TEXTURE_BINDING
                | TextureUsages::COPY_SRC;
            let texture = self.gpu.texture([size.width, size.height], self.pipelines.format, usage);
            texture.create_view(&Default::default())
        };
        self.retained.get_or_insert_with(create).clone()
    }

    /// Records the uploads of all that has changed, and returns the frame's statistics so far.
    fn upload(&mut self, encoder: &mut CommandEncoder, window: PixelRect) -> RenderStats {
        let Self { gpu, instance_buffer, .. } = self;
        let DisplayList { instances, spaces, atlas, masks, .. } = &mut self.list;
        let uploader = &mut Uploader::new(gpu, encoder);
        let (tile_bytes, draw_calls) = atlas.draw(gpu, uploader, &self.pipelines.clear_tiles);
        let mut sent = tile_bytes + masks.upload(uploader) + spaces.upload(gpu, uploader);

        let viewport = Viewport::new(window, 1, None);
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            sent += uploader.write_items(&self.viewport_buffer, 0, &[viewport]);
        }
        let needed = instances.len() * size_of::<Instance>();
        if needed as u64 > instance_buffer.size() {
            *instance_buffer = gpu.buffer(2 * needed, BufferUsages::VERTEX);
            instances.mark_all_dirty();
        }
        instances.flush(usize::MAX, |first, changed| {
            sent += uploader.write_items(instance_buffer, first, changed);
        });
        RenderStats {
            uploaded_bytes: sent,
            draw_calls,
            tiles: atlas.tile_count() + masks.tile_count(),
            atlas_bytes: atlas.packed.bytes(),
            mask_bytes: masks.packed.bytes(),
            glyph_images: atlas.glyphs.image_count(),
            ..RenderStats::default()
        }
    }
}
