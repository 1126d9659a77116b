//! Runs the app's own wgpu code, which draws each of its views into a texture.
//!
//! The scene samples that texture in place of the atlas, so a large view takes no room from text.

use std::any::Any;
use std::rc::{Rc, Weak};

use fusion_animate::{Rect, Size};
use fusion_ui::host::{ExternalContent, PrimitiveId};
use rustc_hash::FxHashMap;
use wgpu::{CommandEncoder, TextureFormat, TextureUsages, TextureView};

use super::gpu::Gpu;

const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// A view with a longer side or more pixels than these is drawn smaller, and stretched.
const MAX_SIDE: u32 = 8_192;
const MAX_PIXELS: f64 = 4_096.0 * 4_096.0;

/// The device on which a [`gpu_view`](crate::embedding::gpu_view) creates its resources.
#[derive(Debug)]
#[non_exhaustive]
pub struct GpuContext<'a> {
    /// The device that draws the view's window.
    pub device: &'a wgpu::Device,
    /// The device's queue.
    pub queue: &'a wgpu::Queue,
    /// The format of the view's target, which is `Rgba8Unorm`. The target holds sRGB-encoded
    /// colours with premultiplied alpha, and converts nothing that a shader writes.
    pub format: TextureFormat,
}

/// The encoder and the target with which a [`gpu_view`](crate::embedding::gpu_view) draws a frame.
#[derive(Debug)]
#[non_exhaustive]
pub struct GpuFrame<'a> {
    /// The device that draws the view's window.
    pub device: &'a wgpu::Device,
    /// The device's queue, for writing buffers and textures.
    pub queue: &'a wgpu::Queue,
    /// The encoder to record into. The window's own passes follow in the same encoder.
    pub encoder: &'a mut CommandEncoder,
    /// The texture to draw to, which can also be copied to and from. The texture is transparent
    /// when it is new, and otherwise holds the view's last frame.
    pub target: &'a TextureView,
    /// The target's width and height, in pixels. Neither is zero.
    pub size: [u32; 2],
    /// The number of the target's pixels in one logical pixel.
    pub scale: f64,
}

/// Draws a view from its input, with the resources that it has on one device.
pub(crate) type DrawFn = Box<dyn FnMut(&mut GpuFrame<'_>, &dyn Any)>;
/// Creates a view's resources on a device.
pub(crate) type SetupFn = dyn Fn(&GpuContext<'_>) -> DrawFn;

/// The [`ExternalContent`] of a view that the app draws.
pub(crate) struct Drawing {
    pub setup: Rc<SetupFn>,
    pub input: Box<dyn Any>,
}

/// The texture of one primitive.
struct ExternalTexture {
    view: TextureView,
    scale: f64,
    content: ExternalContent,
    /// Whether the texture does not show `content` yet.
    is_pending: bool,
}

/// A view's resources, which outlive its texture while the view is hidden or far from the window.
struct Resources {
    setup: Weak<SetupFn>,
    draw: DrawFn,
}

/// The textures and the resources of the views that the app draws.
pub(super) struct ExternalViews {
    gpu: Gpu,
    textures: FxHashMap<PrimitiveId, ExternalTexture>,
    resources: Vec<Resources>,
}

impl ExternalViews {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), textures: FxHashMap::default(), resources: Vec::new() }
    }

    /// Gives a primitive a texture of about `wanted` pixels, and returns the texture's size. `rect`
    /// is the primitive's box in logical pixels. Neither may be empty.
    pub(super) fn request(
        &mut self,
        id: PrimitiveId,
        content: &ExternalContent,
        rect: Rect,
        wanted: Size,
    ) -> [u32; 2] {
        let size = limited_size(wanted, MAX_SIDE.min(self.gpu.max_side()));
        let scale = f64::from(size[0].max(size[1])) / rect.size().max_side();
        let old = self.textures.remove(&id).filter(|old| {
            let texture = old.view.texture();
            [texture.width(), texture.height()] == size
        });
        let is_pending = old.as_ref().is_none_or(|old| old.is_pending || old.content != *content);
        let create = || {
            let usage = TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::TEXTURE_BINDING
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST;
            self.gpu.texture(size, FORMAT, usage).create_view(&Default::default())
        };
        let view = old.map_or_else(create, |old| old.view);
        self.textures
            .insert(id, ExternalTexture { view, scale, content: content.clone(), is_pending });
        size
    }

    /// Whether a primitive's texture is drawn again in this frame.
    pub(super) fn is_pending(&self, id: PrimitiveId) -> bool {
        self.textures.get(&id).is_some_and(|texture| texture.is_pending)
    }

    pub(super) fn release(&mut self, id: PrimitiveId) {
        if !self.textures.is_empty() {
            self.textures.remove(&id);
        }
    }

    pub(super) fn retain(&mut self, is_drawn: impl Fn(PrimitiveId) -> bool) {
        self.textures.retain(|&id, _| is_drawn(id));
    }

    pub(super) fn textures(&self) -> impl Iterator<Item = (PrimitiveId, &wgpu::Texture)> {
        self.textures.iter().map(|(&id, texture)| (id, texture.view.texture()))
    }

    /// Has the app draw each texture that is out of date, and frees the resources of removed views.
    pub(super) fn draw(&mut self, encoder: &mut CommandEncoder) {
        let Self { gpu: Gpu { device, queue, .. }, textures, resources } = self;
        resources.retain(|resources| resources.setup.strong_count() > 0);
        for texture in textures.values_mut().filter(|texture| texture.is_pending) {
            texture.is_pending = false;
            let Some(Drawing { setup, input }) = texture.content.downcast_ref() else { continue };
            let weak = Rc::downgrade(setup);
            let known = resources.iter().position(|resources| resources.setup.ptr_eq(&weak));
            let index = known.unwrap_or_else(|| {
                let draw = setup(&GpuContext { device, queue, format: FORMAT });
                resources.push(Resources { setup: weak, draw });
                resources.len() - 1
            });
            let target = &texture.view;
            let size = [target.texture().width(), target.texture().height()];
            let mut frame = GpuFrame { device, queue, encoder, target, size, scale: texture.scale };
            (resources[index].draw)(&mut frame, input.as_ref());
        }
    }
}

/// Returns the whole size that is nearest to `wanted` within the limits, in the same proportions.
fn limited_size(wanted: Size, max_side: u32) -> [u32; 2] {
    let by_side = f64::from(max_side) / wanted.max_side();
    let by_area = (MAX_PIXELS / wanted.area()).sqrt();
    let size = wanted * by_side.min(by_area).min(1.0);
    [size.width, size.height].map(|side| (side.round() as u32).clamp(1, max_side))
}
