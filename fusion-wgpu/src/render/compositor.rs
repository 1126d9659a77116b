//! Puts the scene on a target that it cannot be drawn to directly.
//!
//! The scene is kept in a layer, so it is drawn only where it changes while the host's picture
//! changes everywhere. The layer is blended in gamma space whatever the target's format, so that
//! views look as they do in a window.

use fusion_ui::host::Scene;
use rustc_hash::FxHashMap;
use wgpu::{
    BlendComponent, BlendFactor, BlendState, CommandEncoder, LoadOp, Texture, TextureFormat,
    TextureUsages, TextureView,
};

use super::gpu::{Gpu, begin_pass};
use super::pipelines::{QuadPipeline, bind_group};
use super::shaders::Shader;
use super::{Background, HostPicture, RenderStats, Renderer};

const LAYER_USAGE: TextureUsages =
    TextureUsages::RENDER_ATTACHMENT.union(TextureUsages::TEXTURE_BINDING);

/// A pass over the whole target. Each is an entry point of `full_screen.wgsl`, which describes it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    EncodePicture,
    Replace,
    Blend,
    BlendWithPicture,
    MultiplyBySlope,
    AddOffset,
}

impl Pass {
    fn entry_point(self) -> &'static str {
        match self {
            Self::EncodePicture => "encode_picture",
            Self::Replace | Self::Blend => "layer_color",
            Self::BlendWithPicture => "blend_with_picture",
            Self::MultiplyBySlope => "line_slope",
            Self::AddOffset => "line_offset",
        }
    }

    fn blend_state(self) -> Option<BlendState> {
        let sum = |src_factor, dst_factor| {
            let both = BlendComponent { src_factor, dst_factor, ..BlendComponent::REPLACE };
            BlendState { color: both, alpha: both }
        };
        match self {
            Self::EncodePicture | Self::Replace | Self::BlendWithPicture => None,
            Self::Blend => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Self::MultiplyBySlope => Some(sum(BlendFactor::Zero, BlendFactor::Src)),
            Self::AddOffset => Some(sum(BlendFactor::One, BlendFactor::One)),
        }
    }
}

/// Draws a scene into a layer, and the layer onto targets of one format.
pub(crate) struct Compositor {
    gpu: Gpu,
    format: TextureFormat,
    pipelines: FxHashMap<Pass, wgpu::RenderPipeline>,
    layer: Option<TextureView>,
    /// A copy of the host's picture, since a pass cannot read its own target.
    picture: Option<TextureView>,
    /// A linear picture in the layer's encoding, for backdrops to blur.
    encoded_picture: Option<TextureView>,
}

impl Compositor {
    pub(crate) const LAYER_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    pub(crate) fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        Self {
            gpu: gpu.clone(),
            format,
            pipelines: FxHashMap::default(),
            layer: None,
            picture: None,
            encoded_picture: None,
        }
    }

    /// Whether shaders read and write linear light in the target, and not sRGB-encoded values.
    fn is_linear(&self) -> bool {
        self.format.is_srgb()
            || matches!(self.format, TextureFormat::Rgba16Float | TextureFormat::Rg11b10Ufloat)
    }

    /// Draws a frame with `renderer`, which must be for persistent targets of the layer's format.
    pub(crate) fn draw(
        &mut self,
        renderer: &mut Renderer,
        scene: &mut Scene,
        encoder: &mut CommandEncoder,
        target: &Texture,
        background: Background,
    ) -> RenderStats {
        let layer = ensure_texture_sized_like(
            &self.gpu,
            &mut self.layer,
            target,
            Self::LAYER_FORMAT,
            LAYER_USAGE,
        );
        let is_readable = background == Background::Transparent
            && target.usage().contains(TextureUsages::COPY_SRC);
        let picture = (is_readable && self.is_linear()).then(|| self.copy_picture(encoder, target));
        let mut behind_backdrops = |encoder: &mut CommandEncoder| match &picture {
            Some(linear) => self.encode_picture(encoder, linear),
            None => self.copy_picture(encoder, target),
        };
        let host_picture = is_readable.then_some::<HostPicture<'_>>(&mut behind_backdrops);
        let mut stats = renderer.render(scene, encoder, &layer, background, host_picture);

        let view = target.create_view(&Default::default());
        if background == Background::Theme {
            self.record(Pass::Replace, encoder, &[&layer], &view);
        } else if !self.is_linear() {
            self.record(Pass::Blend, encoder, &[&layer], &view);
        } else if let Some(picture) = picture {
            self.record(Pass::BlendWithPicture, encoder, &[&layer, &picture], &view);
        } else {
            self.record(Pass::MultiplyBySlope, encoder, &[&layer], &view);
            self.record(Pass::AddOffset, encoder, &[&layer], &view);
            stats.draw_calls += 1;
        }
        stats.draw_calls += 1;
        stats
    }

    fn copy_picture(&mut self, encoder: &mut CommandEncoder, target: &Texture) -> TextureView {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let picture =
            ensure_texture_sized_like(&self.gpu, &mut self.picture, target, self.format, usage);
        let copy = picture.texture().as_image_copy();
        encoder.copy_texture_to_texture(target.as_image_copy(), copy, target.size());
        picture
    }

    fn encode_picture(
        &mut self,
        encoder: &mut CommandEncoder,
        linear: &TextureView,
    ) -> TextureView {
        let slot = &mut self.encoded_picture;
        let encoded = ensure_texture_sized_like(
            &self.gpu,
            slot,
            linear.texture(),
            Self::LAYER_FORMAT,
            LAYER_USAGE,
        );
        self.record(Pass::EncodePicture, encoder, &[linear], &encoded);
        encoded
    }

    /// Records a pass that reads `sources`, which are in the order of their bindings.
    fn record(
        &mut self,
        pass: Pass,
        encoder: &mut CommandEncoder,
        sources: &[&TextureView],
        target: &TextureView,
    ) {
        let is_linear = self.is_linear();
        let pipeline = self.pipelines.entry(pass).or_insert_with(|| {
            let format = target.texture().format();
            QuadPipeline {
                shader: Shader::FullScreen { is_linear },
                fragment: pass.entry_point(),
                layout: None,
                stride: 0,
                attributes: &[],
                target: wgpu::ColorTargetState { blend: pass.blend_state(), ..format.into() },
            }
            .create(&self.gpu)
        });
        let resources = sources.iter().map(|view| wgpu::BindingResource::TextureView(view));
        let bind_group = bind_group(&self.gpu, &pipeline.get_bind_group_layout(0), resources);
        let mut pass = begin_pass(encoder, target, LoadOp::Load);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &bind_group, &[]);
        pass.draw(0..4, 0..1);
    }
}

/// Returns the texture in `slot`, after replacing it if its size is not that of `model`.
fn ensure_texture_sized_like(
    gpu: &Gpu,
    slot: &mut Option<TextureView>,
    model: &Texture,
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    slot.take_if(|old| old.texture().size() != model.size());
    let size = [model.width(), model.height()];
    let create = || gpu.texture(size, format, usage).create_view(&Default::default());
    slot.get_or_insert_with(create).clone()
}
